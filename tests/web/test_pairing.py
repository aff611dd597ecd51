"""A phone is played by a request to loopback whose Host is the computer's address on the network."""

import httpx2
import pytest
from support.server import serving

from tallytale.cli.serve import invite
from tallytale.web.pairing import Pairing

LAN = {"Host": "192.0.2.7:8765"}


@pytest.fixture
def pairing():
    return Pairing()


@pytest.fixture
def phone(home, pairing):
    with (
        serving(home, pairing=pairing) as address,
        httpx2.Client(base_url=address, headers=LAN, trust_env=False, timeout=60) as client,
    ):
        yield client


def test_no_route_answers_until_the_device_is_paired(phone, pairing):
    routes = httpx2.get(phone.base_url.join("/api/openapi.json"), trust_env=False, timeout=60).json()["paths"]
    statuses = {
        phone.request(method, path).status_code for path in routes if path != "/api/pair" for method in routes[path]
    }
    assert (statuses, phone.get("/").status_code) == ({401}, 200)
    paired = phone.post("/api/pair", json={"code": f"{pairing.code[:4]}-{pairing.code[4:]}".lower()})
    assert "HttpOnly" in paired.headers["set-cookie"]
    cookie = {"Cookie": paired.headers["set-cookie"].partition(";")[0]}
    assert phone.get("/api/library", headers=cookie).status_code == 200
    assert phone.get("/api/library", headers=cookie | {"Host": "evil.example"}).status_code == 403
    assert phone.get("/api/library", headers={"Cookie": "tallytale_pairing=guess"}).status_code == 401


def test_guessing_is_slowed_down(phone, pairing):
    answers = [
        phone.post("/api/pair", json={"code": code}).json()["error"]["en"] for code in [*"0123456789", pairing.code]
    ]
    assert ["not the pairing code" in answer for answer in answers] == [True] * 10 + [False]


def test_without_lan_no_other_address_is_served(home):
    with serving(home) as address:
        assert httpx2.get(address, headers=LAN, trust_env=False).status_code == 403


def test_the_terminal_shows_a_qr_code_and_the_code_to_type(pairing, capsys):
    invite(pairing, ["192.0.2.7"], 8765)
    printed = capsys.readouterr().out
    assert (printed.count("▀") > 50, f"http://192.0.2.7:8765/ and type {pairing.code}" in printed) == (True, True)
