"""From a book to its first turn: the cost, the reading, the snapshot, the role, and what stays secret."""

import json
from threading import Event

import pytest
from support.books import ZH, chapters, notes, novel
from support.helpers import tallytale
from support.internals import runtime_of, session_of
from support.saves import exported

from tallytale import Engine, ModelError, Refused, ScriptedModel, Status
from tallytale.cli.cards import lines
from tallytale.core.adaptive_cards import input_name
from tallytale.memory.search import search
from tallytale.models.base import Profile

GIRL = {
    "name": "林小满",
    "aliases": ["小满"],
    "role": "学徒",
    "cannot": ["骑马"],
    "relations": [{"to": "周先生", "stance": "友善"}],
}
MASTER = {"name": "周先生", "role": "掌柜", "hides": ["地窖里藏着逃犯"], "samples": ["今天来得早。", "这句是编的。"]}
NOTES = notes(GIRL, MASTER, place="药铺", present=["小满", "周先生"], events=["小满来到药铺", "周先生在地窖里藏着逃犯"])
LATER = "翡翠蟾蜍"


@pytest.fixture
def asked(engine):
    requests = []
    runtime_of(engine).facilities.on_request = requests.append
    return requests


@pytest.fixture
def book(tmp_path):
    """Thirty chapters. The first alone has a copper key, and from the 27th on there is a secret."""
    text = "".join(
        chapters(
            [f"第{number}章 第{number}天"],
            ZH + "井里沉着一把铜钥匙。" * (number == 1) + f"凶手带着{LATER}。" * (number >= 27),
            20,
        )
        + f"这是第{number}天的事。\n\n"
        for number in range(1, 31)
    )
    (file := tmp_path / "药铺.txt").write_text(text, encoding="utf-8")
    return file


def card(game):
    return "\n".join(lines(game.panels()[0].card))


def everything_shown(game):
    turns = [
        each.model_dump(mode="json", include={"move", "receipt"}) | {"prose": each.prose} for each in game.history()
    ]
    panels = [each.model_dump(mode="json") for each in game.panels()]
    return json.dumps([game.state(), panels, turns, str(session_of(game).recap(game.last))], ensure_ascii=False)


def text_of(request):
    return "".join(message.content for message in request.messages)


def read(engine, script, book, answers=None):
    game = engine.import_file(book)
    game.do({"action": "enter", "chapter": 27})
    script.load({"reader": answers or [NOTES] * 9})
    game.do({"action": "read"})
    return game


def test_the_cost_comes_first_and_only_what_is_before_the_entry_is_read(engine, script, book, asked):
    game = engine.import_file(book)
    assert (game.state()["preview"]["chapters"], engine.saves()[0].name, "入书位置" in card(game)) == (30, "药铺", True)
    with pytest.raises(Refused, match="not begun"):
        game.say("你好")
    game.do({"action": "enter", "chapter": 27})
    quote = game.state()["estimate"]["whole"]
    assert (asked, f"调用 {quote['parts']} 次" in card(game)) == ([], True)
    script.load({"reader": [NOTES] * 20})
    game.do({"action": "read"})
    sent = "".join(map(text_of, asked))
    assert (len(asked), "这是第26天" in sent, "这是第27天" in sent, LATER in sent) == (
        quote["parts"],
        True,
        False,
        False,
    )
    assert quote["tokens_in"] == pytest.approx(1.2 * len(sent), rel=0.15)


def test_the_estimate_has_a_price_if_the_model_has_one(home, book):
    home.mkdir()
    model = {"provider": "openai", "name": "x", "api_key": "k", "price": {"input": 2, "output": 10}}
    (home / "settings.json").write_text(json.dumps({"models": {"narrator": model}}))
    with Engine(home) as engine:
        game = engine.import_file(book)
        game.do({"action": "enter", "chapter": 27})
        quote = game.state()["estimate"]["whole"]
        assert quote["money"] == pytest.approx((2 * quote["tokens_in"] + 10 * quote["tokens_out"]) / 1e6, rel=0.001)
        assert f"${quote['money']:.2f}" in card(game)


def test_reading_resumes_after_a_stop_a_failure_and_a_restart_without_paying_twice(engine, script, book, asked, home):
    game, stop = engine.import_file(book), Event()
    game.do({"action": "enter", "chapter": 27})
    parts = game.state()["estimate"]["whole"]["parts"]
    script.load({"reader": [NOTES] * 4})
    game.do(
        {"action": "read"},
        stop=stop,
        watch=lambda event: isinstance(event, Status) and "part 3" in event.text.en and stop.set(),
    )
    assert (game.state()["estimate"]["whole"]["done"], "继续阅读" in card(game)) == (2, True)
    with pytest.raises(ModelError):
        game.do({"action": "read"})
    with Engine(home, model=ScriptedModel({"reader": [NOTES] * 20})) as again:
        runtime_of(again).facilities.on_request = asked.append
        again.open_game(game.id).do({"action": "read"})
    assert (game.state()["phase"], len(asked), len({each.messages[-1].content[-3000:] for each in asked})) == (
        "snapshot",
        parts,
        parts,
    )


def test_a_quick_start_reads_the_nearest_parts_and_a_later_full_reading_only_the_rest(engine, script, book, asked):
    game = engine.import_file(book)
    game.do({"action": "enter", "chapter": 27})
    script.load({"reader": [NOTES] * 20})
    game.do({"action": "read", "quick": True})
    assert (len(asked), "这是第26天" in text_of(asked[-1]), "这是第1天" in text_of(asked[0])) == (3, True, False)
    (other := engine.import_file(book)).do({"action": "enter", "chapter": 27})
    assert other.state()["estimate"]["whole"]["done"] == 3


def test_an_unreadable_part_is_asked_again_and_then_left_out_with_a_note(engine, script, book):
    game = read(engine, script, book, ["no", NOTES, '{"people": [', "no", *[NOTES] * 9])
    assert [note.en[:19] for note in game.last.receipt.notes if "left out" in note.en] == ["Part 2 was left out"]


def test_aliases_merge_and_only_what_the_text_holds_is_kept(engine, script, book):
    nickname, stranger = (
        {"name": "小满", "aliases": ["她", "先生"], "looks": "瘦"},
        {"name": "凶手", "role": "后文的人"},
    )
    second = notes(nickname, MASTER | {"aliases": ["先生"]}, stranger)
    game = read(engine, script, book, [notes(nickname), NOTES, second, *[NOTES] * 6])
    cast = session_of(game).load(game.last.id)[1].people
    assert {name: (each.aliases, each.looks) for name, each in cast.items()} == {
        "林小满": (["小满"], "瘦"),
        "周先生": ([], ""),
    }
    assert (cast["周先生"].samples, cast["林小满"].bonds["周先生"].stance) == (["今天来得早。"], "friendly")
    assert game.state()["style"]["speech_share"] == pytest.approx(100 * 8 / len(ZH), abs=1)


def test_the_snapshot_can_be_corrected_and_keeps_what_it_did_not_show(engine, script, book):
    game = read(engine, script, book)
    game.do({"action": "amend", "place": "后院", "events": "小满迟到了\n下雨了", "genre": "horror"})
    game.do({"action": "recast", "person": "周先生", "name": "周掌柜", "traits": "多疑", "hides": ""})
    game.do({"action": "recast", "name": "阿福", "here": "true"})
    game.do({"action": "recast", "name": "福子"})
    game.do({"action": "recast", "person": "福子", "same_as": "阿福"})
    game.do({"action": "spoilers"})
    state = game.state()
    assert (state["present"], list(state["people"]["林小满"]["bonds"])) == (["林小满", "周掌柜", "阿福"], ["周掌柜"])
    assert (state["people"]["周掌柜"]["hides"], state["people"]["阿福"]["aliases"]) == (["地窖里藏着逃犯"], ["福子"])
    assert state["plot"]["events"] == ["周先生在地窖里藏着逃犯", "小满迟到了", "下雨了"]
    game.do({"action": "accept"})
    assert card(game).count("扮演") == 3
    assert "📍 后院" in game.do({"action": "take_role", "name": "小满"}).prose
    assert game.state()["events"]["temperature"] == "tense"


def test_neither_a_later_secret_nor_an_npcs_reaches_anyone_who_should_not_have_it(engine, script, book, asked):
    game = read(engine, script, book)
    shown = everything_shown(game)
    game.do({"action": "take_role", "name": "林小满"})
    asked.clear()
    for words, books in (
        ("我问凶手是谁，铜钥匙在哪里", "{}"),
        ("我出门", '{"place": "街上"}'),
        ("我找周先生说的凶手", "{}"),
    ):
        script.load(
            {"narrator": ["雨还在下。你很害怕。"], "bookkeeper": [books], "rewriter": ['{"sentences": ["风很冷。"]}']}
        )
        game.say(words)
    shown += everything_shown(game)
    assert [secret for secret in (LATER, "逃犯") if secret in shown] == []
    branch = session_of(game).branch(session_of(game).tree.save())
    assert [len(list(search(branch, query))) for query in (LATER, "逃犯", "雨还在下")] == [0, 0, 3]
    assert not any(LATER in text_of(each) for each in asked)
    assert {each.role for each in asked if "逃犯" in text_of(each)} == {"narrator"}
    told = [text_of(each) for each in asked if each.role == "narrator"]
    assert ["逃犯" in each for each in told] == [True, True, False]
    assert ["井里沉着一把铜钥匙" in each for each in told[:2]] == [True, False]
    assert not any("开始阅读" in each for each in told)


def test_a_secret_that_is_told_becomes_the_players(engine, script, book):
    game = read(engine, script, book)
    game.do({"action": "take_role", "name": "林小满"})
    script.load(
        {"narrator": ["他说了。"], "bookkeeper": ['{"learned": [{"who": ["我"], "fact": "药铺的地窖里藏着一个逃犯"}]}']}
    )
    game.say("我追问")
    assert game.state()["people"]["林小满"]["knows"] == ["地窖里藏着逃犯"]


def test_a_new_role_is_checked_against_the_world():
    def new(about, verdict, **step):
        return {
            "do": {"action": "new_role", "name": "Kit", "about": about},
            "replies": {"reader": json.dumps(verdict)},
        } | step

    result = novel(
        new("A hacker with a smartphone", {}, refused=1),
        new(
            "A dragon", {"fits": False, "reason": "No dragons."}, prose="That role does not fit this book: No dragons."
        ),
        new(
            "A pedlar",
            {"cannot": ["read"]},
            expect={"role": "Kit", "people.Kit.cannot": ["read"], "people.Kit.knows": []},
        ),
        setup={"role": "choose"},
    )
    assert ("You are Kit: A pedlar." in result.prose, "went to light the platform lamps" in result.prose) == (
        True,
        True,
    )


def test_the_language_follows_a_pasted_passage(engine):
    game = engine.new_game("novel", lang="en", setup={"passage": ZH * 3})
    assert "入书位置" in card(game)


def test_an_exported_save_takes_its_book_along(engine, script, book, tmp_path):
    game = read(engine, script, book)
    game.do({"action": "take_role", "name": "林小满"})
    (file := tmp_path / "save").write_bytes(exported(session_of(game)))
    with Engine(tmp_path / "elsewhere", model=ScriptedModel(["好。"])) as other:
        requests, copy = [], other.import_file(file)
        runtime_of(other).facilities.on_request = requests.append
        copy.say("铜钥匙在哪里")
    assert "井里沉着一把铜钥匙" in text_of(requests[0])


def test_the_terminal_shows_each_card_with_its_commands(book):
    assert tallytale("import", book).returncode == 0
    done = tallytale("play", "novel", "--save", "药铺")
    assert "/do enter at=" in done.stdout


def test_a_long_book_offers_its_start_and_going_back_keeps_the_choices(engine, book):
    game = engine.import_file(book)
    assert f"/do enter at={next(iter(game.state()['preview']['entries']))} complete=true" in card(game)
    game.do({"action": "enter", "chapter": 27, "complete": False})
    game.do({"action": "reread"})
    assert f"/do enter at={game.state()['source']['entry']} complete=false" in card(game)


def test_someone_whom_the_text_calls_only_by_a_nickname_keeps_their_place_and_ties(engine, script, book):
    girl = {"name": "林满儿", "aliases": ["小满"]}
    master = {"name": "周先生", "relations": [{"to": "林满儿", "stance": "close"}]}
    state = read(engine, script, book, [notes(girl, master, present=["林满儿", "周先生"])] * 9).state()
    assert (state["present"], list(state["people"]["周先生"]["bonds"])) == (["小满", "周先生"], ["小满"])


def test_every_part_of_the_snapshot_can_be_corrected(engine):
    game = engine.new_game("novel", setup={"role": "choose"})
    game.do({"action": "amend", "pace": "brisk", "absent": "ghosts\nguns"})
    game.do({"action": "spoilers"})
    inner = {"desire": "", "reason": "rules", "dominant": "feeling", "mood": "-70", "knows": "The tides", "can": "row"}
    game.do({"action": "recast", "person": "Pell", "samples": "That will be the wind"} | inner)
    game.do({"action": "relate", "name": "Pell", "toward": "Wick", "stance": "cold", "strength": "2"})
    game.do({"action": "relate", "name": "Pell", "toward": "Edith"})
    game.do({"action": "remap", "place": "the platform", "name": "the quay", "atmosphere": "3"})
    game.do({"action": "remap", "place": "the marsh", "remove": True})
    game.do({"action": "remap", "name": "the inn", "secluded": "true"})
    state = game.state()
    pell, places = state["people"]["Mr. Pell"], state["setting"]["places"]
    assert (state["style"]["pace"], state["setting"]["absent"]) == ("brisk", ["ghosts", "guns"])
    assert ("desire" in pell["layers"], pell["layers"]["reason"], pell["dominant"]) == (False, "rules", "feeling")
    assert (pell["mood"], pell["knows"], pell["can"], pell["place"]) == (-10, ["The tides"], ["row"], "the quay")
    assert pell["bonds"]["Wick"] == {"stance": "cold", "strength": 2, "since": 0}
    assert "Edith Vane" not in pell["bonds"]
    assert (places["the quay"]["atmosphere"], places["the inn"]["secluded"], "the marsh" in places) == (3, True, False)
    with pytest.raises(Refused, match="not in the book"):
        game.do({"action": "recast", "person": "Pell", "samples": "Ahoy there"})


@pytest.mark.parametrize("spoilers", [False, True])
def test_saving_any_form_as_it_stands_changes_nothing(engine, spoilers):
    game = engine.new_game("novel", setup={"role": "choose"})
    if spoilers:
        game.do({"action": "spoilers"})
    before = session_of(game).load(game.last.id)[1]
    forms = [each for row in game.panels()[0].card["body"] for each in row.get("actions", ()) if "card" in each]
    for form in (each["card"] for each in forms if not each["title"].startswith(("Add", "Correct a"))):
        game.do({input_name(each): each["value"] for each in form["body"]} | form["actions"][0]["data"])
    after = session_of(game).load(game.last.id)[1]
    assert (after.people, after.setting, after.style) == (before.people, before.setting, before.style)
    assert (dict(after.plot), set(after.present)) == (dict(before.plot), set(before.present))


def test_a_stance_that_is_a_secret_is_not_shown(engine, script, book):
    master = MASTER | {"hides": ["恨着小满的父亲"], "relations": [{"to": "小满", "stance": "hostile"}]}
    game = read(engine, script, book, [notes(GIRL, master, present=["小满", "周先生"])] * 9)
    game.do({"action": "take_role", "name": "林小满"})
    assert "hostile" not in everything_shown(game)
    script.load({"narrator": ["他说了。"], "bookkeeper": ['{"learned": [{"who": ["我"], "fact": "恨着小满的父亲"}]}']})
    game.say("我追问")
    assert "hostile" in everything_shown(game)


def test_the_player_searches_the_book_up_to_the_entry_and_no_model_hears_of_it(engine, script, book, asked):
    def found(words):
        return [(heading.split(" · ")[1], text) for heading, text in session_of(game).search_sources(words)]

    game = read(engine, script, book)
    game.do({"action": "take_role", "name": "林小满"})
    assert {(chapter, "铜钥匙" in text) for chapter, text in found("銅鑰匙")} == {("第1章 第1天", True)}
    assert (bool(found("井")), found(LATER), game.state()["turn"]) == (True, [], 0)
    script.load(["好。"])
    game.say("我等着")
    assert not any(LATER in text_of(each) for each in asked)


def test_a_compact_narrator_gets_the_style_a_passage_and_the_findings_but_no_secret(engine, script, book, asked):
    game = read(engine, script, book, [notes(GIRL, MASTER, present=["小满", "周先生"], tone="冷峻")] * 9)
    game.do({"action": "take_role", "name": "林小满"})
    script.profile = Profile("small", 8192, 500, True)
    script.load(["周先生拿出手机。", "雨停了。"])
    game.say("我等着")
    game.say("铜钥匙在哪里")
    told = text_of([each for each in asked if each.role == "narrator"][-1])
    assert [each in told for each in ("冷峻", "井里沉着一把铜钥匙", "没有手机", "逃犯")] == [True, True, True, False]


def test_a_book_of_middling_size_that_does_not_fit_is_still_searched(engine, script, asked):
    game = engine.new_game("novel", setup={"passage": "井里沉着一把铜钥匙。\n" + f"{ZH}\n" * 220})
    game.do({"action": "enter"})
    script.load({"reader": [NOTES] * 9, "narrator": ["好。"]})
    game.do({"action": "read"})
    game.do({"action": "take_role", "name": "林小满"})
    script.profile = Profile("middling", 12_000, 500)
    game.say("铜钥匙在哪里")
    assert ("原著，到" in text_of(asked[-1]), "井里沉着" in text_of(asked[-1])) == (False, True)
