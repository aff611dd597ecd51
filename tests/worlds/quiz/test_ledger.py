"""What a change of limit does to the minutes, what the log says, and ledgers from the last release."""

import gzip
from contextlib import closing
from datetime import date
from pathlib import Path

from hypothesis import given, strategies as st

from tallytale.play.runtime import Runtime
from tallytale.worlds.quiz import minutes
from tallytale.worlds.quiz.state import Quiz


def holds(now, then):
    """Whether nothing is lost or changed. Keys may have been added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


def test_raising_the_free_minutes_takes_none(house):
    house.play()
    house.run(120)
    house.as_parent("set_rules", weekly_limit=0)
    house.as_parent("give_minutes", minutes=5)
    house.as_parent("set_rules", weekly_limit=1)
    assert house.ledger.time_available_game == 5
    house.as_parent("save_state_data", field="time_weekly_limit", value=120)
    assert house.ledger.time_available_game == 123


@given(st.lists(st.tuples(st.sampled_from(["limit", "give", "take", "earn", "play"]), st.integers(0, 150))))
def test_the_minutes_move_with_a_limit_and_never_further(moves):
    game = Quiz(week=date(2025, 3, 3), day=date(2025, 3, 3), latest=0)
    for move, amount in moves:
        available, change = game.time_available_game, amount - game.time_weekly_limit
        if move == "limit":
            minutes.set_limit(game, amount)
            assert min(change, 0) <= game.time_available_game - available <= max(change, 0)
        elif move == "play":
            minutes.play(game, 60 * min(amount, available))
        elif move == "earn":
            minutes.earn(game, amount)
        else:
            minutes.give(game, amount if move == "give" else -amount)


def test_the_log_gives_each_rule_that_changed_and_no_other(house):
    switches = dict.fromkeys(("child_lock", "watch_outside", "model_questions"), True)
    house.as_parent(
        "set_rules", weekly_limit=120, bonus_cap=30, daily_limit=20, opens="16:00", closes="19:00", **switches
    )
    house.as_parent("set_rules", daily_limit="", opens="16:00", child_lock=False)
    assert sorted(line for line in house.log if line != "A parent signed in") == [
        "Allowed hours: none → 16:00–19:00",
        "Child lock: off → on",
        "Child lock: on → off",
        "Counting games started outside the app: off → on",
        "Daily limit: 20 min → none",
        "Daily limit: none → 20 min",
        "Most minutes to earn in a week: 60 min → 30 min",
        "Questions written by a model: off → on",
    ]


def test_the_log_has_a_line_for_each_paper_however_it_ends(house):
    for answers in (3, 25, 0, 2):
        house.do("back")
        house.do("start_quiz")
        for _ in range(answers):
            house.answer()
    assert house.log == [
        "An unfinished paper: 3 of 3, earning 3 min",
        "Finished a paper: 25 of 25, earning 47 min",
        "An unfinished paper: 2 of 2, earning 2 min",
    ]


def test_no_number_of_papers_pushes_a_parents_change_out_of_the_log(house):
    house.as_parent("give_minutes", minutes=15)
    game = house.ledger
    for game.paper_id in range(300):
        minutes.log_paper(game, house.now, "unfinished", right=0, total=1, minutes=0)
    assert (len(game.audit), game.audit[1].text.en) == (52, "Gave 15 minutes")


def test_the_last_releases_ledger_is_whole_and_learns_the_newer_mod_loaders(home):
    home.mkdir()
    fixture = Path(__file__).parents[2] / "fixtures" / "1" / "tallytale.db.gz"
    (home / "tallytale.db").write_bytes(gzip.decompress(fixture.read_bytes()))
    with closing(Runtime(home, real=False)) as runtime:
        [session] = [runtime.session(each.id) for each in runtime.shelf.listings() if each.world == "quiz"]
        then = session.vault.get("ledger")
        runtime.facilities.clock = lambda: session.last().at
        for turn_id, _ in session.tree.outline():
            session.load(turn_id)
        now = session.vault.get("ledger")
    names = now["games"]["minecraft"]["recognise"]
    assert names[:4] == then["games"]["minecraft"]["recognise"]
    assert {"net.minecraftforge.bootstrap.ForgeBootstrap", "net.neoforged.fml.startup.Client"} < set(names)
    assert [now["guessing"][key] for key in ("strikes", "advanced")] == [
        then["guessing"][key] for key in ("strikes", "winnings")
    ]
    assert {key for key in then if not holds(now[key], then[key])} == {"games", "guessing"}
