"""Look-up tables that fold case, accents and typography, and say how text splits into tokens."""

import unicodedata
from functools import cache

import numpy as np
from numpy.typing import NDArray

SPACE, LETTER, SINGLE = 0, 1, 2
"""A run of letters is one token. A mark, or a character of an unspaced script, is one alone."""

_ALIKE = {
    "'": "’‘ʼ´′",
    '"': "“”„«»「」『』`",
    ".": "。।…",
    ",": "、،",
    "?": "؟",
    ";": "؛",
    "-": "–—‑‐•",
    "i": "ıİ",
    "ا": "ٱ",
    " ": "*_#~¿¡\x00",
}
_UNSPACED = (range(0x0E00, 0x0F00), range(0x3040, 0xA000), range(0xAC00, 0xD7A4))
_EMOJI = "☺"


@cache
def character_tables() -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
    """The folded form and the kind of each code point. All past U+FFFF share the last entry."""
    folded = np.arange(0x10000, dtype=np.uint32)
    kinds = np.full(0x10000, LETTER, dtype=np.uint8)
    for script in _UNSPACED:
        kinds[script.start : script.stop] = SINGLE
    alike = {variant: plain for plain, variants in _ALIKE.items() for variant in variants}
    alike["\uffff"] = _EMOJI
    for code in (*range(0x0E00), *range(0x1E00, 0x3040), *range(0xFE00, 0x10000)):
        character = alike.get(chr(code)) or _base(chr(code))
        folded[code], kinds[code] = ord(character), _kind(character)
    return folded, kinds


def _base(character: str) -> str:
    return unicodedata.normalize("NFKD", character)[0].casefold()[0]


def _kind(character: str) -> int:
    category = unicodedata.category(character)[0]
    if category in "LMN" or character == "'":
        return LETTER
    return SINGLE if category in "PS" or character == "\n" else SPACE
