"""Finding things in the book, as far as the entry, for the player and for a narrator with little room."""

from tallytale import Turn, estimate_tokens, key_terms, sentences
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.reading.excerpts import whole
from tallytale.worlds.novel.secrets import is_safe
from tallytale.worlds.novel.state import Novel

_MOST_FOUND, _SHOWN_TOKENS = 5, 120


def excerpt(game: Novel, passage: str, words: str, tokens: int) -> str:
    """The sentence that matches best, with those around it that fit. Empty if only a secret matches."""
    wanted = set(key_terms(words))
    told = list(filter(is_safe(game), sentences(passage)))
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
    return whole(" ".join("".join(told[start:end]).replace("_", "").split()))


def search(game: Novel, turn: Turn, words: str) -> list[tuple[str, str]]:
    """The book's passages that match, each under the book's title and its chapter's."""
    if game.phase != "story":
        return []
    found = turn.vault.search(opening.indexed(game, turn), words, game.source.entry, _MOST_FOUND)
    book = opening.book_of(turn, game.source.encoding)
    # The index knows neither a single character nor the commonest words.
    found = found or [each for each in book.passages[: game.source.entry] if words.casefold() in each.casefold()]
    title = game.source.title or tr("card.your_book").to(turn.lang)
    shown = {excerpt(game, each, words, _SHOWN_TOKENS): book.chapter_of(each) for each in found[:_MOST_FOUND]}
    return [(" · ".join(filter(None, (title, chapter))), text) for text, chapter in shown.items() if text]
