"""An Adaptive Card as lines of text, with a command for each of its buttons."""

import re
from collections.abc import Iterator, Mapping

from tallytale.core.adaptive_cards import input_name
from tallytale.core.values import Json

_MOST_CHOICES = 12


def command(fields: Mapping[str, Json]) -> str:
    words = (_quoted(value) if key == "action" else f"{key}={_quoted(value)}" for key, value in fields.items())
    return " ".join(("/do", *words))


def _quoted(value: Json) -> str:
    """Returns a value as one `shlex` word, quoted only if it needs to be."""
    text = str(value)
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"' if re.search(r"""[\s'"\\]|^$""", text) else text


def lines(card: Json) -> Iterator[str]:
    elements = list(_elements(card))
    inputs = {input_name(each): each.get("value") or "…" for each in elements if each["type"].startswith("Input.")}
    for each in elements:
        match each["type"]:
            case "TextBlock":
                yield each["text"]
            case "Image":
                yield f"[{each.get('altText', '')}]"
            case "FactSet":
                yield from (f"{fact['title']}: {fact['value']}" for fact in each["facts"])
            case "Input.ChoiceSet":
                choices = [f"{choice['value']} = {choice['title']}" for choice in each["choices"]]
                shown = [*choices[: _MOST_CHOICES - 1], "…", choices[-1]] if len(choices) > _MOST_CHOICES else choices
                yield f"{each.get('label', '')} ({input_name(each)}): {'; '.join(shown)}"
            case "Action.Submit" if each.get("isEnabled", True):
                asked = {} if each.get("associatedInputs") == "none" else inputs
                yield f"{each['title']}  {command(each['data'] | asked)}"
            case "Action.ShowCard":
                yield each["title"]
                yield from (f"  {line}" for line in lines(each["card"]))


def _elements(node: Json) -> Iterator[Json]:
    for key in ("body", "items", "columns", "actions"):
        for child in node.get(key, ()):
            yield child
            yield from _elements(child)
