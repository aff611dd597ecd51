"""One member against the rest: tokens, disk space and the write lock."""

import socket
import threading

import pytest
import sqlalchemy as sa
from support import tavern
from support.books import EN, chapters
from support.fake_service import DONE, Raw, chunk, streamed, usage
from support.helpers import eventually
from support.hosting import Player, sql
from support.internals import edit_text, runtime_of, session_of
from support.saves import exported, imported
from support.server import serving

from tallytale import StoreError, TallytaleError
from tallytale.core import limits
from tallytale.store import erasing, tables
from tallytale.store.erasing import clear_remains

MB = 1024**2


def test_many_saves_at_once_stay_within_a_quota(address, hosted):
    Player(address, "Ann")
    member, gate = Player(address, "Bo", quota=3000), threading.Event()
    saves = [member.begin() for _ in range(12)]

    def use_all_that_is_allowed(write):
        request = hosted.requests[-1]
        allowed = request.get("max_tokens") or request["max_completion_tokens"]
        write(chunk("On and on.", "length") + usage(500, allowed) + DONE)

    hosted.replies += [Raw([gate, use_all_that_is_allowed])] * 12
    cursors = {save: member.view(save)["cursor"] for save in saves}
    begun = [save for save in saves if member.post(save).is_success]
    eventually(lambda: hosted.requests)
    gate.set()
    for save in begun:
        member.follow(save, cursors[save])
    notes = [note["en"] for save in begun for note in member.view(save)["turns"][-1]["receipt"]["notes"]]
    assert (len(hosted.requests), 2000 < member.user["used"] <= 3000) == (1, True)
    assert "The reply was cut off where your tokens for this month ran out." in notes


def test_a_member_has_three_turns_in_progress_at_most(address, hosted):
    host, member, gate = Player(address, "Ann"), Player(address, "Bo"), threading.Event()
    saves = [member.begin() for _ in range(4)]
    hosted.replies += [streamed(gate, "Done.")] * 5
    cursor, answers = member.view(saves[0])["cursor"], [member.post(save) for save in saves]
    assert ([each.status_code for each in answers], "3 turns in progress" in answers[3].text) == (
        [202] * 3 + [409],
        True,
    )
    assert host.post(host.begin()).status_code == 202
    gate.set()
    member.follow(saves[0], cursor)
    assert member.post(saves[3]).status_code == 202


def test_space_has_a_quota_and_erasing_frees_it(home, address, store):
    Player(address, "Ann")
    member = Player(address, "Bo", space=5)
    save = member.bring(tavern.heavy_charx(3 * MB)).json()["id"]
    member.http.delete(f"/saves/{save}")
    assert "5 MB of space" in member.bring(tavern.heavy_charx(3 * MB, seed=1)).text
    assert (member.user["taken"] // MB, sql("SELECT count(*) FROM saves")) == (3, [(1,)])
    assert [each["id"] for each in member.http.get("/library").json()["deleted"]] == [save]
    member.http.post(f"/saves/{save}/erase").raise_for_status()
    assert (member.user["taken"] < 10_000, sql("SELECT count(*) FROM pieces")) == (True, [(0,)])
    assert store == "postgres" or sum(each.stat().st_size for each in home.glob("tallytale.db*")) < MB
    assert member.bring(tavern.heavy_charx(3 * MB, seed=1)).status_code == 201


def test_with_no_space_left_nothing_grows_but_all_can_be_read(address, hosted):
    host, member = Player(address, "Ann"), Player(address, "Bo")
    save = member.begin()
    file = member.export(save)
    host.http.put(f"/users/{member.user['id']}", json={"admin": False, "disabled": False, "quota": None, "space": 0})
    growing = [
        member.post(save),
        member.bring(file),
        member.http.post("/saves", json={"world": "campus", "lang": "en"}),
        member.http.post("/characters", json={"name": "Pim"}),
        member.http.patch(f"/saves/{save}/notes", json={"persona": "Tall."}),
        member.http.post(f"/saves/{save}/import", content=tavern.as_json(tavern.card())),
    ]
    assert ["0 MB of space" in each.text for each in growing] == [True] * len(growing)
    assert member.export(save) == file


def test_erasing_takes_only_what_nothing_else_uses(address, store):
    host, member = Player(address, "Ann"), Player(address, "Bo")
    book = chapters(["Chapter 1", "Chapter 2"], EN).encode()
    files = {"a.charx": tavern.charx(), "a.txt": book, "a.jsonl": tavern.long_chat(300)}
    first, second, hosts = (
        [each.bring(data, name=name).json()["id"] for name, data in files.items()] for each in (member, member, host)
    )
    assert member.http.post(f"/saves/{first[0]}/erase").status_code == 404
    before = [member.export(save) for save in second], [host.export(save) for save in hosts]
    found = member.http.get(f"/saves/{second[1]}/search", params={"q": EN.split()[2]}).json()
    for save in first:
        member.erase(save)
    assert ([member.export(save) for save in second], [host.export(save) for save in hosts]) == before
    assert member.http.get(f"/saves/{second[1]}/search", params={"q": EN.split()[2]}).json() == found

    for player, saves in ((member, second), (host, hosts)):
        for character in player.http.get("/characters").json():
            player.http.delete(f"/characters/{character}")
        for save in saves:
            player.erase(save)
    kept = ("users", "logins", "devices")
    assert {name: sql(f"SELECT count(*) FROM {name}") for name in tables.metadata.tables if name not in kept} == {
        name: [(0,)] for name in tables.metadata.tables if name not in kept
    }
    # SQLite gives the erased turns' ids to new ones, which must not be found by the old words.
    save = member.bring(tavern.long_chat(300, "Crane {}."), name="b.jsonl").json()["id"]
    assert member.http.get(f"/saves/{save}/search", params={"q": "heron"}).json()["turns"] == []


def statements_in_each_write(engine):
    counts, pool = [0], runtime_of(engine).database.backend.engine

    @sa.event.listens_for(pool, "before_cursor_execute")
    def count(connection, cursor, statement, *rest):
        if statement.startswith("BEGIN"):
            counts.append(0)
        counts[-1] += statement.startswith(("INSERT", "DELETE"))

    return counts


def test_no_large_write_is_one_transaction(engine, tmp_path):
    (chat := tmp_path / "chat.jsonl").write_bytes(tavern.long_chat(2000))
    counts = statements_in_each_write(engine)
    game = engine.import_file(chat)
    (file := tmp_path / "save").write_bytes(exported(session_of(game)))
    copy = engine.import_file(file)
    edit_text(session_of(game), game.history()[1].id, 0, "Edited.", game.last.id)
    session_of(game).vault.index("book", lambda: [f"Passage {number}." for number in range(6000)])
    runtime_of(engine).shelf.delete(copy.id), runtime_of(engine).shelf.erase(copy.id)
    assert (sum(counts) > 8000, max(counts) < 700) == (True, True)
    assert (game.history()[1].prose, game.last.depth) == ("Edited.", 1000)


def test_an_import_that_fails_halfway_is_never_seen_and_leaves_nothing(engine, tmp_path, monkeypatch):
    (chat := tmp_path / "chat.jsonl").write_bytes(tavern.long_chat(1200))
    file = exported(session_of(engine.import_file(chat)))
    before = sql("SELECT count(*) FROM turns")
    with pytest.raises(TallytaleError, match="damaged"):
        imported(runtime_of(engine), file[:-40])
    assert (len(engine.saves()), sql("SELECT count(*) FROM turns")) == (1, before)

    def crash(*arguments):
        raise StoreError("The power is off.")

    with monkeypatch.context() as patched:
        patched.setattr(erasing, "erase", crash)
        with pytest.raises(TallytaleError):
            imported(runtime_of(engine), file[:-40])
    shelf = runtime_of(engine).shelf
    assert (len(shelf.listings()), shelf.listings(deleted=True), sql("SELECT count(*) FROM saves")) == (1, [], [(2,)])
    clear_remains(runtime_of(engine).database)
    assert sql("SELECT count(*) FROM saves") == [(2,)]
    sql("UPDATE saves SET deleted = '2000-01-01' WHERE head IS NULL")
    clear_remains(runtime_of(engine).database)
    assert (sql("SELECT count(*) FROM saves"), sql("SELECT count(*) FROM turns")) == ([(1,)], before)


def test_whatever_exports_imports(home, store, monkeypatch):
    """The limit on uploads is lowered, so that a card just under it makes an export that is over."""
    monkeypatch.setattr(limits, "FILE_BYTES", 3 * MB)
    card = tavern.heavy_charx(3 * MB - 10_000)
    with serving(home, hosted=True) as address:
        host, member = Player(address, "Ann"), Player(address, "Bo")
        file = host.export(host.bring(card).json()["id"])
        assert (len(file) > 3 * MB, max(map(len, file.splitlines())) < 1.1 * MB) == (True, True)
        assert member.export(member.bring(file).json()["id"]) == file
        assert member.bring(tavern.heavy_charx(3 * MB)).status_code == 413
        damaged = file[:-100] + file[-100:].swapcase()[:40] + file[-60:]
        assert "damaged" in Player(address, "Cy").bring(damaged).text


def test_an_import_ends_when_its_sender_leaves(home):
    with serving(home) as address:
        player = Player(address)
        body = tavern.long_chat(30_000)
        with socket.create_connection(("127.0.0.1", player.http.base_url.port)) as sender:
            sender.sendall(
                b"POST /api/import HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
            )
            eventually(lambda: sql("SELECT count(*) FROM turns") != [(0,)], 120)
        # Imports go one at a time, so this waits for the first to end.
        player.bring(tavern.chat()).raise_for_status()
        assert sql("SELECT count(*) FROM saves") == [(1,)]
