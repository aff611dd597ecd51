"""Lengths, angles and areas, each with a figure drawn to scale."""

from fractions import Fraction
from math import radians, tan
from random import Random

from tallytale.worlds.quiz.questions.base import Problem, Value, level, tex
from tallytale.worlds.quiz.questions.figures import DOWN, RIGHT, SHADE, UP, WHITE, Figure, box, heading, middle, step


def _whole(*values: Value) -> list[int]:
    """The positive whole numbers among `values`, since any other option would stand out."""
    return [int(each) for each in values if each > 0 and each.denominator == 1]


def _right_triangle(luck: Random, longest: int) -> tuple[int, int, int]:
    """Two whole legs in either order, and a whole hypotenuse of at most `longest`."""
    shapes = ((3, 4, 5), (5, 12, 13), (8, 15, 17), (20, 21, 29))
    a, b, c = luck.choice([(a * k, b * k, c * k) for a, b, c in shapes for k in range(1, longest // c + 1)])
    return luck.choice(((a, b, c), (b, a, c)))


@level(1)
def notched_card(luck: Random) -> Problem:
    """The perimeter of a rectangle with a notch cut into one side."""
    width, height, notch = luck.randint(11, 16), luck.randint(6, 10), luck.randint(3, 5)
    depth, left, around = luck.randint(2, height - 3), (width - notch) // 2, 2 * (width + height)
    a, b, c, d = box(0, 0, width, height)
    floor_left, floor_right, lip_right, lip_left = box(left, height - depth, notch, depth)
    figure = Figure(width, height)
    figure.polygon([a, b, c, lip_right, floor_right, floor_left, lip_left, d], SHADE)
    figure.side(a, b, width)
    figure.side(d, a, height)
    figure.side(floor_left, floor_right, notch)
    figure.side(lip_left, floor_left, depth)
    return Problem(
        given={"width": width, "height": height, "notch": notch, "depth": depth},
        answer=around + 2 * depth,
        mistakes=[
            around,  # expects no change, as when a corner is cut out
            around + depth,  # adds one wall of the notch
            around - notch,  # takes away the opening and adds nothing
            around + 2 * depth + notch,  # keeps the opening as an edge
            around + 2 * (depth + notch),  # adds the whole perimeter of the piece
            width * height - notch * depth,  # finds the area
        ],
        working={"around": around},
        figure=figure.svg(),
    )


@level(1)
def outside_angle(luck: Random) -> Problem:
    """The exterior angle at the base of an isosceles triangle."""
    apex = luck.choice([each for each in range(28, 90, 2) if each != 60])
    base, half = (180 - apex) // 2, tan(radians(apex / 2))
    a, b, c, d = (half, 1), (0, 0), (2 * half, 0), (2 * half + 0.6, 0)
    figure = Figure(d[0], 1)
    figure.line(d, b, a, c)
    for foot in (b, c):
        figure.tick(middle(a, foot), heading(a, foot))
    figure.angle(a, b, c)
    figure.angle(c, d, a)
    figure.label(c, "x", heading(c, a) / 2, gap=24)
    for name, point in zip("ABCD", (a, b, c, d), strict=True):
        figure.label(point, name, UP if point is a else DOWN)
    return Problem(
        given={"apex": apex},
        answer=180 - base,
        mistakes=[
            base,  # stops at the base angle
            180 - apex,  # takes the given angle for the one at C
            2 * apex,  # takes it for the one at B as well as at A
            90 + apex,  # forgets to halve it
            180 - apex // 2,  # halves it to get a base angle
        ],
        working={"base": base},
        show=lambda value: rf"{tex(value)}^\circ",
        figure=figure.svg(),
    )


@level(1)
def pond_path(luck: Random) -> Problem:
    """The area of a path of even width around a rectangle."""
    width, path = luck.randint(5, 9), luck.randint(2, 3)
    length = width + luck.randint(2, 7)
    long, wide, pond = length + 2 * path, width + 2 * path, length * width
    a, b, c, _ = inner = box(path, path, length, width)
    figure = Figure(long, wide)
    figure.polygon(box(0, 0, long, wide), SHADE)
    figure.polygon(inner, WHITE)
    figure.side(b, a, length)
    figure.side(c, b, width)
    figure.span((long / 2, wide - path), (long / 2, wide), path)
    return Problem(
        given={"length": length, "width": width, "path": path},
        answer=long * wide - pond,
        mistakes=[
            2 * path * (length + width),  # leaves out the corners
            (length + path) * (width + path) - pond,  # adds the path on one side only
            pond,  # finds the pond's area
            2 * path * (long + wide),  # counts the corners twice
            long * wide,  # keeps the pond in
        ],
        working={"long": long, "wide": wide, "outer": long * wide, "pond": pond},
        figure=figure.svg(),
    )


@level(2)
def tilted_triangle(luck: Random) -> Problem:
    """The area of a triangle in a rectangle, when none of its sides is level."""
    width, height = luck.randrange(10, 17, 2), luck.randrange(6, 11, 2)
    rise, run = luck.randint(3, height - 2), luck.randrange(4, width - 2, 2)
    lower, upper, corner = width * rise // 2, height * run // 2, (width - run) * (height - rise) // 2
    area = width * height - lower - upper - corner
    a, b, _, d = rectangle = box(0, 0, width, height)
    e, f = (width, rise), (run, height)
    figure = Figure(width, height)
    figure.polygon(rectangle)
    figure.polygon([a, e, f], SHADE)
    figure.corners("ABCD", rectangle)
    figure.label(e, "E", RIGHT)
    figure.label(f, "F", UP)
    for start, end, length in ((a, b, width), (d, a, height), (b, e, rise), (f, d, run)):
        figure.side(start, end, length)
    return Problem(
        given={"width": width, "height": height, "rise": rise, "run": run},
        answer=area,
        mistakes=_whole(
            lower + upper + corner,  # finds the white area
            width * height // 2,  # expects half of the rectangle
            area + corner,  # forgets the triangle at C
            area - corner,  # forgets to halve that triangle
            area - upper,  # forgets to halve the one at D
            Fraction(area, 2),  # halves again at the end
        ),
        working={
            "whole": width * height,
            "lower": lower,
            "upper": upper,
            "corner": corner,
            "across": width - run,
            "down": height - rise,
        },
        figure=figure.svg(),
    )


@level(2)
def flower_bed(luck: Random) -> Problem:
    """The area of an isosceles trapezoid from its four sides."""
    run, height, slant = _right_triangle(luck, 17)
    top = luck.randint(5, 14)
    bottom = top + 2 * run
    a, b, c, d = shape = [(0, 0), (bottom, 0), (run + top, height), (run, height)]
    figure = Figure(bottom, height)
    figure.polygon(shape, SHADE)
    for start, end, length in ((a, b, bottom), (b, c, slant), (c, d, top), (d, a, slant)):
        figure.side(start, end, length)
    return Problem(
        given={"top": top, "bottom": bottom, "slant": slant},
        answer=(top + run) * height,
        mistakes=[
            (top + run) * slant,  # takes the slanting side for the height
            (top + bottom) * height,  # forgets to halve
            bottom * height,  # uses the long side only
            top * height,  # leaves out both triangles
            top * height + run * height // 2,  # leaves out one
            top + bottom + 2 * slant,  # finds the perimeter
        ],
        working={"run": run, "height": height, "square": height * height},
        figure=figure.svg(),
    )


@level(2)
def three_arches(luck: Random) -> Problem:
    """The area between a semicircle and two that share its diameter, as a multiple of pi."""
    first, second = luck.choice(
        [(r, s) for r in range(2, 11) for s in range(2, 11) if r != s and (r + s) % 2 == 0 and r / 3 <= s <= 3 * r]
    )
    radius = first + second
    large, small = radius**2 // 2, (first**2 + second**2) // 2
    a, b, c = (0, 0), (2 * first, 0), (2 * radius, 0)
    figure = Figure(2 * radius, radius)
    figure.dome(a, 2 * radius, SHADE)
    for start, end, diameter in ((a, b, 2 * first), (b, c, 2 * second)):
        figure.dome(start, diameter, WHITE)
        figure.side(start, end, diameter)
    for name, point in zip("ABC", (a, b, c), strict=True):
        figure.label(point, name, DOWN)
    return Problem(
        given={"left": 2 * first, "right": 2 * second},
        answer=large - small,
        mistakes=_whole(
            2 * (large - small),  # uses whole circles
            4 * (large - small),  # uses diameters as radii
            small,  # finds the white area
            Fraction(large - small, 2),  # halves twice
            2 * radius,  # finds the length around the shaded part
            radius,  # finds the length of the large arc
        ),
        working={"first": first, "second": second, "radius": radius, "large": large, "small": small},
        show=lambda value: rf"{tex(value)}\pi",
        figure=figure.svg(),
    )


@level(3)
def stained_glass(luck: Random) -> Problem:
    """The area of a quadrilateral that a diagonal and a second line cut from a rectangle."""
    while True:
        width = luck.randint(6, 24)
        part, height = luck.randint((width + 2) // 3, width * 3 // 4), luck.randint(width // 2, width)
        drop, over = divmod(height * part, width + part)
        if not over and part * drop % 2 == 0 and width * height % 2 == 0:
            break
    half, tip = width * height // 2, part * drop // 2
    a, b, c, d = rectangle = box(0, 0, width, height)
    e, f = (part, height), (width * drop / height, height - drop)
    figure = Figure(width, height)
    figure.polygon([b, c, e, f], SHADE)
    figure.polygon(rectangle)
    figure.line(a, e)
    figure.line(b, d)
    figure.corners("ABCD", rectangle)
    figure.label(e, "E", UP)
    figure.label(f, "F", heading(f, middle(step(f, heading(f, a), 1), step(f, heading(f, b), 1))), gap=12)
    for start, end, length in ((a, b, width), (d, a, height), (e, d, part)):
        figure.side(start, end, length)
    return Problem(
        given={"width": width, "height": height, "part": part},
        answer=half - tip,
        mistakes=_whole(
            half,  # keeps triangle DEF in
            2 * half - Fraction(part * height, 2),  # finds all of ABCE
            half + tip,  # adds triangle DEF
            half - Fraction(part * height, 4),  # puts F halfway up
            half - Fraction(part * (height - drop), 2),  # swaps the two heights
            half - 2 * tip,  # forgets to halve triangle DEF
        ),
        working={"total": width + part, "drop": drop, "tip": tip, "half": half},
        figure=figure.svg(),
    )


@level(3)
def round_window(luck: Random) -> Problem:
    """The radius of the circle inscribed in an isosceles triangle."""
    half, height, slant = _right_triangle(luck, 34)
    area = half * height
    radius = Fraction(area, half + slant)
    a, b, c = (0, 0), (2 * half, 0), (half, height)
    figure = Figure(2 * half, height)
    figure.polygon([a, b, c])
    figure.circle((half, float(radius)), float(radius), SHADE)
    figure.dot((half, float(radius)))
    for start, end, length in ((a, b, 2 * half), (b, c, slant), (c, a, slant)):
        figure.side(start, end, length)
    return Problem(
        given={"base": 2 * half, "slant": slant},
        answer=radius,
        mistakes=[
            Fraction(height, 3),  # puts the centre a third of the way up, as in an equilateral triangle
            Fraction(height, 2),  # puts it halfway up
            Fraction(area, slant),  # leaves out the piece on the base
            2 * radius,  # finds the diameter
            radius / 2,  # divides the area by the whole perimeter
            Fraction(half + height - slant, 2),  # fits the circle into half of the triangle
        ],
        working={"half": half, "height": height, "square": height * height, "area": area, "share": half + slant},
        figure=figure.svg(),
    )
