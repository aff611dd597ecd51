"""The `<ActionResult>` dialect: one `name: value` a line."""

import re
from collections.abc import Container, Mapping

from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_name, fold_text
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
    heading = None
    for line in unescape(body).splitlines():
        text = _BULLET.sub("", line.replace("**", "").strip("` \t"), count=1).strip()
        name, value = (*re.split(r"[:：]", text, maxsplit=1), "")[:2]
        if (action := actions.get(fold_name(name[:80]))) is not None:
            # A name with nothing after it heads the lines below.
            heading = None if value.strip() else action
            found.append((action, "" if _NONE.fullmatch(fold_text(value).strip()) else value.strip(), text))
        elif text and heading:
            found.append((heading, "" if _NONE.fullmatch(fold_text(text)) else text, text))
        elif text:
            into.notes.append(tr("note.dropped.signal", name=clip(name, 40)))
    order = list(actions.values())
    found = sorted(dict.fromkeys(found), key=lambda each: order.index(each[0]))
    for action, value, source in found:
        parts = _BEFORE_A_PART.split(value) if action in parted else [value]
        into.items += [Proposal(action, {"value": part}, source) for part in parts]
