"""The state editor's form: every world's state, in words and with pickers."""

import re
from pathlib import Path

import pytest
from support.internals import runtime_of, session_of

from tallytale import Refused
from tallytale.core.correction import Correction
from tallytale.core.state_form import state_form
from tallytale.play.authoring import rehearsal
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.store.records import Move

GAMES = Path(__file__).parents[1] / "scenarios" / "games"
HAN = re.compile(r"[\u4e00-\u9fff]")
AN_ID = re.compile(r"[a-z]_[a-z0-9]|^#|^[a-z]+[A-Z]")


def form_of(session):
    save = session.tree.save()
    return state_form(session.world, session.view(save.head), save.lang)


def correct(game, *fixes):
    fixes = [{"op": op, "path": path, "value": value} for op, path, value in fixes]
    return session_of(game).begin(Move(correction=Correction(fixes=fixes)))()


def field(control, *names):
    for name in names:
        control = control.item if name == "*" else next(each for each in control.fields if each.name == name)
    return control


def shown_texts(form, control, value):
    """The stored text that the editor would show as it is, since no option names it."""
    options = {
        each.value for each in (*control.options, *(row for name in control.tables for row in form.tables[name]))
    }
    if control.kind in ("choice", "several"):
        unlisted = [each for each in (value if isinstance(value, list) else [value]) if each and each not in options]
        assert control.open or not unlisted, control.name
        yield from unlisted
    elif control.kind in ("line", "text") and value:
        yield value
    elif control.kind == "group" and value:
        for each in control.fields:
            yield from shown_texts(form, each, value.get(each.name))
    elif control.kind == "list":
        for each in value or ():
            yield from shown_texts(form, control.item, each)
    elif control.kind == "map":
        for key, each in (value or {}).items():
            yield from shown_texts(form, control.key, key)
            yield from shown_texts(form, control.item, each)


@pytest.mark.parametrize("world", ["campus", "survival", "novel", "groupchat", "freeform"])
def test_every_field_and_option_has_words_in_both_languages(engine, world):
    form = form_of(session_of(engine.new_game(world, setup={"trackers": True} if world == "freeform" else None)))
    names = form.state.get("people", ())
    for control in form.control.walk():
        assert set(control.tables) <= form.tables.keys()
        labels = [control.label] if control.name and control.kind != "id" and control.name not in names else []
        for label in (*labels, *(option.label for option in control.options)):
            assert HAN.search(label.zh), label
            assert not HAN.search(label.en), label
    assert {key for page in form.pages for key in page.keys} <= {
        *form.state,
        *(each.name for each in form.control.fields),
        "hour",
    }


@pytest.mark.parametrize("name", ["campus3en", "survival2en", "novel2zh"])
def test_a_played_game_shows_no_id(name, monkeypatch):
    forms = []
    scenario = load_scenarios(GAMES / f"{name}.yaml")[0]

    def check(session, step, result):
        if step is scenario.steps[-1]:
            forms.append(form_of(session))

    monkeypatch.setattr(rehearsal, "_check", check)
    list(rehearsal.rehearse(scenario))
    (form,) = forms
    texts = list(shown_texts(form, form.control, form.state))
    assert len(texts) > 10
    assert [text for text in texts if AN_ID.search(text) or (name.endswith("en") and HAN.search(text))] == []


def test_places_people_dates_and_bounds_have_their_controls(engine):
    form = form_of(session_of(engine.new_game("campus")))
    place, health = field(form.control, "player", "location"), field(form.control, "player", "health")
    assert ("library", "图书馆") in [(each.value, each.label.zh) for each in form.tables[place.tables[0]]]
    assert (health.low, health.high, field(form.control, "player", "money").low) == (0, 100, 0)
    assert field(form.control, "player", "friends").kind == "several"
    assert (field(form.control, "time").kind, field(form.control, "calendar", "*", "date").kind) == ("moment", "date")
    assert field(form.control, "trackers", "promises", "*", "due").epoch == 719_163 * 24 * 60
    assert field(form_of(session_of(engine.new_game("survival"))).control, "系統", "當前時間").kind == "time"


def test_a_declared_world_has_its_labels_and_bounds_and_none_of_its_secrets(engine, tmp_path):
    (tmp_path / "inn").mkdir()
    (tmp_path / "inn" / "world.yaml").write_text(
        "id: inn\ntitle: Inn\nclock: '08:00'\nvariables:\n"
        "  good_will: {start: 5, min: 0, max: 10}\n"
        "  sky: {label: Weather, options: {wet: Raining, dry: Fine}}\n"
        "  culprit: {start: Ann, see: narrator}\n",
        encoding="utf-8",
    )
    form = form_of(session_of(engine.new_game(runtime_of(engine).worlds.link(tmp_path / "inn").id)))
    assert [each.label.en for each in form.control.fields][:3] == ["Good will", "Weather", "Day"]
    assert (field(form.control, "good_will").high, field(form.control, "sky").options[0].label.en) == (10, "Raining")
    assert "culprit" not in form.model_dump_json()


@pytest.mark.parametrize(
    ("world", "path", "value", "english", "chinese"),
    [
        ("campus", "/npcs/Xu Zhixia/location", "moon", "“People › Xu Zhixia › Place”", "“角色 › 许知夏 › 位置”"),
        ("campus", "/player/money", 1.5, "“You › Money” must be a whole number", "“你 › 金钱”必须是整数"),
        ("survival", "/生理/水分", 101, "“Body › Water” must be from 0 to 100", "“生理 › 水分”必须在"),
        ("groupchat", "/members/0/name", "a@b", "A name cannot hold @", "名字里不能有"),
        ("novel", "/present", ["Nobody"], "that is not in it", "不存在的人"),
    ],
)
def test_a_refusal_names_the_field_in_words(engine, world, path, value, english, chinese):
    with pytest.raises(Refused) as refusal:
        correct(engine.new_game(world, lang="en"), ("set", path, value))
    assert english in refusal.value.text.en
    assert chinese in refusal.value.text.zh


def test_a_novel_offers_no_secret_and_an_edited_list_keeps_those_that_it_hides(engine):
    game = engine.new_game("novel", lang="en")
    session = session_of(game)
    whole = session.load(game.last.id)[1]
    keeper, secret = next(
        (name, each.hides[0]) for name, each in whole.people.items() if each.hides and name != whole.role
    )
    people = field(form_of(session).control, "people")
    assert "hides" in [each.name for each in field(people, whole.role).fields]
    assert "hides" not in [each.name for each in people.item.fields]
    correct(game, ("set", "/plot/events", ["First.", secret, "Last."]))
    assert game.state()["plot"]["events"] == ["First.", "Last."]
    correct(game, ("set", "/plot/events", ["At first.", "Last.", "More."]))
    assert session.load(game.last.id)[1].plot.events == ["At first.", secret, "Last.", "More."]
    with pytest.raises(Refused, match="has not shown you"):
        correct(game, ("remove", f"/people/{keeper}", None))


def test_a_fact_that_the_player_numbered_is_not_overwritten(engine):
    game = engine.new_game("campus", lang="en")
    number = field(form_of(session_of(game)).control, "trackers", "facts").key.default
    correct(game, ("set", f"/trackers/facts/{number}", {"about": "player", "text": "Left-handed."}))
    game.do({"action": "facts", "fact": "Afraid of geese."})
    assert [each["text"] for each in game.state()["trackers"]["facts"].values()] == ["Left-handed.", "Afraid of geese."]
