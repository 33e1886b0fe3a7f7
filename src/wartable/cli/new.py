import sys
from pathlib import Path
from typing import Annotated

import typer

from wartable.catalog import SYSTEMS, system_named
from wartable.core.errors import Refusal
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
    if out is None:
        sys.stdout.buffer.write(data)
        return
    try:
        with out.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise Refusal(f"{out} is already there. Give another name after -o.") from None
    except OSError as error:
        raise Refusal(f"{out}: This cannot be written ({error.strerror}).") from None
    print(f"Wrote {out}. Change it in a text editor, or with `wartable serve {out}`.", file=sys.stderr)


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
