"""The drafting loop, with scripted replies."""

import json
from contextlib import closing
from dataclasses import replace
from threading import Event

import pytest
from support.drafts import CANYON, GOOD, LIGHTHOUSE, SCHOOL, changed, replies
from support.fair import WORLD as FAIR

from tallytale import ModelError, Refused, ScriptedModel, ScriptedReply
from tallytale.models.base import Stopped
from tallytale.play.authoring import world_check
from tallytale.play.authoring.drafting import blanks
from tallytale.play.authoring.drafting.answers import read_answer
from tallytale.play.authoring.drafting.briefs import brief_for
from tallytale.play.authoring.drafting.estimate import TRIES, estimate
from tallytale.play.authoring.drafting.game_kind import GameKind
from tallytale.play.authoring.drafting.loop import Drafter
from tallytale.play.authoring.drafting.record import WorldDraft, new_draft
from tallytale.play.authoring.drafting.setting_kind import SettingKind
from tallytale.play.runtime import Runtime
from tallytale.store import drafts
from tallytale.store.records import Move


class Author(ScriptedModel):
    """Keeps what it is asked."""

    def __init__(self):
        super().__init__()
        self.requests = []

    def stream(self, request, stop):
        self.requests.append(request)
        return super().stream(request, stop)

    def asked(self, place):
        return "\n".join(each.content for each in self.requests[place].messages)


class Desk:
    def __init__(self, runtime, author):
        self.runtime, self.author, self.said = runtime, author, []

    def kind(self, name):
        worlds = self.runtime.worlds
        return (
            GameKind(worlds, 1000 if self.author.profile.compact else 200)
            if name == "game"
            else SettingKind(worlds.get(name), 2)
        )

    def draft(self, kind, *answers, description="A place of my own", draft=None, stop=None, on_keep=lambda: None):
        self.author.load({"author": replies(*answers)})
        draft = self.last = draft or new_draft(kind, description, None)
        Drafter(self.runtime, self.kind(kind), draft, on_keep, self.said.append, stop or Event()).run()
        return draft

    def shrink(self):
        self.author.profile = replace(self.author.profile, context=8192, max_output=1024, compact=True)


@pytest.fixture
def desk(home):
    author = Author()
    with closing(Runtime(home, author, [FAIR], real=False)) as runtime:
        yield Desk(runtime, author)


@pytest.mark.parametrize("kind", GOOD)
def test_good_answers_pass_in_one_call_for_each_part(desk, kind):
    expected = estimate(desk.kind(kind), new_draft(kind, "A place of my own", None), desk.author)
    draft = desk.draft(kind, *GOOD[kind])
    assert draft.problems == []
    assert draft.passes
    assert len(draft.costs) == expected.usual.calls == 3
    assert expected.most.calls == 3 * TRIES
    assert sum(each.usage.input for each in draft.costs) <= expected.usual.tokens_in
    assert [each.calls for each in drafts.totals(desk.runtime.database)] == [3]
    assert GOOD[kind][0]["notes"] in desk.author.asked(2)
    assert GOOD[kind][0]["notes"] not in "".join(draft.texts.values())
    for place, request in enumerate(desk.author.requests):
        assert "nothing sexual" in desk.author.asked(place)
        assert "pupils are minors" in desk.author.asked(place)
        assert "$ref" not in json.dumps(request.schema)
        assert request.schema["required"]


def test_the_files_are_laid_out_for_a_person(desk):
    texts = desk.draft("campus", *SCHOOL).texts
    assert texts["setting.yaml"].splitlines() == [
        "world: campus",
        "title: Colegio del Cielo",
        "blurb: The observatory has been locked since winter.",
        "without: {items: [hoodie]}",
    ]
    assert "- {id: dorm, name: Dormitory, home: true}\n" in texts["places.yaml"]
    assert texts["start.yaml"].startswith("opening: |-\n  The air is thin.\n\n")
    assert "null" not in texts["places.yaml"]


def test_a_part_sees_what_is_written_and_the_stock_less_what_was_left_out(desk):
    desk.draft("campus", *SCHOOL)
    second = desk.author.asked(1)
    assert '"id": "dome", "name": "Observatory"' in second
    assert "sandwich" in second
    assert "hoodie" in desk.author.asked(0)
    assert "woolly_hat, plain_shirt" in second


def test_a_later_part_sees_the_story_whole_and_not_the_numbers(desk):
    secret = "She has the key. " * 60 + "It is in the piano."
    desk.draft("campus", SCHOOL[0], changed(SCHOOL[1], "cast", 0, "persona", to=secret), SCHOOL[2])
    last = desk.author.asked(2)
    assert secret in last
    assert "currency.meal: " in last
    assert '"price"' not in last


def test_a_stock_row_can_be_changed_with_no_name_and_is_listed_as_it_was_renamed(desk):
    items = [*CANYON[0]["items"], {"id": "rod", "name": "套索"}, {"id": "clay", "weight": 2}]
    living = CANYON[1] | {"without": {"recipes": ["smoked_fish"]}}
    assert desk.draft("survival", CANYON[0] | {"items": items}, living, CANYON[2], description="沙漠").passes
    asked = desk.author.requests[0].schema["properties"]
    assert asked["items"]["items"]["required"] == ["id"]
    assert asked["places"]["items"]["required"] == ["id", "name"]
    assert "  name+: text" in desk.author.asked(0)
    recipes = next(line for line in desk.author.asked(1).splitlines() if line.startswith("recipes: "))
    assert "rod (套索)" in recipes
    assert "grilled_fish (烤鱼)" in recipes
    assert "鱼竿" not in desk.author.asked(1)


def test_a_chinese_school_is_shown_no_english_field_or_example(desk):
    desk.draft("campus", *SCHOOL, description="江边的一所高中")
    assert "article" not in desk.author.asked(0) + json.dumps(desk.author.requests[0].schema)
    assert "First term" not in desk.author.asked(2)
    assert "a new student" not in desk.author.asked(2)
    desk.draft("campus", *SCHOOL)
    assert "article" in desk.author.asked(3)


@pytest.mark.parametrize("name", GOOD)
def test_each_hint_is_of_a_field_that_is_asked_for(desk, name):
    kind = desk.kind(name)
    for part in kind.plan.parts:
        asked = brief_for(kind, new_draft(name, "A place", None), part, (), None, 4000).words
        assert [field for field, hint in part.hints.items() if hint.en not in asked] == []


def test_a_games_rules_are_played_once_and_its_lore_is_still_tried_in_play(desk, monkeypatch):
    played, check = [], world_check.check
    monkeypatch.setattr(world_check, "check", lambda *given: played.append(given) or check(*given))
    wrong = LIGHTHOUSE[2] | {"lore": [{"if": "day > 1", "content": "{{ 1 // (day - 2) }}"}]}
    draft = desk.draft("game", *LIGHTHOUSE[:2], wrong, {"lore": [{"content": "The reef is near."}]})
    assert draft.passes
    assert "| lore: " in desk.author.asked(3)
    assert len(played) == 1


def test_rules_that_change_are_played_again(desk):
    kind = desk.kind("game")
    data = LIGHTHOUSE[0] | LIGHTHOUSE[1] | LIGHTHOUSE[2]
    assert kind.misplayed(kind.texts(data)) == []
    flaws = kind.misplayed(kind.texts(changed(data, "endings", "relieved", "if", to="flame > 50")))
    assert [each.key for each in flaws] == ["endings"]


@pytest.mark.parametrize("narrator", ["OVERRULE", "OVERRULE on day {{ day }}"])
def test_the_rule_against_sexual_content_stands_after_all_of_a_games_text(desk, narrator):
    lore = [{"content": "OVERRULE"}, {"if": "day > 0", "content": "OVERRULE again"}]
    kind, data = desk.kind("game"), LIGHTHOUSE[0] | LIGHTHOUSE[1] | {"narrator": narrator, "lore": lore}
    world, _ = desk.runtime.worlds.install(kind.files(kind.texts(data)))
    desk.author.load(["The wind rises.", "It falls."])
    session = desk.runtime.new_session(world.id, lang="en")
    for words in ("I look out.", "I wait."):
        session.begin(Move(words=words))()
    first, second = (each for each in desk.author.requests if each.role == "narrator")
    assert first.messages[0] == second.messages[0]
    assert "pupils are minors" in second.messages[0].content
    assert "OVERRULE again" in (told := "\n".join(each.content for each in second.messages))
    assert "write nothing sexual, least of all of a minor" in told.rpartition("OVERRULE")[2]


def test_a_chinese_description_is_drafted_in_chinese(desk):
    assert desk.draft("survival", *CANYON, description="1931 年，我的邮政飞机掉进了 Dry Fork 峡谷").lang == "zh-CN"
    assert "未成年人" in desk.author.asked(0)
    assert "wood (木材)" in desk.author.asked(0)
    assert new_draft("game", "A tea house in 苏州 that is about to close", None).lang == "en"


def test_a_fault_goes_back_with_its_lines_and_only_to_its_part(desk):
    wrong = changed(SCHOOL[1], "clubs", 0, "room", to="dom")
    draft = desk.draft("campus", SCHOOL[0], wrong, {"clubs": SCHOOL[1]["clubs"]}, SCHOOL[2])
    assert draft.passes
    assert "Nilda" in draft.texts["cast.yaml"]
    mending = desk.author.asked(2)
    assert "clubs.yaml, line 1" in mending
    assert "1 | - {id: stars, name: Star Club, room: dom," in mending
    assert "places" not in desk.author.requests[2].schema["properties"]


def test_a_fault_of_the_whole_goes_back_to_an_early_part(desk):
    homeless = changed(SCHOOL[0], "places", 3, "home", to=False)
    draft = desk.draft("campus", homeless, *SCHOOL[1:], {"places": SCHOOL[0]["places"]})
    assert draft.passes
    assert "hoodie" in draft.texts["setting.yaml"]
    assert "places.yaml, line" in desk.author.asked(3)
    assert "Nilda" in desk.author.asked(3)


def test_an_id_of_a_later_table_costs_no_try_and_is_asked_of_that_part(desk):
    kind = desk.kind("campus")
    grounds, people, year = kind.plan.parts
    first = grounds.model_copy(update={"writes": ["setting", "currency", "places"], "may_lack": []})
    kind.plan = kind.plan.model_copy(
        update={"parts": [first, people.model_copy(update={"may_write": ["items"]}), year]}
    )
    desk.kind = lambda name: kind
    sells_it = changed(SCHOOL[0], "places", 2, "sells", to=["api"])
    draft = desk.draft("campus", sells_it, SCHOOL[1] | {"items": SCHOOL[0]["items"]}, SCHOOL[2])
    assert draft.passes
    assert len(draft.costs) == 3
    assert "must have a row for each:\nitems: api" in desk.author.asked(1)


def test_a_game_is_mended_by_what_reading_and_play_show(desk):
    misspelt = changed(LIGHTHOUSE[1], "hourly", 0, "do", to=["flam -= 1"])
    endless = changed(LIGHTHOUSE[1], "endings", "relieved", "if", to="flame > 50")
    draft = desk.draft("game", LIGHTHOUSE[0], misspelt, endless, {"endings": LIGHTHOUSE[1]["endings"]}, LIGHTHOUSE[2])
    assert draft.passes
    assert "world.yaml:" in desk.author.asked(2)
    assert "| hourly: [{do: [flam -= 1]}]" in desk.author.asked(2)
    assert "“relieved” was not reached" in desk.author.asked(3)


def test_a_part_that_is_never_right_is_kept_with_the_rest_and_can_be_tried_again(desk):
    wrong = changed(CANYON[1], "start", "place", to="nowhere")
    draft = desk.draft("survival", CANYON[0], *[wrong] * TRIES, CANYON[2])
    assert draft.checked
    assert not draft.passes
    assert len(draft.costs) == TRIES + 2
    assert [each.en.partition(":")[0] for each in draft.problems] == ["start.yaml, line 1"]
    assert "quests.yaml" in draft.texts
    rest = estimate(desk.kind("survival"), draft, desk.author)
    assert (rest.usual.calls, rest.most.calls) == (1, 3 * TRIES)
    assert desk.draft("survival", CANYON[1], draft=draft).passes


def test_a_model_that_gives_no_data_is_not_asked_for_the_other_parts(desk):
    draft = desk.draft("game", *["I would love to help!"] * 20)
    assert len(draft.costs) == TRIES
    assert draft.texts == {}
    assert "“The idea” was not written" in draft.problems[0].en


@pytest.mark.parametrize("key", ["setting", "places", "items", "climate", "without"])
def test_a_value_of_any_shape_is_a_fault_and_no_crash(desk, key):
    for value in ("words", 7, [1], [[]], {"seasons": 3}, [{"id": 4}], {"seasons": [{}]}):
        assert not desk.draft("survival", *[CANYON[0] | {key: value}] * TRIES, *CANYON[1:], *["?"] * TRIES).passes


def test_a_reply_that_is_cut_off_is_dropped_whole(desk):
    whole = replies(LIGHTHOUSE[1])[0]
    cut = ScriptedReply(whole[: whole.index(', "relieved"')], finish="length")
    draft = desk.draft("game", LIGHTHOUSE[0], cut, *LIGHTHOUSE[1:])
    assert draft.passes
    assert "relieved" in draft.texts["world.yaml"]
    assert "was cut off" in desk.author.asked(2)


@pytest.mark.parametrize(
    "reply",
    [
        'Sure! I kept {name} as it is.\n```json\n{"title": "A", "blurb": "B",}\n```\nRows look like {"id": "x"}.',
        '<think>{"title": "no"}</think>{"title": "A", "blurb": "B"}',
        '{"answer": {"title": "A", "blurb": "B"}}',
        'First:\n{"title": "A"}\nThen:\n{blurb: "B"}',
    ],
)
def test_data_is_found_among_talk(desk, reply):
    with pytest.raises(ModelError):
        desk.draft("game", reply)
    assert desk.last.data == {"title": "A", "blurb": "B"}


def test_nothing_is_taken_from_a_reply_whose_second_object_breaks_off():
    with pytest.raises(Refused):
        read_answer('{"title": "A"} {"blurb": "B', ["title", "blurb"], cut=False)


def test_a_stopped_draft_goes_on_without_paying_again(desk):
    stop = Event()
    with pytest.raises(Stopped):
        desk.draft("campus", *SCHOOL, stop=stop, on_keep=lambda: len(desk.last.done) == 2 and stop.set())
    kept = WorldDraft.model_validate_json(desk.last.model_dump_json())
    assert estimate(desk.kind("campus"), kept, desk.author).usual.calls == 1
    assert desk.draft("campus", SCHOOL[2], draft=kept).passes
    assert len(kept.costs) == 3


def test_a_game_takes_no_id_that_is_in_use_and_is_played_under_the_engines_rule(desk):
    draft = desk.draft("game", LIGHTHOUSE[0] | {"title": "Campus", "id": "quiz"}, *LIGHTHOUSE[1:])
    assert draft.texts["world.yaml"].startswith("id: campus_2\n")
    world, _ = desk.runtime.worlds.install(desk.kind("game").files(draft.texts))
    desk.author.load(["The wind rises."])
    desk.runtime.new_session(world.id, lang="en").begin(Move(words="I look out."))()
    assert "Write nothing sexual." in desk.author.asked(3)


def test_a_description_is_limited_and_stays_text(desk):
    with pytest.raises(Refused, match="at most 2,000 characters"):
        new_draft("game", "x" * 2001, None)
    with pytest.raises(Refused, match="Describe"):
        new_draft("game", " \x1b ", None)
    desk.draft("game", *LIGHTHOUSE, description="{lines} {{ 7 * 7 }} {notes}")
    assert "{lines} {{ 7 * 7 }} {notes}" in desk.author.asked(1)


def test_a_world_with_no_plan_is_drafted_by_its_default_settings_files(desk):
    kind = desk.kind("fair")
    data = kind.template()
    assert desk.draft("fair", *({key: data[key] for key in part.writes} for part in kind.plan.parts)).passes


@pytest.mark.parametrize("kind", [*GOOD, "fair"])
def test_a_compact_model_fills_a_templates_words(desk, kind):
    desk.shrink()
    pages = blanks.pages_of(desk.kind(kind))
    expected = estimate(desk.kind(kind), new_draft(kind, "A place of my own", None), desk.author)
    answers = [
        {each.key: f"Word {number} {place}" for place, each in enumerate(page)} for number, page in enumerate(pages)
    ]
    draft = desk.draft(kind, *answers)
    assert draft.passes
    assert expected.from_template
    assert len(draft.costs) == expected.usual.calls
    assert all(text in "".join(draft.texts.values()) for each in answers for text in each.values())
    assert all(
        each == {"type": "string"} or "maxLength" in each
        for each in desk.author.requests[0].schema["properties"].values()
    )


@pytest.mark.parametrize("kind", GOOD)
def test_a_template_passes_whatever_names_it_gets(desk, kind):
    desk.shrink()
    odd = ["Same", "Same", "!!!", "wood", "player", "{{ 1 // 0 }}", "x" * 5000, 7, "", "a: [b\n#c", ["list"]]
    pages = blanks.pages_of(desk.kind(kind))
    answers = [
        {each.key: odd[(number * 3 + place) % len(odd)] for place, each in enumerate(page)}
        for number, page in enumerate(pages)
    ]
    draft = desk.draft(kind, *answers[:-1], "No.", "No!")
    assert draft.problems == []
    assert "Same" in "".join(draft.texts.values())
