"""What an earlier battle, or the one around it, changes in a scenario (W2, W3)."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, cast

from wartable.core.links import Inheritance, notes_with
from wartable.core.outcome import Carried, Kind, Member
from wartable.core.system import Json
from wartable.core.words import fold, listing, match, squash
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.armies import MAX_POWER, MAX_UNITS, PcEntry, Side, UnitEntry, UnitType
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.missing_units import without_missing_units
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.units import LEAST_POWER, Load, Mover, Status, Unit

U = TypeVar("U", bound=UnitEntry)
STEP = 2
"""The Power that a step of advantage gives."""
_MOST_WORDS = 50
"""In an entry's list of tags or abilities."""


def our_sides(scenario: FlashpointsScenario) -> frozenset[str]:
    """The party's sides and their allies. Where none is marked, results are told from the first side's."""
    coalitions = scenario.coalitions()
    marked = [side for side in scenario.sides if side.party] or scenario.sides[:1]
    return frozenset().union(*(coalitions[side.name] for side in marked))


def details_of(unit: Unit) -> Json:
    """All that it takes to field a unit in a battle that has never heard of it."""
    abilities = [each.model_dump(mode="json", exclude_defaults=True) for each in unit.abilities[:_MOST_WORDS]]
    kept = {
        "type": unit.type,
        "speed": unit.speed,
        "tags": list(unit.tags[:_MOST_WORDS]),
        "emblem": unit.emblem.value,
        "army": unit.side,
        "fate": "away" if unit.status is Status.FLEEING else "gone",
    }
    optional = {"notes": unit.notes, "structure": unit.is_structure}
    return {**kept, "abilities": abilities} | {key: value for key, value in optional.items() if value}


def inherit(scenario: FlashpointsScenario, inheritance: Inheritance) -> tuple[FlashpointsScenario, list[str]]:
    changes: list[str] = []
    made = without_missing_units(_with_losses(scenario, inheritance, changes), scenario, changes)
    named = {fold(unit.name) for unit in made.unit_entries}
    survivors = inheritance.of_kind(Kind.UNIT)
    newcomers = [
        each
        for key, each in survivors.items()
        if each.ours and key not in named and not each.details.get("structure")
    ]
    if inheritance.newcomers and newcomers:
        host = next((side for side in made.sides if side.party), made.sides[0])
        made = _with_newcomers(made, host, newcomers, changes)
    returning = [
        each.but(value=each.details.get("power", LEAST_POWER + STEP * each.cp))
        for each in inheritance.returning
        if fold(each.name) not in named and not each.details.get("structure")
    ]
    if returning and (enemy := next((side for side in made.sides if side.name not in our_sides(made)), None)):
        made = _with_newcomers(made, enemy, returning, changes)
    made = _with_advantage(made, inheritance.advantage, changes)
    return made.but(party=tuple(_party(made, inheritance.party)) or made.party), changes


def _power(value: int) -> int:
    return min(max(value, LEAST_POWER), MAX_POWER)


def _with_losses(
    scenario: FlashpointsScenario, inheritance: Inheritance, changes: list[str]
) -> FlashpointsScenario:
    """A side that has lost all its troops fields a remnant."""
    known, muster, ours = inheritance.of_kind(Kind.UNIT, Kind.ALLY), scenario.muster(), our_sides(scenario)
    left: dict[str, UnitEntry] = {}
    for side in scenario.sides:
        entries = [*side.units, *(each for each in scenario.arrivals if fold(each.side) == fold(side.name))]
        for unit in entries:
            if unit.carries_over and inheritance.is_missing(unit.name, ours=side.name in ours):
                changes.append(f"Missing from {side.name}: {unit.name}.")
                continue
            if unit.carries_over and (line := known.get(fold(unit.name))):
                usual = muster.unit(unit, side.name)
                if line.kind is Kind.UNIT and (power := _power(line.value)) != usual.power:
                    changes.append(f"{unit.name}: Power {power}, not {usual.power}.")
                    unit = unit.but(power=power)
                unit = unit.but(notes=notes_with(usual.notes, line))
            left[unit.name] = unit
        troops = [each for each in entries if not muster.unit(each, side.name).is_structure] or entries
        if troops and not any(each.name in left for each in troops):
            name = f"Remnants of {side.name}"[:200]
            changes.append(f"{name} will take the field at Power {LEAST_POWER}.")
            left[troops[0].name] = troops[0].but(
                name=name, power=LEAST_POWER, orders=None, carries_over=False
            )

    def kept(entries: Sequence[U]) -> tuple[U, ...]:
        return tuple(cast(U, left[each.name]) for each in entries if each.name in left)

    return scenario.but(
        sides=tuple(side.but(units=kept(side.units)) for side in scenario.sides),
        events=tuple(event.but(arrive=kept(event.arrive)) for event in scenario.events),
    )


def _with_newcomers(
    scenario: FlashpointsScenario, host: Side, newcomers: list[Carried], changes: list[str]
) -> FlashpointsScenario:
    """They take the free hexes nearest to their side, and of those the farthest from the enemy."""
    ours, field, muster = scenario.coalitions()[host.name], scenario.map.field(), scenario.muster()
    room = MAX_UNITS - len(list(scenario.unit_entries))
    taken = {unit.at for side in scenario.sides for unit in side.units}
    # Hidden units are not counted, or where the newcomers stand would point at them.
    foes = [u.at for side in scenario.sides if side.name not in ours for u in side.units if not u.hidden]
    ring = [unit.at for unit in host.units if not unit.hidden] or _muster_point(scenario, host)
    soldier = Mover(name="", at=None, garrison=host.garrison)
    reached, free = set(ring), list[Hex]()
    while ring and len(free) < len(newcomers):
        around = dict.fromkeys(
            at for each in ring for at in field.beside(each) if soldier.can_enter(field[at])
        )
        ring = [at for at in around if at not in reached]
        reached.update(ring)
        ring.sort(key=lambda at: -min((field.distance(at, foe) for foe in foes[:50]), default=0))
        free += [at for at in ring if at not in taken]
    abilities, types, units = dict[str, Ability](), dict[str, UnitType](), []
    for each, at in zip(newcomers, free[:room], strict=False):
        own = [Ability.model_validate(ability) for ability in each.details.get("abilities", ())]
        abilities = {squash(ability.name): ability for ability in own} | abilities
        # One that the GM has made a unit has no details, or those of something else.
        entry = {key: each.details.get(key) for key in ("type", "tags", "emblem", "notes")}
        entry |= {"speed": each.details.get("speed", 2), "abilities": [ability.name for ability in own]}
        entry |= {"name": each.name, "at": at, "power": _power(each.value), "hidden": each.secret}
        units.append(unit := UnitEntry.model_validate(entry))
        if unit.type:
            types.setdefault(squash(unit.type), UnitType(name=unit.type, power=LEAST_POWER, speed=2))
    if units:
        changes.append(f"Joining {host.name}: {listing(f'{u.name} at {u.at}' for u in units)}.")
    if stranded := [each.name for each in newcomers[len(units) :]]:
        changes.append(f"There is no room for {listing(stranded)}.")
    sides = tuple(side.but(units=(*side.units, *units)) if side is host else side for side in scenario.sides)
    return scenario.but(
        sides=sides,
        abilities=(
            *scenario.abilities,
            *(each for key, each in abilities.items() if key not in muster.abilities),
        ),
        unit_types=(*scenario.unit_types, *(each for key, each in types.items() if key not in muster.types)),
    )


def _muster_point(scenario: FlashpointsScenario, side: Side) -> list[Hex]:
    """For a side with no unit in sight: where its first stands or will arrive."""
    field = scenario.map.field()
    later = (next(each.hexes(field)) for each in scenario.arrivals if fold(each.side) == fold(side.name))
    return [side.units[0].at if side.units else next(later, next(iter(field)))]


def _with_advantage(scenario: FlashpointsScenario, steps: int, changes: list[str]) -> FlashpointsScenario:
    """Each step goes to the weakest unit that the players can see, on the side that it favours."""
    ours, muster = our_sides(scenario), scenario.muster()
    entries = [unit for side in scenario.sides if (side.name in ours) == (steps > 0) for unit in side.units]
    favoured = [unit for unit in entries if not muster.unit(unit, "").is_structure]
    seen = [unit for unit in favoured if not unit.hidden] or favoured
    before = {unit.name: muster.unit(unit, "").power for unit in seen}
    after = dict(before)
    for _ in range(abs(steps) if after else 0):
        weakest = min(after, key=after.__getitem__)
        after[weakest] = _power(after[weakest] + STEP)
    raised = {name: power for name, power in after.items() if power != before[name]}
    changes += [
        f"{name}: +{power - before[name]} Power, for the advantage." for name, power in raised.items()
    ]
    sides = (
        side.but(units=tuple(unit.but(power=raised.get(unit.name, unit.power)) for unit in side.units))
        for side in scenario.sides
    )
    return scenario.but(sides=tuple(sides))


def _party(scenario: FlashpointsScenario, members: tuple[Member, ...]) -> Iterator[PcEntry]:
    """One whom the scenario does not name starts where its own PCs do, or else with the party's troops."""
    own, field, ours = {fold(pc.name): pc for pc in scenario.party}, scenario.map.field(), our_sides(scenario)
    troops = [u.at for side in scenario.sides if side.name in ours for u in side.units if not u.hidden]
    for_pcs = [pc.at for pc in scenario.party if pc.at and not field[pc.at].impassable]
    starts = for_pcs or [at for at in troops if not field[at].impassable][:1]
    for place, member in enumerate(members):
        pc = own.get(fold(member.name)) or PcEntry(name=member.name)
        at = pc.at or (starts[place % len(starts)] if starts else None)
        yield pc.but(at=at, load=Load(match(member.load or "", Load) or pc.load))
