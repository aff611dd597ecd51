"""A card for each step of getting in."""

from collections.abc import Iterator

from tallytale import Lang, Text
from tallytale.panels import Cards, Element, Meter, Row
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import roles, steps
from tallytale.worlds.novel.entering.snapshot_card import snapshot
from tallytale.worlds.novel.reading.book import strategy
from tallytale.worlds.novel.state import Estimate, Novel, Preview, Quote

_ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "cp1252")


def card(view: Novel, lang: Lang) -> Element:
    draw = Cards(lang)
    if view.estimate:
        return _estimate(draw, view, view.estimate)
    if view.preview:
        return _preview(draw, view, view.preview)
    return draw.card(snapshot(draw, view) if view.phase == "snapshot" else _roles(draw, view))


def progress(view: Novel) -> list[Row]:
    """How far a reading has got, if one was stopped or failed."""
    if view.estimate is None or not (whole := view.estimate.whole).done:
        return []
    meter = Meter(value=whole.done, high=whole.parts)
    return [Row(label=_word("read_already"), value=Text.of(f"{whole.done} / {whole.parts}"), meter=meter)]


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


def _price(dollars: float | None) -> Text | str:
    if dollars is None:
        return _word("unknown_price")
    if not dollars:
        return _word("free")
    return f"${dollars:.2f}" if round(dollars, 2) else "< $0.01"


def _cost(quote: Quote) -> Text:
    numbers = {"tokens_in": f"{quote.tokens_in:,}", "tokens_out": f"{quote.tokens_out:,}"}
    return tr("card.cost", calls=quote.parts - quote.done, money=_price(quote.money), **numbers)


def _estimate(draw: Cards, view: Novel, estimate: Estimate) -> Element:
    whole = estimate.whole
    facts = [
        (_word("entry"), view.source.entry_title),
        (_word("model"), estimate.model),
        (_word("left") if whole.done else steps.Read.label(), _cost(whole)),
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
