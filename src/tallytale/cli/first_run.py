"""The first run's question, in a terminal."""

from threading import Event

import click
from pydantic import ValidationError

from tallytale.cli.screen import Screen
from tallytale.core.errors import ModelError
from tallytale.core.validation import explain
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import Model, Source
from tallytale.models.choice import LOCAL, ModelChoice
from tallytale.models.connect import can_run_locally, try_out
from tallytale.models.discover import discover
from tallytale.models.presets import presets
from tallytale.play.events import Status
from tallytale.play.runtime import Runtime


def choose_model(runtime: Runtime, screen: Screen) -> None:
    """Asks until a choice works. A download that fails leaves the list, which puts the fallback first."""
    ready = [
        (Text.join((offer.title, offer.models[0]), ": "), ModelChoice(provider=offer.provider, name=offer.models[0]))
        for offer in discover()
    ]
    for local in presets().local if can_run_locally() else ():
        label = tr("terminal.run_here", title=local.title, size=local.gigabytes, about=local.about)
        ready.append((label, ModelChoice(provider=LOCAL, name=local.name)))
    while True:
        screen.write(tr("terminal.choose_model"), "bold")
        labels = [*(label for label, _ in ready), tr("terminal.other_service"), tr("terminal.no_model")]
        choice, picked = None, _pick(labels, screen)
        try:
            if picked < len(ready):
                choice = ready.pop(picked)[1]
                opened(runtime.connections.source(choice), "narrator", screen)
            elif picked == len(ready):
                choice = _typed_service(screen)
                screen.write(try_out(runtime.connections.source(choice), lambda progress: None, Event()), "dim")
        except ModelError as error:
            screen.complain(error.text)
        except ValidationError as error:
            screen.complain(explain(error))
        else:
            runtime.choose_model("narrator", choice)
            return


def _pick(labels: list[Text], screen: Screen) -> int:
    for number, label in enumerate(labels, 1):
        screen.write(Text.join((f"  {number}.", label), " "))
    return int(click.prompt(tr("terminal.number").to(screen.lang), type=click.IntRange(1, len(labels)), default=1)) - 1


def _typed_service(screen: Screen) -> ModelChoice:
    def ask(question: str, default: str | None, *, secret: bool = False) -> str:
        asked = tr(f"terminal.service_{question}").to(screen.lang)
        return str(click.prompt(asked, default, hide_input=secret, show_default=not secret))

    providers = list(presets().providers.items())
    name, provider = providers[_pick([each.title for _, each in providers], screen)]
    return ModelChoice(
        provider=name,
        base_url=ask("address", provider.url),
        api_key=ask("key", "", secret=True),
        name=ask("model", next(iter(provider.models), None)),
    )


def opened(source: Source, role: str, screen: Screen) -> Model:
    """Shows a download's progress meanwhile."""
    with screen.streaming() as (watch, stop):
        return source.open(role, lambda progress: watch(Status(**dict(progress))), stop)
