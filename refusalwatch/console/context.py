"""What the handlers are given: the console's parts, paging, and forms."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar
from urllib.parse import parse_qsl

from fastapi import Depends, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, ValidationError

from refusals.settings.root import Settings
from refusals.store.database import Database
from refusalwatch.server.access import Access

if TYPE_CHECKING:
    from canary.schedule import Scheduler

Item = TypeVar("Item")
MAX_PAGE_SIZE = 200
_MAX_FORM_FIELDS = 20

Name = Annotated[str | None, Query(max_length=2000)]
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE_SIZE, description="The size of a page.")]
Offset = Annotated[int, Query(ge=0, le=10**9, description="`next_offset` of the page before.")]


@dataclass(frozen=True)
class Parts:
    settings: Settings
    database: Database
    access: Access
    scheduler: "Scheduler | None"


async def _parts(request: Request) -> Parts:
    parts: Parts = request.app.state.parts
    return parts


Console = Annotated[Parts, Depends(_parts)]


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next_offset: int | None
    """Null on the last page."""

    model_config = ConfigDict(use_attribute_docstrings=True)


def page_of(found: Sequence[Item], limit: int, offset: int) -> Page[Item]:
    """`found` starts at `offset`, and runs past `limit` if there is another page."""
    next_offset = offset + limit if len(found) > limit else None
    return Page.model_construct(items=list(found[:limit]), next_offset=next_offset)


class Body(BaseModel):
    """Arrives as JSON in the API, and as a form from a page."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


def form(model: type[Body]) -> Any:
    async def read(request: Request) -> Body:
        text = (await request.body()).decode(errors="replace")
        try:
            fields = parse_qsl(text, keep_blank_values=True, max_num_fields=_MAX_FORM_FIELDS)
            return model.model_validate({key: value.replace("\r\n", "\n") for key, value in fields})
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None
        except ValueError:
            raise HTTPException(422, "The form has too many fields.") from None

    return Depends(read)


def found(item: Item | None, otherwise: str) -> Item:
    if item is None:
        raise HTTPException(404, otherwise)
    return item
