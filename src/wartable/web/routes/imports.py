"""Importing in the app: a file is read once, and then previewed as the GM makes their choices."""

import json
import secrets
from collections import OrderedDict
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, Field
from starlette.concurrency import run_in_threadpool

from wartable.core.errors import Unreadable
from wartable.core.model import Model
from wartable.core.words import find
from wartable.files.importing.views import ImporterView, Upload
from wartable.record.errors import NotFound
from wartable.screens.replies import Body, as_json, attachment, read
from wartable.web.guard import TooLarge

if TYPE_CHECKING:
    from wartable.files.importing.importer import Finding

MAX_UPLOAD = 20_000_000
MAX_FILES = 20
MAX_KEPT = 4

router = APIRouter(prefix="/app")
_kept: "OrderedDict[str, list[Finding[Any]]]" = OrderedDict()
"""What was found in the latest uploads. It is in memory only."""


class _File(Model):
    name: Annotated[str, Field(max_length=300)]
    data: Base64Bytes


class _Upload(Model):
    files: Annotated[tuple[_File, ...], Field(min_length=1, max_length=MAX_FILES)]
    want: Annotated[str, Field(max_length=50)] | None = None
    """The kind to read it as."""


@router.post("/uploads/imports")
async def upload(request: Request) -> Response:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_UPLOAD:
            raise TooLarge(MAX_UPLOAD)
    findings, reply = await run_in_threadpool(_read, body)
    _kept[reply["id"]] = findings
    if len(_kept) > MAX_KEPT:
        _kept.popitem(last=False)
    return as_json(reply)


def _read(body: bytearray) -> "tuple[list[Finding[Any]], Upload]":
    from wartable.files.foreign import ForeignFile
    from wartable.files.importing.findings import findings_in, importers

    try:
        given = read(_Upload, json.loads(body))
    except (ValueError, RecursionError):
        raise Unreadable("The body must be a JSON object that lists the files.") from None
    file = ForeignFile.among({each.name: each.data for each in given.files})
    findings = findings_in(file, [find(given.want, importers(), "kind of import")] if given.want else ())
    return findings, {
        "id": secrets.token_hex(8),
        "name": file.name,
        "findings": [each.view() for each in findings],
    }


@router.post("/imports/{key}/{number}")
def preview(key: str, number: int, body: Body, dark: bool = False) -> Response:
    if not 0 <= number < len(findings := _kept.get(key, [])):
        raise NotFound("Wartable no longer has that file. Choose it again.")
    return as_json(findings[number].preview(read(findings[number].choices, body), dark))


@router.get("/imports/kinds")
def kinds() -> list[ImporterView]:
    from wartable.files.importing.findings import importers
    from wartable.files.importing.tables import TableImporter

    return [
        {
            "kind": each.kind,
            "noun": each.noun,
            "sources": each.sources,
            "has_template": bool(each.template),
            "reads_tables": isinstance(each, TableImporter),
        }
        for each in importers().values()
    ]


@router.get("/imports/templates/{name}.csv")
def template(name: str) -> Response:
    from wartable.files.importing.findings import importers

    if name not in (offered := importers()) or not offered[name].template:
        raise NotFound("There is no such template.")
    return attachment(offered[name].template, f"{name}.csv", "text/csv")
