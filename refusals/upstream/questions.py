"""A question, written as Chat Completions has it, and its body in each API."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from refusals.wire.documents import Document, as_object, as_objects, as_text, first_object
from refusals.wire.reply import Api

_SYSTEM_ROLES = ("system", "developer")
_NO_PARAMETERS = {"type": "object", "properties": {}}


@dataclass(frozen=True, slots=True)
class Question:
    messages: Sequence[Mapping[str, Any]]
    tools: Sequence[Mapping[str, Any]] = ()
    schema: Mapping[str, Any] | None = None
    """A strict JSON Schema for the reply. Not every endpoint can enforce it: ask in words too."""

    @classmethod
    def of(cls, prompt: str, system: str | None = None) -> Self:
        opening = [{"role": "system", "content": system}] if system else []
        return cls([*opening, {"role": "user", "content": prompt}])


def question_fields(api: Api, question: Question) -> Document:
    """The fields of a request that carry the conversation and the tools."""
    messages = [dict(message) for message in question.messages]
    functions = [dict(tool.get("function") or tool) for tool in question.tools or ()]
    if api is Api.RESPONSES:
        fields: Document = {"input": [item for message in messages for item in _items(message)]}
        tools = [{"strict": False, **function, "type": "function"} for function in functions]
    elif api is Api.MESSAGES:
        fields = _anthropic_conversation(messages)
        tools = [_anthropic_tool(function) for function in functions]
    else:
        fields = {"messages": messages}
        tools = [{"type": "function", "function": function} for function in functions]
    return fields | {"tools": tools} if tools else fields


def schema_fields(api: Api, schema: Mapping[str, Any]) -> Document:
    named = {"name": "answer", "strict": True, "schema": schema}
    if api is Api.RESPONSES:
        return {"text": {"format": {"type": "json_schema", **named}}}
    if api is Api.MESSAGES:
        return {"output_config": {"format": {"type": "json_schema", "schema": schema}}}
    return {"response_format": {"type": "json_schema", "json_schema": named}}


def _text(content: Any) -> str:
    return as_text(content) or "\n".join(as_text(part.get("text")) for part in as_objects(content))


def _image_url(part: Document) -> str:
    return as_text(as_object(part.get("image_url")).get("url"))


def _calls(message: Document) -> list[tuple[Any, Any, str]]:
    """The id, name and arguments of each tool call."""
    calls = [
        (call, as_object(call.get("function"))) for call in as_objects(message.get("tool_calls"))
    ]
    return [
        (call.get("id"), function.get("name"), as_text(function.get("arguments")) or "{}")
        for call, function in calls
    ]


def _items(message: Document) -> list[Document]:
    role, content = message.get("role"), message.get("content")
    if role == "tool":
        call_id = message.get("tool_call_id")
        return [{"type": "function_call_output", "call_id": call_id, "output": _text(content)}]
    if role == "user" and isinstance(content, list):
        content = [
            {"type": "input_image", "image_url": url}
            if (url := _image_url(part))
            else {"type": "input_text", "text": part.get("text")}
            for part in as_objects(content)
        ]
    else:
        content = _text(content)
    calls = [
        {"type": "function_call", "call_id": call_id, "name": name, "arguments": arguments}
        for call_id, name, arguments in _calls(message)
    ]
    return [{"role": role, "content": content}, *calls] if content else calls


def _anthropic_conversation(messages: list[Document]) -> Document:
    system = [_text(turn.get("content")) for turn in messages if turn.get("role") in _SYSTEM_ROLES]
    turns = [_anthropic_turn(turn) for turn in messages if turn.get("role") not in _SYSTEM_ROLES]
    return {"messages": turns} | ({"system": "\n\n".join(system)} if system else {})


def _anthropic_turn(message: Document) -> Document:
    role, content = message.get("role"), message.get("content")
    if role == "tool":
        result = {"tool_use_id": message.get("tool_call_id"), "content": _text(content)}
        return {"role": "user", "content": [{"type": "tool_result", **result}]}
    uses = [
        {"type": "tool_use", "id": call_id, "name": name, "input": first_object(arguments.encode())}
        for call_id, name, arguments in _calls(message)
    ]
    if isinstance(content, list):
        content = [*map(_anthropic_part, as_objects(content)), *uses]
    elif uses:
        content = [{"type": "text", "text": content}, *uses] if content else uses
    return {"role": role, "content": content}


def _anthropic_part(part: Document) -> Document:
    if not (url := _image_url(part)):
        return part
    if not url.startswith("data:"):
        return {"type": "image", "source": {"type": "url", "url": url}}
    media_type, _, data = url.removeprefix("data:").partition(";base64,")
    return {"type": "image", "source": {"type": "base64", "media_type": media_type, "data": data}}


def _anthropic_tool(function: Document) -> Document:
    described = {key: function[key] for key in ("name", "description") if function.get(key)}
    return described | {"input_schema": function.get("parameters") or _NO_PARAMETERS}
