import pytest
from hypothesis import given, strategies as st

from tallytale import ModelError, Section
from tallytale.prompt.assemble import Exchange, Past, assemble
from tallytale.prompt.tokens import estimate_messages, estimate_tokens

SECTIONS = [Section("rules", "Tell a story."), Section("state", "hp 5", "state")]
TEXTS = st.sampled_from(["", " ", "Hello.", "雾" * 90, "word " * 400])


def messages_of(history, words, budget):
    return assemble("narrator", SECTIONS, Past(history), words, "en", budget).messages


def test_the_estimate():
    assert (estimate_tokens("雾" * 10), estimate_tokens("a" * 40), estimate_tokens("雾" * 10 + "a" * 40)) == (
        13,
        10,
        23,
    )


@given(st.lists(st.tuples(TEXTS, TEXTS), max_size=20), st.integers(40, 2000))
def test_a_request_alternates_holds_nothing_empty_and_fits(turns, budget):
    history = [Exchange(depth, *turn) for depth, turn in enumerate(turns)][::-1]
    messages = messages_of(history, "I wait.", budget)
    assert [message.role for message in messages] == [
        "system",
        *["user", "assistant"] * (len(messages) // 2 - 1),
        "user",
    ]
    assert all(message.content.strip() for message in messages)
    assert estimate_messages(messages) <= budget
    assert messages[-1].content.endswith("hp 5\n\nI wait.")


def test_history_leaves_in_steps_so_the_prefix_mostly_stands():
    history = [Exchange(depth, f"Move {depth:03}", "word " * 40) for depth in range(200)]
    firsts = [messages_of(history[:count][::-1], "Go.", 2000)[1] for count in range(104, 200)]
    assert 10 <= len(set(firsts)) <= 13


def test_words_that_cannot_fit_are_refused_and_never_trimmed():
    with pytest.raises(ModelError, match="shorten your message"):
        messages_of([], "word " * 1000, 500)


def test_optional_sections_leave_the_history_room_and_the_least_worth_goes_first():
    extras = [
        Section(name, "word " * 240, optional=True, worth=worth) for name, worth in (("a", 2), ("b", 0), ("c", 1))
    ]
    history = [Exchange(depth, "Go.", "word " * 40) for depth in range(20)][::-1]
    sections = [
        part.section for part in assemble("narrator", [*SECTIONS, *extras], Past(history), "Go.", "en", 1000).parts
    ]
    assert ([name for name in sections if name in "abc"], sections.count("history") >= 6) == (["a", "c"], True)
