"""Drafting a game of its own, which is a YAML world in one file."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain, count, pairwise

from tallytale import yaml_worlds
from tallytale.core.errors import Refused
from tallytale.core.values import Json
from tallytale.formats.datafiles import parse_data
from tallytale.lang.catalog import Catalog, tr
from tallytale.lang.text import Text
from tallytale.play.authoring import world_check
from tallytale.play.authoring.drafting.kind import Data, Flaw, Texts, quoted
from tallytale.play.authoring.drafting.layout import tidy_yaml
from tallytale.play.authoring.drafting.plan import FOLDER, TEMPLATE, Part, Plan
from tallytale.play.host.registry import Registry
from tallytale.yaml_worlds.book import is_template
from tallytale.yaml_worlds.source import WorldFiles
from tallytale.yaml_worlds.spec import Spec
from tallytale.yaml_worlds.world import DeclaredWorld

GAME = "game"
MAIN = "world.yaml"

_CATALOG = Catalog(yaml_worlds.__file__)
_AT = re.compile(rf"^{re.escape(MAIN)}:(\d+): ")
_TOP_KEY = re.compile(r"^(\w+):", re.MULTILINE)
_LONGEST_ID = 32
_TELLING = ("narrator", "opening", "lore", "known", "panels")


class GameKind:
    """Its data has the keys of `world.yaml`. The id follows from the title, and is none that is in the library."""

    id = GAME

    def __init__(self, worlds: Registry, moves: int = world_check.MOVES) -> None:
        self._worlds, self._moves = worlds, moves
        self._sound_rules: Spec | None = None
        self._reached: list[Json] = []

    @cached_property
    def plan(self) -> Plan:
        return Plan.model_validate(_CATALOG.data(f"{FOLDER}/plan.yaml"))

    def schema(self, part: Part) -> dict[str, Json]:
        whole = Spec.model_json_schema()
        keys = {key: whole["properties"][key] for key in part.keys}
        for key in keys.keys() & {"narrator", "opening"}:
            # It speaks of a Markdown file, which a draft lacks.
            del keys[key]["description"]
        return {"type": "object", "properties": keys, "$defs": whole["$defs"]}

    def known(self, data: Data, part: Part) -> list[Text]:
        others = {key: data[key] for key in Spec.model_fields if key in data and key not in part.keys}
        return [tr("draft.written", lines=tidy_yaml(others).rstrip())] if others else []

    def texts(self, data: Data) -> dict[str, str]:
        keys = {**data, "id": self._free_id(data.get("title"))}
        blocks = [tidy_yaml({key: keys[key]}) for key in Spec.model_fields if keys.get(key)]
        text = blocks[0]
        for before, block in pairwise(blocks):
            is_long = max(before.count("\n"), block.count("\n")) > 1
            text += f"\n{block}" if is_long else block
        return {MAIN: text}

    def files(self, texts: Texts) -> WorldFiles:
        """Raises `Refused`."""
        return WorldFiles({name: text.encode(errors="replace") for name, text in texts.items()})

    def misread(self, texts: Texts, later: Sequence[Part] = ()) -> list[Flaw]:
        return self._flaws(texts, lambda world: [])

    def misplayed(self, texts: Texts, later: Sequence[Part] = ()) -> list[Flaw]:
        """It is played as soon as it has endings, so that its rules are mended before its opening tells of them."""
        if any("endings" in part.keys for part in later):
            return []
        return self._flaws(texts, self._play)

    def template(self) -> dict[str, Json]:
        return dict(parse_data(_CATALOG.read(f"{TEMPLATE}/{MAIN}"))[0])

    def is_plain(self, text: str) -> bool:
        return not is_template(text)

    def _play(self, world: DeclaredWorld) -> list[Text]:
        """Rules that have passed are not played again: what tells of them is tried on the states that they reached."""
        rules = world.book.spec.model_copy(update=dict.fromkeys(_TELLING))
        if self._sound_rules and dict(rules) == dict(self._sound_rules):
            return world_check.telling_mistakes(world, self._reached)
        findings = world_check.check(world, None, self._moves)
        if not findings.mistakes:
            self._sound_rules, self._reached = rules, findings.states
        return findings.mistakes

    def _free_id(self, title: Json) -> str:
        words = title.get("en") if isinstance(title, dict) else title
        stem = re.sub(r"\W+", "_", str(words or "").lower())[:_LONGEST_ID].strip("_") or GAME
        taken = {name.lower() for name in self._worlds.ids()}
        return next(each for each in chain([stem], (f"{stem}_{number}" for number in count(2))) if each not in taken)

    def _flaws(self, texts: Texts, mistakes_of: Callable[..., list[Text]]) -> list[Flaw]:
        try:
            mistakes = mistakes_of(self._worlds.compile(self.files(texts)))
        except Refused as error:
            mistakes = _each_of(error.text)
        return [_flaw(texts.get(MAIN, ""), each) for each in mistakes]


def _each_of(mistakes: Text) -> list[Text]:
    """The mistakes in a refusal that has a line for each."""
    english, chinese = mistakes.en.split("\n"), mistakes.zh.split("\n")
    return list(map(Text, english, chinese)) if len(english) == len(chinese) else [mistakes]


def _flaw(text: str, mistake: Text) -> Flaw:
    if not (found := _AT.match(mistake.en)):
        return Flaw(None, mistake)
    line = int(found[1])
    keys = _TOP_KEY.findall("\n".join(text.split("\n")[:line]))
    return Flaw(keys[-1] if keys else None, mistake, quoted(text, line))
