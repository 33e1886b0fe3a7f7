"""The GM's bestiary: adding to it, searching it, reading an entry or any note, and removing some."""

from math import inf
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Base64Bytes, Field, ValidationError
from starlette.concurrency import run_in_threadpool

from wartable.bestiary.search import search
from wartable.bestiary.store import MAX_ENTRIES, Bestiary
from wartable.bestiary.views import AddingReport, EntryText
from wartable.core.errors import Unreadable
from wartable.core.model import Model
from wartable.markdown_tree import markdown_tree
from wartable.screens.replies import Body, as_json, read
from wartable.web.routes import TheTable

_MAX_ID = 2**53
_MAX_NOTE = 200_000

router = APIRouter(prefix="/app")


async def _bestiary(table: TheTable) -> Bestiary:
    return Bestiary(table.folder.path)


TheBestiary = Annotated[Bestiary, Depends(_bestiary)]


class _File(Model):
    name: Annotated[str, Field(max_length=1000)]
    """With its path, if it is in a folder that was dropped. Empty for pasted text."""
    data: Base64Bytes


class _Upload(Model):
    files: tuple[_File, ...]


class _Note(Model):
    text: Annotated[str, Field(max_length=_MAX_NOTE)]


class _Removal(Model):
    ids: Annotated[tuple[Annotated[int, Field(ge=1, le=_MAX_ID)], ...], Field(min_length=1)]


@router.post("/uploads/bestiary")
async def add(bestiary: TheBestiary, request: Request) -> Response:
    return as_json(await run_in_threadpool(_add, bestiary, await request.body()))


def _add(bestiary: Bestiary, body: bytes) -> AddingReport:
    from wartable.bestiary.adding import add_files
    from wartable.bestiary.reading import MonsterFile

    try:
        files = _Upload.model_validate_json(body).files
    except ValidationError:
        raise Unreadable("The body must be a JSON object that lists the files.") from None
    return add_files(bestiary, (MonsterFile(each.name, each.data, "/" in each.name) for each in files))


@router.get("/bestiary")
def find(
    bestiary: TheBestiary,
    words: Annotated[str, Query(max_length=1000)] = "",
    game: str | None = None,
    lowest: float = -inf,
    highest: float = inf,
    limit: Annotated[int, Query(ge=1, le=MAX_ENTRIES)] = 50,
) -> Response:
    return as_json(search(bestiary, words, game=game, lowest=lowest, highest=highest, limit=limit))


@router.get("/bestiary/backups")
def backups(bestiary: TheBestiary) -> Response:
    return as_json(bestiary.backups())


@router.post("/bestiary/backups/{backup_id}/restore")
def restore_backup(bestiary: TheBestiary, backup_id: str) -> Response:
    return as_json({"added": bestiary.add_from_backup(backup_id)})


@router.get("/bestiary/{entry_id}")
def entry(bestiary: TheBestiary, entry_id: Annotated[int, Path(ge=1, le=_MAX_ID)]) -> Response:
    return as_json(EntryText(markdown=markdown_tree(bestiary.monster(entry_id).text)))


@router.post("/markdown")
def markdown(body: Body) -> Response:
    return as_json(EntryText(markdown=markdown_tree(read(_Note, body).text)))


@router.post("/bestiary/remove")
def remove(bestiary: TheBestiary, body: Body) -> Response:
    bestiary.remove(read(_Removal, body).ids)
    return as_json({"ok": True})


@router.post("/bestiary/restore")
def restore(bestiary: TheBestiary) -> Response:
    bestiary.restore()
    return as_json({"ok": True})
