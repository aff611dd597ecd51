"""The first run's question, in a terminal."""

import click

from tallytale.cli.screen import Screen
from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import Model, Source
from tallytale.models.choice import LOCAL, ModelChoice
from tallytale.models.connect import can_run_locally
from tallytale.models.discover import discover
from tallytale.models.presets import presets
from tallytale.play.events import Status
from tallytale.play.runtime import Runtime


def choose_model(runtime: Runtime, screen: Screen) -> None:
    """Asks until a choice works. One that fails is said so and leaves the list, which puts the fallback first."""
    options: list[tuple[Text, ModelChoice | None]] = [
        (Text.join((offer.title, offer.models[0]), ": "), ModelChoice(provider=offer.provider, name=offer.models[0]))
        for offer in discover()
    ]
    for local in presets().local if can_run_locally() else ():
        label = tr("terminal.run_here", title=local.title, size=local.gigabytes, about=local.about)
        options.append((label, ModelChoice(provider=LOCAL, name=local.name)))
    options.append((tr("terminal.no_model"), None))
    while True:
        screen.write(tr("terminal.choose_model"), "bold")
        for number, (label, _) in enumerate(options, 1):
            screen.write(Text.join((f"  {number}.", label), " "))
        picked = click.prompt(tr("terminal.number").to(screen.lang), type=click.IntRange(1, len(options)), default=1)
        choice = options.pop(picked - 1)[1]
        try:
            if choice is not None:
                opened(runtime.connections.source(choice), "narrator", screen)
        except ModelError as error:
            screen.complain(error.text)
        else:
            runtime.choose_model("narrator", choice)
            return


def opened(source: Source, role: str, screen: Screen) -> Model:
    """Shows a download's progress meanwhile."""
    with screen.streaming() as (watch, stop):
        return source.open(role, lambda progress: watch(Status(**dict(progress))), stop)
