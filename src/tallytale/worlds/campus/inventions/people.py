"""People whom the story invents. Each has a row of the cast under their name, and their state in `npcs`."""

from collections.abc import Iterable
from typing import Any

from tallytale import Text, Thing, Turn
from tallytale.content import Listed
from tallytale.worlds.campus import almanac, picks, schedule
from tallytale.worlds.campus.ages import ADULT, is_adult, is_pupil
from tallytale.worlds.campus.content.fields import Period
from tallytale.worlds.campus.content.rows import Person, Place
from tallytale.worlds.campus.inventions.kind import Kind, sentences, trimmed
from tallytale.worlds.campus.state import OWN_HOME, PLAYER, Campus, Npc, made_id
from tallytale.worlds.campus.words import tr

MOST_FRIENDS = 20
"""How many of the story's own people can be the player's friends. A friend is never forgotten."""
_MOST_ADULTS_REMEMBERED, _CLOSE = 200, 5
_FREE_TIME: tuple[Period, ...] = ("after_school", "day_off")


class People(Kind[Person]):
    table, noun, cap = "cast", tr("kinds.person"), 40

    def bounded(self, row: Person, game: Campus) -> Person:
        """Nobody who has been an adult becomes a minor, and a character whom the player brought stays a pupil."""
        adult = row.adult or is_adult(game, row.id) or row.id in game.adults or bool(ADULT.search(row.id))
        outsider = (row.outsider or row.animal) and not adult
        if _was_brought(game, row.id):
            adult = outsider = False
        fields: dict[str, Any] = {"adult": adult, "outsider": outsider, "teaches": None, "posts": []}
        if row.workplace and not adult and not outsider:
            haunts = {period: {row.workplace: 1.0} for period in _FREE_TIME}
            fields |= {"workplace": None, "haunts": {**row.haunts, **haunts}}
        return trimmed(row, **fields)

    def noun_of(self, row: Person) -> Text:
        return tr("kinds.animal") if row.animal else self.noun

    def settle(self, row: Person, game: Campus, turn: Turn) -> None:
        npc = game.npcs.setdefault(row.id, Npc(id=made_id("npc", row.id), location=OWN_HOME))
        if _was_brought(game, row.id):
            return
        npc.role, npc.adult, npc.avatar = row.role.to(turn.lang), row.adult, row.avatar or npc.avatar
        if row.adult:
            _close_romance_and_clubs(game, row.id)

    def line(self, row: Person, view: Campus) -> Text:
        if row.id not in view.npcs:
            return row.role
        haunts = [key for weights in row.haunts.values() for key in weights]
        places = haunts or [row.workplace or view.npcs[row.id].met_at or ""]
        names = [view.content.places[key].name for key in dict.fromkeys(places) if key and key != view.content.home]
        return sentences(
            row.role,
            tr("invented.animal") if row.animal else None,
            tr("invented.adult") if not row.animal and is_adult(view, row.id) else None,
            tr("invented.pupil") if is_pupil(view, row.id) else None,
            tr("invented.found_at", places=Text.join(names)) if names else None,
            Text.of(almanac.hours(row.hours)) if row.hours else None,
            row.looks,
            row.voice,
        )

    def at_hand(self, view: Campus) -> Iterable[str]:
        """Those who were brought have their personas instead."""
        return [key for key in schedule.here(view) if not _was_brought(view, key)]

    def needed(self, game: Campus) -> Iterable[str]:
        brought = [key for key in self.invented(game) if _was_brought(game, key)]
        in_scene = [key for key, npc in game.npcs.items() if npc.is_alive]
        return [*brought, *in_scene, *game.player.friends, *(request.name for request in game.phone.requests)]

    def valued(self, game: Campus) -> Iterable[str]:
        promised = [key for each in game.trackers.promises.values() if each.is_open for key in (each.by, each.to)]
        clubmates = [key for club in game.player.clubs for key in game.clubs[club].members]
        bonds = [(key, held[PLAYER]) for key, held in game.relationships.items() if PLAYER in held]
        ties = {key: abs(bond.intimacy) + bond.hostility + _CLOSE * len(bond.groups) for key, bond in bonds}
        close = sorted((key for key in ties if ties[key] >= _CLOSE), key=lambda key: -ties[key])
        return [*promised, *close, *clubmates, *(key for key, sheet in game.trackers.people.items() if sheet.holds)]

    def taken(self, game: Campus) -> Iterable[Thing]:
        return [Thing(each.key, each.name, each.aliases) for each in picks.everyone(game)]

    def without(self, row: Person, gone: Listed, game: Campus) -> Person:
        if not isinstance(gone, Place):
            return row.model_copy(update={"likes": [key for key in row.likes if key != gone.id]})
        haunts = {period: {k: v for k, v in weights.items() if k != gone.id} for period, weights in row.haunts.items()}
        return row.model_copy(
            update={"haunts": haunts, "workplace": None if row.workplace == gone.id else row.workplace}
        )

    def forgotten(self, row: Person, game: Campus) -> None:
        """What they hold, and their promises, stay with the trackers under their name."""
        key, phone = row.id, game.phone
        if row.adult and key not in game.adults:
            game.adults = [*game.adults, key][-_MOST_ADULTS_REMEMBERED:]
        game.npcs.pop(key, None)
        game.relationships.pop(key, None)
        phone.chats.pop(key, None)
        phone.feed = [post for post in phone.feed if post.author != key]
        for bonds in game.relationships.values():
            bonds.pop(key, None)
        for chat in (chat for chat in phone.chats.values() if key in chat.members):
            chat.messages = [message for message in chat.messages if message.sender != key]
            chat.members = {each: min(first, chat.next_number) for each, first in chat.members.items() if each != key}
        lists = [npc.friends for npc in game.npcs.values()] + [post.likes for post in phone.feed]
        for names in (*lists, *(club.members for club in game.clubs.values())):
            if key in names:
                names.remove(key)


PEOPLE = People()


def _was_brought(game: Campus, key: str) -> bool:
    return key in game.npcs and game.npcs[key].id == key


def _close_romance_and_clubs(game: Campus, key: str) -> None:
    """Someone has turned out to be an adult."""
    toward = [held[key] for held in game.relationships.values() if key in held]
    for bond in (*toward, *game.relationships.get(key, {}).values()):
        bond.passion, bond.groups = min(bond.passion, 0), [group for group in bond.groups if group != "lover"]
    for club in game.clubs.values():
        club.members = [member for member in club.members if member != key]
    game.phone.requests = [each for each in game.phone.requests if not (each.club and each.name == key)]
