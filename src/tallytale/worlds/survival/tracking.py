"""Facts and promises, which survival has no rules of its own for, and the sheets of people outside the party."""

from collections.abc import Iterable

from tallytale import Change, Named, Text, Tracking
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, clock, persons
from tallytale.worlds.survival.systems.base import entries, people


class SurvivalTracking(Tracking):
    def player_name(self, game: Survival) -> str:
        return game.name

    def people(self, game: Survival) -> Iterable[Named]:
        return (
            *people(game),
            *entries(persons.dependants(game)),
            *game.content.places.values(),
        )

    def at_hand(self, game: Survival) -> Iterable[str]:
        yield from (camps.here(game).id, game.environment.place, *filter(None, [camps.camp_here(game)]))
        for held in (game.companions, game.devices, game.projects):
            yield from (name for name, each in held.items() if camps.is_here(game, each.place))
        yield from (
            name for name, each in game.trackers.people.items() if each.place and camps.is_here(game, each.place)
        )
        yield from (*game.pets, *game.children, *game.gear, *game.bag)

    def is_listed(self, game: Survival, key: str) -> bool:
        """A pet's place is in its own row, so its sheet shows only if it carries something or is hurt."""
        sheet = game.trackers.people[key]
        return key not in game.pets or bool(sheet.holds or sheet.conditions)

    def now(self, game: Survival) -> int:
        return clock.now(game)

    def describe(self, view: Survival, change: Change) -> Text | None:
        """A change's line. The sheet of someone who has joined has none, since the party's lines say the same."""
        match change.path:
            case (_, "people", name, *_) if name not in view.trackers.people:
                if (who := persons.known(name, view)) and who.id in view.companions:
                    return None
        return super().describe(view, change)
