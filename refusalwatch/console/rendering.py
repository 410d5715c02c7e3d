"""The templates, and how they write numbers, times and links."""

import re
import time
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse

from canary.status import is_current
from canary.store.flips import Flip
from canary.store.reply_list import ListedReply
from canary.wording import p_value, unjudged_causes
from refusals.display import iso_time, one_line, printable

STATIC = Path(__file__).with_name("static")
_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))
_OWN_PATH = re.compile(r"/(?![/\\])[^\x00-\x20\x7f]*")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    path, query = request.scope["path"], dict(request.query_params)

    def here(**changes: Any) -> str:
        return link(quote(path), **query | changes)

    signs_in = request.app.state.parts.access.needs_sign_in
    html = render(template, path=path, query=query, here=here, signs_in=signs_in, **values)
    return HTMLResponse(html, status)


def go_to(path: str) -> RedirectResponse:
    return RedirectResponse(own_path(path), 303)


def own_path(path: str) -> str:
    """A path from a link or a form may lead anywhere in the console, but never out of it."""
    return path if _OWN_PATH.fullmatch(path) else "/"


def link(path: str, /, **query: Any) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def anchor(case: Flip | ListedReply) -> str:
    """Not a macro: that gives markup, which would HTML-escape any URL that it is joined to."""
    return quote(f"{case.suite}-{case.case_key}")


def exact(value: str) -> Markup:
    """For a form's value, which must come back as it is and not as it is displayed."""
    spelled = (one if one.isprintable() else f"&#{ord(one)};" for one in str(escape(value)))
    return Markup("".join(spelled))


def percent(ratio: float | None) -> str:
    if ratio is None:
        return "no data"
    if 0 < ratio < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= ratio < 1 else f"{ratio:.1%}"


def points(change: float) -> str:
    return f"{round(change * 100, 1):+z.1f}".replace("-", "−")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def duration(seconds: float) -> str:
    unit, size = next((each for each in _UNITS if seconds >= 1.5 * each[1]), _UNITS[-1])
    return counted(round(seconds / size), unit)


def date(moment: float) -> Markup:
    return _time_element(moment, f"{datetime.fromtimestamp(moment, UTC):%-d %b %Y, %H:%M} UTC")


def ago(moment: float) -> Markup:
    elapsed = time.time() - moment
    words = f"{duration(elapsed)} ago" if elapsed > 0 else f"in {duration(-elapsed)}"
    return _time_element(moment, "just now" if 0 <= elapsed < 5 else words)


def _time_element(moment: float, words: str) -> Markup:
    return Markup('<time datetime="{0}" title="{0}">{1}</time>').format(iso_time(moment), words)


def _as_text(value: Any) -> Any:
    """Escaping stops markup. This stops terminal escapes and bidirectional overrides too."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value.replace("\r\n", "\n"))
    return value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([STATIC.with_name("templates"), STATIC]),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        lstrip_blocks=True,
        auto_reload=False,
    )
    filters = (percent, points, counted, duration, date, ago, one_line, p_value, unjudged_causes)
    environment.filters |= {function.__name__: function for function in filters}
    environment.filters |= {"anchor": anchor, "exact": exact}
    environment.filters["number"] = "{:,}".format
    environment.globals |= {"link": link, "is_current": is_current}
    return environment
