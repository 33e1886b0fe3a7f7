"""Going from one phase to the next (F24)."""

from collections.abc import Collection

from wartable.core.errors import Refusal
from wartable.core.play import Play
from wartable.core.words import listing
from wartable.systems.flashpoints.rules.events.movement import Aimed
from wartable.systems.flashpoints.rules.events.turn import Broke, Ended, PhaseBegan, Routed, TurnBegan
from wartable.systems.flashpoints.rules.fighting import why_no_shot
from wartable.systems.flashpoints.rules.flashpoints import fix_combats, learn_scenes
from wartable.systems.flashpoints.rules.happening import judge_events
from wartable.systems.flashpoints.rules.judging import verdict
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.resolution import land, roll_the_rest
from wartable.systems.flashpoints.rules.state import State


def advance(play: Play[State]) -> None:
    """Go exactly one phase on, rolling what has no result and declining what is optional."""
    match play.state.phase:
        case Phase.UNIT_MOVEMENT:
            _drop_lapsed_aims(play)
            play.emit(PhaseBegan(phase=Phase.PARTY_MOVEMENT))
            fix_combats(play)
        case Phase.PARTY_MOVEMENT:
            play.emit(PhaseBegan(phase=Phase.SCENES))
            for pc in play.state.party.values():
                learn_scenes(play, pc)
        case Phase.SCENES:
            for combat in play.state.now.combats.values():
                if combat.awaits_scene:
                    raise Refusal(f"The scene that {listing(combat.joined)} joined has no result yet.")
            play.emit(PhaseBegan(phase=Phase.COMBAT))
        case Phase.COMBAT:
            roll_the_rest(play)
            play.emit(PhaseBegan(phase=Phase.AFTERMATH))
            land(play)
        case Phase.AFTERMATH:
            _end_turn(play)
        case Phase.OVER:
            play.state.require_phase("")


def advance_until(play: Play[State], phase: Phase) -> None:
    advance(play)
    while play.state.phase not in (phase, Phase.OVER):
        advance(play)


def _drop_lapsed_aims(play: Play[State]) -> None:
    """A shot that later moves have spoilt is lost for the turn, even if what spoilt it is then destroyed."""
    state = play.state
    for shooter, target in state.now.targets.items():
        if why_no_shot(state, state.units[shooter], state.units[target]):
            play.emit(Aimed(who=shooter, target=None))


def _end_turn(play: Play[State]) -> None:
    judged = verdict(play.state)
    for side in judged.breaking:
        play.emit(Broke(side=side))
    if judged.winners is not None:
        play.emit(Ended(winners=judged.winners, reason=judged.reason))
        return
    for side in judged.breaking:
        play.emit(Routed(side=side))
    begin_turn(play, judged.beaten)


def begin_turn(play: Play[State], beaten: Collection[str] = ()) -> None:
    play.emit(TurnBegan(turn=play.state.turn + 1))
    judge_events(play, beaten)
