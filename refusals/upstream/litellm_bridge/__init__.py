"""Translates Chat Completions for providers with another API. Nothing else imports litellm."""

from refusals.upstream.litellm_bridge.bridge import LitellmBridge
from refusals.upstream.litellm_bridge.errors import UNREACHABLE_CODE

__all__ = ["UNREACHABLE_CODE", "LitellmBridge"]
