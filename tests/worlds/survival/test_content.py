"""Content is a value of the save, so saves with different content can share a process."""

import subprocess
import sys
from functools import cache

import pytest
from support.island import content_of

from tallytale import Engine, Refused, ScriptedModel
from tallytale.content.loading import bundled_setting
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.systems.opening import Survivor
from tallytale.worlds.survival.world import SurvivalWorld

ISLE_WORDS, TUNDRA_WORDS = {"Shingle Beach", "Ship's Biscuit", "Sunny"}, {"Ice Shelf", "Pemmican", "Glare"}


@cache
def tundra():
    """The isle's ids under other names and numbers, and one item that the isle lacks."""
    texts = dict(bundled_setting(WORLD).texts)
    texts["places"] = texts["places"].replace("Shingle Beach", "Ice Shelf").replace("[wood,", "[lichen, wood,")
    texts["items"] = texts["items"].replace('"Ship\'s Biscuit"', "Pemmican") + "- {id: lichen, name: Lichen}"
    texts["items"] = texts["items"].replace("{id: biscuit,", "{id: biscuit, food: {fullness: 5},")
    texts["climate"], texts["tuning"] = "skies: [{id: sunny, name: Glare}]", "hour: {fullness: [-10, -10]}"
    return content_of(texts)


class Choice(Survivor):
    frozen: bool = False


class TwoLands(SurvivalWorld):
    id = "two_lands"
    setup = Choice

    def content(self, setup):
        return tundra() if setup.frozen else None


class Listening(ScriptedModel):
    def stream(self, request, stop):
        self.prompt = "\n".join(message.content for message in request.messages)
        return super().stream(request, stop)


@pytest.fixture
def model():
    return Listening()


@pytest.fixture
def engine(home, model):
    with Engine(home, model=model, worlds=[TwoLands()]) as engine:
        yield engine


@pytest.fixture
def games(engine):
    return [engine.new_game("two_lands", lang="en", seed=1, setup={"frozen": frozen}) for frozen in (False, True)]


def words_in(text):
    return {each for each in ISLE_WORDS | TUNDRA_WORDS if each in text}


def fullness(games):
    return [game.state()["生理"]["飽腹感"] for game in games]


def test_each_save_plays_by_its_own_numbers(engine, games):
    for game in games:
        game.do({"action": "rest"})
    assert fullness(games) == [65 - 3, 65 - 10]
    reopened = [engine.open_game(game.id) for game in games]
    for game in reopened:
        game.do({"action": "eat", "item": "biscuit"})
    assert fullness(reopened) == [62 + 30, 55 + 5]


def test_one_saves_things_do_not_exist_in_the_other(games):
    isle, frozen = games
    for move in ({"action": "gather", "item": "lichen"}, {"action": "eat", "item": "Pemmican"}):
        frozen.do(move)
        with pytest.raises(Refused):
            isle.do(move)


def test_panels_receipts_and_prompts_name_only_a_saves_own_things(games, model):
    for _ in range(2):
        for game, own in zip(games, (ISLE_WORDS, TUNDRA_WORDS), strict=True):
            receipt = game.do({"action": "eat", "item": "biscuit"}).receipt
            assert words_in(" ".join(line.en for line in receipt.summary)) == own & {"Ship's Biscuit", "Pemmican"}
            assert words_in("".join(panel.model_dump_json() for panel in game.panels())) == own
            model.load(["Wind."])
            game.say("I look about.")
            assert words_in(model.prompt) == own


def test_importing_the_world_reads_no_content():
    code = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])))\n"
        "from tallytale.worlds.survival import WORLD\n"
        "count = lambda: sum(name.endswith('tuning.yaml') for name in opened)\n"
        "from tallytale.content import bundled_content\n"
        "before = count(); bundled_content(WORLD); bundled_content(WORLD); print(before, count())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["0", "1"]
