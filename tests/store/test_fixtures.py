"""What an earlier version stored opens whole. `support/keepsakes.py` made these folders."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest
from support import keepsakes
from support.saves import imported

from tallytale.memory.search import search
from tallytale.play.host.settings import open_database
from tallytale.play.runtime import Runtime
from tallytale.store.copying import copy
from tallytale.store.database import Database
from tallytale.store.records import Summary

FOLDERS = sorted((Path(__file__).parents[1] / "fixtures").iterdir())


def unzipped(folder, name):
    return gzip.decompress((folder / f"{name}.gz").read_bytes())


def holds(now, then):
    """A later version may add keys, and may lose or change nothing."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


def check(session, expected, script):
    assert holds(keepsakes.contents(session), expected["turns"])
    save = session.tree.save()
    if session.world.rewindable:
        assert holds(session.state(), expected["now"])
        assert [pin.text for pin in save.notes.pins] == [pin["text"] for pin in expected["notes"]["pins"]]
        assert holds(save.notes.model_dump(mode="json")["lore"], expected["notes"]["lore"])
        assert len(list(search(session.branch(save), "苍鹭"))) == 15
        assert any(isinstance(each, Summary) for each in session.branch(save).cover()) == (save.world != "groupchat")
    else:
        assert session.state()["stats_total_questions_answered"] == 8
    assert session.panels(session.last())
    turn = keepsakes.go_on(session, script)
    assert (turn.parent, turn.receipt.refusals) == (save.head, [])


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
@pytest.mark.new_store
def test_an_old_data_folder_opens_and_plays_on(home, script, store, folder):
    home.mkdir(exist_ok=True)
    for name in ("tallytale.db", "settings.json"):
        (home / name).write_bytes(unzipped(folder, name))
    if store == "postgres":
        with closing(Database(home / "tallytale.db")) as old, closing(open_database()) as new:
            copy(old, new)
    expected = json.loads(unzipped(folder, "expected.json"))
    with closing(Runtime(home, script)) as runtime:
        assert runtime.settings.models["summarizer"].spec == "ollama:qwen3:4b"
        assert sorted(each.world for each in runtime.shelf.listings()) == sorted(keepsakes.MOVES)
        for listing in runtime.shelf.listings():
            check(runtime.session(listing.id), expected[listing.world], script)
        runtime.guardian().sign_in(keepsakes.PASSWORD)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_old_exports_import(home, script, folder):
    expected = json.loads(unzipped(folder, "expected.json"))
    with closing(Runtime(home, script)) as runtime:
        for world in expected.keys() - {"quiz"}:
            check(runtime.session(imported(runtime, unzipped(folder, f"{world}.json"))), expected[world], script)
