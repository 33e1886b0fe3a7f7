import sys
from typing import Annotated

import typer

from wartable.cli.options import FILE_HELP
from wartable.core.errors import ScenarioError
from wartable.files.scenario_file import warnings_in


def check(files: Annotated[list[str], typer.Argument(metavar="FILE...", help=FILE_HELP)]) -> None:
    """Find every fault in scenario files, with its line and cure."""
    sound = True
    for file in files:
        try:
            for warning in warnings_in(file):
                print(warning, file=sys.stderr)
            print(f"{file} is ready to play.")
        except ScenarioError as error:
            print(*error.faults, sep="\n", file=sys.stderr)
            sound = False
    raise typer.Exit(0 if sound else 1)
