"""What the story and the author invent becomes as real as the setting's own, within its budget."""

import json
import math
import random
from itertools import combinations

import inventing_survival
import pytest
from support.helpers import prompt_of
from support.island import ISLE, Island, survive, told

from tallytale import Engine, Refused, ScriptedModel
from tallytale.content import bundled_content
from tallytale.core.state import Loading
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.inventions import farm, making, places, things
from tallytale.worlds.survival.inventions.noticing import INVENTING
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, checks, items


def buttons(game):
    return [each.data for panel in WORLD.panels(game) for holder in (panel, *panel.rows) for each in holder.actions]


def described(island, *lines):
    for line in lines:
        game = island.do("describe", value=line)
    return game


def test_a_new_place_is_on_the_map_with_its_yields_and_its_walk():
    island = Island()
    game = described(
        island,
        "place Smugglers' Cove / Black sand; a tunnel. / near=Tide Pools / hours=3 / gives=Sea Glass, Fish / water=yes",
        "place Gull Rock / near=the cove / hours=50 minutes / roof=yes",
    )
    cove, rock = (game.content.places[name] for name in ("Smugglers' Cove", "Gull Rock"))
    assert (cove.about.en, cove.yields, cove.water) == ("Black sand; a tunnel.", ["Sea Glass", "fish"], True)
    assert (list(cove.paths.values()), rock.paths, rock.roof) == ([3], {cove.id: 1}, True)
    assert {"action": "travel", "place": rock.id} in buttons(game)
    assert {"action": "gather", "item": "Sea Glass"} in buttons(island.do("place", value="the cove"))
    assert island.game.environment.place == cove.id


def test_the_narrator_describes_in_chinese_and_the_bookkeeper_uses_a_shorter_name():
    signals = (
        "新事物: 地点 沉船湾/礁石围着的小湾/邻近=溪谷/小时=2/提供=海胆、淡水\n"
        "新事物: 工具 生锈的砍刀 / 刃口缺了一块 / 提供=采集+20\n地点变化: 沉船湾"
    )
    expect = {
        "/inventions/places/沉船湾/row/paths/stream": 2,
        "/inventions/places/沉船湾/row/water": True,
        "/inventions/items/生锈的砍刀/row/bonus/foraging": 5,
        "/攜帶物品/生锈的砍刀/數量": 1,
    }
    step = told(signals, gain=[{"item": "砍刀", "source": "捡到", "who": "阿岚"}], expect=expect)
    assert "礁石围着的小湾" in prompt_of(survive(step, told()))


def test_a_slip_is_refused_with_a_suggestion():
    with pytest.raises(Refused, match="Bamboo Grove"):
        Island().do("place", value="Bambo Grove")
    with pytest.raises(Refused, match=r"(?i)bandage"):
        Island().do("gain", item="Bandge", source="found")


@pytest.mark.parametrize("setting", ["greywater", "varnholm"])
def test_a_full_map_has_no_overlap_and_forgets_what_is_unused(setting):
    island = Island(setting=setting)
    for number in range(places.PLACES.cap + 3):
        game = island.do("place", value=f"Hollow{number}x")
        if not number:
            island.do("make_camp")
    spots, own = game.content.positions, island.content.positions
    assert (len(spots) - len(own), "Hollow0x" in spots, "Hollow1x" in spots) == (places.PLACES.cap, True, False)
    assert {key: spots[key] for key in own} == own
    pairs = ((spots[one], spots[other]) for one, other in combinations(spots, 2) if other not in own)
    assert all(abs(one[0] - other[0]) >= 12 or abs(one[1] - other[1]) >= 6 for one, other in pairs)
    assert {"action": "travel", "place": "Hollow0x"} in buttons(game)


def test_a_place_cannot_hang_from_itself():
    island = Island()
    described(island, "place Upper Scree / near=Ridge", "place Eyrie / near=Upper Scree")
    assert described(island, "place Upper Scree / near=Eyrie").content.places["Upper Scree"].paths == {"ridge": 2}


def test_a_thing_has_the_nearest_kinds_numbers_until_it_is_described():
    island = Island()
    game = island.do("gain", item="Rigging Knife", source="found")
    assert (game.content.items["Rigging Knife"].kind, sum(game.content.items["Rigging Knife"].bonus.values())) == (
        "tool",
        4,
    )
    before = checks.bonus(game, game, "agility", "fishing")
    game = described(island, "tool Rigging Knife / gives=Fishing+40")
    assert checks.bonus(game, game, "agility", "fishing") == before + 5
    assert any("30, and the rules limit it to 5" in note.en for note in island.turn.notes)


def test_a_medicine_relieves_and_a_garment_takes_its_slot():
    island = Island().set(status={"pain": 50})
    described(island, "medicine Willow Bark / gives=pain-8", "clothing Sou'wester / slot=head / gives=warmth+2")
    described(island, "clothing Reed Bonnet / slot=head")
    island.give(**{"Willow Bark": 1, "Sou'wester": 1, "Reed Bonnet": 1})
    assert island.do("treat", item="Willow Bark").status.pain <= 42
    island.do("equip", item="Sou'wester")
    assert "Sou'wester" in island.do("equip", item="Reed Bonnet").bag


def test_what_was_made_once_can_be_made_by_button():
    island = Island().give(bone=4)
    game = island.do("crafted", item="Bone Whistle", uses={"Bone": 2})
    assert {"action": "craft", "item": "Bone Whistle"} in buttons(game)
    island.do("craft", item="Bone Whistle")
    assert (island.has("Bone Whistle"), island.has("bone")) == (2, 0)


def test_untold_materials_cost_nothing_and_make_no_recipe():
    island = Island().give(wood=6)
    before = island.game.status.fatigue
    game = island.do("built", name="Lean-to")
    assert (island.has("wood"), game.status.fatigue) == (6, before)
    assert game.content.works["Lean-to"].needs == {}
    assert any(work.roof for work in camps.facilities(game))


def test_a_button_pays_for_a_structure_whose_materials_were_never_told():
    island = Island()
    island.do("built", name="Lean-to")
    assert island.do("begin", work="Lean-to").projects["Lean-to"].materials["Wood"].needed == 4


def test_bought_goods_answer_to_a_shorter_name():
    island = Island(company="companion")
    described(island, "tool Willow Basket / gives=Foraging+3")
    island.give(**{"Willow Basket": 1}).do("make_camp")
    island.do("store")
    (name,) = island.game.companions
    assert "Willow Basket" in island.do("transfer", item="Basket", to=name, **{"from": "camp"}).companions[name].bag


def test_a_lean_to_is_its_own_work_and_can_be_built_again():
    island = Island().give(vine=12)
    island.do("built", name="Lean-to", uses={"Vine": 6})
    assert {"action": "begin", "work": "Lean-to"} in buttons(island.do("travel", place="stream"))
    island.do("begin", work="Lean-to")
    assert (island.do("build", project="Lean-to").projects["Lean-to"].progress, island.has("vine")) == (100, 0)


def test_a_new_crop_and_a_new_animal_have_their_buttons():
    island = Island().give(**{"Radish Seeds": 2})
    game = described(
        island,
        "crop Radish / seed=Radish Seeds / days=1",
        "animal Rock Hen / gives=Speckled Egg / days=2",
        "skill Knots",
    )
    assert {"action": "plant", "crop": "Radish"} in buttons(game)
    assert (island.do("plant", crop="Radish").crops["Radish"].cycle, island.game.skills["Knots"].level) == (4, 0)
    assert {"action": "tame", "animal": "Rock Hen"} in buttons(island.give(rope=1).game)
    assert island.do("did", what="tamed", thing="Rock Hen").livestock["Rock Hen"].product == "Speckled Egg"
    island.pampered(96)
    island.do("harvest", crop="Radish")
    assert (island.has("Radish"), bool(island.game.content.items["Radish"].food)) == (4, True)


def test_a_stranger_is_kept_and_a_child_stays_one():
    first = told(
        "new: person Pip / role=goatherd / looks=freckled / manner=shy / age=12",
        met=[{"name": "Pip"}, {"name": "Osk"}],
        expect={"/inventions/people/Osk/row/stays": "beach"},
    )
    second = told("new: person Pip / age=30", joined=[{"name": "Pip"}], refused=1, expect={"/同伴/Pip": None})
    assert "child · goatherd · when first seen: freckled · shy" in prompt_of(survive(first, second, lang="en"))


def test_an_edited_name_keeps_what_is_held(home):
    books = json.dumps({"gain": [{"item": "Gaff", "source": "found", "who": "Sam"}]})
    with Engine(home, model=ScriptedModel({"narrator": ["A gaff."], "bookkeeper": [books]})) as engine:
        game = engine.new_game("survival", seed=1)
        game.say("I look.")
        edit = {"action": "edit_invention", "table": "items", "key": "Gaff"}
        game.do(edit | {"row": {"name": "Boathook", "kind": "tool", "bonus": {"fishing": 30}, "grade": "UR"}})
        row = game.state()["inventions"]["items"]["Gaff"]["row"]
        assert (row["bonus"], "grade" in row) == ({"fishing": 5}, False)
        assert any(each.label.en == "Boathook" and each.value.en == "×1" for p in game.panels() for each in p.rows)


def test_the_author_invents_goods_and_prizes_within_their_budgets():
    goods = [
        {"slot": "tool", "name": "Whalebone Adze", "description": "Yellow with age.", "gives": ["Building+30"]},
        {"slot": "技術型", "name": "Captain Nemo", "age": 45, "skills": ["Engineering", "Fishing"]},
        {"slot": "陪伴型", "name": "Oliver Twist", "age": 10},
    ]
    goal = {"text": "Find the light", "deed": "visit", "thing": "Drowned Lighthouse"}
    prize = {"name": "Keeper's Glass", "gives": ["Perception+30"]}
    main = {"kind": "main", "name": "The light", "requirements": [goal], "advanced": [goal], "prize": prize}
    island = Island().set(system={"time": "23:30", "points": 1000})
    del island.game.quests["主線"]
    island.wait(1)
    WORLD.commands[-1].model_validate({"goods": goods, "quests": [main]}).apply(island.game, island.turn)
    game = island.game
    adze = game.content.items[game.shop["工具"].item]
    assert (adze.id, adze.bonus) == ("Whalebone Adze", {"building": things.BONUS[adze.grade]})
    assert game.quests["主線"].reward.items == {"Keeper's Glass": 1}
    assert game.content.items["Keeper's Glass"].bonus == {"perception": 18}
    assert {"action": "travel", "place": "Drowned Lighthouse"} in buttons(game)
    assert game.shop["陪伴型"].name != "Oliver Twist"
    before = checks.bonus(game, game, "agility", "building")
    game = island.do("buy", slot="Whalebone Adze")
    assert checks.bonus(game, game, "agility", "building") == before + adze.bonus["building"]
    assert "Engineering" in island.do("buy", slot="Captain Nemo").missing["Captain Nemo"].skills


def test_unsold_goods_are_forgotten_and_a_reward_scene_is_the_authors():
    island = Island(company="companion").set(system={"time": "23:30"})
    island.wait(1)
    write = WORLD.commands[-1]
    write.model_validate({"goods": [{"slot": "tool", "name": "Adze"}]}).apply(island.game, island.turn)
    island.do("quest", value="dilemma: a secret")
    goal = {"text": "Talk", "deed": "talk"}
    quest = {"kind": "dilemma", "name": "Ash", "requirements": [goal], "advanced": [goal], "scene": "She burns it."}
    write.model_validate({"quests": [quest]}).apply(island.game, island.turn)
    (name,) = island.game.companions
    assert "Adze" in island.game.content.items
    assert island.do("talk", name=name).companions[name].scenes[-1].endswith("待觸發:She burns it.")
    assert "Adze" not in island.pampered(24).content.items


def greedy_turn(dice, number):
    """Replies that ask for all they can, of a few names, so that they revise and use each other."""

    def big():
        return dice.choice((1, 7, 99, 1000))

    def thing():
        return dice.choice(("Orb", "Gruel", "Paste", "Antibiotics", "Hatchet", "Wood"))

    gives = f"Hunting+{big()}, Strength+{big()}, warmth+{big()}, stress-{big()}"
    signals = [
        f"new: {dice.choice(('tool', 'curio', 'food', 'medicine', 'clothing'))} {thing()} / gives={gives}",
        f"new: place Dell{number % 3}x / near=Dell{dice.randrange(3)}x / hours=0.01 / gives={thing()}, {thing()}",
        f"new: structure Rig{number}x / gives=roof, {thing()}×{big()}, comfort+{big()}, warmth+{big()}",
        f"new: crop {thing()} / days={dice.choice((0, 1, -1))}",
        f"new: animal Yak{number % 2}x / gives={thing()} / days=1",
    ]
    books = {
        "built": [{"name": f"Rig{number}x", "uses": {}}],
        "crafted": [{"item": thing(), "count": big(), "uses": {thing(): dice.choice((0, 0.1, 1))}, "food": "meal"}],
    }
    herd = {"數量": big(), "週期": 1, "產物": thing(), "下次產出日": 1}
    books["gain"] = [{"item": "Zorb Seeds", "source": "found", "who": "player"}]
    books["patch"] = [
        {"op": "insert", "path": f"/畜牧/Yak{number % 2}x", "value": herd},
        {"op": "insert", "path": "/作物/Zorb", "value": {"數量": big(), "株數": big(), "週期": 0, "收成後": "RESET"}},
        {"op": "replace", "path": "/作物/Zorb/成熟日", "value": 1},
    ]
    lines = "\n".join(signals)
    return {"narrator": [f"Wind.\n<ActionResult>\n{lines}\n</ActionResult>"], "bookkeeper": [json.dumps(books)]}


def beyond_budget(game):
    """What breaks the budgets that the docs state."""
    content, own = game.content, game.content.base

    def new(table):
        return [row for key, row in getattr(content, table).items() if key not in getattr(own, table)]

    def filling(key):
        return food.fullness + food.water if (food := content.items[key].food) else 0

    made = [key for row in new("places") for key in row.yields] + [key for row in new("works") for key in row.gives]
    made += [row.product for row in new("animals")] + [row.id for row in (*new("crops"), *new("recipes"))]
    offered = [content.recipes[each["item"]] for each in buttons(game) if each["action"] == "craft"]
    claims = {
        "bonus": all(sum(row.bonus.values()) <= 5 and row.warmth <= 6 for row in new("items")),
        "relief": all(sum(row.eases.values()) <= 10 and filling(row.id) <= 47 for row in new("items")),
        "sources": not {"antibiotics", "hatchet"} & set(made),
        "paths": all(len(row.paths) == 1 and max(row.paths.values()) <= places.MOST_HOURS for row in new("places")),
        "works": all(row.comfort <= 20 and row.warmth <= 7 for row in new("works"))
        and all(sum(making.needs_of(game, row).values()) >= 4 for row in new("works")),
        "camp": camps.comfort(game) <= camps.here(game).site + 45 and camps.warmth(game) <= 14,
        "farm": all(row.count <= max(row.cycle, 0) and row.boost <= 10 for row in new("crops"))
        and all(row.cycle < 0 or row.cycle >= 4 for row in new("crops"))
        and all(row.cycle >= 1 for row in new("animals")),
        "plots": all(each.count <= 60 and each.cycle >= 4 and each.ripe_on > 1 for each in game.crops.values()),
        "herds": all(each.count <= 30 and each.cycle >= 1 and each.next_yield > 1 for each in game.livestock.values())
        and not {"Antibiotics", "Hatchet"} & {each.product for each in game.livestock.values()},
        "recipes": all(row.makes <= sum(map(math.ceil, row.needs.values())) for row in new("recipes")),
        "dishes": all(
            row.makes * filling(row.id) <= 1.6 * sum(filling(key) * count for key, count in row.needs.items())
            for row in offered
            if row.id not in own.recipes
        ),
        "points": game.system.points == 0,
    }
    return [name for name, holds in claims.items() if not holds]


def played_greedily(home, setting, turns):
    model, dice, broken = ScriptedModel(), random.Random(setting), set()
    with Engine(home, model=model) as engine:
        game = engine.new_game("survival", seed=1, setup={"setting": setting})
        for number in range(turns):
            model.load(greedy_turn(dice, number))
            game.say("More.")
            state = Survival.model_validate(game.state(), context=Loading(bundled_content(WORLD, setting)))
            broken |= set(beyond_budget(state))
    return broken, state


@pytest.mark.parametrize("setting", ["greywater", "varnholm"])
def test_no_invention_goes_beyond_its_budget(home, setting):
    broken, game = played_greedily(home, setting, 25)
    assert broken == set()
    assert {"places", "items", "works", "crops", "animals"} <= game.inventions.keys()
    assert (list(game.crops), len(game.livestock)) == (["Zorb"], 2)


def test_a_loosened_budget_is_noticed(home, monkeypatch):
    monkeypatch.setitem(things.BONUS, None, 50)
    monkeypatch.setattr(farm, "FEWEST_CROP_DAYS", 1)
    monkeypatch.setattr(farm, "MOST_IN_A_HERD", 1000)
    monkeypatch.setattr(farm, "MOST_FROM_A_PLOT", 1000)
    assert {"bonus", "farm", "plots", "herds"} <= played_greedily(home, "greywater", 10)[0]


def test_at_a_cap_nothing_that_is_held_is_lost(monkeypatch):
    monkeypatch.setattr(things.Things, "cap", 2)
    island = Island()
    for name in ("Orb", "Flask", "Whelk Pie"):
        island.do("gain", item=name, source="found", food="snack" if "Pie" in name else None)
    assert (list(island.game.inventions["items"]), island.game.bag["Whelk Pie"].portion) == (["Orb", "Flask"], "snack")
    island.do("lose", item="Orb")
    game = island.do("gain", item="Prism", source="found")
    assert (list(game.inventions["items"]), items.stock(game, [game.bag], "Whelk Pie")) == (["Flask", "Prism"], 1)


def test_constant_inventing_keeps_to_the_caps_and_leaves_the_fixed_prompts_alone(home):
    played = list(inventing_survival.play(home, 20))
    assert [reason for each in played for reason in each.refused] == []
    assert len({(each.prefixes["narrator"]) for each in played}) == 1
    assert len({each.prefixes["bookkeeper"] for each in played[1:]}) == 1
    assert all(0 < played[-1].kept[kind.table] <= kind.cap for kind in INVENTING.inventables)
    assert max(each.tokens["narrator"] for each in played) < 2000
    assert ISLE.people == {}
