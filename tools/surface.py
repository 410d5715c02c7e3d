"""Walks the product's public names: config keys, commands, metrics and routes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import typer
from prometheus_client import CollectorRegistry

from refusals.settings.root import Settings
from refusalwatch.cli.main import app
from refusalwatch.server.app import Application

Schema = dict[str, Any]


class Metric(NamedTuple):
    name: str
    kind: str
    labels: tuple[str, ...]
    meaning: str


def config_schema() -> Schema:
    schema = Settings.model_json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def fields(node: Schema, definitions: Schema, prefix: str = "") -> Iterator[tuple[str, Schema]]:
    """Every property under a JSON Schema, by its dotted path."""
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]]
    for option in node.get("anyOf", ()):
        yield from fields(option, definitions, prefix)
    for name, child in node.get("properties", {}).items():
        path = f"{prefix}.{name}".removeprefix(".")
        yield path, child | {"is_required": name in node.get("required", ())}
        yield from fields(child, definitions, path)
    if isinstance(node.get("items"), dict):
        yield from fields(node["items"], definitions, f"{prefix}[]")
    for values in (node.get("additionalProperties"), *node.get("patternProperties", {}).values()):
        if isinstance(values, dict):
            yield from fields(values, definitions, f"{prefix}.NAME")


def config_keys() -> Iterator[tuple[str, Schema]]:
    schema = config_schema()
    return fields(schema, schema["$defs"])


def commands(command: Any = None, path: str = "refusalwatch") -> Iterator[tuple[str, Any]]:
    command = command or typer.main.get_command(app)
    yield path, command
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{path} {name}")


def application() -> Application:
    return Application(Settings.model_validate({"upstreams": {"a": {"base_url": "http://a/v1"}}}))


def metrics(registry: CollectorRegistry) -> Iterator[Metric]:
    # The library has no public way to name the labels of a metric that has no series yet.
    for collector in registry._collector_to_names:
        for family in getattr(collector, "describe", collector.collect)():
            if family.name.startswith("refusalwatch_"):
                suffix = {"counter": "_total", "info": "_info"}.get(family.type, "")
                labels = getattr(family, "_labelnames", None) or vars(collector)["_labelnames"]
                if family.type == "info":
                    labels = next(iter(collector.collect())).samples[0].labels
                yield Metric(family.name + suffix, family.type, tuple(labels), family.documentation)
