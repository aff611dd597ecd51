"""Sets up everything in `.venv`, and then runs Tallytale from this checkout.

python3 run.py              start the app
python3 run.py test         run the tests, several at a time; or give pytest arguments of your own
python3 run.py play campus  or any other `tallytale` command
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SEVERAL_AT_A_TIME = ["-n", "logical", "--maxprocesses", "4"]


def fingerprint() -> str:
    """Returns a hash of all that an editable install does not pick up by itself."""
    front_end = ROOT / "frontend"
    files = [ROOT / "pyproject.toml", *front_end.glob("*"), *front_end.glob("public/*"), *front_end.glob("src/**/*")]
    digest = hashlib.sha256(str(ROOT).encode())
    for file in sorted(file for file in files if file.is_file() and file.name != "schema.d.ts"):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def succeeds(*command: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        arguments = [str(part) for part in command]
        return subprocess.call(arguments, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except OSError:
        return False


def install(extras: str) -> None:
    stamp, wanted = VENV / "tallytale-installed", fingerprint()
    done = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    if done[:1] == [wanted] and set(extras.split(",")) <= set(done) and PYTHON.exists():
        return
    print("Setting up Tallytale in .venv. This takes a minute or two, once.", file=sys.stderr, flush=True)
    if not succeeds(PYTHON, "-m", "pip", "--version", quiet=True) and not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("Python could not make a virtual environment; on Debian or Ubuntu, install python3-venv.")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=xllamacpp", "-e")
    if not succeeds(*pip, f"{ROOT}[{extras}]"):
        # llama.cpp has no wheel for some systems, and everything but the embedded model works without it.
        print("Trying again without the embedded model.", file=sys.stderr, flush=True)
        if not succeeds(*pip, f"{ROOT}[{extras.removeprefix('local,')}]" if "," in extras else ROOT):
            sys.exit("The install failed; pip's message above says why.")
    stamp.write_text(" ".join((wanted, *extras.split(","))), encoding="utf-8")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  (this file is what an older Python meets first)
        sys.exit("Tallytale needs Python 3.11 or later.")
    if sys.argv[1:2] == ["test"]:
        install("local,test")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *(sys.argv[2:] or SEVERAL_AT_A_TIME)]
    else:
        install("local,postgres" if os.environ.get("TALLYTALE_DATABASE_URL") else "local")
        command = [str(PYTHON), "-m", "tallytale", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl+C reaches the child too, and what it means is the child's to decide.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
