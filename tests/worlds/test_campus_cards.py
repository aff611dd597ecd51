"""Characters whom the player brings into the class."""

import re

import pytest
from support.helpers import game_data, tallytale
from support.internals import runtime_of

from tallytale import Engine, Refused, ScriptedModel
from tallytale.models.base import Profile

MIRA = {"name": "Ms Mira", "persona": "{{char}} is 31, repairs radios and calls {{user}} Captain.", "avatar": "📻"}
FILLED = "Ms Mira is 31, repairs radios and calls Kit Captain."


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def prompts():
    return []


@pytest.fixture
def engine(home, model, prompts):
    with Engine(home, model=model) as opened:
        runtime_of(opened).facilities.on_request = lambda asked: prompts.append([m.content for m in asked.messages])
        yield opened


def begin(engine, *cards, **setup):
    return engine.new_game("campus", seed=1, setup={"name": "Kit", "classmates": list(cards), **setup})


def tell(game, model, words="I look around.", **modules):
    model.load({"narrator": [f"So it goes.{game_data(**modules)}"]})
    return game.say(words).receipt


@pytest.mark.parametrize(
    ("setting", "chat", "room"), [("", "#class_2b", "classroom"), ("tern_bay", "#year_eleven", "room_four")]
)
def test_a_card_is_a_pupil_of_the_class(engine, model, setting, chat, room):
    game = begin(engine, MIRA, setting=setting)
    state = game.state()
    assert (state["npcs"]["Ms Mira"]["location"], "Ms Mira" in state["phone"]["chats"][chat]["members"]) == (room, True)
    assert any(row.avatar == "📻" and row.label.en == "Ms Mira" for panel in game.panels() for row in panel.rows)
    tell(game, model, npcs=[{"name": "Ms Mira", "adult": True}], steps=[{"until": "23:00", "with": []}])
    mira = game.state()["npcs"]["Ms Mira"]
    assert (mira["adult"], mira["location"]) == (False, "own_home")
    assert "Ms Mira" not in begin(engine, setting=setting).state()["npcs"]


def test_the_narrator_reads_a_persona_while_it_is_at_hand(engine, model, prompts):
    game = begin(engine, MIRA)
    tell(game, model, steps=[{"at": "Station", "with": []}])
    tell(game, model, steps=[{"minutes": 1}])
    tell(game, model, "I think of Ms Mira.", steps=[{"minutes": 1}])
    assert [FILLED in each[-1] for each in prompts] == [True, False, True]
    assert "minors" in prompts[0][-1].partition(FILLED)[2]
    assert ("- Ms Mira (classmate)" in prompts[0][0], len({each[0] for each in prompts})) == (True, 1)


@pytest.mark.parametrize(("compact", "most"), [(False, 3600), (True, 400)])
def test_a_dozen_long_personas_share_a_fixed_room(engine, model, prompts, compact, most):
    """The one who is named also has a line with their voice: the first 160 characters."""
    model.profile = Profile("scripted", 100_000, 500, compact)
    cards = [{"name": f"Guest {letter}", "persona": f"Motto {letter}. " + "x" * 19_000} for letter in "ABCDEFGHIJKL"]
    tell(begin(engine, *cards), model, "I wave at Guest L.", steps=[{"minutes": 1}])
    assert "Motto L." in prompts[0][-1]
    assert most // 2 < len("".join(re.findall(r"Motto [A-L]\. x*", prompts[0][-1]))) <= most + 160


def test_a_card_texts_in_its_own_voice_in_a_save_that_was_exported(engine, model, prompts, tmp_path):
    game = begin(engine, MIRA)
    tell(game, model, add_friend=[{"name": "Ms Mira"}])
    assert tallytale("export", game.id, tmp_path / "save.json").returncode == 0
    with Engine(tmp_path / "elsewhere", model=model) as other:
        runtime_of(other).facilities.on_request = lambda asked: prompts.append([m.content for m in asked.messages])
        copy = other.import_file(tmp_path / "save.json")
        model.load({"Ms Mira": ["Aye aye."]})
        copy.do({"action": "text", "to": "Ms Mira", "text": "Hello"})
        assert copy.state()["phone"]["chats"]["Ms Mira"]["messages"][-1]["text"] == "Aye aye."
    assert "minors" in prompts[-1][0].rpartition(FILLED)[2]


@pytest.mark.parametrize(
    ("names", "other"),
    [
        (["nadia"], "Nadia"),
        (["许知夏"], "Xu Zhixia"),
        (["Zhixia"], "Xu Zhixia"),
        (["Kit"], "the player"),
        (["You"], "the player"),
        (["Library"], "Library"),
        (["Class 2-B"], "Classroom"),
        (["Ann Lee", "ann-lee"], "Ann Lee"),
    ],
)
def test_a_name_that_is_taken_is_refused(engine, names, other):
    with pytest.raises(Refused, match=f"“{names[-1]}” cannot join, since that name already means {other}"):
        begin(engine, *({"name": name} for name in names))
    assert engine.saves() == []
