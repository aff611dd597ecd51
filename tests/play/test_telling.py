"""What the narrator is told before it writes, and what the player is told of a turn that went wrong."""

import pytest
from support.helpers import game_data, prompt_of
from support.internals import session_of
from support.market import WORLD, market

from tallytale import Engine, ModelError, ScriptedModel, Topic
from tallytale.models.base import Profile
from tallytale.play.authoring.world_check import check
from tallytale.prompt.known import known_facts
from tallytale.prompt.tokens import estimate_tokens

SPENT = "You pay for the hat." + game_data(delta={"coins": -80}, gain=[{"item": "hat"}])
SHORT = "At the till you are 30 coins short, and put it back."


def test_the_narrator_hears_of_what_the_player_and_the_last_passage_name_and_of_nothing_else():
    result = market({"say": "How much are the ropes?", "replies": ["Five."]})
    system, *_, last = (message["content"] for message in result.requests[0]["messages"])
    assert "- rope: 5 coins\n- lantern: 40 coins" in last
    assert ("ember" in last, "5 coins" in system) == (False, False)


def test_what_is_told_first_keeps_to_its_budget_in_whole_lines():
    names = [f"the long and winding name of thing number {n} of many" for n in range(60)]
    topics = [Topic(name, lambda name=name: f"{name} costs 5.") for name in names]
    (section,) = known_facts(topics, ", ".join(names), "", "en", compact=False)
    lines = section.text.en.splitlines()[1:]
    assert 200 < estimate_tokens(section.text.en) <= 300
    assert lines == [f"- {name} costs 5." for name in names[: len(lines)]]


def test_after_a_button_the_narrator_hears_what_the_rules_make_of_it_and_they_count_once():
    result = market({"do": {"action": "sleep"}, "replies": ["Zzz."], "expect": {"mood": -77, "built": ["night 1"]}})
    assert '"mood":-77' in prompt_of(result)
    assert "mood −77" in prompt_of(result)


def spend(**more):
    return {"say": "I buy a hat.", "replies": {"narrator": SPENT, "reconciler": SHORT} | more}


def test_a_true_shortage_is_put_into_the_story_and_every_later_prompt():
    result = market(spend() | {"prose": f"You pay for the hat.\n\n{SHORT}", "expect": {"coins": 50, "bag": {}}})
    assert "is 50, and this takes 80" in prompt_of(result, 1)
    later = prompt_of(market(spend(), {"say": "Oh.", "replies": ["Well."]}))
    assert (SHORT in later, "were refused" in later) == (True, False)


def test_the_player_can_turn_that_off():
    market(spend() | {"prose": "You pay for the hat."}, notes={"reconcile": False})


@pytest.mark.parametrize("answer", ["—", {"text": "At the till you", "finish": "length"}])
def test_an_answer_that_is_no_whole_sentence_leaves_the_refusal_for_the_next_prompt(answer):
    first = spend(reconciler=answer) | {"prose": "You pay for the hat."}
    assert "were refused" in prompt_of(market(first, {"say": "Oh.", "replies": ["Well."]}))


def test_the_story_is_not_bent_to_a_gap_in_the_books_or_a_shortage_that_was_made_good():
    gap = "You find a door." + game_data(delta={"doors": 1})
    market(spend(narrator=gap) | {"prose": "You find a door."})
    market(spend(bookkeeper='{"delta": {"coins": -8}}') | {"prose": "You pay for the hat.", "expect": {"coins": 42}})


class Failing(ScriptedModel):
    failing = ()

    def open(self, role, report, stop):
        if role in self.failing:
            raise ModelError("The service is down.")
        return super().open(role, report, stop)


def test_a_failed_bookkeeper_is_on_the_receipt_and_trying_again_keeps_the_narrators_signals(home):
    model = Failing(["Up.<ActionResult>go: roof</ActionResult>"])
    model.failing = ("bookkeeper",)
    with Engine(home, model=model, worlds=[WORLD]) as engine:
        game = engine.new_game("market")
        session_of(game).facilities.mode = "separate"
        turn = game.say("I climb.")
        assert [(each.role, each.reason.en) for each in turn.receipt.failures] == [
            ("bookkeeper", "The service is down.")
        ]
        model.failing = ()
        model.load({"bookkeeper": ['{"delta": {"mood": 2}}']})
        again = session_of(game).begin(None, instead_of=turn.id, reply=turn.narration)()
        assert (again.prose, again.receipt.failures) == ("Up.", [])
        assert (game.state()["place"], game.state()["mood"]) == ("roof", 2)


def test_a_small_model_is_not_asked_to_reconcile(home):
    model = ScriptedModel(
        {"narrator": ["You pay."], "bookkeeper": ['{"delta": {"coins": -80}}'], "reconciler": [SHORT]}
    )
    model.profile = Profile("scripted", 100_000, 500, True)
    with Engine(home, model=model, worlds=[WORLD]) as engine:
        turn = engine.new_game("market").say("I buy a hat.")
    assert (turn.prose, len(turn.receipt.refusals)) == ("You pay.", 1)


def test_world_check_lists_the_buttons_that_the_story_cannot_reach():
    sleep, wave = (each.en for each in check(WORLD, None, 1).remarks if "cannot report" in each.en)
    assert ("“sleep”" in sleep, "Nobody tells of sleep here." in sleep) == (True, True)
    assert ("“wave”" in wave, "say why not" in wave) == (True, True)
