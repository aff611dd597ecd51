"""How the story tells of a wound: by the narrator's signal, or by the bookkeeper's `hurt`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from tallytale import Lacking, Module, Name, Piece, Signal, Text, Turn, mentioned
from tallytale.content import Listed
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Wound
from tallytale.worlds.survival.systems import guesses, outsiders, persons, signal_pieces, wounds
from tallytale.worlds.survival.systems.base import (
    Entry,
    Reported,
    SignalCommand,
    bare,
    entries,
    everyone,
    keyed,
    member,
    name_of,
    who_in,
)
from tallytale.worlds.survival.systems.signal_parts import percent_in
from tallytale.worlds.survival.vocabulary import SEVERITIES
from tallytale.worlds.survival.words import tr, word

_VERB = re.compile(r"^(?:新建|新增|更新|new|update)[\s:,/|+-]*", re.IGNORECASE)
_UPDATE = lexicon.pattern("injuries.update")
_BLEEDS = lexicon.pattern("injuries.bleeds")
_NOT_THE_PART = lexicon.pattern("injuries.not_the_part")
_OF_THE_BODY = lexicon.pattern("injuries.of_the_body")
_PART = re.compile(rf"(?:(?:{_OF_THE_BODY.pattern})[ 大小前上下后後]?)+[部背踝盖蓋膀口]?", re.IGNORECASE)
_PLUS = re.compile(r"\s*\+(?!\s*\d+ ?%(?!\s*[-→=]))\s*")
_WELL = lexicon.pattern("injuries.well")


def describe(game: Survival, turn: Turn, person: Member, text: str, part: str = "") -> None:
    """Record the wounds that a description names, such as `左臂被樹枝劃傷`. One that is listed is not given again."""
    held, name, scratch = wounds.wounds_of(person), name_of(game, person), SurvivalScratch.of(turn)
    clauses = {part: text} if part else _by_part(text)
    if not clauses and not held and not _WELL.search(text):
        clauses = {text[:40]: text}
    for each, clause in clauses.items():
        key = next(iter(wounds.named(person, each)), each)
        weight = next((found.id for found in mentioned(SEVERITIES.values(), clause)), "light")
        if _WELL.search(clause):
            wounds.staunch(person, held.pop(key, None))
            continue
        if key not in held or wounds.HEALING[weight] < wounds.HEALING[wounds.severity(held[key])]:
            wounds.wound(game, turn, person, key, weight)
            scratch.healing_told += ((name, key),)
        held[key].bleeds |= bool(_BLEEDS.search(clause))
        if healed := percent_in(clause)[1]:
            held[key].healed = healed.after(held[key].healed)
            scratch.healing_told += ((name, key),)
    if not clauses and _WELL.search(text):
        held.clear()
        wounds.staunch(person)
    elif not clauses:
        turn.note(tr("notes.ignored", text=text[:80], name=word("受傷")))


def _by_part(text: str) -> dict[str, str]:
    """Each part of the body that a text names, with the clauses about it."""
    clauses, part = dict[str, str](), ""
    for clause in re.split(r"[,，、;；/]| and ", text)[:20]:
        if found := _PART.search(clause):
            part = found[0].strip()
        if part:
            clauses[part] = f"{clauses.get(part, '')} {clause}"
    return clauses


def _is_wording(word: str) -> bool:
    return bool(_OF_THE_BODY.search(word) or _NOT_THE_PART.search(word) or re.search("(?:ed|[伤傷])$", word))


def _opening_name(text: str) -> str:
    """The name with which a signal opens, if a part of the body follows it."""
    if someone := re.match(guesses.SOMEONE, text, re.IGNORECASE):
        return someone[0]
    words = re.split(r"[\s,/|]+", text)
    name = takewhile(lambda word: word[:1].isupper() and not _is_wording(word), words)
    found = " ".join(name) if words[0].isascii() or _is_wording(words[0]) else words[0]
    return found if _OF_THE_BODY.search(text[len(found) :]) else ""


def _who_in(text: str, game: Survival, turn: Turn) -> tuple[Entry | None, str]:
    """Whom a signal is about, or None if it does not say, and the rest of it."""
    who, rest = who_in(text, game, persons.others(game))
    rest = _VERB.sub("", rest)
    who, rest = (who, rest) if who else who_in(rest, game, persons.others(game))
    if who or not (name := _opening_name(rest)):
        return who, rest
    if (who := persons.known(name, game)) is None:
        # An English word that only the signal begins with a capital is no name.
        if name not in persons.story_of(turn) and not re.fullmatch(guesses.SOMEONE, name, re.IGNORECASE):
            raise Lacking(tr("refused.nobody", name=name[:40]))
        who = persons.Outsider(name[:40], Text.of(name[:40]))
    return who, rest[len(name) :]


def _is_worse(weight: Listed | None, wound: Wound) -> bool:
    return bool(weight and wounds.HEALING[weight.id] < wounds.HEALING[wounds.severity(wound)])


class InjurySignal(SignalCommand):
    """New, with who, the part, the severity and perhaps `bleeding`; or an update, with `X%→Y%` healed.

    It may be about someone outside the party.
    """

    action = "injury"
    wire = Signal(("受傷情形", "受傷", "wound", "受傷情形-新建", "受傷情形-更新"))

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        others, rest = list(persons.others(view)), _VERB.sub("", text)
        members = [*everyone(view), *others]
        if who := who_in(text, view, others)[0] or who_in(rest, view, others)[0]:
            yield from (replace(each, options=members) for each in signal_pieces.named("who", text, [who]))
        elif members[1:] and not _opening_name(rest):
            yield Piece(signal_pieces.label("who"), 0, 0, "choice", members, usual=view.name, gap="/")
        yield from signal_pieces.named("severity", text, SEVERITIES.values())
        yield from signal_pieces.percent("healed", text)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        who, rest = _who_in(_PLUS.sub("/", text), game, turn)
        with outsiders.standing_in(game, turn, [who]):
            person = member(game, who)
            if who and not isinstance(person, Survival) and person.left and who.id not in persons.dependants(game):
                person.place = person.place or game.environment.place
            self._wound(person, rest, game, turn, is_update=bool(_UPDATE.search(text)))

    def _wound(self, person: Member, rest: str, game: Survival, turn: Turn, *, is_update: bool) -> None:
        held = wounds.wounds_of(person)
        before, healed, _ = percent_in(_WELL.sub(" 100%", rest))
        weight = next(iter(mentioned(SEVERITIES.values(), rest)), None)
        fields = re.split("[,/|]", _NOT_THE_PART.sub(" ", before).strip(" :,/|-("))
        part = bare(fields[0])
        self.ignore(bare(",".join(fields[1:])), turn)
        listed, bleeds = wounds.named(person, part), bool(_BLEEDS.search(rest))
        key = listed[0] if len(listed) == 1 else ""
        if key and is_update and not healed and not _is_worse(weight, held[key]):
            held[key].severity = weight.name.to(turn.lang) if weight else held[key].severity
            if bleeds and not held[key].bleeds:
                wounds.reopen(game, turn, person, held[key])
        elif weight and part and not (healed and key):
            wounds.injure(game, turn, person, key if is_update and key else part, weight.id, bleeds=bleeds)
        elif healed:
            key = key or (next(iter(held)) if len(held) == 1 and not part else keyed(held, part, "wound"))
            held[key].healed = healed.after(held[key].healed)
            if held[key].healed >= 100:
                del held[key]
            # The story gives the wound as it is at the end of these hours, so they do not heal it again.
            SurvivalScratch.of(turn).healing_told += ((name_of(game, person), key),)
        else:
            raise self.unreadable()


class Hurt(Reported):
    """Someone has a wound, which is in a `state` at the story's end. One that is listed is not given again.

    For someone who is `ill`, the `part` is the illness.
    """

    wire = Module(many=True)
    subject = ("who", "part")

    part: Name
    severity: wounds.ASeverity | None = None
    who: persons.Someone = None
    state: Literal["bleeding", "dressed", "infected", "broken", "ill", "healed"] | None = None

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        person = member(game, self.who)
        held, key = wounds.wounds_of(person), next(iter(wounds.named(person, self.part)), None)
        # An illness may have passed under another name than it came by.
        is_any_illness = self.state == "healed" and not key and not _OF_THE_BODY.search(self.part)
        is_own_illness = not key and (is_any_illness or mentioned(entries([self.part]), game.status.illness))
        is_festering = self.state == "infected" or (self.state == "ill" and key and not held[key].illness)
        if person is game and not is_festering and (self.state == "ill" or is_own_illness):
            game.status.illness, game.status.illness_untold = self.part, 0
            if self.state == "healed":
                wounds.recover(game)
            return
        if is_any_illness:
            key = next((name for name, each in held.items() if each.illness), None)
        if self.state == "healed":
            wounds.staunch(person, held.pop(key) if key else None)
            return
        was = wounds.severity(held[key]) if key else "light"
        weight, bleeds = self.severity.id if self.severity else was, self.state == "bleeding"
        if key is None or wounds.HEALING[weight] < wounds.HEALING[was]:
            wound = wounds.injure(game, turn, person, key or self.part, weight, bleeds=bleeds)
        else:
            wound = held[key]
        wound.illness |= self.state == "ill" and not is_festering
        wound.broken |= self.state == "broken"
        if is_festering:
            wound.infected, wound.treated = True, False
            shift(person.status, wounds.INFLAMED, infection=0)
        if bleeds and not wound.bleeds:
            wounds.reopen(game, turn, person, wound)
        elif self.state == "dressed":
            wound.treated = True
            wounds.staunch(person, wound)


COMMANDS = (InjurySignal, Hurt)
