"""A look over a whole reply, for the rules whose outcome depends on what else it reports."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tallytale import GET, Act, Json, Proposal, Shape, Turn, fold_name, fold_text
from tallytale.worlds.campus.bag import MONEY, usual_name
from tallytale.worlds.campus.cash import sum_in
from tallytale.worlds.campus.commands.activity import MOST_COMPANY
from tallytale.worlds.campus.commands.chats import JoinGroup
from tallytale.worlds.campus.commands.dealings.command import Items
from tallytale.worlds.campus.commands.dealings.row import read_verb
from tallytale.worlds.campus.commands.details.command import New
from tallytale.worlds.campus.commands.feelings import NpcMood, NpcRelationship, Shift
from tallytale.worlds.campus.commands.fields import listed
from tallytale.worlds.campus.commands.items import AddItem
from tallytale.worlds.campus.commands.people import Npcs
from tallytale.worlds.campus.commands.steps import MOST_STEPS, Step, Steps
from tallytale.worlds.campus.commands.travel import Location
from tallytale.worlds.campus.commands.values import Delta, sums_in
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING

_LONGEST_NAME = 80
_LOOSELY_WRITTEN = (Items.action, Npcs.action, NpcMood.action, NpcRelationship.action, New.action)
_TRACKED = ("promises", "conditions", "facts")
_MAY_BE_SEVERAL = {"by", "who", "to", "from", "learns", "role", "description", "about", "memory", "effect", "reason"}
_CLUBMATE = re.compile("club|社团|社员", re.IGNORECASE)


def with_lists_as_text(proposal: Proposal) -> Proposal:
    """The proposal, with a list of one text as that text, and a list of parties or of remarks joined by commas."""
    if proposal.action not in (*_LOOSELY_WRITTEN, *_TRACKED) or not isinstance(proposal.data, dict):
        return proposal
    texts = {
        key: ", ".join(value)
        for key, value in proposal.data.items()
        if isinstance(value, list) and all(isinstance(each, str) for each in value)
        if len(value) == 1 or (key in _MAY_BE_SEVERAL and proposal.action != "conditions")
    }
    return replace(proposal, data=proposal.data | texts) if texts else proposal


def with_totals_named(game: Campus, proposal: Proposal) -> Proposal:
    """The proposal, with the currency's name read as `total` where it is a key of an item."""
    if proposal.action != Items.action or not isinstance(proposal.data, dict) or "total" in proposal.data:
        return proposal
    names = {fold_text(name) for name in game.content.currency.names}
    data = {"total" if fold_text(key) in names else key: value for key, value in proposal.data.items()}
    return replace(proposal, data=data) if "total" in data else proposal


def survey(game: Campus, turn: Turn, proposals: Iterable[Proposal]) -> None:
    """Fill in the turn's scratch. Nothing has been validated yet."""
    scratch, unheard = CampusScratch.of(turn), replace(turn, repairs=[])
    for proposal in proposals:
        if proposal.action == Npcs.action and "new_name" in (written := _fields(Npcs, proposal.data)):
            scratch.renamed += ((str(written.get("name"))[:_LONGEST_NAME], str(written["new_name"])[:_LONGEST_NAME]),)
        if proposal.action == Delta.action:
            act = Delta.act(_fields(Delta, proposal.data), game, unheard)
            if act.key == Act.adding(MONEY, None).key and act.amount is not None:
                scratch.sums += tuple(sums_in(_fields(Delta, proposal.data).get("amount")) or [act.amount])
                scratch.income += max(act.amount, 0)
                scratch.spends |= act.amount < 0
        elif proposal.action in (Items.action, AddItem.action):
            kind = Items if proposal.action == Items.action else AddItem
            act = kind.act(_fields(kind, proposal.data), game, unheard)
            if act.verb != "alter":
                scratch.dealt += (usual_name(game, unheard, str(_fields(kind, proposal.data).get("name"))),)
            if act.verb == GET or act.side == "purchase":
                scratch.gains += (act.target,)
                scratch.givers += (act.party,) if act.party else ()
            if kind is Items:
                scratch.takings += _takings(game, _fields(Items, proposal.data), act)
        elif proposal.action == "promises" and isinstance(proposal.data, dict):
            _note_debt(game, scratch, proposal.data)
        elif proposal.action == New.action or _introduces(proposal):
            scratch.declared += (fold_name(str(_fields(New, proposal.data).get("name"))[:_LONGEST_NAME]),)
        elif proposal.action in (Steps.action, Location.action):
            _follow(scratch, proposal)
        elif proposal.action == JoinGroup.action:
            scratch.groups += (str(_fields(JoinGroup, proposal.data).get("name")),)
        elif proposal.action == NpcRelationship.action:
            scratch.soured += _soured(game, _fields(NpcRelationship, proposal.data))
            scratch.clubmates += _clubmates(game, _fields(NpcRelationship, proposal.data))


def _fields(shape: type[Shape], data: Json) -> dict[str, Json]:
    members = data.items() if isinstance(data, dict) else ()
    return {name: value for key, value in members if (name := shape.field_for(key)) and value is not None}


def _introduces(proposal: Proposal) -> bool:
    return proposal.action == Npcs.action and bool(_fields(Npcs, proposal.data).keys() & {"role", "adult", "id"})


def _follow(scratch: CampusScratch, proposal: Proposal) -> None:
    """Note where the reply takes the player."""
    if proposal.action == Location.action:
        steps = [{"at": _fields(Location, proposal.data).get("place")}]
    else:
        given = _fields(Steps, proposal.data).get("steps")
        steps = [_fields(Step, each) for each in (given if isinstance(given, list) else [given])[:MOST_STEPS]]
    for step in steps:
        if isinstance(name := step.get("at"), str) and 0 < len(name.strip()) <= _LONGEST_NAME:
            scratch.route += (name.strip(),)
        if step.get("do") == "work" and scratch.route:
            scratch.worked_at = scratch.route[-1]


def _takings(game: Campus, written: Mapping[str, Json], act: Act) -> float:
    """What a dealing brings the player."""
    verb, is_own = read_verb(written.get("do")), TRACKING.whom(game, str(written.get("by", ""))) == PLAYER
    if act.verb == "money":
        is_received = verb == "get" if is_own else act.party in ("", PLAYER)
        return (act.amount or 0) if is_received else 0
    return (Act.number(written.get("total")) or 0) if verb == "sell" and is_own else 0


def _note_debt(game: Campus, scratch: CampusScratch, written: Mapping[str, Json]) -> None:
    known = game.trackers.promises.get(str(written.get("id")).lstrip("#"))
    by, to = (TRACKING.whom(game, str(written.get(end) or "")) for end in ("by", "to"))
    owed = Act.number(written.get("owed"))
    # A part of a sum that was to be raised goes into a fund.
    is_to_a_fund = known and (sum_in(known.what) or 0) > (Act.number(written.get("paid")) or 0)
    if owed or (written.get("paid") and not is_to_a_fund) or (known and known.owed):
        scratch.in_debt += (known.by, known.to) if known else (by, to)
    if owed and not known and by == PLAYER:
        scratch.credit += ((to, str(written.get("what", "")), owed),)


def _clubmates(game: Campus, written: Mapping[str, Json]) -> tuple[str, ...]:
    pair = (*_keys(game, written.get("source")), *_keys(game, written.get("target")))
    return (
        tuple(key for key in pair if key != PLAYER)
        if PLAYER in pair and _CLUBMATE.search(str(written.get("add_groups")))
        else ()
    )


def _soured(game: Campus, written: Mapping[str, Json]) -> tuple[str, ...]:
    shift = {axis: Act.number(amount) or 0 for axis, amount in _fields(Shift, written.get("delta")).items()}
    is_worse = shift.get("intimacy", 0) < 0 or shift.get("hostility", 0) > 0
    return _keys(game, written.get("source")) if is_worse and PLAYER in _keys(game, written.get("target")) else ()


def _keys(game: Campus, names: Json) -> tuple[str, ...]:
    return tuple(TRACKING.whom(game, str(name)) for name in listed(names)[:MOST_COMPANY])
