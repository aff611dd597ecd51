"""Characters whom the player brings. Each joins the cast as a pupil of the player's class, and so is a minor."""

from collections.abc import Iterator, Sequence

from tallytale import Character, Json, Macros, Named, Refused, Text, Thing, Turn, fold_name
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.words import also, tr, word

_LONGEST_PERSONA, _LONGEST_VOICE = 4000, 160
# The narrator reads this much of the personas of all who are at hand together, and no more than this of one.
_ROOM, _MOST_OF_ONE = 3600, 1800
_SMALL_ROOM, _MOST_IN_A_SMALL_PROMPT = 400, 2


def inventions(turn: Turn, player: str) -> Json:
    """The state's first `inventions`: a lasting row of the cast for each card. Raises `Refused` if a name is taken."""
    taken, rows = list(_names_in_use(turn.content, player)), {}
    for card in turn.setup.classmates:
        if not (name := fold_name(card.name)):
            raise Refused(tr("faults.cards_name", name=card.name))
        for other, spellings in taken:
            if name in map(fold_name, spellings):
                raise Refused(tr("faults.name_taken", name=card.name, other=other))
        taken.append((Text.of(card.name), [card.name]))
        rows[card.name] = {"row": _row(card, turn, player), "lasting": True}
    return {"cast": rows} if rows else {}


def _names_in_use(content: CampusContent, player: str) -> Iterator[tuple[Text, Sequence[str]]]:
    """All that a person could be taken for, each with its spellings."""
    yield tr("faults.the_player"), (player, PLAYER, word(PLAYER).zh, *also(PLAYER))
    group = content.start.group
    things: list[Named] = [*content.cast.values(), *content.places.values(), *content.clubs.values()]
    for thing in (*things, Thing(group.id, group.name)):
        name = Text.of(thing.name)
        yield name, (thing.id, name.en, name.zh, *thing.aliases)


def _row(card: Character, turn: Turn, player: str) -> Json:
    # The persona keeps its macros, which are filled for each prompt.
    voice = row_of(card.name, Macros(turn, card.name, player).fill(card.persona), "")["voice"]
    own = {"id": card.name, "role": word("classmate").to(turn.lang), "voice": voice}
    return row_of(card.name, card.persona.strip(), card.avatar) | own


def row_of(name: str, persona: str, avatar: str) -> dict[str, Json]:
    """The fields of the cast's row that a character gives."""
    voice = _shortened(" ".join(persona.split()), _LONGEST_VOICE)
    return {"name": name, "voice": voice, "persona": _shortened(persona, _LONGEST_PERSONA), "avatar": avatar}


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def personas(game: Campus, turn: Turn, names: Sequence[str], *, whole: bool = False) -> Text | None:
    """What is known at length of these people, if anything. They share a fixed room, unless it is to be `whole`."""
    known = (game.person(name) for name in dict.fromkeys(names))
    people = [each for each in known if each and each.persona.en][: _MOST_IN_A_SMALL_PROMPT if turn.compact else None]
    if not people:
        return None
    length = _LONGEST_PERSONA if whole else min(_ROOM // len(people), _MOST_OF_ONE)
    if turn.compact:
        length = _SMALL_ROOM // len(people)
    lines = []
    for person in people:
        text = Macros(turn, person.name.to(turn.lang), game.player.name).fill(person.persona.to(turn.lang))
        lines.append(tr("prompt.persona", name=person.name, persona=_shortened(text, length)))
    if pupils := [person.name for person in people if not person.adult]:
        lines.append(tr("prompt.still_minors", names=Text.join(pupils)))
    return Text.join(lines, "\n")
