"""Fuzzes one target: `python -m benchmarks.fuzz.worker TARGET [libFuzzer's arguments]`."""

import sys

import atheris

if __name__ == "__main__":
    # The parsers have to be imported in here, for atheris to see which branches an input takes.
    with atheris.instrument_imports(include=["refusals", "canary", "cronsim", "yaml"]):
        from benchmarks.fuzz.targets import TARGETS

    atheris.Setup(sys.argv[1:], TARGETS[sys.argv[1]].check)
    atheris.Fuzz()
