"""What a model is told when it speaks to the player, or for them: only what they have read or can see.

The world's own prompt is left out, since it holds the narrator's secrets.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from tallytale.core import whole_world
from tallytale.core.calls import NARRATOR, PLAYER, Call, Section
from tallytale.core.panels import Cells, Chart, Dated, Facts, Graph, Member, Panel, Row, Table, Thread
from tallytale.core.turn import Turn
from tallytale.lang.catalog import tr
from tallytale.lang.terms import key_terms
from tallytale.lang.text import Lang, Text, clip
from tallytale.memory.recall import recall
from tallytale.play.calls.context import Brief, Context
from tallytale.play.calls.styling import persona
from tallytale.prompt.assemble import Past
from tallytale.prompt.tokens import estimate_tokens, head

CALL = Call(audience=PLAYER, books=False)
"""It has the narrator's role, and so the narrator's model."""

_SCREEN_TOKENS, _COMPACT_SCREEN_TOKENS, _PANEL_TOKENS = 3000, 250, 600
_LONGEST_ROW, _LAST_MESSAGES = 300, 4


def players_brief(context: Context, game: Any, turn: Turn, own: Sequence[Section], words: str, about: str) -> Brief:
    """A brief of its `own` sections, the player's panels, persona, pins and own lore, and the story so far.

    `about` is what the player typed, which picks the panels and old turns that come first.
    """
    world = turn.world
    # What is kept from the narrator is for the player's eyes alone, and goes to no model.
    view = world.view(world.view(game, NARRATOR), PLAYER)
    branch = context.branch.compact() if turn.compact else context.branch
    macros = world.macros(view, CALL, turn)
    name = world.player_name(view, turn)
    called = [Section("persona", tr("persona.called", name=name))] if name else []
    pins = [each for each in context.from_the_player(CALL, macros, False) if each.name == "pins"]
    notes = dict.fromkeys((*called, *persona(turn, name, macros), *pins))
    premise = Text.of(world.premise(view, turn))
    known = [Section("premise", tr("steer.premise", text=premise), optional=True)] if premise.en else []
    known += context.own_lore(turn, macros, about)
    room = _COMPACT_SCREEN_TOKENS if turn.compact else _SCREEN_TOKENS
    screen = "\n".join(_screen(whole_world.panels(world, view), about, turn.lang, room))
    shown = [Section("screen", tr("steer.screen", panels=screen), "state", optional=True)] if screen else []

    def found(in_prompt: set[int], tokens: int) -> list[Section]:
        return recall(branch, about, list(world.at_hand(view)), PLAYER, in_prompt, tokens)

    past = Past(branch.history(PLAYER), found, branch.tiers.memory.recall_budget)
    return Brief([own[0], *notes, *known, *shown, *own[1:]], words, past)


def _screen(panels: Sequence[Panel], about: str, lang: Lang, room: int) -> Iterator[str]:
    """A line for each panel that fits: the pinned ones, then those that touch on the player's words, then the rest."""
    wanted = set(key_terms(about))

    def bearing(text: str) -> int:
        return len(wanted.intersection(key_terms(text)))

    lines: list[tuple[bool, str]] = []
    for panel in panels:
        rows = sorted(_rows(panel, lang), key=bearing, reverse=True)
        if not rows and panel.empty and bearing(panel.title.to(lang)):
            rows = [panel.empty.to(lang)]
        if rows:
            line = head(f"[{panel.title.to(lang)}] {'; '.join(rows)}", min(_PANEL_TOKENS, room // 2))
            lines.append((isinstance(panel, Facts) and panel.pinned, line))
    for _, line in sorted(lines, key=lambda each: (each[0], bearing(each[1])), reverse=True):
        if (tokens := estimate_tokens(line)) <= room:
            room -= tokens
            yield line


def _rows(panel: Panel, lang: Lang) -> list[str]:
    if isinstance(panel, Chart):
        return []
    if isinstance(panel, Graph):
        names = [row.label.to(lang) for row in panel.rows]
        return [f"{names[tie.source]} → {names[tie.target]} {tie.label.to(lang)}" for tie in panel.ties]
    columns = panel.columns if isinstance(panel, Table) else []
    return [clip(" ".join(_row(row, columns).to(lang).split()), _LONGEST_ROW) for row in panel.rows]


def _row(row: Row, columns: Sequence[Text]) -> Text:
    more: list[Text | str | None] = [row.value, row.detail]
    match row:
        case Cells(cells=cells):
            more += [Text.join(pair, " ") for pair in zip(columns[-len(cells) :], cells, strict=False) if pair[1].en]
        case Dated(day=day):
            more.insert(0, day.isoformat()[5:])
        case Thread(messages=messages):
            more += [Text.join((each.sender, each.text), ": ") for each in messages[-_LAST_MESSAGES:]]
        case Member(character=character) if not row.detail:
            more.append(character.persona)
    said = Text.join((each for each in more if each and Text.of(each).en), ", ")
    return Text.join((each for each in (row.label, said) if each.en), ": ")
