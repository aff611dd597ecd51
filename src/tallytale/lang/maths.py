"""Maths in a card is TeX between `\\(` and `\\)`."""

import re

_PLAIN = {
    "times": "×", "div": "÷", "cdot": "·", "pi": "π", "le": "≤", "ge": "≥", "ne": "≠", "cdots": "…", "ldots": "…",
    "circ": "°", "angle": "∠", "triangle": "△", "star": "★", "sqrt": "√", "left": "", "right": "", "%": "%", ",": "",
}  # fmt: skip
_MATHS = re.compile(r"\\[(\[]\s*(.{0,1000}?)\s*\\[)\]]", re.DOTALL)


def plain_maths(text: str) -> str:
    """Simple maths as ordinary characters, for a terminal or a model."""

    def grouped(part: str) -> str:
        return part if re.fullmatch(r"[\w.]+", part) else f"({part})"

    def convert(found: re.Match[str]) -> str:
        maths = re.sub(
            r"\\([a-z]+|[%,]) ?", lambda name: _PLAIN.get(name[1], name[0]), found[1].replace("^\\circ", "°")
        )
        maths = re.sub(r"\\(?:text|mathrm|boxed)\{([^{}]*)\}", r"\1", maths)
        for _ in range(maths.count("{")):
            maths = re.sub(
                r"\\frac\{([^{}]*)\}\{([^{}]*)\}", lambda part: f"{grouped(part[1])}/{grouped(part[2])}", maths
            )
            maths = re.sub(r"(?<=[\^√])\{([^{}]*)\}", lambda part: grouped(part[1]), maths)
        return maths

    return _MATHS.sub(convert, text)
