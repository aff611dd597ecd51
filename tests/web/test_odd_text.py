"""Half an emoji or a NUL, in every string that a request can hold."""

import json
import re
from urllib.parse import quote

import pytest
from support.hosting import PASSWORD, Player
from support.server import serving

from tallytale import ScriptedModel
from tallytale.web.app import api

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def player(home, store):
    with serving(home, hosted=True, model=ScriptedModel(["Fog."] * 50)) as address:
        yield Player(address, "Ann", admin=True, quota=None)


def send(player, method, path, body, encode=lambda body: json.dumps(body).encode()):
    return player.http.request(method, path, content=encode(body), headers=JSON)


def example(schema, known, name=""):
    """A value of an OpenAPI schema with every part filled in. Text that must be just so comes from `known`."""
    if "$ref" in schema:
        return example(known["schemas"][schema["$ref"].rpartition("/")[2]], known, name)
    if name in known:
        return known[name]
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return example(options[0], known, name)
    if "enum" in schema or "const" in schema:
        return schema.get("enum", [schema.get("const")])[0]
    match schema.get("type"):
        case "object" if "properties" in schema:
            wanted = {key: each for key, each in schema["properties"].items() if known.get(key, key) is not None}
            return {key: example(each, known, key) for key, each in wanted.items()}
        case "object":
            return {"word": "word"}
        case "array":
            return [example(schema.get("items", {}), known)]
        case "integer" | "number" | "boolean":
            return schema.get("default", schema.get("minimum", 1))
    return "word"


def each_spoiled(value, odd):
    """Copies with `odd` in one string or key."""
    if isinstance(value, str):
        yield value + odd
    elif isinstance(value, list):
        yield from ([each] for each in each_spoiled(value[0], odd)) if value else ()
    elif isinstance(value, dict):
        yield from [{f"word{odd}": 1}] * ("word" in value)
        yield from (value | {key: each} for key, item in value.items() for each in each_spoiled(item, odd))


@pytest.mark.parametrize("odd", ["\ud83d", "\0"], ids=["surrogate", "NUL"])
def test_no_route_fails_and_every_page_still_loads(player, dead_url, odd):
    document, save = api().openapi(), player.begin()
    head = player.play(save)["head"]
    known = {"schemas": document["components"]["schemas"], "world": "freeform", "provider": "openai", "head": head}
    known |= {"base_url": dead_url, "turn": head, "memory": None, "price": None, "instead_of": None, "only": None}
    known |= {"password": PASSWORD, "correction": None, "reply": None, "setup": None, "action": None}
    known |= {"passages": {"0": "word"}, "deed": None}
    places = {"save_id": save, "turn_id": head, "user_id": player.user["id"], "world_id": "freeform"}
    failed, taken = [], set()

    def attempt(method, path, body=None):
        response = player.http.request(method, path) if body is None else send(player, method, path, body)
        failed.extend([(method, path, body, response.text)] * (response.status_code == 500))
        return response.is_success

    for full, methods in document["paths"].items():
        route = full.removeprefix("/api")
        for method, operation in methods.items() if not route.endswith("/events") else ():
            path = re.sub(r"\{(\w+)\}", lambda found: str(places.get(found[1], "word")), route)
            written = quote(odd, errors="surrogatepass")
            for each in operation.get("parameters", ()):
                if each["in"] == "query":
                    attempt(method, f"{path}?{each['name']}=word{written}")
                elif each["in"] == "path":
                    spoiled = places | {each["name"]: f"word{written}"}
                    attempt(method, re.sub(r"\{(\w+)\}", lambda found, at=spoiled: str(at.get(found[1], 1)), route))
            if schema := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                known["head"] = player.view(save)["head"]
                for body in each_spoiled(example(schema["schema"], known), odd):
                    taken |= {route.rpartition("/")[2]} if attempt(method, path, body) else set()
    for page in ("library", "characters", "model", *(f"saves/{save}{end}" for end in ("", "/notes", "/memory"))):
        assert attempt("GET", f"/{page}"), page
    assert failed == []
    assert taken >= {"saves", "preview", "notes", "characters", "model", "text"}


@pytest.mark.parametrize("odd", ["\ud83d", "\0"], ids=["surrogate", "NUL"])
def test_options_commands_and_an_uploads_labels(player, odd):
    statuses = []
    for world in player.http.get("/library").json()["worlds"]:
        for setup in ({}, *({field["name"]: f"a{odd}"} for field in world["form"])):
            made = send(player, "POST", "/saves", {"world": world["id"], "lang": "en", "setup": setup})
            statuses.append(made.status_code)
            if made.is_success and not setup:
                save = made.json()["id"]
                move = {"action": {"action": "go", "place": odd, odd: odd}}
                turn = {"request": "r", "head": player.view(save)["head"], "move": move}
                statuses.append(send(player, "POST", f"/saves/{save}/turns", turn).status_code)
    card = json.dumps({"name": f"Ann{odd}", "description": "A keeper.", "first_mes": "Hello."}).encode()
    labels = ({"name": "a\0.txt"}, {"you": "a\0"}, {"encoding": "a\0"}, {"setup": json.dumps({"role": odd})})
    for data in (card, b"Chapter 1\n\n" + b"The fog came in over the harbour. " * 40):
        statuses += [player.http.post("/import", params=each, content=data).status_code for each in labels]
    assert (201 in statuses, 500 in statuses, player.http.get("/library").status_code) == (True, False, 200)


@pytest.mark.parametrize(
    "encode",
    [
        lambda body: json.dumps(body).encode(),
        lambda body: json.dumps(body, ensure_ascii=False).encode("utf-8", "surrogatepass"),
        lambda body: json.dumps(body, ensure_ascii=False).encode("utf-16", "surrogatepass"),
    ],
    ids=["escaped", "as bytes", "UTF-16"],
)
def test_only_the_lone_half_is_replaced(player, encode):
    words = {"words": "雾 😀 \ud83d \\ud83d " + "long " * 100}
    shown = send(player, "POST", f"/saves/{player.begin()}/preview", words, encode).json()
    assert "雾 😀 \ufffd \\ud83d long" in shown[0]["messages"][-1]["content"]
