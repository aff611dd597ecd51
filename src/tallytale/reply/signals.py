"""The `<ActionResult>` dialect: one `name: value` a line."""

import re
from collections.abc import Container, Mapping

from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_name, fold_text, fold_words
from tallytale.lang.text import clip
from tallytale.reply.attributes import unescape
from tallytale.reply.reading import Reading
from tallytale.reply.scanned import TagSpec

ACTION_RESULT = TagSpec("ActionResult", "text")

_BULLET = re.compile(r"[\s>#]*(?:[-*+•·・–—]|\d{1,2}[.)、](?!\d))?\s*")
_BEFORE_A_PART = re.compile(r"[/／;；|]")
_NONE = re.compile(
    r"[(\[]?(?:无|没有|none|no|n/a|null|-+|—+)(?: ?(?:变化|变动|changes?))?[)\]]?[.。]?(?:\s*(?:[(#,]|//|—| - ).*)?"
)


def read_signals(body: str, actions: Mapping[str, str], parted: Container[str], into: Reading) -> None:
    """`actions` has each signal's folded names, in the order in which they apply."""
    found: list[tuple[str, str, str]] = []
    heading, verb = None, ""
    for line in unescape(body).splitlines():
        text = _BULLET.sub("", line.replace("**", "").strip("` \t"), count=1).strip()
        name, value = (*re.split(r"[:：]", text, maxsplit=1), "")[:2]
        if (action := actions.get(fold_name(name[:80]))) is not None:
            # A name with nothing after it heads the lines below.
            heading = None if value.strip() else action
            verb = _verb_in(name, action, actions)
            is_none = not value.strip() or _NONE.fullmatch(fold_text(value).strip())
            found.append((action, "" if is_none else verb + value.strip(), text))
        elif text and heading:
            found.append((heading, "" if _NONE.fullmatch(fold_text(text)) else verb + text, text))
        elif text:
            into.notes.append(tr("note.dropped.signal", name=clip(name, 40)))
    order = list(actions.values())
    found = sorted(dict.fromkeys(found), key=lambda each: order.index(each[0]))
    for action, value, source in found:
        parts = _BEFORE_A_PART.split(value) if action in parted else [value]
        into.items += [Proposal(action, {"value": part}, source) for part in parts]


def _verb_in(name: str, action: str, actions: Mapping[str, str]) -> str:
    """The start of a value that its signal's name holds: `project-new: hut` is `project: new: hut`."""
    *head, last = fold_words(name[:80]) or ("",)
    return f"{last}:" if re.search("[-－–—]", name) and actions.get("".join(head)) == action else ""
