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
