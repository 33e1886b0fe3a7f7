from typing import Annotated

import typer

from wartable.cli.options import Data, OptionalFile
from wartable.core.garbage import collector_paused


def serve(
    file: OptionalFile = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The port to listen on.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let the players' phones join.")] = False,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the GM's screen.")] = False,
) -> None:
    """Start the app, and open the GM's screen."""
    with collector_paused():
        from wartable.web.server import run

    run(file, port=port, lan=lan, data=data, browser=not no_browser)
