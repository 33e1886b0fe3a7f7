"""The objectives and the allies, as the GM knows them."""

from collections.abc import Iterator

from wartable.core.words import listing
from wartable.paper.blocks import Block, aloud, aside, heading, paragraph, strong, table
from wartable.paper.tables import ExportTable
from wartable.systems.control_points.paper.cards import needs, terms
from wartable.systems.control_points.rules.scenario import ControlPoints
from wartable.systems.control_points.rules.state import State, setup
from wartable.systems.control_points.rules.view_types import GmCardView, GmObjectiveView, GmView
from wartable.systems.control_points.rules.views import gm_view


def tables(scenario: ControlPoints) -> Iterator[ExportTable]:
    view = gm_view(setup(scenario))
    rows = [
        (
            each["name"],
            str(each["threshold"]),
            each["die"]["words"],
            f"{each['worth']:g}",
            _opposition(each),
            each["about"],
            each["notes"],
        )
        for each in view["objectives"]
    ]
    yield ExportTable(
        "Objectives", ("Objective", "Threshold", "Adds", "Worth", "Opposition", "About", "Notes"), rows
    )
    for name, roster in _rosters(view):
        allies = [
            (each["name"], str(each["cp"]), terms(each), each["about"], each["notes"]) for each in roster
        ]
        yield ExportTable(name, ("Ally", "CP", "Terms", "About", "Notes"), allies)


def _rosters(view: GmView) -> Iterator[tuple[str, list[GmCardView]]]:
    if view["roster"]:
        yield "On the table from the start", view["roster"]
    if view["expected_roster"]:
        yield "Whom they will probably think of", view["expected_roster"]


def gm_lists(state: State, view: GmView) -> Iterator[Block]:
    yield heading("Objectives")
    columns = {"Objective": 1, "Worth": 0, "Threshold": 0, "Team CP": 0, "Die roll": 0, "The result": 0}
    yield table(columns, (_objective(state, each) for each in view["objectives"]), to_fill_in=True)
    for name, roster in _rosters(view):
        rows = (
            [
                strong(each["name"]),
                str(each["cp"]),
                [paragraph(each["about"]), aside(f"{terms(each)} {each['notes']}".strip())],
            ]
            for each in roster
        )
        yield [heading(name), table({"Ally": 1, "CP": 0, "": 3}, rows)]


def _objective(state: State, objective: GmObjectiveView) -> list[Block]:
    own_die = f" It adds {objective['die']['words']}." * (state.objectives[objective["name"]].die is not None)
    about = [
        strong(objective["name"]),
        aloud(objective["about"]),
        paragraph(_opposition(objective), "Held by"),
        aside(f"{needs(*objective['range'])}{own_die} {objective['notes']}"),
        paragraph(objective["hint"] or "", "Hint:"),
        [
            paragraph(blanked(each, objective["name"]), "Setback.")
            for each in state.objectives[objective["name"]].setbacks
        ],
    ]
    return [about, f"{objective['worth']:g}", strong(str(objective["threshold"])), None, None, None]


def blanked(story: str, objective: str = "the objective") -> str:
    """A prompt or setback, with letters to stand for the teammates."""
    return story.replace("{a}", "[A]").replace("{b}", "[B]").replace("{objective}", objective)


def _opposition(objective: GmObjectiveView) -> str:
    return listing(
        f"{foe['name']} ({foe['cp']}{'; ' * bool(foe['notes'])}{foe['notes']})"
        for foe in objective["opposition"]
    )
