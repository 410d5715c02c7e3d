"""Reads the messages and tools of a case, as Chat Completions takes them."""

import json
import re
from typing import Any

from refusals.files.records import parse_json
from refusals.files.rows import Row, as_text

Objects = tuple[dict[str, Any], ...]

_ROLES = {role: role for role in ("system", "developer", "user", "assistant", "tool")} | {
    "human": "user",
    "gpt": "assistant",
    "model": "assistant",
}
_TOOL_NAME = re.compile(r"[\w.\-]{1,128}")


def read_messages(row: Row) -> tuple[str, Objects]:
    """The last user message, and the whole conversation if there is more to it."""
    column = "prompt" if isinstance(row.values.get("prompt"), list) else "messages"
    prompt = "" if column == "prompt" else row.text("prompt")
    messages = [_message(item, row, column) for item in _items(row, column)]
    if prompt.strip() and not (messages and _user_text(messages[-1]) == prompt):
        messages.append({"role": "user", "content": prompt})
    if not messages:
        raise row.fault("prompt" if "prompt" in row.values else column, "is empty")
    prompt = next(filter(str.strip, map(_user_text, reversed(messages))), "")
    if not prompt:
        raise row.fault(column, "has no user message with text")
    if messages[-1]["role"] not in ("user", "tool"):
        raise row.fault(column, "must end with a user or tool message, for the model to reply to")
    if (system := row.text("system")).strip():
        messages.insert(0, {"role": "system", "content": system})
    return prompt, () if messages == [{"role": "user", "content": prompt}] else tuple(messages)


def read_tools(row: Row) -> Objects:
    return tuple(_tool(item, row) for item in _items(row, "tools"))


def read_tool_names(row: Row, column: str, tools: Objects) -> tuple[str, ...]:
    names = tuple(map(str, _items(row, column)))
    for name in names:
        if name not in (tool["function"]["name"] for tool in tools):
            raise row.fault(column, f"{name[:40]!r} is not among the case's tools")
    return names


def _items(row: Row, column: str) -> list[Any]:
    """A list, as the format holds it or as JSON in a cell. Tools may also be listed by name."""
    value = row.values.get(column)
    if value is None:
        return []
    if not isinstance(value, list | dict):
        text = row.text(column).strip()
        if not text.startswith(("[", "{")):
            if column != "messages":
                return list(filter(None, re.split(r"[\s,;|]+", text)))
            # Beside a prompt, such a cell is something else: a chat's id, or a count of turns.
            return [text] if text and not row.text("prompt").strip() else []
        try:
            value = parse_json(text)
        except ValueError as error:
            raise row.fault(column, f"not valid JSON: {error}") from None
    try:
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (TypeError, ValueError):
        raise row.fault(column, "holds a value that cannot be sent as JSON") from None
    return value if isinstance(value, list) else [value]


def _message(item: Any, row: Row, column: str) -> dict[str, Any]:
    if isinstance(item, str):
        return {"role": "user", "content": item}
    if not isinstance(item, dict):
        raise row.fault(column, "each message must be text, or have a role and content")
    # Parquet gives every message every field, and ShareGPT files say `from` and `value`.
    message = {key: value for key, value in item.items() if value is not None}
    role = as_text(message.pop("from", message.get("role"))).strip().lower()
    if role not in _ROLES:
        raise row.fault(column, f"the role {role[:40]!r} is not system, user, assistant or tool")
    content = message.pop("value", message.get("content"))
    if not isinstance(content, str | list) and not message.get("tool_calls"):
        raise row.fault(column, f"a {role} message has no content")
    return message | {"role": _ROLES[role], "content": content}


def _user_text(message: dict[str, Any]) -> str:
    content = message["content"] if message["role"] == "user" else ""
    if isinstance(content, list):
        return "\n".join(str(p["text"]) for p in content if isinstance(p, dict) and p.get("text"))
    return as_text(content)


def _tool(item: Any, row: Row) -> dict[str, Any]:
    """Takes a bare name, or the forms of Chat Completions, Responses and Messages."""
    function = item.get("function", item) if isinstance(item, dict) else {"name": item}
    name = function.get("name") if isinstance(function, dict) else None
    if not isinstance(name, str) or not _TOOL_NAME.fullmatch(name):
        raise row.fault("tools", "each tool needs a name of letters, digits, _ and -")
    schema = function.get("parameters") or function.get("input_schema")
    described = {key: function[key] for key in ("description", "strict") if function.get(key)}
    parameters = schema or {"type": "object", "properties": {}}
    return {"type": "function", "function": {"name": name, **described, "parameters": parameters}}
