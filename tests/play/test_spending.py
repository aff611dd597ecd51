"""Calls whose service does not say what they cost."""

import threading

import pytest
from support.fake_service import DONE, Raw, chunk, streamed, usage
from support.hosting import Player
from support.server import serving

from tallytale.models.base import Profile

WORDS = "The lamp turns, and the fog comes in. " * 20


@pytest.fixture
def player(home, service):
    price = {"input": 1, "output": 2}
    with serving(home) as address:
        player = Player(address)
        model = {"provider": "openai", "name": "fake", "base_url": service.url, "price": price}
        player.http.put("/model", json={"model": model}).raise_for_status()
        yield player


@pytest.mark.parametrize("how", ["stopped", "unreported", "half reported", "broken off"])
def test_they_are_estimated_and_marked(player, service, how):
    save, gate = player.begin(), threading.Event()
    replies = {
        "stopped": Raw([chunk(WORDS), gate]),
        "unreported": Raw([chunk(WORDS, "stop"), DONE]),
        "half reported": Raw([chunk(WORDS, "stop"), usage(400, 0), DONE]),
        "broken off": Raw([chunk(WORDS)]),
    }
    service.replies.append(replies[how])
    cursor = player.view(save)["cursor"]
    player.post(save)
    if how == "stopped":
        player.follow(save, cursor, until="prose")
        player.http.post(f"/saves/{save}/stop")
    player.follow(save, cursor)
    gate.set()
    [spent] = player.http.get(f"/saves/{save}/spending").json()
    tokens_in, tokens_out = spent["usage"]["input"], spent["usage"]["output"]
    assert (spent["estimated"], 200 < tokens_in < 2000, 150 < tokens_out < 300) == (1, True, True)
    assert spent["money"] == pytest.approx((tokens_in + 2 * tokens_out) / 1e6)


def test_a_reported_cost_is_not_marked(player, service):
    service.replies.append(streamed(WORDS))
    [cost] = player.play(player.begin())["turns"][-1]["receipt"]["costs"]
    assert (cost["estimated"], cost["usage"]["output"]) == (False, 10)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("/home/ann/models/tale.gguf", "tale.gguf"),
        (r"C:\Users\Ann\tale.gguf", "tale.gguf"),
        ("Maker/Tale-3B", "Maker/Tale-3B"),
    ],
)
def test_a_receipt_names_no_folder_of_the_hosts(name, shown):
    assert Profile(name, 4096, 512, embedded=True).label == shown
