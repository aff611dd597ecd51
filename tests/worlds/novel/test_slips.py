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
    expect = {f"{holds(EDITH)}/{item}": count, "people.Wick.conceals": ["punched ticket stubs"]}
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
        ("你左臂发麻，总要到明日才抬得起来，右手还能使刀。", False),
        ("你脸上淌着血，手里只剩半截断刀。", False),
        ("Your left hand still aches.", False),
        ("Your hands ache to strike him.", True),
        ("你肩头一阵疼，转身就跑。", True),
        ("你头皮发麻。", True),
        ("你在打扫客房。", True),
        ("你在门口转身进屋。", True),
    ],
)
def test_a_likeness_a_position_or_a_wound_is_no_act(sentence, is_breach):
    assert bool(judge(sentence)) == is_breach


def test_the_reconcilers_sentences_pass_the_guard():
    gloves = {"item": "gloves", "from": EDITH, "to": "Wick"}
    again = turn(belongings=[gloves | {"to": ORROCK}], refused=1)
    again["replies"]["reconciler"] = "You blush and apologise. The gloves are on Wick."
    prose = novel(turn(belongings=[gloves]), again).prose
    assert ("The gloves are on Wick." in prose, "blush" in prose) == (True, False)


def restated(first, second, story="Rain falls.", **expect):
    replies = {"narrator": story, "bookkeeper": [json.dumps(each) for each in (first, second)]}
    return {"say": "I wait.", "replies": replies, **expect}


def test_the_bookkeeper_is_told_last_who_holds_what_the_story_may_mean():
    things = [{"item": "spare deed", "to": "the marsh"}, {"item": "pounds", "count": 2, "to": PELL}]
    before = turn(belongings=things, people=[{"name": PELL, "alive": False}])
    last = briefing(novel(before, turn("Both deeds burn, with Pell's sovereigns."))).partition("sovereigns.")[2]
    assert "pounds ×2 (Mr. Pell, dead)" in last
    assert "spare deed (the marsh)" in last
    assert "spare deed" not in briefing(novel(before, turn()))


def test_a_concealed_lot_is_named_when_shown_and_is_out_when_counted():
    stubs = [{"item": "ticket stubs", "count": 5, "to": "Wick"}]
    expect = {holds("Wick"): {"ticket stubs": 5}, "people.Wick.conceals": []}
    shown = turn("Five punched stubs fall out.", belongings=stubs, expect=expect)
    assert "Wick: punched ticket stubs" in briefing(novel(shown))
    assert "punched ticket stubs" not in briefing(novel(turn("Wick hums.")))


@pytest.mark.parametrize(("source", "left"), [(PELL, None), (None, 2)])
def test_the_bookkeeper_is_asked_before_the_money_of_the_dead_is_doubled(source, left):
    paid = {"item": "pounds", "count": 2, "from": ORROCK, "to": EDITH}
    died = turn(belongings=[{"item": "pounds", "count": 2, "to": PELL}], people=[{"name": PELL, "alive": False}])
    expect = {f"{holds(EDITH)}/pounds": 2, f"{holds(PELL)}/pounds": left}
    novel(died, restated({"belongings": [paid]}, {"belongings": [paid | {"from": source}]}, expect=expect))


@pytest.mark.parametrize(
    ("lang", "about", "fact", "refused"),
    [
        ("en", "Wick", "Wick kept two old gloves", 1),
        ("en", "Wick", "Has a scar from the lamp", 0),
        ("en", "Wick", "Has two sisters", 0),
        ("en", PELL, "Keeps his watch wound", 0),
        ("zh-CN", "柳生", "还留着两把算盘", 1),
        ("zh-CN", "柳生", "留下一道疤", 0),
    ],
)
def test_who_has_a_thing_is_no_fact(lang, about, fact, refused):
    novel(turn(facts=[{"about": about, "fact": fact}], refused=refused), lang=lang)


def test_whoever_is_left_out_of_the_scene_keeps_their_place():
    arrival = turn(place="platform", present=[], expect={"present": [EDITH], f"/people/{PELL}/place": "the platform"})
    assert novel(arrival).repairs == []
    assert "last known at] the platform" in prompt_of(novel(arrival, turn(say="I call for Pell.")))


def test_passing_looks_end_with_the_day():
    wet = turn(people=[{"name": "Wick", "looks": "soaked to the skin, freckled, muddy"}])
    same_day = turn(elapsed=60, expect={"people.Wick.looks": "soaked to the skin, freckled, muddy"})
    novel(wet, same_day, turn(elapsed=600, expect={"people.Wick.looks": "freckled"}))


@pytest.mark.parametrize(
    ("who", "is_out"),
    [
        ([EDITH, "Wick", ORROCK], True),
        ([EDITH, "the villagers"], True),
        ([EDITH, "Wick"], False),
        ([EDITH, ORROCK, "Constable Reed"], False),
        (["Wick", ORROCK, PELL], False),
    ],
)
def test_a_secret_that_is_told_openly_is_no_longer_hidden(who, is_out):
    hides = [] if is_out else ["Wick has found punched stubs on the platform still wet with brine"]
    expect = {"people.Wick.hides": hides, "/people/the villagers": None}
    novel(turn(learned=[{"who": who, "secret": 4}], present=["Wick", "the villagers"], expect=expect))


def test_a_confidence_is_no_secret_between_the_two():
    confided = turn(learned=[{"who": [EDITH, "Wick"], "secret": 4}], present=["Wick"])
    assert "others have not been told] Wick has found" in prompt_of(novel(confided, turn()))


def test_a_nudge_does_not_touch_its_thread():
    thread = "/plot/threads/Who buys the nine tickets?"
    novel(turn(expect={f"{thread}/touched": 0, f"{thread}/nudged": 10}), given={"turn": 9})


def test_the_receipt_names_an_ended_facts_subject_and_omits_a_scratch_healed_long_ago(engine, script):
    scratches = [{"name": "scratch", "who": who, "days": days} for who, days in (("Wick", 2), (PELL, 149))]
    first = {"facts": [{"about": "ledger", "fact": "Torn"}], "conditions": scratches}
    later = {"facts": [{"ends": 1}], "elapsed": {"days": 150}}
    script.load({"narrator": ["Rain.", "Sun."], "bookkeeper": [json.dumps(first), json.dumps(later)]})
    (game := engine.new_game("novel")).say("I wait.")
    lines = [each.en for each in game.say("I wait.").receipt.summary]
    assert "Note on ledger closed: Torn" in lines
    assert [each.partition(":")[0] for each in lines if "scratch" in each] == [PELL]


@pytest.mark.parametrize("wearer", [EDITH, "Wick"])
@pytest.mark.parametrize("source", [None, ORROCK])
def test_what_is_got_and_put_on_beside_a_payment_is_one_thing(wearer, source):
    moved = [{"item": "gloves", "from": EDITH, "to": PELL}, {"item": "splint", "from": source, "to": wearer}]
    expect = {f"{holds(wearer)}/splint": 1, f"/trackers/people/{wearer}/worn/{int(wearer == EDITH)}": "splint"}
    novel(turn(belongings=moved, worn=[{"item": "splint", "who": wearer}], expect=expect))


@pytest.mark.parametrize(
    ("say", "term", "day", "status"),
    [
        ("I borrow nine shillings for a month, then rest seven weeks.", {"days": 30}, 31, "overdue"),
        ("I borrow nine shillings and rest.", {"due": "in 30 days"}, 31, "overdue"),
        ("我借了九两，说好一个月还，然后养伤。", {"due": "30天后"}, 31, "overdue"),
        ("I rest seven weeks, then borrow nine shillings.", {"days": 30}, 80, "open"),
        ("我养了七周的伤，再去借钱。", {"due": "明天"}, 51, "open"),
        ("I rest.", {"due": "Day 31"}, 31, "overdue"),
        ("I borrow nine shillings.", {"due": "第60日"}, 60, "open"),
    ],
)
def test_a_promise_in_a_long_turn_is_dated_from_when_it_was_made(say, term, day, status):
    expect = {"/trackers/promises/1/due": day * 24 * 60 - 1, "/trackers/promises/1/status": status}
    novel(turn(say=say, elapsed={"days": 49}, promises=[{"what": "repay", "to": PELL, **term}], expect=expect))


def test_the_bookkeeper_is_told_how_to_count_days_when_the_turn_speaks_of_them():
    assert "as a numbered day" in briefing(novel(turn("Seven weeks pass.")))
    assert "as a numbered day" not in briefing(novel(turn()))


def test_the_receipt_tells_a_changed_condition_from_a_new_one(engine, script):
    reports = [json.dumps({"conditions": [{"name": "cut", "effect": each}]}) for each in ("bleeds", "bound up")]
    script.load({"narrator": ["Rain.", "Sun."], "bookkeeper": reports})
    game = engine.new_game("novel")
    lines = [each.en for _ in reports for each in game.say("I wait.").receipt.summary]
    assert [each for each in lines if "cut" in each] == ["cut", "Changed: cut (bound up)"]
