"""Which claims stand or fall together, where the dialect wrote a price and its goods apart."""

from collections.abc import Iterator, Sequence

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


def groups(claims: Sequence[Claim]) -> list[int]:
    """For each claim, the place of the claim that heads its deed. Goods go with a cost if there is only one."""
    found = list(range(len(claims)))
    costs = [(at, each) for at, each in enumerate(claims) if each.act.side == "cost" and each.outcome != "repeated"]
    for at, claim in enumerate(claims):
        payers = [place for place, cost in costs if _pays_for(cost.act, claim.act) and not cost.answered]
        if len(payers) == 1 and claim.outcome != "repeated":
            found[at] = payers[0]
    return found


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
