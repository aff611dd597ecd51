"""Random rows of `items` leave the same books as a plain table of who has what."""

import random
from collections import Counter
from dataclasses import dataclass, field
from math import ceil
from typing import get_args

import pytest
from support.helpers import game_data

from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import Scenario
from tallytale.worlds.campus.commands.dealings.row import Verb

PLAYER, PLACE, COAT = "player", "home", "Old coat"
PEOPLE = (PLAYER, "Nadia", "Lu Yu")
HOLDERS = (*PEOPLE, PLACE)
THINGS = {"Toffee": "Snack", "Melon Bread": "", COAT: "Coat", "Umbrella": "", "Chisel": "Misc"}
VERBS = get_args(Verb)


@dataclass
class Table:
    """The reference. Money is a thing like any other, and a loan is (borrower, lender, thing, hour)."""

    has: Counter = field(default_factory=lambda: Counter({(PLAYER, "money"): 5000}))
    worn: set = field(default_factory=set)
    loans: list = field(default_factory=list)

    def move(self, name, amount, source, target):
        if source:
            # One that is opened still counts as one.
            amount = min(amount, self.has[source, name])
            self.has[source, name] -= amount
        if target:
            self.has[target, name] += amount
        self.worn = {each for each in self.worn if self.has[each]}

    def book(self, row):
        do, name, by, who = row["do"], row["name"], row["by"], row.get("who")
        source, target = (who, by) if do in ("get", "buy") else (by, who)
        if do == "send" and who != PLAYER:
            target = f"In the post to {'Home' if who == PLACE else who}"
        if do in ("wear", "take_off"):
            (self.worn.add if do == "wear" else self.worn.discard)((by, name))
        elif do != "alter":
            self.move(name, row["total"] if name == "money" else row["count"], source, target)
        if do in ("buy", "sell"):
            self.has[PLAYER, "money"] += row["total"] * ((source == PLAYER) - (target == PLAYER))
        if do == "lend":
            self.loans.append((target, source, name, row["due"][-5:]))
        if "worn" in row:
            (self.worn.add if row["worn"] else self.worn.discard)((target, name))

    def end_reply(self, earlier):
        """A loan is over once the thing is back, and none is made of what has gone again within the reply."""
        self.loans = [
            (borrower, lender, name, hour)
            for place, (borrower, lender, name, hour) in enumerate(self.loans)
            if self.has[borrower, name]
            or (place < earlier[0] and not (earlier[1][borrower, name] and self.has[lender, name]))
        ]

    def books(self):
        return dict(+self.has), set(self.worn), sorted(self.loans)


def a_row(dice, table):
    """A row that can be read in only one way and for which there is enough, or else None."""
    do, name, by = dice.choice(VERBS), dice.choice([*THINGS, "money"]), dice.choice(HOLDERS)
    who, count = dice.choice([each for each in HOLDERS if each != by]), dice.choice([1, 1, 2, 3, 0.5, 0.25, 1.5])
    row = {"do": do, "name": name, "by": by}
    if name == "money":
        is_possible = by == PLAYER and (do == "hand" or (do == "get" and table.has[PLACE, name] >= 70))
        return row | {"who": PLACE, "total": dice.randint(1, 70)} if is_possible else None
    if by == PLACE and do not in ("get", "hand", "lose"):
        return None
    if do in ("wear", "take_off"):
        return row if name == COAT and table.has[by, name] else None
    if do == "alter":
        return row | {"description": f"Mark {dice.randrange(999)}"} if table.has[by, name] else None
    row |= {"count": count} | ({"category": THINGS[name]} if THINGS[name] else {})
    if do in ("buy", "sell"):
        row["total"] = dice.randint(1, 70)
    if do == "buy" or (do == "get" and not any(table.has[each, name] for each, _ in list(table.has) if each != by)):
        return row
    if ceil(table.has[who if do == "get" else by, name]) < count or (do == "lend" and who == PLACE):
        return None
    if do == "lend":
        row["due"] = f"04-05 {dice.randint(10, 20)}:30"
    if name == COAT and do in ("lend", "gift") and who != PLACE:
        row["worn"] = dice.random() < 0.5
    return row if do in ("consume", "lose") else row | {"who": who}


def a_game(seed):
    """Each reply's rows, whether it is to be refused, and the books after it."""
    dice, table = random.Random(seed), Table()
    for _ in range(20):
        held = [name for name in THINGS if table.has[PLAYER, name]]
        if held and dice.random() < 0.1:
            name, do = dice.choice(held), dice.choice(["gift", "hand", "lend", "send"])
            yield [{"do": do, "name": name, "who": "Nadia", "count": table.has[PLAYER, name] + 1}], True, table.books()
            continue
        rows, size, earlier = [], dice.randint(1, 5), (len(table.loans), table.has.copy())
        while len(rows) < size:
            if (row := a_row(dice, table)) and row not in rows:
                table.book(row)
                rows.append(row)
        table.end_reply(earlier)
        yield rows, False, table.books()


def books_of(state):
    player, trackers = state["player"], state["trackers"]
    has = {(PLAYER, name): each["count"] - each.get("used", 0) for name, each in player["inventory"].items()}
    has[PLAYER, "money"] = player["money"]
    worn = {(PLAYER, name) for name in player["equipment"].values()}
    for key, sheet in trackers["people"].items():
        for name, count in sheet["holds"].items():
            has[key, "money" if name == "yen" else name] = count - sheet.get("used", {}).get(name, 0)
        worn |= {(key, name) for name in sheet["worn"]}
    promises = [each for each in trackers["promises"].values() if each["status"] == "open"]
    loans = [(each["by"], each["to"], each["what"].split(" ", 1)[1], each.get("at")) for each in promises]
    return has, worn, sorted(loans)


@pytest.mark.parametrize("seed", range(8))
def test_the_books_agree_with_a_plain_table(seed):
    game = list(a_game(seed))
    steps = [{"say": "Go on.", "replies": ["So." + game_data(items=rows)] * 3, "expect": {"": {}}} for rows, *_ in game]
    given = {"player.inventory": {}, "player.equipment": {}}
    results = rehearse(Scenario.model_validate({"world": "campus", "given": given, "steps": steps}))
    for (rows, is_short, books), result in zip(game, results, strict=True):
        assert books_of(result.values[""]) == books, (rows, result.refused, result.repairs)
        assert bool(result.refused) == is_short, (rows, result.refused)
