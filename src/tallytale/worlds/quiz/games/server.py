"""The MCP server `games`. Its tools take an id from the parent's list, and never a command line."""

import secrets
import subprocess
from collections.abc import Callable
from pathlib import Path
from threading import Lock

import psutil
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

from tallytale import Vault
from tallytale.worlds.quiz import ledger
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.games import processes
from tallytale.worlds.quiz.games.processes import Identity, Run
from tallytale.worlds.quiz.games.programs import command_for
from tallytale.worlds.quiz.state import Game, Quiz


class Status(BaseModel):
    """`process_id` stays that of the launch, even when the launcher has gone and the game lives on."""

    running: bool
    process_id: int | None = None


class Games:
    """It keeps each run in the vault, so a new server knows what the last one started."""

    def __init__(self, home: str, vault: Vault) -> None:
        self._home, self._vault, self._lock = Path(home), vault, Lock()
        self._children: list[subprocess.Popen[bytes]] = []

    def launch_game(self, game_id: str) -> Status:
        """Start a game from the parent's list, unless it is running already."""
        with self._lock:
            if (status := self._status(game_id)).running:
                return status
            if not self._ledger().time_available_game:
                raise ToolError(tr("server.no_time").en)
            mark = secrets.token_hex()
            try:
                child = processes.start_apart(self._command(game_id), {processes.MARK: mark})
            except (OSError, ValueError) as error:
                raise ToolError(str(error)) from None
            first = Identity.of(psutil.Process(child.pid))
            self._children.append(child)
            self._keep(game_id, Run(process_id=child.pid, members=[first], mark=mark, after_boot=first.after_boot))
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
            return self._status(game_id)

    def _ledger(self) -> Quiz:
        if not (stored := self._vault.get(ledger.KEY)):
            raise ToolError(tr("server.not_set_up").en)
        return ledger.parsed(stored)

    def _game(self, game_id: str) -> Game:
        if (game := self._ledger().games.get(game_id)) is None:
            raise ToolError(f"{game_id[:40]!r} is not in the parent's list of games.")
        return game

    def _profile(self, game_id: str) -> str:
        return f"--user-data-dir={self._home.resolve() / 'browsers' / game_id}"

    def _command(self, game_id: str) -> list[str]:
        game = self._game(game_id)
        if not (command := command_for(game_id, game)):
            raise ToolError(tr("server.no_program").en)
        window = [self._profile(game_id), "--no-first-run", "--no-default-browser-check", f"--app={game.url}"]
        return command + window if game.url else command

    def _members(self, game_id: str) -> list[psutil.Process]:
        self._children = [child for child in self._children if child.poll() is None]
        game, stored = self._game(game_id), self._vault.get(ledger.run_key(game_id))
        run = Run.model_validate(stored) if stored else None
        if run is None and not self._ledger().rules.watch_outside:
            return []
        found = processes.members(run, [*game.recognise, *([self._profile(game_id)] if game.url else [])])
        if known := processes.identities(found):
            fresh = run.model_copy(update={"members": known}) if run else Run(process_id=known[0].pid, members=known)
            if fresh != run:
                self._keep(game_id, fresh)
        elif run:
            self._keep(game_id, None)
        return found

    def _status(self, game_id: str) -> Status:
        self._members(game_id)
        stored = self._vault.get(ledger.run_key(game_id))
        return Status(running=bool(stored), process_id=stored["process_id"] if stored else None)

    def _keep(self, game_id: str, run: Run | None) -> None:
        self._vault.put(ledger.run_key(game_id), run and run.model_dump())


def serve(home: str, vault_of: Callable[[str], Vault]) -> None:
    games, server = Games(home, vault_of("quiz")), MCPServer("tallytale-games", log_level="CRITICAL")
    for tool in (games.launch_game, games.close_game, games.monitor_game_process):
        server.tool()(tool)
    server.run()
