"""What a call in a chat room is told of the chat, whether the branch's turns hold it or the world's state does."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from tallytale.core.calls import Call, Section
from tallytale.core.own_style import OwnStyle
from tallytale.core.receipt import Passage
from tallytale.core.room import MOST_PICKED, Room, Round
from tallytale.core.schema import Schema, object_of
from tallytale.core.turn import Turn
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.memory.branch import Branch
from tallytale.prompt.assemble import Exchange, Past
from tallytale.prompt.rounds import Viewpoint


@dataclass
class Chat:
    """`budget` is the tokens that the whole prompt may use, and `plain` is as in `Viewpoint`."""

    room: Room
    call: Call
    turn: Turn
    branch: Branch
    budget: int
    plain: bool

    def for_speaker(self) -> Past:
        history = (self._viewpoint.past(*each) if isinstance(each, tuple) else each for each in self._newest_first())
        number = self.branch.head + 1 if self.room.past is None else len(self.room.past)
        return Past(history, observed=self._viewpoint.now(number, _said(self.turn.passages)))

    def for_manager(self) -> tuple[Section, list[Section], Schema]:
        """Its rules, what it needs besides the world's sections, and the form of its answer."""
        rounds = [each[1] for each in islice(self._newest_first(), self.room.window) if isinstance(each, tuple)]
        player = tr("chat.player").to(self.turn.lang)
        said = [line for each in reversed(rounds) for line in ((player, each.words), *each.said) if line[1]]
        recent = Section("history", tr("chat.recent", messages=self._viewpoint.lines(said)), "state")
        names = {"type": "string", "enum": list(self.room.members)}
        schema = object_of({"speakers": {"type": "array", "items": names, "maxItems": MOST_PICKED}}, ["speakers"])
        return Section("rules", tr("prompts.manager")), [recent, Section("cue", tr("chat.pick"), "last")], schema

    def messages(self, count: int) -> list[str]:
        """The newest messages, newest first, for lore to scan."""
        rounds = (each[1] for each in islice(self._newest_first(), count) if isinstance(each, tuple))
        return [text for each in rounds for text in ("\n".join(text for _, text in each.said), each.words) if text]

    @property
    def _viewpoint(self) -> Viewpoint:
        length = OwnStyle().parts(self.turn)["length"]
        length_cue = Text(length.en.capitalize(), length.zh) if length.en else None
        return Viewpoint(self.call.speaker, self.turn.lang, self.room.window, self.budget // 4, self.plain, length_cue)

    def _newest_first(self) -> Iterator[tuple[int, Round] | Exchange]:
        """Rounds with their numbers, and summaries."""
        if self.room.past is not None:
            yield from reversed(list(enumerate(self.room.past)))
            return
        for each in self.branch.history(self.call.audience):
            if each.first is not None:
                yield each
            elif (said := _said(self.branch.turn(each.depth).passages)) or each.words:
                yield each.depth, Round(each.words, said)
            else:
                # The opening is no round. It stands here empty, or recall would take it for a forgotten one.
                yield Exchange(each.depth, "")


def _said(passages: list[Passage]) -> list[tuple[str, str]]:
    return [(each.speaker, each.prose) for each in passages if each.shown and each.speaker and each.prose]
