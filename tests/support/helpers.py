import json
import os
import subprocess
import sys
import time

import pytest

from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import Scenario


def unavailable(reason):
    """Skip, except in CI, where nothing may be skipped."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def patch(*operations):
    return f"<UpdateVariable><JSONPatch>{json.dumps(operations, ensure_ascii=False)}</JSONPatch></UpdateVariable>"


def delta(path, value):
    return {"op": "delta", "path": path, "value": value}


def game_data(**modules):
    return f"[GAME_DATA]{json.dumps(modules, ensure_ascii=False)}[/GAME_DATA]"


def play(world, *steps, worlds=(), **scenario):
    """Rehearse steps, which must all meet their expectations, and give the last one's result."""
    results = list(rehearse(Scenario.model_validate({"world": world, "steps": steps, **scenario}), worlds=worlds))
    failures = [failure.en for result in results for failure in result.failures]
    assert failures == [], failures
    return results[-1]


def prompt_of(result, place=0):
    return "\n".join(message["content"] or "" for message in result.requests[place]["messages"])


def tallytale(*arguments, typed=b""):
    command = [sys.executable, "-m", "tallytale", *map(str, arguments)]
    done = subprocess.run(
        command, input=typed.encode() if isinstance(typed, str) else typed, capture_output=True, check=False
    )
    done.stdout, done.stderr = (text.decode().replace("\r\n", "\n") for text in (done.stdout, done.stderr))
    return done


def eventually(check, seconds=30):
    """The first true value of `check`."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value
