"""Stories with an unknown to find."""

from itertools import product
from random import Random

from tallytale.worlds.quiz.questions.base import Problem, level


@level(1)
def muddled_robot(luck: Random) -> Problem:
    """What two steps should have given, from what they gave in the wrong order."""
    number, add, times = luck.randint(4, 15), luck.randint(2, 9), luck.randint(3, 7)
    shown = number * times + add
    return Problem(
        given={"add": add, "times": times, "shown": shown},
        answer=(number + add) * times,
        mistakes=[
            number,  # stops at the number that was typed
            number + add,  # forgets to multiply
            number * times,  # forgets to add
            (shown + add) * times,  # does the right steps to the wrong result
            shown + add * times,  # does not take off what was added
        ],
        working={"product": number * times, "number": number},
    )


@level(1)
def house_numbers(luck: Random) -> Problem:
    """The greatest of some numbers that go up in twos, from their sum."""
    side, middle = luck.randint(2, 4), luck.randint(14, 60)
    count, answer = 2 * side + 1, middle + 2 * side
    return Problem(
        given={"count": count, "total": count * middle},
        answer=answer,
        mistakes=[
            middle,  # the middle house
            middle - 2 * side,  # the first house
            middle + side,  # goes up in ones
            answer + 2,  # goes a house too far
            middle + 4 * side,  # takes the average to be the first house
        ],
        working={"middle": middle, "side": side},
    )


@level(1)
def honey_jars(luck: Random) -> Problem:
    """The weight of a basket, from its weight with two different numbers of jars."""
    jar, basket = 10 * luck.randint(6, 15), 10 * luck.randint(20, 45)
    few, more = luck.randint(2, 5), luck.randint(2, 4)
    light = basket + few * jar
    return Problem(
        given={"few": few, "light": light, "many": few + more, "heavy": light + more * jar},
        answer=basket,
        mistakes=[
            jar,  # one jar
            more * jar,  # the difference between the two weights
            few * jar,  # the jars without the basket
            light - jar,  # takes out only one jar
            basket + more * jar,  # takes the smaller number of jars from the greater weight
            basket - jar,  # takes out a jar too many
        ],
        working={"more": more, "difference": more * jar, "jar": jar},
    )


@level(2)
def aunt_and_niece(luck: Random) -> Problem:
    """An age now, from how many times as old someone was and will be."""
    ages = [
        (was, will, then, (was - will) * then // (will - 1))
        for was, will, then in product(range(4, 10), (2, 3), range(3, 10))
        if was - will >= 2 and 18 <= (was - 1) * then <= 36 and (was - will) * then % (will - 1) == 0
    ]
    was, will, then, span = luck.choice([each for each in ages if 5 <= each[-1] <= 21])
    ago = luck.randint(2, min(span - 2, then - 1))
    return Problem(
        given={"ago": ago, "was": was, "ahead": span - ago, "will": will},
        answer=then + ago,
        mistakes=[
            then,  # her age then
            then - ago,  # goes back from that age instead of forward
            then + span,  # her age later
            then + span - ago,  # adds the wrong number of years
            was * then + ago,  # the aunt's age
        ],
        working={"span": span, "spans": will * span, "lead": was - will, "rest": (will - 1) * span, "then": then},
    )


@level(2)
def nature_quiz(luck: Random) -> Problem:
    """How many answers were right, from a score with penalties and blanks."""
    count, gain, loss = luck.choice([20, 25, 30]), luck.randint(4, 6), luck.randint(2, 3)
    blank, wrong = luck.randint(2, 4), luck.randint(2, 6)
    answered = count - blank
    right = answered - wrong
    score, lost = gain * right - loss * wrong, (gain + loss) * wrong
    return Problem(
        given={"count": count, "gain": gain, "loss": loss, "blank": blank, "score": score},
        answer=right,
        mistakes=[
            wrong,  # the wrong answers
            score // gain,  # ignores the points taken off
            right - blank,  # takes off the blanks twice
            right + blank,  # counts the blanks as right
            count - (gain * count - score) // (gain + loss),  # forgets that some were blank
            answered,  # all that were answered
        ],
        working={"answered": answered, "best": gain * answered, "lost": lost, "swing": gain + loss, "wrong": wrong},
    )


@level(2)
def campers(luck: Random) -> Problem:
    """How many campers there are, when one way of sharing leaves people over and another leaves tents over."""
    few, more, empty = luck.randint(3, 5), luck.randint(2, 3), luck.randint(2, 3)
    many = few + more
    tents = many * empty // more + luck.randint(2, 6)
    over = more * tents - many * empty
    return Problem(
        given={"few": few, "over": over, "many": many, "empty": empty},
        answer=few * tents + over,
        mistakes=[
            tents,  # the tents
            few * tents,  # forgets those without a place
            many * tents,  # fills the empty tents too
            many * tents - empty,  # takes off empty tents as if each were one place
            many * (tents - empty) + over,  # adds those without a place to the second plan
            few * (tents - empty) + over,  # leaves tents empty in the first plan
        ],
        working={"spare": many * empty, "extra": more * tents, "more": more, "tents": tents},
    )


@level(3)
def growing_queue(luck: Random) -> Problem:
    """How long some gates take to clear a queue that people keep joining."""
    queue, arriving = luck.choice([36, 40, 48, 60, 72]), luck.randint(2, 4)
    *known, spare = luck.sample([each for each in range(1, 9) if queue % each == 0], 3)
    few, many, gates = (arriving + each for each in (*sorted(known), spare))
    slow, fast = queue // min(known), queue // max(known)
    return Problem(
        given={"few": few, "slow": slow, "many": many, "fast": fast, "gates": gates},
        answer=queue // spare,
        # Each to the nearest minute.
        mistakes=[
            round(few * slow / gates),  # scales the first time as if nobody joined
            round(many * fast / gates),  # scales the second
            round(queue / gates),  # finds the queue, then forgets the newcomers
            round(few * slow / spare),  # counts the first case's newcomers as already waiting
            round(many * fast / spare),  # counts the second's
        ],
        working={
            "slow_total": few * slow,
            "fast_total": many * fast,
            "extra": few * slow - many * fast,
            "longer": slow - fast,
            "arriving": arriving,
            "queue": queue,
        },
    )


@level(3)
def fruit_stall(luck: Random) -> Problem:
    """The sum of three prices, from two orders that do not fix any one of them."""
    times, extra, prices = luck.randint(2, 3), luck.sample(range(1, 5), 3), luck.sample(range(2, 10), 3)
    apples, pears, plums = (1 + times * each for each in extra)
    answer, difference = sum(prices), sum(weight * price for weight, price in zip(extra, prices, strict=True))
    cost, weight = answer + times * difference, apples + pears + plums
    return Problem(
        given={
            "apples": apples,
            "pears": pears,
            "plums": plums,
            "cost": cost,
            "more_apples": apples + extra[0],
            "more_pears": pears + extra[1],
            "more_plums": plums + extra[2],
            "more_cost": cost + difference,
        },
        answer=answer,
        # Each to the nearest dollar.
        mistakes=[
            difference,  # stops at the difference between the orders
            answer + difference,  # takes the difference away once too few
            round(difference / times),  # divides the difference instead of taking it away
            round(3 * cost / weight),  # gives every fruit the same price
            round(cost / weight),  # the average price of one kilogram
            round(difference / 3),  # shares the difference among the three fruits
        ],
        working={
            "extra_apples": extra[0],
            "extra_pears": extra[1],
            "extra_plums": extra[2],
            "difference": difference,
            "times": times,
            "lot_apples": apples - 1,
            "lot_pears": pears - 1,
            "lot_plums": plums - 1,
            "lot_cost": times * difference,
        },
    )
