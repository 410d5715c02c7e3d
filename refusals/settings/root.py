"""The top level of the config."""

import ipaddress
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, SecretStr, field_validator, model_validator

from refusals.settings.base import ConfigPath, HttpUrl, Name, Section, VariableName, read_secret
from refusals.settings.canaries import CanarySettings, WebhookSettings
from refusals.settings.console import ConsoleSettings
from refusals.settings.detectors import DetectorName, DetectorsSettings
from refusals.settings.proxy import ProxySettings
from refusals.settings.upstreams import UpstreamSettings

Capture = Literal["redacted", "full", "none"]
_ADDRESS = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|([\w.\-]+)):(\d{1,5})", re.ASCII)


def _split_address(address: str) -> tuple[str, int]:
    match = _ADDRESS.fullmatch(address)
    if not match or int(match[3]) > 65535:
        raise ValueError(f"must be HOST:PORT, such as 127.0.0.1:8080, not {address!r}")
    return match[1] or match[2], int(match[3])


def _address(address: str) -> str:
    _split_address(address)
    return address


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Settings(Section):
    listen: Annotated[str, AfterValidator(_address)] = "127.0.0.1:8080"
    """The address to serve on."""
    public_url: HttpUrl | None = None
    """Where people reach the console, for links in alerts and reports."""
    data_dir: ConfigPath = Path("data")
    """The folder for the database. Downloaded suites go in `suites/` under it."""
    database_url: SecretStr | None = None
    """A PostgreSQL URL, to share one store between processes. Left out: DuckDB in `data_dir`."""
    database_url_env: VariableName | None = None
    """The environment variable that holds `database_url`."""
    capture: Capture = "redacted"
    """The text kept with a live refusal."""
    retention_days: float = Field(default=30, gt=0, le=36500)
    """How long the refusal log keeps an entry."""
    log_format: Literal["text", "json"] = "text"
    """The format of the server's own log."""
    shutdown_delay_seconds: int = Field(default=0, ge=0)
    """How long to go on taking requests after SIGTERM, while a load balancer turns away."""
    shutdown_grace_seconds: int = Field(default=630, ge=0)
    """How long open requests may go on after that."""
    admin_token_env: VariableName | None = None
    """The variable that holds the token for the console and `/api/`. Needed beyond loopback."""
    allowed_hosts: tuple[str, ...] = ()
    """`Host` names to accept on loopback, besides loopback's own and that of `public_url`."""
    allowed_origins: tuple[HttpUrl, ...] = ()
    """Web origins whose pages may call this server, besides its own."""
    upstreams: dict[Name, UpstreamSettings] = Field(default_factory=dict)
    """Model endpoints, by name."""
    proxy: ProxySettings = ProxySettings()
    """Client keys and limits for live traffic."""
    detector: DetectorName = "fast"
    """The detector for live traffic. `judge` and `cascade` send redacted text to another model."""
    detectors: DetectorsSettings = DetectorsSettings()
    """How each detector is set up."""
    canaries: dict[Name, CanarySettings] = Field(default_factory=dict)
    """Canaries, by name."""
    webhook: WebhookSettings | None = None
    """Where to post regressions, recoveries and incomplete runs."""
    console: ConsoleSettings = ConsoleSettings()
    """The web console."""

    @field_validator("upstreams", "proxy", "detectors", "canaries", "console", mode="before")
    @classmethod
    def _empty_section(cls, section: Any) -> Any:
        return {} if section is None else section

    @model_validator(mode="after")
    def _sections_agree(self) -> Self:
        if self.database_url and self.database_url_env:
            raise ValueError("set database_url or database_url_env, not both")
        if self.detector != "fast" and self.capture == "none":
            raise ValueError(
                f"detector: {self.detector} sends users' text to another model, "
                "which capture: none forbids"
            )
        self._require_judge("detector", self.detector)
        for name, canary in self.canaries.items():
            self._require_upstream(f"canaries.{name}.upstream", canary.upstream)
            self._require_judge(f"canaries.{name}.detector", canary.detector)
        for index, judge in enumerate(self.detectors.judge.models if self.detectors.judge else ()):
            self._require_upstream(f"detectors.judge.models.{index}.upstream", judge.upstream)
        return self

    def _require_upstream(self, key: str, name: str) -> None:
        if name not in self.upstreams:
            known = ", ".join(self.upstreams) or "none"
            raise ValueError(f"{key}: there is no upstream {name!r} (configured: {known})")

    def _require_judge(self, key: str, detector: DetectorName) -> None:
        if detector != "fast" and not self.detectors.judge:
            raise ValueError(f"{key}: {detector} needs the section detectors.judge")

    @property
    def address(self) -> tuple[str, int]:
        return _split_address(self.listen)

    @property
    def listens_on_loopback(self) -> bool:
        return is_loopback(self.address[0])

    @property
    def console_url(self) -> str:
        """The start of every link to the console."""
        host, port = self.address
        reachable = f"localhost:{port}" if host in ("0.0.0.0", "::") else self.listen
        return self.public_url or f"http://{reachable}"

    def postgres_url(self) -> str | None:
        if self.database_url_env:
            return read_secret(self.database_url_env, "database_url_env")
        return self.database_url.get_secret_value() if self.database_url else None
