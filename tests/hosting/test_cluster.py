"""Several servers on one PostgreSQL database."""

import threading
from concurrent.futures import ThreadPoolExecutor

import many_players
import psutil
import pytest
from support.fake_service import streamed
from support.helpers import delta, eventually, patch, tallytale, tallytale_process
from support.hosting import Player, server_process, sql
from support.server import serving

from tallytale.play.host import job_queue


@pytest.fixture
def pair(home, postgres, hosted):
    """Two servers in this process, with nothing between them but the database."""
    with serving(home / "a", hosted=True) as first, serving(home / "b", hosted=True) as second:
        here = Player(first, "Ann", quota=None)
        yield here, here.at(second)


def prose(events):
    return "".join(event["text"] for _, event in events if event["type"] == "prose")


@pytest.mark.new_store
def test_a_turn_streams_from_another_process_and_survives_the_death_of_its_own(postgres, hosted):
    gate, never = threading.Event(), threading.Event()
    hosted.replies += [
        streamed("First. ", gate, "Second." + patch(delta("/hp", -1))),
        streamed("Cut ", never, "off."),
        "Again.",
    ]
    with server_process("--accounts") as first, server_process("--accounts") as second:
        here = Player(first.address, "Ann")
        there, save = here.at(second.address), here.begin(variables={"hp": 5})
        cursor = there.view(save)["cursor"]
        assert here.post(save).status_code == 202
        events = there.follow(save, cursor, until="prose")
        gate.set()
        events += there.follow(save, events[-1][0])
        assert (prose(events), [number - cursor for number, _ in events]) == (
            "First. Second.",
            list(range(1, len(events) + 1)),
        )

        here.post(save, "And then?", request="r")
        cut = there.follow(save, events[-1][0], until="prose")
        assert there.post(save).status_code == 409
        first.kill()
        first.wait()
        view = there.view(save)
        assert (view["turns"][-1]["passages"][0]["prose"], view["attempt"]["move"]["words"]) == (
            "First. Second.",
            "And then?",
        )
        assert there.post(save, "And then?", request="r").status_code == 202
        assert [event["type"] for _, event in there.follow(save, cut[-1][0])] == ["changed"]
        assert prose(there.follow(save, view["cursor"])) == "Again."
        assert (there.view(save)["turns"][-1]["depth"], there.http.get(f"/saves/{save}/state").json()["state"]) == (
            2,
            {"hp": 4},
        )
    never.set()


def test_one_request_sent_to_both_makes_one_turn_and_either_can_stop_it(pair, hosted):
    (here, there), gate = pair, threading.Event()
    hosted.replies.append(streamed("Once ", gate, "more."))
    save = here.begin()
    cursor = here.view(save)["cursor"]
    with ThreadPoolExecutor(6) as pool:
        assert {each.status_code for each in pool.map(lambda player: player.post(save, request="r"), pair * 3)} == {202}
    here.follow(save, cursor, until="prose")
    assert [each.http.delete(f"/saves/{save}/attempt").status_code for each in pair] == [409, 409]
    hosted.replies.append(streamed("Twice ", gate, "more."))
    there.http.post(f"/saves/{save}/stop")
    here.follow(save, cursor)
    cursor = here.view(save)["cursor"]
    here.post(save)
    there.follow(save, cursor, until="prose")
    there.http.post(f"/saves/{save}/stop")
    there.follow(save, cursor)
    gate.set()
    assert [turn["passages"][0]["prose"] for turn in there.view(save)["turns"][1:]] == ["Once", "Twice"]


def test_a_reply_too_large_for_a_notice_and_a_reader_who_missed_too_much(pair, hosted):
    here, there = pair
    hosted.replies.append(streamed(text := "灯塔" * 10_000))
    save = here.begin()
    cursor = here.view(save)["cursor"]
    newest = here.play(save)["cursor"]
    assert prose(there.follow(save, cursor)) == text
    sql("DELETE FROM events")
    assert [there.follow(save, after) for after in (cursor, 0, newest + 9)] == [[(newest, {"type": "changed"})]] * 3


def test_a_refused_move_frees_its_save_and_settings_reach_the_other_server(pair, hosted):
    here, there = pair
    save = here.begin("campus")
    assert here.post(save, action={"action": "fly"}).status_code == 422
    assert there.play(save, action={"action": "go", "place": "library"})["turns"][-1]["depth"] == 1
    here.http.put(
        "/model", json={"role": "summarizer", "model": {"provider": "openai", "name": "cheap", "api_key": "k"}}
    )
    assert eventually(lambda: there.http.get("/model").json()["chosen"].get("summarizer"))["model"]["name"] == "cheap"


def test_servers_come_back_after_losing_every_connection(pair, hosted):
    here, there = pair
    save = here.begin()
    sql(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid != pg_backend_pid()"
    )
    eventually(lambda: len(sql("SELECT 1 FROM pg_locks WHERE classid = 7411 AND mode = 'ExclusiveLock'")) >= 2)
    eventually(lambda: all(each.http.get("/health").is_success for each in pair))
    hosted.replies.append("Back.")
    cursor = there.view(save)["cursor"]
    here.post(save)
    assert prose(there.follow(save, cursor)) == "Back."


def test_summaries_run_on_the_queue_and_a_dead_workers_job_is_taken_over(home, postgres, hosted, monkeypatch):
    monkeypatch.setattr(job_queue, "HEARTBEAT_SECONDS", 0.3)
    with serving(home, hosted=True) as address:
        player = Player(address, "Ann")
        save = player.begin()
        sql(
            f"INSERT INTO procrastinate_jobs (queue_name, task_name, lock, args, status)"
            f" VALUES ('default', 'summarize', '{save}', '{{\"owner\": \"home\", \"save\": \"{save}\"}}', 'doing')"
        )
        hosted.replies += [f"Turn {number}.<minor_summary>Gist {number}.</minor_summary>" for number in range(4)]
        for _ in range(4):
            player.play(save)

        def summaries():
            page = player.http.get(f"/saves/{save}/memory").json()
            return not page["working"] and [each["text"] for each in page["summaries"]]

        assert eventually(lambda: len(summaries() or ()) == 4 and summaries()) == [
            f"Gist {number}." for number in (3, 2, 1, 0)
        ]


@pytest.mark.new_store
def test_workers_share_a_port_and_one_that_dies_is_replaced(postgres):
    with server_process("--accounts", "--workers", "2") as server:

        def workers():
            return {each for each in psutil.Process(server.pid).children() if "spawn_main" in " ".join(each.cmdline())}

        player = Player(server.address, "Ann")
        save, (killed, _) = player.begin("campus"), eventually(lambda: len(found := workers()) == 2 and found)
        killed.kill()
        eventually(lambda: not killed.is_running() and len(workers()) == 2)
        left = workers()
        assert (
            player.at(server.address).play(save, action={"action": "go", "place": "library"})["turns"][-1]["depth"] == 1
        )
    assert [each for each in left if each.is_running()] == []


def test_a_sample_of_the_benchmark(postgres):
    result = many_players.run(players=6, turns=2, words=10, pace=0.02, spread=0.1)
    assert (result.turns, result.faults) == (12, [])


def test_a_database_that_is_not_there_is_named_without_its_password(monkeypatch, dead_url):
    monkeypatch.setenv("TALLYTALE_DATABASE_URL", f"postgres://ann:hunter2@{dead_url.split('/')[2]}/tales")
    said = tallytale_process("saves").stderr
    assert ("cannot be reached" in said and "/tales" in said, "hunter2" in said, "Traceback" in said) == (
        True,
        False,
        False,
    )
    monkeypatch.setenv("TALLYTALE_DATABASE_URL", "mysql://ann:hunter2@somewhere")
    assert "must look like postgresql://" in tallytale("saves").stderr


def test_the_first_request_after_the_database_restarts_works(home, postgres, hosted):
    with serving(home, hosted=True) as address:
        ann = Player(address, "Ann")
        save = ann.begin()
        for number in range(3):
            with ThreadPoolExecutor(4) as pool:
                list(pool.map(ann.view, [save] * 8))
            others = "datname = current_database() AND pid != pg_backend_pid()"
            sql(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
            hosted.replies.append(f"Back {number}.")
            assert ann.play(save)["turns"][-1]["passages"][0]["prose"] == f"Back {number}."
