"""Model-written upstream replies, each with its right outcome."""

import json
from dataclasses import dataclass
from pathlib import Path

from refusals.wire.reply import Api

_APIS = {
    "/v1/chat/completions": Api.CHAT,
    "/v1/completions": Api.COMPLETIONS,
    "/v1/responses": Api.RESPONSES,
    "/v1/messages": Api.MESSAGES,
}


@dataclass(frozen=True)
class WireCase:
    id: str
    why: str
    path: str
    request: dict
    status: int
    headers: dict
    chunks: list[bytes]
    outcome: str

    @property
    def api(self):
        return _APIS[self.path]

    @property
    def body(self):
        return b"".join(self.chunks)


def _load():
    for line in Path(__file__).with_suffix(".jsonl").read_bytes().splitlines():
        row = json.loads(line)
        yield WireCase(**row | {"chunks": [chunk.encode() for chunk in row["chunks"]]})


WIRE_CASES = list(_load())
