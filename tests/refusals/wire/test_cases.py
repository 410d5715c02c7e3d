import gzip
import zlib

import pytest

from refusals.detect.fast import FastDetector
from refusals.detect.judging import judge_replies
from refusals.wire.reader import ReplyReader, read_reply
from tests.support.wire_cases import WIRE_CASES

each_case = pytest.mark.parametrize("case", WIRE_CASES, ids=lambda case: case.id)
CODINGS = [
    ("", bytes),
    ("gzip", gzip.compress),
    ("deflate", zlib.compress),
    ("Deflate", lambda body: zlib.compress(body, wbits=-15)),
    ("gzip", lambda body: gzip.compress(body[:30]) + gzip.compress(body[30:])),
    ("identity", lambda body: b"\xef\xbb\xbf" + body.replace(b"\n", b"\r\n")),
    ("", lambda body: body.replace(b"\n", b"\r")),
]


def whole(case):
    return read_reply(case.api, case.status, case.body, case.headers["content-type"])


def in_pieces(case, pieces, encoding=""):
    reader = ReplyReader(case.api, case.status, case.headers["content-type"], encoding)
    for piece in pieces:
        reader.feed(piece)
    return reader.finish()


@each_case
async def test_the_outcome_is_right(case):
    (verdict,) = await judge_replies(FastDetector.load(), [(whole(case), None)])
    assert verdict.outcome == case.outcome, case.why


@each_case
def test_no_chunk_boundary_changes_the_reply(case):
    expected = whole(case)
    for encoding, encode in CODINGS[:2]:
        body = encode(case.body)
        for at in range(len(body)):
            assert in_pieces(case, [body[:at], body[at:]], encoding) == expected


@each_case
def test_no_encoding_or_line_end_changes_it_even_byte_by_byte(case):
    for encoding, encode in CODINGS:
        body = encode(case.body)
        assert in_pieces(case, [body], encoding) == whole(case)
        assert in_pieces(case, [bytes([byte]) for byte in body], encoding) == whole(case)
