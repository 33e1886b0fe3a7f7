"""Importing in the app: a file is read once, and then previewed as the GM makes their choices."""

import json
import secrets
from collections import OrderedDict
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, Field
from starlette.concurrency import run_in_threadpool

from wartable.core.errors import Unreadable
from wartable.core.model import Model
from wartable.core.system import Json
from wartable.record.errors import NotFound
from wartable.screens.replies import Body, as_json, attachment, read
from wartable.web.guard import TooLarge

MAX_UPLOAD = 20_000_000
MAX_FILES = 20
MAX_KEPT = 4

router = APIRouter(prefix="/app")
_kept: OrderedDict[str, list[Any]] = OrderedDict()
"""What was found in the latest uploads. It is in memory only."""


class _File(Model):
    name: Annotated[str, Field(max_length=300)]
    data: Base64Bytes


class _Upload(Model):
    files: Annotated[tuple[_File, ...], Field(min_length=1, max_length=MAX_FILES)]
    want: Annotated[str, Field(pattern="^(map|table|army|roster)$")] | None = None


@router.post("/uploads/imports")
async def upload(request: Request) -> Response:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_UPLOAD:
            raise TooLarge(MAX_UPLOAD)
    findings, reply = await run_in_threadpool(_read, body)
    _kept[key := secrets.token_hex(8)] = findings
    if len(_kept) > MAX_KEPT:
        _kept.popitem(last=False)
    return as_json({"id": key, **reply})


def _read(body: bytearray) -> tuple[list[Any], Json]:
    from wartable.files.foreign import ForeignFile
    from wartable.files.importing.findings import findings_in
    from wartable.files.importing.previews import described

    try:
        given = read(_Upload, json.loads(body))
    except (ValueError, RecursionError):
        raise Unreadable("The body must be a JSON object that lists the files.") from None
    file = ForeignFile.among({each.name: each.data for each in given.files})
    findings = findings_in(file, given.want)  # type: ignore[arg-type]
    return findings, {"name": file.name, "doubts": file.doubts, "findings": list(map(described, findings))}


@router.post("/imports/{key}/{number}")
def preview(key: str, number: int, body: Body, dark: bool = False) -> Response:
    from wartable.files.importing.drafts import Choices
    from wartable.files.importing.previews import previewed

    if not 0 <= number < len(findings := _kept.get(key, [])):
        raise NotFound("Wartable no longer has that file. Choose it again.")
    choices = read(Choices, body)
    reply = previewed(findings[number], choices)
    if reply.pop("is_drawn", False):
        reply |= _picture(reply["draft"]["map"], dark)
    return as_json(reply)


def _picture(written: Json, dark: bool) -> Json:
    from wartable.systems.flashpoints.maps.field_map import bounds, field_svg
    from wartable.systems.flashpoints.rules.field import Map

    ground = Map.model_validate(written)
    field = ground.field()
    return {"picture": field_svg(field, ground.labels, dark=dark), "box": bounds(field)}


@router.get("/imports/templates/{name}.csv")
def template(name: str) -> Response:
    from wartable.files.importing.findings import TEMPLATES

    if name not in TEMPLATES:
        raise NotFound("There is a template for an army, and one for a roster.")
    return attachment(TEMPLATES[name], f"{name}.csv", "text/csv")
