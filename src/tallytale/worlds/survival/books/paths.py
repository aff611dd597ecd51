"""Where a patch's path leads. One that has a single meaning is moved to its right place."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from tallytale import Editor, Refused, StatePath, Turn, find, fold_text, mentioned, pointer
from tallytale.worlds.survival.books import layout
from tallytale.worlds.survival.content.lookup import called_in
from tallytale.worlds.survival.state import Environment, QuestKind, Survival, System
from tallytale.worlds.survival.state.base import spellings
from tallytale.worlds.survival.state.people import Attributes, Body, Mind, Status
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import companions, quest_goals, quest_offers, research
from tallytale.worlds.survival.systems.base import entries, key_in
from tallytale.worlds.survival.vocabulary import KINDS
from tallytale.worlds.survival.words import also, means, tr, word

_HEADINGS = {"生理": Body, "精神": Mind, "狀態": Status, "屬性": Attributes, "環境": Environment, "系統": System}
_HOMES = {spelling: (heading, key) for heading, part in _HEADINGS.items() for spelling, key in spellings(part).items()}
_HEADING_NAMES = {fold_text(name) for heading in _HEADINGS for name in (heading, word(heading).en, *also(heading))}
_DEEPEST = 12


def aliases(game: Survival, key: str) -> tuple[str, ...]:
    """The other names of a key of the state, or of a thing that the content knows."""
    if key in (tr("story.friendship").en, tr("story.friendship").zh):
        return ("友誼", word("友誼").en, *also("友誼"))
    if tr.get(f"words.{key}"):
        return (word(key).en, *also(key))
    content = game.content
    row = called_in(key, content.items, content.skills, KINDS, content.works, content.crops)
    return (row.id, row.name.en, row.name.zh, *row.aliases) if row else ()


def locate(game: Survival, turn: Turn, spelling: str) -> StatePath:
    """The path that a spelling means, with keys that exist in the state's own spelling. Raises `Refused`."""
    written = spelling.removeprefix("/").split("/") if "/" in spelling else spelling.split(".")
    written = [key.replace("~1", "/").replace("~0", "~") for key in written[written[0] == "stat_data" :]]
    if len(written) > _DEEPEST:
        raise Refused(tr("refused.no_path", path=spelling[:80]))
    if goal := _goal_path(game, turn, written):
        return goal
    editor = Editor(game, replace(turn, repairs=[]))
    found, rest = _follow(editor, written)
    if rest and (moved := _rehomed(game, found, rest)):
        found, rest = _follow(editor, moved)
        turn.repair(tr("notes.moved", wrote=spelling, meant=pointer((*found, *rest))))
    if rest and (meant := _by_name(game, turn, layout.follow((*found, *rest))[0])):
        found, rest = _follow(editor, meant)
    return layout.follow((*found, *rest))[0] if rest else found


def _goal_path(game: Survival, turn: Turn, written: Sequence[str]) -> StatePath | None:
    """The path of a goal's progress, if it is written by the labels of the prompt, as "/Main/Goal 1"."""
    if len(written) != 2 or (kind := find(written[0], quest_offers.kinds(game.quests))) is None:
        return None
    quest = game.quests[cast(QuestKind, kind.id)]
    goal = quest_goals.goal_called(game, turn, quest, written[1])
    key = next(key for key, each in quest_goals.goals(quest).items() if each is goal)
    return ("任務", kind.id, "進階目標" if key in quest.advanced else "任務要求", key, "進度")


def _by_name(game: Survival, turn: Turn, path: StatePath) -> StatePath | None:
    """The right path for a companion's friendship or portrayal, or for a study that is under another field."""
    match path:
        case ("同伴", name, "技能", skill, *rest) | ("同伴", name, skill, *rest) if _is_friendship(game, name, skill):
            held = filter(companions.is_friendship, game.companions[name].skills)
            return ("同伴", name, "技能", next(held, tr("story.friendship").to(turn.lang)), *rest)
        case (root, name) if means(root, "人設指導"):
            return ("同伴", name, "人設指導")
        case ("研究", _, "進行中", name, field) if key := key_in(research.under_way(game), name, game.content.topics):
            return ("研究", research.under_way(game)[key][0], "進行中", key, field)
    return None


def _is_friendship(game: Survival, name: str, skill: str) -> bool:
    """Whether a skill's name means a companion's friendship with the player."""
    return name in game.companions and companions.is_friendship(skill) and not is_between_companions(game, name, skill)


def is_between_companions(game: Survival, name: str, skill: str) -> bool:
    others = entries(each for each in game.companions if each != name)
    return companions.is_friendship(skill) and bool(mentioned(others, skill))


def _follow(editor: Editor, keys: Sequence[str]) -> tuple[StatePath, StatePath]:
    found: StatePath = ()
    for key in keys:
        try:
            found = editor.find(pointer((*found, key)))
        except Refused:
            break
    return found, tuple(keys[len(found) :])


def _rehomed(game: Survival, found: StatePath, rest: StatePath) -> StatePath | None:
    """The right path for a stat under the wrong heading, or for a camp's path without the camp's name."""
    if found == ("營地",) and len(rest) >= 2 and (len(rest) == 2 or fold_text(rest[2]) in spellings(Item)):
        if len(game.camps) != 1:
            raise Refused(tr("refused.which_camp"))
        return (*found, *game.camps, *rest)
    owner = found[:2] if found[:1] == ("同伴",) and len(found) >= 2 else ()
    tail = (*found, *rest)[len(owner) :]
    tail = tail[1:] if len(tail) > 1 and fold_text(tail[0]) in _HEADING_NAMES else tail
    if len(found) > len(owner) + 1 or (home := _HOMES.get(fold_text(tail[0]))) is None:
        return None
    if owner and home[1] == "受傷":
        home = ("生理狀態", "傷口")
    elif owner and home[1] != "流血":
        part = getattr(
            game.companions[owner[1]],
            {"生理": "body", "精神": "mind", "狀態": "status", "屬性": "attributes"}.get(home[0], "psyche"),
        )
        if home[1] not in {field.alias for field in type(part).model_fields.values()}:
            raise Refused(tr("refused.companions_lack", name=word(home[1])))
    moved = (*owner, *home, *tail[1:])
    return None if moved == (*found, *rest) else moved


def holder_at(path: StatePath) -> int | None:
    """How many of a path's keys lead to the bag, gear or shelf that it goes into."""
    match path:
        case ("攜帶物品" | "裝備" | "遺留物", _, *_):
            return 1
        case ("同伴", _, "攜帶物品" | "裝備", _, *_) | ("營地", _, _, _, *_):
            return 3
    return None
