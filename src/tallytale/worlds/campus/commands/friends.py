"""Making friends: requests, time spent together, and gifts."""

from collections.abc import Sequence
from datetime import timedelta

from tallytale import Button, Command, Name, Refused, Sentence, Tag, Turn, mentioned
from tallytale.worlds.campus import bag, holders, phone, picks, schedule
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.inventions.people import MOST_FRIENDS
from tallytale.worlds.campus.newcomers import meet, recognise
from tallytale.worlds.campus.picks import Entry, InTheBag, Someone
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus, Errand, Moment, Request
from tallytale.worlds.campus.timing import time_with
from tallytale.worlds.campus.words import tr

_LONGEST_AVATAR = 8


def require_here(game: Campus, person: Entry) -> None:
    if person.key not in schedule.here(game):
        raise Refused(tr("refused.not_here", name=person.name))


def require_room_for(game: Campus, friend: str) -> None:
    """Those who have been asked count as friends, so that an answer is never refused."""
    asked = (each.name for each in game.phone.requests if each.club is None)
    others = {key for key in (*game.player.friends, *asked) if key != friend and key in game.npcs}
    if (
        game.npcs[friend].id not in game.content.cast
        and sum(game.npcs[key].id not in game.content.cast for key in others) >= MOST_FRIENDS
    ):
        raise Refused(tr("refused.too_many_friends", limit=MOST_FRIENDS))


def become_friends(game: Campus, turn: Turn, key: str) -> None:
    """Put on the phone someone whom the story calls the player's friend, if there is room."""
    if key in game.player.friends or key not in game.npcs or game.is_animal(key):
        return
    try:
        require_room_for(game, key)
    except Refused as refusal:
        turn.note(refusal.text)
        return
    phone.drop_request(game, key)
    game.player.friends.append(key)
    phone.direct(game, key)


def ask(game: Campus, name: str = "", club: str | None = None) -> None:
    if has_asked(game, name, club):
        raise Refused(tr("refused.already_asked"))
    if club is None:
        require_room_for(game, name)
    game.phone.requests.append(Request(name=name, club=club, time=game.time))


def has_asked(game: Campus, name: str = "", club: str | None = None) -> bool:
    return any((each.name, each.club) == (name, club) for each in game.phone.requests)


def visit(game: Campus, turn: Turn, name: str) -> None:
    """The closeness of the day's first friendly time with someone. A quarrel earns none."""
    npc, tuning = game.npcs[name], game.content.tuning
    if npc.last_visit != game.time.date() and name not in CampusScratch.of(turn).soured:
        npc.last_visit, bond = game.time.date(), game.feelings(name, PLAYER)
        bond.intimacy += tuning.visit_closeness + bag.style(game) // tuning.style_a_point
        bond.trust += 1


def companions(game: Campus, turn: Turn, company: Sequence[str], minutes: int) -> list[str]:
    """Those in a scene with whom its time was spent. The rest were only there.

    In a crowd they are those whom the player names, and the pupils if there was time enough for each.
    """
    if len(company) == 1:
        return list(company)
    named = {each.key for each in mentioned(picks.npcs(game), turn.words)}
    pupils = [name for name in company if not is_adult(game, name)]
    is_long = minutes >= len(pupils) * game.content.tuning.minutes_a_companion
    return [name for name in company if name in named or (is_long and name in pupils)]


def please(game: Campus, turn: Turn, name: str, item: str) -> None:
    """The closeness of the day's first present for someone. `item` is its id."""
    npc, tuning, time = game.npcs[name], game.content.tuning, time_with(game, turn, name)
    if npc.last_gift == time.date() or name in CampusScratch.of(turn).soured:
        return
    npc.last_gift, bond, known = time.date(), game.feelings(name, PLAYER), game.person(name)
    favourite = known is not None and item in known.likes
    bond.intimacy += tuning.favourite_gift_closeness if favourite else tuning.gift_closeness
    if favourite:
        memory = tr("notes.favourite", item=game.content.items[item].name).to(turn.lang)
        bond.events.append(Moment(time=time, type="gift", description=memory))
        bond.trim()


class AddFriend(Command):
    """The player gains a friend on the phone. Someone new is recorded. The text is their signature."""

    wire = Tag("signature", unlisted=("avatar",), late=True)

    name: Name
    avatar: Sentence = ""
    signature: Sentence = ""

    def apply(self, game: Campus, turn: Turn) -> None:
        key = meet(self.name, game, turn)
        npc, known = game.npcs[key], game.person(key)
        usual = known.signature if known and known.signature.en else tr("phone.default_signature")
        npc.signature = self.signature or npc.signature or usual.to(turn.lang)
        # Only an emoji will do: no picture is ever fetched.
        if len(self.avatar) <= _LONGEST_AVATAR and not any(map(str.isascii, self.avatar)):
            npc.avatar = self.avatar or npc.avatar
        else:
            turn.note(tr("notes.no_avatar", name=key))
        phone.drop_request(game, key)
        if key not in game.player.friends:
            require_room_for(game, key)
            game.player.friends.append(key)
            phone.direct(game, key)


class RemoveFriend(Command):
    """They are no longer friends on the phone, whichever of them ended it. The chat is kept."""

    wire = Tag(late=True)

    name: Someone

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while the player has a friend."""
        return bool(view.player.friends)

    def apply(self, game: Campus, turn: Turn) -> None:
        game.player.friends = [name for name in game.player.friends if name != self.name.key]


class RejectFriend(Command):
    """Turns down the player's request, whether it was made on the phone or in the story."""

    wire = Tag(late=True)

    name: Name
    reason: Sentence = ""

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while a friend request is open."""
        return any(request.club is None for request in view.phone.requests)

    def apply(self, game: Campus, turn: Turn) -> None:
        known = recognise(self.name, game, turn)
        if known and known.key in game.player.friends:
            raise Refused(tr("refused.already_friends", name=known.name))
        phone.drop_request(game, known.key if known else self.name)
        turn.note(tr("notes.friend_refused", name=known.name if known else self.name, reason=self.reason))


class Befriend(Command):
    """Send a friend request. If the story gives no answer in half an hour, the rules do."""

    wire = Button(narrated=True)
    told_by = ("request",)

    name: Someone

    def apply(self, game: Campus, turn: Turn) -> None:
        if self.name.key in game.player.friends:
            raise Refused(tr("refused.already_friends", name=self.name.name))
        ask(game, self.name.key)


class HangOut(Command):
    """Half an hour with someone here. The day's first gives 1 trust and 2 closeness, and 1 more for each 5 of style."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    name: Someone

    def apply(self, game: Campus, turn: Turn) -> None:
        require_here(game, self.name)
        npc, span = game.npcs[self.name.key], timedelta(minutes=game.content.tuning.visit_minutes)
        visit(game, turn, self.name.key)
        # They stay a moment longer, so that the narrator finds them still there.
        npc.errand = npc.errand or Errand(place=game.player.location, until=game.time + span + timedelta(minutes=1))
        spend(game, turn, seconds=span.total_seconds())


class Gift(Command):
    """Give someone here a present, once a day, for 2 closeness. One of their favourites gives 7."""

    wire = Button(narrated=True)
    told_by = ("items",)

    item: InTheBag
    to: Someone

    def apply(self, game: Campus, turn: Turn) -> None:
        require_here(game, self.to)
        if game.npcs[self.to.key].last_gift == game.time.date():
            raise Refused(tr("refused.one_gift", name=self.to.name))
        stack, known = game.player.inventory[self.item.key], game.thing(self.item.key)
        is_fed = bag.category_of(game, stack).effects and game.is_animal(self.to.key)
        holders.move(game, turn, self.item.key, 1, PLAYER, "" if is_fed else self.to.key)
        please(game, turn, self.to.key, known.id if known else "")
        if bag.category_of(game, stack).worn and not game.is_animal(self.to.key):
            holders.dress(game, turn, self.to.key, self.item.key, is_on=True)


COMMANDS = (AddFriend, RemoveFriend, RejectFriend, Befriend, HangOut, Gift)
