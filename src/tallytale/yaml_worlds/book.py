"""A world's files, read: its declarations, the line that each stands on, and a way to work out what they say."""

import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from pydantic import ValidationError

from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.names import suggest
from tallytale.core.validation import explain_detail
from tallytale.core.values import Json, storable
from tallytale.formats.datafiles import as_text, line_finder, parse_data
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.scripts.sandbox import Fault, Sandbox
from tallytale.yaml_worlds.source import WorldFiles
from tallytale.yaml_worlds.spec import FORMAT, PARTS, STEP_TAGS, Spec, Telling, spaced

Where = tuple[str | int, ...]

CLOCK = ("day", "hour", "minute")
ENDING, FIRED, RETIRED, TRACKERS = "ending", "_fired", "_retired", "_trackers"
MOST_MISTAKES = 20
_PLAIN = {"true": True, "false": False}
_SECONDS_FOR_A_STEP = 5
_EXAMPLES = {
    "id": "id: my_world", "clock": 'clock: "18:00"', "accent": 'accent: "#2f62b5"', "variables": "hp: {start: 3}",
    "needs": "needs: [{if: coins > 1, else: Too poor.}]", "hourly": "hourly: [{do: [hp -= 1]}]",
    "daily": "daily: [{do: [hp -= 1]}]", "do": "do: [hp -= 1]", "else": "else: [hp -= 1, {say: You fail.}]",
    "keys": "keys: [well, 水井]",
}  # fmt: skip


class Mistake(Refused):
    """A refusal that is the author's fault, and not the player's."""


class Book:
    """A world's files, read and parsed. Raises `Mistake`, with a line for each mistake."""

    def __init__(self, files: WorldFiles, sandbox: Sandbox) -> None:
        self.sandbox, self.files, self._main = sandbox, files, files.main
        self._texts = {name: _in_file(name, as_text, data) for name, data in files.contents.items()}
        self._prose: dict[str, str] = {}
        documents = _in_file(self._main, parse_data, self._texts[self._main])
        if not documents:
            raise Mistake(self.at((), tr("file.is_empty")))
        given = _in_file(self._main, storable, documents[0] if len(documents) == 1 else documents)
        if isinstance(given, dict):
            if isinstance(given.get("format"), int) and given["format"] > FORMAT:
                raise Mistake(self.at(("format",), tr("file.newer")))
            # An unquoted colour is a comment to YAML, and must not pass for one that was left out.
            given = {key: value for key, value in given.items() if value is not None or key == "accent"}
            for name in ("narrator", "opening"):
                if words := self._from_markdown(name):
                    if name in given:
                        raise Mistake(self.at((name,), tr("declared.twice", name=name, main=self._main)))
                    given[name] = words
        try:
            self.spec = Spec.model_validate(given)
        except ValidationError as error:
            raise Mistake(Text.join(map(self._explain, error.errors()[:MOST_MISTAKES]), "\n")) from None

    def at(self, where: Where, problem: Text, line: int = 1) -> Text:
        """A problem with its file and line. `line` counts within a Markdown file, if that is where it stands."""
        name = self._prose.get(str(where[0])) if where else None
        return tr("declared.at", file=name or self._main, line=line if name else self._line_of(where), problem=problem)

    def label(self, name: str) -> Text:
        variable = self.spec.variables.get(name)
        return (variable and variable.label) or Text.of(spaced(name))

    def seen_by(self, audience: Literal["player", "narrator"]) -> list[str]:
        own = [name for name, each in self.spec.variables.items() if each.see in ("all", audience)]
        return [*own, *(CLOCK if self.spec.clock else ()), ENDING]

    @cached_property
    def _line_of(self) -> Callable[[Where], int]:
        return line_finder(self._texts[self._main])

    def _from_markdown(self, name: str) -> dict[str, str] | None:
        names = {re.sub(r"(-cn)?(\.md|\.txt)+$", ".md", each.lower()): each for each in self._texts}
        en, zh = (names.get(f"{name}.{tag}.md") or names.get(f"{name}.md") for tag in ("en", "zh"))
        if not (either := en or zh):
            return None
        self._prose[name] = either
        return {"en": self._texts[en or either].rstrip(), "zh": self._texts[zh or either].rstrip()}

    def _explain(self, detail: Mapping[str, Any]) -> Text:
        where = tuple(step for step in detail["loc"] if step not in STEP_TAGS)
        problem = explain_detail({**detail, "loc": [step for step in where if isinstance(step, str)][-1:]}, quote=True)
        if detail["type"] == "extra_forbidden":
            part = PARTS.get(str(where[-3]), Spec) if len(where) > 2 else Spec
            part = Telling if where[:-1] == ("style",) else part
            keys = [field.alias or name for name, field in part.model_fields.items()]
            listed = Text.join((problem, tr("declared.keys", keys=Text.join(keys))), " ")
            near = suggest(problem, str(where[-1]), keys)
            problem = listed if near == problem else near
            problem = Text.join((problem, tr("file.quote_it")), " ") if detail["input"] is None else problem
        elif detail["type"] == "literal_error":
            problem = suggest(problem, str(detail["input"]), re.findall(r"'(\w+)'", detail["ctx"]["expected"]))
        elif example := next(filter(None, (_EXAMPLES.get(str(step)) for step in where[:-3:-1])), None):
            problem = Text.join((problem, tr("declared.for_example", example=example)), " ")
        return self.at(where, problem)


def _in_file(name: str, read: Callable[[Any], Any], given: object) -> Any:
    try:
        return read(given)
    except TallytaleError as error:
        raise Mistake(tr("file.problem", path=name, problem=error.text)) from None


def is_template(text: str) -> bool:
    return bool(re.search(r"\{[{%#]", text))


@dataclass
class Reckoner:
    """Works things out for one step of play, within one allowance of time. Raises `Mistake`."""

    book: Book
    _began: float = field(default_factory=time.monotonic)

    def value(self, source: str, data: Mapping[str, Json], where: Where) -> Json:
        if source in _PLAIN or re.fullmatch(r"[0-9]{1,15}", source):
            return _PLAIN[source] if source in _PLAIN else int(source)
        if (value := self.run("value", source, data, where)) is None:
            raise Mistake(self.book.at(where, tr("declared.no_value", source=source[:80])))
        return value

    def text(self, words: Text, lang: Lang, data: Mapping[str, Json], where: Where) -> str:
        source = words.to(lang)
        return str(self.run("text", source, data, where)).strip() if is_template(source) else source

    def words(self, words: Text, data: Mapping[str, Json], where: Where) -> Text:
        en = self.text(words, "en", data, where)
        return Text(en, en if words.en == words.zh else self.text(words, "zh-CN", data, where))

    def run(self, kind: Literal["value", "text", "names"], source: str, data: Mapping[str, Json], where: Where) -> Json:
        if self.is_spent:
            raise Mistake(self.book.at(where, tr("declared.runaway")))
        try:
            return storable(self.book.sandbox.run(kind, source, data))
        except Refused as fault:
            raise Mistake(self.book.at(where, fault.text, fault.line if isinstance(fault, Fault) else 1)) from None

    @property
    def is_spent(self) -> bool:
        return time.monotonic() > self._began + _SECONDS_FOR_A_STEP
