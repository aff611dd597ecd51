"""The routes for steering, and the way forward after a rewind."""

import pytest
from support.hosting import Player
from support.server import serving


@pytest.fixture
def address(home, hosted):
    with serving(home) as address:
        yield address


def test_going_forward_returns_to_the_branch_that_was_left(address, hosted):
    hosted.replies += ["One.", "Two.", "Three.", "Other."]
    player = Player(address)
    save = player.begin()
    opening = player.view(save)["head"]

    def go(turn, onward=False):
        body = {"head": player.view(save)["head"], "turn": turn, "onward": onward}
        player.http.put(f"/saves/{save}/head", json=body).raise_for_status()
        return player.view(save)["head"]

    one, two, three = (player.play(save)["head"] for _ in range(3))
    go(one)
    other = player.play(save)["head"]
    assert go(two, onward=True) == three
    go(two), go(opening)
    assert go(opening, onward=True) == three
    go(other), go(opening)
    assert go(opening, onward=True) == other


def test_an_aside_is_refused_from_a_stale_page_and_the_notes_route_leaves_it_alone(address, hosted):
    hosted.replies += ["Fog."]
    player = Player(address)
    save = player.begin()
    stale, head = player.view(save)["head"], player.play(save)["head"]
    body = {"words": "I go. ((Rain.))", "in_message": True}
    assert player.http.post(f"/saves/{save}/asides", json=body | {"head": stale}).status_code == 409
    assert player.http.post(f"/saves/{save}/asides", json=body | {"head": head}).json() == {"words": "I go."}
    player.http.patch(f"/saves/{save}/notes", json={"asides": [], "left": [999]}).raise_for_status()
    assert [each["words"] for each in player.view(save)["directions"]] == ["Rain."]
    assert player.http.patch(f"/saves/{save}/asides/none", json={"holds": False}).status_code == 404


def test_side_calls_count_against_a_quota(home, hosted):
    with serving(home, hosted=True) as address:
        Player(address, "Ann")
        member = Player(address, "Bo", quota=10)
        save = member.begin()
        head = member.view(save)["head"]
        for route, body in (("asides", {"words": "Rain."}), ("line", {})):
            answer = member.http.post(f"/saves/{save}/{route}", json=body | {"head": head})
            assert (answer.status_code, "tokens" in answer.json()["error"]["en"]) == (502, True)
        assert hosted.requests == []
