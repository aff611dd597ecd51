"""A change to the state, as a receipt shows it. The hours move every stat a little, so only large moves show."""

from typing import Any

from tallytale import ABSENT, Change, StatePath, Text
from tallytale.worlds.survival.books import paths
from tallytale.worlds.survival.content.lookup import Lookup, shown_from
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import animals, camps, devices, ground, items
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.vocabulary import SEVERITIES
from tallytale.worlds.survival.words import tr, word

_NOTABLE = 10
_STATS = ("水分", "飽腹感", "疲勞", "清潔", "壓力", "睡眠", "疼痛", "感染", "免疫力", "當前精神值", "士氣")
# What a visit to the toilet or an hour's rest is for.
_RELIEFS, _RELIEF = ("排泄欲", "疲勞"), -5
_PLAIN = """
    數量 當前經驗 等級 進度 生理 精神 狀態 屬性 技能 系統 環境 同伴 攜帶物品 裝備 任務
    群體動態 子嗣 項目 研究 進行中 畜牧
"""
_BORN_WITH = (("屬性",), ("技能",), ("生理",), ("精神",), ("狀態",))
# The key of each kind of thing by which its coming and going is told.
_MARKS = {
    "捷徑或大型裝置": "位置",
    "作物": "位置",
    "畜牧": "位置",
    "項目": "位置",
    "寵物": "種類",
    "野生動物": "種類",
    "子嗣": "出生日",
    "營地概況": "位置",
    "天賦特性": "來源",
    "同伴": "關係",
    "遺留物": "位置",
}


def name_of(game: Survival, path: StatePath) -> Text:
    keys = path[3:] if path[0] == "營地" and len(path) > 3 else path
    content = game.content
    lookups: tuple[Lookup[Any], ...]
    lookups = (content.items, content.works, content.skills, content.crops, content.animals, content.topics)
    if path[0] in ("寵物", "野生動物") and len(path) > 2:
        return Text.join((path[1], name_of(game, path[2:])), " ")
    if paths.holder_at(path):
        # An item may have the name of a crop or a work, and is not shown under theirs.
        lookups = (content.items,)
    parts = [tr.get(f"words.{key}") or shown_from(key, *lookups) for key in keys if key not in _PLAIN.split()]
    return Text.join(parts or [word(path[-1])], " ")


def describe(game: Survival, change: Change) -> Text | None:
    path = change.path
    own = path[2:] if path[0] == "同伴" else path
    if len(path) == 3 and _MARKS.get(path[0]) == path[2] and ABSENT in (change.before, change.after):
        return _came_or_went(game, change)
    if own[:1] == ("差事",) or path[:2] == ("系統", "往期任務"):
        # Their lines are announced.
        return None
    if path[0] == "同伴" and (path[1] not in game.companions or (change.before is ABSENT and own[:1] in _BORN_WITH)):
        return None
    return (
        _surroundings(game, change)
        or _aims(game, change)
        or _state_of_item(game, change)
        or _belongings(game, change, own)
        or _person(game, change, own)
    )


def _came_or_went(game: Survival, change: Change) -> Text | None:
    """The line for a thing that came or went. A finished project has none, since its product has one."""
    root, name, _ = change.path
    gone = change.after is ABSENT
    if (
        gone
        and root == "項目"
        and (key_in(game.devices, name, game.content.works) or items.stock(game, items.everywhere(game), name))
    ):
        return None
    if gone and root == "野生動物" and (animals.own_name(game, name) or animals.pet_of(game, name)):
        return None
    if gone and root == "寵物" and animals.is_taken(game, name):
        return None
    form = tr.get(f"{'went' if gone else 'came'}.{root}") or tr("receipt.gone")
    if root == "捷徑或大型裝置" and not gone and game.devices[name].found:
        form = tr("receipt.in_use")
    content = game.content
    if root in ("寵物", "野生動物"):
        return form.format(name=name)
    if root == "遺留物":
        place, thing = change.before if gone else change.after, content.shown(ground.plain(name))
        if gone or not camps.is_here(game, place):
            key = "receipt.taken_from" if gone else "receipt.left_at"
            return tr(key, name=thing, place=content.shown(place or game.environment.place))
        return form.format(name=thing)
    return form.format(name=shown_from(name, content.items, content.works, content.crops, content.animals))


def _surroundings(game: Survival, change: Change) -> Text | None:
    after = change.after
    match change.path:
        case ("系統", "當前時間"):
            return Text.of(after)
        case ("系統", "經過天數"):
            return tr("receipt.day", day=after)
        case ("環境", "當前位置"):
            return Text.join(("→", game.content.shown(after)), " ")
        case ("環境", "天氣" | "季節"):
            return shown_from(after, game.content.skies, game.content.seasons)
        case ("系統", "生育風險"):
            return tr("receipt.is", name=word("生育風險"), value=tr("receipt.is_on" if after else "receipt.is_off"))
    return None


def _aims(game: Survival, change: Change) -> Text | None:
    path, after, amount = change.path, change.after, change.amount or 0
    match path:
        case ("任務", _, "名稱") if after is ABSENT:
            return None
        case ("任務", kind, "名稱"):
            return tr("receipt.quest", kind=word(kind), name=after)
        case ("任務", kind, _, _, "進度") if amount > 0:
            return tr("receipt.progress", kind=word(kind), amount=change.signed)
        case ("知識庫", _, name, "深度") if amount > 0:
            return tr("receipt.learnt", name=game.content.topics.shown(name))
        case ("項目", name, "狀態") if after == "待修復":
            return tr("receipt.failed_check", name=game.content.shown(name))
        case ("項目", _, "進度") | ("研究", _, _, _, "進度") if amount and after is not ABSENT:
            return Text.join((name_of(game, path[-2:]), f"{after}%"), " ")
        case ("作物", name, "成熟日") if amount and ABSENT not in (change.before, after):
            return tr("receipt.ripe_on", name=game.content.crops.shown(name), day=after)
        case ("捷徑或大型裝置", name, "狀態") if after == 0 and camps.is_open_fire(game, name):
            return tr("receipt.is", name=game.content.shown(name), value=tr("receipt.out"))
        case ("捷徑或大型裝置" | "畜牧", name, "位置") if ABSENT not in (change.before, after):
            return Text.join((game.content.shown(name), "→", game.content.shown(after)), " ")
        case ("捷徑或大型裝置", name, "狀態") if _is_damaged_or_mended(change):
            return Text.join((game.content.shown(name), f"{round(after)}%"), " ")
        case ("捷徑或大型裝置", name, "描述") if after and ABSENT not in (change.before, after):
            return tr("receipt.is", name=game.content.shown(name), value=after)
        case ("捷徑或大型裝置", name, "待取") if amount > 0 and (given := devices.yield_of(game, name)):
            return tr("receipt.holds", name=game.content.shown(name), item=game.content.shown(given[0]), count=after)
        case ("畜牧", name, "名字") if after and after is not ABSENT:
            return tr("receipt.is", name=game.content.animals.shown(name), value=Text.join(after))
        case ("作物", name, "株數") if amount and ABSENT not in (change.before, after):
            return Text.join((game.content.crops.shown(name), word("株數"), change.signed), " ")
    return None


def _is_damaged_or_mended(change: Change) -> bool:
    """Whether a condition moved by more than wear does."""
    return ABSENT not in (change.before, change.after) and not -_NOTABLE < (change.amount or 0) <= 0


def _state_of_item(game: Survival, change: Change) -> Text | None:
    """The line for a thing that was damaged, mended or partly used."""
    path = change.path
    if ABSENT in (change.before, change.after) or paths.holder_at(path) != len(path) - 2:
        return None
    name, (*_, key, field) = name_of(game, path[:-1]), path
    if field == "已用":
        return tr("receipt.part_left", name=name, percent=round(100 * (1 - change.after))) if change.after else None
    if field == "描述" and change.after:
        return tr("receipt.is", name=name, value=change.after)
    holders = (*items.everywhere(game), *(each.gear for each in game.party))
    is_durable = any(key in each and each[key].condition_type == items.DURABILITY for each in holders)
    if field == "狀態" and is_durable and _is_damaged_or_mended(change):
        return Text.join((name, f"{round(change.after)}%"), " ")
    return None


def _as_bought(game: Survival, path: StatePath) -> StatePath:
    """The path to an item's count, with the shop's name for the item if it is one of a kind."""
    holders = (*items.everywhere(game), *(each.gear for each in game.party))
    stacks = [each[path[-2]] for each in holders if paths.holder_at(path) and path[-2] in each]
    name = items.own_name(game, stacks[0]) if sum(each.count for each in stacks) == 1 else ""
    return (*path[:-2], name, path[-1]) if name else path


def _belongings(game: Survival, change: Change, own: StatePath) -> Text | None:
    if not change.amount:
        return None
    line = Text.join((name_of(game, _as_bought(game, change.path)), change.signed), " ")
    match own:
        case ("系統", "求生點數" | "奇蹟點數") | ("畜牧" | "攜帶物品", _, "數量"):
            return line
        case ("裝備", _, "數量"):
            return tr("receipt.worn", line=line)
        case ("遺留物", key, "數量") if ABSENT not in (change.before, change.after) and key in game.left_behind:
            line = Text.join((game.content.shown(ground.plain(key)), change.signed), " ")
            place = game.left_behind[key].place or game.environment.place
            return tr("receipt.lying", line=line, place=game.content.shown(place))
        case ("營地", _, _, _, "數量"):
            return tr("receipt.stored", line=line)
    return None


def _person(game: Survival, change: Change, own: StatePath) -> Text | None:
    """The line for a change in a member or child. Of a companion's needs, only stress is shown."""
    path, before, after, amount = change.path, change.before, change.after, change.amount or 0
    whose = path[1:2] if own != path else ()
    match own:
        case ("位置",) if whose and ABSENT not in (before, after):
            if camps.is_here(game, after) and camps.is_here(game, before) and game.companions[path[1]].job:
                return None
            if not after:
                return tr("receipt.together", name=path[1])
            return tr("receipt.apart", name=path[1], place=game.content.shown(after))
        case ("已離隊",) if ABSENT not in (before, after):
            return tr("receipt.left" if after else "came.同伴", name=path[1])
        case ("關係",):
            return tr("receipt.is", name=path[1], value=after)
        case ("狀態", "受傷", part, "程度") | ("生理狀態", "傷口", part, "程度"):
            hurt = Text.join((*whose, part), " ")
            if after is ABSENT:
                return tr("receipt.healed", part=hurt)
            # A newcomer's wound that has begun to heal is no news.
            old = game.companions[path[1]].physiology.wounds.get(part) if whose and before is ABSENT else None
            if old and old.healed:
                return None
            now = game.companions[path[1]].physiology.wounds.get(part) if whose and path[1] in game.companions else None
            return tr(
                "receipt.ill" if now and now.illness else "receipt.wound", part=hurt, severity=SEVERITIES.shown(after)
            )
        case ("生理狀態", "傷口", part, "已感染") if after is True:
            return tr("receipt.is", name=word("已感染"), value=Text.join((*whose, part), " "))
        case ("狀態", "生效效果") if not whose and (new := [each for each in after if each not in before]):
            return Text.join(game.content.effects.shown(each) for each in new)
        case ("狀態", "疾病"):
            return tr("receipt.is", name=word("疾病"), value=after) if after else tr("receipt.healed", part=before)
        case ("生理狀態", "懷孕") if after is not ABSENT and after:
            return Text.join((*whose, word("懷孕")), " ")
        case ("技能" | "屬性", _, "等級") if amount and after is not ABSENT:
            return tr("receipt.level", name=name_of(game, path), level=after)
        case ("子嗣", name, "代為照看") if ABSENT not in (before, after):
            return tr("receipt.minded" if after else "receipt.unminded", name=name)
        case ("子嗣", _, "依附") if amount and ABSENT not in (before, after):
            return _moved(game, path, amount)
        case (_, stat) if (not whose or stat == "壓力") and _is_notable(stat, amount):
            return _moved(game, path, amount)
    return None


def _is_notable(stat: str, amount: float) -> bool:
    if stat == "當前生命值":
        return bool(round(amount))
    return (stat in _STATS and abs(amount) >= _NOTABLE) or (stat in _RELIEFS and amount <= _RELIEF)


def _moved(game: Survival, path: StatePath, amount: float) -> Text:
    return Text.join((name_of(game, path), f"{round(amount):+}".replace("-", "−")), " ")
