"""Units on paper: the list of each army, cards for the party's allies, and counters to cut out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from textwrap import shorten

from wartable.core.words import count, listing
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
from wartable.systems.flashpoints.rules.units import LEAST_POWER, Mover, Unit

MOST_ROWS = 300
"""With more units than this nobody crosses Power off, so they are listed by kind and have no cards."""
_LONGEST_TRACK = 6
_COLUMNS = {"": 0, "Unit": 6.4, "Hex": 0, "Speed": 0, "Abilities": 2, "Power": 2.4}


def gm_rosters(state: State, visible: VisibleField) -> Iterator[Block]:
    for side in state.scenario.sides:
        allies = [name for name in state.coalitions if name in state.coalitions[side.name] - {side.name}]
        breaks_at = breaking_point(state, side.name)
        facts = [
            f"{count(len(side.units), 'unit')} with {strength(state, side.name)[1]} Power in all.",
            "" if breaks_at is None else f"It breaks at {breaks_at} or less.",
            "The PCs act for it." * side.party,
            f"Allied with {listing(allies)}." * bool(allies),
        ]
        yield heading(side.name)
        yield [lead_in(paragraph(" ".join(filter(None, facts)))), aside(side.notes)]
        yield _army(visible, side.name, _secrets)
    yield _party(visible, with_notes=True)
    movers: list[Mover] = [*visible.units, *visible.party]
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
        yield _army(visible, side, lambda unit: "")


def ally_cards(state: State, visible: VisibleField) -> Block:
    allies = [unit for unit in visible.units if state.is_partys(unit.side)]
    if not allies or len(visible.units) > MOST_ROWS:
        return None
    return [heading("Your allies", new_page=True), cards((_card(visible, unit) for unit in allies), 3, 56)]


def counters(visible: VisibleField, units: Iterable[Unit], *, with_party: bool, name: str) -> Block:
    parts = [(visible.counter(unit), unit.name) for unit in units]
    parts += [(visible.token(pc), pc.name) for pc in visible.party if with_party]
    cut_outs = {"kind": "counters", "parts": [(drawn, words[:40]) for drawn, words in parts]}
    return [heading(name), cut_outs] if parts else None


def _army(visible: VisibleField, side: str, secrets: Callable[[Unit], str]) -> Block:
    units = [unit for unit in visible.units if unit.side == side]
    if len(visible.units) <= MOST_ROWS:
        return table(_COLUMNS, (_row(visible, unit, aside(secrets(unit))) for unit in units))
    kinds = defaultdict(list)
    for unit in units:
        facts = (unit.type, f"Power {unit.power}", f"Speed {unit.speed}", _abilities(unit))
        told = f"{unit.name} ({unit.at}). {secrets(unit)}"
        kinds[", ".join(filter(None, facts))].append(told.strip())
    return [[lead_in(strong(kind)), aside(" ".join(told))] for kind, told in kinds.items()]


def _row(visible: VisibleField, unit: Unit, more: Block) -> list[Block]:
    name = [strong(unit.name), f"  {unit.type}" if unit.type else None, more]
    return [
        picture(visible.counter(unit), 7.5),
        name,
        str(unit.at),
        str(unit.speed),
        _abilities(unit),
        _track(unit),
    ]


def _secrets(unit: Unit) -> str:
    orders = "" if unit.orders == ADVANCE else f"Orders: {unit.orders}."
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
    return [
        card_head(unit.name, picture(visible.counter(unit), 14)),
        paragraph(f"{unit.side}. Moves {count(unit.speed, 'hex', 'hexes')}, from {unit.at}."),
        _track(unit),
        [
            paragraph(shorten(each.in_words, 300, placeholder="…") or " ", f"{each.name}.")
            for each in unit.abilities[:8]
        ],
    ]
