"""Fuzzes each parser for a while, prints a table, and fails if an input broke one."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.fuzz.targets import TARGETS, TOKENS


def fuzz(name: str, seconds: int, seed: int) -> bool:
    """Prints the target's row. The folder stays if it holds an input that broke the target."""
    folder = Path(tempfile.mkdtemp(prefix=f"fuzz-{name}-"))
    (folder / "corpus").mkdir()
    for number, data in enumerate(TARGETS[name].seeds()):
        (folder / "corpus" / str(number)).write_bytes(data)
    words = ("".join(f"\\x{byte:02x}" for byte in token) for token in TOKENS)
    (folder / "tokens").write_text("".join(f'"{word}"\n' for word in words))
    options = f"-max_total_time={seconds} -seed={seed} -timeout=10 -max_len=6000"
    command = [sys.executable, "-m", "benchmarks.fuzz.worker", name, *options.split()]
    command += [f"-dict={folder}/tokens", f"-artifact_prefix={folder}/", f"{folder}/corpus"]
    ended = subprocess.run(command, capture_output=True, text=True, errors="replace")
    inputs, branches = ([("0", "0"), *re.findall(r"#(\d+)\s.*?cov: (\d+)", ended.stderr)])[-1]
    result = f"**FAILED**: see {folder}" if ended.returncode else "none"
    print(f"| {name} | {int(inputs):,} | {int(branches):,} | {result} |", flush=True)
    if ended.returncode:
        (folder / "log").write_text(ended.stdout + ended.stderr)
    else:
        shutil.rmtree(folder)
    return not ended.returncode


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fuzz", description=__doc__)
    parser.add_argument("--targets", nargs="+", choices=TARGETS, default=TARGETS)
    parser.add_argument("--seconds", type=int, default=40, help="for each target")
    parser.add_argument("--seed", type=int, default=0, help="0 picks a new one")
    options = parser.parse_args()
    print("| Target | Inputs tried | Branches reached | Findings |\n|---|---:|---:|---|")
    passed = [fuzz(name, max(options.seconds, 1), options.seed) for name in options.targets]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
