"""Installs the package outside the checkout, adds two new worlds, and plays a turn.

It does so twice, which covers both sources and both ways to build the front end: from a wheel with the system's Node,
and from a git URL with none. The git URL installs the last commit, not the working tree.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from support.fake_service import FakeService  # noqa: E402

REPLY = 'The queue moves.[GAME_DATA]{"delta": {"player.money": -150}}[/GAME_DATA]'


def path_without_node(scratch: Path) -> str:
    """Returns a folder of links to everything on PATH but Node's programs."""
    folder = scratch / "bin"
    folder.mkdir()
    for directory in (Path(part) for part in os.get_exec_path() if Path(part).is_dir()):
        for program in directory.iterdir():
            if program.name not in ("node", "nodejs", "npm", "npx") and not (folder / program.name).is_symlink():
                (folder / program.name).symlink_to(program)
    assert shutil.which("node", path=str(folder)) is None
    return str(folder)


def fetch(url: str, body: Any = None) -> str:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=60) as response:
        return str(response.read().decode())


def play_a_turn(url: str) -> None:
    script = re.search(r'src="/(assets/[^"]+\.js)"', fetch(url))
    assert script, "the page has no script"
    assert "What do you do?" in fetch(url + script[1])
    save = url + "api/saves/" + json.loads(fetch(url + "api/saves", {"world": "campus", "lang": "en"}))["id"]
    head = json.loads(fetch(save))["head"]
    fetch(f"{save}/turns", {"request": "first", "head": head, "move": {"words": "I buy bread."}})
    deadline = time.monotonic() + 60
    while (game := json.loads(fetch(save)))["head"] == head:
        assert time.monotonic() < deadline, game["attempt"]
        time.sleep(0.2)
    assert game["turns"][-1]["passages"][0]["prose"] == "The queue moves."
    assert "¥4,850" in json.dumps(game["panels"], ensure_ascii=False)


def check(source: str, with_node: bool) -> None:
    with tempfile.TemporaryDirectory() as name, FakeService([REPLY]) as service:
        scratch = Path(name)
        path = os.environ["PATH"] if with_node else path_without_node(scratch)
        model = {"TALLYTALE_MODEL": "openai:fake", "OPENAI_BASE_URL": service.url, "OPENAI_API_KEY": "none"}
        env = os.environ | model | {"PATH": path, "TALLYTALE_HOME": str(scratch / "home")}

        def run(*command: object) -> None:
            done = subprocess.run(list(map(str, command)), cwd=scratch, env=env, capture_output=True, check=False)
            assert done.returncode == 0, (done.stdout + done.stderr).decode()

        run(sys.executable, "-m", "venv", "venv")
        target = f"git+{ROOT.as_uri()}"
        if source == "wheel":
            run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
            target = str(next(scratch.glob("dist/*.whl")))
        run("venv/bin/pip", "install", "--no-compile", target)
        run("venv/bin/tallytale", "world", "new", "inn", "--python")
        run("venv/bin/pip", "install", "./inn")
        run("venv/bin/tallytale", "world", "new", "road")
        run("venv/bin/tallytale", "import", "road")
        serve = ["venv/bin/tallytale", "serve", "--port", "0", "--no-browser"]
        with subprocess.Popen(serve, cwd=scratch, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                address = re.search(r"http://\S+/", server.stdout.readline())
                assert address, "the server did not start"
                play_a_turn(address[0])
                assert {"inn", "road"} <= {
                    world["id"] for world in json.loads(fetch(f"{address[0]}api/library"))["worlds"]
                }
            finally:
                server.terminate()
    print(f"installed from a {source} {'with' if with_node else 'without'} Node: served the app and played a turn")


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, ("wheel", "git URL"), (True, False)))
