"""A button that the story cannot reach says why."""

from importlib.metadata import entry_points

import pytest

from tallytale.core.whole_world import unreachable_buttons


@pytest.mark.parametrize("name", ["freeform", "groupchat", "novel", "quiz"])
def test_each_button_that_the_story_cannot_reach_gives_its_reason(name):
    buttons = unreachable_buttons(entry_points(group="tallytale.worlds")[name].load())
    assert buttons
    assert [kind.action for kind in buttons if not kind.button_only] == []
