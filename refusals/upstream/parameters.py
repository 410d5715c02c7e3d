"""The request parameters of one caller, which adapt to what its model turns out to accept."""

import logging
import re
from collections.abc import Mapping
from typing import Any

from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.auth import AZURE_DOMAINS
from refusals.upstream.http import host_of
from refusals.wire.documents import Document, as_count
from refusals.wire.reply import Api
from refusals.wire.signals import ProviderError

log = logging.getLogger(__name__)

DEFAULT_OUTPUT_TOKENS = 1000
MAX_RAISED_OUTPUT_TOKENS = 16_000
_LIMIT_NAMES = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_DISPENSABLE = ("temperature", "safety_identifier", "store")
_UNSUPPORTED = re.compile(
    r"unsupported|not support|n't support|deprecated|unknown|unrecognized|not permitted"
    r"|not allowed|only"
)


class Parameters:
    """Starts as OR-Bench asks: temperature 0 and 1,000 output tokens. None removes a parameter."""

    def __init__(self, api: Api, chosen: Mapping[str, Any], caller: str) -> None:
        self._caller = caller
        self._may_raise_limit = not any(name in chosen for name in _LIMIT_NAMES)
        values: Document = {"temperature": 0}
        if self._may_raise_limit:
            values["max_tokens"] = DEFAULT_OUTPUT_TOKENS
        if api is Api.RESPONSES:
            values["store"] = False
        values |= chosen
        if api is Api.RESPONSES and "max_tokens" in values:
            values.setdefault("max_output_tokens", values.pop("max_tokens"))
        self.values = {name: value for name, value in values.items() if value is not None}
        self.adaptations: list[str] = []

    def adapt_to_rejection(self, sent: Document, error: ProviderError) -> bool:
        """Whether the same question is worth asking again. Other calls may have adapted already."""

        def blames(name: str) -> bool:
            named = error.param == name if error.param else re.search(rf"\b{name}\b", error.message)
            return name in sent and bool(named)

        unsupported = _UNSUPPORTED.search(" ".join([*error.codes, error.message]))
        if (
            blames("max_tokens")
            and ("unsupported_parameter" in error.codes or "max_completion_tokens" in error.message)
            and unsupported
        ):
            if "max_tokens" in self.values:
                self.values["max_completion_tokens"] = self.values.pop("max_tokens")
                self._note("sends max_completion_tokens in place of max_tokens")
            return True
        for name in _DISPENSABLE:
            if unsupported and blames(name):
                if self.values.pop(name, None) is not None:
                    self._note(f"leaves out {name}, which the model does not accept")
                return True
        return "token" in error.message + error.param and self._undo_raise(sent)

    def adapt_to_exhaustion(self, sent: Document) -> bool:
        """Make room after reasoning used up the output limit. Whether to ask again."""
        spent = _limit(sent)
        if self._may_raise_limit and spent == _limit(self.values) < MAX_RAISED_OUTPUT_TOKENS:
            self._set_limit(spent * 4, "raises the output limit to {:,} tokens for reasoning")
        return spent < _limit(self.values)

    def _undo_raise(self, sent: Document) -> bool:
        rejected = _limit(sent)
        if self._may_raise_limit and DEFAULT_OUTPUT_TOKENS < rejected == _limit(self.values):
            self._may_raise_limit = False
            self._set_limit(rejected // 4, "goes back to an output limit of {:,} tokens")
        return rejected > _limit(self.values)

    def _set_limit(self, tokens: int, note: str) -> None:
        self.values |= {name: tokens for name in _LIMIT_NAMES if name in self.values}
        self._note(note.format(tokens))

    def _note(self, adaptation: str) -> None:
        self.adaptations.append(adaptation)
        log.info("the caller of %s %s", self._caller, adaptation)


def _limit(values: Document) -> int:
    return max(as_count(values.get(name)) or 0 for name in _LIMIT_NAMES)


def safety_fields(upstream: UpstreamSettings, api: Api, identifier: str | None) -> Document:
    """Tells a provider which user sent a prompt. Strict servers reject a field they do not know."""
    if not identifier:
        return {}
    host, provider = host_of(upstream.base_url), (upstream.litellm or "").partition("/")[0]
    if api is Api.MESSAGES:
        return {"metadata": {"user_id": identifier}}
    if host.endswith("api.openai.com") or provider == "openai":
        return {"safety_identifier": identifier}
    if host.endswith((*AZURE_DOMAINS, "openrouter.ai")) or provider in ("anthropic", "azure"):
        return {"user": identifier}
    return {}
