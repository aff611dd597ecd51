"""Choosing a role in words, and the scene that the player enters by."""

import json

import pytest
from support.internals import runtime_of, session_of

from tallytale import Refused, Style
from tallytale.cli.screen import Screen
from tallytale.models.base import Profile
from tallytale.worlds.novel.entering.choosing import chosen
from tallytale.worlds.novel.snapshot import Person
from tallytale.worlds.novel.state import Novel

CAST = Novel(
    people={
        "Sherlock Holmes": Person(role="a consulting detective", aliases=["Sigerson"]),
        "Mycroft Holmes": Person(role="a clerk"),
        "Dr. Watson": Person(role="the friend of the detective"),
        "Amos Higgins": Person(role="the innkeeper of the Crown"),
        "Beth": Person(role="the innkeeper's daughter"),
        "柳生": Person(role="自称赶考的书生", aliases=["柳公子"]),
        "孟掌柜": Person(role="客店掌柜"),
        "阿秀": Person(role="掌柜的女儿"),
        "当归": Person(role="药童"),
    }
)
WAYS = ["I ask Mr. Pell for the ledger.", "I look out at the line."]
SCENE = "The lamp gutters. Mr. Pell turns from the window."


@pytest.mark.parametrize(
    ("words", "name"),
    [
        *(
            (each, "柳生")
            for each in (
                "让我当柳生",
                "柳生",
                "我想扮演柳公子。",
                "我要當那個書生吧",
                "就选柳生好了",
                "我可以当柳生吗？",
            )
        ),
        *((each, "柳生") for each in ("我是柳生", "以柳生的身份进入", "我来演柳生，他最有意思", "就柳生吧")),
        *((each, "孟掌柜") for each in ("我当掌柜", "让我做客店的掌柜")),
        *((each, "当归") for each in ("当归", "我当当归")),
        ("我想当掌柜的女儿", "阿秀"),
        *(
            (each, "Sherlock Holmes")
            for each in ("I want to be Sherlock", "sigerson", "I’d like to play as the detective")
        ),
        *((each, "Amos Higgins") for each in ("let me play the innkeeper", "Amos", "I am Amos", "Higgins, please")),
        *((each, "Dr. Watson") for each in ("Can I be Watson?", "I'll take the role of Dr Watson", "I'm Watson")),
        ("Let me be the innkeeper's daughter", "Beth"),
    ],
)
def test_words_choose_a_role(words, name):
    assert chosen(CAST, words) == name


@pytest.mark.parametrize(
    "words",
    [
        *("hi", "the", "...", "I want to be Moriarty", "I don't want to be Watson", "Who is Watson?", "Watson?"),
        *("I'll be Watson, no, Beth", "Watson or Beth", "我不想当柳生", "柳生是谁", "让我当皇帝", "我"),
    ],
)
def test_words_that_choose_nobody_get_a_question(words):
    with pytest.raises(Refused, match="Who will you be"):
        chosen(CAST, words)


def test_words_that_fit_two_people_get_a_question():
    with pytest.raises(Refused, match=r"Which will you be: Sherlock Holmes \(.*Mycroft Holmes"):
        chosen(CAST, "I want to be Holmes")


@pytest.fixture
def game(engine):
    return engine.new_game("novel", lang="en", setup={"role": "choose"})


def enter(game, script, answer):
    script.load({"opener": [answer if isinstance(answer, str) else json.dumps(answer)]})
    return game.say("Let me be Edith")


def secrets_of(game):
    session = session_of(game)
    people = session.load(session.last().id)[1].people
    return [each for name, person in people.items() if name != "Edith Vane" for each in person.hides]


def test_a_role_is_typed_and_no_narrators_reply_is_used(game, script):
    script.load(["Rain falls."])
    before = game.state()
    with pytest.raises(Refused, match="Edith Vane"):
        game.say("I want to be Napoleon")
    assert (game.state(), game.panels()[0].place) == (before, "story")
    entered = game.say("let me play the stationmaster")
    assert ("You are Mr. Pell" in entered.prose, entered.receipt.notes, game.state()["turn"]) == (True, [], 0)
    assert "Rain falls." in game.say("I wait.").prose


def test_the_opener_writes_the_scene_and_the_ways_in(engine, game, script, capsys):
    asked, hidden = [], secrets_of(game)
    runtime_of(engine).facilities.on_request = asked.append
    entered = enter(game, script, {"scene": SCENE, "situation": "The ledger lies open.", "ways": WAYS})
    assert entered.prose.startswith(f"[World Response]\n{SCENE}\n\n[Your Situation]\nThe ledger lies open.")
    assert ("You are Edith Vane" in entered.prose, entered.prose.endswith("Turn 0")) == (True, True)
    assert [way for each in entered.passages for way in each.suggestions] == WAYS
    Screen("en").turn(entered)
    assert f"→ {WAYS[1]}" in capsys.readouterr().out
    told = "".join(each.content for each in asked[0].messages)
    assert hidden
    assert not any(each in told for each in hidden)
    script.load(["He hands it over."])
    game.say(WAYS[0])
    told = "".join(each.content for each in asked[1].messages)
    assert (SCENE in told, WAYS[1] in told) == (True, False)


def test_the_opener_follows_a_styles_free_words_within_the_rules(engine, game, script):
    asked = []
    runtime_of(engine).facilities.on_request = asked.append
    game.set_style(Style(words="No similes for {{user}}."))
    enter(game, script, {"scene": SCENE})
    told = "".join(each.content for each in asked[0].messages)
    assert told.index("No similes for Edith Vane.") < told.index("this comes first")


def test_the_scene_and_the_ways_take_no_wheel_and_tell_no_secret(game, script):
    secret = secrets_of(game)[0]
    answer = {"scene": f"{SCENE} You stand up. Your heart sinks. {secret}.", "ways": [f"I say that {secret}", *WAYS]}
    entered = enter(game, script, answer)
    assert [each in entered.prose for each in (SCENE, "stand up", "heart", secret)] == [True, False, False, False]
    assert [way for each in entered.passages for way in each.suggestions] == WAYS
    assert (len(entered.receipt.notes), secret in str(entered.receipt.notes)) == (3, False)


@pytest.mark.parametrize(
    "answer", ["Sorry.", '{"scene": "The la', {"scene": ""}, {"scene": "You stand up.", "ways": WAYS}]
)
def test_with_no_usable_scene_the_book_opens_the_story(engine, game, script, answer):
    plain = engine.new_game("novel", lang="en").last.prose
    entered = enter(game, script, answer)
    assert (entered.prose, "book's own words" in entered.receipt.notes[-1].en) == (plain, True)
    assert not any(each.suggestions for each in entered.passages)


def test_a_compact_model_is_not_asked(game, script):
    script.profile = Profile("small", 8192, 500, True)
    assert SCENE not in enter(game, script, {"scene": SCENE}).prose


def test_a_new_role_gets_a_scene_too(game, script):
    script.load({"opener": [json.dumps({"scene": SCENE, "ways": WAYS})]})
    assert SCENE in game.do({"action": "new_role", "name": "Kit", "about": "a porter"}).prose
