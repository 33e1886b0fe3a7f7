"""`wartable bestiary`: the GM's own monsters."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wartable.cli.options import AsJson, Data
from wartable.cli.output import remark
from wartable.core.errors import Refusal

if TYPE_CHECKING:
    from wartable.bestiary.store import Bestiary

app = typer.Typer(help="Add, list and remove your own monsters.", rich_markup_mode=None)


def _bestiary(data: Path | None) -> "Bestiary":
    from wartable.bestiary.store import Bestiary
    from wartable.record.data_folder import DataFolder

    return Bestiary(DataFolder(data).path)


@app.command("add")
def add(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Files of monsters, or folders.", readable=False)
    ],
    data: Data = None,
) -> None:
    """Add every monster that can be read, and name the rest."""
    from wartable.bestiary.adding import add_files, files_at

    report = add_files(_bestiary(data), files_at(files))
    for line in (*report["remarks"], *report["unread"]):
        remark(line)
    print(report["summary"])
    raise typer.Exit(1 if report["unread"] or not report["first"] else 0)


@app.command("list")
def list_monsters(as_json: AsJson = False, data: Data = None) -> None:
    """List the monsters, in the order added."""
    monsters = _bestiary(data).monsters()
    if as_json:
        keys = ("name", "hp", "ac", "rank", "text")
        print(json.dumps([{key: getattr(each, key) for key in keys} for each in monsters]))
        return
    width = max((len(each.name) for each in monsters), default=0)
    for each in monsters:
        ac = "-" if each.ac is None else each.ac
        print(f"{each.name:{width}}  {each.hp:4} hp  AC {ac:2}  rank {each.rank or '-':5}  {each.game or ''}")


@app.command("remove")
def remove(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Monsters, as the list names them.")],
    data: Data = None,
) -> None:
    """Remove every monster that has one of these names."""
    from wartable.core.words import fold, nearest, quote

    bestiary = _bestiary(data)
    entries = bestiary.listing().entries
    known = {fold(each["name"]): each["name"] for each in entries}
    for name in names:
        if fold(name) not in known:
            hint = f" Did you mean {near}?" if (near := nearest(name, known.values())) else ""
            raise Refusal(f"The bestiary has no {quote(name)}, so nothing was removed.{hint}")
    wanted = set(map(fold, names))
    chosen = [each for each in entries if fold(each["name"]) in wanted]
    bestiary.remove(each["id"] for each in chosen)
    print(f"Removed {', '.join(each['name'] for each in chosen)}.")
