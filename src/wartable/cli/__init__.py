"""The `wartable` command. Each subcommand has a module, and imports what is heavy only when it runs."""

import io
import sys
from typing import Annotated

import typer

from wartable.cli import (
    bestiary,
    check,
    chronicle,
    forecast,
    importing,
    listing,
    new,
    odds,
    paper,
    play,
    serve,
)
from wartable.core.errors import Refusal
from wartable.version import VERSION

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("serve")(serve.serve)
app.command("list")(listing.list_scenarios)
app.command("new")(new.new)
app.command("check")(check.check)
app.command("odds")(odds.odds)
app.command("forecast")(forecast.forecast)
app.command("play")(play.play)
app.command("import")(importing.import_file)
app.command("print")(paper.print_sheets)
app.command("export")(paper.export)
app.command("chronicle")(chronicle.chronicle)
app.add_typer(bestiary.app, name="bestiary")


@app.callback(invoke_without_command=True)
def wartable(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Prepare, run and forecast a mass battle. With no command, start the app."""
    if show_version:
        print(f"wartable {VERSION}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack the letters of a name
    try:
        app(prog_name="wartable")
    except Refusal as refusal:
        sys.exit(str(refusal))
    except MemoryError:
        sys.exit("This computer has too little memory for that. Close other programs, or ask for less.")
    except OSError as error:  # such as a full disk behind `>`
        sys.exit(f"{error.filename or 'The output'} cannot be used ({error.strerror}).")
