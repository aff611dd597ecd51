"""Every kind of card that the bundled worlds draw."""

from contextlib import closing

from support.books import EN, chapters, notes
from support.household import PASSWORD, Household
from tallytale import Engine, ScriptedModel
from tallytale.panels import Card


def quiz_cards(home, lang):
    with closing(Household(home)) as house:
        house.session = house.runtime.new_session("quiz", lang=lang, seed=2)
        moves = ["select_game", {"game": "bloxd"}, "end_game", "start_quiz", "hint", *[True, False] * 12, True]
        moves += ["view_stats", "parent_mode", {"action": "login", "password": PASSWORD}]
        moves += [
            {"action": "set_game", "id": "minecraft", "name": "Minecraft", "preview": True},
            "view_reports",
            "logout",
        ]
        for move in moves:
            turn = (
                house.answer(move)
                if isinstance(move, bool)
                else house.do(move)
                if isinstance(move, str)
                else house.do(**move)
            )
            yield from (panel.card for panel in house.session.panels(turn))


def novel_cards(home):
    model = ScriptedModel({"reader": [notes({"name": "Ann Reed"})]})
    with Engine(home, model=model) as engine:
        game = engine.new_game("novel", setup={"passage": chapters(["Chapter 1", "Chapter 2"], EN)})
        for action in ("reread", "enter", "read", "spoilers", "accept"):
            game.do({"action": action})
            yield from (panel.card for panel in game.panels() if isinstance(panel, Card))


def every_card(home):
    return [*quiz_cards(home / "en", "en"), *quiz_cards(home / "zh", "zh-CN"), *novel_cards(home / "novel")]
