"""Whom a name means, and recording those whom the story invents."""

import re
from typing import Annotated, Any

from tallytale import Pick, Refused, Turn, find, fold_text, key_terms
from tallytale.content import slip_for
from tallytale.worlds.campus.ages import ADULT, age_in, is_adult
from tallytale.worlds.campus.inventions.kind import is_declared, known_as, read_as
from tallytale.worlds.campus.inventions.people import PEOPLE
from tallytale.worlds.campus.picks import Entry, everyone, npcs
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.words import tr

_MOST_NICKNAMES = 4

THE_CLASS = re.compile(r"(?:the )?(?:whole )?(?:class(?:mates)?|school)|全[班校](?:同学|师生)?|同学们", re.I)
THE_SCHOOL = re.compile(r"(?:the )?(?:whole )?school|全校(?:同学|师生)?", re.I)
EVERYONE = re.compile(
    r"(?:every(?:one|body)|all)(?: present| here)?|present|(?:the )?others|大家|众人|所有人|在场(?:的?所有人|的人|者)?",
    re.I,
)
A_CROWD = re.compile(rf"{THE_CLASS.pattern}|{EVERYONE.pattern}|(?:the )?(?:crowd|nobody|none)|无|.*们", re.I)


def recognise(name: str, game: Campus, turn: Turn) -> Entry | None:
    """The person whom a name means, or None for a newcomer. Raises `Refused` for the player."""
    known = find(name, everyone(game)) or _by_other_name(name, game, turn) or _by_given_name(name, game, turn)
    if known and known.key == PLAYER:
        raise Refused(tr("refused.is_the_player", name=name))
    if known is None and not is_declared(turn, name) and (near := slip_for(name, npcs(game))):
        return read_as(turn, name, near)
    return known


def meet(name: str, game: Campus, turn: Turn) -> str:
    """Someone's key, recording them if they are new."""
    known = recognise(name, game, turn)
    key = known.key if known else record(game, turn, name.strip())
    PEOPLE.touch(game, turn, key)
    return key


def record(game: Campus, turn: Turn, name: str, /, **details: Any) -> str:
    """Keep someone new, or more about someone whom the story invented, and return their key. Raises `Refused`."""
    if name in PEOPLE.invented(game):
        PEOPLE.settle(PEOPLE.amend(game, turn, name, details), game, turn)
    elif A_CROWD.fullmatch(name):
        raise Refused(tr("refused.a_crowd", name=name))
    else:
        known = game.npcs.get(name)
        usual = {"name": name, "outsider": True, "role": known.role if known else ""}
        PEOPLE.keep(game, turn, usual | details, meant=True)
    return name


def describe(game: Campus, turn: Turn, key: str, role: str = "", age: str = "", **details: Any) -> None:
    """Keep what the story says of someone. `age` is `adult`, `pupil` or `minor`, and a role may imply it."""
    was_adult, npc = is_adult(game, key), game.npcs[key]
    if npc.id in game.content.cast:
        npc.role = role or npc.role
        if details:
            turn.note(tr("notes.not_the_storys", name=key))
    elif role or age or details:
        implied = age_in(role)
        shown = "pupil" if age == "minor" and implied == "pupil" else age or implied
        details = _outdated(game, turn, key, role) | details | ({"role": role} if role else {})
        details |= {"adult": {"adult": True}, "pupil": {"outsider": False}}.get(shown, {})
        record(game, turn, key, **details)
    if age and (age == "adult") != (was_adult or is_adult(game, key)):
        turn.note(tr("notes.age_stands", name=key))


def _outdated(game: Campus, turn: Turn, key: str, role: str) -> dict[str, Any]:
    """Blanks for the description and the workplace that went with the role that a new one replaces."""
    row, before = game.person(key), turn.began.person(key) if key in turn.began.npcs else None
    old = before.role.to(turn.lang) if before else ""
    if not (row and before and role and old) or fold_text(old) in fold_text(role) or fold_text(role) in fold_text(old):
        return {}
    was, looks = (set(key_terms(fold_text(each))) for each in (old, row.looks.to(turn.lang)))
    blanks: dict[str, Any] = {}
    if looks and row.looks == before.looks and 2 * len(was & looks) >= len(looks):
        blanks["looks"] = ""
    if row.workplace and row.workplace == before.workplace != game.content.home and not row.animal:
        place = key_terms(fold_text(game.content.places[row.workplace].name.to(turn.lang)))
        if set(place).isdisjoint(key_terms(fold_text(f"{key} {role}"))):
            blanks["workplace"] = None
    return blanks


def rename(game: Campus, turn: Turn, key: str, old: str, new: str) -> None:
    """Give someone a new name. They keep their key and answer to the old one, and for the cast it is a nickname."""
    npc, row, owner = game.npcs[key], game.person(key), find(new, everyone(game))
    if owner and owner.key != key:
        turn.note(tr("refused.name_taken", name=owner.name))
    elif row and npc.id not in game.content.cast:
        names = dict.fromkeys((row.name.to(turn.lang), old, *row.aliases))
        aliases = [each for each in names if each != new and (find(each, npcs(game)) or row).id in (npc.id, row.id)]
        adult = row.adult or bool(ADULT.search(new) and not row.animal)
        record(game, turn, key, name=new, aliases=aliases, adult=adult)
    elif not owner:
        npc.nicknames = [*npc.nicknames, new][-_MOST_NICKNAMES:]


def is_player(name: str, game: Campus) -> bool:
    return find(name, everyone(game)[:1]) is not None


def subject_of(text: str, game: Campus) -> str | None:
    """The key of the person whose name opens a text."""
    openings = ((re.match(name_pattern(game, each), fold_text(text)), each.key) for each in npcs(game))
    return max(((found.end(), key) for found, key in openings if found), default=(0, None))[1]


def name_pattern(game: Campus, person: Entry) -> str:
    """A pattern for someone's names in folded text. An English given name counts, if nobody else has it."""
    shared = {part for each in npcs(game) if each.key != person.key for part in _name_parts(game, each)}
    given = [part for part in _name_parts(game, person)[:1] if part.isascii() and part not in {*shared, "The"}]
    names = {fold_text(name) for name in (person.key, person.name.en, person.name.zh, *person.aliases, *given) if name}
    return rf"(?<![a-z])(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?![a-z])"


def _name_parts(game: Campus, person: Entry) -> list[str]:
    if ADULT.search(person.key):
        return []
    if person.id in game.content.cast:
        return person.name.en.split()
    return person.key.split()[:1] if person.key.isascii() else [person.key[-2:]]


def _by_other_name(name: str, game: Campus, turn: Turn) -> Entry | None:
    """The person whom this reply renames, from or to this name."""
    pairs = (pair for pair in CampusScratch.of(turn).renamed if fold_text(name) in map(fold_text, pair))
    return next(filter(None, (find(each, npcs(game)) for pair in pairs for each in pair)), None)


def _by_given_name(name: str, game: Campus, turn: Turn) -> Entry | None:
    """The person with this as a whole part of their name. Ann may be new though Anna is known."""
    found = find(name, [Entry(each.key, each.id, each.name, _name_parts(game, each)) for each in npcs(game)])
    return found and read_as(turn, name, found)


def person_for(name: str, game: Campus, turn: Turn) -> Entry:
    """The person whom a name or a part of one means, recorded if they are new."""
    if known := known_as(turn, name, npcs(game), PEOPLE.noun):
        return known
    key = meet(name, game, turn)
    return next(each for each in npcs(game) if each.key == key)


def speaker(game: Campus, turn: Turn, options: list[Entry], *names: str) -> Entry:
    """The one whom a tag's id or name means: the first that matches whole, or else the last, who may be new."""
    if not (given := [name for name in names if name]):
        raise Refused(tr("refused.nobody_named"))
    whole = next(filter(None, (find(name, options) for name in given)), None)
    return whole or known_as(turn, given[-1], options, PEOPLE.noun) or person_for(given[-1], game, turn)


def _anyone_for(name: str, game: Campus, turn: Turn) -> Entry:
    return speaker(game, turn, everyone(game), name)


SomeoneNew = Annotated[Entry, Pick(npcs, PEOPLE.noun, person_for)]
"""Anyone but the player. A name that means nobody is someone new."""
AnyoneNew = Annotated[Entry, Pick(everyone, PEOPLE.noun, _anyone_for)]
