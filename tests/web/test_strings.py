"""The app's own words, which are gathered from several files."""

import re
from collections import Counter
from pathlib import Path

STRINGS = Path(__file__).parents[2] / "frontend" / "src" / "strings"


def test_no_file_of_words_hides_anothers():
    texts = [path.read_text("utf-8") for path in STRINGS.glob("*.ts")]
    names = Counter(name for text in texts for name in re.findall(r"(?m)^  (\w+): ", text))
    assert (len(names) > 400, [name for name, times in names.items() if times > 1]) == (True, [])


def test_every_section_of_a_bundled_prompt_has_a_name_for_the_inspector():
    package = STRINGS.parents[2] / "src" / "tallytale"

    def found(pattern, files):
        return {name for path in files for name in re.findall(pattern, path.read_text("utf-8"))}

    shared = found(r"section_(\w+):", STRINGS.glob("*.ts"))
    for folder in (*package.glob("worlds/*/"), *(each for each in package.glob("*/") if each.name != "worlds")):
        named = shared | found(r"section_(\w+):", folder.rglob("locales/*.yaml"))
        assert found(r'Section\(\s*"(\w+)"', folder.rglob("*.py")) - named == set(), folder.name
