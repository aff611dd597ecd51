from pathlib import Path

import pytest

from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import load_scenarios

FILES = sorted((Path(__file__).parent.parent / "scenarios").rglob("*.*"))
SCENARIOS = [pytest.param(each, id=f"{file.stem}: {each.name}") for file in FILES for each in load_scenarios(file)]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario):
    results = list(rehearse(scenario))
    assert len(results) == len(scenario.steps)
    assert [(result.step, failure.en) for result in results for failure in result.failures] == []
