"""Calculations that have a short cut, and stories about whole numbers and fractions."""

from fractions import Fraction
from random import Random

from tallytale.worlds.quiz.questions.base import Problem, level


@level(1)
def pair_off(luck: Random) -> Problem:
    """A long calculation whose signs take turns."""
    step, pairs = luck.randint(2, 6), luck.randint(6, 15)
    first = 2 * pairs * step
    return Problem(
        given={
            "first": first,
            "second": first - step,
            "third": first - 2 * step,
            "fourth": first - 3 * step,
            "next_to_last": 2 * step,
            "last": step,
        },
        answer=pairs * step,
        mistakes=[
            first,  # counts numbers, not pairs
            pairs,  # takes each pair to be worth 1
            (pairs - 1) * step,  # misses the last pair
            (pairs + 1) * step,  # adds the last number again
            2 * pairs,  # stops at how many numbers there are
        ],
        working={"count": 2 * pairs, "pairs": pairs},
    )


@level(1)
def shared_factor(luck: Random) -> Problem:
    """A sum of products with one factor in common, which also stands alone."""
    total = luck.choice([100, 200])
    first = 10 * luck.randint(2, total // 10 - 3) + luck.randint(2, 7)
    second = total - 1 - first
    factor = luck.choice([each for each in range(23, 98) if each % 10 and each not in (first, second)])
    return Problem(
        given={"factor": factor, "first": first, "second": second},
        answer=factor * total,
        mistakes=[
            factor * (total - 1),  # leaves out the factor that stands alone
            factor * (total - 10),  # drops the carry in the bracket
            factor * (total + 1),  # counts the lone factor twice
            3 * factor * total,  # adds up the three copies of the factor as well
            10 * factor * total,  # writes a zero too many
        ],
        working={"total": total},
    )


@level(1)
def free_buns(luck: Random) -> Problem:
    """The least cost of some buns when every few earn a free one."""
    price, paid, groups = luck.randint(2, 5), luck.randint(3, 5), luck.randint(3, 6)
    extra = luck.randint(1, paid - 1)
    wanted, bought = groups * (paid + 1) + extra, groups * paid + extra
    return Problem(
        given={"price": price, "paid": paid, "wanted": wanted},
        answer=bought * price,
        mistakes=[
            wanted * price,  # ignores the offer
            (wanted - 1) * price,  # uses the offer only once
            (groups + 1) * paid * price,  # pays for a whole last group
            (wanted - wanted // paid) * price,  # lets the free buns earn free buns
            groups * paid * price,  # forgets the buns left over
            bought,  # gives the buns paid for, not their cost
        ],
        working={"group": paid + 1, "groups": groups, "extra": extra, "bought": bought},
    )


@level(2)
def berry_basket(luck: Random) -> Problem:
    """How many berries there were before a fraction, a number and another fraction were taken."""
    gift = luck.choice([Fraction(1, 3), Fraction(1, 4), Fraction(2, 5), Fraction(3, 5)])
    jam = luck.choice([Fraction(1, 3), Fraction(2, 3), Fraction(1, 4), Fraction(3, 4), Fraction(3, 5)])
    kept, spared = 1 - gift, 1 - jam
    unit = kept.numerator * spared.numerator
    eaten, left = unit * luck.randint(1, 2), unit * luck.randint(3, 7)
    before_jam = left / spared
    after_gift = before_jam + eaten
    return Problem(
        given={"gift": gift, "eaten": eaten, "jam": jam, "left": left},
        answer=after_gift / kept,
        mistakes=[
            after_gift,  # stops a step early
            before_jam / kept,  # forgets the berries eaten
            before_jam / kept + eaten,  # puts the eaten berries back last
            (left + eaten) / spared / kept,  # puts them back first
            after_gift * gift.denominator,  # takes what was kept to be a single share
        ],
        working={
            "kept": kept,
            "spared": spared,
            "undo_gift": 1 / kept,
            "undo_jam": 1 / spared,
            "before_jam": before_jam,
            "after_gift": after_gift,
        },
    )


@level(2)
def page_digits(luck: Random) -> Problem:
    """How many pages a book has, from how many digits number them."""
    pages = luck.randint(130, 420)
    long_pages = pages - 99
    digits = 189 + 3 * long_pages
    return Problem(
        given={"digits": digits},
        answer=pages,
        mistakes=[
            long_pages,  # counts only the three-digit pages
            digits // 3,  # gives every page three digits
            long_pages + 90,  # forgets pages 1 to 9
            long_pages + 100,  # counts page 100 twice
            99 + (digits - 180) // 3,  # does not take off the digits of pages 1 to 9
            long_pages + 189,  # adds back digits instead of pages
        ],
        working={"rest": 3 * long_pages, "long_pages": long_pages},
    )


@level(2)
def bottle_swap(luck: Random) -> Problem:
    """How many bottles can be drunk when empty ones are swapped for full ones."""
    swap = luck.randint(3, 5)
    bought = luck.choice([each for each in range(swap * swap + 5, 90) if each % swap])
    rounds, empty = [], bought
    while empty >= swap:
        rounds.append(empty // swap)
        empty = empty // swap + empty % swap
    answer = bought + sum(rounds)
    return Problem(
        given={"bought": bought, "swap": swap},
        answer=answer,
        mistakes=[
            bought + rounds[0],  # swaps only once
            sum(bought // swap**power for power in range(5)),  # throws away each round's spare empties
            answer - bought,  # counts only the free bottles
            answer + 1,  # makes a last swap with too few empties
            answer + empty,  # counts the last empties as drinks
            answer + rounds[0],  # counts the first swap twice
        ],
        working={
            "first": rounds[0],
            "spare": bought % swap,
            "empties": rounds[0] + bought % swap,
            "rounds": " + ".join(map(str, rounds)),
        },
    )


@level(3)
def folding_sum(luck: Random) -> Problem:
    """A sum of fractions that telescopes."""
    first, gap, terms = luck.randint(1, 5), luck.randint(2, 4), luck.randint(7, 14)
    last = first + gap * terms
    ends = Fraction(1, first) - Fraction(1, last)
    return Problem(
        given={
            "first": first,
            "second": first + gap,
            "third": first + 2 * gap,
            "fourth": first + 3 * gap,
            "next_to_last": last - gap,
            "last": last,
        },
        answer=ends / gap,
        mistakes=[
            ends,  # forgets to divide by the gap
            ends / gap**2,  # divides by it twice
            (Fraction(1, first) + Fraction(1, last)) / gap,  # adds the two ends
            (Fraction(1, first) - Fraction(1, last - gap)) / gap,  # stops a term early
            (Fraction(1, first) - Fraction(1, last + gap)) / gap,  # goes a term too far
            (Fraction(1, first + gap) - Fraction(1, last)) / gap,  # cancels the first term too
        ],
        working={"gap": gap, "ends": ends},
    )


@level(3)
def locker_digits(luck: Random) -> Problem:
    """The sum of all the digits of several hundred consecutive numbers."""
    blocks = luck.randint(2, 6)
    low = luck.randint(1, 9 - blocks)
    high = low + blocks
    hundreds = 100 * sum(range(low, high))
    answer = 900 * blocks + hundreds + high
    return Problem(
        given={"first": 100 * low, "last": 100 * high},
        answer=answer,
        mistakes=[
            answer - high,  # forgets the last locker
            answer - 450 * blocks,  # counts the ones but not the tens
            900 * blocks + hundreds // 100 + high,  # counts each hundreds digit once
            answer + 100 * blocks,  # takes the average digit to be 5
            answer + 99 * high,  # counts the last hundreds digit a hundred times
            answer + 900,  # counts a block too many
        ],
        working={
            "next_to_last": 100 * high - 1,
            "blocks": blocks,
            "tails": 900 * blocks,
            "leading": " + ".join(map(str, range(low, high))),
            "hundreds": hundreds,
            "high": high,
        },
    )
