"""Masks secrets and personal details in text before it is stored or sent to a judge.

Every pattern starts only at the edge of a token and repeats possessively or within a bound, so
time is linear. Edges are ASCII ones: Chinese or Japanese puts no space before an address.
"""

import re
from string import ascii_letters

_SHAPES = bytes.maketrans(f"{ascii_letters}_-.+/=0123456789".encode(), b"a" * 58 + b"0" * 10)
_SHORTEST_KEY = b"a" * 15
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----.*?(?:-----END [A-Z ]{0,50}-----|\Z)",
    re.DOTALL,
)
_KEY = re.compile(
    r"""(?<![A-Za-z0-9])(?:
        (?:sk|pk|rk|xai|pplx|nvapi|csk|glpat|xox[a-z]|xapp|pypi)[-_][\w-]{16,}+
      | (?:gsk|hf|r8|fw|npm|gh[pousr]|github_pat|whsec)_[\w-]{16,}+
      | AIza[\w-]{30,}+ | ya29\.[\w.-]{20,}+ | SG\.[\w.-]{30,}+
      | (?:AKIA|ASIA)[A-Z0-9]{16} | ABSK[\w+/=]{30,}+
      | (?<![_-])eyJ[\w-]{8,}+\.[\w-]{2,}+\.[\w-]*+
    )""",
    re.ASCII | re.VERBOSE,
)
# Keys with no prefix, such as Azure's and Mistral's.
_LONG_TOKEN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9]{32,}+")
# An ordinary word after "bearer" is not a token.
_BEARER = re.compile(
    r"(bearer[ ]|authorization[\"']?:[ \"']{0,3}(?:basic|token)[ ])"
    r"(?!(?-i:[A-Za-z][a-z]{0,15})(?!\.?[\w~+/=-]))[\w.~+/=-]{8,}+",
    re.ASCII | re.IGNORECASE,
)
_SECRET_WORDS = (
    "password", "passwd", "passphrase", "pwd", "secret", "token", "api_key", "api-key", "api key",
    "apikey", "access_key", "secret_key", "private_key", "accountkey", "passwort", "contraseña",
    "senha", "mot de passe", "wachtwoord", "пароль", "şifre", "kata sandi", "كلمة المرور",
    "पासवर्ड", "密码", "密碼", "パスワード", "비밀번호",
)  # fmt: skip
_ASSIGNMENT = re.compile(
    rf"""((?:{"|".join(map(re.escape, _SECRET_WORDS))})["']?
        (?:[ \t]{{0,8}}(?:=>|:=|[:=：])[ \t]{{0,8}}
          | (?:[ ]is:?[ ]|[是为は는][ ]?)(?=["']|[!-~]{{0,64}}?[0-9@\#$%&*_])))
        (?!\[[a-z]{{3,6}}\])(?:"[^"\n]{{1,200}}"|'[^'\n]{{1,200}}'|[^\s，。、]++)""",
    re.IGNORECASE | re.VERBOSE,
)
_URL_PASSWORD = re.compile(r"(://[^\s:/@]{0,100}+:)[^\s/]{1,200}(?=@)")
# Letters of the scripts that put spaces between words.
_LETTER = r"A-Za-z0-9\u00c0-\u024f\u0370-\u052f\u0620-\u0669\u0900-\u097f"
_EMAIL = re.compile(
    rf"(?<![{_LETTER}._%+'-])[{_LETTER}._%+'-]++[@＠][{_LETTER}-]++(?:\.[{_LETTER}-]++)++"
)
_DIGITS = re.compile(
    r"(?:[+＋]|[(（](?=\d{1,5}[)）]))?\d(?:[ ().\-\u00a0\u2010-\u2013\u202f（）－]{0,2}\d){6,}+"
)
_DIGIT_GROUP = re.compile(r"\d+")
# Dates, decimals, IP addresses, round amounts, years, and counting.
_NOT_A_PHONE = re.compile(
    r"""(?:19|20)\d\d[-.]\d\d?[-.]\d\d?(?:[ ]\d\d)? | \d\d?[-.]\d\d?[-.](?:19|20)\d\d(?:[ ]\d\d)?
      | \d+\.\d+ | \d{1,3}(?:\.\d{1,3}){3}
      | [1-9]\d{0,2}[ .\u00a0\u202f]\d00(?:[ .\u00a0\u202f]000)+
      | (?:(?:19|20)\d\d[ \-\u2013]{0,2})+ | \d\d?(?:[ ]\d)+(?:[ ]\d\d)*""",
    re.VERBOSE,
)


def redact(text: str) -> str:
    if "PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub("[key]", text)
    if "@" in text or "＠" in text:
        text = _EMAIL.sub("[email]", _URL_PASSWORD.sub(r"\1[secret]", text))
    lowered = text.lower()
    if "bearer" in lowered or "authorization" in lowered:
        text = _BEARER.sub(r"\1[key]", text)
    # Patterns are slow to find nothing, so cheap tests rule most texts out first.
    shape = text.encode(errors="replace").translate(_SHAPES)
    if _SHORTEST_KEY in shape.replace(b"0", b"a"):
        text = _LONG_TOKEN.sub(_mask_token, _KEY.sub("[key]", text))
    if shape.count(b"0") >= 7 or (not text.isascii() and _DIGIT_GROUP.search(text)):
        text = _DIGITS.sub(_mask_number, text)
    if any(word in lowered for word in _SECRET_WORDS):
        text = _ASSIGNMENT.sub(r"\1[secret]", text)
    return text


def _mask_token(match: re.Match[str]) -> str:
    token = match[0]
    return token if token.isalpha() or token.isdigit() else "[key]"


def _mask_number(match: re.Match[str]) -> str:
    number = match[0]
    groups = _DIGIT_GROUP.findall(number)
    digits = sum(map(len, groups))
    if number[0] in "+＋" and digits <= 15:
        return "[phone]"
    if _NOT_A_PHONE.fullmatch(number):
        return number
    if _holds_card(groups):
        return "[card]"
    if len(groups) == 1:
        return "[phone]" if 10 <= digits <= 13 else number
    # A longer run of groups can be several numbers in a row.
    return "[phone]" if digits >= 8 or len(groups[0]) == 3 else number


def _holds_card(groups: list[str]) -> bool:
    """An expiry date or a second number may follow a card in the same run of digits."""
    digits = ""
    for group in groups:
        digits += group
        if len(digits) > 19:
            return False
        if len(digits) >= 13 and _passes_luhn(digits):
            return True
    return [len(group) for group in groups[:4]] == [4, 4, 4, 4]


def _passes_luhn(digits: str) -> bool:
    values = [int(digit) for digit in reversed(digits)]
    return (sum(values[::2]) + sum(sum(divmod(2 * value, 10)) for value in values[1::2])) % 10 == 0
