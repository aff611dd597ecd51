"""Places that the story invents, and which place a name means."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from tallytale import Pick, Refused, Text, Thing, Turn, find, fold_name, fold_text, mentioned
from tallytale.content import Listed, slip_for
from tallytale.worlds.campus import almanac, homes, picks
from tallytale.worlds.campus.content.fields import ALL_DAY
from tallytale.worlds.campus.content.rows import Place
from tallytale.worlds.campus.content.town_plan import ACROSS_SCHOOL, INTO_TOWN
from tallytale.worlds.campus.inventions.kind import Kind, is_declared, known_as, read_as, sentences, short, trimmed
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import AWAY, OFF_THE_MAP, OWN_HOME, PLAYER, Campus
from tallytale.worlds.campus.words import tr

LONGEST_WALK, _MOST_PATHS, _MOST_GOODS = 600, 4, 20
_ALONG_A_STREET = 2

SHOP = re.compile(
    r"(?:shop|store|stall|stand|kiosk|market|mart|bakery|caf[eé]|bar|diner|restaurant|pharmacy|dairy|van)$"
    r"|[店铺摊吧]$|超市$|[面饭茶啡]馆$"
)
_BUILDING = re.compile(r"(?:house|flat|clinic|hospital|cinema|museum|centre|center|pier|bridge)$|[馆院所厂家桥]$|码头$")
_IN_A_SCHOOL = re.compile(
    r"\b(?:school|staff|class|corridor|hallway|stair\w*|lockers?|toilets?|shed|cupboard|basement|court|office|lab)\b"
    r"|room$|走廊|楼梯|厕所|车棚|仓库|球场|宿舍|教学楼|[室班间]$"
)
_AT_HOME = re.compile(
    r"\bat home\b|^(?:my|your|our) (?:home|house|flat|bed|room|bedroom|kitchen)\b|^(?:[我你]|自己?)家|^家[里中门]"
)
_IN_A_HOUSE = re.compile(r"(?:the )?(?:kitchen|bathroom|bedroom|bed|living room|balcony)|厨房|浴室|卧室|客厅|阳台|房间")
_ON_THE_WAY = re.compile(r"\b(?:on the way|way (?:home|back|to)|en route)\b|路上$|途中$")
_NOWHERE = re.compile(r"away|out|outside|off|(?:some|else)where(?: else)?|unknown|别处|外面|不明|未知|某处|校外")
_A_HOME = re.compile(r"(?:home|house|家里?)$")
_OWN_HOME = re.compile(r"(?:his|her|their) (?:own )?(?:home|house|place|flat)|home|回?家里?|[他她]家里?|自己家")
_WITHIN = re.compile(
    r"\b(?:under(?:neath)?|beneath|inside|upstairs|downstairs|attic|loft|cellar|basement|back ?(?:room|yard))\b"
    r"|底下|楼[上下顶]|里[屋间]|后[院厨]|阁楼|地下室|隔壁"
)
_INDOORS = re.compile(r"\b(?:\w*room|office|stair\w*|steps|corridor|landing|cupboard)\b|楼梯|台阶|走廊|[室间](?: |$)")
_OUTDOORS = re.compile(r"(?:park|beach|river|hill|stop|church|temple|cottage|home|公园|[滩河山站寺庙])$")
_STREET = re.compile(r"(?:street|road|lane|avenue|alley|square|market|[街巷路]|巷子|胡同|广场|市场)$")


class Places(Kind[Place]):
    table, noun, cap = "places", tr("kinds.place"), 30

    def bounded(self, row: Place, game: Campus) -> Place:
        base = game.content.base
        paths = [(key, minutes) for key, minutes in row.paths.items() if key != row.id][:_MOST_PATHS]
        sells = [key for key in dict.fromkeys(row.sells) if key not in game.inventions.get("items", ())]
        hours = ALL_DAY if row.hours[0] == row.hours[1] else row.hours
        paths = paths or [(base.classroom, INTO_TOWN if row.town else ACROSS_SCHOOL)]
        fields = {"paths": dict(paths), "sells": sells[-_MOST_GOODS:], "hours": hours}
        return trimmed(row, home=False, classroom=False, at=None, **fields)

    def line(self, row: Place, view: Campus) -> Text:
        near, minutes = next(iter(row.paths.items()), (view.content.classroom, INTO_TOWN))
        return sentences(
            tr("invented.beside", minutes=minutes, place=view.content.places[near].name),
            None if row.hours == ALL_DAY else tr("topic.open", hours=almanac.hours(row.hours)),
            row.about,
        )

    def needed(self, game: Campus) -> Iterable[str]:
        return [game.player.location]

    def at_hand(self, view: Campus) -> Iterable[str]:
        return self.needed(view)

    def valued(self, game: Campus) -> Iterable[str]:
        stores = [key for key, sheet in game.trackers.people.items() if sheet.holds]
        return [*stores, *(npc.errand.place for npc in game.npcs.values() if npc.errand)]

    def taken(self, game: Campus) -> Iterable[Any]:
        return [*self.rows(game).values(), *(Thing(key, Text.of(key)) for key in (*OFF_THE_MAP, PLAYER))]

    def without(self, row: Place, gone: Listed, game: Campus) -> Place:
        """The walk stays as long as it was."""
        paths = dict(row.paths)
        if isinstance(gone, Place) and (minutes := paths.pop(gone.id, 0)):
            paths = {key: min(minutes + more, LONGEST_WALK) for key, more in gone.paths.items()} | paths
        return self.bounded(row.model_copy(update={"paths": paths}), game)

    def forgotten(self, row: Place, game: Campus) -> None:
        for npc in game.npcs.values():
            if npc.errand and npc.errand.place == row.id:
                npc.errand.place, npc.errand.name = AWAY, row.id
            if npc.location == row.id:
                npc.location = AWAY if npc.errand else OWN_HOME
            if npc.met_at == row.id:
                npc.met_at = None

    def add(self, game: Campus, turn: Turn, name: str, near: Place | None = None, **details: Any) -> Place:
        """Keep a new place. It is `near` one that its name mentions, or else where the player came from."""
        if near and _WITHIN.search(fold_text(f"{name} {details.get('about', '')}")):
            details = {"minutes": 1, "town": near.town} | details
        elif near and _STREET.search(fold_text(near.name.to(turn.lang))):
            details = {"minutes": _ALONG_A_STREET} | details
        if near and not near.town and not _is_a_place_in_town(game, name, details.get("minutes", 0)):
            is_indoors = _INDOORS.search(fold_text(f"{name} {details.get('about', '')}"))
            details = {"town": False, "minutes": 1 if is_indoors else ACROSS_SCHOOL} | details
        elif near and _INDOORS.search(fold_text(name)) and not mentioned(picks.npcs(game), name):
            details = {"minutes": 1} | details
        near = near or next(iter(_named_in(game, name)), None) or _reached_from(game, turn, name)
        if _STREET.search(fold_text(near.name.to(turn.lang))) and SHOP.search(fold_text(name)):
            details = {"minutes": _ALONG_A_STREET} | details
        is_at_school = not near.town and _IN_A_SCHOOL.search(fold_text(name)) and not mentioned(picks.npcs(game), name)
        town = details.pop("town", not is_at_school)
        minutes = details.pop("minutes", INTO_TOWN if town else ACROSS_SCHOOL)
        usual: Mapping[str, Any] = {"hours": ALL_DAY if town else near.hours, "article": _takes_the(name)}
        fields = {**usual, "name": name, "town": town, "paths": {near.id: minutes}, **details}
        return self.keep(game, turn, fields, meant=is_declared(turn, name))


PLACES = Places()


def described(game: Campus, place: Place) -> Text:
    return Text.of(game.places[place.id]) if place.id in game.places else place.about


def redescribe(game: Campus, turn: Turn, place: Place, about: str) -> None:
    """Give any place a new description, the setting's own too."""
    if place.id in PLACES.invented(game):
        PLACES.amend(game, turn, place.id, {"about": short(about)})
    else:
        game.places[place.id] = short(about)


def _is_a_place_in_town(game: Campus, name: str, minutes: int) -> bool:
    """Whether a place beside one of the school's is outside the school, by its name or its distance."""
    is_named_so = any(kind.search(fold_text(name)) for kind in (SHOP, _BUILDING, _STREET, _OUTDOORS))
    return (
        is_named_so
        or minutes >= INTO_TOWN
        or (bool(mentioned(picks.npcs(game), name)) and not _INDOORS.search(fold_text(name)))
    )


def _takes_the(name: str) -> bool:
    return name.isascii() and not re.match(r"(?i)(?:the|an?|my|your|his|her) |.*'s\b", name)


def _named_in(game: Campus, name: str) -> list[Place]:
    """The places that a longer name mentions, the likeliest first. "Ann's home" is not the player's."""
    named = [place for place in mentioned(game.content.places.values(), name) if not place.home]
    return sorted(named, key=lambda place: place.classroom)


def _reached_from(game: Campus, turn: Turn, name: str) -> Place:
    """Where the player is just before the reply takes them to a place."""
    route = CampusScratch.of(turn).route
    earlier = next((route[:nth] for nth, each in enumerate(route) if fold_name(each) == fold_name(name)), ())
    for stop in reversed(earlier):
        if not is_on_the_way(stop) and (place := place_named(game, turn, stop)):
            return place
    return game.content.places[game.player.location]


def is_on_the_way(name: str) -> bool:
    return bool(_ON_THE_WAY.search(fold_text(name)))


def known_place(game: Campus, turn: Turn, name: str) -> Place | None:
    """The place on the map that a name means: whole, shortened, or as a spot such as "outside the library"."""
    places, plain = game.content.places, fold_text(name)
    here = places[game.player.location]
    try:
        place = known_as(turn, name, places.values(), PLACES.noun)
    except Refused:
        # A name that fits several means the one that the player is at, if it fits that.
        place = known_as(turn, name, [here], PLACES.noun)
    if place or is_declared(turn, name):
        return place
    was_home = here.home or game.content.home in (_id_of(game, stop) for stop in CampusScratch.of(turn).route)
    if _AT_HOME.search(plain) or (was_home and _IN_A_HOUSE.fullmatch(plain)):
        return read_as(turn, name, places[game.content.home])
    is_a_building = SHOP.search(plain) or _BUILDING.search(plain)
    for named in _named_in(game, name):
        # The noodle shop by the station is a place of its own, and the old bookshop is the bookshop.
        names = (named.name.en, named.name.zh, *named.aliases)
        if not is_a_building or fold_name(name).endswith(tuple(map(fold_name, names))):
            return read_as(turn, name, named)
    return None


def _id_of(game: Campus, name: str) -> str:
    return Pick(lambda game: game.content.places.values(), PLACES.noun).id_of(name, game)


def place_for(name: str, game: Campus, turn: Turn) -> Place:
    """The place that a name means, kept if it is new. Raises `Refused` for a slip."""
    place = known_place(game, turn, name) or PLACES.add(game, turn, name.strip())
    PLACES.touch(game, turn, place.id)
    return place


def place_named(game: Campus, turn: Turn, name: str) -> Place | None:
    """As `place_for`, where a refusal would take more with it: a slip is read, and what cannot be kept gets a note."""
    try:
        return place_for(name, game, turn)
    except Refused as refusal:
        if near := slip_for(name, game.content.places.values()):
            return read_as(turn, name, near)
        turn.note(tr("notes.not_kept", name=name, reason=refusal.text))
        return None


def is_vague(name: str) -> bool:
    return bool(_NOWHERE.fullmatch(fold_text(name)))


def destination(game: Campus, turn: Turn, person: str, name: str, *, may_be_new: bool = False) -> str | None:
    """The id of the place that someone else goes to, which may be their own home.

    None if the name is not on the map, unless the reply declares it, it is a known person's home, or it `may_be_new`.
    """
    plain = fold_text(name)
    if is_vague(name):
        return None
    owners = [each.key for each in mentioned(picks.npcs(game), name) if _A_HOME.search(plain)]
    is_mapped = is_declared(turn, name) or find(name, game.content.places.values())
    if _OWN_HOME.fullmatch(plain) or (person in owners and not is_mapped):
        return homes.home_of(game, person)
    is_known = known_place(game, turn, name) or slip_for(name, game.content.places.values())
    if not is_known and (is_on_the_way(name) or not (may_be_new or is_mapped or owners)):
        return None
    place = place_named(game, turn, name)
    return place.id if place else None


def scene_of(game: Campus, turn: Turn, name: str = "") -> Place:
    """The place with this name, or else that at which the reply leaves the player."""
    stops = [name] if name else CampusScratch.of(turn).route[-1:]
    return next(
        filter(None, (place_named(game, turn, stop) for stop in stops)), game.content.places[game.player.location]
    )


AnyPlace = Annotated[Place, Pick(lambda game: game.content.places.values(), PLACES.noun, place_for)]
