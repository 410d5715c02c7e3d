"""Tells which legacy code page a text is in."""

import re

from charset_normalizer import from_bytes

_WINDOWS = [f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949, 950)] + ["gb18030"]
# Symbols that stand inside a word only when the code page is wrong, and runs of accented
# letters longer than any Western language has.
_GARBLED = re.compile(
    r"[^\W\d_][¡-©«¬®-³¶¸¹»-¿×÷ƒ†‡ˆ‰‹›˜][^\W\d_]|[À-ÿ]{4}|[¡-ÿ]{5}|[a-z][À-ÞŒŠŽŸ]"
)
# Turkish read as cp1252 has Icelandic letters, beside others that Icelandic lacks.
_TURKISH = re.compile("[ýþð]\\w*[üç]|[üç]\\w*[ýþð]")


def likeliest_code_page(sample: bytes) -> str | None:
    # On a few accents in English text the library's pick is arbitrary, so try the usual page.
    if _reads_well(sample, "cp1252"):
        return "cp1254" if _TURKISH.search(sample.decode("cp1252")) else "cp1252"
    best = from_bytes(sample, cp_isolation=[*_WINDOWS, "mac_roman"]).best()
    return best.encoding if best else None


def _reads_well(sample: bytes, code_page: str) -> bool:
    try:
        return not _GARBLED.search(sample.decode(code_page))
    except UnicodeDecodeError:
        return False
