"""The command behind the patch and script dialects."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationInfo

from tallytale.core import limits
from tallytale.core.acts import Act
from tallytale.core.command import Command
from tallytale.core.editor import Editor
from tallytale.core.errors import Lacking, Refused
from tallytale.core.fields import Also, Scope
from tallytale.core.state import FreeState
from tallytale.core.turn import Turn
from tallytale.core.values import ABSENT, Json, StatePath, equal, is_number, pointer, show
from tallytale.core.wire import Operation
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_key
from tallytale.lang.text import clip

_LONGEST_PATH = 2000


def _any_case(name: Json, info: ValidationInfo) -> Json:
    if not isinstance(name, str) or name == fold_key(name):
        return name
    if isinstance(info.context, Scope):
        info.context.turn.repair(tr("repair.read_as", wrote=clip(name), meant=clip(fold_key(name))))
    return fold_key(name)


class Patch(Command):
    """List it among a world's commands to accept `<UpdateVariable>` and `<JSONPatch>` blocks.

    `assign` and `key` come from the script form, which names a list or object and then what to put in or take out.
    So does `grouped_with`: in `_.set(path, 1,250)` it is the 1, which is either the old value or a thousand.
    """

    wire = Operation()

    op: Annotated[
        Literal["replace", "delta", "insert", "add", "remove", "move", "copy", "test", "assign"],
        BeforeValidator(_any_case),
    ]
    path: Annotated[str, Also("to")]
    value: Any = ABSENT
    source: str | None = Field(default=None, alias="from")
    key: Any = ABSENT
    grouped_with: Any = ABSENT

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        op, spelling = fold_key(str(written.get("op"))), str(written.get("path"))[:_LONGEST_PATH]
        if op == "delta" and not isinstance(game, FreeState):
            return Editor(game, turn).act(spelling, written.get("value"), "value")
        # A state with no schema may be too wide to search for each operation, and has no aliases.
        path = tuple(key for key in re.split(r"[/.]", spelling) if key not in ("", "stat_data"))
        if op == "delta":
            return Act.adding(path, Act.number(written.get("value")), field="value")
        if op == "assign" or path[-1:] == ("-",) or "key" in written:
            path = (*path, clip(show(written.get("key", written.get("value")))))
        return Act("set" if op in ("replace", "insert", "add") else op, pointer(path))

    def apply(self, game: Any, turn: Turn) -> None:
        self.edit(Editor(game, turn))

    def edit(self, editor: Editor) -> None:
        """Carry out the operation with this editor."""
        try:
            self._edit(editor)
        except Lacking as lack:
            # Tried again later, these would test or take away what the list went on to make.
            if self.op in ("test", "remove", "move"):
                raise Refused(lack.text) from None
            raise

    def check_grouping(self, editor: Editor, path: StatePath) -> None:
        """Refuse digits that may be one number, unless the value at the path shows them to be an old and a new."""
        if self.grouped_with is not ABSENT and not editor.holds(path, self.grouped_with):
            raise Refused(tr("refused.grouped_digits", digits=clip(f"{self.grouped_with},{self.value}")))

    def _edit(self, editor: Editor) -> None:
        if self.value is ABSENT and self.op not in ("remove", "move", "copy"):
            raise Refused(tr("invalid.missing", field="“value”"))
        match self.op:
            case "replace":
                path = editor.place(self.path)
                self.check_grouping(editor, path)
                editor.replace(path, self.value)
            case "delta":
                editor.delta(editor.find(self.path), self.value)
            case "insert" | "add" if self.key is ABSENT:
                self._insert(editor, editor.place(self.path, adding=True))
            case "insert" | "add" | "assign":
                self._assign(editor, editor.find(self.path))
            case "remove":
                editor.remove(self._doomed(editor, editor.find(self.path)))
            case "move" | "copy":
                self._transfer(editor)
            case "test":
                if not editor.holds(editor.find(self.path), self.value):
                    raise Refused(tr("refused.test_failed", path=clip(self.path), value=clip(show(self.value), 60)))

    def _insert(self, editor: Editor, path: StatePath) -> None:
        """`add` may overwrite, as the standard says. An `insert` that would wipe a list meant to go into it."""
        held, in_list = editor.get(path), editor.is_list(path[:-1])
        wipes = self.op == "insert" and isinstance(held, dict | list) and held and type(self.value) is not type(held)
        if path and not in_list and (wipes or path[-1] == "-"):
            raise Refused(tr("refused.insert_where", path=clip(self.path)))
        editor.insert(path, self.value)

    def _assign(self, editor: Editor, container: StatePath) -> None:
        held = editor.get(container)
        if self.key is not ABSENT:
            additions = {self._key(): self.value}
        elif isinstance(held, list):
            additions = {"-": self.value}
        elif isinstance(self.value, dict) and len(self.value) <= limits.COMMANDS:
            additions = self.value
        else:
            raise Refused(tr("invalid.missing", field="“key”"))
        for key, value in additions.items():
            editor.insert(editor.place(pointer((*container, key)), adding=True), value)

    def _doomed(self, editor: Editor, path: StatePath) -> StatePath:
        if self.key is ABSENT:
            return path
        held = editor.get(path)
        if isinstance(held, list) and not is_number(self.key):
            for index, item in enumerate(held):
                if item == self.key and equal(item, self.key):
                    return (*path, str(index))
            raise Refused(tr("refused.not_in_list", path=clip(self.path), value=clip(show(self.key), 60)))
        return editor.find(pointer((*path, self._key())))

    def _key(self) -> str:
        if not isinstance(self.key, str) and not is_number(self.key):
            raise Refused(tr("invalid.string_type", field="“key”", value=clip(show(self.key), 60)))
        return str(self.key)

    def _transfer(self, editor: Editor) -> None:
        if self.source is None:
            raise Refused(tr("invalid.missing", field="“from”"))
        source = editor.find(self.source)
        if self.op == "copy":
            editor.count_copy(source)
        value = editor.known(source)
        if self.op == "move":
            target = editor.place(self.path, adding=True)
            if target == source:
                return
            if target[: len(source)] == source:
                raise Refused(tr("refused.into_itself", path=clip(self.source)))
            value = editor.get(source)
            editor.remove(source)
        # Looked up after the removal, which shifts the items of a list.
        editor.insert(editor.place(self.path, adding=True), value)
