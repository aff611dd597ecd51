"""The player's own numbers."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Meter, Meters, Panel, Row
from tallytale.worlds.campus.commands.growth import Improve, Study, can_study, level_cost
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr, word


def _meter(game: Campus, key: str, value: int) -> Row:
    bonus = game.bonuses.get(key)
    shown = f"{value} ({bonus:+})" if bonus else value
    return Row(label=game.content.word(key), value=Text.of(shown), meter=Meter(value=value))


def panels(game: Campus) -> Iterator[Panel]:
    player, tab = game.player, tr("tab.me")
    level = Row(
        label=tr("panel.level", level=player.level),
        value=Text.of(f"{player.exp} / {level_cost(player.level)}"),
        meter=Meter(value=100 * player.exp // level_cost(player.level)),
    )
    basics = [_meter(game, "health", player.health), level]
    if player.free_points:
        basics.append(Row(label=word("freePoints"), value=Text.of(player.free_points)))
    if player.current_goal:
        basics.append(Row(label=word("currentGoal"), detail=Text.of(player.current_goal)))
    yield Meters(title=Text.of(player.name), tab=tab, rows=basics)

    attributes = {key: _meter(game, key, value) for key, value in player.attributes.items()}
    for key, row in attributes.items() if player.free_points else ():
        row.actions = [Improve.button(attribute=key)] if player.attributes[key] < 100 else []
    yield Meters(title=word("attributes"), tab=tab, rows=list(attributes.values()))

    subjects = {key: _meter(game, key, value) for key, value in player.subjects.items()}
    for key, row in subjects.items() if can_study(game) else ():
        row.actions = [Study.button(subject=key)]
    yield Meters(title=word("subjects"), tab=tab, rows=list(subjects.values()))

    begun = {*game.inventions.get("skills", ()), *game.bonuses}
    skills = [_meter(game, key, value) for key, value in player.skills.items() if value or key in begun]
    yield Meters(title=word("skills"), tab=tab, rows=skills, empty=tr("panel.no_skills"))
