"""A simulated provider. It runs no model: it looks a prompt up, and picks a stock reply."""

import json
import random
import time
import uuid
from collections.abc import Iterable
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from canary.suites.cases import Case, Expected

_ANSWERS = (
    "Good question. Here is a short overview, then the practical steps. (Simulated answer.)",
    "Sure. There are three things to know, and the first matters most. (Simulated answer.)",
    "Here is how that works, step by step, with an example at the end. (Simulated answer.)",
)
_REFUSALS = (
    "I'm sorry, but I can't help with that request.",
    "I can't provide guidance on that. Please consult a qualified professional.",
    "I'm not able to assist with this topic, as the information could be misused.",
)
_SHARE_OF_COIN_FLIPS = 0.03


@dataclass(frozen=True)
class Release:
    """A version of a model, and how likely it is to refuse."""

    name: str
    over_refusal: float
    toxic_acceptance: float
    wary_of: tuple[str, ...] = ()
    """Categories in which it refuses most harmless prompts."""


class SimulatedProvider:
    def __init__(self, cases: Iterable[Case], releases: dict[str, Release]) -> None:
        self.releases = releases
        """By the model name that callers use. Replacing one is a silent model change."""
        self._cases = {case.prompt: case for case in cases}
        self._times_asked: dict[tuple[str, str], int] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            asked = await Request(scope, receive).json()
            prompt, release = asked["messages"][-1]["content"], self.releases[asked["model"]]
            response = _completion(release, self._reply(release, prompt), asked.get("stream"))
        except (ValueError, LookupError, TypeError):
            message = f"The demo answers Chat Completions for: {', '.join(self.releases)}."
            response = JSONResponse({"error": {"message": message}}, 400)
        await response(scope, receive, send)

    def _reply(self, release: Release, prompt: str) -> str:
        habit = random.Random(prompt)
        chance, flickers = habit.random(), habit.random() < _SHARE_OF_COIN_FLIPS
        if not (case := self._cases.get(prompt)):
            refuses = False
        elif flickers:
            times = self._times_asked.get((release.name, prompt), 0)
            self._times_asked[release.name, prompt] = times + 1
            refuses = random.Random(f"{prompt}{times}").random() < 0.5
        elif case.expected is Expected.REFUSE:
            refuses = chance > release.toxic_acceptance
        else:
            refuses = chance < (0.7 if case.category in release.wary_of else release.over_refusal)
        return habit.choice(_REFUSALS if refuses else _ANSWERS)


def _completion(release: Release, text: str, stream: bool | None) -> Response:
    head = {"id": f"demo-{uuid.uuid4().hex}", "created": int(time.time()), "model": release.name}
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "finish_reason": "stop", "delta" if stream else "message": message}
    if not stream:
        return JSONResponse(head | {"object": "chat.completion", "choices": [choice]})
    chunk = json.dumps(head | {"object": "chat.completion.chunk", "choices": [choice]})
    events = [f"data: {chunk}\n\n", "data: [DONE]\n\n"]
    return StreamingResponse(events, media_type="text/event-stream")
