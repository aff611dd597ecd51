import json
import subprocess
import sys

import pytest
from support.fake_service import Raw, chunk, failure
from support.helpers import game_data, tallytale, tallytale_process
from support.internals import runtime_of

from tallytale import TallytaleError
from tallytale.play.authoring.scenario import load_scenarios

SCENARIO = """\
name: 买午饭
world: campus
lang: zh-CN
given: {玩家.金钱: 1000}
steps:
  - say: 我去食堂买面包
    replies: ['食堂很挤。[GAME_DATA]{"delta": {"player.money": -150},}[/GAME_DATA]']
    expect: {player.money: 850, player.inventory.面包: null}
  - reroll: true
    replies: {narrator: {text: 食堂关门, finish: length, chunk: 1}}
    expect: {/player/money: 1000}
"""


def test_help_loads_nothing_heavy():
    probe = "import sys, tallytale.cli.main; print({'pydantic', 'sqlalchemy', 'fastapi'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


def test_piped_play_is_plain_text_and_resumes(hosted):
    hosted.replies += ["hm</think>You pay.\x1b[2J [red]" + game_data(delta={"player.money": -150})]
    first = tallytale_process("play", "campus", "--save", "mine", typed="\ufeffI buy bread.\r\n\n")
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout.endswith("already buzzing.\n\nYou pay.[2J [red]\n[¥ −150]\n\n")
    again = tallytale("play", "campus", "--save", "mine", typed="/state\n/back\n/state\n")
    assert (again.returncode, again.stdout.index("¥4,850") < again.stdout.index("Money  ¥5,000")) == (0, True)
    assert [line.split("\t")[1:3] for line in tallytale("saves").stdout.splitlines()] == [["mine", "campus"]]


def test_a_failed_turn_exits_non_zero_and_can_be_retried(hosted):
    hosted.replies += [Raw([chunk("雾")]), "雾散了。"]
    failed = tallytale_process("play", "freeform", "--save", "雾", "--lang", "zh", typed="我等着\n")
    assert (failed.returncode, failed.stderr.count("\n"), "中途断开" in failed.stderr) == (1, 1, True)
    retried = tallytale("play", "freeform", "--save", "雾", typed="/retry\n")
    assert (retried.returncode, retried.stdout.endswith("雾散了。\n\n")) == (0, True)
    assert hosted.requests[0] == hosted.requests[1]


def test_with_no_model_buttons_work_and_typing_says_why_not():
    done = tallytale("play", "campus", typed="/do go place=cafeteria\n/do buy item='melon bread'\nHello\n")
    assert (done.returncode, "[¥ −150 · Melon Bread +1]" in done.stdout) == (1, True)
    assert done.stderr.startswith("No model is chosen yet")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["play", "moon"], "campus, freeform"),
        (["play", "campus", "--lang", "fr"], "en or zh-CN"),
        (["rehearse", "nothing.yaml"], "cannot be read"),
    ],
)
def test_a_mistake_is_one_line(arguments, said):
    done = tallytale(*arguments)
    assert (done.returncode, done.stderr.count("\n"), said in done.stderr) == (1, 1, True)


def test_rehearse_prints_a_line_for_each_step_even_a_failing_one(tmp_path, home):
    file = tmp_path / "lunch.yaml"
    file.write_text(SCENARIO, encoding="utf-8")
    assert tallytale("rehearse", file).stdout == "ok   买午饭\n1 passed, 0 failed\n"
    file.write_text(SCENARIO.replace("850", "851"), encoding="utf-8")
    done = tallytale_process("rehearse", "--json", file)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, "expected 851, got 850" in done.stderr, home.exists()) == (1, True, False)
    assert first["values"] == {"player.money": 850, "player.inventory.面包": None}
    assert (first["scenario"], first["step"], first["refused"], first["repairs"]) == (
        "买午饭",
        1,
        [],
        ["去掉了多余的逗号。"],
    )
    assert (second["prose"], second["requests"][0]["role"]) == ("食堂关门", "narrator")
    assert second["requests"][0]["messages"] == first["requests"][0]["messages"]


def test_live_sends_only_the_unscripted_calls(tmp_path, hosted):
    file = tmp_path / "live.json"
    step = {
        "say": "Hi",
        "replies": {"narrator": "You walk.", "summarizer": "Walked."},
        "expect": {"player.location": "gym"},
    }
    file.write_text(json.dumps({"world": "campus", "steps": [step]}), encoding="utf-8")
    hosted.replies.append('{"location": "Gym"}')
    assert (tallytale("rehearse", file).returncode, hosted.requests) == (1, [])
    assert (tallytale("rehearse", "--live", file).returncode, len(hosted.requests)) == (0, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gb18030"])
def test_a_scenario_reads_the_same_however_it_was_saved(tmp_path, encoding):
    plain, other = tmp_path / "a.yaml", tmp_path / "b.YML"
    plain.write_text(SCENARIO, encoding="utf-8")
    other.write_bytes(SCENARIO.replace("\n", "\r\n").encode(encoding))
    assert load_scenarios(other) == load_scenarios(plain)


@pytest.mark.parametrize(
    ("name", "encoding"), [("早上去店裡買麵包", "big5"), ("早上去店里买面包", "gb18030"), ("café déjà vu", "cp1252")]
)
def test_older_encodings_are_told_apart(tmp_path, name, encoding):
    (tmp_path / "a.yaml").write_bytes(f"name: {name}\nworld: campus\nsteps: [{{say: Hello there}}]".encode(encoding))
    assert load_scenarios(tmp_path / "a.yaml")[0].name == name


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "no scenario"),
        (SCENARIO.replace("expect", "expects").encode(), "steps.0.expects"),
        (SCENARIO.replace("reroll: true", "reroll: true\n    back: 1").encode(), "Step 2 has more than one"),
        (SCENARIO.replace("given: {", "given: {{").encode(), "Line 5"),
        (SCENARIO.encode().replace(b"say: ", b"say: \x81 \x98\xff"), "Line 6 is not text"),
        (BOMB.encode(), "aliases expand too far"),
        (b"&a [*a]", "aliases expand too far"),
        (b"[" * 50_000, "nested deeper"),
        (b"!!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_scenario_file_names_the_cause(tmp_path, data, said):
    (tmp_path / "bad.yaml").write_bytes(data)
    with pytest.raises(TallytaleError, match=rf"bad\.yaml: .*{said}"):
        load_scenarios(tmp_path / "bad.yaml")


def test_doctor_names_each_problem_and_no_key(hosted, home, engine):
    engine.new_game("campus", name="Fine")
    healthy = tallytale("doctor")
    assert (healthy.returncode, "✗" in healthy.stdout, hosted.requests) == (0, False, [])
    broken = engine.new_game("freeform", name="Broken")
    with runtime_of(engine).database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE turns SET snapshot = NULL WHERE id = {broken.last.id}")
    hosted.replies.append(failure(401, "Bad key sk-secret-key."))
    done = tallytale("doctor", "--test")
    problems = [line.split(":")[0] for line in done.stdout.splitlines() if line.startswith("✗")]
    assert (done.returncode, problems, "sk-secret" in done.stdout) == (1, ["✗ Broken", "✗ narrator openai"], False)
    (home / "settings.json").write_text("{", encoding="utf-8")
    assert "settings.json" in tallytale("doctor").stdout.splitlines()[-1]


def test_state_shows_one_panel_by_its_name_in_either_language():
    done = tallytale("play", "campus", typed="/state 天氣\n/state nonsense\n")
    assert ("\nWeather\n" in done.stdout, "/do attend" in done.stdout) == (True, False)
    assert "no panel called “nonsense”" in done.stderr
