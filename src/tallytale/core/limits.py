"""The sizes beyond which input is refused. Below them, cost grows linearly."""

REPLY_BYTES = 1024 * 1024
BLOCK_BYTES = 256 * 1024
STEERING_CHARACTERS = 4000
MESSAGE_BYTES = 100 * 1024
FILE_BYTES = 100 * 1024 * 1024
SAVE_BYTES = 2 * 1024**3
NESTING = 64
COMMANDS = 500
PINS = 500
COPIED_BYTES = 64 * 1024
REWRITTEN_BYTES = 4 * 1024 * 1024
"""What a turn's patches may move, copy, replace or remove before they are held to small values."""


def size(text: str) -> int:
    """The length in UTF-8."""
    return len(text) if text.isascii() else len(text.encode("utf-8", "surrogatepass"))
