"""What the Control Points screens need from the server."""

from zlib import crc32

from wartable.core.model import Model
from wartable.core.system import Json
from wartable.paper.device import device_svg
from wartable.screens import Screen, anything, is_exactly
from wartable.screens.replies import read
from wartable.systems.control_points.forecast import outlook, tuning
from wartable.systems.control_points.forecast.figure_types import Outlook, Tuning
from wartable.systems.control_points.forecast.odds import odds
from wartable.systems.control_points.rules.feel import SUCCESS_LIKELY, Feel
from wartable.systems.control_points.rules.scenario import ControlPoints
from wartable.systems.control_points.rules.state import State, setup
from wartable.systems.control_points.rules.view_types import PlayersView

_BACKGROUNDS = ("#24463b", "#4d2026", "#22344f", "#3b2a4a", "#45361f")


class _TuningRequest(Model):
    feel: Feel | None = None
    table_only: bool = False
    """Whether to leave out the allies whom nobody has thought of."""


def _permits(view: PlayersView, seat: str, command: Json) -> bool:
    return is_exactly(command, "assign", who=anything, to=anything) or is_exactly(
        command, "propose", name=anything, about=anything, by=lambda name: name == seat
    )


def _starter() -> Json:
    objectives = {"The main attack": 4, "The rescue": 3, "The diversion": 2}
    return {
        "system": "control-points",
        "title": "A call to arms",
        "objectives": [{"name": name, "threshold": threshold} for name, threshold in objectives.items()],
    }


def _cover(scenario: ControlPoints) -> str:
    """The first few allies, as a fan of cards."""
    background = _BACKGROUNDS[crc32(scenario.title.encode()) % len(_BACKGROUNDS)]
    hand = scenario.roster[:5]
    cards = []
    for index, unit in enumerate(hand):
        device = device_svg(unit.name, thing=unit.resource).replace("outline", f"outline{index}")
        cards.append(
            f'<g transform="rotate({(index - (len(hand) - 1) / 2) * 10} 200 380)">'
            '<rect x="160" y="34" width="80" height="116" rx="6" fill="#fbf4e2" stroke="#0006"/>'
            f'<svg x="168" y="42" width="64" height="68">{device}</svg>'
            '<path d="M172 120h56M180 132h40" stroke="#b9a67e" stroke-width="3" stroke-linecap="round"/>'
            '<circle cx="168" cy="42" r="12" fill="#f3c34f" stroke="#7c5806"/>'
            f'<text x="168" y="48" font-size="16" fill="#2a2118">{unit.cp}</text></g>'
        )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 190" font-family="Georgia, serif"'
        ' font-weight="700" text-anchor="middle" preserveAspectRatio="xMidYMid slice">'
        f'<rect width="400" height="190" fill="{background}"/>{"".join(cards)}</svg>'
    )


def _outlook(state: State, asked: Json) -> Outlook:
    return outlook(state)


def _tuning(state: State, asked: Json) -> Tuning | None:
    wanted = read(_TuningRequest, asked)
    return tuning(state.but(expected=()) if wanted.table_only else state, wanted.feel)


def _draft_outlook(scenario: ControlPoints, asked: Json) -> Outlook:
    return outlook(setup(scenario))


def _draft_tuning(scenario: ControlPoints, asked: Json) -> Tuning | None:
    return tuning(setup(scenario), scenario.feel or SUCCESS_LIKELY)


SCREEN = Screen[State](
    title="Control Points",
    blurb="The players call on every ally they have met, and send them out in teams.",
    played_as="As a mission",
    starter=_starter,
    cover=_cover,
    gm=odds,
    permits=_permits,
    queries={"outlook": _outlook, "tuning": _tuning},
    draft_queries={"outlook": _draft_outlook, "tuning": _draft_tuning},
)
