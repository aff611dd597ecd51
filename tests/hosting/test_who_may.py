"""Every route and stream, against everyone who might try it."""

import pytest
from fastapi import APIRouter
from fastapi.routing import iter_route_contexts
from support import tavern
from support.hosting import Player
from support.server import serving

from tallytale.web.app import api
from tallytale.web.routes import journal

ANYONE, CHILD, CHILDS_SAVE, OWN, OWNERS_SAVE, OWNERS_THING, ADMIN = (
    "anyone, signed in or not",
    "anyone signed in, under the child lock too",
    "the save's owner, and under the child lock only in a world for children",
    "anyone signed in, on what is their own",
    "the save's owner",
    "the owner of the character, the picture or the draft",
    "an admin",
)
ROUTES = {
    ANYONE: [
        "GET /health",
        "GET /openapi.json",
        "POST /invitation",
        "POST /join",
        "POST /login",
        "DELETE /login",
        "POST /pair",
    ],
    CHILD: [
        "GET /library",
        "PUT /lock",
        "DELETE /lock",
        "POST /saves",
        "GET /worlds/{world_id}/cover.svg",
        "GET /worlds/{world_id}/settings",
    ],
    CHILDS_SAVE: [
        "GET /saves/{save_id}",
        "PATCH /saves/{save_id}",
        "GET /saves/{save_id}/turns",
        "POST /saves/{save_id}/turns",
        "POST /saves/{save_id}/form",
        "GET /saves/{save_id}/amendment",
        "POST /saves/{save_id}/amendment",
        "POST /saves/{save_id}/readings",
        "POST /saves/{save_id}/stop",
        "PUT /saves/{save_id}/head",
        "DELETE /saves/{save_id}/attempt",
        "GET /saves/{save_id}/events",
        "DELETE /saves/{save_id}",
        "POST /saves/{save_id}/restore",
    ],
    OWN: [
        "GET /characters",
        "POST /characters",
        "GET /telling",
        "POST /telling/personas",
        "POST /telling/styles",
        "PUT /telling/{kind}/default",
        "POST /import",
        "PUT /password",
        "GET /drafts",
        "POST /drafts",
        "POST /drafts/estimate",
        "POST /worlds/{world_id}/settings/review",
        "POST /worlds/{world_id}/settings/cast",
        "GET /worlds/{world_id}/settings/{setting_id}",
        "PUT /worlds/{world_id}/settings/{setting_id}",
        "DELETE /worlds/{world_id}/settings/{setting_id}",
        "POST /worlds/{world_id}/settings/{setting_id}/copy",
        "POST /worlds/{world_id}/settings/{setting_id}/restore",
        "GET /worlds/{world_id}/settings/{setting_id}/export",
    ],
    OWNERS_SAVE: [
        "POST /saves/{save_id}/erase",
        "GET /saves/{save_id}/memory",
        "PUT /saves/{save_id}/summary",
        "GET /saves/{save_id}/notes",
        "GET /saves/{save_id}/style",
        "PATCH /saves/{save_id}/notes",
        "GET /saves/{save_id}/pins",
        "POST /saves/{save_id}/pins",
        "PUT /saves/{save_id}/pins",
        "DELETE /saves/{save_id}/pins",
        "GET /saves/{save_id}/lore",
        "POST /saves/{save_id}/lore",
        "GET /saves/{save_id}/lore/entry",
        "PUT /saves/{save_id}/lore/entry",
        "DELETE /saves/{save_id}/lore/entry",
        "PUT /saves/{save_id}/override",
        "GET /saves/{save_id}/search",
        "GET /saves/{save_id}/spending",
        "GET /saves/{save_id}/turns/{turn_id}/text",
        "PUT /saves/{save_id}/turns/{turn_id}/text",
        "GET /saves/{save_id}/tree",
        "GET /saves/{save_id}/state",
        "GET /saves/{save_id}/turns/{turn_id}/calls",
        "POST /saves/{save_id}/preview",
        "POST /saves/{save_id}/asides",
        "PATCH /saves/{save_id}/asides/{aside_id}",
        "POST /saves/{save_id}/line",
        "GET /saves/{save_id}/export",
        "POST /saves/{save_id}/import",
    ],
    OWNERS_THING: [
        "PUT /characters/{character_id}",
        "DELETE /characters/{character_id}",
        "PUT /telling/personas/{kept_id}",
        "PUT /telling/styles/{kept_id}",
        "DELETE /telling/{kind}/{kept_id}",
        "POST /telling/{kind}/{kept_id}/restore",
        "GET /pictures/{file_id}",
        "GET /drafts/{draft_id}",
        "PUT /drafts/{draft_id}",
        "DELETE /drafts/{draft_id}",
        "POST /drafts/{draft_id}/run",
        "POST /drafts/{draft_id}/stop",
        "POST /drafts/{draft_id}/accept",
        "POST /drafts/{draft_id}/restore",
    ],
    ADMIN: [
        "GET /model",
        "PUT /model",
        "GET /model/offers",
        "POST /model/list",
        "POST /model/test",
        "PUT /model/asked",
        "PUT /model/bookkeeping",
        "GET /model/job",
        "DELETE /model/job",
        "GET /users",
        "PUT /users/{user_id}",
        "POST /invitations",
        "DELETE /invitations/{invitation_id}",
    ],
}
LET_IN = "let in"
# What a stranger, an ended login, another member, and a locked child on their own save and on a parent's, are told.
ANSWERS = {
    ANYONE: (LET_IN, LET_IN, LET_IN, LET_IN, LET_IN),
    CHILD: (401, 401, LET_IN, LET_IN, LET_IN),
    CHILDS_SAVE: (401, 401, 404, LET_IN, 403),
    OWN: (401, 401, LET_IN, 403, 403),
    OWNERS_SAVE: (401, 401, 404, 403, 403),
    OWNERS_THING: (401, 401, 404, 403, 403),
    ADMIN: (401, 401, 403, 403, 403),
}
BODIES = {"PATCH /saves/{save_id}": {"name": "Mine"}, "PUT /characters/{character_id}": {"name": "Mine"}}


def served():
    """Also those that the schema leaves out, and sockets."""
    app = api()
    listed = {f"{method.upper()} {path}" for path, methods in app.openapi()["paths"].items() for method in methods}
    return listed | {
        f"{method} {route.path}"
        for route in iter_route_contexts(app.routes)
        for method in (route.methods or {"SOCKET"}) - {"HEAD"}
    }


def test_the_table_lists_every_route():
    assert sorted(each.replace(" /", " /api/", 1) for routes in ROUTES.values() for each in routes) == sorted(served())


def answer(player, route, ids):
    method, path = route.split()
    with player.http.stream(method, path.format_map(ids), json=BODIES.get(route, {})) as response:
        is_absent = response.status_code == 404 and "no such page" in response.read().decode()
        assert response.status_code < 500, route
        return response.status_code if response.status_code in (401, 403, 404) and not is_absent else LET_IN


def test_each_route_lets_in_only_whom_it_should(address):
    """The household's account is an admin's, so only the lock stands between its child and the admin's routes."""
    child, member = Player(address, "Ann"), Player(address, "Bo")
    story = child.bring(tavern.png(tavern.text_chunk(tavern.card()))).json()["id"]
    view, [character] = child.view(story), child.http.get("/characters").json()
    ids = {"turn_id": view["head"], "character_id": character, "file_id": view["picture"], "world_id": "quiz"}
    ids |= {"user_id": child.user["id"], "invitation_id": "none", "setting_id": "any", "aside_id": "none"}
    ids["draft_id"] = child.http.post("/drafts", json={"kind": "campus", "description": "Mine"}).json()["id"]
    ids |= {"kind": "styles", "kept_id": child.http.post("/telling/styles", json={"name": "Mine"}).json()["id"]}
    quiz, phone = child.lock(), Player(address)
    phone.sign_in("Ann")
    ended = phone.at(address)
    phone.http.delete("/login")

    tries = [(Player(address), story), (ended, story), (member, story), (child, quiz), (child, story)]
    for rule in reversed(ROUTES):
        for route in sorted(ROUTES[rule], key=lambda each: each == "DELETE /login"):
            got = tuple(answer(player, route, ids | {"save_id": save}) for player, save in tries)
            assert got == ANSWERS[rule], f"{route} is for {rule}"


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_new_route_under_a_childs_save_is_closed(home, monkeypatch, method):
    router = APIRouter(routes=list(journal.router.routes))
    router.add_api_route("/saves/{save_id}/answers", lambda save_id: "B", methods=[method])
    monkeypatch.setattr(journal, "router", router)
    with serving(home) as address:
        child = Player(address)
        assert child.http.request(method, f"/saves/{child.lock()}/answers").status_code == 403
