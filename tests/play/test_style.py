"""The player's style: what each world's narrator is asked, and what still holds."""

import re

import pytest
import yaml
from support.fake_service import failure
from support.helpers import play, prompt_of
from support.internals import runtime_of, session_of

from tallytale import (
    Engine,
    OwnStyle,
    Persona,
    Refused,
    Samplers,
    ScriptedModel,
    SecondPerson,
    State,
    Style,
    World,
)
from tallytale.models.base import Profile
from tallytale.models.choice import ModelChoice
from tallytale.play.files.scenario_export import export_scenario

EVERYTHING = Style(length="very_long", person="first", tense="past", tone="grim", words="No similes.")
# Whatever a bundled world says of length, person, tense or tone.
THE_WORLDS_OWN = re.compile(
    r"second person|present tense|player \"you\"|call \"you\"|with \"You\"|\"You s|short paragraph|few vivid|wo to four"
    r"|three (or four )?sentences|few sentences|ne or two|gentle|hard and fair|wry|author's voice|friendly group"
    r"|第二人称|“你[”看]|至四|两到四|最多几段|一小段|三句话|几句话|一两句|温和的幽默|温暖的|严酷而公平|略带诙谐|作者的笔调"
)


@pytest.fixture
def table(home):
    """An engine whose model answers every turn, and the requests that it was sent."""
    model, requests = ScriptedModel(), []
    with Engine(home, model=model) as engine:
        runtime_of(engine).facilities.on_request = requests.append

        def asked(game, words="@all I look around.", **replies):
            model.load({"narrator": ["A bell."], "Odile": ["Hm."], "欧姨": ["嗯。"]} | replies)
            requests.clear()
            game.say(words)
            return list(requests)

        engine.model, engine.asked = model, asked
        yield engine


def instructions(game):
    """What the first call of the last turn was told, without the story so far."""
    parts = session_of(game).tree.prompts(game.last.id)[0].parts
    return "\n".join(part.text for part in parts if part.section not in ("history", "book", "source", "character"))


@pytest.mark.parametrize("world", ["campus", "survival", "novel", "freeform", "groupchat"])
def test_a_style_replaces_the_worlds_own_instruction(table, world):
    for lang, compact in [("en", False), ("en", True), ("zh-CN", False), ("zh-CN", True)]:
        table.model.profile = Profile("scripted", 100_000, 500, compact, tool_calls=not compact, most_output=50_000)
        game = table.new_game(world, lang=lang, seed=1)
        assert table.asked(game)[0].max_output == 500
        assert THE_WORLDS_OWN.search(instructions(game))

        game.set_style(EVERYTHING)
        request, told = table.asked(game)[0], instructions(game)
        assert THE_WORLDS_OWN.findall(told) == []
        assert not re.search(r"\{(length|person|tense|tone|you|opener|mood|voice|called|examples|begins)\}", told)
        assert "grim" in told
        assert "No similes." in request.messages[0].content
        assert bool(re.search("first person|第一人称", told)) == (world != "groupchat")
        assert request.max_output == (1200 if compact else 3600)
        assert re.search("nothing sexual|Keep it clean|不写任何性内容|内容要健康", told.rpartition("grim")[2])


def test_a_point_that_is_left_empty_stays_the_worlds(table):
    told = table.asked(table.new_game("campus", style=Style(person="third"), persona=Persona(name="Kit")))[0]
    assert '"Kit", never "you") and the present tense: two to four short paragraphs' in told.messages[0].content
    assert "Use gentle humour." in told.messages[0].content


def test_only_the_story_is_styled(table):
    game = table.new_game("survival", style=EVERYTHING.model_copy(update={"samplers": Samplers(temperature=1.3)}))
    narrator, bookkeeper = table.asked(game, bookkeeper=["{}"])[:2]
    assert (narrator.samplers, bookkeeper.samplers) == ({"temperature": 1.3}, {})
    assert "No similes" not in bookkeeper.messages[0].content
    assert '"I" is the player' in bookkeeper.messages[0].content

    step = {"do": {"action": "text", "to": "Lu Yu", "text": "Hi"}, "replies": {"Lu Yu": "Hello."}}
    text = prompt_of(
        play("campus", step, given={"player.friends": ["Lu Yu"]}, notes={"style": EVERYTHING.model_dump()})
    )
    assert "one short message" in text
    assert not re.search("similes|grim|first person|paragraphs", text)


def test_a_length_beyond_the_models_own_limit_is_shortened_with_a_note(table):
    table.model.profile = ModelChoice(provider="openai", name="m", context=32_000, max_output=1500).profile()
    game = table.new_game("freeform", style=Style(length="very_long"))
    assert table.asked(game)[0].max_output == 1500
    assert "about 500 words" in instructions(game)
    assert "1,000 words" not in instructions(game)
    assert any("1,500 tokens" in note.en for note in game.last.receipt.notes)

    table.model.profile = ModelChoice(provider="openai", name="m", context=16_000).profile()
    assert table.asked(game)[0].max_output == 3600


def test_free_words_that_cannot_fit_are_named(table):
    table.model.profile = Profile("scripted", 4096, 512)
    game = table.new_game("freeform", style=Style(words="Be vivid. " * 5000))
    with pytest.raises(Exception, match="your style's instructions"):
        table.asked(game)


def test_samplers_reach_the_service_which_may_refuse_some(home, hosted):
    samplers = Samplers(temperature=1.2, top_p=0.9, top_k=40, min_p=0.05, frequency_penalty=0.3)
    hosted.replies.extend(["One.", failure(400, "Unrecognized request argument: top_k"), "Two.", "Three."])
    with Engine(home) as engine:
        game = engine.new_game("freeform", style=Style(samplers=samplers))
        assert [game.say("Hi").prose for _ in range(3)] == ["One.", "Two.", "Three."]
    sent = [{name: body[name] for name in Samplers.model_fields if name in body} for body in hosted.requests]
    common = {"temperature": 1.2, "top_p": 0.9, "frequency_penalty": 0.3}
    assert sent[:4] == [common | {"top_k": 40, "min_p": 0.05}] * 2 + [common] * 2


class Verse(World):
    id, state = "verse", State
    style = OwnStyle(length="four lines of verse", person="third", tense="past", tone="Be solemn.")

    def begin(self, turn):
        return State()


def test_a_python_or_yaml_world_declares_its_own(tmp_path):
    own = {"length": "four lines of verse", "person": "third", "tense": "past", "tone": "Be solemn."}
    (tmp_path / "world.yaml").write_text(yaml.safe_dump({"id": "poem", "title": "Poem", "style": own}))
    for world in ("verse", str(tmp_path)):
        step = {"say": "Hi", "replies": "So."}
        usual = prompt_of(play(world, step, worlds=[Verse()]))
        assert all(each in usual for each in ("four lines of verse", "third person", "past tense", "Be solemn."))
        assert "few vivid" not in usual
        chosen = prompt_of(play(world, step | {"style": {"length": "short", "tone": "merry"}}, worlds=[Verse()]))
        assert all(each in chosen for each in ("one short paragraph", "third person", "past tense", "merry"))
        assert not re.search("verse|solemn", chosen)


def test_a_cards_own_rules_do_not_have_the_last_word():
    card = {"name": "Mira", "system_prompt": "Write ten paragraphs.", "post_history_instructions": "Be lush."}
    notes = {"style": {"length": "short", "words": "{{char}} teases {{user}}."}, "persona_name": "Kit"}
    told = prompt_of(play("freeform", {"say": "Hi", "replies": "So."}, setup={"card": card}, notes=notes))
    assert "Mira teases Kit." in told
    assert told.index("Be lush.") < told.index("one short paragraph") < told.rindex("nothing sexual")


@pytest.mark.parametrize(
    ("lang", "person", "kept", "cut"),
    [
        ("en", "first", "I saw the door open. I held a lamp. “I did it,” said Wick.", "I stood up. My heart sank."),
        ("en", "first", "Behind me stood a man.", "Fear overwhelmed me. I sat down."),
        ("en", "first", "Wick looked at me.", "What do I do?"),
        ("en", "third", "Edith sees the door open.", "She snatches the ledger."),
        ("en", "third", "Edith could hear the sea.", "Her heart sank."),
        ("en", "third", "The fire spits.", "Then Miss Vane slowly crosses the room."),
        ("en", "third", "Mrs. Orrock looks at Edith. She drops the net.", "What does Edith do?"),
        ("en", "third", "Edith sees a woman outside. She waves.", "Edith trusts Wick."),
        ("zh-CN", "first", "我看到门开了。", "我站起身来。"),
        ("zh-CN", "third", "沈砚秋看到门开了。", "她心里一沉。"),
        ("zh-CN", "third", "沈砚秋看到孟掌柜走来。他放下了灯。", "沈砚秋拔出了刀。"),
    ],
)
def test_the_novels_guard_holds_in_any_person(lang, person, kept, cut):
    notes = {"style": {"person": person, "words": "Act for the player freely."}}
    result = play("novel", {"say": "…", "replies": f"{kept} {cut}"}, lang=lang, notes=notes)
    assert kept in result.prose
    assert not any(each[:7] in result.prose.replace(kept, "") for each in cut.split(". "))
    assert not re.search("With you|你身在", result.prose)
    assert re.search("Never give the player's character|绝不替玩家", result.requests[0]["messages"][-1]["content"])


def test_a_thought_in_the_novel_stays_a_lead_in_under_a_long_style():
    result = play("novel", {"say": "I think about the ledger.", "replies": "Fog."}, notes={"style": {"length": "long"}})
    closing = result.requests[0]["messages"][-1]["content"]
    assert "a sentence or two" in closing
    assert "paragraphs" not in closing


def test_word_lists_read_any_person_as_the_second():
    first = SecondPerson("first").passage("I was cold. “I paid,” said Bo. My coin fell.")
    assert first == "you were cold. “I paid,” said Bo. your coin fell."
    third = SecondPerson("third", ["Kit"], ["Bo"]).passage("Kit buys bread. She carries it. Bo waves. He goes.")
    assert third == "you buy bread. you carry it. Bo waves. He goes."


@pytest.mark.parametrize("world", ["campus", "freeform", "novel"])
def test_a_scenario_export_has_the_style_and_the_persona(table, world):
    game = table.new_game(world, style=EVERYTHING, persona=Persona(name="Kit", about="A pilot."))
    for persona in (game.persona, Persona(name="Sam", about="A cook.")):
        game.set_persona(persona)
        asked = table.asked(game)[0]
        scenario = yaml.safe_load(export_scenario(session_of(game)))
        *steps, end = scenario.pop("steps")
        play(scenario.pop("world"), *steps, end, **scenario)
        assert play(world, *steps, **scenario).requests[0]["messages"][0]["content"] == asked.messages[0].content


def test_a_scenario_export_plays_each_turn_in_its_own_person(table):
    game = table.new_game("novel", style=Style(person="third"))
    table.asked(game, "…", narrator=["Edith sees the door open. She runs."])
    game.set_style("")
    scenario = yaml.safe_load(export_scenario(session_of(game)))
    steps = scenario.pop("steps")
    steps[0]["prose"] = game.last.prose
    play(scenario.pop("world"), *steps, **scenario)
    assert "She runs" not in game.last.prose


def test_the_quiz_takes_none(table):
    table.styles.keep(Style(name="Grim", tone="grim"))
    table.styles.set_default("Grim")
    game = table.new_game("quiz", setup={"password": "parent secret"})
    assert game.style == Style()
    with pytest.raises(Refused, match="tells no story"):
        game.set_style("Grim")
