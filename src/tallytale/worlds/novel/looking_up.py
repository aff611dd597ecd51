"""Finding things in the book, as far as the entry, for the player and for a narrator with little room."""

from typing import Annotated

from pydantic import Field

from tallytale import Command, Models, Refused, Sentence, Turn, estimate_tokens, key_terms
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.guard.quotes import whole_sentences
from tallytale.worlds.novel.secrets import is_safe
from tallytale.worlds.novel.state import Excerpt, Novel

_MOST_FOUND, _SHOWN_TOKENS = 5, 120


def excerpt(game: Novel, passage: str, words: str, tokens: int) -> str:
    """The sentence that matches best, with those around it that fit. Empty if only a secret matches."""
    wanted = set(key_terms(words))
    told = list(filter(is_safe(game), whole_sentences(passage)))
    matches = [sum(any(term.startswith(word) for term in key_terms(each)) for word in wanted) for each in told]
    matches = matches if any(matches) else [words.casefold() in each.casefold() for each in told]
    if not any(matches):
        return ""
    start = matches.index(max(matches))
    end = start + 1
    while end < len(told) and estimate_tokens("".join(told[start : end + 1])) <= tokens:
        end += 1
    while start and estimate_tokens("".join(told[start - 1 : end])) <= tokens:
        start -= 1
    return " ".join("".join(told[start:end]).replace("_", "").split())


class LookUp(Command):
    """Search the book as far as the entry. No time passes, and no model hears of it."""

    catalog = tr

    words: Annotated[Sentence, Field(min_length=1, max_length=200)]

    def apply(self, game: Novel, turn: Turn) -> None:
        if game.phase != "story":
            raise Refused(tr("refused.not_in_yet"))
        turn.aside = True

    def carry_out(self, game: Novel, turn: Turn, models: Models) -> None:
        found = turn.vault.search(opening.indexed(game, turn), self.words, game.source.entry, _MOST_FOUND)
        book = opening.book_of(turn, game.source.encoding)
        # The index knows neither a single character nor the commonest words.
        wanted = self.words.casefold()
        found = found or [each for each in book.passages[: game.source.entry] if wanted in each.casefold()]
        game.sought = self.words
        shown = {excerpt(game, each, self.words, _SHOWN_TOKENS): book.chapter_of(each) for each in found[:_MOST_FOUND]}
        game.found = [Excerpt(chapter=chapter, text=text) for text, chapter in shown.items() if text]
