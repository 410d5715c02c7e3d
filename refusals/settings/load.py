"""Reads the config file, and words its faults."""

import difflib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from refusals.errors import ConfigError
from refusals.files.text import read_text
from refusals.settings.root import Settings

DEFAULT_FILE = Path("refusalwatch.yaml")
MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 100_000
MAX_NUMBER_LENGTH = 100


def load_settings(path: Path | None = None, overrides: Mapping[str, Any] | None = None) -> Settings:
    """Settings from `path`, else from refusalwatch.yaml if it is here, else the defaults.

    `overrides` are top-level keys from flags; they take the place of the file's.
    """
    if path is None and DEFAULT_FILE.exists():
        path = DEFAULT_FILE
    values = _read_yaml(path) if path else {}
    if data_dir := os.environ.get("REFUSALWATCH_DATA_DIR"):
        values.setdefault("data_dir", Path(data_dir).absolute())
    values.update(overrides or {})
    try:
        return Settings.model_validate(values, context={"folder": path.parent if path else "."})
    except ValidationError as error:
        faults = "; ".join(_describe(fault) for fault in error.errors()[:5])
        raise ConfigError(f"{path}: {faults}" if path else faults) from None


def _read_yaml(path: Path) -> dict[str, Any]:
    text = read_text(path, MAX_BYTES)
    try:
        if tree := yaml.compose(text, yaml.SafeLoader):
            _check_tree(path, tree)
        values = yaml.safe_load(text)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise ConfigError(f"{path}{place}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise ConfigError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
    except (LookupError, AttributeError, OverflowError):  # PyYAML lets these through
        raise ConfigError(f"{path}: not valid YAML: a !!tag or an escape has a bad value") from None
    except RecursionError:
        raise ConfigError(f"{path}: nested deeper than {MAX_DEPTH} levels") from None
    if values is not None and not isinstance(values, dict):
        raise ConfigError(f"{path}: must hold keys and values, such as `listen: 127.0.0.1:8080`")
    return values or {}


def _check_tree(path: Path, root: yaml.Node) -> None:
    """Refuse repeated keys, which YAML would drop silently, and aliases that multiply."""
    pending = [(root, 0)]
    for _ in range(MAX_VALUES):
        if not pending:
            return
        node, depth = pending.pop()
        if depth > MAX_DEPTH:
            raise ConfigError(f"{path}: nested deeper than {MAX_DEPTH} levels")
        if isinstance(node, yaml.ScalarNode):
            _check_scalar(path, node)
        elif isinstance(node, yaml.SequenceNode):
            pending += [(item, depth + 1) for item in node.value]
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                line = key.start_mark.line + 1
                if not isinstance(key, yaml.ScalarNode):
                    raise ConfigError(f"{path}, line {line}: a key must be plain text")
                _check_scalar(path, key)
                if key.value in seen:
                    raise ConfigError(f"{path}, line {line}: the key {key.value!r} is repeated")
                seen.add(key.value)
                pending.append((value, depth + 1))
        if len(pending) > MAX_VALUES:
            break
    raise ConfigError(f"{path}: holds more than {MAX_VALUES:,} values")


def _check_scalar(path: Path, node: yaml.ScalarNode) -> None:
    place = f"{path}, line {node.start_mark.line + 1}"
    if re.search("[\0\ud800-\udfff]", node.value):
        raise ConfigError(f"{place}: escapes NUL or half a character; write the character itself")
    if node.tag.endswith((":int", ":float")) and len(node.value) > MAX_NUMBER_LENGTH:
        raise ConfigError(f"{place}: a number longer than {MAX_NUMBER_LENGTH} characters")


def _describe(fault: ErrorDetails) -> str:
    key = ".".join(str(part) for part in fault["loc"] if part != "[key]")
    if fault["type"] == "extra_forbidden":
        likely = difflib.get_close_matches(str(fault["loc"][-1]), _keys_beside(fault["loc"]), 1)
        message = "unknown key" + (f" (did you mean {likely[0]}?)" if likely else "")
    elif fault["type"] == "missing":
        message = "is required"
    elif fault["type"] == "value_error":
        message = fault["msg"].removeprefix("Value error, ")
    elif fault["type"] in ("model_type", "dict_type"):
        message = "must hold keys and values"
    elif fault["type"] in ("tuple_type", "list_type"):
        message = "must be a list, such as [one, two]"
    else:
        message = fault["msg"].replace("Input should", "must")
        if isinstance(fault["input"], str | int | float) and "url" not in key:
            message += f", not {str(fault['input'])[:40]!r}"
    return f"{key}: {message}" if key else message


def _keys_beside(location: tuple[int | str, ...]) -> list[str]:
    """The keys that the section around `location` takes."""
    schema = Settings.model_json_schema()

    def resolve(node: dict[str, Any]) -> dict[str, Any]:
        for option in node.get("anyOf", [node]):
            if "$ref" in option:
                return dict(schema["$defs"][option["$ref"].rpartition("/")[2]])
        return node

    node = schema
    for part in location[:-1]:
        child = node.get("properties", {}).get(part) or node.get("items")
        node = resolve(child or node.get("additionalProperties") or {})
    return list(node.get("properties", ()))
