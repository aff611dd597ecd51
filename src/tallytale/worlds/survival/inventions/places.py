"""Places that the story invents. Each hangs from one neighbour, so none is a short cut."""

from collections.abc import Iterator, Mapping
from typing import Any

from tallytale import Text, Turn, fold_text
from tallytale.content import Listed, refuse_slip
from tallytale.worlds.survival.content.layout import beside
from tallytale.worlds.survival.content.sheets import Place
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.inventions.base import Kind, is_in_the_story, summary
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, whereabouts
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

USUAL_HOURS, MOST_HOURS = 2, 12
MOST_YIELDS, MOST_SITE, MOST_DEGREES = 4, 12, 4


class Places(Kind[Place]):
    table, noun, cap = "places", tr("kinds.place"), 24

    def bounded(self, row: Place, game: Survival) -> Place:
        old, start = game.content.places.get(row.id), game.content.start.place
        ways = (*row.paths.items(), *(old.paths.items() if old else ()), (start, USUAL_HOURS))
        near, hours = next(way for way in ways if _leads_to_the_setting(game, way[0], row.id))
        others = [at for key, at in game.content.positions.items() if key != row.id]
        has_moved = old is not None and near not in old.paths
        allowed = {
            "paths": {near: hours},
            "at": row.at if row.at and not has_moved else beside(game.content.positions[near], others),
            "yields": [key for key in dict.fromkeys(row.yields) if things.can_be_produced(game, key)][:MOST_YIELDS],
            "site": min(row.site, MOST_SITE),
            "degrees": min(max(row.degrees, -MOST_DEGREES), MOST_DEGREES),
        }
        return row.model_copy(update=allowed)

    def line(self, row: Place, view: Survival) -> Text:
        ((near, hours),) = row.paths.items()
        neighbour = view.content.places[near].name
        return summary(
            row.about,
            tr("invented.beside", place=neighbour, hours=hours) if hours else tr("invented.next_to", place=neighbour),
            tr("topic.yields", things=Text.join(map(view.content.shown, row.yields))) if row.yields else None,
            tr("invented.source") if row.water else None,
            tr("invented.roof") if row.roof else None,
            tr("invented.heated") if row.heated else None,
        )

    def at_hand(self, view: Survival) -> list[str]:
        return [camps.here(view).id]

    def in_use(self, game: Survival) -> Iterator[str]:
        yield from (camps.place_of(game, name).id for name in needed(game))
        for quest in game.quests.values():
            yield from (goal.thing for goal in (*quest.requirements.values(), *quest.advanced.values()))

    def without(self, row: Place, gone: Listed, game: Survival) -> Place:
        """A place that lay beyond a forgotten one is as far as it was. One that yielded a forgotten thing does not."""
        if not isinstance(gone, Place):
            return row.model_copy(update={"yields": [key for key in row.yields if key != gone.id]})
        paths = {near: min(hours + row.paths[gone.id], MOST_HOURS) for near, hours in gone.paths.items()}
        return row.model_copy(update={"paths": paths})


PLACES = Places()


def _leads_to_the_setting(game: Survival, near: str, avoiding: str) -> bool:
    while near != avoiding and near in PLACES.invented(game):
        near = next(iter(game.content.places[near].paths))
    return near in game.content.base.places


def needed(game: Survival) -> list[str]:
    """The names of the places where the party is, or has something to come back to."""
    kept: tuple[Mapping[str, Any], ...] = (
        game.sites,
        game.projects,
        game.devices,
        game.crops,
        game.livestock,
        game.left_behind,
        game.companions,
    )
    names = (each.place for held in kept for each in held.values() if not whereabouts.is_nowhere(each.place))
    regions = (quest.region for quest in game.quests.values())
    return list(filter(None, dict.fromkeys((game.environment.place, *names, *regions))))


def refuse_a_slip(game: Survival, turn: Turn, name: str) -> None:
    """Refuse a near miss of a place's name. Many Chinese names sound alike, so one that the story has is meant."""
    if camps.place_of(game, name).id not in game.content.places and (name.isascii() or not is_in_the_story(name, turn)):
        refuse_slip(name, game.content.places.values(), PLACES.noun)


def row_for(game: Survival, turn: Turn, name: str, near: str, hours: int = USUAL_HOURS) -> Place | None:
    """The place that a name means. A new one is put on the map beside another, if there is room."""
    if (place := camps.place_of(game, name)).id in game.content.places:
        return place
    return _add(game, turn, place, near, hours)


def set_apart(game: Survival, turn: Turn, name: str, near: str) -> None:
    """Make a place of one whose name only begins with another's, and would else be taken for a spot there."""
    within = camps.place_of(game, name).name.to(turn.lang)
    is_known = game.content.places.called(name) or key_in(game.sites, name)
    if not is_known and fold_text(name).startswith(fold_text(within)):
        _add(game, turn, camps.unmapped(name), near, USUAL_HOURS)


def _add(game: Survival, turn: Turn, place: Place, near: str, hours: int) -> Place | None:
    if whereabouts.is_camp(own := place.name.to(turn.lang)):
        return None
    neighbour = camps.place_of(game, near).id
    paths = {neighbour if neighbour in game.content.places else game.content.start.place: hours}
    guessed = {key: value for key, value in place if value is True}
    return PLACES.add(game, turn, own, guessed | {"paths": paths})


def reached(game: Survival, turn: Turn, name: str, near: str, hours: int = USUAL_HOURS) -> str:
    """What the state calls a place that someone has walked to, which is then on the map."""
    row = row_for(game, turn, name, near, hours)
    is_short = row and row.id in PLACES.invented(game) and not key_in(game.sites, name)
    return row.name.to(turn.lang) if row and is_short else name


def notice(game: Survival, turn: Turn) -> None:
    """Put on the map the places that the party needs, as far as there is room."""
    for name in needed(game):
        if len(PLACES.invented(game)) < PLACES.cap:
            row_for(game, turn, name, turn.began.environment.place)
