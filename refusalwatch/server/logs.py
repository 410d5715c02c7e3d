"""The server's own log, as text or JSON, one line a record."""

import json
import logging
import traceback
from pathlib import Path

from refusals.display import iso_time, one_line
from refusals.errors import RefusalwatchError

_OWN_LOGGERS = ("refusalwatch", "proxy", "canary", "refusals")


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage().strip()
        if record.exc_info and record.exc_info[1]:
            message += f": {_describe(record.exc_info[1])}"
        time, level = iso_time(record.created), record.levelname.lower()
        if self._as_json:
            fields = {"time": time, "level": level, "logger": record.name, "message": message}
            return json.dumps(fields)
        return f"{time} {level:<7} {one_line(message)}"


def _describe(error: BaseException) -> str:
    """The kind and the place. Another library's message could quote a key or a user's text."""
    if isinstance(error, RefusalwatchError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames[::-1])
    return f"{type(error).__name__} at {places}"


def configure_logging(log_format: str, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=log_format == "json"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    # That is how the proxy passes a broken stream on, and it logs the cause itself.
    handler.addFilter(lambda record: "without completing response" not in str(record.msg))
    for name in _OWN_LOGGERS:
        logging.getLogger(name).setLevel(level)
