"""Chances, as exact fractions."""

from fractions import Fraction
from math import lcm
from random import Random

from tallytale import Text
from tallytale.worlds.quiz.questions.base import Problem, level, tex
from tallytale.worlds.quiz.questions.figures import spinners


def _chances(*values: Fraction) -> list[Fraction]:
    """The values that could be the probability of something uncertain."""
    return [each for each in values if 0 < each < 1]


def _fractions(*denominators: int) -> list[Fraction]:
    return sorted({Fraction(top, bottom) for bottom in denominators for top in range(1, bottom)})


@level(1)
def sweets_left(luck: Random) -> Problem:
    """The chance of a flavour after some of that flavour are eaten."""
    eaten, left, lemon, mint = luck.randint(2, 4), luck.randint(2, 8), luck.randint(3, 8), luck.randint(3, 8)
    cherry, remaining = eaten + left, left + lemon + mint
    return Problem(
        given={"cherry": cherry, "lemon": lemon, "mint": mint, "eaten": eaten},
        answer=Fraction(left, remaining),
        mistakes=_chances(
            Fraction(cherry, remaining + eaten),  # forgets the eaten sweets
            Fraction(left, remaining + eaten),  # leaves them in the total
            Fraction(cherry, remaining),  # takes them from the total only
            Fraction(left, lemon + mint),  # compares with the other flavours
            Fraction(1, remaining),  # the chance of one particular sweet
            Fraction(1, 3),  # one flavour in three
        ),
        working={"left": left, "remaining": remaining},
    )


@level(1)
def lucky_ticket(luck: Random) -> Problem:
    """The chance that a numbered ticket is a multiple of either of two numbers."""
    tickets, (first, second) = luck.randint(20, 40), luck.choice(((2, 5), (3, 4), (3, 5), (4, 5), (4, 6), (6, 9)))
    shared = lcm(first, second)
    firsts, seconds, both = tickets // first, tickets // second, tickets // shared
    winners = firsts + seconds - both
    return Problem(
        given={"tickets": tickets, "first": first, "second": second},
        answer=Fraction(winners, tickets),
        mistakes=_chances(
            Fraction(winners + both, tickets),  # counts the shared multiples twice
            Fraction(winners - both, tickets),  # leaves them out
            Fraction(firsts, tickets),  # uses the first number only
            Fraction(both, tickets),  # reads "or" as "and"
            Fraction(tickets - winners, tickets),  # the chance of losing
            Fraction(winners, tickets - winners),  # compares winners with losers
        ),
        working={"firsts": firsts, "seconds": seconds, "shared": shared, "both": both, "winners": winners},
    )


@level(1)
def toy_ducks(luck: Random) -> Problem:
    """How many ducks are yellow, from the chance of a yellow one and the number of the others."""
    chance = luck.choice([each for each in _fractions(5, 7, 8, 9) if 1 < each.numerator < each.denominator - 1])
    part, whole, group = chance.numerator, chance.denominator, luck.randint(2, 9)
    blue = (whole - part) * group
    return Problem(
        given={"chance": chance, "blue": blue},
        answer=part * group,
        mistakes=[
            whole * group,  # counts all the ducks
            blue * part,  # multiplies without finding one group first
            blue,  # expects as many of each colour
            group,  # stops at one group
            part,  # reads the numerator as the number of ducks
        ],
        working={"part": part, "whole": whole, "rest": whole - part, "group": group},
    )


@level(2)
def two_spinners(luck: Random) -> Problem:
    """The chance that one spinner shows more than another."""
    while True:
        first, second = luck.sample(range(1, 10), luck.randint(3, 4)), luck.sample(range(1, 10), luck.randint(4, 5))
        beaten = [sum(other < each for other in second) for each in first]
        wins, ties, pairs = sum(beaten), len({*first} & {*second}), len(first) * len(second)
        if ties and 2 < wins < pairs - ties - 2:
            break
    return Problem(
        given={"first": Text.join(first), "second": Text.join(second)},
        answer=Fraction(wins, pairs),
        mistakes=_chances(
            Fraction(wins + ties, pairs),  # counts a tie as a win
            Fraction(wins, pairs - ties),  # leaves the ties out of the total
            Fraction(pairs - wins - ties, pairs),  # the chance that B is greater
            Fraction(wins - ties, pairs),  # takes away ties that were never counted
            Fraction(max(beaten), pairs),  # tries only A's best number
            Fraction(1, 2),  # expects an even contest
        ),
        working={
            "firsts": len(first),
            "seconds": len(second),
            "pairs": pairs,
            "beaten": Text.join(beaten),
            "wins": wins,
        },
        figure=spinners({"A": first, "B": second}),
    )


@level(2)
def matching_socks(luck: Random) -> Problem:
    """The chance that two socks taken together are the same colour."""
    red, blue, white = counts = [luck.randint(2, 6) for _ in range(3)]
    total, matches = sum(counts), sum(each * (each - 1) for each in counts)
    ways = total * (total - 1)
    return Problem(
        given={"red": red, "blue": blue, "white": white},
        answer=Fraction(matches, ways),
        mistakes=_chances(
            Fraction(matches + total, total * total),  # puts the first sock back
            Fraction(matches + total, ways),  # lowers the total but not the colour
            Fraction(ways - matches, ways),  # the chance of an odd pair
            Fraction(matches, total * total),  # lowers the colour but not the total
            Fraction(matches, 2 * ways),  # counts order in the total only
            Fraction(max(counts) * (max(counts) - 1), ways),  # uses the commonest colour only
        ),
        working={
            "total": total,
            "fewer": total - 1,
            "ways": ways,
            "products": "+".join(rf"{each}\times{each - 1}" for each in counts),
            "matches": matches,
        },
    )


@level(2)
def three_arrows(luck: Random) -> Problem:
    """The chance of an exact number of hits in three independent shots."""
    chance, hits = luck.choice(_fractions(4, 5, 6, 10)), luck.randint(1, 2)
    miss = 1 - chance
    one_order = chance**hits * miss ** (3 - hits)
    return Problem(
        given={"chance": chance, "hits": hits},
        answer=3 * one_order,
        mistakes=_chances(
            one_order,  # counts one order only
            2 * one_order,  # misses one of the orders
            chance**hits,  # forgets the misses
            3 * chance ** (3 - hits) * miss**hits,  # swaps hits and misses
            1 - miss**3 if hits == 1 else 3 * one_order + chance**3,  # reads "exactly" as "at least"
            1 - 3 * one_order,  # the chance that it does not happen
        ),
        working={
            "miss": miss,
            "product": r"\times".join(map(tex, [chance] * hits + [miss] * (3 - hits))),
            "one_order": one_order,
        },
    )


@level(3)
def ring_toss(luck: Random) -> Problem:
    """The chance that the first player wins a game of turns that has no limit."""
    first, second = (luck.choice([each for each in _fractions(3, 4, 5) if each < Fraction(3, 4)]) for _ in range(2))
    reply = (1 - first) * second
    ends = first + reply
    return Problem(
        given={"first": first, "second": second},
        answer=first / ends,
        mistakes=_chances(
            first,  # only the first throw
            first + (1 - ends) * first,  # only the first two rounds
            first / (first + second),  # forgets who starts
            reply / ends,  # the other player's chance
            1 - reply,  # the other player only fails to win in the first round
            ends,  # the chance that anyone wins in the first round
        ),
        working={"miss": 1 - first, "reply": reply, "ends": ends},
    )


@level(3)
def painted_block(luck: Random) -> Problem:
    """The chance that a random small cube from a painted block lands with paint on top."""
    length, width, height = luck.randint(4, 8), luck.randint(3, 5), luck.randint(3, 4)
    length, width = max(length, width), min(length, width)
    cubes, painted = length * width * height, 2 * (length * width + length * height + width * height)
    with_paint = cubes - (length - 2) * (width - 2) * (height - 2)
    return Problem(
        given={"length": length, "width": width, "height": height},
        answer=Fraction(painted, 6 * cubes),
        mistakes=_chances(
            Fraction(with_paint, cubes),  # the chance that the cube has any paint
            1 - Fraction(painted, 6 * cubes),  # the chance of a bare face
            Fraction(painted, 6 * with_paint),  # forgets the cubes inside
            Fraction(with_paint, 6 * cubes),  # gives each outer cube one painted face
            Fraction(painted, 12 * cubes),  # paints three sides of the block
            Fraction(1, 6),  # one face in six
        ),
        working={"cubes": cubes, "faces": 6 * cubes, "painted": painted},
    )
