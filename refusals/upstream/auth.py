"""Which header carries an upstream's key."""

from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.http import host_of
from refusals.wire.reply import Api

AZURE_DOMAINS = (".azure.com", ".azure.us", ".azure.cn", ".azure-api.net")


def auth_header(upstream: UpstreamSettings, api: Api | None, key: str) -> tuple[str, str]:
    """The header's name and value. `api` is None for a path that is not observed."""
    name = upstream.auth_header or _usual_header(host_of(upstream.base_url), api)
    return name, f"Bearer {key}" if name == "authorization" else key


def _usual_header(host: str, api: Api | None) -> str:
    if host == "api.anthropic.com" or (api is Api.MESSAGES and host != "openrouter.ai"):
        return "x-api-key"
    return "api-key" if host.endswith(AZURE_DOMAINS) else "authorization"
