"""The openers, the encounter table and stray fire."""

from collections.abc import Iterator

from wartable.dice.notation import dice_in, fill_in
from wartable.foes.keys import Danger, SetPiece
from wartable.paper.blocks import Block, aloud, aside, heading, lead_in, paragraph, strong, table
from wartable.paper.stat_lines import StatLines, Total
from wartable.paper.tables import ExportTable
from wartable.systems.moshpit.rules.fights import plan_of, plan_of_piece, usual_danger
from wartable.systems.moshpit.rules.house_rules import TougherChoice
from wartable.systems.moshpit.rules.scenario import Foe, Moshpit, Opener, Row
from wartable.systems.moshpit.rules.state import State, setup
from wartable.systems.moshpit.rules.table import DIE


def tables(scenario: Moshpit) -> Iterator[ExportTable]:
    numbered = setup(scenario).table
    yield ExportTable(
        "Encounters",
        ("Encounter", "Rounds", "Read aloud", "Notes"),
        [(row.name, row.rounds or "", row.read_aloud, _notes(row, scenario)) for row in numbered.rows],
        formula=f"1d{DIE}+1",
        ranges=[
            (first, first + row.span - 1) for first, row in zip(numbered.numbers, numbered.rows, strict=True)
        ],
        about=f"Roll a d{DIE} and add the rounds that the last fight took, in place of the +1."
        " A total past either end uses the end row.",
    )
    if chance := scenario.house_rules.stray_fire:
        rows = [(each,) for each in scenario.stray_table]
        yield ExportTable(
            "Stray fire", ("What lands",), rows, f"1d{len(rows)}", about=f"{chance}, each round."
        )


def gm_tables(state: State, stat_lines: StatLines) -> Iterator[Block]:
    scenario, length = state.scenario, len(state.table.rows)
    yield heading("Openers")
    yield stat_lines.key("Rows are judged at half the budget, since nobody rests between them.")
    openers = (
        [strong(letter), *_cells(each, scenario, stat_lines, Danger.FAIR)] for letter, each in lettered(state)
    )
    yield table({"Way": 0, "The party chooses one": 1, "Rounds": 0}, openers)
    yield heading("Encounters")
    rows = (
        [strong(state.table.label(place)), *_cells(row, scenario, stat_lines, usual_danger(place, length))]
        for place, row in enumerate(state.table.rows)
    )
    yield table({"Roll": 0, f"d{DIE} + the rounds that the last fight took": 1, "Rounds": 0}, rows)
    if chance := state.rules.stray_fire:
        strays = ([strong(str(number)), each] for number, each in enumerate(scenario.stray_table, 1))
        yield heading("Stray fire")
        yield table({f"d{len(scenario.stray_table)}": 0, f"Each round, {chance}, on a random PC": 1}, strays)
    if scenario.last_encounter:
        yield [heading("In place of the last encounter’s foes"), _piece(scenario.last_encounter, stat_lines)]
    if scenario.final_scene or scenario.final_fight:
        yield [heading("At the objective"), paragraph(scenario.final_scene)]
    if scenario.final_fight:
        yield _piece(scenario.final_fight, stat_lines)


def lettered(state: State) -> list[tuple[str, Opener]]:
    return [(chr(ord("A") + place), opener) for place, opener in enumerate(state.openers)]


def _cells(foe: Foe, scenario: Moshpit, stat_lines: StatLines, usual: Danger) -> list[Block]:
    foes = stat_lines.for_rolled_fight(foe, lambda total: plan_of(foe, _rolled(foe.name, total), usual))
    return [[strong(foe.name), aloud(foe.read_aloud), aside(_notes(foe, scenario)), foes], foe.rounds]


def _rolled(text: str, total: Total) -> str:
    return fill_in(text, [max(total(dice.expression), 0) for dice in dice_in(text)])


def _piece(piece: SetPiece, stat_lines: StatLines) -> Block:
    foes = stat_lines.for_fight(piece, plan_of_piece(piece))
    return [lead_in(strong(piece.name)), aloud(piece.read_aloud), aside(piece.notes), foes]


def _notes(foe: Foe, scenario: Moshpit) -> str:
    notes = []
    if isinstance(foe, Opener) and foe.road:
        notes.append(f"Road {foe.road:+}.")
    if isinstance(foe, Row):
        notes += ["Event: one round." * foe.event, "Unique." * foe.unique]
        if scenario.house_rules.tougher_choice is not TougherChoice.NO:
            offered = f"Offered as “{foe.alias}”." if foe.alias else ""
            notes.append(offered if foe.can_be_chosen else "Cannot be chosen.")
    notes += [f"Ransom {foe.ransom} {scenario.coin}." if foe.ransom else "", foe.notes]
    return " ".join(filter(None, notes))
