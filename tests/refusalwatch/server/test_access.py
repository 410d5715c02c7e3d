import pytest

from refusals.errors import ConfigError
from refusals.settings.root import Settings
from refusalwatch.server import access
from refusalwatch.server.access import Access

TOKEN = "a-long-admin-token"


def request(method="GET", host="127.0.0.1:8080", **headers):
    pairs = {"host": host} | {name.replace("_", "-"): value for name, value in headers.items()}
    encoded = [(name.encode(), value.encode()) for name, value in pairs.items()]
    return {"type": "http", "method": method, "headers": encoded, "client": ("127.0.0.1", 1)}


@pytest.fixture
def public(monkeypatch):
    monkeypatch.setenv("ADMIN", TOKEN)
    return Settings(listen="0.0.0.0:8080", admin_token_env="ADMIN")


@pytest.mark.parametrize(
    ("headers", "denial"),
    [
        ({"host": "LOCALHOST:8080"}, None),
        ({"host": "[::1]:8080"}, None),
        ({"host": "watch.example.com"}, None),
        ({"host": "sidecar:9"}, None),
        ({"origin": "http://127.0.0.1:8080"}, None),
        ({"origin": "https://app.example.com"}, None),
        ({"host": "evil.example"}, access.FOREIGN_HOST),
        ({"host": "127.0.0.1.evil.example:8080"}, access.FOREIGN_HOST),
        ({"origin": "https://evil.example"}, access.FOREIGN_ORIGIN),
        ({"origin": "http://127.0.0.1:3000"}, access.FOREIGN_ORIGIN),
        ({"origin": "null"}, access.FOREIGN_ORIGIN),
    ],
)
def test_on_loopback_only_allowed_hosts_and_origins_get_in(headers, denial):
    settings = Settings(
        public_url="https://watch.example.com/",
        allowed_hosts=["sidecar"],
        allowed_origins=["https://app.example.com:443"],
    )
    assert Access(settings).deny_foreign(request(**headers)) == denial
    assert Access(settings).deny_admin(request(**headers)) == denial


def test_beyond_loopback_the_console_is_locked_even_to_a_local_peer():
    guard = Access(Settings(listen="0.0.0.0:8080"))
    assert guard.deny_admin(request()) == access.LOCKED
    assert guard.deny_admin(request(), before_sign_in=True) == access.LOCKED
    assert guard.deny_foreign(request(host="refusalwatch.svc")) is None


def test_the_token_opens_the_console(public):
    guard = Access(public)
    assert guard.deny_admin(request()) == access.NOT_SIGNED_IN
    assert guard.deny_admin(request(authorization="Bearer wrong-é")) == access.NOT_SIGNED_IN
    assert guard.deny_admin(request(authorization=f"Bearer {TOKEN}")) is None


def test_a_session_cannot_be_forged_and_ends(public):
    now = [1000]
    guard = Access(public, clock=lambda: now[0])
    assert guard.sign_in("wrong") is None
    cookie = f"{access.SESSION_COOKIE}={guard.sign_in(TOKEN)}"
    assert TOKEN not in cookie
    assert guard.deny_admin(request(cookie=cookie)) is None
    assert guard.deny_admin(request(cookie=cookie.replace("=", "=9"))) == access.NOT_SIGNED_IN
    now[0] += access.SESSION_SECONDS
    assert guard.deny_admin(request(cookie=cookie)) == access.NOT_SIGNED_IN


@pytest.mark.parametrize(
    "site", [{"origin": "https://evil.example"}, {"sec_fetch_site": "same-site"}]
)
def test_another_site_cannot_use_a_session_to_change_anything(public, site):
    guard = Access(public)
    cookie = f"{access.SESSION_COOKIE}={guard.sign_in(TOKEN)}"
    assert guard.deny_admin(request("POST", cookie=cookie, **site)) == access.FOREIGN_ORIGIN
    assert guard.deny_admin(request("POST", cookie=cookie, origin="http://127.0.0.1:8080")) is None


def test_a_guessable_token_is_refused(public, monkeypatch):
    monkeypatch.setenv("ADMIN", "admin")
    with pytest.raises(ConfigError, match="8 characters"):
        Access(public)
