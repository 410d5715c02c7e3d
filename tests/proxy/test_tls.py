import ssl
import subprocess

import pytest

from proxy.app import check_proxy
from refusals.errors import ConfigError
from refusals.settings.root import Settings
from tests.support.needs import program
from tests.support.raw_upstream import read_until
from tests.support.running_proxy import CHAT, question

OK = b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n{}"


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's side of TLS for 127.0.0.1 and provider.test, which the proxy trusts."""
    options = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert "
        "-subj /CN=test -addext subjectAltName=DNS:provider.test,IP:127.0.0.1"
    )
    subprocess.run(
        [program("openssl"), *options.split()], cwd=tmp_path, check=True, capture_output=True
    )
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    return context


@pytest.fixture
def egress(raw, monkeypatch):
    """`raw` as the egress proxy, so that no name is ever looked up."""
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("https_proxy", "http_proxy"):
        monkeypatch.setenv(name, f"http://me:p%40ss@127.0.0.1:{raw.port}")
    return raw


def test_https_with_a_large_reply_and_a_reused_connection(start, raw, tls):
    proxy = start(raw.url.replace("http", "https"))
    call = proxy.open("POST", CHAT, question())
    with tls.wrap_socket(raw.accept(until=b""), server_side=True) as link:
        read_until(link, b"]}")
        link.sendall(b"HTTP/1.1 200 OK\r\ncontent-length: 200000\r\n\r\n" + b"x" * 200_000)
        assert len(call.getresponse().read()) == 200_000
        call = proxy.open("POST", CHAT, question())
        read_until(link, b"]}")
        link.sendall(OK)
        assert call.getresponse().read() == b"{}"


def test_https_goes_through_the_egress_proxy_in_a_tunnel(start, egress, tls):
    call = start("https://provider.test/v1").open("POST", CHAT, question())
    tunnel = egress.accept(until=b"\r\n\r\n")
    assert egress.received.startswith(b"CONNECT provider.test:443 ")
    assert b"proxy-authorization: Basic bWU6cEBzcw==" in egress.received
    tunnel.sendall(b"HTTP/1.1 200 Connection established\r\n\r\n")
    with tls.wrap_socket(tunnel, server_side=True) as link:
        assert b"proxy-authorization" not in read_until(link, b"]}")
        link.sendall(OK)
        assert call.getresponse().read() == b"{}"


def test_a_certificate_for_another_name_is_refused(start, egress, tls):
    call = start("https://another.test/v1").open("POST", CHAT, question())
    tunnel = egress.accept(until=b"\r\n\r\n")
    tunnel.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
    with pytest.raises(OSError):
        tls.wrap_socket(tunnel, server_side=True)
    response = call.getresponse()
    assert response.status == 502
    assert b"TLS failed: Hostname mismatch" in response.read()


def test_plain_http_names_the_whole_url_to_the_egress_proxy(start, egress):
    call = start("http://provider.test/v1").open("POST", CHAT, question())
    egress.accept().sendall(OK)
    assert call.getresponse().status == 200
    assert egress.received.startswith(b"POST http://provider.test/v1/chat/completions ")


def test_an_egress_proxy_of_another_kind_is_a_config_error(egress, monkeypatch):
    monkeypatch.setenv("https_proxy", "socks5://me:secret@127.0.0.1:1")
    with pytest.raises(ConfigError, match="HTTPS_PROXY") as error:
        check_proxy(Settings(upstreams={"a": {"base_url": "https://provider.test"}}))
    assert "secret" not in str(error.value)
