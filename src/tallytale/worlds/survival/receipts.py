"""A change to the state, as a receipt shows it. The hours move every stat a little, so only large moves show."""

from tallytale import ABSENT, Change, StatePath, Text
from tallytale.worlds.survival.data import (
    ANIMALS,
    CROPS,
    EFFECTS,
    ITEMS,
    SEASONS,
    SEVERITIES,
    SKIES,
    SKILLS,
    TOPICS,
    WORKS,
    shown,
    tr,
    word,
)
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import companions, items
from tallytale.worlds.survival.systems.base import key_in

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
    "子嗣": "出生日",
    "營地概況": "位置",
    "天賦特性": "來源",
    "同伴": "關係",
    "遺留物": "位置",
}


def name_of(path: StatePath) -> Text:
    keys = path[3:] if path[0] == "營地" and len(path) > 3 else path
    parts = [
        tr.get(f"words.{key}") or shown(key, ITEMS, WORKS, SKILLS, CROPS, ANIMALS, TOPICS)
        for key in keys
        if key not in _PLAIN.split()
    ]
    return Text.join(parts or [word(path[-1])], " ")


def describe(game: Survival, change: Change) -> Text | None:
    path = change.path
    own = path[2:] if path[0] == "同伴" else path
    if len(path) == 3 and _MARKS.get(path[0]) == path[2] and ABSENT in (change.before, change.after):
        return _came_or_went(change, game)
    if path[0] == "同伴" and (path[1] not in game.companions or (change.before is ABSENT and own[:1] in _BORN_WITH)):
        return None
    return _surroundings(change) or _aims(change) or _belongings(change, own) or _person(change, own)


def _came_or_went(change: Change, game: Survival) -> Text | None:
    """A project that leaves its product behind was finished, and the product's own line says so."""
    root, name, _ = change.path
    gone = change.after is ABSENT
    if gone and root == "項目" and (key_in(game.devices, name, WORKS) or items.stock(items.everywhere(game), name)):
        return None
    form = tr.get(f"{'went' if gone else 'came'}.{root}") or tr("receipt.gone")
    return form.format(name=shown(name, ITEMS, WORKS, CROPS, ANIMALS))


def _surroundings(change: Change) -> Text | None:
    after = change.after
    match change.path:
        case ("系統", "當前時間"):
            return Text.of(after)
        case ("系統", "經過天數"):
            return tr("receipt.day", day=after)
        case ("環境", "當前位置"):
            return Text.join(("→", shown(after)), " ")
        case ("環境", "天氣" | "季節"):
            return shown(after, SKIES, SEASONS)
        case ("系統", "生育風險"):
            return tr("receipt.is", name=word("生育風險"), value=tr("receipt.is_on" if after else "receipt.is_off"))
    return None


def _aims(change: Change) -> Text | None:
    path, after, amount = change.path, change.after, change.amount or 0
    match path:
        case ("任務", _, "名稱") if after is ABSENT:
            return tr("receipt.quest_over", name=change.before)
        case ("任務", kind, "名稱"):
            return tr("receipt.quest", kind=word(kind), name=after)
        case ("任務", kind, _, _, "進度") if amount > 0:
            return tr("receipt.progress", kind=word(kind), amount=change.signed)
        case ("知識庫", _, name, "深度") if amount > 0:
            return tr("receipt.learnt", name=shown(name, TOPICS))
        case ("項目", name, "狀態") if after == "待修復":
            return tr("receipt.failed_check", name=shown(name))
        case ("項目", _, "進度") | ("研究", _, _, _, "進度") if amount and after is not ABSENT:
            return Text.join((name_of(path[-2:]), f"{after}%"), " ")
        case ("作物", name, "成熟日") if amount and ABSENT not in (change.before, after):
            return tr("receipt.ripe_on", name=shown(name, CROPS), day=after)
        case ("捷徑或大型裝置", name, "狀態") if amount > 0 and change.before is not ABSENT:
            return Text.join((shown(name), f"{round(after)}%"), " ")
    return None


def _belongings(change: Change, own: StatePath) -> Text | None:
    if not change.amount:
        return None
    line = Text.join((name_of(change.path), change.signed), " ")
    match own:
        case ("系統", "求生點數" | "奇蹟點數") | ("畜牧" | "攜帶物品", _, "數量"):
            return line
        case ("裝備", _, "數量"):
            return tr("receipt.worn", line=line)
        case ("營地", _, _, _, "數量"):
            return tr("receipt.stored", line=line)
    return None


def _person(change: Change, own: StatePath) -> Text | None:
    """Companions' needs move with the player's, and would crowd the rest out. Only their stress shows."""
    path, before, after, amount = change.path, change.before, change.after, change.amount or 0
    whose = path[1:2] if own != path else ()
    match own:
        case ("關係",):
            return tr("receipt.is", name=path[1], value=after)
        case ("狀態", "受傷", part, "程度") | ("生理狀態", "傷口", part, "程度"):
            hurt = Text.join((*whose, part), " ")
            if after is ABSENT:
                return tr("receipt.healed", part=hurt)
            return tr("receipt.wound", part=hurt, severity=shown(after, SEVERITIES))
        case ("狀態", "生效效果") if not whose and (new := [each for each in after if each not in before]):
            return Text.join(shown(each, EFFECTS) for each in new)
        case ("狀態", "疾病"):
            return tr("receipt.is", name=word("疾病"), value=after) if after else tr("receipt.healed", part=before)
        case ("生理狀態", "懷孕") if after is not ABSENT and after:
            return Text.join((*whose, word("懷孕")), " ")
        case ("技能" | "屬性", _, "等級") if amount and after is not ABSENT:
            return tr("receipt.level", name=name_of(path), level=after)
        case ("技能", skill, "當前經驗") if whose and amount > 0 and companions.is_friendship(skill):
            return Text.join((name_of(path), change.signed), " ")
        case ("子嗣", name, "代為照看") if ABSENT not in (before, after):
            return tr("receipt.minded" if after else "receipt.unminded", name=name)
        case ("子嗣", _, "依附") if amount and ABSENT not in (before, after):
            return _moved(path, amount)
        case (_, stat) if (not whose or stat == "壓力") and _is_notable(stat, amount):
            return _moved(path, amount)
    return None


def _is_notable(stat: str, amount: float) -> bool:
    if stat == "當前生命值":
        return bool(round(amount))
    return (stat in _STATS and abs(amount) >= _NOTABLE) or (stat in _RELIEFS and amount <= _RELIEF)


def _moved(path: StatePath, amount: float) -> Text:
    return Text.join((name_of(path), f"{round(amount):+}".replace("-", "−")), " ")
