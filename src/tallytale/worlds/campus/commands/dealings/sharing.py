"""Whose food it is that several eat."""

import re

from tallytale import Turn, fold_text, sentences
from tallytale.worlds.campus import holders, picks
from tallytale.worlds.campus.commands.dealings.row import within_reach
from tallytale.worlds.campus.newcomers import name_pattern
from tallytale.worlds.campus.state import Campus

# ◆ stands for the person's name, and ◇ for the food's.
_SHARES = re.compile(
    r"◆[^◆]{0,40}? (?:shares?|splits?|offers?|halves|divides|passes|breaks)\b[^◇]{0,20}? "
    r"(?:her|his|their) (?:\w+ ){0,2}◇"
    r"|\b(?:half|some|a (?:bite|piece|slice)) of ◆['’]s (?:\w+ ){0,2}◇"
    r"|◆把(?!你)[^，。]{0,6}◇[^。]{0,4}(?:分|掰)|◆[^，。你]{0,3}(?:分给?|掰给)你[^，。]{0,6}◇"
)
_BRINGS = re.compile(
    r"◆[^◆]{0,40}? (?:opens|unwraps|unpacks|(?:takes|gets|pulls|brings) out) (?:her|his|their) (?:\w+ ){0,2}◇"
    r"|◆[^，。你]{0,3}(?:打开|拿出|掏出)[^，。你]{0,6}◇"
)
_OWNS = re.compile(r"◆['’]s (?:\w+ ){0,2}◇|◆带?来?的◇")
_THE_PLAYERS = re.compile(r"\byour (?:\w+ ){0,2}◇|你带?来?的◇|你(?:把|打开|拿出|掏出)[^，。]{0,6}◇")


def provider(game: Campus, turn: Turn, food: str, *, is_shared: bool) -> str | None:
    """The one person at hand whose food, the story says, is eaten. None if it says that of nobody, or of the player.

    Unless the report has it `is_shared`, the story must show it being shared.
    """
    plain = fold_text(food)
    short = rf"\b{re.escape(plain.rpartition(' ')[2])}" if plain.isascii() else re.escape(plain[-2:])
    story = re.sub(rf"{re.escape(plain)}|{short}", "◇", fold_text(turn.retold(game)))
    lines = [line for line in sentences(story) if "◇" in line]
    if not lines or any(map(_THE_PLAYERS.search, lines)):
        return None
    at_hand, found = within_reach(game, turn), []
    for person in (each for each in picks.npcs(game) if each.key in at_hand):
        signs = [_SHARES, _BRINGS] if is_shared else [_SHARES]
        # "Ann's biscuits" may be those that she gave the player.
        signs += [_OWNS] if is_shared and holders.has(game, person.key, food) else []
        marked = [re.sub(name_pattern(game, person), "◆", line) for line in lines]
        if any(sign.search(line) for sign in signs for line in marked):
            found.append(person.key)
    return found[0] if len(found) == 1 else None
