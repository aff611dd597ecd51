"""What all of an engine's games share: models, clocks and background jobs."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from tallytale.content.loading import content_for
from tallytale.core.dice import Dice
from tallytale.core.errors import ModelError
from tallytale.core.request import Request
from tallytale.core.setup import Setup
from tallytale.core.turn import Host, Turn
from tallytale.core.world import Bookkeeping, World
from tallytale.lang.text import Lang
from tallytale.models.base import ModelSource, Profile
from tallytale.play.calls.caller import TokenScale
from tallytale.play.host.clock import steady
from tallytale.play.host.guardian import StoredGuardian
from tallytale.play.host.jobs import Jobs
from tallytale.play.turn.pending import Unsaved
from tallytale.store.database import Database
from tallytale.store.vault import ENGINE, StoredVault


@dataclass
class Facilities:
    """The models, clocks and background jobs that an engine's games share.

    Unless `eager`, a game gets no summaries until it is long enough to use one: many end after a turn or two.
    """

    models: ModelSource
    mode: Bookkeeping
    clock: Callable[[], datetime]
    home: str | None
    steady: Callable[[], float] = steady
    eager: bool = False
    hosted: bool = False
    on_request: Callable[[Request], None] = lambda request: None
    scale: TokenScale = field(default_factory=TokenScale)
    jobs: Jobs = field(default_factory=Jobs)
    unsaved: dict[str, Unsaved] = field(default_factory=dict)
    _itself: str = field(default_factory=secrets.token_hex)

    def guardian(self, database: Database, visitor: str = "") -> StoredGuardian:
        """Returns the guardian of the parent's password, for a `visitor` or else for this process."""
        return StoredGuardian(StoredVault(database, ENGINE), visitor or self._itself, self.clock(), self.steady())

    def turn(
        self, database: Database, world: World[Any], lang: Lang, setup: Setup, dice: Dice, visitor: str = ""
    ) -> Turn:
        guardian = self.guardian(database, visitor)
        host = Host(guardian, guardian.steady, self.home, self.hosted)
        vault = StoredVault(database, world.id)
        content = content_for(world, setup, vault.file)
        return Turn(world, lang, setup, guardian.now, dice, vault, host, content=content, scratch=world.scratch())

    def profile_of(self, role: str) -> Profile:
        """Returns the profile of a role's model or, if the role has none, that of an ordinary hosted model."""
        with suppress(ModelError):
            return self.models.profile_of(role)
        return Profile("", context=32_768, max_output=4096)
