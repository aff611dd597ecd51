import base64
import io
import json
import re
import zipfile
from io import BytesIO

import pytest
from support import tavern
from support.helpers import delta, patch, play, prompt_of, tallytale
from support.internals import runtime_of, session_of
from support.saves import exported
from support.tavern import as_json, card, chat, png, text_chunk, world_file

from tallytale import Engine, Refused, ScriptedModel
from tallytale.play.files.importing import inspect_file
from tallytale.play.host.registry import Registry

START = {"旅人": {"铜钱": 10, "name": "Ann"}, "river": "calm", "$twist": 1}
FORMS = {
    "json": as_json(card()),
    "V2": as_json(card() | {"spec": "chara_card_v2"}),
    "flat": as_json(card()["data"]),
    "tEXt": png(text_chunk(card(name="Old"), b"chara"), text_chunk(card())),
    "zTXt": png(text_chunk(card(), b"Chara", b"zTXt")),
    "iTXt": png(text_chunk(card(), b"CCV3", b"iTXt")),
    "packed iTXt": png(text_chunk(card(), b"chara", b"iTXt", packed=True)),
    "a broken ccv3": png(tavern.chunk(b"tEXt", b"ccv3\0e30x"), text_chunk(card(), b"chara")),
    "charx": tavern.charx(),
    "behind a JPEG": tavern.JPEG + tavern.charx(),
}


@pytest.fixture
def bring(engine, tmp_path):
    def bring(data, name="file.bin"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else as_json(data))
        return engine.import_file(tmp_path / name, you="Ann")

    return bring


def inspected(data, name="file"):
    return inspect_file(Registry(), BytesIO(data), name)


def prompts(tmp_path, document, *steps, **scenario):
    (file := tmp_path / "card.json").write_bytes(as_json(document))
    steps = steps or [{"say": "Where is the ferry?", "replies": {"narrator": "There.", "bookkeeper": "{}"}}]
    return play(str(file), *steps, setup={"you": "Ann"}, **scenario)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_card_plays(engine, bring, form):
    facts, game = inspected(FORMS[form]), bring(FORMS[form])
    assert [facts[key] for key in ("kind", "name", "greetings", "lore_entries")] == ["card", "Wen", 2, 5]
    assert (game.last.prose, game.state()) == ("Wen waves to Ann. 你好。", START)
    assert [note.en for note in game.last.receipt.notes] == facts["ignored"]
    assert all(word in " ".join(facts["ignored"]) for word in ("regex_scripts", "favourite_tea"))
    assert ("铜钱", "10") in [(row.label.en, row.value.en) for panel in game.panels() for row in panel.rows]
    other = game.go_to(session_of(game).tree.children([None])[None][1])
    assert (other.prose, game.state()["river"]) == ("A storm.", "wild")
    [member] = runtime_of(engine).characters.all().values()
    assert (member.avatar and session_of(game).vault.file(member.avatar)) == (
        "" if form in ("json", "V2", "flat") else png()
    )


def test_what_each_model_is_told(tmp_path):
    result = prompts(tmp_path, card(system_prompt="Rhyme. {{original}}", post_history_instructions="{{char}} LAST"))
    narrator, keeper = (prompt_of(result, place) for place in (0, 1))
    assert narrator.startswith("Rhyme. You narrate")
    assert narrator.index("Where is the ferry?") < narrator.index("Wen LAST")
    wanted = [
        "Wen rows Ann across.\n",
        "Patient.",
        "Fog.",
        "Wen's ferry is the Teal.",
        "PLOT RULES",
        "Keep it short.",
        "nothing sexual",
    ]
    assert [each for each in wanted if each not in narrator] == []
    assert narrator.count("An example of how Wen speaks") == 2
    assert re.findall(r"(?i)UPDATE RULES|NOTES FOR|<start>|twist|comment|\{\{|// who", narrator) == []
    assert ("UPDATE RULES\n旅人:\n  铜钱: 10" in keeper, re.findall("PLOT RULES|twist|Teal", keeper)) == (True, [])
    assert "UPDATE RULES" in prompt_of(prompts(tmp_path, card(), bookkeeping="inline"))


def test_a_narrators_own_block_counts_when_no_bookkeeper_answers(tmp_path):
    step = {"say": "Pay.", "replies": ["Paid." + patch(delta("/旅人/铜钱", -3))], "expect": {"旅人.铜钱": 4}}
    assert prompts(tmp_path, card(), step, given={"旅人.铜钱": 7}).prose == "Paid."


def test_macros(tmp_path):
    text = (
        "[{{DATE}} {{time}}|{{getvar::river}}|{{get_message_variable::stat_data.旅人}}|"
        "{{getvar::no.such}}|{{getvar::$twist}}|"
        "{{setvar::river::dry}}|{{odd::{{char}}}}|{{pick::a::b::c::d}}|{{random:x\\,1,{{user}}}}|{{roll:3d6+100}}]"
    )
    say = {"say": "Hm.", "replies": ["So."], "at": "2025-03-03T21:30", "expect": {"river": "calm"}}
    runs = [[say] * count for count in range(1, 9)] + [[say, say | {"say": None, "reroll": True}]]
    results = [prompts(tmp_path, card(description=text), *steps) for steps in runs]
    filled = [re.search(r"\[(2025.*)\]", prompt_of(result))[1].split("|") for result in results]
    assert filled[0][:7] == ["2025-03-03 21:30", "calm", '{"铜钱": 10, "name": "Ann"}', "", "", "", "{{odd::Wen}}"]
    picks, draws, rolls = ({each[place] for each in filled} for place in (7, 8, 9))
    assert (len(picks), draws, filled[-1]) == (1, {"x,1", "Ann"}, filled[0])
    assert len(rolls) > 2
    assert all(103 <= int(each) <= 118 for each in rolls)
    assert len({result.requests[0]["messages"][0]["content"] for result in results}) == 1


def test_a_lorebooks_settings_in_both_spellings(bring):
    ours = {
        "title": "T", "content": "C", "keys": ["a", "/b,c/i"], "secondary_keys": ["d"], "logic": "not_any",
        "enabled": False, "constant": True, "probability": 40, "scan_depth": 5, "case_sensitive": True,
        "whole_words": False, "order": 7, "position": "depth", "depth": 2, "exclude_recursion": True,
        "prevent_recursion": True, "delay_until_recursion": True, "group": "g", "group_weight": 3,
        "group_override": True, "sticky": 1, "cooldown": 2, "delay": 3,
    }  # fmt: skip
    shared = {
        "selectiveLogic": 2,
        "position": 4,
        "depth": "2",
        "probability": 40,
        "group": "g",
        "sticky": 1,
        "cooldown": 2,
        "delay": 3,
    }
    in_world = shared | {
        "comment": "T", "content": "C", "key": "a, /b,c/i", "keysecondary": ["d"], "disable": True, "constant": True,
        "order": 7, "scanDepth": 5, "caseSensitive": True, "matchWholeWords": False, "excludeRecursion": True,
        "preventRecursion": True, "delayUntilRecursion": 1, "groupWeight": 3, "groupOverride": True,
    }  # fmt: skip
    inner = {
        name: ours[name] for name in ours if name.endswith("recursion") or name.startswith(("group_", "scan", "case"))
    }
    in_card = tavern.entry("T", "C", ours["keys"], False, True, match_whole_words=False, **shared, **inner)
    in_card |= {"secondary_keys": ["d"], "insertion_order": 7, "position": "before_char"}
    for document in (world_file(in_world), card(character_book={"entries": [in_card]})):
        game = bring(document)
        for each in (game, bring(exported(session_of(game), "lorebook"))):
            assert [entry.model_dump(exclude={"origin"}) for entry in session_of(each).tree.save().notes.lore] == [ours]


def test_what_a_lorebook_leaves_out_is_named(bring):
    entries = [
        {"comment": "Staged", "content": "<% if (x) { %>A<% } %>", "constant": True},
        {"content": "@@depth 1\n@@role user\n{{lastMessage}}", "key": ["/(/", "c++"], "vectorized": True},
        {"content": "x", "keysecondary": ["y"], "selective": False, "probability": 0, "useProbability": False},
        {"comment": "[InitVar] bad", "content": "a: [1"},
        {"content": "长" * 9000, "constant": True},
    ]
    game = bring(world_file(*entries))
    left, notes = " ".join(note.en for note in game.last.receipt.notes), session_of(game).tree.save().notes
    assert [
        each
        for each in ("Staged", "@@role", "{{lastmessage}}", "/(/", "vectorized", "[InitVar] bad")
        if each not in left
    ] == []
    staged, deep, plain = notes.lore[:3]
    assert (staged.enabled, deep.depth, deep.content, plain.secondary_keys, plain.probability) == (
        False,
        1,
        "{{lastMessage}}",
        [],
        100,
    )
    assert notes.memory.lore_budget > 11_700


def read_back(form, data):
    if form == "png":
        return json.loads(
            base64.b64decode(
                re.search(rb"ccv3\0([\w+/]+=*)", data)[1][: int.from_bytes(data[data.index(b"tEXtccv3") - 4 :][:4]) - 5]
            )
        )
    return json.loads(data if form == "json" else zipfile.ZipFile(io.BytesIO(data)).read("card.json"))


@pytest.mark.parametrize(
    ("form", "source"), [("json", "tEXt"), ("png", "tEXt"), ("png", "json"), ("charx", "json"), ("charx", "charx")]
)
def test_a_card_survives_export_with_its_unknown_fields(bring, tmp_path, form, source):
    (file := tmp_path / "moved.tallytale").write_bytes(exported(session_of(bring(FORMS[source])), "save"))
    with Engine(tmp_path / "elsewhere") as other:
        data = exported(session_of(other.import_file(file)), form)
    assert read_back(form, data) == (read_back("charx", FORMS[source]) if source == "charx" else card())
    assert bring(data).state() == START
    assert source != "charx" or zipfile.ZipFile(io.BytesIO(data)).read("assets/glad.png") == b"glad"


def test_an_export_has_the_players_edits_over_the_unknown_fields(bring):
    session = session_of(bring(card()))
    with session.tree.changing_notes() as notes:
        notes.lore[0].content, notes.lore[0].sticky = "Sunk.", 2
        del notes.lore[1]
    first, _, *rest = card()["data"]["character_book"]["entries"]
    edited = first | {"content": "Sunk.", "extensions": first["extensions"] | {"sticky": 2}}
    assert json.loads(exported(session, "json"))["data"]["character_book"] == {
        "name": "River",
        "odd": 1,
        "entries": [edited, *rest],
    }


def test_a_card_joins_a_group_chat_and_its_avatar_goes_with_that_save(engine, script, bring, tmp_path):
    bring(FORMS["tEXt"]), bring(FORMS["zTXt"])
    [member] = runtime_of(engine).characters.all().values()
    group, asked = engine.new_game("groupchat", setup={"members": [member.model_dump()], "you": "Bo"}), []
    runtime_of(engine).facilities.on_request = asked.append
    script.load({"Wen": ["Aboard."]})
    assert (group.say("@Wen hello").prose, "Wen rows Bo across." in asked[0].messages[0].content) == ("Aboard.", True)
    (file := tmp_path / "group").write_bytes(exported(session_of(group), "save"))
    with Engine(tmp_path / "elsewhere") as other:
        assert session_of(other.import_file(file)).vault.file(member.avatar) == png()


@pytest.mark.parametrize("header", [True, False])
def test_a_chat_arrives_as_a_tree_with_its_states(engine, script, bring, header):
    bring(card())
    game, facts = bring(chat(header)), inspected(chat(header))
    assert (facts["kind"], facts["name"], facts["messages"], bool(facts["ignored"])) == ("chat", "Wen", 8, header)
    tree, history = session_of(game).tree, game.history()

    def seen(turn):
        return turn.move.words, turn.prose, tree.state(turn.id).value["coins"]

    assert list(map(seen, history)) == [
        ("", "Hello.", 10), ("I pay. 我付钱。", "Edited.", 8), ("A SECRET", "", 8), ("Onward.", "Off we go.", 8),
        ("", "Land!", 7), ("Thanks.", "", 7),
    ]  # fmt: skip
    swipes = tree.children([None, history[0].id]).values()
    assert [[seen(tree.turn(each))[1:] for each in ids] for ids in swipes] == [
        [("Hello.", 10), ("Evening.", 11)], [("One.", 9), ("Edited.", 8), ("Three.", 10)],
    ]  # fmt: skip
    asked = []
    runtime_of(engine).facilities.on_request = asked.append
    script.load({"narrator": ["Bye."], "bookkeeper": [patch(delta("/coins", 1))]})
    game.say("A secret, you say?")
    told = "\n".join(message.content for message in asked[0].messages)
    assert (game.state(), "Wen rows Ann" in told, "Land!" in told, "A SECRET" in told) == (
        {"coins": 8},
        True,
        True,
        False,
    )


def test_an_imported_chat_that_was_played_on_exports_as_a_scenario_that_passes(script, bring, tmp_path):
    game = bring(chat().replace(b"Hello.", b"Hello, {{user}}."))
    script.load(["Bye." + patch(delta("/coins", 1))])
    game.say("Go on.")
    (file := tmp_path / "bug.yaml").write_bytes(exported(session_of(game), "scenario"))
    assert (game.history()[0].prose, tallytale("rehearse", file).returncode) == ("Hello, Ann.", 0)


def test_a_chats_damaged_line_and_missing_card_are_named(bring):
    game = bring(chat()[:-20])
    notes = " ".join(note.en for note in game.history()[0].receipt.notes)
    assert ("hold no message: 9" in notes, "import the card first" in notes, game.last.prose) == (True, True, "Land!")


def test_events_load_into_campus(home, tmp_path):
    book = world_file(
        {"comment": "[Event] Mine", "content": "kite_day|Kite Day|festival|1|Kites fill the sky.", "disable": True},
        {"comment": "[EventTrigger]", "content": "variable|player.money > 0|kite_day|5", "disable": True, "mine": 1},
    )
    (file := tmp_path / "events.json").write_bytes(as_json(book))
    with Engine(home, model=ScriptedModel()) as engine:
        game = engine.new_game("campus", name="year", seed=1)
        for _ in range(2):
            assert "Lore entries: 2" in tallytale("import", file, "--into", "year").stdout
        assert "kite_day" not in game.state()["events"]["began"]
        game.do({"action": "go", "place": "library"})
        assert "Kite Day" in str(game.panels())
    assert tallytale("export", "year", tmp_path / "out.json", "--lorebook").returncode == 0
    assert json.loads((tmp_path / "out.json").read_bytes()) == book


def test_the_command_line_imports_what_it_can_and_says_why_not(tmp_path):
    files = {"a.jsonl": chat(), "plain.png": png(), "wen.PNG": FORMS["tEXt"]}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    done = tallytale("import", *(tmp_path / name for name in files), "--you", "Ann")
    assert (done.returncode, "plain.png: This is a plain picture" in done.stderr) == (1, True)
    assert re.search(r"Left out:\n.*regex_scripts.*The card and lore of the save “Wen”", done.stdout, re.S)
    assert tallytale("export", "Wen", tmp_path / "out.png").returncode == 0
    assert read_back("png", (tmp_path / "out.png").read_bytes()) == card()
    assert "Wen waves to User." in tallytale("play", tmp_path / "wen.PNG").stdout


@pytest.mark.parametrize("junk", [None, "", 7, [], [None, 3, {}], {"a": []}, True, "\ud83d", float("inf")], ids=repr)
def test_no_field_can_crash_an_import(bring, junk):
    def spoiled(node):
        yield junk
        for key in range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ():
            for each in spoiled(node[key]):
                yield [*node[:key], each, *node[key + 1 :]] if isinstance(node, list) else node | {key: each}

    sample = card(
        character_book={"entries": [tavern.entry("[InitVar]", "a: 1", ["k"], position=1, depth=1)]},
        assets=[{"type": "icon", "uri": "x"}],
    )
    lines = [json.loads(line) for line in chat().split(b"\n")[:4]]
    files = [json.dumps(each) for each in spoiled(sample)] + [
        "\n".join(map(json.dumps, each)) for each in spoiled(lines) if isinstance(each, list)
    ]
    opened = 0
    for text in files:
        try:
            opened += bool(bring(text.encode(), "x.json").panels())
        except Refused:
            continue
    assert opened > 0.9 * len(files)
