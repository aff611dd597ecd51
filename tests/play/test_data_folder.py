"""What can go wrong with the files in the data folder."""

import pytest
import sqlalchemy as sa
from support.helpers import delta, patch

from tallytale import Engine, StoreError, TallytaleError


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
    pool = engine._runtime.database.backend.engine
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
