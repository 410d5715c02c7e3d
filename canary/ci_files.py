"""A report as JUnit XML and as Markdown, for a CI system. Neither holds a reply."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from canary import tables
from canary.report import RunReport
from canary.store.flips import FlippedPrompt
from refusals.display import one_line

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&~#!$]")
# What a forge would turn into a mention or a link, escaped or not.
_LINK_START = re.compile(r"@|:(?=//)|(?<=www)\.", re.IGNORECASE)
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


def junit(report: RunReport) -> str:
    """A test for each measure of each suite, and one that errs if the run is incomplete."""
    root = Element("testsuites")
    seconds = f"{report.finished_at - report.started_at:.1f}"
    suite = SubElement(root, "testsuite", name=f"refusalwatch.{report.canary}", time=seconds)
    verdict = one_line(report.verdict)
    whole = SubElement(suite, "testcase", classname=report.canary, name="the run is complete")
    if report.status == "incomplete":
        SubElement(whole, "error", message=verdict)
    for result in report.suites:
        name = one_line(tables.title(result))
        case = SubElement(suite, "testcase", classname=report.canary, name=name)
        if report.status == "incomplete":
            SubElement(case, "skipped", message="the run is incomplete")
        elif result.regressed:
            SubElement(case, "failure", message=verdict)
        elif not result.drift and result.ceiling is None:
            SubElement(case, "skipped", message="not compared with a baseline")
        lines = [" ".join(tables.rate_cells(result)), *tables.details(result)]
        SubElement(case, "system-out").text = "\n".join(map(one_line, lines))
    totals = {
        "tests": "testcase",
        "failures": "*/failure",
        "errors": "*/error",
        "skipped": "*/skipped",
    }
    for total, path in totals.items():
        suite.set(total, str(len(suite.findall(path))))
    indent(root)
    return _NOT_IN_XML.sub("\ufffd", tostring(root, "unicode", xml_declaration=True)) + "\n"


def markdown(report: RunReport, flips: Sequence[FlippedPrompt]) -> str:
    blocks = [f"## Canary {_text(report.canary)}", f"**{_text(report.verdict)}**"]
    blocks.append("\n".join(f"- {_text(line)}" for line in tables.context(report)))
    for result in report.suites:
        blocks += [f"### {_text(tables.title(result))}", _table(*tables.breakdown(result))]
        blocks.append(" ".join(map(_text, tables.details(result))))
    if flips:
        rows = [
            [
                flip.suite,
                flip.category,
                one_line(flip.prompt, 300),
                flip.old.outcome,
                flip.new.outcome,
            ]
            for flip in flips
        ]
        header = ["suite", "category", "prompt", "was", "now"]
        blocks += ["### The first prompts that flipped", _table(header, rows)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(_text, line)) + " |" for line in lines)


def _text(text: str) -> str:
    escaped = _MARKDOWN_SYNTAX.sub(r"\\\g<0>", one_line(text))
    return _LINK_START.sub("\\g<0>\u200b", escaped)
