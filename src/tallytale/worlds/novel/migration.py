"""Opens a save of an earlier version."""

from tallytale import Json
from tallytale.worlds.novel.traditional import is_traditional

_DEPARTURES = ("Departure: ", "偏离：")


def from_first(state: Json) -> Json:
    """The first version had no trackers, which begin empty, and kept departures among the narrator's faults."""
    people = {name: person | {"located": name in state["present"]} for name, person in state["people"].items()}
    findings = [each for each in state["findings"] if not each.startswith(_DEPARTURES)]
    said = "".join(each for person in people.values() for each in person["samples"])
    source = state["source"] | {"traditional": is_traditional(state["source"]["entry_title"] + said)}
    return state | {"people": people, "findings": findings, "source": source}
