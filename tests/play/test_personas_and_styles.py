"""The library of personas and styles, from Python and from the terminal."""

import json
from contextlib import closing
from functools import partial

import pytest
from support import tavern
from support.helpers import play, prompt_of, tallytale
from support.internals import runtime_of

from tallytale import Engine, NotFound, Persona, Refused, ScriptedModel, Style
from tallytale.play.files.backups import back_up, restore
from tallytale.store.database import Database

KIT, TERSE = Persona(name="Kit", about="A ferry pilot."), Style(name="Terse", length="short")


@pytest.fixture
def library(home):
    with Engine(home, model=ScriptedModel()) as engine:
        for shelf, value in ((engine.personas, KIT), (engine.styles, TERSE)):
            shelf.keep(value)
            shelf.set_default(value.name)
        yield engine


def test_make_edit_rename_delete_and_undo(library):
    styles = library.styles
    styles.keep(Style(name="Lush", length="long"))
    styles.keep(Style(name="lush", length="very_long"))
    styles.rename("TERSE", "Brief")
    assert [(each.name, each.length) for each in styles.all()] == [("Brief", "short"), ("lush", "very_long")]
    with pytest.raises(Refused, match="already a style called “Lush”"):
        styles.rename("Brief", "Lush")
    with pytest.raises(Refused, match="needs a name"):
        styles.keep(Style(length="long"))

    styles.delete("Brief")
    assert styles.default is None
    with pytest.raises(NotFound, match="There are: lush"):
        library.new_game("campus", style="Brief")
    styles.restore("Brief")
    assert styles.default.name == "Brief"

    styles.delete("Brief")
    styles.set_default("Lush")
    styles.restore("Brief")
    assert styles.default.name == "lush"
    assert library.personas.default == KIT


def test_each_owner_has_their_own(library):
    theirs, mine = runtime_of(library).of("another").styles, runtime_of(library).styles.id_of("Terse")
    assert (theirs.all(), theirs.default()) == ([], None)
    for change in (theirs.delete, theirs.restore, theirs.choose_default, partial(theirs.replace, value=TERSE)):
        with pytest.raises(NotFound):
            change(mine)
    theirs.choose_default(theirs.add(Style(name="Terse", length="long")))
    assert (library.styles.all(), library.styles.default) == ([TERSE], TERSE)


def test_a_backup_holds_them(library, tmp_path):
    runtime = runtime_of(library)
    back_up(runtime.database, runtime.worlds, tmp_path / "backup.db")
    with Engine(tmp_path / "new", model=ScriptedModel()) as new, closing(Database(tmp_path / "backup.db")) as backup:
        restore(backup, runtime_of(new).database, runtime_of(new).worlds)
        assert (new.personas.default, new.styles.default) == (KIT, TERSE)


def test_a_new_save_takes_the_defaults_and_keeps_its_own_copy(library, tmp_path):
    game = library.new_game("campus", name="Mine")
    assert (game.style, game.persona, game.state()["player"]["name"]) == (TERSE, KIT, "Kit")
    library.styles.keep(Style(name="Terse", length="long"))
    library.personas.delete("Kit")
    assert tallytale("export", "Mine", tmp_path / "mine.tallytale").returncode == 0
    copy = library.import_file(tmp_path / "mine.tallytale")
    assert (copy.style, copy.persona) == (game.style, game.persona) == (TERSE, KIT)


def test_a_name_that_the_player_gives_wins(library):
    assert "Kit" in library.new_game("survival").last.prose
    assert library.new_game("campus", setup={"name": "Sam"}).persona == Persona()
    assert library.new_game("campus", setup={"name": "Sam"}, persona="Kit").persona == Persona(about=KIT.about)
    plain = library.new_game("campus", persona="", style="")
    assert (plain.style, plain.persona) == (Style(), Persona())
    assert plain.state()["player"]["name"] != "Kit"


def test_an_imported_card_greets_the_default_persona(library, tmp_path):
    (tmp_path / "card.json").write_text(json.dumps(tavern.card(first_mes="Hello, {{user}}.")))
    game = library.import_file(tmp_path / "card.json")
    assert (game.last.prose, game.persona, game.style) == ("Hello, Kit.", KIT, TERSE)


@pytest.mark.parametrize(
    ("world", "name"), [("freeform", "Sam"), ("groupchat", "Sam"), ("campus", "Kit"), ("novel", "Edith Vane")]
)
def test_a_persona_chosen_later_is_the_user_unless_the_story_has_named_the_player(world, name):
    step = {"say": "@Odile hi", "persona": {"name": "Sam", "about": "{{user}} cooks."}}
    told = prompt_of(
        play(world, step | {"replies": {"narrator": "So.", "Odile": "So."}}, notes={"persona_name": "Kit"})
    )
    assert ("Kit" in told, "Sam" in told) == (name == "Kit", name == "Sam")
    assert told.index(f"{name} cooks.") < told.rindex("nothing sexual")


def test_the_terminal(home, hosted):
    assert tallytale("style", "set", "Terse", "length=short", "temperature=0.5").returncode == 0
    tallytale("style", "set", "terse", "tone=dry and quick")
    tallytale("style", "default", "Terse")
    tallytale("persona", "set", "Kat", "about=A pilot.")
    tallytale("persona", "rename", "Kat", "Kit")
    assert "tallytale persona restore Kit" in tallytale("persona", "delete", "Kit").stdout
    tallytale("persona", "restore", "Kit")
    assert tallytale("style").stdout == 'Terse\tdefault\tlength=short tone="dry and quick" temperature=0.5\n'

    hosted.replies.extend(["One.", "Two.", "Three."])
    lines = ["Hi", '/style length= person=first words="Don\'t rush."', "/style keep Slow", "Hi", "/style off"]
    lines += ["/persona off", "Hi", "/style length=huge", "/style size=3", "/style Nothing"]
    done = tallytale("play", "freeform", "--persona", "kit", typed="\n".join(lines))
    first, second, third = (json.dumps(body) for body in hosted.requests[:3])
    assert all(each in first for each in ("one short paragraph", "dry and quick", "called Kit", '"temperature": 0.5'))
    assert all(each in second for each in ("few vivid", "first person", "Don't rush."))
    assert not any(each in third for each in ("dry and quick", "A pilot.", "temperature"))
    assert all(each in done.stderr for each in ("very_long", "KEY=VALUE", "There are: Slow, Terse"))


def test_an_open_storys_trackers_follow_the_persona():
    steps = [{"say": "Hi", "replies": "So.", "persona": {"name": name}} for name in ("Kit", "Sam")]
    result = play("freeform", *steps, {"back": 1}, steps[1], setup={"trackers": True}, notes={"persona_name": "Kit"})
    assert "Kit" not in prompt_of(result)
