"""Files as other programs save them, and files that are meant to hurt."""

import json
import subprocess
import sys
import zipfile
import zlib

import pytest
from support import tavern
from support.authoring import tutorial_files, write_world
from support.helpers import tallytale
from support.internals import runtime_of, session_of
from support.tavern import as_json, card, chat, png, text_chunk, world_file, zipped

from tallytale import Refused
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.play.host.settings import Settings

CHINESE = "这是一个关于河流和渡船的故事。"
SAVED = [
    ("utf-8-sig", "\n"),
    ("utf-8", "\r\n"),
    ("utf-16", "\r\n"),
    ("utf-16-le", "\n"),
    ("utf-16-be", "\n"),
    ("utf-32", "\n"),
    ("gb18030", "\r\n"),
]
TEXTS = {
    "card.json": as_json(card(scenario=CHINESE)).decode(),
    "book.json": as_json(world_file({"comment": "河", "content": CHINESE})).decode(),
    "chat.jsonl": chat().decode().replace("Onward.", CHINESE) + "\n\n",
}


def resaved(text, encoding, ending):
    return text.replace("\n", ending).encode(encoding)


@pytest.mark.parametrize("name", TEXTS)
def test_a_library_reads_the_same_however_it_was_saved(engine, tmp_path, name):
    def imported(data, called):
        (tmp_path / called).write_bytes(data)
        game = engine.import_file(tmp_path / called)
        save = session_of(game).tree.save()
        said = [(turn.move.words, turn.prose) for turn in game.history()]
        return said, game.state(), save.setup["card"] | {"file": ""}, [each.content for each in save.notes.lore]

    plain = imported(TEXTS[name].encode(), name)
    assert CHINESE in str(plain)
    assert [form for form in SAVED if imported(resaved(TEXTS[name], *form), name.upper()) != plain] == []


@pytest.mark.parametrize("form", SAVED, ids=str)
def test_so_do_a_world_a_scenario_and_the_settings(engine, tmp_path, form):
    (folder := tmp_path / "stall").mkdir()
    world = tutorial_files()["stall/world.yaml"].replace("One night", CHINESE).replace("\nopening:", "\n#")
    (folder / "World.YAML").write_bytes(resaved(world, *form))
    (folder / "Opening.MD").write_bytes(resaved(f"{CHINESE}\n{{{{ coins }}}}\n", *form))
    assert engine.new_game(runtime_of(engine).worlds.link(folder).id).last.prose == f"{CHINESE}\n12"
    (file := tmp_path / "A.YML").write_bytes(resaved(f"world: stall\nsteps:\n  - say: {CHINESE}\n", *form))
    assert [(each.world, each.steps[0].say) for each in load_scenarios(file)] == [(str(folder), CHINESE)]
    (tmp_path / "settings.json").write_bytes(resaved('{\n"bookkeeping": "inline"\n}\n', *form))
    assert Settings.load(tmp_path).bookkeeping == "inline"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", png(), "plain picture"),
        ("a.jpg", tavern.JPEG, "plain picture"),
        ("a.png", png(text_chunk(card()))[:-400], "PNG is damaged or cut short"),
        ("a.png", png(tavern.chunk(b"tEXt", b"chara\0abcde")), "not valid base64"),
        ("a.json", as_json(card())[:900], "line .* is not valid JSON"),
        ("a.JSON", b"Once upon a time there was a story.", "not valid JSON"),
        ("a.json", b'{"name": "left-pad", "version": "1"}', "not a character card"),
        ("a.json", b'{"spec": "chara_card_v2", "data": {}}', "card is empty"),
        ("a.json", b'{"a":' * 5000, "64"),
        ("a.jsonl", b'{"user_name": "a"}', "no messages"),
        ("a.charx", tavern.charx()[:-30], "archive is damaged"),
        ("a.charx", zipped({"other": "x"}), "not a character card"),
        ("a.charx", zipped({"card.json": "{}"}, zipfile.ZIP_BZIP2), "ordinary zip"),
        *(
            ("a.charx", zipped({"card.json": as_json(card()), path: "x"}), "outside the archive")
            for path in ("../x", "a/../../x", "/x", "C:/x", "..\\x")
        ),
        ("a.zip", zipped({"world.yaml": "id: campus\ntitle: Mine"}), "belongs to a world"),
        ("a.zip", zipped({"world.yaml": "id: ../up\ntitle: Mine"}), "world.yaml:1"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_names_its_cause_and_adds_nothing(engine, home, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Refused, match=cause):
        engine.import_file(tmp_path / name)
    assert (engine.saves(), runtime_of(engine).characters.all(), list(home.glob("worlds/*"))) == ([], {}, [])


def laughs(leaf="lol"):
    return f"a0: &a0 {leaf}\n" + "".join(
        f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 10 if leaf == "lol" else 6)
    )


def packed_zeros(megabytes):
    packer = zlib.compressobj()
    return b"".join(packer.compress(bytes(2**20)) for _ in range(megabytes)) + packer.flush()


HARMFUL = {
    "a zip bomb": (lambda: zipped({"card.json": bytes(101 * 2**20)}), "unpacks to more"),
    "many members": (lambda: zipped(dict.fromkeys(map(str, range(20_001)), "")), "20000 files"),
    "a PNG bomb": (lambda: png(tavern.chunk(b"zTXt", b"chara\0\0" + packed_zeros(600))), "unpacks to more"),
    "many values": (lambda: zipped({"card.json": '{"a": [' + "[]," * 20_000_000 + "0]}"}), "too many values"),
    "aliases": (lambda: zipped({"world.yaml": laughs()}), "aliases expand too far"),
    "long aliases": (lambda: zipped({"world.yaml": laughs("x" * 50_000)}), "aliases expand too far"),
    "aliases in a card": (
        lambda: as_json(world_file({"comment": "[InitVar]", "content": laughs()})),
        "aliases expand too far",
    ),
    "a pattern": (lambda: as_json(world_file({"content": "x", "key": ["/((a{999}){999}){999}/"]})), "too costly"),
    "a template": (
        lambda: zipped({"world.yaml": 'id: a\ntitle: a\nopening: "{{ ([1] * 9 ** 8) | list }}"'}),
        "world.yaml:3",
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this cap on memory.")
@pytest.mark.parametrize("kind", HARMFUL)
def test_a_harmful_file_is_refused_under_a_cap_on_memory(tmp_path, kind):
    make, cause = HARMFUL[kind]
    (file := tmp_path / "file").write_bytes(make())
    capped = (
        "import resource as r; r.setrlimit(r.RLIMIT_DATA, (2**29, 2**29)); from tallytale.cli.main import main; main()"
    )
    done = subprocess.run([sys.executable, "-c", capped, "import", file], capture_output=True, text=True, check=False)
    assert (cause in done.stdout + done.stderr, "Traceback" in done.stderr) == (True, False), done


def test_runaway_patterns_and_macros_do_not_stop_a_turn(engine, script, tmp_path):
    entries = [{"content": "x", "key": [f"/^(a|aa)+{number}$/"]} for number in range(300)]
    entries.append({"comment": "[InitVar]", "content": json.dumps({"big": "x" * 100_000})})
    flood = {"content": "{{getvar::big}}" * 50_000 + "{{" * 50_000, "constant": True, "order": 0}
    (file := tmp_path / "book.json").write_bytes(as_json(world_file(*entries, flood)))
    script.load(["Still here."])
    assert engine.import_file(file).say("a" * 200 + "!").prose == "Still here."


def test_a_worlds_link_to_another_file_is_refused(tmp_path):
    (tmp_path / "diary").write_text("private")
    (write_world(tmp_path / "toy", "") / "narrator.md").symlink_to(tmp_path / "diary")
    assert "not a link to somewhere else" in tallytale("import", tmp_path / "toy").stderr
