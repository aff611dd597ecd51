"""What a model may end its reply with. It is only a proposal, and meets the checks that the child's buttons do."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from tallytale import Also, Command, Json, Module, Refused, Turn
from tallytale.worlds.quiz import cards, ledger, moves
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.state import PARENTS, Quiz

MARKER = "SYSTEMOUTPUT"

_INTO: dict[str, type[moves.Move]] = {
    "child_idle": moves.Back,
    "child_selecting_game": moves.SelectGame,
    "child_quiz": moves.StartQuiz,
    "child_viewing_stats": moves.ViewStats,
    "pending_password_verification": moves.ParentMode,
}
_OPEN_TO_SEE = ("time_", "stats_", "game_", "quiz_question_index", "quiz_correct_count")
_LONGEST_CARD = 8000
_UNDERSTOOD = {"type": "AdaptiveCard", "version": "1.5"}
"""What a card need not say of itself."""
_TEXT = {"text": str, "wrap": bool, "isSubtle": bool, "weight": ("default", "lighter", "bolder")}
_TEXT |= {
    "size": ("default", "small", "medium", "large", "extralarge"),
    "horizontalAlignment": ("left", "center", "right"),
}
_TEXT |= {"color": ("default", "dark", "light", "accent", "good", "warning", "attention")}
_PARTS: dict[str, tuple[str, dict[str, Any]]] = {
    "AdaptiveCard": (
        "",
        {"version": ("1.0", "1.1", "1.2", "1.3", "1.4", "1.5"), "$schema": str, "body": list, "actions": list},
    ),
    "TextBlock": ("text", _TEXT),
    "FactSet": ("facts", {"facts": list}),
    "Fact": ("value", {"title": str, "value": str}),
    "Container": ("items", {"items": list}),
    "ActionSet": ("actions", {"actions": list}),
    "Action.Submit": ("data", {"title": str, "data": dict, "style": ("default", "positive", "destructive")}),
}
"""The part of the schema that a model may use: for each type, what it needs and what it may have."""
_HOLDS = {"body": ("TextBlock", "FactSet", "Container", "ActionSet"), "actions": ("Action.Submit",), "facts": ("Fact",)}


class McpActions(Command):
    """`launch_game`, `close_game` and `monitor_game_process`, or one of the engine's three commands."""

    wire = Module(many=True, listed=False, marker=MARKER)

    name: Annotated[str, Field(alias="action")]
    params: Annotated[dict[str, Any], Also("parameters")] = {}

    def apply(self, game: Quiz, turn: Turn) -> None:
        ledger.refresh(game, turn)
        params, mark = self.params, game.mark
        is_running = game.game_id and params.get("game_id") == game.game_id
        if self.name == "launch_game" and params.keys() == {"game_id"}:
            moves.Play(game=str(params["game_id"])).apply(game, turn)
        elif (
            self.name == "close_game"
            and is_running
            and params.get("process_id") in (None, game.game_process_id, str(game.game_process_id))
        ):
            moves.EndGame().apply(game, turn)
        elif self.name == "monitor_game_process" and str(params.get("game_id")) in game.games:
            turn.note(tr("notice.running" if is_running else "notice.not_running"))
        elif self.name in ("update_stats", "save_state_data"):
            NewVariables(field=str(params.get("field")), value=params.get("value")).apply(game, turn)
        elif self.name == "save_quiz_result":
            if not mark or params != {"correct": mark.chosen == mark.right, "question_index": mark.index}:
                raise Refused(tr("refused.not_the_models", name="save_quiz_result"))
        else:
            raise Refused(tr("refused.no_such_action", name=self.name[:40]))


class NewVariables(Command):
    """Only `state` moves, along the table and never into a parent's. To repeat a value that stands is no change."""

    wire = Module(pairs=("field", "value"), listed=False, marker=MARKER)

    field: str
    value: Any = None

    def apply(self, game: Quiz, turn: Turn) -> None:
        ledger.refresh(game, turn)
        # Were the right option accepted when it is right, a refusal would tell the child that it is not.
        visible = self.field in Quiz.model_fields and (self.field == "state" or self.field.startswith(_OPEN_TO_SEE))
        if visible and getattr(game, self.field) == self.value:
            return
        if self.field != "state" or game.state in PARENTS or str(self.value) not in _INTO:
            raise Refused(tr("refused.not_the_models", name=self.field[:40]))
        _INTO[self.value]().apply(game, turn)


class AdaptiveCard(Command):
    """Shown beside the engine's own, never in their place. It may use only the current state's actions."""

    wire = Module(listed=False, marker=MARKER)

    lasting: Annotated[dict[str, Any] | None, Field(alias="global")] = None
    assist: dict[str, Any] | None = None

    def apply(self, game: Quiz, turn: Turn) -> None:
        ledger.refresh(game, turn)
        given = (("global", self.lasting), ("assist", self.assist))
        drawn = {name: _UNDERSTOOD | card for name, card in given if card}
        allowed = [data for card in cards.own(game).values() for data in buttons(card)]
        for card in drawn.values():
            if len(str(card)) > _LONGEST_CARD:
                raise Refused(tr("refused.card", detail="length"))
            validate(card, ("AdaptiveCard",))
            for data in buttons(card):
                fitting = [each for each in allowed if data and data.items() <= each.items()]
                if not fitting or any(each != fitting[0] for each in fitting) or game.state in PARENTS:
                    raise Refused(tr("refused.card_action", name=str(data)[:60]))
                data.update(fitting[0])
        with ledger.opened(game, turn):
            game.drawn = drawn


def buttons(node: Json) -> Iterator[dict[str, Json]]:
    """The data of each button in a card that can be pressed."""
    if node.get("type") == "Action.Submit" and node.get("isEnabled", True):
        yield node["data"]
    for key in ("body", "items", "columns", "actions"):
        for child in node.get(key, ()):
            yield from buttons(child)


def validate(node: Json, kinds: tuple[str, ...]) -> None:
    """Check a model's card.

    Raises `Refused`. A model gets no input, image or link, so it can ask for no password and load nothing.
    """
    kind = node.get("type", "Fact") if isinstance(node, dict) else None
    if kind not in kinds:
        raise Refused(tr("refused.card", detail=str(kind)[:40]))
    needed, may_have = _PARTS[kind]
    if (needed and needed not in node) or (kind == "Fact" and "title" not in node):
        raise Refused(tr("refused.card", detail=kind))
    for key, value in node.items():
        wanted = may_have.get(key, ())
        if key != "type" and not (
            str(value).lower() in wanted if isinstance(wanted, tuple) else isinstance(value, wanted)
        ):
            raise Refused(tr("refused.card", detail=f"{kind}.{key[:40]}"))
        for child in value if wanted is list else ():
            validate(child, _HOLDS.get(key, _HOLDS["body"]))


COMMANDS = (McpActions, NewVariables, AdaptiveCard)
