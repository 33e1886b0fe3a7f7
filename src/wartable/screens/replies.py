"""What the routes share: reading a request, and making a reply."""

import json
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

from fastapi import Depends, Request, Response
from pydantic import BaseModel, ValidationError

from wartable.core.errors import Unreadable
from wartable.core.explain import refusal_for
from wartable.core.system import Json

M = TypeVar("M", bound=BaseModel)
_KEPT_SECONDS = 30 * 24 * 60 * 60


async def _body(request: Request) -> Json:
    try:
        body = json.loads(await request.body() or "{}")
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Unreadable('The body must be a JSON object, such as {"do": "view"}.')
    return body


Body = Annotated[Json, Depends(_body)]


def read(model: type[M], given: Any) -> M:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise refusal_for(error) from None


def as_json(value: Any, status: int = 200) -> Response:
    """For large replies, which FastAPI would walk value by value."""
    return Response(json.dumps(value), status, media_type="application/json")


def svg(document: str, *, keep: bool = False) -> Response:
    headers = {"Cache-Control": f"private, max-age={_KEPT_SECONDS}"} if keep else None
    return Response(document, media_type="image/svg+xml", headers=headers)


def attachment(content: str | bytes, name: str, media_type: str = "application/octet-stream") -> Response:
    """A file for the browser to save."""
    saving_as = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": saving_as})
