"""A change to the state, as a receipt shows it. The hours move every stat a little, so only large moves show."""

from tallytale import ABSENT, Change, StatePath, Text
from tallytale.worlds.survival.data import ANIMALS, CROPS, ITEMS, SEASONS, SKIES, SKILLS, TOPICS, WORKS, shown, tr, word
from tallytale.worlds.survival.state import Survival

_NOTABLE = 10
_STATS = ("水分", "飽腹感", "疲勞", "清潔", "壓力", "睡眠", "疼痛", "流血", "感染", "免疫力", "當前精神值", "士氣")
_PLAIN = (
    "數量",
    "當前經驗",
    "進度",
    "生理",
    "精神",
    "狀態",
    "屬性",
    "技能",
    "系統",
    "環境",
    "同伴",
    "攜帶物品",
    "任務",
    "群體動態",
    "子嗣",
    "項目",
    "研究",
    "進行中",
)
_NEW = {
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
        tr.get(f"words.{key}") or shown(key, ITEMS, WORKS, SKILLS, CROPS, TOPICS) for key in keys if key not in _PLAIN
    ]
    return Text.join(parts or [word(path[-1])], " ")


def describe(change: Change, game: Survival) -> Text | None:
    path, after, amount = change.path, change.after, change.amount or 0
    own = path[2:] if path[0] == "同伴" else path
    if path[0] == "同伴" and change.before is ABSENT and own != ("關係",) and own[:1] not in (("攜帶物品",), ("裝備",)):
        return None
    match own if own != ("關係",) else path:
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
        case ("同伴", name, "關係") if after is not ABSENT:
            return tr("receipt.is", name=name, value=after)
        case (root, name, key) if _NEW.get(root) == key and ABSENT in (change.before, after):
            return tr(
                "receipt.gone" if after is ABSENT else "receipt.new",
                kind=word(root),
                name=shown(name, ITEMS, WORKS, CROPS, ANIMALS),
            )
        case ("任務", kind, "名稱") if after is not ABSENT:
            return tr("receipt.is", name=word(kind), value=after)
        case ("任務", kind, _, _, "進度") if amount > 0:
            return Text.join((word(kind), change.signed), " ")
        case ("知識庫", _, name, "深度") if amount > 0:
            return tr("receipt.new", kind=word("知識庫"), name=shown(name, TOPICS))
        case ("狀態", "受傷", part, "程度") | ("生理狀態", "傷口", part, "程度"):
            return tr(
                "receipt.healed" if after is ABSENT else "receipt.wound",
                part=Text.join((*path[1 : 2 * (own != path)], part), " "),
                severity=after,
            )
        case ("生理狀態", "懷孕") if after is not ABSENT and after:
            return word("懷孕")
        case ("項目", _, "進度") | ("研究", _, _, _, "進度") if amount and after is not ABSENT:
            return Text.join((name_of((path[-2], path[-1])), f"{after}%"), " ")
        case (
            ("技能" | "屬性", _, "等級") | ("系統", "求生點數" | "奇蹟點數") | ("子嗣", _, "依附") | ("畜牧", _, "數量")
        ) if amount:
            return Text.join((name_of(path), change.signed), " ")
        case ("攜帶物品" | "裝備", _, "數量") | ("營地", _, _, _, "數量") if amount:
            stored = [tr("receipt.stored")] if path[0] == "營地" else []
            return Text.join((name_of(path), change.signed, *stored), " ")
        case (_, stat) if stat == "當前生命值" or (stat in _STATS and abs(amount) >= _NOTABLE):
            return Text.join((name_of(path), f"{round(amount):+}".replace("-", "−")), " ") if round(amount) else None
    return None
