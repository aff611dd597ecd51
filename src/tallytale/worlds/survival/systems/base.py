"""What the systems share: the kinds of command, finding things by name, and reading a signal."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from tallytale import Act, Also, Command, Json, Pick, Refused, Sentence, Text, Thing, Turn, fold_text, resolve
from tallytale.worlds.survival.content.lookup import Lookup, called_in
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Activity, Member, Survival
from tallytale.worlds.survival.words import also, tr

ARROW = r"\s*(?:→|-+>|=>|⇒|➔|➡)\s*"
_REMARK = re.compile(r"\s*(?:\(.*|#.*|//.*|—.*|\s-\s.*)$")
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:\.\d+)?")

Entry = Thing
"""Something that the state holds under its `id`."""


@dataclass(frozen=True)
class Hour:
    """The hour that has just ended. `number` counts from the first midnight, and keys that hour's luck."""

    number: int
    activities: Mapping[str, Activity]
    """By member."""
    told: bool = False
    """Whether the story told of it. Nothing of note that the story left out then happens in it."""

    @property
    def activity(self) -> Activity:
        return self.doing("")

    def doing(self, name: str) -> Activity:
        return self.activities.get(name, "idle")


class Deed(Command):
    """Base class for a button, which is refused once the player is dead."""

    def apply(self, game: Survival, turn: Turn) -> None:
        if not game.alive:
            raise Refused(tr("story.dead"))
        self.do(game, turn)

    def do(self, game: Survival, turn: Turn) -> None:
        raise NotImplementedError


class Reported(Command):
    """Base class for a bookkeeper's command that is the same act as another if its `subject` fields are the same."""

    subject: ClassVar[Sequence[str]] = ()
    manner: ClassVar[str] = ""
    """A field that must be the same as well. It holds a code word, which a note never shows."""

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        named = {"who": ", ".join(filter(None, (key_of(game, each) for each in as_list(written.get("who"))[:20])))}
        parts = (named.get(key, str(written.get(key, ""))[:80]) for key in cls.subject)
        verb = f"{cls.action} {str(written.get(cls.manner))[:80]}" if cls.manner else cls.action
        return Act(verb, "/".join(filter(None, parts)))


class SignalCommand(Command):
    """Base class for a signal. Its value is split at semicolons, unless it is read `whole`, as free text must be."""

    whole: ClassVar[bool] = False

    value: Sentence = ""

    def apply(self, game: Survival, turn: Turn) -> None:
        plain = unicodedata.normalize("NFKC", self.value).replace("−", "-")
        for entry in [self.value] if self.whole else plain.split(";"):
            if entry.strip():
                self.read(entry.strip(), game, turn)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        raise NotImplementedError

    def ignore(self, text: str, turn: Turn) -> None:
        """Say that a part of the signal was not used, unless it is only punctuation."""
        if any(map(str.isalnum, text)):
            turn.note(tr("notes.ignored", text=text.strip(" ,/|、")[:80], name=self.label()))

    def unreadable(self) -> Refused:
        return Refused(tr("refused.signal", name=self.label(), form=self.help()))


def as_list(given: Json) -> list[Json]:
    return given if isinstance(given, list) else [given]


def bare(text: str) -> str:
    """The text without a trailing remark or the quotes around it."""
    return _REMARK.sub("", text).strip(" \"'“”「」『』《》[]【】。.,")


def number_in(text: str) -> float | None:
    return float(found[0]) if (found := _NUMBER.search(text)) else None


def entries(keys: Iterable[str], *lookups: Lookup[Any]) -> list[Entry]:
    def entry(key: str) -> Entry:
        known = called_in(key, *lookups)
        if known is None:
            return Entry(key, Text.of(key))
        plurals = (f"{name}s" for name in (known.id, known.name.en, *known.aliases) if name.isascii())
        return Entry(key, known.name, (known.id, *known.aliases, *plurals))

    return list(map(entry, keys))


def key_in(holder: Mapping[str, Any], name: str, lookup: Lookup[Any] | None = None) -> str | None:
    """The key that a name means: the same in any script, or any name of the same entry of the lookup."""
    if name in holder:
        return name
    if lookup is not None and (row := lookup.called(name)):
        return next((key for key in holder if lookup.called(key) is row), None)
    return next((key for key in holder if fold_text(key) == fold_text(name)), None)


def keyed(holder: Mapping[str, Any], name: str, kind: str, *lookups: Lookup[Any]) -> str:
    """The key that a name, or a unique part of one, means. Raises `Refused`."""
    return resolve(name, entries(holder, *lookups), tr(f"kinds.{kind}")).id


def people(game: Survival) -> list[Entry]:
    """The companions. One with several names also answers to each that nobody else has."""
    words = [word for name in (game.name, *game.companions) for word in name.split()]
    return [
        Entry(name, Text.of(name), [each for each in name.split() if each != name and words.count(each) == 1])
        for name in game.companions
    ]


def everyone(game: Survival) -> list[Entry]:
    return [Entry("", Text.of(game.name), also("player")), *people(game)]


def key_of(game: Survival, name: Json) -> str:
    """The key of the member whom a written name means, or else the name. None means the player."""
    return "" if name is None else Pick(everyone, tr("kinds.member")).id_of(str(name), game)


AMember = Annotated[Entry, Pick(everyone, tr("kinds.member"))]
ACompanion = Annotated[Entry, Pick(people, tr("kinds.companion"))]
Who = Annotated[AMember | None, Also("name", "對象")]


def member(game: Survival, who: Entry | None) -> Member:
    """The companion that `who` names, or else the player."""
    return game.companions[who.id] if who and who.id else game


def name_of(game: Survival, person: Member) -> str:
    """A companion's key, or "" for the player."""
    return next((name for name, each in game.companions.items() if each is person), "")


def who_in(text: str, game: Survival, others: Iterable[Entry] = ()) -> tuple[Entry | None, str]:
    """The member, or one of the `others`, with whose name a text begins, if any, and the rest of it."""
    names = [(name, each) for each in (*everyone(game), *others) for name in (each.name.en, *each.aliases) if name]
    for name, each in sorted(names, key=lambda pair: -len(pair[0])):
        rest = text[len(name) :]
        if fold_text(text[: len(name)]) == fold_text(name) and not (name[-1].isascii() and re.match("[A-Za-z]", rest)):
            return each, re.sub(r"^(?:'s|的)?[\s:：,，/|>→-]*", "", rest)
    return None, text


def between(turn: Turn, span: Sequence[int], *key: str | int) -> int:
    return turn.dice.choose(range(span[0], span[1] + 1), *key)


def chance(turn: Turn, probability: float, *key: str | int) -> bool:
    return turn.dice.draw({True: probability, False: max(1 - probability, 0)}, *key)


def is_narrated(turn: Turn) -> bool:
    """Whether a narrator, and not a button, has decided what happened in a turn."""
    return not turn.command and any(passage.role == "narrator" for passage in turn.passages)


def tally(turn: Turn, deed: str, thing: str = "", count: int = 1) -> None:
    """Tell the quests of something done."""
    SurvivalScratch.of(turn).deeds += ((deed, thing, count),)
