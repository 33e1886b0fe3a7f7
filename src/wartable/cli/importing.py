import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wartable.cli.options import OptionalOut
from wartable.cli.output import remark, write
from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal
from wartable.core.words import count, fold, listing, match, quote

if TYPE_CHECKING:
    from wartable.files.importing.importer import Finding

_ROLES = ("entry", "headings", "title", "side", "detail", "wrapped", "skip")


def import_file(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A map, table, army or roster. - is standard input.")
    ] = None,
    out: OptionalOut = None,
    show: Annotated[bool, typer.Option("--list", help="Only list its tables, and how one is read.")] = False,
    table: Annotated[
        str, typer.Option(metavar="N", help="Which of its tables, by number, title or a column's heading.")
    ] = "1",
    rows: Annotated[
        str | None, typer.Option(metavar="1-8,12", help="The entries to keep, in their new order.")
    ] = None,
    system: Annotated[str | None, typer.Option(metavar="NAME", help="The system that it is for.")] = None,
    kind: Annotated[
        str | None, typer.Option("--as", metavar="KIND", help="What to read it as, such as army or roster.")
    ] = None,
    line: Annotated[
        list[str] | None,
        typer.Option(metavar="3-5=ROLE", help=f"What lines are: {listing(_ROLES, 'or')}. May be repeated."),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=KEY", help="What a column holds, or skip. May be repeated."),
    ] = None,
    numbers: Annotated[
        str | None, typer.Option(metavar="rolls|counts", help="What the numbers that start its lines are.")
    ] = None,
    crop: Annotated[
        str | None, typer.Option(metavar="C4:N12", help="The corners of the map to keep.")
    ] = None,
    terrain: Annotated[
        list[str] | None, typer.Option(metavar="THEIRS=OURS", help="What a terrain becomes. May be repeated.")
    ] = None,
    reveal: Annotated[bool, typer.Option("--reveal", help="Show terrain that was the GM's alone.")] = False,
    template: Annotated[
        str | None, typer.Option(metavar="army|roster", help="Write a CSV file to fill in, and stop.")
    ] = None,
) -> None:
    """Make a scenario from a hex map, roll table, army or roster."""
    from wartable.files.foreign import MAX_BYTES, ForeignFile
    from wartable.files.importing.findings import findings_in, importers

    offered = importers(system and _one_of(system, [name for name in SYSTEMS if importers(name)], "--system"))
    if template:
        templates = {name: each.template for name, each in offered.items() if each.template}
        return write(templates[_one_of(template, list(templates), "--template")].encode(), out)
    if file is None:
        raise typer.BadParameter("Name the file to import.", param_hint="FILE")
    wanted = [offered[_one_of(kind, list(offered), "--as")]] if kind else list(offered.values())
    first = {"1": _one_of(numbers.removesuffix("s"), ["roll", "count"], "--numbers")} if numbers else {}
    given = {
        "rows": rows and tuple(_numbers(rows, "--rows")),
        "lines": {label: role for each in line or () for label, role in _roles(each)},
        "columns": first | dict(_pair(each, "--column", "Foe=name") for each in column or ()),
        "crop": crop and _corners(crop),
        "terrain": dict(_pair(each, "--terrain", "jungle=forest") for each in terrain or ()),
        "reveal": reveal,
    }
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if str(file) == "-" else None
        findings = findings_in(ForeignFile.at(file) if data is None else ForeignFile("", data), wanted)
        found = _chosen(findings, table)
        choices = _choices(found, {key: value for key, value in given.items() if value})
        if show:
            for number, each in enumerate(findings, start=1):
                print(f"{number}. {each.title or 'Untitled'}: {each.summary()}")
                print(*(f"   {row}\n" for row in found.listing(choices) if each is found), sep="", end="")
            return None
        if out and out.exists() and file.exists() and out.samefile(file):
            raise Refusal("The scenario would overwrite it. Give -o another name.")
        drafted = found.draft(choices)
        text = drafted.text()
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from None
    replaced = f"{out} was there already, and is replaced." if out and out.is_file() else ""
    write(text.encode(), out)
    several = f"This is one of {len(findings)} in the file. Choose with --table." * (len(findings) > 1)
    for words in filter(None, [*drafted.remarks, drafted.warning, several, found.advice, replaced]):
        remark(words)
    return None


def _one_of(typed: str, known: Sequence[str], flag: str) -> str:
    if (name := match(typed, known)) is None:
        raise typer.BadParameter(f"Use {listing(known, 'or')}.", param_hint=flag)
    return name


def _numbers(typed: str, flag: str) -> Iterator[int]:
    parts = typed.replace(" ", "").split(",")
    spans = [found for part in parts if (found := re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part))]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans]
    if len(spans) < len(parts) or sum(abs(last - first) + 1 for first, last in ends) > 1000:
        raise typer.BadParameter("Name up to 1,000, like 1-8,12,10.", param_hint=flag)
    for first, last in ends:
        yield from range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _roles(typed: str) -> Iterator[tuple[str, str]]:
    lines, role = _pair(typed, "--line", "3-5=skip")
    for label in [lines] if re.fullmatch(r"\d+\.\d+", lines) else _numbers(lines, "--line"):
        yield str(label), _one_of(role, _ROLES, "--line")


def _corners(typed: str) -> list[str]:
    if len(corners := re.split(r"[:-]", typed)) != 2 or not all(
        re.search(r"\w\d *$", each) for each in corners
    ):
        raise typer.BadParameter("Name two opposite corners, like C4:N12.", param_hint="--crop")
    return corners


def _pair(typed: str, flag: str, example: str) -> tuple[str, str]:
    left, _, right = typed.partition("=")
    if not right:
        raise typer.BadParameter(f"Write it like {example}.", param_hint=flag)
    return left.strip(), right.strip()


def _chosen(findings: "list[Finding[Any]]", typed: str) -> "Finding[Any]":
    for number, found in enumerate(findings, start=1):
        if fold(typed) in (str(number), fold(found.title), *map(fold, found.title.rsplit(": ", 1))):
            return found
    raise Refusal(f"It has no table {quote(typed)}, but {count(len(findings), 'other')}. See --list.")


def _choices(found: "Finding[Any]", given: dict[str, Any]) -> Any:
    from pydantic import ValidationError

    from wartable.core.explain import explain_all

    for key in given.keys() - found.choices.model_fields.keys():
        flag = key if key == "rows" else key.removesuffix("s")
        raise Refusal(f"--{flag} is not for {found.importer.noun}, which this was read as.")
    try:
        return found.choices.model_validate(given)
    except ValidationError as error:
        raise Refusal(explain_all(error)) from None
