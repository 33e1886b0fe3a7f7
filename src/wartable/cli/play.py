import json
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Annotated

import typer

from wartable.cli.options import Data, OptionalFile, Seed
from wartable.core.errors import Refusal
from wartable.core.requests import MAX_COMMAND_BYTES, decode
from wartable.files.scenario_file import read_scenario
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee


def play(
    file: OptionalFile = None,
    seed: Seed = None,
    data: Data = None,
    resume: Annotated[bool, typer.Option("--resume", help="Take up the battle last played.")] = False,
) -> None:
    """Drive a battle by JSON lines. Each command in gets one reply out."""
    if resume == (file is not None) or (resume and seed is not None):
        raise typer.BadParameter("Give a FILE to start, or --resume with neither FILE nor --seed.")
    if file is None:
        referee = Referee.open(DataFolder(data).newest())
    else:
        referee = Referee.start(read_scenario(file), seed, DataFolder(data) if data else None)
    with closing(referee):
        for line in _lines():
            try:
                reply: object = referee.do(decode(line))
            except Refusal as refusal:
                reply = {"ok": False, "error": str(refusal)}
            print(json.dumps(reply), flush=True)


def _lines() -> Iterator[bytes]:
    """The lines of standard input that are not blank. Of one past the limit, only the start is held."""
    while sys.stdin and (line := sys.stdin.buffer.readline(MAX_COMMAND_BYTES + 1)):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_COMMAND_BYTES)
        if line.strip():
            yield line
