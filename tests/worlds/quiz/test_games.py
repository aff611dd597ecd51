"""Real processes, all started by these tests, through the MCP server over stdio."""

import http.server
import os
import shutil
import subprocess
import sys
import threading
from types import SimpleNamespace

import anyio
import psutil
import pytest
from mcp import Client, StdioServerParameters
from support.helpers import eventually, unavailable
from support.household import DEAF, DETACH, PASSWORD, WAIT, is_gone, list_game
from support.internals import session_of

from tallytale import Engine, Refused
from tallytale.worlds.quiz.games import notify, processes
from tallytale.worlds.quiz.games.client import Connection, connection

SAVES_ON_TERM = (
    "import signal, sys; signal.signal(signal.SIGTERM, lambda *_: (open(sys.argv[1] + '.saved', 'w'), sys.exit())); "
)


@pytest.fixture
def house(computer):
    return computer


def start(house, command, **game):
    list_game(house.session.vault, "toy", command=command, **game)
    house.play("toy")


def test_the_server_has_three_tools_and_takes_only_listed_ids(house, toys):
    list_game(house.session.vault, "toy", command=toys.command("toy"))

    async def talk():
        server = StdioServerParameters(
            command=sys.executable, args=["-m", "tallytale", "mcp", "games"], env=dict(os.environ)
        )
        async with Client(server) as client:
            tools = {tool.name: set(tool.input_schema["properties"]) for tool in (await client.list_tools()).tools}
            assert tools == {
                "launch_game": {"game_id"},
                "monitor_game_process": {"game_id"},
                "close_game": {"game_id", "process_id"},
            }
            assert (await client.call_tool("launch_game", {"game_id": sys.executable})).is_error
            launched = [
                (await client.call_tool("launch_game", {"game_id": "toy"})).structured_content for _ in range(2)
            ]
            game = toys.process("toy")
            assert launched == [{"running": True, "process_id": game.pid}] * 2
            assert (await client.call_tool("close_game", {"game_id": "toy", "process_id": game.pid + 1})).is_error
            assert not is_gone(game)
            await client.call_tool("close_game", {"game_id": "toy", "process_id": game.pid})
            assert is_gone(game)

    anyio.run(talk)


def test_a_plain_game_is_asked_politely_and_gets_no_key(house, toys, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    start(house, toys.command("toy", SAVES_ON_TERM + WAIT))
    game = toys.process("toy")
    assert (house.ledger.game_process_id, "OPENAI_API_KEY" in game.environ()) == (game.pid, False)
    house.do("end_game")
    assert (is_gone(game), (tmp_path / "toy.pid.saved").exists(), house.ledger.state) == (True, True, "child_idle")


def test_a_game_that_exits_by_itself_stops_being_counted(house, toys):
    start(house, toys.command("toy"))
    house.run(60)
    (game := toys.process("toy")).kill()
    eventually(lambda: is_gone(game))
    house.run(120)
    assert (house.ledger.state, house.ledger.time_available_game) == ("child_idle", 119)


def test_a_launcher_that_exits_and_leaves_a_child_is_followed_across_a_restart(house, toys):
    house.as_parent("give_minutes", minutes=-119)
    start(house, toys.command("toy", launcher=DETACH))
    game = toys.process("toy")
    eventually(lambda: game.ppid() != house.ledger.game_process_id)
    house.restart()
    house.run(50)
    assert (house.ledger.state, is_gone(game)) == ("child_game_running", False)
    house.run(10)
    assert (house.ledger.state, is_gone(game)) == ("child_idle", True)


def test_one_that_ignores_the_polite_signal_is_ended_firmly(house, toys):
    start(house, toys.command("toy", DEAF + WAIT))
    game = toys.process("toy")
    house.do("parent_mode")
    assert (is_gone(game), house.ledger.state) == (True, "pending_password_verification")


def test_chromium_on_a_local_page(house, toys):
    if not (chromium := shutil.which(os.environ.get("CHROMIUM", "chromium"))):
        unavailable("Chromium is not on PATH.")
    opened = threading.Event()

    class Page(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            opened.set()
            self.send_error(404)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        quiet = [
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
        ]
        start(house, [chromium, *quiet, f"--proxy-server={url}", "--remote-debugging-port=0", url], url=url)
        browser = toys.keep(psutil.Process(house.ledger.game_process_id))
        assert opened.wait(60)
        family = [browser, *map(toys.keep, browser.children(recursive=True))]
        house.run(20)
        assert (house.ledger.state, (house.home / "browsers" / "toy").is_dir(), len(family) > 1) == (
            "child_game_running",
            True,
            True,
        )
        house.do("end_game")
        assert all(map(is_gone, family))
        server.shutdown()


def test_a_game_that_will_not_start_costs_nothing(house, tmp_path):
    with pytest.raises(Refused, match=r"could not be started.*not found on this computer"):
        start(house, [str(tmp_path / "missing")])
    assert (house.ledger.state, house.ledger.time_available_game) == ("child_selecting_game", 120)


def test_a_game_started_outside_counts_only_if_the_parent_says_so(house, toys):
    command = toys.command("toy")
    list_game(house.session.vault, "toy", command=command, recognise=[command[-1]])
    with subprocess.Popen(command) as child:
        try:
            toys.process("toy")
            house.run(20)
            assert house.ledger.state == "child_idle"
            house.as_parent("set_rules", watch_outside=True, weekly_limit=1)
            house.run(10)
            assert (house.ledger.state, house.ledger.game_process_id) == ("child_game_running", child.pid)
            house.run(60)
            assert child.poll() is not None
        finally:
            child.kill()


def test_a_process_that_has_taken_over_a_games_id_is_not_ended(house, toys):
    list_game(house.session.vault, "toy", command=toys.command("toy"))
    with subprocess.Popen(toys.command("bystander")) as child:
        try:
            bystander = processes.Identity.of(toys.process("bystander"))
            earlier = bystander.model_copy(
                update={"started": bystander.started - 60, "after_boot": bystander.after_boot - 60}
            )
            house.session.vault.put(
                "run/toy", processes.Run(process_id=child.pid, members=[earlier], mark="gone").model_dump()
            )
            assert connection(str(house.home)).call("close_game", game_id="toy", process_id=child.pid) is None
            assert child.poll() is None
        finally:
            child.kill()


def test_killing_the_app_gains_nothing(home, toys):
    """The app is a process of its own here, on the real clocks, and the game has ten seconds left."""
    with Engine(home) as engine:
        save = engine.new_game("quiz", setup={"password": PASSWORD})
        list_game(vault := session_of(save).vault, "toy", command=toys.command("toy"))
        with vault.changing("ledger") as stored:
            stored |= {"time_available_game": 1, "seconds": 50}
    command = [sys.executable, "-m", "tallytale", "play", "quiz", "--save", save.id]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as app:
        app.stdin.write(b"play\ntoy\n")
        app.stdin.flush()
        game = toys.process("toy")
        keeper = toys.keep(psutil.Process(eventually(lambda: vault.get("keeper"))["pid"]))
        app.kill()
    assert not is_gone(game)
    eventually(lambda: is_gone(game) and is_gone(keeper), 60)
    stored = vault.get("ledger")
    assert (stored["state"], stored["time_available_game"], stored["time_used_this_week"]) == ("child_idle", 0, 1)


def test_the_keeper_is_there_before_the_game_and_a_tick_leaves_it(house, toys, monkeypatch):
    call, keepers = Connection.call, []

    def watching(self, tool, **arguments):
        if tool == "launch_game":
            house.runtime.tick()
            stored = house.session.vault.get("keeper")
            keepers.append(stored and processes.Identity(**stored).find())
        return call(self, tool, **arguments)

    monkeypatch.setattr(Connection, "call", watching)
    start(house, toys.command("toy"))
    toys.process("toy")
    assert keepers[0]
    assert not is_gone(keepers[0])


def test_an_app_that_dies_as_the_game_starts_gains_nothing(home, toys):
    with Engine(home) as engine:
        save = engine.new_game("quiz", setup={"password": PASSWORD})
        list_game(vault := session_of(save).vault, "toy", command=toys.command("toy"))
        with vault.changing("ledger") as stored:
            stored |= {"time_available_game": 1, "seconds": 58}
    app = f"""
import os, pathlib
from tallytale import Engine
from tallytale.worlds.quiz.games.client import Connection
call = Connection.call
Connection.call = lambda *given, **named: (call(*given, **named), os._exit(0))
game = Engine(pathlib.Path({str(home)!r})).open_game({save.id!r})
game.do({{"action": "select_game"}})
game.do({{"game": "toy"}})
"""
    subprocess.run([sys.executable, "-c", app], check=True)
    game = toys.process("toy")
    keeper = toys.keep(psutil.Process(vault.get("keeper")["pid"]))
    eventually(lambda: is_gone(game) and is_gone(keeper), 60)
    assert vault.get("ledger")["time_used_this_week"] == 1


def test_a_game_outlives_the_server_where_the_sdk_would_put_both_in_a_job(house, toys, monkeypatch):
    """On Windows, `close_process_job` ends all that a server of the SDK's `stdio_client` started."""
    start(house, toys.command("toy"))
    game = toys.process("toy")
    server = psutil.Process(game.ppid())
    monkeypatch.setattr("mcp.client.stdio.close_process_job", lambda process: (game.kill(), game.wait(5)))
    connection(str(house.home)).close()
    house.run(10)
    assert (is_gone(server), is_gone(game), house.ledger.state) == (True, False, "child_game_running")


def test_a_server_that_was_killed_is_replaced(house, toys):
    start(house, toys.command("toy"))
    game = toys.process("toy")
    psutil.Process(game.ppid()).kill()
    house.do("end_game")
    assert is_gone(game)


def test_on_windows_a_notification_gets_a_hidden_console(monkeypatch):
    flags = {"CREATE_NEW_PROCESS_GROUP": 0x200, "DETACHED_PROCESS": 0x8, "CREATE_NO_WINDOW": 0x8000000}
    flags["CREATE_BREAKAWAY_FROM_JOB"], started = 0x1000000, []

    class Popen(subprocess.Popen):
        def __init__(self, command, creationflags, **options):
            started.append((command[0], {name for name, flag in flags.items() if creationflags & flag}))
            if creationflags & flags["CREATE_BREAKAWAY_FROM_JOB"]:
                raise PermissionError

        def wait(self):
            return 0

    monkeypatch.setattr(processes, "subprocess", SimpleNamespace(Popen=Popen, DEVNULL=None, **flags))
    monkeypatch.setattr(notify, "shutil", SimpleNamespace(which=str))
    for module in (processes, notify):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    notify.notify("One minute left.")
    hidden = {"CREATE_NEW_PROCESS_GROUP", "CREATE_NO_WINDOW"}
    assert started == [("powershell", hidden | {"CREATE_BREAKAWAY_FROM_JOB"}), ("powershell", hidden)]
