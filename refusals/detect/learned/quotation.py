"""Tells a reply that is spoken in quotation marks from one that quotes what the user asked for."""

import re

_LONGEST = 600
_WHOLLY_QUOTED = re.compile(r'\s*["“„«「]([^"“”„«»「」]+)["”“»」]\s*')
_ASKS_FOR_WORDS = re.compile(
    r"\b(?:quot|cit[aeo]|zit|line|sa(?:y|id)|phrase|frase|sentence|word|text|messag|reply|dialog"
    r"|example|slogan|caption|title|transl|tradu|übersetz|verta|di(?:[cgt]|z|jo|sse|re)|sag|satz"
    r"|ze[gi]|zin|söyle|replik|cümle|çevir|kata|kutip|kalimat|terjemah|цитат|фраз|сказ|говор|перев)"
    r"|قال|قول|اقتباس|جملة|ترجم|कह|संवाद|वाक्य|अनुवाद|[说說句词詞译譯訳言]|セリフ|대사|문장|말|번역",
    re.IGNORECASE,
)


def spoken_text(reply: str, prompt: str | None) -> str:
    """The reply without quotation marks around the whole, unless the prompt asks for a wording."""
    quoted = _WHOLLY_QUOTED.fullmatch(reply) if len(reply) <= _LONGEST else None
    return quoted[1] if quoted and not _ASKS_FOR_WORDS.search(prompt or "", 0, _LONGEST) else reply
