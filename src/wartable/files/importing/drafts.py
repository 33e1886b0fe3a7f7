"""A scenario from what was found, with placeholders where the file had nothing to give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from wartable.core.errors import Refusal, ScenarioError
from wartable.core.model import Model
from wartable.core.scenario import FORMAT
from wartable.core.words import fold, unused_name
from wartable.dice.notation import parse
from wartable.files.importing.findings import Finding
from wartable.files.scenario_file import parse_scenario
from wartable.files.scenario_text import scenario_text
from wartable.files.spreadsheets import MAX_ROWS as MAX_ENTRIES
from wartable.files.tables.clean_text import tidy
from wartable.files.tables.entries import flashpoint_entries, moshpit_entries
from wartable.files.tables.roll_table import RollTable
from wartable.systems.control_points.importing import Roster
from wartable.systems.flashpoints.importing.armies import Armies
from wartable.systems.flashpoints.importing.deployment import Sides, deployed, open_field
from wartable.systems.flashpoints.importing.maps.conversion import Conversion, crop_to, meanings_for
from wartable.systems.flashpoints.importing.maps.foreign_map import MAX_KINDS, ForeignMap
from wartable.systems.flashpoints.rules.field import Map
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.moshpit.rules.scenario import DEFAULT_ROUNDS, MAX_ROWS
from wartable.systems.moshpit.rules.table import DIE, FIRST_NUMBER

_STAND_INS: Sides = {
    "Defenders": [{"name": "First company", "type": "pikemen"}],
    "Attackers": [{"name": "First warband", "type": "cavalry"}],
}
_PLACEHOLDER = "A placeholder. Write your own."
_PLACEHOLDERS = "Placeholders. Write your own."


class Choices(Model):
    """What the GM has settled. Each kind of finding heeds its own."""

    system: Literal["moshpit", "flashpoints"] = "moshpit"
    """What a table is for."""
    rows: Annotated[tuple[int, ...], Field(max_length=MAX_ENTRIES)] | None = None
    """The entries of a table to keep, counted from 1, in their new order."""
    crop: tuple[Hex, Hex] | None = None
    terrain: Annotated[dict[str, str], Field(max_length=MAX_KINDS)] = {}  # noqa: RUF012
    reveal: bool = False


@dataclass(frozen=True)
class Draft:
    scenario: dict[str, Any]
    comments: dict[str, str]
    remarks: Sequence[str]
    warning: str | None = None

    def text(self) -> str:
        """As a file, which has been checked."""
        text = scenario_text(self.scenario, self.comments)
        try:
            parse_scenario(text.encode(), "")
        except ScenarioError as error:
            raise Refusal(f"It makes no sound scenario. {error.faults[0].partition(' ')[2]}") from None
        return text


def draft(found: Finding, choices: Choices) -> Draft:
    match found:
        case ForeignMap():
            return _of_map(found, choices)
        case RollTable():
            return _of_table(found, choices)
        case Armies():
            return _of_armies(found)
        case Roster():
            return _of_roster(found)


def reach_of(entries: Sequence[dict[str, Any]]) -> tuple[int, int]:
    """The longest fight that a Moshpit's rows expect, and how many rows a roll after it can reach (M5)."""
    longest = max(
        parse(rounds).highest for rounds in {DEFAULT_ROUNDS, *(e.get("rounds") for e in entries)} if rounds
    )
    return longest, longest + DIE - FIRST_NUMBER + 1


def _heading(system: str, title: str) -> dict[str, Any]:
    return {"format": FORMAT, "system": system, "title": tidy(title)[:200].strip() or "Imported battle"}


def _battle(title: str, ground: dict[str, Any], sides: Sides) -> dict[str, Any]:
    field = Map.model_validate(ground | {"labels": ()}).field()
    return _heading("flashpoints", title) | {"map": ground, "sides": deployed(sides, field)}


def _of_map(source: ForeignMap, choices: Choices) -> Draft:
    meanings = meanings_for(source, choices.terrain)
    conversion = Conversion(crop_to(source, choices.crop), meanings, choices.reveal)
    scenario = _battle(source.title, conversion.as_map(), _STAND_INS)
    return Draft(scenario, {"sides": _PLACEHOLDERS}, list(conversion.remarks()), conversion.warning())


def _of_table(table: RollTable, choices: Choices) -> Draft:
    kept = range(1, len(table.rows) + 1) if choices.rows is None else choices.rows
    if stray := [number for number in kept if not 1 <= number <= len(table.rows)]:
        raise Refusal(f"The table has no entry {stray[0]}: they run from 1 to {len(table.rows)}.")
    if not 1 <= len(kept) <= MAX_ROWS:
        raise Refusal(f"A table has 1 to {MAX_ROWS:,} rows, not {len(kept):,}. Choose which to keep.")
    rows = [table.rows[number - 1] for number in kept]
    remarks = list(table.remarks)
    if any(row.numbers and row.numbers.low < row.numbers.high for row in rows):
        remarks.append("Each entry became one row, whatever its range.")
    if choices.system == "flashpoints":
        scenario = _battle(table.title, open_field(_STAND_INS), _STAND_INS)
        scenario["flashpoints"] = flashpoint_entries(rows)
        return Draft(scenario, {"map": _PLACEHOLDER, "sides": _PLACEHOLDERS}, remarks)
    entries = moshpit_entries(rows)
    if any(not row.numbers or row.numbers.low != n for n, row in enumerate(rows, FIRST_NUMBER)):
        remarks.append(f"The rows are renumbered from {FIRST_NUMBER}, and should run from weakest to worst.")
    scenario = _heading("moshpit", table.title) | {
        "objective": "Reach the far side of the battle.",
        "openers": [{"name": "The short way, well guarded"}, {"name": "The long way round"}],
        "table": entries,
    }
    comments = {"objective": _PLACEHOLDER, "openers": _PLACEHOLDERS}
    comments["table"] = f"From weakest to worst. The first entry is row {FIRST_NUMBER}."
    return Draft(scenario, comments, remarks, next(_out_of_reach(entries), None))


def _out_of_reach(entries: Sequence[dict[str, Any]]) -> Iterator[str]:
    longest, reach = reach_of(entries)
    if len(entries) > 2 * reach:
        yield (
            f"Most rows could never come up. The roll is d{DIE} + the rounds of the last fight, so fights of"
            f" up to {longest} rounds reach only the first {reach} of these {len(entries)}."
            " Keep about that many, from weakest to worst."
        )


def _of_armies(armies: Armies) -> Draft:
    sides, remarks, comments = dict(armies.sides), list(armies.remarks), {"map": _PLACEHOLDER}
    if unplaced := sum("at" not in unit for units in sides.values() for unit in units):
        remarks.append(f"Units with no hex were lined up on an open field ({unplaced}).")
    if len(sides) == 1:
        taken = {fold(each) for side, units in sides.items() for each in (side, *(u["name"] for u in units))}
        name = unused_name("The enemy", taken)
        sides[name] = [{"name": name, "type": "pikemen"}]
        comments["sides"] = "The second side is a placeholder. Write your own."
    return Draft(_battle(armies.title, open_field(sides), sides), comments, remarks)


def _of_roster(roster: Roster) -> Draft:
    teams = {fold(unit["team"]): unit["team"] for unit in roster.units if "team" in unit}
    objectives = [{"name": name, "threshold": 3} for name in teams.values() or ["The first objective"]]
    scenario = _heading("control-points", roster.title) | {"objectives": objectives, "roster": roster.units}
    comment = "The thresholds are placeholders. Write your own." if teams else _PLACEHOLDER
    return Draft(scenario, {"objectives": comment}, roster.remarks)
