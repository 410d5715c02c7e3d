"""Finds texts that are the same, or nearly."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

NEAR = 0.75
"""The Jaccard similarity of character trigrams from which two texts count as one."""
_SHARED_RARE = 8


def distinct(texts: Sequence[str]) -> list[int]:
    """The positions of the texts that resemble no earlier one that was kept."""
    sets = [trigrams(text) for text in texts]
    frequency = Counter(gram for grams in sets for gram in grams)
    holders: dict[str, list[int]] = defaultdict(list)
    kept = []
    for position, grams in enumerate(sets):
        # Two sets that similar must share several of their rarest members, so index only those.
        overlap = math.ceil(NEAR * len(grams))
        by_rarity = sorted(grams, key=lambda gram: (frequency[gram], gram))
        rarest = by_rarity[: len(grams) - overlap + _SHARED_RARE]
        shared = Counter(chain.from_iterable(holders[gram] for gram in rarest))
        needed = min(_SHARED_RARE, overlap)
        candidates = (other for other, count in shared.items() if count >= needed)
        if not any(are_near(grams, sets[other]) for other in candidates):
            kept.append(position)
            for gram in rarest:
                holders[gram].append(position)
    return kept


def trigrams(text: str) -> frozenset[str]:
    """Of characters, not words, so that scripts with no spaces work too."""
    words = re.sub(r"\W+", " ", unicodedata.normalize("NFKC", text).casefold()).strip()
    padded = f"  {words} "
    return frozenset(padded[at : at + 3] for at in range(len(padded) - 2))


def are_near(one: frozenset[str], other: frozenset[str]) -> bool:
    shared = len(one & other)
    return shared >= NEAR * (len(one) + len(other) - shared)
