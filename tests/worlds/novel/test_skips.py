"""Which words skip time, and how far the clock then moves."""

import pytest
from support.books import novel, turn

from tallytale.worlds.novel import moves, skips

HOUR, DAY = 60, 24 * 60
NOW = 10 * HOUR


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        *(
            (each, 3 * HOUR)
            for each in ("三小时后", "三個小時後", "（３小时以后）", "过了三个钟头", "我等了三个小时", "几个小时过去了")
        ),
        *(
            (each, 3 * HOUR)
            for each in ("Three hours later", "3 hours later, I knock.", "After three hours, I go down.")
        ),
        *((each, 3 * HOUR) for each in ("I wait three hours", "A few hours pass.", "I come back three hours later")),
        *((each, 30) for each in ("半小时之后", "大约三十分钟后，我去敲门", "Half an hour later", "一炷香后")),
        *((each, 90) for each in ("一个半小时后", "An hour and a half later", "1.5 hours later", "一小时三十分钟后")),
        *(
            (each, 2 * DAY)
            for each in ("两天后", "我回房休息。两天后，我告诉他真相", "Skip two days", "a couple of days later")
        ),
        *(
            (each, 21 * HOUR)
            for each in ("The next morning", "第二天一早", "次日", "跳到明天早上", "I sleep until morning")
        ),
        *(
            (each, 9 * HOUR)
            for each in ("skip to evening", "快进到晚上", "等到天黑", "That evening, I visit him", "到了晚上")
        ),
        ("I say goodbye, and twenty-five minutes later I am at the dock", 25),
        ("两个时辰后", 4 * HOUR),
        ("半个月后", 15 * DAY),
        ("Two years later", 730 * DAY),
        ("I'll wait until noon", 2 * HOUR),
        ("I wait until midnight", 14 * HOUR),
        ("Time passes.", None),
        ("快进", None),
    ],
)
def test_a_skip(words, minutes):
    assert (moves.kind_of(words), skips.minutes(words, NOW)) == ("skip", minutes)


@pytest.mark.parametrize(
    "words",
    [
        *("I promise to return three hours later", "I tell him that I'll go and return three hours later"),
        *("The train leaves two hours later", "I ask what happened the next morning", 'I say, "Three hours later."'),
        *("I ask her to wait until dawn", "I don't wait until morning", "Three days later I will be gone"),
        *("What happens two days later?", "I will come back the next day", "I jump to the roof", "I cut to the chase"),
        *("The next day's paper is on the desk", "I study the day pass", "I look for the night pass"),
        *(
            "我答应三小时后回来",
            "我告诉他，三天后出发",
            "三天后我会回来",
            "三天后见",
            "三天后的婚礼让我担心",
            "两天后是婚礼",
        ),
        *("我说：“三小时后。”", "我让他等到天亮", "三天后船会来吗", "我问他第二天去了哪里", "日后再说", "我跳到船上"),
        *("我在这里住过三年", "我错过了一天的船", "我走到了夜市", "到了夜市，我买了灯", "当晚的事我记不清"),
    ],
)
def test_to_mention_a_time_is_no_skip(words):
    assert (moves.kind_of(words) != "skip", skips.minutes(words, NOW)) == (True, None)


def test_before_dawn_the_next_morning_is_hours_away():
    assert skips.minutes("The next morning", DAY + HOUR) == 6 * HOUR


@pytest.mark.parametrize(("books", "passed"), [({}, 180), ({"elapsed": 70}, 70)])
def test_the_words_move_the_clock_unless_the_bookkeeper_does(books, passed):
    novel(turn(say="三小时后", expect={"minutes": NOW + passed}, **books), given={"minutes": NOW}, lang="zh-CN")


def test_a_short_skip_is_no_fault():
    novel(turn(say="Ten minutes later", elapsed=10, expect={"findings": []}))
