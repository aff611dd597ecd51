"""What the rules know of the things that come up, for the narrator to hear before it writes."""

from collections.abc import Iterator, Mapping
from functools import partial

from tallytale import Named, Text, Topic
from tallytale.worlds.survival.content.invented import Character
from tallytale.worlds.survival.content.sheets import Animal, CropSheet, Place, Work
from tallytale.worlds.survival.state import Slot, Survival
from tallytale.worlds.survival.systems import camps, crafting, items, shop, travel
from tallytale.worlds.survival.systems.base import entries, key_in
from tallytale.worlds.survival.words import tr, word

_PAUSE = Text("; ", "；")


def topics(game: Survival) -> Iterator[Topic]:
    content = game.content
    yield from (Topic(offer.name, partial(_offer, game, slot)) for slot, offer in game.shop.items())
    yield from (
        Topic.of(each, partial(_place, game, each)) for each in (*content.places.values(), *travel.off_the_map(game))
    )
    yield from (
        Topic(each.name, partial(_work, game, each), (*each.aliases, *each.cues)) for each in content.works.values()
    )
    yield from (Topic.of(each, partial(_crop, game, each)) for each in content.crops.values())
    yield from (Topic.of(each, partial(_animal, game, each)) for each in content.animals.values())
    yield from (Topic.of(each, partial(_person, game, each)) for each in content.people.values())
    held = (key for holder in items.everywhere(game) for key in holder if not content.items.called(key))
    things: list[Named] = [*content.items.values(), *entries(dict.fromkeys(held))]
    yield from (Topic.of(each, partial(_item, game, each.id)) for each in things)


def _line(name: Text | str, *parts: Text | None) -> Text | None:
    known = [part for part in parts if part]
    return tr("receipt.is", name=name, value=Text.join(known, _PAUSE)) if known else None


def _counts(game: Survival, counts: Mapping[str, float]) -> Text:
    return Text.join(Text.join((game.content.shown(name), count), "×") for name, count in counts.items())


def _takes(game: Survival, needs: Mapping[str, float]) -> Text:
    """A list of materials, and how many of them are not within reach."""
    near = items.within_reach(game)
    short = {name: lack for name, count in needs.items() if (lack := count - items.stock(game, near, name)) > 0}
    takes = tr("topic.takes", materials=_counts(game, needs))
    return Text.join((takes, tr("topic.lacking", materials=_counts(game, short))), "") if short else takes


def _offer(game: Survival, slot: Slot) -> Text | None:
    offer = game.shop[slot]
    held = game.system.miracles if slot == "奇物" else game.system.points
    what = _counts(game, {offer.item: shop.wares(game, slot, offer).count}) if offer.item else word(slot)
    price = tr("topic.sold", what=what, price=shop.price_of(slot, offer))
    purse = shop.price_of(slot, offer.model_copy(update={"price": held}))
    return _line(offer.name, price, tr("topic.too_dear", held=purse) if held < offer.price else None)


def _place(game: Survival, place: Place) -> Text | None:
    """The walk to a place and what is there. The state says as much of the place where the player is."""
    if place.id == camps.here(game).id:
        return None
    hours = travel.hours_to(game, place)
    there = [camps.camp_at(game, place.id)]
    there += [name for name, each in game.devices.items() if each.place and camps.is_same(game, each.place, place.id)]
    standing = list(filter(None, there))
    return _line(
        place.name,
        tr("topic.walk", hours=hours) if hours else None,
        tr("topic.yields", things=Text.join(map(game.content.shown, place.yields))) if place.yields else None,
        tr("topic.stands", things=Text.join(standing)) if standing else None,
    )


def _work(game: Survival, work: Work) -> Text | None:
    is_here = work.id in camps.standing_at(game, game.environment.place)
    if is_here or key_in(game.projects, work.id, game.content.works):
        return None
    if work.id not in game.content.supply.works:
        return _line(work.name, tr("topic.none_here"))
    return _line(work.name, tr("topic.none_here"), tr("topic.hours", hours=work.hours), _takes(game, work.needs))


def _crop(game: Survival, crop: CropSheet) -> Text | None:
    if crop.cycle < 0 or not items.stock(game, items.within_reach(game), crop.seed):
        return None
    cover = tr("topic.under", work=game.content.works[crop.under].name) if crop.under else None
    return _line(crop.name, tr("topic.grows", seed=game.content.shown(crop.seed), days=crop.cycle), cover)


def _animal(game: Survival, animal: Animal) -> Text | None:
    return _line(animal.name, tr("topic.lives", place=game.content.places[animal.place].name) if animal.place else None)


def _person(game: Survival, person: Character) -> Text | None:
    """Where someone stays, if the books do not have them anywhere."""
    if not person.stays or person.id in (*game.companions, *game.missing, *game.trackers.people):
        return None
    return _line(person.name, tr("invented.stays", place=game.content.places[person.stays].name))


def _item(game: Survival, name: str) -> Text | None:
    """Who has a thing besides the player, and how it is made or where it is found if the player has none."""
    owners = {key: [each.bag, each.gear] for key, each in game.companions.items()}
    owners |= {camp: items.stores(game, camp) for camp in game.camps if camp != camps.camp_here(game)}
    counts = {owner: count for owner, holders in owners.items() if (count := items.stock(game, holders, name))}
    parts = [tr("topic.with", owners=_counts(game, counts))] if counts else []
    if (own := game.content.base.items.get(name)) and own.about.en:
        parts.insert(0, own.about)
    if not items.stock(game, [*items.within_reach(game), game.gear], name):
        if (recipe := crafting.recipe_for(game, name)) and crafting.is_offered(game, recipe):
            parts += [_takes(game, recipe.needs), *[tr("panel.fire")] * recipe.fire]
        places = [each for each in game.content.places.values() if name in each.yields]
        if places and camps.here(game) not in places and not game.content.items[name].common:
            parts.append(tr("topic.found", places=Text.join(each.name for each in places)))
    return _line(game.content.shown(name), *parts)
