"""The app's own words, which are gathered from several files."""

import re
from collections import Counter
from pathlib import Path

STRINGS = Path(__file__).parents[2] / "frontend" / "src" / "strings"


def test_no_file_of_words_hides_anothers():
    texts = [path.read_text("utf-8") for path in STRINGS.glob("*.ts")]
    names = Counter(name for text in texts for name in re.findall(r"(?m)^  (\w+): ", text))
    assert (len(names) > 400, [name for name, times in names.items() if times > 1]) == (True, [])
