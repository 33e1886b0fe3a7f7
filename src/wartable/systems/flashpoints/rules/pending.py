"""What the table is waiting for."""

from wartable.core.system import Pending
from wartable.core.words import count, listing
from wartable.systems.flashpoints.rules.commands.combat import Roll
from wartable.systems.flashpoints.rules.commands.orders import CarryOn
from wartable.systems.flashpoints.rules.commands.turn import EndTurn, Next
from wartable.systems.flashpoints.rules.fighting import clashes, why_no_shot
from wartable.systems.flashpoints.rules.flashpoints import may_join
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.resolution import flights, overruns, retreats
from wartable.systems.flashpoints.rules.state import State

_NEXT, _TO_COMBAT = Next(), Next(until=Phase.COMBAT)


def pending(state: State) -> Pending:
    """The button skips the phases in which there is nothing to do or to narrate."""
    match state.phase:
        case Phase.UNIT_MOVEMENT:
            return _unit_movement(state)
        case Phase.PARTY_MOVEMENT:
            return _party_movement(state)
        case Phase.SCENES:
            return _scenes(state)
        case Phase.COMBAT if left := sum(each.result is None for each in state.now.combats.values()):
            button = "Roll it" if left == 1 else f"Roll all {left}"
            return Pending(
                f"{_ties(state)}{count(left, 'combat')} to roll, type in or decide.", button, Roll()
            )
        case Phase.COMBAT:
            return Pending("Every combat has its result.", "Count the losses", _NEXT)
        case Phase.AFTERMATH:
            return _aftermath(state)
        case Phase.OVER:
            outcome = f"{listing(state.winners)} won." if state.winners else "Undecided."
            return Pending(f"{outcome} {state.ending}")


def _ties(state: State) -> str:
    tied = (each for each in state.now.combats.values() if each.ties and each.result is None)
    return "".join(f"{listing(each.units)} tied, and must roll again. " for each in tied)


def _lost_shots(state: State) -> str:
    reasons = (why_no_shot(state, *map(state.unit, aim)) for aim in state.now.targets.items())
    return "".join(f"A shot is lost: {why} " for why in reasons if why)


def _unit_movement(state: State) -> Pending:
    troops = [unit for unit in state.holders.values() if not unit.is_structure]
    left = sum(unit.name not in state.now.moved for unit in troops)
    if left and not state.now.moved and not state.now.targets:
        return Pending(f"Move the armies: {count(left, 'unit')} may move.", "Move all by orders", CarryOn())
    text = _lost_shots(state) + (
        f"Move more, or go on and let {count(left, 'unit')} stand." if left else "Every unit has moved."
    )
    if any(pc.can_act for pc in state.party.values()):
        return Pending(text, "On to the party", _NEXT)
    return _past_the_scenes(text, has_combats=bool(clashes(state)))


def _past_the_scenes(text: str, *, has_combats: bool) -> Pending:
    return (
        Pending(text, "On to combat", _TO_COMBAT) if has_combats else Pending(text, "End the turn", EndTurn())
    )


def _party_movement(state: State) -> Pending:
    left = [pc.name for pc in state.party.values() if pc.can_act and pc.name not in state.now.pcs_moved]
    text = f"{listing(left)} may move." if left else "The party has moved."
    if any(may_join(state, combat) for combat in state.now.combats.values()):
        return Pending(text, "On to the scenes", _NEXT)
    return _past_the_scenes(text, has_combats=bool(state.now.combats))


def _scenes(state: State) -> Pending:
    combats = state.now.combats.values()
    if playing := [listing(combat.joined) for combat in combats if combat.awaits_scene]:
        if len(playing) > 1:
            return Pending(f"Play out the {len(playing)} scenes, and say how each went.")
        return Pending(f"Play out the scene with {playing[0]}, then say how it went.")
    if combats and all(combat.result for combat in combats):
        return Pending("Every combat has its result.", "Count the losses", Next(until=Phase.AFTERMATH))
    asked = dict.fromkeys(
        name for each in combats for name in may_join(state, each) if name not in each.declined
    )
    text = (
        f"{listing(asked)} may join a flashpoint, or stay out." if asked else "The party has done all it can."
    )
    return Pending(text, "On to combat", _NEXT)


def _aftermath(state: State) -> Pending:
    choices = [
        f"{count(number, 'unit')} may {verb}"
        for verb, hexes in (("retreat", retreats), ("overrun", overruns), ("flee", flights))
        if (number := sum(bool(hexes(state, unit)) for unit in state.units.values()))
    ]
    return Pending(f"{listing(choices)}." if choices else "The dust settles.", "End the turn", _NEXT)
