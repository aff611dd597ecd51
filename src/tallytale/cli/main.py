"""The command line. Each command imports what it needs when it runs, so that `--help` is instant."""

import gc
from pathlib import Path
from typing import Any

import click

from tallytale.cli.telling_commands import commands_for

GARBAGE_THRESHOLD = 50_000
"""Importing makes many objects and no garbage. At its usual pace the collector takes a fifth of a start."""

_encoding = click.option("--encoding", default="", help="A text's, such as gb18030 or big5. By default it is detected.")


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(GARBAGE_THRESHOLD)
        from tallytale.cli import console
        from tallytale.core.errors import TallytaleError

        console.prepare_streams()
        try:
            return super().invoke(ctx)
        except TallytaleError as error:
            console.complain(error.text.to(ctx.meta.get("lang") or console.system_lang()))
            ctx.exit(1)


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="tallytale")
@click.option("--debug", is_flag=True, envvar="TALLYTALE_DEBUG", help="Log each whole request and reply to stderr.")
@click.pass_context
def main(ctx: click.Context, debug: bool) -> None:
    """Games that a language model narrates. With no command, starts the web app."""
    if debug:
        from tallytale.cli.console import log_calls

        log_calls()
    if ctx.invoked_subcommand is None:
        ctx.invoke(serve)


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8765, or any free port if that is taken.")
@click.option("--no-browser", is_flag=True, help="Do not open the app in a browser.")
@click.option("--lan", is_flag=True, help="Also serve the local network, and print a code that pairs a phone.")
@click.option("--only", metavar="WORLD", default="", help="Offer this world and nothing else, such as quiz.")
@click.option("--accounts", is_flag=True, help="Host it for several people, each with an account.")
@click.option("--host", metavar="ADDRESS", default="", help="With accounts: the address to listen on.")
@click.option("--url", default="", help="With accounts: where a proxy shows it, such as https://tales.example.")
@click.option("--workers", type=click.IntRange(1, 64), default=1, help="With accounts and PostgreSQL: processes.")
def serve(no_browser: bool, **options: Any) -> None:
    """Start the web app on this computer."""
    from tallytale.cli.serve import Options, run

    run(Options(open_browser=not no_browser, **options))


@main.command()
@click.option("--admin", is_flag=True, help="They can set the models, and manage accounts.")
@click.option(
    "--quota", type=click.IntRange(-1, 10**15), default=1_000_000, show_default=True, help="Tokens a month, or -1."
)
@click.option("--space", type=click.IntRange(-1, 10**9), default=1000, show_default=True, help="Megabytes, or -1.")
@click.option("--owner", is_flag=True, help="Make your own account, which gets the saves from before accounts.")
@click.option("--reset", metavar="NAME", help="Let this user choose a new password, and make no account.")
@click.option("--url", default="", help="Where the app is. By default, where it was last served.")
def invite(admin: bool, quota: int, space: int, owner: bool, reset: str | None, url: str) -> None:
    """Print a link that makes one account, within seven days."""
    from tallytale.cli import hosting

    tokens, megabytes = (None if each < 0 else each for each in (quota, space))
    hosting.invite(admin=admin, owner=owner, quota=tokens, space=megabytes, resets=reset, url=url)


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Copy every save, account and YAML world to FILE. The server may be running."""
    from tallytale.cli import hosting

    hosting.backup(file)


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Fill an empty store from a backup FILE."""
    from tallytale.cli import hosting

    hosting.restore(file)


@main.command()
def move() -> None:
    """Copy the data folder's saves and accounts into the empty PostgreSQL of TALLYTALE_DATABASE_URL."""
    from tallytale.cli import hosting

    hosting.move()


@main.command()
@click.argument("world")
@click.option("--save", metavar="NAME", help="Resume this save, or start one with this name.")
@click.option("--lang", metavar="L", help="en or zh-CN, for a new save. By default the system's language.")
@click.option("--setting", metavar="S", help="For a new save: a setting's id or title, or its folder or zip.")
@click.option("--style", metavar="NAME", help="One of the library's, in place of the default or the save's own.")
@click.option("--persona", metavar="NAME", help="Likewise.")
@click.pass_context
def play(
    ctx: click.Context, /, world: str, save: str | None, lang: str | None, setting: str | None, **telling: str | None
) -> None:
    """Play WORLD in the terminal: an id, a card, or a world's or a setting's folder.

    With piped input, each line is a turn.
    """
    from tallytale.cli.console import system_lang
    from tallytale.cli.play import run
    from tallytale.play.runtime import checked_lang

    ctx.meta["lang"] = asked = checked_lang(lang) if lang else None
    ctx.exit(run(world, save, asked, system_lang(), setting, **telling))


main.add_command(commands_for("persona", 'Kit about="A ferry pilot."'))
main.add_command(commands_for("style", "Terse length=short person=first tense=past tone=dry"))


@main.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each step.")
@click.option("--live", is_flag=True, help="Send the calls that have no scripted reply to the configured model.")
@click.pass_context
def rehearse(ctx: click.Context, files: tuple[Path, ...], as_json: bool, live: bool) -> None:
    """Run scenario FILES with scripted replies. Exits with 1 if an expectation fails."""
    from tallytale.cli.rehearse import run

    ctx.exit(run(files, as_json=as_json, live=live))


@main.command()
def saves() -> None:
    """List the saves, most recently played first."""
    from tallytale.cli.saves import run

    run()


@main.command()
@click.argument("world", required=False)
def settings(world: str | None) -> None:
    """List the settings that can be chosen, for WORLD or for every world."""
    from tallytale.cli.saves import list_settings

    list_settings(world)


@main.command()
@click.argument("spec", metavar="[PROVIDER:NAME|none]", required=False)
@click.option("--role", default="narrator", help="Such as bookkeeper or summarizer. By default the narrator.")
@click.option("--test", is_flag=True, help="Make one small call to each model.")
def models(spec: str | None, role: str, test: bool) -> None:
    """List each role's model, or choose one."""
    from tallytale.cli.models import run

    run(spec, role, test=test)


@main.command()
@click.argument("worlds", metavar="[WORLD]...", nargs=-1)
@click.option("--scenes", type=click.IntRange(1), help="Try only this many in each world. Each is a call or two.")
@click.option("--lang", metavar="L", help="en or zh-CN. By default the system's language.")
@click.option("--mode", type=click.Choice(["separate", "inline"]), help="Score this mode alone.")
@click.option("--file", type=click.Path(path_type=Path), help="Your own scenes for one WORLD.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each scene.")
def score(
    worlds: tuple[str, ...], scenes: int | None, lang: str | None, mode: Any, file: Path | None, as_json: bool
) -> None:
    """Score how well your model keeps the books, and recommend a mode."""
    from tallytale.cli.console import system_lang
    from tallytale.cli.score import Exam
    from tallytale.play.runtime import checked_lang

    language = checked_lang(lang) if lang else system_lang()
    Exam(language, [mode] if mode else ["separate", "inline"], as_json).run(worlds, file, scenes)


@main.command()
@click.argument("save")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--scenario", is_flag=True, help="Write the current branch as a scenario for `rehearse`.")
@click.option("--card", is_flag=True, help="Write the save's character card, as JSON unless FILE says otherwise.")
@click.option("--lorebook", is_flag=True, help="Write the save's lore as a SillyTavern world file.")
def export(save: str, file: Path, scenario: bool, card: bool, lorebook: bool) -> None:
    """Write SAVE (a name or an id), with every branch, to FILE.

    A .md or .epub FILE gets the story to read, and a .png or .charx FILE its character card.
    """
    from tallytale.cli import files

    asked = {"scenario": scenario, "lorebook": lorebook, "json": card, "save": True}
    files.export(save, file, next(kind for kind, wanted in asked.items() if wanted))


@main.command()
@click.option("--test", is_flag=True, help="Also make one small call to each model.")
@click.pass_context
def doctor(ctx: click.Context, test: bool) -> None:
    """Check the installation, the data folder, the worlds, the saves and the models. Exits with 1 on a problem."""
    from tallytale.cli.doctor import run

    ctx.exit(run(test=test))


@main.command()
@click.option("--user", metavar="NAME", help="With accounts: that of this member's child lock.")
def password(user: str | None) -> None:
    """Set or reset the parent's password. Whoever can write to the data folder may."""
    from tallytale.cli.parent import reset

    reset(user)


@main.command()
@click.argument("name")
def mcp(name: str) -> None:
    """Run a world's MCP server over stdio, such as `games`."""
    from tallytale.cli.mcp_servers import run

    run(name)


@main.group()
def world() -> None:
    """Tools for a world's authors."""


@world.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--python", is_flag=True, help="Make a Python package, and not a folder of YAML.")
@click.option("--from", "source", metavar="WORLD[:SETTING]", help="Copy out this setting, or the world's default.")
def new(folder: Path, python: bool, source: str | None) -> None:
    """Start a world in FOLDER, with a scenario that tests it. Or start a setting, as a copy of another."""
    from tallytale.cli import worlds

    if source is None:
        worlds.new(folder, python=python)
    elif python:
        raise click.UsageError("Give either --python or --from.")
    else:
        worlds.copy_out(folder, source)


@world.command()
@click.argument("name", metavar="WORLD", default=".")
@click.option("--moves", type=click.IntRange(1), default=6000, show_default=True, help="The most random moves to play.")
@click.pass_context
def check(ctx: click.Context, name: str, moves: int) -> None:
    """Find the mistakes in WORLD: read it, run its scenarios, and play it at random.

    WORLD is an id, a world's folder, or a setting's folder or zip.
    """
    from tallytale.cli import worlds

    ctx.exit(worlds.check(name, moves))


@world.command()
@click.argument("description")
@click.option("--kind", metavar="KIND", required=True, help="game, or a world with settings: campus or survival.")
@click.option("--out", metavar="FOLDER", required=True, type=click.Path(path_type=Path), help="A new or empty folder.")
@click.option("--lang", metavar="L", help="en or zh-CN. By default the description's language.")
@click.option("--yes", "-y", is_flag=True, help="Accept the cost without being asked, as with piped input.")
@click.pass_context
def draft(ctx: click.Context, description: str, kind: str, out: Path, lang: str | None, yes: bool) -> None:
    """Have a model write a setting or a game from DESCRIPTION, and check it. Exits with 1 if it does not pass.

    Run the same command again to go on with a draft that was stopped or failed.
    """
    from tallytale.cli.console import system_lang
    from tallytale.cli.draft import run
    from tallytale.cli.screen import Screen
    from tallytale.play.runtime import checked_lang

    ctx.meta["lang"] = asked = checked_lang(lang) if lang else None
    ctx.exit(run(description, kind, out, asked, Screen(asked or system_lang()), agreed=yes))


@world.command()
def schema() -> None:
    """Print the JSON Schema of world.yaml, for an editor."""
    from tallytale.cli import console, worlds

    console.say(worlds.schema())


@world.command()
@click.argument("name", metavar="WORLD")
def reference(name: str) -> None:
    """Print WORLD's commands as Markdown, from their declarations."""
    from tallytale.cli import worlds

    worlds.reference(name)


@main.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@_encoding
@click.option("--into", metavar="SAVE", help="Add the files' lore to this save, and make no new one.")
@click.option("--you", metavar="NAME", default="", help="What a card's {{user}} means.")
@click.option("--new-version", is_flag=True, help="A world replaces the one with its id, and takes over its saves.")
def import_(files: tuple[Path, ...], encoding: str, into: str | None, you: str, new_version: bool) -> None:
    """Add saves, novels, cards, lorebooks, chats, worlds or settings to the library."""
    from tallytale.cli.files import import_all
    from tallytale.play.files.importing import ImportOptions

    if not import_all(
        files, into, ImportOptions(encoding=encoding, you=you, same_id="replace" if new_version else "keep")
    ):
        raise SystemExit(1)


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@_encoding
def inspect(file: Path, as_json: bool, encoding: str) -> None:
    """Say what FILE would import as. Calls no model."""
    from tallytale.cli import files

    files.inspect(file, encoding, as_json=as_json)
