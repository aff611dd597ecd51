"""The end of a turn, when whatever the story brought in without describing it is given a row."""

from tallytale import Turn
from tallytale.content import Inventing
from tallytale.worlds.survival.inventions import farm, making, people, places, skills, things
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, companions, forms
from tallytale.worlds.survival.words import tr

INVENTING = Inventing(
    places.PLACES,
    people.PEOPLE,
    things.THINGS,
    making.RECIPES,
    making.WORKS,
    farm.CROPS,
    farm.ANIMALS,
    skills.SKILLS,
    tab=tr("tab.quests"),
)


def notice(game: Survival, turn: Turn) -> None:
    for kind in (places, people, things, making, farm):
        kind.notice(game, turn)
    for key in (each for each in game.devices if each not in turn.began.devices and forms.is_vehicle(game, each)):
        making.keep_as_work(game, turn, camps.plain_work(key))
    for name in (name for person in game.party for name in person.skills if not companions.is_friendship(name)):
        if len(skills.SKILLS.invented(game)) < skills.SKILLS.cap:
            skills.field_for(game, turn, name)
