"""A survival player who does one quest with buttons alone. It is kept fed and warm, and spends its own time."""

from tallytale.worlds.survival.systems import camps, crafting, crops, items, projects, quest_goals, travel
from tallytale.worlds.survival.systems.base import key_in

BEDTIME, DAWN = 22, 6


class Quester:
    def __init__(self, island):
        self.island = island

    @property
    def game(self):
        return self.island.game

    def finish(self, kind):
        """Play until a quest ends, and return how it did."""
        quest = self.game.quests[kind]
        while self.game.quests.get(kind) is quest:
            goal = next(each for each in quest_goals.goals(quest).values() if each.progress < each.target)
            action, fields = self._night(quest) or next(self._towards(goal, quest))
            self._pamper()
            self.island.do(action, **fields)
        return next(each for each in self.game.system.past_quests if each.kind == kind).outcome

    def _pamper(self):
        body = {"water": 100, "fullness": 60, "toilet": 0, "health": 100, "temperature": 37, "carbs": 1500}
        self.island.set(body=body | {"vitamins": 80}, mind={"stress": 20, "boredom": 0, "loneliness": 0})

    def _night(self, quest):
        hour = int(self.game.system.time[:2])
        if hour < DAWN or (hour >= BEDTIME and self.game.system.day < quest.last_day):
            return "sleep", {"hours": (DAWN - hour) % 24}
        return ("rest", {"hours": 2}) if self.game.status.fatigue > 75 else None

    def _towards(self, goal, quest):
        content, thing = self.game.content, goal.thing
        for place in quest_goals.places_for(self.game, goal)[:1]:
            yield from self._go([place.id])
        match quest_goals.deed_of(self.game, goal):
            case "gather":
                supplies = [key for key in content.supply.gathered if self._is_a_supply(content.items[key])]
                yield from self._gather([thing] if thing else sorted(supplies))
            case "craft":
                yield from self._craft(thing or min(sorted(content.supply.recipes), key=self._effort))
            case "build":
                yield from self._build(thing)
            case "visit":
                others = [key for key in content.places if key != camps.here(self.game).id]
                yield from self._go([thing] if thing in others else others)
            case "explore":
                yield from self._go([thing] if thing else content.places)
                yield "explore", {}
            case "eat":
                meals = [each.id for each in content.items.values() if each.food and not each.food.drink]
                meal = min((each for each in meals if each in content.supply.items), key=self._effort)
                yield from self._have({meal: 1})
                yield "eat", {"item": meal}
            case "wash" | "drink" as deed:
                yield from self._go([key for key, place in content.places.items() if place.water])
                yield deed, {}
            case "sleep" | "rest" as deed:
                yield deed, {}
            case "talk":
                yield "talk", {"name": quest.companion or next(iter(self.game.companions))}
            case "research":
                topics = [key for key, each in content.topics.items() if each.uses in (None, *content.supply.items)]
                uses = content.topics[topic := min(topics, key=lambda key: self._effort(content.topics[key].uses))].uses
                yield from self._have({uses: 1} if uses else {})
                yield "experiment", {"topic": topic}
            case "plant":
                yield from self._plant(thing)
                yield from self._harvest()
            case "harvest":
                yield from () if self._bearing() else self._plant(thing)
                yield from self._harvest(thing)

    def _is_a_supply(self, sheet):
        return sheet.food or sheet.kind == "material"

    def _effort(self, item, making=()):
        """Roughly the hours that it takes to come by one of a thing."""
        content = self.game.content
        if item is None or items.stock(self.game, [self.game.bag], item):
            return 0
        walks = travel.hours_from(self.game, camps.here(self.game).id)
        ways = [1 + walks[key] for key, place in content.places.items() if item in place.yields]
        if item in content.supply.recipes and item not in making and not ways:
            recipe = content.recipes[item]
            ways = [1 + 9 * recipe.fire + sum(self._effort(each, (*making, item)) for each in recipe.needs)]
        return min(ways, default=99)

    def _go(self, places):
        walks = travel.hours_from(self.game, here := camps.here(self.game).id)
        if here not in places:
            yield "travel", {"place": min(places, key=walks.get)}

    def _gather(self, things):
        yield from self._go([key for key, place in self.game.content.places.items() if set(things) & {*place.yields}])
        yield "gather", {"item": next(each for each in things if each in camps.here(self.game).yields)}

    def _have(self, counts):
        short = [item for item, count in counts.items() if items.stock(self.game, [self.game.bag], item) < count]
        here = camps.here(self.game).yields
        for item in sorted(short, key=lambda each: each not in here):
            yield from self._gather([item]) if item in self.game.content.supply.gathered else self._craft(item)

    def _craft(self, item):
        content = self.game.content
        recipe = content.recipes[item]
        fires = [each.place for name, each in self.game.devices.items() if camps.work_of(self.game, name).fire]
        if recipe.fire and not fires:
            kinds = (content.works[key] for key in sorted(content.supply.works) if content.works[key].fire)
            yield from self._build(min(kinds, key=lambda each: each.hours).id)
        yield from self._have(recipe.needs)
        if crafting.obstacle(self.game, recipe):
            yield from self._go([camps.place_of(self.game, each).id for each in fires])
        yield "craft", {"item": item}

    def _build(self, work):
        game = self.game
        if (key := key_in(game.projects, work, game.content.works)) is None:
            yield from self._have(game.content.works[work].needs)
            yield "begin", {"work": work}
        project = game.projects[key]
        lacking = projects.cost(project, 100 - project.progress)
        yield from self._have({game.content.items.called(name).id: count for name, count in lacking.items()})
        yield from self._go([camps.place_of(game, project.place).id])
        yield "inspect" if project.progress == 100 else "build", {"project": key}

    def _bearing(self):
        return {key: crop for key, crop in self.game.crops.items() if crop.cycle >= 0}

    def _plant(self, thing):
        game, content = self.game, self.game.content
        free = [key for key in sorted(content.supply.crops) if not key_in(game.crops, key, content.crops)]
        wanted = [content.crops[key] for key in free if thing in ("", key) and content.crops[key].cycle >= 0]
        for crop in sorted(wanted, key=lambda each: each.cycle)[:1]:
            covers = [each.place for name, each in game.devices.items() if camps.work_of(game, name).id == crop.under]
            if crop.under and not covers:
                yield from self._build(crop.under)
            yield from self._have({crop.seed: 1})
            yield from self._go([camps.place_of(game, each).id for each in covers] or content.places)
            yield "plant", {"crop": crop.id}

    def _harvest(self, thing=""):
        key, crop = min(self._bearing().items(), key=lambda each: each[1].ripe_on)
        if not crops.is_ripe(self.game, crop):
            yield from self._plant(thing)
        yield from self._go([camps.place_of(self.game, crop.place).id])
        if crops.is_ripe(self.game, crop):
            yield "harvest", {"crop": key}
        yield ("tend", {"crop": key}) if crops.can_tend(self.game, crop) else ("rest", {"hours": 8})
