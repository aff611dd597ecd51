"""Plays school years of seeded random commands, and checks that the campus world holds together.

Run it with `python benchmarks/campus_year.py [SEEDS] [SETTING ...]`, where a setting is a bundled one's id or a folder.
With none it plays each that is bundled. It exits with 1 if anything is wrong.
"""

import json
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, get_args

from tallytale.worlds.campus import workplaces
from tallytale.worlds.campus.commands.dealings.row import Verb
from tallytale.worlds.campus.commands.growth import level_cost
from tallytale.worlds.campus.state import OFF_THE_MAP

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.internals import session_of
from support.schools import content_of

from tallytale import Engine, Game, Refused, ScriptedModel, Turn
from tallytale.content import bundled_content, bundled_ids
from tallytale.content.files import Setting, read_setting
from tallytale.content.loading import bundled_setting
from tallytale.core.dice import Dice
from tallytale.core.draft import load_state
from tallytale.worlds.campus import WORLD, almanac, schedule
from tallytale.worlds.campus.bag import category_of, slots
from tallytale.worlds.campus.commands.clock import pass_time
from tallytale.worlds.campus.content.fields import Mood, within
from tallytale.worlds.campus.savings import kept
from tallytale.worlds.campus.state import AXES, PLAYER, Campus

YEAR = timedelta(days=365)
_STRANGERS = ["Ann Oak", "张三", "Mr Pike"]
_MOODS = get_args(Mood)


def misplaced(game: Campus) -> Iterator[str]:
    """Whoever is somewhere that makes no sense at this hour, with no scene, errand or festival to explain it."""
    period, festival = almanac.period(game.content, game.time), almanac.festival(game.content, game.time)
    room = almanac.lesson_room(game.content, game.time)
    for name, npc in game.npcs.items():
        if npc.errand and not npc.is_alive and (npc.errand.unseen or npc.location == npc.errand.place):
            continue
        # Whoever is off the map is out of sight, as at home.
        spot = game.content.home if npc.location in OFF_THE_MAP else npc.location
        place, known = game.content.places[spot], game.content.cast.get(npc.id)
        if npc.is_alive:
            sensible = place.id == game.player.location
        elif npc.errand:
            sensible = False
        elif festival and festival.place and schedule.keeps_festivals(game, name):
            sensible = place.id == festival.place
        elif post := workplaces.post_of(game, name):
            sensible = place.id in (post, game.content.home) or bool(known and known.teaches and place.id == room)
        elif schedule.is_registration(game) and name in schedule.classmates(game):
            sensible = place.classroom
        elif period == "night":
            sensible = place.home or bool(known and place.id in known.haunts.get("night", ()))
        elif period == "lessons" and not (known and known.adult):
            in_class = place.id in (room, *(known.haunts.get("lessons", ()) if known else ()))
            sensible = (in_class and not place.town) or (place.home and not known)
        else:
            truant = period == "lunch" and place.town and not (known and known.adult)
            sensible = within(place.hours, game.time) and not truant
        if not sensible:
            yield f"{name} is at {place.id} at {game.time}"


def broken(game: Campus, before: Campus) -> Iterator[str]:
    """The invariants that the state's own validation does not already hold."""
    player, people, chats = game.player, {PLAYER, *game.npcs}, game.phone.chats
    lists = [player.friends, player.clubs, *(club.members for club in game.clubs.values())]
    lists += [*(post.likes for post in game.phone.feed), [post.id for post in game.phone.feed]]
    cast = game.content.cast
    adults = {name for name, npc in game.npcs.items() if npc.id in cast and cast[npc.id].adult} | {"Mr Pike"}
    bonds = [({one, other}, bond) for one, held in game.relationships.items() for other, bond in held.items()]
    patience = timedelta(minutes=game.content.tuning.patience_minutes)
    checks = {
        "time runs forward": game.time >= before.time,
        "experience has carried over": 0 <= player.exp < level_cost(player.level)
        and player.level >= before.player.level,
        "money can be paid in coins": all(map(game.content.currency.is_payable, (player.money, *kept(game).values()))),
        "no stack is empty": all(stack.count > 0 for stack in player.inventory.values()),
        "what is worn is owned, and in its slot": all(
            key in player.inventory and slot in slots(category_of(game, player.inventory[key]))
            for slot, key in player.equipment.items()
        ),
        "no list repeats": all(len(each) == len(set(each)) for each in lists),
        "no club's chat is left": not any(f"#{club}" in chats and chats[f"#{club}"].left for club in player.clubs),
        "only members speak": all(
            each.sender in {PLAYER, *chat.members} for chat in chats.values() for each in chat.messages
        ),
        "everyone named exists": all({*chat.members} <= people for chat in chats.values())
        and all({post.author, *post.likes} <= people for post in game.phone.feed),
        "friendship between NPCs is mutual": all(
            name in game.npcs[other].friends for name, npc in game.npcs.items() for other in npc.friends
        ),
        "no romance or club has an adult": all(bond.passion <= 0 for pair, bond in bonds if pair & adults)
        and not any(adults & {*club.members} for club in game.clubs.values()),
        "no request waits for ever": all(game.time - each.time < patience for each in game.phone.requests),
        "nothing outlasts its time": all(
            (each.until or game.time.date()) >= game.time.date() for each in game.events.active.values()
        )
        and all((npc.mood_until or datetime.max) > game.time for npc in game.npcs.values()),
        "a rumour is met once": not game.events.met.keys() & game.events.active.keys(),
    }
    yield from (f"not true at {game.time}: {claim}" for claim, holds in checks.items() if not holds)
    yield from misplaced(game)


def reply(game: Campus, luck: random.Random) -> str:
    """A narrator's reply with a few modules and tags, of which some are bound to be refused."""
    pick = luck.choice
    who, other = pick([*game.npcs, *_STRANGERS]), pick([*game.npcs, PLAYER, PLAYER])
    club, currency = pick(list(game.content.clubs) or ["none"]), game.content.currency
    group = pick([chat.group for chat in game.phone.chats.values() if chat.group])
    post, item = f"p{game.phone.posts_made - luck.randrange(-1, 4)}", pick(list(game.content.items) or ["Pebble"])
    modules: dict[str, Any] = {
        "location": pick(list(game.content.places)),
        "npcs": [{"name": who, "isAlive": luck.random() < 0.3}],
        "npc_move": [{"name": who, "location": pick(list(game.content.places)), "duration": luck.randint(1, 30)}],
        "npc_mood": [{"name": who, "mood": pick(_MOODS), "duration": luck.randint(1, 48)}],
        "npc_relationship": [{"source": who, "target": other, "delta": {axis: luck.randint(-30, 45) for axis in AXES}}],
        "exp": {"base": luck.randrange(90), "subjects": {pick(list(game.content.subjects)): luck.randrange(90)}},
        "delta": {
            "player.money": currency.share(currency.meal, luck.randint(-500, 450), 100),
            "player.health": luck.randint(-40, 30),
            f"clubs.{club}.activity": luck.randint(-20, 20),
        },
        "set": {"player.currentGoal": who},
        "items": [{"do": verb, "name": item, "who": who} for verb in luck.sample(get_args(Verb), 3)],
    }
    if luck.random() < 0.3:
        saved = {"name": "money", "total": currency.share(currency.meal, luck.randint(1, 99), 100), "who": who}
        modules["items"] = [{"do": pick(["hand", "get"]), **saved}]
    tags = [
        f'<social_msg from="{who}">Hi</social_msg>',
        f'<group_msg group="{group}" sender="{who}">Hi</group_msg>',
        f'<social_status name="{who}">pass</social_status>',
        f'<join_group name="Group {luck.randrange(4)}" members="{who},{other}" />',
        f'<moment_post user="{who}">Look</moment_post>',
        f'<moment_like id="{post}" user="{other}" />',
        f'<moment_comment id="{post}" user="{who}">Oh</moment_comment>',
        f'<add_calendar_event date="{luck.randint(1, 12)}-{luck.randint(1, 31)}" name="Plan" />',
        f'<add_item name="{item}" />',
        f'<remove_item id="{pick([item, *game.player.inventory])}" />',
        f'<event_involved id="{pick([*game.events.active, "nothing"])}" />',
        *(f'<{tag} name="{who}" />' for tag in ("add_friend", "reject_friend")),
        *(f'<{tag} id="{club}" />' for tag in ("join_club", "reject_club", "leave_club")),
        *(f'<club_invite_{answer} id="{club}" name="{who}" />' for answer in ("accept", "reject")),
    ]
    doing = pick(["lessons", "study", "work", "club", "hang_out", "sleep"])
    step = {"at": pick(list(game.content.places)), "do": doing, "with": [who], "minutes": luck.randrange(1200)}
    passing: dict[str, Any] = pick([{"time_delta": {"minute": step["minutes"]}}, {"steps": [step]}])
    block = dict(luck.sample(list(modules.items()), 2)) | passing
    return f"Time passes.[GAME_DATA]{json.dumps(block)}[/GAME_DATA]{''.join(luck.sample(tags, 2))}"


def press(game: Game, luck: random.Random) -> None:
    """Any button on the screen, each kind as likely as the next."""
    panels = game.panels()
    buttons = [
        action for holder in (*panels, *(row for panel in panels for row in panel.rows)) for action in holder.actions
    ]
    kind = luck.choice(sorted({button.data["action"] for button in buttons}))
    button = luck.choice([button for button in buttons if button.data["action"] == kind])
    with suppress(Refused):
        game.do(button.data | ({button.asks: "12-25 Hello"} if button.asks else {}))


def play_year(seed: int, span: timedelta = YEAR, setting: Setting | None = None) -> tuple[list[str], Counter[str]]:
    """Through the real turn loop and store. Gives what went wrong, and how often each thing happened."""
    luck, model = random.Random(seed), ScriptedModel()
    problems: list[str] = []
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home, Engine(home, model=model) as engine:
        setup = {"setting": dict(setting.texts)} if setting else {}
        game = engine.new_game("campus", lang=("en", "zh-CN")[seed % 2], seed=seed, setup=setup)
        first = state = load_state(WORLD, game.state(), session_of(game).content)
        while state.time < first.time + span:
            before = state
            if luck.random() < 0.5:
                model.load({"narrator": [reply(state, luck)]})
                counts["refusals"] += len(game.say("I go on.").receipt.refusals)
            else:
                model.load({name: [luck.choice(["Yes.", "<CTRL:NO_REPLY>"])] for name in state.npcs})
                press(game, luck)
            state = load_state(WORLD, game.state(), session_of(game).content)
            problems += broken(state, before)
        counts["turns"] = game.last.depth
    return problems, counts


def watch_year(seed: int, setting: Setting | None = None, *, hourly: bool) -> tuple[list[str], set[str]]:
    """The rules alone, with random moods and a player whose fortunes swing. Gives the events that began, too."""
    luck, dice = random.Random(seed), Dice(seed, 1)
    unused: Any = None
    content = content_of(setting) if setting else bundled_content(WORLD)
    turn = Turn(WORLD, "en", WORLD.setup(), datetime.now(), dice, unused, unused, content=content)
    game, problems = WORLD.begin(turn), list[str]()
    end = game.time + YEAR
    while game.time < end:
        pass_time(game, turn, timedelta(hours=1 if hourly else 24))
        game.npcs[luck.choice(list(game.npcs))].mood = luck.choice(_MOODS)
        game.player.money = content.currency.share(content.currency.meal, luck.randrange(9000), 400)
        game.player.health, game.player.level = luck.randint(20, 100), 3
        for rumour in [key for key, each in game.events.active.items() if each.until is None and luck.random() < 0.1]:
            game.events.met[rumour] = game.events.active.pop(rumour)
        schedule.settle(game, turn)
        problems += misplaced(game)
    return problems, set(game.events.began)


def problems_of(setting: Setting, seeds: range) -> list[str]:
    problems, seen, events = list[str](), set[str](), content_of(setting).events
    for seed in seeds:
        started = time.monotonic()
        found, counts = play_year(seed, setting=setting)
        seconds = time.monotonic() - started
        astray, began = watch_year(seed, setting, hourly=True)
        problems += found + astray
        seen |= began
        print(
            f"seed {seed}: {counts['turns']} turns, {counts['refusals']} refusals, {len(began)} events, {seconds:.0f} s"
        )
    problems += [f"{event} never began" for event in events.keys() - seen]
    print("\n".join(problems[:20]) or f"No problems. All {len(events)} events began.")
    return problems


def main() -> int:
    seeds, failed = range(int(sys.argv[1]) if len(sys.argv) > 1 else 3), False
    for name in sys.argv[2:] or bundled_ids(WORLD):
        print(name)
        if name in bundled_ids(WORLD):
            setting = bundled_setting(WORLD, name)
        else:
            setting = read_setting(WORLD, {each.stem: each.read_text("utf-8") for each in Path(name).glob("*.yaml")})
        failed |= bool(problems_of(setting, seeds))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
