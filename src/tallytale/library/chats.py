"""A chat in JSON Lines, as a tree in which swipes are branches."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import Refused
from tallytale.core.values import Json, storable
from tallytale.formats.datafiles import parse_json
from tallytale.lang.catalog import tr
from tallytale.library.parcel import Parcel, Scene, list_in, number_in, object_in, text_in
from tallytale.library.variables import without_schema

_HEADER = ("user_name", "character_name", "chat_metadata")
_ATTACHED = ("image", "media", "file", "files")
_MOST_VERSIONS = 100_000


@dataclass
class _Message:
    """One message of a chat file. Each of its `versions` has only `prose`, `state` and `at`, whoever said it."""

    name: str
    is_user: bool
    hidden: bool
    versions: list[Scene]
    chosen: int


def is_chat(text: str) -> bool:
    with suppress(Refused):
        first = object_in(parse_json(text.lstrip().partition("\n")[0]))
        return "mes" in first or not first.keys().isdisjoint(_HEADER)
    return False


def read_chat(text: str, parcel: Parcel) -> None:
    messages = list(_messages(text, parcel))
    if not messages:
        raise Refused(tr("file.empty_chat"))
    speakers = list(dict.fromkeys(each.name for each in messages if not (each.is_user or each.hidden)))
    parcel.card.name = parcel.card.name or next(iter(speakers), "")
    parcel.user = next((each.name for each in messages if each.is_user and each.name), parcel.user)
    parcel.name = parcel.card.name or parcel.name
    parcel.leave("speakers", *(name for name in speakers if name != parcel.card.name and len(speakers) > 1))
    _grow(messages, parcel, named=len(speakers) > 1)
    parcel.counts["messages"] = len(messages)
    parcel.converted.append(tr("took.messages", count=len(messages)))
    counts = {
        "swipes": sum(len(each.versions) - 1 for each in messages),
        "states": sum(version.state is not None for each in messages for version in each.versions),
        "hidden": sum(each.hidden for each in messages),
    }
    parcel.converted += [tr(f"took.{what}", count=count) for what, count in counts.items() if count]


def _messages(text: str, parcel: Parcel) -> Iterator[_Message]:
    versions = 0
    # Not `splitlines`: a message may hold U+2028.
    for number, line in enumerate(with_checkpoints(text.split("\n")), 1):
        if not line.strip():
            continue
        try:
            record = object_in(parse_json(line))
            message = _message(record, parcel) if "mes" in record or "swipes" in record else None
        except Refused:
            record, message = {}, None
        if message:
            yield message
        elif not versions and not record.keys().isdisjoint(_HEADER):
            _read_header(record, parcel)
        else:
            parcel.leave("lines", str(number))
        if (versions := versions + (len(message.versions) if message else 1)) > _MOST_VERSIONS:
            raise Refused(tr("file.too_many_entries", limit=_MOST_VERSIONS))


def _read_header(header: dict[str, Json], parcel: Parcel) -> None:
    name, metadata = text_in(header.get("character_name")), object_in(header.get("chat_metadata"))
    parcel.card.name = "" if name == "unused" else name[:200]
    parcel.card.note = text_in(metadata.get("note_prompt"))
    unused = ("variables", "world_info", "scenario", "script_injects")
    parcel.leave("fields", *(f"chat_metadata.{key}" for key in unused if metadata.get(key)))


def _message(record: dict[str, Json], parcel: Parcel) -> _Message:
    texts = [text_in(each) for each in with_checkpoints(list_in(record.get("swipes")))] or [""]
    chosen = int(number_in(record.get("swipe_id")) or 0)
    said = text_in(record["mes"]) if "mes" in record else None
    if not 0 <= chosen < len(texts):
        chosen = texts.index(said) if said in texts else len(texts)
        texts += [""] * (chosen == len(texts))
    # An edit changes `mes`, and not always its swipe.
    texts[chosen] = texts[chosen] if said is None else said
    variables = record.get("variables")
    listed = enumerate(variables) if isinstance(variables, list) else object_in(variables).items()
    by_swipe = {str(place): each for place, each in listed}

    def state(place: int) -> Json:
        found = object_in(by_swipe.get(str(place))).get("stat_data")
        return without_schema(storable(found), parcel) if isinstance(found, dict) else None

    parcel.leave("attachments", *(key for key in _ATTACHED if object_in(record.get("extra")).get(key)))
    at = _moment(record.get("send_date"))
    versions = [Scene(prose=text, state=state(place), at=at) for place, text in enumerate(with_checkpoints(texts))]
    is_user, hidden = (record.get(key) in (True, "true") for key in ("is_user", "is_system"))
    return _Message(text_in(record.get("name"))[:200], is_user, hidden, versions, chosen)


def _moment(value: Json) -> datetime | None:
    with suppress(ValueError, OverflowError, OSError):
        if (milliseconds := number_in(value)) is not None:
            return datetime.fromtimestamp(milliseconds / 1000).astimezone()
        text = text_in(value)
        return (
            datetime.fromisoformat(text) if "T" in text else datetime.strptime(text, "%B %d, %Y %I:%M%p")
        ).astimezone()
    return None


def _grow(messages: list[_Message], parcel: Parcel, *, named: bool) -> None:
    """Add the messages to the parcel as turns.

    The player's message and the reply to it are one turn, unless only one of them is hidden.
    """
    scenes = parcel.scenes
    scenes += [Scene()] if messages[0].is_user else []
    head: int | None = 0 if scenes else None
    asked = Scene()
    for message, following in zip(messages, [*messages[1:], None], strict=True):
        answered = message.is_user and following and not following.is_user and following.hidden == message.hidden
        parent = head
        for place, version in enumerate(with_checkpoints(message.versions)):
            scene = replace(version, parent=parent, hidden=message.hidden)
            if message.is_user:
                scene.words, scene.prose = version.prose, ""
            else:
                scene.words, scene.speaker = asked.words, message.name if named else ""
                scene.state = asked.state if scene.state is None else scene.state
            if answered and place == message.chosen:
                asked = scene
                continue
            scenes.append(scene)
            head = len(scenes) - 1 if place == message.chosen else head
        asked = asked if answered else Scene()
    parcel.head = head or 0
