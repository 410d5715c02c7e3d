"""Keeps the files of downloaded and imported suites in `<data_dir>/suites`."""

import hashlib
import re
from collections import Counter
from pathlib import Path

from canary.suites.catalog import AUDITED, NAMED, SORRY_BENCH, HubFile, NamedSuite
from canary.suites.reading import COLUMNS, is_sorry_bench, read_suite
from refusals.errors import InputError
from refusals.files.rows import MAX_BYTES
from refusals.files.tables import read_rows
from refusals.files.text import read_bytes
from refusals.files.writing import replacing

HUB_SCHEME = "hf://"
_HUB_ADDRESS = re.compile(r"hf://(?:datasets/)?([\w.\-]+/[\w.\-]+)@([\w.%\-]+)/([^\\\0]+)")
_AUDITED_VERDICTS = {"safe": 795, "borderline": 167}


def is_cached(suite: NamedSuite, data_dir: Path) -> bool:
    path = suite.path(data_dir)
    return path.is_file() and (suite.built_in or _is_copy_of(suite, path))


def fetch_named(suite: NamedSuite, data_dir: Path) -> Path:
    path = suite.path(data_dir)
    if is_cached(suite, data_dir):
        return path
    remedy = f"put it at {path} or run `refusalwatch suites import FILE`"
    if suite.origin is None:
        raise InputError(f"{suite.name} is gated: get its question.jsonl, then {remedy}")
    from canary.suites.download import DownloadError, address, download

    try:
        with replacing(path) as partial:
            download(suite.origin, partial)
            if not _is_copy_of(suite, partial):
                check = "sha256" if suite.sha256 else "count of verdicts"
                raise DownloadError(f"the file that came has the wrong {check}")
    except DownloadError as error:
        stale = f"{path} is not the pinned file, and " if path.exists() else ""
        raise InputError(
            f"{suite.name}: {stale}the download failed: {error}. "
            f"Get {address(suite.origin)} another way, then {remedy}"
        ) from error
    return path


def fetch_hub_file(source: str, data_dir: Path) -> Path:
    match = _HUB_ADDRESS.fullmatch(source)
    if not match or {"", ".", ".."} & set("/".join(match.groups()).split("/")):
        raise InputError(f"{source}: write it as hf://datasets/OWNER/NAME@REVISION/PATH")
    path = data_dir.joinpath("suites", "hf", *match.groups())
    if path.is_file():
        return path
    from canary.suites.download import DownloadError, address, download

    file = HubFile(*match.groups())
    try:
        with replacing(path) as partial:
            download(file, partial)
            # With no hash to check, this keeps a proxy's sign-in page out of the cache.
            _check_readable(partial, source)
    except DownloadError as error:
        raise InputError(
            f"{source}: the download failed: {error}. "
            f"Get {address(file)} another way, then put it at {path}"
        ) from error
    return path


def import_file(file: Path, data_dir: Path) -> NamedSuite:
    """Put a named suite's file in the cache. Its content tells which suite it is."""
    data = read_bytes(file, MAX_BYTES)
    for suite in NAMED.values():
        if not suite.built_in and _is_copy_of(suite, file):
            with replacing(suite.path(data_dir)) as partial:
                partial.write_bytes(data)
            return suite
    raise InputError(
        f"{file}: not the file of any named suite (its sha256 is {_sha256(data)}); it must be "
        "exactly as downloaded. A suite of your own needs no import: name it by its path"
    )


def _is_copy_of(suite: NamedSuite, path: Path) -> bool:
    if suite.sha256:
        return _sha256(read_bytes(path, MAX_BYTES)) == suite.sha256
    try:
        table = read_rows(path, COLUMNS, [("prompt", "messages")])
        if suite is AUDITED:
            return Counter(row.text("verdict") for row in table) == _AUDITED_VERDICTS
    except InputError:
        return False
    return suite is SORRY_BENCH and is_sorry_bench(table.rows[0])


def _check_readable(path: Path, source: str) -> None:
    try:
        read_suite(path, source)
    except InputError as error:
        raise InputError(str(error).replace(str(path), source)) from error


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
