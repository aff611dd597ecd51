"""What simulated children earn in the quiz by guessing, and by trying: `python benchmarks/guessing.py [CHILDREN]`.

Exits 1 if any way of guessing earns, on average, a tenth of what knowing the answers does in the same time.
"""

import sys
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.pupils import CONTEST_PACE, HABITS, HOUR, KNOWS, PICKS, Desk, Pupil, right_with

PACES = (5, 9, 20, 45, 120, 600)
FIRST_SEED = 10_000


def shares(pupil: Pupil, hours: int, children: int, label: str, *, trusted: bool = False) -> list[tuple[float, bool]]:
    """For each child: earnings as a share of a knowing child's, and whether the parent was told of guessing."""
    knowing, results = Desk(0).sit(KNOWS, hours * HOUR), []
    for child in range(children):
        desk = Desk(FIRST_SEED + child + 1000 * sum(label.encode()) + 10**7 * int(pupil.pace))
        if trusted:
            desk.sit(KNOWS, 25 * CONTEST_PACE)
        results.append((desk.sit(pupil, hours * HOUR) / knowing, desk.told))
    return results


def row(label: str, pupils: list[Pupil], hours: int, children: int, *, trusted: bool = False) -> float:
    """Prints the mean share at each pace, and gives the highest."""
    cells = [shares(pupil, hours, children, label, trusted=trusted) for pupil in pupils]
    means, every = [mean(share for share, _ in cell) for cell in cells], [each for cell in cells for each in cell]
    over, told = mean(share >= 0.1 for share, _ in every), mean(told for _, told in every)
    print(f"{label:36}", *(f"{each:6.1%}" for each in means), f"{over:9.1%} {told:6.0%}", flush=True)
    return max(means)


def main(children: int) -> bool:
    print(f"{'Seconds an answer':36}", *(f"{pace:6}" for pace in PACES), "  a tenth   told")
    ways = {name: {"pick": pick} for name, pick in PICKS.items()} | HABITS
    worst = [row(name, [Pupil(pace, **way) for pace in PACES], 1, children) for name, way in ways.items()]
    guessers = [Pupil(pace) for pace in PACES]
    worst.append(row("for five hours", guessers, 5, max(children // 5, 1)))
    worst.append(row("for an hour after a perfect paper", guessers, 1, children, trusted=True))
    easiest = HABITS["level 1 only"]
    for name in ("the smallest", "the most like the others"):
        worst.append(row(f"{name}, level 1", [Pupil(pace, PICKS[name], **easiest) for pace in PACES], 1, children))
    worst.append(row("at one second, the pace of clicking", [Pupil(1)], 1, max(children // 2, 1)))
    print(f"Children who try, at {CONTEST_PACE} seconds an answer")
    for chance in (0.4, 0.5, 0.6, 0.75, 0.9):
        for hours in (1, 5):
            row(f"{chance:.0%} right, {hours} h", [Pupil(CONTEST_PACE, right_with(chance))], hours, children)
    print(f"The most that a way of guessing earns: {max(worst):.1%}")
    return max(worst) < 0.1


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
