"""Imports litellm and confines it: no .env file, no logs, and no request that we did not start."""

import logging
import os
import threading
import warnings
from functools import cache
from typing import Any

_ENVIRONMENT = {
    "LITELLM_MODE": "PRODUCTION",  # otherwise it loads .env
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "MAX_IMAGE_URL_DOWNLOAD_SIZE_MB": "0",
}
# Their messages quote prompts, replies and URLs with keys in them.
_LOGGERS = ("LiteLLM", "LiteLLM Router", "LiteLLM Proxy", "httpx", "openai._base_client")
_importing = threading.Lock()


def load_litellm() -> Any:
    """Takes seconds the first time, so call it in a thread."""
    with _importing:
        return _load()


@cache
def _load() -> Any:
    os.environ.update(_ENVIRONMENT)
    warnings.filterwarnings("ignore", "Pydantic serializer warnings|.* the `ReadOnly` qualifier")
    import litellm
    from litellm.llms.custom_httpx.http_handler import AsyncHTTPHandler, HTTPHandler

    from refusals.upstream.litellm_bridge.tap import blocking_client, tapped_client

    for name in _LOGGERS:
        logging.getLogger(name).disabled = True
    litellm.suppress_debug_info = True
    litellm.turn_off_message_logging = True
    litellm.disable_hf_tokenizer_download = True
    litellm.telemetry = False
    # Its `client` option takes another type for each provider; these cover them all.
    litellm.aclient_session = tapped_client()
    AsyncHTTPHandler.create_client = lambda *_, **__: tapped_client()
    HTTPHandler.create_client = lambda *_, **__: blocking_client()
    return litellm
