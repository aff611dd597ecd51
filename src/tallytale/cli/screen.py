"""How turns, receipts and panels look in a terminal. When output is piped, it is plain text."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event

from rich.console import Console, Group
from rich.live import Live
from rich.text import Text as Styled

from tallytale.cli import cards
from tallytale.cli.console import styled_errors
from tallytale.core.panels import Action, Alarm, Card, Cells, Dated, Ending, Graph, Panel, Row, Series, Thread
from tallytale.core.receipt import Receipt, Refusal
from tallytale.lang.catalog import tr
from tallytale.lang.maths import plain_maths
from tallytale.lang.text import Lang, Text, inert
from tallytale.play.calls.events import Prose, Retract, Speaking, Status, TurnEvent, Watcher
from tallytale.store.records import PlayedTurn

_TAIL = 1200


class Screen:
    def __init__(self, lang: Lang, *, cards: bool = False) -> None:
        """With `cards`, the rules' passages are left out, since the world's cards say the same."""
        self._cards = cards
        self.lang = lang
        self._out = Console(highlight=False)
        self._errors = Console(file=styled_errors(), stderr=True, highlight=False)

    def write(self, text: Text | str = "", style: str = "") -> None:
        self._out.print(Styled(inert(Text.of(text).to(self.lang)), style), soft_wrap=not self._out.is_terminal)

    def complain(self, text: Text) -> None:
        self._errors.print(Styled(inert(text.to(self.lang)), "red"), soft_wrap=True)

    def turn(self, turn: PlayedTurn) -> None:
        for passage in turn.passages:
            if passage.shown and passage.prose and not (self._cards and passage.role == "rules"):
                self.write(passage.line)
                for suggestion in passage.suggestions if passage.role == "rules" else ():
                    self.write(f"→ {suggestion}", "dim")
        if turn.receipt.summary:
            self.write(Text.join(("[", Text.join(turn.receipt.summary, " · "), "]"), ""), "cyan")
        for note in turn.receipt.notes if turn.depth else ():
            self.write(note, "dim")
        for refusal in turn.receipt.refusals:
            if not refusal.restated:
                self.write(tr("terminal.refused", reason=refusal.reason), "yellow")
        for failure in turn.receipt.failures:
            self.write(tr("terminal.failed", role=failure.role, reason=failure.reason), "yellow")
        self.write()

    def receipt(self, receipt: Receipt) -> None:
        lines = [
            *(
                Text.join((entry.label, Text.join(line.text for line in entry.changes)), ": ")
                for entry in receipt.entries
            ),
            *(Text.join((roll.purpose, f"d{roll.sides} = {roll.result}"), ": ") for roll in receipt.rolls),
            *receipt.repairs,
            *receipt.notes,
            *(Text.join((_refusal(each), each.source), " ") for each in receipt.refusals),
            *(tr("terminal.failed", role=each.role, reason=each.reason) for each in receipt.failures),
            *(tr("terminal.cost", role=cost.role, seconds=cost.seconds, **dict(cost.usage)) for cost in receipt.costs),
        ]
        self.write(Text.join(lines, "\n"))

    def panels(self, panels: Iterable[Panel]) -> None:
        for panel in panels:
            self.write(panel.title, "bold red" if isinstance(panel, Alarm) else "bold")
            if isinstance(panel, Ending) and panel.cause:
                self.write("  " + panel.cause.to(self.lang).replace("\n", "\n  "))
            for line in [self._row(row) for row in panel.rows] or ([panel.empty] if panel.empty else []):
                self.write("  " + line.to(self.lang).replace("\n", "\n    "))
            for tie in panel.ties if isinstance(panel, Graph) else ():
                ends = Text.join((panel.rows[tie.source].label, panel.rows[tie.target].label), " → ")
                self.write(Text.join(("", ends, tie.label), "  "))
            for text in cards.lines(panel.translations.get(self.lang, panel.card)) if isinstance(panel, Card) else ():
                self.write(f"  {plain_maths(text)}")
            for action in panel.actions:
                self.write(f"  {_command(action)}")
            if isinstance(panel, Ending):
                self.write(tr("terminal.ended"), "dim")

    def _row(self, row: Row) -> Text:
        more: list[object] = []
        match row:
            case Cells(cells=cells):
                more += cells
            case Series(values=values):
                more += values
            case Dated(day=day):
                more.append(day)
            case Thread(messages=messages):
                more += [Text.join(("\n", message.sender, ": ", message.text), "") for message in messages]
        marks = (row.label, row.value, "*" if row.changed else None, row.detail)
        return Text.join((*filter(None, marks), *more, *map(_command, row.actions)), "  ")

    @contextmanager
    def streaming(self) -> Iterator[tuple[Watcher, Event]]:
        """Shows a reply as it arrives, and wipes it for the finished turn. Meanwhile Ctrl+C means Stop.

        Piped text cannot be taken back, and a reply may yet be retracted, so there nothing shows until the end.
        """
        earlier, prose, stop = "", "", Event()

        def watch(event: TurnEvent) -> None:
            nonlocal earlier, prose
            match event:
                case Speaking(speaker=speaker):
                    earlier = f"{earlier}{prose}\n" + (f"{speaker}: " if speaker else "")
                    prose = ""
                case Prose(text=text):
                    prose += text
                case Retract():
                    prose = ""
            status = event.text.to(self.lang) if isinstance(event, Status) else ""
            live.update(Group(Styled(inert((earlier + prose).strip()[-_TAIL:])), Styled(inert(status), "dim")))

        if not self._out.is_terminal:
            yield (lambda event: None), stop
            return
        # Redirected, a log would go past the guard on standard error.
        live = Live(Styled("…", "dim"), console=self._out, transient=True, redirect_stderr=False)
        with live, on_interrupt(stop.set):
            yield watch, stop


def _command(action: Action) -> str:
    return cards.command(action.data | dict.fromkeys(filter(None, (action.asks, action.form)), "…"))


@contextmanager
def on_interrupt(react: Callable[[], None]) -> Iterator[None]:
    usual = signal.signal(signal.SIGINT, lambda number, frame: react())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _refusal(refusal: Refusal) -> Text:
    return tr("terminal.restated" if refusal.restated else "terminal.refused", reason=refusal.reason)
