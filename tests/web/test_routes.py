import threading

import httpx2
import pytest
from support.fake_hub import fake_hub
from support.fake_service import failure, streamed
from support.helpers import eventually, game_data
from support.server import follow, serving

from tallytale.models.presets import presets

REPLY = "You pay." + game_data(delta={"player.money": -150})


@pytest.fixture
def client(home, hosted):
    with serving(home) as address, httpx2.Client(base_url=f"{address}/api", trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def save(client):
    return "/saves/" + client.post("/saves", json={"world": "campus", "lang": "en"}).json()["id"]


def post(client, save, words="I buy bread.", request="r1", head=None):
    head = head or client.get(save).json()["head"]
    return client.post(f"{save}/turns", json={"request": request, "head": head, "move": {"words": words}})


def test_a_turn_runs_unwatched_and_its_stream_resumes(client, save, hosted):
    gate, last_gate = threading.Event(), threading.Event()
    hosted.replies.append(streamed("First. ", gate, "Second. " + REPLY, last_gate))
    game = client.get(save).json()
    assert post(client, save).status_code == 202
    start = follow(client, save, game["cursor"], until="prose")
    assert [event["type"] for _, event in start] == ["started", "speaking", "prose"]
    gate.set()
    threading.Timer(0.5, last_gate.set).start()
    events = start + follow(client, save, start[-1][0])
    assert [number for number, _ in events] == list(range(game["cursor"] + 1, game["cursor"] + 1 + len(events)))
    assert "".join(event.get("text", "") for _, event in events) == "First. Second. You pay."
    after = client.get(save)
    assert after.json()["turns"][-1]["receipt"]["summary"] == [{"en": "¥ −150", "zh": "¥ −150"}]
    assert "GAME_DATA" not in after.text
    assert follow(client, save, 5) == [(events[-1][0], {"type": "changed"})]


def test_a_repeated_post_makes_one_turn_and_a_stale_tab_is_told(client, save, hosted):
    gate = threading.Event()
    hosted.replies.append(streamed(gate, REPLY))
    head = client.get(save).json()["head"]
    assert [post(client, save, request=name, head=head).status_code for name in ("r1", "r1", "r2")] == [202, 202, 409]
    assert client.put(f"{save}/head", json={"head": head, "turn": head}).status_code == 409
    gate.set()
    eventually(lambda: "another window" in post(client, save, request="r2", head=head).text)
    assert post(client, save, head=head).status_code == 202
    assert (len(client.get(save).json()["turns"]), len(hosted.requests)) == (2, 1)


def test_a_failed_turn_outlives_the_server(home, client, save, hosted):
    hosted.replies.append(failure(401, "no"))
    post(client, save, "My long speech.")
    eventually(lambda: client.get(save).json()["attempt"])
    with serving(home) as other:
        attempt = httpx2.get(f"{other}/api{save}", trust_env=False).json()["attempt"]
    assert (attempt["move"]["words"], "密钥" in attempt["error"]["zh"]) == ("My long speech.", True)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "localhost.evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_are_kept_out(client, headers):
    assert client.post("/saves", json={"world": "campus", "lang": "en"}, headers=headers).status_code == 403
    assert client.get("/library").json()["saves"] == []


def test_pages_carry_a_strict_policy(client):
    page = client.get(client.base_url.join("/"))
    assert (page.status_code, "default-src 'none'; script-src 'self'" in page.headers["Content-Security-Policy"]) == (
        200,
        True,
    )


def test_bad_requests_get_a_sentence_in_both_languages(client, save):
    as_json = {"Content-Type": "application/json"}
    answers = {
        "100 KB": post(client, save, "x" * 102_401),
        "limit of 2 MB": post(client, save, "x" * 3_000_000),
        "not valid JSON": client.post("/saves", content="{", headers=as_json),
        "“lang” is missing": client.post("/saves", json={"world": "campus"}),
        "no world “moon”": client.post("/saves", json={"world": "moon", "lang": "en"}),
        "“strength” must be": client.post("/saves", json={"world": "campus", "lang": "en", "setup": {"strength": "x"}}),
        "no such save": client.get("/saves/nothing"),
        "no such turn": client.put(f"{save}/head", json={"head": 1, "turn": 999}),
        "1 to 200": client.patch(save, json={"name": " "}),
        "no such page": client.get("/nothing"),
    }
    for said, answer in answers.items():
        error = answer.json()["error"]
        assert (answer.is_client_error, said in error["en"], error["zh"].isascii()) == (True, True, False), error


def test_rename_delete_and_undo(client, save):
    client.patch(save, json={"name": "'; DROP TABLE saves; --"})
    client.delete(save)
    assert (client.get("/library").json()["saves"], client.get(save).status_code) == ([], 404)
    client.post(f"{save}/restore")
    assert [each["name"] for each in client.get("/library").json()["saves"]] == ["'; DROP TABLE saves; --"]


def test_a_key_goes_in_and_never_comes_out(home, client, save, hosted):
    model = {"provider": "deepseek", "name": "m", "base_url": hosted.url}
    hosted.replies += [REPLY, "Hello there.", "Hello again."]
    client.put("/model", json={"model": model | {"api_key": "sk-typed"}})
    post(client, save)
    eventually(lambda: len(client.get(save).json()["turns"]) == 2)
    assert client.post("/model/test", json=model).json() == {"said": "Hello there."}
    client.post("/model/test", json=model | {"base_url": f"{hosted.url}/elsewhere"})
    assert [headers["Authorization"] for headers in hosted.headers] == [
        "Bearer sk-typed",
        "Bearer sk-typed",
        "Bearer none",
    ]
    answers = [client.get(path) for path in ("/model", "/model/offers", "/library", save)]
    answers.append(client.put("/model", json={"model": {"api_key": "sk-typed"}}))
    assert not [answer.url for answer in answers if "sk-" in answer.text]
    assert [file.name for file in home.iterdir() if b"sk-typed" in file.read_bytes()] == ["settings.json"]


def test_when_the_recommended_model_cannot_be_fetched_the_fallback_is_offered(client, local_extra, monkeypatch):
    recommended, fallback = presets().local
    with fake_hub(monkeypatch, {}):
        client.put("/model", json={"model": {"provider": "local", "name": recommended.name}})
        job = eventually(lambda: (job := client.get("/model/job").json())["state"] == "failed" and job)
    assert ("could not be fetched" in job["error"]["en"], job["fallback"]["name"]) == (True, fallback.name)
    assert client.get("/model").json()["chosen"]["narrator"]["model"]["name"] == "fake"
