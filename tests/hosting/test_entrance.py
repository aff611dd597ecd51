"""Who becomes the owner, who is made to wait, and what an ended login still hears."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from support.fake_service import streamed
from support.helpers import tallytale, tallytale_process
from support.hosting import PASSWORD, Player, listening, server_process, sql
from support.server import serving

from tallytale import Engine


@pytest.mark.parametrize("flags", [(), ("--admin", "--quota", "-1")])
def test_only_the_owners_link_makes_the_owner(home, flags):
    with Engine(home) as engine:
        save = engine.new_game("campus").id
    with server_process("--accounts") as server:
        owners_link, guest = server.stdout.readline().split()[-1], Player(server.address)
        guest.join(tallytale("invite", *flags).stdout, "Guest").raise_for_status()
        assert (guest.user["admin"], guest.http.get(f"/saves/{save}").status_code) == (bool(flags), 404)
    with server_process() as server:
        later_link, host = server.stdout.readline().split()[-1], Player(server.address)
        host.join(owners_link, "Host").raise_for_status()
        assert (host.user["admin"], host.view(save)["name"]) == (True, "Tianhua Academy")
        assert Player(server.address).join(later_link, "Usurper").status_code == 422
    assert "owner is Host" in tallytale("invite", "--owner").stderr


def test_an_admin_who_is_one_no_more_cannot_come_back_by_their_own_invitation(address):
    host, admin = Player(address, "Ann"), Player(address, "Bo", admin=True)
    code = admin.http.post("/invitations", json={"admin": True}).json()["code"]
    host.http.put(f"/users/{admin.user['id']}", json={"admin": False, "disabled": False, "quota": None})
    assert Player(address).join(code, "Bo again").status_code == 422


def test_a_link_says_what_it_is_for_and_leads_to_the_public_address(home):
    with server_process("--accounts", "--url", "https://tales.example") as server:
        host, owners_link = Player(server.address), server.stdout.readline().split()[-1]

        def purpose(link):
            return tuple(host.http.post("/invitation", json={"code": link.strip().rpartition("/")[2]}).json().values())

        assert purpose(owners_link) == ("owner", "")
        login = host.join(owners_link, "Ann").cookies["tallytale_login"]
        invited = host.http.post("/invitations", json={}, headers={"cookie": f"tallytale_login={login}"}).json()["link"]
        links = [owners_link, invited, tallytale("invite").stdout, tallytale("invite", "--reset", "ann").stdout]
        assert [each.partition("/#/join/")[0] for each in links] == ["https://tales.example"] * 4
        assert list(map(purpose, links)) == [("spent", ""), ("member", ""), ("member", ""), ("reset", "Ann")]


def test_a_new_password_ends_the_links_that_would_reset_it(address):
    ann, link = Player(address, "Ann"), tallytale("invite", "--reset", "Ann").stdout
    ann.http.put("/password", json={"old": PASSWORD, "new": "a new password"}).raise_for_status()
    assert Player(address).join(link, "Ann").status_code == 422


def guesses(player, name, **headers):
    return [player.sign_in(name, "wrong", **headers).json()["error"]["en"][:12] for _ in range(6)]


def test_wrong_passwords_slow_their_source_and_nobody_else(address):
    owner = Player(address, "admin")
    known, unknown = guesses(Player(address), "admin"), guesses(Player(address, source="127.0.0.2"), "nobody")
    assert known == unknown == ["The name or "] * 5 + ["Too many wro"]
    owner.http.delete("/login")
    newcomers = [Player(address), Player(address, source="127.0.0.3")]
    assert [each.sign_in("admin").status_code for each in (owner, *newcomers)] == [204, 422, 204]
    assert Player(address).sign_in("admin", **{"x-forwarded-for": "192.0.2.7"}).status_code == 422


def test_ones_own_account_buys_no_guesses_at_anothers(address):
    Player(address, "Ann")
    member, said = Player(address, "Bo"), []
    for _ in range(6):
        said.append("Too many" in member.sign_in("Ann", "wrong").text)
        member.sign_in("Bo").raise_for_status()
    assert said == [False] * 5 + [True]


def test_behind_a_proxy_the_source_is_the_address_that_it_adds(home):
    with serving(home, hosted=True, url="https://tales.example") as address:
        Player(address, "Ann")
        guesses(Player(address), "Ann", **{"x-forwarded-for": "2001:db8::1"})
        sources = ["192.0.2.1, 2001:db8::2", "2001:db8::1, 192.0.2.1"]
        assert [Player(address).sign_in("Ann", **{"x-forwarded-for": each}).status_code for each in sources] == [
            422,
            204,
        ]


@pytest.mark.real_hashing
def test_a_class_behind_one_address_can_sign_in_at_once(address):
    Player(address, "Ann")
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda _: Player(address).sign_in("Ann").status_code, range(8))) == [204] * 8


def set_standing(host, user, disabled):
    host.http.put(f"/users/{user}", json={"admin": False, "disabled": disabled, "quota": None}).raise_for_status()


@pytest.mark.parametrize("ending", ["password", "sign-out", "reset", "switch-off", "expiry", "another user"])
def test_an_ended_login_hears_no_more(address, hosted, ending):
    host, player, old = Player(address, "Ann"), Player(address, "Bo"), Player(address)
    save, user = player.begin(), player.user["id"]
    old.sign_in("Bo")
    with listening(old, save) as heard:
        match ending:
            case "password":
                player.http.put("/password", json={"old": PASSWORD, "new": "a new password"})
            case "sign-out":
                old.http.delete("/login")
            case "reset":
                player.join(tallytale_process("invite", "--reset", "Bo").stdout, "Bo")
            case "switch-off":
                set_standing(host, user, True), set_standing(host, user, False)
                player.sign_in("Bo")
            case "expiry":
                sql("UPDATE logins SET expires = 1")
                player.sign_in("Bo")
            case "another user":
                old.sign_in("Ann")
        hosted.replies.append("Hush.")
        assert player.play(save, "A secret.")["turns"][-1]["passages"][0]["prose"] == "Hush."
        assert "data:" not in heard()


def test_a_login_that_ends_in_the_middle_of_a_reply_misses_the_rest(home, address, store, hosted):
    """On PostgreSQL it listens at another worker."""
    player, gate = Player(address, "Ann"), threading.Event()
    save = player.begin()
    with serving(home, hosted=True) if store == "postgres" else nullcontext(address) as other:
        old = Player(other)
        old.sign_in("Ann")
        hosted.replies.append(streamed("Before. ", gate, "After."))
        cursor = player.view(save)["cursor"]
        with listening(old, save) as heard:
            player.post(save)
            player.follow(save, cursor, until="prose")
            player.http.put("/password", json={"old": PASSWORD, "new": "a new password"})
            gate.set()
            player.follow(save, cursor)
            assert "After" not in heard()


def test_closing_the_child_lock_ends_the_streams_of_other_saves(home, hosted):
    with serving(home) as address:
        child, parent = Player(address), Player(address)
        save = child.begin()
        with listening(child, save) as heard:
            parent.lock()
            parent.http.request("DELETE", "/lock", json={"password": "parent secret"}).raise_for_status()
            hosted.replies.append("Hush.")
            parent.play(save)
            assert "data:" not in heard()


def test_the_host_resets_a_members_child_lock(address):
    host, member = Player(address, "Ann"), Player(address, "Bo")
    save = member.begin()
    host.lock("the host's own"), member.lock("forgotten")
    assert "no such account" in tallytale("password", "--user", "Cy", typed="a new one\n").stderr
    assert tallytale("password", "--user", "bo", typed="a new one\n").returncode == 0
    opened = [
        each.http.request("DELETE", "/lock", json={"password": "a new one"}).status_code for each in (member, host)
    ]
    assert (opened, member.view(save)["name"]) == ([204, 422], "Open Story")
