"""Drafting through the app's routes, against a service on loopback."""

import threading

import pytest
from support.drafts import CANYON, LIGHTHOUSE, SCHOOL, changed, replies
from support.fake_service import streamed
from support.helpers import eventually
from support.hosting import Player
from support.server import serving

from tallytale.play.authoring import world_check
from tallytale.play.authoring.drafting import kept
from tallytale.play.authoring.drafting.estimate import TRIES
from tallytale.play.authoring.drafting.record import new_draft
from tallytale.play.runtime import Runtime
from tallytale.yaml_worlds import explorer


@pytest.fixture(autouse=True)
def few_moves(monkeypatch):
    monkeypatch.setattr(world_check, "_MOST_PRESSES", 4)
    monkeypatch.setattr(explorer, "_FEWEST_MOVES", 40)


def wish(kind):
    return {"kind": kind, "description": "A place of my own"}


def begin(player, kind):
    return f"/drafts/{player.http.post('/drafts', json=wish(kind)).raise_for_status().json()['id']}"


def settled(player, draft):
    return eventually(lambda: (view := player.http.get(draft).json())["state"] != "working" and view, 120)


def own_settings(player, world):
    return [each["title"]["en"] for each in player.http.get(f"/worlds/{world}/settings").json() if each["own"]]


def test_a_setting_is_stopped_taken_up_after_a_restart_and_played(home, hosted):
    never = threading.Event()
    hosted.replies += [*replies(SCHOOL[0]), streamed('{"cast": ', never)]
    with serving(home) as address:
        player = Player(address)
        assert player.http.post("/drafts/estimate", json=wish("campus")).json()["usual"]["calls"] == 3
        assert hosted.requests == []
        draft = begin(player, "campus")
        eventually(lambda: "The people" in str(player.http.get(draft).json()["progress"]) and hosted.requests[1:])
        assert player.http.post("/drafts", json=wish("game")).status_code == 409
        assert player.http.post(f"{draft}/accept").status_code == 409
        player.http.post(f"{draft}/stop")
        assert settled(player, draft)["state"] == "stopped"
    never.set()
    hosted.replies += replies(*SCHOOL[1:])
    with serving(home) as address:
        player = Player(address)
        assert [each["state"] for each in player.http.get("/drafts").json()["drafts"]] == ["stopped"]
        assert player.http.get(draft).json()["rest"]["usual"]["calls"] == 2
        player.http.post(f"{draft}/run").raise_for_status()
        assert settled(player, draft)["state"] == "ready"
        assert own_settings(player, "campus") == []
        setting = player.http.post(f"{draft}/accept").json()["setting"]
        assert own_settings(player, "campus") == ["Colegio del Cielo"]
        assert "The air is thin." in str(player.view(player.begin("campus", setting=setting["id"])))
        left = player.http.get("/drafts").json()
        assert (left["drafts"], [each["calls"] for each in left["spent"]]) == ([], [4])


def test_a_draft_that_fails_stays_out_of_the_library_until_it_is_mended(home, hosted):
    hosted.replies += replies(CANYON[0], *[changed(CANYON[1], "start", "place", to="nowhere")] * TRIES, CANYON[2])
    with serving(home) as address:
        player = Player(address)
        view = settled(player, draft := begin(player, "survival"))
        assert (view["state"], view["problems"][0]["en"][:18]) == ("failed", "start.yaml, line 1")
        assert player.http.post(f"{draft}/accept").is_client_error
        assert player.http.put(draft, json={"texts": {"start.yaml": "#" * 300_000}}).is_client_error
        player.http.put(draft, json={"texts": {"start.yaml": "place: [wreck"}}).raise_for_status()
        assert player.http.get(draft).json()["problems"][0]["en"].startswith("start.yaml")
        assert player.http.post(f"{draft}/run").status_code == 409
        assert own_settings(player, "survival") == []
        player.http.put(draft, json={"texts": {"start.yaml": view["texts"]["start.yaml"].replace("nowhere", "wreck")}})
        player.http.post(f"{draft}/accept").raise_for_status()
        assert own_settings(player, "survival") == ["Dry Fork"]


def test_a_game_replaces_no_world_even_if_it_is_given_that_ones_id(home, hosted):
    with serving(home) as address:
        player, added = Player(address), []
        for title in ("The Last Light", "Another Light"):
            hosted.replies += replies(*LIGHTHOUSE)
            text = settled(player, draft := begin(player, "game"))["texts"]["world.yaml"]
            text = text.replace("the_last_light_2", "the_last_light").replace("The Last Light", title)
            player.http.put(draft, json={"texts": {"world.yaml": text}}).raise_for_status()
            added.append(player.http.post(f"{draft}/accept").json()["world"]["id"])
        titles = {each["id"]: each["title"]["en"] for each in player.http.get("/library").json()["worlds"]}
        assert [titles[each] for each in added] == ["The Last Light", "Another Light"]


def test_a_member_drafts_settings_within_their_quota_and_no_games(home, store, hosted):
    with serving(home, hosted=True) as address:
        admin, member, poor = Player(address, "Ann"), Player(address, "Bo"), Player(address, "Cy", quota=500)
        assert [each["id"] for each in admin.http.get("/drafts").json()["kinds"]] == ["campus", "survival", "game"]
        assert [each["id"] for each in member.http.get("/drafts").json()["kinds"]] == ["campus", "survival"]
        assert member.http.post("/drafts", json=wish("game")).status_code == 403
        view = settled(poor, begin(poor, "campus"))
        assert (view["state"], "quota" in view["error"]["en"], hosted.requests) == ("stopped", True, [])
        hosted.replies += replies(*SCHOOL)
        settled(member, draft := begin(member, "campus"))
        member.http.post(f"{draft}/accept").raise_for_status()
        assert member.user["used"] == 330
        assert (own_settings(member, "campus"), own_settings(admin, "campus")) == (["Colegio del Cielo"], [])


def test_a_server_for_one_world_drafts_only_its_settings(home, hosted):
    with serving(home, only="survival") as address:
        player = Player(address)
        assert [each["id"] for each in player.http.get("/drafts").json()["kinds"]] == ["survival"]
        assert {player.http.post("/drafts", json=wish(kind)).status_code for kind in ("campus", "game")} == {403}


def test_the_draft_of_a_process_that_died_can_be_taken_up_once_its_lease_has_lapsed(home, hosted, monkeypatch):
    runtime = Runtime(home, ticking=False)
    drafts = kept.KeptDrafts(runtime.database)
    draft_id = drafts.add(new_draft("survival", "A canyon", None)).id
    with monkeypatch.context() as patched:
        patched.setattr(kept, "LEASE_SECONDS", -1)
        drafts.claim(draft_id)
    runtime.close()
    hosted.replies += replies(*CANYON)
    with serving(home) as address:
        player = Player(address)
        player.http.post(f"/drafts/{draft_id}/run").raise_for_status()
        assert settled(player, f"/drafts/{draft_id}")["state"] == "ready"
