"""`tallytale world draft`, against a service on loopback."""

import signal
import subprocess
import sys
import threading

import pytest
from support.drafts import CANYON, LIGHTHOUSE, SCHOOL, changed, replies
from support.fake_service import failure, streamed
from support.helpers import eventually, tallytale

from tallytale.play.authoring import world_check
from tallytale.play.authoring.drafting.estimate import TRIES
from tallytale.play.runtime import Runtime


@pytest.fixture(autouse=True)
def few_moves(monkeypatch):
    monkeypatch.setattr(world_check, "_MOST_PRESSES", 4)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "mine"


def draft(out, kind, *options, description="A place of my own"):
    return tallytale("world", "draft", description, "--kind", kind, "--out", out, *options)


def test_a_game_is_drafted_checked_and_played(hosted, out):
    hosted.replies += replies(*LIGHTHOUSE)
    done = draft(out, "game")
    assert done.returncode == 0, done.stderr
    assert done.stdout.index("If all goes well, calls: 3") < done.stdout.index("Writing: The idea")
    assert "Spent on this draft: calls: 3; tokens: 300 in, 30 out" in done.stdout
    assert hosted.requests[1]["response_format"]["type"] == "json_schema"
    assert [each.name for each in out.iterdir()] == ["world.yaml"]
    assert tallytale("world", "check", out).returncode == 0
    assert "You have 3 cans of oil." in tallytale("play", out).stdout


def test_a_draft_that_a_service_broke_off_goes_on_in_chinese(hosted, out):
    hosted.replies += [*replies(*SCHOOL[:2]), failure(401, "no")]
    first = draft(out, "campus", "--lang", "zh-CN")
    assert first.returncode == 1
    assert "再运行一次同样的命令" in first.stderr
    assert "another draft" in draft(out, "campus", description="Something else").stderr
    hosted.replies += replies(SCHOOL[2])
    second = draft(out, "campus", "--lang", "zh-CN")
    assert second.returncode == 0, second.stderr
    assert "一切顺利时：调用 1 次" in second.stdout
    assert len(hosted.requests) == 4
    assert tallytale("world", "check", out).returncode == 0


def test_a_draft_that_fails_is_kept_and_an_edit_is_never_overwritten(hosted, out):
    hosted.replies += replies(CANYON[0], *[changed(CANYON[1], "start", "place", to="nowhere")] * TRIES, CANYON[2])
    done = draft(out, "survival")
    assert done.returncode == 1
    assert "start.yaml, line 1" in done.stderr
    assert "Dry Fork" not in tallytale("settings").stdout
    mended = (out / "start.yaml").read_text(encoding="utf-8").replace("nowhere", "wreck")
    (out / "start.yaml").write_text(mended, encoding="utf-8")
    assert "changed by hand" in draft(out, "survival").stderr
    assert (out / "start.yaml").read_text(encoding="utf-8") == mended
    assert tallytale("world", "check", out).returncode == 0


def test_nothing_is_asked_or_written_if_it_cannot_begin(hosted, out, home):
    assert "The kinds are: campus, survival, game" in draft(out, "quiz").stderr
    assert "at most 2,000" in draft(out, "game", description="x" * 2001).stderr
    assert not out.exists()
    out.mkdir()
    (out / "diary.txt").write_text("mine", encoding="utf-8")
    assert "already exists" in draft(out, "game").stderr
    assert "cannot be written" in draft(out / "diary.txt" / "inner", "game").stderr
    assert hosted.requests == []


def test_with_no_model_it_says_so(out):
    done = draft(out, "game")
    assert done.returncode == 1
    assert "model" in done.stderr
    assert not out.exists()


def test_the_child_lock_holds(hosted, out, home):
    runtime = Runtime(home, ticking=False)
    guardian = runtime.guardian()
    guardian.set_password("open sesame", "set")
    guardian.set_child_lock(True)
    runtime.close()
    assert draft(out, "game", "--yes").returncode == 1
    assert hosted.requests == []


@pytest.mark.skipif(sys.platform == "win32", reason="A child process cannot be sent Ctrl+C there.")
def test_ctrl_c_stops_it_and_keeps_the_finished_parts(hosted, out):
    never = threading.Event()
    hosted.replies += [*replies(LIGHTHOUSE[0]), streamed('{"clock": ', never)]
    command = [sys.executable, "-m", "tallytale", "world", "draft", "A place of my own", "--kind", "game", "--out", out]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        eventually(lambda: len(hosted.requests) == 2, 60)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    never.set()
    hosted.replies += replies(*LIGHTHOUSE[1:])
    assert draft(out, "game").returncode == 0
