"""Who people are, where they are, and who is with the player."""

from typing import Annotated

from tallytale import Also, Command, Flag, Module, Name, Names, Refused, Turn
from tallytale.worlds.novel import abilities, moves, renaming
from tallytale.worlds.novel.books.fields import Line, Words, is_crowd, person_called, someone
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.places import place_called
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.snapshot import Person, Place
from tallytale.worlds.novel.state import Novel
from tallytale.worlds.novel.traditional import in_script


class Went(Command):
    """Where the player's character now is. Whoever was last seen there is present, and whoever their words bring."""

    action = "place"
    wire = Module(value="name")

    name: Line

    def apply(self, game: Novel, turn: Turn) -> None:
        if self.name:
            _go(game, turn, self.name)


def _go(game: Novel, turn: Turn, name: str) -> None:
    if (place := place_called(game, name) or name) == game.place:
        return
    brought = moves.brought_along(game, turn.words)
    for person in game.company.values():
        person.place = game.place
    game.place = place
    game.setting.places[place] = game.setting.places.pop(place, Place())
    there = (key for key, each in game.people.items() if each.place == place and each.alive)
    game.present = list(dict.fromkeys((game.role, *brought, *there)))


class Places(Command):
    """What a place is like, if it is new or has changed for good."""

    wire = Module(many=True)

    name: Words
    about: Words

    def apply(self, game: Novel, turn: Turn) -> None:
        game.setting.places.setdefault(place_called(game, self.name) or self.name, Place()).about = self.about


class People(Command):
    """Someone new, or what has changed of someone. `was` is their name on the books, if they now have another.

    What they `cannot` do returns when a condition that began with it ends, and what they have `lost` does not.
    """

    wire = Module(many=True)

    name: Name
    was: Line = ""
    role: Line = ""
    looks: Line = ""
    traits: Line = ""
    goal: Line = ""
    place: Line = ""
    alive: Flag | None = None
    can: Names = []
    cannot: Annotated[Names, Also("can't")] = []
    lost: Names = []

    def apply(self, game: Novel, turn: Turn) -> None:
        name = self._named(game)
        is_new = name not in game.people
        person = game.people.setdefault(name, Person())
        if self.alive and not person.alive:
            raise Refused(tr("refused.dead", name=name))
        if is_new and self.was and person_called(game, self.was) is None:
            person.aliases.append(self.was)
        person.met, person.alive = True, person.alive and self.alive is not False
        for field in ("role", "looks", "traits", "goal"):
            setattr(person, field, getattr(self, field) or getattr(person, field))
        gained = [abilities.enable(person, ability) for ability in self.can]
        person.seen_to = list(dict.fromkeys((*person.seen_to, *gained)))
        scratch = NovelScratch.of(turn)
        scratch.disabled += tuple((name, abilities.disable(person, ability)) for ability in self.cannot)
        scratch.lost += tuple((name, abilities.disable(person, ability)) for ability in self.lost)
        scratch.resolved += (name,) if self.goal else ()
        if self.place:
            self._place(game, turn, name)
        if is_new and name in game.present:
            scratch.arrived += (name,)

    def _named(self, game: Novel) -> str:
        """The name under which they are kept from now on. An old name stays as an alias."""
        name = person_called(game, self.name) or in_script(game, self.name)
        old = person_called(game, self.was) if self.was else None
        if old is None or old == name:
            return name
        if game.role in (old, name):
            if old in game.people and name in game.people:
                raise Refused(tr("refused.name_taken", name=self.name))
            game.player.aliases.append(self.name)
            return game.role
        twin = game.people[old]
        if kept := game.people.get(name):
            renaming.absorb(kept, twin)
            kept.place, kept.located, kept.mood = twin.place, twin.located, twin.mood
        renaming.rename(game, old, name)
        game.people[name].aliases.append(old)
        return name

    def _place(self, game: Novel, turn: Turn, name: str) -> None:
        place = place_called(game, self.place) or self.place
        if name == game.role:
            if game.place == turn.began.place:
                _go(game, turn, place)
            elif place != game.place:
                turn.note(tr("notes.with_you", name=name, place=place, here=game.place))
            return
        person = game.people[name]
        person.place, person.located = place, True
        NovelScratch.of(turn).placed += (name,)
        if place != game.place:
            game.present = [each for each in game.present if each != name]
        elif person.alive and name not in game.present:
            game.present = [*game.present, name]


class Present(Command):
    """Everyone who is with the player at the end of the turn, newcomers too. The dead never are.

    Whoever is left out keeps their place, since they may be only behind a door.
    """

    wire = Module(value="names")

    names: Names

    def apply(self, game: Novel, turn: Turn) -> None:
        scratch = NovelScratch.of(turn)
        listed = [someone(game, each) for each in self.names if not is_crowd(game, each)]
        for name in listed:
            person = game.people[name]
            if not person.alive and not turn.began.people.get(name, Person()).alive:
                turn.note(tr("notes.dead_present", name=name))
            elif name in scratch.placed and person.place != game.place:
                turn.note(tr("notes.with_you", name=name, place=person.place, here=game.place))
            elif not person.alive:
                person.place, person.located = game.place, True
        living = [name for name in (*listed, *scratch.arrived) if name in game.people and game.people[name].alive]
        game.present = list(dict.fromkeys((game.role, *living)))


COMMANDS = (Went, Places, People, Present)
