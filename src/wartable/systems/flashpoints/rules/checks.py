"""What can be wrong between the parts of a scenario."""

from collections.abc import Collection, Iterator, Mapping

from wartable.core.errors import Fault, Location, Refusal
from wartable.core.scenario import located, repeated_names, unknown_name
from wartable.core.words import fold, quote, squash, suggest
from wartable.systems.flashpoints.rules.abilities import ANY, STRUCTURE
from wartable.systems.flashpoints.rules.armies import MAX_UNITS, Muster, UnitEntry
from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.scenes import FlashpointTable
from wartable.systems.flashpoints.rules.terrain import stock_terrain
from wartable.systems.flashpoints.rules.timetable import MAX_CHANGES, Arrival, NewTerrain, ScenarioEvent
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
    yield from _placed_rows(scenario, field)
    yield from _events(scenario, field)


def _sides(scenario: FlashpointsScenario) -> Iterator[Fault]:
    yield from repeated_names(located(scenario.sides, "sides"), "a side")
    names = [side.name for side in scenario.sides]
    if len(names) < 2:
        yield Fault(("sides",), "A battle needs two or more sides. Add another.")
    elif len(set(scenario.coalitions().values())) < 2 <= len(set(names)):
        yield Fault(
            ("sides",), "All the sides are allies, so there is nobody to fight. End one of the alliances."
        )
    joined = {fold(each.side) for each in scenario.arrivals}
    joined |= {fold(each.to) for event in scenario.events for each in event.turncoats}
    for number, side in enumerate(scenario.sides):
        if not side.units and fold(side.name) not in joined:
            yield Fault(("sides", number, "units"), f"{side.name} has no units. Give it at least one.")
        for index, ally in enumerate(side.allies):
            yield from unknown_name(ally, names, "side", ("sides", number, "allies", index))
        for index, dressing in enumerate(side.dressing):
            rows = [row.name for row in scenario.table_for(side)]
            yield from _unknown_word(
                dressing.name, rows, "a flashpoint", ("sides", number, "dressing", index)
            )


def _unit_entries(scenario: FlashpointsScenario) -> Iterator[tuple[Location, UnitEntry, str]]:
    """Those on the field and those that arrive, each with its side."""
    sides = {fold(side.name): side.name for side in scenario.sides}
    for number, side in enumerate(scenario.sides):
        for index, unit in enumerate(side.units):
            yield ("sides", number, "units", index), unit, side.name
    for number, event in enumerate(scenario.events):
        for index, entry in enumerate(event.arrive):
            yield ("events", number, "arrive", index), entry, sides.get(fold(entry.side), "")


def _units(scenario: FlashpointsScenario, field: Field, muster: Muster) -> Iterator[Fault]:
    entries = list(_unit_entries(scenario))
    if len(entries) > MAX_UNITS:
        yield Fault(("sides",), f"A battle may have up to {MAX_UNITS:,} units. Merge some.")
        return
    yield from repeated_names(((where, entry) for where, entry, _ in entries), "a unit")
    holders: dict[Hex, str] = {}
    taken = {entry.at for side in scenario.sides for entry in side.units}
    for where, entry, side in entries:
        faults = list(muster.unit_faults(entry, where))
        yield from faults
        if isinstance(entry, Arrival):
            yield from unknown_name(
                entry.side, [each.name for each in scenario.sides], "side", (*where, "side")
            )
            yield from _off_the_map(field, entry.at, (*where, "at")) if isinstance(entry.at, Hex) else ()
            continue
        # A misspelt ability may be the very one that lets the unit stand there.
        unsure = any(fault.missing for fault in faults)
        yield from _off_the_map(field, entry.at, (*where, "at"))
        yield from () if unsure else _bad_ground(field, muster.unit(entry, side), where, taken)
        if entry.at in holders:
            message = f"{entry.name} and {holders[entry.at]} are both at {entry.at}. Move one to a free hex."
            yield Fault((*where, "at"), message)
        holders.setdefault(entry.at, entry.name)


def _orders(scenario: FlashpointsScenario, field: Field) -> Iterator[Fault]:
    """A turncoat may hunt, and be hunted by, any other unit."""
    entries, coalitions = list(_unit_entries(scenario)), scenario.coalitions()
    everyone = {fold(entry.name): entry.name for _, entry, _ in entries}
    sides = {fold(entry.name): side for _, entry, side in entries}
    turncoats = {fold(name) for event in scenario.events for each in event.turncoats for name in each.who}
    enemies = {
        side: {key: name for key, name in everyone.items() if sides[key] not in allies or key in turncoats}
        for side, allies in coalitions.items()
    }
    given = [((*where, "orders"), entry.name, entry.orders) for where, entry, _ in entries if entry.orders]
    given += [
        (("events", number, "orders", index, "orders"), name, each.orders)
        for number, event in enumerate(scenario.events)
        for index, each in enumerate(event.orders)
        for name in each.who
    ]
    for where, name, orders in given:
        quarries = everyone if fold(name) in turncoats else enemies.get(sides.get(fold(name), ""), everyone)
        yield from order_faults(orders, field, quarries, where)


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
    troops |= {tag for unit in scenario.unit_entries for tag in unit.tags} | {STRUCTURE}
    troops |= {ability.name for ability in muster.abilities.values()}
    for index, ability in enumerate(scenario.abilities):
        for words, known, what, key in (
            (ability.when.against + ability.when.not_against, troops, "a tag, type or ability", "when"),
            (ability.when.standing_on + ability.when.enemy_on, ground, "a terrain", "when"),
            (ability.crosses, ground | {ANY}, "a terrain", "crosses"),
            (ability.climbs, ground | {ANY}, "a terrain", "climbs"),
            (ability.strides, ground | {ANY}, "a terrain", "strides"),
        ):
            for word in words:
                yield from _unknown_word(word, sorted(known), what, ("abilities", index, key))


def _victory(scenario: FlashpointsScenario, field: Field) -> Iterator[Fault]:
    sides, limit = [side.name for side in scenario.sides], scenario.victory.turn_limit
    units = [unit.name for unit in scenario.unit_entries]
    for index, condition in enumerate(scenario.victory.conditions):
        where = ("victory", "conditions", index)
        yield from unknown_name(condition.side, sides, "side", (*where, "side"))
        if condition.destroys:
            yield from unknown_name(condition.destroys, units, "unit", (*where, "destroys"))
        for at in condition.holds:
            yield from _off_the_map(field, at, (*where, "holds"))
        if (turn := condition.turn or condition.survives_until or 0) > limit:
            yield Fault(where, f"Turn {turn} is past the turn limit of {limit}. Raise the turn limit.")


def _placed_rows(scenario: FlashpointsScenario, field: Field) -> Iterator[Fault]:
    units = [unit.name for unit in scenario.unit_entries]
    tables: list[tuple[Location, FlashpointTable]] = [(("flashpoints",), scenario.flashpoints)]
    for number, side in enumerate(scenario.sides):
        tables += [(("sides", number, key), getattr(side, key)) for key in ("flashpoints", "dressing")]
    for where, table in tables:
        for index, row in enumerate(table):
            if row.with_unit:
                yield from unknown_name(row.with_unit, units, "unit", (*where, index, "with"))
            for at in row.at:
                yield from _off_the_map(field, at, (*where, index, "at"))


def _events(scenario: FlashpointsScenario, field: Field) -> Iterator[Fault]:
    yield from repeated_names(located(scenario.events, "events"), "an event")
    changes = [change for event in scenario.events for change in event.changes]
    sizes = (
        1 if isinstance(c, Arrival) else len(c.at if isinstance(c, NewTerrain) else c.who) for c in changes
    )
    if sum(sizes) > MAX_CHANGES:
        yield Fault(
            ("events",), f"Events may change up to {MAX_CHANGES:,} units and hexes in all. Drop some."
        )
        return
    lists = {"unit": scenario.unit_entries, "side": scenario.sides, "event": scenario.events}
    known = {what: {fold(each.name): each.name for each in entries} for what, entries in lists.items()}
    for number, event in enumerate(scenario.events):
        for where, what, name in _names_in(event):
            if fold(name) not in known[what]:
                yield from unknown_name(name, known[what].values(), what, ("events", number, *where))
        for at in event.when.reaches.at if event.when.reaches else ():
            yield from _off_the_map(field, at, ("events", number, "when", "reaches"))
        for index, change in enumerate(event.terrain):
            yield from _new_terrain(field, change, ("events", number, "terrain", index))


def _names_in(event: ScenarioEvent) -> Iterator[tuple[Location, str, str]]:
    """Each name that an event uses, with its place and what it must be the name of."""
    when = event.when
    for key, what, name in (
        ("destroyed", "unit", when.destroyed),
        ("after", "event", when.after and when.after.event),
        ("reaches", "side", when.reaches and when.reaches.side),
        ("losses", "side", when.losses and when.losses.side),
    ):
        if name:
            yield ("when", key), what, name
    for key in ("orders", "power", "turncoats"):
        for index, change in enumerate(getattr(event, key)):
            yield from (((key, index, "who"), "unit", name) for name in change.who)
    yield from ((("withdraw", index), "unit", name) for index, name in enumerate(event.withdraw))
    yield from ((("turncoats", index, "to"), "side", each.to) for index, each in enumerate(event.turncoats))


def _new_terrain(field: Field, change: NewTerrain, where: Location) -> Iterator[Fault]:
    for at in change.at:
        yield from _off_the_map(field, at, (*where, "at"))
    try:
        if field.terrain_named(change.becomes).hole:
            yield Fault(
                (*where, "becomes"), "An event cannot take a hex away. Make it impassable, as a cliff is."
            )
    except Refusal as refusal:
        yield Fault((*where, "becomes"), str(refusal), missing=change.becomes)


def _off_the_map(field: Field, at: Hex, where: Location) -> Iterator[Fault]:
    if reason := field.why_not_on(at):
        yield Fault(where, f"{reason} Choose a hex on the map.")


def _bad_ground(field: Field, mover: Mover, where: Location, taken: Collection[Hex] = ()) -> Iterator[Fault]:
    at = mover.place
    if at in field and not mover.can_enter(field[at]):
        near = next((to for to in field.beside(at) if mover.can_enter(field[to]) and to not in taken), None)
        cure = f"Move them to passable ground{f', such as {near}' if near else ''}."
        if field[at].fortified and not field[at].impassable:
            cure = "Make their side the garrison, or give them ladders."
        yield Fault((*where, "at"), f"{mover.name} cannot stand in the {field[at].name} at {at}. {cure}")


def _unknown_word(word: str, known: Collection[str], what: str, where: Location) -> Iterator[Fault]:
    if squash(word) not in map(squash, known):
        yield Fault(
            where, f"{quote(word)} is not {what} in this battle. {suggest(word, known)}", missing=word
        )
