"""Two worlds with one id."""

import pytest
from support import tavern
from support.helpers import tallytale
from support.hosting import Player
from support.internals import runtime_of, session_of
from support.saves import exported, imported
from support.server import serving

from tallytale import Engine


def world(title, **starts):
    variables = "".join(f"\n  {name}: {{start: {start}}}" for name, start in starts.items())
    return tavern.zipped({"world.yaml": f"id: toy\ntitle: {title}\nvariables:{variables}"})


@pytest.fixture
def bring(engine, tmp_path):
    def bring(data, **options):
        (file := tmp_path / "world.zip").write_bytes(data)
        return engine.import_file(file, **options).id

    return bring


def variables(engine, *saves):
    return [[name for name in engine.open_game(save).state() if name in ("oil", "gold", "wick")] for save in saves]


def test_both_are_kept_unless_one_is_said_to_be_a_new_version(engine, bring):
    saves = [bring(each) for each in (world("Lamp", oil=3), world("Mine", gold=5), world("Mine", gold=5))]
    assert (variables(engine, *saves), engine.worlds()[-2:]) == ([["oil"], ["gold"], ["gold"]], ["toy", "toy~2"])
    bring(world("Mine", gold=5, wick=1), new_version=True)
    assert (variables(engine, *saves[:2]), engine.worlds()[-2:]) == ([["oil"], ["gold", "wick"]], ["toy", "toy~2"])


def test_the_command_line_says_which_it_did(tmp_path):
    said = []
    for data, flags in (
        (world("Lamp", oil=3), ()),
        (world("Mine", gold=5), ()),
        (world("Lamp", oil=4), ["--new-version"]),
    ):
        (file := tmp_path / "world.zip").write_bytes(data)
        said.append(tallytale("import", file, *flags).stdout)
    assert ("as “toy~2”" in said[1], "in place of" in said[2]) == (True, True)


def test_a_save_takes_its_world_along_and_never_runs_another(engine, bring, tmp_path):
    file = exported(session_of(engine.open_game(bring(world("Lamp", oil=3)))))
    bring(world("Lamp", oil=3, wick=1), new_version=True)
    assert variables(engine, imported(runtime_of(engine), file)) == [["oil", "wick"]]
    with Engine(tmp_path / "elsewhere") as other:
        (zipped := tmp_path / "mine.zip").write_bytes(world("Mine", gold=5))
        assert variables(other, other.import_file(zipped).id, imported(runtime_of(other), file)) == [["gold"], ["oil"]]


def test_a_members_save_adds_no_world_but_opens_on_an_edited_one(home):
    with serving(home, hosted=True) as address:
        host, member = Player(address, "Ann"), Player(address, "Bo")
        host.bring(world("Lamp", oil=3))
        file, source = member.export(member.begin("toy")), home / "worlds" / "toy" / "world.yaml"
        text, answers = source.read_text(encoding="utf-8"), []
        for edited in (text + "\nblurb: Keep it lit.", text.replace("oil", "gold")):
            source.write_text(edited, encoding="utf-8")
            answers.append(member.bring(file).status_code)
        assert (answers, [each.name for each in (home / "worlds").iterdir()]) == ([201, 422], ["toy"])
