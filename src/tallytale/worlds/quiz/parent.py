"""What only a parent can do, in the browser or terminal where they signed in."""

import re
import shlex
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tallytale import Flag, Name, Refused, Sentence, Text, Turn, Whole
from tallytale.worlds.quiz import minutes
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.games.matching import matches
from tallytale.worlds.quiz.games.processes import names_running
from tallytale.worlds.quiz.moves import Move
from tallytale.worlds.quiz.scratch import QuizScratch
from tallytale.worlds.quiz.state import PARENTS, Clock, Game, Preview, Quiz

_WEEK = 7 * 24 * 60
Amount = Annotated[Whole, Field(ge=0, le=_WEEK)]
Secret = Annotated[str, BeforeValidator(str), Field(repr=False)]
Statistic = Literal["stats_total_questions_answered", "stats_total_correct_answers", "stats_total_game_time_earned"]


class ParentsMove(Move):
    button_only = "Only a parent who has signed in may do it."
    stages = PARENTS

    def check(self, game: Quiz, turn: Turn) -> None:
        if game.state not in PARENTS or not turn.host.guardian.admits:
            raise Refused(tr("refused.parents_only"))
        turn.host.guardian.stay()


class ViewReports(ParentsMove):
    """Show the charts of time and accuracy, and the audit log."""

    def do(self, game: Quiz, turn: Turn) -> None:
        game.state = "parent_viewing_reports" if game.state in PARENTS else game.state


class SetRules(ParentsMove):
    """Change the rules. An empty daily limit, or empty hours, mean none."""

    weekly_limit: Amount | None = None
    bonus_cap: Amount | None = None
    daily_limit: Literal[""] | Amount | None = None
    opens: Clock | None = None
    closes: Clock | None = None
    watch_outside: Flag | None = None
    model_questions: Flag | None = None
    child_lock: Flag | None = None

    def first(self, game: Quiz, turn: Turn) -> None:
        opens, closes = (
            old if new is None else new
            for old, new in ((game.rules.opens, self.opens), (game.rules.closes, self.closes))
        )
        if bool(opens) != bool(closes) or (opens and opens == closes):
            raise Refused(tr("refused.hours"))
        scratch = QuizScratch.of(turn)
        scratch.old_rules = _rules(game, turn)
        listed = game.games.values() if self.watch_outside and not game.rules.watch_outside else ()
        scratch.running = tuple(name for each in listed for name in running_now(each, turn))
        if self.child_lock is not None:
            turn.host.guardian.set_child_lock(self.child_lock)

    def do(self, game: Quiz, turn: Turn) -> None:
        told, scratch = self.model_dump(exclude_none=True), QuizScratch.of(turn)
        minutes.set_limit(game, told.get("weekly_limit", game.time_weekly_limit))
        game.time_weekly_bonus_cap = told.get("bonus_cap", game.time_weekly_bonus_cap)
        for name in told.keys() & type(game.rules).model_fields.keys():
            setattr(game.rules, name, None if (name, told[name]) == ("daily_limit", "") else told[name])
        for name, new in _rules(game, turn).items():
            if (old := scratch.old_rules[name]) != new:
                minutes.log(game, turn.now, "rule", name=tr(f"rule.{name}"), old=old, new=new)
        running = scratch.running
        game.notice = tr("notice.will_count", programs=Text.join(running)) if running else tr("notice.saved")


def _rules(game: Quiz, turn: Turn) -> dict[str, Text]:
    """Each rule's value, as the log gives it."""
    rules = game.rules
    amounts = {"weekly_limit": game.time_weekly_limit, "bonus_cap": game.time_weekly_bonus_cap}
    switches = rules.model_dump(include={"watch_outside", "model_questions"})
    switches["child_lock"] = turn.host.guardian.child_lock
    return {
        **{name: tr("card.minutes", count=each) for name, each in amounts.items()},
        "daily_limit": tr("rule.none") if rules.daily_limit is None else tr("card.minutes", count=rules.daily_limit),
        "hours": Text.of(f"{rules.opens}–{rules.closes}") if rules.opens else tr("rule.none"),
        **{name: tr("rule.is_on" if each else "rule.is_off") for name, each in switches.items()},
    }


class GiveMinutes(ParentsMove):
    """Give minutes, or with a negative number, take them."""

    minutes: Annotated[Whole, Field(ge=-_WEEK, le=_WEEK)]

    def do(self, game: Quiz, turn: Turn) -> None:
        given = minutes.give(game, self.minutes)
        minutes.log(game, turn.now, "gave" if given >= 0 else "took", minutes=abs(given))
        game.notice = game.audit[-1].text


class ReleaseRewards(ParentsMove):
    """Give the minutes that went over the week's cap."""

    def do(self, game: Quiz, turn: Turn) -> None:
        minutes.log(game, turn.now, "gave", minutes=minutes.give(game, game.time_pending_reward))
        game.time_pending_reward, game.notice = 0, game.audit[-1].text


class RestartWeek(ParentsMove):
    """Begin the week now. It is for when the computer's clock was once far ahead, so that no new week would come."""

    def do(self, game: Quiz, turn: Turn) -> None:
        game.latest, game.day = turn.now.timestamp(), turn.now.date()
        minutes.begin_week(game, turn.now)
        game.notice = game.audit[-1].text


class SetGame(ParentsMove):
    """Add a game to the list, change the one with this `id`, or `remove` it.

    With `preview`, or if its new names match a running program that the parent has not been shown, nothing is saved,
    and the page shows what they match.
    """

    id: Annotated[str, Field(pattern=r"^[a-z0-9_]{0,40}$")] = ""
    name: Name
    command: Sentence = ""
    url: Annotated[Sentence, Field(pattern=r"^(https?://\S+)?$")] = ""
    recognise: Sentence = ""
    remove: Flag = False
    preview: Flag = False

    def first(self, game: Quiz, turn: Turn) -> None:
        if self.remove:
            return
        old, shown = game.games.get(self.id), game.preview
        if not (self.command or self.url or old):
            raise Refused(tr("refused.no_program"))
        name = old.name if old and self.name in (old.name.en, old.name.zh) else Text.of(self.name)
        names = [each.strip() for each in re.split("[,，\n]", self.recognise) if each.strip()]
        new = Game(name=name, command=_split(self.command), url=self.url, recognise=names)
        running = running_now(new, turn)
        known = {*(running_now(old, turn) if old else ()), *(shown.running if shown and shown.id == self.id else ())}
        if self.preview or set(running) - known:
            QuizScratch.of(turn).preview = Preview(id=self.id, game=new, running=running)
        else:
            QuizScratch.of(turn).listed = new

    def do(self, game: Quiz, turn: Turn) -> None:
        scratch = QuizScratch.of(turn)
        if scratch.preview:
            game.preview, game.notice = scratch.preview, tr("notice.not_saved")
            return
        stem = "_".join(re.findall("[a-z0-9]+", self.name.lower()))[:30] or "game"
        free = (
            each
            for each in (stem, *(f"{stem}_{nth}" for nth in range(2, len(game.games) + 2)))
            if each not in game.games
        )
        key = self.id or next(free)
        if scratch.listed:
            game.games[key] = scratch.listed
        else:
            game.games.pop(key, None)
        game.notice = tr("notice.saved")
        minutes.log(game, turn.now, "removed" if self.remove else "listed", name=self.name)


class ChangePassword(ParentsMove):
    """Change the password. The new one must be typed twice."""

    new_password: Secret = ""
    again: Secret = ""

    def first(self, game: Quiz, turn: Turn) -> None:
        if self.new_password != self.again:
            raise Refused(tr("refused.passwords_differ"))
        turn.host.guardian.set_password(self.new_password)

    def do(self, game: Quiz, turn: Turn) -> None:
        game.notice = tr("notice.saved")


class UpdateStats(ParentsMove):
    """Correct one of the totals."""

    field: Statistic
    value: Annotated[Whole, Field(ge=0, le=10**9)]

    def do(self, game: Quiz, turn: Turn) -> None:
        setattr(game, self.field, self.value)
        minutes.log(game, turn.now, "corrected", field=self.field, value=self.value)


class SaveStateData(ParentsMove):
    """Set one of the three figures of time that are a parent's to set."""

    field: Literal["time_available_game", "time_weekly_limit", "time_weekly_bonus_cap"]
    value: Amount

    def do(self, game: Quiz, turn: Turn) -> None:
        if self.field == "time_available_game":
            minutes.give(game, self.value - game.time_available_game)
        elif self.field == "time_weekly_limit":
            minutes.set_limit(game, self.value)
        else:
            game.time_weekly_bonus_cap = self.value
        minutes.log(game, turn.now, "corrected", field=self.field, value=self.value)


def running_now(listed: Game, turn: Turn) -> list[str]:
    """The running programs that a game's names would count and close."""
    return names_running(partial(matches, listed)) if turn.host.home and listed.recognise else []


def joined(command: list[str]) -> str:
    return " ".join(f'"{part}"' if " " in part else part for part in command)


def _split(command: str) -> list[str]:
    """A command line as its arguments. A path with spaces in it needs no quotes if it stands alone."""
    try:
        if command and Path(command).is_file():
            return [command]
        return [part.strip('"') for part in shlex.split(command, posix=sys.platform != "win32")]
    except (OSError, ValueError) as error:
        raise Refused(tr("refused.command", detail=error)) from None


COMMANDS = (
    ViewReports,
    SetRules,
    GiveMinutes,
    ReleaseRewards,
    RestartWeek,
    SetGame,
    ChangePassword,
    UpdateStats,
    SaveStateData,
)
