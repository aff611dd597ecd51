"""The authors' tutorial, as its page gives it."""

import re
from pathlib import Path

from support.helpers import tallytale

PAGE = Path(__file__).parents[2] / "docs" / "authoring.md"


def _blocks():
    return re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(encoding="utf-8").partition("## Reference")[0], re.S)


def _file(block):
    heading, _, body = block.partition("\n")
    return heading.split()[1], body


def tutorial_files():
    return dict(_file(block) for language, block in _blocks() if language != "sh")


def follow_tutorial():
    """In the current folder. Gives each command's outcome."""
    for language, block in _blocks():
        for line in block.splitlines() if language == "sh" else ():
            done = tallytale(*line.split()[1:])
            assert done.returncode == 0, done.stdout + done.stderr
            yield done
        if language != "sh":
            name, body = _file(block)
            assert Path(name).exists()
            Path(name).write_text(body, encoding="utf-8")


def write_world(folder, text, **files):
    folder.mkdir(exist_ok=True)
    head = "" if text.startswith("id:") else "id: toy\ntitle: Toy\n"
    for name, body in {"world.yaml": head + text, **{f"{name}.md": body for name, body in files.items()}}.items():
        (folder / name).write_text(body, encoding="utf-8")
    return folder
