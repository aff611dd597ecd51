import json
import logging
import os
import subprocess
import sys
import time
import warnings

import pytest
from click.testing import CliRunner

from tallytale.cli.main import main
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


def tallytale(*arguments, typed=""):
    """Runs a command in this process, and returns what `tallytale_process` would. An uncaught error fails the test."""
    assert "--debug" not in arguments, "it changes the loggers for good, so use tallytale_process"
    # Pytest would otherwise take the logs and warnings that a user sees on standard error.
    logging.root.addHandler(logging.lastResort)
    try:
        with warnings.catch_warnings(record=True) as warned:
            for unseen in (DeprecationWarning, PendingDeprecationWarning, ResourceWarning):
                warnings.simplefilter("ignore", unseen)
            done = CliRunner().invoke(main, list(map(str, arguments)), typed.encode(), catch_exceptions=False)
    finally:
        logging.root.removeHandler(logging.lastResort)
    errors = done.stderr + "".join(f"{each.category.__name__}: {each.message}\n" for each in warned)
    return subprocess.CompletedProcess(arguments, done.exit_code, done.stdout, errors)


def tallytale_process(*arguments, typed=""):
    """Runs a command in a process of its own, for a test of pipes, exit codes, start-up or locks between processes."""
    command = [sys.executable, "-m", "tallytale", *map(str, arguments)]
    done = subprocess.run(command, input=typed.encode(), capture_output=True, check=False)
    done.stdout, done.stderr = (text.decode().replace("\r\n", "\n") for text in (done.stdout, done.stderr))
    return done


def eventually(check, seconds=30):
    """Returns the first true value of `check`, which it calls until then."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value
