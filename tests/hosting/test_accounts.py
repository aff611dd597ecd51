import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from support import tavern
from support.fake_service import failure, streamed
from support.helpers import tallytale
from support.hosting import PASSWORD, Player, server_process, sql
from support.server import serving

from tallytale import Engine
from tallytale.play.authoring.drafting.kept import KeptDrafts
from tallytale.play.authoring.drafting.record import new_draft
from tallytale.play.host.settings import open_database
from tallytale.store import tables

SECRET = "Quillfeather"
OPEN = {"/health", "/invitation", "/join", "/login", "/pair"}


def routes(player, **ids):
    for path, methods in player.http.get("/openapi.json").json()["paths"].items():
        for method in methods:
            yield method.upper(), path[4:], path[4:].format_map(ids)


def everything_of(owner):
    """Every row that is theirs, in every table that has any."""
    with closing(open_database()) as database, database.reading() as connection:
        saves = sa.select(tables.saves.c.id).where(tables.saves.c.owner == owner)
        theirs = {
            "owner": lambda column: column == owner,
            "account": lambda column: column == owner,
            "save": lambda column: column.in_(saves),
            "turn": lambda column: column.in_(sa.select(tables.turns.c.id).where(tables.turns.c.save.in_(saves))),
        }
        return {
            table.name: sorted(map(repr, connection.execute(sa.select(table).where(wanted(table.c[name])))))
            for table in tables.metadata.tables.values()
            for name, wanted in theirs.items()
            if name in table.c and table not in (tables.seats, tables.events)
        }


@pytest.mark.parametrize("role", ["user", "admin"])
def test_no_route_lets_one_user_read_or_change_anothers_data(address, hosted, role):
    victim, other, nobody = Player(address, "Ann"), Player(address, "Bo", admin=role == "admin"), Player(address)
    card = tavern.png(tavern.text_chunk(tavern.card(name=SECRET, character_book={})))
    save = victim.http.post("/import", content=card).json()["id"]
    hosted.replies.append(f"{SECRET} nods.")
    view = victim.play(save, f"Hello, {SECRET}.")
    [character] = victim.http.get("/characters").json()
    head, mine = view["head"], other.begin()
    own_head = other.view(mine)["head"]
    ids = {"turn_id": head, "character_id": character, "file_id": view["picture"], "world_id": "campus"}
    setting = victim.http.post("/worlds/campus/settings/tern_bay/copy").json()["id"]
    with closing(open_database()) as database:
        draft = KeptDrafts(database.of(victim.user["id"])).add(new_draft("campus", f"{SECRET} High", "en"))
    ids |= {"user_id": "nobody", "invitation_id": "none", "setting_id": setting, "draft_id": draft.id}
    persona = victim.http.post("/telling/personas", json={"name": SECRET}).json()["id"]
    ids |= {"aside_id": 1, "kind": "personas", "kept_id": persona}

    def bodies(at):
        """For each route that takes one, a body that it would accept from the owner."""
        return {
            "/saves": {"world": "freeform", "lang": "en", "setup": {"card": {"file": victim_file}}},
            "/saves/{save_id}": {"name": "Mine"},
            "/saves/{save_id}/turns": {"request": "r", "head": at, "instead_of": head},
            "/saves/{save_id}/head": {"head": at, "turn": head},
            "/saves/{save_id}/summary": {"turn": head, "level": 1, "text": "Mine."},
            "/saves/{save_id}/notes": {"pins": [{"text": "Mine.", "turn": head}]},
            "/saves/{save_id}/pins": {"pin": {"text": "Mine.", "turn": head}},
            "/saves/{save_id}/turns/{turn_id}/text": {"head": at, "passages": {"0": "Mine."}},
            "/saves/{save_id}/preview": {"words": SECRET[:5]},
            "/characters/{character_id}": {"name": "Mine"},
            "/drafts/{draft_id}": {"texts": {}},
            "/telling/personas/{kept_id}": {"name": "Mine"},
            "/telling/styles/{kept_id}": {"name": "Mine"},
            "/telling/{kind}/default": {"id": persona},
            "/worlds/{world_id}/settings/{setting_id}": {"texts": {}},
        }

    victim_file = json.loads(victim.http.get(f"/saves/{save}/export").content)["setup"]["card"]["file"]
    before, query, walked = everything_of(victim.user["id"]), {"upto": head, "q": SECRET}, 0
    for method, path, url in routes(other, save_id=save, **ids):
        if path in OPEN:
            continue
        sent = {"params": query, "json": bodies(head).get(path, {})}
        assert nobody.http.request(method, url, **sent).status_code == 401, (method, path)
        answer = other.http.request(method, url, **sent)
        assert SECRET not in answer.text, (method, path)
        if any(name in path for name in ("{save_id}", "{character_id}", "{file_id}", "{draft_id}", "{kept_id}")):
            assert answer.status_code == 404, (method, path, answer.text)
            walked += 1
        elif "{setting_id}" in path and method != "PUT":
            # A PUT checks the files that it is sent before it looks for the setting.
            assert answer.status_code == 404, (method, path, answer.text)
        elif path.startswith(("/model", "/users", "/invitations")):
            assert (answer.status_code == 403) == (role == "user"), (method, path)
    # Through a save of their own, with the other's turn, picture and file.
    hosted.replies.append("Mine.")
    forged = other.begin(card={"file": victim_file}, description=view["picture"])
    for method, path, url in routes(other, save_id=mine, **ids):
        if "{save_id}" in path and not path.endswith("events") and (method, path) != ("DELETE", "/saves/{save_id}"):
            answer = other.http.request(method, url, params=query, json=bodies(own_head).get(path, {}))
            assert SECRET not in answer.text, (method, path)
    assert other.http.get(f"/saves/{forged}/export", params={"kind": "json"}).status_code == 404
    assert other.http.get(f"/saves/{forged}/export").json()["files"] == []
    assert (everything_of(victim.user["id"]), walked > 25) == (before, True)
    assert all(before[name] for name in ("saves", "turns", "spending", "files", "characters", "usage"))
    assert victim.http.get(f"/pictures/{view['picture']}").content == tavern.png()


def test_each_has_their_own_quiz_ledger_and_no_game_starts(address):
    ann, bo = Player(address, "Ann"), Player(address, "Bo")
    saves = [
        each.begin("quiz", password=f"parent {plan}", plan=plan) for each, plan in ((ann, "strict"), (bo, "generous"))
    ]
    assert ['"text": "60"' in json.dumps(each.view(save)) for each, save in zip((ann, bo), saves, strict=True)] == [
        True,
        False,
    ]
    ann.play(saves[0], action={"action": "select_game"})
    assert "cannot start games" in ann.post(saves[0], action={"game": "bloxd"}).text


def test_only_an_admin_adds_a_world(address):
    admin, user = Player(address, "Ann"), Player(address, "Bo")
    world = tavern.zipped({"world.yaml": "id: toy\ntitle: Toy"})
    assert [each.http.post("/import", content=world).status_code for each in (user, admin)] == [422, 201]


@pytest.mark.real_hashing
def test_invitations(address):
    admin = Player(address, "Ann")

    def join(code, name="Bo", password=PASSWORD):
        return Player(address).http.post("/join", json={"code": code, "name": name, "password": password})

    def invited():
        return admin.http.post("/invitations", json={"quota": 5}).json()["code"]

    code = invited()
    refused = [join("made up"), join(code, "ＡＮＮ"), join(code, " "), join(code, password="short")]
    assert [each.json()["error"]["en"][:16] for each in refused] == [
        "This invitation ",
        "That name is tak",
        "A name must have",
        "A password has f",
    ]
    with ThreadPoolExecutor(4) as pool:
        assert sorted(each.status_code for each in pool.map(lambda name: join(code, name), "BCDE")) == [
            204,
            422,
            422,
            422,
        ]
    assert [(each["admin"], each["quota"]) for each in admin.http.get("/users").json()["users"]][1:] == [(False, 5)]
    code = invited()
    admin.http.delete(f"/invitations/{admin.http.get('/users').json()['invitations'][0]['id']}")
    late = invited()
    sql("UPDATE invitations SET expires = 1")
    assert [join(each, "Fay").status_code for each in (code, late)] == [422, 422]


def test_passwords_and_logins(address):
    ann, phone = Player(address, "Ann"), Player(address)

    def sign_in(password, name="ann"):
        return phone.http.post("/login", json={"name": name, "password": password})

    assert sign_in("wrong").text == sign_in("wrong", "nobody").text
    cookie = sign_in(PASSWORD).headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=strict" in cookie, phone.user["name"]) == (True, True, "Ann")
    stored = str(sql("SELECT * FROM users") + sql("SELECT * FROM logins"))
    assert ("$argon2id$" in stored, PASSWORD in stored, phone.http.cookies["tallytale_login"] in stored) == (
        True,
        False,
        False,
    )
    assert [
        ann.http.put("/password", json={"old": old, "new": "a new password"}).status_code for old in ("wrong", PASSWORD)
    ] == [422, 204]
    assert [each.http.get("/library").status_code for each in (ann, phone)] == [200, 401]
    copied = ann.at(address)
    ann.http.delete("/login")
    assert copied.http.get("/library").status_code == 401
    code = tallytale("invite", "--reset", "ANN").stdout.strip().rpartition("/")[2]
    assert [
        phone.http.post("/join", json={"code": code, "name": name, "password": PASSWORD}).status_code
        for name in ("Eve", "Ann")
    ] == [422, 204]
    sql("UPDATE logins SET expires = 1")
    assert (phone.http.get("/library").status_code, sign_in(PASSWORD).status_code) == (401, 204)


def test_an_admin_switches_an_account_off_but_never_the_last_admin(address):
    admin, user = Player(address, "Ann"), Player(address, "Bo")
    off = {"admin": False, "disabled": True, "quota": None}
    assert [admin.http.put(f"/users/{each.user['id']}", json=off).status_code for each in (admin, user)] == [422, 204]
    assert (admin.user["admin"], user.http.get("/library").status_code) == (True, 401)
    assert "switched this account off" in user.http.post("/login", json={"name": "Bo", "password": PASSWORD}).text


def test_a_quota_counts_every_call_that_began_and_stops_the_next(address, hosted):
    admin, user = Player(address, "Ann"), Player(address, "Bo", quota=100_000)
    save, gate = user.begin(), threading.Event()
    hosted.replies += [failure(401, "bad key"), "One.", streamed("Two and ", gate, "three."), "Four."]
    user.play(save)
    assert user.user["used"] == 0
    [cost] = user.play(save)["turns"][-1]["receipt"]["costs"]
    first = cost["usage"]["input"] + cost["usage"]["output"]
    assert user.user["used"] == first > 0
    cursor = user.view(save)["cursor"]
    user.post(save)
    user.follow(save, cursor, until="prose")
    user.http.post(f"/saves/{save}/stop")
    user.follow(save, cursor)
    gate.set()
    used = user.user["used"]
    assert used > first + 100
    for quota, outcome in ((used, "are used up"), (used + 10, "and 10 of yours"), (None, "Four.")):
        admin.http.put(f"/users/{user.user['id']}", json={"admin": False, "disabled": False, "quota": quota})
        assert outcome in json.dumps(user.play(save))
    assert admin.user["used"] == 0


def test_behind_a_proxy(home, store):
    with serving(home, hosted=True, url="https://tales.example") as address:
        Player(address, "Ann")

        def sign_in(**headers):
            return Player(address).http.post("/login", json={"name": "Ann", "password": PASSWORD}, headers=headers)

        assert "Secure" in sign_in(host="tales.example", origin="https://tales.example").headers["set-cookie"]
        foreign = [sign_in(host="other.example"), sign_in(host="tales.example", origin="https://other.example")]
        assert [each.status_code for each in foreign] == [403, 403]
        assert Player(address).http.get("/health", headers={"host": "probe"}).json() == {"status": "ok"}


def test_accounts_are_off_until_asked_for_and_then_stay_on(home):
    with Engine(home) as engine:
        save = engine.new_game("campus").id
    assert "need --accounts" in tallytale("serve", "--host", "127.0.0.1").stderr
    assert "PostgreSQL" in tallytale("serve", "--accounts", "--workers", "2").stderr
    with server_process() as server:
        alone = Player(server.address)
        assert (alone.user, alone.http.get("/users").status_code) == (None, 404)
    with server_process("--accounts") as server:
        admin, code = Player(server.address), server.stdout.readline().strip().rpartition("/")[2]
        admin.http.post("/join", json={"code": code, "name": "Ann", "password": PASSWORD})
        assert (admin.user["admin"], admin.user["quota"], admin.view(save)["name"]) == (True, None, "Tianhua Academy")
    with server_process() as server:
        assert Player(server.address).http.get(f"/saves/{save}").status_code == 401
