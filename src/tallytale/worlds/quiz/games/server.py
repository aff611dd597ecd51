"""The MCP server `games`. Its tools take an id from the parent's list, and never a command line."""

import secrets
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Lock

import psutil
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

from tallytale import Vault
from tallytale.worlds.quiz import ledger
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.games import browser, processes
from tallytale.worlds.quiz.games.matching import matches
from tallytale.worlds.quiz.games.processes import Identity, Run
from tallytale.worlds.quiz.games.programs import command_for
from tallytale.worlds.quiz.state import Game, Quiz

AWAITED_SECONDS = 30 * 60
"""How long a game is looked for after its launcher has gone. A store may update it first."""
RESTART_SECONDS = 10
"""The same for a game that was seen, since some exit to be started again by their store."""
FIRST_PAGE_SECONDS, NEXT_PAGE_SECONDS = 60, 3
"""How long a browser may show no page: as it starts, and later."""


class Status(BaseModel):
    """`process_id` stays that of the launch, even when the launcher has gone and the game lives on."""

    running: bool
    process_id: int | None = None


class Games:
    """The server's tools. Each run is kept in the vault, so a new server knows what the last one started."""

    def __init__(self, home: str, vault: Vault) -> None:
        self._home, self._vault, self._lock = home, vault, Lock()
        self._children: list[subprocess.Popen[bytes]] = []

    def launch_game(self, game_id: str) -> Status:
        """Start a game from the parent's list, unless it is running already."""
        with self._lock:
            if (status := self._status(game_id)).running:
                return status
            if not self._ledger().time_available_game:
                raise ToolError(tr("server.no_time").en)
            command, run = self._command(game_id), Run(process_id=0, members=[], mark=secrets.token_hex())
            # The mark is kept first, so that the game is found even if this server is ended as it starts.
            self._keep(game_id, run)
            try:
                child = processes.start_apart(command, {processes.MARK: run.mark})
            except (OSError, ValueError) as error:
                self._keep(game_id, None)
                raise ToolError(str(error)) from None
            self._children.append(child)
            run.process_id = child.pid
            with suppress(psutil.Error):
                run.members = [Identity.of(psutil.Process(child.pid))]
            self._keep(game_id, run)
            return Status(running=True, process_id=child.pid)

    def monitor_game_process(self, game_id: str) -> Status:
        """Say whether a game is running. One that was started elsewhere counts if the parent has turned that on."""
        with self._lock:
            return self._status(game_id)

    def close_game(self, game_id: str, process_id: int) -> Status:
        """Close a running game, politely and then firmly. `process_id` must be the one that it was given."""
        with self._lock:
            if (status := self._status(game_id)).running and status.process_id != process_id:
                raise ToolError(f"{process_id} is not the process of {game_id}.")
            if status.running:
                processes.end(lambda: self._members(game_id))
            if (run := self._run(game_id)) and run.arrived and not run.members:
                self._keep(game_id, None)
            return self._status(game_id)

    def _ledger(self) -> Quiz:
        if not (stored := self._vault.get(ledger.KEY)):
            raise ToolError(tr("server.not_set_up").en)
        return ledger.parsed(stored)

    def _game(self, game_id: str) -> Game:
        if (game := self._ledger().games.get(game_id)) is None:
            raise ToolError(f"{game_id[:40]!r} is not in the parent's list of games.")
        return game

    def _command(self, game_id: str) -> list[str]:
        game = self._game(game_id)
        if not (command := command_for(game_id, game)):
            raise ToolError(tr("server.no_program").en)
        return command + browser.arguments(self._home, game_id, game.url) if game.url else command

    def _is_game(self, game_id: str, game: Game, process: psutil.Process) -> bool:
        return matches(game, process) or bool(game.url and browser.has_profile(process, self._home, game_id))

    def _run(self, game_id: str) -> Run | None:
        stored = self._vault.get(ledger.run_key(game_id))
        return Run.model_validate(stored) if stored else None

    def _members(self, game_id: str) -> list[psutil.Process]:
        """The game's processes now. Its stored run is brought up to date with them."""
        self._children = [child for child in self._children if child.poll() is None]
        game, run = self._game(game_id), self._run(game_id)
        # One that was given up while nothing was watching must not claim what runs today.
        if run and not run.members and _is_over(game, run):
            self._keep(game_id, run := None)
        if run is None and not self._ledger().rules.watch_outside:
            return []
        found = processes.members(run, partial(self._is_game, game_id, game))
        if run or found:
            fresh = _updated(run or Run(process_id=0, members=[]), game, found)
            if fresh != run:
                self._keep(game_id, None if not found and _is_over(game, fresh) else fresh)
        return found

    def _status(self, game_id: str) -> Status:
        self._members(game_id)
        if (run := self._run(game_id)) and run.members and _is_over(self._game(game_id), run):
            # A browser with no window left is ended, or a window opened in it later would go uncounted.
            processes.end(lambda: self._members(game_id))
            run = self._run(game_id)
        return Status(running=True, process_id=run.process_id) if run and run.members else Status(running=False)

    def _keep(self, game_id: str, run: Run | None) -> None:
        self._vault.put(ledger.run_key(game_id), run and run.model_dump())


def _updated(run: Run, game: Game, found: list[psutil.Process]) -> Run:
    run = run.model_copy(update={"members": processes.identities(found)})
    run.process_id = run.process_id or next((each.pid for each in found), 0)
    page = browser.shows_a_page(found) if game.url else None
    for process in found:
        with suppress(psutil.Error):
            run.arrived = run.arrived or (bool(page) if game.url else matches(game, process))
    if found and page is not False:
        run.empty_since = None
    elif run.empty_since is None:
        run.empty_since = time.monotonic()
    return run


def _is_over(game: Game, run: Run) -> bool:
    """Whether a run has been empty for longer than its game could take to appear."""
    if run.empty_since is None:
        return False
    if run.members:
        patience = NEXT_PAGE_SECONDS if run.arrived else FIRST_PAGE_SECONDS
    elif game.recognise:
        patience = RESTART_SECONDS if run.arrived else AWAITED_SECONDS
    else:
        patience = 0
    # That clock starts again with the computer.
    return not 0 <= time.monotonic() - run.empty_since < patience


def serve(home: str, vault_of: Callable[[str], Vault]) -> None:
    games, server = Games(home, vault_of("quiz")), MCPServer("tallytale-games", log_level="CRITICAL")
    for tool in (games.launch_game, games.close_game, games.monitor_game_process):
        server.tool()(tool)
    server.run()
