"""Personas and styles in the terminal: `/persona` and `/style` in a game, and the commands of those names."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from typing import Any

from pydantic import ValidationError

from tallytale.cli import console
from tallytale.cli.parent import require_parent
from tallytale.cli.screen import Screen
from tallytale.core.errors import NotFound, Refused
from tallytale.core.style import Persona, Samplers, Style
from tallytale.core.validation import explain
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.host.collection import Collection
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime
from tallytale.play.saves import telling
from tallytale.play.saves.session import Session
from tallytale.store.personas_and_styles import NamedStore, T


def obey(session: Session, screen: Screen, command: str, rest: str) -> None:
    """Shows the save's persona or style, after making the change that `rest` asks for."""
    notes, database = session.tree.save().notes, session.tree.database
    if command == "/style":
        style = _asked_for(NamedStore(database, Style), notes.style, rest)
        telling.set_style(session, style)
        _show(screen, NamedStore(database, Style), style)
    else:
        persona = _asked_for(NamedStore(database, Persona), notes.player, rest)
        telling.set_persona(session, persona)
        _show(screen, NamedStore(database, Persona), persona)


def choose(session: Session, style: str | None, persona: str | None) -> None:
    """Gives a save the library's style and persona of these names, where they are given."""
    if style is not None:
        telling.set_style(session, telling.chosen(NamedStore(session.tree.database, Style), style))
    if persona is not None:
        telling.set_persona(session, telling.chosen(NamedStore(session.tree.database, Persona), persona))


def manage(command: str, action: str, name: str | None = None, rest: Sequence[str] = ()) -> None:
    """Runs `tallytale persona ACTION` or `tallytale style ACTION`."""
    with closing(Runtime(default_home(), ticking=False)) as runtime:
        require_parent(runtime)
        store: NamedStore[Any] = runtime.personas if command == "persona" else runtime.styles
        library, lang, called = Collection(store), console.system_lang(), name or ""
        match action:
            case "list":
                for each in store.all():
                    mark = tr("named.default").to(lang) if each.is_default else ""
                    console.say("\t".join((each.value.name, mark, " ".join(_points(each.value, but="name")))))
            case "set":
                value = _changed(store.kind(), [f"name={called}"])
                with suppress(NotFound):
                    value = library.get(called)
                library.keep(_changed(value, rest))
            case "rename":
                library.rename(called, rest[0])
            case "default":
                library.set_default(name)
            case "delete":
                library.delete(called)
                console.say(tr("named.undo", command=command, name=shlex.quote(called)).to(lang))
            case "restore":
                library.restore(called)


def _asked_for(store: NamedStore[T], current: T, rest: str) -> T:
    """`rest` is nothing, `off`, `keep [NAME]`, pairs of `KEY=VALUE`, or a name in the library."""
    first, _, name = rest.partition(" ")
    if not rest:
        return current
    if rest == "off":
        return store.kind()
    if first == "keep":
        kept = _changed(current, [f"name={name}"] if name else [])
        Collection(store).keep(kept)
        return kept
    if "=" not in first:
        return store.called(rest)
    # An apostrophe is more often part of a word than a quotation mark.
    words = shlex.shlex(rest, posix=True)
    words.whitespace_split, words.quotes, words.commenters = True, '"', ""
    try:
        pairs = list(words)
    except ValueError:
        raise _usage(current) from None
    return _changed(current, pairs)


def _changed(value: T, pairs: Sequence[str]) -> T:
    """Returns it with each `KEY=VALUE` set. An empty value gives the point back to the world."""
    data = value.model_dump()
    for pair in pairs:
        key, equals, text = pair.partition("=")
        if not equals or key not in _keys(value):
            raise _usage(value)
        part = data["samplers"] if key in Samplers.model_fields else data
        part[key] = text
        if not text:
            del part[key]
    try:
        return value.model_validate(data)
    except ValidationError as error:
        raise Refused(explain(error)) from None


def _keys(value: Persona | Style) -> list[str]:
    own = [key for key in type(value).model_fields if key != "samplers"]
    return [*own, *Samplers.model_fields] if isinstance(value, Style) else own


def _usage(value: Persona | Style) -> Refused:
    return Refused(tr("named.pairs", keys=Text.join(_keys(value))))


def _points(value: Persona | Style, but: str = "") -> Iterator[str]:
    data = value.model_dump(exclude_defaults=True, exclude={but})
    samplers = data.pop("samplers", {})
    for key, each in (data | samplers).items():
        text = clip(str(each), 200)
        yield f'{key}="{text}"' if " " in text else f"{key}={text}"


def _show(screen: Screen, store: NamedStore[T], value: T) -> None:
    screen.write(tr("named.shown", kind=store.word, points=" ".join(_points(value)) or tr("named.none")))
    if names := [each.value.name for each in store.all()]:
        screen.write(tr("named.kept", names=Text.join(names)), "dim")
