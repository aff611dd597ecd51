"""A card for each step of getting in."""

from collections.abc import Iterator
from typing import get_args

from tallytale import Lang, Text
from tallytale.panels import Cards, Element
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import roles, steps
from tallytale.worlds.novel.reading.book import strategy
from tallytale.worlds.novel.snapshot import Genre, Hour, Person
from tallytale.worlds.novel.state import Estimate, Novel, Preview, Quote

_ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "cp1252")


def card(view: Novel, lang: Lang) -> Element:
    draw = Cards(lang)
    if view.estimate:
        return _estimate(draw, view, view.estimate)
    if view.preview:
        return _preview(draw, view, view.preview)
    return draw.card(_snapshot(draw, view) if view.phase == "snapshot" else _roles(draw, view))


def _word(key: str) -> Text:
    return tr(f"card.{key}")


def _preview(draw: Cards, view: Novel, preview: Preview) -> Element:
    facts = [
        (_word("chapters"), preview.chapters),
        (_word("size"), tr("card.tokens", count=f"{preview.tokens:,}")),
        (_word("strategy"), tr(f"strategy.{strategy(preview.tokens)}")),
        (_word("encoding"), preview.encoding),
        (_word("damaged"), preview.damaged or ""),
    ]
    encodings: dict[str, Text | str] = {"auto": _word("detect"), **{name: name for name in _ENCODINGS}}
    override = [draw.choice("encoding", _word("encoding"), encodings, view.source.encoding or "auto")]
    # The end of a long book is the dearest place to enter, and gives its ending away.
    usual = list(preview.entries)[0 if strategy(preview.tokens) == "chunked" else -1]
    entry = [
        draw.choice("at", _word("entry"), preview.entries, str(view.source.entry or usual)),
        draw.text(_word("entry_hint"), isSubtle=True, size="small"),
        draw.toggle("complete", _word("complete"), view.source.complete),
    ]
    body = [
        draw.heading(view.source.title or _word("your_book")),
        draw.text(f"{preview.excerpt}…", isSubtle=True),
        draw.facts(facts),
        draw.buttons([draw.form(_word("garbled"), override, steps.Reread.button())]),
        *entry,
    ]
    return draw.card(body, [draw.submit(steps.Enter.button(), inputs=True, primary=True)])


def _cost(quote: Quote) -> Text:
    money = _word("unknown_price") if quote.money is None else f"${quote.money:.2f}" if quote.money else _word("free")
    money = "< $0.01" if money == "$0.00" else money
    numbers = {"tokens_in": f"{quote.tokens_in:,}", "tokens_out": f"{quote.tokens_out:,}"}
    return tr("card.cost", calls=quote.parts - quote.done, money=money, **numbers)


def _estimate(draw: Cards, view: Novel, estimate: Estimate) -> Element:
    whole = estimate.whole
    facts = [
        (_word("entry"), view.source.entry_title),
        (_word("model"), estimate.model),
        (_word("read_already"), f"{whole.done} / {whole.parts}" if whole.done else ""),
        (steps.Read.label(), _cost(whole)),
        (_word("quick"), _cost(estimate.quick) if estimate.quick else ""),
    ]
    actions = [
        draw.submit(steps.Read.button(_word("go_on") if whole.done else None), primary=True),
        *([draw.submit(steps.Read.button(_word("quick"), quick=True))] if estimate.quick else []),
        draw.submit(steps.Reread.button(_word("back"), encoding=view.source.encoding)),
    ]
    return draw.card(
        [draw.heading(_word("estimate")), draw.facts(facts), draw.text(_word("estimate_hint"), isSubtle=True)], actions
    )


def _snapshot(draw: Cards, view: Novel) -> Iterator[Element]:
    plot, setting, style = view.plot, view.setting, view.style
    lines = {"scene": plot.scene, "era": setting.era, "culture": setting.culture}
    lines |= {"viewpoint": style.viewpoint, "tone": style.tone, "devices": style.devices}
    lists = {"events": plot.events, "threads": list(plot.threads), "coming": plot.coming, "rules": setting.rules}
    yield draw.heading(_word("snapshot"))
    yield draw.facts(
        [
            (_word("place"), Text.join((view.place, tr(f"hour.{view.hour}")), " · ")),
            (_word("present"), Text.join(view.present)),
            (_word("genre"), tr(f"genre.{setting.genre}")),
            *((_word(name), Text.join(listed, " / ")) for name, listed in lists.items()),
            *((_word(name), text) for name, text in lines.items()),
            (_word("sentences"), tr("card.statistics", **style.model_dump())),
        ]
    )
    inputs = [
        draw.field("place", _word("place"), view.place),
        draw.choice("hour", _word("hour"), {each: tr(f"hour.{each}") for each in get_args(Hour)}, view.hour),
        draw.choice("genre", _word("genre"), {each: tr(f"genre.{each}") for each in get_args(Genre)}, setting.genre),
        draw.toggle("modern", _word("modern"), setting.modern),
        *(draw.field(name, _word(name), "\n".join(listed), isMultiline=True) for name, listed in lists.items()),
        *(draw.field(name, _word(name), text) for name, text in lines.items()),
    ]
    yield draw.buttons([draw.form(_word("correct"), inputs, steps.Amend.button())])
    yield draw.text(_word("people"), weight="bolder", separator=True)
    yield draw.facts(
        (name, Text.join(filter(None, (each.role, each.traits)), " · ") if each.role or each.traits else "—")
        for name, each in view.people.items()
    )
    forms = [draw.form(name, _person(draw, view, name), steps.Recast.button(person=name)) for name in view.people]
    yield draw.buttons([*forms, draw.form(_word("add"), _person(draw, view, ""), steps.Recast.button())])
    spoilers = steps.Spoilers.button(_word("hide_secrets") if view.spoilers else None)
    yield draw.buttons([draw.submit(steps.Accept.button(), primary=True), draw.submit(spoilers)]) | {"separator": True}


def _person(draw: Cards, view: Novel, name: str) -> Iterator[Element]:
    person = view.people.get(name) or Person()
    yield draw.field("name", _word("name"), name)
    yield draw.field("aliases", _word("aliases"), ", ".join(person.aliases))
    for field in ("role", "looks", "traits", *["goal"] * view.spoilers):
        yield draw.field(field, _word(field), getattr(person, field))
    for field in ("hides", "cannot") if view.spoilers else ():
        yield draw.field(field, _word(field), "\n".join(getattr(person, field)), isMultiline=True)
    yield draw.toggle("alive", _word("alive"), person.alive)
    yield draw.toggle("here", _word("here"), name in view.present)
    if name:
        yield draw.field("same_as", _word("same_as"))
        yield draw.toggle("remove", _word("remove"), False)


def _roles(draw: Cards, view: Novel) -> Iterator[Element]:
    yield draw.heading(_word("choose_role"))
    for name in roles.suggested(view):
        yield draw.text(Text.join(filter(None, (name, view.people[name].role)), " · "), separator=True)
        yield draw.buttons([draw.submit(roles.TakeRole.button(tr("card.play", name=name), name=name), primary=True)])
    living = {name: name for name, person in view.people.items() if person.alive}
    knows = draw.field("knows", _word("knows"), isMultiline=True)
    new = [draw.field("name", _word("name")), draw.field("about", _word("about"), isMultiline=True), knows]
    others = [draw.choice("name", _word("name"), living, next(iter(living), "")), knows]
    actions = [
        *([draw.form(_word("someone_else"), others, roles.TakeRole.button())] if living else []),
        draw.form(_word("someone_new"), new, roles.NewRole.button()),
        draw.submit(steps.Review.button()),
    ]
    yield draw.buttons(actions) | {"separator": True}
