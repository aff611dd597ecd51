"""A small world with settings and inventions, for tests that no bundled world's tuning can disturb."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from tallytale import Catalog, Command, Module, Pick, Setup, Text, Whole, World
from tallytale.content import (
    Fault,
    Fixed,
    GrowingContent,
    GrowingState,
    Inventable,
    Inventing,
    Listed,
    Phrase,
    Ref,
    SettingFormat,
    SettingId,
    within,
)

NOTHING = Text.of("")


class Stall(Listed):
    about: Phrase = NOTHING
    paths: dict[Annotated[str, Ref("stalls")], int] = {}


class Ware(Listed):
    price: int = 1
    effects: dict[str, int] = {}
    sold_at: Annotated[str, Ref("stalls")] | None = None


class Start(Fixed):
    stall: Annotated[str, Ref("stalls")]
    coins: int


@dataclass(frozen=True, eq=False)
class FairContent(GrowingContent):
    row_types = {"stalls": Stall, "wares": Ware}

    stalls: Mapping[str, Stall]
    wares: Mapping[str, Ware]
    start: Start


class FairFormat(SettingFormat):
    default = "green"
    files = {"stalls": list[Stall], "wares": list[Ware], "start": Start}

    def build(self, files):
        return FairContent(*({row.id: row for row in files[name]} for name in ("stalls", "wares")), files["start"])

    def faults(self, content):
        for place, ware in enumerate(content.wares.values()):
            if ware.price > content.start.coins * 100:
                yield Fault(("wares", place, "price"), Text.of("Nobody could pay that."))


class Fair(GrowingState[FairContent]):
    stall: str
    coins: int


class Stalls(Inventable):
    table, noun, cap = "stalls", Text("stall", "摊位"), 3

    def line(self, row, view):
        return row.about

    def at_hand(self, view):
        return [view.stall]

    def without(self, row, gone, game):
        return row.model_copy(update={"paths": gone.paths})


class Wares(Inventable):
    table, noun, cap = "wares", Text("ware", "货品"), 3

    def bounded(self, row, game):
        return row.model_copy(update={"effects": within(row.effects, row.price)})


STALLS, WARES = Stalls(), Wares()


def new_stall(name, game, turn):
    return STALLS.keep(game, turn, {"name": name, "about": f"All about {name}.", "paths": {game.stall: 5}})


class Go(Command):
    wire = Module(value="to")

    to: Annotated[Stall, Pick(lambda game: game.content.stalls.values(), STALLS.noun, new_stall)]

    def apply(self, game, turn):
        game.stall = self.to.id


class NewWare(Command):
    wire = Module(many=True)

    name: str
    price: Whole = 1
    effects: dict[str, Whole] = {}
    sold_at: str | None = None

    def apply(self, game, turn):
        WARES.keep(game, turn, dict(self))


class Visitor(Setup):
    setting: SettingId = ""


class FairWorld(World[Fair]):
    id = "fair"
    state = Fair
    setup = Visitor
    catalog = Catalog(__file__)
    settings = FairFormat()
    commands = (Go, NewWare)
    components = (Inventing(STALLS, WARES),)

    def begin(self, turn):
        return Fair.of(turn.content, **dict(turn.content.start))


WORLD = FairWorld()
