"""The card that shows a snapshot, with a form for each of its parts."""

from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from tallytale import Text
from tallytale.panels import Cards, Element
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import corrections, holdings, steps
from tallytale.worlds.novel.lines import statistics
from tallytale.worlds.novel.snapshot import Genre, Hour, Layer, Person, Place, Stance
from tallytale.worlds.novel.state import Novel

_STYLE = ("viewpoint", "density", "dialogue", "pace", "devices", "tone")


def snapshot(draw: Cards, view: Novel) -> Iterator[Element]:
    spoilers = corrections.Spoilers.button(_word("hide_secrets") if view.spoilers else None)
    yield draw.heading(_word("snapshot"))
    yield draw.text(_word("snapshot_hint"), isSubtle=True, size="small")
    yield draw.buttons([draw.submit(steps.Accept.button(), primary=True), draw.submit(spoilers)])
    for name, part in (("plot", _plot), ("people", _people), ("setting", _setting), ("style", _style)):
        yield draw.text(_word(name), weight="bolder", size="medium", separator=True, spacing="medium")
        yield from part(draw, view)


def _word(key: str) -> Text:
    return tr(f"card.{key}")


def _options(group: str, kind: object) -> dict[str, Text]:
    return {each: tr(f"{group}.{each}") for each in get_args(kind)}


def _shown(values: Mapping[str, str | list[str]]) -> Iterator[tuple[Text, object]]:
    return ((_word(name), each if isinstance(each, str) else "\n".join(each)) for name, each in values.items())


def _fields(draw: Cards, values: Mapping[str, str | list[str]]) -> Iterator[Element]:
    for (label, text), (name, value) in zip(_shown(values), values.items(), strict=True):
        yield draw.field(name, label, text, isMultiline=isinstance(value, list))


def _amend(draw: Cards, part: str, inputs: Iterable[Element]) -> Element:
    return draw.form(_word(f"correct_{part}"), inputs, corrections.Amend.button())


def _plot(draw: Cards, view: Novel) -> Iterator[Element]:
    plot = view.plot
    values: dict[str, str | list[str]] = {"scene": plot.scene, "events": plot.events}
    values |= {"threads": list(plot.threads), "coming": plot.coming}
    now = Text.join((view.place, tr(f"hour.{view.hour}")), " · ")
    yield draw.facts([(_word("place"), now), (_word("present"), Text.join(view.present)), *_shown(values)])
    where = [
        draw.field("place", _word("place"), view.place),
        draw.choice("hour", _word("hour"), _options("hour", Hour), view.hour),
    ]
    yield draw.buttons([_amend(draw, "plot", (*where, *_fields(draw, values)))])


def _people(draw: Cards, view: Novel) -> Iterator[Element]:
    yield draw.facts((name, _about(each)) for name, each in view.people.items())
    recast = corrections.Recast.button
    forms = [draw.form(name, _person(draw, view, name), recast(person=name)) for name in view.people]
    forms.append(draw.form(_word("add"), _person(draw, view, ""), recast()))
    if len(view.people) > 1:
        forms.append(draw.form(_word("correct_stances"), _stances(draw, view), corrections.Relate.button()))
    yield draw.buttons(forms)


def _about(person: Person) -> Text:
    also = tr("card.also", names=Text.join(person.aliases)) if person.aliases else None
    told = (None if person.alive else _word("dead"), person.role, person.traits, also, *person.hides)
    return Text.join(list(filter(None, told)) or ["—"], " · ")


def _person(draw: Cards, view: Novel, name: str) -> Iterator[Element]:
    person = view.people.get(name) or Person()
    yield from _fields(draw, {"name": name, "aliases": ", ".join(person.aliases)})
    yield from _fields(draw, {key: getattr(person, key) for key in ("role", "looks", "traits", "can", "cannot")})
    holds, wears = holdings.written(view, name)
    yield from _fields(draw, {"holds": holds, "wears": wears, "samples": person.samples})
    if view.spoilers:
        yield from _fields(draw, {"hidden_traits": person.hidden_traits, "goal": person.goal, "place": person.place})
        yield draw.field("knows", _word("knows_of"), "\n".join(person.knows), isMultiline=True)
        yield from _fields(draw, {"hides": person.hides, "conceals": person.conceals})
        yield from _fields(draw, {layer: person.layers.get(layer, "") for layer in get_args(Layer)})
        yield draw.choice("dominant", _word("dominant"), _options("card", Layer), person.dominant)
        yield from (_level(draw, key, getattr(person, key)) for key in ("mood", "baseline"))
    yield draw.toggle("high_status", _word("high_status"), person.high_status)
    yield draw.toggle("alive", _word("alive"), person.alive)
    yield draw.toggle("here", _word("here"), name in view.present)
    if name:
        yield draw.field("same_as", _word("same_as"))
        yield draw.toggle("remove", _word("remove"), False)


def _level(draw: Cards, name: str, value: float) -> Element:
    return draw.field(name, tr("card.level", name=_word(name)), f"{value:g}")


def _stances(draw: Cards, view: Novel) -> Iterator[Element]:
    def held(person: Person) -> Text:
        return Text.join(
            Text.join((other, tr(f"stance.{bond.stance}"), bond.strength), " ") for other, bond in person.bonds.items()
        )

    names = {name: name for name in view.people}
    yield draw.facts((name, held(each)) for name, each in view.people.items())
    yield draw.choice("name", _word("who"), names, next(iter(names)))
    yield draw.choice("toward", _word("toward"), names, list(names)[1])
    yield draw.choice("stance", _word("stance"), _options("stance", Stance) | {"none": _word("strangers")}, "neutral")
    yield draw.field("strength", _word("strength_of"), 5)


def _setting(draw: Cards, view: Novel) -> Iterator[Element]:
    setting = view.setting
    values = {key: getattr(setting, key) for key in ("era", "date", "culture", "rules", "absent")}
    genre = (_word("genre"), tr(f"genre.{setting.genre}"))
    yield draw.facts([genre, *_shown(values), (_word("places"), Text.join(setting.places))])
    inputs = [
        draw.choice("genre", _word("genre"), _options("genre", Genre), setting.genre),
        *_fields(draw, values),
        draw.toggle("modern", _word("modern"), setting.modern),
    ]
    remap = corrections.Remap.button
    forms = [draw.form(name, _place(draw, name, each), remap(place=name)) for name, each in setting.places.items()]
    new = draw.form(_word("add_place"), _place(draw, "", Place()), remap())
    yield draw.buttons([_amend(draw, "setting", inputs), *forms, new])


def _place(draw: Cards, name: str, place: Place) -> Iterator[Element]:
    yield draw.field("name", _word("name"), name)
    yield draw.field("about", _word("about_place"), place.about)
    yield _level(draw, "atmosphere", place.atmosphere)
    yield draw.toggle("secluded", _word("secluded"), place.secluded)
    if name:
        yield draw.toggle("remove", _word("remove_place"), False)


def _style(draw: Cards, view: Novel) -> Iterator[Element]:
    values = {key: getattr(view.style, key) for key in _STYLE}
    yield draw.facts([*_shown(values), (_word("sentences"), statistics(view))])
    yield draw.buttons([_amend(draw, "style", _fields(draw, values))])
