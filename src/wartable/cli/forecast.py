import json
from typing import Annotated

import typer

from wartable.cli.options import FILE_HELP, AsJson, Seed
from wartable.cli.output import remark
from wartable.files.scenario_file import read_scenario
from wartable.forecast import MAX_RUNS, RUNS, Sampling, report


def forecast(
    file: Annotated[str, typer.Argument(metavar="FILE", help=FILE_HELP)],
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_RUNS, help="Battles to sample.")] = RUNS,
    seed: Seed = None,
    party: Annotated[
        bool, typer.Option("--party", help="On a hex map: weigh the party even if that is slow, or in JSON.")
    ] = False,
    tune: Annotated[
        int | None,
        typer.Option(
            metavar="PERCENT",
            min=1,
            max=99,
            help="On a hex map: propose armies with which the party's side wins this often by itself.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """The odds of a whole battle, before it is played."""
    sampling = Sampling(runs, seed or 0, remark, party, tune and tune / 100, party_if_quick=not as_json)
    made = report(read_scenario(file), sampling)
    print(json.dumps(made.figures) if as_json else made.text)
