"""Which processes are a game's. Every name here is made up for one test, and matches only what that test starts."""

import secrets
import sys
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest
from support.helpers import eventually
from support.household import WAIT, is_gone, list_game

from tallytale.worlds.quiz.games import processes, server

EXITS = [sys.executable, "-c", ""]
FORGE, NEOFORGE = "net.minecraftforge.bootstrap.ForgeBootstrap", "net.neoforged.fml.startup.Client"


@pytest.fixture
def name():
    return f"Block{secrets.token_hex(4)}"


def launch_and_exit(house, **game):
    """Starts a launcher that exits at once, and lets the app see that."""
    list_game(house.session.vault, "toy", command=EXITS, **game)
    house.play("toy")
    with suppress(psutil.NoSuchProcess):
        launcher = psutil.Process(house.ledger.game_process_id)
        eventually(lambda: is_gone(launcher))
    house.run(10)


def test_a_name_matches_the_executable_and_not_an_open_file(computer, toys, name):
    files = (f"My {name} essay.txt", name, toys.program(name))
    editors = [toys.start(*toys.command(f"editor{nth}"), file) for nth, file in enumerate(files)]
    list_game(computer.session.vault, "toy", command=EXITS, recognise=[name])
    computer.as_parent("set_rules", watch_outside=True, weekly_limit=0)
    computer.run(20)
    assert list(map(is_gone, editors)) == [False] * 3
    game = toys.start(files[2], "120")
    computer.run(20)
    assert (is_gone(game), list(map(is_gone, editors))) == (True, [False] * 3)


@pytest.mark.parametrize(
    ("names", "command", "is_game"),
    [
        (None, ["/usr/bin/java", "-Xmx2G", "-cp", "a.jar:b.jar", FORGE, "--launchTarget", "forge_client"], True),
        (None, [r"C:\Java\javaw.exe", "@args", "-p", "x.jar", "--add-modules", "ALL-MODULE-PATH", NEOFORGE], True),
        (None, ["java", "-XstartOnFirstThread", "-cp", "x", "net.minecraft.client.main.Main"], True),
        (None, [r"C:\Games\Minecraft.Windows.exe"], True),
        (None, ["java", "-jar", "editor.jar", FORGE], False),
        (None, ["grep", "net.minecraft.client.main.Main", "crash.log"], False),
        (None, ["notepad.exe", "Minecraft.Windows.exe"], False),
        (["block"], [r"C:\Games\Block.exe"], True),
        (["Block"], ["/usr/bin/Blockbench"], False),
        (["/opt/block/run"], ["/opt/block/run"], True),
        (["/opt/block/run"], ["/opt/other/run"], False),
        (["block.jar"], ["java", "-jar", "/opt/block.jar"], True),
        (["block.py"], ["python3.12", "/opt/block.py"], True),
        (["block.py"], ["python3.12", "-m", "idlelib", "block.py"], False),
        (["block.nes"], ["emulator", "block.nes"], True),
        (["block.nes"], ["emulator", "other.nes"], False),
        (["block.nes"], ["hexedit", "block.nes"], False),
    ],
)
def test_what_a_name_matches(house, monkeypatch, names, command, is_game):
    """The list of processes is made up, and nothing is ended."""
    process = SimpleNamespace(
        pid=1,
        name=lambda: command[0].replace("\\", "/").rpartition("/")[2],
        exe=lambda: command[0],
        cmdline=lambda: command,
        children=lambda recursive: [],
        create_time=lambda: 0,
    )
    monkeypatch.setattr(processes, "_mine", lambda: [process])
    house.as_parent("set_rules", watch_outside=True)
    if names:
        list_game(house.session.vault, "minecraft", command=["emulator", "block.nes"], recognise=names)
    games = server.Games(str(house.home), house.session.vault)
    assert games.monitor_game_process("minecraft").running == is_game


def test_the_parent_sees_what_a_name_matches_before_it_is_saved(computer, toys, name):
    form = {"name": "Toy", "command": toys.program(name), "recognise": name}
    computer.sign_in()
    computer.do("set_game", **form, preview=True)
    assert ("match nothing that is running" in computer.screen, computer.ledger.games) == (True, {})
    toys.start(form["command"], "120")
    computer.do("set_game", **form)
    assert (f"closed when time is up: {name}." in computer.screen, computer.ledger.games) == (True, {})
    computer.do("set_game", **form)
    assert computer.ledger.games["toy"].recognise == [name]
    assert f"closed when time is up: {name}." in computer.do("set_rules", watch_outside=True).prose


def test_a_game_that_its_launcher_hands_over_is_waited_for_counted_and_closed(computer, toys, name):
    computer.as_parent("set_rules", weekly_limit=2)
    launch_and_exit(computer, recognise=[name])
    computer.run(40)
    assert ("Waiting for Toy" in computer.screen, computer.ledger.seconds, computer.ledger.notice) == (True, 10, None)
    game = toys.start(toys.program(name), "120")
    computer.run(60)
    assert (computer.ledger.time_available_game, "Playing: Toy" in computer.screen) == (1, True)
    computer.run(60)
    assert (is_gone(game), computer.log[-2:]) == (True, ["Started Toy", "Closed Toy: time was up"])


@pytest.mark.parametrize("how", ["the wait ran out", "the child pressed Stop"])
def test_a_game_that_appears_late_is_still_counted(computer, toys, name, how):
    launch_and_exit(computer, recognise=[name])
    if how == "the wait ran out":
        computer.run(60)
        assert ("has not opened" in computer.screen, "launcher closed" in computer.log[-1]) == (True, True)
    else:
        computer.do("back")
        assert computer.log[-1].startswith("Left before Toy had opened")
    computer.restart()
    toys.start(toys.program(name), "120")
    computer.run(70)
    assert (computer.ledger.state, computer.ledger.time_available_game) == ("child_game_running", 119)


def test_a_game_that_was_open_before_its_launcher_is_counted(computer, toys, name):
    game = toys.start(toys.program(name), "120")
    launch_and_exit(computer, recognise=[name])
    computer.run(50)
    assert computer.ledger.time_available_game == 119
    computer.do("end_game")
    assert is_gone(game)


def test_a_game_is_not_awaited_for_ever(computer, toys, name):
    launch_and_exit(computer, recognise=[name])
    computer.do("back")
    with computer.session.vault.changing("run/toy") as run:
        run["empty_since"] -= 31 * 60
    toys.start(toys.program(name), "120")
    computer.run(20)
    assert (computer.ledger.state, computer.session.vault.get("run/toy")) == ("child_idle", None)


def test_a_game_that_exits_at_once_is_explained(computer):
    launch_and_exit(computer)
    assert "Toy closed as soon as it started" in computer.screen
    assert "executable's name" in computer.log[-1]


def test_a_browser_that_outlives_its_window_stops_being_counted(computer, toys, tmp_path):
    """The toy has Chrome's processes, with a spare renderer unless that is turned off."""
    chrome = f"""
import os, subprocess, sys
def helper(name, *flags):
    subprocess.Popen([sys.executable, "-c", {WAIT!r}, os.path.join({str(tmp_path)!r}, name + ".pid"), *flags])
helper("gpu", "--type=gpu-process")
helper("extension", "--type=renderer", "--extension-process")
if "--disable-features=SpareRendererForSitePerProcess" not in sys.argv:
    helper("spare", "--type=renderer")
helper("page", "--type=renderer")
{WAIT}"""
    list_game(computer.session.vault, "toy", command=toys.command("chrome", chrome), url="https://game.invalid")
    computer.play("toy")
    page, *rest = map(toys.process, ("page", "chrome", "gpu", "extension"))
    computer.run(60)
    assert computer.ledger.state == "child_game_running"
    page.kill()
    eventually(lambda: computer.runtime.tick() or computer.ledger.state == "child_idle", 20)
    assert (list(map(is_gone, rest)), computer.log[-1]) == ([True] * 3, "Stopped Toy")
