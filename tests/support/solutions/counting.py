"""Lists everything, and counts the list."""

from itertools import combinations, pairwise, product


def picnic_lunches(sandwiches, drinks, fruits):
    return sum(lunch[:2] != (0, 0) for lunch in product(range(sandwiches), range(drinks), range(fruits)))


def fence_posts(length, width, gap):
    spots = product(range(0, length + 1, gap), range(0, width + 1, gap))
    return sum(x in (0, length) or y in (0, width) for x, y in spots)


def both_clubs(total, choir, chess, neither):
    singers = set(range(choir))
    teams = [set(range(start, start + chess)) for start in range(total - chess + 1)]
    (both,) = {len(singers & team) for team in teams if len(set(range(total)) - singers - team) == neither}
    return both


def street_routes(east, north, over, up):
    def crossings(eastward):
        x = y = 0
        for move in range(east + north):
            x, y = (x + 1, y) if move in eastward else (x, y + 1)
            yield x, y

    return sum((over, up) not in crossings(moves) for moves in combinations(range(east + north), east))


def even_numbers(digits):
    allowed = set(digits.en.split(", "))
    return sum(len(set(str(number)) & allowed) == 3 for number in range(100, 1000, 2))


def mixed_trio(violins, flutes):
    return sum(len(set(trio)) == 2 for trio in combinations("v" * violins + "f" * flutes, 3))


def spaced_lanterns(hooks, lanterns, apart):
    return sum(all(b - a >= apart for a, b in pairwise(used)) for used in combinations(range(hooks), lanterns))


def rectangles_that_miss(columns, rows, column, row):
    sides = product(combinations(range(columns + 1), 2), combinations(range(rows + 1), 2))
    return sum(not (left < column - 0.5 < right and low < row - 0.5 < high) for (left, right), (low, high) in sides)
