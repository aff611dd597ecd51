"""A declared world's panels. A button that the author has placed in none still shows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from tallytale.core.panels import Action, Ending, Facts, Items, Meter, Meters, Panel, Row
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.yaml_worlds.book import ENDING, Book, Mistake, Reckoner, Where
from tallytale.yaml_worlds.spec import Line, Screen, spaced
from tallytale.yaml_worlds.variables import NUMBERS, bounds, declared, shown

_KINDS: dict[str, type[Facts | Meters | Items]] = {"facts": Facts, "meters": Meters, "items": Items}


def time_of(values: dict[str, Json]) -> Text:
    return tr("declared.time", day=values["day"], time=f"{values['hour']:02}:{values['minute']:02}")


def panels(book: Book, values: dict[str, Json], *, strict: bool = False) -> Iterator[Panel]:
    """The world's panels. Unless `strict`, a panel with a mistake shows it, and the rest of the page stands."""
    spec, tab, drawing = book.spec, tr("declared.tab"), _Drawing(book, values, Reckoner(book))
    pinned = [Row(label=tr("declared.clock"), value=time_of(values))] if spec.clock else []
    if name := values[ENDING]:
        ending = spec.endings.get(name)
        pinned.append(Row(label=tr("declared.the_end"), value=(ending and ending.title) or Text.of(spaced(name))))
    if pinned:
        yield Facts(title=tr("declared.now"), tab=tab, rows=pinned, pinned=True)
    if values[ENDING]:
        yield Ending(title=tr("declared.the_end"), cause=pinned[-1].value)
    placed = {name for panel in spec.panels for name in panel.buttons}
    loose = [name for name, deed in spec.commands.items() if deed.by != "narrator" and name not in placed]
    own = [name for name in spec.variables if name in values]
    usual = [Screen.model_construct(title=tr("declared.status"), rows=[*own])] if own and not spec.panels else []
    extra = [Screen.model_construct(title=tr("declared.actions"), buttons=loose)] if loose else []
    for place, panel in enumerate((*spec.panels, *usual, *extra)):
        try:
            if drawing.reckoner.value(panel.when, values, ("panels", place, "if")):
                rows = [
                    row
                    for nth, each in enumerate(panel.rows)
                    for row in drawing.rows(each, panel, ("panels", place, "rows", nth))
                ]
                actions = [] if values[ENDING] else list(drawing.buttons(panel.buttons))
                if rows or actions or panel.rows:
                    empty = tr("declared.empty") if panel.rows else None
                    yield _KINDS[panel.kind](
                        title=panel.title, tab=panel.tab or tab, rows=rows, actions=actions, empty=empty
                    )
        except Mistake as mistake:
            if strict:
                raise
            yield Facts(title=panel.title, tab=panel.tab or tab, rows=[], empty=mistake.text)


@dataclass
class _Drawing:
    book: Book
    values: dict[str, Json]
    reckoner: Reckoner

    def rows(self, row: str | Line, panel: Screen, where: Where) -> Iterator[Row]:
        if isinstance(row, Line):
            if self.reckoner.value(row.when, self.values, (*where, "if")):
                parts = {part: getattr(row, part) for part in ("label", "value", "detail") if getattr(row, part)}
                yield Row.model_validate(
                    {part: self.reckoner.words(words, self.values, (*where, part)) for part, words in parts.items()}
                )
            return
        if row not in self.values:
            return
        variable, value = declared(self.book)[row], self.values[row]
        if panel.kind == "items" and variable.type in ("list", "bag"):
            for item in value:
                yield Row(label=Text.of(item), value=Text.of(f"×{value[item]}") if variable.type == "bag" else None)
            return
        low, high = bounds(variable)
        has_meter = panel.kind == "meters" and variable.type in NUMBERS and variable.max is not None
        floor = 0 if variable.min is None else low
        meter = Meter(value=value, low=floor, high=high) if has_meter else None
        yield Row(label=self.book.label(row), value=shown(variable, value), meter=meter)

    def buttons(self, names: Iterable[str]) -> Iterator[Action]:
        """A button for each way of making a command's choices. An argument with no default is typed."""
        for name in names:
            deed = self.book.spec.commands[name]
            if not self.reckoner.value(deed.shown, self.values, ("commands", name, "shown")):
                continue
            choices = {key: each.options for key, each in deed.arguments.items() if each.options}
            asks = next(
                (key for key, each in deed.arguments.items() if not each.options and each.default is None), None
            )
            for picked in product(*choices.values()):
                chosen = dict(zip(choices, picked, strict=True))
                details = [choices[key][value] for key, value in chosen.items()]
                yield Action(
                    label=Text.join((deed.label or spaced(name), *details), " · "),
                    data={"action": name, **chosen},
                    asks=asks,
                    hint=(deed.arguments[asks].label or Text.of(spaced(asks))) if asks else None,
                    narrated=deed.narrated,
                )
