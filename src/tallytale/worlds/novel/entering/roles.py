"""Anchoring a role: one from the book, or a new one that is checked against its world."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from tallytale import (
    Flag,
    ModelError,
    Models,
    Refused,
    Section,
    Sentence,
    Shape,
    Text,
    Turn,
    find,
)
from tallytale.worlds.novel import checks, events, lines, secrets, stances
from tallytale.worlds.novel.cast import Someone, entries
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import entry
from tallytale.worlds.novel.entering.extraction import READER
from tallytale.worlds.novel.entering.notes import Line, Lines
from tallytale.worlds.novel.entering.steps import Step
from tallytale.worlds.novel.snapshot import Person
from tallytale.worlds.novel.state import HOURS, Novel
from tallytale.worlds.novel.tracking import TRACKING
from tallytale.worlds.novel.traditional import in_script

_SUGGESTED = 3


class Verdict(Shape):
    fits: Flag = True
    reason: Line = ""
    knows: Lines = []
    can: Lines = []
    cannot: Lines = []


def suggested(game: Novel) -> list[str]:
    """The roles to offer: those who are in the scene first, and each group in order of importance."""
    living = [name for name, person in game.people.items() if person.alive]
    return sorted(living, key=lambda name: name not in game.present)[:_SUGGESTED]


def anchor(game: Novel, turn: Turn, name: str, knows: str = "") -> None:
    """Make someone the player's character.

    They know those who are here, and those whom they have a stance toward.
    """
    game.role, game.phase, turn.off_story = name, "story", False
    player = game.player
    player.knows += filter(None, map(str.strip, knows.split("\n")))
    player.mood = player.baseline = 0
    if name not in game.present and player.place and player.place != game.place:
        game.place = player.place
        game.present = [key for key, each in game.people.items() if each.place == game.place and each.alive]
    game.present = [name, *(each for each in game.present if each != name)]
    for key, person in game.people.items():
        person.met = key in game.present or key in player.bonds or name in person.bonds
        person.place = game.place if key in game.present else person.place
        person.located |= key in game.present
    TRACKING.sheet(game, name).holds |= dict.fromkeys(player.conceals, 1)
    player.conceals = []
    game.at_entry = {key: dict(sheet.holds) for key, sheet in game.trackers.people.items() if sheet.holds}
    game.minutes, game.events.temperature = 60 * HOURS[game.hour], events.STARTS.get(game.setting.genre, "normal")
    game.atmosphere = stances.atmosphere(game)


def _introduce(game: Novel, turn: Turn, name: str) -> None:
    turn.words = turn.words or in_script(game, tr("story.i_am", name=name))


class TakeRole(Step):
    """Play someone from the book. `knows` adds to what they know, a line for each fact."""

    phases = ("snapshot", "role")

    name: Someone
    knows: Sentence = ""

    def do(self, game: Novel, turn: Turn) -> None:
        if not game.people[self.name.id].alive:
            raise Refused(tr("refused.dead", name=self.name.name))
        game.spoilers = False
        _introduce(game, turn, self.name.id)
        anchor(game, turn, self.name.id, self.knows)

    def carry_out(self, game: Novel, turn: Turn, models: Models) -> None:
        entry.write(game, turn, models)


class NewRole(Step):
    """Play someone new. Code looks for what the era lacks, and then the reader role judges whether they fit."""

    phases = ("snapshot", "role")

    name: Annotated[Sentence, Field(min_length=1, max_length=40)]
    about: Annotated[Sentence, Field(max_length=600)] = ""
    knows: Sentence = ""

    def do(self, game: Novel, turn: Turn) -> None:
        if find(self.name, entries(game.people)):
            raise Refused(tr("refused.name_taken", name=self.name))
        if found := checks.out_of_place(game, turn, self.about):
            raise Refused(tr("refused.misfit", reason=tr("finding.absent", things=Text.join(found))))
        _introduce(game, turn, self.name)

    def carry_out(self, game: Novel, turn: Turn, models: Models) -> None:
        verdict, game.spoilers = Verdict(), False
        with suppress(ModelError, Refused):
            if not models.reach(READER).compact:
                world = Text.join(lines.setting(secrets.as_the_player_knows(game)), "\n")
                sections = [Section("casting", tr("prompts.casting")), Section("setting", world, "state")]
                verdict = models.ask(READER, sections, f"{self.name}: {self.about}", Verdict)
        if not verdict.fits:
            turn.tell(in_script(game, tr("refused.misfit", reason=verdict.reason)))
            turn.announce(tr("receipt.misfit", name=self.name))
            return
        game.people[self.name] = Person(role=self.about, knows=verdict.knows, can=verdict.can, cannot=verdict.cannot)
        anchor(game, turn, self.name, self.knows)
        entry.write(game, turn, models)


COMMANDS = (TakeRole, NewRole)
