"""A declared world in the state editor: a control for each variable that the player may see."""

from collections.abc import Collection

from tallytale.core.forms import Control, Option, plain_name
from tallytale.core.guide import Guide
from tallytale.core.values import LARGEST
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.yaml_worlds import variables
from tallytale.yaml_worlds.book import FIRED, Book
from tallytale.yaml_worlds.spec import Variable

_LINE = Control(kind="line")


def guide(book: Book, seen: Collection[str]) -> Guide:
    fields = []
    for name, variable in variables.declared(book).items():
        if name in seen and name != FIRED:
            label = variable.label if name in book.spec.variables else tr(f"declared_state.{name}")
            fields.append(_control(variable).model_copy(update={"name": name, "label": label or plain_name(name)}))
    return Guide(control=Control(kind="group", fields=fields), catalog=tr)


def _control(variable: Variable) -> Control:
    match variable.type:
        case "flag":
            return Control(kind="flag")
        case "text":
            return _LINE
        case "choice":
            options = variable.options.items()
            return Control(
                kind="choice", options=[Option(value=key, label=name or Text.of(key)) for key, name in options]
            )
        case "list":
            return Control(kind="list", item=_LINE)
        case "bag":
            return Control(kind="map", key=_LINE, item=Control(kind="number", low=0, whole=True))
    low, high = (None if abs(bound) == LARGEST else bound for bound in variables.bounds(variable))
    return Control(kind="number", low=low, high=high, whole=variable.type != "number", required=True)
