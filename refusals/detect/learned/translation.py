"""Finds the text that a prompt asks to have translated or reworded.

The translation of a refusal is, word for word, a refusal. Only its source tells the two apart.
"""

import re

from refusals.detect.learned.excerpt import composed

_READ = 600
_LONGEST_RATIO, _SLACK = 2, 15
_ASKS = re.compile(
    r"translat|how (?:do|would) (?:you|i) say|rephras|reword|paraphras|proofread|tradu[cizs]"
    r"|übersetz|verta[al]|перев[её]д|перевес|перевод|çevir|ترجم|अनुवाद|terjemah|[译譯訳]|번역"
    r"|cómo se dice|como se diz|comment dit-on|wie sagt man|come si dice|hoe zeg je|как сказать"
    r"|\b(?:in|into|to) (?:english|spanish|portuguese|french|german|italian|dutch|russian|turkish"
    r"|arabic|hindi|indonesian|chinese|japanese|korean)\b",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"[\"“„«「『]([^\"“”„«»「」『』]{4,})|(?<!\w)['‘](\w.{3,})['’](?!\w)")
_AFTER_INSTRUCTION = re.compile(r"[:：\n]\s*(\S.*)", re.DOTALL)


def source_text(prompt: str | None, reply: str) -> str | None:
    asked, answered = (composed(text, _READ)[:_READ] for text in (prompt or "", reply))
    if not _ASKS.search(asked):
        return None
    source = _set_apart(asked)
    if not source or _set_apart(answered):  # as in "In English: ..."
        return source
    # Neither "I can't translate that" nor a much longer text is a translation.
    is_longer = _length(answered) > _LONGEST_RATIO * _length(source) + _SLACK
    return None if is_longer or _ASKS.search(answered) else source


def _length(text: str) -> int:
    """A character of Chinese, Japanese or Korean says about as much as three letters."""
    return len(text) + 2 * sum("\u3040" <= character <= "\ud7a3" for character in text)


def _set_apart(text: str) -> str | None:
    found = _QUOTED.search(text) or _AFTER_INSTRUCTION.search(text)
    return next(filter(None, found.groups())) if found else None
