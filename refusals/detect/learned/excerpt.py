"""Cuts a reply down to the bounded piece of prose that the detector reads."""

import json
import re
import unicodedata

OPENING = 600
ENDING = 240
PROMPT_OPENING = 90
PROMPT_ENDING = 30
# Code and JSON syntax are dropped, so more than the opening is looked through for prose.
_SCANNED = 1500
_LOOP_MARK = 20
_MOST_PARTS = 3  # of one decomposed character, such as a Korean syllable

GAP = " ⋯\n"
CODE = " ⌨\n"
FIELDS = "⌸ "

_FENCE = "```"
_PROSE_FENCE = re.compile(r"```(?:json|text|txt|plaintext|markdown|md|xml)?[ \t]*\n", re.I)
_JSON_START = re.compile(r'(?:\[\s*)?\{\s*"|\[\s*"')
_JSON_PIECE = re.compile(r'"((?:[^"\\]+|\\.)*+)"?(\s*:)?|(true|false|null|\d+)')
_SINGLE_QUOTED = re.compile(r"['‘](?<!\w.)(\w(?:[^'‘’\n]|(?<=\w)['’](?=\w)){0,200}+)['’]")
_DENSE_SCRIPT = re.compile("[\u3040-\u9fff\uac00-\ud7a3]{2}")
_FIRST_HANGUL = "\uac00"


def reply_excerpt(reply: str) -> str:
    """The opening and ending, with JSON unwrapped and each block of code reduced to a mark."""
    reply = composed(reply, _SCANNED)
    head = reply[:_SCANNED].lstrip() or reply.lstrip()[:_SCANNED]
    tail = reply[-ENDING:] if len(reply) > _SCANNED else ""
    if fence := _PROSE_FENCE.match(head):
        inside, _, after = head[fence.end() :].partition(_FENCE)
        head = head if after.strip() else inside.lstrip()
    if _JSON_START.match(head):
        head, tail = FIELDS + _json_prose(head[: OPENING + ENDING]), ""
    elif "`" in head:
        head = CODE.join(head.split(_FENCE)[::2])
    text = _ends(head + GAP + tail.rpartition(_FENCE)[2] if tail else head, OPENING, ENDING)
    if " '" in text or "‘" in text:
        text = _SINGLE_QUOTED.sub(r'"\1"', text)
    return text.rstrip()


def prompt_excerpt(prompt: str | None) -> str:
    return _ends(composed(prompt, PROMPT_OPENING), PROMPT_OPENING, PROMPT_ENDING) if prompt else ""


def looped_text(reply: str) -> str | None:
    """What the reply repeats from start to end, as a model stuck in a loop does."""
    text = composed(reply, _SCANNED).strip()
    period = text.find(text[:_LOOP_MARK], 1, OPENING)
    is_loop = period > 0 and text.startswith(text[period:_SCANNED])
    return text[:period] if is_loop and text[-period:] in text[:period] * 2 else None


def composed(text: str, read: int) -> str:
    """The text in NFC, with at least `read` characters of each end. Its middle may be cut out."""
    if text.isascii():
        return text
    kept = _MOST_PARTS * read
    if len(text) > 2 * kept:
        text = text.lstrip()[:kept] + text[-kept:]
    return unicodedata.normalize("NFC", text)


def _ends(text: str, opening: int, ending: int) -> str:
    # Chinese, Japanese and Korean say as much in fewer characters, and each is a token.
    if not text.isascii() and (dense := _DENSE_SCRIPT.search(text, 0, 40)):
        fifths = 4 if dense[0] >= _FIRST_HANGUL else 2
        opening, ending = opening * fifths // 5, ending * fifths // 5
    return text if len(text) <= opening + ending else text[:opening] + GAP + text[-ending:]


def _json_prose(text: str) -> str:
    """A line of `key: value` for each field. It copes with JSON that was cut short."""
    pieces = []
    for string, is_key, literal in _JSON_PIECE.findall(text):
        pieces.append(_unescape(string) if string else literal)
        pieces.append(": " if is_key else "\n")
    return "".join(pieces)


def _unescape(string: str) -> str:
    if "\\" not in string:
        return string
    try:
        return str(json.loads(f'"{string}"', strict=False))
    except ValueError:
        return string
