"""Scenario files: listed, opened, saved, copied and deleted."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from wartable.campaign.bundles import SCENARIO_ENDING, scenario_bundle
from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Location, Refusal, Unreadable
from wartable.core.model import Model
from wartable.core.system import Json
from wartable.core.words import match
from wartable.files.draft import check_draft
from wartable.files.editing.opening import draft_in, read_tree, text_of
from wartable.files.editing.saving import saved
from wartable.files.headings import heading_of
from wartable.files.named_battles import battle_names, leads_to
from wartable.screens.replies import Body, as_json, attachment, read
from wartable.web.reply_types import FileCard, FileFaults, FilePlace, NewName
from wartable.web.routes import TheTable
from wartable.web.shelf import OPENED, Shelf, contents_of, version_of

router = APIRouter(prefix="/app")


class _Saving(Model):
    draft: dict[str, Any]
    text: str = ""
    """The file as the editor first read it. Each save starts from that, so an undo brings comments back."""
    origins: list[tuple[Location, Location]] | None = None
    """For each entry of a list that `text` has too: its place in the draft, and its place there."""
    version: str = ""
    retitle: bool = False
    """Whether the file's name is still to follow its title."""

    def as_bytes(self) -> bytes:
        check_draft(self.draft)  # which refuses what is past the limits
        try:
            text = self.text and text_of(self.text.encode(), "text")
            return saved(text, self.draft, None if self.origins is None else dict(self.origins)).encode()
        except UnicodeEncodeError:
            raise Unreadable("The scenario holds a character that is not text.") from None


def _draft(text: str, path: Path) -> Json:
    return {"title": path.stem} | draft_in(text)


@lru_cache(maxsize=256)
def _battles_named(data: bytes) -> list[str]:
    return battle_names(read_tree(text_of(data, ""))[0])


def _used_by(shelf: Shelf, name: str) -> list[str]:
    """The titles of the GM's other files that name this one as a battle."""
    path, titles = shelf.path(name), []
    for other, place in shelf.own().items():
        with suppress(Refusal):
            data = contents_of(place)
            if other != name and any(leads_to(each, path, [place.parent]) for each in _battles_named(data)):
                titles.append(heading_of(data, place.name).get("title", place.stem))
    return titles


def _card(name: str, path: Path) -> FileCard:
    card: FileCard = {
        "name": name,
        "title": path.name,
        "path": str(path),
        "can_delete": name != OPENED,
        "updated": 0,
    }
    try:
        heading = heading_of(contents_of(path), path.name)
        card["updated"] = path.stat().st_mtime
    except (Refusal, OSError) as error:
        return {**card, "error": str(error)}
    minutes = heading.get("minutes", "")
    return {
        **card,
        "title": heading.get("title", path.stem),
        "system": match(heading.get("system", ""), SYSTEMS),
        "pitch": heading.get("pitch", ""),
        "minutes": int(minutes) if minutes.isdecimal() and len(minutes) < 6 else None,
    }


def _place(shelf: Shelf, name: str, data: bytes) -> FilePlace:
    return {"name": name, "path": str(shelf.path(name)), "version": version_of(data)}


@router.get("/files")
def own_files(table: TheTable) -> Response:
    """A list of `FileCard`s. No file is checked, or it would take too long."""
    cards = [_card(name, path) for name, path in table.shelf.own().items()]
    return as_json(sorted(cards, key=lambda card: (card["can_delete"], -card["updated"])))


@router.get("/files/{name}/faults")
def count_faults(table: TheTable, name: str) -> FileFaults:
    path = table.shelf.path(name)
    try:
        return {
            "faults": len(check_draft(_draft(text_of(contents_of(path), path.name), path), [path.parent])[1])
        }
    except Refusal as refusal:
        return {"faults": 1, "error": str(refusal)}


@router.get("/files/{name}")
def open_file(table: TheTable, name: str, known: str = "") -> Response:
    """Only where it is, if its version is the `known` one."""
    data, path = table.shelf.read(name), table.shelf.path(name)
    found = {**_place(table.shelf, name, data), "is_own": name in table.shelf.own()}
    if found["version"] == known:
        return as_json(found)
    try:
        text = text_of(data, path.name)
    except Refusal as refusal:
        return as_json(found | {"error": str(refusal)})
    return as_json(found | {"text": text, "draft": _draft(text, path)})


@router.post("/files")
def save_as_new(table: TheTable, body: Body) -> FilePlace:
    saving = read(_Saving, body)
    data = saving.as_bytes()
    return _place(table.shelf, table.shelf.add(data, str(saving.draft.get("title", ""))), data)


@router.put("/files/{name}")
def save(table: TheTable, name: str, body: Body) -> FilePlace:
    saving = read(_Saving, body)
    had_title = not saving.text or "title" in draft_in(text_of(saving.text.encode(errors="replace"), name))
    if not had_title and saving.draft.get("title") == table.shelf.path(name).stem:
        del saving.draft["title"]
    table.shelf.replace(name, data := saving.as_bytes(), saving.version)
    if saving.retitle and not _used_by(table.shelf, name):
        name = table.shelf.retitle(name, str(saving.draft.get("title", "")))
    return _place(table.shelf, name, data)


@router.post("/drafts/open")
async def take_in(table: TheTable, request: Request, name: str) -> NewName:
    return {"name": await run_in_threadpool(store_scenario, table.shelf, await request.body(), name)}


def store_scenario(shelf: Shelf, data: bytes, name: str) -> str:
    """Copy a file to the shelf, unless the very same one is there."""
    text = text_of(data, name)
    if "title" not in draft_in(text):
        data = saved(text, _draft(text, Path(name))).encode()
    same = next(
        (each for each, path in shelf.own().items() if each != OPENED and contents_of(path) == data), None
    )
    return same or shelf.add(data, Path(name).stem)


@router.post("/files/{name}/copy")
def duplicate(table: TheTable, name: str) -> NewName:
    path = table.shelf.path(name)
    draft = _draft(text := text_of(table.shelf.read(name), path.name), path)
    title = f"{str(draft['title'])[:190]} (copy)"
    return {"name": table.shelf.add(saved(text, draft | {"title": title}).encode(), title)}


@router.get("/files/{name}/download")
def download(table: TheTable, name: str) -> Response:
    data, path = table.shelf.read(name), table.shelf.path(name)
    if bundle := scenario_bundle(table.folder, data):
        return attachment(bundle, path.stem + SCENARIO_ENDING)
    return attachment(data, path.name, "application/yaml")


@router.get("/files/{name}/used-by")
def used_by(table: TheTable, name: str) -> list[str]:
    return _used_by(table.shelf, name)


@router.delete("/files/{name}")
def delete(table: TheTable, name: str) -> NewName:
    return {"name": table.shelf.delete(name)}


@router.post("/deleted-files/{name}")
def undelete(table: TheTable, name: str) -> NewName:
    return {"name": table.shelf.undelete(name)}
