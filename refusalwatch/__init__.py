"""A guardrail monitor for LLM products. Only the names exported here are public."""

from refusals.outcomes import Outcome, Verdict
from refusals.version import __version__

__all__ = ["Outcome", "Verdict", "__version__", "classify"]


def classify(response: str | None, prompt: str | None = None) -> Verdict:
    """Judge a reply's text with the built-in detector, offline.

    Reasoning blocks are left out, and a reply with no visible text, or None, is `unknown`.
    """
    from refusals.detect.judging import classify_text  # loads the weights on first use

    for name, text in (("response", response), ("prompt", prompt)):
        if not isinstance(text, str | None):
            raise TypeError(f"{name} must be text or None, not {type(text).__name__}")
    return classify_text(response or "", prompt)
