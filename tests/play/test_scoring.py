import json
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from support.fake_service import failure
from support.helpers import tallytale

from tallytale import ScriptedModel
from tallytale.content import bundled_content
from tallytale.play.authoring import scoring
from tallytale.play.host.registry import Registry
from tallytale.worlds.campus import WORLD as CAMPUS

HELD_OUT = Path(__file__).parents[2] / "benchmarks" / "held_out"
SCENES = """\
- {name: pays, trap: payer, en: {say: I pay., story: You pay 300 yen.}, changes: {money: -300}}
- {name: looks, trap: seen, en: {say: I look., story: It costs 300 yen.}, changes: {}}
"""


def on_campus(changes):
    names = {key: item.name.en for key, item in bundled_content(CAMPUS).items.items()}
    counts = {names.get(key, key): count for key, count in changes.items() if key not in ("place", "money")}
    block = {"location": changes.get("place"), "delta": {"player.money": changes.get("money", 0)}}
    tags = (
        f'<{"add" if count > 0 else "remove"}_item name="{name}" count="{abs(count)}" />'
        for name, count in counts.items()
    )
    return f"[GAME_DATA]{json.dumps(block)}[/GAME_DATA]{''.join(tags)}".replace('"other"', '"keepsake"')


def on_the_island(changes, lang):
    her = {"en": "Marit", "zh-CN": "麦芮"}[lang]
    block = defaultdict(list, went=changes.get("place"), cared=[{"what": "drank"}] * changes.get("drank", False))
    for item in {fact.removeprefix("companion.") for fact in changes} - {"place", "drank"}:
        mine, hers = changes.get(item, 0), changes.get(f"companion.{item}", 0)
        if mine == -hers:
            giver, taker = ("player", her) if mine < 0 else (her, "player")
            block["transfer"].append({"item": item, "count": abs(mine), "from": giver, "to": taker})
            continue
        for who, count in (("player", mine), (her, hers)):
            if count > 0:
                block["gain"].append({"item": item, "count": count, "source": "the scene", "who": who})
            elif count < 0 and who == her:
                block["ate"].append({"item": item, "count": -count, "who": who})
            elif count < 0:
                block["lose"].append({"item": item, "count": -count})
    return json.dumps(block)


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
@pytest.mark.parametrize("name", ["campus", "survival"])
def test_the_scenes_can_be_got_right_and_silence_gets_few(name, lang):
    world = Registry().get(name)
    scenes = scoring.scenes_of(world, lang)
    assert Counter(scene.trap for scene in scenes) == {
        "none": 20,
        "seen": 10,
        "planned": 10,
        "payer": 10,
        "companion": 10,
    }
    answers = [on_campus(each.changes) if name == "campus" else on_the_island(each.changes, lang) for each in scenes]
    marks = scoring.score(world, scenes, lang, "separate", ScriptedModel({"bookkeeper": answers}))
    assert [(mark.scene.name, mark.booked) for mark in marks if not mark.right] == []
    silent = scoring.score(world, scenes[::6], lang, "separate", ScriptedModel({"bookkeeper": ["{}"] * 10}))
    assert [mark.right for mark in silent] == [not scene.changes for scene in scenes[::6]]


@pytest.mark.parametrize("name", ["campus", "survival"])
def test_the_held_out_scenes_are_others(name):
    world = Registry().get(name)
    held, tuned = (
        {each.en.story for each in scoring.scenes_of(world, "en", file)} for file in (HELD_OUT / f"{name}.yaml", None)
    )
    assert (len(held), held & tuned) == (30, set())


@pytest.mark.parametrize(("inline", "mode"), [(-300, "auto"), (300, "separate")])
def test_the_command_scores_both_modes_and_recommends_one(hosted, tmp_path, inline, mode):
    (file := tmp_path / "mine.yaml").write_text(SCENES, encoding="utf-8")
    hosted.replies += [on_campus({"money": -300}), "{}", "You pay." + on_campus({"money": inline}), "You look."]
    done = tallytale("score", "campus", "--file", str(file))
    assert (done.returncode, done.stderr) == (0, "")
    assert "Every fact right in 2 of 2 (100%): who paid whom 1/1, seen but not taken 1/1." in done.stdout
    assert f"Recommended mode: {mode}." in done.stdout
    assert ["You pay 300 yen." in request["messages"][-1]["content"] for request in hosted.requests] == [
        True,
        False,
    ] * 2
    assert tallytale("saves").stdout == ""


def test_a_failed_call_is_never_a_right_answer_and_a_dead_service_is_no_score(hosted, tmp_path):
    (file := tmp_path / "mine.yaml").write_text(SCENES, encoding="utf-8")
    hosted.replies += ["{}", failure(401, "Bad key.")]
    lines = tallytale("score", "campus", "--file", str(file), "--mode", "separate", "--json").stdout.splitlines()
    assert [json.loads(line)["right"] for line in lines] == [False, False]
    hosted.replies += [failure(401, "Bad key.")] * 3
    done = tallytale("score", "survival")
    assert (done.returncode, "key" in done.stderr, "Every fact" in done.stdout) == (1, True, False)


@pytest.mark.parametrize(
    ("scenes", "said"),
    [
        (SCENES.replace("changes: {}", "change: {}"), "change"),
        (SCENES.replace("trap: payer", "given: {place: Atlantis}"), "Atlantis"),
        (SCENES.replace("trap: payer", "given: {milk: some}"), "cannot be set up"),
        (SCENES.replace("en:", "zh:"), "None of the scenes"),
    ],
    ids=["key", "place", "count", "language"],
)
def test_a_mistake_in_the_scenes_is_named_and_costs_no_call(hosted, tmp_path, scenes, said):
    (file := tmp_path / "mine.yaml").write_text(scenes, encoding="utf-8")
    done = tallytale("score", "campus", "--file", str(file))
    assert (done.returncode, said in done.stderr, "Traceback" in done.stderr, hosted.requests) == (1, True, False, [])
