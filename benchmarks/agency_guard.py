"""How well the novel's agency guard does on model-labelled sentences. Run it with `python benchmarks/agency_guard.py`.

Never change the guard to fit a held-out sentence: it prints only their totals.
"""

from pathlib import Path

import yaml

from tallytale.worlds.novel.guard.judge import judge
from tallytale.worlds.novel.guard.quotes import Sentences

SETS = Path(__file__).parent.parent / "tests" / "worlds" / "novel"


def is_flagged(text: str) -> bool:
    splitter = Sentences()
    return any(map(judge, splitter.feed(text) + splitter.flush()))


def score(name: str, languages: tuple[str, ...] = ("en", "zh")) -> tuple[list[bool], list[bool]]:
    """Whether each breach was flagged, and whether each good sentence was."""
    labelled = yaml.safe_load((SETS / f"guard_{name}.yaml").read_text(encoding="utf-8"))
    found = [
        (kind, is_flagged(each)) for lang in languages for kind, listed in labelled[lang].items() for each in listed
    ]
    return [hit for kind, hit in found if kind != "fine"], [hit for kind, hit in found if kind == "fine"]


if __name__ == "__main__":
    for name in ("tuning", "held_out"):
        for lang in ("en", "zh"):
            breaches, good = score(name, (lang,))
            print(
                f"{name} {lang}: caught {sum(breaches)} of {len(breaches)}, wrongly flagged {sum(good)} of {len(good)}"
            )
