import pytest


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("Hello.", "Nobody was mentioned"),
        ("Write to me@example.com.", "Nobody was mentioned"),
        ("@Tobais?", "You can mention Odile, Tobias."),
        ("回来＠Pim", "You can mention Odile, Tobias."),
    ],
)
def test_silence_is_explained(engine, words, note):
    game = engine.new_game("groupchat")
    game.do({"action": "leave", "name": "Pim"})
    assert note in game.say(words).receipt.notes[0].en


def test_a_change_of_options_says_what_changed(engine):
    turn = engine.new_game("groupchat").do({"action": "options", "manager": True, "replies": 1})
    assert turn.move.words == "(Pick speakers for me: On, Replies between members: 1)"
