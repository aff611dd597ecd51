"""Which refusal a later claim answers."""

from collections.abc import Sequence

from tallytale.core.acts import GET, LOSE
from tallytale.core.wire import Proposal
from tallytale.play.books.claims import Claim


def answered_by(claim: Claim, refused: Sequence[Claim]) -> Claim | None:
    """The refusal that a claim would make good: that of the same act, or in a restatement the most alike."""
    earlier = [each for each in refused if each.is_unanswered and not each.voice.is_same_as(claim.voice)]
    if same := next((each for each in earlier if each.act.key == claim.act.key), None):
        return same
    if claim.voice.kind != "restatement":
        return None
    # What had to be paid for is made good only by paying.
    pays = claim.act.side in ("cost", "purchase")
    earlier = [each for each in earlier if pays or each.act.side not in ("cost", "purchase")]
    alike = (
        *(each for each in earlier if each.act.target and each.act.key[1] == claim.act.key[1]),
        *(each for each in earlier if each.action == claim.action and each.act.amount == claim.act.amount),
        *(each for each in earlier if pays and each.act.side == "cost"),
    )
    return next(iter(alike), None)


def beside_the_point(claims: Sequence[Claim], *, supplied: bool) -> list[Claim]:
    """The claims of a restatement that answer no refusal. `supplied` says that they let a waiting claim apply.

    A refusal that nothing resembles, such as that of an unreadable block, may have been answered in any form.
    """
    others = [each for each in claims if each.voice.kind == "restatement" and each.outcome == "applied"]
    refused = [each for each in claims if each.outcome == "refused" and each.voice.kind != "restatement"]
    others = [each for each in others if not each.answers and not any(_is_part_of(each, old) for old in refused)]
    unreadable = any(not each.action for each in refused)
    any_form = [each for each in refused if not each.answered and each.act.side not in ("cost", "purchase")]
    if not others or supplied:
        return []
    if any_form or unreadable:
        for claim in any_form if len(any_form) <= len(others) else ():
            claim.answered = True
        return []
    has_paid = any(each.answered and each.act.side == "cost" for each in refused)
    used = {act.key[1] for each in claims if each.answers for act in each.within if act.verb == LOSE}
    return [each for each in others if not (each.act.verb == GET and (has_paid or each.act.key[1] in used))]


def _is_part_of(claim: Claim, refused: Claim) -> bool:
    """Whether a restatement has split a refused command in several, of which this is one more on the same thing."""
    if not refused.answered or claim.action != refused.action or claim.act.verb == GET:
        return False
    if claim.act.side == "purchase" or not (isinstance(claim.item, Proposal) and isinstance(refused.item, Proposal)):
        return False
    new, old = claim.item.data, refused.item.data
    return isinstance(new, dict) and isinstance(old, dict) and "name" in new and new["name"] == old.get("name")
