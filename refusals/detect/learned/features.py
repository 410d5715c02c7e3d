"""Turns a batch of exchanges into hashed n-grams, grouped by sentence.

The batch is joined into one array of code points, so the number of numpy calls is the same for
one reply as for a hundred.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from refusals.detect.interface import Exchange
from refusals.detect.learned.characters import SINGLE, SPACE, character_tables
from refusals.detect.learned.excerpt import prompt_excerpt, reply_excerpt
from refusals.detect.learned.quotation import spoken_text

Hashes = NDArray[np.uint32]
Indexes = NDArray[np.intp]

HASH_BITS = 21
SLOTS = 14
"""Slot 0 holds the prompt and the others a sentence each. Middle sentences share one if need be."""
_SHARED_SLOT = SLOTS - 4

WORD, STEM, SUFFIX, PAIR, TRIPLE = range(5)
STEM_LENGTH, SUFFIX_LENGTH = 5, 4

# Begins each prompt and reply. Doubled, so that no n-gram reaches into the text before.
_START = "␂"
_BASE = 0x01000193
_MIX = np.uint32(0x9E3779B1)
_KIND_SALTS = (np.arange(1, 6, dtype=np.uint32) * np.uint32(0x7FEB352D))[:, None]
_QUOTED_SALT, _PROMPT_SALT = np.uint32(0x68E31DA4), np.uint32(0xB5297A4D)


class Features(NamedTuple):
    exchanges: int
    text: str
    hashes: Hashes
    """One row for each kind of n-gram, one column for each token."""
    offsets: Indexes
    """Where each token begins in `text`."""
    first_tokens: Indexes
    """The token at which each filled slot begins."""
    slots: Indexes
    """The number of each filled slot: sentence * exchanges + exchange."""

    def sentences(self) -> list[str]:
        """The text of each filled slot."""
        starts = self.offsets[self.first_tokens].tolist()
        return [
            self.text[start:end].replace(_START, "").strip()
            for start, end in zip(starts, [*starts[1:], None], strict=True)
        ]


def extract(exchanges: Sequence[Exchange]) -> Features:
    pieces = [""]
    for response, prompt in exchanges:
        pieces.append(prompt_excerpt(prompt).replace(_START, " "))
        pieces.append(reply_excerpt(spoken_text(response, prompt)).replace(_START, " "))
    text = (_START * 2).join(pieces) + " "
    folded, kind_of = character_tables()
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.intp)
    codes, kinds = folded.take(points, mode="clip"), kind_of.take(points, mode="clip")

    starts, ends = _token_bounds(kinds)
    initials = codes[starts]
    is_start = initials == ord(_START)
    # Even for a prompt, odd for a reply.
    piece = (is_start.cumsum() - 1) >> 1
    is_reply = (piece & 1).astype(np.bool_)
    is_line_start = is_start | (initials == ord("\n"))
    quoted = _inside_quotes(initials, is_line_start)

    hashes = _ngrams(codes, starts, ends)
    marks = is_start.nonzero()[0]
    hashes[PAIR:, marks] = 0  # These would see the end of the text before.
    hashes += np.where(is_reply, quoted * _QUOTED_SALT, _PROMPT_SALT)
    hashes *= _MIX
    hashes >>= 32 - HASH_BITS

    begins = _sentence_starts(initials, codes[ends], quoted) & is_reply & ~is_start
    begins[marks[::2]] = True
    sentence_starts = begins.nonzero()[0]
    slots = _slots(piece[sentence_starts] >> 1)
    is_new = _differs_from_previous(slots)
    return Features(len(exchanges), text, hashes, starts, sentence_starts[is_new], slots[is_new])


def _differs_from_previous(values: NDArray[np.integer]) -> NDArray[np.bool_]:
    differs = np.empty(len(values), np.bool_)
    differs[0] = True
    np.not_equal(values[1:], values[:-1], out=differs[1:])
    return differs


def _token_bounds(kinds: NDArray[np.uint8]) -> tuple[Indexes, Indexes]:
    edges = (_differs_from_previous(kinds) | (kinds == SINGLE)).nonzero()[0]
    tokens = (kinds[edges] != SPACE).nonzero()[0]
    return edges[tokens], edges[tokens + 1]


def _inside_quotes(initials: Hashes, is_line_start: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A quotation that is never closed ends with its line."""
    marks = (initials == ord('"')).cumsum()
    on_this_line: Indexes = marks - np.maximum.accumulate(marks * is_line_start)
    return (on_this_line & 1).astype(np.bool_)


@cache
def _powers(bits: int) -> tuple[Hashes, Hashes]:
    def powers_of(base: int) -> Hashes:
        return np.full(1 << bits, base, np.uint32).cumprod(dtype=np.uint32)

    return powers_of(_BASE), powers_of(pow(_BASE, -1, 1 << 32))


def _ngrams(codes: Hashes, starts: Indexes, ends: Indexes) -> Hashes:
    # With running sums of a polynomial hash, any span's hash is one subtraction away.
    powers, inverses = _powers(len(codes).bit_length())
    sums = np.zeros(len(codes) + 1, np.uint32)
    (codes * powers[: len(codes)]).cumsum(out=sums[1:])
    before, after, shift = sums[starts], sums[ends], inverses[starts]
    suffixes = np.maximum(starts, ends - SUFFIX_LENGTH)

    hashes = np.zeros((len(_KIND_SALTS), len(starts)), np.uint32)
    hashes[WORD] = (after - before) * shift
    hashes[SUFFIX] = (after - sums[suffixes]) * inverses[suffixes]
    hashes[STEM] = stems = (sums[np.minimum(ends, starts + STEM_LENGTH)] - before) * shift
    mixed = stems * _MIX
    mixed ^= mixed >> 15
    hashes[PAIR, 1:] = mixed[:-1] + stems[1:]
    hashes[TRIPLE, 2:] = mixed[:-2] * _MIX + hashes[PAIR, 2:]
    hashes += _KIND_SALTS
    return hashes


@cache
def _stops() -> NDArray[np.bool_]:
    stops = np.zeros(128, np.bool_)
    stops[list(b".!?\n")] = True
    return stops


def _sentence_starts(
    initials: Hashes, following: Hashes, quoted: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    is_stop = _stops().take(initials, mode="clip")
    # The dot of "3.5", "example.com" or a numbered list ends nothing.
    is_inner = _is_between(following, "0", "z")
    is_inner[1:] |= _is_between(initials[:-1], "0", "9")
    ends_sentence = is_stop & ~(quoted | (is_inner & (initials == ord("."))))
    begins = np.zeros(len(initials), np.bool_)
    begins[1:] = ends_sentence[:-1] & ~is_stop[1:]
    return begins


def _is_between(codes: Hashes, first: str, last: str) -> NDArray[np.bool_]:
    # Unsigned, so whatever is below `first` wraps round to a large number.
    return codes - ord(first) <= ord(last) - ord(first)


def _slots(owners: Indexes) -> Indexes:
    """The slot of each sentence, given the exchange that each belongs to."""
    counts = np.bincount(owners)
    from_end = counts.cumsum()[owners] - np.arange(len(owners))
    position = counts[owners] - from_end
    slot = np.minimum(position, np.maximum(_SHARED_SLOT, SLOTS - from_end))
    slots: Indexes = slot * len(counts) + owners
    return slots
