"""The algebra questions, by trying every value."""

from itertools import product


def muddled_robot(add, times, shown):
    (number,) = [each for each in range(shown) if each * times + add == shown]
    return (number + add) * times


def house_numbers(count, total):
    streets = (range(first, first + 2 * count, 2) for first in range(1, total))
    (street,) = [each for each in streets if sum(each) == total]
    return street[-1]


def honey_jars(few, light, many, heavy):
    (basket,) = [each for each in range(light) if (light - each) * many == (heavy - each) * few]
    return basket


def aunt_and_niece(ago, was, ahead, will):
    (age,) = [
        niece
        for niece, aunt in product(range(ago + 1, 40), range(80))
        if aunt - ago == was * (niece - ago) and aunt + ahead == will * (niece + ahead)
    ]
    return age


def nature_quiz(count, gain, loss, blank, score):
    (right,) = [each for each in range(count - blank + 1) if gain * each - loss * (count - blank - each) == score]
    return right


def campers(few, over, many, empty):
    (people,) = [each for each in range(1, 500) if each % many == 0 and (each // many + empty) * few + over == each]
    return people


def growing_queue(few, slow, many, fast, gates):
    """Counts in what one gate lets through in a minute."""
    ((queue, arriving),) = [
        (queue, arriving)
        for queue, arriving in product(range(1, 150), range(few))
        if queue + arriving * slow == few * slow and queue + arriving * fast == many * fast
    ]
    minutes = 0
    while queue > 0:
        queue, minutes = queue + arriving - gates, minutes + 1
    assert queue == 0
    return minutes


def fruit_stall(apples, pears, plums, cost, more_apples, more_pears, more_plums, more_cost):
    """Every set of whole prices that fits both orders must have the same sum."""
    sums = set()
    for apple, pear in product(range(cost // apples + 1), range(cost // pears + 1)):
        plum, spare = divmod(cost - apple * apples - pear * pears, plums)
        if not spare and apple * more_apples + pear * more_pears + plum * more_plums == more_cost:
            sums.add(apple + pear + plum)
    (total,) = sums
    return total
