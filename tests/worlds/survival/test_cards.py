"""Character cards in the party."""

import pytest
from support.island import Island

from tallytale import Refused
from tallytale.core.calls import Call
from tallytale.play.host.setup_form import form_of
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.state.people import Skill
from tallytale.worlds.survival.systems import family

ODILE = {"name": "Odile", "persona": "{{char}} owes {{user}} a favour.\n\n[Now] <BOT> never says so."}


def scene(island):
    return list(WORLD.prompt(island.game, Call(), island.turn))[1].text.en


def test_the_form_picks_characters():
    assert {each.name: each.kind for each in form_of(WORLD)}["party"] == "characters"


def test_a_card_joins_with_its_persona_and_its_macros_filled():
    island = Island(name="Jo", party=[ODILE], company="companion")
    assert list(island.game.companions) == ["Marit", "Odile"]
    assert island.game.companions["Odile"].portrayal == "Odile owes Jo a favour. [Now] Odile never says so."
    assert "Odile owes Jo a favour." in scene(island)
    assert "Odile" in island.turn.passages[-1].prose


@pytest.mark.parametrize("persona", ["word " * 4000, "字" * 20_000, "Short. " + "long " * 3000])
def test_a_long_persona_is_bounded_in_the_prompt(persona):
    party = [{"name": f"Guest {letter}", "persona": persona} for letter in "ABCDEFGH"]
    assert len(scene(Island(party=party))) - len(scene(Island())) < 4000


@pytest.mark.parametrize(
    ("names", "setup"),
    [
        (["Marit"], {"company": "companion"}),
        (["bosun"], {"company": "pet"}),
        (["Sam"], {}),
        (["You"], {}),
        (["Odile", "odile"], {}),
    ],
)
def test_a_taken_name_is_refused(names, setup):
    with pytest.raises(Refused, match=f"already someone called {names[-1]}"):
        Island(party=[{"name": name} for name in names], **setup)


def test_too_many_are_refused():
    with pytest.raises(Refused, match="at most 8 companions"):
        Island(party=[{"name": f"Guest {number}"} for number in range(9)])


@pytest.mark.parametrize("rejoined", [False, True])
def test_a_cards_character_is_nobodys_partner(rejoined):
    island = Island(party=[ODILE])
    if rejoined:
        island.do("companion", name="Odile", gone="died")
        island.do("joined", name="odile", age=30)
    (name,) = island.game.companions
    island.game.companions[name].skills["Friendship"] = Skill(level=9)
    for action, fields in (
        ("pair", {"name": name}),
        ("have_child", {"name": name}),
        ("relationship", {"value": f"{name} → wife"}),
        ("patch", {"op": "replace", "path": f"/同伴/{name}/關係", "value": "恋人"}),
    ):
        with pytest.raises(Refused, match="came from a character card"):
            island.do(action, **fields)
    island.game.companions[name].relationship = "partner"
    assert (family.can_pair(island.game, name), family.can_conceive(island.game, name)) == (False, False)
    assert "no part in any romance" in scene(island)
    assert island.do("relationship", value=f"{name} → old friend").companions[name].relationship == "old friend"
