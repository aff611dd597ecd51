"""The ratio questions, by search and simulation."""

from fractions import Fraction


def flower_bed(big, small, gap):
    (total,) = [2 * daffodils + gap for daffodils in range(1, 500) if (daffodils + gap) * small == daffodils * big]
    return total


def music_box(big, small, turns):
    tooth = small_turns = 0
    for _ in range(turns):
        for _ in range(big):
            tooth = (tooth + 1) % small
            small_turns += tooth == 0
    assert tooth == 0
    return small_turns


def up_then_down(price, rise, cut):
    return price * (1 + Fraction(rise, 100)) * (1 - Fraction(cut, 100))


def book_corner(story, science, science_again, comics, total):
    (found,) = [
        stories
        for stories in range(1, total)
        for sciences, spare in [divmod(stories * science, story)]
        if not spare and sciences * comics == (total - stories - sciences) * science_again
    ]
    return found


def round_trip(distance, out, average):
    (speed,) = [
        back for back in range(1, 200) if average * (Fraction(distance, out) + Fraction(distance, back)) == 2 * distance
    ]
    return speed


def two_hoses(green, blue, start):
    water = minutes = 0
    while water < 1:
        water += Fraction(1, green) + Fraction(minutes >= start, blue)
        minutes += 1
    assert water == 1
    return minutes


def meet_twice(first, second):
    def meets_there(length):
        # They first meet at time 1. Mia reaches the second place, on her way back, at time `walked / first`.
        walked = length + second
        leo_walked = 2 * length - second
        return (length - first) * walked == leo_walked * first

    (length,) = filter(meets_there, range(max(first, second) + 1, 3000))
    return length


def early_train(boost, early, stretch, late_boost, late_early):
    # Minutes saved on each kilometre, as a part of what a kilometre usually takes.
    saving, late_saving = (1 - Fraction(100, 100 + each) for each in (boost, late_boost))
    whole, part = (saving / early).as_integer_ratio(), (late_saving / late_early).as_integer_ratio()
    # Both plans must agree about the usual speed.
    (distance,) = [
        each for each in range(stretch + 1, 1500) if each * whole[0] * part[1] == (each - stretch) * part[0] * whole[1]
    ]
    return distance
