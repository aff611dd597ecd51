"""The arithmetic questions, worked the long way."""

from fractions import Fraction
from itertools import count


def pair_off(first, second, third, fourth, next_to_last, last):
    numbers = list(range(first, last - 1, second - first))
    assert numbers[:4] + numbers[-2:] == [first, second, third, fourth, next_to_last, last]
    assert len(numbers) % 2 == 0
    return sum(number * (-1) ** place for place, number in enumerate(numbers))


def shared_factor(factor, first, second):
    return factor * first + factor * second + factor


def free_buns(price, paid, wanted):
    return next(bought * price for bought in count() if bought + bought // paid >= wanted)


def berry_basket(gift, eaten, jam, left):
    def ends_with(berries):
        berries -= berries * gift
        berries -= eaten
        return berries - berries * jam

    return next(berries for berries in range(1000) if ends_with(berries) == left)


def page_digits(digits):
    page = 0
    while digits > 0:
        page += 1
        digits -= len(str(page))
    assert digits == 0
    return page


def bottle_swap(bought, swap):
    full, empty, drunk = bought, 0, 0
    while full:
        full, empty, drunk = full - 1, empty + 1, drunk + 1
        if empty == swap:
            full, empty = full + 1, 0
    return drunk


def folding_sum(first, second, third, fourth, next_to_last, last):
    gap = second - first
    terms = [(each, each + gap) for each in range(first, last, gap)]
    assert (terms[2], terms[-1]) == ((third, fourth), (next_to_last, last))
    return sum(Fraction(1, left * right) for left, right in terms)


def locker_digits(first, last):
    return sum(int(digit) for number in range(first, last + 1) for digit in str(number))
