import pytest
from support.helpers import delta, patch, play, prompt_of

from tallytale import Refused

STATE = {
    "hp": 50,
    "bag": {"rope": 1, "_id": 7, "$note": "cursed"},
    "log": ["a", "b"],
    "mood": [10, "0 to 100"],
    "金幣": 3,
}


def op(name, path, **fields):
    return {"op": name, "path": path, **{key.rstrip("_"): value for key, value in fields.items()}}


def after(reply, expect, refused=0, state=STATE, prose="Fog."):
    step = {"say": "Go on.", "replies": [f"Fog.\n{reply}"], "refused": refused, "expect": expect, "prose": prose}
    return play("freeform", step, given={"": state})


@pytest.mark.parametrize(
    ("operation", "expect"),
    [
        (op("DELTA", "hp", value="－５"), {"/hp": 45}),
        (op("replace", "/HP", value="70"), {"/hp": 70, "/HP": 70}),
        (op("add", "/HP", value="high"), {"/hp": 50, "/HP": "high"}),
        (op("insert", "/金币", value=9), {"/金幣": 9}),
        (op("replace", "stat_data.bag.knife", value=1), {"/bag/knife": 1}),
        (op("replace", "log[1]", value="c"), {"/log": ["a", "c"]}),
        (op("replace", "/day", value=1), {"/day": 1}),
        (op("replace", "/bag.rope", value=5), {"/bag/rope": 1, "/bag.rope": 5}),
        (op("replace", "/mood", value=20), {"/mood": [20, "0 to 100"]}),
        (op("test", "/mood", value=10), {}),
        (op("replace", "/bag", value={"_id": 7}), {"/bag": {"_id": 7, "$note": "cursed"}}),
        (op("copy", "/spare", from_="/log"), {"/spare": ["a", "b"]}),
        ({"op": "move", "from": "/log/0", "to": "/log/1"}, {"/log": ["b", "a"]}),
    ],
)
def test_operations(operation, expect):
    after(patch(operation), expect)


@pytest.mark.parametrize(
    "operation",
    [
        *(
            op(name, "/hp", value=value)
            for name in ("replace", "insert", "delta")
            for value in (True, None, "ten", [1])
        ),
        op("delta", "/hp", value=1e308),
        op("delta", "/log", value=1),
        op("replace", "/mood", value="glad"),
        op("replace", "/bag", value={"rope": "many", "_id": 7}),
        op("replace", "/bag", value={"rope": 2}),
        op("remove", "/bag"),
        op("insert", "/_mine", value=1),
        op("move", "/id", from_="/bag/_id"),
        op("move", "/hp", from_="/log/0"),
        op("move", "/log/0/x", from_="/log"),
        op("copy", "/leak", from_="/bag/$note"),
        op("replace", "", value={}),
        op("replace", "/no/parent", value=1),
        op("insert", "/log/3", value=1),
        op("remove", "/log/01"),
        op("insert", "/new", value={"deep": [float("inf")]}),
        op("spam", "/hp", value=1),
        "remove /hp",
    ],
)
def test_what_is_refused_changes_nothing(operation):
    after(patch(operation), {"": STATE}, refused=1)


def test_a_failed_test_refuses_the_rest_of_its_list_only():
    first = patch(delta("/hp", 1), op("test", "/金幣", value=True), delta("/hp", 10))
    after(first + patch(delta("/hp", 100)), {"/hp": 151}, refused=1)


def test_an_exact_key_wins_and_two_folded_ones_are_ambiguous():
    state = {"金幣": 1, "金币": 1, "Max HP": 1, "max_hp": 1, "1.5L": {"x": 0.1}}
    reply = patch(delta("/金币", 1), delta("/maxhp", 1), delta("1.5L.x", 0.2))
    result = after(reply, {"": state | {"金币": 2, "1.5L": {"x": 0.3}}}, refused=1, state=state)
    assert "Max HP, max_hp" in result.refused[0]


@pytest.mark.parametrize(
    ("calls", "expect", "refused"),
    [
        ("_.set('hp', 45) // he's hurt (badly)", {"/hp": 45}, 0),
        ("_.insert('log', 'c;)'); _.assign('log', 0, 'z')", {"/log": ["z", "a", "b", "c;)"]}, 0),
        ("_.assign('bag', {knife: 1});\n_.insert(\"bag\", 'map', 2);", {"/bag/knife": 1, "/bag/map": 2}, 0),
        (
            "_.remove('log', 'a');\n_.remove('bag', 'rope');\n_.remove('hp')",
            {"/log": ["b"], "/bag/rope": None, "/hp": None},
            0,
        ),
        ("_.remove('log', 1)", {"/log": ["a"]}, 0),
        ("_.set('hp', 50 - 5);\n_.add('金幣', 1);", {"/hp": 50, "/金幣": 4}, 1),
        ("_.set('hp', process.exit());\n_.add('hp');", {"/hp": 50}, 2),
    ],
)
@pytest.mark.parametrize("wrapper", ["<UpdateVariable>\n{}\n</UpdateVariable>", "{}"])
def test_the_script_form(wrapper, calls, expect, refused):
    after(wrapper.format(calls), expect, refused)


@pytest.mark.parametrize(
    "body",
    [
        "_.add('hp', 1);\n_.add('hp', ",
        "if (x) {\n_.add('hp', 1);\n}",
        '[{"op": "delta", "path": "/hp", "value": 1}], {"op',
    ],
)
def test_an_unreadable_block_is_one_refusal(body):
    after(f"<UpdateVariable>{body}</UpdateVariable>", {"/hp": 50}, refused=1)


@pytest.mark.parametrize(
    "opening", ["<JSONPatch>{}", "<UpdateVariable><JSONPatch>{}</JSONPatch>", "<UpdateVariable><JSONPatch>{}"]
)
def test_prose_after_a_block_with_no_closing_tag_is_kept(opening):
    reply = opening.format('[{"op": "delta", "path": "/hp", "value": -5}]') + "\nRain."
    assert after(reply, {"/hp": 45}, prose="Fog.\n\nRain.").repairs


def test_hidden_keys_reach_no_prompt():
    steps = [{"say": "A", "replies": {"narrator": "Fog." + patch(delta("/bag/note", 1)), "bookkeeper": "?"}}] * 2
    result = play("freeform", *steps, given={"": STATE})
    assert [("rope" in prompt_of(result, n), "$note" in prompt_of(result, n)) for n in (0, 1)] == [(True, False)] * 2


def test_variables_are_typed_as_yaml_and_get_a_panel(engine, script):
    game = engine.new_game("freeform", setup={"name": "Ivy", "variables": "hp: 5\ntime: 12:30\nbag: {rope: no}"})
    assert game.state() == {"hp": 5, "time": "12:30", "bag": {"rope": "no"}}
    script.load(["Ow." + patch(delta("/hp", -1))])
    assert [line.en for line in game.say("Hi.").receipt.summary] == ["hp −1"]
    rows = [(row.label.en, row.value.en, row.changed) for panel in game.panels() for row in panel.rows]
    assert rows == [("hp", "4", True), ("time", "12:30", False), ("rope", "no", False)]
    with pytest.raises(Refused, match="Variables: Line 2"):
        engine.new_game("freeform", setup={"variables": "hp: 5\nhp: 6"})


QUESTS = [{"name": "Post", "status": "open"}, {"name": "Cat", "status": "open", "$fate": "SECRET"}]
DESCRIBED = {"love": [1, "0 to 9"], "time": ["9:00", "The hour"], "bag": [["rope"], "Carried"], "quests": QUESTS}


def test_described_values_and_lists_of_objects_are_shown_in_words(engine):
    def rows(variables):
        panels = engine.new_game("freeform", setup={"variables": variables}).panels()
        return [(row.label.en, row.value.en, row.detail and row.detail.en) for panel in panels for row in panel.rows]

    assert rows(DESCRIBED)[:4] == [
        ("love", "1", "0 to 9"),
        ("time", "9:00", "The hour"),
        ("bag", "rope", "Carried"),
        ("quests › Post", "status: open", None),
    ]
    assert rows(DESCRIBED | {"skills": ["rowing", "sums"]})[-1] == ("skills", "rowing, sums", None)
    assert rows({"bag": ["rope", "an oar"], "map": [[1, 2], [3]]}) == [
        ("bag", "rope, an oar", None),
        ("map", "(1, 2), (3)", None),
    ]


@pytest.mark.parametrize(
    ("operation", "line"),
    [
        (delta("/love", 2), "love +2"),
        (op("replace", "/time/0", value="9:20"), "time → 9:20"),
        (op("insert", "/bag/0/-", value="rope"), "bag + rope"),
        (op("replace", "/bag/0/0", value="oar"), "bag + oar, − rope"),
        (op("insert", "/quests/-", value={"name": "Goat", "status": "open"}), "quests + Goat"),
        (op("remove", "/quests/0"), "quests − Post"),
        (op("replace", "/quests/1/status", value="done"), "quests › Cat → done"),
        (op("move", "/quests/0", from_="/quests/1"), "quests → (name: Cat, status: open), (name: Post, …"),
        (op("add", "/rain", value=True), "rain → yes"),
    ],
)
def test_a_receipt_says_what_changed_inside_a_list(engine, script, operation, line):
    game = engine.new_game("freeform", setup={"variables": DESCRIBED})
    script.load(["So." + patch(operation)])
    assert [each.en for each in game.say("Hi.").receipt.summary] == [line]


def test_the_narrator_is_told_the_players_name():
    step = play("freeform", {"say": "Hi.", "replies": ["Hello."]}, setup={"name": "Ivy", "you": "Tamsin"})
    assert "Tamsin" in prompt_of(step)
