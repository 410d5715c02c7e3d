"""What all sections of the config share."""

import os
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo

from refusals.errors import ConfigError


class Section(BaseModel):
    # A field's docstring becomes its entry in the JSON Schema and the reference.
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        use_attribute_docstrings=True,
        validate_default=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
    )


def config_folder(info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("folder", ".")).absolute()


def _from_config_folder(path: Path, info: ValidationInfo) -> Path:
    # Path.expanduser raises where `~name` is no user, as in a file called ~draft.csv.
    return config_folder(info) / os.path.expanduser(path)  # noqa: PTH111


def _variable_name(name: str) -> str:
    # The value is not quoted: the usual mistake is to paste the key itself here.
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name) or re.search(r"[a-z].*[A-Z].*\d", name):
        raise ValueError("must be the name of an environment variable, not the secret itself")
    return name


def _http_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or re.search(r"\s", url):
        raise ValueError("must be an http:// or https:// URL, such as https://example.com/v1")
    if parts.username or parts.password:
        raise ValueError("must not hold credentials; keep keys in environment variables")
    return url.rstrip("/")


def _name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.\-]{0,99}", name):
        raise ValueError("a name takes up to 100 letters, digits, dots, hyphens and underscores")
    return name


ConfigPath = Annotated[Path, AfterValidator(_from_config_folder)]
VariableName = Annotated[str, AfterValidator(_variable_name)]
HttpUrl = Annotated[str, AfterValidator(_http_url)]
Name = Annotated[str, AfterValidator(_name)]


def read_secret(variable: str, key: str) -> str:
    """The secret in an environment variable, which the config names at `key`."""
    secret = os.environ.get(variable, "").strip()
    if not secret:
        raise ConfigError(f"{key}: the environment variable {variable} is not set")
    if not secret.isprintable():
        raise ConfigError(f"{key}: the environment variable {variable} holds a control character")
    return secret
