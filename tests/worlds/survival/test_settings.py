"""Settings: the bundled ones, a minimal one, faulty ones, and what each kind of row does in play."""

import copy
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import survival_runs
import yaml
from support.island import Island, content_of, survive, told

from tallytale import Refused
from tallytale.content import bundled_content, bundled_ids
from tallytale.content.checking import adapter
from tallytale.content.files import Unsound
from tallytale.content.loading import bundled_setting
from tallytale.core.calls import Call
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.report import TurnReport
from tallytale.worlds.survival.state.things import Device
from tallytale.worlds.survival.systems import quest_offers

PAGE = (Path(__file__).parents[3] / "docs/survival-settings.md").read_text(encoding="utf-8")
MINIMAL = dict(re.findall(r"```yaml\n# (\w+)\.yaml\n(.*?)```", PAGE.partition("## The files")[0], re.DOTALL))
SETTINGS = [*bundled_ids(WORLD), "minimal"]


def content(setting):
    return content_of(MINIMAL) if setting == "minimal" else bundled_content(WORLD, setting)


def minimal_with(**more):
    return MINIMAL | {name: MINIMAL.get(name, "") + text for name, text in more.items()}


def buttons(game):
    return [each.data for panel in WORLD.panels(game) for holder in (panel, *panel.rows) for each in holder.actions]


def press_at_random(island, luck, moves):
    """Press what the panels offer, and draw every prompt. After each move the whole state is validated."""
    for _ in range(moves):
        if offered := buttons(island.game):
            fields = dict(luck.choice(offered))
            with suppress(Refused):
                island.do(fields.pop("action"), **fields)
    island.wait(25)
    for role in ("narrator", "bookkeeper", "author"):
        assert list(WORLD.prompt(island.game, Call(role), island.turn))
    assert TurnReport.example_values(island.game)
    return island.copy()


def test_two_settings_come_with_the_world():
    assert bundled_ids(WORLD) == ["greywater", "varnholm"]


@pytest.mark.parametrize("setting", bundled_ids(WORLD))
def test_a_bundled_setting_read_as_a_strangers_is_the_same(setting):
    read, bundled = content_of(bundled_setting(WORLD, setting).texts), bundled_content(WORLD, setting)
    for name in bundled.__dataclass_fields__:
        assert getattr(read, name) == getattr(bundled, name)


@pytest.mark.parametrize("setting", bundled_ids(WORLD))
def test_a_bundled_setting_can_supply_its_own_quests_recipes_and_works(setting):
    own = {name: yaml.safe_load(text) for name, text in bundled_setting(WORLD, setting).texts.items()}
    supply = content(setting).supply
    offered = {"quests": {each.id for each in supply.quests}, "recipes": supply.recipes, "works": supply.works}
    assert [row["id"] for table, ids in offered.items() for row in own[table] if row["id"] not in ids] == []


@pytest.mark.parametrize("setting", bundled_ids(WORLD))
def test_a_bundled_setting_is_in_both_languages(setting):
    def texts(data):
        for key, each in data.items() if isinstance(data, dict) else enumerate(data if isinstance(data, list) else ()):
            is_words = key in ("name", "about", "text", "opening", "premise", "tone", "greeting", "portrayal", "title")
            yield from [each] if is_words else texts(each)

    found = list(texts(dict(bundled_setting(WORLD, setting).whole)))
    assert len(found) > 200
    assert [each for each in found if not (isinstance(each, dict) and re.search("[一-鿿]", each["zh"]))] == []


def test_every_file_and_field_has_a_label():
    wanted = {f"files.{name}.{part}" for name in WORLD.settings.files for part in ("label", "about")}
    for kind in WORLD.settings.files.values():
        schema = adapter(kind).json_schema()
        models = (schema, *schema.get("$defs", {}).values())
        wanted |= {f"fields.{name}" for each in models for name in each.get("properties", ())}
    assert wanted - WORLD.catalog.entries.keys() == set()


@pytest.mark.parametrize("setting", SETTINGS)
def test_random_buttons_break_nothing(setting):
    island = Island(3, "zh-CN", content(setting), company="companion")
    assert list(survival_runs.broken(press_at_random(island, Random(0), 120))) == []


@pytest.mark.parametrize(("setting", "seed"), [("varnholm", 0), ("varnholm", 1), ("minimal", 2)])
def test_a_sensible_player_lives_and_an_idle_one_does_not(setting, seed):
    island, problems = survival_runs.live(seed, 20, content=content(setting))
    assert (island.game.alive, problems, survival_runs.idle_days(seed, island.content) <= 7) == (True, [], True)


def test_a_minimal_map_is_laid_out_with_no_two_places_together():
    positions = content("minimal").positions
    assert len(set(positions.values())) == len(positions) == 4
    assert {0 < each < 100 for position in positions.values() for each in position} == {True}


def test_what_cannot_be_supplied_is_not_offered_until_it_is_held():
    island = Island(content=content("minimal"))
    assert {"woodpile", "first_fire"} <= (offered := {each.id for each in island.content.supply.quests})
    assert not offered & {"medicine_chest", "put_down_roots"}

    def shown():
        return {row.label.en for panel in WORLD.panels(island.game) for row in panel.rows}

    assert ("Grilled Fish" in shown(), "Leather" in shown()) == (True, False)
    island.give(hide=1, salt=1)
    assert "Leather" in shown()


def test_with_no_quest_of_a_kind_left_there_is_still_one():
    stock = [each.id for each in content("minimal").quests]
    island = Island(content=content_of(minimal_with(setting=f"without: {{quests: {stock}}}")), company="companion")
    island.do("quest", value="urgent: a storm")
    assert {quest.name for quest in island.do("quest", value="dilemma: a lie").quests.values()} == {"Keep Looking"}
    assert island.game.quests.keys() == quest_offers.DAYS.keys()


def test_a_settings_own_name_wins_over_an_alias_of_the_stock():
    items = content_of(minimal_with(items="- {id: kindling, name: Firewood}")).items
    assert (items.called("firewood").id, items.called("driftwood").id) == ("kindling", "wood")


def test_the_rule_against_sexual_content_follows_the_settings_words():
    island = Island(content=content("minimal"))
    rules = next(iter(WORLD.prompt(island.game, Call(), island.turn))).text.en
    start = island.content.start
    assert 0 < rules.index(start.premise.en) < rules.index(start.tone.en) < rules.index("Nothing sexual")


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"places": "- {id: moon, name: Moon}"}, r"places.yaml, line \d+: No path leads from the start to Moon"),
        ({"places": "- {id: x, name: X, paths: {lamp: 0}}"}, r"places.yaml, line \d+: .*lamp"),
        ({"items": "- {id: cord, name: Rope}"}, "items.yaml, line 1: .* also that of “rope”"),
        ({"items": "- {id: cord, name: '?'}"}, "items.yaml, line 1: A name needs a letter"),
        ({"items": "- {id: water, roles: []}"}, "items.yaml.*One drink needs the role"),
        ({"items": "- {id: wood, roles: [source]}"}, "items.yaml, line 1: Wood has the role"),
        ({"farm": "crops: [{id: rye, name: Rye, seed: bean_seed}]"}, "farm.yaml, line 1: A harvest gives the item"),
        ({"climate": "skies: [{id: dust, name: Dust}]"}, "climate.yaml.*The weather cannot turn from Dust"),
        ({"setting": "without: {items: [ember, green_thumb, level]}"}, "items.yaml.*an item of the kind “curio”"),
        ({"tuning": "hour: {water: [0, 0]}"}, "tuning.yaml, line 1"),
        ({"tuning": "food: {portions: {meal: {fullness: 0}}}"}, "tuning.yaml, line 1: A meal must give"),
        ({"shop": "makers: []"}, "shop.yaml, line 1"),
    ],
)
def test_a_fault_is_named_by_file_and_line(more, said):
    with pytest.raises(Unsound, match=said):
        content_of(minimal_with(**more))


def spots(data):
    """Each container in some plain data, with each of its keys."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data if isinstance(data, list) else ()):
        yield data, key
        yield from spots(value)


def mutate(files, luck):
    """Drop a row or a field, empty a list, or make a number extreme."""
    holder, key = luck.choice(list(spots(files[luck.choice(sorted(files))])) or [([0], 0)])
    value = holder[key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int | float):
        holder[key] = luck.choice([0, 0, 1, -1, 0.1, 12, 20, 25, 50, -50, 100, -100, 365, 10**9])
    elif luck.random() < 0.5:
        holder[key] = type(value)()
    else:
        del holder[key]


@pytest.mark.parametrize("seed", range(30))
def test_a_mutated_setting_is_refused_by_file_or_plays(seed):
    luck, setting = Random(seed), bundled_setting(WORLD, "varnholm")
    files = {name: yaml.safe_load(text) for name, text in setting.texts.items()}
    files |= copy.deepcopy({name: setting.whole[name] for name in ("tuning", "climate", "shop")})
    texts, sound = dict(setting.texts), bundled_content(WORLD, "varnholm")
    # Mutations pile up for as long as the setting passes, so that what is played is far from the original.
    for _ in range(4):
        changed = copy.deepcopy(files)
        mutate(changed, luck)
        written = {name: yaml.safe_dump(data) for name, data in changed.items() if data != files[name]}
        try:
            sound = content_of(texts | written)
        except Unsound as error:
            problems = [text.en for _, text in error.problems]
            assert [each for each in problems if not re.match(r"\w+\.yaml(, line \d+)?: \S", each)] == []
        else:
            files, texts = changed, texts | written
    island = Island(seed, content=sound, company=luck.choice(["alone", "companion", "pet"]))
    assert list(survival_runs.broken(press_at_random(island, luck, 12))) == []


def city(**setup):
    return Island(setting="varnholm", **setup)


def test_the_city_is_always_in_winter_with_short_days():
    island = city().set(system={"day": 30, "time": "23:00"})
    game = island.wait(1)
    assert (game.system.day, game.environment.season) == (31, "Winter")
    lights = [city().set(system={"time": f"{hour:02}:00"}).wait(1).environment.light for hour in (5, 6, 11, 15, 16)]
    assert lights == ["Dark", "Dim", "Bright", "Dim", "Dark"]


def test_snow_is_scooped_with_no_check_and_melted_at_a_fire():
    island = city()
    island.do("gather", item="snow")
    assert (island.has("snow"), island.turn.dice.rolls) == (5, [])
    with pytest.raises(Refused, match="needs a fire"):
        island.do("craft", item="water")
    island.game.devices["Brazier"] = Device(place="depot")
    island.do("craft", item="water")
    assert (island.has("snow"), island.has("water")) == (1, 2 + 3)


def test_a_crop_under_glass_needs_its_frame_and_is_not_slowed():
    island = city().give(kale_seed=1)
    for action, fields in (("plant", {"crop": "kale"}), ("did", {"what": "planted", "thing": "Kale Seed"})):
        with pytest.raises(Refused, match="grows only under: Glass Frame"):
            island.do(action, **fields)
    island.game.devices["Glass Frame"] = Device(place="depot")
    assert island.do("plant", crop="kale").crops["Kale"].ripe_on == 7
    assert island.pampered(20).crops["Kale"].ripe_on == 7


def test_an_encounter_comes_once_in_its_turn_and_at_its_place():
    island = city()

    def explored(place):
        island.set(environment={"place": place}).do("did", what="explored")
        return "".join(each.prose for each in island.turn.passages)

    assert explored("Clock Square") == ""
    assert "lost property" in explored("Tram Depot")
    assert (explored("Tram Depot"), island.has("chocolate")) == ("", 1)
    assert "footprints" in explored("Clock Square")
    assert ("number sixty" in explored("Ropewalk Flats"), explored("Ropewalk Flats")) == (True, "")
    island.set(system={"day": 4})
    assert ("stair" in explored("Ropewalk Flats"), len(island.game.status.wounds)) == (True, 1)


def test_the_first_companion_has_scenes_waiting():
    island = city(company="companion")
    island.do("talk", name="Ilse")
    assert "They hum a little flat" in island.turn.scratch.scene_played


def test_a_setting_is_chosen_at_new_game():
    step = told("地點變化: 室内市场", gain=[{"item": "罐头", "source": "摊位底下"}])
    step["expect"] = {"/攜帶物品/没标签的罐头/數量": 4, "/環境/當前位置": "室内市场"}
    survive(step, setting="varnholm")
