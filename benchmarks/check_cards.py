"""Validates every kind of card against the Adaptive Cards 1.5 schema: `python benchmarks/check_cards.py SCHEMA`."""

import json
import sys
import tempfile
from pathlib import Path

import jsonschema

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.screens import every_card

if __name__ == "__main__":
    validator = jsonschema.Draft6Validator(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
    with tempfile.TemporaryDirectory() as folder:
        cards = every_card(Path(folder))
    errors = [error for card in cards if (error := jsonschema.exceptions.best_match(validator.iter_errors(card)))]
    print(
        *(error.message[:300] for error in errors[:5]),
        f"{len(cards) - len(errors)} of {len(cards)} are valid.",
        sep="\n",
    )
    sys.exit(bool(errors))
