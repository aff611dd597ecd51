"""Skills that the story invents. One has no numbers, and whoever takes it up begins at level 0."""

from collections.abc import Iterator

from tallytale import Text, Turn
from tallytale.worlds.survival.content.invented import NewSkill
from tallytale.worlds.survival.inventions.base import Kind
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import tr


class Skills(Kind[NewSkill]):
    table, noun, cap = "skills", tr("kinds.skill"), 16

    def line(self, row: NewSkill, view: Survival) -> Text:
        return row.about

    def in_use(self, game: Survival) -> Iterator[str]:
        for person in (*game.members.values(), *game.missing.values()):
            yield from self.ids(game, person.skills)
        yield from self.ids(game, (name for offer in game.shop.values() for name in offer.skills))


SKILLS = Skills()


def field_for(game: Survival, turn: Turn, name: str) -> str | None:
    """The id of the skill or attribute that a name means. Any other name becomes a skill, if there is room."""
    row = game.content.skills.called(name) or ATTRIBUTES.called(name) or SKILLS.add(game, turn, name, {})
    return row.id if row else None
