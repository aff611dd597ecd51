"""The kinds of thing that can be drafted."""

from tallytale.core.errors import NotFound
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.authoring.drafting.game_kind import GameKind
from tallytale.play.authoring.drafting.setting_kind import SettingKind
from tallytale.play.host.registry import Registry

AnyKind = SettingKind | GameKind


def all_kinds(worlds: Registry) -> list[AnyKind]:
    """A setting for each world that has them, and a game."""
    return [*(SettingKind(each) for each in worlds.all([]) if each.settings), GameKind(worlds)]


def kind_named(worlds: Registry, name: str) -> AnyKind:
    """Raises `NotFound`."""
    kinds = {each.id: each for each in all_kinds(worlds)}
    if name not in kinds:
        raise NotFound(tr("draft.no_such_kind", name=clip(name), known=Text.join(kinds)))
    return kinds[name]
