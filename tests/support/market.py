"""A small world with every kind of deed, for tests of the pipeline that no bundled world's tuning can disturb."""

from typing import Annotated

from pydantic import Field

from support.helpers import play
from tallytale import (
    GET,
    LOSE,
    Act,
    Bounded,
    Button,
    Command,
    Count,
    Editor,
    Lacking,
    Module,
    Name,
    Number,
    Overdraft,
    Refused,
    Resource,
    Signal,
    State,
    Tag,
    Topic,
    World,
)

PRICES = {"rope": 5, "lantern": 40, "far harbour ember": 500}


class Market(State):
    coins: Resource = 50
    mood: Annotated[int, Bounded(-100, 100)] = 0
    bag: dict[str, Resource] = Field(default_factory=dict)
    place: str = "square"
    tired: int = 0
    built: list[str] = Field(default_factory=list)


def give(game, turn, item, count):
    game.bag[item] = game.bag.get(item, 0) + count
    turn.did(GET, item, count)


def take(game, turn, item, count):
    if game.bag.get(item, 0) < count:
        raise Overdraft(f"Not enough {item}.")
    game.bag[item] -= count
    game.bag = {name: left for name, left in game.bag.items() if left}
    turn.did(LOSE, item, count)


class Delta(Command):
    wire = Module(pairs=("path", "amount"))

    path: str
    amount: Number

    @classmethod
    def act(cls, written, game, turn):
        return Editor(game, turn).act(written["path"], written.get("amount"), "amount")

    def apply(self, game, turn):
        editor = Editor(game, turn)
        editor.delta(editor.find(self.path), self.amount)


class Gain(Command):
    wire = Module(many=True)

    item: Name
    count: Count = 1
    found: bool = False

    @classmethod
    def act(cls, written, game, turn):
        side = "" if written.get("found") else "goods"
        return Act(GET, str(written.get("item")), Act.number(written.get("count"), 1), side=side, field="count")

    def apply(self, game, turn):
        give(game, turn, self.item, self.count)


class Lose(Command):
    wire = Module(many=True)

    item: Name
    count: Count = 1

    @classmethod
    def act(cls, written, game, turn):
        return Act(LOSE, str(written.get("item")), Act.number(written.get("count"), 1), side="cost", field="count")

    def apply(self, game, turn):
        take(game, turn, self.item, self.count)


class Eat(Command):
    wire = Module(many=True)

    item: Name
    count: Count = 1

    def apply(self, game, turn):
        take(game, turn, self.item, self.count)
        turn.acts.clear()


class Buy(Command):
    wire = Button(narrated=True)

    item: Name

    @classmethod
    def act(cls, written, game, turn):
        return Act("buy", str(written.get("item")), side="purchase")

    def apply(self, game, turn):
        game.coins -= PRICES[self.item]
        give(game, turn, self.item, 1)


class Craft(Command):
    """A spear takes two wood."""

    wire = Module(many=True)

    item: Name

    @classmethod
    def act(cls, written, game, turn):
        item = str(written.get("item"))
        return Act("craft", item, side="product", made_of=(lambda name: name == "wood") if item == "spear" else None)

    def apply(self, game, turn):
        if self.item != "spear":
            raise Refused("There is no such recipe.")
        take(game, turn, "wood", 2)
        give(game, turn, "spear", 1)


class Build(Command):
    """A fire takes three wood."""

    wire = Signal()

    value: str

    def apply(self, game, turn):
        if game.bag.get("wood", 0) < 3:
            raise Lacking("It takes 3 wood.")
        take(game, turn, "wood", 3)
        game.built.append(self.value)


class Go(Command):
    wire = Signal()
    waits_for_dice = True

    value: str

    def apply(self, game, turn):
        game.place = self.value


class Check(Command):
    wire = Tag(pauses=True)

    what: Name
    need: Annotated[Count, Field(le=21)]

    def apply(self, game, turn):
        turn.setback = turn.dice.roll(20, self.what, key="check") < self.need
        turn.cue = "It failed." if turn.setback else "It worked."


class Sleep(Command):
    wire = Button(narrated=True)
    button_only = "Nobody tells of sleep here."

    def apply(self, game, turn):
        game.tired = 1


class Wave(Command):
    def apply(self, game, turn):
        game.mood += 1


class MarketWorld(World[Market]):
    id = "market"
    state = Market
    commands = (Delta, Gain, Lose, Eat, Buy, Buy.also(Module(many=True)), Craft, Build, Go, Check, Sleep, Wave)
    writable = ("coins", "mood")
    resources = ("coins",)

    def begin(self, turn):
        turn.tell("A lantern hangs over the stalls.")
        return Market()

    def topics(self, view, turn):
        return [Topic(name, lambda name=name: f"{name}: {PRICES[name]} coins") for name in PRICES]

    def end_turn(self, game, turn):
        if game.tired == 1:
            game.tired, game.mood = 2, game.mood - 77
            turn.vault.put("nights", (turn.vault.get("nights") or 0) + 1)
            game.built.append(f"night {turn.vault.get('nights')}")


WORLD = MarketWorld()


def market(*steps, **scenario):
    return play("market", *steps, worlds=[WORLD], **scenario)
