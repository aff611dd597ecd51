"""Lists equally likely outcomes, and counts the good ones."""

from fractions import Fraction
from itertools import combinations, product


def _share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


def _tries(chance):
    return [each < chance.numerator for each in range(chance.denominator)]


def sweets_left(cherry, lemon, mint, eaten):
    jar = ["cherry"] * cherry + ["lemon"] * lemon + ["mint"] * mint
    for _ in range(eaten):
        jar.remove("cherry")
    return _share(sweet == "cherry" for sweet in jar)


def lucky_ticket(tickets, first, second):
    return _share(number % first == 0 or number % second == 0 for number in range(1, tickets + 1))


def toy_ducks(chance, blue):
    (yellow,) = (yellow for yellow in range(200) if Fraction(yellow, yellow + blue) == chance)
    return yellow


def two_spinners(first, second):
    return _share(int(a) > int(b) for a, b in product(first.en.split(", "), second.en.split(", ")))


def matching_socks(red, blue, white):
    return _share(a == b for a, b in combinations("r" * red + "b" * blue + "w" * white, 2))


def three_arrows(chance, hits):
    return _share(sum(shots) == hits for shots in product(_tries(chance), repeat=3))


def ring_toss(first, second):
    """Plays 100 rounds. So little is left undecided that only one simple fraction is near."""
    won, playing = Fraction(0), Fraction(1)
    for _ in range(100):
        won += playing * first
        playing *= (1 - first) * (1 - second)
    return won.limit_denominator(1000)


def painted_block(length, width, height):
    cubes = set(product(range(length), range(width), range(height)))
    faces = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
    return _share((x + dx, y + dy, z + dz) not in cubes for x, y, z in cubes for dx, dy, dz in faces)
