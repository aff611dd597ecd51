from dataclasses import dataclass

import pytest

from tallytale import Refused, Text, mentioned, resolve


@dataclass
class Thing:
    id: str
    name: str
    aliases: tuple = ()


NAMES = ["王小明", "王小红", "王小", "Steamed Bun", "Green Tea", "O'Neil", "1.5L Flask", "15L Flask", "圖書館"]
THINGS = [Thing(f"id{place}", name) for place, name in enumerate(NAMES)]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("王小", "王小"),
        ("小明", "王小明"),
        ("ＧＲＥＥＮ　ｔｅａ", "Green Tea"),
        ("tea", "Green Tea"),
        ("the oneil", "O'Neil"),
        ("图书馆", "圖書館"),
        ("1.5l flask", "1.5L Flask"),
        ("ID1", "王小红"),
        ("steamed buns", "Steamed Bun"),
    ],
)
def test_a_name_resolves(said, meant):
    assert resolve(said, THINGS, Text.of("thing")).name == meant


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ("flask", "1.5L Flask, 15L Flask"),
        ("Gren Tea", "Did you mean “Green Tea”"),
        ("王小刚", "no thing called"),
        ("!!", "no thing called"),
    ],
)
def test_a_doubt_is_a_refusal(said, message):
    with pytest.raises(Refused, match=message):
        resolve(said, THINGS, Text.of("thing"))


def test_mentions_are_whole_words_in_latin_letters_only():
    assert [each.name for each in mentioned(THINGS, "去图书馆吃two steamed buns, not green teapots")] == [
        "Steamed Bun",
        "圖書館",
    ]


COMPOUNDS = [Thing(name, Text.of(name)) for name in ("Fur Coats", "Strawberry Jam", "Steamed Bun", "Brice Street")]


@pytest.mark.parametrize(
    ("part", "meant"), [("coat", "Fur Coats"), ("berry", "Strawberry Jam"), ("bun", "Steamed Bun")]
)
def test_a_word_or_the_end_of_a_compound_finds_its_thing(part, meant):
    assert resolve(part, COMPOUNDS, Text.of("thing")).id == meant


@pytest.mark.parametrize("part", ["oats", "tea", "team", "rice", "tree"])
def test_letters_that_merely_lie_inside_a_word_find_nothing(part):
    with pytest.raises(Refused):
        resolve(part, COMPOUNDS, Text.of("thing"))
