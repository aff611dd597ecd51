"""The labelled lines that the narrator's and the bookkeeper's prompts share."""

from collections.abc import Iterable, Iterator

from tallytale import Style, Text
from tallytale.worlds.novel import form
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.snapshot import Place
from tallytale.worlds.novel.state import Novel

_MOST_DEPARTURES = 5


def line(key: str, *things: object) -> Text:
    """Things under a label, or nothing if there are none."""
    if listed := [each for each in things if Text.of(each).en]:
        return tr("prompt.line", name=tr(f"card.{key}"), text=Text.join(listed, Text("; ", "；")))
    return Text.of("")


def lines(every: Iterable[Text]) -> Text:
    return Text.join((each for each in every if each.en), "\n")


def setting(game: Novel) -> Iterator[Text]:
    yield line("era", game.setting.era, game.setting.culture)
    yield line("rules", *game.setting.rules)
    yield line("absent", *game.setting.absent)


def style(game: Novel, chosen: Style) -> Text:
    """The author's manner, without the points that the player has `chosen` otherwise."""
    own = game.style
    viewpoint = "" if chosen.person or chosen.tense else own.viewpoint
    told = (viewpoint, own.density, own.dialogue, own.pace, own.devices, "" if chosen.tone else own.tone)
    return line("style", *told, statistics(game))


def statistics(game: Novel) -> Text:
    unit = tr("card.words" if game.source.lang == "en" else "card.characters")
    return tr("card.statistics", unit=unit, **game.style.model_dump())


def script(game: Novel) -> Text:
    """A reminder for a model that would fall back into the Simplified Chinese of its instructions."""
    return tr("prompt.traditional") if game.source.traditional else Text.of("")


def now(game: Novel) -> Text:
    about = game.setting.places.get(game.place, Place()).about
    date = tr("prompt.first_day", date=game.setting.date) if game.setting.date else ""
    company = Text.join(game.company) if game.company else tr("prompt.nobody")
    return lines((line("now", game.place, about, form.clock_time(game), date), line("present", company)))


def away(game: Novel, place: str) -> Text:
    """Where someone is who is not with the player. It may be this very place, behind a door."""
    return line("apart" if place == game.place else "elsewhere", place or "?")


def course(game: Novel) -> Iterator[Text]:
    yield line("threads", *(name for name, each in game.plot.threads.items() if not each.closed))
    yield line("prospects", *game.prospects)
    yield line("canon", *(" → ".join((each.what, *each.ripples)) for each in game.departures[-_MOST_DEPARTURES:]))
