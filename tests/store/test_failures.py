import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from support.helpers import delta, patch
from support.hosting import sql
from support.internals import session_of

from tallytale import Engine, StoreError
from tallytale.memory.search import search
from tallytale.play.host.settings import open_database
from tallytale.store.tables import REVISION, metadata, turns
from tallytale.store.turn_search import find_all


@pytest.fixture
def saved(home, script):
    with Engine(home, model=script) as engine:
        game = engine.new_game("freeform", setup={"variables": {"hp": 50}})
        script.load(["Fog." + patch(delta("/hp", -5))])
        game.say("Go on.")
    return game.id


@pytest.mark.new_store
def test_the_migrations_build_the_tables_as_declared(store):
    with closing(open_database()) as database, database.reading() as connection:
        options = {"include_name": lambda name, *rest: "passages" not in str(name)}
        context = MigrationContext.configure(connection, opts=options)
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], REVISION)
        assert database.is_shared == (store == "postgres")
        assert database.is_shared or connection.scalar(sa.text("PRAGMA journal_mode")) == "wal"


def test_a_failed_transaction_leaves_nothing(saved, caplog):
    with pytest.raises(StoreError):
        sql("UPDATE saves SET name = 'Changed'", "DELETE FROM saves")
    assert sql("SELECT name FROM saves") == [("Open Story",)]
    assert "foreign key" in caplog.text.lower()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        ("DROP TABLE alembic_version", "damaged|not Tallytale's"),
        ("DROP TABLE summaries", "damaged|lacks some"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer Tallytale"),
    ],
)
def test_a_database_that_cannot_be_read_is_never_written(home, saved, spoil, said):
    with closing(open_database()) as database:

        def contents():
            with database.reading() as connection:
                names = [name for name in sa.inspect(connection).get_table_names() if name != "passages"]
                return {
                    name: connection.exec_driver_sql(f"SELECT * FROM {name}").all()
                    for name in names
                    if "sources" not in name
                }

        with database.writing() as connection:
            connection.exec_driver_sql(spoil)
        before = contents()
        with pytest.raises(StoreError, match=said):
            Engine(home)
        assert contents() == before


@pytest.mark.parametrize(
    "damage",
    [
        ("patch", b"[]"),
        ("patch", b"[{"),
        ("patch", b'[{"op": "remove", "path": "/gone"}]'),
        "UPDATE turns SET patch = substr(patch, 1, 9)",
        "UPDATE turns SET snapshot = (SELECT prompts FROM turns WHERE depth = 1) WHERE depth = 0",
        "UPDATE turns SET snapshot = NULL",
        ("story", b"{}"),
        "UPDATE turns SET story = '{}' WHERE depth = 1",
        "UPDATE turns SET parent = NULL",
        "DELETE FROM turns WHERE depth = 1",
        "UPDATE saves SET setup = '7'",
    ],
)
def test_a_damaged_save_says_so_and_spoils_no_other(home, script, saved, damage):
    if isinstance(damage, str):
        sql(damage)
    else:
        with closing(open_database()) as database, database.writing() as connection:
            connection.execute(turns.update().where(turns.c.depth == 1), {damage[0]: zlib.compress(damage[1])})
    before = sql("SELECT * FROM turns"), sql("SELECT * FROM saves")
    script.load(["Rain.", "Sun."])
    with Engine(home, model=script) as engine:
        with pytest.raises(StoreError, match="this save is damaged"):
            engine.open_game(saved).say("Go on.")
        assert (sql("SELECT * FROM turns"), sql("SELECT * FROM saves")) == before
        assert engine.new_game("freeform").say("Hello.").prose == "Rain."
        assert len(engine.saves()) == 2


def test_text_that_a_database_might_choke_on(engine, script):
    game = engine.new_game("freeform", name="a\0b")
    script.load(["It's a \\ \0 %s :name " + " ".join(f"w{number}" for number in range(40_000)) + " 灯塔"])
    game.say("\0'; --")
    session = session_of(game)
    branch = session.branch(session.tree.save())
    assert [find_all(branch.tree, branch.ids, [term], 9) for term in ("w39999", "塔", "w40000")] == [[1], [1], []]
    assert [hit.turn.depth for hit in search(branch, "39999")] == [1]
    assert game.last.move.words == "\0'; --"


def test_a_book_is_searched_by_its_rarest_words_and_only_so_far(engine):
    vault = session_of(engine.new_game("freeform")).vault
    passages = [*["The river ran on."] * 20, "A heron stood.", "The heron left the river."]
    vault.index("book", lambda: passages)
    assert [vault.search("book", "river heron", before, 2)[-1] for before in (21, 22)] == passages[20:]


def test_changes_from_many_threads_are_all_kept(engine):
    vault = session_of(engine.new_game("freeform")).vault

    def count(_):
        with vault.changing("tally") as stored:
            stored["n"] = stored.get("n", 0) + 1

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(count, range(80)))
    assert vault.get("tally") == {"n": 80}


def test_damaged_prompts_stop_only_the_inspector(home, script, saved):
    sql("UPDATE turns SET prompts = substr(prompts, 1, 20)")
    script.load(["Rain."])
    with Engine(home, model=script) as engine:
        game = engine.open_game(saved)
        turn, tree = game.say("Go on."), session_of(game).tree
        assert "Go on." in tree.prompts(turn.id)[0].messages[-1].content
        with pytest.raises(StoreError, match="this save is damaged"):
            tree.prompts(turn.parent)
