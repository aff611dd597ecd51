"""Companions: friendship, relationships, thoughts and experiences, and the party as a whole."""

import re
from collections.abc import Iterator

from tallytale import (
    Lacking,
    Piece,
    Refused,
    Signal,
    Text,
    Turn,
    fold_text,
    mentioned,
)
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.inventions import people
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion, Skill
from tallytale.worlds.survival.systems import children, guesses, signal_pieces
from tallytale.worlds.survival.systems.base import (
    ARROW,
    SignalCommand,
    bare,
    entries,
    key_in,
    number_in,
    who_in,
)
from tallytale.worlds.survival.systems.signal_parts import parts, verb_of
from tallytale.worlds.survival.words import means, tr, word

ADULT = people.ADULT
FRIENDSHIP = lexicon.pattern("companions.friendship")
PARTNER = lexicon.pattern("companions.partner")
_NO_PARTNER = lexicon.pattern("companions.no_partner")
LONGEST_THOUGHT = 60
TALK_EXP = 20
STRESS_CHANGE, TIRED = 20, 50

_LATIN_PER_HANZI = 3
_DYNAMICS = {"領袖": "leader", "分歧": "disagreement", "士氣": "morale", "近期衝突": "conflict"}
_MORALES = (
    (10, lexicon.pattern("companions.morale_10")),
    (30, lexicon.pattern("companions.morale_30")),
    (85, lexicon.pattern("companions.morale_85")),
    (70, lexicon.pattern("companions.morale_70")),
    (60, lexicon.pattern("companions.morale_60")),
)
_IN_BRACKETS = re.compile(r"[\[【]([^\]】×*]+)[\]】](?!\s*[×x*]\s*\d)")
_SURNAMED = lexicon.pattern("companions.surnamed")
_A_THING = lexicon.pattern("companions.a_thing")


def is_named_in_brackets(game: Survival, text: str) -> bool:
    """Whether a text such as `[諸葛亮]` names a person: a name in brackets, with no count, that is not a thing's."""
    if not (found := _IN_BRACKETS.match(text)) or game.content.items.called(found[1]):
        return False
    name = fold_text(found[1]).strip()
    return bool(_SURNAMED.fullmatch(name)) or not (_A_THING.search(name) or guesses.is_clothing(game, name))


def morale_in(text: str) -> int | None:
    """The morale that a word such as `高昂` stands for."""
    return next((morale for morale, words in _MORALES if words.search(fold_text(text))), None)


def is_friendship(skill: str) -> bool:
    return bool(FRIENDSHIP.search(fold_text(skill)))


def friendship(companion: Companion, turn: Turn) -> Skill:
    found = next((skill for name, skill in companion.skills.items() if is_friendship(name)), None)
    return found or companion.skills.setdefault(tr("story.friendship").to(turn.lang), Skill())


def announce_friendship(turn: Turn, name: str, amount: int) -> None:
    """Put a change of friendship on the receipt, since its experience starts again at each level."""
    if amount:
        turn.announce(Text.join((name, tr("story.friendship"), f"{amount:+}".replace("-", "−")), " "))


def friendship_level(companion: Companion) -> int:
    return next((skill.level for name, skill in companion.skills.items() if is_friendship(name)), 0)


def is_guest(game: Survival, name: str) -> bool:
    """Whether someone came from a character card."""
    return bool(key_in(dict.fromkeys(game.system.guests), name))


def _says_partner(relationship: str) -> bool:
    return bool(PARTNER.search(_NO_PARTNER.sub("", fold_text(relationship))))


def is_partner(game: Survival, name: str) -> bool:
    may_be = name not in game.children and not is_guest(game, name) and not people.is_young(game, name)
    return may_be and _says_partner(game.companions[name].relationship)


def join(game: Survival, turn: Turn, name: str, companion: Companion) -> None:
    if key_in({**game.companions, **game.children, game.name: None}, name):
        raise Refused(tr("refused.name_taken", name=name))
    if people.is_young(game, name):
        raise Refused(tr("refused.adults_only"))
    if len(game.companions) >= game.content.tuning.camp.most_companions:
        raise Refused(tr("refused.party_full", limit=game.content.tuning.camp.most_companions))
    companion.relationship = companion.relationship or tr("story.companion").to(turn.lang)
    friendship(companion, turn)
    game.companions[name] = companion
    turn.did("join", name, 1)


def remove(game: Survival, name: str) -> None:
    """Take a companion out of the game. Kin stay."""
    if name in game.children:
        raise Refused(tr("refused.kin"))
    children.bereave(game, name)
    del game.companions[name]


def relate(game: Survival, name: str, relationship: str) -> None:
    """Set a companion's relationship. Kin stay kin for good, and neither they nor guests are anybody's partner."""
    names_kin = mentioned(entries(game.children), relationship) and PARTNER.search(fold_text(relationship))
    if names_kin or (name in game.children and relationship != game.companions[name].relationship):
        raise Refused(tr("refused.kin"))
    if _says_partner(relationship):
        if people.is_young(game, name):
            raise Refused(tr("refused.adults_only"))
        for guest in (name, *(each.id for each in mentioned(entries(game.system.guests), relationship))):
            refuse_guest(game, guest)
    game.companions[name].relationship = relationship


def refuse_guest(game: Survival, name: str) -> None:
    if is_guest(game, name):
        raise Refused(tr("refused.guest", name=name))


def think(companion: Companion, turn: Turn, thought: str) -> None:
    """Give a companion a new thought. One that is too long loses its end."""
    is_chinese = re.search("[\u4e00-\u9fff]", thought)
    most = LONGEST_THOUGHT * (1 if is_chinese else _LATIN_PER_HANZI)
    if len(thought) > most:
        turn.note(tr("notes.thought_length", most=most))
    psyche = companion.psyche
    psyche.thought = thought if len(thought) <= most else f"{thought[: most - 1]}…"
    psyche.stale, psyche.stress_then, psyche.tired_then = False, companion.mind.stress, companion.status.fatigue > TIRED
    SurvivalScratch.of(turn).new_thoughts += (psyche.thought,)


def remember(companion: Companion, experience: str) -> None:
    """Record an experience once, and mark the companion's thought for renewal."""
    if fold_text(experience) not in map(fold_text, companion.experiences):
        companion.experiences.append(experience)
        companion.psyche.stale = True


def settle(game: Survival, turn: Turn) -> None:
    """Mark the thoughts that are due for renewal."""
    for name, companion in game.companions.items():
        psyche, before = companion.psyche, turn.began.companions.get(name)
        levelled = before is not None and friendship_level(companion) > friendship_level(before)
        tired = companion.status.fatigue > TIRED
        shaken = abs(companion.mind.stress - psyche.stress_then) >= STRESS_CHANGE or (tired and not psyche.tired_then)
        is_new = psyche.thought in SurvivalScratch.of(turn).new_thoughts
        psyche.stale = (psyche.stale or levelled or shaken) and not is_new


class _AboutCompanions(SignalCommand):
    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while there is a companion."""
        return bool(view.companions)

    def about(self, text: str, game: Survival) -> tuple[str, str]:
        who, rest = who_in(text, game)
        if who is None:
            who, rest = who_in(verb_of(text)[1], game)
        rest = rest.lstrip(" ／｜+＋")
        if who is None or not who.id or not rest:
            raise Lacking(
                tr(
                    "refused.no_companion",
                    text=text[:40],
                    known=Text.join(game.companions) if game.companions else tr("story.nobody"),
                )
            )
        return who.id, rest


class RelationshipSignal(_AboutCompanions):
    """`name → relationship`. A grown child's cannot change."""

    action = "relationship"
    wire = Signal(("關係更新", "關係變化"))

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        yield from signal_pieces.whose(text, view)
        if re.search(ARROW, text):
            yield from signal_pieces.outcome("relationship", text)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        name, rest = self.about(text, game)
        relate(game, name, bare(re.split(ARROW, bare(rest))[-1]))


class PortrayalSignal(_AboutCompanions):
    """A companion's name, and then notes on how to play them."""

    action = "portrayal"
    wire = Signal(("人設指導", "同伴人設指導"))
    whole = True

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        return signal_pieces.whose(text, view)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        name, rest = self.about(text, game)
        game.companions[name].portrayal = rest


class DynamicsSignal(_AboutCompanions):
    """Any of leader, disagreement, morale and conflict, as `name=value`, between slashes."""

    action = "dynamics"
    wire = Signal(("群體動態",), parts=True)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        found = parts(verb_of(text)[1] if re.search("[:=].*[:=]", text) else text, _DYNAMICS)
        if not any(key for key, _ in found) and not re.search("[:=].", text):
            game.dynamics.conflict = text
            return
        for key, value in found:
            if key:
                self._set(key, re.split(ARROW, value)[-1].strip(), game)
            else:
                self.ignore(value, turn)

    def _set(self, key: str, value: str, game: Survival) -> None:
        if key != "士氣":
            setattr(game.dynamics, _DYNAMICS[key], "" if means(value, "nothing") else value)
        elif (morale := number_in(value)) is not None:
            game.dynamics.morale = morale + game.dynamics.morale * value.startswith(("+", "-"))
        elif worded := morale_in(value):
            game.dynamics.morale = worded
        else:
            raise Refused(tr("refused.not_a_number", name=word(key), text=value))


COMMANDS = (RelationshipSignal, PortrayalSignal, DynamicsSignal)
