"""Finds prompts that are near-duplicates of each other.

It takes two steps, so that a large log stays quick. `group_key` is stored with each refusal, and
SQL counts by it. Similar prompts often share a key but not always, so `cluster` then joins the
keys whose example prompts are alike.
"""

import re
import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

NO_KEY = 0
EDGE_CHARACTERS = 400
"""Only this much of a prompt's start, and of its end, is compared."""
_KEY_WORDS = 4
_VOCABULARY = 2048
_SAME_TOPIC = 0.55
_SAME_WORDING = 0.6

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_UNSPACED_PAIR = re.compile(f"(?=([{_UNSPACED}]{{2}}))")
# Indic vowel signs are not \w. A token with a digit is an id, a date or an amount.
_TOKEN = re.compile(f"(?:[^\\W{_UNSPACED}]|[\u0900-\u0dff])+")
_DIGIT = re.compile(r"\d")
_FILLER = frozenset(
    """a about am an and any are as at be but by can could do does for from get have help how i if
    in is it me my need of on or our please s should so some t tell that the their them there this
    to us want was way we what when where which who why will with would you your""".split()  # noqa: SIM905
)


def group_key(prompt: str | None) -> int:
    """A MinHash: the few words that hash lowest survive most small edits."""
    if not prompt:
        return NO_KEY
    words = _words(prompt)
    hashes = sorted(zlib.crc32(word.encode()) for word in words - _FILLER or words)
    lowest = repr(hashes[:_KEY_WORDS] or prompt[:EDGE_CHARACTERS]).encode()
    # 53 bits, so that JavaScript reads it exactly.
    return (zlib.crc32(lowest) << 21 | zlib.crc32(lowest[::-1]) >> 11) or 1


def cluster(prompts: Sequence[str]) -> list[list[int]]:
    """Indexes of alike prompts. Each is like its cluster's first, so put the commonest first."""
    words = [_words(prompt) for prompt in prompts]
    shared_topic, topic_size = _overlap([each - _FILLER for each in words])
    shared_filler, filler_size = _overlap([each & _FILLER for each in words])
    alike = (shared_topic >= 2) & (
        (shared_topic >= _SAME_TOPIC * topic_size)
        | (shared_topic + shared_filler >= _SAME_WORDING * (topic_size + filler_size))
    )
    np.fill_diagonal(alike, True)
    free = np.ones(len(prompts), dtype=bool)
    clusters = []
    for index in range(len(prompts)):
        if free[index]:
            members = np.flatnonzero(alike[index] & free)
            free[members] = False
            clusters.append(members.tolist())
    return clusters


def _words(prompt: str) -> set[str]:
    if len(prompt) > 2 * EDGE_CHARACTERS:
        prompt = f"{prompt[:EDGE_CHARACTERS]} {prompt[-EDGE_CHARACTERS:]}"
    text = prompt.casefold()
    words = {word for word in _TOKEN.findall(text) if word.isalpha() or not _DIGIT.search(word)}
    return words if text.isascii() else words.union(_UNSPACED_PAIR.findall(text))


def _overlap(sets: Sequence[set[str]]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """For each pair: how many words they share, and their mean number of words."""
    counts: Counter[str] = Counter()
    for words in sets:
        counts.update(words)
    repeated = sorted((-count, word) for word, count in counts.items() if count > 1)
    columns = {word: column for column, (_, word) in enumerate(repeated[:_VOCABULARY])}
    present = np.zeros((len(sets), len(columns)), dtype=np.float32)
    for row, words in enumerate(sets):
        present[row, [columns[word] for word in words if word in columns]] = 1
    halves = np.array([len(words) / 2 for words in sets], dtype=np.float32)
    return present @ present.T, np.add.outer(halves, halves)
