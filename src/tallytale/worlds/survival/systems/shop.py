"""The shop: nine slots, refreshed at midnight."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Annotated, cast, get_args

from tallytale import (
    Act,
    Json,
    Overdraft,
    Pick,
    Piece,
    Refused,
    Signal,
    Text,
    Turn,
    fold_text,
    mentioned,
    pointer,
    resolve,
)
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.content.plot import Genre, Hireling
from tallytale.worlds.survival.content.tuning import Prices
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Slot, Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.state.things import GRADES, Grade, Item, Offer
from tallytale.worlds.survival.systems import checks, companions, items, signal_pieces
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Deed,
    Entry,
    SignalCommand,
    bare,
    between,
    chance,
    is_narrated,
    key_in,
    number_in,
)
from tallytale.worlds.survival.words import tr, word

SLOTS: tuple[Slot, ...] = get_args(Slot)
IN_A_SETTING: Mapping[str, str] = dict(zip(SLOTS, Prices.model_fields, strict=True))
"""What a setting calls each slot. For goods, that is their kind."""
GOODS_SLOTS, BOX, COMPANION_SLOTS = SLOTS[:4], "盲盒", SLOTS[5:]
BRACKETS = re.compile(r"[()\[\]{}<>（）【】《》〈〉「」『』〔〕［］]")

_SHARED_HISTORY = "同伴"
_MATERIALS_A_LOT = 5
_HIRED_SKILL = 10
_COMPANION = re.compile(r"^(?:同伴|夥伴|伙伴|companion)\W*|\W*\((?:同伴|companion)\)$", re.IGNORECASE)


def history(game: Survival, slot: str) -> list[str]:
    """The names that a slot has offered. The companion slots share one list, and the mystery box has none."""
    if slot == BOX:
        return []
    return game.system.shop_history.setdefault(_SHARED_HISTORY if slot in COMPANION_SLOTS else slot, [])


def prices(game: Survival, slot: str) -> list[int]:
    """A slot's lowest and highest price."""
    return sorted(getattr(game.content.tuning.shop, IN_A_SETTING[slot]))


def genre(game: Survival, slot: str) -> Genre:
    """Today's genre for a companion slot. Each day, and each slot, is one further along the list."""
    genres = game.content.shop.genres
    return genres[(game.system.day + COMPANION_SLOTS.index(cast(Slot, slot))) % len(genres)]


def _person(game: Survival, turn: Turn, nth: int) -> str:
    given, family = game.content.shop.given, game.content.shop.family
    name = tr("story.full_name", given=given[nth % len(given)], family=family[nth % len(family)])
    return name.to(turn.lang) + _edition(nth // (len(given) * len(family)))


def _edition(nth: int) -> str:
    return f" {nth + 1}" if nth else ""


def _candidates(game: Survival, turn: Turn, slot: str) -> Iterator[Offer]:
    """Endless offers for a slot, each with a new name. The save's seed says where they begin."""
    start = len(history(game, slot)) + between(turn, (0, 99), "shop", slot in COMPANION_SLOTS or slot)
    if slot in COMPANION_SLOTS:
        kind = genre(game, slot)
        words = {"description": kind.about.to(turn.lang), "genre": kind.name.to(turn.lang)}
        yield from (Offer(name=_person(game, turn, nth), price=0, **words) for nth in count(start))
    sheets = game.content.on_sale(IN_A_SETTING[slot])
    makers = game.content.shop.makers
    for nth in count(start):
        sheet, lap = sheets[nth % len(sheets)], nth // len(sheets)
        name = tr("story.branded", maker=makers[(lap + nth % len(sheets)) % len(makers)], item=sheet.name).to(turn.lang)
        yield Offer(
            name=name + _edition((nth - start + len(history(game, slot))) // (len(sheets) * len(makers))),
            price=0,
            item=sheet.id,
        )


def refresh(game: Survival, turn: Turn) -> None:
    for slot in SLOTS:
        if slot == BOX:
            offer = Offer(name=word(BOX).to(turn.lang), price=0)
        else:
            taken = {*history(game, slot), *game.companions, *game.children}
            offer = next(each for each in _candidates(game, turn, slot) if each.name not in taken)
            history(game, slot).append(offer.name)
        offer.price = between(turn, prices(game, slot), "price", slot, game.system.day)
        game.shop[slot] = offer
    SurvivalScratch.of(turn).slots_to_write += tuple(slot for slot in SLOTS if slot != BOX)


def require_new_name(game: Survival, slot: Slot, name: str) -> None:
    """Refuse a name with brackets, or one that the slot has had."""
    taken = dict.fromkeys((*history(game, slot), *game.companions, *game.children))
    if BRACKETS.search(name) or not 0 < len(name) <= 30 or key_in(taken, name):
        raise Refused(tr("refused.shop_name", name=name))


def rename(game: Survival, slot: Slot, name: str, description: str) -> None:
    """Give an offer a new name and description. Raises `Refused`."""
    require_new_name(game, slot, name)
    offer, past = game.shop[slot], history(game, slot)
    past[:] = [name if each == offer.name else each for each in past]
    offer.name, offer.description = name, description


def _hire(game: Survival, turn: Turn, slot: str, description: str, skills: Sequence[str] = ()) -> Companion:
    kind: Hireling = getattr(game.content.shop.hirelings, IN_A_SETTING[slot])
    hired = Companion(portrayal=description, relationship=tr("story.companion").to(turn.lang))
    for skill in skills or kind.skills:
        checks.learn(game, hired, skill, turn).level = _HIRED_SKILL
    companions.friendship(hired, turn)
    items.give(game, hired.gear, items.written(game, kind.gear, turn), items.make(game, kind.gear))
    return hired


def wares(game: Survival, slot: Slot, offer: Offer) -> Item:
    """The item that an offer buys. Materials come by the lot, and a tool or curio has the grade of its price."""
    goods = items.make(game, offer.item or offer.name, _MATERIALS_A_LOT if slot == "材料" and offer.item else 1)
    if slot in ("工具", "奇物"):
        goods.quality = grade(game, slot, offer)
    return goods


def grade(game: Survival, slot: Slot, offer: Offer) -> Grade:
    """N, R or SR, by the third of its slot's prices that an offer is in. A curio is one better."""
    low, high = prices(game, slot)
    return GRADES[min(max(3 * (offer.price - low) // max(high - low, 1), 0), 2) + (slot == "奇物")]


def buy(game: Survival, turn: Turn, slot: Slot, opened: str = "") -> None:
    """Take the points, empty the slot and deliver the goods. A companion must then be found."""
    given, offer, rare = gives(game, turn, slot), game.shop.pop(slot), slot == "奇物"
    turn.did("remove", pointer(("商店", slot)), 1)
    if (held := game.system.miracles if rare else game.system.points) < offer.price:
        raise Overdraft(tr("refused.short", name=word("奇蹟點數" if rare else "求生點數"), need=offer.price, have=held))
    game.system.miracles -= offer.price * rare
    game.system.points -= offer.price * (not rare)
    if slot in COMPANION_SLOTS:
        if len({*game.companions, *game.missing}) >= game.content.tuning.camp.most_companions:
            raise Refused(tr("refused.party_full", limit=game.content.tuning.camp.most_companions))
        game.missing[offer.name] = _hire(game, turn, slot, offer.description, offer.skills)
        if "緊急" in game.quests:
            turn.note(tr("notes.search_waits", name=offer.name))
    elif slot == BOX:
        given = _open(game, turn, opened)
    else:
        goods = wares(game, slot, offer)
        if not isinstance(game.content.items.get(offer.item), NewItem):
            goods.description = f"{offer.name} · {offer.description}".strip(" ·")
        items.receive(game, turn, offer.item or offer.name, goods)
    turn.announce(tr("receipt.bought", name=offer.name, price=price_of(slot, offer)))
    SurvivalScratch.of(turn).goods_bought += ((offer.name, given),)


def _open(game: Survival, turn: Turn, opened: str) -> str:
    """Open a mystery box into the item or companion that the story names, or one by luck. Returns its name."""
    today = game.system.day
    room = len({*game.companions, *game.missing}) < game.content.tuning.camp.most_companions
    is_person = _COMPANION.search(opened) or companions.is_named_in_brackets(game, opened)
    if is_person or (not opened and room and chance(turn, game.content.tuning.box_companion, "box", today)):
        slot = turn.dice.choose(COMPANION_SLOTS, "box kind", today)
        found = next(each for each in _candidates(game, turn, slot) if each.name not in history(game, slot))
        name = bare(_COMPANION.sub("", opened)) or found.name
        history(game, slot).append(name)
        hired = _hire(game, turn, slot, "" if opened else found.description)
        if is_narrated(turn):
            # What they come with is the story's to say.
            hired.gear = {}
        companions.join(game, turn, name, hired)
        return name
    sheets = game.content.base.items.values()
    prizes = [each.id for each in sheets if each.kind in ("tool", "clothing", "medicine", "seed")]
    named = re.fullmatch(r"(.+?)\s*[×x*]\s*([1-9]\d?)", bare(opened))
    prize = named[1] if named else bare(opened) or turn.dice.choose(prizes, "box prize", today)
    items.receive(game, turn, prize, int(named[2]) if named else 1)
    return items.written(game, prize, turn)


def gives(game: Survival, turn: Turn, slot: Slot) -> str:
    """The name under which the books hold what a slot sells."""
    return items.written(game, game.shop[slot].item or game.shop[slot].name, turn)


def sold_as(game: Survival, name: str, *, loosely: bool) -> Slot | None:
    """The slot whose goods have this name in the shop. `loosely`, their plain name will do."""
    for slot, offer in game.shop.items():
        is_plain = loosely and offer.item and key_in({offer.item: None}, name, game.content.items)
        # An author may have given the goods a name that anything found could have.
        is_own = fold_text(name) == fold_text(offer.name) and (loosely or not game.content.base.items.called(name))
        if is_plain or is_own:
            return slot
    return None


def price_of(slot: Slot, offer: Offer) -> Text:
    return tr("prompt.price", price=offer.price, currency=word("奇蹟點數" if slot == "奇物" else "求生點數"))


def on_offer(game: Survival) -> list[Entry]:
    return [Entry(slot, Text.of(offer.name), (word(slot).en, word(slot).zh)) for slot, offer in game.shop.items()]


def _read_sale(game: Survival, text: str) -> tuple[Slot, str, str]:
    """The slot that a sale names, its text for the goods, and what it says that a box opened into."""
    goods, *opened = re.split(
        rf"(?:{ARROW})?(?:[開开]出|opened|opens? into)\s*:?", text, maxsplit=1, flags=re.IGNORECASE
    )
    named = mentioned(on_offer(game), goods)
    exact = [each for each in named if fold_text(each.name.en) in fold_text(goods)]
    stem = bare(re.sub(r"[\s,:=-]*(?:[價价]格|price|for)?[\s:]*\d+\D*$", "", goods))
    found = (exact or named)[0] if len(exact or named) == 1 else resolve(stem, on_offer(game), tr("kinds.goods"))
    return cast(Slot, found.id), goods, opened[0].strip() if opened else ""


class SaleSignal(SignalCommand):
    """What was bought, and its price. For a mystery box, `→opened: what`. The shop's own price stands."""

    action = "bought"
    wire = Signal(("商品出售", "sale", "purchase"))

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        goods = unicodedata.normalize("NFKC", str(written.get("value", ""))[:200])
        with suppress(Refused):
            slot, _, opened = _read_sale(game, goods)
            goods = items.written(game, bare(opened), turn) if opened else gives(game, turn, slot)
        return Act(cls.action, goods, side="purchase")

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        return signal_pieces.named("goods", text, on_offer(view))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        slot, goods, opened = _read_sale(game, text)
        said = number_in(fold_text(goods).replace(fold_text(game.shop[slot].name), ""))
        if said is not None and abs(said) != game.shop[slot].price:
            turn.note(tr("notes.shop_price", price=game.shop[slot].price))
        buy(game, turn, slot, opened)


class RefreshSignal(SignalCommand):
    """A request. The shop refreshes only at midnight, and does so by itself."""

    action = "restock"
    wire = Signal(("商店刷新", "shop refresh"))

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Never taught."""
        return False

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        turn.note(tr("notes.shop_at_midnight"))


class Buy(Deed):
    """Buying takes the points and empties the slot. Buying a companion starts an urgent quest to find them."""

    told_by = ("bought",)

    slot: Annotated[Entry, Pick(on_offer, tr("kinds.goods"))]

    def do(self, game: Survival, turn: Turn) -> None:
        buy(game, turn, cast(Slot, self.slot.id))


COMMANDS = (SaleSignal, RefreshSignal, Buy)
