"""The buttons that correct a snapshot: its plot, setting and style, its people, their stances, and its places."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from tallytale import Flag, Name, Number, Refused, Sentence, Text, Turn, Whole, find, fold_text
from tallytale.worlds.novel.cast import Someone, entries
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import holdings, opening
from tallytale.worlds.novel.entering.steps import Step
from tallytale.worlds.novel.renaming import absorb, rename, rename_in_trackers
from tallytale.worlds.novel.secrets import as_the_player_knows
from tallytale.worlds.novel.snapshot import Bond, Genre, Hour, Layer, Person, Place, Stance, Thread
from tallytale.worlds.novel.state import Novel

Typed = Annotated[str, Field(max_length=4000)]


class Correction(Step):
    phases = ("snapshot",)


class Amend(Correction):
    """Correct the snapshot's scene, plot, setting or style. A list has one entry a line."""

    place: Name | None = None
    hour: Hour | None = None
    genre: Genre | None = None
    modern: Flag | None = None
    scene: Sentence | None = None
    date: Sentence | None = None
    era: Sentence | None = None
    culture: Sentence | None = None
    viewpoint: Sentence | None = None
    density: Sentence | None = None
    dialogue: Sentence | None = None
    pace: Sentence | None = None
    tone: Sentence | None = None
    devices: Sentence | None = None
    events: Typed | None = None
    threads: Typed | None = None
    coming: Typed | None = None
    rules: Typed | None = None
    absent: Typed | None = None

    def do(self, game: Novel, turn: Turn) -> None:
        seen = as_the_player_knows(game)
        for field, value in self.model_dump(exclude_none=True).items():
            part = next(each for each in ("plot", "setting", "style", "") if hasattr(getattr(game, each, game), field))
            _correct(getattr(game, part, game), getattr(seen, part, seen), field, value)


class Recast(Correction):
    """Correct someone in the snapshot, `remove` them, say who they are `same_as`, or with no `person`, add someone."""

    person: Someone | None = None
    name: Annotated[Sentence, Field(max_length=40)] = ""
    aliases: Sentence | None = None
    role: Sentence | None = None
    looks: Sentence | None = None
    traits: Sentence | None = None
    can: Typed | None = None
    cannot: Typed | None = None
    samples: Typed | None = None
    high_status: Flag | None = None
    alive: Flag | None = None
    hidden_traits: Sentence | None = None
    desire: Sentence | None = None
    feeling: Sentence | None = None
    intellect: Sentence | None = None
    reason: Sentence | None = None
    dominant: Layer | None = None
    goal: Sentence | None = None
    place: Sentence | None = None
    mood: Number | None = None
    baseline: Number | None = None
    knows: Typed | None = None
    hides: Typed | None = None
    holds: Typed | None = None
    wears: Typed | None = None
    conceals: Typed | None = None
    here: Flag | None = None
    same_as: Sentence = ""
    remove: Flag = False

    def said(self) -> Text:
        return tr("commands.recast.said", name=self.person.name if self.person else self.name)

    def do(self, game: Novel, turn: Turn) -> None:
        old = self.person.id if self.person else ""
        others = {name: each for name, each in game.people.items() if name != old}
        person, name = game.people.get(old) or Person(), self.name or old
        if self.same_as:
            if (twin := find(self.same_as, entries(others))) is None:
                raise Refused(tr("refused.nobody", name=self.same_as))
            absorb(others[twin.id], person)
            others[twin.id].aliases += filter(None, [old])
            rename(game, old, twin.id)
        elif self.remove:
            rename(game, old, None)
        elif not name or find(name, entries(others)):
            raise Refused(tr("refused.name_taken", name=name) if name else tr("refused.no_name"))
        else:
            self._check_samples(game, turn, person)
            self._describe(person, as_the_player_knows(game).people.get(old) or Person())
            rename(game, old, name)
            game.people[name] = person
            holds, wears = holdings.written(game, name)
            holds = holds if self.holds is None else _lines(self.holds)
            holdings.put(game, name, holds, wears if self.wears is None else _lines(self.wears))
            here = person.alive and (name in game.present if self.here is None else self.here)
            game.present = [each for each in game.present if each != name] + [name] * here

    def _check_samples(self, game: Novel, turn: Turn, person: Person) -> None:
        for sample in (each for each in _lines(self.samples or "") if each not in person.samples):
            text = "\n".join(turn.vault.passages(opening.indexed(game, turn), 0, game.source.entry))
            if _letters(sample) not in _letters(text):
                raise Refused(tr("refused.not_in_the_book", text=sample[:60]))

    def _describe(self, person: Person, shown: Person) -> None:
        for field, value in self:
            if value is not None and field in Person.model_fields:
                _correct(person, shown, field, value)
        typed = {layer: text for layer in get_args(Layer) if (text := getattr(self, layer)) is not None}
        person.layers = {layer: text for layer, text in (person.layers | typed).items() if text}


class Relate(Correction):
    """Set how someone stands toward another, or with no `stance`, make them strangers."""

    name: Someone
    toward: Someone
    stance: Stance | Literal["none"] = "none"
    strength: Whole = 5

    def do(self, game: Novel, turn: Turn) -> None:
        if self.name.id == self.toward.id:
            raise Refused(tr("refused.two_people"))
        bonds = game.people[self.name.id].bonds
        if self.stance == "none":
            bonds.pop(self.toward.id, None)
        else:
            bonds[self.toward.id] = Bond(stance=self.stance, strength=min(max(self.strength, 1), 10))


class Remap(Correction):
    """Correct a `place` of the snapshot, `remove` it, or with none named, add one."""

    place: Sentence = ""
    name: Annotated[Sentence, Field(max_length=80)] = ""
    about: Sentence | None = None
    atmosphere: Number | None = None
    secluded: Flag | None = None
    remove: Flag = False

    def said(self) -> Text:
        return tr("commands.recast.said", name=self.place or self.name)

    def do(self, game: Novel, turn: Turn) -> None:
        places, name = game.setting.places, self.name or self.place
        if self.place and self.place not in places:
            raise Refused(tr("refused.no_place", name=self.place))
        if not name or (name != self.place and name in places):
            raise Refused(tr("refused.place_taken", name=name) if name else tr("refused.no_name"))
        place = places.pop(self.place, Place())
        rename_in_trackers(game, self.place, None if self.remove else name)
        if self.remove:
            return
        places[name] = place.model_copy(update=self.model_dump(include=set(Place.model_fields), exclude_none=True))
        game.place = name if game.place == self.place else game.place
        for person in game.people.values():
            person.place = name if self.place and person.place == self.place else person.place


class Spoilers(Correction):
    """Show or hide what the book's people keep to themselves, while the snapshot is being corrected."""

    def do(self, game: Novel, turn: Turn) -> None:
        game.spoilers = not game.spoilers


def _correct(holder: object, shown: object, field: str, value: Any) -> None:
    """Set a field as the player typed it, and keep its hidden entries.

    What is kept from the player was not on their form, so they cannot have meant to remove it.
    """
    old, seen = getattr(holder, field), getattr(shown, field)
    if isinstance(old, list | dict):
        typed = _lines(value, ",，、" * (field == "aliases"))
        listed = list(dict.fromkeys((*(each for each in old if each not in seen), *typed)))
        setattr(holder, field, {key: old.get(key) or Thread() for key in listed} if isinstance(old, dict) else listed)
    elif value != seen:
        setattr(holder, field, value)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold_text(text)))


def _lines(text: str, commas: str = "") -> list[str]:
    return [each.strip() for each in text.translate(dict.fromkeys(map(ord, commas), "\n")).split("\n") if each.strip()]


COMMANDS = (Amend, Recast, Relate, Remap, Spoilers)
