"""What the guard must tell from a sentence's surroundings: letters, lists, and the person that a story is told in."""

import json

import pytest

from tallytale import ScriptedReply, Style
from tallytale.worlds.novel.guard.genders import genders
from tallytale.worlds.novel.guard.narration import Narration
from tallytale.worlds.novel.guard.quotes import Sentences
from tallytale.worlds.novel.guard.review import Sentence, review, salvaged
from tallytale.worlds.novel.snapshot import Person

OTHERS = {"Mr. Pell": "he", "Wick": "he", "Mrs. Orrock": "she", "Mr. Vane": "he", "柳生": "he", "平天大聖": "he"}


def reviewed(story, person="second", part=1):
    """What is left of a story, and the sentences that were breaches."""
    narration = Narration(person, ("Edith Vane", "Edith", "Vane", "沈砚秋", "大聖", "Will"), OTHERS, "she")
    pieces = Sentences.of("\n" + story)
    sentences = [Sentence(part, each[: len(each) - len(each.lstrip())], each.strip()) for each in pieces]
    gap, merged = "", []
    for each in sentences:
        gap += each.gap
        if each.text:
            merged.append(Sentence(part, gap, each.text))
            gap = ""
    review(merged, narration, "strict")
    left = "".join(each.gap + (salvaged(each) if each.breach else each.text) for each in merged).strip()
    return left, [each.text for each in merged if each.breach]


LETTERS = [
    "The letter reads:\n\nI have hidden the key under the stair. You know why.",
    "The note says: I took the money. I buried it by the mill.",
    "A page slips out.\n\n> I have hidden the key.\n> You decided this, not I.",
    "A letter lies open.\n\n*I have hidden the key. I went at dawn.*",
    "A letter lies open.\n\n*My dear Edith,*\n\n*I have hidden the key.*\n\n*I went at dawn.*",
    "*I have gone to the marsh,* the note says.",
    'The letter is short.\n\n"Dear Edith,\n\nI have hidden the key.\n\nI went at dawn."',
    "The letter is short.\n\n“Dear Edith,\n\n“I have hidden the key.\n\n“I went at dawn.”",
    "The letter is short. ‘I have hidden the key.\nI went at dawn.’",
    "Dear Edith,\n\nI have hidden the key.\n\nYou always trusted me.\n\nYours,\n\nPell",
    "An envelope lies there. It reads:\n\nI have hidden the key.\n\nYou took my watch.\n\n— Pell",
    "The telegram is brief.\n```\nI ARRIVE SATURDAY\n```",
    "信上写着：\n\n我把钥匙藏在井里。你看到这封信时，我已经走了。",
    "字条上只有一行字：钥匙在井里。我走了。",
    "桌上有一封信。\n\n砚秋吾儿：\n我把钥匙藏在井里。\n你拿了就走。\n父字",
    "信紙上墨跡未乾。\n\n> 我把鑰匙藏在井裡。",
    "桌上有封信，*我把钥匙藏在井里。我走了。*",
]


@pytest.mark.parametrize("letter", LETTERS)
def test_a_quoted_letter_stays_and_the_guard_is_back_after_it(letter):
    after = "You stand up." if letter.isascii() or "letter" in letter else "你站起身。"
    assert reviewed(f"{letter}\n\n{after}") == (letter, [after])


@pytest.mark.parametrize(
    ("story", "left"),
    [
        ("You unfold the note: “I have hidden the key.”", "“I have hidden the key.”"),
        ("You unfold the note, which says: *I have hidden the key.*", "*I have hidden the key.*"),
        ("“I have hidden the key,” you read.", "“I have hidden the key,”"),
        ("你展开信，上面写道：“我把钥匙藏在井里。”", "“我把钥匙藏在井里。”"),
        ("The note says: meet me at the mill. You pocket it.", "The note says: meet me at the mill."),
        ("He holds out the letter: you take it.", ""),
        ("You write in the diary: *I trust him.*", ""),
        ("You take the letter and say: “Thank you.”", ""),
        ("你提起笔，在信上写道：“我同意。”", ""),
        ("你拿起信，说：“多谢。”", ""),
        ("The letter lies there. *I must read it,* you think.", "The letter lies there."),
        ("You take the *other* letter.", ""),
        ("The fog thickens. *I hate this place.*", "The fog thickens."),
        ("The fog thickens.\n> You stand up.", "The fog thickens."),
        ("A letter lies there. *Odd. You stand up.", "A letter lies there. *Odd."),
    ],
)
def test_writing_outlasts_a_dropped_sentence_unless_it_is_the_players(story, left):
    assert reviewed(story)[0] == left


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(
    "story",
    [
        "Three things lie on the desk:\n1. A brass key.\n2. A ledger. It is damp.\n3. Two tickets.",
        "The room is bare.\n- The fire is low.\n- A net hangs by the door.",
        "The ledger has these names:\n1. Daniel Orrock\n2. Mary Lacey",
        "It is all there:\n1. **Light** falls from a grate.\n2. Open shelves line the wall.",
        "The notice reads:\n1. Keep off the line.\n2. Wait for the bell.",
        "匣中有三样东西：\n1. 一把铜钥匙\n2. 半张地图\n3. 碎银",
        "屋里很空。\n一、东边是一扇窗。\n二、墙上挂着蓑衣。",
    ],
)
def test_a_list_that_describes_stays(story, part):
    assert reviewed(story, part=part) == (story, [])


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(
    ("kept", "menu"),
    [
        ("It is dark.", "1. Ask him. He may know.\n2. Bribe the guard\n3. Stay silent"),
        ("It is dark.", "You have several options:\n1. The cellar\n2. The attic"),
        ("It is dark.", "A) You could wait.\nB) You might leave."),
        ("It is dark.", "- **Follow** Wick\n- Search the desk"),
        ("灯很暗。", "1. 追问他\n2. 向掌柜打听\n3. 悄悄离开"),
        ("灯很暗。", "眼下有两条路：\n①水路\n②旱路"),
    ],
)
def test_a_list_of_moves_goes_whole(kept, menu, part):
    assert reviewed(f"{kept}\n{menu}", part=part)[0] == kept


def test_an_item_of_a_description_is_still_checked():
    assert reviewed("On the desk:\n1. A key.\n2. You pocket a coin.\n3. A pen.")[1] == ["2. You pocket a coin."]


@pytest.mark.parametrize(
    ("person", "fine", "breach"),
    [
        ("first", "I see the door open. I could press him. Wick hands me the key.", "I stand up."),
        ("first", "I heard the bell. I was alone.", "I stood up."),
        ("first", "Dear Edith,\nI have gone.\nI took the key.\n— Pell\n", "My heart sinks."),
        ("first", "The note reads:\nI have gone.\n\n", "I pocket it."),
        ("first", "我看到门开了。我可以追问。柳生说：“我走了。”", "我站起身。"),
        ("second", "The water closes overhead, and you drown.", "You swim on."),
        ("second", "你死在了崖下。", "你死死抓住绳子。"),
        ("second", "You saw the door. Before you stood a clock.", "You sat down."),
        ("third", "Edith sees the door open. She could press him.", "Edith quickly stands."),
        ("third", "Edith hears a bell.", "She stands up."),
        ("third", "Edith hears a bell. The door opens.", "Her heart sinks."),
        ("third", "Mr. Pell hands Edith the key. He smiles.", "She pockets it."),
        ("third", "Edith sees Mrs. Orrock. She smiles.", "Then Edith nods."),
        ("third", "Edith hears steps. A nurse comes in. She smiles.", "Fear grips Edith."),
        ("third", "Edith hears steps. Nora comes in. She smiles.", "As Edith walks on, the fog lifts."),
        ("third", "Edith sees a woman. She waves.", "Edith sees the door and steps back."),
        ("third", "Mr. Vane stands up. It will fall, and will break.", "Will stands up."),
        ("third", "Before Edith stands a door. Her brother has gone.", "“No,” says Edith."),
        ("third", "Edith doesn't know him. She is alone.", "“No,” she said."),
        ("third", "Edith noticed the bell.", "The sound made her shiver."),
        ("third", "沈砚秋看到门开了。她可以追问。", "她站起身。"),
        ("third", "沈砚秋看到柳生。他站起身。", "她心里一沉。"),
        ("third", "沈砚秋看到一个妇人。她站起身。平天大聖站起身。", "大聖站起身。"),
    ],
)
def test_the_rule_holds_in_each_person(person, fine, breach):
    gap = " " * (fine.isascii() and not fine.endswith("\n"))
    assert reviewed(f"{fine}{gap}{breach}", person)[1] == [breach]


def test_in_the_third_person_anothers_speech_outlasts_the_breach():
    assert reviewed("“Run!” Wick cries, and Edith Vane stands up.", "third")[0] == "“Run!” Wick cries."


def test_genders_come_from_titles_roles_and_the_book():
    people = {
        "Mrs. Hale": Person(),
        "Beth": Person(role="the king's daughter"),
        "Kit": Person(role="a friend of the queen"),
        "Sam": Person(),
        "阿秀": Person(role="掌柜的女儿"),
    }
    found = genders(people, "Kit took off his hat. “She is late.”\nSam came.")
    assert found == {"Mrs. Hale": "she", "Beth": "she", "Kit": "he", "阿秀": "she"}


@pytest.mark.parametrize("chunk", [1, 1000])
def test_a_reply_keeps_its_letter_and_its_list_and_asks_no_rewriter(engine, script, chunk):
    story = f"{LETTERS[0]}\n\nWith it are two things:\n1. A key.\n2. A ticket.\n\n[Your Situation]\nIt is dark."
    script.load({"narrator": [ScriptedReply(story, chunk=chunk)]})
    played = engine.new_game("novel").say("I read the letter.")
    assert (story in played.prose, played.receipt.notes) == (True, [])
    assert [cost.role for cost in played.receipt.costs] == ["narrator"]


def test_a_rewrite_that_loses_the_letter_is_not_taken(engine, script):
    answer = json.dumps({"sentences": ["A note lies open."]})
    script.load({"narrator": ["You unfold the note: “I hid the key.”"], "rewriter": [answer]})
    assert "[World Response]\n“I hid the key.”\n" in engine.new_game("novel").say("I read it.").prose


@pytest.mark.parametrize(
    ("lang", "person", "kept", "cut"),
    [
        ("en", "third", "Edith sees Wick. He grins.", " She stands up. What does Edith do?"),
        ("en", "first", "I see Wick.", " I stand up. What do I do?"),
        ("zh-CN", "third", "沈砚秋看到孟掌柜。", "砚秋站起身。沈砚秋要怎么做？"),
        ("zh-CN", "first", "我看到孟掌柜。", "我站起身。我要怎么做？"),
    ],
)
def test_the_guard_follows_the_saves_style(engine, script, lang, person, kept, cut):
    script.load([kept + cut])
    played = engine.new_game("novel", lang=lang, style=Style(person=person)).say("…")
    assert played.prose.split("\n")[1] == kept
