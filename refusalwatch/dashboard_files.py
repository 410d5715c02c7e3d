"""The generated dashboards and alert rules, as an installed package carries them."""

import re
from pathlib import Path

import yaml

from refusals.errors import InputError

_FOLDERS = ("prometheus", "grafana")


def _source() -> Path:
    package = Path(__file__).parent
    installed = package / "dashboards"
    return installed if installed.is_dir() else package.parent / "dashboards"


def export(
    target: Path, *, datasource_uid: str, runbook_url: str | None, overwrite: bool
) -> list[Path]:
    """Writes every file under `target`, or none if that would lose someone's edits."""
    if not re.fullmatch(r"[\w-]{1,40}", datasource_uid, re.ASCII):
        raise InputError("--datasource-uid takes up to 40 letters, digits, hyphens and underscores")
    if runbook_url and not re.fullmatch(r"https?://[^\s#{}\x00-\x1f\x7f-\x9f]+", runbook_url):
        raise InputError("--runbook-url must be an http:// or https:// URL with no # part")
    datasource = yaml.safe_dump({"datasourceUid": datasource_uid})
    source, files = _source(), {}
    for path in sorted(path for name in _FOLDERS for path in (source / name).rglob("*.*")):
        text = path.read_text(encoding="utf-8")
        text = text.replace("datasourceUid: prometheus\n", datasource)
        if runbook_url:
            text = text.replace("runbook_url: docs/runbooks.md#", f"runbook_url: {runbook_url}#")
        files[target / path.relative_to(source)] = text.encode()
    for path, content in files.items():
        if not overwrite and path.exists() and path.read_bytes() != content:
            raise InputError(f"{path} exists and differs; pass --force to replace it")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return list(files)
