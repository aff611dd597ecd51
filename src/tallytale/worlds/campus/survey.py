"""A look over a whole reply, for the rules whose outcome depends on what else it reports."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from tallytale import GET, Act, Json, Proposal, Shape, Turn, fold_name, fold_text
from tallytale.worlds.campus.bag import MONEY
from tallytale.worlds.campus.commands.chats import JoinGroup
from tallytale.worlds.campus.commands.dealings import Items
from tallytale.worlds.campus.commands.details import New
from tallytale.worlds.campus.commands.items import AddItem
from tallytale.worlds.campus.commands.people import NpcRelationship, Npcs, Shift
from tallytale.worlds.campus.commands.steps import MOST_STEPS, Step, Steps
from tallytale.worlds.campus.commands.travel import Location
from tallytale.worlds.campus.commands.values import Delta, sums_in
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING

_LONGEST_NAME = 80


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
        if proposal.action == Delta.action:
            act = Delta.act(_fields(Delta, proposal.data), game, unheard)
            if act.key == Act.adding(MONEY, None).key and act.amount is not None:
                scratch.sums += tuple(sums_in(_fields(Delta, proposal.data).get("amount")) or [act.amount])
                scratch.income += max(act.amount, 0)
                scratch.spends |= act.amount < 0
        elif proposal.action in (Items.action, AddItem.action):
            kind = Items if proposal.action == Items.action else AddItem
            act = kind.act(_fields(kind, proposal.data), game, unheard)
            if act.verb == GET or act.side == "purchase":
                scratch.gains += (act.target,)
                scratch.givers += (act.party,) if act.party else ()
        elif proposal.action == "promises" and isinstance(proposal.data, dict):
            scratch.has_debt |= _is_about_a_debt(game, proposal.data)
        elif proposal.action == New.action or _introduces(proposal):
            scratch.declared += (fold_name(str(_fields(New, proposal.data).get("name"))[:_LONGEST_NAME]),)
        elif proposal.action in (Steps.action, Location.action):
            _follow(scratch, proposal)
        elif proposal.action == JoinGroup.action:
            scratch.groups += (str(_fields(JoinGroup, proposal.data).get("name")),)
        elif proposal.action == NpcRelationship.action:
            scratch.soured += _soured(game, _fields(NpcRelationship, proposal.data))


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


def _is_about_a_debt(game: Campus, written: Mapping[str, Json]) -> bool:
    known = game.trackers.promises.get(str(written.get("id")).lstrip("#"))
    return bool(written.get("owed") or written.get("paid") or (known and known.owed))


def _soured(game: Campus, written: Mapping[str, Json]) -> tuple[str, ...]:
    shift = {axis: Act.number(amount) or 0 for axis, amount in _fields(Shift, written.get("delta")).items()}
    source, target = (TRACKING.whom(game, str(written.get(end))) for end in ("source", "target"))
    is_worse = shift.get("intimacy", 0) < 0 or shift.get("hostility", 0) > 0
    return (source,) if is_worse and target == PLAYER else ()
