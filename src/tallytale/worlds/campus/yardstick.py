"""The facts on which a bookkeeper is scored: place, money, and the bag. What no shop sells counts as `other`."""

from collections import Counter
from collections.abc import Mapping

from tallytale import Json, Turn, Yardstick, find, resolve
from tallytale.worlds.campus.bag import give
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.setting import CampusFormat
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr


class Facts(Yardstick):
    scenes = f"settings/{CampusFormat.default}/scoring/scenes.yaml"

    def stage(self, game: Campus, turn: Turn, given: Mapping[str, Json]) -> None:
        for fact, value in given.items():
            if fact == "place":
                game.player.location = resolve(str(value), game.content.places.values(), tr("kinds.place")).id
            else:
                known = find(fact, game.content.base.items.values())
                give(game, turn, known.name.en if known else fact, value)

    def changes(self, before: Campus, after: Campus) -> dict[str, Json]:
        old, new = before.player, after.player
        counts = Counter[str]()
        for player, sign in ((old, -1), (new, 1)):
            for stack in player.inventory.values():
                counts[stack.id if stack.id in after.content.base.items else "other"] += sign * stack.count
        place = new.location if new.location != old.location else None
        return {"place": place, "money": total(new.money, -old.money), **counts}
