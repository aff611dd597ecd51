"""The commands as a whole: their scenarios, and what the prompt teaches of them."""

from pathlib import Path

import pytest
from support.helpers import play, prompt_of

from tallytale import Button, Refused
from tallytale.core.draft import Draft
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.worlds.campus.commands import COMMANDS

TESTS = Path(__file__).parent.parent


def test_every_module_and_tag_has_a_scenario_that_applies_it_and_one_that_refuses_it(monkeypatch):
    applied, refused, apply = set(), set(), Draft.apply

    def watched(draft, proposal, by):
        try:
            within = apply(draft, proposal, by)
        except Refused:
            refused.add(proposal.action)
            raise
        applied.add(proposal.action)
        return within

    monkeypatch.setattr(Draft, "apply", watched)
    for file in (TESTS / "scenarios").glob("campus*"):
        for scenario in load_scenarios(file):
            list(rehearse(scenario))
    written = {kind.action for kind in COMMANDS if not isinstance(kind.wire, Button)}
    assert (written - applied, written - refused) == (set(), set())


@pytest.mark.parametrize(
    ("tags", "steps"),
    [
        (["social_status"], [{"do": {"action": "text", "to": "二年B班", "text": "在吗"}}]),
        (["reject_friend"], [{"do": {"action": "befriend", "name": "唐果"}}]),
        (["reject_club"], [{"do": {"action": "apply", "club": "art"}}]),
        (["remove_calendar_event"], [{"do": {"action": "plan", "text": "4月12日 野餐"}}]),
        (["remove_friend"], [{"say": "加", "replies": ['好。<add_friend name="唐果" />']}]),
        (
            ["leave_club", "club_invite_accept", "club_invite_reject"],
            [
                {"say": "进", "replies": ['好。<join_club id="art" />']},
                {"do": {"action": "invite", "club": "art", "name": "唐果"}},
            ],
        ),
    ],
)
def test_a_command_is_offered_only_when_it_makes_sense_and_the_fixed_part_stands_still(tags, steps):
    look = {"say": "看看", "replies": {"narrator": "嗯。", "bookkeeper": "{}"}}
    before, after = play("campus", look, lang="zh-CN"), play("campus", *steps, look, lang="zh-CN")
    for place in (0, 1):
        assert [tag for tag in tags if tag in prompt_of(before, place) or tag not in prompt_of(after, place)] == []
    assert before.requests[0]["messages"][0] == after.requests[0]["messages"][0]


def test_the_fixed_instructions_stay_under_4500_characters():
    result = play("campus", {"say": "看看", "replies": ["嗯。"]}, lang="zh-CN", notes={"suggestions": True})
    assert len(result.requests[0]["messages"][0]["content"]) < 4500
