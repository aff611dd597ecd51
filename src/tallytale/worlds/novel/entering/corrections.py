"""The buttons that correct a snapshot: its plot, setting and style, its people, their stances, and its places."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from tallytale import Flag, Name, Number, Refused, Sentence, Text, Turn, Whole, find, fold_text
from tallytale.worlds.novel.cast import Someone, entries
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import holdings, opening
from tallytale.worlds.novel.entering.steps import Step
from tallytale.worlds.novel.full_names import fullest
from tallytale.worlds.novel.renaming import absorb, call, rename, rename_in_trackers
from tallytale.worlds.novel.secrets import as_the_player_knows
from tallytale.worlds.novel.snapshot import Bond, Genre, Hour, Layer, Person, Place, Stance, Thread
from tallytale.worlds.novel.state import Novel

Typed = Annotated[str, Field(max_length=4000)]
_COMMAS = ",，、"


class Correction(Step):
    phases = ("snapshot",)

    def _tell(self, turn: Turn, subject: Text | str, fields: Iterable[str]) -> None:
        """Name on the receipt what was corrected, if anything was."""
        if labels := [self.label_of(each) for each in fields]:
            turn.announce(tr("receipt.corrected", subject=subject, fields=Text.join(labels)))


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
        seen, changed = as_the_player_knows(game).model_copy(deep=True), []
        for field, value in self.model_dump(exclude_none=True).items():
            part = next(each for each in ("plot", "setting", "style", "") if hasattr(getattr(game, each, game), field))
            if _correct(game, getattr(game, part, game), getattr(seen, part, seen), field, value):
                changed.append(field)
        self._tell(turn, tr("receipt.the_snapshot"), changed)


class Recast(Correction):
    """Correct someone in the snapshot, `remove` them, say who they are `same_as`, or with no `person`, add someone."""

    labels = {"knows": "knows_of", "person": "who"}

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

    def do(self, game: Novel, turn: Turn) -> None:
        old = self.person.id if self.person else ""
        others = entries({name: each for name, each in game.people.items() if name != old})
        if not old and (self.same_as or self.remove or not self.name):
            raise Refused(tr("refused.no_name"))
        if self.same_as:
            if (twin := find(self.same_as, others)) is None:
                raise Refused(tr("refused.nobody", name=self.same_as))
            self._merge(game, turn, old, twin.id)
        elif self.remove:
            rename(game, old, None)
            turn.announce(tr("receipt.removed", name=old))
        else:
            name = self.name or old
            had = (old, *game.people[old].aliases) if old else ()
            for each in (name, *_lines(self.aliases or "", _COMMAS)):
                if each not in had and find(each, others):
                    raise Refused(tr("refused.name_taken", name=each))
            self._recast(game, turn, old, name)

    def _merge(self, game: Novel, turn: Turn, old: str, twin: str) -> None:
        absorb(game.people[twin], game.people[old])
        call(game, old, twin)
        call(game, twin, name := fullest([twin, old]))
        game.typed += [old, twin]
        turn.announce(tr("receipt.same_person", one=old, other=twin, name=name))

    def _recast(self, game: Novel, turn: Turn, old: str, name: str) -> None:
        shown = (as_the_player_knows(game).people.get(old) or Person()).model_copy(deep=True)
        person = game.people.setdefault(old or name, Person())
        self._check_samples(game, turn, person)
        changed = self._describe(game, person, shown)
        if old and old != name:
            call(game, old, name)
            game.typed.append(old)
            turn.announce(tr("receipt.renamed", text=f"{old} → {name}"))
        changed += self._equip(game, name)
        here = person.alive and (name in game.present if self.here is None else self.here)
        if here != (name in game.present):
            game.present = [each for each in game.present if each != name] + [name] * here
            changed.append("here")
        if old:
            self._tell(turn, name, changed)
        else:
            turn.announce(tr("receipt.added", name=name))

    def _equip(self, game: Novel, name: str) -> list[str]:
        """Returns the fields that changed."""
        holds, wears = before = holdings.written(game, name)
        holds = holds if self.holds is None else _lines(self.holds)
        holdings.put(game, name, holds, wears if self.wears is None else _lines(self.wears))
        after = holdings.written(game, name)
        return [field for field, old, new in zip(("holds", "wears"), before, after, strict=True) if old != new]

    def _check_samples(self, game: Novel, turn: Turn, person: Person) -> None:
        for sample in (each for each in _lines(self.samples or "") if each not in person.samples):
            text = "\n".join(turn.vault.passages(opening.indexed(game, turn), 0, game.source.entry))
            if _letters(sample) not in _letters(text):
                raise Refused(tr("refused.not_in_the_book", text=sample[:60]))

    def _describe(self, game: Novel, person: Person, shown: Person) -> list[str]:
        """Returns the fields that changed."""
        given = {field: value for field, value in self if value is not None}
        changed = [
            field
            for field, value in given.items()
            if field in Person.model_fields and _correct(game, person, shown, field, value)
        ]
        layers = {layer: given[layer] for layer in get_args(Layer) if layer in given}
        changed += [layer for layer, text in layers.items() if text != person.layers.get(layer, "")]
        person.layers = {layer: text for layer, text in (person.layers | layers).items() if text}
        return changed


class Relate(Correction):
    """Set how someone stands toward another, or with no `stance`, make them strangers."""

    labels = {"name": "who"}

    name: Someone
    toward: Someone
    stance: Stance | Literal["none"] = "none"
    strength: Whole = 5

    def do(self, game: Novel, turn: Turn) -> None:
        if self.name.id == self.toward.id:
            raise Refused(tr("refused.two_people"))
        person, other = game.people[self.name.id], self.toward.id
        if self.stance == "none":
            person.bonds.pop(other, None)
            stance = tr("card.strangers")
        else:
            person.bonds[other] = bond = Bond(stance=self.stance, strength=min(max(self.strength, 1), 10))
            person.bonds_typed = list(dict.fromkeys((*person.bonds_typed, other)))
            stance = Text.join((tr(f"stance.{bond.stance}"), bond.strength), " ")
        turn.announce(tr("receipt.stance", name=self.name.id, other=other, stance=stance))


class Remap(Correction):
    """Correct a `place` of the snapshot, `remove` it, or with none named, add one."""

    labels = {"about": "about_place"}

    place: Sentence = ""
    name: Annotated[Sentence, Field(max_length=80)] = ""
    about: Sentence | None = None
    atmosphere: Number | None = None
    secluded: Flag | None = None
    remove: Flag = False

    def do(self, game: Novel, turn: Turn) -> None:
        places, name = game.setting.places, self.name or self.place
        if self.place and self.place not in places:
            raise Refused(tr("refused.no_place", name=self.place))
        if not name or (name != self.place and name in places):
            raise Refused(tr("refused.place_taken", name=name) if name else tr("refused.no_name"))
        place = places.pop(self.place, Place())
        rename_in_trackers(game, self.place, None if self.remove else name)
        if self.remove:
            turn.announce(tr("receipt.removed", name=self.place))
            return
        places[name], shown = place, place.model_copy()
        given = self.model_dump(include=set(Place.model_fields), exclude_none=True)
        changed = [field for field, value in given.items() if _correct(game, place, shown, field, value)]
        if not self.place:
            turn.announce(tr("receipt.added", name=name))
            return
        if name != self.place:
            turn.announce(tr("receipt.renamed", text=f"{self.place} → {name}"))
        self._tell(turn, name, changed)
        game.place = name if game.place == self.place else game.place
        for person in game.people.values():
            person.place = name if person.place == self.place else person.place


class Spoilers(Correction):
    """Show or hide what the book's people keep to themselves, while the snapshot is being corrected."""

    def do(self, game: Novel, turn: Turn) -> None:
        game.spoilers = not game.spoilers
        turn.announce(tr("receipt.secrets_shown" if game.spoilers else "receipt.secrets_hidden"))


def _correct(game: Novel, holder: object, shown: object, field: str, value: Any) -> bool:
    """Set a field as the player typed it, and say whether that differs from what they were shown.

    What is kept from the player was not on their form, so they cannot have meant to remove it. What they typed is not
    kept from them afterwards, even if it touches on a secret.
    """
    old, seen = getattr(holder, field), getattr(shown, field)
    if isinstance(old, list | dict):
        typed = _lines(value, _COMMAS * (field == "aliases"))
        listed = list(dict.fromkeys((*(each for each in old if each not in seen), *typed)))
        fresh, is_changed = [each for each in typed if each not in seen], typed != list(seen)
        if is_changed and isinstance(old, dict):
            setattr(holder, field, {key: Thread() if key in fresh else old[key] for key in listed})
        elif is_changed:
            setattr(holder, field, listed)
    else:
        fresh, is_changed = [value] if isinstance(value, str) and value and value != seen else [], value != seen
        if is_changed:
            setattr(holder, field, value)
    game.typed += [each for each in fresh if each not in game.typed and field != "hides"]
    return is_changed


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold_text(text)))


def _lines(text: str, commas: str = "") -> list[str]:
    return [each.strip() for each in text.translate(dict.fromkeys(map(ord, commas), "\n")).split("\n") if each.strip()]


COMMANDS = (Amend, Recast, Relate, Remap, Spoilers)
