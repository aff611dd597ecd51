"""Game time: the week, rewards, and what may be played now."""

from datetime import date, datetime, time, timedelta

from tallytale import Text
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.state import Entry, Quiz

REWARDS = ((8, 1), (20, 2), (25, 3))
"""Up to which question a right answer earns how many minutes."""

_MOST_ENTRIES, _MOST_PAPERS, _MOST_DAYS = 200, 50, 56
_CLOCKS_DIFFER_BY = 180


def monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def log(game: Quiz, now: datetime, key: str, /, **values: object) -> None:
    _add(game, Entry(at=now.isoformat(), text=tr(f"audit.{key}", **values)))


def log_paper(game: Quiz, now: datetime, key: str, /, **values: object) -> None:
    """Writes the current paper's line afresh, so that the log is whole however the paper ends."""
    game.audit = [each for each in game.audit if each.paper != game.paper_id]
    _add(game, Entry(at=now.isoformat(), text=tr(f"audit.{key}", **values), paper=game.paper_id))


def _add(game: Quiz, entry: Entry) -> None:
    """Add an entry to the log. Papers are capped apart, so that no number of them pushes anything else out."""
    is_paper = entry.paper is not None
    game.audit = [*game.audit, entry]
    alike = [each for each in game.audit if (each.paper is not None) == is_paper]
    if len(alike) > (_MOST_PAPERS if is_paper else _MOST_ENTRIES):
        game.audit.remove(alike[0])


def reward_for(index: int) -> int:
    return next(minutes for last, minutes in REWARDS if index <= last)


def earn(game: Quiz, minutes: int) -> int:
    """Add earned minutes, up to the week's cap. Returns the rest, which wait."""
    paid = min(minutes, max(game.time_weekly_bonus_cap - game.earned_this_week, 0))
    game.time_available_game += paid
    game.earned_this_week += paid
    game.time_pending_reward += minutes - paid
    return minutes - paid


def take_back(game: Quiz, minutes: int) -> int:
    """Take rewards back, from those that wait first. Returns the minutes taken."""
    waiting = min(minutes, game.time_pending_reward)
    paid = min(minutes - waiting, game.earned_this_week, game.time_available_game)
    game.time_pending_reward -= waiting
    game.earned_this_week -= paid
    game.time_available_game -= paid
    game.stats_total_game_time_earned = max(game.stats_total_game_time_earned - waiting - paid, 0)
    return waiting + paid


def give(game: Quiz, minutes: int) -> int:
    """Add a parent's gift of minutes, or if negative take them. Returns the change that was made."""
    minutes = max(minutes, -game.time_available_game)
    game.time_available_game += minutes
    game.given_this_week += minutes
    return minutes


def set_limit(game: Quiz, limit: int) -> None:
    """Set the weekly limit. This week's minutes follow: never down when it rises, and by no more than it falls."""
    change, available = limit - game.time_weekly_limit, game.time_available_game
    if change > 0:
        # A rise first covers what was played beyond the old limit.
        available = max(available, limit + game.earned_this_week + game.given_this_week - game.time_used_this_week)
    game.time_weekly_limit, game.time_available_game = limit, max(available + min(change, 0), 0)


def follow_the_clock(game: Quiz, now: datetime) -> None:
    """Begin a new day or week when one is due.

    Days and weeks only go forward, so a clock set back grants nothing, and a week is granted once.
    """
    game.latest, game.day = max(game.latest, now.timestamp() // 60 * 60), max(game.day, now.date())
    if monday(now.date()) > game.week:
        begin_week(game, now)


def begin_week(game: Quiz, now: datetime) -> None:
    waiting = game.time_pending_reward
    game.week, game.time_available_game, game.seconds = monday(now.date()), game.time_weekly_limit, 0
    game.time_used_this_week = game.time_pending_reward = game.earned_this_week = game.given_this_week = 0
    game.right_this_week = 0
    earn(game, waiting)
    log(game, now, "week", minutes=game.time_available_game)


def is_set_back(game: Quiz, now: datetime) -> bool:
    return now.timestamp() < game.latest - _CLOCKS_DIFFER_BY


def play(game: Quiz, seconds: float) -> None:
    whole, game.seconds = divmod(game.seconds + seconds, 60)
    if minutes := int(whole):
        today = game.day.isoformat()
        game.time_available_game = max(game.time_available_game - minutes, 0)
        game.time_used_this_week += minutes
        game.played = dict([*game.played.items(), (today, game.played.get(today, 0) + minutes)][-_MOST_DAYS:])


def played_today(game: Quiz) -> int:
    return game.played.get(game.day.isoformat(), 0)


def allowance(game: Quiz, now: datetime) -> tuple[float, Text]:
    """The seconds that may still be played, and what ends them."""
    rules = game.rules
    limits = [(60 * game.time_available_game - game.seconds, tr("limit.week"))]
    if rules.daily_limit is not None:
        limits.append((60 * (rules.daily_limit - played_today(game)) - game.seconds, tr("limit.day")))
    if rules.opens and rules.closes:
        hours = tr("limit.hours", opens=rules.opens, closes=rules.closes)
        limits.append((0, tr("limit.clock")) if is_set_back(game, now) else (_until_closing(game, now), hours))
    seconds, reason = min(limits, key=lambda each: each[0])
    return max(seconds, 0), reason


def _until_closing(game: Quiz, now: datetime) -> float:
    """The time until the allowed hours end. The hours may run past midnight."""
    opens, closes, present = (
        3600 * each.hour + 60 * each.minute + each.second
        for each in (time.fromisoformat(game.rules.opens), time.fromisoformat(game.rules.closes), now.time())
    )
    day = 24 * 3600
    return (closes - present) % day if (present - opens) % day < (closes - opens) % day else 0
