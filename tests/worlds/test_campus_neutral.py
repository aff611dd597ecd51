"""The rules name nothing of the default setting.

Some ids are everyday words, so a search alone would either miss uses or cry wolf. The search leaves out only what the
rules have a meaning of their own for. A game on a copy of the setting, in which every id and name differs, shows that
none of those is relied on.
"""

import ast
import json
import re
from datetime import timedelta
from pathlib import Path
from typing import get_args

import campus_year
from support.helpers import game_data
from support.schools import as_texts

from tallytale import Engine, ScriptedModel
from tallytale.content import bundled_content
from tallytale.content.checking import adapter
from tallytale.content.files import read_setting
from tallytale.content.loading import bundled_setting
from tallytale.content.rows import tables_in
from tallytale.worlds import campus
from tallytale.worlds.campus import WORLD
from tallytale.worlds.campus.content.fields import Period
from tallytale.worlds.campus.state import Campus

FOLDER = Path(campus.__file__).parent
CONTENT = bundled_content(WORLD)
NAMED = ("places", "cast", "items", "clubs", "jobs", "events")
TABLES = (*NAMED, "categories", "attributes", "subjects", "skills")


def literals():
    """Each string in the rules' code that is not a docstring, after where it is."""
    for file in FOLDER.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        strings = (node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
        yield from ((f"{file.name}:{node.lineno}", node.value) for node in strings if node not in docstrings)


def words():
    yield from ((key, f"{text.en}\n{text.zh}") for key, text in WORLD.catalog.entries.items())
    yield "examples", json.dumps(WORLD.catalog.examples, ensure_ascii=False)


def test_no_string_in_the_code_is_an_id():
    ids = {key for table in TABLES for key in getattr(CONTENT, table)} | {CONTENT.start.group.id}
    # A command's name, a field of the state, or a key of a setting's files is the rules' own word.
    own = {command.action for command in WORLD.commands}
    for schema in (Campus.model_json_schema(), adapter(WORLD.settings.files["currency"]).json_schema()):
        own |= {name for each in (schema, *schema.get("$defs", {}).values()) for name in each.get("properties", ())}
    assert ids & own == {"steps", "gift", "mood", "meal", "home"}
    assert [found for found in literals() if found[1] in ids - own] == []


def test_no_code_prompt_or_locale_holds_a_name():
    rows = [row for table in NAMED for row in getattr(CONTENT, table).values()]
    # Every school has a home and a classroom, and the rules call them that.
    names = [row.name for row in rows if row.id not in (CONTENT.home, CONTENT.classroom)]
    names += [CONTENT.title, CONTENT.start.group.name, CONTENT.currency.name]
    spellings = {each for name in names for each in (name.en, name.zh)} | {"Tianhua", "天华", CONTENT.currency.symbol}
    spellings |= {alias for person in CONTENT.cast.values() for alias in person.aliases}
    anyone = re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, spellings))})(?![a-z])", re.IGNORECASE)
    found = [(where, match[0]) for where, text in (*literals(), *words()) if (match := anyone.search(text))]
    assert found == [(next(where for where, text in literals() if text == "tianhua"), "tianhua")]


def renamed():
    """Tianhua with every row under another id and name, and every reference changed to match."""
    whole = json.loads(json.dumps(bundled_setting(WORLD).whole))
    tables = {name: rows for name, (_, rows) in tables_in(whole).items()}
    ids = {row["id"] for rows in tables.values() for row in rows}

    def changed(data, key=""):
        if isinstance(data, dict):
            is_by_id = key in ("paths", "effects", "needs", *get_args(Period))
            return {f"x_{k}" if is_by_id and k in ids else k: changed(each, k) for k, each in data.items()}
        if isinstance(data, list):
            return [changed(each, key) for each in data]
        return f"x_{data}" if key not in ("kinds", "en", "zh", "keys", "involves") and data in ids else data

    files = changed(whole)
    for table, (_, rows) in tables_in(files).items():
        for nth, row in enumerate(rows):
            row |= {"name": f"{table.title()} {chr(97 + nth // 26)}{chr(97 + nth % 26)}", "aliases": []}
    files["setting"]["without"] = {name: [row["id"] for row in rows] for name, rows in tables.items()}
    for name, more in whole["setting"]["without"].items():
        files["setting"]["without"][name] += more
    files["currency"] |= {"name": "marks", "symbol": "M", "aliases": []}
    return read_setting(WORLD, as_texts(files))


def day_at(engine, model, setting, prefix):
    """The player's numbers after a day that uses each thing that the rules need a setting to have."""
    game = engine.new_game("campus", seed=1, setup={"setting": setting})
    things = [{"do": "get", "name": "Odd pebble"}, {"do": "get", "name": "Odd ribbon"}]
    things += [
        {"do": "wear", "name": "Odd ribbon"},
        {"do": "hand", "name": "money", "total": 100, "who": f"{prefix}gym"},
    ]
    model.load({"narrator": [f"Morning.{game_data(items=things, npcs=[{'name': 'Mr Pike'}])}"]})
    assert game.say("I look around.").receipt.refusals == []
    presses = [{"action": "attend", "until_break": True}, {"action": "go", "place": f"{prefix}home"}]
    presses += [{"action": "study", "subject": f"{prefix}math"}, {"action": "sleep"}]
    said = [game.do(press).move.words for press in presses]
    state = game.state()
    player = state["player"] | {"name": said[1], "pike": state["npcs"]["Mr Pike"]["location"], "time": state["time"]}
    player["inventory"] = list(player["inventory"])
    return json.dumps(player).replace(prefix or "\0", "")


def test_a_day_goes_the_same_with_every_id_and_name_changed(home):
    model = ScriptedModel()
    with Engine(home, model=model) as engine:
        assert day_at(engine, model, dict(renamed().texts), "x_") == day_at(engine, model, "", "")


def test_random_play_needs_none_of_them():
    assert campus_year.play_year(0, timedelta(days=7), renamed())[0] == []
