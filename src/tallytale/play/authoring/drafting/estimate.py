"""What the rest of a draft will cost, worked out with no call."""

from tallytale.core.receipt import Record, Usage
from tallytale.lang.text import Text
from tallytale.models.base import ModelSource, Profile
from tallytale.play.authoring.drafting import blanks
from tallytale.play.authoring.drafting.briefs import brief_for
from tallytale.play.authoring.drafting.kind import Kind
from tallytale.play.authoring.drafting.record import WorldDraft
from tallytale.play.calls.context import Brief
from tallytale.prompt.tokens import estimate_tokens

ROLE = "author"
TRIES = 4
"""The calls that one part may take in one run."""
TRIES_FOR_A_PAGE = 2
_LEAST_ROOM = 2000
# Most tokenizers count more than we estimate.
_MARGIN = 1.2
# How much of a part's `tokens` each later part is shown. The same story takes more tokens in Chinese.
_SHOWN_AGAIN = {"en": 0.65, "zh-CN": 0.8}


class Bill(Record):
    """`money` is in US dollars, and None if the model's price is unknown."""

    calls: int
    tokens_in: int
    tokens_out: int
    money: float | None


class Estimate(Record):
    """The bill if each answer is right at once, and if every try is used."""

    model: str
    from_template: bool
    usual: Bill
    most: Bill


def fills_a_template(draft: WorldDraft, profile: Profile) -> bool:
    """Whether the model is too small to write rules. A draft goes on in the way in which it began."""
    return draft.from_template if draft.done else profile.compact or profile.max_output < _LEAST_ROOM


def estimate(kind: Kind, draft: WorldDraft, models: ModelSource) -> Estimate:
    """Raises `ModelError` if there is no model."""
    profile = models.profile_of(ROLE)
    from_template = fills_a_template(draft, profile)
    first: list[tuple[int, int]] = []
    again: list[tuple[int, int]] = []
    if from_template:
        for page in blanks.pages_of(kind)[len(draft.done) :]:
            first.append((_size(blanks.brief_for_page(draft, page, ()), draft), blanks.TOKENS_IN_AN_ANSWER))
        again = first * (TRIES_FOR_A_PAGE - 1)
    else:
        unwritten = 0
        for part in kind.plan.parts:
            asked = _size(brief_for(kind, draft, part, (), None, profile.max_output), draft)
            asked += round(unwritten * _SHOWN_AGAIN[draft.lang])
            answered = min(part.tokens, profile.max_output)
            if part.id not in draft.done:
                first.append((asked, answered))
                unwritten += answered
            again += [(asked + answered, answered)] * (TRIES - (part.id not in draft.done))
        if draft.problems and not first:
            # It has a part to mend.
            first.append(again.pop())
    usual, most = _bill(first, models), _bill(first + again, models)
    return Estimate(model=profile.label, from_template=from_template, usual=usual, most=most)


def spent(draft: WorldDraft) -> Bill:
    priced = [each.money for each in draft.costs if each.money is not None]
    return Bill(
        calls=len(draft.costs),
        tokens_in=sum(each.usage.input for each in draft.costs),
        tokens_out=sum(each.usage.output for each in draft.costs),
        money=sum(priced) if priced else None,
    )


def _size(brief: Brief, draft: WorldDraft) -> int:
    texts = [brief.words, *(Text.of(each.text).to(draft.lang) for each in brief.sections)]
    return round(_MARGIN * sum(map(estimate_tokens, texts)))


def _bill(calls: list[tuple[int, int]], models: ModelSource) -> Bill:
    asked, answered = (round(sum(each[side] for each in calls), -2) for side in (0, 1))
    money = models.price_of(ROLE, Usage(input=asked, output=answered))
    return Bill(calls=len(calls), tokens_in=asked, tokens_out=answered, money=money)
