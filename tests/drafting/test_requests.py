"""What the author is told: limits, the stock's values, the other parts, and all of it in the draft's language."""

import re
from contextlib import closing
from datetime import date

import pytest
from support.drafts import CANYON, GOOD, SCHOOL, changed

from tallytale import ScriptedModel
from tallytale.content.checking import built
from tallytale.content.files import format_of
from tallytale.play.authoring.drafting.briefs import brief_for
from tallytale.play.authoring.drafting.game_kind import GameKind
from tallytale.play.authoring.drafting.record import new_draft
from tallytale.play.authoring.drafting.setting_kind import SettingKind
from tallytale.play.runtime import Runtime

GORGE = CANYON[0] | CANYON[1] | CANYON[2]
COLEGIO = SCHOOL[0] | SCHOOL[1] | SCHOOL[2]


@pytest.fixture
def kinds(home):
    with closing(Runtime(home, ScriptedModel(), [], real=False)) as runtime:
        settings = {name: SettingKind(runtime.worlds.get(name)) for name in ("campus", "survival")}
        yield settings | {"game": GameKind(runtime.worlds)}


def asked(kind, number, data=None, description="A place", done=()):
    draft = new_draft(kind.id, description, None)
    draft.data, draft.done = data or {}, list(done)
    return brief_for(kind, draft, kind.plan.parts[number], (), None, 4000).words


def content_of(kind, data):
    return built(format_of(kind.world), kind.setting(kind.texts(data)).whole)


def test_the_types_limits_are_stated(kinds):
    camp, grounds = asked(kinds["survival"], 1), asked(kinds["campus"], 0)
    assert "gives: {id in items: integer 1..10} ×0..1 " in camp
    assert "needs+: {id in items: number >0 ≤100} ×1..12\n" in camp
    assert r"symbol*: text ≤6 /^\D+$/" in grounds
    assert "meal*: number ≥0.01 " in grounds
    assert "{id in places: number >0} ×0..20" in asked(kinds["campus"], 1)


def test_too_many_entries_and_too_many_characters_are_told_apart(kinds):
    kind = kinds["survival"]
    wrong = changed(GORGE, "works", 0, "gives", to={"water": 2, "salt": 1})
    faults = [each.text.en for each in kind.misread(kind.texts(changed(wrong, "works", 0, "about", to="x" * 401)))]
    assert [each.partition(": ")[2] for each in faults] == [
        "“about” is longer than the limit of 400 characters.",
        "“gives” has too many entries: it may have 1.",
    ]


@pytest.mark.parametrize(
    ("name", "number", "path", "line"),
    [
        ("survival", 0, ("places", 0, "name"), "name*: text ≤40\n"),
        ("survival", 1, ("works", 0, "name"), "name+: text ≤40\n"),
        ("survival", 1, ("start", "counter"), "counter: text ≤40 "),
        ("campus", 1, ("cast", 0, "name"), "name*: text ≤40 "),
    ],
)
def test_a_names_stated_limit_is_the_checkers(kinds, name, number, path, line):
    kind, data = kinds[name], GORGE if name == "survival" else COLEGIO
    assert line in asked(kind, number)
    assert not kind.misread(kind.texts(changed(data, *path, to="x" * 40)))
    assert kind.misread(kind.texts(changed(data, *path, to="x" * 41)))


@pytest.mark.parametrize("name", GOOD)
def test_each_remark_of_a_chinese_request_is_chinese(kinds, name):
    """A new field's docstring needs a line under `chinese` in its world's `drafting/plan.yaml`."""
    requests = "\n".join(asked(kinds[name], number, description="一个地方") for number in range(3))
    remarked = [line for line in requests.splitlines() if "  # " in line]
    assert remarked
    assert [line for line in remarked if not re.search("[一-鿿]", line.partition("  # ")[2])] == []


def test_a_part_is_shown_the_values_of_the_stock_that_it_may_change(kinds):
    land, living, story = (asked(kinds["survival"], number) for number in range(3))
    assert "berries {fullness: 12, keeps: 3}" in land
    assert "winter {temperature: 3, freezing: true, harsh: true}" in land
    assert "rope {needs: {fibre: 3}}" in living
    assert "a_roof {kind: main, goals: [{do: build, thing: shelter}]}" in story
    assert "fullness" not in story


def test_the_numbers_in_the_advice_are_the_rules(kinds):
    school, gorge = kinds["campus"], kinds["survival"]
    campus, year = content_of(school, COLEGIO), asked(school, 2)
    assert ", ".join(str(campus.climate.temperature(date(2024, month, 1), "cloudy")) for month in range(1, 13)) in year
    assert f"after {campus.tuning.event_rest_days} days" in year
    assert campus.tuning.usual_wage == 2
    assert "two meals for each hour" in asked(school, 1)
    tuning = content_of(gorge, GORGE).tuning
    assert f"lasts {tuning.weather.season_days} days" in asked(gorge, 0)


def test_the_recap_has_no_bare_row_and_no_greeting(kinds):
    climate = {
        "seasons": [{"id": "summer", "temperature": 30}],
        "skies": [{"id": "sunny"}, {"id": "fog", "name": "Dust"}],
    }
    living = asked(kinds["survival"], 1, CANYON[0] | {"climate": climate})
    assert "climate.seasons" not in living
    assert 'climate.skies:\n  {"id": "fog", "name": "Dust"}\n' in living
    year = asked(kinds["campus"], 2, changed(COLEGIO, "cast", 0, "posts", to=["Saw Canopus"]))
    assert "Counts stars aloud" in year
    assert "Saw Canopus" not in year


def test_a_repair_sees_the_stock_as_the_first_try_did_and_what_it_cannot_add_to(kinds):
    data = CANYON[0] | CANYON[1] | {"without": {"seasons": ["winter"], "recipes": ["smoked_fish"]}}
    mending = asked(kinds["survival"], 1, data, done=["land", "living"])
    assert "smoked_fish {needs" in mending
    assert "seasons: spring, summer, autumn\n" in mending
    closed = re.search(r"cannot add to: (.*?)\.", mending)[1].split(", ")
    assert {"items", "places"} <= set(closed)
    assert "works" not in closed
