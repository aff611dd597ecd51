"""All that a program may rely on, a line for each name, argument, flag and route.

`python -m support.surface`, run in `tests`, adds what is new to `docs/surface.txt`. It takes nothing away.
"""

import inspect
import re
from pathlib import Path

import click
from pydantic import BaseModel

import tallytale
from tallytale import panels
from tallytale.cli.main import main
from tallytale.web.app import api

FILE = Path(__file__).parents[1] / "docs" / "surface.txt"
# How the engine drives these classes, which no program or world needs.
INTERNAL = {
    "Catalog": "entries examples",
    "LoreEntry": "is_for is_marked",
    "Memory": "compact",
    "PlayedTurn": "lore_timers searchable seen_by",
    "ScriptedModel": "close open price_of profile profile_of stream",
    **dict.fromkeys(("Shape", "Command", "Report", "Patch"), "parse"),
}


def arguments(name, function):
    """An argument keeps its place, its name and, if it has one, its default."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name not in ("self", "cls"):
            where = "" if each.kind is each.KEYWORD_ONLY or each.kind is each.VAR_KEYWORD else f"{place}:"
            yield f"{name}({where}{each.name}{'' if each.default is each.empty else '='})"


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("tallytale")]
    names = {key for base in ours for key in (*vars(base), *vars(base).get("__annotations__", ()))}
    for key in names - set(INTERNAL.get(name, "").split()):
        if not key.startswith(("_", "model_")):
            yield f"{name}.{key}"
            if inspect.isfunction(member := getattr(kind, key, None)) or inspect.ismethod(member):
                yield from arguments(f"{name}.{key}", member)
    if name != "Game" and not issubclass(kind, BaseModel) and any("__init__" in vars(base) for base in ours):
        yield from (line for line in arguments(name, kind.__init__) if not re.search(r"\b(kw)?args\b", line))


def library():
    for module, prefix in ((tallytale, ""), (panels, "panels.")):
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


def promised():
    return set(FILE.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    FILE.touch()
    FILE.write_text("\n".join(sorted(promised() | current())) + "\n", encoding="utf-8")
