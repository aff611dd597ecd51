"""Makes the data folder that every later version must open: `python -m support.keepsakes FOLDER`, from `tests`.

Run it into a new folder under `tests/fixtures` whenever a stored format changes. Never change or remove an old one.
"""

import gzip
import json
import sys
import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

from support import tavern
from support.helpers import game_data
from support.saves import exported
from tallytale import ScriptedModel
from tallytale.models.choice import ModelChoice
from tallytale.play.files.importing import ImportOptions, import_file
from tallytale.play.runtime import Runtime
from tallytale.store.records import Move, Pin

PASSWORD = "otter lantern 7"
SUMMARY = "<minor_summary>A heron stood by.</minor_summary>"
MOVES = {
    "campus": (
        "zh-CN",
        {"name": "小满"},
        [{"action": "go", "place": "cafeteria"}, {"action": "buy", "item": "melon_bread"}],
        {
            "narrator": "苍鹭飞过。"
            + game_data(time_delta={"minute": 30}, delta={"player.money": -10})
            + '<social_msg from="lu_yu">明天下雨。</social_msg>'
        },
    ),
    "survival": (
        "en",
        {"company": "companion"},
        [{"action": "travel", "place": "stream"}, {"action": "make_camp"}, {"action": "gather", "item": "wood"}],
        {
            "narrator": "A heron stands by.",
            "bookkeeper": '{"elapsed": 20, "gain": [{"item": "clay", "source": "dug"}]}',
        },
    ),
    "novel": ("zh-CN", {}, [], {"narrator": "窗外飞过一只苍鹭。", "bookkeeper": '{"elapsed": 10}'}),
    "groupchat": ("en", {"members": [{"name": "Wen"}, {"name": "Ida"}]}, [], {"Wen": "A heron!", "Ida": "Where?"}),
    "freeform": ("en", None, [], {"narrator": "A heron stands by. _.add('旅人.铜钱', 1);"}),
    "quiz": ("en", {"password": PASSWORD}, [{"action": "start_quiz"}, *({"answer": each} for each in "ABCDABCD")], {}),
}


def go_on(session, model):
    """One more turn of the kind that the save is full of."""
    if session.world.id == "quiz":
        return session.begin(Move(action={"answer": "A"}))()
    replies = MOVES[session.world.id][3]
    model.load(
        {role: [text + SUMMARY * (role == "narrator")] for role, text in replies.items()}
        | {"summarizer": ["Herons."] * 4}
    )
    turn = session.begin(Move(words="@all heron 苍鹭"))()
    session.facilities.jobs.wait()
    return turn


def contents(session):
    """Every turn on every branch, with its state as it was stored and its prompts."""
    tree = session.tree
    return [
        {
            "turn": tree.turn(each).model_dump(mode="json", exclude={"id", "parent"}),
            "state": tree.state(each).value,
            "prompts": [[message.chat_form() for message in prompt.messages] for prompt in tree.prompts(each)],
        }
        for each, _ in tree.outline()
    ]


def _played(runtime, model, world):
    lang, setup, buttons, _ = MOVES[world]
    if setup is None:
        session = runtime.session(
            import_file(
                runtime,
                BytesIO(tavern.png(tavern.text_chunk(tavern.card()))),
                "wen.png",
                lang,
                ImportOptions(you="Ida"),
            ).id
        )
    else:
        session = runtime.new_session(world, lang=lang, seed=1, setup=setup)
    model.load([])
    for button in buttons:
        session.begin(Move(action=button))()
    if session.world.rewindable:
        for number in range(16):
            go_on(session, model)
            if number == 2:
                session.back(1)
        with session.tree.changing_notes() as notes:
            notes.pins.append(Pin(text="The heron is a friend.", turn=session.last().id))
    return session


def make(folder):
    files, expected, model = {}, {}, ScriptedModel()
    with tempfile.TemporaryDirectory() as name:
        with closing(Runtime(home := Path(name), model, real=False)) as runtime:
            runtime.configure(asked=True, models={"summarizer": ModelChoice(provider="ollama", name="qwen3:4b")})
            for world in MOVES:
                session = _played(runtime, model, world)
                notes = session.tree.save().notes.model_dump(mode="json")
                expected[world] = {"turns": contents(session), "now": session.state(), "notes": notes}
                if session.world.rewindable:
                    files[f"{world}.json"] = exported(session)
        files |= {each: (home / each).read_bytes() for each in ("tallytale.db", "settings.json")}
    folder.mkdir(parents=True)
    for name, data in (files | {"expected.json": json.dumps(expected, ensure_ascii=False).encode()}).items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))


if __name__ == "__main__":
    make(Path(sys.argv[1]))
