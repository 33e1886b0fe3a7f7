import sys
from typing import Annotated

import typer

from wartable import api
from wartable.cli.options import FILE_HELP


def check(files: Annotated[list[str], typer.Argument(metavar="FILE...", help=FILE_HELP)]) -> None:
    """Find every fault in scenario files, with its line and cure."""
    sound = True
    for file in files:
        if faults := api.check(file):
            print(*faults, sep="\n", file=sys.stderr)
            sound = False
        else:
            print(f"{file} is ready to play.")
    raise typer.Exit(0 if sound else 1)
