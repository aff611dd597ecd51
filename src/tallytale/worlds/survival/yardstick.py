"""The facts on which a bookkeeper is scored: place, each member's bag, and whether the player drank."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from tallytale import Json, Turn, Yardstick, resolve
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, items
from tallytale.worlds.survival.words import tr

# Low enough for a drink to show, and too high for a companion to help herself.
_THIRSTY = 60
# Few foods hold this much.
_A_DRINK = 20


class SurvivalYardstick(Yardstick):
    setup: ClassVar[Mapping[str, Json]] = {"company": "companion"}

    def stage(self, game: Survival, turn: Turn, given: Mapping[str, Json]) -> None:
        (companion,) = game.companions.values()
        game.bag, companion.bag, game.body.water, game.system.started = {}, {}, _THIRSTY, True
        # Their rewards would pass for the bookkeeper's.
        game.quests.clear()
        for fact, value in given.items():
            if fact == "place":
                place = resolve(str(value), game.content.places.values(), tr("kinds.place"))
                game.environment.place = place.name.to(turn.lang)
            else:
                owner, _, name = fact.rpartition(".")
                items.give(
                    game,
                    (companion if owner else game).bag,
                    items.written(game, name, turn),
                    items.make(game, name, value),
                )

    def changes(self, before: Survival, after: Survival) -> dict[str, Json]:
        counts = Counter[str]()
        for game, sign in ((before, -1), (after, 1)):
            for person in game.party:
                for name, item in (*person.bag.items(), *person.gear.items()):
                    known = sheet.id if (sheet := game.content.base.items.called(name)) else "other"
                    counts[known if person is game else f"companion.{known}"] += sign * item.count
        place = camps.here(after).id if camps.here(after) is not camps.here(before) else None
        return {"place": place, "drank": after.body.water - before.body.water >= _A_DRINK, **counts}
