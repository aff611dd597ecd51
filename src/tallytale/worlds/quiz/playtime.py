"""A running game: starting it, counting it in ticks, warning, and closing it."""

import math
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

from tallytale import Refused, Text, Turn
from tallytale.worlds.quiz import ledger, minutes, paper
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.games import keeper
from tallytale.worlds.quiz.games.client import connection
from tallytale.worlds.quiz.games.notify import notify
from tallytale.worlds.quiz.games.processes import Run
from tallytale.worlds.quiz.state import PARENTS, Quiz, Watch

LONGEST_TICK = 10
WARNINGS = (1, 5)
WAIT_SECONDS = 60
"""How long the page waits for a game whose launcher has gone. The games server looks for it far longer."""
AT_ONCE_SECONDS = 20


@cache
def _boot() -> str:
    """Tells one start of the computer from another. Linux has an id, which setting the clock does not change."""
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text(encoding="ascii").strip()
    return str(round(psutil.boot_time() / 600))


def name_of(game: Quiz, game_id: str | None) -> Text:
    return game.games[game_id].name if game_id in game.games else Text.of(game_id)


def launch(game: Quiz, turn: Turn, game_id: str) -> None:
    """Start a game. `game` is the ledger as it was a moment ago. Raises `Refused`."""
    if game_id not in game.games:
        raise Refused(tr("refused.no_game", name=game_id[:40]))
    seconds, reason = minutes.allowance(game, turn.now)
    if not seconds:
        raise Refused(reason)
    try:
        with keeper.guarding_a_launch(turn):
            process_id = connection(turn.host.home).call("launch_game", game_id=game_id)
    except (Refused, OSError) as error:
        detail = error.text if isinstance(error, Refused) else error.strerror
        raise Refused(tr("refused.not_started", name=name_of(game, game_id), detail=detail)) from None
    with ledger.opened(game, turn):
        if game.state != "child_game_running":
            _begin(game, turn, game_id, process_id, "started")


def close(game: Quiz, turn: Turn, notice: Text | None = None) -> None:
    """Close the running game. Raises `Refused` if it will not close, and then its time goes on counting."""
    game_id = game.game_id
    if connection(turn.host.home).call("close_game", game_id=game_id, process_id=game.game_process_id):
        raise Refused(tr("refused.not_closed", name=name_of(game, game_id)))
    with ledger.opened(game, turn):
        if game.game_id == game_id:
            _count(game, turn)
            how = "closed" if notice else "ended"
            _end(game, turn, how if game.watch.waiting_since is None else "not_awaited", notice)


def tick(turn: Turn) -> bool:
    if not (stored := turn.vault.get(ledger.KEY)):
        return False
    game = ledger.parsed(stored)
    before, server = _shown(game), connection(turn.host.home)
    with ledger.opened(game, turn):
        warning = _count(game, turn) if game.game_id else None
    if warning and turn.host.home:
        notify(f"{warning.zh} {warning.en}")
    watched = [each for each in game.games if game.rules.watch_outside or turn.vault.get(ledger.run_key(each))]
    if game.game_id:
        _follow(game, turn)
    for game_id in (each for each in watched if each != game.game_id and turn.host.home and game.state not in PARENTS):
        if process_id := server.call("monitor_game_process", game_id=game_id):
            _found(game, turn, game_id, process_id)
    if any(turn.vault.get(ledger.run_key(each)) for each in watched):
        keeper.post(turn)
    elif not game.game_id:
        if not watched:
            server.close()
        keeper.dismiss(turn, list(game.games))
    return _shown(game) != before


def _shown(game: Quiz) -> object:
    return game.state, game.time_available_game, game.time_used_this_week, game.notice, game.watch.waiting_since


def _follow(game: Quiz, turn: Turn) -> None:
    game_id, (seconds, reason) = game.game_id, minutes.allowance(game, turn.now)
    if not seconds:
        close(game, turn, tr("notice.closed", name=name_of(game, game_id), reason=reason))
        return
    process_id = connection(turn.host.home).call("monitor_game_process", game_id=game_id)
    if process_id and game.watch.waiting_since is None:
        return
    stored = turn.vault.get(ledger.run_key(str(game_id)))
    with ledger.opened(game, turn):
        if game.game_id != game_id:
            return
        if process_id:
            game.game_process_id, game.watch.waiting_since = process_id, None
        elif stored and not Run.model_validate(stored).arrived:
            _wait(game, turn)
        elif turn.host.steady - game.watch.began < AT_ONCE_SECONDS:
            _end(game, turn, "at_once", tr("notice.at_once", name=name_of(game, game_id)))
        else:
            _end(game, turn, "ended", None)


def _wait(game: Quiz, turn: Turn) -> None:
    """Wait for a game whose launcher has gone, and may have handed it to a program that was running already."""
    if game.watch.waiting_since is None:
        game.watch.waiting_since, game.watch.shown, game.notice = turn.host.steady, 0, None
    elif abs(turn.host.steady - game.watch.waiting_since) >= WAIT_SECONDS:
        _end(game, turn, "not_appeared", tr("notice.not_appeared", name=name_of(game, game.game_id)))


def _found(game: Quiz, turn: Turn, game_id: str, process_id: int) -> None:
    """Start counting a listed game that is running unasked. A second one at once is closed."""
    with ledger.opened(game, turn):
        if not game.game_id:
            _begin(game, turn, game_id, process_id, "found")
    keeper.end_launch(turn)
    if game.game_id != game_id:
        connection(turn.host.home).call("close_game", game_id=game_id, process_id=process_id)


def _begin(game: Quiz, turn: Turn, game_id: str, process_id: int | None, how: str) -> None:
    paper.leave(game)
    game.before, game.before_index, game.notice, game.mark = "child_idle", None, None, None
    game.state, game.game_id, game.game_process_id = "child_game_running", game_id, process_id
    game.watch = Watch(stamp=turn.host.steady, began=turn.host.steady, by=os.getpid(), boot=_boot())
    minutes.log(game, turn.now, how, name=name_of(game, game_id))


def _end(game: Quiz, turn: Turn, how: str, notice: Text | None) -> None:
    minutes.log(game, turn.now, how, name=name_of(game, game.game_id))
    game.state, game.game_id, game.game_process_id, game.notice = "child_idle", None, None, notice


def _count(game: Quiz, turn: Turn) -> Text | None:
    """Count the time played since the last tick. Returns a warning, if one is due.

    One process's ticks are capped, so a pause in which nothing ran is not play. The time for which nobody was watching
    is, as far as there were minutes: otherwise ending the app would earn them.
    """
    watch, (allowed, _) = game.watch, minutes.allowance(game, turn.now)
    gap, unwatched = turn.host.steady - watch.stamp, watch.by != os.getpid()
    if gap < 0 and not unwatched:
        return None
    # The steady clock starts again with the computer, and no game outlives that.
    gap, watch.boot = gap if watch.boot == _boot() or not unwatched else 0, _boot()
    seconds = max(min(gap, allowed if unwatched else LONGEST_TICK), 0)
    if watch.waiting_since is not None and not unwatched:
        seconds = 0
    if seconds >= 60:
        minutes.log(game, turn.now, "unwatched", minutes=int(seconds // 60))
    watch.stamp, watch.by = turn.host.steady, os.getpid()
    minutes.play(game, seconds)
    if watch.waiting_since is not None:
        return None
    return _warn(game, math.ceil(minutes.allowance(game, turn.now)[0] / 60))


def _warn(game: Quiz, left: int) -> Text | None:
    """Keeps the page's warning true to the minutes that are `left`. Gives it when the desktop is due one too."""
    watch, due = game.watch, next((each for each in WARNINGS if left <= each), 0)
    shown = left if due else 0
    if not left or (due, shown) == (watch.warned, watch.shown):
        return None
    is_new, watch.warned, watch.shown = due != watch.warned, due, shown
    game.notice = None
    if due:
        game.notice = tr("notice.last_minute" if due == 1 else "notice.soon", minutes=left)
    return game.notice if is_new else None
