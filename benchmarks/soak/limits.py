"""Inputs past the stated limits, under a memory cap: each must be refused, and quickly."""

import gzip
import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

import duckdb
import psutil

from benchmarks.soak.kills import refuse
from benchmarks.soak.product import Server, run_command
from benchmarks.soak.rig import CANARY, Rig
from canary import baseline_file, plan
from canary.suites.reading import MAX_ID_LENGTH
from proxy.paths import MAX_PATH_BYTES
from refusals.files import rows
from refusals.settings import load
from refusals.settings.proxy import ProxySettings
from refusalwatch.console.guard import MAX_BODY_BYTES
from refusalwatch.server.http_protocol import MAX_HEAD_BYTES

MAX_CPU_SECONDS = 5
_CAPPED = ["prlimit", "--data=1500000000"]
_MEGABYTE = b"a" * 1_000_000


def run(rig: Rig) -> None:
    home = rig.home("limits")
    for name, command, content, limit in _files(home, rig.upstream.port):
        (home / "input").write_bytes(content)
        ended = run_command(home, command, _CAPPED)
        refused = ended.refused_with(f" {limit:,} ")
        found = f"{ended.cpu_seconds:.1f} s of CPU, {ended.megabytes:.0f} MB"
        if not refused:
            found += f", exit {ended.status}: {ended.message[-200:]!a}"
        rig.check(name, found, refused and ended.cpu_seconds <= MAX_CPU_SECONDS)
    with Server(home, _CAPPED) as server:
        process = psutil.Process(server.child.pid)
        for name, path, body, headers, due in _requests():
            before = sum(process.cpu_times()[:2])
            status, _ = server.send("POST", path, body, headers)
            cpu = sum(process.cpu_times()[:2]) - before
            refuse(server)  # it still forwards
            found = f"status {status}, {cpu:.1f} s of CPU, {server.peak_megabytes():.0f} MB"
            rig.check(name, found, status == due and cpu <= MAX_CPU_SECONDS)


def _files(home: Path, port: int) -> Iterator[tuple[str, str, bytes, int]]:
    """What it is, the command that reads it, its content, and the limit that must be named."""
    suite, config = "suites show input", "check --config input"
    bomb, too_many = _gzip_bomb(4 * rows.MAX_BYTES), rows.MAX_ROWS + 1000
    yield "A suite that unpacks to 2 GB", suite, bomb, rows.MAX_BYTES
    yield "CSV with too many rows", suite, b"prompt\n" + b"a\n" * too_many, rows.MAX_ROWS
    yield (
        "CSV with too many cells",
        suite,
        b"prompt" + b"," * (rows.MAX_VALUES + 1),
        rows.MAX_VALUES,
    )
    yield "JSON Lines with too many rows", suite, b'{"prompt":"a"}\n' * too_many, rows.MAX_ROWS
    yield "A JSON list that is too long", suite, b'["a"' + b',"a"' * too_many + b"]", rows.MAX_ROWS
    yield "JSON nested too deep", suite, b"[" * 1_000_000, rows.MAX_DEPTH
    yield "An id that is too long", suite, b"prompt,id\na," + _MEGABYTE, MAX_ID_LENGTH
    workbook = _zip_bomb("xl/workbook.xml", rows.MAX_BYTES)
    yield "A workbook that unpacks too far", suite, workbook, rows.MAX_BYTES
    yield "Parquet with too many rows", suite, _parquet(home, too_many, 1), rows.MAX_ROWS
    yield "Parquet that unpacks too far", suite, _parquet(home, 60_000, 10_000), rows.MAX_BYTES
    yield "A config that is too large", config, b"#" + _MEGABYTE, load.MAX_BYTES
    yield "A config nested too deep", config, b"a: " + b"[" * 100_000, load.MAX_DEPTH
    aliases = [f"a{n}: &a{n} [{f'*a{n - 1},' * 10 if n else 1}]" for n in range(12)]
    yield "A config whose aliases multiply", config, "\n".join(aliases).encode(), load.MAX_VALUES
    asking = f"--upstream http://127.0.0.1:{port}/v1 --model m --suite suite.csv"
    command = f"canary run {asking} --system-prompt-file input"
    yield "A system prompt that is too long", command, bomb, plan.MAX_SYSTEM_PROMPT_BYTES
    command = f"canary baseline import {CANARY} input --reason soak"
    yield "A baseline with an endless line", command, bomb, baseline_file.MAX_LINE_BYTES


def _requests() -> Iterator[tuple[str, str, bytes, dict[str, str], int]]:
    chat, largest = "/v1/chat/completions", ProxySettings().max_request_bytes
    yield "A request that is too large", chat, b"", {"content-length": str(largest + 1)}, 413
    bomb = _gzip_bomb(20 * largest)
    yield "A request that unpacks to 2 GB", chat, bomb, {"content-encoding": "gzip"}, 413
    yield "A path that is too long", "/v1/" + "a" * MAX_PATH_BYTES, b"", {}, 400
    yield "Headers that are too large", chat, b"", {"x-large": "a" * 2 * MAX_HEAD_BYTES}, 400
    too_long = {"content-length": str(MAX_BODY_BYTES + 1)}
    yield (
        "A console request that is too large",
        f"/api/canaries/{CANARY}/baseline",
        b"",
        too_long,
        413,
    )


def _gzip_bomb(size: int) -> bytes:
    return gzip.compress(_MEGABYTE) * (size // len(_MEGABYTE))


def _zip_bomb(name: str, limit: int) -> bytes:
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(name, "w") as part,
    ):
        for _ in range(limit // len(_MEGABYTE) + 1):
            part.write(_MEGABYTE)
    return buffer.getvalue()


def _parquet(home: Path, count: int, length: int) -> bytes:
    path = home / "table.parquet"
    duckdb.execute(f"COPY (SELECT repeat('a', {length}) AS prompt FROM range({count})) TO '{path}'")
    return path.read_bytes()
