import json
import threading

import pytest
import rereading
from support.fake_hub import fake_hub
from support.internals import runtime_of

from tallytale import Engine, ModelError, Prose

pytestmark = pytest.mark.usefixtures("local_extra")

WEIGHTS = b"GGUF" + bytes(range(256)) * 12_000


def find(name, folder, report=lambda progress: None, stop=None):
    from tallytale.models.local.files import find_model

    return find_model(name, folder, report, stop or threading.Event())


def test_turns_through_the_real_embedded_server(home, small_model):
    events = []
    with Engine(home, model=f"local:{small_model}") as engine:
        game = engine.new_game("campus", seed=1)
        first = game.say("I go to the library.", watch=events.append)
        second = game.say("I look around.")
        embedded = next(iter(runtime_of(engine).connections._sources.values()))
        embedded._process.kill()
        embedded._process.wait()
        assert game.reroll().prose
        process = embedded._process
    assert process.poll() is not None

    assert first.prose == "".join(event.text for event in events if isinstance(event, Prose)).strip() != ""
    assert [cost.role for cost in first.receipt.costs[:2]] == ["narrator", "bookkeeper"]
    form = json.loads(first.passages[1].prose)
    assert "minutes" in form
    narrator, bookkeeper = (cost.usage for cost in second.receipt.costs[:2])
    assert narrator.cached > 100
    assert bookkeeper.cached > 400


def test_a_download_shows_progress_resumes_and_is_not_repeated(tmp_path, monkeypatch):
    files = {"a/b/m-Q8_0.gguf": b"GGUF", "a/b/m-Q4_K_M.gguf": WEIGHTS, "a/b/mmproj-Q4_K_M.gguf": b"GGUF"}
    stop, seen = threading.Event(), []
    with fake_hub(monkeypatch, files) as hub:
        with pytest.raises(ModelError, match="Stopped"):
            find("a/b", tmp_path, lambda progress: progress.total and stop.set(), stop)
        assert find("a/b", tmp_path, seen.append).read_bytes() == WEIGHTS
    assert hub.ranges == [("m-Q4_K_M.gguf", 0), ("m-Q4_K_M.gguf", 1 << 20)]
    assert (len(WEIGHTS), len(WEIGHTS)) in [(progress.done, progress.total) for progress in seen]
    assert find("a/b", tmp_path).read_bytes() == WEIGHTS


def test_a_damaged_download_is_not_kept(tmp_path, monkeypatch):
    with fake_hub(monkeypatch, {"a/b/m.gguf": WEIGHTS}) as hub:
        hub.damage = True
        with pytest.raises(ModelError, match="arrived damaged"):
            find("a/b/m.gguf", tmp_path)
        hub.damage = False
        assert find("a/b/m.gguf", tmp_path).read_bytes() == WEIGHTS


def test_what_cannot_be_converted_is_refused_before_its_weights_are_fetched(tmp_path, monkeypatch):
    files = {
        "config.json": b'{"model_type": "bert"}',
        "tokenizer.json": b'{"model": {}}',
        "tokenizer_config.json": b"{}",
    }
    with fake_hub(
        monkeypatch, {f"a/b/{name}": data for name, data in (files | {"model.safetensors": WEIGHTS}).items()}
    ) as hub:
        with pytest.raises(ModelError, match="not a Llama-architecture"):
            find("a/b", tmp_path)
        with pytest.raises(ModelError, match=r"could not be fetched.*403"):
            find("a/private", tmp_path)
    assert [name for name, _ in hub.ranges] == list(files)


@pytest.mark.parametrize(
    ("content", "said"),
    [(None, "neither a file"), (b"hello", "not a GGUF"), (WEIGHTS[:999], "could not load")],
    ids=["missing", "other", "cut"],
)
def test_a_bad_model_file(home, tmp_path, content, said):
    if content:
        (tmp_path / "m.gguf").write_bytes(content)
    with Engine(home, model=f"local:{tmp_path / 'm.gguf'}") as engine, pytest.raises(ModelError, match=said):
        engine.new_game("freeform").say("Hello.")


def test_a_later_turn_reads_only_what_is_new(small_model):
    """A text message comes between, which must not cost the narrator its cache."""
    calls = rereading.measure("campus", f"local:{small_model}", 4)
    assert {call.role for call in calls} == {"narrator", "bookkeeper"}
    assert [call for call in calls if call.read > call.allowed] == []


@pytest.mark.parametrize("name", ["~\0/model.gguf", "~nobody-of-this-name/model.gguf"])
def test_a_home_folder_that_is_nobodys_is_one_sentence(tmp_path, name):
    with pytest.raises(ModelError, match="neither a file"):
        find(name, tmp_path)
