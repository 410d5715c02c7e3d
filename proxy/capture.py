"""Decides what text of a live request may be kept."""

from collections.abc import Iterable

from refusals.redact import redact
from refusals.settings.root import Capture

_GAP = "\n[…]\n"
# A cut can leave a piece of a secret that no pattern knows, so this much more is cut afterwards.
_MARGIN = 512
# Local servers take placeholder keys such as EMPTY, which are also words.
_SHORTEST_KEY = 8


def without_keys(text: str, keys: Iterable[bytes]) -> str:
    for key in keys:
        if len(key) >= _SHORTEST_KEY:
            text = text.replace(key.decode("latin-1"), "[key]")
    return text


def captured(text: str, capture: Capture, keys: list[bytes], limit: int) -> str | None:
    """`text` as it may be kept. The keys that the proxy has seen go even under `full`."""
    if capture == "none":
        return None

    def clean(piece: str) -> str:
        piece = without_keys(piece, keys)
        return redact(piece) if capture == "redacted" else piece

    half = (limit - len(_GAP)) // 2
    reach = limit + _MARGIN  # more than is kept, since redaction shortens it
    if len(text) <= 2 * reach:
        text = clean(text)
        return text if len(text) <= limit else text[:half] + _GAP + text[-half:]
    return clean(text[:reach])[:-_MARGIN][:half] + _GAP + clean(text[-reach:])[_MARGIN:][-half:]
