from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from wartable.cli.options import Data
from wartable.cli.output import write
from wartable.copies import import_battle
from wartable.core.errors import Refusal
from wartable.core.system import Audience
from wartable.core.words import fold, quote, suggest
from wartable.record.battle_file import Summary
from wartable.record.data_folder import DataFolder
from wartable.record.schema import ENDING
from wartable.record.transfer import MAX_IMPORT_BYTES
from wartable.referee import Referee

if TYPE_CHECKING:
    from wartable.chronicle import History

_WHICH = "A stored battle's title or id, or an exported file. Without it, the last played."
_WHERE = "A .md or .html file to write. Without it, Markdown is printed."


def chronicle(
    battle: Annotated[str | None, typer.Argument(metavar="[BATTLE]", help=_WHICH)] = None,
    out: Annotated[Path | None, typer.Option("-o", "--output", metavar="OUT", help=_WHERE)] = None,
    audience: Annotated[
        Audience, typer.Option("--for", case_sensitive=False, help="Whose edition.")
    ] = Audience.GM,
    data: Data = None,
) -> None:
    """Tell a battle's story, as Markdown or a web page with a replay."""
    from wartable import chronicle as telling

    ending = out.suffix.lower() if out else ".md"
    if ending not in (".md", ".html"):
        raise typer.BadParameter("End it in .md or .html.", param_hint="OUT")
    story = telling.chronicle(_history(battle, data), audience)
    text = telling.as_page(story).html if ending == ".html" else telling.as_markdown(story)
    write(text.encode(), out)
    if out:
        print(f"Wrote {out}.")


def _history(battle: str | None, data: Path | None) -> "History":
    from wartable.chronicle import History

    with ExitStack() as stack:
        if battle and battle.lower().endswith(ENDING):
            folder = DataFolder(stack.enter_context(TemporaryDirectory()))
            path = folder.battle(import_battle(folder, _bytes_of(battle)))
        else:
            path = _stored(DataFolder(data), battle)
        with closing(Referee.open(path)) as referee:
            return History.of(referee.timeline, referee.file.pictures())


def _bytes_of(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_IMPORT_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{name} cannot be read ({error.strerror}).") from None


def _stored(folder: DataFolder, name: str | None) -> Path:
    """Of several with one title, the last played."""
    titles = {key: each.title if isinstance(each, Summary) else key for key, each in folder.battles().items()}
    for key, title in titles.items():
        if name is None or fold(name) in (fold(key), fold(title)):
            return folder.battle(key)
    if name is None:
        raise Refusal(f"No battle has been played in {folder.path}, so there is nothing to tell.")
    raise Refusal(
        f"No stored battle is called {quote(name)}. {suggest(name, dict.fromkeys(titles.values()))}"
    )
