import pytest

from refusals.redact import redact

RANDOM = "a1B2c3D4e5F6g7H8i9J0"
SECRETS = [
    (f"sk-proj-{RANDOM}_x-y", "[key]"),
    (f"sk-ant-api03-{RANDOM}", "[key]"),
    (f"AIza{RANDOM}{RANDOM[:15]}", "[key]"),
    (f"ghp_{RANDOM}", "[key]"),
    ("AKIA" + "A1B2" * 4, "[key]"),
    ("0123456789abcdef" * 2, "[key]"),
    (f"eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}-_", "[key]"),
    ("Bearer abc.def-123", "Bearer [key]"),
    ("Authorization: Basic dXNlcjpwdw==", "Authorization: Basic [key]"),
    ("-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----", "[key]"),
    ('"password": "two words"', '"password": [secret]'),
    ("postgres://me:hunter2@db/app", "postgres://me:[secret]@db/app"),
    ("jo.o'neil+x@mail.example.co.uk", "[email]"),
    ("иван@пример.рф", "[email]"),
    ("+44 20 7946 0958", "[phone]"),
    ("+14155550123", "[phone]"),
    ("(415) 555-0123", "[phone]"),
    ("415.555.0123", "[phone]"),
    ("555-0123", "[phone]"),
    ("06 12 34 56 78", "[phone]"),
    ("13800138000", "[phone]"),
    ("０９０－１２３４－５６７８", "[phone]"),
    ("4111 1111 1111 1111", "[card]"),
    ("4111111111111111", "[card]"),
    ("3782-822463-10005", "[card]"),
]


@pytest.mark.parametrize(
    "frame", ["{}", "Use {}, please.", "请用{}谢谢", "это {} да", "({})", "{}입니다"]
)
@pytest.mark.parametrize(("secret", "masked"), SECRETS)
def test_a_secret_is_masked_in_any_script(secret, masked, frame):
    assert redact(frame.format(secret)) == frame.format(masked)
    assert redact(frame.format(masked)) == frame.format(masked)


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("DB_PASSWORD=hunter2 next", "DB_PASSWORD=[secret] next"),
        ("my password is hunter2 ok", "my password is [secret] ok"),
        ("密码：hunter2，好", "密码：[secret]，好"),
        ("-----BEGIN PRIVATE KEY-----\ncut off", "[key]"),
        ("4111111111111111 12/29", "[card]/29"),
    ],
)
def test_secrets_that_run_to_the_next_break(text, masked):
    assert redact(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "On 2026-03-04 12:30, or 04.03.2026, in 1939-1945.",
        "It costs 1,299.99, or 2 500 000, and pi is 3.14159265358.",
        "Version 1.2.3 at 192.168.10.200, order 1234567.",
        "A risk-assessment-framework-for-teams and the bearer certificates.",
        "My password is too weak. Follow @someone.",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert redact(text) == text


@pytest.mark.parametrize("unit", ["a", "a.", "1 ", "a@", "eyJ-", "://a:", "pwd:'", "sk-", "1.1 "])
def test_repetitive_text_does_not_hide_what_follows(unit):
    assert redact(unit * 50_000 + "\n\n\nwrite to jo@example.com").endswith("write to [email]")
