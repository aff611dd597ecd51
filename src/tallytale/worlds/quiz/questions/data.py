"""Charts, means and medians."""

from fractions import Fraction
from itertools import combinations
from math import ceil
from random import Random

from tallytale import Text
from tallytale.worlds.quiz.questions.base import Problem, Value, decimal, level
from tallytale.worlds.quiz.questions.figures import bar_chart


def _whole(*values: Value) -> list[int]:
    """The positive whole numbers among `values`, since any other option would stand out."""
    return [int(each) for each in values if each > 0 and each.denominator == 1]


@level(1)
def recycling_chart(luck: Random) -> Problem:
    """How far the tallest bar of a chart is above the mean."""
    cans = luck.sample(range(5, 51, 5), 5)
    least, _, median, second, most = sorted(cans)
    mean = sum(cans) // 5
    return Problem(
        given=dict(zip("abcde", cans, strict=True)),
        answer=most - mean,
        mistakes=_whole(
            mean,  # stops at the mean
            most - least,  # finds the range
            most - median,  # uses the median
            most - second,  # compares with the next best
            most - mean - 4,  # reads the tallest bar one line too low
            most - (sum(cans) - most) // 5,  # leaves the tallest bar out of the total
        ),
        working={"total": sum(cans), "mean": mean, "most": most},
        figure=bar_chart(dict(zip("ABCDE", cans, strict=True)), 5),
    )


@level(1)
def reading_goal(luck: Random) -> Problem:
    """The fifth value that brings a mean up to a goal."""
    mean, gap = luck.randint(16, 35), luck.randint(2, 5)
    pages = [mean + each for each in luck.sample((-3, -2, -1, 1, 2, 3), 3)]
    pages.append(4 * mean - sum(pages))
    goal = mean + gap
    return Problem(
        given={"pages": Text.join(pages), "goal": goal},
        answer=goal + 4 * gap,
        mistakes=[
            goal,  # expects the goal itself to do
            goal + gap,  # makes up for one day only
            4 * gap,  # finds the shortfall only
            goal + 5 * gap,  # makes up for five days
            goal + 4 * gap + 10,  # drops a carry when adding
            goal + 4 * gap + pages[-1],  # leaves a day out of the total
        ],
        working={"needed": 5 * goal, "read": 4 * mean},
    )


@level(1)
def miscopied_height(luck: Random) -> Problem:
    """The true mean, after one value turns out to have been written too small."""
    count, shift, mean = luck.randint(5, 9), luck.randint(2, 5), luck.randint(50, 80)
    wrong = count * (mean // count - luck.randint(1, 3))
    error = count * shift
    return Problem(
        given={"count": count, "mean": mean, "wrong": wrong, "right": wrong + error},
        answer=mean + shift,
        mistakes=_whole(
            mean - shift,  # corrects the wrong way
            mean,  # expects one value to make no difference
            mean - wrong // count,  # takes out the wrong height and puts nothing in
            mean + error,  # adds the whole error to the mean
            mean + Fraction(error, 2),  # shares the error between two
            mean + (wrong + error) // count,  # puts in the right height and leaves the wrong one
        ),
        working={"error": error, "shift": shift},
    )


@level(2)
def goals_chart(luck: Random) -> Problem:
    """The mean from a chart of how often each value came up."""
    matches = luck.choice((20, 25))
    while True:
        counts = [luck.randint(1, 9) for _ in range(4)]
        counts.append(matches - sum(counts))
        goals = sum(value * count for value, count in enumerate(counts))
        if 1 <= counts[-1] <= 6 and goals % matches:
            break
    return Problem(
        given=dict(zip(("zero", "one", "two", "three", "four"), counts, strict=True)),
        answer=Fraction(goals, matches),
        mistakes=[
            Fraction(matches, 5),  # finds the mean height of the bars
            2,  # finds the mean of the numbers under them
            Fraction(goals + counts[0], matches),  # takes 0 times a number to be that number
            Fraction(goals + matches, matches),  # numbers the bars from 1
            Fraction(goals - 4 * counts[4], matches),  # leaves out the last bar's goals
            Fraction(matches - counts[0], matches),  # counts one goal for each match with any
        ],
        working={"matches": matches, "goals": goals},
        show=decimal,
        figure=bar_chart({str(value): count for value, count in enumerate(counts)}, 1),
    )


@level(2)
def two_baskets(luck: Random) -> Problem:
    """One group's mean, from the other group's and the mean of both together."""
    while True:
        first, second, gap = luck.randint(4, 15), luck.randint(4, 12), luck.randint(2, 8)
        lift, over = divmod(first * gap, second)
        if first != second and not over:
            break
    overall = luck.randrange(120, 181, 5)
    return Problem(
        given={"first": first, "second": second, "mean": overall - gap, "overall": overall},
        answer=overall + lift,
        mistakes=_whole(
            overall + gap,  # treats the groups as the same size
            overall + Fraction(second * gap, first),  # swaps their sizes
            overall - lift,  # goes the wrong way
            overall - gap + lift,  # starts from the first group's mean
            overall + first * gap,  # does not share out the shortfall
            overall + gap + lift,  # counts every apple as too light
        ),
        working={"gap": gap, "short": first * gap, "lift": lift},
    )


@level(2)
def piano_week(luck: Random) -> Problem:
    """The value that two overlapping means share."""
    week, spread, lean = luck.randrange(20, 45, 2), luck.choice((-6, -5, -4, 4, 5, 6)), luck.choice((-1, 1, 2, 3))
    early, late = week + lean - spread, week + lean + spread
    shared = 4 * early + 4 * late - 7 * week
    return Problem(
        given={"early": early, "late": late, "week": week},
        answer=shared,
        mistakes=_whole(
            early + late - week,  # works with the means, not the totals
            week,  # expects the middle day to be average
            (early + late) // 2,  # averages the two means
            Fraction(shared, 2),  # halves, because the day was counted twice
            7 * week - 4 * max(early, late),  # finds the total of three days
            shared + week,  # takes away six days, not seven
        ),
        working={"first": 4 * early, "last": 4 * late, "total": 7 * week},
    )


@level(3)
def fewest_shells(luck: Random) -> Problem:
    """The least that the largest of seven different numbers can be, given their mean and median."""
    median = luck.randint(8, 20)
    mean = median + luck.randint(2, 7)
    total, lower = 7 * mean, 4 * median - 6
    upper = total - lower
    top = ceil(upper / 3) + 1
    return Problem(
        given={"mean": mean, "median": median},
        answer=top,
        mistakes=[
            top - 1,  # lets the top three be equal
            ceil((total - 4 * median) / 3),  # lets the lower four be equal too
            median + 3,  # ignores the mean
            ceil((total - median - 6) / 3) + 1,  # makes the lowest three 1, 2 and 3
            upper - (median + 1) - (median + 2),  # keeps the fifth and sixth as small as they can be
            total - 6 - 3 * median - 3,  # finds the most that it can be
        ],
        working={
            "total": total,
            "lows": "+".join(str(median - each) for each in (3, 2, 1, 0)),
            "lower": lower,
            "upper": upper,
            "fewer": top - 1,
            "too_few": "+".join(str(top - each) for each in (3, 2, 1)),
            "short": 3 * top - 6,
            "enough": f"{upper - 2 * top + 1}+{top - 1}+{top}",
        },
    )


@level(3)
def pumpkin_pairs(luck: Random) -> Problem:
    """The median of five weights, from the weights of all ten pairs."""
    weights = sorted(luck.sample(range(2, 21), 5))
    sums, total = sorted(map(sum, combinations(weights, 2))), sum(weights)
    return Problem(
        given={"sums": Text.join(sums)},
        answer=weights[2],
        mistakes=_whole(
            Fraction(total, 5),  # finds the mean
            weights[4],  # finds the heaviest
            weights[1],  # finds the second lightest
            weights[3],  # finds the second heaviest
            weights[0],  # finds the lightest
            total - sums[-1],  # takes away the heaviest pair only
        ),
        working={"every": 4 * total, "total": total, "lightest": sums[0], "heaviest": sums[-1]},
    )
