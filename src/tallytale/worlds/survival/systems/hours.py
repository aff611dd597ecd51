"""The end of a turn: the hours that passed are run one at a time, however the time was split."""

from tallytale import Turn
from tallytale.worlds.survival.inventions import noticing, wares
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import (
    animals,
    body,
    building,
    camps,
    checks,
    children,
    clock,
    companions,
    crops,
    dangers,
    devices,
    effects,
    family,
    food,
    forms,
    ground,
    happenings,
    items,
    jobs,
    journeys,
    livestock,
    needs,
    outsiders,
    pantry,
    pets,
    placing,
    practice,
    projects,
    quest_goals,
    quests,
    remains,
    research,
    rewards,
    scenes,
    shop,
    timeline,
    weather,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.words import tr

HOURLY = (
    weather.hourly,
    jobs.hourly,
    body.hourly,
    wounds.hourly,
    food.hourly,
    needs.hourly,
    pets.hourly,
    children.hourly,
    family.hourly,
)
AT_MIDNIGHT = (
    weather.midnight,
    camps.midnight,
    crops.midnight,
    livestock.midnight,
    devices.midnight,
    family.midnight,
    children.midnight,
    quests.midnight,
    shop.refresh,
)


def end_turn(game: Survival, turn: Turn) -> None:
    before: Survival = turn.began
    scratch = SurvivalScratch.of(turn)
    scratch.last_comfort, scratch.last_food_days = camps.comfort(before), pantry.days_of_food(before)
    if not turn.corrects:
        game.system.previous_day, game.system.started = before.system.day, True
    building.catch_up(game, turn)
    remains.settle(game, turn)
    animals.let_out(game, turn)
    animals.close_sheets(game, turn)
    animals.keep_once(game)
    forms.settle(game, turn)
    ground.settle(game, turn)
    devices.tend_fires(game, turn)
    devices.settle(game, turn)
    pantry.note_the_new(game, turn)
    noticing.notice(game, turn)
    happenings.come_about(game, turn)
    practice.settle(game, turn)
    rewards.forget_prizes(game, turn)
    quest_goals.count_deeds(game, turn)
    # What was earned is paid before the hours run, so that midnight cannot take it away.
    end = clock.now(game)
    clock.set_clock(game, end - clock.spent(turn))
    _settle(game, turn)
    with body.as_told(game, turn):
        _run(game, turn, end)
    needs.settle(game, turn)
    journeys.settle(game)
    whereabouts.settle(game)
    jobs.settle(game)
    quests.allow_for_a_late_start(game, turn)
    _settle(game, turn)
    outsiders.settle(game, turn)
    placing.bring_animals(game, turn)
    wares.clear_away(game, turn)
    dangers.settle(game, turn)
    if before.alive and not game.alive:
        turn.tell(tr("story.died", day=game.system.day))


def _run(game: Survival, turn: Turn, end: int) -> None:
    """Run the rules for each hour that the clock strikes. The clock stops with the player's death."""
    start = clock.now(game)
    for number in range(start // 60 + 1, end // 60 + 1):
        if not game.alive:
            return
        hour, places = timeline.hour_at(game, turn, number, 60 * number - start)
        with whereabouts.for_a_while(game, places), weather.as_it_was(game, turn, 60 * number - start):
            if places:
                _derive(game, turn)
            clock.set_clock(game, 60 * number)
            for rule in HOURLY:
                rule(game, turn, hour)
            for daily in AT_MIDNIGHT if number % 24 == 0 else ():
                daily(game, turn)
            _derive(game, turn)
    clock.set_clock(game, end)


def _derive(game: Survival, turn: Turn) -> None:
    items.settle(game)
    camps.refresh_comfort(game, turn)
    weather.refresh(game, turn)
    companions.settle(game, turn)


def _settle(game: Survival, turn: Turn) -> None:
    projects.settle(game)
    research.settle(game, turn)
    scenes.settle(game, turn)
    quests.settle(game, turn)
    checks.settle(game)
    body.settle(game)
    _derive(game, turn)
    pantry.recount(game, turn)
    effects.settle(game, turn)
