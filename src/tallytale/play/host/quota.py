"""The host's models, as one user with a quota may use them."""

import logging
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from threading import Event

from tallytale.core.errors import ModelError, StoreError
from tallytale.core.receipt import Usage
from tallytale.core.request import Request
from tallytale.lang.catalog import tr
from tallytale.models.base import (
    Finish,
    Model,
    ModelSource,
    NoModel,
    OnActivity,
    Piece,
    Profile,
    Stopped,
    Thought,
    Words,
)
from tallytale.prompt.tokens import estimate_messages, estimate_tokens
from tallytale.store.database import Database
from tallytale.store.usage import reserve

_log = logging.getLogger(__name__)

_SHORTEST_REPLY = 200
# Most tokenizers count more than we estimate.
_MARGIN = 1.2


@dataclass
class MeteredModels:
    """The host's models, with each call counted against one user's quota.

    `database` is the user's view of the store.
    """

    models: ModelSource
    database: Database

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        try:
            return _Metered(self.models.open(role, report, stop), self.database)
        except ModelError as error:
            if isinstance(error, NoModel | Stopped) or not self.models.profile_of(role).embedded:
                raise
            # The reason names the host's files.
            _log.warning("%s", error)
            raise ModelError(tr("account.model_failed")) from error

    def profile_of(self, role: str) -> Profile:
        return self.models.profile_of(role)

    def price_of(self, role: str, usage: Usage) -> float | None:
        return self.models.price_of(role, usage)

    def close(self) -> None:
        """Does nothing, since the host closes its own models."""


@dataclass
class _Metered:
    model: Model
    database: Database

    @property
    def profile(self) -> Profile:
        return self.model.profile

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        """Streams a reply and charges it to the quota.

        The prompt and the longest reply are set aside first, and the reply is held to what there was room for. One that
        is stopped or breaks off reports no usage, and is charged by estimate, unless it never began.
        """
        asked = round(_MARGIN * estimate_messages(request.messages))
        reserved = reserve(self.database, asked + min(request.max_output, _SHORTEST_REPLY), asked + request.max_output)
        allowed, said, usage, began = reserved.tokens - asked, [], Usage(), False
        try:
            with closing(self.model.stream(replace(request, max_output=allowed), stop)) as pieces:
                for piece in pieces:
                    began |= isinstance(piece, Words | Thought | Finish)
                    said += [piece.text] if isinstance(piece, Words | Thought) else []
                    usage = piece.usage if isinstance(piece, Finish) else usage
                    if isinstance(piece, Finish) and piece.reason == "length" and allowed < request.max_output:
                        yield replace(piece, reason="quota")
                    else:
                        yield piece
        finally:
            used = (usage.input or asked) + (usage.output or round(_MARGIN * estimate_tokens("".join(said))))
            with suppress(StoreError):
                reserved.settle(used if began else 0)
