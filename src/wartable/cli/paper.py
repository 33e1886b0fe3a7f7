"""`print` and `export`: a scenario as a file for paper, or for another program."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer

from wartable.cli.options import FILE_HELP, Seed
from wartable.cli.output import remark, write
from wartable.core.errors import Refusal
from wartable.core.scenario import Scenario
from wartable.core.system import Audience
from wartable.core.words import listing
from wartable.files.scenario_file import locate, read_scenario
from wartable.forecast import MAX_RUNS, RUNS, Sampling
from wartable.paper.export_options import LARGEST_HEX, SMALLEST_HEX, ExportOptions, Format, Paper
from wartable.record.data_folder import DataFolder
from wartable.record.errors import RecordError

File = Annotated[str, typer.Argument(metavar="FILE", help=FILE_HELP)]
Out = Annotated[Path, typer.Option("-o", "--output", metavar="OUT", help="The file to write.")]
Grey = Annotated[bool, typer.Option("--black-and-white", help="Use no colour.")]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The data folder with your party, monsters and map pictures."),
]
Runs = Annotated[
    int, typer.Option(metavar="N", min=1, max=MAX_RUNS, help="Battles to sample for the forecast.")
]


def print_sheets(
    file: File,
    out: Out,
    audience: Annotated[
        Audience, typer.Option("--for", case_sensitive=False, help="Whose sheets.")
    ] = Audience.GM,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")] = Paper.A4,
    tiled: Annotated[
        bool, typer.Option("--tiled", help="Add the map in sheets, with one-inch hexes.")
    ] = False,
    black_and_white: Grey = False,
    seed: Seed = None,
    data: Data = None,
) -> None:
    """Make a PDF of the sheets for a table with no screen."""
    options = _options(audience, data, paper=paper, tiled=tiled, black_and_white=black_and_white)
    _write(file, out, Format.PDF, options, Sampling(RUNS, seed or 0, remark), data)


def export(
    file: File,
    out: Out,
    kind: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="If the ending of OUT does not say."),
    ] = None,
    audience: Annotated[
        Audience | None,
        typer.Option("--for", case_sensitive=False, help="A map is for the players unless you say."),
    ] = None,
    units: Annotated[bool, typer.Option("--units", help="Show where the armies start.")] = False,
    dark: Annotated[bool, typer.Option("--dark", help="Draw the map in its night colours.")] = False,
    black_and_white: Grey = False,
    margins: Annotated[bool, typer.Option("--margins", help="Put letters and numbers round a PNG.")] = False,
    hex_size: Annotated[
        int | None, typer.Option(metavar="N", min=SMALLEST_HEX, max=LARGEST_HEX, help="Pixels to a hex.")
    ] = None,
    table: Annotated[str | None, typer.Option(metavar="NAME", help="Which table, for Foundry.")] = None,
    runs: Runs = RUNS,
    seed: Seed = None,
    data: Data = None,
) -> None:
    """Write out the map, the tables or the forecast.

    A map is .svg or .png, tables are .md or .json (for Foundry), and a forecast is .csv.
    """
    endings = {each.ending: each for each in Format}
    if (kind := kind or endings.get(out.suffix.lower())) is None:
        raise typer.BadParameter(f"End it in {listing(endings, 'or')}, or give --format.", param_hint="OUT")
    look = {"units": units, "dark": dark, "black_and_white": black_and_white, "margins": margins}
    options = _options(audience, data, **look, hex_size=hex_size, table=table)
    _write(file, out, kind, options, Sampling(runs, seed or 0, remark), data)


def _options(audience: Audience | None, data: Path | None, **others: Any) -> ExportOptions:
    @cache
    def picture(name: str) -> bytes | None:
        folder = DataFolder(data)
        if (found := folder.pictures.find(name)) is None:
            remark(f"The map's picture is not in {folder.path}, so its terrain is drawn. See --data.")
        return found

    return ExportOptions.model_validate({"for": audience, "pictures": picture, **others})


def _with_gms_files(
    scenario: Scenario, options: ExportOptions, data: Path | None
) -> tuple[Scenario, ExportOptions]:
    """The saved party's game and level, and the bestiary, for the foes' stat lines."""
    from wartable.foes.scenario import ScenarioWithFoes
    from wartable.gm_files import reference_in, with_saved_game

    assert isinstance(scenario, ScenarioWithFoes)
    try:
        folder = DataFolder(data)
    except RecordError as error:
        remark(f"{error} The sheets are made without your saved party and monsters.")
        return scenario, options
    return with_saved_game(scenario, folder), options.but(reference=lambda: reference_in(folder.path))


def _write(
    file: str, out: Path, kind: Format, options: ExportOptions, sampling: Sampling, data: Path | None
) -> None:
    from wartable.paper.downloads import download

    scenario = read_scenario(file)
    if kind is Format.PDF and options.audience is not Audience.PLAYERS:
        scenario, options = _with_gms_files(scenario, options, data)
    made = download(scenario, kind, options, sampling)
    if os.path.exists(out) and out.samefile(locate(file)):  # noqa: PTH110 - false, too, where it cannot look
        raise Refusal(f"{out} is the scenario itself. Give another name after -o.")
    write(made.data, out)
    print(f"Wrote {out}.", *made.advice, sep="\n")
