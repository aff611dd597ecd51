"""The replies that stand when a turn is played again, to finish one, or to ask one speaker or the bookkeeper again."""

from collections.abc import Sequence
from typing import Any

from tallytale.core.errors import Refused
from tallytale.core.receipt import FAILED, Passage
from tallytale.core.request import Prompt
from tallytale.core.whole_world import every_command
from tallytale.core.wire import is_narrators
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip


def all_but(
    speaker: str, passages: Sequence[Passage], prompts: Sequence[Prompt]
) -> list[tuple[Passage, Prompt | None]]:
    """The replies to keep: all but the speaker's from their first failure on, or else their last."""
    own = [place for place, passage in enumerate(passages) if speaker and passage.speaker == speaker]
    if not own:
        raise Refused(tr("refused.no_such_speaker", name=clip(speaker)))
    first = next((place for place in own if passages[place].finish == FAILED), own[-1])
    return [each for place, each in enumerate(paired(passages, prompts)) if place < first or place not in own]


def paired(passages: Sequence[Passage], prompts: Sequence[Prompt]) -> list[tuple[Passage, Prompt | None]]:
    """Each reply with the prompt that it answered. A failed call has none."""
    asked = {role: iter([each for each in prompts if each.role == role]) for role in {each.role for each in passages}}
    return [(each, None if each.finish == FAILED else next(asked[each.role], None)) for each in passages]


def narrators(
    prose: str, passages: Sequence[Passage], prompts: Sequence[Prompt], world: World[Any]
) -> list[tuple[Passage, Prompt | None]]:
    """The narrator's replies, if they are that prose and hold signals or checks, which a bookkeeper cannot write."""
    own = [each for each in paired(passages, prompts) if each[0].role == "narrator" and each[0].shown]
    is_unchanged = prose.strip() == "\n\n".join(passage.prose for passage, _ in own if passage.prose)
    has_signals = any(is_narrators(kind.wire) for kind in every_command(world)) and any(each.raw for each, _ in own)
    return own if is_unchanged and has_signals else []


def to_finish(passages: Sequence[Passage], prompts: Sequence[Prompt]) -> list[tuple[Passage, Prompt | None]]:
    """Every reply, whole or cut off. A speaker whose call failed, or whom Stop kept from speaking, is asked again."""
    if not any(each.is_cut for each in passages):
        raise Refused(tr("steer.nothing_to_finish"))
    kept = (each for each in paired(passages, prompts) if not (each[0].finish == FAILED and each[0].speaker))
    # A reply that is finished gets the prompt of the call that finishes it.
    return [(passage, None if passage.is_cut else prompt) for passage, prompt in kept]
