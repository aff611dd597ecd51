"""Changes a person's or a place's name wherever the state uses it."""

from tallytale import Sheet
from tallytale.worlds.novel.snapshot import Person, Snapshot


def absorb(kept: Person, twin: Person) -> None:
    """Add what is known of someone to the person who they turn out to be."""
    for field in ("aliases", "knows", "hides", "can", "cannot", "seen_to", "conceals", "samples"):
        setattr(kept, field, list(dict.fromkeys((*getattr(kept, field), *getattr(twin, field)))))
    kept.bonds, kept.hindered = twin.bonds | kept.bonds, twin.hindered | kept.hindered


def call(game: Snapshot, old: str, new: str) -> None:
    """Give someone another name, and keep the old one as an alias."""
    rename(game, old, new)
    person = game.people[new]
    person.aliases = [each for each in dict.fromkeys((old, *person.aliases)) if each and each != new]


def rename(game: Snapshot, old: str, new: str | None) -> None:
    """Rename someone, or with None remove them. Whoever has the new name already keeps their own entries."""

    def renamed(name: str) -> str | None:
        return new if name == old else name

    if old == new:
        return
    game.present = list(dict.fromkeys(filter(None, map(renamed, game.present))))
    game.people = {
        key: each
        for name, each in game.people.items()
        if (key := renamed(name)) and (name != old or key not in game.people)
    }
    for name, person in game.people.items():
        person.bonds = {key: bond for other, bond in person.bonds.items() if (key := renamed(other)) and key != name}
        person.bonds_typed = list(filter(None, map(renamed, person.bonds_typed)))
    rename_in_trackers(game, old, new)


def rename_in_trackers(game: Snapshot, old: str, new: str | None) -> None:
    """Move a sheet, and its promises and facts, to another name. With None the sheet goes."""
    if not old or old == new:
        return
    trackers = game.trackers
    sheet = trackers.people.pop(old, None)
    if new is None:
        return
    if sheet:
        kept = trackers.people.setdefault(new, Sheet())
        kept.holds, kept.conditions = sheet.holds | kept.holds, sheet.conditions | kept.conditions
        kept.worn = list(dict.fromkeys((*kept.worn, *sheet.worn)))
    for promise in trackers.promises.values():
        promise.by, promise.to = (new if each == old else each for each in (promise.by, promise.to))
    for fact in trackers.facts.values():
        fact.about = new if fact.about == old else fact.about
