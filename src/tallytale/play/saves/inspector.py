"""What a model was asked on any turn, or would be asked on the next, and why."""

from collections.abc import Sequence
from threading import Event
from typing import Any

from tallytale.core.receipt import FAILED, Passage, Record
from tallytale.core.request import Part, Prompt
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.saves.session import Session
from tallytale.play.turn import phases
from tallytale.prompt.tokens import estimate_tokens, shared_prefix
from tallytale.store.records import Move


class PartView(Record):
    role: str
    section: str
    text: str
    why: Text | None
    tokens: int


class CallView(Record):
    """One model call, as the inspector shows it.

    Tokens are estimates. `reused` of them begin the prompt exactly as they began the turn before's.
    """

    role: str
    parts: list[PartView]
    messages: list[dict[str, Any]]
    json_schema: Any
    cut: list[Text]
    tokens: int
    reused: int
    reply: Passage | None


def inspect(session: Session, turn_id: int) -> list[CallView]:
    session.require_rewind()
    turn = session.tree.turn(turn_id)
    return _views(session, session.tree.prompts(turn.id), turn.parent, turn.passages)


def preview(session: Session, words: str, stop: Event | None = None) -> list[CallView]:
    """The first call that these words would make. No model is asked, and nothing is stored."""
    session.require_rewind()
    save = session.tree.save()
    last = session.tree.turn(save.head)
    move = Move(words=words.strip() or tr("prompt.your_words").to(save.lang))
    run = session.run(save, last, session.load(last.id)[1], move)
    run.caller.stop = stop or run.caller.stop
    prompt = phases.preview(run, session.facilities.profile_of)
    return _views(session, [prompt] if prompt else [], last.id, [])


def _views(session: Session, prompts: list[Prompt], parent: int | None, replies: Sequence[Passage]) -> list[CallView]:
    earlier = {prompt.role: prompt for prompt in reversed(session.tree.prompts(parent))} if parent else {}
    waiting = [reply for reply in replies if reply.finish != FAILED]
    views = []
    for prompt in prompts:
        reply = next((each for each in waiting if each.role == prompt.role), None)
        waiting = [each for each in waiting if each is not reply]
        views.append(
            CallView(
                role=prompt.role,
                parts=[_part(part) for part in prompt.parts],
                messages=[message.chat_form() for message in prompt.messages],
                json_schema=prompt.schema,
                cut=list(prompt.cut),
                tokens=sum(estimate_tokens(message.content) for message in prompt.messages),
                reused=shared_prefix(earlier[prompt.role].messages, prompt.messages) if prompt.role in earlier else 0,
                reply=reply,
            )
        )
    return views


def _part(part: Part) -> PartView:
    return PartView(
        role=part.role, section=part.section, text=part.text, why=part.why, tokens=estimate_tokens(part.text)
    )
