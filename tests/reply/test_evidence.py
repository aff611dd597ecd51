import pytest
from support.island import ISLE

from tallytale import Currency
from tallytale.play.books.evidence import Evidence
from tallytale.worlds.survival.systems.base import entries

OTHERS = entries(["Ines", "阿岚"])


@pytest.mark.parametrize(
    ("story", "deed", "things"),
    [
        ("You pick two apples.", "got", ["apple"]),
        ("An apple lies there. You put it in your bag.", "got", ["apple"]),
        ("You pick up an apple, sniff it, and put it back.", "got", []),
        ("You do not pick the apple.", "got", []),
        ("Tomorrow you will pick apples.", "got", []),
        ('"You pick the apples," she says.', "got", []),
        ("Ines picks an apple. You gather wood.", "got", ["wood"]),
        ("Ines picks an apple. You gather wood.", "other_got", ["apple"]),
        ("You and Ines eat a grilled fish.", "ate", ["grilled_fish"]),
        ("你摘了两个蘋果。", "got", ["apple"]),
        ("你拿起一个苹果，又放回去了。", "got", []),
        ("阿岚吃了一个苹果。你吃了一条烤鱼。", "ate", ["grilled_fish"]),
        ("“吃个苹果吧。”阿岚说。你没有吃。", "ate", []),
    ],
)
def test_what_a_story_bears_out(story, deed, things):
    assert [each.id for each in Evidence(story, OTHERS).things(deed, ISLE.items.values())] == things


def test_a_place_is_reached_only_by_the_player():
    story = "Ines runs off to the cave. You walk to the meadow. You think of climbing the summit."
    assert [each.id for each in Evidence(story, OTHERS).things("went", ISLE.places.values())] == ["meadow"]


@pytest.mark.parametrize(
    ("story", "sums"),
    [
        ("It is ￥１,２００, or eight hundred and fifty yen, for two.", [850, 1200]),
        ("你付了三百五十日元，又借了一千零二十元。第 4 页。", [350, 1020]),
        ("0 yen and 007 coins", []),
    ],
)
def test_sums_in_digits_or_words(story, sums):
    assert Evidence(story, currency=Currency(least=10)).sums() == sums


def test_the_world_says_what_its_money_is_called_and_how_small_a_sum_can_be():
    story = "You hand him three Crowns."
    crowns, yen = (Evidence(story, currency=each) for each in (Currency(("Crown",)), Currency(("yen",), 10)))
    assert (crowns.shows("paid"), crowns.sums()) == (True, [3])
    assert (yen.shows("paid"), yen.sums()) == (False, [])
    assert not Evidence("You hand him three hundred yen.").shows("paid")


@pytest.mark.parametrize(
    ("story", "sums"),
    [
        ("It is £3.50, or £1,200.05 for the lot. You have 7.", [3.5, 7, 1200.05]),
        ("Three pounds fifty, and 20p for the bag.", [0.2, 3, 3.5]),
        ("Two pounds and five pence, or four twenty-five with chips.", [2, 2.05, 4.25]),
        ("It costs 3,50 there, and weighs 1.255 kg.", [3.5]),
        ("你付了三块五，找回 2 元 3 角 5 分，等了十分钟。", [2, 2.3, 2.35, 3, 3.5, 10]),
    ],
)
def test_sums_with_decimals(story, sums):
    assert Evidence(story, currency=Currency(("pound",), 0.01, 2)).sums() == sums


def test_a_decimal_point_ends_no_sentence():
    assert Evidence("You hand him £3.50 and it goes into your pocket.", currency=Currency(decimals=2)).shows("paid")
