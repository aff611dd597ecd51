"""A game whose turns are scripted one by one, and whose receipts are put right as the dialog does it."""

from support.helpers import game_data
from support.internals import session_of
from tallytale.core.correction import Amendment, Correction
from tallytale.play.saves import fixing
from tallytale.store.records import Move


class Table:
    def __init__(self, engine, model, world="campus", **options):
        self.model, self.game = model, engine.new_game(world, seed=1, **options)
        self.session = session_of(self.game)

    def tell(self, tags="", *, others=None, **modules):
        self.model.load({"narrator": [f"So it goes.{tags}{game_data(**modules)}"], **(others or {})})
        return self.game.say("Go on.")

    def press(self, action, replies=(), **fields):
        self.model.load(replies or {})
        return self.game.do({"action": action, **fields})

    def fix(self, turn, words, value):
        return self.game.amend(turn.depth, "replace", value, line=line_with(turn, words))

    def undo(self, turn, words):
        return self.game.amend(turn.depth, "undo", line=line_with(turn, words))

    def restore(self, turn, words):
        return self.game.amend(turn.depth, "restore", line=line_with(turn, words))

    def amend(self, turn, **amendment):
        return self.session.begin(Move(correction=Correction(amendment=Amendment(depth=turn.depth, **amendment))))()

    def sheet(self, turn, words, lang="en"):
        return fixing.sheet(self.session, turn.depth, "line", line_with(turn, words), lang)

    def set(self, *fixes):
        """Saves fixes as the state editor does."""
        return self.session.begin(Move(correction=Correction(fixes=fixes)))()

    @property
    def whole_state(self):
        """With what the player may not see."""
        return self.session.tree.state(self.game.last.id).value

    @property
    def player(self):
        return self.game.state()["player"]

    @property
    def chats(self):
        return self.game.state()["phone"]["chats"]


def line_with(turn, words):
    """The number of the first line that has these words."""
    lines = [line.text.en for line in turn.receipt.lines]
    assert any(words in line for line in lines), lines
    return next(number for number, line in enumerate(lines) if words in line)


def boxes(way, *, more=False):
    """What a form shows: each label with its value, or with its option's label."""
    shown = {}
    for control in (control for group in (way.more if more else way.fields) for control in group.fields):
        value = way.value[control.name]
        shown[control.label.en] = next((each.label.en for each in control.options if each.value == value), value)
    return shown
