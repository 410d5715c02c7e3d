"""Options that the `canary` commands share, and the canary that flags alone describe."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from refusals.errors import ConfigError
from refusalwatch.cli.common import progress_bar

if TYPE_CHECKING:
    from refusals.settings.root import Settings
    from refusals.store.database import Database

NameArgument = Annotated[str, typer.Argument(help="The canary.")]
OptionalNameArgument = Annotated[str | None, typer.Argument(help="The canary.")]
RunArgument = Annotated[str, typer.Argument(help="A run's id, or a canary for its newest run.")]
ShowToxicOption = Annotated[
    bool, typer.Option("--show-toxic", help="Include the replies to toxic prompts.")
]
FlipsOption = Annotated[
    int, typer.Option("--flips", min=0, max=1_000_000, help="How many flipped prompts to print.")
]
UpstreamOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Ask this endpoint, with no canary in a config file."),
]
KeyOption = Annotated[
    str | None,
    typer.Option(metavar="VARIABLE", help="With --upstream: the variable that holds the key."),
]
SuiteOption = Annotated[
    list[str] | None,
    typer.Option(
        "--suite",
        metavar="NAME_OR_FILE",
        help="With --upstream: a suite; repeat for more. By default OR-Bench's two.",
    ),
]
SampleOption = Annotated[
    int | None, typer.Option(min=1, help="With --upstream: ask only this many of each suite.")
]
ConcurrencyOption = Annotated[
    int | None, typer.Option(min=1, help="With --upstream: calls in flight at once.")
]
_FLAG_UPSTREAM = "command-line"


@contextmanager
def opened(config: Path | None) -> Iterator[tuple["Settings", "Database"]]:
    from refusals.settings.load import load_settings
    from refusals.store.database import open_database

    settings = load_settings(config)
    with open_database(settings) as database:
        yield settings, database


@contextmanager
def progress(description: str) -> Iterator[Callable[[int, int], None]]:
    with progress_bar() as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def with_flag_canary(
    settings: "Settings", name: str | None, url: str, model: str | None, **keys: Any
) -> tuple["Settings", str]:
    """Settings with one more canary, and its name. `keys` that are None keep their defaults."""
    from pydantic import ValidationError

    from refusals.settings.root import Settings

    if not model:
        raise ConfigError("--upstream needs --model")
    name = name or re.sub(r"[^\w.\-]+", "-", model).strip(".-")[:100] or "model"
    if name in settings.canaries:
        raise ConfigError(
            f"the canary {name!r} is in the config: drop --upstream, or give another name"
        )
    canary = {key: value for key, value in keys.items() if value is not None}
    try:
        extra = Settings.model_validate(
            {
                "upstreams": {_FLAG_UPSTREAM: {"base_url": url}},
                "canaries": {name: {"upstream": _FLAG_UPSTREAM, "model": model, **canary}},
            }
        )
    except ValidationError as error:
        fault = error.errors()[0]
        key = {"base_url": "upstream", "[key]": "NAME"}.get(str(fault["loc"][2]), fault["loc"][2])
        flag = key if key == "NAME" else f"--{key}".replace("_", "-")
        raise ConfigError(f"{flag}: {fault['msg'].removeprefix('Value error, ')}") from None
    # A canary from flags is somebody's experiment, which should page nobody.
    update = {"upstreams": settings.upstreams | extra.upstreams, "canaries": extra.canaries}
    return settings.model_copy(update=update | {"webhook": None}), name


def refuse_without_upstream(**flags: object) -> None:
    if given := [flag for flag, value in flags.items() if value is not None]:
        raise ConfigError(
            f"--{given[0].replace('_', '-')} goes with --upstream; a configured canary takes its "
            "settings from the config (to try a change on it, see `canary compare`)"
        )
