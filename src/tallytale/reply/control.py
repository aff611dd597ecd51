"""What models write that is not story: the markers around their reasoning, and their chat templates' tokens."""

import re
from dataclasses import dataclass

from tallytale.reply.cursor import Cursor, Wait


@dataclass(frozen=True)
class Family:
    """One way to mark reasoning. `tags` are names, read as loosely as any tag. `opens` and `closes` are exact."""

    tags: tuple[str, ...] = ()
    opens: tuple[str, ...] = ()
    closes: tuple[str, ...] = ()
    prefilled: bool = True
    """Whether a template may put the opening marker in the prompt, so that only the closing one arrives."""


_FINAL = "<|channel|>final<|message|>"

REASONING = {
    "DeepSeek, Qwen, GLM and others": Family(tags=("think", "thinking")),
    "EXAONE, and prompts that ask for it": Family(tags=("thought",)),
    "prompts that ask for reasoning": Family(tags=("reasoning",)),
    "cards with variables": Family(tags=("Analysis",), prefilled=False),
    "Mistral": Family(opens=("[THINK]",), closes=("[/THINK]",)),
    "Gemma": Family(opens=("<|channel>thought", "<|channel>"), closes=("<channel|>",)),
    "gpt-oss": Family(
        opens=("<|channel|>analysis<|message|>", "<|channel|>analysis", "<|channel|>commentary"),
        closes=("<|end|>", _FINAL, f"<|start|>assistant{_FINAL}", f"<|end|><|start|>assistant{_FINAL}"),
    ),
    "Kimi": Family(opens=("◁think▷",), closes=("◁/think▷",)),
    "Seed": Family(opens=("<seed:think>",), closes=("</seed:think>",)),
    "MiniMax": Family(opens=("<mm:think>",), closes=("</mm:think>",)),
    "Cohere": Family(opens=("<|START_THINKING|>",), closes=("<|END_THINKING|>",)),
}

ENDS = (
    *("<|im_end|>", "<|endoftext|>", "<|im_start|>user"),  # ChatML
    *("<|eot_id|>", "<|eom_id|>", "<|eot|>", "<|end_of_text|>", "<|start_header_id|>user"),  # Llama
    *("<end_of_turn>", "<turn|>", "<eos>", "<start_of_turn>user", "<|turn>user"),  # Gemma
    *("<|end|>", "<|return|>", "<|call|>", "<|start|>user"),  # gpt-oss and Phi
    *("<｜end▁of▁sentence｜>", "<｜User｜>"),  # DeepSeek
    *("<|END_RESPONSE|>", "<|END_TEXT|>", "<|END_OF_TURN_TOKEN|>"),  # Cohere
    *("</s>", "[INST]", "<|user|>", "<seed:eos>", "[|endofturn|]"),  # Mistral, GLM, Seed and EXAONE
)
"""The end of the model's turn, or the start of the player's."""

HEADERS = ("<|start|>assistant", "<|im_start|>assistant", "<|START_RESPONSE|>", "<|START_TEXT|>")
"""What stands before an answer, and says nothing."""

EXAMPLE = "<START>"
"""What cards put before each example dialogue."""

STRIKES = ("<s>", "<s ")
"""After one of these, `</s>` is HTML."""

FAMILY_OF = {token: family for family in REASONING.values() for token in (*family.opens, *family.closes)}

_TOKENS = {*FAMILY_OF, *ENDS, *HEADERS, EXAMPLE, *STRIKES}
_BEGINNINGS = {token[:length] for token in _TOKENS for length in range(1, len(token))}
_ANY_END = re.compile("|".join(map(re.escape, ENDS)))
_MOST_SPACES = 8


def peek_token(cursor: Cursor, offset: int) -> Wait[tuple[str, int]]:
    """The longest token that starts here, and its length in the text. One that was cut off is "" with a length."""
    read, length, found = "", 0, ("", 0)
    while char := (yield from cursor.char(offset + length)):
        length += 1
        # A marker of several tokens may have spaces between them.
        if char.isspace() and ">" in read and length - len(read) <= _MOST_SPACES:
            continue
        read += char
        if read in _TOKENS:
            found = read, length
        if read not in _BEGINNINGS:
            return found
    return ("", length) if cursor.cut and not found[0] else found


def without_ends(text: str) -> str:
    return _ANY_END.sub("", text).strip()
