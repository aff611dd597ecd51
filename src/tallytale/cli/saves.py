"""`tallytale saves` and `settings`."""

from contextlib import closing

from tallytale.cli import console
from tallytale.lang.text import clip
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime


def run() -> None:
    with closing(Runtime(default_home())) as runtime:
        for save in runtime.shelf.listings():
            last = save.problem.to(console.system_lang()) if save.problem else save.last_line
            console.say("\t".join((save.id, save.name, save.world, str(save.turns), save.updated[:10], last)))


def list_settings(world_id: str | None) -> None:
    with closing(Runtime(default_home())) as runtime:
        for name in [world_id] if world_id else [each.id for each in runtime.worlds.all() if each.settings]:
            for card in runtime.settings_for(name).cards():
                words = (clip(text.to(console.system_lang()), 400) for text in (card.title, card.blurb))
                console.say("\t".join((name, card.id, *words)))
