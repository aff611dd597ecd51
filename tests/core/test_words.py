"""All that a player sees exists in both languages, and the public API is what it says it is."""

import ast
import re
from pathlib import Path

import pytest

import tallytale
from tallytale import Catalog

PACKAGE = Path(tallytale.__file__).parent
WORLDS = [
    PACKAGE / "trackers",
    PACKAGE / "content",
    *sorted(folder.parent for folder in PACKAGE.glob("worlds/*/locales")),
]


@pytest.mark.parametrize("folder", [PACKAGE / "lang", *WORLDS], ids=lambda folder: folder.name)
def test_every_text_exists_and_both_languages_take_the_same_values(folder):
    entries = Catalog(str(folder / "x")).entries
    for key, text in entries.items():
        assert set(re.findall(r"\{[a-z_]+\}", text.en)) == set(re.findall(r"\{[a-z_]+\}", text.zh)), key
    others = {file for each in WORLDS for file in each.rglob("*.py")}
    files = folder.rglob("*.py") if folder in WORLDS else set(PACKAGE.rglob("*.py")) - others
    used = {key for file in files for key in re.findall(r'\btr\(\s*"([\w.]+)"', file.read_text(encoding="utf-8"))}
    assert used
    assert used - entries.keys() == set()


def test_the_public_names_load_and_are_the_ones_that_type_checkers_see():
    stub = ast.parse((PACKAGE / "__init__.pyi").read_text(encoding="utf-8"))
    typed = {name.name for line in stub.body for name in line.names}
    assert typed == set(tallytale.__all__) == {name for name in typed if hasattr(tallytale, name)}
