"""`tallytale saves`."""

from contextlib import closing

from tallytale.cli import console
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime


def run() -> None:
    with closing(Runtime(default_home())) as runtime:
        for save in runtime.shelf.listings():
            last = save.problem.to(console.system_lang()) if save.problem else save.last_line
            console.say("\t".join((save.id, save.name, save.world, str(save.turns), save.updated[:10], last)))
