"""The screen: the cast as the player knows them, ties, threads, moods, and the story's two lines."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import get_args

from tallytale import Lang, Text
from tallytale.panels import Card, Cells, Chart, Ending, Facts, Graph, Items, Panel, Row, Series, Table, Tie
from tallytale.worlds.novel import form
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import cards
from tallytale.worlds.novel.entering.roles import TakeRole
from tallytale.worlds.novel.guard.strictness import SetGuard
from tallytale.worlds.novel.snapshot import Person
from tallytale.worlds.novel.state import Novel, Strictness

_MOST_DRAWN = 9
_MOST_KNOWN = 12
_MOST_LINES = 3
_TITLE = re.compile(r"(?:Mrs?|Ms|Miss|Dr|Sir|Lady|Lord|Captain|Colonel|[Tt]he)\.? +(?=\S)")
_COLD = ("hostile", "wary", "cold")


def panels(view: Novel) -> Iterator[Panel]:
    if view.phase != "story":
        yield _getting_in(view)
        return
    if not view.player.alive:
        yield Ending(title=tr("story.died", name=view.role), cause=Text.of(view.death) if view.death else None)
    now = [
        Row(label=tr("card.place"), value=Text.of(view.place)),
        Row(label=tr("card.hour"), value=form.story_time(view)),
    ]
    yield Facts(title=tr("card.now"), tab=tr("tab.story"), rows=now, pinned=True)
    yield from _cast(view)
    yield from _story(view)
    yield _chart(view)


def _getting_in(view: Novel) -> Card:
    other: Lang = "zh-CN" if view.source.lang == "en" else "en"
    return Card(
        title=tr("panel.getting_in"),
        tab=tr("tab.story"),
        card=cards.card(view, view.source.lang),
        translations={other: cards.card(view, other)},
        rows=cards.progress(view),
        place="story" if view.phase in TakeRole.phases else "instead",
    )


def _left_out(kind: str, rest: list[str]) -> Text | None:
    return tr(f"left_out.{kind}", count=len(rest)) if rest else None


def _listed(title: str, tab: str, lines: list[str]) -> Items:
    rows = [Row(label=Text.of(""), key=line, detail=Text.of(line)) for line in dict.fromkeys(lines)]
    return Items(title=tr(f"card.{title}"), tab=tr(f"tab.{tab}"), rows=rows, empty=tr("panel.none"))


def _row(view: Novel, name: str, person: Person) -> Row:
    bond = person.bonds.get(view.role)
    marks = (
        tr("card.player") if name == view.role else None,
        None if person.alive else tr("card.dead"),
        tr("panel.here") if name in view.company else None,
        Text.of(person.place) if name not in view.present and person.place else None,
        bond and tr(f"stance.{bond.stance}"),
    )
    detail = Text.join(filter(None, (person.role, person.looks, person.traits)), " · ")
    initial = _TITLE.sub("", name)[:1].upper() if _TITLE.match(name) else ""
    return Row(label=Text.of(name), avatar=initial, value=Text.join(filter(None, marks), " · "), detail=detail)


def _cast(view: Novel) -> Iterator[Panel]:
    names = list(dict.fromkeys((view.role, *view.present, *view.people)))
    yield Items(
        title=tr("card.people"), tab=tr("tab.cast"), rows=[_row(view, name, view.people[name]) for name in names]
    )
    able = {"can": view.player.can, "cannot": view.player.cannot}
    if rows := [Row(label=tr(f"card.{key}"), value=Text.join(listed)) for key, listed in able.items() if listed]:
        yield Facts(title=tr("card.player"), tab=tr("tab.cast"), rows=rows)
    known = [*view.player.hides, *view.player.knows[::-1]]
    listed = _listed("knows_of", "cast", known[:_MOST_KNOWN])
    yield listed.model_copy(update={"left_out": _left_out("known", known[_MOST_KNOWN:])})
    drawn = names[:_MOST_DRAWN]
    ties = [
        Tie(
            source=place,
            target=drawn.index(other),
            label=Text.join((tr(f"stance.{bond.stance}"), bond.strength), " "),
            strength=bond.strength / (-10 if bond.stance in _COLD else 10),
        )
        for place, name in enumerate(drawn)
        for other, bond in view.people[name].bonds.items()
        if other in drawn and name != view.role
    ]
    yield Graph(
        title=tr("card.stances"),
        tab=tr("tab.ties"),
        rows=[Row(label=Text.of(name)) for name in drawn],
        ties=ties,
        left_out=_left_out("people", names[_MOST_DRAWN:]),
    )


def _story(view: Novel) -> Iterator[Panel]:
    tab = tr("tab.story")
    rows = [
        Row(label=Text.of(name), value=tr("panel.closed" if each.closed else f"panel.{each.kind}"))
        for name, each in view.plot.threads.items()
    ]
    yield Items(title=tr("card.threads"), tab=tab, rows=rows, empty=tr("panel.none"))
    yield _listed("prospects", "story", view.prospects)
    own = [
        tr("panel.departure", turn=each.turn, text=" → ".join((each.what, *each.ripples))) for each in view.departures
    ]
    shared = [Cells(label=Text.of(each), cells=[tr("panel.same")]) for each in view.plot.events]
    ahead = [tr("panel.was_coming", text=each) for each in (*view.plot.past, *view.plot.coming)]
    apart = [
        Cells(label=book, key=str(place), cells=[mine])
        for place, (book, mine) in enumerate(zip_longest(ahead, own, fillvalue=Text.of("")))
    ]
    yield Table(
        title=tr("panel.lines"), tab=tab, columns=[tr("panel.the_book"), tr("panel.yours")], rows=shared + apart
    )
    others = [
        SetGuard.button(tr(f"setup.guard.options.{each}"), level=each)
        for each in get_args(Strictness)
        if each != view.guard
    ]
    level = Row(label=tr(f"setup.guard.options.{view.guard}"), key="guard", detail=tr("setup.guard.hint"))
    yield Items(title=tr("setup.guard.label"), tab=tab, rows=[level], actions=others)


def _chart(view: Novel) -> Chart:
    """The chart of moods. Someone's line runs level while they are away."""

    def line(name: str) -> list[float]:
        values = [next(each[name] for each in view.chart.values() if name in each)]
        for each in view.chart.values():
            values.append(each.get(name, values[-1]))
        return [round(value, 1) for value in values[1:]]

    names = list(dict.fromkeys(name for each in reversed(view.chart.values()) for name in each))
    rows = [
        Series(label=Text.of(name) if name else tr("card.air"), values=line(name)) for name in names[: _MOST_LINES + 1]
    ]
    times = [tr("panel.turn", turn=turn) for turn in view.chart]
    return Chart(title=tr("panel.moods"), tab=tr("tab.moods"), times=times, rows=rows, empty=tr("panel.no_moods"))


def recap(view: Novel) -> Text | None:
    if not view.turn or not view.player.alive:
        return None
    threads = [name for name, each in view.plot.threads.items() if not each.closed][-3:]
    return tr(
        "story.previously",
        recent=" ".join(view.recent),
        name=view.role,
        place=view.place,
        time=form.story_time(view),
        company=tr("story.with_you", names=Text.join(view.company)) if view.company else tr("story.alone"),
        threads=tr("story.still_open", threads=Text.join(threads, " / ")) if threads else "",
    )
