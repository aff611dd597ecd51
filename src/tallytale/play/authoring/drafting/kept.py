"""One player's drafts in the app, which outlast a reload or a restart, and the lease on the one that is running."""

import secrets
import time

from tallytale.core.errors import Conflict, NotFound, Refused
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import Activity
from tallytale.play.authoring.drafting.record import WorldDraft
from tallytale.store.database import Database
from tallytale.store.vault import ENGINE, StoredVault

MOST = 10
LEASE_SECONDS = 20
_MOST_DISCARDED = 3
_DRAFTS, _DISCARDED, _LEASE = "drafts", "discarded_drafts", "draft_lease"


class Kept(Record):
    """`error` is what ended its last run early. Once the player has `edited` it, no model writes to it again."""

    id: str
    draft: WorldDraft
    error: Text | None = None
    edited: bool = False


class Lease(Record):
    """A claim to run a draft, which lapses if its process dies. Any process can read it, or ask it to `stop`."""

    draft_id: str
    token: str
    until: int
    progress: Activity | None = None
    stop: bool = False


class KeptDrafts:
    def __init__(self, database: Database) -> None:
        self._vault = StoredVault(database, ENGINE)

    def all(self) -> list[Kept]:
        return list(map(Kept.model_validate, (self._vault.get(_DRAFTS) or {}).values()))

    def get(self, draft_id: str) -> Kept:
        """Raises `NotFound`."""
        if (stored := (self._vault.get(_DRAFTS) or {}).get(draft_id)) is None:
            raise NotFound(tr("draft.gone"))
        return Kept.model_validate(stored)

    def add(self, draft: WorldDraft) -> Kept:
        """Raises `Refused` if there are too many."""
        return self._keep(Kept(id=secrets.token_hex(8), draft=draft))

    def _keep(self, kept: Kept) -> Kept:
        with self._vault.changing(_DRAFTS) as drafts:
            if len(drafts) >= MOST:
                raise Refused(tr("draft.too_many", most=MOST))
            drafts[kept.id] = kept.model_dump(mode="json")
        return kept

    def update(self, kept: Kept) -> None:
        """One that has been deleted stays so."""
        with self._vault.changing(_DRAFTS) as drafts:
            if kept.id in drafts:
                drafts[kept.id] = kept.model_dump(mode="json")

    def delete(self, draft_id: str) -> None:
        self.ask_to_stop(draft_id)
        with self._vault.changing(_DRAFTS) as drafts:
            drafts.pop(draft_id, None)

    def discard(self, kept: Kept) -> None:
        """Deletes a draft, and holds on to the last few for `restore`."""
        with self._vault.changing(_DISCARDED) as discarded:
            discarded[kept.id] = kept.model_dump(mode="json")
            for oldest in list(discarded)[:-_MOST_DISCARDED]:
                del discarded[oldest]
        self.delete(kept.id)

    def restore(self, draft_id: str) -> None:
        """Brings a discarded draft back. Raises `NotFound`, or `Refused` if there are too many."""
        if (stored := (self._vault.get(_DISCARDED) or {}).get(draft_id)) is None:
            self.get(draft_id)
            return
        self._keep(Kept.model_validate(stored))
        with self._vault.changing(_DISCARDED) as discarded:
            discarded.pop(draft_id, None)

    def lease(self) -> Lease | None:
        stored = self._vault.get(_LEASE)
        return Lease.model_validate(stored) if stored and stored["until"] > time.time() else None

    def claim(self, draft_id: str) -> str:
        """Takes the lease, and returns its token. Raises `Conflict` if a draft is running."""
        lease = Lease(draft_id=draft_id, token=secrets.token_hex(8), until=_renewed())
        with self._vault.changing(_LEASE) as stored:
            if stored and stored["until"] > time.time():
                raise Conflict(tr("draft.busy"))
            stored.update(lease.model_dump(mode="json"))
        return lease.token

    def renew(self, token: str, progress: Activity | None) -> bool:
        """Extends the lease, and returns whether the run should go on."""
        with self._vault.changing(_LEASE) as stored:
            if stored.get("token") != token:
                return False
            stored.update(until=_renewed(), progress=progress and progress.model_dump(mode="json"))
            return not stored["stop"]

    def release(self, token: str) -> None:
        with self._vault.changing(_LEASE) as stored:
            if stored.get("token") == token:
                stored.clear()

    def ask_to_stop(self, draft_id: str) -> None:
        with self._vault.changing(_LEASE) as stored:
            if stored.get("draft_id") == draft_id:
                stored["stop"] = True


def _renewed() -> int:
    """When a lease lapses. It moves in steps, so that most renewals write nothing."""
    return int(time.time()) // 4 * 4 + LEASE_SECONDS
