"""What can be wrong between the parts of a scenario."""

from collections.abc import Collection, Iterator, Mapping

from wartable.core.errors import Fault, Location
from wartable.core.scenario import located, repeated_names, unknown_name
from wartable.core.words import fold, quote, squash, suggest
from wartable.systems.flashpoints.rules.abilities import ANY
from wartable.systems.flashpoints.rules.armies import MAX_UNITS, Muster
from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.scenes import stock_table
from wartable.systems.flashpoints.rules.terrain import stock_terrain
from wartable.systems.flashpoints.rules.units import Mover


def faults_in(scenario: FlashpointsScenario) -> Iterator[Fault]:
    field, muster = scenario.map.field(), scenario.muster()
    yield from scenario.map.faults()
    for index, label in enumerate(scenario.map.labels):
        if not field.spans(label.at):
            yield from _off_the_map(field, label.at, ("map", "labels", index, "at"))
    yield from _sides(scenario)
    yield from _units(scenario, field, muster)
    yield from _orders(scenario, field)
    yield from _party(scenario, field, muster)
    yield from _abilities_and_types(scenario, field, muster)
    yield from _victory(scenario, field)


def _sides(scenario: FlashpointsScenario) -> Iterator[Fault]:
    yield from repeated_names(located(scenario.sides, "sides"), "a side")
    names = [side.name for side in scenario.sides]
    if len(names) < 2:
        yield Fault(("sides",), "A battle needs two or more sides. Add another.")
    elif len(set(scenario.coalitions().values())) < 2 <= len(set(names)):
        yield Fault(
            ("sides",), "All the sides are allies, so there is nobody to fight. Take one out of 'allies'."
        )
    for number, side in enumerate(scenario.sides):
        if not side.units:
            yield Fault(("sides", number, "units"), f"{side.name} has no units. Give it at least one.")
        for index, ally in enumerate(side.allies):
            yield from unknown_name(ally, names, "side", ("sides", number, "allies", index))
        for index, dressing in enumerate(side.dressing):
            rows = [row.name for row in side.flashpoints or scenario.flashpoints or stock_table()]
            yield from _unknown_word(
                dressing.name, rows, "a flashpoint", ("sides", number, "dressing", index)
            )


def _units(scenario: FlashpointsScenario, field: Field, muster: Muster) -> Iterator[Fault]:
    entries = [
        (("sides", number, "units", index), entry)
        for number, side in enumerate(scenario.sides)
        for index, entry in enumerate(side.units)
    ]
    if len(entries) > MAX_UNITS:
        yield Fault(("sides",), f"A battle may have up to {MAX_UNITS:,} units. Merge some.")
        return
    yield from repeated_names(entries, "a unit")
    holders: dict[Hex, str] = {}
    taken = {entry.at for _, entry in entries}
    for where, entry in entries:
        faults = list(muster.unit_faults(entry, where))
        yield from faults
        # A misspelt ability may be the very one that lets the unit stand there.
        unsure = any(fault.missing for fault in faults)
        yield from _off_the_map(field, entry.at, (*where, "at"))
        yield from () if unsure else _bad_ground(field, muster.unit(entry, ""), where, taken)
        if entry.at in holders:
            message = f"{entry.name} and {holders[entry.at]} are both at {entry.at}. Move one to a free hex."
            yield Fault((*where, "at"), message)
        holders.setdefault(entry.at, entry.name)


def _orders(scenario: FlashpointsScenario, field: Field) -> Iterator[Fault]:
    sides, coalitions = (
        {unit.name: side.name for side in scenario.sides for unit in side.units},
        scenario.coalitions(),
    )
    for number, side in enumerate(scenario.sides):
        enemies = {fold(name): name for name, owner in sides.items() if owner not in coalitions[side.name]}
        for index, unit in enumerate(side.units):
            yield from order_faults(unit.orders, field, enemies, ("sides", number, "units", index, "orders"))


def order_faults(
    orders: Orders, field: Field, enemies: Mapping[str, str], where: Location = ()
) -> Iterator[Fault]:
    """`enemies` has the names of the units that may be hunted, by their folded names."""
    for order in orders.stages:
        if order.at:
            yield from _off_the_map(field, order.at, where)
        if order.unit and fold(order.unit) not in enemies:
            yield from unknown_name(order.unit, enemies.values(), "enemy unit", where)


def _party(scenario: FlashpointsScenario, field: Field, muster: Muster) -> Iterator[Fault]:
    yield from repeated_names(located(scenario.party, "party"), "a PC")
    for index, entry in enumerate(scenario.party):
        faults = list(muster.ability_faults(entry.abilities, ("party", index)))
        yield from faults
        if entry.at:
            yield from _off_the_map(field, entry.at, ("party", index, "at"))
            yield from () if faults else _bad_ground(field, muster.pc(entry), ("party", index))


def _abilities_and_types(scenario: FlashpointsScenario, field: Field, muster: Muster) -> Iterator[Fault]:
    yield from repeated_names(located(scenario.abilities, "abilities"), "an ability")
    yield from repeated_names(located(scenario.unit_types, "unit_types"), "a unit type")
    for index, kind in enumerate(scenario.unit_types):
        yield from muster.ability_faults(kind.abilities, ("unit_types", index))
    ground = {word for each in (*stock_terrain(), *field.legend.values()) for word in (each.name, *each.tags)}
    troops = {word for kind in muster.types.values() for word in (kind.name, *kind.tags)}
    troops |= {tag for side in scenario.sides for unit in side.units for tag in unit.tags}
    troops |= {ability.name for ability in muster.abilities.values()}
    for index, ability in enumerate(scenario.abilities):
        for words, known, what, key in (
            (ability.when.against + ability.when.not_against, troops, "a tag, type or ability", "when"),
            (ability.when.standing_on + ability.when.enemy_on, ground, "a terrain", "when"),
            (ability.crosses, ground | {ANY}, "a terrain", "crosses"),
            (ability.strides, ground | {ANY}, "a terrain", "strides"),
        ):
            for word in words:
                yield from _unknown_word(word, sorted(known), what, ("abilities", index, key))


def _victory(scenario: FlashpointsScenario, field: Field) -> Iterator[Fault]:
    sides, limit = [side.name for side in scenario.sides], scenario.victory.turn_limit
    units = [unit.name for side in scenario.sides for unit in side.units]
    for index, condition in enumerate(scenario.victory.conditions):
        where = ("victory", "conditions", index)
        yield from unknown_name(condition.side, sides, "side", (*where, "side"))
        if condition.destroys:
            yield from unknown_name(condition.destroys, units, "unit", (*where, "destroys"))
        for at in condition.holds:
            yield from _off_the_map(field, at, (*where, "holds"))
        if (turn := condition.turn or condition.survives_until or 0) > limit:
            yield Fault(where, f"Turn {turn} is past the turn limit of {limit}. Raise 'turn_limit'.")


def _off_the_map(field: Field, at: Hex, where: Location) -> Iterator[Fault]:
    if reason := field.why_not_on(at):
        yield Fault(where, f"{reason} Choose a hex on the map.")


def _bad_ground(field: Field, mover: Mover, where: Location, taken: Collection[Hex] = ()) -> Iterator[Fault]:
    at = mover.place
    if at in field and not mover.can_enter(field[at]):
        near = next((to for to in field.beside(at) if mover.can_enter(field[to]) and to not in taken), None)
        cure = f"Move them to passable ground{f', such as {near}' if near else ''}."
        yield Fault((*where, "at"), f"{mover.name} cannot stand in the {field[at].name} at {at}. {cure}")


def _unknown_word(word: str, known: Collection[str], what: str, where: Location) -> Iterator[Fault]:
    if squash(word) not in map(squash, known):
        yield Fault(
            where, f"{quote(word)} is not {what} in this battle. {suggest(word, known)}", missing=word
        )
