"""Items that the story invents: their usual numbers, and their budgets."""

from collections.abc import Iterator, Mapping
from typing import Any

from tallytale import Text, Turn, fold_text, mentioned
from tallytale.content import refuse_slip, within
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.content.lookup import shown_from
from tallytale.worlds.survival.content.sheets import Food, ItemSheet
from tallytale.worlds.survival.inventions.base import Kind, is_in_the_story, is_short_for, summary
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Item, Portion
from tallytale.worlds.survival.systems import ground, guesses, item_bonus, items, portions, supplies
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.vocabulary import ATTRIBUTES, KINDS
from tallytale.worlds.survival.words import tr

BONUS = {None: item_bonus.MOST["N"], "N": 10, "R": 14, "SR": 18, "UR": 23}
"""By grade, what a thing's bonuses come to together. What the story itself finds or makes has no grade."""
WARMTH = {None: 6, "N": 6, "R": 7, "SR": 9, "UR": 10}
RELIEF = {None: 10, "N": 15, "R": 20, "SR": 25, "UR": 30}

_LIGHTEST, _HEAVIEST, _USUAL_WARMTH = 0.01, 100, 2
_LONGEST_KEPT = 10_000
_NUTRIENTS = [name for name, field in Food.model_fields.items() if field.annotation is float and name != "keeps"]
_WORN = ("tool", "clothing", "curio")


class Things(Kind[NewItem]):
    table, noun, cap = "items", tr("kinds.item"), 80

    def bounded(self, row: NewItem, game: Survival) -> NewItem:
        is_worn = row.kind in _WORN
        allowed = {
            "weight": max(row.weight, _LIGHTEST),
            "food": _within_a_meal(row.food, game) if row.food and row.kind == "food" else None,
            "bonus": within(row.bonus, BONUS[row.grade]) if is_worn else {},
            "warmth": min(row.warmth, WARMTH[row.grade] * is_worn),
            "eases": within(row.eases, RELIEF[row.grade]) if row.kind in ("food", "medicine") else {},
            "treats": row.treats if row.kind == "medicine" else None,
        }
        return row.model_copy(update=allowed | {"common": False, "plentiful": False, "roles": ()})

    def revise(self, game: Survival, turn: Turn, key: str, fields: Mapping[str, Any]) -> NewItem:
        """As `Kind.revise`, but a thing's grade never changes."""
        return super().revise(game, turn, key, {name: value for name, value in fields.items() if name != "grade"})

    def is_news(self, row: NewItem) -> bool:
        """The shop's goods and the prizes of quests have lines of their own."""
        return row.grade is None

    def line(self, row: NewItem, view: Survival) -> Text:
        bonuses = (
            Text.join((shown_from(field, view.content.skills, ATTRIBUTES), f"{amount:+}"), " ")
            for field, amount in row.bonus.items()
        )
        return summary(
            row.about,
            None if row.kind == "material" else KINDS[row.kind].name,
            row.slot,
            *bonuses,
            tr("panel.warms", degrees=row.warmth) if row.warmth else None,
            tr("panel.fills", amount=round(row.food.fullness)) if row.food and row.food.fullness else None,
            relief(row),
        )

    def at_hand(self, view: Survival) -> set[str]:
        return self.ids(view, view.gear)

    def in_use(self, game: Survival) -> set[str]:
        return self.ids(game, _needed(game))


THINGS = Things()


def relief(row: ItemSheet | None) -> Text:
    eases = row.eases if isinstance(row, NewItem) else {}
    return Text.join(Text.join((tr(f"ache.{ache}"), f"−{amount}"), " ") for ache, amount in eases.items())


def _within_a_meal(food: Food, game: Survival) -> Food:
    """A food that gives no more than a meal does, or for a drink, than a drink and a snack do."""
    sizes = game.content.tuning.food.portions
    limits = (sizes["drink"], sizes["snack"]) if food.drink else (sizes["meal"],)
    most = {name: max(getattr(each, name) for each in limits) for name in _NUTRIENTS}
    return food.model_copy(update={name: min(getattr(food, name), limit) for name, limit in most.items()})


def stacks(game: Survival) -> Iterator[tuple[str, Item]]:
    """All that anyone of the party has, wherever it is."""
    people = (*game.members.values(), *game.missing.values())
    for holder in (*(each.gear for each in people), *(each.bag for each in people)):
        yield from holder.items()
    for camp in game.camps:
        yield from (pair for holder in items.stores(game, camp) for pair in holder.items())
    yield from ((ground.plain(key), left) for key, left in game.left_behind.items())


def _needed(game: Survival) -> Iterator[str]:
    yield from (name for name, _ in stacks(game))
    yield from (*game.inventions.get("recipes", ()), *game.inventions.get("crops", ()))
    yield from (offer.item for offer in game.shop.values())
    yield from (name for project in game.projects.values() for name in project.materials)
    yield from (gift for each in game.companions.values() for gift in each.gifts.values())
    for quest in game.quests.values():
        yield from (goal.thing for goal in (*quest.requirements.values(), *quest.advanced.values()))
        yield from (name for each in (quest.reward, quest.advanced_reward) for name in (*each.items, each.gift))


def as_food(game: Survival, name: str, portion: Portion, about: str = "") -> dict[str, Any]:
    """The fields of a food of that size."""
    stack = items.as_portion(Item(weight=guesses.weight(game, name, about)), portion)
    return {"kind": "food", "food": portions.usual(game, name, portion, about).model_dump(), "weight": stack.weight}


def weighing(kilograms: float | None) -> dict[str, Any]:
    """The field for a weight that the story gave, if it gave one."""
    return {"weight": min(max(kilograms, _LIGHTEST), _HEAVIEST)} if kilograms is not None else {}


def _keeping(food: dict[str, Any] | None, days: float | None) -> dict[str, Any]:
    """The field of a food with the shelf life that the story gave, if it gave one."""
    return {"food": food | {"keeps": min(max(days, 1), _LONGEST_KEPT)}} if food and days else {}


def weight_of_parts(game: Survival, name: str, uses: Mapping[str, float], count: float) -> float:
    """What one of a new thing weighs: as its name suggests, and no more than what went into it."""
    if guesses.is_vehicle(name):
        return guesses.weight(game, name)
    parts = sum(items.make(game, each).weight * amount for each, amount in uses.items()) / count
    return round(min(parts, guesses.weight(game, name)), 2)


def usual(game: Survival, name: str, kind: str = "", about: str = "") -> dict[str, Any]:
    """The fields of a thing of which only the name is known, and perhaps the kind: those of the nearest known one."""
    if kind == "food" or (not kind and portions.is_food(name)):
        return as_food(game, name, portions.by_name(name), about)
    like, warmth = guesses.nearest(game, name), guesses.warmth(game, name)
    like = like if like and not like.food and kind in ("", like.kind) else None
    is_garment = bool(warmth) or guesses.is_clothing(game, name)
    fields: dict[str, Any] = {"weight": guesses.weight(game, name, about, kind), "kind": kind or "material"}
    if kind == "clothing" or (is_garment and not kind):
        is_guessed = is_garment or guesses.is_trinket(name)
        return fields | {"kind": "clothing", "warmth": warmth if is_guessed else _USUAL_WARMTH}
    if like:
        bonus = within(like.bonus, BONUS[None])
        return fields | {"kind": like.kind, "bonus": bonus, "treats": like.treats}
    if not kind and guesses.is_tool(name):
        return fields | {"kind": "tool"}
    return fields


def row_for(
    game: Survival,
    turn: Turn,
    name: str,
    portion: Portion | None = None,
    kg: float | None = None,
    keeps: float | None = None,
) -> ItemSheet | None:
    """The row that a name means, invented if need be. A thing that is first called food gets its portion for good."""
    if (sheet := game.content.items.called(name)) is None:
        fields = as_food(game, name, portion) if portion else usual(game, name, "food" if keeps else "")
        return THINGS.add(game, turn, name, fields | weighing(kg) | _keeping(fields.get("food"), keeps))
    if not isinstance(sheet, NewItem) or sheet.grade:
        return sheet
    fields = as_food(game, name, portion, sheet.about.en) if portion and sheet.kind == "material" else {}
    if kg != sheet.weight and not turn.began.content.items.called(name):
        fields |= weighing(kg)
    fields |= _keeping(fields.get("food") or (sheet.food.model_dump() if sheet.food else None), keeps)
    return describe(game, turn, sheet, fields) if fields else sheet


def describe(game: Survival, turn: Turn, row: NewItem, fields: Mapping[str, Any]) -> NewItem:
    """Change a thing, and with it the stacks of it that are held."""
    row = THINGS.change(game, turn, row, fields)
    made = items.make(game, row.id)
    for name, stack in stacks(game):
        if game.content.items.called(name) is row:
            stack.weight = made.weight if "weight" in fields else stack.weight
            stack.condition_type, stack.slot = made.condition_type or stack.condition_type, made.slot or stack.slot
    return row


def words_for_another(game: Survival, turn: Turn, name: str) -> str:
    """What this turn said of one more of a thing that was held already. The thing's row gets its old words back."""
    old, row = turn.began.content.items.called(name), game.content.items.called(name)
    if not (isinstance(old, NewItem) and isinstance(row, NewItem) and old.about.en) or old.about == row.about:
        return ""
    if not key_in(dict(stacks(turn.began)), name, game.content.items):
        return ""
    describe(game, turn, row, {"about": old.about.to(turn.lang)})
    return row.about.to(turn.lang)


def meant(game: Survival, turn: Turn, name: str) -> str:
    """The name of what came in: that of a thing which this turn described, if it is short for it. Refuses a slip."""
    if game.content.items.called(name):
        return name
    # A setting's only food of a kind has the kind as its id, and a fuller name.
    own = game.content.base.items.get(fold_text(name)) or game.content.base.items.get(fold_text(name).rstrip("es"))
    if own and own.food and is_short_for(own.id, own.name.to(turn.lang)):
        return own.name.to(turn.lang)
    fresh = (game.content.items[key] for key in THINGS.just_told(game, turn))
    described = [row for row in fresh if isinstance(row, NewItem) and row.about.en and not row.grade]
    if len(full := [row for row in described if is_short_for(name, row.name.to(turn.lang))]) == 1:
        return full[0].name.to(turn.lang)
    if not is_in_the_story(name, turn):
        refuse_slip(name, game.content.items.values(), THINGS.noun)
    return name


def unheld(game: Survival, turn: Turn, story: str) -> list[NewItem]:
    """The described things that nobody has: those of this turn, and any gear that the story names again."""
    rows = (game.content.items[key] for key in THINGS.invented(game))
    told = [row for row in rows if isinstance(row, NewItem) and row.about.en and not row.grade]
    named = {row.id for row in mentioned([row for row in told if row.kind in _WORN], story)}
    held = THINGS.ids(game, (name for name, _ in stacks(game))) | with_outsiders(game)
    return [row for row in told if row.id in {*named, *THINGS.just_told(game, turn)} - held]


def is_unlisted(game: Survival, turn: Turn, person: Member, name: str) -> bool:
    """Whether someone may have a thing that the books give to nobody: a companion's own, or one that was described."""
    sheet = game.content.items.called(name)
    if sheet and (not isinstance(sheet, NewItem) or sheet.grade):
        return False
    taken = (*(key for key, _ in stacks(game)), *(offer.name for offer in game.shop.values()))
    if key_in(dict.fromkeys(taken), name, game.content.items) or supplies.is_coming(game, turn, name):
        return False
    return person is not game or bool(sheet and sheet.about.en and sheet.id not in with_outsiders(game))


def with_outsiders(game: Survival) -> set[str]:
    """The ids of what people outside the party have."""
    return THINGS.ids(game, (name for sheet in game.trackers.people.values() for name in sheet.holds))


def can_be_produced(game: Survival, key: str) -> bool:
    """Whether an invented place, work, crop or animal may yield a thing: an ordinary one, that nature could give."""
    if (sheet := game.content.items.get(key)) is None:
        return False
    if isinstance(sheet, NewItem):
        return sheet.kind not in _WORN and not sheet.grade
    is_raw = sheet.kind == "material" or bool(sheet.food and sheet.food.raw)
    supply, base = game.content.base.supply, game.content.base
    is_farmed = key in base.crops or any(each.product == key for each in base.animals.values())
    return is_raw or is_farmed or key in supply.gathered or "source" in sheet.roles or "youth_finds" in sheet.roles


def notice(game: Survival, turn: Turn) -> None:
    """Give a row to each thing that is held and has none. A full table makes room only for what has just come."""
    loose = {name: stack for name, stack in stacks(game) if not game.content.items.called(name)}
    had = {name for name, _ in stacks(turn.began)} if loose else set()
    for name, stack in loose.items():
        if (name in had and len(THINGS.invented(game)) >= THINGS.cap) or game.content.items.called(name):
            continue
        if items.perishes(game, name, stack):
            fields = as_food(game, name, stack.portion or portions.by_name(name))
        else:
            fields = usual(game, name)
        if fields["kind"] == "material" and (stack.bonus or stack.slot or stack.condition_type == items.DURABILITY):
            fields["kind"] = "tool"
        if fields["kind"] == "food":
            stack.condition_type = stack.condition_type or items.FRESHNESS
        else:
            stack.weight = guesses.in_bulk(stack.weight, stack.count)
        THINGS.add(game, turn, name, fields | {"weight": min(stack.weight, _HEAVIEST), "slot": stack.slot[:20]})
