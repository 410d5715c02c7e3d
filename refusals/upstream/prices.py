"""What calls cost: prices from the config, or else from the table that ships with litellm."""

import importlib.util
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from refusals.settings.upstreams import Price, UpstreamSettings
from refusals.upstream.http import host_of

_TABLE_FILE = "model_prices_and_context_window_backup.json"
_MESSAGE_OVERHEAD_TOKENS = 4
_SNAPSHOT_DATE = re.compile(r"-\d{4}-?\d\d-?\d\d$")
# The table's prefix for the models at each address.
_PROVIDERS = {
    "azure.com": "azure",
    "openrouter.ai": "openrouter",
    "googleapis.com": "gemini",
    "mistral.ai": "mistral",
    "deepseek.com": "deepseek",
    "x.ai": "xai",
    "groq.com": "groq",
    "together.xyz": "together_ai",
    "fireworks.ai": "fireworks_ai",
    "aliyuncs.com": "dashscope",
}


class Estimate(NamedTuple):
    calls: int
    input_tokens: int
    output_tokens: int
    dollars: float | None
    """None when the model's price is unknown."""


class _Entry(msgspec.Struct):
    input_cost_per_token: float | str | None = None
    output_cost_per_token: float | str | None = None


def find_price(upstream: UpstreamSettings, model: str) -> Price | None:
    """The first use of litellm's table reads a file of a few megabytes."""
    if price := upstream.prices.get(model) or upstream.prices.get(upstream.litellm or ""):
        return price
    for name in _table_names(upstream, model):
        entry = _table().get(name) or _table().get(_SNAPSHOT_DATE.sub("", name)) or _Entry()
        per_input, per_output = entry.input_cost_per_token, entry.output_cost_per_token
        if isinstance(per_input, float) and isinstance(per_output, float):
            return Price(input_per_million=per_input * 1e6, output_per_million=per_output * 1e6)
    return None


def cost(price: Price | None, input_tokens: int, output_tokens: int) -> float | None:
    if price is None:
        return None
    return (input_tokens * price.input_per_million + output_tokens * price.output_per_million) / 1e6


def estimate_tokens(text: str) -> int:
    """Roughly, for one message. Counting bytes allows for scripts that take more tokens."""
    return len(text.encode(errors="replace")) // 4 + _MESSAGE_OVERHEAD_TOKENS


def estimate(price: Price | None, calls: int, input_tokens: int, output_tokens: int) -> Estimate:
    """The token counts are totals for all the calls."""
    return Estimate(calls, input_tokens, output_tokens, cost(price, input_tokens, output_tokens))


def _table_names(upstream: UpstreamSettings, model: str) -> list[str]:
    if upstream.litellm:
        return [upstream.litellm, upstream.litellm.partition("/")[2]]
    host = "." + host_of(upstream.base_url)
    prefixes = [prefix for domain, prefix in _PROVIDERS.items() if host.endswith("." + domain)]
    return [*(f"{prefix}/{model}" for prefix in prefixes), model]


@cache
def _table() -> dict[str, _Entry]:
    # Finding the package does not import it, which would take seconds.
    spec = importlib.util.find_spec("litellm")
    if spec is None or spec.origin is None:
        return {}
    try:
        table = Path(spec.origin).with_name(_TABLE_FILE).read_bytes()
        return msgspec.json.decode(table, type=dict[str, _Entry])
    except (OSError, ValueError):
        return {}
