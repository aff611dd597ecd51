"""Making friends: requests, time spent together, and gifts."""

from datetime import timedelta

from tallytale import Button, Command, Name, Refused, Sentence, Tag, Turn
from tallytale.worlds.campus import phone, schedule
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.items import style, take
from tallytale.worlds.campus.commands.people import meet, recognise
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.picks import Entry, InTheBag, Someone
from tallytale.worlds.campus.state import PLAYER, Campus, Errand, Moment, Request

_LONGEST_AVATAR = 8


def require_here(game: Campus, person: Entry) -> None:
    if person.key not in schedule.here(game):
        raise Refused(tr("refused.not_here", name=person.name))


def ask(game: Campus, name: str = "", club: str | None = None) -> None:
    if has_asked(game, name, club):
        raise Refused(tr("refused.already_asked"))
    game.phone.requests.append(Request(name=name, club=club, time=game.time))


def has_asked(game: Campus, name: str = "", club: str | None = None) -> bool:
    return any((each.name, each.club) == (name, club) for each in game.phone.requests)


class AddFriend(Command):
    """The only way for the player to gain a friend. Someone new is recorded. The text is their signature."""

    wire = Tag("signature", unlisted=("avatar",), late=True)

    name: Name
    avatar: Sentence = ""
    signature: Sentence = ""

    def apply(self, game: Campus, turn: Turn) -> None:
        key = meet(self.name, game, turn)
        npc, known = game.npcs[key], game.content.cast.get(game.npcs[key].id)
        usual = known.signature if known else tr("phone.default_signature")
        npc.signature = self.signature or npc.signature or usual.to(turn.lang)
        # Only an emoji will do: no picture is ever fetched.
        if len(self.avatar) <= _LONGEST_AVATAR and not any(map(str.isascii, self.avatar)):
            npc.avatar = self.avatar or npc.avatar
        phone.drop_request(game, key)
        if key not in game.player.friends:
            game.player.friends.append(key)
            chat = phone.direct(game, key)
            if known and not chat.messages:
                phone.send(chat, key, known.hello.to(turn.lang), game.time)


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

    name: Someone

    def apply(self, game: Campus, turn: Turn) -> None:
        if self.name.key in game.player.friends:
            raise Refused(tr("refused.already_friends", name=self.name.name))
        ask(game, self.name.key)


class HangOut(Command):
    """Half an hour with someone here. The day's first gives 1 trust and 2 closeness, and 1 more for each 5 of style."""

    wire = Button(narrated=True)

    name: Someone

    def apply(self, game: Campus, turn: Turn) -> None:
        require_here(game, self.name)
        npc, tuning = game.npcs[self.name.key], game.content.tuning
        visit = timedelta(minutes=tuning.visit_minutes)
        if npc.last_visit != game.time.date():
            npc.last_visit, bond = game.time.date(), game.feelings(self.name.key, PLAYER)
            bond.intimacy += tuning.visit_closeness + style(game) // tuning.style_a_point
            bond.trust += 1
        # They stay a moment longer, so that the narrator finds them still there.
        npc.errand = npc.errand or Errand(place=game.player.location, until=game.time + visit + timedelta(minutes=1))
        spend(game, turn, seconds=visit.total_seconds())


class Gift(Command):
    """Give someone here a present, once a day, for 2 closeness. One of their favourites gives 7."""

    wire = Button(narrated=True)

    item: InTheBag
    to: Someone

    def apply(self, game: Campus, turn: Turn) -> None:
        require_here(game, self.to)
        npc, bond = game.npcs[self.to.key], game.feelings(self.to.key, PLAYER)
        if npc.last_gift == game.time.date():
            raise Refused(tr("refused.one_gift", name=self.to.name))
        take(game, self.item.key, 1)
        npc.last_gift = game.time.date()
        known, tuning = game.content.cast.get(npc.id), game.content.tuning
        favourite = known is not None and self.item.id in known.likes
        bond.intimacy += tuning.favourite_gift_closeness if favourite else tuning.gift_closeness
        if favourite:
            memory = tr("notes.favourite", item=self.item.name).to(turn.lang)
            bond.events.append(Moment(time=game.time, type="gift", description=memory))


COMMANDS = (AddFriend, RejectFriend, Befriend, HangOut, Gift)
