"""Shorthand for the elements of an Adaptive Card 1.5, in one language."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from tallytale.core.panels import Action
from tallytale.lang.text import Lang, Text

Element = dict[str, Any]
Words = Text | str


def input_name(element: Element) -> str:
    return str(element["id"]).partition("#")[0]


def _number_inputs(element: Element, seen: Counter[str]) -> None:
    if element.get("type", "").startswith("Input."):
        seen[name := input_name(element)] += 1
        element["id"] = name if seen[name] == 1 else f"{name}#{seen[name]}"
    inside = [child for key in ("body", "items", "columns", "actions") for child in element.get(key, ())]
    for child in [element["card"]] if "card" in element else inside:
        _number_inputs(child, seen)


@dataclass(frozen=True)
class Cards:
    """Keyword arguments are further properties of the element, in the schema's spelling."""

    lang: Lang

    def card(self, body: Iterable[Element], actions: Iterable[Element] = ()) -> Element:
        """Ids must differ across a card and its forms, so a second `name` becomes `name#2`. It is sent as `name`."""
        card = deepcopy({"type": "AdaptiveCard", "version": "1.5", "body": list(body), "actions": list(actions)})
        _number_inputs(card, Counter())
        return card

    def text(self, words: Words, **more: Any) -> Element:
        return {"type": "TextBlock", "text": self._say(words), "wrap": True, **more}

    def heading(self, words: Words) -> Element:
        return self.text(words, style="heading", size="large", weight="bolder")

    def facts(self, pairs: Iterable[tuple[Words, object]]) -> Element:
        facts = [{"title": self._say(title), "value": self._say(value)} for title, value in pairs]
        return {"type": "FactSet", "facts": [fact for fact in facts if fact["value"]]}

    def field(self, name: str, label: Words, value: object = "", **more: Any) -> Element:
        return {"type": "Input.Text", "id": name, "label": self._say(label), "value": str(value), **more}

    def toggle(self, name: str, title: Words, on: bool) -> Element:
        return {"type": "Input.Toggle", "id": name, "title": self._say(title), "value": str(on).lower(), "wrap": True}

    def choice(self, name: str, label: Words, options: Mapping[str, Words], value: str, **more: Any) -> Element:
        choices = [{"title": self._say(title), "value": key} for key, title in options.items()]
        return {
            "type": "Input.ChoiceSet",
            "id": name,
            "label": self._say(label),
            "choices": choices,
            "value": value,
            **more,
        }

    def submit(self, button: Action, *, inputs: bool = False, primary: bool = False) -> Element:
        """With `inputs`, it also sends what the card's inputs hold, each under its name."""
        return {
            "type": "Action.Submit",
            "title": self._say(button.label),
            "data": button.data,
            "associatedInputs": "auto" if inputs else "none",
            "style": "positive" if primary else "default",
        }

    def form(self, title: Words, body: Iterable[Element], button: Action) -> Element:
        """A button that unfolds inputs."""
        card = self.card(body, [self.submit(button, inputs=True, primary=True)])
        return {"type": "Action.ShowCard", "title": self._say(title), "card": card}

    def buttons(self, actions: Iterable[Element]) -> Element:
        return {"type": "ActionSet", "actions": list(actions)}

    def _say(self, words: object) -> str:
        return Text.of(words).to(self.lang)
