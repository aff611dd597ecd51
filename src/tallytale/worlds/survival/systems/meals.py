"""A meal that the story tells of: who ate, what, and from whose stock."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from tallytale import Also, Lacking, Module, Name, Number, Turn, mentioned
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import WATER
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import (
    cues,
    food,
    items,
    outsiders,
    pantry,
    persons,
    pets,
    portions,
    stocks,
    supplies,
    vessels,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import (
    Reported,
    entries,
    key_in,
)
from tallytale.worlds.survival.words import tr


def _feed(game: Survival, turn: Turn, name: str, *, is_water: bool) -> None:
    """Feed one of the party's children or animals."""
    if name in game.pets:
        pets.see_to(game, turn, name, WATER if is_water else "fullness")
    elif child := game.children.get(name):
        child.fullness, child.unfed = 100, 0
    for kind, herd in game.livestock.items():
        herd.care = 100 if name in (kind, *herd.names) else herd.care


class Ate(Reported):
    """People or animals shared a `count` of something equally, which need not be whole: held, or as they found it.

    `from` says whose it was. Without that, each who has a whole share of it eats their own. With no `who`, all who
    are there shared it, unless it is less than one each and the story tells of no sharing.
    """

    wire = Module(many=True, demanded=("who",))
    subject = ("item", "who", "from")

    item: Name
    count: Annotated[Number, Field(gt=0, le=100)] = 1
    who: Annotated[persons.Persons, BeforeValidator(persons.unless_all), Also("name", "對象")] = []
    source: Annotated[Name | None, Also("whose", "owner", "source")] = Field(default=None, alias="from")

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        keys = list(dict.fromkeys(each.id for each in self.who)) or self._at_table(game, turn)
        eaters = [game.members[key] for key in keys if key not in persons.dependants(game)] or [game]
        person = next((each for each in eaters if supplies.held_as(game, each.bag, self.item)), eaters[0])
        owner = persons.whom(self.source, game, turn) if self.source else None
        person = game.members.get(owner.id, person) if owner else person
        is_treat = owner and owner.id not in game.members and not supplies.is_coming(game, turn, self.item)
        name = self.item if is_treat else self._meant(game, turn, person)
        if game.content.items.called(name) and not set(keys) <= set(persons.dependants(game)):
            things.row_for(game, turn, name, portions.by_name(name))
        held = items.amount(game, items.everywhere(game), name)
        vessels.pour(game, turn, person, name, self.count, len(keys))
        is_told = self.source and (is_treat or not isinstance(owner, persons.Outsider) or owner.id in game.members)
        if is_told and (told := supplies.spend_own(game, turn, self.source or "", name, self.count)):
            item = told
        elif host := self._host(game, turn, person, name):
            outsiders.part_with(game, host, name, self.count)
            item = items.make(game, name)
        else:
            shares = self._shares(game, turn, eaters, person, name)
            with stocks.guessing(game, turn, name):
                item, *_ = (supplies.spend(game, turn, each, name, amount) for each, amount in shares)
        sheet = game.content.base.items.called(name)
        self._announce(game, turn, name, held)
        # Eating some of a thing and losing as many again are two acts.
        turn.acts.clear()
        eaten = self.count - item.used if self.count == int(self.count) else self.count
        for key in keys:
            if key in persons.dependants(game):
                _feed(game, turn, key, is_water=sheet == game.content.base.plain_drink)
            elif sheet and not sheet.food and (sheet.kind in ("medicine", "seed") or sheet.plentiful):
                # A herb that is chewed, or a mouthful of snow, is used up and is no meal.
                continue
            else:
                cooked = not (turn.compact or cues.is_eaten_raw(turn))
                food.eat(game, turn, game.members[key], name, item, eaten / len(keys), cooked=cooked)

    def _at_table(self, game: Survival, turn: Turn) -> list[str]:
        there = whereabouts.all_there(game, turn, game.environment.place)
        is_shared = self.count >= len(there) or cues.is_shared(game, turn)
        return there if is_shared and not turn.compact else [""]

    def _announce(self, game: Survival, turn: Turn, name: str, held: float) -> None:
        """Name the meal on the receipt, unless a count that fell will show it."""
        had = items.amount(turn.began, items.everywhere(turn.began), name)
        if held > had or items.amount(game, items.everywhere(game), name) == held:
            turn.announce(tr("receipt.eaten", name=game.content.shown(name), count=f"{self.count:g}"))

    def _shares(
        self, game: Survival, turn: Turn, eaters: list[Member], first: Member, name: str
    ) -> list[tuple[Member, float]]:
        """Whose stock gives how much: the one dish that has just been got or made, or else each eater's own."""
        share = self.count / len(eaters)
        new = [each for each in SurvivalScratch.of(turn).delivered if each[1] == name and each[0] in game.members]
        if len(new) == 1 and new[0][2] >= self.count and game.content.items.called(name) != game.content.plain_drink:
            finder, is_dish = game.members[new[0][0]], name in dict(SurvivalScratch.of(turn).made)
            have_own = all(each is not finder and items.amount(game, [each.bag], name) >= share for each in eaters)
            if is_dish or not have_own:
                return [(finder, self.count)]
        own = [each for each in eaters if share == int(share) and items.amount(game, [each.bag], name) >= share]
        shares = [(each, share) for each in own]
        if rest := round(self.count - share * len(own), 2):
            shares.append((own[0] if own else first, rest))
        return shares

    def _meant(self, game: Survival, turn: Turn, person: Member) -> str:
        """The thing that is eaten. One that is not held was found on the spot, unless it has yet to be made."""

        def may_be_food(name: str, item: Item) -> bool:
            return food.can_be_eaten(game.content.items.called(name))

        if held := supplies.named(game, turn, person, self.item, may_be_food):
            return held
        if whereabouts.is_outside(person):
            return self.item
        raw = dict.fromkeys(name for name, _, _ in pantry.larder(game, supplies.reach(game, turn, person)))
        is_dish = portions.is_cooked(self.item) or mentioned(entries(raw, game.content.items), self.item)
        if supplies.is_coming(game, turn, self.item) or (is_dish and not self._host(game, turn, person, self.item)):
            raise Lacking(tr("refused.not_made", name=self.item))
        return self.item

    def _host(self, game: Survival, turn: Turn, person: Member, name: str) -> str | None:
        """The outsider at whose table a thing is eaten, if the party has none of it."""
        if supplies.named(game, turn, person, name) or supplies.is_coming(game, turn, name):
            return None
        sheets = {key: each for key, each in game.trackers.people.items() if key not in persons.dependants(game)}
        near = [key for key, each in sheets.items() if each.place and whereabouts.has_been_at(game, turn, each.place)]
        return max(near, key=lambda key: bool(key_in(sheets[key].holds, name, game.content.items)), default=None)


COMMANDS = (Ate,)
