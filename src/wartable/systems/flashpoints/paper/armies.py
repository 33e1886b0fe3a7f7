"""Units on paper: the list of each army, cards for the party's allies, and counters to cut out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from textwrap import shorten

from wartable.core.words import count, find, listing
from wartable.paper.blocks import (
    Block,
    aside,
    boxes,
    card_head,
    cards,
    heading,
    lead_in,
    paragraph,
    picture,
    strong,
    table,
)
from wartable.systems.flashpoints.paper.visible_field import VisibleField
from wartable.systems.flashpoints.rules.integer.losses import LOSS
from wartable.systems.flashpoints.rules.judging import breaking_point, strength
from wartable.systems.flashpoints.rules.orders import ADVANCE
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import LEAST_POWER, Mover, Status, Unit

MOST_ROWS = 300
"""With more units than this nobody crosses Power off, so they are listed by kind and have no cards."""
_LONGEST_TRACK = 6
_COLUMNS = {"": 0, "Unit": 6.4, "Hex": 0, "Speed": 0, "Abilities": 2, "Power": 2.4}


def gm_rosters(state: State, visible: VisibleField) -> Iterator[Block]:
    arriving = _arriving(state)
    places = {each.name: str(each.at) for each in state.scenario.arrivals}
    for side in state.scenario.sides:
        own = [unit for unit in visible.units if unit.side == side.name]
        late = [unit for unit in arriving if unit.side == side.name]
        troops = sum(not unit.is_structure for unit in own)
        more = sum(unit.power for unit in late if not unit.is_structure)
        allies = [name for name in state.coalitions if name in state.coalitions[side.name] - {side.name}]
        breaks_at = breaking_point(state, side.name)
        facts = [
            f"{count(troops, 'unit')} with {strength(state, side.name)[1]} Power in all.",
            "Structures do not count." * (troops < len(own)),
            "" if breaks_at is None else f"It breaks at {breaks_at} or less.",
            f"Events may bring {more} more Power{', which raises that' * (breaks_at is not None)}."
            * bool(more),
            "It can enter ramparts." * side.garrison,
            "The PCs act for it." * side.party,
            f"Allied with {listing(allies)}." * bool(allies),
        ]
        yield heading(side.name)
        yield [lead_in(paragraph(" ".join(filter(None, facts)))), aside(side.notes)]
        yield _army(visible, [*own, *late], _secrets, places)
    yield _party(visible, with_notes=True)
    movers: list[Mover] = [*visible.units, *arriving, *visible.party]
    if abilities := dict.fromkeys(ability for mover in movers for ability in mover.abilities):
        yield heading("Abilities")
        yield [
            [paragraph(each.in_words or "No effect.", f"{each.name}."), aside(each.notes)]
            for each in abilities
        ]


def players_rosters(visible: VisibleField) -> Iterator[Block]:
    yield _party(visible, with_notes=False)
    for side in dict.fromkeys(unit.side for unit in visible.units):
        yield heading(side)
        yield _army(visible, [unit for unit in visible.units if unit.side == side], lambda unit: "", {})


def ally_cards(state: State, visible: VisibleField) -> Block:
    allies = [unit for unit in visible.units if state.is_partys(unit.side)]
    if not allies or len(visible.units) > MOST_ROWS:
        return None
    return [heading("Your allies", new_page=True), cards((_card(visible, unit) for unit in allies), 3, 56)]


def gm_counters(state: State, visible: VisibleField) -> Block:
    """Those that the players' sheets lack. A turncoat needs a second one, in its new colours."""
    units = [*(unit for unit in visible.units if unit.hidden), *_arriving(state)]
    units += [
        find(name, state.roster, "unit").but(side=state.side(change.to), status=Status.FIGHTING)
        for event in state.scenario.events
        for change in event.turncoats
        for name in change.who
    ]
    name = "Counters to keep out of sight" if state.scenario.events else "Counters for the hidden units"
    return counters(visible, units, with_party=False, name=name)


def _arriving(state: State) -> list[Unit]:
    """The units that events bring, as they will be. The notes of each begin with its event."""
    return [
        state.arrivals[each.name].but(
            status=Status.FIGHTING, notes=f"Arrives with “{event.name}”. {each.notes}"
        )
        for event in state.scenario.events
        for each in event.arrive
    ]


def counters(visible: VisibleField, units: Iterable[Unit], *, with_party: bool, name: str) -> Block:
    parts = [(visible.counter(unit), unit.name) for unit in units]
    parts += [(visible.token(pc), pc.name) for pc in visible.party if with_party]
    cut_outs = {"kind": "counters", "parts": [(drawn, words[:40]) for drawn, words in parts]}
    return [heading(name), cut_outs] if parts else None


def _army(
    visible: VisibleField, units: list[Unit], secrets: Callable[[Unit], str], places: dict[str, str]
) -> Block:
    """`places` says where those that have yet to arrive will appear."""
    at = {unit.name: str(unit.at or places[unit.name]) for unit in units}
    if len(visible.units) + len(places) <= MOST_ROWS:
        return table(_COLUMNS, (_row(visible, unit, at[unit.name], aside(secrets(unit))) for unit in units))
    kinds = defaultdict(list)
    for unit in units:
        facts = (unit.type, f"Power {unit.power}", f"Speed {unit.speed}", _abilities(unit))
        told = f"{unit.name} ({at[unit.name]}). {secrets(unit)}"
        kinds[", ".join(filter(None, facts))].append(told.strip())
    return [[lead_in(strong(kind)), aside(" ".join(told))] for kind, told in kinds.items()]


def _row(visible: VisibleField, unit: Unit, at: str, more: Block) -> list[Block]:
    name = [strong(unit.name), f"  {unit.type}" if unit.type else None, more]
    return [
        picture(visible.counter(unit), 7.5),
        name,
        at,
        str(unit.speed),
        _abilities(unit),
        _track(unit),
    ]


def _secrets(unit: Unit) -> str:
    orders = "" if unit.orders == ADVANCE or unit.is_structure else f"Orders: {unit.orders}."
    tags = f"Counts as {listing(unit.tags)}." if set(unit.tags) - {unit.type} else ""
    return " ".join(filter(None, ["Hidden." * unit.hidden, orders, tags, unit.notes]))


def _abilities(mover: Mover) -> str:
    return ", ".join(each.name for each in mover.abilities)


def _track(unit: Unit) -> Block:
    """The Powers that it falls through. A long way down is left blank, to write in."""
    powers = range(unit.power, LEAST_POWER - 1, -LOSS)
    return boxes(powers if len(powers) <= _LONGEST_TRACK else [unit.power, *[""] * (_LONGEST_TRACK - 1)])


def _party(visible: VisibleField, *, with_notes: bool) -> Block:
    rows = [
        [
            picture(visible.token(pc), 6),
            [strong(pc.name), f"  {pc.load}", aside(pc.notes * with_notes)],
            str(pc.at or ""),
            str(pc.speed),
            _abilities(pc),
        ]
        for pc in visible.party
    ]
    return (
        [heading("The party"), table({"": 0, "PC": 5, "Hex": 0, "Speed": 0, "Abilities": 5}, rows)]
        if rows
        else None
    )


def _card(visible: VisibleField, unit: Unit) -> Block:
    moves = "Stands at" if unit.is_structure else f"Moves {count(unit.speed, 'hex', 'hexes')}, from"
    return [
        card_head(unit.name, picture(visible.counter(unit), 14)),
        paragraph(f"{unit.side}. {moves} {unit.at}."),
        _track(unit),
        [
            paragraph(shorten(each.in_words, 300, placeholder="…") or " ", f"{each.name}.")
            for each in unit.abilities[:8]
        ],
    ]
