"""No control character from a model or a file reaches the terminal, by any road."""

import json
import re
import subprocess
import sys

import pytest
from support.fake_service import chunk, failure, streamed
from support.helpers import tallytale, tallytale_process

ODD = "A\x1b]0;title\x07\x9b2J\x7f\r\u202eZ"


def controls(*texts):
    return re.findall(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", "".join(texts))


def test_debug_spells_them_out(hosted):
    hosted.replies += [streamed(chunk(reasoning_content=ODD), ODD, finish=ODD), failure(400, ODD)]
    done = tallytale_process("--debug", "play", "freeform", typed="One.\nTwo.\n")
    assert controls(done.stdout, done.stderr) == []
    assert "\x9b2J" in json.loads(re.search(r'narrator answers .*?\): (".*")', done.stderr)[1])
    assert "refused the request" in done.stderr


@pytest.mark.parametrize(
    "fault",
    [
        "raise ValueError(odd)",
        "warnings.warn(odd)",
        "logging.getLogger('any').error('%s', odd, exc_info=ValueError(odd))",
        "threading.Thread(target=exec, args=(f'raise ValueError({odd!r})',)).start()",
    ],
)
def test_tracebacks_warnings_and_logs(fault):
    program = f"""
import logging, threading, warnings
from tallytale.cli.main import main
odd = {ODD!r}
@main.command()
def fault():
    {fault}
main(["fault"])
"""
    errors = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False).stderr.decode()
    assert ("title" in errors, controls(errors.replace("\r\n", "\n"))) == (True, [])


def test_json_lines_and_listings(tmp_path):
    scenario = {"name": ODD, "world": "freeform", "steps": [{"say": "Hi.", "replies": [ODD], "prose": "other"}]}
    (tmp_path / "scenario.json").write_text(json.dumps(scenario), encoding="utf-8")
    (tmp_path / "card.json").write_text(json.dumps({"name": ODD, "description": ODD, "first_mes": ODD}), "utf-8")
    for command, file in (("rehearse", "scenario.json"), ("inspect", "card.json")):
        done = tallytale(command, "--json", tmp_path / file)
        assert ("title" in str(json.loads(done.stdout)), controls(done.stdout, done.stderr)) == (True, [])
