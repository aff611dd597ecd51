"""The docs' examples run, and their links lead somewhere."""

import re
from pathlib import Path

import pytest
from support.authoring import follow_tutorial
from support.helpers import tallytale

ROOT = Path(__file__).parent.parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def examples(language):
    return [
        pytest.param(code, id=f"{page.stem} {number}")
        for page in PAGES
        for number, code in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S), 1
        )
    ]


@pytest.mark.parametrize("code", examples("python"))
def test_python(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert " in code
    exec(code, {"__name__": "__main__"})


@pytest.mark.parametrize(
    "text", [each for each in examples("yaml") if re.match(r"name:.*steps:", each.values[0], re.S)]
)
def test_scenario(text, tmp_path):
    (tmp_path / "example.yaml").write_text(text, encoding="utf-8")
    assert tallytale("rehearse", tmp_path / "example.yaml").stdout.endswith("1 passed, 0 failed\n")


def test_the_authors_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = [done.stdout for done in follow_tutorial()]
    assert re.search(r"Scenarios: 1\..*Endings reached: evicted, paid. Mistakes: 0", said[1])
    played = tallytale("play", "stall", typed="/do stoke\n/do serve\n/state\n")
    assert ("The rent is 60 coins, and it is due at dawn. You have 12" in played.stdout, played.returncode) == (True, 0)
    assert re.search(r"Day 1, 18:45.*Coins  17.*/do buy count=", played.stdout.replace("'", ""), re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists()
        assert not anchor or re.search(
            rf"^#+ {anchor.replace('-', '[ -]')}$", file.read_text(encoding="utf-8"), re.I | re.M
        )
