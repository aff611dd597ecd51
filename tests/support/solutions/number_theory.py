"""The number theory questions, by search and with the big numbers written out."""

from itertools import count
from math import factorial


def lighthouses(short, long):
    return next(second for second in count(1) if second % short == second % long == 0)


def smudged_digit(before, after):
    (digit,) = [each for each in range(10) if int(f"{before}{each}{after}") % 9 == 0]
    return digit


def party_bags(pencils, stickers):
    bags = max(each for each in range(1, pencils + 1) if pencils % each == stickers % each == 0)
    return (pencils + stickers) // bags


def last_digit(first, first_power, second, second_power):
    return int(str(first**first_power + second**second_power)[-1])


def seashells(bound, small, small_over, large, large_over):
    return next(each for each in range(bound + 1, 1000) if (each % small, each % large) == (small_over, large_over))


def special_factors(number, multiple):
    return sum(number % each == 0 for each in range(multiple, number + 1, multiple))


def consecutive_sums(number):
    return sum(sum(range(low, high + 1)) == number for high in range(number) for low in range(1, high))


def keep_dividing(top, divisor):
    product, times = factorial(top), 0
    while product % divisor == 0:
        product, times = product // divisor, times + 1
    return times
