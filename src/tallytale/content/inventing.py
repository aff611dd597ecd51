"""The component that shows inventions to the player and the narrator, and notices which are in use."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from tallytale.content.kinds import Inventable
from tallytale.content.words import tr
from tallytale.core.calls import Section
from tallytale.core.command import Command
from tallytale.core.component import Component
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.fields import Name, Scope
from tallytale.core.forms import Form, Option, control_for, plain_name
from tallytale.core.guide import Guide
from tallytale.core.names import mentioned
from tallytale.core.panels import Items, Panel, Row
from tallytale.core.turn import Turn
from tallytale.core.values import ABSENT, Change, Json
from tallytale.formats.datafiles import parse_data
from tallytale.lang.text import Text, clip

MOST_LINES, MOST_NAMES, TURNS_REMEMBERED = 6, 12, 40
"""A prompt describes that many of those at hand, and names that many others that were used within that many turns."""
_LONGEST_LINE, _MOST_READ = 240, 4000
# Noting every use would make every turn a change of state.
_NOTED_EVERY = 5


class _ByThePlayer(Command):
    catalog = tr
    button_only = "The story revises an invention by describing it again."

    table: Name
    key: Name

    def kind(self, game: Any, turn: Turn) -> Inventable[Any]:
        inventing = next(each for each in turn.world.components if isinstance(each, Inventing))
        kind = next((each for each in inventing.inventables if each.table == self.table), None)
        if kind is None or self.key not in kind.invented(game):
            raise Refused(tr("refused.not_invented", name=self.key))
        return kind


def _typed_row(given: Json) -> Json:
    """In a terminal the fields are typed, as YAML or JSON."""
    try:
        return next(iter(parse_data(given)), None) if isinstance(given, str) else given
    except TallytaleError as error:
        raise Refused(error.text) from None


def _options(table: Mapping[str, Any]) -> list[Option]:
    return [Option(value=key, label=Text.of(getattr(row, "name", plain_name(key)))) for key, row in table.items()]


class EditInvention(_ByThePlayer):
    """Change the fields of something that the story invented. It is then never forgotten to make room."""

    form_fills = "row"

    row: Annotated[dict[str, Any], BeforeValidator(_typed_row)]

    @classmethod
    def form(cls, data: Mapping[str, Json], view: Any, turn: Turn) -> Form:
        button = cls.parse({**data, "row": {}}, Scope(view, turn))
        row = button.kind(view, turn).rows(view)[button.key]
        control = control_for(view.content.row_types[button.table], (turn.world.catalog, tr), without=("id",))
        tables = {name: _options(getattr(view.content, name, {})) for each in control.walk() for name in each.tables}
        return Form(title=row.name, control=control, value=row.model_dump(mode="json", exclude={"id"}), tables=tables)

    def apply(self, game: Any, turn: Turn) -> None:
        kind = self.kind(game, turn)
        kind.revise(game, turn, self.key, self.row)
        kind.invented(game)[self.key].lasting = True


class ForgetInvention(_ByThePlayer):
    """Remove something that the story invented, if nothing needs it."""

    button_only = "The engine forgets what the story has long left unused."

    def apply(self, game: Any, turn: Turn) -> None:
        kind = self.kind(game, turn)
        if not kind.forget(game, turn, self.key):
            raise Refused(tr("refused.in_use", name=kind.rows(game)[self.key].name))


class Inventing(Component):
    """Keeps what the story invents of these kinds, in a world whose state is a `GrowingState`."""

    key = "inventions"
    commands = (EditInvention, ForgetInvention)
    counters = ("inventions.*.*.edition",)

    def __init__(self, *inventables: Inventable[Any], tab: Text | None = None) -> None:
        self.inventables = inventables
        self._tab = tab or tr("panel.tab")

    def end_turn(self, game: Any, turn: Turn) -> None:
        story = "\n".join(each.prose for each in turn.passages if each.shown)
        for kind, row in self._current(game, f"{story}\n{turn.words}"):
            invention = kind.invented(game)[row.id]
            if turn.dice.depth - invention.used >= _NOTED_EVERY:
                invention.used = turn.dice.depth

    def prompt(self, view: Any, turn: Turn, passage: str) -> Iterable[Section]:
        share = 2 if turn.compact else 1
        current = list(self._current(view, f"{passage}\n{turn.words}"))
        current.sort(key=lambda each: -each[0].invented(view)[each[1].id].used)
        described = current[: MOST_LINES // share]
        lines = [_line(kind, row, view) for kind, row in described]
        others = [
            (each.used, kind, kind.rows(view)[key])
            for kind in self.inventables
            for key, each in kind.invented(view).items()
            if turn.dice.depth - each.used < TURNS_REMEMBERED and (kind, kind.rows(view)[key]) not in described
        ]
        others.sort(key=lambda each: -each[0])
        if names := [tr("prompt.name", name=row.name, noun=kind.noun) for _, kind, row in others]:
            lines.append(tr("prompt.others", names=Text.join(names[: MOST_NAMES // share])))
        if lines:
            yield Section("inventions", tr("prompt.heading", lines=Text.join(lines, "\n")), "state", optional=True)

    def panels(self, view: Any) -> Iterable[Panel]:
        if rows := [_row(kind, key, view) for kind in self.inventables for key in kind.invented(view)]:
            yield Items(title=tr("panel.title"), tab=self._tab, rows=rows)

    def guide(self, view: Any) -> Guide:
        """Each invention has a form of its own, which keeps it within its budget."""
        return Guide()

    def describe(self, view: Any, change: Change) -> Text | None:
        if change.path[3:] != ("edition",):
            return None
        kind = next(each for each in self.inventables if each.table == change.path[1])
        if change.after is ABSENT:
            row = view.content.row_types[kind.table](**change.record["row"])
            return tr("receipt.forgotten", name=row.name) if kind.is_news(row) else None
        if not kind.is_news(row := kind.rows(view)[change.path[2]]):
            return None
        return tr(
            "receipt.new" if change.before is ABSENT else "receipt.changed", noun=kind.noun_of(row), name=row.name
        )

    def _current(self, game: Any, text: str) -> Iterator[tuple[Inventable[Any], Any]]:
        """The inventions that are at hand or that the text names."""
        for kind in self.inventables:
            if rows := [kind.rows(game)[key] for key in kind.invented(game)]:
                current = {*kind.at_hand(game), *(row.id for row in mentioned(rows, text[-_MOST_READ:]))}
                yield from ((kind, row) for row in rows if row.id in current)


def _line(kind: Inventable[Any], row: Any, view: Any) -> Text:
    name = tr("prompt.name", name=row.name, noun=kind.noun)
    line = kind.line(row, view)
    if line is None or not line.en:
        return Text.join(("- ", name), "")
    return tr("prompt.line", name=name, line=Text(clip(line.en, _LONGEST_LINE), clip(line.zh, _LONGEST_LINE // 2)))


def _row(kind: Inventable[Any], key: str, view: Any) -> Row:
    row = kind.rows(view)[key]
    actions = [command.button(table=kind.table, key=key) for command in Inventing.commands]
    return Row(
        label=row.name, key=f"{kind.table}/{key}", value=kind.noun_of(row), detail=kind.line(row, view), actions=actions
    )
