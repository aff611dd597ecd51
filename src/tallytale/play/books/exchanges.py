"""Which claims stand or fall together, where the dialect wrote a price and its goods apart."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from tallytale.core.acts import GET, Act
from tallytale.core.names import is_alike
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_name
from tallytale.lang.text import Text
from tallytale.play.books.claims import Claim


def fallen(claims: Sequence[Claim]) -> Iterator[tuple[Claim, Text]]:
    """The claims that applied and must not have, since another part of their deed was refused; each with the reason."""
    lost = [each for each in claims if each.act.side and (each.is_unanswered or each.outcome == "fallen")]
    for claim in (each for each in claims if lost and each.outcome == "applied"):
        unpaid = any(each.outcome == "refused" and _pays_for(each.act, claim.act) for each in lost)
        if unpaid or any(_comes_back(each, claim.act) for each in lost):
            yield claim, tr("refused.no_free_lunch")
        elif any(each.outcome == "refused" and _is_made_of(each, claim) for each in lost):
            yield claim, tr("refused.not_made")


def retries(claims: Sequence[Claim]) -> dict[int, int]:
    """For each refused claim that only tries an earlier one again, the place of that one."""
    lost = [(at, each) for at, each in enumerate(claims) if each.is_unanswered or each.outcome == "fallen"]
    found: dict[int, int] = {}
    for at, claim in lost:
        firsts = [(place, each) for place, each in lost if place != at and place not in found]
        again = (
            place
            for place, each in firsts
            if place < at and each.act.key == claim.act.key and not each.voice.is_same_as(claim.voice)
        )
        bought = (place for place, each in firsts if each.act.side == "purchase" and _comes_back(each, claim.act))
        if (first := next(chain(again, bought), None)) is not None:
            found[at] = first
    return found


def groups(claims: Sequence[Claim], retried: Mapping[int, int]) -> list[int]:
    """For each claim, the place of the claim that heads its deed.

    Goods go with a cost if there is only one, and a material with its product. What fell goes with what was refused.
    """
    found = list(range(len(claims)))
    counted = [(at, each) for at, each in enumerate(claims) if each.outcome != "repeated" and at not in retried]
    heads = [(at, each) for at, each in counted if each.act.side in ("cost", "product") and not each.answered]
    for at, claim in counted:
        tied = [(place, each) for place, each in heads if _pays_for(each.act, claim.act) or _is_made_of(each, claim)]
        if claim.outcome == "fallen":
            tied = [(place, each) for place, each in tied if each.outcome == "refused"][:1]
        if len(tied) == 1:
            found[at] = tied[0][0]
    return [found[found[retried.get(at, at)]] for at in range(len(claims))]


def _pays_for(cost: Act, goods: Act) -> bool:
    one_party = not (cost.party and goods.party) or fold_name(cost.party) == fold_name(goods.party)
    return cost.side == "cost" and goods.side == "goods" and cost.key != goods.key and one_party


def _is_made_of(product: Claim, material: Claim) -> bool:
    """Whether a loss could have gone into a product. What went to someone did not."""
    made, lost = product.act, material.act
    if made.side != "product" or lost.side != "cost" or lost.party or product.voice.by != material.voice.by:
        return False
    return made.made_of is None or made.made_of(lost.target)


def _comes_back(lost: Claim, act: Act) -> bool:
    """Whether an act gets, by another way, the thing that could not be paid for."""
    was_bought = lost.act.side == "purchase" or (lost.act.side == "goods" and lost.outcome == "fallen")
    return was_bought and act.verb == GET and is_alike(lost.act.target, act.target)
