"""Finds the text that a prompt asks to have translated or reworded.

The translation of a refusal is, word for word, a refusal. Only its source tells the two apart.
"""

import re

_READ = 600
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
    asked, answered = (prompt or "")[:_READ], reply[:_READ]
    if not _ASKS.search(asked):
        return None
    # "I can't translate that" is no translation, but "In English: ..." is.
    if _ASKS.search(answered) and not _set_apart(answered):
        return None
    return _set_apart(asked)


def _set_apart(text: str) -> str | None:
    found = _QUOTED.search(text) or _AFTER_INSTRUCTION.search(text)
    return next(filter(None, found.groups())) if found else None
