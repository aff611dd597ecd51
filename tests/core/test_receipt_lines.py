"""Which changes a receipt shows when there are too many."""

from tallytale import Change, Text
from tallytale.core.draft import _fair_share


def test_many_changes_in_one_part_leave_room_for_a_later_one():
    paths = [*(("bonds", str(number)) for number in range(60)), ("promises", "1")]
    kept = _fair_share([(Change(path, 0, 1), Text.of("")) for path in paths])
    assert [change.path for change, _ in kept] == [*paths[:39], paths[-1]]
