"""Coordinates, unit squares and the shoelace formula."""

from fractions import Fraction
from itertools import pairwise, product
from math import acos, cos, degrees, dist, pi, radians, sin, sqrt


def _area(*points):
    return abs(Fraction(sum(x * v - y * u for (x, y), (u, v) in pairwise((*points, points[0]))), 2))


def _height(run, slant):
    (height,) = (height for height in range(1, slant) if run**2 + height**2 == slant**2)
    return height


def notched_card(width, height, notch, depth):
    cells = set(product(range(width), range(height))) - set(product(range(1, notch + 1), range(depth)))
    return sum((x + dx, y + dy) not in cells for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))


def outside_angle(apex):
    a, b, c = (0, 0), (1, 0), (cos(radians(apex)), sin(radians(apex)))
    d = (2 * c[0] - b[0], 2 * c[1] - b[1])
    dot = (a[0] - c[0]) * (d[0] - c[0]) + (a[1] - c[1]) * (d[1] - c[1])
    return Fraction(degrees(acos(dot / dist(a, c) / dist(d, c)))).limit_denominator(100)


def pond_path(length, width, path):
    cells = product(range(-path, length + path), range(-path, width + path))
    return sum(not (0 <= x < length and 0 <= y < width) for x, y in cells)


def tilted_triangle(width, height, rise, run):
    return _area((0, 0), (width, rise), (run, height))


def flower_bed(top, bottom, slant):
    low, high = Fraction(bottom, 2), Fraction(top, 2)
    height = _height(low - high, slant)
    return _area((-low, 0), (low, 0), (high, height), (-high, height))


def three_arches(left, right):
    """Adds up thin upright strips, and gives the multiple of pi."""
    strips, whole = 4000, left + right

    def arch(start, end, x):
        return sqrt(max(0, (x - start) * (end - x)))

    places = ((index + 0.5) * whole / strips for index in range(strips))
    area = sum(arch(0, whole, x) - arch(0, left, x) - arch(left, whole, x) for x in places) * whole / strips
    return Fraction(area / pi).limit_denominator(8)


def stained_glass(width, height, part):
    a, b, c, d, e = (0, 0), (width, 0), (width, height), (0, height), (part, height)
    along = _area(a, b, d) / (_area(a, b, d) + _area(e, b, d))
    f = (along * part, along * height)
    assert _area(b, f, d) == 0
    return _area(b, c, e, f)


def round_window(base, slant):
    """Raises the centre until it is as far from a slanting side as from the base."""
    half = base / 2
    height = _height(half, slant)
    low, high = 0, height
    for _ in range(50):
        radius = (low + high) / 2
        low, high = (radius, high) if half * (height - radius) / slant > radius else (low, radius)
    return Fraction(low).limit_denominator(1000)
