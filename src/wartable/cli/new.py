from typing import Annotated

import typer

from wartable.cli.options import OptionalOut
from wartable.cli.output import remark, write
from wartable.core.catalog import SYSTEMS
from wartable.core.words import listing
from wartable.library import SCHEMA, starter

_FIRST = next(iter(SYSTEMS))
_System = Annotated[str, typer.Argument(metavar="[SYSTEM]", help=f"{listing(SYSTEMS, 'or')}.")]


def new(
    system: _System = _FIRST,
    out: OptionalOut = None,
) -> None:
    """Write a commented scenario to start from."""
    text = starter(system).read_text(encoding="utf-8")
    write(f"# yaml-language-server: $schema={SCHEMA.as_uri()}\n{text}".encode(), out, overwrite=False)
    if out:
        remark(f"Wrote {out}. Change it in a text editor, or with `wartable serve {out}`.")
