from contextlib import closing, suppress

import psutil
import pytest
from support.household import Household

from tallytale.worlds.quiz.games.processes import Identity


@pytest.fixture
def computer(home):
    """A household whose games are real processes. Its list starts empty, so that no rule matches a real game."""
    with closing(Household(home, real=True)) as house:
        vault = house.session.vault
        with vault.changing("ledger") as stored:
            stored["games"] = {}
        yield house
        if house.ledger.game_id:
            house.do("end_game")
        if (stored := vault.get("keeper")) and (keeper := Identity(**stored).find()):
            with suppress(psutil.Error):
                keeper.kill()
