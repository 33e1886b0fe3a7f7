from pathlib import Path
from typing import Annotated

import typer

from wartable.catalog import SYSTEMS, system_named
from wartable.cli.output import remark, write
from wartable.core.words import listing
from wartable.library import SCHEMA, starter


def new(
    system: Annotated[str, typer.Argument(metavar="[SYSTEM]", help=f"{listing(SYSTEMS, 'or')}.")] = SYSTEMS[
        0
    ],
    out: Annotated[Path | None, typer.Option("-o", "--out", metavar="OUT", help="The file to write.")] = None,
) -> None:
    """Write a commented scenario to start from."""
    data = f"# yaml-language-server: $schema={SCHEMA.as_uri()}\n{_text(system_named(system).name)}".encode()
    write(data, out, overwrite=False)
    if out:
        remark(f"Wrote {out}. Change it in a text editor, or with `wartable serve {out}`.")


def _text(system: str) -> str:
    """Without a starter file, it is the app's own starter, with what its keys say of themselves."""
    if starter(system).is_file():
        return starter(system).read_text(encoding="utf-8")
    from wartable.formats.scenario_text import scenario_text
    from wartable.web.screens import screen_for

    keys = system_named(system).scenario.model_fields
    return scenario_text(
        screen_for(system).starter(), {key: each.description or "" for key, each in keys.items()}
    )
