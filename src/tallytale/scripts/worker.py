"""The process in which a stranger's expressions and templates run: a line of JSON in, and a line out."""

import json
import math
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any

FILTERS = {
    "abs", "capitalize", "default", "first", "float", "int", "items", "join", "last", "length", "list", "lower", "max",
    "min", "replace", "reverse", "round", "sort", "string", "sum", "title", "trim", "unique", "upper",
}  # fmt: skip
FUNCTIONS = {"range", "min", "max"}
MOST_BYTES = 400 * 1024**2
_FUEL = 50_000
_LONGEST_ANSWER = 200_000


def _environment() -> Any:
    from minijinja import Environment

    environment = Environment(fuel=_FUEL, undefined_behavior="strict", pycompat=False, trim_blocks=True)
    environment.finalizer = _as_read
    # It has no list of what is built in but this one.
    built_in = set(re.findall(r'"(\w+)"', environment.eval_expr("debug()")))
    if not {"tojson", "debug"} <= built_in:
        raise SystemExit("This version of MiniJinja does not list its filters.")
    for name in built_in - FILTERS:
        environment.remove_filter(name)
    for name in built_in - FUNCTIONS:
        environment.remove_global(name)
    environment.add_filter("round", _round)
    environment.add_global("min", min)
    environment.add_global("max", max)
    return environment


class _Texts(list[Any]):
    """A list with no method that a template could call. It compares as a list does, which a tuple would not."""

    def __getattribute__(self, name: str) -> Any:
        if not name.startswith("__"):
            raise AttributeError(name)
        return super().__getattribute__(name)


def _as_read(value: Any) -> Any:
    if isinstance(value, Mapping):
        return ", ".join(f"{item} ×{count}" for item, count in value.items())
    return ", ".join(map(str, value)) if isinstance(value, list) else NotImplemented


def _round(number: float, places: int = 0) -> float:
    """A number, rounded. Halves go up, as at school, and a whole number shows with no point."""
    rounded = math.floor(number * 10.0**places + 0.5)
    return rounded / 10.0**places if places else rounded


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(item) for key, item in value.items()})
    return _Texts(map(_frozen, value)) if isinstance(value, list) else value


def _thawed(value: Any) -> Any:
    return dict(value) if isinstance(value, Mapping) else list(value)


def _answer(environment: Any, kind: str, source: str, data: dict[str, Any]) -> str:
    try:
        if kind == "names":
            value = sorted(environment.undeclared_variables_in_str(source))
        else:
            run = environment.eval_expr if kind == "value" else environment.render_str
            value = run(source, **_frozen(data))
        answer = json.dumps({"value": value}, default=_thawed, allow_nan=False)
    except Exception as error:
        detail = getattr(error, "detail", None) or getattr(error, "kind", None) or str(error) or type(error).__name__
        return json.dumps({"error": str(detail)[:200], "line": getattr(error, "line", None)})
    return answer if len(answer) <= _LONGEST_ANSWER else json.dumps({"error": "the result is too long"})


def main() -> None:
    environment = _environment()
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    print("{}", flush=True)
    for line in sys.stdin:
        print(_answer(environment, *json.loads(line)), flush=True)


if __name__ == "__main__":
    main()
