"""Survival's rules with no store and no model, which is quick enough for long simulations."""

import json
from datetime import datetime

from support.helpers import patch, play
from tallytale import Refused, Turn
from tallytale.content import bundled_content
from tallytale.content.checking import built
from tallytale.content.files import read_setting
from tallytale.core.dice import Dice
from tallytale.core.fields import Scope
from tallytale.core.state import Loading
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import clock, items

COMMANDS = {kind.action: kind for kind in WORLD.commands}
ISLE = bundled_content(WORLD)


def content_of(texts):
    """The content of a setting's files, read as a stranger's are."""
    return built(WORLD.settings, read_setting(WORLD, texts).whole)


class Island:
    """After each move the whole state is validated with no clamping, so a rule that oversteps a bound fails."""

    def __init__(self, seed=1, lang="en", content=None, **setup):
        self.seed, self.lang, self.setup, self.depth = seed, lang, WORLD.setup(**setup), 0
        self.content = content or bundled_content(WORLD, self.setup.setting)
        self.turn = self._turn()
        self.game = WORLD.begin(self.turn)

    def _turn(self):
        dice, now = Dice(self.seed, self.depth), datetime.now()
        return Turn(WORLD, self.lang, self.setup, now, dice, None, None, content=self.content, scratch=WORLD.scratch())

    def copy(self, clamps=False):
        return Survival.model_validate_json(
            self.game.model_dump_json(), strict=True, context=Loading(self.content, clamps)
        )

    def play(self, rule):
        self.depth += 1
        self.turn = turn = self._turn()
        turn.began = self.copy()
        try:
            rule(self.game, turn)
        except Refused:
            self.game = turn.began
            raise
        WORLD.end_turn(self.game, turn)
        return self.game

    def do(self, action, **fields):
        def run(game, turn):
            COMMANDS[action].parse(fields, Scope(game, turn)).apply(game, turn)
            if action == "patch" or "value" in fields:
                vars(game).update(vars(self.copy(clamps=True)))

        return self.play(run)

    def wait(self, hours, activity="idle"):
        return self.play(lambda game, turn: clock.spend(game, turn, round(60 * hours), activity))

    def rolling(self, purpose, wanted):
        """Skip ahead to a turn on which the first roll for a purpose is one of those wanted."""
        while Dice(self.seed, self.depth + 1).roll(100, purpose) not in wanted:
            self.depth += 1
        return self

    def give(self, **counts):
        game = self.game
        for name, count in counts.items():
            items.give(game, game.bag, items.written(game, name, self.turn), items.make(game, name, count))
        return self

    def has(self, name):
        return items.stock(self.game, items.everywhere(self.game), name)

    def set(self, **parts):
        """Such as `body={"water": 10}`."""
        for part, values in parts.items():
            vars(getattr(self.game, part)).update(values)
        return self

    def pampered(self, hours, activity="rest"):
        """Let time pass with nobody in want."""
        for left in range(hours, 0, -6):
            for person in self.game.party:
                vars(person.body).update(water=100, fullness=70, toilet=0)
            self.set(body={"carbs": 1500, "vitamins": 80}, mind={"sleep": 80, "boredom": 0}, status={"wetness": 0})
            self.wait(min(left, 6), activity)
        return self.game


def told(signals="", *operations, expect=None, refused=0, **modules):
    """A scenario's step: the narrator's signals, and the bookkeeper's patch or commands."""
    books = json.dumps(modules, ensure_ascii=False) if modules else patch(*operations)
    replies = {"narrator": f"Wind.\n<ActionResult>\n{signals}\n</ActionResult>", "bookkeeper": books}
    return {"say": "Go on.", "replies": replies, "refused": refused, "expect": expect or {}}


def survive(*steps, given=None, lang="zh-CN", **setup):
    return play("survival", *steps, given=given or {}, lang=lang, seed=1, setup=setup)


def op(name, path, value=None):
    return {"op": name, "path": path} | ({} if value is None else {"value": value})
