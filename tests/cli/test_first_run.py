import json
from contextlib import closing

import click
from click.testing import CliRunner

from tallytale.cli import first_run
from tallytale.cli.screen import Screen
from tallytale.play.runtime import Runtime


def test_a_typed_service_is_tried_and_only_one_that_answers_is_kept(home, service, monkeypatch):
    monkeypatch.setattr(first_run, "can_run_locally", lambda: False)
    service.replies.append("Ready.")
    typed = ["1", "1", "nonsense", "", "fake", "1", "1", service.url, "sk-typed", "fake"]
    with closing(Runtime(home)) as runtime:
        ask = click.command()(lambda: first_run.choose_model(runtime, Screen("en")))
        done = CliRunner().invoke(ask, input="\n".join(typed) + "\n", catch_exceptions=False)
    assert ("http://" in done.stderr, "Ready." in done.stdout, "sk-typed" in done.output) == (True, True, False)
    stored = json.loads((home / "settings.json").read_text(encoding="utf-8"))["models"]["narrator"]
    assert (stored["base_url"], stored["api_key"], stored["name"]) == (service.url, "sk-typed", "fake")
