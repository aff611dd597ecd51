"""Opens a save of an earlier version."""

from tallytale import Json

_DEPARTURES = ("Departure: ", "偏离：")


def from_first(state: Json) -> Json:
    """The first version had no trackers, which begin empty, and kept departures among the narrator's faults."""
    people = {name: person | {"located": name in state["present"]} for name, person in state["people"].items()}
    findings = [each for each in state["findings"] if not each.startswith(_DEPARTURES)]
    return state | {"people": people, "findings": findings}
