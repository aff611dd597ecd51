"""Factors, multiples, remainders and digits."""

from itertools import combinations
from math import gcd, lcm
from random import Random

from tallytale import Text
from tallytale.worlds.quiz.questions.base import Problem, level


def _factors(number: int) -> list[int]:
    return [each for each in range(1, number + 1) if number % each == 0]


@level(1)
def lighthouses(luck: Random) -> Problem:
    """When two lights next flash together."""
    pairs = combinations([6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 24, 25, 30], 2)
    short, long = luck.choice([each for each in pairs if 1 < gcd(*each) < each[0] and lcm(*each) <= 120])
    answer = lcm(short, long)
    return Problem(
        given={"short": short, "long": long},
        answer=answer,
        mistakes=[
            short * long,  # a common multiple, but not the least
            2 * answer,  # misses the first time
            short + long,  # adds the two times
            gcd(short, long),  # the greatest common factor
            answer - long,  # stops a flash early
        ],
        working={"flashes": Text.join(range(long, answer + 1, long))},
    )


@level(1)
def smudged_digit(luck: Random) -> Problem:
    """The hidden digit of a multiple of 9."""
    digits = str(9 * luck.randint(1112, 11111))
    place = luck.randint(1, 3)
    answer = int(digits[place])
    # 0 and 9 would both fit.
    if answer % 9 == 0:
        return smudged_digit.draw(luck)
    before, after = digits[:place], digits[place + 1 :]
    seen = sum(map(int, before + after))
    return Problem(
        given={"before": before, "after": after},
        answer=answer,
        mistakes=[
            seen % 9,  # the remainder, not what is missing
            (answer + 3) % 9,  # makes only a multiple of 3
            (answer + 6) % 9,  # makes another multiple of 3
            -seen % 10,  # makes the digits add up to a multiple of 10
            9,  # thinks that a multiple of 9 needs a 9
        ],
        working={"digits": " + ".join(before + after), "seen": seen, "target": seen + answer},
    )


@level(1)
def party_bags(luck: Random) -> Problem:
    """How many things go in each bag when two kinds are shared among as many bags as possible."""
    bags = luck.choice([6, 8, 9, 10, 12, 14, 15])
    pencils, stickers = luck.choice([each for each in combinations(range(2, 8), 2) if gcd(*each) == 1])
    answer = pencils + stickers
    return Problem(
        given={"pencils": bags * pencils, "stickers": bags * stickers},
        answer=answer,
        mistakes=[
            bags,  # the number of bags
            pencils,  # only the pencils
            stickers,  # only the stickers
            pencils * stickers,  # multiplies the two kinds
            answer * _factors(bags)[1],  # uses a common factor that is not the greatest
        ],
        working={"bags": bags, "pencils_each": pencils, "stickers_each": stickers},
    )


@level(2)
def last_digit(luck: Random) -> Problem:
    """The ones digit of a sum of two large powers."""
    first, second = (10 * luck.randint(1, 4) + each for each in luck.sample([2, 3, 7, 8], 2))
    first_power, second_power = luck.sample(range(21, 100), 2)

    def ending(shift: int) -> int:
        return (pow(first, first_power + shift, 10) + pow(second, second_power + shift, 10)) % 10

    first_end, second_end = pow(first, first_power, 10), pow(second, second_power, 10)
    return Problem(
        given={"first": first, "first_power": first_power, "second": second, "second_power": second_power},
        answer=ending(0),
        mistakes=[
            ending(1),  # a step too far round each cycle
            ending(-1),  # a step short
            (first + second) % 10,  # ignores the powers
            (first * first_power + second * second_power) % 10,  # multiplies by the powers
            first_end * second_end % 10,  # multiplies the two endings
            first_end,  # forgets the second power
        ],
        working={
            "first_cycle": Text.join(pow(first, each, 10) for each in range(1, 5)),
            "second_cycle": Text.join(pow(second, each, 10) for each in range(1, 5)),
            "first_place": (first_power - 1) % 4 + 1,
            "second_place": (second_power - 1) % 4 + 1,
            "first_full": (first_power - 1) // 4,
            "second_full": (second_power - 1) // 4,
            "first_end": first_end,
            "second_end": second_end,
            "total": first_end + second_end,
        },
    )


@level(2)
def seashells(luck: Random) -> Problem:
    """The least number above a bound that leaves two given remainders."""
    small, large = luck.choice([(4, 7), (4, 9), (5, 6), (5, 7), (5, 8), (5, 9), (6, 7), (7, 8), (7, 9)])
    bound, period = 50 * luck.randint(2, 5), small * large
    fits = [each for each in range(bound + large + 1, bound + period) if each % small and each % period > 2 * large]
    answer = luck.choice([each for each in fits if each % large])
    small_over, large_over, least = answer % small, answer % large, answer % period
    return Problem(
        given={"bound": bound, "small": small, "small_over": small_over, "large": large, "large_over": large_over},
        answer=answer,
        mistakes=[
            bound + 1 + (small_over - bound - 1) % small,  # fits only the first remainder
            bound + 1 + (large_over - bound - 1) % large,  # fits only the second
            answer + period,  # fits both, but is not the least
            bound + least,  # adds the first number that fits to the bound
            (bound // period + 1) * period + small_over + large_over,  # adds both remainders to a common multiple
        ],
        working={
            "tries": Text.join(range(large_over, least + 1, large)),
            "least": least,
            "period": period,
            "climb": Text.join(range(least, answer + 1, period)),
        },
    )


@level(2)
def special_factors(luck: Random) -> Problem:
    """How many factors of a number are multiples of another."""
    multiple = luck.choice([4, 6, 10, 12, 15])
    rest = luck.choice([18, 20, 24, 28, 30, 36, 40, 42, 48, 54, 60, 72, 80, 84, 90, 100, 120])
    answer, every = len(_factors(rest)), len(_factors(multiple * rest))
    return Problem(
        given={"number": multiple * rest, "multiple": multiple},
        answer=answer,
        mistakes=[
            every,  # counts every factor
            every - answer,  # counts those that are not multiples
            answer + len(_factors(multiple)),  # counts the factors of the smaller number too
            answer - 1,  # leaves out the number itself
            answer - 2,  # leaves out the least and the greatest
            (answer + 1) // 2,  # counts pairs of factors
        ],
        working={"rest": rest, "factors": Text.join(_factors(rest))},
    )


@level(3)
def consecutive_sums(luck: Random) -> Problem:
    """In how many ways a number is a sum of consecutive positive whole numbers."""
    number = luck.choice(
        [45, 54, 60, 63, 70, 75, 81, 84, 90, 98, 99, 100, 105, 117, 126, 135, 150, 162, 165, 180, 189, 195, 210, 225]
    )
    odd = [each for each in _factors(number)[1:] if each % 2]
    spans = [(number // each - each // 2, number // each + each // 2) for each in odd]
    answer, uncut = len(odd), sum(low > 0 for low, _ in spans)
    runs = [(max(low, 1 - low), high) for low, high in spans]
    slips = [
        answer + 1,  # counts the number by itself
        answer - 1,  # misses the run that comes from the greatest odd factor
        uncut,  # finds only runs of odd length
        answer - uncut,  # finds only runs of even length
        len(_factors(number)) - 1,  # lets even factors count too
        2 * answer + 1,  # allows zero and negative numbers
    ]
    return Problem(
        given={"number": number},
        answer=answer,
        mistakes=[each for each in slips if each],
        working={
            "odd": Text.join(odd),
            "runs": Text.join(Text(f"{low} to {high}", f"{low} 到 {high}") for low, high in runs),
        },
    )


@level(3)
def keep_dividing(luck: Random) -> Problem:
    """How many times a composite number divides a factorial."""
    small, small_need, large, large_need = luck.choice([(2, 2, 3, 1), (2, 1, 3, 2), (2, 3, 3, 1), (3, 2, 5, 1)])
    divisor = small**small_need * large**large_need
    top = divisor + luck.randint(8, 35)
    smalls, larges = ([top // prime**power for power in range(1, 7) if prime**power <= top] for prime in (small, large))
    small_lasts, large_lasts = sum(smalls) // small_need, sum(larges) // large_need
    if small_lasts == large_lasts:
        return keep_dividing.draw(luck)
    answer = min(small_lasts, large_lasts)
    return Problem(
        given={"top": top, "divisor": divisor},
        answer=answer,
        mistakes=[
            top // divisor,  # counts only multiples of the divisor
            min(smalls[0] // small_need, larges[0] // large_need),  # takes a prime only once from each number
            max(small_lasts, large_lasts),  # goes by the prime that lasts longer
            sum(larges),  # counts only the larger prime
            small_lasts + large_lasts,  # adds the two counts
            answer - 1,  # misses the highest power of a prime
        ],
        working={
            "split": r"\times".join([str(small)] * small_need + [str(large)] * large_need),
            "small": small,
            "small_square": small**2,
            "smalls": " + ".join(map(str, smalls)),
            "small_count": sum(smalls),
            "small_need": small_need,
            "small_lasts": small_lasts,
            "large": large,
            "larges": " + ".join(map(str, larges)),
            "large_count": sum(larges),
            "large_need": large_need,
            "large_lasts": large_lasts,
        },
    )
