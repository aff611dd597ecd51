"""Worlds that are a folder of YAML."""

import json
import os
import re
import subprocess
import sys
from importlib import import_module

import psutil
import pytest
from support.authoring import write_world
from support.helpers import game_data, play, prompt_of, tallytale
from support.internals import runtime_of
from support.tavern import zipped

from tallytale import Engine, NotFound, Refused, StoreError
from tallytale.play.authoring import world_check

FARM = """
clock: "22:30"
narrator: It is {{ 天气 }}.
variables:
  coins: {type: resource, start: 10, write: narrator, label: {en: Coins, zh: 铜钱}}
  体力: {start: 8, min: 0, max: 10, write: narrator}
  copy: {start: 0.1}
  天气: {options: {sun: {en: Sunny?, zh: 晴}, rain: Rain}, write: narrator}
  pack: {start: {rope: 1}, write: narrator}
  friends: {type: list, write: narrator}
  hint: {start: FOR THE PLAYER, see: player}
  plot: {start: FOR THE NARRATOR, see: narrator}
  luck: {start: 777, see: nobody}
  alarms: {}
commands:
  buy:
    by: both
    arguments: {item: {options: [rope, seed]}, count: {default: 1, max: 5}}
    do: ["pack[item] += count", coins -= 3 * count, copy += 0.2]
    say: Bought {{ count }}.
  sleep: {arguments: {hours: {}}, minutes: hours * 60, narrated: false}
  gamble:
    shown: coins > 0
    do: [{if: roll(2) == 1, do: [coins += 1], else: [coins -= 1]}]
hourly: [{do: [体力 -= 1]}]
daily: [{do: [coins -= 4], say: Rent.}]
triggers:
  tired: {if: 体力 < 5, once: false, do: [alarms += 1]}
  twice: {if: alarms == 2, do: ['friends += "Doctor"']}
endings:
  spent: {if: 体力 == 0, title: Worn out}
lore: [{keys: [well], content: "The well holds {{ coins }}.", if: coins > 5}]
"""


@pytest.fixture
def farm(tmp_path):
    return write_world(tmp_path / "farm", FARM)


def told(**modules):
    return {"say": "Go on.", "replies": ["So." + game_data(**modules)]}


def test_commands_apply_whole_or_not_at_all(farm):
    buy = {"action": "buy", "item": "seed"}
    play(
        str(farm),
        {
            "do": buy | {"count": 2},
            "prose": "Bought 2.",
            "expect": {"铜钱": 4, "pack": {"rope": 1, "seed": 2}, "copy": 0.3},
        },
        *(
            {"do": buy | wrong, "refused": 1, "expect": {"pack.seed": 2}}
            for wrong in ({"count": 2}, {"count": 0}, {"item": "cow"})
        ),
        {
            "do": buy,
            "replies": ["So." + game_data(buy={"item": "seed"}, minutes=90)],
            "expect": {"coins": 1, "hour": 22},
        },
        told(change={"coins": 5}, buy=[]) | {"expect": {"coins": 6}},
        told(buy={"item": "Rope"}) | {"expect": {"coins": 3, "pack.rope": 2}},
    )


def test_the_narrator_writes_only_what_it_may(farm):
    changes = told(
        change={"体力": 9, "pack": {"ROPE": -1, "egg": 2}}, set={"天气": "Rain"}, add={"friends": ["Bo", "bo"]}
    )
    wrong = [
        {"change": {"luck": 1}},
        {"change": {"coins": -11}},
        {"set": {"天气": "snow"}},
        {"remove": {"friends": "Al"}},
        {"minutes": 20_000},
    ]
    state = {"体力": 10, "pack": {"egg": 2}, "天气": "rain", "friends": ["Bo"], "luck": 777, "coins": 10, "day": 1}
    play(str(farm), changes | {"refused": 0}, *(told(**each) | {"refused": 1, "expect": state} for each in wrong))


def test_time_triggers_and_an_ending(farm):
    def sleep(hours, **expect):
        return {"do": {"action": "sleep", "hours": hours}, "expect": expect}

    last = play(
        str(farm),
        sleep(2, day=2, hour=0, minute=30, 体力=6, coins=6) | {"prose": "Rent."},
        sleep(3, alarms=1),
        told(change={"体力": 3}),
        told(minutes=120) | {"expect": {"alarms": 2, "friends": ["Doctor"]}},
        sleep(100, ending="spent", day=2, hour=9, minute=0) | {"prose": "Worn out"},
        {"say": "And then?", "refused": 1},
        sleep(1) | {"refused": 1},
    )
    assert "has ended" in last.refused[0]


def test_each_sees_only_their_own(engine, farm):
    result = play(str(farm), {"say": "I try the well.", "replies": {"narrator": "So.", "bookkeeper": "{}"}})
    narrator, keeper = prompt_of(result), prompt_of(result, 1)
    assert [each in narrator for each in ("FOR THE NARRATOR", "It is sun.", "The well holds 10.", '"change"')] == [
        True
    ] * 4
    assert re.findall("FOR THE PLAYER|777", narrator + keeper) == []
    game = engine.new_game(runtime_of(engine).worlds.link(farm).id)
    shown = json.dumps([game.state(), *(panel.model_dump() for panel in game.panels())])
    assert re.findall(r"FOR THE \w+|777", shown) == ["FOR THE PLAYER"] * 3
    buttons = [(each.label.en, each.asks) for each in game.panels()[-1].actions]
    assert buttons == [("buy · rope", None), ("buy · seed", None), ("sleep", "hours"), ("gamble", None)]


def test_lists_minutes_repeats_and_a_hidden_cost(tmp_path):
    text = """clock: "18:00"
variables: {gifts: {start: [plum, fig]}, pack: {start: {rope: 2}}, debt: {type: resource, start: 5, see: nobody}}
commands:
  look: {shown: 'gifts == ["plum", "fig"]', say: "{{ gifts }}; {{ pack }}; {{ (10 / 3) | round }}", minutes: 180}
  pay: {do: [debt -= 9]}
hourly: [{say: A bell.}]
triggers: {tea: {if: hour == 18 and minute == 30, say: Tea.}}
"""
    look = {"do": {"action": "look"}, "prose": "plum, fig; rope ×2; 3\n\nTea.\n\nA bell. (×3)"}
    last = play(str(write_world(tmp_path / "toy", text)), look, {"do": {"action": "pay"}})
    assert last.refused == ["That cannot be done now."]


def test_a_reroll_keeps_the_dice(engine, farm):
    game = engine.new_game(runtime_of(engine).worlds.link(farm).id, seed=3)
    seen = [(game.do({"action": "gamble"}).receipt.rolls, game.reroll().receipt.rolls) for _ in range(8)]
    assert (all(first == again for first, again in seen), {first[0].result for first, _ in seen}) == (True, {1, 2})


def test_edits_reach_a_save_and_lose_nothing(engine, tmp_path):
    def edit(variables):
        write_world(tmp_path / "toy", f"variables: {variables}\ncommands: {{go: {{do: [a += 1]}}}}")

    edit("{a: {start: 5}, b: {start: kept}}")
    save = engine.new_game(runtime_of(engine).worlds.link(tmp_path / "toy").id).id
    edit("{a: {max: 3}, c: {start: true}}")
    engine.open_game(save).do({"action": "go"})
    assert engine.open_game(save).state() == {"a": 3, "c": True, "ending": ""}
    edit("{a: {}, b: {start: 1}}")
    with pytest.raises(StoreError, match="“b” must be a whole number"):
        engine.open_game(save).state()
    edit("{aa: {}}")
    with pytest.raises(NotFound, match=r"world\.yaml:4"):
        engine.open_game(save)
    edit("{a: {}, b: {type: text}}")
    assert engine.open_game(save).state()["b"] == "kept"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("hourly:", "hourley:", "is not a known key.*hourly"),
        ("type: resource", "type: resorce", "Did you mean “resource”"),
        ("copy += 0.2", "copi += 0.2", "no variable called “copi”.*“copy”"),
        ("if: alarms == 2", "if: alarm == 2", "“alarms”"),
        ("if: alarms == 2", "if: alarms = 2", "Write == in place of ="),
        ("if: alarms == 2", "if: alarms ==", "cannot be worked out"),
        ("if: alarms == 2", "if: 天气 == “rain”", 'Write " in place of “'),
        ("if: alarms == 2", 'if: 天气 == "rian"', "one of sun, rain.*“rain”"),
        ("if: alarms == 2", 'if: alarms > "3"', "must be a whole number"),
        ("copy += 0.2", "天气 = rain", 'Write "rain"'),
        ("copy += 0.2", "copy = min(1, 2)", "whole statement in quotes"),
        ("Bought {{ count }}.", "Bought {count}.", r"Write \{\{ count"),
        ("Bought {{ count }}.", "He says: thanks.", "goes in quotes"),
        ("    by: both", "    by：both", "plain colon"),
        ("  alarms: {}", "  alarms: 3", "For example, hp"),
        ("if: alarms == 2", "if: friends | lenght", "no filter called “lenght”.*“length”"),
        ("if: alarms == 2", "if: roll(6) == 2", "roll takes a plain number"),
        ("[体力 -= 1]", "[体力 - 1]", "changes nothing"),
        ("[体力 -= 1]", "[hour += 1]", "can be read, but not changed"),
        ("start: 8,", "start: 11,", "from 0 to 10"),
        ("start: 8,", "type: flag, start: 8,", "must be true or false"),
        ("It is {{ 天气 }}", "It is {{ luck }}", "“luck” is hidden"),
        ("  alarms: {}", "  day: {}", "is taken"),
        ("say: Bought {{ count }}.", "say: {{ count }}", "in quotes"),
        ("coins > 0", "coins // (coins - 10) > 0", "cannot be worked out"),
        ("copy += 0.2", "coins = coins / 2", "whole number"),
        ("if: alarms == 2", "if: pack.egg", "default"),
    ],
)
def test_check_gives_the_file_the_line_and_a_suggestion(tmp_path, old, new, said):
    line = FARM[: FARM.index(old)].count("\n") + 3
    done = tallytale("world", "check", write_world(tmp_path / "farm", FARM.replace(old, new)), "--moves", 300)
    assert done.returncode == 1
    assert re.search(rf"world\.yaml(:{line}:|: Line {line}) .*{said}", done.stdout + done.stderr), done


def test_check_finds_broken_bounds_and_endings_that_cannot_be_reached(tmp_path):
    text = """clock: "0:00"
variables: {gold: {type: resource, max: 150}}
commands: {dig: {do: [gold += 1]}, nap: {minutes: 60}, drop: {do: [gold = 0]}}
endings:
  rich: {if: gold == 120}
  richer: {if: gold > 150}
"""
    done = tallytale("world", "check", write_world(tmp_path / "a", text), "--moves", 3000)
    assert re.search(
        r"world.yaml:8: The ending “richer” was not reached.*reached: rich\. Mistakes: 1", done.stdout, re.S
    )
    done = tallytale(
        "world", "check", write_world(tmp_path / "b", text + "hourly: [{do: [gold -= 1]}]"), "--moves", 300
    )
    assert (done.returncode, "world.yaml:9: This takes “gold” below zero" in done.stdout) == (1, True)
    done = tallytale("world", "check", write_world(tmp_path / "c", "", narrator="One.\nTwo {{ nope }}."))
    assert "narrator.md:2: There is no variable called “nope”" in done.stderr


@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{{ ([n] * (n ** 9)) | list | length }}",
        "{% set s = 'x' * n ** 7 %}{{ s | replace('x', s) }}",
        "{{ things.append('x') }}",
        "{{ bag.clear() }}",
        "{{ bag.__class__.__mro__ }}",
        "{{ min.__self__.open }}",
        "{% include 'world.yaml' %}",
        "{% filter tojson(indent=9999999999) %}x{% endfilter %}",
        "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}",
    ],
)
def test_a_template_can_do_no_harm_and_the_next_one_works(engine, tmp_path, template):
    commands = {"bad": {"do": ["n += 1"], "say": template}, "good": {"say": "{{ n }} {{ things | join }} {{ bag.a }}"}}
    text = "variables: {n: {start: 9}, things: {start: [a]}, bag: {start: {a: 1}}}\ncommands: " + json.dumps(commands)
    folder = write_world(tmp_path / "toy", text)
    with pytest.raises(Refused, match=r"world\.yaml:4"):
        engine.new_game(runtime_of(engine).worlds.link(folder).id).do({"action": "bad"})
    write_world(folder, text.replace(json.dumps(template), "x"))
    assert engine.new_game(runtime_of(engine).worlds.link(folder).id).do({"action": "good"}).prose == "9 a 1"


def test_a_zip_is_installed_without_its_other_files_and_its_worker_ends_with_the_engine(home, tmp_path):
    members = {
        "toy-main/world.yaml": "id: toy\ntitle: Toy",
        "toy-main/opening.md": "{{ 6 * 7 }}",
        "toy-main/run.py": "",
    }
    (file := tmp_path / "toy.zip").write_bytes(zipped(members))
    before = set(psutil.Process().children())
    with Engine(home) as engine:
        assert [engine.import_file(file).last.prose for _ in range(2)] == ["42", "42"]
        [worker] = set(psutil.Process().children()) - before
    assert (sorted(path.name for path in home.glob("worlds/*/*")), worker.is_running()) == (
        ["opening.md", "world.yaml"],
        False,
    )
    file.write_bytes(zipped(members | {"toy-main/opening.md": "Newer."}))
    assert re.search("in place of the copy.*toy-main/run.py", tallytale("import", file, "--new-version").stdout, re.S)
    assert sorted(path.read_text() for path in home.glob("worlds/*/opening.md")) == ["Newer.", "{{ 6 * 7 }}"]


@pytest.mark.parametrize("name", ["My Road", "我的世界"])
def test_a_new_world_passes_its_check_and_is_never_written_over(tmp_path, name):
    assert [tallytale("world", "new", tmp_path / name).returncode for _ in range(2)] == [0, 1]
    done = tallytale("world", "check", tmp_path / name)
    assert (bool(re.search("Scenarios: 1.*Mistakes: 0", done.stdout)), done.stderr) == (True, "")
    (tmp_path / name / "scenarios" / "typo.yaml").write_text("world: ..\nsteps: [{do: {action: wrok}}]")
    assert "typo.yaml (typo 1): Step 1 was refused" in tallytale("world", "check", tmp_path / name).stdout


def test_a_new_python_world_passes_its_check_through_its_entry_point(tmp_path):
    """`.ci/check_install.py` also installs one with pip."""
    tallytale("world", "new", folder := tmp_path / "inn", "--python")
    (record := folder / "tallytale_inn-0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: tallytale_inn\nVersion: 0\n")
    (record / "entry_points.txt").write_text("[tallytale.worlds]\ninn = tallytale_inn:WORLD\n")
    command, env = (
        [sys.executable, "-m", "tallytale", "world", "check", "inn"],
        os.environ | {"PYTHONPATH": str(folder)},
    )
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False)
    assert "Scenarios: 1. Random moves: 300. Endings reached: —. Mistakes: 0" in done.stdout, done


def test_a_python_worlds_slips_are_told_with_the_authors_own_line(tmp_path, monkeypatch):
    tallytale("world", "new", folder := tmp_path / "inn", "--python")
    assert "pip install -e" in tallytale("world", "check", folder).stderr
    source = folder / "tallytale_inn" / "__init__.py"
    text = source.read_text(encoding="utf-8")
    source.write_text(text.replace('title=tr("purse")', 'title=tr("wallet")').replace("Work", "Toil"), encoding="utf-8")
    line = text[: text.index("yield Facts")].count("\n") + 1
    monkeypatch.syspath_prepend(folder)
    findings = world_check.check(import_module("tallytale_inn").WORLD, None, 10)
    assert [(f"__init__.py:{line}:" in each.en, "the text 'wallet'" in each.en) for each in findings.mistakes] == [
        (True, True)
    ]
    assert ["commands.toil.label" in each.en for each in findings.remarks] == [True]
