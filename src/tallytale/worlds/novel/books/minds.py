"""What people feel and know."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator

from tallytale import Act, Command, Json, Module, Name, Names, Number, Refused, Turn, Whole, fold_text
from tallytale.worlds.novel import secrets
from tallytale.worlds.novel.books.fields import Line, bounded, is_crowd, someone
from tallytale.worlds.novel.cast import tells
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.snapshot import Bond, Stance
from tallytale.worlds.novel.stances import stance_called
from tallytale.worlds.novel.state import Novel

_LARGEST = TUNING["mood"]["largest_change"]


def _is_of_a_crowd(game: Novel, turn: Turn, *names: str) -> bool:
    crowds = [name for name in names if is_crowd(game, name)]
    turn.notes += [tr("notes.crowd", name=name) for name in crowds]
    return bool(crowds)


class Moods(Command):
    """A change of up to 5 in someone's mood. With no cause it is a finding, and changes nothing."""

    wire = Module(many=True)

    name: Name
    change: Number
    cause: Line = ""

    def apply(self, game: Novel, turn: Turn) -> None:
        if _is_of_a_crowd(game, turn, self.name):
            return
        if (name := someone(game, self.name)) == game.role:
            raise Refused(tr("refused.own_feelings"))
        if self.cause:
            game.people[name].mood += bounded(turn, tr("notes.mood_of", name=name), self.change, -_LARGEST, _LARGEST)
        else:
            NovelScratch.of(turn).findings += (("moods", tr("finding.no_cause", name=name)),)


class Stances(Command):
    """How someone now stands toward another, with a strength from 1 to 10."""

    wire = Module(many=True)

    name: Name
    toward: Name
    stance: Annotated[Stance, BeforeValidator(lambda given: stance_called(str(given)) or given)]
    strength: Whole = 5

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Novel, turn: Turn) -> Act:
        return Act(cls.action, f"{written.get('name')}/{written.get('toward')}")

    def apply(self, game: Novel, turn: Turn) -> None:
        if _is_of_a_crowd(game, turn, self.name, self.toward):
            return
        name, toward = someone(game, self.name), someone(game, self.toward)
        if name in (game.role, toward):
            raise Refused(tr("refused.own_feelings"))
        strength = bounded(turn, tr("notes.stance_of", name=name), self.strength, 1, 10)
        game.people[name].bonds[toward] = Bond(stance=self.stance, strength=int(strength), since=game.turn + 1)


class Learned(Command):
    """A fact, and all who learned it. They learn a `secret` by its number, or by a fact that tells it."""

    wire = Module(many=True)

    who: Names
    fact: Line = ""
    secret: Whole | None = None

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Novel, turn: Turn) -> Act:
        return Act(cls.action, f"{written.get('who')}/{written.get('fact')}/{written.get('secret')}")

    def apply(self, game: Novel, turn: Turn) -> None:
        learned = self._secrets(game, turn)
        if self.fact and not tells(" ".join(learned), self.fact):
            learned.append(self.fact)
        if not learned:
            raise Refused(tr("refused.nothing_learned"))
        listeners = self._listeners(game)
        for name in listeners:
            person = game.people[name]
            person.knows = list(dict.fromkeys((*person.knows, *(each for each in learned if each not in person.hides))))
        scratch = NovelScratch.of(turn)
        scratch.learned = True
        is_public = any(is_crowd(game, each) for each in self.who)
        scratch.aired += tuple(each for each in learned if is_public or secrets.is_owned_up(game, each, listeners))

    def _secrets(self, game: Novel, turn: Turn) -> list[str]:
        numbered = secrets.numbered(turn.began)
        if self.secret and self.secret not in numbered:
            raise Refused(tr("refused.no_secret", number=self.secret))
        return [
            text
            for number, (keeper, text) in numbered.items()
            if number == self.secret or (keeper and secrets.is_told_by(game, self.fact, text))
        ]

    def _listeners(self, game: Novel) -> list[str]:
        everyone = [fold_text(each) for each in tr.spellings("everyone")]
        found: list[str] = []
        for name in self.who:
            if fold_text(name) in everyone:
                found += game.present
            elif not is_crowd(game, name):
                found.append(someone(game, name))
        return found


COMMANDS = (Moods, Stances, Learned)
