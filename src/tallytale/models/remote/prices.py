"""What a call cost, in US dollars."""

import math

from tallytale.core.receipt import Usage
from tallytale.models.choice import ModelChoice
from tallytale.models.presets import presets


def money(choice: ModelChoice, usage: Usage) -> float | None:
    """Returns a call's cost by the player's own price, or else by the genai-prices list.

    It is None if neither knows: a guess would mislead.
    """
    if not usage.input:
        return None
    if (price := choice.price) is not None:
        cached = price.input if price.cached is None else price.cached
        total = (usage.input - usage.cached) * price.input + usage.cached * cached + usage.output * price.output
        return total / 1e6 if math.isfinite(total) else None
    provider = presets().providers.get(choice.provider)
    # The same name at another address is a reseller or a local server, with prices of its own.
    if provider is None or not provider.price_list or choice.base_url != provider.base_url:
        return None
    import genai_prices

    counted = genai_prices.Usage(
        input_tokens=usage.input,
        cache_read_tokens=usage.cached,
        cache_write_tokens=usage.written,
        output_tokens=usage.output,
    )
    try:
        return float(genai_prices.calc_price(counted, choice.name, provider_id=provider.price_list).total_price)
    except (LookupError, ValueError):
        return None
