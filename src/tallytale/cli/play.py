"""`tallytale play`."""

import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from tallytale.cli import console, telling
from tallytale.cli.files import report
from tallytale.cli.first_run import choose_model
from tallytale.cli.fixing import fix
from tallytale.cli.moves import Moves, again
from tallytale.cli.parent import choose_password, require_parent
from tallytale.cli.screen import Screen
from tallytale.cli.steering import Talk, speaker_and_note
from tallytale.content.files import Setting, format_of
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.panels import Panel, stands_in_story
from tallytale.lang.catalog import tr
from tallytale.lang.decode import decode
from tallytale.lang.fold import fold_text
from tallytale.lang.plain import opening
from tallytale.lang.text import Lang, Text, clip
from tallytale.memory.search import search
from tallytale.play.files.importing import ImportOptions, import_path
from tallytale.play.files.setting_files import begin_on, named_setting, setting_at
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime, checked_name
from tallytale.play.saves.pins import set_pins
from tallytale.play.saves.session import Session
from tallytale.store.records import Move, Pin

# A script that plays one turn for each run would otherwise never get a summary.
_GRACE_SECONDS = 10
_COMMAND = re.compile(r"(/[a-z]+)(?:\s+(.*))?")


def run(
    world: str,
    name: str | None,
    lang: Lang | None,
    system_lang: Lang,
    setting: str | None = None,
    *,
    style: str | None = None,
    persona: str | None = None,
) -> int:
    with closing(Runtime(default_home())) as runtime:
        path, interactive = None if world in runtime.worlds.ids() else Path(world), sys.stdin.isatty()
        if path or not runtime.worlds.get(world).for_children:
            require_parent(runtime)
        session: Session | None
        chosen: Setting | str | None = None
        if path and (found := setting_at(runtime.worlds, path)):
            world, chosen, path = found[0].id, found[1], None
        if path and path.is_file():
            if setting is not None:
                raise Refused(tr("setting.not_for_a_file"))
            session = _from_file(runtime, path, name, lang or system_lang, ImportOptions(style=style, persona=persona))
            world = session.world.id
        else:
            world = runtime.worlds.link(path).id if path and path.is_dir() else world
            session = _resume(runtime, world, name, lang) if name else None
            chosen = chosen if setting is None else named_setting(runtime.settings_for(world), setting)
            if session and chosen is not None:
                _note_other_setting(session, chosen)
        screen = Screen(
            session.tree.save().lang if session else lang or system_lang,
            cards=runtime.worlds.get(world).look.layout == "cards",
        )
        if interactive and runtime.worlds.get(world).for_children:
            if not runtime.guardian().has_password:
                choose_password(runtime)
        elif interactive and runtime.needs_model_choice:
            choose_model(runtime, screen)
        setup = {} if chosen is None else {"setting": chosen}
        if session:
            telling.choose(session, style, persona)
        session = session or begin_on(
            runtime, world, lang=screen.lang, name=name or "", setup=setup, style=style, persona=persona
        )
        save, last = session.tree.save(), session.last()
        session.load(last.id)
        if interactive:
            screen.write(tr("terminal.saved_as", name=save.name), "dim")
        screen.turn(last)
        if recap := session.recap(last):
            screen.write(recap, "cyan")
        _show_cards(session, screen)
        talk, moves = Talk(screen), Moves(screen)
        moves.recall(session)
        talk.show_directions(session)
        failed = False
        for line in _typed() if interactive else sys.stdin.buffer:
            try:
                if (words := _text(line).strip()) == "/quit":
                    break
                if words:
                    # A world that is a folder may have been edited meanwhile.
                    session = runtime.session(save.id)
                    head = session.last().id
                    _obey(session, screen, talk, moves, words)
                    if session.last().id != head:
                        _show_cards(session, screen)
            except TallytaleError as error:
                screen.complain(error.text)
                failed = True
        runtime.facilities.jobs.wait(0 if interactive else _GRACE_SECONDS)
        return 1 if failed and not interactive else 0


def _from_file(runtime: Runtime, path: Path, name: str | None, lang: Lang, choices: ImportOptions) -> Session:
    """Imports a file and opens its save, or opens the save called `name` if that exists already."""
    known = next(
        (save for save in runtime.shelf.listings() if name and checked_name(name) in (save.id, save.name)), None
    )
    if known:
        return runtime.session(known.id)
    done = import_path(runtime, path, lang, choices)
    for line in report(done):
        console.complain(line.to(lang))
    if name:
        runtime.shelf.rename(done.id, checked_name(name))
    return runtime.session(done.id)


def _resume(runtime: Runtime, world: str, name: str, lang: Lang | None) -> Session | None:
    named = [save for save in runtime.shelf.listings() if checked_name(name) in (save.id, save.name)]
    if not named:
        return None
    found = [save for save in named if save.world == world]
    if not found:
        raise Refused(tr("terminal.other_world", name=name, world=named[0].world))
    if len(found) > 1:
        raise Refused(tr("terminal.two_saves", name=name, ids=Text.join(save.id for save in found)))
    session = runtime.session(found[0].id)
    if lang and lang != (its := session.tree.save().lang):
        raise Refused(tr("terminal.other_lang", name=name, lang=its))
    return session


def _note_other_setting(session: Session, chosen: Setting | str) -> None:
    """A save keeps the setting that it began on, so an author's later edits do not show in it."""
    save, default = session.tree.save(), format_of(session.world).default
    asked = chosen if isinstance(chosen, str) else chosen.stored().id
    if (asked or default) != (save.setup.get("setting") or default):
        console.complain(tr("setting.not_this_save", name=save.name).to(save.lang))


def _show_cards(session: Session, screen: Screen) -> None:
    """Prints the cards, alarms and ending that stand under the story."""
    panels = session.panels(session.last())
    screen.panels(panel for panel in panels if stands_in_story(panel))


def _typed() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` line editing and history)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("> ")


def _text(line: str | bytes) -> str:
    try:
        return line if isinstance(line, str) else decode(line)
    except UnicodeDecodeError:
        raise Refused(tr("terminal.not_text")) from None


def _obey(session: Session, screen: Screen, talk: Talk, moves: Moves, line: str) -> None:
    command = _COMMAND.fullmatch(line)
    name, rest = (command[1], command[2] or "") if command else ("", "")
    match name:
        case "":
            if words := talk.without_aside(session, line[1:] if line.startswith("//") else line):
                moves.play(session, session.begin(Move(words=words)))
        case "/aside" | "/ooc":
            talk.aside(session, rest)
        case "/drop":
            talk.drop(session)
        case "/write":
            talk.write_for_me(session, rest)
        case "/send":
            moves.play(session, session.begin(Move(words=talk.take_line(session))))
        case "/do":
            moves.play(session, session.begin(Move(action=_action(rest))))
        case "/reroll":
            only, note = speaker_and_note(session.last(), rest)
            moves.play(session, session.begin(None, only=only, note=note))
        case "/continue":
            moves.play(session, session.begin(Move(go_on=True)))
        case "/pin":
            branch = session.branch(session.tree.save())
            with session.tree.changing_notes() as notes:
                if not 0 < len(rest) <= 2000:
                    raise Refused(tr("terminal.usage", usage="/pin TEXT"))
                set_pins(notes, [*notes.pins, Pin(text=rest)], branch)
        case "/style" | "/persona":
            telling.obey(session, screen, name, rest)
        case "/search":
            for hit in search(session.branch(session.tree.save()), rest):
                screen.write(f"{hit.turn.number}: {opening(hit.passage, 400)}")
            for heading, passage in session.search_sources(rest):
                screen.write(f"{heading}: {passage}")
        case "/retry":
            moves.play(session, again(session))
        case "/back":
            if not re.fullmatch(r"[0-9]{0,9}", rest):
                raise Refused(tr("terminal.usage", usage="/back 2"))
            screen.turn(session.back(int(rest or 1)))
        case "/state":
            screen.panels(_called(rest, session.panels(session.last())))
        case "/receipt":
            screen.receipt(session.last().receipt)
        case "/fix":
            if move := fix(session, screen, rest):
                moves.play(session, session.begin(move))
        case "/help":
            screen.write(tr("terminal.help"))
        case _:
            raise Refused(tr("terminal.unknown_command", name=clip(name)))


def _called(name: str, panels: list[Panel]) -> list[Panel]:
    """Returns the panels whose title or tab holds the name, in either language."""
    wanted = fold_text(name)
    found = [
        each for each in panels if any(wanted in fold_text(f"{text.en}\n{text.zh}") for text in (each.title, each.tab))
    ]
    if name and not found:
        raise Refused(tr("terminal.no_panel", name=clip(name), known=Text.join(each.title for each in panels)))
    return found


def _action(text: str) -> dict[str, str]:
    try:
        action, *pairs = shlex.split(text)
        return {"action": action} | dict(pair.split("=", 1) for pair in pairs)
    except ValueError:
        raise Refused(tr("terminal.usage", usage="/do buy item=milk")) from None
