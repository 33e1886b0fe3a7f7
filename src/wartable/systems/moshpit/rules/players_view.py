"""What the players may see (M9): where they are, what they have met, and what they may choose."""

from wartable.foes.views import players_fights
from wartable.systems.moshpit.rules.choices import alias_of, on_offer, preferred_by
from wartable.systems.moshpit.rules.fights import FIGHTS
from wartable.systems.moshpit.rules.state import Phase, State
from wartable.systems.moshpit.rules.view_types import EncounterView, PlayersView


def players_view(state: State) -> PlayersView:
    deadline = state.rules.deadline
    return {
        "phase": state.phase,
        "objective": state.objective,
        "round": state.round,
        "deadline": deadline,
        "rounds_to_deadline": None if deadline is None else deadline - state.round,
        "late": state.late,
        "reached": state.reached,
        "dead": state.dead,
        "encounters_left": state.left,
        "next_modifier": state.next_modifier,
        "encounter": _encounter(state),
        "openers": [
            {"name": opener.name, "read_aloud": opener.read_aloud, "preferred_by": preferred_by(state, place)}
            for place, opener in enumerate(state.openers)
            if state.phase is Phase.OPENING
        ],
        "tougher": [
            {
                "row": state.table.numbers[offer.place],
                "alias": alias_of(state, offer.place),
                "clears": offer.clears,
                "preferred_by": preferred_by(state, offer.place),
            }
            for offer in on_offer(state)
        ],
        "track": [
            {
                "text": passed.encounter.title,
                "opener": passed.encounter.opener is not None,
                "event": passed.encounter.event,
                "clears": passed.encounter.clears,
                "rounds": passed.rounds,
                "how": passed.how,
            }
            for passed in state.track
        ],
        "earlier_objectives": [{"objective": text, "reached": reached} for text, reached in state.earlier],
        "party": [{"name": name, "down": name in state.down} for name in state.party],
        "stray_fire": [{"round": hit.round, "who": hit.who, "what": hit.what} for hit in state.hits],
        "prisoners": [
            {"number": number, "name": each.name, "ransom": each.ransom, "status": each.status}
            for number, each in enumerate(state.prisoners, 1)
        ],
        "coin": state.scenario.coin,
        "backdrop": state.scenario.backdrop,
        **players_fights(FIGHTS, state),
    }


def _encounter(state: State) -> EncounterView | None:
    if (encounter := state.encounter) is None:
        return None
    place = encounter.place
    return {
        "name": encounter.name,
        "text": encounter.text,
        "title": encounter.title,
        "row": None if place is None else state.table.numbers[place],
        "opener": encounter.opener is not None,
        "event": encounter.event,
        "clears": encounter.clears,
        "round": state.counted + 1,
        "roll": {"face": state.roll.face, "modifier": state.roll.modifier} if state.roll else None,
        "read_aloud": state.foe.read_aloud if state.foe else "",
        "preferred_by": [] if place is None else preferred_by(state, place),
    }
