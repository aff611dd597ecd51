"""The start: the player's choices, and what the first turn's story may add to them."""

import re
from typing import Annotated, Literal

from pydantic import Field

from tallytale import Character, Macros, Refused, Setup, Signal, Text, Turn, find, fold_text, resolve
from tallytale.content import SettingId
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.content.start import Background, FirstCompanion
from tallytale.worlds.survival.state import Environment, Survival
from tallytale.worlds.survival.state.people import Companion, Pet, Talent
from tallytale.worlds.survival.systems import (
    camps,
    checks,
    clock,
    companions,
    effects,
    items,
    pantry,
    quests,
    scenes,
    shop,
    weather,
)
from tallytale.worlds.survival.systems.base import Entry, SignalCommand, entries, everyone
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import also, tr, word

_PARTS = {
    "attributes": "屬性",
    "skills": "技能",
    "talents": "天賦特性",
    "gear": "裝備",
    "companions": "同伴",
    "pets": "寵物",
}
_ATTRIBUTE_RANGE = (10, 40)
_MOST_OF_EACH = 6
_LONGEST_PORTRAYAL = 2000


class Survivor(Setup):
    setting: SettingId = ""
    name: Annotated[str, Field(max_length=40)] = ""
    background: Literal["ranger", "carpenter", "medic", "deckhand"] = "ranger"
    company: Literal["alone", "companion", "pet"] = "alone"
    party: list[Character] = []
    about: Annotated[str, Field(max_length=600)] = ""
    losses: bool = True


def begin(turn: Turn) -> Survival:
    """The first state, from the setting's start and the player's choices."""
    chosen: Survivor = turn.setup
    content: SurvivalContent = turn.content
    lang, start = turn.lang, content.start
    air = Environment(
        place=content.places[start.place].name.to(lang),
        season=content.first_season.name.to(lang),
        weather=content.first_sky.name.to(lang),
    )
    game = Survival.of(content, name=chosen.name or tr("default_name").to(lang), environment=air)
    game.system.losses, game.system.time = chosen.losses, clock.time_of(60 * start.hour)
    _fit_out(game, turn, getattr(start.backgrounds, chosen.background))
    turn.tell(start.opening.format(name=game.name))
    if chosen.company == "companion":
        _befriend(game, turn, start.companion)
    elif chosen.company == "pet":
        game.pets[name := start.pet.name.to(lang)] = Pet(kind=start.pet.kind.to(lang))
        turn.tell(start.pet.greeting.format(name=name))
    _bring(game, turn, chosen.party)
    air.felt = air.natural
    weather.refresh(game, turn)
    air.comfort, game.system.food_days = camps.comfort(game), pantry.days_of_food(game)
    weather.relight(game, turn)
    items.settle(game)
    effects.settle(game, turn)
    quests.midnight(game, turn)
    shop.refresh(game, turn)
    return game


def _fit_out(game: Survival, turn: Turn, background: Background) -> None:
    start = game.content.start
    for attribute, bonus in background.attributes.items():
        getattr(game.attributes, attribute).bonus = bonus
    for skill, level in background.skills.items():
        checks.learn(game, game, skill, turn).level = level
    for holder, stock in ((game.bag, start.bag), (game.gear, dict.fromkeys((*start.gear, background.gear), 1))):
        for name, count in stock.items():
            items.give(game, holder, items.written(game, name, turn), items.make(game, name, count))


def _befriend(game: Survival, turn: Turn, first: FirstCompanion) -> None:
    friend, name = Companion(portrayal=first.portrayal.to(turn.lang)), first.name.to(turn.lang)
    for skill, level in first.skills.items():
        checks.learn(game, friend, skill, turn).level = level
    for scene in first.scenes:
        scenes.queue(friend, " ".join(scene.theme.to(turn.lang).split()), scene.text.to(turn.lang))
    companions.join(game, turn, name, friend)
    turn.tell(first.greeting.format(name=name))


def _bring(game: Survival, turn: Turn, cards: list[Character]) -> None:
    """Make companions of the player's characters. Raises `Refused` if a name is taken, or there is no room."""
    for card in cards:
        if find(card.name, [*everyone(game), *entries(game.pets)]):
            raise Refused(tr("refused.name_taken", name=card.name))
        persona = " ".join(Macros(turn, card.name, game.name).fill(card.persona).split())
        companions.join(game, turn, card.name, Companion(portrayal=persona[:_LONGEST_PORTRAYAL]))
        game.system.guests.append(card.name)
    if cards:
        turn.tell(tr("story.with_guests", names=Text.join(game.system.guests)))


def _within(turn: Turn, name: str, wanted: int, low: int, high: int) -> int:
    if not low <= wanted <= high:
        turn.note(tr("notes.bounded", name=name, low=low, high=high))
    return min(max(wanted, low), high)


def _add(game: Survival, turn: Turn, part: str, entry: str) -> None:
    found = re.fullmatch(
        r"(.+?)(?:\s*(?:[=:×x*]|lv\.?)?\s*([+-]?\d{1,3}))?\s*(?:[級级])?\s*(?:\((.*)\))?", entry, re.IGNORECASE
    )
    assert found is not None
    name, number, remark = found[1].strip()[:40], found[2], found[3] or ""
    if part == "attributes":
        attribute = getattr(game.attributes, resolve(name, ATTRIBUTES.values(), tr("kinds.attribute")).id)
        level = attribute.level * (not number or number[0] in "+-") + int(number or 0)
        attribute.level = _within(turn, name, level, *_ATTRIBUTE_RANGE)
    elif part == "skills":
        most = game.content.tuning.checks.new_skill_most
        checks.learn(game, game, name, turn).level = _within(turn, name, int(number or 5), 1, most)
    elif part == "talents":
        first, _, rest = re.sub("[:、]", ",", remark, count=1).partition(",")
        field = game.content.skills.called(first.strip()) or ATTRIBUTES.called(first.strip())
        talent = Talent(description=rest.strip() if field else remark, cause=tr("story.from_the_start").to(turn.lang))
        talent.field = field.name.to(turn.lang) if field else ""
        checks.give_talent(game, game, name, talent)
    elif part == "gear":
        sheet = game.content.items.called(name)
        holder = game.gear if sheet is None or sheet.kind in ("tool", "clothing") else game.bag
        items.give(
            game,
            holder,
            items.written(game, name, turn),
            items.make(game, name, _within(turn, name, int(number or 1), 1, 20)),
        )
    elif part == "companions":
        companions.join(game, turn, name, Companion(portrayal=remark))
    else:
        game.pets[name] = Pet(kind=remark)


class StartSignal(SignalCommand):
    """Only on the first turn: any of attributes, skills, talents, gear, companions and pets, as `part=a, b`."""

    action = "start"
    wire = Signal(("開局", "opening"), parts=True)

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught until the first turn is over."""
        return not view.system.started

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        if game.system.started:
            raise Refused(tr("refused.started"))
        name, _, listed = re.sub("[:=]", "=", text, count=1).partition("=")
        part = find(name, [Entry(key, word(alias), (alias, *also(alias))) for key, alias in _PARTS.items()])
        if part is None:
            self.ignore(text, turn)
            return
        every = re.findall(r"(?:[^,、(]|\([^)]*\))+", listed)
        self.ignore(",".join(every[_MOST_OF_EACH:]), turn)
        for entry in every[:_MOST_OF_EACH]:
            if entry.strip() and fold_text(entry).strip() not in ("无", "none"):
                _add(game, turn, part.id, entry.strip())


COMMANDS = (StartSignal,)
