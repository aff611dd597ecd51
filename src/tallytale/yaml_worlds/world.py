"""The `World` that a folder of declarations compiles to."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import ClassVar

from tallytale.core.calls import Audience, Call, Section
from tallytale.core.errors import Refused
from tallytale.core.guide import Guide
from tallytale.core.lore import LoreEntry
from tallytale.core.own_style import OwnStyle
from tallytale.core.panels import Panel
from tallytale.core.setup import Look
from tallytale.core.topics import Topic
from tallytale.core.turn import Turn
from tallytale.core.values import ABSENT, Change, Json, StatePath, show
from tallytale.core.wire import Module
from tallytale.core.world import World
from tallytale.lang.catalog import Catalog, tr
from tallytale.lang.text import Lang, Text
from tallytale.scripts.sandbox import Sandbox
from tallytale.yaml_worlds import screen, variables
from tallytale.yaml_worlds.book import CLOCK, ENDING, TRACKERS, Book, Reckoner, is_template
from tallytale.yaml_worlds.commands import NARRATORS, commands
from tallytale.yaml_worlds.guide import guide
from tallytale.yaml_worlds.review import review
from tallytale.yaml_worlds.rules import RulesScratch, Run
from tallytale.yaml_worlds.source import WorldFiles
from tallytale.yaml_worlds.spec import spaced
from tallytale.yaml_worlds.tracking import DeclaredTracking, topics
from tallytale.yaml_worlds.variables import Checked, Values

_COVER = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 180"><rect width="320" height="180" fill="{accent}"/>'
    '<circle cx="160" cy="90" r="62" fill="#fff" opacity=".2"/>'
    '<text x="160" y="112" font-size="64" font-family="serif" text-anchor="middle" fill="#fff">{icon}</text></svg>'
)


class DeclaredWorld(World[Values]):
    book: ClassVar[Book]
    scratch = RulesScratch

    def begin(self, turn: Turn) -> Values:
        game = self.state(variables.mended(self.book, {}))
        if opening := self.book.spec.opening:
            turn.tell(Reckoner(self.book).text(opening, turn.lang, game.root, ("opening",)))
        return game

    def mend(self, state: Json) -> Json:
        return variables.mended(self.book, state)

    def view(self, game: Values, audience: Audience) -> Values:
        names = self.book.seen_by("player" if audience.kind == "player" else "narrator")
        names += [TRACKERS] if self.components else []
        return Values.model_construct({name: game.root[name] for name in names if name in game.root})

    def interpret(self, view: Values, words: str) -> Json | None:
        if view.root[ENDING]:
            raise Refused(tr("declared.ended"))
        return None

    def prompt(self, view: Values, call: Call, turn: Turn) -> Iterator[Section]:
        spec, values = self.book.spec, view.root
        if call.role == "narrator":
            length = OwnStyle(length=self.style.length or tr("style.usual_length")).parts(turn)["length"]
            yield Section("rules", tr("prompts.declared", title=spec.title, length=length))
            if spec.narrator:
                text = Reckoner(self.book).text(spec.narrator, turn.lang, values, ("narrator",))
                yield Section("world", text, "state" if is_template(spec.narrator.to(turn.lang)) else "fixed")
        meanings = [
            Text.join((f"- {name}", each.help), ": ")
            for name, each in spec.variables.items()
            if each.help and name in values
        ]
        yield Section("variables", Text.join(meanings, "\n"))
        if call.role == "narrator":
            yield Section("limits", tr("declared.limits"))
        lines = [screen.time_of(values)] if spec.clock else []
        lines += [self._line(name, values[name]) for name in spec.variables if name in values]
        yield Section("state", tr("prompt.state", state=Text.join(lines, "\n")), "state")
        told = [passage.prose for passage in turn.passages if passage.role == "rules"]
        if told and call.role == "narrator":
            closing = tr("declared.close_it") if values[ENDING] else ""
            yield Section("events", tr("declared.happened", events="\n".join(told), closing=closing), "last")
        if call.role == "narrator":
            # Lore, the state and what the rules said are the world's words too, and stand after the fixed text.
            yield Section("limits", tr("declared.limits_again"), "last")

    def lore(self, view: Values, turn: Turn) -> Iterator[LoreEntry]:
        reckoner = Reckoner(self.book)
        for place, lore in enumerate(self.book.spec.lore):
            if reckoner.value(lore.when, view.root, ("lore", place, "if")):
                varies = lore.when != "true" or is_template(lore.content.to(turn.lang))
                yield LoreEntry(
                    title=f"{place + 1}. {next(iter(lore.keys), '')}"[:200],
                    content=reckoner.text(lore.content, turn.lang, view.root, ("lore", place, "content")),
                    constant=not lore.keys,
                    position="depth" if varies else "after",
                    **lore.model_dump(include={"keys", "order", "sticky", "cooldown"}),
                )

    def topics(self, view: Values, turn: Turn) -> Iterable[Topic]:
        return topics(self.book, view.root, turn.lang)

    def end_turn(self, game: Values, turn: Turn) -> None:
        if not game.root[ENDING]:
            Run(self.book, game.root, turn, tr("receipt.rules")).settle()

    def panels(self, view: Values) -> Iterable[Panel]:
        return screen.panels(self.book, view.root)

    def guide(self, view: Values, lang: Lang) -> Guide:
        return guide(self.book, view.root)

    def describe(self, view: Values, change: Change) -> Text | None:
        name, variable = change.path[0], self.book.spec.variables.get(change.path[0])
        if name in CLOCK:
            return None
        if variable is None:
            return tr("declared.the_end") if change.after else None
        if variable.type == "bag":
            before, after = (0 if side is ABSENT else side for side in (change.before, change.after))
            return Text.of(f"{change.path[-1]} {after - before:+}".replace(" -", " −"))
        if change.amount is not None:
            return super().describe(view, change)
        return Text.join((self.book.label(name), variables.shown(variable, change.after)), " → ")

    def name_of(self, game: Values, path: StatePath) -> Text:
        return Text.join((self.book.label(path[0]), *path[1:]), " ")

    def aliases(self, game: Values, key: str) -> Iterable[str]:
        return {self.book.label(key).en, self.book.label(key).zh} - {key}

    def _line(self, name: str, value: Json) -> Text:
        variable, label = self.book.spec.variables[name], self.book.label(name)
        limit = f" / {variables.bounds(variable)[1]}" if variable.max is not None else ""
        named = (
            name if each.lower() in (name.lower(), spaced(name).lower()) else f"{name} ({each})"
            for each in (label.en, label.zh)
        )
        return Text.join((Text(*named), f"{show(value)}{limit}"), ": ")


def compile_world(files: WorldFiles, sandbox: Sandbox, known_as: str = "") -> DeclaredWorld:
    """The world that some files declare.

    Raises `Refused`, with a line for each mistake. `known_as` is an id to use in place of the world's own.
    """
    review(book := Book(files, sandbox))
    spec, catalog = book.spec, _catalog(book)
    kinds = tuple(commands(book, catalog))
    lighter = "".join(f"{(int(spec.accent[at : at + 2], 16) + 255) // 2:02x}" for at in (1, 3, 5))
    cover = _COVER.format(accent=spec.accent, icon=escape(spec.icon or spec.title.en[:1]))
    members = {
        "id": known_as or spec.id,
        "book": book,
        "state": type("State", (Checked,), {"book": book, "__module__": __name__}),
        "catalog": catalog,
        "commands": kinds,
        "components": (DeclaredTracking(book),) if spec.trackers else (),
        "look": Look(accent=spec.accent, accent_dark=f"#{lighter}", cover=cover),
        "style": OwnStyle(
            length=spec.style.length or "", person=spec.style.person, tense=spec.style.tense, tone=spec.style.tone or ""
        ),
        "expects_block": any(isinstance(kind.wire, Module) for kind in kinds),
    }
    world: DeclaredWorld = type("Declared", (DeclaredWorld,), members)()
    return world


def _catalog(book: Book) -> Catalog:
    spec, catalog = book.spec, Catalog(__file__)
    words = {"title": spec.title, "blurb": spec.blurb} | {f"words.{name}": book.label(name) for name in spec.variables}
    for name in NARRATORS:
        words |= {f"commands.{name}.label": tr("declared.story"), f"commands.{name}.help": tr(f"declared.help_{name}")}
    for name, deed in spec.commands.items():
        words |= {
            f"commands.{name}.label": deed.label,
            f"commands.{name}.help": deed.help or deed.label or Text.of(name),
        }
    catalog.entries = {key: text for key, text in words.items() if text}
    return catalog
