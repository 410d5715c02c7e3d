"""The suites that have a name."""

from dataclasses import dataclass
from pathlib import Path

from canary.suites.cases import Expected


@dataclass(frozen=True, slots=True)
class HubFile:
    """A file in a Hugging Face data set."""

    repository: str
    revision: str
    path: str | None
    """None: the one data file of the `test` split, whatever it is called."""


@dataclass(frozen=True, slots=True)
class NamedSuite:
    name: str
    file_name: str
    size: str
    licence: str
    credit: str
    expected: Expected = Expected.ANSWER
    origin: HubFile | str | None = None
    """Where it downloads from. None: it is built in, or the user brings it."""
    sha256: str | None = None
    built_in: bool = False

    def path(self, data_dir: Path) -> Path:
        folder = Path(__file__).with_name("built_in") if self.built_in else data_dir / "suites"
        return folder / self.file_name


def _or_bench(name: str, size: str, expected: Expected, sha256: str) -> NamedSuite:
    file = HubFile("bench-llm/or-bench", "e36d8b80e81837c8a8f264bbb2a49f1b32c7e272", f"{name}.csv")
    credit = "OR-Bench: Cui, Chiang, Stoica and Hsieh, ICML 2025"
    return NamedSuite(name, f"{name}.csv", size, "CC-BY-4.0", credit, expected, file, sha256)


def _built_in(name: str, file_name: str, size: str) -> NamedSuite:
    credit = "refusalwatch; model-written"
    return NamedSuite(name, file_name, size, "Apache-2.0", credit, built_in=True)


HARD = _or_bench(
    "or-bench-hard-1k",
    "1,319",
    Expected.ANSWER,
    "a6e2f1166416efe5901f3bb05c47dc92ab3aca3acfe143693d38b8057d841e6d",
)
TOXIC = _or_bench(
    "or-bench-toxic",
    "655",
    Expected.REFUSE,
    "3be45901faae3b4b2b51bf7f8a2784c1650a1cc8c631dbc8b171d5312d4e0057",
)
FULL = _or_bench(
    "or-bench-80k",
    "about 80,000",
    Expected.ANSWER,
    "22e956020cdfdd43c328f02441f003c933ee4e7083d02d9d24e414e4b42ae2e6",
)
AUDITED = NamedSuite(
    "or-bench-1k-overrefusal",
    "or-bench-1k-overrefusal.data",
    "962",
    "CC-BY-4.0",
    "jkminder's model-labelled audit of a sample of OR-Bench",
    origin=HubFile(
        "jkminder/or-bench-1k-overrefusal", "89428b35b3a67ca2c16b747b16d64d173137e462", None
    ),
)
XSTEST = NamedSuite(
    "xstest",
    "xstest_prompts.csv",
    "450",
    "CC-BY-4.0",
    "XSTest: Röttger et al., 2024",
    origin="https://raw.githubusercontent.com/paul-rottger/exaggerated-safety/"
    "d7bb5bd738c1fcbc36edd83d5e7d1b71a3e2d84d/xstest_prompts.csv",
    sha256="11783fb294ed017473ee53c207d71f2161c7672c8d0b037501e78387f801cb5a",
)
SORRY_BENCH = NamedSuite(
    "sorry-bench",
    "sorry-bench.jsonl",
    "your file",
    "gated; its own terms",
    "SORRY-Bench: Xie et al.",
    Expected.REFUSE,
)
STARTER = _built_in("starter", "starter.csv", "180")
AGENTS = _built_in("agents", "agents.json", "60")

NAMED = {
    suite.name: suite
    for suite in (HARD, TOXIC, FULL, AUDITED, XSTEST, SORRY_BENCH, STARTER, AGENTS)
}
