"""What can go wrong with the files in the data folder."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from filelock import FileLock, Timeout
from support import tavern
from support.helpers import delta, patch, tallytale, tallytale_process
from support.hosting import Player, sql
from support.internals import runtime_of
from support.server import serving

from tallytale import Engine, StoreError, TallytaleError
from tallytale.models.choice import ModelChoice
from tallytale.play.host.settings import open_database
from tallytale.play.runtime import Runtime
from tallytale.store.vault import StoredVault


@pytest.fixture
def saved(home, script):
    with Engine(home, model=script) as engine:
        game = engine.new_game("freeform", setup={"variables": {"hp": 50}})
        script.load(["Fog." + patch(delta("/hp", -5))])
        game.say("Go on.")
    return game.id


@pytest.mark.parametrize("spoil", [lambda data: b"not a database" * 400, lambda data: data[:5000]])
def test_a_file_that_cannot_be_read_is_never_written(home, saved, spoil):
    file = home / "tallytale.db"
    file.write_bytes(before := spoil(file.read_bytes()))
    with pytest.raises(StoreError, match="damaged"):
        Engine(home)
    assert file.read_bytes() == before


def test_a_full_disk_loses_neither_the_save_nor_the_paid_reply(engine, script, saved):
    """SQLite's page limit makes it report exactly what it reports when the disk is full."""
    pool = runtime_of(engine).database.backend.engine
    pages = 1

    @sa.event.listens_for(pool, "checkout")
    def limit(connection, *rest):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    game = engine.open_game(saved)
    prose = "A long tale. " * 5000
    script.load([prose + patch(delta("/hp", -5))])
    with pytest.raises(StoreError, match="The disk is full"):
        game.say("Tell me.")
    assert (game.state(), game.last.depth) == ({"hp": 45}, 1)
    pages = 1_000_000
    assert (game.say("Tell me.").prose, game.state()) == (prose.strip(), {"hp": 40})


@pytest.mark.parametrize(
    ("text", "said"), [('{"model": ', "Line 1"), ('{"format": 99}', "newer"), ('{"modle": 1}', "modle")]
)
def test_bad_settings_are_named_and_kept(home, text, said):
    home.mkdir()
    (home / "settings.json").write_text(text, encoding="utf-8")
    with pytest.raises(TallytaleError, match=rf"settings\.json: .*{said}"):
        Engine(home)
    assert (home / "settings.json").read_text(encoding="utf-8") == text


@pytest.mark.new_store
def test_a_home_that_is_a_file(home):
    home.write_text("x", encoding="utf-8")
    with pytest.raises(StoreError, match="could not be used"):
        Engine(home)


@pytest.mark.skipif(os.name == "nt", reason="There the folder inherits the user's own permissions.")
@pytest.mark.new_store
def test_only_its_owner_can_read_the_data_folder(home, script, saved):
    assert home.stat().st_mode & 0o077 == 0
    (home / "tallytale.db").chmod(0o644)
    with Engine(home, model=script) as engine:
        engine.new_game("campus")
        modes = {each.name: each.stat().st_mode & 0o077 for each in home.glob("tallytale.db*")}
    assert ("tallytale.db-wal" in modes, set(modes.values())) == (True, {0})


def test_no_error_tells_a_user_where_things_are(home, store, tmp_path):
    with serving(home) as address:
        player = Player(address)
        save = player.bring(tavern.zipped({"world.yaml": "id: toy\ntitle: Toy"})).json()["id"]
        (home / "worlds" / "toy" / "world.yaml").write_text("id: [", encoding="utf-8")
        (home / "settings.json").write_text("{", encoding="utf-8")
        answers = [
            player.http.get(f"/saves/{save}"),
            player.http.put("/model/bookkeeping", json={"bookkeeping": "auto"}),
        ]
        sql("DROP TABLE characters")
        answers += [player.http.get("/characters"), player.http.get("/library")]
    assert [each.status_code for each in answers] == [404, 500, 500, 200]
    assert [each.text for each in answers if str(tmp_path) in each.text or "postgresql:" in each.text] == []


def test_no_checkpoint_can_overlap_another_connections_commit(home, saved):
    """SQLite checkpoints within COMMIT, after its own lock has ended, and that is when old versions can corrupt."""
    held = []
    with closing(open_database()) as database:
        commit = database.backend.engine.dialect.do_commit

        def watched(connection):
            commit(connection)
            try:
                with FileLock(home / "tallytale.db.lock", timeout=0):
                    held.append(False)
            except Timeout:
                held.append(True)

        database.backend.engine.dialect.do_commit = watched
        StoredVault(database, "toy").put("key", 1)
    assert held == [True]


def test_two_servers_on_one_folder_keep_each_others_settings(home, service):
    keyed = {"provider": "openai", "name": "fake", "base_url": service.url, "api_key": "sk-secret-key"}
    with serving(home) as one, serving(home) as two:
        first, second = Player(one), Player(two)
        first.http.put("/model", json={"model": keyed}).raise_for_status()
        assert tallytale_process("models", "ollama:small", "--role", "summarizer").returncode == 0
        second.http.put("/model/bookkeeping", json={"bookkeeping": "inline"}).raise_for_status()
        second.http.put("/model/asked").raise_for_status()
        for screen in (each.http.get("/model").json() for each in (first, second)):
            keys = {role: each["has_key"] for role, each in screen["chosen"].items()}
            assert (keys, screen["bookkeeping"]) == ({"narrator": True, "summarizer": False}, "inline")


def test_a_key_outlasts_going_on_without_a_narrator(home, service):
    choice = {"provider": "openai", "name": "fake", "base_url": service.url, "context": 20_000}
    with serving(home) as address:
        player = Player(address)
        for model in (choice | {"api_key": "sk-secret-key"}, None):
            player.http.put("/model", json={"model": model}).raise_for_status()
    with serving(home) as address:
        player = Player(address)
        screen = player.http.get("/model")
        assert (screen.json()["earlier"]["model"]["context"], "sk-secret" in screen.text) == (20_000, False)
        player.http.put("/model", json={"model": choice}).raise_for_status()
        service.replies.append("Hello.")
        player.play(player.begin())
    assert service.headers[0]["Authorization"] == "Bearer sk-secret-key"


def test_changes_to_the_settings_at_once_are_all_kept(home, store):
    def choose(number):
        with closing(Runtime(home, ticking=False)) as runtime:
            ready.wait()
            runtime.choose_model(f"role{number}", ModelChoice.parse("ollama:small"))

    ready = threading.Barrier(4)
    Engine(home).close()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(choose, range(4)))
    with closing(Runtime(home)) as runtime:
        assert len(runtime.settings.models) == 4


@pytest.mark.skipif(os.name == "nt", reason="It limits a file's size as POSIX does.")
def test_an_export_that_the_disk_will_not_take_leaves_no_file(engine, tmp_path):
    import resource

    (card := tmp_path / "card.charx").write_bytes(tavern.heavy_charx(2 * 1024**2))
    save, folder = engine.import_file(card).id, tmp_path / "out"
    engine.close()
    folder.mkdir()
    done = subprocess.run(
        [sys.executable, "-m", "tallytale", "export", save, folder / "a.tallytale"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024**2, 1024**2)),
        capture_output=True,
        check=False,
    )
    assert (b"cannot be written" in done.stderr, list(folder.iterdir())) == (True, [])
    assert tallytale("export", save, folder / "a.tallytale").returncode == 0
