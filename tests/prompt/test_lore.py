import pytest
from support.helpers import play, prompt_of

from tallytale import LoreEntry, Memory
from tallytale.core.dice import Dice
from tallytale.prompt.lore import Lore


def entry(name, *keys, **fields):
    return LoreEntry(**{"title": name, "content": name, "keys": list(keys), **fields})


def run(entries, *messages, count=10, timers=None, seed=0, **memory):
    lore = Lore(messages, count, timers or {}, Dice(seed, 1), Memory(**memory))
    lore.trigger(entries)
    return lore


def active(*arguments, **options):
    return [section.text for side in run(*arguments, **options).sections() for section in side]


@pytest.mark.parametrize(
    ("key", "text", "fields", "matches"),
    [
        ("青云门", "我想去青云门拜师", {}, True),
        ("青雲門", "我想去青云门拜师", {}, True),
        ("AI", "这个AI很怪", {}, True),
        ("AI", "still waiting", {}, False),
        ("AI", "still waiting", {"whole_words": False}, True),
        ("AI", "wait, ai!", {}, True),
        ("AI", "ai", {"case_sensitive": True}, False),
        ("caf", "café", {}, False),
        ("C++", "I like C++a lot", {}, True),
        ("a.c", "abc", {}, False),
        (r"/\bdrag(?<end>on|ons)\b/i", "两条DRAGONS来了", {}, True),
        ("/dragon/", "DRAGON", {}, False),
        (" ", "a b", {}, False),
    ],
)
def test_keys(key, text, fields, matches):
    assert bool(active([entry("E", key, **fields)], text)) is matches


@pytest.mark.parametrize("key", ["/(a|aa)+$/", "/(/", "/((a{999}){999}){999}/"])
def test_a_bad_or_runaway_pattern_is_skipped_and_reported(key):
    lore = run([entry("E", key)], "a" * 200 + "!")
    assert (lore.sections(), key in lore.cut[0].en) == (([], []), True)


@pytest.mark.parametrize(
    ("logic", "passing"), [("and_any", [1, 2]), ("not_all", [0, 1]), ("not_any", [0]), ("and_all", [2])]
)
def test_secondary_keys(logic, passing):
    entries = [entry("E", "key", secondary_keys=["red", "blue"], logic=logic)]
    assert [count for count, text in enumerate(["key", "key red", "key red blue"]) if active(entries, text)] == passing


def test_scan_depth_disabling_and_delay():
    entries = [
        entry("usual", "old"),
        entry("deep", "old", scan_depth=3),
        entry("off", "new", enabled=False),
        entry("late", "new", delay=11),
    ]
    assert active(entries, "new", "x", "old") == ["deep"]
    assert active(entries, "new", count=11) == ["late"]


def test_recursion_and_its_three_switches():
    def chain(first, second, text="a"):
        return active([entry("has b", "a", **first), entry("second", "b", **second)], text)

    assert chain({}, {}) == chain({}, {"delay_until_recursion": True}) == ["has b", "second"]
    assert chain({"prevent_recursion": True}, {}) == chain({}, {"exclude_recursion": True}) == ["has b"]
    assert chain({}, {"delay_until_recursion": True}, "b") == []


def test_chance_and_group_weights_follow_the_seed():
    entries = [
        entry("rare", "k", group="g", group_weight=20),
        entry("usual", "k", group="g, h", group_weight=80),
        entry("half", "k", probability=50),
    ]
    draws = [active(entries, "k", seed=seed) for seed in range(300)]
    assert all(("rare" in draw) != ("usual" in draw) for draw in draws)
    assert (40 < sum("rare" in draw for draw in draws) < 80, 120 < sum("half" in draw for draw in draws) < 180) == (
        True,
        True,
    )
    ranked = [
        entry(name, "k", group="g", group_override=True, order=order) for name, order in (("low", 1), ("high", 2))
    ]
    assert active([*entries[:2], *ranked], "k") == ["high"]


def test_constants_get_the_budget_first_and_then_higher_order():
    entries = [entry("x" * 40, "k", order=1), entry("y" * 40, "k", order=9), entry("z" * 40, constant=True, order=0)]
    assert [text[0] for text in active(entries, "k", lore_budget=20)] == ["z", "y"]
    assert "xxx" in run(entries, "k", lore_budget=20).cut[0].en


def test_timers_count_messages_and_follow_the_branch():
    notes = {
        "lore": [
            {"title": "Well", "keys": ["well"], "content": "THE WELL", "sticky": 4, "cooldown": 4, "scan_depth": 1}
        ]
    }

    def present(*words):
        steps = [{"back": each} if isinstance(each, int) else {"say": each, "replies": ["Fog."]} for each in words]
        return "THE WELL" in prompt_of(play("freeform", *steps, notes=notes))

    said = ["well", "x", "well", "well", "well"]
    assert [present(*said[:count]) for count in range(1, 6)] == [True, True, False, False, True]
    assert (present("well", 1, "x"), present("well", "x", 2, "well")) == (False, True)


def test_only_constants_join_the_cached_prefix():
    entries = [
        {"title": "a", "content": "ALWAYS", "constant": True},
        {"title": "b", "content": "KEYED", "keys": ["well"]},
    ]
    entries.append({"title": "c", "content": "AT THE END", "constant": True, "position": "depth", "depth": 0})
    messages = play("freeform", {"say": "The well.", "replies": ["Fog."]}, notes={"lore": entries}).requests[0][
        "messages"
    ]
    last = messages[-1]["content"]
    assert (
        "ALWAYS" in messages[0]["content"],
        last.index("KEYED") < last.index("The well.") < last.index("AT THE END"),
    ) == (True, True)


def test_keys_that_overlap_or_lie_at_different_depths_are_each_found():
    entries = [
        entry("inner", "she", whole_words=False),
        entry("whole", "she"),
        entry("outer", "ushers"),
        entry("near", "🐉 gate", scan_depth=1),
        entry("far", "🐉 gate", scan_depth=2),
    ]
    assert active(entries, "The ushers wait.", "At the 🐉 Gate.") == ["inner", "outer", "far"]
