"""Reads the few fields of a request that routing and the log need. Nothing here raises.

Everything else in the body, such as an image, is skipped without being built.
"""

import hashlib
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from msgspec import Raw, Struct
from msgspec.json import Decoder

from refusals.wire.documents import decode
from refusals.wire.reply import Api

Decoded = TypeVar("Decoded")
_NULL = Raw(b"null")
_SYSTEM_ROLES = ("system", "developer")


class RequestHead(NamedTuple):
    model: str
    """Empty if the request names none."""
    stream: bool


class Prompt(NamedTuple):
    user: str
    """The last user message that has any text."""
    system: str

    @property
    def system_hash(self) -> str:
        """Empty if there is no system prompt."""
        return self.system and hashlib.sha256(self.system.encode()).hexdigest()[:16]


class _Head(Struct, gc=False):
    model: Raw = _NULL
    stream: Raw = _NULL


class _Part(Struct, gc=False):
    text: str | None = None


class _Message(Struct, gc=False):
    role: str | None = None
    content: Raw = _NULL


class _Conversation(Struct, gc=False):
    messages: list[_Message] | None = None
    input: str | list[_Message] | None = None
    prompt: Raw = _NULL
    system: Raw = _NULL
    instructions: Raw = _NULL

    def turns(self, api: Api) -> list[_Message]:
        turns = self.input if api is Api.RESPONSES else self.messages
        return turns if isinstance(turns, list) else []


_decode_head = Decoder(_Head).decode
_decode_string = Decoder(str | None).decode
_decode_conversation = Decoder(_Conversation).decode
_decode_content = Decoder(str | list[str | _Part] | None).decode


def _or_none(data: bytes, decoder: Callable[[bytes], Decoded]) -> Decoded | None:
    try:
        decoded: Decoded = decode(data, decoder)
    except (ValueError, RecursionError):
        return None
    return decoded


def peek(body: bytes) -> RequestHead:
    head = _or_none(body, _decode_head)
    if head is None:
        return RequestHead("", False)
    model = _or_none(bytes(head.model), _decode_string)
    return RequestHead(model or "", bytes(head.stream) == b"true")


def read_prompt(api: Api, body: bytes) -> Prompt:
    conversation = _or_none(body, _decode_conversation)
    if conversation is None:
        return Prompt("", "")
    return Prompt(_user_text(api, conversation), _system_text(api, conversation))


def _user_text(api: Api, conversation: _Conversation) -> str:
    if api is Api.COMPLETIONS:
        return _text(conversation.prompt)
    if api is Api.RESPONSES and isinstance(conversation.input, str):
        return conversation.input
    turns = reversed(conversation.turns(api))
    return next(filter(None, (_text(turn.content) for turn in turns if turn.role == "user")), "")


def _system_text(api: Api, conversation: _Conversation) -> str:
    contents = [conversation.instructions if api is Api.RESPONSES else conversation.system]
    for turn in conversation.turns(api):
        if turn.role not in _SYSTEM_ROLES:
            break  # later ones are notes about the conversation, and vary
        contents.append(turn.content)
    return _lines(_text(content) for content in contents if content is not _NULL)


def _text(content: Raw) -> str:
    decoded = _or_none(bytes(content), _decode_content)
    if isinstance(decoded, list):
        return _lines(part if isinstance(part, str) else part.text for part in decoded)
    return decoded or ""


def _lines(texts: Iterable[str | None]) -> str:
    return "\n".join(filter(None, texts))
