"""Ratios, percentages, speeds and rates of work."""

from fractions import Fraction
from itertools import permutations
from math import gcd, lcm
from random import Random

from tallytale.worlds.quiz.questions.base import Problem, Value, level

_RATIOS = [(left, right) for left, right in permutations(range(2, 10), 2) if gcd(left, right) == 1]


def _whole(*values: Value) -> list[Value]:
    """The whole values, since a slip would give itself away by not coming out whole."""
    return [each for each in values if each.denominator == 1]


@level(1)
def flower_bed(luck: Random) -> Problem:
    """A total, from a ratio and a difference."""
    big, small = luck.choice([(left, right) for left, right in _RATIOS if left - right >= 2])
    share = luck.randint(3, 9)
    gap = (big - small) * share
    return Problem(
        given={"big": big, "small": small, "gap": gap},
        answer=(big + small) * share,
        mistakes=[
            big * share,  # only the tulips
            small * share,  # only the daffodils
            (big + small) * gap,  # takes the difference to be one share
            (big + small) * share + gap,  # adds the difference on again
            big * small * share,  # multiplies the parts of the ratio
        ],
        working={"more": big - small, "share": share, "shares": big + small},
    )


@level(1)
def music_box(luck: Random) -> Problem:
    """How often a small gear turns when a large one drives it."""
    big, small = luck.choice([(left, right) for left, right in _RATIOS if right < left <= 5])
    size, turns = luck.choice([4, 6, 8, 10]), big * small * luck.randint(1, 3)
    answer = turns * big // small
    return Problem(
        given={"big": big * size, "small": small * size, "turns": turns},
        answer=answer,
        mistakes=[
            turns * small // big,  # thinks fewer teeth make fewer turns
            turns,  # thinks the gears turn alike
            turns + (big - small) * size,  # adds the difference in teeth
            turns * big,  # multiplies by one part of the ratio and does not divide
            answer + turns,  # counts both gears' turns
        ],
        working={"teeth": turns * big * size},
    )


@level(1)
def up_then_down(luck: Random) -> Problem:
    """A price after one percentage is added and another is taken off."""
    hundreds, rise, cut = luck.randint(2, 6), 10 * luck.randint(1, 5), 10 * luck.randint(1, 4)
    raised = hundreds * (100 + rise)
    saving = raised * cut // 100
    return Problem(
        given={"price": 100 * hundreds, "rise": rise, "cut": cut},
        answer=raised - saving,
        mistakes=[
            hundreds * (100 + rise - cut),  # takes both percentages of the first price
            raised - cut,  # takes off dollars, not percent
            hundreds * (100 - cut),  # forgets the rise
            saving,  # gives the saving, not the price
            (100 * hundreds + rise) * (100 - cut) // 100,  # adds dollars, not percent
            raised,  # forgets the sale
        ],
        working={"added": hundreds * rise, "raised": raised, "saving": saving},
    )


@level(2)
def book_corner(luck: Random) -> Problem:
    """One of three amounts, from their total and two ratios that share a term."""
    small = [each for each in _RATIOS if max(each) <= 6]
    story, science = luck.choice(small)
    science_again, comics = luck.choice([each for each in small if each[0] % science and science % each[0]])
    common, share = lcm(science, science_again), luck.randint(2, 6)
    story_shares, comic_shares = story * common // science, comics * common // science_again
    shares = story_shares + common + comic_shares
    return Problem(
        given={
            "story": story,
            "science": science,
            "science_again": science_again,
            "comics": comics,
            "total": shares * share,
        },
        answer=story_shares * share,
        mistakes=_whole(
            common * share,  # the science books
            comic_shares * share,  # the comics
            story_shares,  # stops at the number of shares
            story * share,  # goes back to the ratio as it was first given
            (common + comic_shares) * share,  # all the other books
            Fraction(shares * share * story, story + science + comics),  # joins the ratios without matching them
        ),
        working={
            "common": common,
            "story_shares": story_shares,
            "comic_shares": comic_shares,
            "shares": shares,
            "share": share,
        },
    )


@level(2)
def round_trip(luck: Random) -> Problem:
    """The speed coming back, from the speed going and the average for both ways."""
    out_hours, back_hours = luck.sample(luck.choice([(2, 3), (2, 4), (3, 5), (3, 6), (4, 6)]), 2)
    hours = out_hours + back_hours
    unit = lcm(out_hours, back_hours, hours)
    slowest, fastest = 20 * max(out_hours, back_hours), 90 * min(out_hours, back_hours)
    distance = luck.choice([each for each in range(slowest, fastest + 1) if each % unit == 0])
    out, average, back = distance // out_hours, 2 * distance // hours, distance // back_hours
    return Problem(
        given={"distance": distance, "out": out, "average": average},
        answer=back,
        mistakes=_whole(
            2 * average - out,  # takes the average speed to be the mean of the two speeds
            Fraction(average + out, 2),  # averages the two speeds given
            2 * back,  # divides the distance both ways by the time back
            distance // hours,  # divides the distance one way by the time both ways
            average,  # takes the average to be the speed back
        ),
        working={"both_ways": 2 * distance, "hours": hours, "out_hours": out_hours, "back_hours": back_hours},
    )


@level(2)
def two_hoses(luck: Random) -> Problem:
    """How long a pool takes to fill when a second hose joins the first."""
    times = [(12, 24), (15, 30), (20, 30), (18, 36), (12, 36), (20, 60), (30, 60), (24, 40), (30, 45), (40, 60)]
    green, blue = luck.sample(luck.choice(times), 2)
    pool = lcm(green, blue)
    green_rate, blue_rate = pool // green, pool // blue
    rate = green_rate + blue_rate
    start = luck.choice([each for each in range(2, green - 4) if (green - each) * green_rate % rate == 0])
    rest = pool - start * green_rate
    return Problem(
        given={"green": green, "blue": blue, "start": start},
        answer=start + rest // rate,
        mistakes=_whole(
            rest // rate,  # counts only the time with both hoses
            pool // rate,  # runs both from the start
            start + pool // rate,  # forgets the water already in the pool
            green - start,  # the time that the first hose would still need
            start + Fraction(rest, blue_rate),  # turns the first hose off
            start + Fraction(green - start, 2),  # thinks that a second hose halves the time
        ),
        working={
            "pool": pool,
            "green_rate": green_rate,
            "blue_rate": blue_rate,
            "rate": rate,
            "rest": rest,
            "together": rest // rate,
        },
    )


@level(3)
def meet_twice(luck: Random) -> Problem:
    """The length of a path, from where two walkers meet going and coming back."""
    length = 10 * luck.randint(30, 90)
    first = luck.choice([each for each in range(0, length, 10) if 0 < abs(2 * each - length) <= length // 5])
    second = 3 * first - length
    return Problem(
        given={"first": first, "second": second},
        answer=length,
        mistakes=[
            first + second,  # takes the two meetings to be at one place
            2 * first,  # takes the first meeting to be halfway
            2 * first - second,  # counts two lengths between them, not three
            2 * first + second,  # counts two lengths, and adds the way back
            3 * first,  # gives how far one of them walked
            3 * first + second,  # adds the way back instead of taking it off
        ],
        working={"walked": 3 * first},
    )


@level(3)
def early_train(luck: Random) -> Problem:
    """The length of a journey, from the time saved by going faster for all of it and for part of it."""
    boost, late_boost = luck.sample([20, 25, 50], 2)
    speed, usual = 30 * luck.randint(3, 6), 60 * luck.randint(2, 5)
    opening = 30 * luck.randint(1, usual // 30 - 2)
    rest = usual - opening
    faster, late_faster = Fraction(100 + boost, 100), Fraction(100 + late_boost, 100)
    saved, late_saved = 1 - 1 / faster, 1 - 1 / late_faster
    early, stretch, distance = usual * saved, speed * opening // 60, speed * usual // 60
    return Problem(
        given={
            "boost": boost,
            "early": early,
            "stretch": stretch,
            "late_boost": late_boost,
            "late_early": rest * late_saved,
        },
        answer=distance,
        mistakes=_whole(
            distance - stretch,  # only the second part
            distance + stretch,  # counts the first part twice
            distance * faster,  # the faster speed for the usual time
            distance / faster,  # the usual speed for the shorter time
            Fraction(stretch * usual, rest),  # swaps the times of the two parts
            usual,  # gives the minutes, not the kilometres
        ),
        working={
            "faster": faster,
            "time": 1 / faster,
            "saved": saved,
            "parts": saved.denominator,
            "usual": usual,
            "late_time": 1 / late_faster,
            "late_saved": late_saved,
            "late_parts": late_saved.denominator,
            "rest": rest,
            "opening": opening,
            "speed": speed,
            "hours": usual // 60,
        },
    )
