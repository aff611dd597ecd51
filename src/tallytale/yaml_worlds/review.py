"""Finds the mistakes that show without playing: names, syntax, types and who may see what."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from tallytale.core.errors import Refused
from tallytale.core.names import suggest
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_key
from tallytale.lang.text import Text, clip
from tallytale.scripts.worker import FILTERS, FUNCTIONS
from tallytale.yaml_worlds.book import CLOCK, ENDING, MOST_MISTAKES, Book, Mistake, Reckoner, Where, is_template
from tallytale.yaml_worlds.commands import NARRATORS
from tallytale.yaml_worlds.spec import Argument, Deed, Line, Rule, Step, Variable
from tallytale.yaml_worlds.statements import QUOTED, read_statement, with_rolls
from tallytale.yaml_worlds.tracking import DeclaredTracking
from tallytale.yaml_worlds.variables import NUMBERS, bounded, bounds, typed

_NAME = re.compile(r"[^\W\d_]\w{0,39}")
_TAKEN = {*CLOCK, *FUNCTIONS, ENDING, "roll", "action", "loop", "self"}
_WORDS = {"true", "false", "none", "and", "or", "not", "in", "is", "if", "else"}
_MOST_BUTTONS = 60
_MEANT = {"&&": "and", "||": "or", "=": "==", "!": "not", ";": ",", "；": ",", **dict.fromkeys("“”‘’", '"')}


def review(book: Book) -> None:
    """Check a world without playing it. Raises `Mistake`, with a line for each mistake."""
    reviewer = _Reviewer(book, Reckoner(book))
    reviewer.world()
    if reviewer.found:
        raise Mistake(Text.join(list(reviewer.found)[:MOST_MISTAKES], "\n"))


@dataclass
class _Reviewer:
    book: Book
    reckoner: Reckoner
    found: dict[Text, None] = field(default_factory=dict)

    def world(self) -> None:
        spec, players, narrators = self.book.spec, self.book.seen_by("player"), self.book.seen_by("narrator")
        everything = {*spec.variables, *players}
        tracked = [kind.action for kind in DeclaredTracking(self.book).commands] if spec.trackers else []
        self._names(spec.variables, ("variables",), _TAKEN)
        self._names(spec.commands, ("commands",), (*NARRATORS, *tracked))
        for name, variable in spec.variables.items():
            self._variable(name, variable, ("variables", name))
        for name, deed in spec.commands.items():
            self._command(deed, everything, ("commands", name))
        for name, rules in (("hourly", spec.hourly), ("daily", spec.daily)):
            self._needs_a_clock(bool(rules), (name,))
            self._steps(rules, everything, (name,))
        for name, trigger in spec.triggers.items():
            self._expression(trigger.when, everything, ("triggers", name, "if"))
            self._steps(trigger.do, everything, ("triggers", name, "do"))
            self._template(trigger.say, everything, ("triggers", name, "say"))
        for name, ending in spec.endings.items():
            self._expression(ending.when, everything, ("endings", name, "if"))
            self._template(ending.say, everything, ("endings", name, "say"))
        self._template(spec.narrator, narrators, ("narrator",))
        self._template(spec.opening, players, ("opening",))
        for place, lore in enumerate(spec.lore):
            self._expression(lore.when, narrators, ("lore", place, "if"))
            self._template(lore.content, narrators, ("lore", place, "content"))
        for place, known in enumerate(spec.known):
            self._expression(known.when, narrators, ("known", place, "if"))
            self._template(known.say, narrators, ("known", place, "say"))
        self._panels(players)

    def _report(self, where: Where, problem: Text, line: int = 1) -> None:
        self.found[self.book.at(where, problem, line)] = None

    def _names(self, names: Collection[str], where: Where, taken: Collection[str]) -> None:
        seen: set[str] = set()
        for name in names:
            if not _NAME.fullmatch(name):
                self._report((*where, name), tr("declared.bad_name", name=clip(name)))
            elif name in taken or name.lower() in _WORDS or fold_key(name) in seen:
                self._report((*where, name), tr("declared.taken_name", name=name))
            seen.add(fold_key(name))

    def _needs_a_clock(self, it_does: bool, where: Where) -> None:
        if it_does and not self.book.spec.clock:
            self._report(where, tr("declared.no_clock"))

    def _variable(self, name: str, variable: Variable, where: Where, key: str = "start") -> None:
        low, high = bounds(variable)
        if variable.write == "narrator" and variable.see not in ("all", "narrator"):
            self._report((*where, "write"), tr("declared.blind_write", name=name))
        if any(re.search("[，、]", each) for each in variable.options):
            self._report((*where, "options"), tr("declared.meant", wrote="，", meant=","))
        if (variable.type == "choice") != bool(variable.options):
            self._report(where, tr("declared.options", name=name))
        elif variable.type in NUMBERS and low > high:
            self._report((*where, "max"), tr("declared.min_over_max", name=name))
        else:
            try:
                if bounded(variable, start := typed(name, variable, variable.start)) != start:
                    raise Refused(tr("invalid.bounds", field=f"“{name}.{key}”", low=f"{low:,}", high=f"{high:,}"))
            except Refused as refusal:
                self._report((*where, key), refusal.text)

    def _command(self, deed: Deed, everything: set[str], where: Where) -> None:
        known, buttons = everything | deed.arguments.keys(), 1
        self._names(deed.arguments, (*where, "arguments"), _TAKEN | everything)
        for name, argument in deed.arguments.items():
            self._variable(name, _as_variable(argument), (*where, "arguments", name), "default")
            buttons *= len(argument.options) or 1
        typed_in = [each for each in deed.arguments.values() if each.type != "choice" and each.default is None]
        if deed.by != "narrator" and (len(typed_in) > 1 or buttons > _MOST_BUTTONS):
            self._report((*where, "arguments"), tr("declared.crowded_button", limit=_MOST_BUTTONS))
        self._expression(deed.shown, self.book.seen_by("player"), (*where, "shown"))
        for place, need in enumerate(deed.needs):
            self._expression(need.when, known, (*where, "needs", place, "if"))
            self._template(need.otherwise, known, (*where, "needs", place, "else"))
        self._steps(deed.do, known, (*where, "do"))
        self._template(deed.say, known, (*where, "say"))
        self._expression(deed.minutes, known, (*where, "minutes"), dice=True)
        self._needs_a_clock(deed.minutes != "0", (*where, "minutes"))

    def _steps(self, steps: Sequence[Step], known: Collection[str], at: Where) -> None:
        for place, step in enumerate(steps):
            where = (*at, place)
            if isinstance(step, Rule):
                self._expression(step.when, known, (*where, "if"), dice=True)
                self._steps(step.do, known, (*where, "do"))
                self._steps(step.otherwise, known, (*where, "else"))
                self._template(step.say, known, (*where, "say"))
            else:
                self._statement(step, known, where)

    def _statement(self, line: str, known: Collection[str], where: Where) -> None:
        variables = self.book.spec.variables
        if (statement := read_statement(line)) is None:
            return self._report(where, tr("declared.not_a_statement", line=clip(line, 60)))
        if statement.name not in variables:
            problem = tr(
                "declared.read_only" if statement.name in known else "declared.unknown_name", name=statement.name
            )
            self._report(where, suggest(problem, statement.name, variables))
        elif (kind := variables[statement.name].type) != "bag" and statement.item:
            self._report(where, tr("declared.not_a_bag", name=statement.name))
        elif statement.sign != "=" and not (statement.item or kind in (*NUMBERS, "list")):
            self._report(where, tr("declared.only_set", name=statement.name))
        if variables.get(statement.name) and variables[statement.name].type in ("text", "choice", "list"):
            word = statement.expression
            if _NAME.fullmatch(word) and word not in known:
                return self._report(where, tr("declared.meant", wrote=word, meant=f'"{word}"'))
        for expression in filter(None, (statement.item, statement.expression)):
            self._expression(expression, known, where, dice=True)
        return None

    def _panels(self, known: Collection[str]) -> None:
        spec = self.book.spec
        buttons = [name for name, deed in spec.commands.items() if deed.by != "narrator"]
        for place, panel in enumerate(spec.panels):
            self._expression(panel.when, known, ("panels", place, "if"))
            for nth, row in enumerate(panel.rows):
                where = ("panels", place, "rows", nth)
                if isinstance(row, Line):
                    self._expression(row.when, known, (*where, "if"))
                    for part in ("label", "value", "detail"):
                        self._template(getattr(row, part), known, (*where, part))
                elif row not in known:
                    self._unknown(row, known, where)
            for nth, name in enumerate(panel.buttons):
                if name not in buttons:
                    problem = suggest(tr("declared.unknown_button", name=clip(name)), name, buttons)
                    self._report(("panels", place, "buttons", nth), problem)

    def _expression(self, expression: str, known: Collection[str], where: Where, *, dice: bool = False) -> None:
        if is_template(re.sub(QUOTED, "", expression)):
            self._report(where, tr("declared.braces"))
        elif slip := self._slip(expression):
            self._report(where, slip)
        elif not (expression in ("true", "false") or expression.isdecimal()):
            self._source(f"{{{{ {with_rolls(expression, int) if dice else expression} }}}}", known, where)

    def _slip(self, expression: str) -> Text | None:
        """Advice on a slip of habit in an expression, which MiniJinja would explain badly or take without a word."""
        bare, variables = re.sub(QUOTED, '""', expression), self.book.spec.variables
        if wrong := re.search(r"&&|\|\||(?<![=!<>])=(?!=)(?![^()]*\))|!(?!=)|[;；，（）“”‘’＝＞＜＋－]", bare):
            meant = _MEANT.get(wrong[0]) or unicodedata.normalize("NFKC", wrong[0])
            return tr("declared.meant", wrote=wrong[0], meant=meant)
        if bare.count("(") != bare.count(")"):
            return tr("declared.unbalanced")
        for name, quoted in re.findall(rf"(?<![.\w])(\w+)\s*(?:[=!<>]=|[<>])\s*({QUOTED})", expression):
            variable = variables.get(name)
            if variable and variable.type not in ("text", "list", "bag"):
                try:
                    typed(name, variable, quoted[1:-1])
                except Refused as refusal:
                    return refusal.text
        return None

    def _template(self, words: Text | None, known: Collection[str], where: Where) -> None:
        for name in re.findall(r"(?<!\{)\{ ?(\w+) ?\}(?!\})", f"{words.en} {words.zh}" if words else ""):
            if name in known:
                self._report(where, tr("declared.meant", wrote=f"{{{name}}}", meant=f"{{{{ {name} }}}}"))
        for source in filter(is_template, {words.en, words.zh} if words else ()):
            self._source(source, known, where)

    def _source(self, source: str, known: Collection[str], where: Where) -> None:
        if len(self.found) >= MOST_MISTAKES or (self.found and self.reckoner.is_spent):
            return
        try:
            names = self.reckoner.run("names", source, {}, where)
        except Mistake as mistake:
            self.found[mistake.text] = None
            return
        for name in (each for each in names if each not in known and each not in FUNCTIONS):
            used = re.search(rf"\{{[{{%][^{{}}]{{0,500}}?\b{re.escape(name)}\b", source)
            self._unknown(name, known, where, source.count("\n", 0, used.end() if used else 0) + 1)
        for tag in re.finditer(r"\{[{%]([^{}]*)[}%]\}", source):
            for name in set(re.findall(r"\|\s*(\w+)", re.sub(QUOTED, "", tag[1][:2000]))) - FILTERS:
                problem = suggest(tr("declared.unknown_filter", name=name), name, sorted(FILTERS))
                self._report(where, problem, source.count("\n", 0, tag.start()) + 1)

    def _unknown(self, name: str, known: Collection[str], where: Where, line: int = 1) -> None:
        if name in self.book.spec.variables or name == "roll":
            problem = tr("declared.no_dice" if name == "roll" else "declared.unseen", name=name)
        elif name in CLOCK:
            problem = tr("declared.no_clock")
        else:
            problem = suggest(tr("declared.unknown_name", name=clip(name)), name, sorted(known))
        self._report(where, problem, line)


def _as_variable(argument: Argument) -> Variable:
    start = argument.default if argument.default is not None or argument.type != "integer" else argument.min
    return Variable.model_construct(
        **{name: value for name, value in argument if name != "default"},
        start=start if start is not None else next(iter(argument.options), ""),
    )
