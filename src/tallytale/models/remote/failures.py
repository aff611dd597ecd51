"""A service's errors, as one sentence that names the cause and the fix."""

import re
from dataclasses import dataclass

from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip, inert
from tallytale.models.base import ContextTooLong
from tallytale.models.choice import ModelChoice
from tallytale.models.listing import list_models, some_of
from tallytale.models.presets import presets

_BY_STATUS = {
    401: "key_refused",
    402: "no_credit",
    403: "key_refused",
    404: "unknown_model",
    410: "unknown_model",
    429: "rate_limited",
}
_LONGEST_BELIEVABLE_WAIT = 31 * 24 * 3600
# Services that answer 400 for these, and say which only in words.
_BY_WORDING = {
    "exceeds the available context": "context_too_long",
    "prompt is too long": "context_too_long",
    "maximum context length": "context_too_long",
    "exceeds the maximum number of tokens": "context_too_long",
    "exceeds the context length": "context_too_long",
    "insufficient_quota": "no_credit",
    "credit balance is too low": "no_credit",
    "api key not valid": "key_refused",
    "support tool": "request_refused",
    "tools param requires": "request_refused",
    "is not a valid model": "unknown_model",
    "model not exist": "unknown_model",
}


def message_in(body: object) -> str:
    """The sentence inside an error body, however deep a service has wrapped it."""
    while isinstance(body, dict) and (inner := body.get("message") or body.get("error")):
        body = inner
    return re.sub(r"<[^>]{0,200}>", " ", str(body))


def worded(detail: str) -> str | None:
    return next((cause for words, cause in _BY_WORDING.items() if words in detail.lower()), None)


@dataclass
class Failure(Exception):
    """A request that a service refused or did not finish.

    `cause` is the key of its message, and `wait` is how long the service asked us to hold off.
    """

    cause: str
    detail: str = ""
    wait: float | None = None

    @classmethod
    def of_status(cls, status: int, detail: str, wait: float | None = None) -> "Failure":
        usual = "service_failed" if status >= 500 or status in (0, 408) else "request_refused"
        believable = wait is not None and 0 <= wait <= _LONGEST_BELIEVABLE_WAIT
        return cls(worded(detail) or _BY_STATUS.get(status, usual), detail, wait if believable else None)

    @property
    def passing(self) -> bool:
        """Whether the same request may work in a moment."""
        return self.cause in ("rate_limited", "service_failed")

    def explained(self, choice: ModelChoice) -> ModelError:
        """Returns the `ModelError` to show the player.

        For an unknown model, it asks the service which models it has.
        """
        if self.cause == "unknown_model" and (others := _in_its_place(choice)):
            return ModelError(tr("error.model_gone", host=choice.host, model=choice.name, models=others))
        # Some services quote the key back in their error.
        said = inert(self.detail).replace(choice.api_key, "…") if choice.api_key else inert(self.detail)
        key = "error.wait_long" if self.passing and self.wait else f"error.{self.cause}"
        values = {"host": choice.host, "model": choice.name, "seconds": f"{self.wait or choice.patience:g}"}
        text = tr(key, detail=clip(said, 200).rstrip("."), **values)
        return ContextTooLong(text) if self.cause == "context_too_long" else ModelError(text)


def _in_its_place(choice: ModelChoice) -> Text | None:
    """Names some of the service's models if it lacks the chosen one.

    Returns None if it gives no list, since the address may be what is wrong.
    """
    if (provider := presets().providers.get(choice.provider)) is None:
        return None
    listing, at_home = list_models(choice), choice.base_url == provider.base_url
    gone = listing.gone or (listing.problem is not None and at_home and not choice.is_suggested)
    return some_of([model.name for model in listing.models]) if gone and listing.models else None
