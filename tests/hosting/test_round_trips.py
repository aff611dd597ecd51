"""Whatever way saves travel, they end equal to those that stayed at home."""

import json
import os
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from random import Random

import pytest
from support import tavern
from support.helpers import game_data, patch
from support.hosting import scratch_database
from support.internals import edit_text, runtime_of, session_of
from support.saves import exported, imported

from tallytale import Engine, Refused, ScriptedModel
from tallytale.cli import hosting
from tallytale.memory.search import search
from tallytale.play.runtime import title_of
from tallytale.store.records import Pin

WORLD = "id: toy\ntitle: Toy {0}\nvariables:\n  gold{0}: {{start: {0}}}"
FILES = {
    "card.charx": tavern.charx(),
    "heavy.charx": tavern.heavy_charx(1024**2),
    "chat.jsonl": tavern.chat(),
    **{f"toy{number}.zip": tavern.zipped({"world.yaml": WORLD.format(number)}) for number in (1, 2)},
}
STEPS = 45
NOW = datetime(2026, 3, 3, tzinfo=UTC)


class Library:
    """Saves are known by their place in `saves`, since a copy has an id of its own."""

    def __init__(self, folder, url=""):
        self.folder, self.url, self.script, self.saves = folder, url, ScriptedModel(), []
        self._open()

    def _open(self):
        with self._environment():
            self.engine = Engine(self.folder, model=self.script)
        runtime_of(self.engine).facilities.clock = lambda: NOW

    @contextmanager
    def _environment(self):
        with pytest.MonkeyPatch.context() as patched:
            patched.setenv("TALLYTALE_HOME", str(self.folder))
            patched.setenv("TALLYTALE_DATABASE_URL", self.url)
            yield

    def close(self):
        self.engine.close()

    def play(self, luck, files):
        """One step of a player's, the same for the same luck."""
        step = luck.choice(["say"] * 5 + ["new", "bring", "bring", "reroll", "back", "pin", "edit", "erase"])
        words = f"The heron {luck.randrange(1000)} 苍鹭."
        if step == "new" or not self.saves:
            self.saves.append(self.engine.new_game(luck.choice(["campus", "freeform"]), seed=1).id)
            return
        if step == "bring":
            self.saves.append(self.engine.import_file(files / luck.choice(list(FILES))).id)
            return
        game = self.engine.open_game(luck.choice(self.saves))
        session, count = session_of(game), {"op": "add", "path": "/count", "value": luck.randrange(99)}
        self.script.load([words + (patch(count) if session.world.id == "freeform" else game_data())])
        with suppress(Refused):
            match step:
                case "say":
                    game.say(words)
                case "reroll":
                    game.reroll()
                case "back":
                    game.back()
                case "pin":
                    with session.tree.changing_notes() as notes:
                        notes.pins.append(Pin(text=words, turn=game.last.id))
                case "edit" if game.history()[0].prose:
                    edit_text(session, game.history()[0].id, 0, words, game.last.id)
                case "erase":
                    self._erase(game.id)
                    self.saves.remove(game.id)
        self.engine.wait()

    def export_and_import(self, place):
        file = exported(session_of(self.engine.open_game(old := self.saves[place])))
        self._erase(old)
        self.saves[place] = imported(runtime_of(self.engine), file)

    def back_up_and_restore(self, folder, url):
        with self._environment():
            hosting.backup(file := folder.with_suffix(".backup"))
        self.close()
        self.folder, self.url = folder, url
        with self._environment():
            hosting.restore(file)
        self._open()

    def move(self, url):
        self.close()
        self.url = url
        with self._environment():
            hosting.move()
        self._open()

    def contents(self):
        assert sorted(each.id for each in self.engine.saves()) == sorted(self.saves)
        return [self._contents(self.engine.open_game(each)) for each in self.saves]

    def _contents(self, game):
        session, file = session_of(game), json.loads(exported(session_of(game)))
        for turn in file["turns"]:
            for cost in turn["story"]["receipt"].get("costs", ()):
                del cost["seconds"]
            turn.pop("prompts", None)
        asked = [session.tree.prompts(turn.id) for turn in game.history()]
        found = [hit.turn.depth for hit in search(session.branch(session.tree.save()), "苍鹭")]
        return file, asked, found, game.state(), title_of(session.world)

    def _erase(self, save_id):
        runtime_of(self.engine).shelf.delete(save_id)
        runtime_of(self.engine).shelf.erase(save_id)


@pytest.mark.parametrize("seed", range(3))
def test_saves_that_travel_end_equal_to_those_that_stay(tmp_path, postgres, monkeypatch, seed):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    luck, journeys = Random(seed), []
    with ExitStack() as stack:

        def new_postgres():
            return stack.enter_context(scratch_database(os.environ["TEST_POSTGRES_URL"]))

        staying, travelling = (stack.enter_context(closing(Library(tmp_path / name))) for name in ("a", "b"))
        for number in range(STEPS):
            for library in (staying, travelling):
                library.play(Random(f"{seed} {number}"), tmp_path)
            if travelling.saves and luck.random() < 0.4:
                travelling.export_and_import(luck.randrange(len(travelling.saves)))
            if number % 9 == 8:
                if not travelling.url and "move" not in journeys[-2:]:
                    travelling.move(new_postgres())
                    journeys.append("move")
                else:
                    url = new_postgres() if luck.random() < 0.4 else ""
                    travelling.back_up_and_restore(tmp_path / f"home{number}", url)
                    journeys.append("restore")
                assert travelling.contents() == staying.contents(), journeys
        assert {"move", "restore"} <= set(journeys)
        assert sum(len(file["turns"]) for file, *_ in staying.contents()) > 15
