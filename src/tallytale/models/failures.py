"""A service's errors, as one sentence that names the cause and the fix."""

from urllib.parse import urlsplit

from pydantic_ai import exceptions as raised

from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.models.base import ContextTooLong
from tallytale.models.choice import ModelChoice

_BY_STATUS = {401: "key_refused", 402: "no_credit", 403: "key_refused", 404: "unknown_model", 429: "rate_limited"}
_BY_CLASS: tuple[tuple[type[Exception], str], ...] = (
    (raised.ModelContextWindowExceededError, "context_too_long"),
    (raised.ModelQuotaExceededError, "no_credit"),
    (raised.ModelAuthenticationError, "key_refused"),
    (raised.ModelNotFoundError, "unknown_model"),
    (raised.ModelRateLimitError, "rate_limited"),
)


def cause_of(error: Exception) -> str:
    """The key of the message for an error."""
    status = getattr(error, "status_code", 0)
    # llama.cpp's wording, which the library does not know.
    if "exceeds the available context" in str(error):
        return "context_too_long"
    if known := next((cause for kind, cause in _BY_CLASS if isinstance(error, kind)), _BY_STATUS.get(status)):
        return known
    if isinstance(error, raised.ModelConnectionError):
        return "broke_off" if error.phase == "read" else "unreachable"
    if isinstance(error, raised.ModelEmptyResponseError | raised.ModelInvalidResponseError):
        return "not_a_model"
    if getattr(error, "in_stream", False) or status >= 500:
        return "service_failed"
    return "request_refused" if isinstance(error, raised.ModelAPIError) else "not_a_model"


def explain(error: Exception, choice: ModelChoice) -> ModelError:
    detail = getattr(error, "body", None) or getattr(error, "message", None) or str(error)
    while isinstance(detail, dict) and (inner := detail.get("message") or detail.get("error")):
        detail = inner
    # Some services quote the key back in their error.
    said = str(detail).replace(choice.api_key, "…") if choice.api_key else str(detail)
    cause = cause_of(error)
    text = tr(f"error.{cause}", host=host_of(choice), model=choice.name, detail=clip(said, 200).rstrip("."))
    return ContextTooLong(text) if cause == "context_too_long" else ModelError(text)


def host_of(choice: ModelChoice) -> str:
    return urlsplit(choice.base_url).netloc.rpartition("@")[2]
