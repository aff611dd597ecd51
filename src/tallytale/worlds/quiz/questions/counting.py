"""Counting without listing everything."""

from math import comb, factorial, perm
from random import Random

from tallytale import Text
from tallytale.worlds.quiz.questions.base import Problem, level
from tallytale.worlds.quiz.questions.figures import LEFT, RIGHT, SHADE, Figure, box


@level(1)
def picnic_lunches(luck: Random) -> Problem:
    """How many three-part lunches there are when one pairing is ruled out."""
    sandwiches, drinks, fruits = luck.randint(3, 6), luck.randint(3, 5), luck.randint(2, 4)
    every = sandwiches * drinks * fruits
    return Problem(
        given={"sandwiches": sandwiches, "drinks": drinks, "fruits": fruits},
        answer=every - fruits,
        mistakes=[
            every,  # ignores the rule
            every - 1,  # takes away one lunch, not one for each fruit
            (sandwiches - 1) * (drinks - 1) * fruits,  # gives up both tuna and milk
            (sandwiches - 1) * drinks * fruits,  # gives up tuna
            sandwiches * drinks - 1,  # forgets the fruit
        ],
        working={"every": every},
    )


@level(1)
def fence_posts(luck: Random) -> Problem:
    """How many evenly spaced posts go around a rectangle."""
    gap, across = luck.randint(2, 5), luck.randint(3, 7)
    along = across + luck.randint(1, 5)
    posts = 2 * (along + across)
    return Problem(
        given={"length": along * gap, "width": across * gap, "gap": gap},
        answer=posts,
        mistakes=[
            posts + 4,  # counts each corner twice
            posts + 1,  # adds an end post, as on a straight fence
            (along + 1) * (across + 1),  # fills the inside too
            posts - 4,  # takes away corners that were counted only once
            along + across,  # goes along two sides only
            along + across + 1,  # two sides, as a straight fence
        ],
        working={"around": posts * gap},
    )


@level(1)
def both_clubs(luck: Random) -> Problem:
    """How many are in both of two clubs, when some are in neither."""
    neither, only_choir, only_chess = luck.randint(2, 6), luck.randint(3, 12), luck.randint(3, 12)
    both = neither + luck.randint(1, 6)
    members = only_choir + only_chess + both
    choir, chess = only_choir + both, only_chess + both
    return Problem(
        given={"total": members + neither, "choir": choir, "chess": chess, "neither": neither},
        answer=both,
        mistakes=[
            both - neither,  # forgets those in neither club
            both + neither,  # takes them away twice
            neither,  # mixes up both and neither
            min(only_choir, only_chess),  # finds those in the smaller club only
            min(choir, chess),  # puts all of the smaller club in the larger
        ],
        working={"members": members, "places": choir + chess},
    )


@level(2)
def street_routes(luck: Random) -> Problem:
    """How many shortest routes through a grid of streets miss a closed crossing."""
    east, north = luck.randint(3, 5), luck.randint(3, 4)
    over, up = luck.randint(1, east - 1), luck.randint(1, north - 1)
    rows = [[1] * (east + 1)]
    for y in range(1, north + 1):
        row = [1]
        for x in range(1, east + 1):
            row.append(0 if (x, y) == (over, up) else row[-1] + rows[-1][x])
        rows.append(row)
    every, before, after = comb(east + north, east), comb(over + up, up), comb(east - over + north - up, north - up)
    figure = Figure(east, north)
    figure.grid(east, north)
    figure.cross((over, up))
    for name, point, direction in (("A", (0, 0), LEFT), ("B", (east, north), RIGHT)):
        figure.dot(point)
        figure.label(point, name, direction, gap=8)
    return Problem(
        given={"east": east, "north": north, "over": over, "up": up},
        answer=rows[-1][-1],
        mistakes=[
            every,  # ignores the closure
            before * after,  # counts the routes through it
            every - before - after,  # adds the two parts of a closed route
            every - before,  # takes away only the ways to reach it
            rows[-1][-2],  # reaches B only from the west
            rows[-2][-1],  # reaches B only from the south
        ],
        working={"rows": Text.join(f"({', '.join(map(str, row))})" for row in rows)},
        figure=figure.svg(),
    )


@level(2)
def even_numbers(luck: Random) -> Problem:
    """How many even three-digit numbers use different digits from a set that includes 0."""
    evens = luck.sample((2, 4, 6, 8), luck.randint(2, 4))
    digits = sorted([0, *evens, *luck.sample((1, 3, 5, 7, 9), luck.randint(2, 4))])
    others, rest = len(digits) - 1, len(digits) - 2
    with_zero, without = others * rest, len(evens) * rest * rest
    return Problem(
        given={"digits": Text.join(digits)},
        answer=with_zero + without,
        mistakes=[
            (len(evens) + 1) * others * rest,  # lets 0 come first
            (len(evens) + 1) * others * len(digits),  # repeats digits
            others * others * rest,  # counts the odd numbers too
            (len(evens) + 1) * rest * rest,  # treats a last 0 like the other even digits
            without,  # forgets that 0 is even
            len(evens) * rest * (rest - 1),  # never uses 0
        ],
        working={"others": others, "rest": rest, "evens": len(evens), "with_zero": with_zero, "without": without},
    )


@level(2)
def mixed_trio(luck: Random) -> Problem:
    """How many trios have at least one player of each of two kinds."""
    violins, flutes = luck.randint(3, 8), luck.randint(3, 7)
    violin_pairs, flute_pairs = comb(violins, 2), comb(flutes, 2)
    more_violins, more_flutes = violin_pairs * flutes, flute_pairs * violins
    return Problem(
        given={"violins": violins, "flutes": flutes},
        answer=more_violins + more_flutes,
        mistakes=[
            comb(violins + flutes, 3),  # ignores the rule
            comb(violins + flutes, 3) - comb(violins, 3),  # allows three flutes
            violins * flutes * (violins + flutes - 2),  # one of each and then anyone, which counts each trio twice
            more_violins,  # only trios with two violins
            more_flutes,  # only trios with two flutes
            violins * flutes,  # forgets the third player
        ],
        working={
            "violin_pairs": violin_pairs,
            "flute_pairs": flute_pairs,
            "more_violins": more_violins,
            "more_flutes": more_flutes,
        },
    )


@level(3)
def spaced_lanterns(luck: Random) -> Problem:
    """How many ways identical lanterns can hang on a row of hooks with no two too close."""
    lanterns, apart = luck.randint(3, 4), luck.randint(2, 4)
    free, slide = luck.randint(lanterns + 3, 10), apart - 1
    hooks = free + (lanterns - 1) * slide
    return Problem(
        given={"hooks": hooks, "lanterns": lanterns, "apart": apart},
        answer=comb(free, lanterns),
        mistakes=[
            comb(hooks - slide, lanterns),  # keeps only one pair apart
            comb(free + lanterns - 1, lanterns),  # leaves each gap one hook short
            perm(free, lanterns),  # tells the lanterns apart
            comb(free - slide, lanterns),  # leaves a gap after the last lantern too
            comb(free - lanterns + 1, lanterns),  # leaves each gap one hook too long
            comb(free - 1, lanterns - 1),  # always uses the first hook
        ],
        working={
            "slide": slide,
            "saved": hooks - free,
            "free": free,
            "product": r"\times".join(str(free - each) for each in range(lanterns)),
            "shuffles": r"\times".join(map(str, range(lanterns, 0, -1))),
            "orders": factorial(lanterns),
        },
    )


@level(3)
def rectangles_that_miss(luck: Random) -> Problem:
    """How many rectangles in a grid do not contain its shaded square."""
    columns, rows = luck.randint(4, 6), luck.randint(3, 4)
    column, row = luck.randint(2, columns - 1), luck.randint(2, rows - 1)
    right, above = columns + 1 - column, rows + 1 - row
    wide, tall = comb(columns + 1, 2), comb(rows + 1, 2)
    every, holding = wide * tall, column * right * row * above
    beside, over_or_under = (wide - column * right) * tall, (tall - row * above) * wide
    figure = Figure(columns, rows)
    figure.polygon(box(column - 1, row - 1, 1, 1), SHADE)
    figure.grid(columns, rows)
    return Problem(
        given={"columns": columns, "rows": rows, "column": column, "row": row},
        answer=every - holding,
        mistakes=[
            every,  # counts every rectangle
            every - column * right - row * above,  # adds the choices across and up
            beside + over_or_under,  # adds the four sides, which overlap
            holding,  # counts those that contain it
            beside,  # only those to its left or right
            over_or_under,  # only those above or below it
        ],
        working={
            "uprights": columns + 1,
            "levels": rows + 1,
            "wide": wide,
            "tall": tall,
            "every": every,
            "right": right,
            "above": above,
            "holding": holding,
        },
        figure=figure.svg(),
    )
