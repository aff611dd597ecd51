"""Builds lists of numbers that fit the question, and measures them."""

from fractions import Fraction
from functools import cache
from itertools import combinations


def _numbers(text):
    return [int(each) for each in text.en.split(", ")]


def _mean(values):
    return Fraction(sum(values), len(values))


def _has_mean(values, mean):
    return sum(values) == mean * len(values)


@cache
def _sums(size, low, high):
    """Every total of `size` different numbers strictly between `low` and `high`."""
    return {sum(each) for each in combinations(range(low + 1, high), size)}


def recycling_chart(a, b, c, d, e):
    cans = [a, b, c, d, e]
    return _mean([max(cans) - each for each in cans])


def reading_goal(pages, goal):
    read = _numbers(pages)
    return next(last for last in range(200) if _has_mean([*read, last], goal))


def miscopied_height(count, mean, wrong, right):
    others = [mean] * (count - 2)
    others.append(next(last for last in range(200) if _has_mean([wrong, *others, last], mean)))
    return _mean([right, *others])


def goals_chart(zero, one, two, three, four):
    return _mean([0] * zero + [1] * one + [2] * two + [3] * three + [4] * four)


def two_baskets(first, second, mean, overall):
    return next(other for other in range(300) if _has_mean([mean] * first + [other] * second, overall))


def piano_week(early, late, week):
    for thursday in range(200):
        days = [early, early, 2 * early - thursday, thursday, 2 * late - thursday, late, late]
        if _has_mean(days[:4], early) and _has_mean(days[3:], late) and _has_mean(days, week):
            return thursday
    raise AssertionError("No week fits.")


def fewest_shells(mean, median):
    for top in range(median + 1, 7 * mean):
        if any(7 * mean - median - top - pair in _sums(3, 0, median) for pair in _sums(2, median, top)):
            return top
    raise AssertionError("No seven numbers fit.")


def pumpkin_pairs(sums):
    pairs, medians = _numbers(sums), set()
    for lightest in range(1, pairs[0]):
        weights, left = [lightest], list(pairs)
        # The lightest pair not yet explained is always the lightest pumpkin with the next one.
        while left:
            weight = left[0] - lightest
            try:
                for each in weights:
                    left.remove(each + weight)
            except ValueError:
                break
            weights.append(weight)
        if len(weights) == 5:
            medians.add(sorted(weights)[2])
    (median,) = medians
    return median
