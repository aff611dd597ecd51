"""Forms, and how what they change is written back to a setting's files."""

from typing import Annotated, Literal

import pytest
from hypothesis import given, strategies as st
from pydantic import Field
from support.fair import WORLD
from support.helpers import game_data
from support.internals import session_of
from support.settings import QUAY

from tallytale import Engine, Refused
from tallytale.content import Fixed, Listed, Paragraph, Ref
from tallytale.content.editing import file_forms, review
from tallytale.content.loading import bundled_ids, bundled_setting
from tallytale.content.rows import id_of, tables_in
from tallytale.content.words import tr
from tallytale.core.forms import control_for
from tallytale.formats.datafiles import as_yaml, parse_data
from tallytale.play.host.registry import Registry

Place = Annotated[str, Ref("places", also=["home"])]


class Hours(Fixed):
    opens: Annotated[int, Field(gt=0, le=24)] = 8
    later: "Hours | None" = None


class Shop(Listed):
    story: Paragraph
    note: Annotated[str, Field(max_length=900)] = ""
    shut: bool = False
    size: Literal["small", "large"] = "small"
    near: Place | None = None
    serves: frozenset[Place] = frozenset()
    paths: dict[Place, float] = {}
    at: tuple[int, int] | None = None
    hours: list[Hours] = []
    rent: int | list[int] = 0


def test_a_type_is_described_field_by_field():
    fields = {each.name: each for each in control_for(Shop, [tr]).fields}
    kinds = "id words list words text flag choice choice several map parts list either"
    assert [each.kind for each in fields.values()] == kinds.split()
    assert (fields["name"].label.zh, fields["name"].required, fields["story"].most) == ("名字", True, 4000)
    for picker in (fields["near"], fields["serves"], fields["paths"].key):
        assert (picker.tables, [each.value for each in picker.options]) == (["places"], ["home"])
    opens, later = fields["hours"].item.fields
    assert (opens.low, opens.high, opens.whole, opens.default) == (1, 24, True, 8)
    assert (fields["near"].nullable, later.kind) == (True, "other")


WORDS = st.text() | st.sampled_from(["1e5", "12:30", "no", "<<", "~", "a: b", "who?", "a\n b \n", "010"])


@given(st.recursive(WORDS | st.integers(-99, 99) | st.booleans(), lambda it: st.lists(it) | st.dictionaries(WORDS, it)))
def test_what_is_written_reads_back(data):
    assert parse_data(as_yaml({"key": data})) == [{"key": data}]


def test_only_what_changed_is_written_and_only_where_it_differs_from_the_stock():
    data = review(WORLD, QUAY, {})[0].data
    assert review(WORLD, QUAY, data)[0].texts == QUAY
    data["stalls"].append({"id": "pier", "name": "Pier"})
    data["start"]["coins"] = 5
    found, setting = review(WORLD, QUAY, data)
    assert setting.whole == data
    assert [name for name in QUAY if found.texts[name] != QUAY[name]] == ["stalls", "start"]
    assert found.texts["stalls"].startswith("# By the water.\n")


def test_a_stock_row_is_changed_removed_and_brought_back():
    cider = {"id": "cider", "name": "Cider", "price": 4}
    found, setting = review(WORLD, QUAY, {"wares": [cider]})
    assert parse_data(found.texts["wares"]) == [[{"id": "cider", "price": 4}]]
    assert (setting.header.without, setting.whole["wares"]) == ({"wares": ["bun"]}, [cider])


def test_a_problem_points_at_the_row_that_the_form_shows():
    texts = {name: text for name, text in QUAY.items() if name != "wares"}
    wares = [*review(WORLD, texts, {})[0].data["wares"], {"id": "eel"}]
    [problem] = review(WORLD, texts, {"wares": wares})[0].problems
    assert (problem.path, problem.text.zh) == (["wares", 1, "name"], "缺少“名字”。")
    assert problem.located.en.startswith("wares.yaml, line 1")


def test_a_file_that_cannot_be_parsed_keeps_its_text_and_has_no_data():
    found, setting = review(WORLD, QUAY | {"wares": "- {id: eel"}, {"start": {"stall": "shed"}})
    assert (setting, found.texts["wares"], "wares" in found.data) == (None, "- {id: eel", False)
    assert [each.path for each in found.problems] == [["wares"], ["start", "coins"]]


def test_an_inventions_button_opens_a_form_whose_value_it_takes(home, script):
    script.load(["Eels!" + game_data(new_ware=[{"name": "Eel", "price": 2, "sold_at": "gate"}])])
    with Engine(home, model=script, worlds=[WORLD]) as engine:
        game = engine.new_game("fair")
        game.say("Hello.")
        edit = game.panels()[0].rows[0].actions[0]
        form = session_of(game).form(edit.data)
        assert [each.label.zh for each in form.tables["stalls"]] == ["大门", "图书馆"]
        game.do(edit.data | {edit.form: form.value | {"sold_at": None}})
        game.do(edit.data | {edit.form: "price: 3"})
        assert session_of(game).form(edit.data).value == form.value | {"sold_at": None, "price": 3}
        for data in (edit.data | {"key": "bun"}, {"action": "go"}, {}):
            with pytest.raises(Refused):
                session_of(game).form(data)


@pytest.mark.parametrize("world_id", ["campus", "survival"])
def test_a_bundled_worlds_forms_are_whole_and_in_both_languages(world_id):
    world = Registry().get(world_id)
    controls = [each for form in file_forms(world) for each in form.control.walk() if each.kind != "id"]
    labels = [each.label for control in controls for each in (control, *control.options)]
    # Rarities such as SR, and numbers, read the same in both.
    assert {each.en for each in labels if each.en == each.zh and each.en != each.en.upper()} == set()
    assert [each.name for each in controls if each.kind == "other"] == []
    for name in bundled_ids(world):
        setting = bundled_setting(world, name)
        found, rewritten = review(world, {}, setting.whole)
        assert found.problems == []
        for table, (_, rows) in tables_in(setting.whole).items():
            assert sorted(tables_in(rewritten.whole)[table][1], key=id_of) == sorted(rows, key=id_of)
