"""Campus settings for tests: the manual's smallest one, and variants of it."""

import re
from pathlib import Path

import yaml

from tallytale.content.checking import built
from tallytale.content.files import read_setting
from tallytale.worlds.campus import WORLD

MANUAL = Path(__file__).parents[2] / "docs" / "campus.md"


def smallest_texts():
    """The files of the manual's example, each of which follows a comment that names it."""
    block = next(each for each in MANUAL.read_text("utf-8").split("```yaml\n") if each.startswith("# setting.yaml"))
    parts = re.split(r"(?m)^# (\w+)\.yaml\n", block.partition("```")[0])
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def smallest(**files):
    """The manual's example, with these files added or replaced. Each is text or plain data."""
    return read_setting(WORLD, smallest_texts() | as_texts(files))


def as_texts(files):
    dumped = {name: yaml.safe_dump(data, allow_unicode=True, sort_keys=False) for name, data in files.items()}
    return dumped | {name: text for name, text in files.items() if isinstance(text, str)}


def content_of(setting):
    return built(WORLD.settings, setting.whole)
