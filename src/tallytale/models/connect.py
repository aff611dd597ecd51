"""From choices to models. Nothing slow is imported until a call is made."""

import importlib
import importlib.util
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from threading import Event, Lock

from tallytale.core.errors import ModelError
from tallytale.core.receipt import Usage
from tallytale.core.request import Message, Request
from tallytale.lang.catalog import tr
from tallytale.models.base import Model, NoModel, OnActivity, Profile, Source, Thought, Words
from tallytale.models.choice import LOCAL, LOCAL_CONTEXT, ModelChoice
from tallytale.models.presets import presets
from tallytale.models.remote.prices import money

_ENOUGH_SAID = 120
_LOCAL_EXTRA = ("xllamacpp", "huggingface_hub", "gguf", "safetensors", "ml_dtypes")


def can_run_locally() -> bool:
    return all(importlib.util.find_spec(module) for module in _LOCAL_EXTRA)


class Connections:
    """Each role's model: its own, or else the narrator's. Roles with the same choice share one.

    `folder` holds downloaded models.
    """

    def __init__(self, choices: Mapping[str, ModelChoice], folder: Path) -> None:
        self.choices = dict(choices)
        self._folder = folder
        self._sources: dict[ModelChoice, Source] = {}
        self._lock = Lock()

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        return self.source(self._choice(role)).open(role, report, stop)

    def profile_of(self, role: str) -> Profile:
        choice = self._choice(role).completed()
        return choice.model_copy(update={"context": choice.context or LOCAL_CONTEXT}).profile()

    def price_of(self, role: str, usage: Usage) -> float | None:
        choice = self._choice(role).completed()
        return 0 if choice.provider == LOCAL else money(choice, usage)

    def source(self, choice: ModelChoice) -> Source:
        with self._lock:
            if choice not in self._sources:
                self._sources[choice] = connect(choice, self._folder)
            return self._sources[choice]

    def choose(self, choices: Mapping[str, ModelChoice]) -> None:
        """Sets each role's model, and closes the models that no role uses any more."""
        self.choices = dict(choices)
        with self._lock:
            unused = [self._sources.pop(choice) for choice in list(self._sources) if choice not in choices.values()]
        for source in unused:
            source.close()

    def close(self) -> None:
        self.choose({})

    def _choice(self, role: str) -> ModelChoice:
        if (choice := self.choices.get(role) or self.choices.get(role.lower()) or self.choices.get("narrator")) is None:
            raise NoModel
        return choice


def connect(choice: ModelChoice, folder: Path) -> Source:
    choice = choice.completed()
    if choice.provider != LOCAL:
        from tallytale.models.remote.model import RemoteModel

        provider = presets().providers[choice.provider]
        wire = importlib.import_module(f"tallytale.models.remote.{provider.wire}").ServiceWire(choice)
        return RemoteModel(choice, wire, provider.structures)
    if not can_run_locally():
        raise ModelError(tr("error.no_local_extra"))
    from tallytale.models.local.embedded import EmbeddedModel

    return EmbeddedModel(choice, folder)


def try_out(source: Source, report: OnActivity, stop: Event) -> str:
    """Make one small real call, and give the start of what the model said. Raises `ModelError` if that is nothing."""
    messages = (Message("system", tr("prompt.default_system").en), Message("user", tr("prompt.test").en))
    model = source.open("narrator", report, stop)
    said, thought = "", False
    # It gets a turn's allowance, since its thinking comes out of that. One that rambles is cut short here.
    with closing(model.stream(Request("narrator", messages, model.profile.max_output), stop)) as pieces:
        for piece in pieces:
            thought |= isinstance(piece, Thought)
            said += piece.text if isinstance(piece, Words) else ""
            if len(said) > _ENOUGH_SAID:
                break
    if not said.strip():
        raise ModelError(tr("error.only_reasoning" if thought else "error.empty_reply"))
    return said.strip()
