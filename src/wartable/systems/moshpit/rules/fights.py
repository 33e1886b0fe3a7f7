"""The fight in a Moshpit: against the present encounter, or at the objective (S1, S6, S7)."""

from dataclasses import replace

from wartable.core.words import count
from wartable.foes.fight import Plan, Wanted
from wartable.foes.keys import Danger, SetPiece
from wartable.foes.rules import FightRules
from wartable.foes.situation import Ending, Situation
from wartable.systems.moshpit.rules.scenario import Foe, Opener, Row
from wartable.systems.moshpit.rules.state import Encounter, How, Phase, State

FINAL_FIGHT = "the objective"
"""The id of the fight there."""
_WITHOUT_REST = 0.5
"""The share of the budget that a row gets."""


def usual_danger(place: int, rows: int) -> Danger:
    """From easy for the first row to deadly for the last."""
    return Danger.at(round(Danger.DEADLY.step * place / (rows - 1))) if rows > 1 else Danger.FAIR


def plan_of(foe: Foe, rolled: str, usual: Danger = Danger.FAIR) -> Plan:
    """`rolled` is its name with numbers for the dice."""
    share = 1 if isinstance(foe, Opener) else _WITHOUT_REST
    return Plan(scene=foe.name, foes=foe.wanted(rolled), danger=foe.danger or usual, share=share)


def plan_of_piece(piece: SetPiece) -> Plan:
    foes = tuple(map(Wanted.of, piece.foes or ()))
    return Plan(scene=piece.name, foes=foes, danger=piece.danger or Danger.FAIR)


def at_the_objective(state: State) -> SetPiece | None:
    """An event cannot see off the foes of the last encounter, so they are still there."""
    if state.phase is not Phase.THROUGH or state.earlier or state.final_won is not None:
        return None
    after_an_event = state.track and state.track[-1].encounter.event
    return (state.scenario.last_encounter if after_an_event else None) or state.scenario.final_fight


def _situations(state: State) -> list[Situation]:
    if state.encounter:
        met, piece = _against(state, state.encounter), state.scenario.last_encounter
        if piece and not state.earlier and state.left is not None and state.left <= state.encounter.clears:
            met = replace(met, title=piece.name, read_aloud=piece.read_aloud, notes=piece.notes)
            met = replace(met, plan=plan_of_piece(piece), keys=piece)
        return [met]
    if (piece := at_the_objective(state)) is None:
        return []
    pcs, is_party_down = _pcs(state)
    return [
        Situation(
            id=_id(state) if piece is state.scenario.last_encounter else FINAL_FIGHT,
            name=piece.name,
            title=piece.name,
            plan=plan_of_piece(piece),
            keys=piece,
            pcs=pcs,
            is_party_down=is_party_down,
            round=state.final_rounds + 1,
            read_aloud=piece.read_aloud,
            goal=state.objective,
            notes=piece.notes or state.scenario.final_scene,
            next_round={"do": "next_round"},
            success=Ending({"do": "end_final_fight"}),
            failure=Ending({"do": "end_final_fight", "won": False}),
        )
    ]


def _id(state: State) -> str:
    return f"encounter {state.begun}"


def _pcs(state: State) -> tuple[tuple[str, ...], bool]:
    """Those who are up, or else all; and whether all are down."""
    up = tuple(name for name in state.party if name not in state.down)
    return up or state.party, bool(state.party and not up)


def _against(state: State, encounter: Encounter) -> Situation:
    foe = state.foe or Row(name=encounter.name, event=encounter.event)
    usual = Danger.FAIR if encounter.place is None else usual_danger(encounter.place, len(state.table.rows))
    end, (pcs, is_party_down) = {"do": "end_encounter", "rounds": state.counted + 1}, _pcs(state)
    if state.left is None:
        gain = "The sooner it ends, the fewer encounters follow."
    elif left := max(state.left - encounter.clears, 0):
        gain = f"Clearing it leaves {count(left, 'encounter')} to go."
    else:
        gain = "Clearing it brings the party through."
    return Situation(
        id=_id(state),
        name=encounter.name,
        title=encounter.title,
        plan=plan_of(foe, encounter.text, usual),
        keys=foe,
        pcs=pcs,
        is_party_down=is_party_down,
        round=state.counted + 1,
        read_aloud=foe.read_aloud,
        goal=state.objective,
        notes=foe.notes,
        next_round=None if encounter.event else {"do": "next_round"},
        success=Ending(end, gain),
        failure=Ending({**end, "how": "fell_back"}, "Falling back spends the rounds, and clears nothing."),
    )


def _was_won(state: State, fight: str) -> bool:
    if state.phase is Phase.THROUGH and state.final_won is not None and not state.earlier:
        return state.final_won
    if fight != _id(state) or state.phase is Phase.OVER or not state.track:
        return False
    last = state.track[-1]
    return last.how in (How.DEFEATED, How.CAPTURED) and not last.encounter.event


FIGHTS = FightRules[State](_situations, _was_won)
