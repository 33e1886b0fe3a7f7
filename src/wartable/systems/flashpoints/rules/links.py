"""Links to other battles: scenes played as inner battles (W1), and the outcome that carries over (W3)."""

from wartable.core.links import Force, Inheritance, Links, Part
from wartable.core.outcome import Carried, Kind, Member, Outcome, Result, cp_for
from wartable.core.play import Play
from wartable.core.words import listing
from wartable.foes.keys import SetPiece, Win
from wartable.systems.flashpoints.rules.carry_over import details_of, inherit, our_sides
from wartable.systems.flashpoints.rules.combats import Combat, pair_of
from wartable.systems.flashpoints.rules.commands import scenes
from wartable.systems.flashpoints.rules.fights import danger_of
from wartable.systems.flashpoints.rules.improvised import improvise
from wartable.systems.flashpoints.rules.pace import measure
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Status, Unit


def result(state: State) -> Result:
    if not state.winners:
        return Result.DRAW
    return Result.VICTORY if our_sides(state.scenario).intersection(state.winners) else Result.DEFEAT


def outcome(state: State) -> Outcome:
    ours = our_sides(state.scenario)
    words = f"{listing(state.winners)} won in turn {state.turn}." if state.winners else "Nobody won."
    began_ours = {unit.name: side.name in ours for side in state.scenario.sides for unit in side.units}
    began_ours |= {unit.name: unit.side in ours for unit in state.arrivals.values()}
    return Outcome(
        result=result(state),
        words=words,
        carried=(
            *(
                _carried(unit, unit.side in ours, began_ours.get(unit.name))
                for unit in state.units.values()
                if unit.carries_over
            ),
            *state.foes.carried(),
        ),
        party=tuple(Member(name=pc.name, load=pc.load.value) for pc in state.party.values()),
    )


def _carried(unit: Unit, ours: bool, began_ours: bool | None) -> Carried:
    """Every unit keeps its details, since the GM may rule that it rallies, or changes sides."""
    standing = Carried(
        name=unit.name,
        kind=Kind.UNIT,
        value=unit.power,
        ours=ours,
        changed_sides=began_ours not in (None, ours),
        secret=unit.hidden,
        details=details_of(unit),
    )
    if unit.status in (Status.FIGHTING, Status.WITHDRAWN):
        change = unit.power - unit.start_power
        return standing.but(why=f"It began at Power {unit.start_power}" if change else "")
    return standing.but(kind=Kind.GONE, value=0, why="Fled" if unit.status is Status.FLEEING else "Destroyed")


def parts(state: State) -> list[Part]:
    combats = state.now.combats.values() if state.phase is Phase.SCENES else ()
    return [part for combat in combats if combat.awaits_scene and (part := _part(state, combat))]


def _part(state: State, combat: Combat) -> Part | None:
    if (flashpoint := state.flashpoint(combat)) is None or combat.helping is None:
        return None
    helped = state.units[combat.helping]
    friends = [
        each
        for each in state.holders.values()
        if not (each.hidden or each.is_structure or state.are_enemies(helped, each))
    ]
    friends.sort(key=lambda unit: state.field.distance(unit.at or helped.place, helped.place))
    fight = SetPiece(
        name=flashpoint.called,
        foes=flashpoint.foes,
        danger=danger_of(state, combat, flashpoint),
        track=flashpoint.track,
        win=None if flashpoint.win is Win.HOLD else flashpoint.win,
        read_aloud=flashpoint.hook,
        notes=flashpoint.notes,
    )
    return Part(
        name=str(combat),
        title=flashpoint.called,
        systems=("moshpit", "control-points"),
        purpose=f"{state.turn}/{pair_of(*combat.units)}",
        listed_as=(flashpoint.name, flashpoint.called),
        inheritance=Inheritance(
            party=tuple(Member(name=pc) for pc in combat.joined if pc not in combat.declined),
            fight=fight.model_dump(mode="json") if flashpoint.foes else None,
        ),
        is_scene=True,
        goal=flashpoint.goal,
        notes=flashpoint.notes,
        enemy=combat.other(combat.helping),
        friends=tuple(Force(unit.name, cp_for(unit.power)) for unit in friends),
    )


def part_names(scenario: FlashpointsScenario) -> set[str]:
    rows = [row for side in scenario.sides for row in scenario.table_for(side)]
    return {name for row in rows for name in (row.name, row.called)}


def settle(play: Play[State], part: str, inner: Outcome) -> None:
    combat = next(each for each in play.state.now.combats.values() if each.awaits_scene and str(each) == part)
    result = scenes.Outcome.SUCCESS if inner.result is Result.VICTORY else scenes.Outcome.FAILURE
    scenes.Scene(combat=combat.units, result=result).resolve(play)


LINKS = Links[State](
    outcome=outcome,
    result=result,
    inherit=inherit,
    improvise=improvise,
    parts=parts,
    part_names=part_names,
    settle=settle,
    measure=measure,
    part_results={Result.VICTORY: "The scene is a success.", Result.DEFEAT: "The scene is a failure."},
    parts_can_draw=False,
)
