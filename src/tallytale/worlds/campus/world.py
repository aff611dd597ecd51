"""The campus world, as the engine sees it."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from tallytale import Call, Change, Look, LoreEntry, Section, Setup, StatePath, Text, Turn, World
from tallytale.panels import Panel
from tallytale.worlds.campus import prompt, receipts, schedule
from tallytale.worlds.campus.commands import COMMANDS
from tallytale.worlds.campus.commands.people import make_friends
from tallytale.worlds.campus.commands.values import WRITABLE
from tallytale.worlds.campus.data import CAST, ITEMS, START, also, tr, word
from tallytale.worlds.campus.panels import panels
from tallytale.worlds.campus.report import TurnReport
from tallytale.worlds.campus.state import ATTRIBUTES, PLAYER, SKILLS, SUBJECTS, Campus, Npc, Player

_MONEY = r"""(?:money|gold|cash|yen|coins?|wallet|balance|[钱錢币幣额額])["'”]?\s*[:：]"""
_COSTS = (
    rf'{_MONEY}(?!\s*"?\+?\d)',  # money as a key, unless it is plainly income
    rf'"set": \{{"[^"]{{0,80}}{_MONEY}',
    r"delta\W{0,9}\{[^}]{0,999}\Z",  # a `delta` that never ends may have held one
    r'remove_?item|"buy"|\.count": -',
)
_COST = re.compile("|".join(_COSTS), re.IGNORECASE)


class Student(Setup):
    name: Annotated[str, Field(max_length=40)] = ""
    strength: Literal["bookish", "sporty", "sociable", "artistic"] = "bookish"
    about: Annotated[str, Field(max_length=600)] = ""


class CampusWorld(World[Campus]):
    id = "campus"
    state = Campus
    setup = Student
    catalog = tr
    look = Look(accent="#ad3a5b", accent_dark="#f2a0b7", cover=tr.read("cover.svg"))
    commands = COMMANDS
    writable = WRITABLE
    resources = ("player.money", "player.inventory.*.count")
    report = TurnReport
    expects_block = True

    def begin(self, turn: Turn) -> Campus:
        student: Student = turn.setup
        bonus = START["strengths"][student.strength]
        player = Player(
            name=student.name or tr("default_name").to(turn.lang),
            location=START["place"],
            money=START["money"],
            current_goal=tr("first_goal").to(turn.lang),
            attributes={key: START["attribute"] + bonus["attributes"].get(key, 0) for key in ATTRIBUTES},
            subjects={key: START["subject"] + bonus.get("subjects", {}).get(key, 0) for key in SUBJECTS},
            skills=dict.fromkeys(SKILLS, 0),
        )
        npcs = {person.name.to(turn.lang): Npc(id=person.id) for person in CAST.values()}
        game = Campus(time=datetime.fromisoformat(START["time"]), player=player, npcs=npcs)
        schedule.settle(game, turn)
        turn.tell(tr("prompts.opening", name=player.name))
        return game

    def prompt(self, view: Campus, call: Call, turn: Turn) -> Iterable[Section]:
        return prompt.sections(view, call, turn)

    def lore(self, view: Campus, turn: Turn) -> Iterable[LoreEntry]:
        return prompt.lore(turn.lang)

    def at_hand(self, view: Campus) -> Iterable[str]:
        return [name for name, npc in view.npcs.items() if npc.is_alive]

    def end_turn(self, game: Campus, turn: Turn) -> None:
        schedule.settle(game, turn)
        make_friends(game)
        game.player.inventory = {name: stack for name, stack in game.player.inventory.items() if stack.count}

    def panels(self, view: Campus) -> Iterable[Panel]:
        return panels(view)

    def describe(self, change: Change, view: Campus) -> Text | None:
        return receipts.describe(change, view)

    def name_of(self, game: Campus, path: StatePath) -> Text:
        return receipts.name_of(game, path)

    def aliases(self, game: Campus, key: str) -> Iterable[str]:
        known = CAST.get(game.npcs[key].id) if key in game.npcs else None
        known_item = ITEMS.get(game.player.inventory[key].id) if key in game.player.inventory else None
        if thing := known or known_item:
            return (thing.id, thing.name.en, thing.name.zh, *thing.aliases)
        return (word(key).zh, *also(key), *([game.player.name] if key == PLAYER else []))

    def is_cost(self, source: str) -> bool:
        return bool(_COST.search(source))
