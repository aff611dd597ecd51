"""The working copy of a state during a turn. Each step applies whole or not at all."""

import copy
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import count, islice
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from tallytale.core import limits, paths, whole_world
from tallytale.core.acts import Act
from tallytale.core.calls import NARRATOR, PLAYER, Audience
from tallytale.core.command import Command
from tallytale.core.correction import Fix, fixed
from tallytale.core.errors import Overdraft, Refused
from tallytale.core.fields import Scope
from tallytale.core.free_editor import Effort, SharingEditor
from tallytale.core.merging import differing
from tallytale.core.patch import Patch
from tallytale.core.receipt import Entry, Line
from tallytale.core.state import FreeState, Loading
from tallytale.core.state_form import state_form
from tallytale.core.turn import Turn
from tallytale.core.validation import explain
from tallytale.core.values import ABSENT, Change, Json, StatePath, add, changes, equal, is_longer, is_number, pointer
from tallytale.core.wire import Button, Proposal, Tag
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text

_MOST_LINES, _SHOWN_AT_ONCE = 40, 6
_LONGEST_KEPT, _LONGEST_PATH = 400, 2000
# Past this many changes in a step, the rest are counted without asking the world to describe each.
_MOST_DESCRIBED = 200


def load_state(world: World[Any], state: Json, content: Any) -> Any:
    """A fresh model of a JSON state. Raises `ValidationError`."""
    return world.state.model_validate_json(to_json(state), strict=True, context=Loading(content))


def _dump(game: BaseModel) -> bytes:
    # An editor may have put raw JSON in a typed place. Validation is about to judge it, so a warning adds nothing.
    return game.model_dump_json(by_alias=True, warnings=False).encode()


class Draft:
    """A state, and the record of how it came to differ from the turn's first.

    The state is held as `game`, the model that rules change, and as `_saved`, its last valid JSON text. Patches to a
    state with no schema need neither: they go from one `_tree` to the next, and the others are made when asked for.
    """

    def __init__(self, game: Any, turn: Turn) -> None:
        self.world = turn.world
        self.turn = turn
        self.game = game
        self.entries: list[Entry] = []
        self.commands = whole_world.commands_in(self.world, game)
        self._saved = _dump(self.game)
        self._began = self._restored()
        self._first_size = self._size = len(self._saved)
        self._seen = self._first_seen = self._player_sees(self.game, self._saved)
        self._tree: Json = ABSENT
        self._index: paths.KeyIndex | None = None
        self._effort = Effort()
        self._told: tuple[tuple[str, StatePath, Text], ...] = ()

    @cached_property
    def game(self) -> Any:
        return self._restored()

    @cached_property
    def _saved(self) -> bytes:
        return to_json(self._tree)

    @property
    def state(self) -> Json:
        return from_json(self._saved)

    def view(self, audience: Audience) -> Any:
        return self.world.view(self.game, audience)

    def fork(self) -> "Draft":
        """An independent copy, for trying one reading of a reply."""
        other = copy.copy(self)
        vars(other).pop("game", None)
        other._effort = replace(self._effort)
        other.turn = self.spare_turn()
        other.entries = list(self.entries)
        return other

    def spare_turn(self) -> Turn:
        """A copy of the turn that can be written on and thrown away."""
        turn = self.turn
        copies = {
            name: copy.copy(getattr(turn, name)) for name in ("passages", "notes", "repairs", "headlines", "scratch")
        }
        return replace(turn, dice=turn.dice.fork(), acts=[], **copies)

    def vet(self, proposals: list[Proposal]) -> list[Proposal | Refused | None]:
        turn = replace(self.spare_turn(), began=self._began)
        verdicts = self.world.vet(self.game, turn, proposals)
        self.turn = replace(turn, began=None)
        return verdicts

    def kind_of(self, action: str, by: str) -> type[Command]:
        """The command of this name. Where a button and the story share one, that which is `by`'s."""
        named = [kind for kind in self.commands if kind.action == action]
        return next((kind for kind in named if isinstance(kind.wire, Button) == (by == "player")), named[0])

    def act_of(self, proposal: Proposal, by: str) -> Act:
        """What a proposal would do. Nothing is validated."""
        kind, data = self.kind_of(proposal.action, by), proposal.data
        members = data.items() if isinstance(data, dict) else ()
        written = {name: value for key, value in members if (name := kind.field_for(key)) and value is not None}
        return kind.act(written, self.game, replace(self.spare_turn(), began=self._began))

    def apply(self, proposal: Proposal, by: str) -> list[Act]:
        """Check a proposal against the state as it is now, run it, and return the acts within it. Raises `Refused`."""
        kind = self.kind_of(proposal.action, by)
        if issubclass(kind, Patch) and kind.apply is Patch.apply and self.world.state is FreeState and by != "player":
            self._patch(kind, proposal, by)
            return []

        def run(game: Any, turn: Turn) -> None:
            command: Command = kind.parse(proposal.data, Scope(game, turn, textual=isinstance(kind.wire, Tag | Button)))
            if by == "player":
                typed = "" if kind.private else turn.words
                turn.command, turn.words = command, typed or command.said().to(turn.lang)
            command.apply(game, turn)

        found = self.step(run, by, kind.label())
        return [*self.turn.acts, *(Act.adding(change.path, change.amount) for change in found if change.amount)]

    def correct(self, fixes: Iterable[Fix]) -> None:
        """Set values past the write rules. One out of bounds is refused, not clamped: the player can see why."""
        self.become(fixed(self.state, from_json(to_json(self._seen)), fixes, self._in_words))

    def become(self, state: Json) -> None:
        """Take on a whole state, as a correction. Raises `Refused` if it is not valid."""
        try:
            corrected = load_state(self.world, state, self.turn.content)
        except ValidationError as error:
            raise Refused(explain(error, name=self._in_words)) from None
        self.step(lambda game, turn: vars(game).update(vars(corrected)), "correction", tr("receipt.correction"))

    def _in_words(self, path: StatePath) -> Text:
        return state_form(self.world, self.view(PLAYER), self.turn.lang).name_of(path)

    def step(self, rule: Callable[[Any, Turn], None], by: str, label: Text) -> list[Change]:
        """Run a rule, and return what the player sees change. Raises `Refused`, having changed nothing."""
        turn = replace(self.spare_turn(), began=self._began)
        try:
            rule(self.game, turn)
            game, saved = self._settle(turn)
        except Refused:
            self.game = self._restored()
            raise
        seen = self._player_sees(game, saved)
        found = list(changes(self._seen, seen))
        self._record(turn, game, seen, found, by, label)
        self.game, self._saved, self._size = game, saved, len(saved)
        self._tree, self._index = ABSENT, None
        return found

    def _patch(self, kind: type[Patch], proposal: Proposal, by: str) -> None:
        """As `step`, for a state with no schema. Nothing is validated, so nothing but the change is read."""
        if self._tree is ABSENT:
            self._tree = self._seen if self.view(PLAYER) is self.game else self.state
            self._index = paths.KeyIndex(self._tree) if type(self.world).aliases is World.aliases else None
        turn = replace(self.spare_turn(), began=self._began)
        editor = SharingEditor(self._tree, turn, self._index, self._effort)
        kind.parse(proposal.data, Scope(editor.game, turn)).edit(editor)
        self._check_growth(self._size + editor.growth)
        view = self.world.view(editor.game, PLAYER)
        seen = editor.game.root if view is editor.game else from_json(_dump(view))
        shared = self._seen is self._tree and view is editor.game
        found = list(changes(self._seen, seen, touched=editor.touched if shared else None))
        self._record(turn, editor.game, seen, found, by, kind.label())
        self._tree, self._size = editor.game.root, self._size + editor.growth
        for stale in ("game", "_saved"):
            vars(self).pop(stale, None)

    def _record(self, turn: Turn, game: Any, seen: Json, found: list[Change], by: str, label: Text) -> None:
        """Put a step on the receipt."""
        self.turn, self._seen = replace(turn, began=None), seen
        if lines := self._describe(game, found, with_totals=True):
            self.entries.append(Entry(by=by, label=label, changes=[line for _, line in lines]))
            self._told += tuple((by, path, line.text) for path, line in lines)

    def has_changed(self) -> bool:
        return not equal(self._first_seen, self._seen)

    def booked(self, by: str | None = None) -> list[Text]:
        """The changes so far, for a prompt."""
        return self._for_narrator([(path, text) for whose, path, text in self._told if by in (None, whose)])

    def summary(self, audience: Audience = PLAYER) -> list[Text]:
        """The turn's net changes, as the player may know them. The narrator gets those that both may."""
        lines = self._describe(self.game, list(changes(self._first_seen, self._seen)), with_totals=False)
        if audience != PLAYER:
            return self._for_narrator([(path, line.text) for path, line in lines])
        if len(self.turn.headlines) + len(lines) > _SHOWN_AT_ONCE:
            lines.sort(key=lambda each: not self._is_news(*each))
        return [*self.turn.headlines, *dict.fromkeys(line.text for _, line in lines)]

    def _is_news(self, path: StatePath, line: Line) -> bool:
        """Whether a line goes first where not all fit: something came or went, or was spent or earned."""
        if line.amount is None:
            return bool(path)
        return any(paths.matches(pattern, path) for pattern in self.world.resources)

    def _for_narrator(self, told: list[tuple[StatePath, Text]]) -> list[Text]:
        games = (self.game, self._began) if told and self.view(NARRATOR) is not self.game else ()
        views = [from_json(_dump(self.world.view(game, NARRATOR))) for game in games]
        return [text for path, text in told if not views or any(paths.read(each, path) is not ABSENT for each in views)]

    def _restored(self) -> Any:
        return self.world.state.model_validate_json(self._saved, strict=True, context=Loading(self.turn.content))

    def _player_sees(self, game: Any, saved: bytes) -> Json:
        view = self.world.view(game, PLAYER)
        return from_json(saved if view is game else _dump(view))

    def _check_growth(self, size: int) -> None:
        if size > self._first_size + limits.REPLY_BYTES:
            raise Refused(tr("refused.state_growth", limit=limits.REPLY_BYTES // 1024**2))

    def _settle(self, turn: Turn) -> tuple[Any, bytes]:
        """Validate the state that a rule left behind: clamp the stats, and refuse overdrafts and wrong types."""
        raw = _dump(self.game)
        self._check_growth(len(raw))
        loading = Loading(self.turn.content, clamps=True)
        try:
            game = self.world.state.model_validate_json(raw, strict=True, context=loading)
        except ValidationError as error:
            raise self._refusal(error) from None
        saved = _dump(game)
        if loading.clamped:
            seen = self._player_sees(game, saved)
            for change in changes(from_json(raw), from_json(saved)):
                if is_number(change.before) and paths.read(seen, change.path) is not ABSENT:
                    name = self.world.name_of(game, change.path)
                    turn.note(tr("note.clamped", name=name, wanted=change.before, bound=change.after))
        return game, saved

    def _refusal(self, error: ValidationError) -> Refused:
        first = error.errors()[0]
        if first["type"] != "overdraft":
            return Refused(explain(error))
        path = tuple(map(str, first["loc"]))
        held = paths.read(self.state, path)
        held = held if is_number(held) else 0
        name = self.world.name_of(self.game, path)
        need, have = (self.world.figure(self.game, path, each) for each in (add(held, -first["input"]), held))
        return Overdraft(tr("refused.overdraft", name=name, need=need, have=have))

    def _describe(self, game: Any, found: list[Change], *, with_totals: bool) -> list[tuple[StatePath, Line]]:
        view, rest = self.world.view(game, PLAYER), iter(found)
        described = ((change, text) for change in rest if (text := whole_world.describe(self.world, view, change)))
        first = list(islice(described, _MOST_LINES + _MOST_DESCRIBED))
        lines = [
            (change.path, _line(change, self._with_totals(view, change, text) if with_totals else text))
            for change, text in _fair_share(first)
        ]
        more = len(first) - len(lines) + sum(1 for _ in rest)
        return [*lines, ((), Line(text=tr("receipt.more", count=more), path=""))] if more else lines

    def _with_totals(self, view: Any, change: Change, text: Text) -> Text:
        is_a_mark = any(paths.matches(mark, change.path) for each in self.world.components for mark in each.counters)
        if is_a_mark or not (is_number(change.before) and is_number(change.after)):
            return text
        before, after = (self.world.figure(view, change.path, each) for each in (change.before, change.after))
        return tr("receipt.totals", line=text, before=before, after=after)


def _fair_share(described: list[tuple[Change, Text]]) -> list[tuple[Change, Text]]:
    """As many as a receipt holds, in order. The parts of the state take turns, so that none crowds out a later one."""
    places: defaultdict[StatePath, Iterator[int]] = defaultdict(count)
    turns = [next(places[change.path[:1]]) for change, _ in described]
    # A run of like numbers, such as the experience in each subject, gives way first.
    runs: defaultdict[StatePath, Iterator[int]] = defaultdict(count)
    is_minor = [
        each.amount is not None and len(each.path) > 2 and next(runs[each.path[:-1]]) >= 2 for each, _ in described
    ]
    kept = sorted(range(len(described)), key=lambda at: (is_minor[at], turns[at]))[:_MOST_LINES]
    return [described[at] for at in sorted(kept)]


def _line(change: Change, text: Text) -> Line:
    if sum(map(len, change.path)) > _LONGEST_PATH:
        return Line(text=text, path="", amount=change.amount)
    if change.amount is not None:
        return Line(text=text, path=pointer(change.path), amount=change.amount)
    before, after = ([] if side is ABSENT else [side] for side in (change.before, change.after))
    # Or else each receipt would hold two copies of a long list.
    if is_longer([before, after], _LONGEST_KEPT) and isinstance(change.before, list) and isinstance(change.after, list):
        before, after = ([items] for items in differing(change.before, change.after))
    if is_longer([before, after], _LONGEST_KEPT):
        return Line(text=text, path="")
    return Line(text=text, path=pointer(change.path), before=before, after=after)
