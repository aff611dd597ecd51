"""Starts, watches and ends the embedded model's process."""

import json
import os
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Lock

import httpx2

from tallytale.core.errors import ModelError
from tallytale.core.request import Message, Request, ToolCall
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.models.base import Activity, Model, OnActivity, Stopped
from tallytale.models.choice import LOCAL_CONTEXT, ModelChoice
from tallytale.models.local.files import find_model
from tallytale.models.remote.model import RemoteModel

_SLOTS = {"narrator": 0, "bookkeeper": 1, "manager": 1}
_SHARED_SLOT = 2
_EXACT = ("bookkeeper", "manager", "summarizer")
# By default OpenMP's threads spin while they wait for each other. If another program has one of the cores, the model
# then writes some thirty times slower.
_YIELDING = {"OMP_WAIT_POLICY": "PASSIVE", "GOMP_SPINCOUNT": "1000"}
# Reading a whole context on two cores takes minutes, and no word arrives meanwhile.
_PATIENCE_SECONDS = 900


class EmbeddedModel:
    def __init__(self, choice: ModelChoice, folder: Path) -> None:
        self._choice = choice
        self._folder = folder
        self._process: subprocess.Popen[str] | None = None
        self._model: Model | None = None
        self._lock = Lock()

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        """Returns the model, first starting its process if that has not started or has died."""
        while not self._lock.acquire(timeout=0.2):
            report(Activity(text=tr("status.loading")))
            if stop.is_set():
                raise Stopped
        try:
            if self._model is None or self._process is None or self._process.poll() is not None:
                self.close()
                self._model = self._start(find_model(self._choice.name, self._folder, report, stop), report, stop)
            return self._model
        finally:
            self._lock.release()

    def close(self) -> None:
        process, self._process, self._model = self._process, None, None
        if process is not None:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()

    def _start(self, path: Path, report: OnActivity, stop: Event) -> Model:
        report(Activity(text=tr("status.loading")))
        key, log = secrets.token_urlsafe(), self._folder / "llama.log"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with log.open("w", encoding="utf-8") as errors:
                command = [sys.executable, "-P", str(Path(__file__).with_name("server.py"))]
                pipe = subprocess.PIPE
                env = _YIELDING | dict(os.environ)
                process = self._process = subprocess.Popen(
                    command, stdin=pipe, stdout=pipe, stderr=errors, text=True, env=env
                )
            assert process.stdin is not None
            settings = {"path": str(path), "key": key, "context": self._choice.context or LOCAL_CONTEXT, "slots": 3}
            print(json.dumps(settings), file=process.stdin, flush=True)
            # Imported here so that it happens while the child loads its weights.
            from tallytale.models.remote.openai import ServiceWire

            address = _first_line(process, stop)
            with httpx2.Client(base_url=address, headers={"Authorization": f"Bearer {key}"}, trust_env=False) as client:
                props, tool_calls = client.get("/props").json(), self._choice.tool_calls
                tool_calls = _shows_tool_calls(client) if tool_calls is None else tool_calls
        except (OSError, httpx2.HTTPError):
            self.close()
            if stop.is_set():
                raise Stopped from None
            raise ModelError(tr("error.model_did_not_start", name=path.name, log=log)) from None
        # A model trained on a shorter context gets that one, whatever was asked.
        context = props["default_generation_settings"]["n_ctx"]
        served = {"base_url": f"{address}/v1", "api_key": key, "context": context, "patience": _PATIENCE_SECONDS}
        choice = self._choice.model_copy(update=served | {"tool_calls": tool_calls})
        return RemoteModel(choice, ServiceWire(choice, partial(_for_llama, choice)), ["schema"])


def _shows_tool_calls(client: httpx2.Client) -> bool:
    """Whether the chat template writes out an injected call and its result. Many drop one or both in silence."""
    call = ToolCall("probe_name", "probe0001")
    messages = (Message("user", "Hello."), Message("assistant", "", call), Message("tool", "probe_result", call))
    answer = client.post("/apply-template", json={"messages": [message.chat_form() for message in messages]})
    return answer.is_success and all(mark in answer.text for mark in (call.name, messages[-1].content))


def _first_line(process: subprocess.Popen[str], stop: Event) -> str:
    """Returns the first line that the process prints, or an empty string if it ends first."""
    assert process.stdout is not None
    with ThreadPoolExecutor(1) as pool:
        line = pool.submit(process.stdout.readline)
        try:
            while not line.done() and not stop.wait(0.02):
                pass
        finally:
            if not line.done():
                process.kill()
        return line.result().strip()


def _for_llama(choice: ModelChoice, request: Request) -> Json:
    """Returns a request's llama.cpp fields: its slot and its sampling.

    The roles that speak every turn have their own slots, so that no other call pushes out their cached prefixes. With
    llama.cpp's own defaults a small model soon repeats one sentence until it is cut off; DRY prevents that.
    """
    slot = _SLOTS.get(request.role, _SHARED_SLOT)
    chosen = {"temperature": 0.6, **choice.llama_sampling(request.samplers)}
    sampling = {"temperature": 0} if request.role in _EXACT else chosen
    dry = {"dry_multiplier": 0.8, "dry_allowed_length": 4, "dry_sequence_breakers": ["*"]}
    return {"id_slot": slot, **sampling, **({} if request.schema else dry)}
