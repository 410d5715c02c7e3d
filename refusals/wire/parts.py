"""Reads content: a string, or a list of typed parts. The APIs share most part types."""

from typing import Any

import msgspec

from refusals.wire.documents import Document, as_objects, as_text
from refusals.wire.signals import as_code
from refusals.wire.transcript import Transcript

_TEXT = frozenset({"text", "output_text", ""})
_CLIENT_TOOLS = frozenset({"tool_use", "function_call", "custom_tool_call", "mcp_approval_request"})
# Tools that the application runs, and that are named by their type.
_BUILT_IN_TOOLS = frozenset({"computer_call", "local_shell_call", "shell_call", "apply_patch_call"})
_MEDIA = frozenset({"image", "image_url", "output_image", "audio", "output_audio"})


def read_content(content: Any, transcript: Transcript) -> None:
    if type(content) is str:
        transcript.add_text(content)
        return
    for index, part in enumerate(as_objects([content] if type(content) is dict else content)):
        read_part(part, index, transcript)


def read_part(part: Document, index: object, transcript: Transcript) -> None:
    kind = as_text(part.get("type"))
    if kind in _TEXT:
        transcript.add_text(as_text(part.get("text")))
    elif kind == "refusal":
        transcript.add_refusal(part.get("refusal"))
    elif kind in _CLIENT_TOOLS:
        transcript.add_tool_call(index, part.get("name"), arguments_text(part))
    elif kind in _BUILT_IN_TOOLS:
        transcript.add_tool_call(index, kind.removesuffix("_call"), "")
    elif kind in _MEDIA or kind.endswith(("_call", "_tool_use")):
        transcript.add_text(as_text(part.get("transcript")))
        transcript.other_output = as_code(kind)


def arguments_text(call: Document) -> str:
    arguments = call.get("arguments") or call.get("input") or call.get("args") or ""
    return arguments if type(arguments) is str else msgspec.json.encode(arguments).decode()
