"""All that a program may rely on: the names, arguments, flags and routes that the user docs show.

`python -m support.surface`, run in `tests`, adds what they newly show to `docs/surface.txt`. It takes nothing away.
"""

import inspect
import re
from pathlib import Path

import click
from pydantic import BaseModel

import tallytale
from tallytale import content, panels
from tallytale.cli.main import main
from tallytale.web.app import api

FILE = Path(__file__).parents[1] / "docs" / "surface.txt"
ROOT = Path(__file__).parents[2]
# A program is handed these, so the docs show their members without their names.
HANDED = {"Dice", "PlayedTurn", "Receipt"}


def arguments(name, function):
    """An argument keeps its place, its name and, if it has one, its default."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name not in ("self", "cls"):
            where = "" if each.kind is each.KEYWORD_ONLY or each.kind is each.VAR_KEYWORD else f"{place}:"
            yield f"{name}({where}{each.name}{'' if each.default is each.empty else '='})"


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("tallytale")]
    names = {key for base in ours for key in (*vars(base), *vars(base).get("__annotations__", ()))}
    for key in names:
        if not key.startswith(("_", "model_")):
            yield f"{name}.{key}"
            if inspect.isfunction(member := getattr(kind, key, None)) or inspect.ismethod(member):
                yield from arguments(f"{name}.{key}", member)
    if name != "Game" and not issubclass(kind, BaseModel) and any("__init__" in vars(base) for base in ours):
        yield from (line for line in arguments(name, kind.__init__) if not re.search(r"\b(kw)?args\b", line))


def library():
    for module, prefix in ((tallytale, ""), (panels, "panels."), (content, "content.")):
        for name in module.__all__:
            yield prefix + name
            if inspect.isfunction(thing := getattr(module, name)):
                yield from arguments(prefix + name, thing)
            elif inspect.isclass(thing):
                yield from members(prefix + name, thing)


def flags(command, name="tallytale"):
    yield name
    for each in command.params:
        yield from (f"{name} {flag if isinstance(each, click.Option) else flag.upper()}" for flag in each.opts)
    for word, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{name} {word}")


def routes():
    for path, methods in api().openapi()["paths"].items():
        for method, route in methods.items():
            yield f"{method.upper()} {path}"
            queries = (each["name"] for each in route.get("parameters", ()) if each["in"] == "query")
            yield from (f"{method.upper()} {path}?{name}" for name in queries)


def current():
    return {*library(), *flags(main), *routes()}


def code_in(text):
    return "\n".join(re.findall(r"```.*?```|`[^`]+`", text, re.S))


def shown():
    """Those lines of `current` whose every word stands in the code of the user docs."""
    texts = {page.stem: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
    pages = [code_in(text) for name, text in texts.items() if name != "architecture"]
    templates = [each.read_text(encoding="utf-8") for each in ROOT.glob("src/tallytale/cli/scaffolds/**/*.py.template")]
    rooms = texts["groupchat"].partition("## In another world")[2]
    python = "\n".join([code_in(texts["python"]), code_in(texts["style"]), code_in(rooms), *templates])
    return {
        *(line for line in library() if is_shown_in(python, line)),
        *(line for line in flags(main) if any(is_run_in(page, line) for page in pages)),
        *(line for line in routes() if any(f"`{line}`" in page for page in pages)),
    }


def is_shown_in(code, line):
    """An argument with no default comes with its function."""
    name, member, argument = re.fullmatch(
        r"(?:panels\.|content\.)?(\w+)(?:\.(\w+))?(?:\((?:\d+:)?(\w+=?)\))?", line
    ).groups()
    patterns = [] if member and name in HANDED else [rf"\b{name}\b"]
    if member:
        patterns.append(rf"(\.|def |`){member}\b|\b{member} ?=")
    if argument and argument.endswith("="):
        patterns.append(rf"\b{argument}|`{argument[:-1]}`|\({argument[:-1]}\)")
    return all(re.search(each, code) for each in patterns)


def is_run_in(code, line):
    command, _, flag = line.partition(" -")
    words = " ".join(word for word in command.split()[1:] if word.islower())
    return bool(re.search(rf"(tallytale|run\.py) ?{words}\b", code)) and (
        not flag or bool(re.search(rf"-{flag}\b", code))
    )


def promised():
    return set(FILE.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    FILE.touch()
    FILE.write_text("\n".join(sorted(promised() | shown())) + "\n", encoding="utf-8")
