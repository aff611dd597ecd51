"""Asks a service which models it has."""

import re
import time
from collections.abc import Iterator
from datetime import date

import httpx2

from tallytale.core.errors import ModelError
from tallytale.core.receipt import Record
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.models.choice import SMALLEST_CONTEXT, ModelChoice
from tallytale.models.presets import Provider, presets
from tallytale.models.remote.counts import MOST_TOKENS, count
from tallytale.models.remote.stream_filter import read_json

_MOST_PAGES = 50
_MOST_BYTES = 16 * 1024**2
_LONGEST_NAME = 200
_NAMED_IN_A_SENTENCE = 8
_CONTEXT_KEYS = ("max_input_tokens", "inputTokenLimit", "context_length", "max_model_len")
_ENDING_KEYS = ("shutdown_date", "retires_at", "expiration_date")
_SNAPSHOT = re.compile(r"(-\d{8}|-\d{4}-\d\d-\d\d|:latest)$")


class Listed(Record):
    """A model on offer. `context` is the most that it can read, and `ends` the day on which it shuts down."""

    name: str
    context: int | None = None
    ends: date | None = None


class ModelList(Record):
    """A service's models that can tell a story, best first. If it gave no list, `problem` says why, and these are
    the suggested ones. `warning` says that the model that was asked about is `gone`, or soon will be.
    """

    models: list[Listed]
    problem: Text | None = None
    gone: bool = False
    warning: Text | None = None


def some_of(names: list[str]) -> Text:
    """Joins the first few model names, for use in a sentence."""
    return Text.join(names[:_NAMED_IN_A_SENTENCE])


def suggested(provider: Provider) -> list[Listed]:
    """The presets' models, for when a service gives no list."""
    return [Listed(name=name) for name in provider.models]


def list_models(choice: ModelChoice, seconds: float = 5) -> ModelList:
    """Returns the models that a choice's service has, and whether the chosen one is among them."""
    if (provider := presets().providers.get(choice.provider)) is None:
        known = Text.join(presets().providers)
        return ModelList(models=[], problem=tr("error.model_spec", spec=clip(choice.spec), providers=known))
    try:
        choice = choice.completed()
        entries = list(_entries(choice, provider, seconds))
    except ModelError as error:
        return ModelList(models=suggested(provider), problem=error.text)
    found = {model.name: (model, entry) for entry in entries if (model := _listed(entry))}
    usable = [pair for pair in found.values() if _tells_stories(*pair)]
    listing = ModelList(models=[model for model, _ in sorted(usable, key=lambda pair: _rank(provider, *pair))])
    # OpenRouter takes a routing hint after a colon, which its list leaves out.
    name = choice.name.partition(":")[0] if choice.provider == "openrouter" else choice.name.removeprefix("models/")
    chosen = next((model for model, _ in found.values() if {name, choice.name} & _spellings(model.name)), None)
    if chosen is None:
        listing.gone, listing.warning = True, tr("error.model_unlisted", host=choice.host, model=choice.name)
    elif chosen.ends:
        listing.warning = tr("error.model_ending", host=choice.host, model=choice.name, day=chosen.ends)
    return listing


def fitting_context(provider: Provider, model: Listed) -> int | None:
    """The context to set for a model that reads less than its provider's default. More would only cost more."""
    return model.context if model.context and model.context < provider.context else None


def _entries(choice: ModelChoice, provider: Provider, seconds: float) -> Iterator[Json]:
    url, headers, query = _first_request(choice, provider)
    deadline = time.monotonic() + seconds
    try:
        # A system proxy cannot reach a server on this computer or this network.
        with httpx2.Client(headers=headers, timeout=seconds, trust_env=url.startswith("https:")) as client:
            for _ in range(_MOST_PAGES):
                page = _page(client, url, query, deadline)
                # An Ollama with no models gives null, and Gemini leaves an empty list out.
                entries = (page.get("models") if provider.wire == "gemini" else page["data"]) or []
                if not isinstance(entries, list):
                    break
                yield from (entry for entry in entries if isinstance(entry, dict))
                if page.get("has_more"):
                    query["after_id"] = page["last_id"]
                elif page.get("nextPageToken"):
                    query["pageToken"] = page["nextPageToken"]
                else:
                    return
    except httpx2.HTTPStatusError as error:
        if error.response.status_code in (401, 403):
            raise ModelError(tr("error.key_refused", host=choice.host)) from None
    except (httpx2.HTTPError, httpx2.InvalidURL, ImportError):  # A SOCKS proxy needs a package that may be missing.
        raise ModelError(tr("error.unreachable", host=choice.host)) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise ModelError(tr("error.no_model_list", host=choice.host))


def _first_request(choice: ModelChoice, provider: Provider) -> tuple[str, dict[str, str], dict[str, str]]:
    address, key = choice.base_url, choice.api_key
    if provider.wire == "anthropic":
        headers = {"anthropic-version": "2023-06-01", "x-api-key": key}
        return f"{address.removesuffix('/v1')}/v1/models", headers, {"limit": "1000"}
    if provider.wire == "gemini":
        return f"{address.removesuffix('/v1beta')}/v1beta/models", {"x-goog-api-key": key}, {"pageSize": "1000"}
    if provider.on_this_computer:
        address = f"{address.removesuffix('/v1')}/v1"
    return f"{address}/models", {"Authorization": f"Bearer {key}"} if key else {}, {}


def _page(client: httpx2.Client, url: str, query: dict[str, str], deadline: float) -> Json:
    body = bytearray()
    with client.stream("GET", url, params=query) as response:
        for chunk in response.raise_for_status().iter_bytes():
            body += chunk
            if len(body) > _MOST_BYTES or time.monotonic() > deadline:
                raise ValueError("the list does not end")
    return read_json(bytes(body))


def _listed(entry: Json) -> Listed | None:
    """Reads one entry of a service's list.

    Returns None for a retired model, and for a name that could not be shown or sent back as it is.
    """
    name = entry.get("id") or entry.get("name")
    if not (isinstance(name, str) and name.isprintable() and len(name) <= _LONGEST_NAME):
        return None
    name = name if "id" in entry else name.removeprefix("models/")
    if not name.strip() or entry.get("lifecycle") == "retired":
        return None
    sizes = (count(entry.get(key)) for key in _CONTEXT_KEYS)
    context = next((size for size in sizes if SMALLEST_CONTEXT <= size <= MOST_TOKENS), None)
    return Listed(name=name, context=context, ends=next(filter(None, map(_day, map(entry.get, _ENDING_KEYS))), None))


def _day(value: object) -> date | None:
    try:
        return date.fromisoformat(str(value)[:10])
    except ValueError:
        return None


def _tells_stories(model: Listed, entry: Json) -> bool:
    methods = entry.get("supportedGenerationMethods")
    if isinstance(methods, list) and "generateContent" not in methods:
        return False
    return not re.search(presets().not_for_stories, model.name, re.IGNORECASE)


def _spellings(name: str) -> set[str]:
    """A listed name, and the short one that stands for it, as `qwen3` does for `qwen3:latest`."""
    return {name, _SNAPSHOT.sub("", name)}


def _rank(provider: Provider, model: Listed, entry: Json) -> tuple[bool, int, int]:
    """Returns a model's sort key.

    Models that are staying come first: the suggested ones in their order, and then the newest.
    """
    places = (place for place, name in enumerate(provider.models) if name in _spellings(model.name))
    created = entry.get("created")
    leaving = model.ends is not None or entry.get("lifecycle") == "deprecated"
    return leaving, next(places, len(provider.models)), -created if isinstance(created, int) else 0
