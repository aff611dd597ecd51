"""Runs a world's rules on its state: statements, the passing of time, triggers and endings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tallytale.core.errors import Overdraft, Refused
from tallytale.core.receipt import Passage
from tallytale.core.turn import Scratch, Turn
from tallytale.core.values import Json, add, is_number, show
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_name
from tallytale.lang.text import Text, clip
from tallytale.yaml_worlds.book import ENDING, FIRED, RETIRED, TRACKERS, Book, Mistake, Reckoner, Where
from tallytale.yaml_worlds.spec import Deed, Rule, Step
from tallytale.yaml_worlds.statements import read_statement, with_rolls
from tallytale.yaml_worlds.variables import NUMBERS, bounded, typed

MOST_MINUTES = 7 * 24 * 60
_MOST_PASSES = 10


@dataclass
class RulesScratch(Scratch):
    """What all the runs of one turn share."""

    minutes: int = 0
    """The story time that has passed."""
    said: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each line that a rule said, its place among the turn's passages, and how often it was said."""
    overdrawn: dict[Where, Text] = field(default_factory=dict)
    """For `world check`: the rules that took more than there was, each with what happened."""
    stopped: dict[Where, Text] = field(default_factory=dict)
    """For `world check`: the rules that met a bound, each with what happened."""


@dataclass
class Run:
    """One command, or the end of one turn. Nobody can refuse time, so its rules stop at zero and are not refused."""

    book: Book
    state: dict[str, Json]
    turn: Turn
    purpose: Text
    _given: Mapping[str, Json] = field(default_factory=dict)
    _may_refuse: bool = True

    def __post_init__(self) -> None:
        self._reckoner = Reckoner(self.book)
        if self.state[ENDING]:
            raise Refused(tr("declared.ended"))

    def command(self, deed: Deed, given: Mapping[str, Json], where: Where) -> None:
        if not self._value(deed.shown, (*where, "shown")):
            raise Refused(tr("declared.not_now"))
        self._given = given
        for place, need in enumerate(deed.needs):
            if not self._value(need.when, (*where, "needs", place, "if")):
                reason = need.otherwise or tr("declared.not_now")
                raise Refused(self._reckoner.words(reason, self._data, (*where, "needs", place, "else")))
        minutes = self._value(deed.minutes, (*where, "minutes"))
        if not is_number(minutes) or minutes < 0 or minutes != int(minutes):
            raise Mistake(self.book.at((*where, "minutes"), tr("declared.bad_minutes", value=clip(show(minutes), 40))))
        self._steps(deed.do, (*where, "do"))
        self._say(deed.say, where)
        self.pass_time(int(minutes))

    def pass_time(self, minutes: int) -> None:
        """Move the clock, pausing at each hour and each minute that a condition names, so that none is missed."""
        self._scratch.minutes += minutes
        if self._scratch.minutes > MOST_MINUTES:
            raise Refused(tr("declared.too_long"))
        state, spec = self.state, self.book.spec
        conditions = [each.when for each in spec.triggers.values()] + [each.when for each in spec.endings.values()]
        watched = " ".join(each for each in conditions if "minute" in each)
        stops = {60, *(int(each) % 60 for each in re.findall(r"\b\d{1,4}\b", watched))}
        self.settle()
        while minutes and not state[ENDING]:
            step = min(minutes, *(stop - state["minute"] for stop in stops if stop > state["minute"]))
            minutes, state["minute"] = minutes - step, (state["minute"] + step) % 60
            if not state["minute"]:
                state["hour"] = (state["hour"] + 1) % 24
                state["day"] += not state["hour"]
                for name, rules in (("hourly", spec.hourly), ("daily", [] if state["hour"] else spec.daily)):
                    for place, rule in enumerate(rules):
                        self._rule(rule, (name, place))
            self.settle()

    def settle(self) -> None:
        """Fire the triggers, which may set off others, and then look for an ending."""
        self._given, self._may_refuse, self.purpose = {}, False, tr("receipt.rules")
        for _ in range(_MOST_PASSES):
            if not sum(map(self._trigger, self.book.spec.triggers)):
                break
        for name, ending in self.book.spec.endings.items():
            if self._value(ending.when, ("endings", name, "if")):
                self.state[ENDING] = name
                self._say(ending.say or ending.title or Text.of(name), ("endings", name))
                return

    def change(self, name: str, sign: str, value: Json, item: Json = None, where: Where = ()) -> None:
        """Change a variable.

        With no `where`, it is the narrator's change, and a wrong value is refused and no mistake of the author's.
        """
        variable, old = self.book.spec.variables[name], self.state[name]
        try:
            if item is not None:
                item = _spelled(str(item), old)
                count = self._covered(
                    name, Text.of(item), old.get(item, 0), _worked(old.get(item, 0), sign, value), where
                )
                value = old | {item: count}
            elif variable.type == "list" and sign != "=" and isinstance(value, str):
                others = [each for each in old if each != _spelled(value, old)]
                if sign == "-=" and others == old and not where:
                    raise Refused(tr("declared.not_in", name=self.book.label(name), item=clip(value)))
                added = [*old, value] if others == old else old
                value = others if sign == "-=" else added
            elif sign != "=":
                value = _worked(old, sign, value)
            value = typed(name, variable, value)
        except Overdraft:
            raise
        except Refused as refusal:
            raise Mistake(self.book.at(where, refusal.text)) if where else refusal from None
        value = self._covered(name, self.book.label(name), old, value, where) if variable.type == "resource" else value
        self.state[name] = bounded(variable, value)
        if variable.type in NUMBERS and self.state[name] != value:
            if where:
                stopped = tr("declared.stopped", name=name, bound=self.state[name])
                self._scratch.stopped = self._scratch.stopped | {where: stopped}
            elif name in self.book.seen_by("player"):
                self.turn.note(tr("note.clamped", name=self.book.label(name), wanted=value, bound=self.state[name]))

    @property
    def _scratch(self) -> RulesScratch:
        return RulesScratch.of(self.turn)

    @property
    def _data(self) -> dict[str, Json]:
        return {name: value for name, value in self.state.items() if name not in (FIRED, RETIRED, TRACKERS)} | dict(
            self._given
        )

    def _value(self, expression: str, where: Where) -> Json:
        rolled = with_rolls(expression, lambda sides: self.turn.dice.roll(sides, self.purpose))
        return self._reckoner.value(rolled, self._data, where)

    def _say(self, words: Text | None, where: Where) -> None:
        if words and (text := self._reckoner.text(words, self.turn.lang, self._data, (*where, "say"))):
            # What a rule says hour after hour is said once, with a count.
            said, passages = self._scratch.said, self.turn.passages
            place, count = said.get(text, (len(passages), 0))
            self._scratch.said = said | {text: (place, count + 1)}
            passages[place : place + 1] = [Passage(role="rules", prose=f"{text} (×{count + 1})" if count else text)]

    def _steps(self, steps: Sequence[Step], where: Where) -> None:
        for place, step in enumerate(steps):
            if isinstance(step, Rule):
                self._rule(step, (*where, place))
            elif statement := read_statement(step):
                item = self._value(statement.item, (*where, place)) if statement.item else None
                value = self._value(statement.expression, (*where, place))
                self.change(statement.name, statement.sign, value, item, (*where, place))

    def _rule(self, rule: Rule, where: Where) -> None:
        if self._value(rule.when, (*where, "if")):
            self._steps(rule.do, (*where, "do"))
            self._say(rule.say, where)
        else:
            self._steps(rule.otherwise, (*where, "else"))

    def _trigger(self, name: str) -> bool:
        trigger, fired, where = self.book.spec.triggers[name], self.state[FIRED], ("triggers", name)
        if name in fired and trigger.once:
            return False
        holds = bool(self._value(trigger.when, (*where, "if")))
        self.state[FIRED] = [each for each in fired if holds or each != name] + [name] * (holds and name not in fired)
        if holds and name not in fired:
            self._steps(trigger.do, (*where, "do"))
            self._say(trigger.say, where)
        return holds and name not in fired

    def _covered(self, name: str, label: Text, held: Json, wanted: Json, where: Where) -> Json:
        if not is_number(wanted) or wanted >= 0:
            return wanted
        if self._may_refuse and name not in self.book.seen_by("player"):
            raise Overdraft(tr("declared.not_now"))
        if self._may_refuse:
            raise Overdraft(tr("refused.overdraft", name=label, need=f"{held - wanted:,}", have=f"{held:,}"))
        self._scratch.overdrawn = self._scratch.overdrawn | {where: tr("declared.overdrawn", name=label)}
        return 0


def _worked(old: Json, sign: str, value: Json) -> Json:
    if sign == "=":
        return value
    if not (is_number(old) and is_number(value)):
        raise Refused(tr("declared.not_numbers", sign=sign, old=clip(show(old), 40), value=clip(show(value), 40)))
    return add(old, -value if sign == "-=" else value)


def _spelled(item: str, known: Sequence[str] | Mapping[str, Json]) -> str:
    return item if item in known else next((each for each in known if fold_name(each) == fold_name(item) != ""), item)
