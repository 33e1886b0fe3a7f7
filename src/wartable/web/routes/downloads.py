"""What the "Print and export" dialog asks for."""

from base64 import b64encode
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field

from wartable.core.model import Model
from wartable.files.draft import scenario_from_draft
from wartable.forecast import Sampling
from wartable.paper.downloads import download, formats_for, roll_tables
from wartable.paper.export_options import ExportOptions, Format
from wartable.screens.replies import Body, as_json, read
from wartable.web.reply_types import DownloadOffer
from wartable.web.routes import TheTable

router = APIRouter(prefix="/app/downloads")


class _DownloadRequest(Model):
    draft: Any
    format: Format
    options: ExportOptions = Field(default_factory=ExportOptions)


@router.post("/offer")
def offer(table: TheTable, body: Body) -> DownloadOffer:
    scenario = scenario_from_draft(body, table.shelf.folders)
    return {"formats": [*formats_for(scenario)], "roll_tables": list(roll_tables(scenario))}


@router.post("/make")
def make(table: TheTable, body: Body) -> Response:
    """The file comes inside JSON, since its advice is too long for a header."""
    asked = read(_DownloadRequest, body)
    scenario = scenario_from_draft(asked.draft, table.shelf.folders)
    made = download(
        scenario, asked.format, asked.options.but(pictures=table.folder.pictures.find), Sampling()
    )
    data = b64encode(made.data).decode()
    return as_json({"name": made.name, "type": made.media_type, "advice": made.advice, "base64": data})
