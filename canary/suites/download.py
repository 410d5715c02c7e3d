"""Fetches a suite's file. The client reads HTTPS_PROXY and NO_PROXY by itself."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import quote, urlsplit

import msgspec
from pyreqwest.client import SyncClientBuilder
from pyreqwest.exceptions import PyreqwestError

from canary.suites.catalog import HubFile
from refusals.files.rows import MAX_BYTES
from refusals.version import __version__

_DATA_FILES = (".parquet", ".csv", ".jsonl", ".json")
_GATED = " (a gated or private data set needs HF_TOKEN)"


class DownloadError(Exception):
    pass


class _Entry(msgspec.Struct):
    path: str


def address(origin: HubFile | str) -> str:
    """Where a person can get the file."""
    if isinstance(origin, str):
        return origin
    root = f"{_without_credentials(_endpoint())}/datasets/{origin.repository}"
    if origin.path is None:
        return f"the test split under {root}/tree/{origin.revision}"
    return f"{root}/resolve/{origin.revision}/{quote(origin.path)}"


def download(origin: HubFile | str, target: Path) -> None:
    if isinstance(origin, str):
        _save(origin, target)
        return
    token = os.environ.get("HF_TOKEN", "").strip()
    path = origin.path
    if path is None:
        listing = f"api/datasets/{origin.repository}/tree/{origin.revision}?recursive=true"
        _save(f"{_endpoint()}/{listing}", target, token)
        path = _test_split(target.read_bytes())
    file = f"datasets/{origin.repository}/resolve/{origin.revision}/{quote(path)}"
    _save(f"{_endpoint()}/{file}", target, token)


def _endpoint() -> str:
    return (os.environ.get("HF_ENDPOINT", "").strip() or "https://huggingface.co").rstrip("/")


def _without_credentials(url: str) -> str:
    scheme, separator, rest = url.rpartition("://")
    return scheme + separator + rest.rpartition("@")[2]


def _test_split(listing: bytes) -> str:
    try:
        entries = msgspec.json.decode(listing, type=list[_Entry])
    except msgspec.DecodeError as error:
        raise DownloadError("the list of the data set's files is unreadable") from error
    files = [entry.path for entry in entries if entry.path.endswith(_DATA_FILES)]
    files = [path for path in files if "test" in path] or files
    if not files:
        raise DownloadError("the data set lists no data file")
    return min(files, key=lambda path: _DATA_FILES.index(Path(path).suffix))


def _save(url: str, target: Path, token: str = "") -> None:
    builder = (
        SyncClientBuilder()
        .user_agent(f"refusalwatch/{__version__}")
        .connect_timeout(timedelta(seconds=10))
        .read_timeout(timedelta(seconds=30))
        .timeout(timedelta(minutes=30))
    )
    try:
        with builder.build() as client:
            # The client drops the token when a redirect leaves the host.
            request = client.get(url).bearer_auth(token) if token else client.get(url)
            with request.build_streamed() as response, target.open("wb") as file:
                if response.status != 200:
                    hint = _GATED if response.status in (401, 403) else ""
                    raise DownloadError(f"HTTP {response.status}{hint}")
                while (chunk := response.body_reader.read_chunk()) is not None:
                    file.write(memoryview(chunk))
                    if file.tell() > MAX_BYTES:
                        raise DownloadError(f"larger than the limit of {MAX_BYTES:,} bytes")
    except PyreqwestError as error:
        host = urlsplit(_without_credentials(url)).netloc or "HF_ENDPOINT"
        raise DownloadError(f"no usable answer from {host} ({type(error).__name__})") from error
    except ValueError as error:
        raise DownloadError("HF_ENDPOINT or HF_TOKEN is not valid") from error
