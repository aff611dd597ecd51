"""Every string and number that a service sends, replaced in turn by one that cannot be believed or stored."""

import json
from contextlib import closing
from threading import Event

import pytest
from support import wires
from support.fake_service import DONE, Raw, chunk, failure, streamed, usage
from support.hosting import Player
from support.server import serving

from tallytale import ModelError
from tallytale.core.receipt import Usage
from tallytale.core.request import Message, Request
from tallytale.models.base import Activity, Finish, Words
from tallytale.models.choice import ModelChoice
from tallytale.models.connect import connect
from tallytale.models.remote import model

KINDS = pytest.mark.parametrize("provider", list(wires.ERROR_CHUNKS))
ODD = ['"a\\ud800\\u0000\\u001b"', "1.5", "-3", "NaN", "1e999", "9" * 19, "9" * 5000, '"12"', "true", "[1]", '{"a": 1}']
ABOUT_THE_REPLY = ("usage", "count", "finish", "reason", "id", "model", "created")


@pytest.fixture
def ask(service, tmp_path, monkeypatch, provider):
    monkeypatch.setattr(model, "RETRY_SECONDS", ())
    url = service.url if provider == "openai" else service.root
    choice = ModelChoice(provider=provider, name="m", base_url=url, api_key="sk-key", price={"input": 1, "output": 1})
    with closing(connect(choice, tmp_path)) as source:

        def ask(reply):
            service.replies.append(reply)
            return list(source.stream(Request("narrator", (Message("user", "U"),), 500), Event()))

        yield ask


def places(node, path=()):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield (*path, str(key)), node, key
        yield from places(value, (*path, str(key)))


def spoiled(provider):
    """Each is where a value was replaced, by what, and the whole reply."""
    lines = b"".join(wires.WIRES[provider](thought="Hmm")).decode().split("\n")
    for at, line in enumerate(lines):
        start = line.find("{")
        event = json.loads(line[start:]) if start >= 0 else None
        for path, node, key in places(event):
            kept, node[key] = node[key], "ODD"
            for odd in ODD:
                changed = line[:start] + json.dumps(event).replace('"ODD"', odd)
                yield "/".join(path).lower(), odd, Raw(["\n".join([*lines[:at], changed, *lines[at + 1 :]]).encode()])
            node[key] = kept


def is_plain(text):
    return text.isprintable() and len(text) < 500


@KINDS
def test_an_odd_figure_or_label_never_loses_a_finished_reply(ask, provider):
    tried = set()
    for path, odd, reply in spoiled(provider):
        is_about = any(word in path for word in ABOUT_THE_REPLY) and not path.startswith(
            ("candidates/0/c", "choices/0/d")
        )
        if not is_about or path in ("candidates", "candidates/0") or (path, odd) in tried:
            continue
        tried.add((path, odd))
        *pieces, finish = ask(reply)
        assert "".join(piece.text for piece in pieces if isinstance(piece, Words)) == "Fog.", (path, odd[:30])
        assert is_plain(finish.reason), (path, odd[:30])
        counts = finish.usage
        # Anthropic's first event counts one token of output, and a count that is left out leaves a smaller sum.
        assert counts.input in (0, 100) and counts.output in (0, 1, 10), (path, odd[:30])  # noqa: PT018
        assert 0 <= counts.cached + counts.written <= counts.input, (path, odd[:30])
        assert finish.money in (None, pytest.approx(110e-6), pytest.approx(101e-6)), (path, odd[:30])
    assert len(tried) >= 3 * len(ODD)


@KINDS
def test_any_other_odd_value_gives_a_reply_or_one_sentence(ask, provider):
    for path, odd, reply in spoiled(provider):
        if odd in (ODD[0], ODD[1], ODD[-1]) and "usage" not in path:
            try:
                texts = [piece.reason if isinstance(piece, Finish) else piece.text for piece in ask(reply)]
            except ModelError as error:
                texts = [error.text.en, error.text.zh]
            assert "".join(texts).encode(), (path, odd)


@KINDS
@pytest.mark.parametrize("status", [400, 500, 200])
def test_an_error_is_one_plain_sentence(ask, provider, status):
    words = "Died \ud800\0\x1b[2J\x9b sk-\0key"
    died = wires.ERROR_CHUNKS[provider].replace(b'"Upstream died"', json.dumps(words).encode())
    with pytest.raises(ModelError, match="Died") as raised:
        ask(Raw([died]) if status == 200 else failure(status, words, code=status))
    assert (is_plain(raised.value.text.en), "sk-key" in raised.value.text.en) == (True, False)


@KINDS
@pytest.mark.parametrize("wait", ["nan", "inf", "-5", "1e300"])
def test_a_wait_that_cannot_be_believed_is_not_asked_for(ask, service, monkeypatch, provider, wait):
    monkeypatch.setattr(model, "RETRY_SECONDS", (0.01,))
    service.replies.append(failure(429, "Busy", {"Retry-After": wait}, code=429))
    assert [type(piece) for piece in ask(wires.reply(provider))][:2] == [Activity, Activity]


@pytest.mark.parametrize("provider", ["openai"])
def test_a_whole_number_is_believed_however_it_is_written_and_no_more_is_cached_than_was_read(ask):
    assert ask(Raw([chunk("Fog.", "stop"), usage(100.0, 10.0), DONE]))[-1].usage == Usage(input=100, output=10)
    assert ask(Raw([chunk("Fog.", "stop"), usage(100, 10, 500), DONE]))[-1].usage.cached == 0


def test_the_app_goes_on_after_each(home, store, hosted):
    hosted.replies += [
        failure(400, "No \ud800\0"),
        streamed("One.", finish="odd\ud800\0"),
        Raw([chunk("Two.", "stop"), usage(10**30, 2.5), DONE]),
    ]
    with serving(home) as address:
        player = Player(address)
        save = player.begin()
        assert "No \ufffd" in player.play(save)["attempt"]["error"]["en"]
        assert [player.play(save)["turns"][-1]["passages"][0]["prose"] for _ in "12"] == ["One.", "Two."]
        assert player.http.get(f"/saves/{save}/spending").json()[0]["usage"]["input"] < 100_000
