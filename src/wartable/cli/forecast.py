import json
import sys
from typing import Annotated

import typer

from wartable.cli.options import FILE_HELP, AsJson, Seed
from wartable.forecast import MAX_RUNS, RUNS, Sampling, report
from wartable.formats.scenario_file import read_scenario


def forecast(
    file: Annotated[str, typer.Argument(metavar="FILE", help=FILE_HELP)],
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_RUNS, help="Battles to sample.")] = RUNS,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """The odds of a whole battle, before it is played."""
    made = report(read_scenario(file), Sampling(runs, seed or 0, lambda line: print(line, file=sys.stderr)))
    print(json.dumps(made.figures) if as_json else made.text)
