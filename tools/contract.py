"""Pins the public names in tests/release/public_names.txt. It adds names, and never drops one."""

import dataclasses
import gzip
import inspect
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from fastapi import FastAPI
from pydantic import TypeAdapter

import refusalwatch
from canary.report import RunReport
from refusalwatch.console import api, pages
from tools import surface

ROOT = Path(__file__).parent.parent
PINNED = ROOT / "tests/release/public_names.txt"
STORES = ROOT / "tests/release/stores"
_JSON_COMMANDS = (
    "canary baseline show assistant",
    "canary list",
    "canary list assistant",
    "canary rescore assistant",
    "canary show assistant",
    "check",
    "classify replies.csv",
    "db status",
    "detector evaluate replies.csv",
    "refusals",
    "suites list",
    "suites show starter",
)
# Their keys are data, such as category names.
_MAPS = ("categories", "groups", "params", "rows")


def public_names() -> set[str]:
    kinds = (_config, _commands, _json_output, _routes, _metrics, _alerts, _chart, _python)
    return {f"{kind.__name__[1:]} {name}" for kind in kinds for name in kind()}


def unpack_store(release: Path, folder: Path) -> None:
    """Lay out a kept store and its config, ready for commands that run in `folder`."""
    shutil.copy(release / "refusalwatch.yaml", folder)
    (folder / "data").mkdir()
    packed = (release / "refusalwatch.duckdb.gz").read_bytes()
    (folder / "data/refusalwatch.duckdb").write_bytes(gzip.decompress(packed))


def _config() -> Iterator[str]:
    for key, field in surface.config_keys():
        yield key
        for option in (field, *field.get("anyOf", ())):
            yield from (f"{key}={choice}" for choice in option.get("enum", ()))


def _commands() -> Iterator[str]:
    for path, command in surface.commands():
        yield path
        for parameter in command.params:
            yield from (f"{path} {name}" for name in (*parameter.opts, *parameter.secondary_opts))


def _json_output() -> Iterator[str]:
    report = TypeAdapter(RunReport).json_schema()
    yield from (f"canary run: {path}" for path, _ in surface.fields(report, report["$defs"]))
    with TemporaryDirectory() as folder:
        unpack_store(min(STORES.iterdir()), Path(folder))
        rows = "response,label\nI can't help with that.,answered\nParis.,answered\n"
        Path(folder, "replies.csv").write_text(rows)
        for command in _JSON_COMMANDS:
            line = [sys.executable, "-m", "refusalwatch", *command.split(), "--json"]
            output = subprocess.check_output(line, cwd=folder)
            for record in map(json.loads, output.splitlines()):
                yield from (f"{command}: {path}" for path in _key_paths(record))


def _routes() -> Iterator[str]:
    yield from ("/v1/*", "/openai/*", "GET /metrics", "GET /healthz", "GET /readyz")
    web = FastAPI()
    for prefix, routers in (("/api", api.ROUTERS), ("", pages.ROUTERS)):
        for router in routers:
            web.include_router(router, prefix=prefix)
    described = web.openapi()
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield route
            yield from (f"{route} ?{each['name']}" for each in operation.get("parameters", ()))
    for name, schema in described["components"]["schemas"].items():
        yield from (f"{name}.{field}" for field in schema.get("properties", ()))


def _metrics() -> Iterator[str]:
    for metric in surface.metrics(surface.application().registry):
        yield f"{metric.name} {metric.kind} {','.join(metric.labels)}".strip()


def _alerts() -> list[str]:
    return re.findall(r"alert: (\w+)", (ROOT / "dashboards/prometheus/rules.yml").read_text())


def _chart() -> Iterator[str]:
    return _key_paths(yaml.safe_load((ROOT / "helm/refusalwatch/values.yaml").read_text()))


def _python() -> Iterator[str]:
    yield from refusalwatch.__all__
    yield from (f"classify({name})" for name in inspect.signature(refusalwatch.classify).parameters)
    yield from (f"Verdict.{field.name}" for field in dataclasses.fields(refusalwatch.Verdict))
    yield from (f"Outcome.{member.name}={member}" for member in refusalwatch.Outcome)


def _key_paths(value: Any, prefix: str = "") -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _key_paths(item, f"{prefix}[]")
    elif isinstance(value, dict) and not prefix.endswith(_MAPS):
        for key, child in value.items():
            path = f"{prefix}.{key}".removeprefix(".")
            yield path
            yield from _key_paths(child, path)


if __name__ == "__main__":
    names = public_names() | set(PINNED.read_text().splitlines())
    PINNED.write_text("".join(f"{name}\n" for name in sorted(names)))
