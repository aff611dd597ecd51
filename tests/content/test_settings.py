import pytest
from support.fair import WORLD
from support.internals import runtime_of

from tallytale import Engine, NotFound, Refused
from tallytale.content.files import MOST_BYTES, Unsound, read_setting
from tallytale.content.loading import bundled_setting
from tallytale.store.vault import StoredVault

QUAY = {
    "setting": "world: fair\ntitle: The quay\nwithout: {wares: [cider]}\n",
    "stalls": "- id: quay\n  name: Quay\n- id: shed\n  name: {zh: 棚子}\n  paths: {quay: 3}\n",
    "wares": "- {id: eel, name: Eel, sold_at: quay}\n- {id: bun, price: 9}\n",
    "start": "stall: quay\n",
}


def problems(**changed):
    with pytest.raises(Unsound) as caught:
        read_setting(WORLD, QUAY | changed)
    return [text.en for _, text in caught.value.problems]


def test_a_setting_adds_to_the_stock_changes_it_and_leaves_some_out():
    whole = read_setting(WORLD, QUAY).whole
    assert whole["start"] == {"stall": "quay", "coins": 20}
    assert whole["wares"] == [
        {"id": "eel", "name": "Eel", "sold_at": "quay"},
        {"id": "bun", "name": {"en": "Bun", "zh": "包子"}, "price": 9},
    ]


def test_a_bundled_setting_reads_as_anyones():
    bundled = bundled_setting(WORLD)
    assert read_setting(WORLD, bundled.texts) == bundled


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"start": "coins: 5\nstall: quai\n"}, "start.yaml, line 2: No row of stalls has the id “quai”. Did you mean"),
        ({"stalls": QUAY["stalls"] + "- {id: quay, name: Again}\n"}, "stalls.yaml, line 6: The id “quay” is used"),
        ({"stalls": QUAY["stalls"].replace("quay: 3", "moon: 3")}, "stalls.yaml, line 5: No row of stalls has"),
        ({"wares": "- id: eel\n  name: [Eel]\n"}, "wares.yaml, line 2: “name” must be text"),
        ({"wares": "- id: eel\n  name: Eel\n  price: 9999\n"}, "wares.yaml, line 3: Nobody could pay that."),
        ({"wares": "- {id: eel\n"}, "wares.yaml: Line 2 is not valid YAML"),
        ({"stals": "[]"}, "stals.yaml, line 1: A setting for this world has no such file. Did you mean"),
        ({"setting": "world: zoo\ntitle: A\n"}, "setting.yaml, line 1: This setting is for another world"),
        ({"setting": ""}, "setting.yaml, line 1: This file is missing or empty."),
    ],
)
def test_a_fault_is_given_by_file_and_line(changed, expected):
    [problem] = problems(**changed)
    assert problem.startswith(expected)


def test_all_faults_are_given_at_once():
    assert len(problems(start="stall: moon\n", wares="- {id: eel, name: Eel, colour: grey}\n")) == 2


def test_a_setting_past_the_limit_is_refused_unread():
    with pytest.raises(Refused, match="at most 1 MB"):
        read_setting(WORLD, QUAY | {"wares": "[" * MOST_BYTES})


def test_a_save_plays_the_setting_that_it_names(tmp_path):
    stored = read_setting(WORLD, QUAY).stored()
    with Engine(tmp_path, worlds=[WORLD]) as engine:
        StoredVault(runtime_of(engine).database, "fair").keep(stored)
        assert engine.new_game("fair").state()["stall"] == "gate"
        assert engine.new_game("fair", setup={"setting": stored.id}).state()["stall"] == "quay"
        with pytest.raises(NotFound, match="green"):
            engine.new_game("fair", setup={"setting": "stock"})
