"""The rules name nothing of the default setting: not in their source or their words, and not in how they play."""

import ast
import re
from itertools import count
from pathlib import Path

import pytest
import survival_runs
import yaml
from support.island import ISLE

from tallytale.content.checking import built
from tallytale.content.loading import bundled_setting
from tallytale.content.rows import tables_in
from tallytale.worlds import survival
from tallytale.worlds.survival import WORLD

FOLDER = Path(survival.__file__).parent
TABLES = ("places", "items", "works", "crops", "animals", "seasons", "skies")
ROWS = [row for table in TABLES for row in getattr(ISLE, table).values()]
START = ISLE.start
NAMES = [*(row.name for row in ROWS), START.companion.name, START.pet.name, START.counter, *START.children]
THEME = ["Greywater", "isle", "island", "ferry", "castaway", "ashore", "灰水", "岛", "渡船", "船难", "上岸"]
SPELLINGS = {*THEME, *(each for name in NAMES for each in (name.en, name.zh))}


def pattern_for(name):
    """A name as a whole word. A lone Chinese character is part of many words, so it counts only where it stands alone.

    A real use within a Chinese sentence still shows, in that sentence's English twin.
    """
    if name.isascii():
        return rf"\b{re.escape(name)}s?\b"
    return name if len(name) > 1 or name in THEME else rf"(?<![一-鿿]){name}(?![一-鿿])"


NAMED = re.compile("|".join(map(pattern_for, SPELLINGS)), re.IGNORECASE)
IDS = {row.id for row in ROWS}


def cannot_reach_a_table(node):
    """The parts of a node that no rule looks up and nobody is shown. The test of a renamed setting covers them too."""
    match node:
        case ast.Subscript(value=ast.Name("Literal")):
            # It declares the rules' own words, such as a kind of treatment.
            return ast.walk(node)
        case ast.Call(func=ast.Attribute(value=ast.Name("re")), args=[pattern, *_]):
            # It reads the story's words, as the lexicon's endings do.
            return ast.walk(pattern)
        case ast.Call(func=ast.Attribute(value=ast.Name("lexicon")), args=[key]):
            # It names a list of the story's words.
            return [key]
        case ast.Compare(left=field, comparators=[ast.Attribute(attr="model_fields_set")]):
            return [field]
        case ast.Module(body=[ast.Expr(docstring), *_]) | ast.FunctionDef(body=[ast.Expr(docstring), *_]):
            # A class's docstring is scanned, since it goes into the reference or a schema.
            return [docstring] if isinstance(docstring, ast.Constant) else []
    return []


def uses_in(source):
    """The string literals that are an id of the default setting, or hold one of its names."""
    tree = ast.parse(source)
    passed = {part for node in ast.walk(tree) for part in cannot_reach_a_table(node)}
    literals = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in passed)
    return [each for each in literals if isinstance(each, str) and (each in IDS or NAMED.search(each))]


def test_no_string_in_the_source_is_an_id_or_holds_a_name():
    uses = [(file.name, use) for file in FOLDER.rglob("*.py") for use in uses_in(file.read_text(encoding="utf-8"))]
    assert uses == [("format.py", WORLD.settings.default)]


@pytest.mark.parametrize(
    "line", ['take(game, "rope")', 'name == "water"', 'x = {"winter": 1}', 'say("Go to the Cave")', 'f"{who}在岛上"']
)
def test_the_scan_sees_a_real_use(line):
    assert len(uses_in(line)) == 1


def test_no_word_or_prompt_holds_a_name():
    texts = {key: f"{text.en} {text.zh}" for key, text in WORLD.catalog.entries.items()}
    texts["examples"] = str(WORLD.catalog.examples)
    assert {key: found for key, text in texts.items() if (found := NAMED.findall(text))} == {}


def test_the_stock_names_no_place_or_person():
    own = [*ISLE.places.values(), START.companion, START.pet]
    spellings = {*THEME, *(each for row in own for each in (row.name.en, row.name.zh))}
    quests = (FOLDER / "stock/quests.yaml").read_text(encoding="utf-8")
    assert [each for each in spellings if each.lower() in quests.lower()] == []
    goals = [goal for quest in yaml.safe_load(quests) for goal in (*quest["goals"], *quest.get("advanced", ()))]
    assert [goal for goal in goals if goal["do"] in ("visit", "explore") and "thing" in goal] == []


def renamed():
    """The default setting with every id and name of its places, things and weather replaced by nonsense."""
    whole, numbers = bundled_setting(WORLD).whole, count()
    ids = {key: f"zq{next(numbers)}k" for key in sorted(IDS)}
    names = {}
    # Where one of these stands, it is a word of the format and no id.
    not_ids = {"treats", "kind", "do", "roles", "cues", "tuning", "food", "effects"}

    def walk(data, key=""):
        if key in not_ids:
            return data
        if isinstance(data, list):
            return [walk(each, key) for each in data]
        if isinstance(data, dict):
            is_by_id = key in ("needs", "paths", "gives", "bag")
            return {ids[name] if is_by_id else name: walk(each, name) for name, each in data.items()}
        return ids.get(data, data) if isinstance(data, str) else data

    files = walk(whole)
    for table in TABLES:
        for row in tables_in(files)[table][1]:
            name = names.setdefault((table if table != "crops" else "items", row["id"]), f"Xv{next(numbers)}j")
            row.update(name=name, aliases=[])
    return built(WORLD.settings, files)


@pytest.mark.parametrize("company", ["alone", "companion"])
def test_the_same_setting_under_other_names_plays_the_same(company):
    def numbers(island):
        game = island.game
        return island.depth, game.body, game.mind, game.environment.felt, game.system.points, len(game.devices)

    content = renamed()
    assert not any(getattr(content, table).called(name) for table in TABLES for name in (*IDS, *SPELLINGS))
    (usual, _), (other, problems) = (survival_runs.live(2, 8, company, each) for each in (ISLE, content))
    assert (numbers(other), problems) == (numbers(usual), [])
