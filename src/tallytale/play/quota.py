"""The host's models, as one user with a quota may use them."""

from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass
from threading import Event

from tallytale.core.errors import ModelError, StoreError
from tallytale.core.receipt import Usage
from tallytale.core.request import Request
from tallytale.lang.catalog import tr
from tallytale.models.base import Finish, Model, ModelSource, Piece, Profile, Report, Thought, Words
from tallytale.prompt.tokens import estimate_messages, estimate_tokens
from tallytale.store.accounts import Accounts


@dataclass
class MeteredModels:
    models: ModelSource
    accounts: Accounts
    user_id: str

    def open(self, role: str, report: Report, stop: Event) -> Model:
        return _Metered(self.models.open(role, report, stop), self)

    def profile_of(self, role: str) -> Profile:
        return self.models.profile_of(role)

    def price_of(self, role: str, usage: Usage) -> float | None:
        return self.models.price_of(role, usage)

    def close(self) -> None:
        """The models are the host's to close."""


@dataclass
class _Metered:
    model: Model
    meter: MeteredModels

    @property
    def profile(self) -> Profile:
        return self.model.profile

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        """One that is stopped or breaks off reports no usage, and is charged by estimate, unless it never began."""
        accounts, user_id, asked = self.meter.accounts, self.meter.user_id, estimate_messages(request.messages)
        if not accounts.charge(user_id, asked, within_quota=True):
            raise ModelError(tr("account.quota_used"))
        said, reported, began = [], 0, False
        try:
            with closing(self.model.stream(request, stop)) as pieces:
                for piece in pieces:
                    began |= isinstance(piece, Words | Thought | Finish)
                    said += [piece.text] if isinstance(piece, Words | Thought) else []
                    reported = piece.usage.input + piece.usage.output if isinstance(piece, Finish) else 0
                    yield piece
        finally:
            used = reported or began * (asked + estimate_tokens("".join(said)))
            with suppress(StoreError):
                accounts.charge(user_id, used - asked, within_quota=False)
