"""Previews hold words, and no Markdown."""

import pytest
from support.internals import session_of

from tallytale.lang.plain import last_line, opening
from tallytale.play.saves.outline import outline


@pytest.mark.parametrize(
    ("markdown", "wanted"),
    [
        ("First.\n\n*She **nods**.* `Go` ~~now~~.", "She nods. Go now."),
        ("First.\n\n## The _end_\n\n---\n", "The end"),
        ("> 1. one\n> 2. two", "two"),
        ("她说**“走吧。”**然后*（笑）*走了。", "她说“走吧。”然后（笑）走了。"),
        ("```text\nHP 3\n```", "HP 3"),
        ("| a | b |\n|---|---|\n| HP | 3 |", "HP 3"),
        ("2 * 3 = 2*3, snake_case, <b> &amp; #1", "2 * 3 = 2*3, snake_case, <b> & #1"),
        ("*" + "word " * 900 + "end*", "word " * 6 + "word…"),
        ("***", ""),
    ],
)
def test_the_last_line(markdown, wanted):
    assert last_line(markdown, 40) == wanted


def test_the_opening():
    assert opening("# Day one\n\n- **Rain**\n- Wind", 40) == "Day one Rain Wind"


def test_the_library_and_the_branches_show_plain_words(engine, script):
    script.load({"Ann": ["*Waves.* **Hello.**", "### Hm\n*Nods.*\n\n---"]})
    game = engine.new_game("groupchat", setup={"members": [{"name": "Ann"}]})
    game.say("@Ann *hi*")
    game.reroll()
    shown = [(each.words, each.prose) for each in outline(session_of(game))[1:]]
    assert shown == [("@Ann hi", "Waves. Hello."), ("@Ann hi", "Hm Nods.")]
    assert [each.last_line for each in engine.saves()] == ["Nods."]
