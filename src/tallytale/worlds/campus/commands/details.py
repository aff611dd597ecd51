"""The one command by which the story gives details of what it invents."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from tallytale import (
    Act,
    Also,
    Command,
    Flag,
    Json,
    Module,
    Name,
    Named,
    Names,
    Number,
    Refused,
    Sentence,
    Turn,
    find,
    fold_name,
    resolve,
)
from tallytale.worlds.campus import bag, newcomers, phone, picks
from tallytale.worlds.campus.ages import has_a_living, is_adult, is_pupil
from tallytale.worlds.campus.commands.fields import verb_among
from tallytale.worlds.campus.commands.loose_fields import MOST_NAMED, Amounts, Loose, MaybeName, Price, PriceList
from tallytale.worlds.campus.commands.people import rehouse
from tallytale.worlds.campus.content.fields import HEALTH, MOST_MONEY
from tallytale.worlds.campus.content.rows import Place
from tallytale.worlds.campus.dates import read_days, read_hours, read_moment, read_times
from tallytale.worlds.campus.inventions.clubs import CLUBS, leader_in
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.jobs import JOBS, LONGEST_SHIFT
from tallytale.worlds.campus.inventions.kind import Kind, short
from tallytale.worlds.campus.inventions.places import LONGEST_WALK, PLACES, place_named, redescribe, scene_of
from tallytale.worlds.campus.inventions.shops import is_a_shop, stock
from tallytale.worlds.campus.inventions.skills import SKILLS, ability_for
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import things, tr

What = Literal["place", "person", "animal", "item", "skill", "club", "job"]
read_kind = verb_among(*get_args(What))

_MOST_POINTS, _GROWN_UP = 100, 20
_PORTIONS, _LONGEST_TOLD_SHIFT = (0.1, 3), 4
_FIELDS = {
    "place": ("at", "minutes", "hours", "sells", "town"),
    "person": ("at", "hours", "role", "manner", "age", "adult", "lives_at"),
    "animal": ("at", "hours", "role", "manner", "lives_at"),
    "item": ("at", "category", "price", "portion", "effects", "bonus"),
    "skill": (),
    "club": ("at", "hours", "days", "leader", "members", "skill"),
    "job": ("at", "hours", "minutes", "price", "skill", "days", "begins"),
}


class New(Command):
    """Details of something that the story invents, in that reply or any later one. Only what is given changes.

    `at` is a place's neighbour, a person's haunt, an item's shop or where it lies, or where a club or a job is.
    `hours` is written like `9-18`, or for a job as the length of a shift.
    A place also takes `minutes` from its neighbour, `town`, and `sells`:
    categories or items, as a list or with prices. A person takes `role`, `manner` and `age` (adult, pupil or child),
    and an animal the first two. An item takes `category`, `price`, `portion`, `effects` and `bonus`. A club
    takes `days`, `hours`, `leader`, `members` and `skill`, and a job
    `pay`, `skill`, `days` and the day that it `begins`.
    """

    wire = Module(
        many=True,
        unlisted=tuple({field for fields in _FIELDS.values() for field in fields} - {"at", "hours", "price"}),
    )

    kind: Annotated[What, BeforeValidator(read_kind), Also("type")]
    name: Name
    about: Annotated[Sentence, Also("description", "looks", "描述")] = ""
    at: Annotated[MaybeName, Also("near", "place", "room", "location", "haunt", "shop")] = None
    hours: Loose = ""
    minutes: Annotated[Number | None, Field(ge=0)] = None
    town: Flag | None = None
    sells: PriceList = {}
    role: Sentence = ""
    manner: Annotated[Sentence, Also("voice")] = ""
    lives_at: Annotated[MaybeName, Also("home", "lives")] = None
    age: Loose = ""
    adult: Flag | None = None
    category: Annotated[Sentence, Also("slot", "类别")] = ""
    price: Annotated[Price | None, Also("pay", "wage")] = None
    portion: Annotated[Number | None, Field(ge=0)] = None
    effects: Amounts = {}
    bonus: Annotated[Amounts, Also("加值")] = {}
    days: Loose = ""
    begins: Annotated[Loose, Also("start", "from", "start_date", "date")] = ""
    leader: MaybeName = None
    members: Annotated[Names, Field(max_length=MOST_NAMED)] = []
    skill: MaybeName = None

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action, f"{read_kind(written.get('kind'))} {written.get('name')}")

    def apply(self, game: Campus, turn: Turn) -> None:
        for field in sorted(self.model_fields_set - {"kind", "name", "about", *_FIELDS[self.kind]}):
            if getattr(self, field):
                turn.note(tr("notes.not_of_that_kind", name=self.name, field=tr.get(f"details.{field}") or field))
        getattr(self, f"_{self.kind}")(game, turn)

    def _known(self, game: Campus, turn: Turn, kind: Kind[Any]) -> Any:
        """The row with this name, if there is one. The setting's own do not change, and get a note."""
        known = find(self.name, kind.rows(game).values())
        if known and known.id not in kind.invented(game):
            turn.note(tr("notes.not_the_storys", name=known.name))
        return known

    def _amend(self, game: Campus, turn: Turn, kind: Kind[Any], key: str, fields: Mapping[str, Any]) -> None:
        if key in kind.invented(game):
            kind.amend(game, turn, key, fields)

    def _at(self, game: Campus, turn: Turn) -> Place | None:
        return place_named(game, turn, self.at) if self.at and fold_name(self.at) != fold_name(self.name) else None

    def _open_hours(self, turn: Turn) -> list[int] | None:
        hours = read_hours(self.hours)
        if self.hours and hours is None:
            turn.note(tr("notes.unread", name=self.name, text=self.hours))
        return hours

    def _days(self, turn: Turn) -> list[int]:
        days = read_days(f"{self.days} {self.hours}")
        if self.days and not days:
            turn.note(tr("notes.unread", name=self.name, text=self.days))
        return days

    def _first_day(self, game: Campus, turn: Turn) -> str | None:
        try:
            day = read_moment(self.begins, game.time.date())[0] if self.begins else None
        except Refused:
            turn.note(tr("notes.unread", name=self.name, text=self.begins))
            return None
        return day.isoformat() if day else None

    def _place(self, game: Campus, turn: Turn) -> None:
        near = self._at(game, turn)
        minutes = None if self.minutes is None else _held(turn, self.name, round(self.minutes), 1, LONGEST_WALK)
        fields = _given(about=short(self.about), hours=self._open_hours(turn), town=self.town)
        if (place := find(self.name, game.content.places.values())) and self.about:
            redescribe(game, turn, place, self.about)
        if place is None or self.hours or minutes or not self.about:
            place = self._known(game, turn, PLACES)
        if place is None:
            place = PLACES.add(game, turn, self.name, near, **fields, **_given(minutes=minutes))
        elif place.id in PLACES.invented(game):
            neighbour, walk = next(iter(place.paths.items()))
            fields |= {"paths": {near.id if near else neighbour: minutes or walk}} if near or minutes else {}
            place = PLACES.amend(game, turn, place.id, fields)
        for name, price in self.sells.items():
            if not price and (category := find(name, game.content.categories.values())):
                stock(game, turn, place, [category.id])
            else:
                _put_on_sale(game, turn, name, place, _given(price=min(price, MOST_MONEY) or None))

    def _person(self, game: Campus, turn: Turn) -> None:
        key, haunt = newcomers.meet(self.name, game, turn), self._at(game, turn)
        fields = _given(looks=short(self.about), voice=short(self.manner), hours=self._open_hours(turn))
        npc = game.npcs[key]
        if haunt and (npc.haunt or npc.id in game.content.cast):
            npc.haunt = haunt.id
        elif haunt:
            fields["workplace"] = haunt.id
        if self.lives_at:
            rehouse(game, turn, key, self.lives_at)
        newcomers.describe(game, turn, key, short(self.role), self._age(), **fields)

    def _animal(self, game: Campus, turn: Turn) -> None:
        self._person(game, turn)
        key = newcomers.meet(self.name, game, turn)
        if key not in turn.began.npcs or not (is_pupil(game, key) or is_adult(game, key)):
            newcomers.describe(game, turn, key, animal=True)

    def _age(self) -> str:
        if self.adult or (Act.number(self.age) or 0) >= _GROWN_UP:
            return "adult"
        if self.kind == "person" and not (self.age or self.role) and self.adult is None and has_a_living(self.about):
            return "adult"
        age = verb_among("adult", "pupil", otherwise="minor")(self.age)
        return str(age) if self.age or self.adult is False else ""

    def _item(self, game: Campus, turn: Turn) -> None:
        content = game.content
        bonus = _by_id(
            turn, self.name, self.bonus, content.abilities.values(), lambda key: ability_for(key, game, turn)
        )
        fields = _given(
            about=short(self.about),
            price=None if self.price is None else min(self.price, MOST_MONEY),
            portion=self.portion and _held(turn, self.name, self.portion, *_PORTIONS),
            effects=_by_id(turn, self.name, self.effects, [*things(HEALTH), *content.attributes.values()]),
            bonus=bonus,
        )
        if self.category:
            fields["category"] = bag.kind_of(game, turn, self.name, self.category).id
        shop = self._at(game, turn)
        if bag.shop_item(game, self.name) and fields:
            turn.note(tr("notes.not_the_storys", name=self.name))
        is_on_sale = shop and not shop.home and (self.price is not None or is_a_shop(game, turn, shop))
        _put_on_sale(game, turn, self.name, shop if is_on_sale else None, fields)
        if shop and not is_on_sale and not _is_placed(game, turn, self.name):
            TRACKING.give(game, shop.id, self.name, 1)

    def _skill(self, game: Campus, turn: Turn) -> None:
        self._amend(game, turn, SKILLS, ability_for(self.name, game, turn).id, _given(about=short(self.about)))

    def _club(self, game: Campus, turn: Turn) -> None:
        room, days = self._at(game, turn), self._days(turn)
        fields = _given(about=short(self.about), room=room and room.id, days=days, skill=self._trains(game, turn))
        fields |= _given(hours=read_hours(self.hours) or _hour_from(self.hours))
        members = [_person(game, turn, name) for name in self.members]
        leader = _person(game, turn, self.leader) if self.leader else leader_in(game, self.about)
        club = self._known(game, turn, CLUBS) if fields else find(self.name, game.content.clubs.values())
        if club is None:
            club = CLUBS.add(game, turn, self.name, **fields)
            if self.leader or members:
                game.clubs[club.id].members = []
        state, chat = game.clubs[club.id], game.phone.chats.get(phone.group_key(club.id))
        joining = (key for key in members if key in game.npcs and not is_adult(game, key))
        state.members = list(dict.fromkeys((*state.members, *joining)))
        if leader:
            CLUBS.put_in_charge(game, club.id, leader)
        if club.id in CLUBS.invented(game):
            CLUBS.settle(CLUBS.amend(game, turn, club.id, fields), game, turn)
        elif chat and not chat.left:
            phone.join_group(game, club.id, chat.group, state.members)

    def _job(self, game: Campus, turn: Turn) -> None:
        shift = self.minutes / 60 if self.minutes else Act.number(self.hours.rstrip("hours 个小时"))
        starts = None if shift and not self.minutes else self._open_hours(turn)
        days = self._days(turn)
        # Short hours such as 17-19, or those of set days, are one shift.
        longest, span = LONGEST_SHIFT if days else _LONGEST_TOLD_SHIFT, read_times(self.hours)
        times = None
        if starts and not shift and span and span[1] - span[0] <= longest * 60:
            shift, times = (
                max((span[1] - span[0]) / 60, 1),
                "-".join(f"{each // 60:02}:{each % 60:02}" for each in span),
            )
        elif starts and not shift and 0 < starts[1] - starts[0] <= longest:
            shift = starts[1] - starts[0]
        fields = _given(
            about=short(self.about),
            starts=starts,
            days=days,
            begins=self._first_day(game, turn),
            hours=shift and _held(turn, self.name, round(shift), 1, LONGEST_SHIFT),
            pay=None if self.price is None else min(self.price, MOST_MONEY),
            skill=self._trains(game, turn),
        )
        fields |= {"times": times} if shift or starts else {}
        if (job := self._known(game, turn, JOBS)) is None:
            JOBS.add(game, turn, self.name, scene_of(game, turn, self.at or CampusScratch.of(turn).worked_at), **fields)
        else:
            place = self._at(game, turn)
            self._amend(game, turn, JOBS, job.id, fields | _given(place=place and place.id))

    def _trains(self, game: Campus, turn: Turn) -> str | None:
        skill = ability_for(self.skill, game, turn).id if self.skill else None
        return skill if skill in game.content.skills else None


def _hour_from(text: str) -> list[int] | None:
    """The hour that begins at a time such as `16:00`."""
    found = re.search(r"(?<!\d)([01]?\d|2[0-3]):\d\d", text)
    return [int(found[1]), int(found[1]) + 1] if found else None


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def _held(turn: Turn, name: str, number: float, least: float, most: float) -> float:
    if (kept := min(max(number, least), most)) != number:
        turn.note(tr("notes.out_of_range", name=name, wanted=number, kept=kept))
    return kept


def _person(game: Campus, turn: Turn, name: str) -> str:
    return PLAYER if newcomers.is_player(name, game) else newcomers.meet(name, game, turn)


def _is_placed(game: Campus, turn: Turn, name: str) -> bool:
    """Whether the books have a thing somewhere, or the reply's `items` say where it goes."""
    is_dealt_with = bag.usual_name(game, turn, name) in CampusScratch.of(turn).dealt
    return is_dealt_with or bool(find(name, picks.bag(game)) or TRACKING.holder(game, name))


def _by_id(
    turn: Turn,
    name: str,
    amounts: Mapping[str, float],
    known: Iterable[Named],
    otherwise: Callable[[str], Named] | None = None,
) -> dict[str, float]:
    """Amounts under the ids of the numbers that they name. One that names none is left out, with a note."""
    found, options = {}, list(known)
    for key, amount in amounts.items():
        try:
            meant = find(key, options) or (
                otherwise(key) if otherwise else resolve(key, options, tr("kinds.attribute"))
            )
        except Refused as refusal:
            turn.note(tr("notes.not_kept", name=key, reason=refusal.text))
        else:
            found[meant.id] = _held(turn, name, round(amount), -_MOST_POINTS, _MOST_POINTS)
    return found


def _put_on_sale(game: Campus, turn: Turn, name: str, shop: Place | None, fields: dict[str, Any]) -> None:
    """Keep a thing with these fields, and have the shop sell it if there is one. The setting's own stay as they are."""
    own = GOODS.named(game, name)
    if own is None and (known := bag.shop_item(game, name) or (None if fields else bag.shop_item_like(game, name))):
        if shop:
            stock(game, turn, shop, [known.id])
        return
    if own is None and "category" not in fields:
        held = game.player.inventory.get(name)
        fields["category"] = (bag.category_of(game, held) if held else bag.kind_of(game, turn, name, "")).id
    if shop:
        fields["sold_at"] = list(dict.fromkeys((*(own.sold_at if own else ()), shop.id)))
    GOODS.record(game, turn, name, fields)


COMMANDS = (New,)
