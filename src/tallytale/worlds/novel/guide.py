"""A novel in the state editor. What the player's view keeps from them has no field."""

from typing import get_args

from tallytale import Guide, Lang, Mark, Text
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.places import known_places
from tallytale.worlds.novel.snapshot import Genre, Hour, Layer, Stance, ThreadKind
from tallytale.worlds.novel.state import Novel, Strictness

_RULES_OWN = (
    ".phase .source .preview .estimate .spoilers .role .turn .events .shock .recent .findings .chart .checkpoint"
    " .secrets .typed .death .at_entry bonds_typed since touched nudged seen_to hindered"
    " sentence_length sentence_spread speech_share"
)
_INWARD = ("hidden_traits", "layers", "dominant", "baseline", "goal", "knows", "hides", "conceals")
_MARKS = {
    _RULES_OWN: Mark(hidden=True),
    "place": Mark("places", open=True),
    "present.* bonds.#": Mark("people"),
    "stance": Mark("stance"),
    "dominant layers.#": Mark("layer"),
    "genre": Mark("genre"),
    "kind": Mark("threads"),
    "guard": Mark("guards"),
    "met": Mark(start=True),
    "scene culture about looks what knows.* hides.* samples.* rules.* events.* coming.* past.*": Mark(kind="text"),
    "prospects.* ripples.*": Mark(kind="text"),
}


def guide(view: Novel, lang: Lang) -> Guide:
    playing = view.phase == "story"
    veiled = [] if view.spoilers else [*_INWARD, *(("high_status", "cannot") if playing else ())]
    return Guide(
        marks={
            **_MARKS,
            ".people": Mark(own=view.role),
            ".hour": Mark("hour", hidden=playing),
            ".minutes": Mark(kind="minutes", hidden=not playing),
            **{f".people.other.{field}": Mark(hidden=True) for field in veiled},
        },
        pages=[
            (tr("editor.now"), "place minutes hour present atmosphere guard"),
            (tr("editor.story"), "plot prospects departures"),
        ],
        tables={
            "places": {name: name for name in known_places(view)},
            "people": {name: name for name in view.people},
            "stance": _named("stance", Stance),
            "layer": _named("layer", Layer),
            "genre": _named("genre", Genre),
            "hour": _named("hour", Hour),
            "threads": _named("panel", ThreadKind),
            "guards": _named("setup.guard.options", Strictness),
        },
    )


def _named(under: str, literal: object) -> dict[str, Text]:
    return {value: tr(f"{under}.{value}") for value in get_args(literal)}
