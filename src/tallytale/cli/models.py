"""`tallytale models`."""

from contextlib import closing
from threading import Event

from tallytale.cli import console
from tallytale.cli.parent import require_parent
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.models.choice import ModelChoice
from tallytale.models.connect import try_out
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime


def run(spec: str | None, role: str, *, test: bool) -> None:
    with closing(Runtime(default_home())) as runtime:
        if spec:
            require_parent(runtime)
            choice = None if spec == "none" else runtime.settings.with_key(ModelChoice.parse(spec))
            if choice:
                choice.completed()
            runtime.choose_model(role, choice)
        if not runtime.has_model:
            console.say(tr("error.no_narrator").to(console.system_lang()))
        for each, chosen in runtime.connections.choices.items():
            said = [clip(try_out(runtime.connections.source(chosen), lambda progress: None, Event()))] if test else []
            console.say("\t".join((each, chosen.spec, *said)))
