"""What the GM sees: all that the players do, the table, and the reason for each number."""

from typing import cast

from wartable.core.system import Pending
from wartable.core.words import count
from wartable.dice.notation import dice_in
from wartable.foes.views import gm_fights
from wartable.systems.moshpit.rules.choices import Stay, on_offer
from wartable.systems.moshpit.rules.commands import EndEncounter, NextRound, Roll, left_after
from wartable.systems.moshpit.rules.fights import FIGHTS
from wartable.systems.moshpit.rules.house_rules import chance_on_a_die
from wartable.systems.moshpit.rules.players_view import players_view
from wartable.systems.moshpit.rules.state import Custody, How, Phase, State
from wartable.systems.moshpit.rules.table import FACES
from wartable.systems.moshpit.rules.view_types import (
    EncounterView,
    GivenUp,
    GmEncounterView,
    GmView,
    HouseRulesView,
    OutcomeView,
    RowInReach,
    RowView,
)


def gm_view(state: State) -> GmView:
    seen, rules = players_view(state), state.rules
    die = chance_on_a_die(rules.stray_fire) if rules.stray_fire else None
    return {
        **seen,
        **gm_fights(FIGHTS, state),
        "encounter": _encounter(state, seen["encounter"]) if seen["encounter"] else None,
        "openers": [
            {**shown, "road": opener.road, "rounds": opener.rounds, "notes": opener.notes}
            for shown, opener in zip(seen["openers"], state.openers, strict=False)
        ],
        "tougher": [
            {**shown, "name": state.table.rows[offer.place].name}
            for shown, offer in zip(seen["tougher"], on_offer(state), strict=True)
        ],
        "table": [_row(state, place) for place in range(len(state.table.rows))],
        "reach": _reach(state),
        "modifier_reason": _modifier_reason(state),
        "count_reason": _count_reason(state),
        "gives_up": _gives_up(state),
        "house_rules": cast(HouseRulesView, rules.model_dump(mode="json")),
        "stray_die": {"hits": die[0], "sides": die[1]} if die else None,
        "final_scene": state.scenario.final_scene,
        "outcome": _outcome(state),
    }


def pending(state: State) -> Pending:
    match state.phase:
        case Phase.OPENING:
            return Pending("The players choose their opening fight.")
        case Phase.BETWEEN:
            return Pending(f"Roll d4{state.modifier:+} for the next encounter.", "Roll", Roll())
        case Phase.FIGHTING if on_offer(state):
            return Pending("The players may take a tougher row instead.", "Keep this one", Stay())
        case Phase.FIGHTING if state.fight().event:
            return Pending("Play out the event. It takes one round.", "It passes", EndEncounter())
        case Phase.FIGHTING:
            text = f"The table plays round {state.counted + 1} of this fight."
            return Pending(text, "+1 round", NextRound())
        case Phase.THROUGH if state.was_late:
            return Pending("The party is through, but it missed an earlier deadline.")
        case Phase.THROUGH:
            return Pending(f"The party is through{', too late' if state.late else ''}.")
    return Pending("The party has fallen." if state.dead else "The battle is over.")


def _encounter(state: State, seen: EncounterView) -> GmEncounterView:
    name, foe = state.fight().name, state.foe
    return {
        **seen,
        "notes": foe.notes if foe else "",
        "ransom": foe.ransom if foe else None,
        "dice": [
            {"written": name[start:end], "sizes": list(dice.sizes)} for start, end, dice in dice_in(name)
        ],
        "leaves": left_after(state, state.counted + 1),
    }


def _outcome(state: State) -> OutcomeView | None:
    if not state.is_over:
        return None
    return {
        "through": state.reached,
        "in_time": state.reached and not (state.late or state.was_late),
        "dead": state.dead,
        "rounds": state.round,
        "prisoners": [each.name for each in state.prisoners if each.status is Custody.HELD],
        "gone": [state.table.rows[place].name for place in sorted(state.gone)],
    }


def _row(state: State, place: int) -> RowView:
    row = state.table.rows[place]
    return {
        "row": state.table.numbers[place],
        "label": state.table.label(place),
        "name": row.name,
        "event": row.event,
        "unique": row.unique,
        "notes": row.notes,
        "met": place in state.met,
        "gone": place in state.gone,
    }


def _reach(state: State) -> list[RowInReach]:
    """The row for each face of the next d4: during a fight, if the foe is defeated in this round."""
    if (modifier := state.next_modifier) is None or (
        state.encounter and not left_after(state, state.counted + 1)
    ):
        return []
    gone = state.gone_after(state.encounter.place if state.encounter else None)
    return [
        {"face": face, "row": state.table.numbers[place], "name": state.table.rows[place].name}
        for face in FACES
        if (place := state.table.met_on(face + modifier, gone)) is not None
    ]


def _paced(state: State, rounds: int) -> str:
    divisor = state.rules.round_divisor
    return count(rounds, "round") + (f" ÷ {divisor:g}, rounded up" if divisor != 1 else "")


def _modifier_reason(state: State) -> str | None:
    if (modifier := state.next_modifier) is None:
        return None
    rounds = state.counted + 1 if state.encounter else state.track[-1].rounds
    if modifier != state.rules.modifier(rounds, state.road):
        return f"{modifier:+}, as the GM has ruled"
    road = state.rules.road_on_roll(state.road)
    return f"{modifier:+}, for {_paced(state, rounds)}" + (f", {road:+} for the road" if road else "")


def _count_reason(state: State) -> str | None:
    """Where the count came from, or during the opener where it would come from."""
    if state.left is not None:
        rounds = [passed.rounds for passed in state.track if passed.encounter.opener is not None][-1]
    elif state.encounter:
        rounds = state.counted + 1
    else:
        return None
    road, extra = state.rules.road_on_count(state.road), state.scenario.extra_encounters
    parts = [
        f"{state.count_after(rounds, state.road)}: the opener's {_paced(state, rounds)}",
        road and f"{road:+} for the road",
        extra and f"{extra:+} for this battle",
        state.rules.pace(rounds) + road + extra < 1 and "and never less than 1",
    ]
    return ", ".join(part for part in parts if part)


def _gives_up(state: State) -> GivenUp | None:
    """What a change of objective would throw away."""
    if state.phase is not Phase.BETWEEN:
        return None
    return {
        "cleared": sum(passed.how is not How.FELL_BACK for passed in state.track),
        "rounds": sum(passed.rounds for passed in state.track),
    }
