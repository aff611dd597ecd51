"""Who a mention means, what counts as a list, and what members hear of the buttons."""

import pytest
from hypothesis import given, strategies as st
from support.chats import chat, group, roles
from support.helpers import prompt_of

from tallytale import Character
from tallytale.core.mentions import mentions
from tallytale.reply.speech import Speech

NAMES = ["Al", "Cy Young", "Zoë", "Mr. O'Dowd", "Ann Lee", "Ann Roe", "M5", "Ян", "林小雨", "欧阳修文", "艾米·李", "🌸"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("@Alice @Al2 @Al_bot @Al-Rashid @Alé @M55 @Яна @Cyril @Zoey @everyones", []),
        ("@Al, @Al's @Al你好 @Al3点见 _@Al_", ["Al"]),
        ("@Cy hi", ["Cy Young"]),
        ("@young", ["Cy Young"]),
        ("@CyYoung @Ann_Roe", ["Cy Young", "Ann Roe"]),
        ("@Zoe", ["Zoë"]),
        ("@ZOE\u0308?", ["Zoë"]),
        ("@Mr O’Dowd", ["Mr. O'Dowd"]),
        ("@o'dowd", ["Mr. O'Dowd"]),
        ("@Ann @Mr @雨", []),
        ("@Ann Lee @ян @🌸", ["Ann Lee", "Ян", "🌸"]),
        ("@小雨你来吗＠修文 @艾米呢", ["林小雨", "欧阳修文", "艾米·李"]),
        *((f"@{word} hi", NAMES) for word in ("everyone", "Everybody", "大家好", "全體成員", "各位")),
    ],
)
def test_a_mention_is_of_the_one_who_is_meant(text, wanted):
    assert mentions(text, {name: name for name in NAMES}) == wanted


@pytest.mark.parametrize(
    ("names", "text", "wanted"),
    [
        (["Zoë", "Zoe"], "@Zoe @Zoë", ["Zoe", "Zoë"]),
        (["Cy Young", "Cy"], "@Cy", ["Cy"]),
        (["林小雨", "小雨"], "@小雨", ["小雨"]),
        (["林小雨", "王小雨"], "@小雨", []),
        (["Everyone", "大家长", "Bo"], "@everyone @大家长", ["Everyone", "大家长"]),
        (["All Might", "Bo"], "@all", ["All Might", "Bo"]),
    ],
)
def test_a_whole_name_comes_before_a_loose_one(names, text, wanted):
    assert mentions(text, {Character(name=name).name: name for name in names}) == wanted


def test_one_who_has_left_is_not_taken_for_a_member_with_a_shorter_name():
    replies = {"林小": "在。"}
    leave = {"do": {"action": "leave", "name": "林小雨"}}
    assert roles(chat(group("林小", "林小雨"), leave, {"say": "@林小雨你来吗", "replies": replies})) == []
    assert roles(chat(group("林小", "林小雨"), leave, {"say": "@林小你来吗", "replies": replies})) == ["林小"]


LISTS = [
    "Here's who brings what:\nBo: the tent\nSam: the map\nSee you at six!",
    "Right.\nBo: the tent\nSam: the map",
    "Bo: the tent\nSam: the map\nAnn: snacks",
    "Ann: the food\nBo: the tent",
    "Here is the plan.\n\n**Bo:** Tent.\n\n**Sam:** Map.\n\nGo.",
    "Jobs:\nBo: the tent (yours is bigger, you said)\nYou: snacks\nAnn: firewood",
    "So.\nMe: the food\nBo: the tent",
    "So.\nBo: the tent, Sam: the map",
    "Still missing:\nBo: £5",
    "- Bo: I think the tent\n1. Sam: the map",
    "分工如下：\n李四：帐篷\n王五：地图\n明早见！",
    "那就这样。\n李四：带帐篷\n王五：负责地图",
]
PARTS = [
    ("Jobs:\nBo: the tent\nSam: the map\nBo: Got it", "Jobs:\nBo: the tent\nSam: the map"),
    ("Jobs:\nBo: the tent\nSam: Why not me?", "Jobs:\nBo: the tent"),
    ("He would say:\nBo: I hate tents.", "He would say:"),
    ("Hi.\nBo: The tent.", "Hi."),
    ("Hi.\nBo: The sky is grey.\nSam: The bus is late.", "Hi."),
    ("That's the plan.\nBo: sounds good\nSam: same", "That's the plan."),
    ("Hi.\nBo: Morning\nSam: Morning all", "Hi."),
    ("Jobs:\nBo (grinning): the tent", "Jobs:"),
    ("Ann:The tent\nAnn:The map", "The tent\nThe map"),
    ("Ann: A plan at last\nBo: Thanks", "A plan at last"),
    ("Ann: Here's the plan\nBo: the tent\nSam: the map", "Here's the plan\nBo: the tent\nSam: the map"),
    ("Ann: Jobs:\nBo: the tent", "Jobs:\nBo: the tent"),
    ("就这么安排。\n李四：好的\n王五：没问题", "就这么安排。"),
    ("听我说：\n李四：我带帐篷", "听我说："),
]


def spoken(pieces):
    speech = Speech(["Ann"], ["Bo", "Sam", "李四", "王五"])
    return "".join(map(speech.feed, pieces)) + speech.feed("", last=True), speech.trimmed


@pytest.mark.parametrize("reply", LISTS)
def test_a_list_is_not_impersonation(reply):
    assert spoken([reply]) == spoken(reply) == (reply, False)


@pytest.mark.parametrize(("reply", "wanted"), PARTS)
def test_anothers_part_is_still_cut(reply, wanted):
    assert spoken([reply])[0] == spoken(reply)[0] == wanted


LINES = sorted({line for reply in (*LISTS, *dict(PARTS)) for line in reply.split("\n")})


@given(st.lists(st.sampled_from([*LINES, "Bo:", "Sam: " + "tea " * 40, " " * 700]), max_size=7), st.integers(1, 9))
def test_the_split_changes_no_list(lines, size):
    text = "\n".join(lines)
    assert spoken([text]) == spoken(text[at : at + size] for at in range(0, len(text), size))


def test_others_do_not_read_a_list_as_its_members_messages():
    step = {"say": "@Ann @Bo", "replies": {"Ann": "Jobs:\nBo: the tent\nSam: the map\nGo.", "Bo": "Fine."}}
    assert "Ann: Jobs:\n  Bo: the tent\n  Sam: the map\nGo." in prompt_of(chat(group("Ann", "Bo", "Sam"), step), 1)


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_nobody_hears_an_option_or_an_edit(lang):
    first = {"say": "@Ann hi", "replies": {"Ann": "Hi."}}
    buttons = [{"do": {"action": "options", "window": 9}}, {"do": {"action": "edit", "name": "Bo", "avatar": "🐝"}}]
    last = {"say": "Well?", "replies": {"manager": "Ann", "Ann": "Yes."}}
    setup = group("Ann", "Bo", manager=True)
    pressed, plain = (chat(setup, first, *between, last, lang=lang) for between in (buttons, []))
    assert roles(pressed) == ["manager", "Ann"]
    assert [prompt_of(pressed, place) for place in (0, 1)] == [prompt_of(plain, place) for place in (0, 1)]
