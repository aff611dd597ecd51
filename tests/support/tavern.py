"""SillyTavern's files, written here from the format's description and with none of the product's code."""

import base64
import io
import json
import struct
import zipfile
import zlib
from random import Random

JPEG = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(40) + b"\xff\xd9"


def entry(comment, content, keys=(), enabled=True, constant=False, **extensions):
    return {
        "comment": comment, "content": content, "keys": list(keys), "secondary_keys": [], "enabled": enabled,
        "constant": constant, "insertion_order": 100, "use_regex": True, "extensions": extensions,
        "unheard_of": comment,
    }  # fmt: skip


def card(**fields):
    book = [
        entry("Ferry", "{{char}}'s ferry is the Teal.", ["ferry", "渡船"], probability="", scan_depth=None),
        entry("[InitVar]", "旅人:\n  铜钱: 10\n  $meta: {extensible: true}\nriver: calm", enabled=False),
        entry("more [initvar]", '```json\n{"旅人": {"name": "{{user}}",}, // who\n"$twist": 1}\n```', constant=True),
        entry("[mvu_plot] Style", "PLOT RULES", constant=True),
        entry("[mvu_update] Rules", "UPDATE RULES\n{{format_message_variable::stat_data}}", constant=True),
    ]
    data = {
        "name": "Wen",
        "description": "<BOT> rows {{User}} across.{{// a comment about {{char}} }}",
        "personality": "Patient.",
        "scenario": "Fog.",
        "first_mes": "{{char}} waves to {{user}}. 你好。<StatusPlaceHolderImpl/>",
        "alternate_greetings": ["A storm.<UpdateVariable>_.set('river', 'wild');</UpdateVariable>", ""],
        "mes_example": "<START>\n{{char}}: Mind the step.\n<start>\n{{char}}: Hold on.",
        "creator_notes": "NOTES FOR PLAYERS",
        "character_book": {"name": "River", "entries": book, "odd": 1},
        "extensions": {
            "regex_scripts": [{"findRegex": "/x/"}],
            "depth_prompt": {"prompt": "Keep it short.", "depth": ""},
        },
        "favourite_tea": {"kind": ["oolong", 1.5, None]},
    }
    return {"spec": "chara_card_v3", "spec_version": "3.0", "data": data | fields, "outer": True}


def as_json(document):
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def text_chunk(document, name=b"ccv3", kind=b"tEXt", packed=False):
    text = base64.b64encode(as_json(document))
    rest = {b"tEXt": text, b"zTXt": b"\0" + zlib.compress(text)}.get(kind)
    return chunk(
        kind, name + b"\0" + (rest or bytes([packed, 0]) + b"en\0\0" + (zlib.compress(text) if packed else text))
    )


def png(*texts):
    rows = b"".join(b"\0" + bytes((40, 4 * row, 160)) * 40 for row in range(60))
    image = chunk(b"IHDR", struct.pack(">IIBBBBB", 40, 60, 8, 2, 0, 0, 0)) + chunk(b"IDAT", zlib.compress(rows))
    return b"\x89PNG\r\n\x1a\n" + image + b"".join(texts) + chunk(b"IEND", b"")


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, body in members.items():
            archive.writestr(name, body)
    return data.getvalue()


def charx():
    assets = [
        {"type": "icon", "name": "main", "uri": "embeded://assets/icon/1.png", "ext": "png"},
        {"type": "emotion", "name": "glad", "uri": "embeded://assets/glad.png", "ext": "png"},
        {"type": "background", "name": "far", "uri": "https://example.invalid/far.png", "ext": "png"},
    ]
    return zipped({"card.json": as_json(card(assets=assets)), "assets/icon/1.png": png(), "assets/glad.png": b"glad"})


def chat(header=True):
    def said(name, text, **more):
        return {"name": name, "is_user": name == "Ann", "is_system": False, "mes": text} | more

    def coins(*counts):
        return [{"stat_data": {"coins": count}} if count else {} for count in counts]

    lines = [
        {"user_name": "unused", "character_name": "unused", "chat_metadata": {"variables": {"a": 1}}},
        said("Wen", "Hello.", swipes=["Hello.", "Evening."], swipe_id=0, variables=coins(10, 11)),
        said("Ann", "I pay. 我付钱。", send_date="March 3, 2025 9:05pm"),
        said("Wen", "Edited.\u2028", swipes=["One.", "Two.", "Three."], swipe_id=1, variables=coins(9, 8, 0)),
        said("Ann", "A SECRET", is_system=True),
        said("Ann", "Onward."),
        said("Wen", "<think>Hm.</think>Off we go.<UpdateVariable>_.add('coins', 5);</UpdateVariable>"),
        said("Wen", "Land!", variables={"0": {"stat_data": {"coins": 7}}}),
        said("Ann", "Thanks."),
    ]
    return "\n".join(json.dumps(line, ensure_ascii=False) for line in lines[not header :]).encode()


def world_file(*entries):
    return {"entries": {str(uid): {"uid": uid, "key": [], "disable": False} | each for uid, each in enumerate(entries)}}


def long_chat(count, words="The heron {} stands in the reeds, 苍鹭站在芦苇里。"):
    lines = [{"name": ("Wen", "Ann")[at % 2], "is_user": bool(at % 2), "mes": words.format(at)} for at in range(count)]
    return "\n".join(json.dumps(line, ensure_ascii=False) for line in lines).encode()


def heavy_charx(size, seed=0):
    """A card with an asset of so many bytes that do not compress."""
    return zipped({"card.json": as_json(card()), "assets/song.ogg": Random(seed).randbytes(size)}, zipfile.ZIP_STORED)
