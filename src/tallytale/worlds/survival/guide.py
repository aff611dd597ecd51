"""Survival in the state editor. Its state holds names as the story wrote them, so most lists take other words too."""

from collections.abc import Mapping

from tallytale import Guide, Lang, Mark, Text
from tallytale.content import Listed
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.vocabulary import ATTRIBUTES, KINDS, SEVERITIES
from tallytale.worlds.survival.words import tr, word

_RULES_OWN = (
    "前次天數 商店歷史 任務總數 已開局 嘗過 作品 已遭遇 新獎品 客串 舊名"
    " 未提病時 待更新 當時壓力 當時疲勞 編號 已演出 尋人 已發放"
    " 同伴.*.劇情演出 待尋同伴.*.劇情演出 同伴.*.待贈 待尋同伴.*.待贈 商店.*.物品 題材"
    " 死因 往期任務 燃時描述"
    # The rules work these out afresh in every turn.
    " 當前存糧天數 當前負重 亮度 遮蔽增溫 保暖"
)
_MARKS = {
    _RULES_OWN: Mark(hidden=True),
    "當前時間": Mark(kind="time"),
    "抵達": Mark(kind="minutes"),
    "當前位置 位置 目的地 區域 營地.# 營地概況.#": Mark("places", open=True),
    "同伴.*.位置": Mark("with_you places", open=True),
    "季節": Mark("seasons", open=True),
    "天氣": Mark("skies", open=True),
    "攜帶物品.# 裝備.# 營地.*.*.# 遺留物.# 載物.#": Mark("items", open=True),
    "材料.# 物品.# 待贈 進行中.*.材料": Mark("items", open=True),
    "產物 項目.#": Mark("items works", open=True),
    "捷徑或大型裝置.#": Mark("works", open=True),
    "營地.*.#": Mark("kinds", open=True),
    "作物.#": Mark("crops", open=True),
    "畜牧.# 種類": Mark("animals", open=True),
    "技能.# 商店.*.技能.* 知識庫.# 研究.#": Mark("skills", open=True),
    "領域 經驗.#": Mark("attributes skills", open=True),
    "知識庫.*.# 進行中.#": Mark("topics", open=True),
    "生效效果.*": Mark("effects", open=True),
    "程度": Mark("severities", open=True),
    "在途.# 領袖 伴侶 生母 家長 使用者 任務.*.同伴": Mark("people", open=True),
    "任務要求.# 進階目標.#": Mark("goals", open=True),
    "狀態類型": Mark("wear", open=True),
    "品質": Mark("qualities"),
    "活動": Mark("activities"),
    "收成後": Mark("harvests"),
    "難度": Mark("difficulties"),
    "行為": Mark("deeds", open=True),
    "對象": Mark("things", open=True),
    "營地概況": Mark(adds=False, removes=False),
    ".同伴 待尋同伴 子嗣": Mark(adds=False),
    "描述 人設指導 當前所想 重要經歷.* 劇情演出": Mark(kind="text"),
}
_PAGES = {
    "world": "系統 環境",
    "you": "名字 生理 精神 狀態 屬性 技能 天賦特性 知識庫 研究 生理狀態",
    "things": "攜帶物品 裝備 遺留物",
    "camp": "營地 營地概況 捷徑或大型裝置 項目 作物 畜牧 野生動物",
    "party": "同伴 待尋同伴 寵物 子嗣 群體動態",
    "aims": "任務 商店",
}
_TABLES = ("places", "seasons", "skies", "items", "works", "crops", "animals", "skills", "topics", "effects")


def guide(view: Survival, lang: Lang) -> Guide:
    def by_name(rows: Mapping[str, Listed]) -> dict[str, Text]:
        return {row.name.to(lang): row.name for row in rows.values()}

    content = view.content
    goals = [key for quest in view.quests.values() for key in (*quest.requirements, *quest.advanced)]
    counted = (content.crops, content.places, content.works, content.items)
    return Guide(
        marks=_MARKS,
        pages=[(tr(f"editor.{page}"), keys) for page, keys in _PAGES.items()],
        tables={
            **{table: by_name(getattr(content, table)) for table in _TABLES},
            "attributes": by_name(ATTRIBUTES),
            "kinds": by_name(KINDS),
            "severities": {"輕度": SEVERITIES["light"].name} | by_name(SEVERITIES),
            "with_you": {"": tr("editor.with_you")},
            "people": {name: name for name in view.companions},
            "goals": {key: word(key) for key in goals},
            "wear": {key: word(key) for key in ("新鮮度", "耐久度")},
            "qualities": {"N": tr("editor.common")} | _under("quality."),
            "activities": _under("activity."),
            "harvests": {"REMOVE": tr("editor.remove"), "RESET": tr("editor.regrow")},
            "difficulties": {50: tr("editor.easy"), 70: tr("editor.normal"), 90: tr("editor.hard")},
            "deeds": {key: text.format(thing="…") for key, text in _under("deed.").items()},
            "things": {"": tr("editor.anything")} | {key: row.name for rows in counted for key, row in rows.items()},
        },
    )


def _under(prefix: str) -> dict[str, Text]:
    return {key.removeprefix(prefix): text for key, text in tr.entries.items() if key.startswith(prefix)}
