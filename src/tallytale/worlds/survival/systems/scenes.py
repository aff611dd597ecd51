"""Each companion's queue of scenes, written `事件-theme-number-status:text`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tallytale import GET, Piece, Refused, Signal, Turn, fold_text
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.systems import items, signal_pieces
from tallytale.worlds.survival.systems.base import SignalCommand, bare, key_in, who_in
from tallytale.worlds.survival.words import tr

UNEARNED, TO_PLAY = "未發放", "待觸發"

_SCENE = re.compile(r"(?:事件|event)-(.+?)-(\d{1,6})(?:-(\w+))?\s*(?::\s*(.*))?", re.IGNORECASE | re.DOTALL)
_VERB = re.compile(
    r"(新增|新建|更新|延[續续]|[結结]束|[關关][閉闭]|完成|移除|add|update|close)\b\W*|(新增|新建|更新|[結结]束|[關关][閉闭]|完成|移除)\W*",
    re.IGNORECASE,
)
_CLOSING = lexicon.words("scenes.closing")
_CONTINUING = lexicon.words("scenes.continuing")
_MOST_SCENES = 8


@dataclass(frozen=True)
class Scene:
    theme: str
    number: int
    status: str
    text: str

    def __str__(self) -> str:
        return f"事件-{self.theme}-{self.number}-{self.status}:{self.text}"


def parse(line: str) -> Scene:
    """The scene that a line holds. One in any other form is to be played, and its theme stands before its colon."""
    line = line.replace("：", ":", 1).strip()
    if found := _SCENE.fullmatch(line):
        status = UNEARNED if fold_text(found[3] or "") in ("未发放", "unearned") else TO_PLAY
        return Scene(found[1], int(found[2]), status, found[4] or "")
    theme, _, text = line.partition(":")
    return Scene(bare(theme)[:30], 0, TO_PLAY, text.strip() or theme)


def playable(companion: Companion) -> list[Scene]:
    return [scene for scene in map(parse, companion.scenes) if scene.status == TO_PLAY]


def _place_of(companion: Companion, theme: str) -> int | None:
    themes = [fold_text(parse(line).theme) for line in companion.scenes]
    return themes.index(fold_text(theme)) if fold_text(theme) in themes else None


def _meant(companion: Companion, theme: str) -> str:
    """The theme that a name means: its own, or that of the only ready scene with a longer or shorter form of it."""
    if _place_of(companion, theme) is not None or not (said := fold_text(theme)):
        return theme
    ready = {scene.theme: fold_text(scene.theme) for scene in playable(companion)}
    alike = [own for own, folded in ready.items() if said in folded or folded in said]
    return alike[0] if len(alike) == 1 else theme


def queue(companion: Companion, theme: str, text: str, status: str = TO_PLAY, number: int = 0) -> None:
    """Queue a scene. One of the same theme is continued, under the next number."""
    if (place := _place_of(companion, theme)) is None:
        companion.scenes.append(str(Scene(theme, number or 1, status, text)))
        return
    old = parse(companion.scenes[place])
    companion.scenes[place] = str(Scene(old.theme, number or old.number + (old.text != text), status, text or old.text))


def withdraw(companion: Companion, theme: str) -> None:
    if (place := _place_of(companion, theme)) is not None:
        del companion.scenes[place]


def close(game: Survival, turn: Turn, companion: Companion, theme: str) -> None:
    """End a scene, and give whatever was to be given within it."""
    place = _place_of(companion, theme)
    if place is None or parse(companion.scenes[place]).status == UNEARNED:
        raise Refused(tr("refused.no_scene", theme=theme))
    del companion.scenes[place]
    settle(game, turn)


def write(companion: Companion, scene: Scene) -> None:
    """Queue the story's scene, unless a quest is holding it back or the queue is full."""
    place = _place_of(companion, scene.theme)
    if place is not None and parse(companion.scenes[place]).status == UNEARNED and scene.status != UNEARNED:
        raise Refused(tr("refused.unearned", theme=scene.theme))
    if place is None and len(companion.scenes) >= _MOST_SCENES:
        raise Refused(tr("refused.scenes_full", limit=_MOST_SCENES))
    queue(companion, scene.theme, scene.text, scene.status, scene.number)


def settle(game: Survival, turn: Turn) -> None:
    for name, companion in game.companions.items():
        for theme in [theme for theme in companion.gifts if _place_of(companion, theme) is None]:
            gift = items.written(game, companion.gifts.pop(theme), turn)
            turn.announce(tr("receipt.gift", name=name, gift=gift))
            if not key_in(dict.fromkeys(SurvivalScratch.of(turn).coming), gift, game.content.items):
                items.receive(game, turn, gift, 1)
                turn.did(GET, gift, 1)


class SceneSignal(SignalCommand):
    """A companion's name, then add, update or close, then the scene's theme and its text."""

    action = "scene"
    wire = Signal(("劇情演出",))
    whole = True

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while there is a companion."""
        return bool(view.companions)

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        return signal_pieces.whose(text, view)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        who, rest = who_in(text, game)
        verb = _VERB.match(rest)
        rest = rest[verb.end() :] if verb else rest
        who, rest = (who, rest) if who else who_in(rest, game)
        only = next(iter(game.companions)) if len(game.companions) == 1 else None
        if not rest or not (name := who.id if who else only):
            raise self.unreadable()
        companion, scene, said = game.companions[name], parse(rest), fold_text(verb[1] or verb[2]) if verb else ""
        if said in _CLOSING:
            close(game, turn, companion, _meant(companion, scene.theme))
        elif said in _CONTINUING:
            write(companion, replace(scene, theme=_meant(companion, scene.theme)))
        else:
            write(companion, scene)


COMMANDS = (SceneSignal,)
