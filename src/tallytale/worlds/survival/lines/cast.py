"""Lines on who is where, and on how to play each companion."""

from collections.abc import Iterator

from tallytale import Text, Turn, mentioned
from tallytale.worlds.survival.lines.parts import LONGEST_LINE, MOST_IN_FOCUS, at, in_focus, listed, named_first, short
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion, Wound
from tallytale.worlds.survival.systems import (
    camps,
    children,
    companions,
    jobs,
    scenes,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.systems.base import entries
from tallytale.worlds.survival.words import tr, word

_LONGEST_PERSONA = 400


def elsewhere(game: Survival, story: str) -> list[Text]:
    """The people whom the story names and the books have at another place."""
    everyone = {name: each.place for held in (game.trackers.people, game.companions) for name, each in held.items()}
    named = (each.id for each in mentioned(entries(everyone), story))
    return [at(game, name, everyone[name]) for name in named if not camps.is_here(game, everyone[name])]


def doing(game: Survival, companion: Companion) -> Text:
    """What a companion is about, where she does not just go with the player."""
    if companion.job:
        return tr("job.left", job=jobs.worded(game, companion.job), hours=companion.job.hours)
    return word("已離隊") if companion.left else tr(f"activity.{companion.doing}")


def party(game: Survival) -> Iterator[Text]:
    with_player = (f"{name}({each.relationship})" for name, each in game.companions.items() if not each.place)
    left = [name for name, sheet in game.trackers.people.items() if sheet.place]
    pets = (f"{name}({each.kind})" if each.kind else name for name, each in game.pets.items() if name not in left)
    yield listed("party", (game.name, *with_player, *pets))
    apart = (
        tr(
            "prompt.apart",
            name=name,
            place=game.content.shown(each.place),
            doing=doing(game, each),
        )
        for name, each in game.companions.items()
        if each.place
    )
    yield listed("apart", apart)
    yield listed("待尋同伴", (name for name in game.missing if name not in game.companions))
    yield listed(
        "子嗣",
        (Text.join((name, tr(f"stage.{children.stage(game, child)}")), " ") for name, child in children.young(game)),
    )
    hurt = [
        Text.join((f"{name or game.name} {part} {each.severity} {each.healed:.0f}%", *_marks(each)), " ")
        for name, person in game.members.items()
        for part, each in wounds.wounds_of(person).items()
    ]
    yield listed("受傷", [*filter(None, [game.status.illness]), *hurt], 6)


def may_come_along(game: Survival, turn: Turn, story: str) -> list[str]:
    """The animals, and the outsiders who were where the player has been, with those in the story first."""
    herds = (
        name
        for kind, herd in game.livestock.items()
        for name in (*herd.names, *[kind] * (len(herd.names) < herd.count))
    )
    near = (name for name, sheet in game.trackers.people.items() if whereabouts.has_been_at(game, turn, sheet.place))
    return named_first(dict.fromkeys((*game.pets, *herds, *near)), story)


def _marks(wound: Wound) -> list[Text]:
    marks = {
        "疾病": wound.illness,
        "骨折": wound.broken,
        "深口": wound.deep,
        "流血": wound.bleeds,
        "已處理": wound.treated,
        "已感染": wound.infected,
    }
    closing = [tr("prompt.nearly_healed")] if wounds.is_nearly_healed(wound) else []
    return [*(word(key) for key, holds in marks.items() if holds), *closing]


def thoughts_due(game: Survival, story: str) -> Iterator[Text]:
    due = [name for name in in_focus(game, story) if game.companions[name].psyche.stale]
    yield listed("thoughts_due", due[:2])


def characters(game: Survival, story: str) -> Iterator[Text]:
    """A line for each companion: their waiting scene, and more for the few who are in focus."""
    for place, name in enumerate(in_focus(game, story)):
        companion, focus = game.companions[name], place < MOST_IN_FOCUS
        friendship = Text.join((tr("story.friendship"), companions.friendship_level(companion)), " ")
        is_guest, notes = companions.is_guest(game, name), []
        if focus:
            rest = (companion.psyche.thought, *companion.experiences[-2:], *companion.status.effects)
            portrayal = short(Text.of(companion.portrayal), _LONGEST_PERSONA if is_guest else LONGEST_LINE)
            notes = [friendship, portrayal, *(short(Text.of(each)) for each in rest)]
        for scene in scenes.playable(companion)[:1]:
            notes.append(short(Text.of(scene)))
            if gift := companion.gifts.get(scene.theme):
                notes.append(tr("prompt.scene_gift", gift=game.content.shown(gift)))
        yield listed(name, (*[tr("prompt.guest")] * is_guest, *(each for each in notes if each.en)))
