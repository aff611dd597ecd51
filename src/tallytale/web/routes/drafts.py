"""Drafts: from a description to a setting or a game in the library."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Depends

from tallytale.core.errors import Conflict, ModelError, Refused
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.models.base import Activity
from tallytale.play.authoring.drafting.estimate import Bill, Estimate, estimate, spent
from tallytale.play.authoring.drafting.kept import Kept, KeptDrafts, Lease
from tallytale.play.authoring.drafting.kinds import AnyKind, all_kinds, kind_named
from tallytale.play.authoring.drafting.loop import flaws_in
from tallytale.play.authoring.drafting.record import LONGEST_DESCRIPTION, new_draft
from tallytale.play.authoring.drafting.setting_kind import SettingKind
from tallytale.play.host.setting_library import SettingCard
from tallytale.store import drafts as spending
from tallytale.store.ledger import Spent
from tallytale.web.access import Access, Allowed
from tallytale.web.routes.library import Created, WorldCard, card_of
from tallytale.web.services import App, Body, Locked, Server

router = APIRouter(prefix="/drafts")

_MOST_KILOBYTES = 256

State = Literal["working", "stopped", "failed", "ready"]


class KindCard(Record):
    """A kind that can be drafted. One that `is_setting` has the id of its world."""

    id: str
    label: Text
    about: Text
    example: Text
    is_setting: bool


class DraftCard(Record):
    id: str
    kind: str
    description: str
    state: State


class Drafts(Record):
    """The kinds that this player may draft, their drafts, and what all that they ever drafted has cost."""

    kinds: list[KindCard]
    drafts: list[DraftCard]
    spent: list[Spent]
    longest_description: int


class DraftView(DraftCard):
    """`rest` is what going on would cost, if a model may go on. `texts` are the files, once they can be edited."""

    progress: Activity | None
    error: Text | None
    problems: list[Text]
    texts: dict[str, str]
    spent: Bill
    rest: Estimate | None


class Wish(Body):
    """With no `lang`, the draft has that of the description."""

    kind: str
    description: str
    lang: Lang | None = None


class DraftTexts(Body):
    texts: dict[str, str]


class Accepted(Record):
    """The world to play, and the setting if that is what was drafted."""

    world: WorldCard
    setting: SettingCard | None


def _may_draft(access: Access, kind: AnyKind) -> bool:
    if isinstance(kind, SettingKind):
        return access.is_open(kind.world)
    return access.app.is_admin and not access.app.only


def _kind(access: Access, name: str) -> AnyKind:
    """Raises unless this visitor may draft it. A game is a new world for everyone, so only an admin may."""
    kind = kind_named(access.app.runtime.worlds, name)
    if not _may_draft(access, kind):
        only = access.app.only
        raise Locked(tr("error.only_world", name=only) if only else tr("account.worlds_by_admin"))
    return kind


def _drafts(app: App) -> KeptDrafts:
    return KeptDrafts(app.runtime.database)


Own = Annotated[KeptDrafts, Depends(_drafts)]


def _kept(draft_id: str, own: Own) -> Kept:
    return own.get(draft_id)


OwnDraft = Annotated[Kept, Depends(_kept)]


def _card(kept: Kept, lease: Lease | None) -> DraftCard:
    state: State = "stopped"
    if lease and lease.draft_id == kept.id:
        state = "working"
    elif kept.draft.checked:
        state = "ready" if kept.draft.passes else "failed"
    return DraftCard(id=kept.id, kind=kept.draft.kind, description=kept.draft.description, state=state)


def _require_at_rest(kept: Kept, own: KeptDrafts) -> None:
    if _card(kept, own.lease()).state in ("working", "stopped"):
        raise Conflict(tr("draft.unfinished"))


@router.get("")
def drafts(app: App, access: Allowed, own: Own) -> Drafts:
    kinds = [
        KindCard(id=kind.id, is_setting=isinstance(kind, SettingKind), **kind.plan.model_dump(exclude={"parts"}))
        for kind in all_kinds(app.runtime.worlds)
        if _may_draft(access, kind)
    ]
    lease = own.lease()
    cards = [_card(each, lease) for each in own.all() if any(each.draft.kind == kind.id for kind in kinds)]
    ever = spending.totals(app.runtime.database)
    return Drafts(kinds=kinds, drafts=cards, spent=ever, longest_description=LONGEST_DESCRIPTION)


@router.post("/estimate")
def cost(wish: Wish, app: App, access: Allowed) -> Estimate:
    draft = new_draft(wish.kind, wish.description, wish.lang)
    return estimate(_kind(access, wish.kind), draft, app.runtime.facilities.models)


@router.post("", status_code=201)
def begin(wish: Wish, app: App, access: Allowed, own: Own, server: Server) -> Created:
    kind, kept = _kind(access, wish.kind), own.add(new_draft(wish.kind, wish.description, wish.lang))
    try:
        server.draft_runs.start(app.runtime, kind, kept.id)
    except Conflict:
        own.delete(kept.id)
        raise
    return Created(id=kept.id)


@router.get("/{draft_id}")
def view(draft_id: str, app: App, access: Allowed, own: Own) -> DraftView:
    # The lease is read first, since a run that has let it go has stored all that it wrote.
    lease, kept = own.lease(), own.get(draft_id)
    card, draft, rest = _card(kept, lease), kept.draft, None
    if card.state in ("stopped", "failed") and not kept.edited:
        with suppress(ModelError):
            rest = estimate(_kind(access, draft.kind), draft, app.runtime.facilities.models)
    return DraftView(
        **dict(card),
        progress=lease.progress if lease and card.state == "working" else None,
        error=None if card.state == "working" else kept.error,
        problems=draft.problems if card.state == "failed" else [],
        texts=draft.texts if card.state in ("ready", "failed") else {},
        spent=spent(draft),
        rest=rest,
    )


@router.post("/{draft_id}/run", status_code=204)
def go_on(kept: OwnDraft, app: App, access: Allowed, server: Server) -> None:
    if kept.edited:
        raise Conflict(tr("draft.is_yours"))
    server.draft_runs.start(app.runtime, _kind(access, kept.draft.kind), kept.id)


@router.post("/{draft_id}/stop", status_code=204)
def stop(kept: OwnDraft, own: Own) -> None:
    own.ask_to_stop(kept.id)


@router.put("/{draft_id}", status_code=204)
def edit(kept: OwnDraft, body: DraftTexts, access: Allowed, own: Own) -> None:
    """Replaces some of a draft's files, and checks it again."""
    _require_at_rest(kept, own)
    draft = kept.draft
    texts = {name: body.texts.get(name, text) for name, text in draft.texts.items()}
    if sum(len(text.encode()) for text in texts.values()) > _MOST_KILOBYTES * 1024:
        raise Refused(tr("draft.too_large", limit=_MOST_KILOBYTES))
    if texts != draft.texts:
        draft.problems = [each.text for each in flaws_in(_kind(access, draft.kind), texts)]
        draft.texts, kept.edited = texts, True
        _require_at_rest(own.get(kept.id), own)
        own.update(kept)


@router.post("/{draft_id}/accept")
def accept(kept: OwnDraft, app: App, access: Allowed, own: Own) -> Accepted:
    """Moves a draft that passes into the library, where it replaces nothing."""
    _require_at_rest(kept, own)
    if not kept.draft.passes:
        raise Refused(Text.join((tr("draft.failed"), *kept.draft.problems), "\n"))
    kind, setting = _kind(access, kept.draft.kind), None
    if isinstance(kind, SettingKind):
        world, library = kind.world, app.runtime.settings_for(kind.id)
        added = library.add_copy(kind.setting(kept.draft.texts))
        setting = next(each for each in library.cards() if each.id == added)
    else:
        world, _ = app.runtime.worlds.install(kind.files(kept.draft.texts), "keep")
    own.delete(kept.id)
    return Accepted(world=card_of(world), setting=setting)


@router.delete("/{draft_id}", status_code=204)
def discard(kept: OwnDraft, own: Own) -> None:
    own.discard(kept)


@router.post("/{draft_id}/restore", status_code=204)
def restore(draft_id: str, own: Own) -> None:
    own.restore(draft_id)
