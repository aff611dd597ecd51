"""The `new` command, which gives each row to the rule of its kind, and the rules for people and animals."""

from collections.abc import Mapping

from tallytale import (
    Act,
    Json,
    Module,
    Turn,
)
from tallytale.worlds.campus import newcomers
from tallytale.worlds.campus.ages import has_a_living, is_adult, is_pupil
from tallytale.worlds.campus.commands.details.pursuits import OfPursuits
from tallytale.worlds.campus.commands.details.row import given, read_kind
from tallytale.worlds.campus.commands.details.things import OfThings
from tallytale.worlds.campus.commands.fields import verb_among
from tallytale.worlds.campus.commands.people import rehouse
from tallytale.worlds.campus.inventions.kind import short
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

_GROWN_UP = 20
_FIELDS = {
    "place": ("at", "minutes", "hours", "sells", "town"),
    "person": ("at", "hours", "role", "manner", "age", "adult", "lives_at"),
    "animal": ("at", "hours", "role", "manner", "lives_at"),
    "item": ("at", "category", "price", "portion", "effects", "bonus"),
    "skill": (),
    "club": ("at", "hours", "days", "leader", "members", "skill"),
    "job": ("at", "hours", "minutes", "price", "skill", "days", "begins"),
}


class New(OfThings, OfPursuits):
    """Details of something that the story invents, in that reply or any later one. Only what is given changes.

    `at` is a place's neighbour, a person's haunt, an item's shop or where it lies, or where a club or a job is.
    `hours` is written like `9-18`, or for a job as the length of a shift.
    A place also takes `minutes` from its neighbour, `town`, and `sells`:
    categories or items, as a list or with prices. A person takes `role`, `manner` and `age` (adult, pupil or child),
    and an animal the first two. An item takes `category`, `price`, `portion`, `effects` and `bonus`. A club
    takes `days`, `hours`, `leader`, `members` and `skill`, and a job
    `pay`, `skill`, `days` and the day that it `begins`.
    """

    wire = Module(
        many=True,
        unlisted=tuple({field for fields in _FIELDS.values() for field in fields} - {"at", "hours", "price"}),
    )

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action, f"{read_kind(written.get('kind'))} {written.get('name')}")

    def apply(self, game: Campus, turn: Turn) -> None:
        for field in sorted(self.model_fields_set - {"kind", "name", "about", *_FIELDS[self.kind]}):
            if getattr(self, field):
                turn.note(tr("notes.not_of_that_kind", name=self.name, field=tr.get(f"details.{field}") or field))
        getattr(self, f"_{self.kind}")(game, turn)

    def _person(self, game: Campus, turn: Turn) -> None:
        key, haunt = newcomers.meet(self.name, game, turn), self._at(game, turn)
        fields = given(looks=short(self.about), voice=short(self.manner), hours=self._open_hours(turn))
        npc = game.npcs[key]
        if haunt and (npc.haunt or npc.id in game.content.cast):
            npc.haunt = haunt.id
        elif haunt:
            fields["workplace"] = haunt.id
        if self.lives_at:
            rehouse(game, turn, key, self.lives_at)
        newcomers.describe(game, turn, key, short(self.role), self._age(), **fields)

    def _animal(self, game: Campus, turn: Turn) -> None:
        self._person(game, turn)
        key = newcomers.meet(self.name, game, turn)
        if key not in turn.began.npcs or not (is_pupil(game, key) or is_adult(game, key)):
            newcomers.describe(game, turn, key, animal=True)

    def _age(self) -> str:
        if self.adult or (Act.number(self.age) or 0) >= _GROWN_UP:
            return "adult"
        if self.kind == "person" and not (self.age or self.role) and self.adult is None and has_a_living(self.about):
            return "adult"
        age = verb_among("adult", "pupil", otherwise="minor")(self.age)
        return str(age) if self.age or self.adult is False else ""


COMMANDS = (New,)
