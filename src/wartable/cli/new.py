import json
import secrets
from typing import Annotated

import typer

from wartable.cli.options import AsJson, Data, OptionalOut
from wartable.cli.output import remark, write
from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal
from wartable.core.words import listing, percent
from wartable.library import SCHEMA, starter

_FIRST = next(iter(SYSTEMS))
_System = Annotated[str, typer.Argument(metavar="[SYSTEM]", help=f"{listing(SYSTEMS, 'or')}.")]


def _chance(typed: str) -> float:
    try:
        number = float(typed.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = 0
    if not 1 <= number <= 99:
        raise typer.BadParameter("give a percentage from 1 to 99, such as 40.")
    return number / 100


def new(
    system: _System = _FIRST,
    against: Annotated[
        str | None, typer.Option(metavar="PACK", help="Deal a battle against this enemy.")
    ] = None,
    where: Annotated[str | None, typer.Option(metavar="PLACE", help="Where it is fought.")] = None,
    odds: Annotated[
        float | None, typer.Option(metavar="PERCENT", parser=_chance, help="The party's side's chance.")
    ] = None,
    minutes: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10_000, help="About how long it should take.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed deals the same battle.")
    ] = None,
    show_list: Annotated[bool, typer.Option("--list", help="List the packs and the places.")] = False,
    as_json: AsJson = False,
    data: Data = None,
    out: OptionalOut = None,
) -> None:
    """Write a commented scenario to start from, or deal a whole battle against an enemy."""
    if as_json and not show_list:
        raise typer.BadParameter("it goes with --list.", param_hint="--json")
    if against is None and any(each is not None for each in (where, odds, minutes, seed)):
        raise typer.BadParameter("say who the enemy is. --list names them.", param_hint="--against")
    if show_list:
        write(_packs_and_places(data, as_json).encode(), out, overwrite=False)
        return
    if against is None:
        text = f"# yaml-language-server: $schema={SCHEMA.as_uri()}\n{starter(system).read_text('utf-8')}"
    else:
        seed = secrets.randbelow(100_000) if seed is None else seed
        text = _dealt(
            data, system=system, against=against, where=where, odds=odds, minutes=minutes, seed=seed
        )
    write(text.encode(), out, overwrite=False)
    if out:
        remark(f"Wrote {out}. Change it in a text editor, or with `wartable serve {out}`.")


def _packs_and_places(data: Data, as_json: bool) -> str:
    from wartable.dealing.pack_files import choices, pack_paths, place_paths
    from wartable.record.data_folder import DataFolder

    paths = {"packs": pack_paths(DataFolder.location(data)), "places": place_paths()}
    if as_json:
        return json.dumps({kind: list(named) for kind, named in paths.items()}) + "\n"
    return "\n".join(
        f"{kind.title()}\n"
        + "".join(f"  {each['name']:18}{each['title']}. {each['about']}\n" for each in choices(named))
        for kind, named in paths.items()
    )


def _dealt(data: Data, **asked: object) -> str:
    from pydantic import ValidationError

    from wartable.core.explain import explain_all
    from wartable.dealing.dealer import deal, inputs_for
    from wartable.dealing.inputs import DealRequest
    from wartable.files.scenario_text import scenario_text
    from wartable.record.data_folder import DataFolder

    try:
        request = DealRequest.model_validate(asked)
    except ValidationError as error:
        raise Refusal(explain_all(error)) from None
    inputs = inputs_for(request, DataFolder.location(data))
    dealt = deal(inputs, remark)
    remark(
        f"{dealt['draft']['title']}: about {inputs.minutes} minutes,"
        f" {percent(dealt['chance'])} {dealt['chance_of']}. The seed was {inputs.request.seed}."
    )
    return scenario_text(dealt["draft"])
