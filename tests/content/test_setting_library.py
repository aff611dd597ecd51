"""A player's own settings, over the web API and on the command line."""

import json
import re

import pytest
from support.fair import WORLD, FairWorld
from support.helpers import tallytale
from support.hosting import Player, sql
from support.server import serving
from support.settings import FILES, QUAY, folder, install_fair, zipped

from tallytale import Engine, NotFound
from tallytale.content import loading
from tallytale.content.files import read_setting
from tallytale.play.authoring.world_check import setting_problems
from tallytale.store import own_settings

SETTINGS = "/worlds/fair/settings"


@pytest.fixture(autouse=True)
def fair(monkeypatch, tmp_path):
    install_fair(monkeypatch)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def address(home, store):
    with serving(home, hosted=True) as address:
        yield address


def brought(player, files=FILES):
    return player.bring(zipped(files), name="quay.zip").raise_for_status().json()["setting"]["id"]


def titles(player):
    return [card["title"]["en"] for card in player.http.get(SETTINGS).json()]


def stall(player, save):
    return player.http.get(f"/saves/{save}/state").json()["state"]["stall"]


def held():
    return {name for (name,) in sql("SELECT id FROM files")}


def test_a_member_imports_edits_and_shares_and_no_save_changes(address):
    ann, bo = Player(address, "Ann"), Player(address, "Bo")
    first = brought(bo)
    assert brought(bo) == first
    assert (titles(ann), titles(bo)) == (["The village green"], ["The village green", "The quay"])
    save = bo.begin("fair", setting=first)
    [listed] = bo.http.get("/library").json()["saves"]
    assert (listed["name"], listed["setting"]["zh"]) == ("The quay", "码头集市")

    draft = {"texts": QUAY, "data": {"start": {"stall": "shed", "coins": 20}}}
    second = bo.http.put(f"{SETTINGS}/{first}", json=draft).json()["id"]
    assert (len(titles(bo)), held()) == (2, {first, second})
    assert (stall(bo, save), stall(bo, bo.begin("fair", setting=second))) == ("quay", "shed")
    bo.erase(save)
    assert held() == {second}
    shared = bo.http.get(f"{SETTINGS}/{second}/export").content
    assert ann.bring(shared).json()["setting"]["id"] == second


def test_a_wrong_setting_gives_every_error_and_changes_nothing(address):
    ann = Player(address, "Ann")
    answer = ann.bring(zipped(FILES | {"start.yaml": "\nstall: moon\n", "wares.yaml": "- {id: eel}\n"}))
    lines = [line.partition(":")[0] for line in answer.json()["error"]["en"].splitlines()]
    assert (answer.status_code, lines) == (422, ["wares.yaml, line 1", "start.yaml, line 2"])
    saved = ann.http.put(f"{SETTINGS}/green", json={"texts": QUAY | {"start": "stall: moon"}}).json()
    assert (saved["id"], [each["path"] for each in saved["problems"]]) == ("", [["start", "stall"]])
    assert (titles(ann), held()) == (["The village green"], set())


def test_copies_get_titles_of_their_own_and_a_deleted_one_comes_back(address, monkeypatch):
    ann = Player(address, "Ann")
    first, second = (ann.http.post(f"{SETTINGS}/green/copy").json()["id"] for _ in range(2))
    everything = ["The village green", "The village green (copy)", "The village green (copy) 2"]
    assert titles(ann) == everything
    ann.http.delete(f"{SETTINGS}/{first}").raise_for_status()
    ann.erase(ann.begin("fair"))
    assert titles(ann) == everything[::2]
    ann.http.post(f"{SETTINGS}/{first}/restore").raise_for_status()
    assert (titles(ann), held()) == (everything, {first, second})
    monkeypatch.setattr(own_settings, "_UNDO_SECONDS", -1)
    ann.http.delete(f"{SETTINGS}/{first}").raise_for_status()
    assert held() == {second}


def test_a_setting_is_of_use_only_to_who_holds_it(address, tmp_path):
    ann, bo = Player(address, "Ann"), Player(address, "Bo")
    hers = brought(ann)
    exported = ann.export(ann.begin("fair", setting=hers))
    for setting, status in ((hers, 404), (str(folder(tmp_path / "quay")), 422), ("quay", 404), (QUAY, 422)):
        game = {"world": "fair", "lang": "en", "setup": {"setting": setting}}
        assert bo.http.post("/saves", json=game).status_code == status
    for method, end in (("GET", ""), ("GET", "/export"), ("POST", "/copy"), ("DELETE", ""), ("POST", "/restore")):
        assert bo.http.request(method, f"{SETTINGS}/{hers}{end}").status_code == 404
    assert bo.bring(json.dumps(json.loads(exported) | {"files": []})).status_code == 422
    assert bo.http.get("/library").json()["saves"] == []
    assert stall(bo, bo.bring(exported).json()["id"]) == "quay"


def test_a_save_and_a_backup_take_their_settings_to_another_data_folder(tmp_path, monkeypatch):
    quay = folder(tmp_path / "quay", FILES | {"start.yaml": "stall: shed\ncoins: 77\n"})
    assert "Imported the setting “The quay”" in tallytale("import", quay).stdout
    assert tallytale("play", "fair", "--setting", "the quay", "--save", "mine").returncode == 0
    assert tallytale("export", "mine", "mine.tallytale").returncode == tallytale("backup", "all.db").returncode == 0
    loading._stored_content.cache_clear()
    with Engine(tmp_path / "second") as engine:
        assert engine.import_file("mine.tallytale").state() == {"stall": "shed", "coins": 77}
    monkeypatch.setenv("TALLYTALE_HOME", str(tmp_path / "third"))
    assert tallytale("restore", "all.db").returncode == 0
    assert tallytale("settings", "fair").stdout.count("The quay") == 1
    assert tallytale("play", "fair", "--setting", "码头集市").returncode == 0


def test_a_program_names_a_setting_by_id_or_path(engine, tmp_path):
    (tmp_path / "quay.zip").write_bytes(zipped())
    for given in (folder(tmp_path / "quay"), "quay", "quay.zip", "quay/setting.yaml", QUAY):
        assert engine.new_game("fair", setup={"setting": given}).state()["stall"] == "quay"
    assert engine.new_game("fair", setup={"setting": "green"}).state()["stall"] == "gate"
    assert engine.import_file("quay.zip").state()["stall"] == "quay"
    assert len(held()) == 1
    with pytest.raises(NotFound, match="green, The quay"):
        engine.new_game("fair", setup={"setting": "pier"})


def test_an_author_copies_out_checks_and_plays(tmp_path):
    assert tallytale("world", "new", "mine", "--from", "fair:green").returncode == 0
    assert "exists" in tallytale("world", "new", "mine", "--from", "fair").stderr
    scenario = "world: ..\nsteps:\n- expect: {stall: gate}\n"
    folder(tmp_path / "mine", {"scenarios/first.yaml": scenario})
    assert re.search("The village green.*Scenarios: 1.*Mistakes: 0", tallytale("world", "check", "mine").stdout, re.S)
    assert "Settings: The village green." in tallytale("world", "check", "fair").stdout
    facts = json.loads(tallytale("inspect", "mine", "--json").stdout)
    assert facts == {"kind": "setting", "name": "The village green", "world": "fair", "rows": {"stalls": 2, "wares": 2}}
    played = tallytale("play", "mine", "--save", "a")
    assert (played.returncode, played.stderr) == (0, "")

    folder(tmp_path / "mine", {"start.yaml": "stall: library\n"})
    assert "keeps the setting as it was" in tallytale("play", "mine", "--save", "a").stderr
    assert "scenarios/first.yaml" in tallytale("world", "check", "mine").stdout
    (tmp_path / "bad.zip").write_bytes(zipped(FILES | {"start.yaml": "stall: quai\n"}))
    checked = tallytale("world", "check", "bad.zip")
    assert (checked.returncode, checked.stdout[:20]) == (1, "start.yaml, line 1: ")


def test_random_play_finds_a_setting_that_breaks_a_rule(monkeypatch):
    def prompt(self, view, call, turn):
        return [] if 1 // view.coins < 2 else None

    monkeypatch.setattr(FairWorld, "prompt", prompt)
    assert setting_problems(WORLD, read_setting(WORLD, QUAY)) == []
    free = {"start": "stall: quay\ncoins: 0\n", "wares": "- {id: bun, price: 0}\n"}
    [problem] = setting_problems(WORLD, read_setting(WORLD, QUAY | free))
    assert "ZeroDivisionError" in problem.en


def test_scenarios_name_settings_and_a_branch_replays_with_its_own(engine, script, tmp_path):
    first = {"quay": "quay", "green": "gate"}
    texts = [f"- {{world: fair, setup: {{setting: {a}}}, steps: [expect: {{stall: {b}}}]}}\n" for a, b in first.items()]
    folder(tmp_path / "tests", {"both.yaml": "".join(texts)})
    assert "FAIL" in tallytale("rehearse", "tests/both.yaml").stdout
    game = engine.new_game("fair", name="mine", setup={"setting": folder(tmp_path / "tests" / "quay")})
    script.load(['Off you go.[GAME_DATA]{"go": "shed"}[/GAME_DATA]'])
    game.say("To the shed.")
    assert tallytale("export", "mine", "bug.yaml", "--scenario").returncode == 0
    assert "By the water" in (tmp_path / "bug.yaml").read_text(encoding="utf-8")
    assert tallytale("rehearse", "tests/both.yaml", "bug.yaml").stdout.endswith("3 passed, 0 failed\n")
