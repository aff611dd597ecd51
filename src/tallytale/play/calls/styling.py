"""What the player's style and persona do to a call: its sections, and the room for its reply."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal

from tallytale.core.calls import Call, Section
from tallytale.core.macros import Macros
from tallytale.core.own_style import OwnStyle
from tallytale.core.style import Length, Style
from tallytale.core.turn import Turn
from tallytale.lang.catalog import tr
from tallytale.lang.persons import Person
from tallytale.lang.text import Text
from tallytale.models.base import Profile

_PROSE_TOKENS: dict[Length | None, int] = {"long": 1200, "very_long": 2400}
_SHORTER: dict[Length | None, Length] = {"very_long": "long", "long": "medium"}
_AFTER_THE_PROSE = 1200
"""Tokens for the summary, the blocks and the suggestions, which a compact model does not write."""


def is_styled(turn: Turn, call: Call) -> bool:
    """Whether the call writes the story. A text message within a story does not, and a chat world's messages do."""
    return call.shown and (call.room is None or turn.world.look.layout == "chat")


def style_for(turn: Turn, call: Call, profile: Profile) -> Style:
    """Returns as much of the save's style as this call follows. A length that the model cannot reach is shortened."""
    style = turn.style
    if not is_styled(turn, call):
        return Style()
    if call.room:
        return style.model_copy(update={"person": None, "tense": None})
    while style.length in _SHORTER and _prose_tokens(style, profile) > max(profile.max_output, profile.most_output):
        style = style.model_copy(update={"length": _SHORTER[style.length]})
    return style


def with_room(profile: Profile, style: Style) -> Profile:
    """Returns the profile with an allowance for a reply of this style's length."""
    if not (prose := _prose_tokens(style, profile)):
        return profile
    wanted = prose if profile.compact else prose + _AFTER_THE_PROSE
    return replace(profile, max_output=max(profile.max_output, min(wanted, profile.most_output)))


def _prose_tokens(style: Style, profile: Profile) -> int:
    return _PROSE_TOKENS.get(style.length, 0) // (2 if profile.compact else 1)


def sections(view: Any, call: Call, turn: Turn, macros: Macros) -> Iterator[Section]:
    """The persona and the style."""
    style, name = turn.style, turn.world.player_name(view, turn)
    yield from persona(turn, name, macros)
    if is_styled(turn, call) and turn.world.style != OwnStyle():
        yield Section("style", turn.world.style.sentences(turn, name))
    if words := style.words.strip():
        yield Section("style", OwnStyle.free_words(turn, macros), "state" if macros.varies(words) else "fixed")

    # A model copies its earlier replies, and a card may bring rules of its own, so the points are said again here.
    points = OwnStyle().sentences(turn, name, length=not call.own_length)
    if words and not turn.compact:
        points = Text.join((each for each in (points, tr("style.follow_words")) if each.en), Text(" ", ""))
    # A small model answers whatever it read last, which must stay the world's cue.
    place: Literal["state", "last"] = "state" if turn.compact else "last"
    size = "_compact" if turn.compact else ""
    if points.en:
        yield Section("style_reminder", tr(f"style.reminder{size}", points=points), place)


def persona(turn: Turn, name: str, macros: Macros) -> Iterator[Section]:
    """`name` is the player's in this game. It is not the persona's where the world gives the player a part."""
    persona = turn.persona
    if persona.name and persona.name == name and not turn.world.name_option:
        yield Section("persona", tr("persona.called", name=name))
    if not persona.about.strip():
        return
    key = "persona.own" if persona.name == name else "persona.playing"
    text = tr(key if persona.name else "prompt.persona", name=name, text=macros.fill(persona.about))
    yield Section("persona", text, "state" if macros.varies(persona.about) else "fixed")


def who_is_the_player(view: Any, turn: Turn, told_in: Iterable[Person | None] = ()) -> list[Section]:
    """For a model that reads a story which may not call the player "you". `told_in` are its earlier turns' persons."""
    name, style = turn.world.player_name(view, turn), turn.style
    persons = {each or turn.world.style.person for each in (style.person, *told_in)}
    if style.words.strip() and not style.person:
        persons |= {"first", "third"}
    said = [tr("style.for_the_books.first")] if "first" in persons else []
    if "third" in persons or (said and name):
        said.append(tr("style.for_the_books.third", name=name or tr("style.nameless")))
    return [Section("style", Text.join(said, Text(" ", "")))] if said else []
