"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

FILE_HELP = "A scenario file, or the name of a bundled one."

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder that battles are stored in.")]
OptionalFile = Annotated[str | None, typer.Argument(metavar="[FILE]", help=FILE_HELP)]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same rolls.")]
OptionalOut = Annotated[Path | None, typer.Option("-o", "--output", metavar="OUT", help="The file to write.")]
