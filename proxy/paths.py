"""What a request's path asks for, and whether it is safe to forward."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from proxy.asgi import Reason, Rejection
from refusals.wire.reply import Api

MAX_PATH_BYTES = 4096

_OBSERVED = {
    "chat/completions": Api.CHAT,
    "responses": Api.RESPONSES,
    "completions": Api.COMPLETIONS,
    "messages": Api.MESSAGES,
}
# These only run a model. Any other path, one added next year included, may manage an account.
_INFERENCE = re.compile(
    r"embeddings|moderations|rerank|score|classify|(de)?tokenize|ocr|(fim|chat)/completions"
    r"|audio/(speech|transcriptions|translations)|images/(generations|edits|variations)"
    r"|messages/count_tokens|responses/(input_tokens|compact)"
)
# What an OpenAI SDK asks for when its base_url lacks the /v1.
_UNVERSIONED = frozenset(f"/{operation}" for operation in (*_OBSERVED, "embeddings", "models"))
_PREFIX = re.compile(r"(?:v1/)?(?:openai/)?(?:v1/)?(?:deployments/([^/]+)/)?")
# Servers differ in what they take for a step up: `..`, `..;x`, `.. ` and a backslash all occur.
_ESCAPE = re.compile(r"/\.{1,2}\s*(?:[/;?#]|$)|[\\\x00-\x1f\x7f\ufffd]|%(?:25|2e|2f|5c)", re.I)


class Target(NamedTuple):
    tail: bytes
    """What follows `/v1`, as the client wrote it. Azure's `/openai/` paths stay whole."""
    operation: str
    """The decoded path without version or deployment, such as `chat/completions`."""
    api: Api | None
    """Set if the reply is to be judged."""
    model: str
    """The model or deployment that the path names, if any."""
    manages_account: bool


def forwards(path: str) -> bool:
    """Whether a path is the proxy's. `/openai/` is where Azure's SDKs call."""
    return path.startswith(("/v1/", "/openai/")) or path in _UNVERSIONED


@lru_cache(maxsize=256)
def read_target(method: str, raw_path: bytes) -> Target:
    if method in ("TRACE", "CONNECT"):  # TRACE would echo the provider's key
        raise Rejection(Reason.METHOD, f"{method} is not forwarded.")
    if len(raw_path) > MAX_PATH_BYTES:
        raise Rejection(Reason.INVALID_PATH, f"The path is longer than {MAX_PATH_BYTES} bytes.")
    written = raw_path.decode("latin-1")
    path = unquote(written)
    if path in _UNVERSIONED:
        raise Rejection(Reason.INVALID_PATH, f"The path is /v1{path}: end the base_url with /v1.")
    if not forwards(written) or _ESCAPE.search(path):
        raise Rejection(Reason.INVALID_PATH, "The path could lead outside the upstream's API.")
    path = "/".join(filter(None, path.split("/")))
    prefix = _PREFIX.match(path)
    assert prefix  # every part of it is optional
    operation, model = path[prefix.end() :], prefix[1] or ""
    api = _OBSERVED.get(operation) if method == "POST" else None
    if method in ("GET", "HEAD") and operation.partition("/")[0] == "models":
        harmless, model = True, operation.partition("/")[2]
    else:
        runs_model = operation in _OBSERVED or _INFERENCE.fullmatch(operation) is not None
        harmless = method == "OPTIONS" or (method == "POST" and runs_model)
    return Target(raw_path.removeprefix(b"/v1"), operation, api, model, not harmless)
