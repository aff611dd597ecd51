"""The books follow the story: things, wounds, secrets, people and time."""

import json
import random

import pytest
from support.books import ZH, notes, novel, turn
from support.helpers import prompt_of

from tallytale.worlds.novel.migration import from_first

EDITH, ORROCK, PELL, ROOM = "Edith Vane", "Mrs. Orrock", "Mr. Pell", "the waiting room at Marrow Halt"
OWN = {"grey travelling coat": 1, "gloves": 1, "handbag": 1}


def holds(name):
    return f"/trackers/people/{name}/holds"


def move(item, source=None, to=None, **more):
    return {"item": item, "from": source, "to": to, **more}


def told(result, role="narrator"):
    """What a role was told of the present state."""
    return next(each for each in result.requests if each["role"] == role)["messages"][-1]["content"]


def test_what_someone_plausibly_had_all_along_is_neither_refused_nor_remarked_on():
    steps = [
        turn(belongings=[move("shilling", EDITH, "Wick")]),
        turn(belongings=[move("shilling", "player", "Orrock"), move("watch", "Edith", "Wick"), move("match", "I")]),
        turn(
            belongings=[move("penny", EDITH, "Wick", count=6), move("penny", "Wick", EDITH, count=2)],
            worn=[{"item": "spectacles"}],
            expect={
                holds(EDITH): OWN | {"penny": 2, "spectacles": 1},
                holds("Wick"): {"shilling": 1, "watch": 1, "penny": 4},
                f"{holds(ORROCK)}/shilling": 1,
            },
        ),
    ]
    result = novel(*steps)
    assert (result.repairs, [each["role"] for each in result.requests]) == ([], ["narrator", "bookkeeper"])


def test_paying_more_than_the_books_had_empties_them_with_a_note():
    pay = turn(belongings=[move("shillings", EDITH, "Wick", count=5)], expect={holds(EDITH): OWN})
    result = novel(turn(belongings=[move("shilling", count=2)]), pay)
    assert "The rest was had all along" in result.repairs[0]


def test_a_thing_of_the_book_that_was_given_away_cannot_be_given_again():
    again = turn(
        belongings=[move("gloves", EDITH, ORROCK), move("key", ORROCK, EDITH), move("shell")],
        refused=2,
        expect={holds("Wick"): {"gloves": 1}, f"{holds(EDITH)}/key": None, f"{holds(EDITH)}/shell": 1},
    )
    again["replies"]["reconciler"] = "But the gloves are on Wick."
    result = novel(turn(belongings=[move("gloves", EDITH, "Wick")]), again)
    assert "But the gloves are on Wick." in result.prose


@pytest.mark.parametrize("item", ["gloves", "letter"])
def test_a_thing_that_is_shown_and_handed_back_is_not_doubled(item):
    there_and_back = [move(item, EDITH, "Wick"), move(item, "Wick", EDITH)]
    novel(turn(belongings=there_and_back, expect={holds("Wick"): None, f"{holds(EDITH)}/{item}": 1}))


@pytest.mark.parametrize("source", [None, "the table", "waiting room", EDITH])
def test_a_thing_is_picked_up_from_where_it_lies(source):
    novel(
        turn(belongings=[move("the ledger", source, "Wick")], expect={holds(ROOM): None, holds("Wick"): {"ledger": 1}})
    )


def test_a_thing_that_was_put_down_on_arriving_is_picked_up_and_not_doubled():
    novel(
        turn(place="the marsh", belongings=[move("letter", EDITH, "a flat stone")]),
        turn(belongings=[move("letter")], expect={holds("a flat stone"): None, f"{holds(EDITH)}/letter": 1}),
    )


def test_a_thing_that_is_reported_again_stays_one_and_a_flask_is_not_its_water():
    novel(
        turn(belongings=[move("handbag"), move("water flask")]),
        turn(belongings=[move("water", EDITH)], expect={holds(EDITH): OWN | {"water flask": 1}}),
    )


def test_the_narrator_is_told_first_who_holds_what_and_where_people_are():
    before = turn(belongings=[move("gloves", EDITH, "Wick"), move("handbag", EDITH, "under the bench")])
    said = told(novel(before, turn(place="the marsh", present=[]), turn(say="Where are my gloves? And Orrock?")))
    assert "gloves: with Wick, who is not here" in said
    assert f"Mrs. Orrock is not here, but at {ROOM}" in said
    said = told(novel(before, turn(place="the marsh", present=[]), turn(say="I go to the waiting room.")))
    assert "last there: Mrs. Orrock, Wick; left there: ledger, handbag" in said
    assert "rings the sunken signal" in said


def test_what_is_carried_unseen_and_what_a_stranger_holds_are_hidden_until_the_story_shows_them(engine, script):
    game = engine.new_game("novel", setup={"role": "choose"})
    game.do({"action": "recast", "name": "Osk", "holds": "pistol\nsovereigns ×3"})
    assert game.state()["trackers"]["people"]["Osk"]["holds"] == {"pistol": 1, "sovereigns": 3}
    began = game.do({"action": "take_role", "name": "Edith"})
    shown = json.dumps([game.state(), [each.model_dump(mode="json") for each in (*game.panels(), began.receipt)]])
    assert [word for word in ("pistol", "stubs") if word in shown] == []
    script.load(
        {"narrator": ["Rain."], "bookkeeper": [json.dumps({"belongings": [move("ticket stubs", "Wick", "I")]})]}
    )
    game.say("Show me.")
    assert game.state()["trackers"]["people"][EDITH]["holds"] == OWN | {"punched ticket stubs": 1}


def test_the_reader_notes_who_holds_what_and_the_last_word_stands(engine, script):
    game = engine.new_game("novel", setup={"passage": f"{ZH}柜上有一杆戥子，一件长衫，几个铜钱。\n" * 130})
    game.do({"action": "enter"})
    first = notes({"name": "周先生", "holds": ["戥子", "后文的宝剑"], "wears": ["长衫"]}, {"name": "林小满"})
    later = notes({"name": "林小满", "holds": ["戥子", "铜钱×5"]}, present=["林小满", "周先生"], date="初三")
    script.load({"reader": [first, later, later]})
    game.do({"action": "read"})
    game.do({"action": "take_role", "name": "林小满"})
    sheets = game.state()["trackers"]["people"]
    assert (sheets["林小满"]["holds"], sheets["周先生"]["holds"]) == ({"戥子": 1, "铜钱": 5}, {"长衫": 1})
    pay = json.dumps({"belongings": [move("铜钱", "我", "周先生", count=9)]})
    script.load({"narrator": ["他收下了。"], "bookkeeper": [pay]})
    assert [each.reason.zh for each in game.say("我付钱").receipt.refusals] == ["林小满的铜钱只有 5，需要 9。"]


ABLE = {f"/people/{EDITH}/cannot": ["swim", "drive an engine"], f"/people/{EDITH}/hindered": {}}


@pytest.mark.parametrize(
    "wound",
    [
        {"conditions": [{"name": "deafness", "effect": "cannot read Morse, but can still audit accounts", "days": 2}]},
        {"conditions": [{"name": "deafness", "days": 2}], "people": [{"name": "Edith", "cannot": ["read Morse"]}]},
    ],
)
@pytest.mark.parametrize(
    "healing",
    [
        turn(conditions=[{"name": "deafness", "ended": True}]),
        turn(elapsed={"days": 3}),
        {"do": {"action": "conditions", "name": "deafness", "ended": True}},
    ],
)
def test_a_wound_takes_an_ability_and_healing_gives_it_back(wound, healing):
    hurt = turn(**wound, expect={f"/people/{EDITH}/can": ["audit accounts"]})
    well = healing | {"expect": ABLE | {f"/people/{EDITH}/can": ["audit accounts", "read Morse"]}}
    novel(hurt, turn(), well)


def test_a_wound_is_held_against_the_next_move_and_its_end_gives_nothing_that_was_never_there():
    hurt = turn(conditions=[{"name": "sprain"}], people=[{"name": "you", "cannot": ["run", "swim"]}])
    assert "cannot: run. If this move needs that" in told(novel(hurt, turn(say="I run.")))
    novel(hurt, turn(conditions=[{"name": "sprain", "ended": True}], expect=ABLE))


def test_what_is_learned_or_lost_for_good_stays():
    change = {"name": "Edith", "can": ["swim"], "cannot": ["read Morse"], "looks": "a scar", "traits": "rash"}
    expect = {"can": ["audit accounts", "swim"], "cannot": ["drive an engine", "read Morse"], "looks": "a scar"}
    novel(turn(people=[change]), turn(elapsed=9000, expect={f"/people/{EDITH}/{k}": v for k, v in expect.items()}))


def test_a_secret_that_is_told_in_other_words_is_out_for_those_who_heard_it():
    story, secret = "“我儿子在他们手里。”孟掌柜低声说。", "孟掌柜的儿子被扣在水寨"
    assert f"#2 孟掌柜: {secret}" in told(novel(turn(story), lang="zh-CN"), "bookkeeper")
    assert "水寨" not in told(novel(turn("雨还在下。"), lang="zh-CN"), "bookkeeper")
    confessed = turn(story, learned=[{"who": ["沈砚秋"], "secret": 2}], expect={"people.沈砚秋.knows.2": secret})
    said = told(novel(confessed, turn(), lang="zh-CN"))
    assert (
        f"[隐瞒着（别人都不知道）] 吹灭灯笼是孟掌柜给水匪的暗号 [已说破，只瞒着其余的人] {secret}（沈砚秋已知道）"
        in said
    )
    aloud = turn(learned=[{"who": ["众人"], "secret": 2}], expect={"people.孟掌柜.knows": [secret]})
    assert "只瞒着其余的人" not in told(novel(confessed, aloud, turn(), lang="zh-CN"))


@pytest.mark.parametrize("fact", ["葛三爷怀疑柳生是按察司的密探", "对岸有按察司的密探", "柳生说按察司在查案"])
def test_a_suspicion_or_a_likeness_tells_no_secret(fact):
    novel(turn(learned=[{"who": ["葛三爷"], "fact": fact}], expect={"people.葛三爷.knows": [fact]}), lang="zh-CN")


def test_a_secret_that_the_bookkeeper_repeats_is_not_shown(engine, script):
    leak = "Mr. Pell pays the fares out of his own wages"
    books = {"prospects": [leak], "facts": [{"about": PELL, "fact": leak}], "outcome": {"result": leak}}
    script.load(
        {"narrator": ["Mr. Pell coughs."], "bookkeeper": [json.dumps(books | {"departures": [{"what": leak}]})]}
    )
    played = (game := engine.new_game("novel")).say("I wait.")
    assert "wages" not in json.dumps([game.state(), played.prose, [each.en for each in played.receipt.summary]])


@pytest.mark.parametrize(
    ("words", "company"),
    [
        ("I go to the marsh.", []),
        ("I walk to the marsh with Wick.", ["Wick"]),
        ("Mrs. Orrock and I set off for the marsh.", [ORROCK]),
        ("I leave my gloves with Wick and go to the marsh.", []),
        ("I take Wick's hint and go to the marsh.", []),
        ("“Come to the marsh with Wick,” I say, and go.", []),
    ],
)
def test_people_stay_behind_unless_they_are_brought(words, company):
    places = {f"/people/{name}/place": "the marsh" if name in company else ROOM for name in (ORROCK, "Wick")}
    assert novel(turn(say=words, place="marsh", expect={"present": [EDITH, *company], **places})).repairs == []


def test_people_leave_arrive_and_die(engine, script):
    people = [{"name": "Wick", "place": "platform"}, {"name": "Pell", "place": "the waiting room"}]
    books = {"people": [*people, {"name": "Orrock", "alive": False}], "present": [PELL, ORROCK, "Constable Reed"]}
    books |= {"moods": [{"name": "Reed", "change": -2, "cause": "the body"}]}
    script.load({"narrator": ["A shot."], "bookkeeper": [json.dumps(books)]})
    receipt = (game := engine.new_game("novel")).say("I wait.").receipt
    state = game.state()
    assert (receipt.refusals, receipt.notes, state["present"]) == ([], [], [EDITH, PELL, "Constable Reed"])
    assert (state["people"]["Wick"]["place"], state["people"][ORROCK]["alive"]) == ("the platform", False)
    assert "Wick → the platform" in [each.en for each in receipt.summary]


def test_a_stranger_who_gives_a_name_keeps_what_was_theirs():
    met = turn(
        people=[{"name": "the rower", "role": "a boatman"}],
        present=["the rower"],
        belongings=[move("gloves", EDITH, "the rower")],
        promises=[{"what": "return the gloves", "by": "the rower", "days": 1}],
    )
    expect = {"present": [EDITH, "Tom Hale"], holds("Tom Hale"): {"gloves": 1}, "trackers.promises.1.by": "Tom Hale"}
    novel(met, turn(people=[{"name": "Tom Hale", "was": "the rower"}], present=["the rower"], expect=expect))


@pytest.mark.parametrize(
    ("books", "day", "hour"),
    [
        ({"until": {"time": "07:00"}}, 2, 7),
        ({"elapsed": 100, "until": {"time": "21:00"}}, 1, 21),
        ({"elapsed": 4300, "until": {"time": "noon"}}, 4, 11),
        ({"elapsed": 5, "until": {"day": 3, "time": "9:00"}}, 3, 9),
        ({"elapsed": {"days": 90, "hours": 1}}, 91, 20),
    ],
)
def test_a_skip_counts(books, day, hour):
    assert novel(turn(**books, expect={"minutes": ((day - 1) * 24 + hour) * 60})).repairs == []


def test_a_debt_falls_due_in_a_skip_and_to_speak_of_later_is_no_skip():
    promise = turn(
        say="我答应三天后还钱。", elapsed=2, promises=[{"what": "还房钱", "to": "孟掌柜", "owed": 8, "days": 3}]
    )
    result = novel(promise, lang="zh-CN")
    assert (result.repairs, "跳过" in told(result)) == ([], False)
    skip = turn(say="五天后，我回到客店。", elapsed=7200, expect={"trackers.promises.1.status": "overdue"})
    assert "跳过" in told(novel(promise, skip, lang="zh-CN"))


@pytest.mark.parametrize(
    ("books", "fact"),
    [
        ({"departures": [{"what": "The ledger is burnt", "ripples": ["No audit"]}]}, "The ledger is burnt → No audit"),
        ({"people": [{"name": "Wick", "alive": False}]}, "Wick is dead"),
    ],
)
def test_a_departure_is_canon_and_no_fault(books, fact):
    assert novel(turn(**books, expect={"findings": []})).repairs == []
    said = prompt_of(novel(turn(**books), turn()))
    assert (f"[Now canon, whatever the book had] {fact}" in said, "put right" in said) == (True, False)


@pytest.mark.parametrize(
    ("step", "note"),
    [
        (turn("Rain. What do you do?"), "asked for your move was dropped: What do you do?"),
        (turn("One. Two. Three.", "I think about the bell."), "only a lead-in, so this was dropped: Three."),
        (
            turn("Fog.\n[Your Situation]\nIt is dark. The tide will be over the causeway by nine.", prospects=[]),
            "no longer held",
        ),
        (turn(prospects=["You are afraid"]), "dropped: You are afraid"),
        (turn(prospects=list("abcde")), "4 are kept, so 1 went"),
        (turn(moods=[{"name": "Wick", "change": 9, "cause": "cake"}]), "given as 9, and kept as 5"),
        (turn(people=[{"name": "Wick", "role": "a boy " * 50}]), "was cut to 200"),
        (turn(moods=[{"name": "the villagers", "change": 1, "cause": "ale"}]), "is no one person"),
        (turn(people=[{"name": "Wick", "place": "the door"}], present=["Wick", ORROCK]), "“the door” was not kept"),
        (turn(until={"time": "18:00"}), "an earlier time was not kept"),
    ],
)
def test_nothing_is_cut_or_reset_in_silence(step, note):
    assert [note in each for each in novel(step).repairs] == [True]


def test_an_old_threat_is_not_written_into_a_later_scene():
    assert "causeway" not in novel(turn("Sun.\n[Your Situation]\nIt is June.", elapsed=90_000)).prose


@pytest.mark.parametrize("seed", range(3))
def test_a_button_and_the_same_act_in_the_story_give_the_same_state(engine, script, seed):
    acts = [
        *(("belongings", {"item": item, "from": "player"}) for item in ("gloves", "handbag", "pencil")),
        ("worn", {"item": "coat", "off": True}),
        ("worn", {"item": "hat"}),
        ("conditions", {"name": "deafness", "effect": "cannot read Morse"}),
        ("conditions", {"name": "a cold", "who": "Wick", "days": 2}),
        ("promises", {"what": "pay for the tea", "to": "Pell", "owed": 2, "days": 1}),
        ("facts", {"about": "the platform", "fact": "Its lamps are out."}),
    ]
    pressed, narrated = engine.new_game("novel"), engine.new_game("novel")
    for action, fields in random.Random(seed).sample(acts, 6):
        pressed.do({"action": action, **fields})
        script.load({"narrator": ["Rain."], "bookkeeper": [json.dumps({"elapsed": 0, action: [fields]})]})
        assert narrated.say("So.").receipt.refusals == []
        one, other = ((each["trackers"], each["people"][EDITH]["can"]) for each in (pressed.state(), narrated.state()))
        assert one == other


def test_an_old_save_keeps_no_departure_among_its_faults():
    people = {"A": {"samples": ["快隨我進來。"]}, "B": {"samples": []}}
    old = {"people": people, "present": ["A"], "findings": ["偏离：烧了账本", "Voice: A sounds old."]}
    new = from_first(old | {"source": {"entry_title": ""}})
    assert new["source"]["traditional"]
    assert (new["findings"], [each["located"] for each in new["people"].values()]) == (
        old["findings"][1:],
        [True, False],
    )
