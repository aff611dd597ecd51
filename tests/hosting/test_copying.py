"""Backing up, restoring, and moving into PostgreSQL."""

import shutil

import pytest
from support import tavern
from support.authoring import write_world
from support.books import EN, chapters
from support.helpers import delta, patch, tallytale, tallytale_process
from support.hosting import PASSWORD, Player
from support.internals import runtime_of, session_of
from support.saves import exported
from support.server import serving

from tallytale import Engine, Style
from tallytale.memory.search import search


def fill(home, script):
    home.mkdir(exist_ok=True)
    (card := home / "card.png").write_bytes(tavern.png(tavern.text_chunk(tavern.card(character_book={}))))
    with Engine(home, model=script) as engine:
        engine.styles.keep(Style(name="Terse", length="short"))
        game = engine.import_file(card)
        script.load(
            [f"The 灯塔 blinks {number}." + patch({"op": "add", "path": "/n", "value": number}) for number in range(3)]
        )
        game.say("One."), game.say("Two."), game.reroll()
        session_of(game).vault.index("book", lambda: ["A heron stood.", "It flew."])
        engine.new_game("novel", setup={"passage": chapters(["Chapter 1", "Chapter 2"], EN)})
        runtime_of(engine).accounts.join(runtime_of(engine).accounts.invitations.for_owner(), "Ann", PASSWORD)
    return contents(home)


def contents(home):
    with Engine(home) as engine:
        sessions = [session_of(engine.open_game(save.id)) for save in engine.saves()]
        found = [[hit.passage for hit in search(each.branch(each.tree.save()), "灯塔")] for each in sessions]
        assert (len(found[-1]), sessions[-1].vault.search("book", "heron", 2, 1)) == (2, ["A heron stood."])
        return (
            list(map(exported, sessions)),
            found,
            runtime_of(engine).characters.all(),
            engine.styles.get("Terse"),
            runtime_of(engine).accounts.all(),
        )


def goes_on(home, script):
    script.load(["More." + patch(delta("/n", 1))])
    with serving(home, hosted=True, model=script) as address:
        player = Player(address)
        player.http.post("/login", json={"name": "Ann", "password": PASSWORD})
        return player.play(player.http.get("/library").json()["saves"][-1]["id"])["turns"][-1]["depth"] == 3


@pytest.mark.new_store
def test_a_home_moves_into_postgres(home, script, request, monkeypatch):
    before = fill(home, script)
    assert "Set TALLYTALE_DATABASE_URL" in tallytale("move").stderr
    (home / "settings.json").write_text('{"models": {"narrator": {"provider": "openai", "name": "chosen"}}}')
    request.getfixturevalue("postgres")
    assert "Saves: 2. Turns: 6. Accounts: 1." in tallytale("move").stdout
    assert "already holds" in tallytale("move").stderr
    assert (contents(home), goes_on(home, script)) == (before, True)
    with Engine(home / "another machine") as engine:
        assert runtime_of(engine).settings.models["narrator"].name == "chosen"
    monkeypatch.delenv("TALLYTALE_DATABASE_URL")
    for command in (
        ["serve", "--port", "0", "--no-browser"],
        ["backup", home / "stale.db"],
        ["saves"],
    ):
        assert "has moved to PostgreSQL" in tallytale(*command).stderr
    assert "has moved to PostgreSQL" in tallytale_process("mcp", "games").stderr
    (home / "tallytale.db.moved").unlink()
    assert (contents(home), (home / "stale.db").exists()) == (before, False)


def test_a_server_that_is_running_during_a_move_writes_no_more(home, script, request):
    fill(home, script)
    with serving(home, hosted=True, model=script) as address:
        request.getfixturevalue("postgres")
        assert tallytale_process("move").returncode == 0
        assert "has moved to PostgreSQL" in Player(address).sign_in("Ann").text


@pytest.mark.new_store
def test_a_backup_of_nothing_is_refused(home, tmp_path):
    file = tmp_path / "backup.db"
    assert ("no database" in tallytale("backup", file).stderr.lower(), home.exists()) == (True, False)
    Engine(home).close()
    assert ("holds no save" in tallytale("backup", file).stderr, file.exists()) == (True, False)


def test_a_backup_holds_the_yaml_worlds_that_its_saves_need(home, tmp_path, monkeypatch):
    linked = write_world(tmp_path / "linked", "id: linked\ntitle: Linked\nvariables: {hp: {start: 3}}", opening="Fog.")
    (zipped := tmp_path / "toy.zip").write_bytes(tavern.zipped({"world.yaml": "id: toy\ntitle: Toy"}))
    with Engine(home) as engine:
        engine.new_game(runtime_of(engine).worlds.link(linked).id), engine.import_file(zipped)
    assert "YAML worlds: 2" in tallytale("backup", file := tmp_path / "backup.db").stdout
    shutil.rmtree(linked)
    lacking = tallytale("backup", tmp_path / "later.db")
    assert (lacking.returncode, "not whole" in lacking.stderr, "(linked)" in lacking.stderr) == (1, True, True)

    monkeypatch.setenv("TALLYTALE_HOME", str(fresh := tmp_path / "fresh"))
    (fresh / "worlds").mkdir(parents=True)
    other = write_world(fresh / "worlds" / "toy", "id: toy\ntitle: Another")
    assert ("belongs to a world" in tallytale("restore", file).stderr, tallytale("saves").stdout) == (True, "")
    shutil.rmtree(other)
    assert tallytale("restore", file).returncode == 0
    with Engine(fresh) as engine:
        games = {save.world: engine.open_game(save.id) for save in engine.saves()}
        assert (games["linked"].state()["hp"], games["linked"].last.prose, games["toy"].last.depth) == (3, "Fog.", 0)


@pytest.mark.parametrize("direction", ["sqlite to sqlite", "postgres to sqlite", "sqlite to postgres"])
@pytest.mark.new_store
def test_a_backup_restores_whole(home, script, tmp_path, request, monkeypatch, direction):
    if direction.startswith("postgres"):
        request.getfixturevalue("postgres")
    before, file = fill(home, script), tmp_path / "backup.db"
    with Engine(home) as engine:
        runtime_of(engine).configure(asked=True)
        assert [run("backup", file).returncode for run in (tallytale_process, tallytale)] == [0, 1]
    assert (b'bookkeeping":' in file.read_bytes(), "already holds" in tallytale("restore", file).stderr) == (
        False,
        True,
    )
    monkeypatch.delenv("TALLYTALE_DATABASE_URL", raising=False)
    monkeypatch.setenv("TALLYTALE_HOME", str(fresh := tmp_path / "fresh"))
    if direction.endswith("postgres"):
        request.getfixturevalue("postgres")
    (cut := tmp_path / "cut.db").write_bytes(file.read_bytes()[:-20_000])
    assert (
        "damaged" in tallytale("restore", cut).stderr,
        "not a Tallytale backup" in tallytale("restore", home / "card.png").stderr,
    ) == (True, True)
    assert tallytale("restore", file).returncode == 0
    assert (contents(fresh), goes_on(fresh, script)) == (before, True)
