"""The bookkeeper's `built`: what the story put up, how far it got and what went into it, all kept as told."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tallytale import (
    Act,
    Also,
    Count,
    Flag,
    Json,
    Lacking,
    Module,
    Name,
    Overdraft,
    Sentence,
    Text,
    Turn,
    Whole,
    mentioned,
)
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.inventions.making import WORKS, describe_device
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Holder, Material
from tallytale.worlds.survival.systems import (
    building,
    camps,
    forms,
    ground,
    guesses,
    items,
    materials,
    outsiders,
    persons,
    projects,
    spots,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Reported, entries, key_in, member
from tallytale.worlds.survival.words import tr

_KEEPS_FOOD = lexicon.pattern("structures.keeps_food")
_STOVE = lexicon.pattern("structures.stove")
_FUEL = lexicon.pattern("structures.fuel")
_SOUND, _IMPROVED = 90, 5
_FAIR_SHARE, _LEAST_SHARE = 0.5, 0.2


def _is_raised_on(name: str, about: str, older: str) -> bool:
    """Whether a new structure takes in an older one: its description names it, or their names share a word."""
    return bool(mentioned(entries([older]), about) or set(name.lower().split()) & set(older.lower().split()))


def _in_hand(game: Survival, keys: Iterable[str], name: str) -> str | None:
    """The project that a name means. A cabin door is not the cabin."""
    key = building.alike(game, known := dict.fromkeys(keys), name)
    if key is None or key_in(known, name, game.content.works):
        return key
    work = camps.kind_of(game, name)
    return key if mentioned(entries([name]), key) or is_short_for(key, name) or (work and work.fire) else None


def _standing(game: Survival, turn: Turn, place: str, name: str) -> str | None:
    """The structure at a place that a name means. A fire or a shelter goes by many names, and a snare by its own."""
    here = {key: None for key, each in game.devices.items() if camps.is_same(game, each.place or place, place)}
    if key := key_in(here, name, game.content.works) or key_in(here, f"{name} ({place})"):
        return key
    if (own := WORKS.own(game, name)) and own.id in WORKS.just_told(game, turn):
        return None
    key, work = building.alike(game, here, name), camps.kind_of(game, name)
    if key and (is_short_for(name, key.partition(" (")[0]) or (work and work.roof and is_short_for(key, name))):
        return key
    if work is None or not work.fire or building.ANOTHER.search(name):
        return None
    return next((each for each in here if camps.kind_of(game, each) is work), key)


class Built(Reported):
    """Someone put up a structure, or brought it to a `percent`, out of what it `uses`. It stands where they are.

    One that stands there already is not built again: a fire is fed, and damage is mended. `about` describes it,
    and `function` says what it does. `count` is how many of it now stand there. One that was `found` there is put
    to use, and is nobody's work.
    """

    wire = Module(many=True, unlisted=("found", "function"))
    subject = ("name",)

    name: Annotated[Name, Also("item", "thing")]
    count: Annotated[Count, Field(le=12)] = 1
    uses: Annotated[supplies.Uses | None, Also("materials", "材料")] = None
    percent: Annotated[Whole, Field(ge=0, le=100), Also("progress")] = 100
    at: Annotated[Sentence, Also("place")] = ""
    who: persons.APerson | None = None
    about: Annotated[Sentence, Field(max_length=200), Also("description", "note")] = ""
    found: Flag = False
    function: Annotated[Sentence, Field(max_length=200)] = ""

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        """If it is refused, the structure that it was to be raised on is not taken down."""
        name, about = (str(written.get(key, ""))[:200] for key in ("name", "about"))

        def made_of(target: str) -> bool:
            older = key_in(game.devices, target.partition("/")[0])
            return bool(older and _is_raised_on(name, about, older))

        return replace(super().act(written, game, turn), side="product", made_of=made_of)

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        place = whereabouts.site_for(game, turn, self.at, member(game, self.who))
        if self._is_put_up_again(place, game, turn):
            return
        names = [self.name, *(f"{self.name} {number}" for number in range(2, self.count + 1))]
        same = _standing(game, turn, place, self.name)
        # A count is a total, so the materials go into those that are new, and the others stay as they are.
        new = [] if same else [self.name]
        new += [each for each in names[1:] if _standing(game, turn, place, each) in (None, same)]
        first, *rest = new or [self.name]
        report = self._with_its_kit(game, turn, len(rest) + 1)._hang_up(place, game, turn)
        report.model_copy(update={"name": first})._build(place, game, turn)
        for name in rest:
            if game.content.base.items.called(self.name) and not _standing(game, turn, place, self.name):
                items.receive(game, turn, self.name, 1)
            else:
                self.model_copy(update={"name": name, "uses": {}})._build(place, game, turn)

    def _is_put_up_again(self, place: str, game: Survival, turn: Turn) -> bool:
        """Move a structure that the same answer takes down elsewhere. It takes only materials that are new to it."""
        work, scratch = camps.work_of(game, self.name), SurvivalScratch.of(turn)
        if not key_in(dict.fromkeys(map(camps.plain_work, scratch.pulled_down)), self.name, game.content.works):
            return False
        key = forms.meant(game, turn, self.name)
        if not key or self.count > 1 or (work and work.fire) or camps.is_same(game, game.devices[key].place, place):
            return False
        own = dict.fromkeys((*(work.needs if work else ()), self.name))
        new = {name: count for name, count in (self.uses or {}).items() if not key_in(own, name, game.content.items)}
        supplies.spend_all(game, turn, member(game, self.who), new)
        game.devices[forms.move(game, turn, key, place)].description = self.about
        return True

    def _with_its_kit(self, game: Survival, turn: Turn, count: int) -> "Built":
        """The report, in which a trap that was carried here is what the one that is set is made of."""
        held = items.stock(game, supplies.reach(game, turn, member(game, self.who)), self.name)
        if self.uses or (game.content.base.items.called(self.name) and not (held and guesses.is_trap(self.name))):
            return self
        if not held and key_in(dict.fromkeys(SurvivalScratch.of(turn).coming), self.name, game.content.items):
            raise Lacking(tr("refused.not_held", name=self.name))
        return self.model_copy(update={"uses": {self.name: min(held, count)}}) if held else self

    def _hang_up(self, place: str, game: Survival, turn: Turn) -> "Built":
        """Leave at the place the food that a rack or a store is said to use, and return the rest of the report."""
        if not (self.uses and _KEEPS_FOOD.search(self.name)):
            return self
        person, rest = member(game, self.who), dict(self.uses)
        for told, count in self.uses.items():
            name = supplies.named(game, turn, person, told)
            if name and count and (sheet := game.content.items.called(name)) and sheet.food and not sheet.food.drink:
                hung = items.some_of(supplies.spend(game, turn, person, name, rest.pop(told)), count)
                spots.put(game, turn, spots.Spot(place, camps.camp_at(game, place)), person, name, hung)
        return self.model_copy(update={"uses": rest})

    def _build(self, place: str, game: Survival, turn: Turn) -> None:
        scratch = SurvivalScratch.of(turn)
        finished, device = dict(scratch.finished), _standing(game, turn, place, self.name)
        by_narrator = (key for key in finished if key not in scratch.built)
        if key := _in_hand(game, by_narrator, self.name):
            self._charge(key, game, turn)
            if (device := finished[key]) in game.devices.keys() - turn.began.devices.keys():
                game.devices[device].place = place
        elif key := _in_hand(game, game.projects, self.name):
            device = self._work_on(key, place, game, turn)
        elif key := device:
            self._charge(key, game, turn)
            self._renew(key, game, turn)
        elif self._is_anothers(game):
            key = device = projects.erect(game, turn, self.name, place)
            game.devices[key].found = True
            self._charge(key, game, turn)
        else:
            device = self._work_on(key := self.name, place, game, turn)
        scratch.built += (key,)
        if self.about and (made := game.projects.get(key) or game.devices.get(device or "")):
            made.description = self.about
        if self.function and device in game.devices:
            describe_device(game, turn, device, self.function)

    def _only_stokes(self) -> bool:
        """Whether it is a stove and its fuel. Nobody makes one out of firewood alone."""
        is_fuel = self.uses and all(_FUEL.search(each.partition("@")[0]) for each in self.uses)
        return bool(is_fuel and _STOVE.search(self.name))

    def _is_anothers(self, game: Survival) -> bool:
        """Whether it was found, or someone outside the party put it up out of nothing that the books know."""
        if self._only_stokes():
            return True
        return self.found or (self.percent == 100 and not self.uses and whereabouts.is_outside(member(game, self.who)))

    def _renew(self, key: str, game: Survival, turn: Turn) -> None:
        """Feed a fire, or mend damage. Materials that go into a sound shelter or bed add to its comfort."""
        device, work = game.devices[key], camps.work_of(game, key)
        if camps.is_open_fire(game, key):
            device.condition, device.burnt_out = 100, False
        elif self.count > 1 or self.found or (self._only_stokes() and device.condition):
            return
        elif device.condition < _SOUND:
            device.condition, device.description = 100, ""
        elif self.uses:
            device.condition = 100
            if work and work.comfort and not work.fire:
                device.comfort = max(device.comfort, min(device.comfort + _IMPROVED, work.comfort + 2 * _IMPROVED, 40))

    def _work_on(self, key: str, place: str, game: Survival, turn: Turn) -> str | None:
        """Bring a project to where the story has it, and return the key of its device if that finishes it."""
        project, scratch = projects.start(game, turn, key, place), SurvivalScratch.of(turn)
        percent = self.percent if "percent" in self.model_fields_set else dict(scratch.staged).get(key, 100)
        if building.is_new(turn, key):
            project.place = place
        if self.uses is None and (percent < 100 or not building.is_new(turn, key)):
            projects.give_back(game, turn, key)
        elif self.uses is None and not whereabouts.is_outside(member(game, self.who)):
            self._use(key, self._by_its_list(key, percent, game, turn), game, turn)
        else:
            self._require_enough(key, percent, game, turn)
            self._charge(key, game, turn)
        if self.uses is not None and game.content.base.works.called(key) and building.can_improvise(game, turn, key):
            used = {name: each.used for name, each in project.materials.items() if each.used}
            project.materials = {name: Material(needed=count, used=count) for name, count in used.items()}
        project.progress = percent
        scratch.aims = tuple(each for each in scratch.aims if each[0] != key)
        if percent < 100:
            return None
        projects.conclude(game, turn, key, member(game, self.who))
        return dict(scratch.finished).get(key)

    def _require_enough(self, key: str, percent: int, game: Survival, turn: Turn) -> None:
        """Refuse a large work that rises at once out of next to nothing. What it is raised on counts."""
        listed = game.projects[key].materials
        if not building.is_new(turn, key) or building.can_improvise(game, turn, key):
            return
        older = (camps.work_of(game, each) for each in game.devices if _is_raised_on(self.name, self.about, each))
        given = sum((self.uses or {}).values()) + sum(sum(work.needs.values()) for work in older if work)
        if percent == 100 and given < _LEAST_SHARE * sum(each.needed for each in listed.values()):
            wanting = Text.join(map(game.content.shown, listed))
            raise Overdraft(tr("refused.no_materials", name=game.content.shown(key), materials=wanting))

    def _by_its_list(self, key: str, percent: int, game: Survival, turn: Turn) -> dict[str, float]:
        """What a work raised in one turn takes if the story does not say: its list, as far as it is to be had."""
        project, person = game.projects[key], member(game, self.who)
        holders: list[Holder] = [*supplies.reach(game, turn, person), dict(ground.near(game, turn, person))]
        wanted = projects.cost(project, max(percent - project.progress, 0))
        uses: dict[str, float] = {}
        for material, count in wanted.items():
            left = count
            for name, held in materials.held(game, holders, material).items():
                uses[name] = min(held, left)
                left -= min(held, left)
            uses[material] += left if supplies.is_wild(game, turn, person, material) else 0
        if building.is_new(turn, key) and sum(uses.values()) < _FAIR_SHARE * sum(wanted.values()):
            lacks = Text.join(game.content.shown(name) for name, count in wanted.items() if uses[name] < count)
            raise Lacking(tr("refused.own_materials", name=game.content.shown(key), lacks=lacks))
        return uses

    def _charge(self, key: str, game: Survival, turn: Turn) -> None:
        """Take what the story used, in place of what the narrator's signal drew by the project's list."""
        scratch = SurvivalScratch.of(turn)
        if self.uses == {} or whereabouts.is_outside(member(game, self.who)):
            scratch.costs += ((key, "", 0),)
        if self.uses:
            projects.give_back(game, turn, key)
            more = {name: count - building.taken(game, turn, key, name) for name, count in self.uses.items()}
            self._use(key, more, game, turn)

    def _use(self, key: str, uses: Mapping[str, float], game: Survival, turn: Turn) -> None:
        """Spend materials, and count each towards the project, whether its list has them or not."""
        person, project = member(game, self.who), game.projects.get(key)
        site, work = project or game.devices.get(key), camps.work_of(game, key)
        place = (site.place if site else "") or camps.where(game, person)
        for told, amount in uses.items():
            if amount <= 0:
                continue
            name = supplies.named(game, turn, person, told) or items.written(game, told, turn)
            supplies.spend_all(game, turn, person, {told: amount}, pile=place, is_fuel=bool(work and work.fire))
            if project is None:
                SurvivalScratch.of(turn).costs += ((key, name, math.ceil(amount)),)
                continue
            listed = materials.listed_as(game, project.materials, name) or name
            material = project.materials.setdefault(listed, Material())
            material.used += math.ceil(amount)
            material.needed = max(material.needed, material.used)


COMMANDS = (Built,)
