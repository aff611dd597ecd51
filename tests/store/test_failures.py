import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from support.helpers import delta, patch

from tallytale import Engine, StoreError, TallytaleError
from tallytale.store.database import Database
from tallytale.store.tables import REVISION, metadata


def sql(home, statement):
    with closing(sqlite3.connect(home / "tallytale.db")) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def saved(home, script):
    with Engine(home, model=script) as engine:
        game = engine.new_game("freeform", setup={"variables": {"hp": 50}})
        script.load(["Fog." + patch(delta("/hp", -5))])
        game.say("Go on.")
    return game.id


def test_the_migrations_build_the_tables_as_declared(home):
    with closing(Database(home / "tallytale.db")) as database, database.reading() as connection:
        context = MigrationContext.configure(
            connection, opts={"include_name": lambda name, *rest: "passages" not in str(name)}
        )
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], REVISION)
        assert connection.scalar(sa.text("PRAGMA foreign_keys")) == 1
        assert connection.scalar(sa.text("PRAGMA journal_mode")) == "wal"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda home, file: file.write_bytes(b"not a database" * 400), "damaged"),
        (lambda home, file: file.write_bytes(file.read_bytes()[:5000]), "damaged"),
        (lambda home, file: sql(home, "DROP TABLE alembic_version"), "damaged"),
        (lambda home, file: sql(home, "DROP TABLE turns"), "damaged"),
        (lambda home, file: sql(home, "UPDATE alembic_version SET version_num = '9999'"), "newer Tallytale"),
    ],
)
def test_a_database_that_cannot_be_read_is_never_written(home, saved, spoil, said):
    file = home / "tallytale.db"
    spoil(home, file)
    before = file.read_bytes()
    with pytest.raises(StoreError, match=said):
        Engine(home)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE turns SET patch = replace(patch, '45', '99')",
        "UPDATE turns SET patch = '[{'",
        """UPDATE turns SET patch = '[{"op": "remove", "path": "/gone"}]'""",
        "UPDATE turns SET snapshot = x'00ff' WHERE depth = 0",
        "UPDATE turns SET snapshot = NULL",
        "UPDATE turns SET story = '{}' WHERE depth = 1",
        "UPDATE turns SET state_version = 'x'",
        "DELETE FROM turns WHERE depth = 0",
        "DELETE FROM turns WHERE depth = 1",
        "UPDATE saves SET setup = '7'",
    ],
)
def test_a_damaged_save_says_so_and_spoils_no_other(home, script, saved, damage):
    sql(home, damage)
    before = sql(home, "SELECT * FROM turns"), sql(home, "SELECT * FROM saves")
    script.load(["Rain.", "Sun."])
    with Engine(home, model=script) as engine:
        with pytest.raises(StoreError, match="this save is damaged"):
            engine.open_game(saved).say("Go on.")
        assert (sql(home, "SELECT * FROM turns"), sql(home, "SELECT * FROM saves")) == before
        assert engine.new_game("freeform").say("Hello.").prose == "Rain."
        assert len(engine.saves()) == 2


def test_a_full_disk_loses_neither_the_save_nor_the_paid_reply(engine, script, saved):
    """SQLite's page limit makes it report exactly what it reports when the disk is full."""
    pool = engine._runtime.database._engine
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


def test_a_home_that_is_a_file(home):
    home.write_text("x", encoding="utf-8")
    with pytest.raises(StoreError, match="could not be used"):
        Engine(home)
