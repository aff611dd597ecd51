"""`tallytale mcp`: the servers in the entry-point group `tallytale.mcp`.

Each is a function that is given the data folder, and a function that opens a world's vault.
"""

from contextlib import closing
from functools import partial
from importlib.metadata import entry_points

from tallytale.core.errors import NotFound
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.host.settings import default_home, open_database
from tallytale.store.vault import StoredVault


def run(name: str) -> None:
    servers = entry_points(group="tallytale.mcp")
    if name not in servers.names:
        raise NotFound(tr("terminal.no_server", name=clip(name), known=Text.join(sorted(servers.names))))
    with closing(open_database()) as database:
        servers[name].load()(str(default_home()), partial(StoredVault, database))
