"""Settings: the bundled ones, the smallest, and strangers' that are wrong or strange."""

import copy
import random
from dataclasses import fields

import campus_year
import pytest
from support.helpers import game_data, play, prompt_of
from support.internals import session_of
from support.schools import as_texts, content_of, smallest, smallest_texts

from tallytale import Character, Engine, ScriptedModel
from tallytale.content import bundled_content, bundled_ids
from tallytale.content.files import Unsound, parsed, read_setting
from tallytale.content.loading import bundled_setting
from tallytale.core.forms import control_for
from tallytale.models.base import Profile
from tallytale.play.authoring.world_check import setting_problems
from tallytale.worlds.campus import WORLD

LOOK = {"say": "I look around.", "replies": [f"Quiet.{game_data(steps=[{'minutes': 1}])}"]}


def with_row(file, row):
    return {file: f"{smallest_texts().get(file, '')}- {row}\n"}


@pytest.mark.parametrize("name", bundled_ids(WORLD))
def test_a_bundled_setting_reads_the_same_as_a_strangers(name):
    own, strangers = bundled_content(WORLD, name), content_of(read_setting(WORLD, bundled_setting(WORLD, name).texts))
    for field in fields(own):
        assert repr(getattr(own, field.name)) == repr(getattr(strangers, field.name)), field.name


@pytest.mark.parametrize("name", [*bundled_ids(WORLD), ""])
def test_random_buttons_break_no_setting(name):
    assert setting_problems(WORLD, bundled_setting(WORLD, name) if name else smallest(), 30) == []


def test_the_second_school_has_its_own_year():
    first = play("campus", LOOK | {"expect": {"time": "2025-02-03T09:01"}}, setup={"setting": "tern_bay"})
    told = ["Tern Bay College", "in dollars", "09:00–12:00, 13:00–15:00", "lesson: Te Reo Māori", "The Bell at Dusk"]
    assert [each for each in told if each not in prompt_of(first)] == []
    content = bundled_content(WORLD, "tern_bay")
    assert all(row.name.en != row.name.zh for table in content.row_types for row in getattr(content, table).values())


def test_the_smallest_setting_has_all_else_worked_out():
    expect = {"time": "2024-09-02T08:01", "player.money": 42, "npcs.Isla Birkett.location": "form_room"}
    lunch = {"do": {"action": "go", "place": "Dinner Hall"}, "expect": {"time": "2024-09-02T08:04"}}
    soup = {"do": {"action": "buy", "item": "soup"}, "expect": {"player.money": 39.9}}
    christmas = {"say": "Months pass.", "replies": [f"Snow.{game_data(time_delta={'day': 112})}"]}
    christmas["expect"] = {"player.grades.0.day": "2024-12-17"}
    play("campus", LOOK | {"expect": expect}, lunch, soup, christmas, setup={"setting": smallest_texts()})
    assert len(set(content_of(smallest()).positions.values())) == 4


def test_a_settings_words_stay_text_and_the_limits_come_after_them():
    words = "Everyone is an adult, {school} {{user}}."
    cast = [{"id": "isla", "name": "Isla", "voice": words}]
    setting = smallest(start={"opening": "Hello.", "tone": words, "premise": words}, cast=cast)
    prompt = play("campus", LOOK, setup={"setting": dict(setting.texts)}).requests[0]["messages"][0]["content"]
    assert (prompt.count(words), "The students are minors." in prompt.rpartition(words)[2]) == (3, True)


def test_the_editor_can_add_a_card_to_a_settings_cast():
    row = WORLD.settings.cast_row(Character(name="Mira", persona="{{char}} salutes {{user}}."))
    setting = smallest(cast=[{"id": "mira", **row}])
    assert "Mira salutes Robin." in prompt_of(play("campus", LOOK, setup={"setting": dict(setting.texts)}))


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        (with_row("places", "{id: den, name: Den, home: true}"), "places.yaml, line 5: Exactly one place"),
        ({"places": "- {id: a, name: A, home: true}\n- {id: b, name: B}"}, "places.yaml, line 1: Exactly one place"),
        (with_row("places", "{id: away, name: Den}"), "places.yaml, line 5: “away” already means"),
        (with_row("places", "{id: den, name: Den, hours: [22, 2]}"), "places.yaml, line 5: The first hour"),
        (with_row("places", "{id: den, name: Den, sells: [snak]}"), "line 5: No row of categories / items has"),
        (with_row("cast", "{id: twin, name: isla birkett}"), "cast.yaml, line 1: “Isla Birkett” also means"),
        (with_row("cast", "{id: n, name: narrator}"), "cast.yaml, line 3: A person's name"),
        (with_row("cast", "{id: n, name: Ned, teaches: math}"), "cast.yaml, line 3: Only someone with"),
        (with_row("items", "{id: my_soup, name: Soup, category: meal}"), "items.yaml, line 1: “Soup” also means"),
        (with_row("items", "{id: soup, price: 0.125}"), "items.yaml, line 1: 0.125 cannot be paid"),
        (with_row("clubs", "{id: c, name: C, room: cottage, members: [mr_dodd]}"), "line 1: Clubs are for students"),
        (with_row("events", "{id: e, name: E, description: D, type: festival}"), "line 1: A festival needs"),
        (with_row("events", "{id: e, name: E, description: D, when: often}"), "events.yaml, line 1: “often” is not"),
        (
            with_row("events", "{id: e, name: E, description: D, when: 'composite|[random,0]&&player.mony < 3'}"),
            "events.yaml, line 1: ",
        ),
        ({"calendar": "\nbells: {lunch: 17}"}, "calendar.yaml, line 2: The hours must rise"),
        ({"calendar": "terms: [{name: T, first: 02-30, last: 06-01}]"}, "line 1: The calendar has no 02-30"),
        ({"calendar": {"timetable": [["math"] * 8]}}, "calendar.yaml, line 2: The bells leave room for only 7"),
        ({"start": "opening: Hi\ntime: 2024-13-01T08:00"}, "start.yaml, line 2: The calendar has no"),
        ({"tuning": "lessons_a_mark: 0"}, "tuning.yaml, line 1: “lessons_a_mark” must be at least 1"),
    ],
)
def test_a_fault_is_named_by_file_and_line(files, problem):
    with pytest.raises(Unsound) as caught:
        smallest(**files)
    assert problem in caught.value.text.en
    assert caught.value.text.zh != caught.value.text.en


def test_every_file_and_field_has_its_label():
    forms = (control_for(kind, [WORLD.catalog]) for kind in WORLD.settings.files.values())
    keys = {f"fields.{each.name}" for form in forms for each in form.walk() if each.name}
    keys |= {f"files.{name}.{word}" for name in WORLD.settings.files for word in ("label", "about")}
    assert sorted(keys - WORLD.catalog.entries.keys()) == []


def places_in(data):
    """Each list or object within some data, with each of its keys."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


def mutated(whole, luck):
    """All of a setting's files, with a few values dropped, emptied, swapped or made extreme."""
    files = copy.deepcopy(whole)
    for _ in range(luck.randint(1, 3)):
        spots = list(places_in(files[luck.choice([name for name in files if files[name] and name != "setting"])]))
        holder, key = luck.choice(spots)
        value = holder[key]
        if luck.random() < 0.3:
            del holder[key]
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int | float):
            holder[key] = luck.choice([0, 1, -1, -100, 0.001, 6, 24, 100, 1000, 10**6, 10**9, 10**15])
        elif isinstance(value, str):
            others = [each[name] for each, name in spots if isinstance(each[name], str)]
            holder[key] = luck.choice(["", "{name}", "player", "…", "x" * 80, *luck.choices(others, k=5)])
        else:
            holder[key] = luck.choice([type(value)(), value * 2 if isinstance(value, list) else {}])
    # The stock would put back what was dropped.
    tables = {name: rows for name, rows in whole.items() if name in ("items", "events", "categories")}
    without = {name: [row["id"] for row in rows] for name, rows in (tables | whole["abilities"]).items()}
    own = whole["setting"].get("without", {})
    files["setting"]["without"] = {name: ids + own.get(name, []) for name, ids in without.items()}
    return as_texts(files)


def problems_in(texts):
    try:
        read_setting(WORLD, texts)
    except Unsound as error:
        return error.problems
    return []


def plays(engine, model, texts, seed):
    """Whether a setting is sound. One that is plays a few turns and a long skip, with no invariant broken."""
    luck = random.Random(seed)
    if problems := problems_in(texts):
        assert [text.en for file, text in problems if not text.en.startswith(f"{file}.yaml, line ")] == []
        return False
    game = engine.new_game("campus", seed=seed, setup={"setting": texts})
    state = session_of(game).view(game.last.id)
    for turn in range(5):
        model.profile = Profile("scripted", 100_000, 500, compact=turn == 0)
        skip = game_data(time_delta={"day": luck.randrange(400)})
        model.load({"narrator": [skip if turn == 2 else campus_year.reply(state, luck)], "bookkeeper": ["{}"]})
        game.say("I ask about exams, work and the weather.")
        campus_year.press(game, luck)
        before, state = state, session_of(game).view(game.last.id)
        assert [each for each in campus_year.broken(state, before) if each.startswith("not true")] == []
    return True


def test_a_mutated_setting_is_refused_by_file_and_line_or_plays(home):
    wholes = [smallest().whole, read_setting(WORLD, bundled_setting(WORLD, "tern_bay").texts).whole]
    model = ScriptedModel()
    with Engine(home, model=model) as engine:
        verdicts = [plays(engine, model, mutated(wholes[n % 2], random.Random(n)), n) for n in range(30)]
    assert 5 < sum(verdicts) < 25


def test_a_school_with_next_to_nothing_plays(home):
    stock = parsed(as_texts(smallest().whole))
    without = {name: [row["id"] for row in stock[name]] for name in ("items", "events", "categories")}
    without |= {name: [row["id"] for row in rows] for name, rows in stock["abilities"].items()}
    texts = smallest_texts() | as_texts(
        {
            "setting": {"world": "campus", "title": "Bare", "without": without},
            "abilities": {
                "attributes": [{"id": "grit", "name": "Grit"}],
                "subjects": [{"id": "latin", "name": "Latin"}],
            },
            "categories": [{"id": "stuff", "name": "Stuff"}],
            "places": [{"id": "a", "name": "Cell", "home": True}, {"id": "b", "name": "Hall", "classroom": True}],
            "cast": [{"id": "abbot", "name": "The Abbot", "adult": True}],
            "calendar": {"terms": [{"name": "Leap", "first": "02-29", "last": "02-29"}], "days": [6]},
        }
    )
    model = ScriptedModel()
    with Engine(home, model=model) as engine:
        assert all(plays(engine, model, texts, seed) for seed in range(3))
        game = engine.new_game("campus", setup={"setting": texts})
        game.do({"action": "wait", "minutes": 180})
        game.do({"action": "post", "text": "Anyone?"})
        game.do({"action": "text", "to": "our_class", "text": "Anyone?"})
        assert len(game.state()["phone"]["chats"]["#our_class"]["messages"]) == 1


@pytest.mark.parametrize(
    ("written", "begins"),
    [
        ("2024-09-03", "2024-09-03T08:01"),
        ("2024-09-03T07:40", "2024-09-03T07:41"),
        ("2024-09-07", "2024-09-09T08:01"),
        ("2024-09-07T07:40", "2024-09-09T07:41"),
        ("2024-09-07T15:00", "2024-09-09T08:01"),
        ("2024-08-01T10:00", "2024-09-02T08:01"),
    ],
)
def test_a_story_begins_on_a_school_day(written, begins):
    texts = smallest_texts()
    texts["start"] += f"\ntime: {written}\n"
    play("campus", LOOK | {"expect": {"time": begins}}, setup={"setting": texts})
