import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wartable.cli.options import OptionalOut
from wartable.cli.output import remark, write
from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal
from wartable.core.words import count, fold, listing, match, quote

if TYPE_CHECKING:
    from wartable.files.importing.findings import Finding
    from wartable.systems.flashpoints.rules.hexes import Hex


def import_file(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A map, table, army or roster. - is standard input.")
    ] = None,
    out: OptionalOut = None,
    show: Annotated[bool, typer.Option("--list", help="Only list its tables, or a map's terrain.")] = False,
    table: Annotated[str, typer.Option(metavar="N", help="Which of its tables, by number or title.")] = "1",
    rows: Annotated[
        str | None, typer.Option(metavar="1-8,12", help="The entries to keep, in their new order.")
    ] = None,
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="What a list is for, if not a Moshpit.")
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
    from wartable.files.importing.drafts import Choices, draft
    from wartable.files.importing.findings import KINDS, TEMPLATES, Kind, findings_in

    if template:
        return write(TEMPLATES[_one_of(template, list(TEMPLATES), "--template")].encode(), out)
    if file is None:
        raise typer.BadParameter("Name the file to import.", param_hint="FILE")
    system = system and _one_of(system, list(SYSTEMS), "--system")
    choices = Choices(
        system="flashpoints" if system == "flashpoints" else "moshpit",
        rows=None if rows is None else tuple(_numbers(rows)),
        crop=None if crop is None else _corners(crop),
        terrain=dict(map(_pair, terrain or [])),
        reveal=reveal,
    )
    wants: dict[str | None, Kind] = {"moshpit": "table", "control-points": "roster"}
    try:
        source = (
            ForeignFile("", sys.stdin.buffer.read(MAX_BYTES + 1))
            if str(file) == "-"
            else ForeignFile.at(file)
        )
        findings = findings_in(source, wants.get(system))
        if show:
            return print(*_contents(findings, choices.terrain), sep="\n")
        found = _chosen(findings, table)
        kind = KINDS[type(found)]
        for flag, given, suits in (
            ("--rows", rows, "table"),
            ("--crop", crop, "map"),
            ("--terrain", terrain, "map"),
        ):
            if given and kind != suits:
                raise Refusal(
                    f"{flag} is for a {suits}, and this was read as {'an' if kind == 'army' else 'a'} {kind}."
                )
        if out and out.exists() and file.exists() and out.samefile(file):
            raise Refusal("The scenario would overwrite it. Give -o another name.")
        drafted = draft(found, choices)
        text = drafted.text()
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from None
    write(text.encode(), out)
    remarks = [*source.doubts, *drafted.remarks, drafted.warning]
    if len(findings) > 1:
        remarks.append(f"This is one of {len(findings)} in the file. See --list, and choose with --table.")
    if kind == "map":
        remarks.append("To see what each terrain became use --list, and to change one --terrain THEIRS=OURS.")
    for line in filter(None, remarks):
        remark(line)
    return None


def _one_of(typed: str, known: list[str], flag: str) -> str:
    if (name := match(typed, known)) is None:
        raise typer.BadParameter(f"Use {listing(known, 'or')}.", param_hint=flag)
    return name


def _numbers(typed: str) -> Iterator[int]:
    parts = typed.replace(" ", "").split(",")
    spans = [found for part in parts if (found := re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part))]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans]
    if len(spans) < len(parts) or sum(abs(last - first) + 1 for first, last in ends) > 1000:
        raise typer.BadParameter("Name up to 1,000 entries, like 1-8,12,10.", param_hint="--rows")
    for first, last in ends:
        yield from range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _corners(typed: str) -> "tuple[Hex, Hex]":
    from wartable.systems.flashpoints.rules.hexes import Hex

    try:
        first, last = map(Hex.parse, re.split(r"[:-]", typed))
    except ValueError:
        raise typer.BadParameter("Name two opposite corners, like C4:N12.", param_hint="--crop") from None
    return first, last


def _pair(typed: str) -> tuple[str, str]:
    theirs, _, ours = typed.partition("=")
    if not ours:
        raise typer.BadParameter("Write it like jungle=forest.", param_hint="--terrain")
    return theirs.strip(), ours.strip()


def _chosen(findings: "list[Finding]", typed: str) -> "Finding":
    for number, found in enumerate(findings, start=1):
        if fold(typed) in (str(number), fold(found.title)):
            return found
    raise Refusal(f"It has no table {quote(typed)}, but {count(len(findings), 'other')}. See --list.")


def _contents(findings: "list[Finding]", terrain: dict[str, str]) -> Iterator[str]:
    from wartable.files.importing.findings import summary
    from wartable.systems.flashpoints.importing.maps.conversion import meanings_for
    from wartable.systems.flashpoints.importing.maps.foreign_map import ForeignMap

    for number, found in enumerate(findings, start=1):
        yield f"{number}. {found.title or 'Untitled'}: {summary(found)}"
        if isinstance(found, ForeignMap):
            hexes = found.kinds()
            for theirs, ours in meanings_for(found, terrain).items():
                yield f"   {quote(theirs)} = {ours or '?'} ({count(hexes[theirs], 'hex', 'hexes')})"
