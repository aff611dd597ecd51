"""A reply that takes from the bag what is not there is not paid for it."""

from dataclasses import replace

from tallytale import Editor, Proposal, Refused, Turn, resolve
from tallytale.worlds.campus import picks
from tallytale.worlds.campus.commands.items import AddItem, RemoveItem, give
from tallytale.worlds.campus.commands.values import Delta
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.state import Campus

_MINUS = ("-", "−", "－")
_LONGEST_QUOTE = 60


def vet(game: Campus, turn: Turn, proposals: list[Proposal]) -> list[Proposal | Refused | None]:
    """If the money was for something else, the bookkeeper can restate it alone."""
    unrecorded = replace(turn, notes=[], repairs=[])
    takes = any(each.action == RemoveItem.action for each in proposals)
    if not takes or (name := _lacking(game, unrecorded, proposals)) is None:
        return list(proposals)
    refusal = Refused(tr("refused.nothing_to_sell", name=name[:_LONGEST_QUOTE]))
    return [refusal if _is_income(game, unrecorded, each) else each for each in proposals]


def _lacking(game: Campus, turn: Turn, proposals: list[Proposal]) -> str | None:
    """The first thing that the bag cannot give up, counting what the same reply has put in it."""
    game = game.model_copy(update={"player": game.player.model_copy(deep=True)})
    for proposal in proposals:
        kind = AddItem if proposal.action == AddItem.action else RemoveItem
        if proposal.action != kind.action or not isinstance(proposal.data, dict):
            continue
        fields = {kind.field_for(key): str(value) for key, value in proposal.data.items() if value is not None}
        name = fields.get("name") or fields.get("id", "")
        try:
            count = int(float(fields.get("count", 1)))
            if kind is AddItem:
                give(game, turn, name, count)
                continue
            stack = game.player.inventory[resolve(name, picks.bag(game), tr("kinds.owned")).key]
            stack.count -= count
            if stack.count < 0:
                return name
        except (Refused, ValueError, OverflowError):
            if kind is RemoveItem and name:
                return name
    return None


def _is_income(game: Campus, turn: Turn, proposal: Proposal) -> bool:
    fields = proposal.data if proposal.action == Delta.action and isinstance(proposal.data, dict) else {}
    if "path" not in fields or str(fields.get("amount")).strip().startswith(_MINUS):
        return False
    try:
        return Editor(game, turn).find(str(fields["path"])) == ("player", "money")
    except Refused:
        return False
