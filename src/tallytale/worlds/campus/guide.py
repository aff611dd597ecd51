"""Campus in the state editor."""

from datetime import datetime
from typing import get_args

from tallytale import Guide, Lang, Mark, Text
from tallytale.worlds.campus import bag, picks
from tallytale.worlds.campus.content.fields import Sky
from tallytale.worlds.campus.state import OFF_THE_MAP, OWN_HOME, PLAYER, Campus
from tallytale.worlds.campus.tracking import minutes_of
from tallytale.worlds.campus.words import tr, word

_RULES_OWN = ".adults began drawn own forecast postsMade idlePostsMade idle number sheet lingers unseen chats.*.members"
_MARKS = {
    _RULES_OWN: Mark(hidden=True),
    "money": Mark(low=0),
    "player.location metAt haunt .places.#": Mark("places"),
    "npcs.*.location errand.place": Mark("places off_the_map"),
    "home": Mark("places own_home"),
    "npcs.# player.friends.* members.* requests.*.name": Mark("people", open=True),
    "friends.* relationships.# relationships.*.# sender author likes.* to": Mark("player people", open=True),
    "inventory.# away.# things.#": Mark("items", open=True),
    "category": Mark("categories", open=True),
    "equipment.#": Mark("slots", open=True),
    "equipment.*": Mark("bag", open=True),
    "attributes.#": Mark("attributes"),
    "subjects.# subjectExp.# grades.*.marks.#": Mark("subjects"),
    "skills.# skillExp.#": Mark("skills"),
    "player.clubs.* clubs.# club": Mark("clubs"),
    "weather": Mark("skies"),
    "chats.#": Mark("chats", open=True),
    "active.# met.#": Mark("events", open=True),
    "attributes subjects skills .clubs": Mark(adds=False, removes=False),
    "chats messages feed active met .post": Mark(adds=False),
    "description text .places.* knows.* currentGoal": Mark(kind="text"),
}


def guide(view: Campus, lang: Lang) -> Guide:
    content, happenings = view.content, view.events.active | view.events.met
    things = {key: view.thing(key) for key in view.player.inventory}
    in_the_bag = {key: item.name if item else Text.of(key) for key, item in things.items()}
    return Guide(
        marks=_MARKS,
        pages=[(tr("editor.world"), "time worldState places events things post")],
        epoch=minutes_of(datetime(1970, 1, 1)),
        now=view.time.isoformat(timespec="minutes"),
        tables={
            **{
                table: {key: row.name for key, row in getattr(content, table).items()}
                for table in ("places", "attributes", "subjects", "skills", "clubs")
            },
            "off_the_map": {key: word(key) for key in OFF_THE_MAP},
            "own_home": {OWN_HOME: word(OWN_HOME)},
            "player": {PLAYER: view.player.name},
            "people": {key: picks.called(view, key) for key in view.npcs},
            "items": {item.name.to(lang): item.name for item in content.items.values()} | in_the_bag,
            "bag": in_the_bag,
            "categories": {each.name.to(lang): each.name for each in content.categories.values()},
            "slots": _slots(view),
            "skies": {key: word(key) for key in get_args(Sky)},
            "chats": {key: picks.called(view, key) for key in view.phone.chats},
            "events": {key: each.name for key, each in happenings.items()},
        },
    )


def _slots(view: Campus) -> dict[str, Text]:
    kinds = [(each.name, bag.slots(each)) for each in view.content.categories.values() if each.worn]
    return {
        slot: Text.join((name, number), " ") if number > 1 else name
        for name, slots in (*kinds, (tr("editor.other_slot"), bag.OTHER_SLOTS))
        for number, slot in enumerate(slots, 1)
    }
