"""The things on the books that a text may speak of, though it seldom uses their whole names."""

import re
from collections.abc import Iterator

from tallytale import Lacking, Sheet, key_terms
from tallytale.worlds.novel import things
from tallytale.worlds.novel.cast import Names, tells
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.state import Novel

_HOLDING = re.compile(
    r"\W*(?:(?:s?he|they|still|now) )*(?:kept|keeps|has|holds|carries|owns) "
    r"((?:(?!(?:of|from|for|to|in|on|at|by|with|about|no|not|never|been|\w+ed the)\b)[\w'-]+ ?){1,5})"
    r"|\W*[他她]?(?:自己|身上|手里|怀里)?还?(?:留[下着了]|收[着下了]|持有|[拿带藏揣]着|剩)(\w{1,10})"
)
_HALF = 0.5


def held(game: Novel, text: str) -> Iterator[tuple[str, str]]:
    """The holder and the name of each thing that a text may mean. Any money may mean that of someone whom it names."""
    names = Names(game.people)
    named, plain = names.named_in(text), names.without(text)
    said = set(key_terms(plain))
    has_money = any(map(things.is_money, (*re.findall("[a-z]+", plain), *said)))
    for holder, sheet in game.trackers.people.items():
        for item in sheet.holds:
            if things.is_money(item):
                if has_money and (holder in named or holder not in game.people):
                    yield holder, item
            elif _speaks_of(said, names.without(item)):
                yield holder, item


def concealed(game: Novel, story: str) -> Iterator[tuple[str, str]]:
    """The keeper and the name of each concealed thing that a story seems to bring out."""
    for name in dict.fromkeys((*game.company, *Names(game.people).named_in(story))):
        yield from ((name, item) for item in game.people[name].conceals if tells(story, item, _HALF))


def check_is_no_holding(game: Novel, about: str, fact: str) -> None:
    """Raises `Lacking` if a fact says that someone has a known kind of thing, which their sheet lacks."""
    names = Names(game.people)
    if about not in game.people or not (found := _HOLDING.match(names.without(fact))):
        return
    had = set(key_terms(found[1] or found[2]))
    if any(_speaks_of(had, names.without(each)) for each in game.trackers.people.get(about, Sheet()).holds):
        return
    if any(_speaks_of(had, names.without(each)) for sheet in game.trackers.people.values() for each in sheet.holds):
        raise Lacking(tr("refused.holding", who=about))


def _speaks_of(said: set[str], item: str) -> bool:
    """Whether a text's terms have a thing's noun, as "both confessions" has that of the "duplicate confession"."""
    if not item.isascii():
        return any(each in term for each in key_terms(item) for term in said)
    return any(said.intersection(key_terms(part)[-1:]) for part in item.split(" of "))
