"""Animals that the story tames and names. Each is a pet or livestock, by its kind, and never both."""

import re

from tallytale import Refused, Sheet, Turn, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Pet
from tallytale.worlds.survival.state.things import Stray
from tallytale.worlds.survival.systems import camps, ground, guesses, items, livestock, supplies, whereabouts
from tallytale.worlds.survival.systems.animal_names import current, is_sort_of, own_names, pet_of as pet_of, remember
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

MOST_LED = 30

_WILD = lexicon.pattern("animals.wild")


def _kind(game: Survival, kind: str) -> str:
    """The content's name for a kind of animal, if it has one: a nanny goat is a goat."""
    found = [] if guesses.is_pet(kind) else mentioned(game.content.animals.values(), kind)
    if not (found or guesses.is_pet(kind)):
        rows = game.content.animals.values()
        found = [each for each in rows if is_sort_of(each.name.en, kind) or is_sort_of(each.name.zh, kind)]
    return found[0].id if len(found) == 1 else kind


def _parts(key: str) -> tuple[str, str]:
    """The kind and the own name of an animal among an outsider's belongings, where it is "Llama (Obispo)"."""
    found = re.fullmatch(r"(.+?) ?[(（](.+)[)）]", key)
    return (found[1], found[2]) if found else (key, "")


def is_alive(game: Survival, name: str) -> bool:
    """Whether what is written as an item is a live animal."""
    kind, called = _parts(name)
    sheet = game.content.items.called(kind)
    if game.content.base.items.called(kind) or (sheet and sheet.kind != "material"):
        return False
    return bool(guesses.is_animal(kind) or game.content.animals.called(kind) or (called and guesses.is_pet(kind)))


def held_by(game: Survival, name: str, owner: str = "") -> tuple[Sheet, str] | None:
    """The sheet of the outsider who has an animal, and its key there. It answers to its kind and to its name."""
    for sheet in (each for who, each in game.trackers.people.items() if owner in ("", who)):
        for key in (each for each in sheet.holds if is_alive(game, each)):
            kind, called = _parts(key)
            if key_in(dict.fromkeys((key, called or key)), current(game, _parts(name)[1] or name)):
                return sheet, key
            if key == name or is_sort_of(kind, name) or is_sort_of(name, kind):
                return sheet, key
    return None


def _take_off(sheet: Sheet, key: str, count: int) -> None:
    sheet.holds[key] -= count
    sheet.holds = {name: left for name, left in sheet.holds.items() if left > 0}


def receive(game: Survival, turn: Turn, name: str, count: int, giver: str, how: str) -> None:
    """Take in animals, which leave the belongings of the outsider who had them."""
    kind, called = _parts(name)
    if giver and (held := held_by(game, name, giver)):
        _take_off(*held, _not_yet_told(turn, kind, count, how, among=("gain", "transfer")))
        kind, called = _parts(held[1]) if _parts(held[1])[1] else (kind, called)
    tame(game, turn, kind, count, game.environment.place, called, how)


def hand_over(game: Survival, name: str, count: int, taker: str) -> None:
    """Put some of the party's animals among an outsider's belongings."""
    if pet := pet_of(game, name):
        kind, own, count = game.pets[pet].kind or pet, [pet], 1
    else:
        kind = herd_of(game, name) or name
        herd = game.livestock[kind]
        count, named = min(count, herd.count), key_in(dict.fromkeys(herd.names), current(game, name))
        own = [named] if named else herd.names[herd.count - count :]
    part_with(game, name, count)
    sheet = game.trackers.people.setdefault(taker, Sheet(place=game.environment.place))
    for key in (*(f"{kind} ({each})" if each != kind else kind for each in own), *[kind] * (count - len(own))):
        sheet.holds[key] = sheet.holds.get(key, 0) + 1


def let_out(game: Survival, turn: Turn) -> None:
    """Make the animals of someone who has just joined the party's own."""
    for who, person in game.companions.items():
        before = turn.began.companions.get(who)
        for key in [each for each in person.bag if is_alive(game, each)] if not before or before.left else ():
            if not person.left:
                kind, called = _parts(key)
                count = min(person.bag.pop(key).count, MOST_LED)
                tame(game, turn, kind, count, camps.where(game, person), called, "joined")


def _not_yet_told(turn: Turn, kind: str, count: int, how: str, among: tuple[str, ...] = ()) -> int:
    """How many of some animals are new, where another command of the answer may have told of the same ones."""
    scratch = SurvivalScratch.of(turn)
    same = [by for each, by in scratch.led_in if is_sort_of(each, kind) or is_sort_of(kind, each)]
    same = [by for by in same if by in among or not among]
    return max(same.count(how) + count - max(map(same.count, same), default=0), 0)


def herd_of(game: Survival, name: str) -> str | None:
    """The key of the herd that a kind of animal, or one animal's own name, means."""
    own = (key for key, herd in game.livestock.items() if key_in(dict.fromkeys(herd.names), current(game, name)))
    return next(own, None) or key_in(game.livestock, _kind(game, name), game.content.animals)


def is_livestock(game: Survival, kind: str) -> bool:
    return bool(herd_of(game, kind) or game.content.animals.called(_kind(game, kind)))


def is_taken(game: Survival, called: str) -> bool:
    return bool(called and key_in(dict.fromkeys(own_names(game)), current(game, called)))


def _has_no_name(game: Survival, kind: str) -> bool:
    """Whether the one pet of a kind is known only by what it is, as "Yellow Dog" is."""
    return bool((pet := pet_of(game, kind)) and is_a_kind(game, pet))


def _is_the_same(game: Survival, turn: Turn, kind: str, called: str) -> bool:
    """Name an animal that is known already, and make it the party's. False if none is meant."""
    if own := own_name(game, called) or own_name(game, kind):
        if not is_taken(game, own):
            fetch(game, turn, own)
        if called and not is_taken(game, called):
            _call(game, own, called)
        return True
    is_new = guesses.is_pet(kind) and _not_yet_told(turn, kind, 1, "tamed") and not stray_of(game, kind)
    if is_new and (held := held_by(game, kind)) and whereabouts.has_been_at(game, turn, held[0].place):
        owner = next(who for who, sheet in game.trackers.people.items() if sheet is held[0])
        receive(game, turn, held[1], 1, owner, "transfer")
        return not called or _call(game, _parts(held[1])[1] or kind, called)
    return bool(called and not stray_of(game, kind) and _has_no_name(game, kind) and _call(game, kind, called))


def win_over(game: Survival, turn: Turn, thing: str, count: int, place: str, called: str) -> None:
    """Tame animals. One that the books have under any name, wild or an outsider's, is that one."""
    if count > 1 or not _is_the_same(game, turn, thing, called):
        kind, own = _parts(thing)
        tame(game, turn, kind, count, place, called or own)


def tame(game: Survival, turn: Turn, kind: str, count: int, place: str, called: str = "", how: str = "tamed") -> None:
    """Take in some animals, unless the one that is meant belongs to the party already."""
    if is_taken(game, called or kind):
        return
    called = current(game, called)
    if stray := stray_of(game, called or kind) or (stray_of(game, kind) if how == "tamed" else None):
        kind, called = game.strays.pop(stray).kind, called or stray
        if stray not in (kind, called):
            remember(game, stray, called)
        called = "" if called == kind else called
    told, count = count, _not_yet_told(turn, kind, count, how) if how else count
    SurvivalScratch.of(turn).led_in += ((kind, how),) * told
    if not count:
        newcomers = [key for key, pet in game.pets.items() if key not in turn.began.pets and pet.kind == kind]
        if called:
            _call(game, next(iter(newcomers), None) or pet_of(game, kind) or kind, called)
        return
    if guesses.is_pet(kind):
        game.pets[called or kind] = Pet(kind=kind)
        if not camps.is_here(game, place):
            game.trackers.people[called or kind] = Sheet(place=place)
        return
    for _ in range(count):
        livestock.take_in(game, turn, _kind(game, kind), place)
    if called:
        _call(game, kind, called)


def name(game: Survival, turn: Turn, kind: str, called: str, place: str, owner: str = "") -> None:
    """Name an animal of a kind, or rename one. If all of a herd have names, it is a new one.

    A name alone does not tame a wild one. One that the books lack, and an outsider names, is that `owner`'s.
    """
    if not called:
        raise Refused(tr("refused.not_called"))
    if own_name(game, called):
        return
    kind = own_name(game, kind) or kind
    held = held_by(game, kind, owner) if owner else None
    if not held and _call(game, kind, called):
        return
    if held := held or held_by(game, kind):
        _take_off(*held, 1)
        kind, old = _parts(held[1])
        held[0].holds[f"{kind} ({called})"] = 1
        if old:
            remember(game, old, called)
    elif stray := stray_of(game, kind):
        game.strays[called] = game.strays.pop(stray)
        if stray != game.strays[called].kind:
            remember(game, stray, called)
    elif pet := pet_of(game, kind):
        _call(game, pet, called)
    elif owner and is_a_kind(game, kind):
        game.trackers.people.setdefault(owner, Sheet(place=place)).holds[f"{kind} ({called})"] = 1
    elif not _WILD.search(kind) and (guesses.is_animal(kind) or herd_of(game, kind)):
        tame(game, turn, kind, 1, place, called, "")
    else:
        sight(game, called, kind, place)


def name_theirs(game: Survival, owner: str, thing: str) -> None:
    """Give the name in "Goat (Bess)" to a goat that an outsider was known to have, if that has none."""
    kind, called = _parts(thing)
    if called and not own_name(game, thing) and (held := held_by(game, kind, owner)) and not _parts(held[1])[1]:
        _take_off(*held, 1)
        held[0].holds[thing] = 1


def stray_of(game: Survival, name: str) -> str | None:
    """The wild animal that a name means: its own, or its kind if there is only one of that."""
    alike = [key for key, each in game.strays.items() if is_sort_of(each.kind, name) or is_sort_of(name, each.kind)]
    return key_in(game.strays, current(game, name)) or (alike[0] if len(alike) == 1 else None)


def sight(game: Survival, called: str, kind: str, place: str, about: str = "") -> None:
    """Keep an animal that is nobody's, or say where it now is."""
    key = key_in(game.strays, current(game, called)) or (stray_of(game, kind) if called == kind else None) or called
    stray = game.strays.setdefault(key, Stray(kind=kind))
    stray.place, stray.description = place, about or stray.description
    if len(game.strays) > MOST_LED:
        del game.strays[next(iter(game.strays))]


def is_a_kind(game: Survival, name: str) -> bool:
    return bool(name and (guesses.is_pet(name) or guesses.is_animal(name) or game.content.animals.called(name)))


def is_anyones(game: Survival, name: str) -> bool:
    return bool(is_taken(game, name) or herd_of(game, name) or pet_of(game, name) or held_by(game, name))


def own_name(game: Survival, name: str) -> str:
    """The own name of the known animal that an item's name means, wherever that is kept. Empty if there is none."""
    called = current(game, _parts(name)[1] or name)
    if _parts(name)[1] and not is_alive(game, name):
        return ""
    held = (_parts(key)[1] for sheet in game.trackers.people.values() for key in sheet.holds if is_alive(game, key))
    is_known = called and (is_taken(game, called) or key_in(dict.fromkeys((*game.strays, *held)), called))
    return called if is_known else ""


def is_a_bare_name(game: Survival, name: str) -> bool:
    """Whether a name is a known animal's own and no more: not a kind, nor what an item is really called."""
    kinds = {each.kind for each in game.pets.values()} | {each.kind for each in game.strays.values()}
    item = game.content.items.called(name)
    is_item = item and name in (item.name.en, item.name.zh)
    return bool(own_name(game, name) and not (_parts(name)[1] or name in kinds or is_item))


def fetch(game: Survival, turn: Turn, called: str) -> None:
    """Make a known animal the party's, if it is an outsider's or nobody's."""
    for who, sheet in game.trackers.people.items():
        if key := next((each for each in sheet.holds if _parts(each)[1] == called), None):
            receive(game, turn, key, 1, who, "transfer")
            return
    if stray := key_in(game.strays, called):
        tame(game, turn, stray, 1, game.environment.place, how="transfer")


def keep_once(game: Survival) -> None:
    """Leave each named animal one record: the party's, or else an outsider's, or else a wild one's."""
    owned: dict[str, None] = {}
    sheets = game.trackers.people
    for sheet in sheets.values():
        for key in [each for each in sheet.holds if _parts(each)[1] and is_alive(game, each)]:
            (kind, told), count = _parts(key), sheet.holds.pop(key)
            if not (is_taken(game, called := current(game, told)) or called in owned):
                sheet.holds[key if called == told else f"{kind} ({called})"] = count
            owned[called] = None
    for called in [each for each in game.strays if is_taken(game, each) or key_in(owned, each)]:
        del game.strays[called]
    for who, sheet in list(sheets.items()):
        called = current(game, who)
        if who in own_names(game) or who in game.livestock:
            continue
        if stray := key_in(game.strays, called) or (is_a_kind(game, who) and stray_of(game, who)):
            game.strays[stray].place = sheets.pop(who).place or game.strays[stray].place
        elif not sheet.holds and (called in owned or (is_a_kind(game, who) and held_by(game, who))):
            del sheets[who]


def _call(game: Survival, kind: str, called: str) -> bool:
    """Give a name to one of the party's animals. False if none that is meant can take it."""
    herd, kind = game.livestock.get(herd_of(game, kind) or ""), current(game, kind)
    if old := pet_of(game, kind) if _has_no_name(game, kind) else key_in(game.pets, kind):
        game.pets[called] = game.pets.pop(old)
    elif herd and (old := key_in(dict.fromkeys(herd.names), kind)):
        herd.names[herd.names.index(old)] = called
    elif herd and len(herd.names) < herd.count:
        herd.names.append(called)
    else:
        return False
    if old in game.trackers.people:
        game.trackers.people[called] = game.trackers.people.pop(old)
    if old and not (called in game.pets and old == game.pets[called].kind):
        remember(game, old, called)
    return True


def take_away(game: Survival, key: str, called: str, count: int) -> None:
    """Take some animals from a herd: the one that is named, and otherwise those with no names first."""
    herd = game.livestock[key]
    herd.count -= count
    herd.names = [each for each in herd.names if not key_in({each: None}, current(game, called))][: max(herd.count, 0)]
    if herd.count <= 0:
        del game.livestock[key]


def is_meant(game: Survival, turn: Turn, name: str) -> bool:
    """Whether what is written as an item is one of the party's animals."""
    is_item = game.content.base.items.called(name) or supplies.named(game, turn, game, name)
    is_kind = key_in(game.livestock, name, game.content.animals) or pet_of(game, name)
    return bool(is_taken(game, name) or ((is_kind or (is_alive(game, name) and herd_of(game, name))) and not is_item))


def part_with(game: Survival, name: str, count: int) -> bool:
    """Take away a pet, or some of a herd. False if the name means neither."""
    if key := pet_of(game, name):
        del game.pets[key]
    elif key := herd_of(game, name):
        take_away(game, key, name, count)
    elif key := stray_of(game, name):
        del game.strays[key]
    return bool(key)


def leave_at(game: Survival, name: str, place: str) -> None:
    if pet := pet_of(game, name):
        game.trackers.people.setdefault(pet, Sheet()).place = place
    elif key := herd_of(game, name):
        game.livestock[key].place = place


def close_sheets(game: Survival, turn: Turn) -> None:
    """Close the sheets of the animals that went in this turn. What they carried is left where the player is."""
    herds = turn.began.livestock
    before = (*turn.began.pets, *herds, *(name for herd in herds.values() for name in herd.names))
    for called in (each for each in before if not is_taken(game, each) and each not in game.livestock):
        for thing, count in game.trackers.people.pop(called, Sheet()).holds.items():
            ground.leave(game, thing, items.make(game, thing, count), game.environment.place)
