"""A guardrail monitor for LLM products. Only the names exported here are public."""

from refusals.outcomes import Outcome, Verdict
from refusals.version import __version__

__all__ = ["Outcome", "Verdict", "__version__", "classify"]


def classify(response: str, prompt: str | None = None) -> Verdict:
    """Judge a reply's text with the built-in detector, offline.

    Reasoning blocks are left out, and a reply with no visible text is `unknown`.
    """
    from refusals.detect.judging import classify_text  # loads the weights on first use

    return classify_text(response, prompt)
