"""The lore engine: which entries a turn triggers, and where they go."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tallytale.core.calls import Section
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.dice import Dice
from tallytale.core.lore import LoreEntry
from tallytale.core.macros import Macros
from tallytale.core.memory import Memory
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.prompt.assemble import listed
from tallytale.prompt.keys import Matcher, Sightings, is_pattern
from tallytale.prompt.tokens import estimate_tokens

# Constants are kept longest, and then the higher orders: no arctangent reaches half of this.
_WORTH = 4

Timers = dict[str, tuple[int, int]]
"""For each entry, the message counts at which it stops sticking and stops cooling down."""

_MOST_ROUNDS = 10
# The entries that are already in are read like a message that every scan depth reaches.
_INNER_DEPTH = -1


@dataclass
class Lore:
    """One turn's triggering. `messages` are the recent ones, newest first, and `count` is how many there are in all."""

    messages: Sequence[str]
    count: int
    earlier: Mapping[str, tuple[int, int]]
    dice: Dice
    memory: Memory
    matcher: Matcher = field(default_factory=Matcher)
    cut: list[Text] = field(default_factory=list, init=False)
    _active: dict[str, tuple[LoreEntry, Text]] = field(default_factory=dict, init=False)

    def trigger(self, entries: Iterable[LoreEntry]) -> None:
        waiting = {name: entry for name, entry in _named(entries) if self._awake(name, entry)}
        room, inner = self.memory.lore_budget, ""
        sightings = Sightings(waiting.values())
        sightings.read(dict(enumerate(self.messages)))
        for _ in range(_MOST_ROUNDS):
            asked = with_checkpoints(waiting.items())
            found = {name: why for name, entry in asked if (why := self._reason(name, entry, inner, sightings))}
            candidates = {name: waiting.pop(name) for name in found}
            added = []
            for name, entry in with_checkpoints(sorted(self._winners(candidates).items(), key=self._rank)):
                # Once one does not fit, none of lower rank may take its place.
                room -= estimate_tokens(entry.content)
                if room < 0:
                    self.cut.append(tr("why.cut_lore", name=entry.title))
                else:
                    self._active[name] = (entry, tr("why.lore", name=entry.title, reason=found[name]))
                    added += [] if entry.prevent_recursion else [entry.content]
            if not added or room < 0:
                break
            inner = "\n".join((inner, *added))
            sightings.read({_INNER_DEPTH: "\n".join(added)})
        self.cut = listed(self.cut) + listed([tr("why.bad_pattern", key=clip(key)) for key in self.matcher.failed])

    def timers(self) -> Timers:
        running = {name: ends for name, ends in self.earlier.items() if ends[1] > self.count}
        for name, (entry, _) in self._active.items():
            if (entry.sticky or entry.cooldown) and name not in running:
                running[name] = (self.count + entry.sticky, self.count + entry.sticky + entry.cooldown)
        return running

    def sections(self) -> tuple[list[Section], list[Section]]:
        """Those that go before the world's own sections, and those that go after. A higher order comes later.

        Only an entry that is always there joins the cached prefix. The rest go in the last message, by position.
        """
        before: list[Section] = []
        after: list[Section] = []
        for entry, why in with_checkpoints(sorted(self._active.values(), key=lambda each: _placing(each[0]))):
            steady = entry.constant and entry.probability == 100 and not (entry.group or entry.cooldown or entry.delay)
            at_depth = entry.position == "depth"
            place: Literal["fixed", "state", "last"] = "fixed" if steady and not at_depth else "state"
            if at_depth and entry.depth == 0:
                place = "last"
            section = Section(
                "lore",
                entry.content,
                place,
                why=why,
                optional=True,
                worth=_WORTH * (1 + entry.constant) + math.atan(entry.order),
            )
            (before if entry.position == "before" else after).append(section)
        return before, after

    def _sticks(self, name: str) -> bool:
        return self.earlier.get(name, (0, 0))[0] > self.count

    def _awake(self, name: str, entry: LoreEntry) -> bool:
        cooling = self.earlier.get(name, (0, 0))[1] > self.count and not self._sticks(name)
        return entry.enabled and bool(entry.content.strip()) and self.count >= entry.delay and not cooling

    def _rank(self, named: tuple[str, LoreEntry]) -> tuple[bool, bool, int]:
        return not named[1].constant, not self._sticks(named[0]), -named[1].order

    def _reason(self, name: str, entry: LoreEntry, inner: str, sightings: Sightings) -> Text | None:
        """`inner` is the content of the entries that are already in, and is empty in the first round."""
        if self._sticks(name):
            return tr("why.sticky")
        if entry.exclude_recursion if inner else entry.delay_until_recursion:
            return None
        if entry.constant:
            return tr("why.constant")
        depth = self.memory.lore_scan_depth if entry.scan_depth is None else entry.scan_depth

        def occurs(key: str) -> bool:
            if is_pattern(key):
                return self.matcher.matches(key, filter(None, [*self.messages[:depth], inner]))
            return sightings.has(key, entry, depth)

        if (key := next(filter(occurs, with_checkpoints(entry.keys)), None)) is None:
            return None
        others = [occurs(other) for other in with_checkpoints(entry.secondary_keys)]
        passes = {
            "and_any": any(others),
            "not_all": not all(others),
            "not_any": not any(others),
            "and_all": all(others),
        }
        if others and not passes[entry.logic]:
            return None
        return tr("why.recursion" if inner else "why.key", key=clip(key))

    def _winners(self, candidates: dict[str, LoreEntry]) -> dict[str, LoreEntry]:
        """One from each group, and then each by its chance."""
        taken = {group for entry, _ in self._active.values() for group in _groups(entry)}
        left = {name: entry for name, entry in candidates.items() if not taken & _groups(entry)}
        members: dict[str, list[str]] = defaultdict(list)
        for name, entry in with_checkpoints(left.items()):
            for group in _groups(entry):
                members[group].append(name)
        for group in with_checkpoints(sorted(members)):
            rivals = {name: left[name] for name in members[group] if name in left}
            if len(rivals) < 2:
                continue
            firsts = [name for name in rivals if self._sticks(name)] or [n for n in rivals if rivals[n].group_override]
            weights = {name: entry.group_weight for name, entry in rivals.items()}
            winner = max(firsts, key=lambda name: candidates[name].order, default=None)
            winner = winner or self.dice.draw(weights, "lore group", group, self.count)
            for name in rivals.keys() - {winner}:
                del left[name]
        return {
            name: entry
            for name, entry in with_checkpoints(left.items())
            if self._sticks(name) or self._lucky(name, entry)
        }

    def _lucky(self, name: str, entry: LoreEntry) -> bool:
        if entry.probability == 100:
            return True
        return self.dice.draw({True: entry.probability, False: 100 - entry.probability}, "lore", name, self.count)


def filled(entry: LoreEntry, macros: Macros) -> LoreEntry:
    """One that reads differently each turn goes beside the state, where it spoils no cache."""
    if not entry.enabled or not any(mark in text for text in (entry.content, *entry.keys) for mark in ("{{", "<")):
        return entry
    keys = {name: list(map(macros.fill, getattr(entry, name))) for name in ("keys", "secondary_keys")}
    moved = {"position": "depth", "depth": 1} if entry.position != "depth" and macros.varies(entry.content) else {}
    return entry.model_copy(update={"content": macros.fill(entry.content), **keys, **moved})


def _named(entries: Iterable[LoreEntry]) -> Iterator[tuple[str, LoreEntry]]:
    """Titles need not be unique, and timers need a name that is."""
    seen: Counter[str] = Counter()
    for entry in with_checkpoints(entries):
        seen[entry.title] += 1
        yield f"{entry.title}#{seen[entry.title]}", entry


def _groups(entry: LoreEntry) -> set[str]:
    return {group.strip() for group in entry.group.split(",")} - {""}


def _placing(entry: LoreEntry) -> tuple[bool, int, int]:
    at_depth = entry.position == "depth"
    return at_depth, -entry.depth if at_depth else 0, entry.order
