"""Whether a process is a listed game, by the names that the parent gave. A file that a program opens never counts."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import PureWindowsPath

import psutil

from tallytale.worlds.quiz.state import Game

_RUNTIME = re.compile(r"javaw?|pythonw?[\d.]*|node|mono|dotnet|love")
"""Executables that are not the game, but run the class or script that is."""
_TAKES_A_VALUE = {
    *("-cp", "-classpath", "--class-path", "-p", "--module-path", "--upgrade-module-path", "--patch-module"),
    *("--add-modules", "--limit-modules", "--add-opens", "--add-exports", "--add-reads", "--enable-native-access"),
    *("-X", "-W"),
}


def matches(game: Game, process: psutil.Process) -> bool:
    """Whether one of the game's names is the process's executable, or what that executable runs.

    Raises `psutil.Error`.
    """
    if not game.recognise:
        return False
    executables, arguments = [process.name()], []
    # Windows gives only the name of a game that an anti-cheat guards.
    with suppress(psutil.AccessDenied):
        executables.append(process.exe())
        arguments = process.cmdline()[1:]
    names = {name for each in executables for name in _names(each)}
    if any(map(_RUNTIME.fullmatch, names)):
        names |= _names(_program_run(arguments))
    if any(_plain(each) in names for each in game.recognise):
        return True
    # One emulator plays many games, and the listed command says which is meant.
    is_listed_program = bool(game.command and _names(game.command[0]) & names)
    return is_listed_program and bool({*game.recognise} & {*game.command[1:]} & {*arguments})


def _plain(name: str) -> str:
    return name.casefold().removesuffix(".exe")


def _names(path: str) -> set[str]:
    """The whole path and its last part, with either kind of slash."""
    return {_plain(path), _plain(PureWindowsPath(path).name)} - {""}


def _program_run(arguments: Sequence[str]) -> str:
    """A runtime's main class, archive or script: its first argument that is neither an option nor an option's value."""
    for before, argument in pairwise(("", *arguments)):
        if argument == "-c":
            break
        if before not in _TAKES_A_VALUE and not argument.startswith(("-", "@")):
            return argument
    return ""
