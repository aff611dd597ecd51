"""A patch, held to the rules: each write goes through the system that it concerns, or is refused."""

import re
from collections.abc import Mapping
from typing import Any, cast

from tallytale import (
    ABSENT,
    Act,
    Editor,
    Json,
    Patch,
    Refused,
    StatePath,
    Text,
    Turn,
    fold_text,
    pointer,
)
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.books import acts, growth, members, operation, paths, works
from tallytale.worlds.survival.books.operation import ADDING, Operation
from tallytale.worlds.survival.books.shapes import place_the_new, read_as
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, QuestKind, Survival
from tallytale.worlds.survival.state.people import Companion, Pet, Skill, Talent
from tallytale.worlds.survival.state.quests import Quest
from tallytale.worlds.survival.state.things import Holder, Item, LeftItem
from tallytale.worlds.survival.systems import (
    animals,
    clock,
    companions,
    items,
    quest_goals,
    scenes,
    travel,
    weather,
)
from tallytale.worlds.survival.systems.base import key_in, number_in
from tallytale.worlds.survival.words import tr

_WELL = lexicon.words("amend.well")
_DONE = lexicon.words("amend.done")


class Amend(Patch):
    """Whatever no other command covers, as patch operations."""

    action = "patch"

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        return acts.of_operation(written, game, turn) or super().act(written, game, turn)

    def apply(self, game: Survival, turn: Turn) -> None:
        if self.key is ABSENT and (self.value is not ABSENT or self.op == "remove"):
            told = operation.read(game, turn, self.op, self.path, self.value)
        else:
            told = Operation(self.op, paths.locate(game, turn, self.path), self.value)
        if self.op != "test" and len(told.path) < 2:
            raise Refused(tr("refused.whole_root", path=self.path))
        self.check_grouping(Editor(game, turn), told.path)
        if rest := works.less_what_projects_took(game, turn, told):
            self.model_copy(update={"op": rest.op, "value": rest.value})._write(game, turn, rest)
        else:
            turn.note(tr("notes.told_twice", name=(told.item or told.path)[-1]))
        if told.unknown:
            turn.note(tr("notes.ignored", text=Text.join(key[:40] for key in told.unknown[:10]), name=told.path[-1]))

    def _write(self, game: Survival, turn: Turn, told: Operation) -> None:
        if self.op in ("move", "copy"):
            self._move(game, turn, () if self.source is None else paths.locate(game, turn, self.source), told.path)
        elif self.op == "test" or not (works.write(game, turn, told) or self._by_rule(game, turn, told)):
            self._plainly(game, turn, told.path)
        place_the_new(game, turn, told.path)
        if told.path[:1] in (("作物",), ("畜牧",)):
            SurvivalScratch.of(turn).farmed += told.path[1:2]
        if told.item and (self.op in ("remove", "replace") or (Act.number(self.value) or 0) < 0):
            SurvivalScratch.of(turn).has_lost = True
        if told.item and self.op != "test" and Editor(game, turn).get(told.item) is not ABSENT:
            members.hold_bonuses(turn, _holder(game, told.item[:-1]))

    def _plainly(self, game: Survival, turn: Turn, path: StatePath) -> None:
        if path[:1] in (("營地",), ("知識庫",)) and len(path) > 2 and self.op in ADDING:
            node: Any = game.camps if path[0] == "營地" else game.knowledge
            for key in path[1 : min(len(path) - 1, 3 if path[0] == "營地" else 2)]:
                node = node.setdefault(key, {})
        Patch.apply(self.model_copy(update={"path": pointer(path)}), game, turn)

    def _by_rule(self, game: Survival, turn: Turn, told: Operation) -> bool:
        """Apply the operation through its system. False if there is none, which leaves it to the writable paths."""
        match path := told.path:
            case ("系統", "當前時間"):
                if not (found := re.fullmatch(r"(\d\d?):(\d\d)", told.text())):
                    raise Refused(tr("refused.not_a_time", text=self.value))
                clock.supply(game, turn, (clock.minute_of(found[1], found[2]) - clock.now(turn.began)) % clock.DAY)
            case ("狀態", "疾病") if self.op == "remove" or fold_text(str(self.value)).strip() in _WELL:
                game.status.illness = ""
            case ("環境", "當前位置"):
                travel.Went(place=told.text()[:40]).apply(game, turn)
            case ("環境", "季節"):
                weather.turn_season(game, turn, told.text())
            case ("環境", "天氣" | "亮度" | "體感溫度" | "舒適度" as key) if self.op != "remove":
                now = Editor(game, turn).get(path)
                weather.tell(
                    game,
                    turn,
                    key,
                    str(told.target(now) if self.op == "delta" and not isinstance(now, str) else self.value),
                )
            case ("任務", kind, "任務要求" | "進階目標", key, "進度") if key in quest_goals.goals(
                quest := game.quests.get(cast(QuestKind, kind)) or Quest()
            ):
                goal = quest_goals.goals(quest)[key]
                said_yes = fold_text(str(self.value)) in _DONE
                quest_goals.set_progress(goal, goal.target if said_yes else told.target(goal.progress))
            case ("任務", *_):
                raise Refused(tr("refused.quest_is_ours"))
            case ("寵物", name) if (
                told.is_whole and name not in game.pets and _is_kept(game, sort := read_as(Pet, self.value).kind)
            ):
                animals.name(game, turn, sort, name, game.environment.place)
            case ("同伴", name, *_) if name in game.companions or len(path) == 2:
                return self._on_companion(game, turn, told) or self._on_things(game, turn, game.companions[name], told)
            case _:
                return self._on_things(game, turn, game, told)
        return True

    def _on_companion(self, game: Survival, turn: Turn, told: Operation) -> bool:
        name = told.path[1]
        match told.own:
            case () if name not in game.companions and key_in(game.missing, name):
                turn.note(tr("notes.still_missing", name=name))
            case () if name not in game.companions:
                self._welcome(game, turn, name)
            case () if self.op == "remove":
                companions.remove(game, name)
            case ():
                raise Refused(tr("refused.kin" if name in game.children else "refused.name_taken", name=name))
            case ("位置",):
                game.companions[name].place = "" if self.op == "remove" else told.text()[:40]
            case ("關係",):
                companions.relate(game, name, told.text())
            case ("心理狀態", "當前所想"):
                companions.think(game.companions[name], turn, told.text())
            case ("重要經歷",) | ("重要經歷", _) if self.op in ("insert", "add"):
                companions.remember(game.companions[name], told.text())
            case ("劇情演出",) | ("劇情演出", _) if self.op in ADDING:
                scenes.write(game.companions[name], scenes.parse(told.text()))
            case ("技能", skill, *_) if paths.is_between_companions(game, name, skill):
                raise Refused(tr("refused.friendship"))
            case _:
                return False
        return True

    def _welcome(self, game: Survival, turn: Turn, name: str) -> None:
        if self.op not in ADDING or not isinstance(self.value, dict):
            raise Refused(tr("refused.no_path", path=self.path))
        ages = [number_in(str(value)) for key, value in self.value.items() if fold_text(key) in ("年龄", "age")]
        if any(age is not None and age < companions.ADULT for age in ages):
            raise Refused(tr("refused.adults_only"))
        newcomer = read_as(Companion, self.value)
        newcomer.portrayal = newcomer.portrayal or str(self.value.get("description", self.value.get("描述", "")))
        newcomer.physiology, newcomer.gifts = Companion().physiology, {}
        if any(paths.is_between_companions(game, name, skill) for skill in newcomer.skills):
            raise Refused(tr("refused.friendship"))
        members.hold_bonuses(turn, newcomer.gear)
        members.hold_bonuses(turn, newcomer.bag)
        companions.join(game, turn, name, newcomer)
        companions.relate(game, name, newcomer.relationship)

    def _on_things(self, game: Survival, turn: Turn, person: Member, told: Operation) -> bool:
        if members.write(game, turn, person, told):
            return True
        path, editor = told.path, Editor(game, turn)
        depth = paths.holder_at(path)
        match told.own:
            case _ if depth and "加值" in path[depth + 1 :][:1] and editor.get(path[: depth + 1]) is not ABSENT:
                members.write_bonus(game, path[depth], _holder(game, path[:depth])[path[depth]], told)
            case ("技能", name) if self.op in ADDING:
                growth.add_skill(game, turn, person, name, read_as(Skill, self.value))
            case ("技能" | "屬性", _, "當前經驗") if type(now := editor.get(path)) is int:
                editor.replace(path, growth.limit_exp(game, turn, now, told.target(now)))
            case ("技能" | "屬性", _, "等級"):
                raise Refused(tr("refused.levels"))
            case ("天賦特性", name) if self.op in ADDING:
                talent = Talent(description=self.value) if isinstance(self.value, str) else read_as(Talent, self.value)
                growth.add_talent(game, turn, person, name, talent)
            case ("天賦特性", name) if self.op == "remove" and name in person.talents:
                growth.remove_talent(turn, person, name, self.value)
            case ("裝備", name) if self.op == "remove" and name in person.gear:
                taken = person.gear.pop(name)
                if taken.condition:
                    items.give(game, person.bag, name, taken)
            case _ if depth == len(path) - 1 and self.op in ADDING and path[0] != "遺留物":
                told_item = read_as(Item, {"數量": self.value} if isinstance(self.value, int) else self.value)
                item = items.make(game, path[-1]).model_copy(
                    update={field: getattr(told_item, field) for field in told_item.model_fields_set}
                )
                holder = _holder(game, path[:-1])
                if self.op == "replace":
                    holder.pop(path[-1], None)
                items.give(game, holder, path[-1], item)
            case _ if (
                depth
                and path[0] != "遺留物"
                and self.op == "delta"
                and _is_of_a_part(path[depth + 1 :], amount := Act.number(self.value))
            ):
                _add_to_stack(game, turn, _holder(game, path[:depth]), path[depth], amount or 0)
            case ("遺留物", _) if self.op in ADDING and isinstance(self.value, dict):
                editor.insert(
                    path,
                    {"位置": game.environment.place}
                    | read_as(LeftItem, self.value).model_dump(by_alias=True, exclude_unset=True),
                )
            case _:
                return False
        return True

    def _move(self, game: Survival, turn: Turn, source: StatePath, path: StatePath) -> None:
        """Move a whole item between holders. A copy is refused, since a new item needs a source."""
        ends = [paths.holder_at(end) == len(end) - 1 for end in (source, path)]
        if self.op == "copy" or not all(ends) or Editor(game, turn).get(source) is ABSENT:
            raise Refused(tr("refused.two_ends"))
        moved = _holder(game, source[:-1]).pop(source[-1])
        item = Item(**moved.model_dump(by_alias=True, exclude={"place"}))
        if path[0] == "遺留物" and path[-1] not in game.left_behind:
            game.left_behind[path[-1]] = LeftItem(**dict(item), place=game.environment.place)
        else:
            items.give(game, _holder(game, path[:-1]), source[-1], item)


def _is_of_a_part(field: StatePath, amount: float | None) -> bool:
    """Whether a `delta` is on a stack itself, or is a change of its count that is not whole."""
    return amount is not None and 0 < abs(amount) <= 1000 and (not field or (field == ("數量",) and amount % 1 > 0))


def _add_to_stack(game: Survival, turn: Turn, holder: Holder, name: str, amount: float) -> None:
    if amount > 0:
        items.give(game, holder, items.written(game, name, turn), items.some_of(items.make(game, name), amount))
    else:
        items.take_part(game, [holder], name, -amount)


def _holder(game: Survival, path: StatePath) -> Any:
    if path[0] == "營地":
        return game.camps.setdefault(path[1], {}).setdefault(path[2], {})
    if path[0] == "同伴" and path[1] not in game.companions:
        raise Refused(tr("refused.no_path", path=pointer(path)))
    person = game.companions[path[1]] if path[0] == "同伴" else game
    return {"裝備": person.gear, "攜帶物品": person.bag, "遺留物": game.left_behind}[path[-1]]


def _is_kept(game: Survival, kind: str) -> bool:
    """Whether a new pet of a kind is livestock, or the pet that has so far been called by its kind."""
    return bool(kind and (animals.is_livestock(game, kind) or key_in(game.pets, kind)))
