"""The `console` section."""

from pydantic import field_validator

from refusals.settings.base import HttpUrl, Section

TRACE_ID = "{trace_id}"


class ConsoleSettings(Section):
    trace_url: HttpUrl | None = None
    """A trace's address in your tracing tool, with `{trace_id}` where its id goes."""

    @field_validator("trace_url")
    @classmethod
    def _has_a_place_for_the_id(cls, url: str | None) -> str | None:
        if url and TRACE_ID not in url:
            raise ValueError(f"must hold {TRACE_ID}, as in https://example.com/trace/{TRACE_ID}")
        return url
