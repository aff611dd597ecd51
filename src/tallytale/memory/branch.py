"""One branch's turns and summaries, read on demand. A branch never sees another's."""

from collections.abc import Iterator, Sequence

from tallytale.core.calls import NARRATOR, Audience
from tallytale.core.memory import Memory
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang
from tallytale.memory.tiers import NAMES, Span, Tiers
from tallytale.prompt.assemble import Exchange
from tallytale.store.records import PlayedTurn, Summary
from tallytale.store.summaries import Summaries
from tallytale.store.tree import Tree
from tallytale.store.turn_search import depth_on

_TURNS_A_READ = 8
_SUMMARIES_A_READ = 24
_MOST_OFF_STORY = 20


class Branch:
    """The turns from a save's opening to one head, with their summaries. `ids[depth]` is the turn at that depth."""

    def __init__(self, tree: Tree, head: int, lang: Lang, memory: Memory) -> None:
        self.tree, self.lang = tree, lang
        self.ids = tree.ids(head)
        self.head = len(self.ids) - 1
        self.tiers = Tiers(memory)
        self.store = Summaries(tree)
        self._last_read = self.head
        self._summaries: dict[tuple[int, int], list[Summary]] = {}

    def compact(self) -> "Branch":
        return Branch(self.tree, self.ids[-1], self.lang, self.tiers.memory.compact())

    def depth_of(self, turn_id: int) -> int | None:
        return depth_on(self.ids, turn_id)

    def turn(self, depth: int) -> PlayedTurn:
        """Returns the turn at a depth. When the caller is walking back along the branch, a page is read ahead."""
        walking, self._last_read = depth == self._last_read - 1, depth
        return self.tree.shared(self.ids[depth], self.ids[max(depth - _TURNS_A_READ, 0) : depth] if walking else ())

    def turns(self, depths: Sequence[int]) -> Iterator[PlayedTurn]:
        """Yields the turns at these depths in the order given, reading a page at a time."""
        ids = [self.ids[depth] for depth in depths]
        return (self.tree.shared(each, ids[at + 1 : at + _TURNS_A_READ]) for at, each in enumerate(ids))

    def summary(self, span: Span) -> Summary | None:
        """Returns a span's stored summary, or None.

        The summaries of its tier that come just before it are read ahead.
        """
        if (span.level, span.last) not in self._summaries:
            ends = range(span.last, -1, span.first - span.last - 1)[:_SUMMARIES_A_READ]
            found = self.store.of([self.ids[end] for end in ends], span.level)
            self._summaries |= {(span.level, end): [each for each in found if each.last == end] for end in ends}
        return next((each for each in self._summaries[span.level, span.last] if each.first == span.first), None)

    def forget(self) -> None:
        """Drops the cached summaries, so that they are read again."""
        self._summaries.clear()

    def cover(self, audience: Audience = NARRATOR) -> Iterator[Summary | PlayedTurn]:
        """Yields the summaries and turns that cover each turn exactly once, newest first.

        A turn is covered by the coarsest summary that is due and ready, or else stands as it was.
        """
        depth, head = self.head, self.head - self._recent_off_story()
        while depth >= 0:
            due = (span for span in self.tiers.ending_at(depth) if self.tiers.is_due(span, head))
            ready = filter(None, map(self.summary, due if self.tiers.memory.summaries else ()))
            if summary := next((each for each in ready if audience.is_among(each.witnesses)), None):
                yield summary
                depth = summary.first - 1
                continue
            if self.turn(depth).seen_by(audience):
                yield self.turn(depth)
            depth -= 1

    def _recent_off_story(self) -> int:
        """Counts the recent turns that are no part of the story. They must not push story turns out of the prompt."""
        count, wanted = 0, self.tiers.memory.minor_from / 2
        for back, depth in enumerate(range(self.head, 0, -1)):
            if back - count >= wanted or count >= _MOST_OFF_STORY:
                break
            count += self.turn(depth).off_story
        return count

    def history(self, audience: Audience) -> Iterator[Exchange]:
        for each in self.cover(audience):
            if isinstance(each, PlayedTurn):
                yield Exchange(each.depth, each.move.words, each.told)
            else:
                text = tr("prompt.summary", text=each.text).to(self.lang)
                yield Exchange(each.last, text, section=NAMES[each.level], first=each.first)

    def messages(self, count: int, audience: Audience) -> list[str]:
        """The newest messages, word for word, newest first."""
        turns = (self.turn(depth) for depth in range(self.head, max(self.head - count, -1), -1))
        return [text for turn in turns if turn.seen_by(audience) for text in (turn.prose, turn.move.words) if text][
            :count
        ]

    def last_passage(self) -> str:
        """The latest prose, which a few silent buttons may have followed."""
        turns = (self.turn(depth) for depth in range(self.head, max(self.head - _TURNS_A_READ, -1), -1))
        return next((turn.prose for turn in turns if turn.prose and not turn.off_story), "")

    def transcript(self, turn: PlayedTurn) -> str:
        said = tr("prompt.player_said", words=turn.move.words).to(self.lang) if turn.move.words else ""
        return "" if turn.off_story else "\n".join(filter(None, (said, turn.told)))
