"""What keeps a bookkeeper's slip harmless, and the receipt and the reply free of noise."""

import json

import pytest
from support.books import novel, turn
from support.helpers import prompt_of

from tallytale.worlds.novel.guard.judge import judge

EDITH, ORROCK, PELL, ROOM = "Edith Vane", "Mrs. Orrock", "Mr. Pell", "the waiting room at Marrow Halt"
INSPECTOR = "The inspector comes on Saturday for Edith's signature"


def holds(name):
    return f"/trackers/people/{name}/holds"


def briefing(result):
    return next(each for each in result.requests if each["role"] == "bookkeeper")["messages"][-1]["content"]


@pytest.fixture
def summary(engine, script):
    """Plays a turn of a new game, and returns its receipt's lines."""

    def play(**books):
        script.load({"narrator": ["Rain."], "bookkeeper": [json.dumps(books)]})
        return [each.en for each in engine.new_game("novel").say("I wait.").receipt.summary]

    return play


@pytest.mark.parametrize(("item", "count"), [("ticket stub", 1), ("ticket stubs", 3)])
def test_some_of_a_concealed_lot_leave_the_rest(item, count):
    expect = {f"{holds(EDITH)}/{item}": count, "people.Wick.conceals": ["wet punched ticket stubs"]}
    novel(turn(belongings=[{"item": item, "count": count, "from": "Wick", "to": EDITH}], expect=expect))


@pytest.mark.parametrize("source", ["Wick", None])
@pytest.mark.parametrize(("answer", "left"), [({"from": PELL}, None), ({"count": 1}, 1)])
def test_the_bookkeeper_is_asked_before_a_thing_is_doubled(source, answer, left):
    moved = {"item": "deed", "from": source, "to": EDITH}
    step = turn(expect={f"{holds(EDITH)}/deed": 1, f"{holds(PELL)}/deed": left})
    step["replies"]["bookkeeper"] = [json.dumps({"belongings": [each]}) for each in (moved, moved | answer)]
    del step["refused"]
    result = novel(turn(belongings=[{"item": "deed", "to": PELL}]), step)
    assert "The books have deed with Mr. Pell" in result.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("situation", "present", "place"),
    [("Wick lies still.", [], "the marsh"), ("Fog.", ["Wick"], "the marsh"), ("Fog.", [], ROOM)],
)
def test_the_dead_lie_where_the_story_has_them(situation, present, place):
    books = {"place": "the marsh", "people": [{"name": "Wick", "alive": False}], "present": present}
    novel(turn(f"A shot.\n[Your Situation]\n{situation}", **books, expect={"people.Wick.place": place}))


def test_an_ability_that_is_lost_for_good_outlasts_the_wound():
    wound = {"name": "burst eardrums", "effect": "cannot read Morse", "days": 2}
    deaf = {f"/people/{EDITH}/can": ["audit accounts"]}
    novel(turn(conditions=[wound], people=[{"name": EDITH, "lost": ["read Morse"]}]), turn(elapsed=9000, expect=deaf))
    never_again = turn(elapsed=9000, people=[{"name": EDITH, "cannot": ["read Morse"]}], expect=deaf)
    novel(turn(conditions=[wound]), never_again)


def test_a_long_skip_ends_goals_and_asks_about_what_has_no_end():
    bound = turn(conditions=[{"name": "tied up", "who": PELL}], belongings=[{"item": "bun", "to": PELL}])
    goals = {"people.Wick.goal": "to pass", f"/people/{ORROCK}/goal": ""}
    skip = turn("Three weeks pass.", elapsed={"days": 21}, people=[{"name": "Wick", "goal": "to pass"}], expect=goals)
    assert "Mr. Pell: tied up, Mr. Pell's lamp, Mr. Pell's watch, bun" in briefing(novel(bound, skip))
    assert "tied up" not in briefing(novel(bound, turn()))


def test_what_the_book_announced_can_be_over():
    over = turn(threads=[{"name": INSPECTOR, "closed": True}], expect={"plot.past": [INSPECTOR]})
    assert INSPECTOR in prompt_of(novel(turn(), turn()))
    assert INSPECTOR not in prompt_of(novel(over, turn()))


def test_a_secret_keeps_its_number_when_another_is_out():
    out = turn(learned=[{"who": ["众人"], "secret": 1}])
    assert "#2 孟掌柜: 孟掌柜的儿子" in briefing(novel(out, turn("孟掌柜不说话。"), lang="zh-CN"))


def test_the_receipt_has_each_piece_of_news_once(summary):
    assert summary(elapsed=0, people=[{"name": "Wick", "alive": False}]) == ["Wick is dead"]
    renamed = summary(people=[{"name": "Tom Wick", "was": "Wick"}])
    assert [each for each in renamed if "→" in each] == ["Now known as: Wick → Tom Wick"]
    taught = summary(elapsed=0, people=[{"name": EDITH, "can": ["swim", "row"]}, {"name": "Wick", "can": ["knit"]}])
    assert taught == ["Can now: swim; row", "Wick: Can now: knit"]
    assert summary(elapsed=0, places=[{"name": "platform", "about": "burnt"}]) == ["the platform: burnt"]


def test_only_the_narrator_hears_of_an_idle_thread():
    assert novel(turn(), given={"turn": 9}).repairs == []
    assert "is due a nudge" in prompt_of(novel(turn(), turn(), given={"turn": 9}))


def test_nothing_is_added_that_the_reply_has_in_other_words():
    story = "Water seeps in.\n[Your Situation]\nThe doctor and the boy look on."
    prose = novel(turn(story, present=["Dr. Amory", "Wick"], prospects=["The water is rising fast"])).prose
    assert "look on.\n\n---" in prose


@pytest.mark.parametrize(
    ("sentence", "is_breach"),
    [
        ("He gave his name, as though you had come for it.", False),
        ("你在对岸泥滩，身边只有葛三爷。", False),
        ("府衙大堂，你腕上有镣。", False),
        ("你在打扫客房。", True),
        ("你在门口转身进屋。", True),
    ],
)
def test_a_likeness_or_a_position_is_no_act(sentence, is_breach):
    assert bool(judge(sentence)) == is_breach


def test_the_reconcilers_sentences_pass_the_guard():
    gloves = {"item": "gloves", "from": EDITH, "to": "Wick"}
    again = turn(belongings=[gloves | {"to": ORROCK}], refused=1)
    again["replies"]["reconciler"] = "You blush and apologise. The gloves are on Wick."
    prose = novel(turn(belongings=[gloves]), again).prose
    assert ("The gloves are on Wick." in prose, "blush" in prose) == (True, False)
