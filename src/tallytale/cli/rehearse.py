"""`tallytale rehearse`."""

import json
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from tallytale.cli import console
from tallytale.core.errors import TallytaleError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import ModelSource
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import Scenario, load_scenarios
from tallytale.play.host.settings import Settings, default_home
from tallytale.play.runtime import configured_models


def run(files: Iterable[Path], *, as_json: bool, live: bool) -> int:
    """Plays the scenarios and returns the exit code.

    Every file is read before any is played, so a mistake in the last one costs no model call.
    """
    scenarios = [scenario for file in files for scenario in load_scenarios(file)]
    with ExitStack() as stack:
        home = default_home()
        models = stack.enter_context(closing(configured_models(home, Settings.load(home)))) if live else None
        failed = sum(not _passes(scenario, models, as_json) for scenario in scenarios)
    if not as_json:
        console.say(f"{len(scenarios) - failed} passed, {failed} failed")
    return 1 if failed else 0


def _passes(scenario: Scenario, models: ModelSource | None, as_json: bool) -> bool:
    lang = console.system_lang()
    problems: list[Text] = []
    try:
        for result in rehearse(scenario, models):
            problems += [tr("rehearse.step", step=result.step, problem=failure) for failure in result.failures]
            if as_json:
                # ASCII only: U+2028 and its kin would split the line for many readers.
                print(json.dumps(vars(result) | {"failures": [each.to(lang) for each in result.failures]}), flush=True)
    except TallytaleError as error:
        problems.append(error.text)
    report = console.complain if as_json else console.say
    if problems or not as_json:
        report(f"{'FAIL' if problems else 'ok  '} {scenario.name}")
    for problem in problems:
        report(f"     {problem.to(lang)}")
    return not problems
