"""The first run's question, in a terminal."""

from collections.abc import Sequence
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
from tallytale.models.discover import Offer, discover
from tallytale.models.listing import Listed, fitting_context, list_models, some_of
from tallytale.models.presets import presets
from tallytale.play.calls.events import Status
from tallytale.play.runtime import Runtime


def choose_model(runtime: Runtime, screen: Screen) -> None:
    """Asks the player for a narrator's model until a choice works.

    After a failed download the list is shown again, with the fallback first.
    """
    offers = {offer.provider: offer for offer in discover()}
    ready = [(Text.join((offer.title, offer.models[0]), ": "), _first_of(offer)) for offer in offers.values()]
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
                if (offer := offers.get(choice.provider)) and len(offer.models) > 1:
                    screen.write(tr("terminal.more_models", models=some_of(offer.models), provider=offer.provider))
            elif picked == len(ready):
                choice = _typed_service(screen)
                screen.write(try_out(runtime.connections.source(choice), lambda progress: None, Event()), "dim")
        except ModelError as error:
            screen.complain(error.text)
        except ValidationError as error:
            screen.complain(explain(error))
        else:
            if choice:
                runtime.choose_model("narrator", choice)
            else:
                runtime.configure(asked=True)
            return


def _first_of(offer: Offer) -> ModelChoice:
    return ModelChoice(provider=offer.provider, name=offer.models[0], context=offer.contexts.get(offer.models[0]))


def _show_numbered(labels: Sequence[Text | str], screen: Screen) -> None:
    for number, label in enumerate(labels, 1):
        screen.write(Text.join((f"  {number}.", label), " "))


def _pick(labels: list[Text], screen: Screen) -> int:
    _show_numbered(labels, screen)
    return int(click.prompt(tr("terminal.number").to(screen.lang), type=click.IntRange(1, len(labels)), default=1)) - 1


def _typed_service(screen: Screen) -> ModelChoice:
    def ask(question: str, default: str | None, *, secret: bool = False) -> str:
        asked = tr(f"terminal.service_{question}").to(screen.lang)
        return str(click.prompt(asked, default, hide_input=secret, show_default=not secret))

    providers = list(presets().providers.items())
    name, provider = providers[_pick([each.title for _, each in providers], screen)]
    address, key = ask("address", provider.url), ask("key", "", secret=True)
    listing = list_models(ModelChoice.unnamed(name, address, key))
    if listing.problem:
        screen.write(listing.problem, "yellow")
    names = [model.name for model in listing.models]
    _show_numbered(names, screen)
    typed = ask("model", next(iter(names), None)).strip()
    known = {spelling: model for at, model in enumerate(listing.models, 1) for spelling in (str(at), model.name)}
    model = known.get(typed) or Listed(name=typed)
    context = fitting_context(provider, model)
    return ModelChoice(provider=name, base_url=address, api_key=key, name=model.name, context=context)


def opened(source: Source, role: str, screen: Screen) -> Model:
    """Opens a role's model, and shows the progress of any download."""
    with screen.streaming() as (watch, stop):
        return source.open(role, lambda progress: watch(Status(**dict(progress))), stop)
