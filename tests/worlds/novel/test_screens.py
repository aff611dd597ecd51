"""What a player sees of getting in and of the story: names, receipts, scripts, languages, errors and the end."""

import json

import pytest
from support.books import EN, OLD_BOOK, OLD_NOTES, notes, novel, turn
from support.internals import runtime_of, session_of

from tallytale import ModelError, Refused, Status, fold_text
from tallytale.cli.cards import lines
from tallytale.panels import Ending
from tallytale.play.saves.outline import outline
from tallytale.worlds.novel.full_names import fullest
from tallytale.worlds.novel.reading.excerpts import from_a_clean_start, whole
from tallytale.worlds.novel.traditional import as_traditional, is_traditional


def read(engine, script, text=OLD_BOOK, answer=OLD_NOTES, **entry):
    game = engine.new_game("novel", lang="en", setup={"passage": text})
    game.do({"action": "enter", **entry})
    script.load({"reader": [answer] * 9})
    game.do({"action": "read"})
    return game


def said(played):
    return " · ".join(each.en for each in played.receipt.summary)


def card(game, lang):
    panel = game.panels()[0]
    return "\n".join(lines(panel.translations.get(lang, panel.card)))


@pytest.fixture
def snapshot(engine):
    return engine.new_game("novel", lang="en", setup={"role": "choose"})


def secret_of(game, name):
    return session_of(game).load(game.last.id)[1].people[name].hides[0]


def test_a_renamed_character_keeps_the_old_name_and_the_guard_knows_both(engine, script):
    game = read(engine, script)
    renamed = game.do({"action": "recast", "person": "大聖", "name": "孫悟空", "aliases": ""})
    assert (said(renamed), game.state()["people"]["孫悟空"]["aliases"]) == ("Now known as: 大聖 → 孫悟空", ["大聖"])
    assert "孫悟空: 石猴 · also called 大聖" in card(game, "en")
    game.say("我當大聖")
    script.load(["風起了。大聖跳起身來。悟空點了點頭。孫悟空大笑。"])
    assert "【世界回應】\n風起了。\n" in game.say("我等著").prose


def test_taking_an_alias_as_the_name_swaps_them_and_anothers_is_refused(snapshot):
    snapshot.do({"action": "recast", "person": "Edith Vane", "name": "Edith"})
    assert snapshot.state()["people"]["Edith"]["aliases"] == ["Edith Vane", "Miss Vane"]
    with pytest.raises(Refused, match="“Pell” already"):
        snapshot.do({"action": "recast", "person": "Wick", "aliases": "Pell"})


def test_two_who_are_one_take_the_fuller_name(engine, script):
    game = read(engine, script)
    game.do({"action": "recast", "name": "孫悟空"})
    merged = game.do({"action": "recast", "person": "孫悟空", "same_as": "大聖"})
    person = game.state()["people"]["孫悟空"]
    assert (said(merged), person["aliases"], person["role"]) == (
        "孫悟空 and 大聖 are one person: 孫悟空",
        ["大聖"],
        "石猴",
    )


@pytest.mark.parametrize(
    ("names", "name"),
    [
        (["大聖", "齊天大聖", "孫行者", "美猴王", "孫悟空"], "孫悟空"),
        (["小满", "林小满"], "林小满"),
        (["玉帝", "高天上聖"], "玉帝"),
        (["周先生", "周掌柜"], "周先生"),
        (["Lizzy", "Miss Elizabeth Bennet", "Elizabeth Bennet"], "Elizabeth Bennet"),
        (["Mrs. Bennet", "Bennet", "Jane's Mother"], "Mrs. Bennet"),
    ],
)
def test_the_fullest_name(names, name):
    assert fullest(names) == name


def test_the_reader_shows_the_fullest_name_unless_it_is_a_secret(engine, script):
    ann, hale = {"name": "Ann", "aliases": ["Ann Reed"]}, {"name": "Hale", "aliases": ["Tom Grey"]}
    answer = notes(ann, hale | {"hides": ["Hale is really Tom Grey"]}, present=["Ann", "Hale"])
    state = read(engine, script, f"{EN} Tom Grey was wanted.", answer).state()
    assert (state["present"], state["people"]["Hale"]["aliases"]) == (["Ann Reed", "Hale"], [])


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ({"action": "amend", "pace": "brisk", "events": "It rained"}, "Corrected the snapshot: Pace, Lately"),
        ({"action": "recast", "person": "Wick", "looks": "tall", "holds": "a pen"}, "Corrected Wick: Looks, Holds"),
        ({"action": "recast", "person": "Wick", "here": False}, "Corrected Wick: In the scene"),
        ({"action": "recast", "person": "Wick", "remove": True}, "Removed: Wick"),
        ({"action": "recast", "name": "Kit"}, "Added: Kit"),
        ({"action": "relate", "name": "Wick", "toward": "Pell", "stance": "cold"}, "Wick → Mr. Pell: cold 5"),
        ({"action": "remap", "place": "the marsh", "about": "dry"}, "Corrected the marsh: What it is like"),
        ({"action": "remap", "place": "the marsh", "name": "the fen"}, "Now known as: the marsh → the fen"),
        ({"action": "spoilers"}, "Secrets shown"),
        ({"action": "recast", "person": "Wick", "name": "Wick"}, ""),
    ],
)
def test_the_receipt_names_a_correction(snapshot, data, line):
    assert said(snapshot.do(data)) == line


def test_what_the_player_typed_stays_visible_and_the_secret_itself_does_not(snapshot):
    secret = secret_of(snapshot, "Mr. Pell")
    guess = f"I bet that {secret}"
    snapshot.do({"action": "amend", "scene": guess, "events": guess, "threads": guess, "coming": guess})
    snapshot.do({"action": "recast", "person": "Pell", "role": guess, "looks": guess, "traits": guess, "can": guess})
    state = snapshot.state()
    plot, pell = state["plot"], state["people"]["Mr. Pell"]
    assert [plot["scene"], *plot["events"], *plot["threads"], *plot["coming"]] == [guess] * 4
    assert [pell["role"], pell["looks"], pell["traits"], *pell["can"]] == [guess] * 4
    assert secret not in json.dumps(state).replace(guess, "")
    snapshot.say("Edith")
    assert snapshot.state()["people"]["Mr. Pell"]["role"] == guess


def test_a_stance_that_the_player_set_is_shown_though_a_secret_names_both(engine, script):
    hale = {"name": "Mr. Hale", "hides": ["He robbed the father of Ann Reed"]}
    game = read(engine, script, EN, notes({"name": "Ann Reed"}, hale))
    game.do({"action": "relate", "name": "Mr. Hale", "toward": "Ann Reed", "stance": "cold"})
    game.do({"action": "recast", "person": "Ann Reed", "name": "Annie Reed"})
    assert game.state()["people"]["Mr. Hale"]["bonds"]["Annie Reed"]["stance"] == "cold"


def test_a_new_name_does_not_let_a_secret_out(engine, script):
    hale = {"name": "Mr. Hale", "hides": ["Ann Reed owes money"]}
    game = read(engine, script, EN, notes({"name": "Ann Reed"}, hale, events=["She owes money"]))
    game.do({"action": "recast", "person": "Ann Reed", "name": "Nancy"})
    assert game.state()["plot"]["events"] == []


@pytest.mark.parametrize(
    ("data", "en", "zh"),
    [
        ({"action": "recast", "person": "Wick", "baseline": "low"}, "“Usual mood” must be a number.", "平时的情绪"),
        ({"action": "new_role", "name": ""}, "Fill in “Name”.", "名字"),
        ({"action": "recast", "name": "K" * 41}, "“Name” may have 40 characters at most.", "名字"),
        (
            {"action": "relate", "name": "Wick", "toward": "Pell", "strength": "1.5"},
            "“Strength” must be a whole",
            "强度",
        ),
        ({"action": "amend", "genre": "opera"}, "“Genre” must be one of the choices", "类型"),
    ],
)
def test_an_error_calls_a_field_by_its_label(snapshot, data, en, zh):
    with pytest.raises(Refused) as raised:
        snapshot.do(data)
    assert (raised.value.text.en.startswith(en), zh in raised.value.text.zh) == (True, True)


@pytest.mark.parametrize(
    ("text", "kept", "later"),
    [
        (OLD_BOOK, ["花果山", "花果山水簾洞", "水簾洞口"], ["五行山", "火焰山"]),
        (f"{EN} The shop stood in Meryton.", ["Mr. Hale's shop", "the shop at Meryton"], ["the door of Pemberley"]),
    ],
)
def test_a_place_that_the_text_has_not_come_to_is_dropped(engine, script, text, kept, later):
    places = [{"name": each} for each in (*kept, *later)]
    person = {"name": "Ann Reed" if text.startswith("Ann") else "大聖", "place": later[0]}
    game = read(engine, script, text, notes(person, places=places, place=kept[0], coming=[f"→ {later[0]}"]))
    game.do({"action": "spoilers"})
    assert list(game.state()["setting"]["places"]) == kept
    assert not any(each in json.dumps(game.state(), ensure_ascii=False) for each in later)


@pytest.mark.parametrize(
    ("books", "left"),
    [
        ({}, ["The roof leaks"]),
        ({"place": "the platform"}, []),
        ({"elapsed": 3000}, []),
        ({"place": "the platform", "prospects": ["The train is due"]}, ["The train is due"]),
    ],
)
def test_threats_and_chances_stay_with_their_scene(books, left):
    novel(turn(prospects=["The roof leaks"]), turn(**books, expect={"prospects": left}))


def test_after_a_failure_the_card_quotes_what_is_left(engine, script):
    game = engine.new_game("novel", setup={"passage": "".join(f"{EN} It was day {day}.\n" for day in range(700))})
    game.do({"action": "enter"})
    before, events = game.state()["estimate"]["whole"], []
    script.load({"reader": [notes({"name": "Ann Reed"})] * 2})
    with pytest.raises(ModelError):
        game.do({"action": "read"}, watch=events.append)
    after, parts, meter = game.state()["estimate"]["whole"], before["parts"], game.panels()[0].rows[0].meter
    assert (after["done"], meter.value, meter.high, after["tokens_in"] < before["tokens_in"]) == (2, 2, parts, True)
    assert f"Left to read: Calls: {parts - 2}." in card(game, "en")
    assert [(each.done, each.total) for each in events if isinstance(each, Status)] == [(n, parts) for n in range(3)]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("』他便去了。」\n天色已晚，眾猴都回洞安歇。", "天色已晚，眾猴都回洞安歇。"),
        ("且慢走，我還有許多話要說。」他去了。", "「且慢走，我還有許多話要說。」他去了。"),
        ("他道：「師父說：『不可", "他道：「師父說：『不可』」"),
        ('so I said." The door shut on a long silence. "Go', 'The door shut on a long silence. "Go"'),
        ("“One.\n“Two,” he said.", "“One.\n“Two,” he said."),
    ],
)
def test_an_excerpt_has_no_stray_mark(text, start):
    assert (from_a_clean_start(text), whole(start)) == (start, start)


def test_each_entry_inside_a_chapter_starts_cleanly(engine, script):
    long = "這話不可不記，也不可輕傳。" * 30
    text = f"祖師道：「你且聽著。古人云：『道在山中。』{long}休要忘了。」大聖應了。\n" * 6
    for at in engine.new_game("novel", setup={"passage": text}).state()["preview"]["entries"]:
        opening = read(engine, script, text, at=at).say("大聖").prose.partition("\n")[2]
        assert opening[0] not in "」』"
        assert list(map(opening.count, "「『")) == list(map(opening.count, "」』"))


def test_a_traditional_book_is_played_in_its_script(engine, script):
    game, asked = read(engine, script), []
    runtime_of(engine).facilities.on_request = asked.append
    played = [game.do({"action": "take_role", "name": "大聖"})]
    books = {"place": "东海龙宫", "present": ["龙王"], "prospects": ["虾兵围了上来"]}
    script.load({"narrator": ["风起了。皇后在十里外說話。"], "bookkeeper": [json.dumps(books)]})
    played.append(game.say("我去東海"))
    assert played[0].move.words == "我是大聖。"
    assert played[1].prose == (
        "【世界回應】\n風起了。皇后在十里外說話。\n\n【你的處境】\n你身在東海龍宮。身邊有龍王。蝦兵圍了上來。"
        "\n\n---\n📍 東海龍宮 | 🕐 第1日早晨 | 🔄 第 1 回合"
    )
    assert ("【你的處境】" in played[0].prose, game.state()["people"]["祖師"]["role"]) == (True, "傳道的師父")
    assert all("繁體字" in "".join(each.content for each in request.messages) for request in asked)


def test_scripts_are_told_apart_and_names_keep_their_spelling():
    assert [is_traditional(each) for each in (OLD_BOOK, fold_text(OLD_BOOK), EN)] == [True, False, False]
    assert as_traditional(OLD_BOOK) == OLD_BOOK
    assert as_traditional("身边有余里。", ["余里"]) == "身邊有余里。"


def test_every_card_comes_in_both_languages(engine, script):
    game = engine.new_game("novel", lang="en", setup={"passage": OLD_BOOK})
    script.load({"reader": [OLD_NOTES]})
    for action, en, zh in (
        ("reread", "Where the text ends", "文本结尾"),
        ("enter", "Enter at: Where the text ends", "入书位置: 文本结尾"),
        ("read", "Story snapshot", "故事快照"),
        ("accept", "Play 大聖", "扮演大聖"),
    ):
        assert game.do({"action": action}).move.words == ""
        assert (en in card(game, "en"), zh in card(game, "zh-CN"), zh in card(game, "en")) == (True, True, False)


def test_the_app_counts_turns_as_the_story_does(engine, script):
    game = read(engine, script)
    game.say("大聖")
    script.load(["風起了。", "雨停了。"])
    game.say("我等著")
    game.do({"action": "set_guard", "level": "off"})
    played = game.say("我等著")
    assert (played.prose.endswith("第 2 回合"), played.number, engine.saves()[0].turns) == (True, 2, 2)
    assert [(each.first, each.last) for each in outline(session_of(game))] == [(0, 2)]


def test_time_is_told_in_words_and_by_the_clock(engine, script):
    script.load({"narrator": ["Rain."], "bookkeeper": ['{"elapsed": 1530}']})
    played = engine.new_game("novel").say("I wait.")
    told = [line.text.en for entry in played.receipt.entries for line in entry.changes]
    assert "+1 d 1 h (19:00 → 20:30)" in told


@pytest.mark.parametrize(
    ("books", "cause"),
    [({"outcome": {"result": "The tide took her"}}, "The tide took her"), ({}, "The water drowns everything.")],
)
def test_the_players_death_is_an_ending_with_its_cause(engine, script, books, cause):
    game = engine.new_game("novel")
    dying = books | {"people": [{"name": "Edith", "alive": False}]}
    script.load({"narrator": ["The water drowns everything. A gull cries."], "bookkeeper": [json.dumps(dying)]})
    game.say("I walk into the sea.")
    (ending,) = (each for each in game.panels() if isinstance(each, Ending))
    assert (ending.title.en, ending.cause.en) == ("Edith Vane is dead", cause)
    with pytest.raises(Refused, match="Rewind"):
        game.say("I get up.")
    game.back(1)
    assert not any(isinstance(each, Ending) for each in game.panels())


def test_undoing_a_death_lifts_the_ending_and_names_the_turn_as_the_story_does(engine, script):
    game = read(engine, script)
    game.do({"action": "recast", "person": "大聖", "name": "孫悟空"})
    game.say("大聖")
    script.load({"narrator": ["崖塌了。"], "bookkeeper": ['{"people": [{"name": "大聖", "alive": false}]}']})
    died = game.say("我走到崖邊")
    undone = game.amend(died.depth, "undo", line=0)
    assert (said(undone).startswith("Turn 1: undid “孫悟空 is dead”"), undone.number) == (True, 1)
    assert (game.state()["death"], any(isinstance(each, Ending) for each in game.panels())) == ("", False)
