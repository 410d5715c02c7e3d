"""Which upstream a request goes to, and with which key."""

import re
from fnmatch import fnmatchcase
from urllib.parse import quote, unquote_to_bytes, urlsplit

from proxy.asgi import Headers, Reason, Rejection
from proxy.pool import Pool
from refusals.errors import ConfigError
from refusals.settings.root import Settings
from refusals.upstream.auth import auth_header
from refusals.upstream.litellm_bridge import LitellmBridge
from refusals.wire.reply import Api

_KEY_PARAMETERS = (b"key", b"api-key", b"api_key", b"access_token", b"subscription-key")
_AZURE_ROOT = re.compile(rb"/openai(/v1)?$")


class Upstream:
    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self.settings = own = settings.upstreams[name]
        self.key = (own.api_key(name) or "").encode()
        alone = len(settings.upstreams) == 1 and not own.holds_key
        self.gets_client_key = alone if own.pass_client_key is None else own.pass_client_key
        self.pool: Pool | None = None
        self.bridge: LitellmBridge | None = None
        if own.litellm:
            timeout = settings.proxy.read_timeout_seconds
            self.bridge = LitellmBridge(own, self.key.decode() or None, timeout)
        elif own.base_url:
            self.pool = Pool(own.base_url, settings.proxy.connect_timeout_seconds)
        url = urlsplit(own.base_url or "")
        self._path = quote(url.path, safe="/%:@=").rstrip("/").encode()
        self._query = url.query.encode()
        pairs = [auth_header(own, api, self.key.decode()) for api in (Api.CHAT, Api.MESSAGES)]
        self._key_headers = [(header.encode(), value.encode()) for header, value in pairs]

    def key_headers(self, anthropic: bool) -> Headers:
        return [self._key_headers[anthropic]] if self.key else []

    def safe_query(self, query: bytes, client_keys: list[bytes]) -> bytes:
        """`query` without the keys that this upstream may not see."""

        def may_see(parameter: bytes) -> bool:
            name, _, value = unquote_to_bytes(parameter).partition(b"=")
            if name.lower() not in _KEY_PARAMETERS:
                return True
            return self.gets_client_key and value not in client_keys

        return query and b"&".join([each for each in query.split(b"&") if may_see(each)])

    def locate(self, tail: bytes, query: bytes = b"", anthropic: bool = False) -> bytes:
        """The path and query to ask for."""
        root = self._path
        if tail.startswith(b"/openai/"):
            root = _AZURE_ROOT.sub(b"", root)
        elif anthropic and not root:  # Anthropic's SDK takes an address without the /v1
            root = b"/v1"
        if query or self._query:
            return b"%b%b?%b" % (root, tail, b"&".join(filter(None, (self._query, query))))
        return root + tail


class Router:
    """An exact name wins, then the first pattern, then an upstream that lists no models."""

    def __init__(self, settings: Settings) -> None:
        # `models: []` keeps an upstream for canaries and judges.
        live = [name for name, upstream in settings.upstreams.items() if upstream.models != ()]
        self.upstreams = [Upstream(name, settings) for name in live]
        self.named: dict[str, Upstream] = {}
        self._patterns: list[tuple[str, Upstream]] = []
        for upstream in self.upstreams:
            for model in upstream.settings.models or ():
                if "*" in model:
                    self._patterns.append((model.replace("[", "[[]"), upstream))
                else:
                    self.named.setdefault(model, upstream)
        chosen = settings.proxy.default_upstream
        if chosen and chosen not in live:
            known = ", ".join(live) or "none"
            raise ConfigError(f"proxy.default_upstream: {chosen!r} is not one of: {known}")
        ranked = sorted(
            self.upstreams,
            key=lambda each: (each.name != chosen, not each.pool, each.settings.models is not None),
        )
        self.default = ranked[0] if ranked else None
        self._catch_all = next((each for each in ranked if each.settings.models is None), None)
        self.needs_model = len(live) != 1 or not self._catch_all
        """False if every request goes the same way, whatever its body says."""
        self.merges_lists = self.needs_model or not ranked[0].pool
        """False if the one upstream's own list of models says what can be routed."""

    def find(self, model: str) -> Upstream | None:
        if not model:
            return self.default
        if upstream := self.named.get(model):
            return upstream
        for pattern, upstream in self._patterns:
            if fnmatchcase(model, pattern):
                return upstream
        return self._catch_all

    def route(self, model: str) -> Upstream:
        if upstream := self.find(model):
            return upstream
        if not model:
            raise Rejection(Reason.NO_UPSTREAM, "No upstream takes live traffic.")
        raise Rejection(Reason.UNKNOWN_MODEL, f"No upstream takes the model {model[:100]!a}.")
