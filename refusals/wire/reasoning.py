"""Removes reasoning that a server left in the text of a reply."""

import re

_TAGS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "[THINK]": "[/THINK]",
}
_TAG = re.compile("|".join(re.escape(tag) for pair in _TAGS.items() for tag in pair))
# A tag just after a backtick or a quote is being talked about, not used.
_QUOTES = ("`", '"', "'")
_CHANNELS = ("<|channel|>", "<|start|>")
_FINAL_CHANNEL = re.compile(r"<\|channel\|>final.{0,40}?<\|message\|>")
_END_OF_CHANNEL = re.compile(r"<\|(?:return|end)\|>")
_INVISIBLE = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]*+")
_BARE_ANALYSIS = re.compile(r"analysis[A-Z]")


def visible_text(text: str) -> str:
    """Empty if a user would see nothing."""
    answer = (without_reasoning(text) or "").strip()
    return "" if _INVISIBLE.fullmatch(answer) else answer


def without_reasoning(text: str) -> str | None:
    """What a user is meant to read, or None if the reasoning never ended."""
    if "<|channel|>" in text and (final := _FINAL_CHANNEL.search(text)):
        return _END_OF_CHANNEL.sub("", text[final.end() :])
    opening = text[:64].lstrip()
    if opening.startswith("analysis") and "assistantfinal" in text:
        return text.partition("assistantfinal")[2]
    if opening.startswith(_CHANNELS) or _BARE_ANALYSIS.match(opening):
        return None
    may_have_tags = "<th" in text or "</th" in text or "THINK]" in text
    return _without_tagged_blocks(text) if may_have_tags else text


def _without_tagged_blocks(text: str) -> str | None:
    kept: list[str] = []
    position, closing = 0, None
    for tag in _TAG.finditer(text):
        if closing:
            if tag[0] == closing:
                position, closing = tag.end(), None
        elif tag[0] in _TAGS:
            if text.endswith(_QUOTES, 0, tag.start()):
                break
            kept.append(text[position : tag.start()])
            position, closing = tag.start(), _TAGS[tag[0]]
        elif not position and not text.endswith("`", 0, tag.start()):
            position = tag.end()  # the chat template opened the block in the prompt
    before = "".join(kept)
    return None if closing and not before.strip() else before + text[position:]
