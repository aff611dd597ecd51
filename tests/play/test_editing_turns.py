"""Editing a turn: both sides in one save, and the books that follow."""

import pytest
from support.helpers import game_data
from support.internals import session_of

from tallytale import Refused
from tallytale.core.correction import Amendment, Correction
from tallytale.play.saves import inspector
from tallytale.play.saves.edits import DeedEdit, TurnEdit, edit_turn
from tallytale.play.saves.messages import Messages
from tallytale.store.records import Move, Pin

FRIEND = "Xu Zhixia"


@pytest.fixture
def game(engine, script):
    game = engine.new_game("campus", lang="en", seed=1)
    if FRIEND not in game.state()["player"]["friends"]:
        fixes = [{"op": "set", "path": "/player/friends/-", "value": FRIEND}]
        session_of(game).begin(Move(correction=Correction(fixes=fixes)))()
    return game


def edit(game, turn, **changes):
    """Edits the turn at that one's depth, since an earlier edit may have copied it."""
    session = session_of(game)
    edit_turn(session, session.tree.ids(game.last.id)[turn.depth], TurnEdit(**changes), game.last.id)
    return session.tree.turn(session.tree.ids(game.last.id)[turn.depth])


def text(game, script, words, answer):
    script.load({FRIEND: [answer]})
    return game.do({"action": "text", "to": FRIEND, "text": words})


def chat(game):
    return [message["text"] for message in game.state()["phone"]["chats"][FRIEND]["messages"]]


def buy_milk(game):
    game.do({"action": "go", "place": "cafeteria"})
    return game.do({"action": "buy", "item": "milk"})


def test_both_sides_are_one_new_version(game, script):
    script.load(["You wave." + game_data(delta={"player.money": -100}), "Time goes by." + game_data()])
    turn, later = game.say("I wave."), game.say("I wait.")
    edited = edit(game, turn, words="I bow.", passages={0: "You bow."})
    assert (edited.move.words, edited.prose, game.last.prose) == ("I bow.", "You bow.", later.prose)
    assert len(session_of(game).tree.children([turn.parent])[turn.parent]) == 2
    assert game.state()["player"]["money"] == 4900


@pytest.mark.parametrize("change", [{"words": " "}, {"words": "Fine.", "passages": {0: ""}}])
def test_an_edit_that_is_refused_in_part_changes_nothing(game, script, change):
    script.load(["You wave." + game_data()])
    turn = game.say("I wave.")
    with pytest.raises(Refused):
        edit(game, turn, **change)
    assert game.last.id == turn.id


def test_an_edited_text_and_its_answer_change_in_the_chat_at_every_later_turn(store, game, script):
    text(game, script, "ok", "ok")
    turn = text(game, script, "ok", "ok")
    text(game, script, "ok", "ok")
    message = Messages(session_of(game), turn).sent()
    edited = edit(game, turn, words=f"{message.before}Lunch?", passages={0: "Yes!"})
    assert chat(game)[-6:] == ["ok", "ok", "Lunch?", "Yes!", "ok", "ok"]
    assert (edited.move.action["text"], edited.move.words) == ("Lunch?", f"{message.before}Lunch?")
    assert inspector.inspect(session_of(game), game.last.id)
    edit(game, turn, words="Dinner?")
    game.back(1)
    assert chat(game)[-2:] == ["Dinner?", "Yes!"]
    session_of(game).go_to(turn.id, game.last.id)
    assert chat(game)[-2:] == ["ok", "ok"]


@pytest.mark.parametrize("words", ["player", FRIEND])
def test_a_text_that_is_a_name_changes_no_sender(game, script, words):
    edit(game, text(game, script, words, FRIEND), words="Hello", passages={0: "Hi"})
    messages = game.state()["phone"]["chats"][FRIEND]["messages"][-2:]
    assert [(each["sender"], each["text"]) for each in messages] == [("player", "Hello"), (FRIEND, "Hi")]


def test_a_text_is_held_to_its_buttons_limit(game, script):
    turn = text(game, script, "Hello", "Hi")
    with pytest.raises(Refused, match="longer than"):
        edit(game, turn, words="a" * 50_000)
    assert chat(game)[-2:] == ["Hello", "Hi"]


def test_a_post_and_its_comment_follow_too(game, script):
    script.load({FRIEND: ["Nice"]})
    turn = game.do({"action": "post", "text": "First day"})
    game.do({"action": "wait", "minutes": 5})
    edit(game, turn, words="Second day", passages={0: "Lovely"})
    post = next(each for each in game.state()["phone"]["feed"] if each["author"] == "player")
    assert (post["text"], post["comments"][0]["text"]) == ("Second day", "Lovely")


def test_a_purchase_is_changed_or_taken_back_and_the_charge_follows(game):
    turn = buy_milk(game)
    price = 5000 - game.state()["player"]["money"]
    game.do({"action": "wait", "minutes": 5})
    edited = edit(game, turn, deed=DeedEdit(do="replace", value={"count": 3}))
    player = game.state()["player"]
    assert (player["money"], player["inventory"]["Milk"]["count"]) == (5000 - 3 * price, 3)
    assert "3" in edited.move.words
    edited = edit(game, turn, deed=DeedEdit(do="restore"))
    assert (game.state()["player"]["money"], edited.move) == (5000 - price, turn.move)
    edited = edit(game, turn, words="I only look.", deed=DeedEdit(do="undo"))
    assert (game.state()["player"]["money"], edited.move.words) == (5000, "I only look.")
    assert "Milk" not in game.state()["player"]["inventory"]


def test_a_purchase_that_cannot_be_paid_keeps_neither_edit(game):
    turn = buy_milk(game)
    with pytest.raises(Refused):
        edit(game, turn, words="I buy the lot.", deed=DeedEdit(do="replace", value={"count": 9999}))
    assert game.last.id == turn.id


def test_copied_turns_keep_their_amendments_and_pins(game):
    session, turn = session_of(game), buy_milk(game)
    price = 5000 - game.state()["player"]["money"]

    def amend(do, **value):
        amendment = Amendment(depth=turn.depth, number=0, do=do, value=value or None)
        session.begin(Move(correction=Correction(amendment=amendment)))()

    amend("replace", count=2)
    with session.tree.changing_notes() as notes:
        notes.pins = [Pin(text="I like milk.", turn=turn.id)]
    edited = edit(game, session.tree.turn(turn.parent), words="Off to eat.")
    assert game.state()["player"]["money"] == 5000 - 2 * price
    assert session.tree.ids(game.last.id)[edited.depth + 1] in [pin.turn for pin in session.tree.save().notes.pins]
    amend("restore")
    assert game.state()["player"]["money"] == 5000 - price
