"""Fights as the players see them, listed part by part, and as the GM does."""

from typing import cast

from wartable.core.words import count
from wartable.foes import view_types as types
from wartable.foes.attacks import attacks_in
from wartable.foes.fight import Creature, Fight, Foes, H, Lineup
from wartable.foes.fitting import budget_of, cost_of, real_danger
from wartable.foes.game import Game, mean_level
from wartable.foes.keys import Danger, Track
from wartable.foes.rules import FightRules
from wartable.foes.situation import Ending, Situation, verdict
from wartable.foes.turns import Turn, has_initiative, turn_order, turns_left

_DC_A_STEP = 2


def players_fights(rules: FightRules[H], state: H) -> types.PlayersFights:
    return {"fights": [_players_fight(*each) for each in rules.under_way(state)[1]]}


def gm_fights(rules: FightRules[H], state: H) -> types.GmFights:
    foes, fights = rules.under_way(state)
    game: types.GameView = {
        "name": foes.game.name,
        "title": foes.game.title,
        "level": foes.level,
        "levels": dict(foes.levels),
        "rank_called": foes.game.rank_called,
        "said": foes.is_said,
    }
    return {"fights": [_gm_fight(foes, *each) for each in fights], "game": game}


def _shared(situation: Situation, fight: Fight) -> types.SharedFightView:
    return {
        "name": situation.name,
        "title": situation.title,
        "round": situation.round,
        "rounds": situation.rounds,
        "pcs": [] if situation.is_party_down else list(situation.pcs),
        "read_aloud": situation.read_aloud,
        "goal": situation.goal,
        "stakes": [each.effect for each in (situation.success, situation.failure) if each and each.effect],
        "turn": _turn(turns_left(fight)[0]),
    }


def _turn(turn: Turn) -> types.TurnView:
    return {"name": turn.name, "who": list(turn.who), "foes": turn.is_foes}


def _foe(fight: Fight, foe: Creature) -> types.FoeView:
    hp, most = fight.hp(foe), fight.stats(foe).hp
    health: types.Health = (
        "down" if not hp else "unhurt" if hp == most else "hurt" if 2 * hp > most else "bloodied"
    )
    return {"name": foe.name, "down": not hp, "health": health}


def _track(track: Track, fight: Fight) -> types.TrackView:
    return {
        "successes": fight.successes,
        "successes_needed": track.successes,
        "failures": fight.failures,
        "failures_allowed": track.failures,
    }


def _players_fight(situation: Situation, fight: Fight) -> types.FightView:
    return {
        **_shared(situation, fight),
        "foes": [_foe(fight, each) for each in fight.arrived],
        "track": _track(situation.track, fight) if situation.track else None,
    }


def _gm_foe(fight: Fight, foe: Creature) -> types.GmFoeView:
    band = fight.bands[foe.band]
    return {
        **_foe(fight, foe),
        "kind": band.id,
        "kind_name": band.name,
        "role": band.role.value,
        "rank": band.stats.rank,
        "ac": band.stats.ac,
        "hp": fight.hp(foe),
        "max_hp": band.stats.hp,
        "boxes": band.stats.boxes,
        "text": band.stats.text,
        "attacks": [
            {"name": a.name, "bonus": a.bonus, "damage": a.damage, "sizes": list(a.sizes)}
            for a in attacks_in(band.stats.text)
        ],
        "source": band.stats.source.value,
        "notes": band.notes,
        "tags": list(foe.tags),
        "unique": band.unique,
        "from_round": foe.from_round,
        "waiting": foe.from_round > fight.round,
        "initiative": foe.initiative,
    }


def track_dc(foes: Foes, track: Track, levels: tuple[int, ...], danger: Danger) -> int | None:
    usual = foes.game.at_level(mean_level(levels)).dc
    return track.dc or (usual and usual + _DC_A_STEP * (danger.step - Danger.FAIR.step))


def party_words(game: Game, levels: tuple[int, ...]) -> str:
    return count(len(levels), "PC") + (f" of level {mean_level(levels)}" if game.has_numbers else "")


def danger_reason(foes: Foes, lineup: Lineup, levels: tuple[int, ...]) -> str:
    cost, budget = cost_of(foes, lineup, levels), budget_of(foes, lineup.plan, levels, lineup.shift)
    spent = f"{_figure(cost)} {foes.game.cost_called}, of a budget of {_figure(budget)}"
    halved = ", halved for want of rest" if lineup.plan.share < 1 else ""
    return f"{spent} for {party_words(foes.game, levels)}{halved}"


def _ending(ending: Ending | None) -> types.EndingView | None:
    return {"command": ending.command, "effect": ending.effect, "story": ending.story} if ending else None


def _offer(situation: Situation, fight: Fight) -> types.OfferView | None:
    if (found := verdict(situation, fight)) is None:
        return None
    is_met, why = found
    ending = situation.success if is_met else situation.failure
    return {
        "result": "success" if is_met else "failure",
        "why": why,
        "command": ending.command if ending else None,
    }


def _gm_fight(foes: Foes, situation: Situation, fight: Fight) -> types.GmFightView:
    lineup, levels = fight.lineup, foes.levels_of(situation.pcs)
    step, track, left = lineup.plan.danger.step + lineup.shift, situation.track, turns_left(fight)
    no_level = (
        [] if foes.is_said or foes.chosen is None else ["Give the party's level: these are for level 1."]
    )
    return {
        **_shared(situation, fight),
        "id": fight.id,
        "foes": [
            _gm_foe(fight, each) for each in sorted(fight.creatures, key=lambda e: e.from_round > fight.round)
        ],
        "track": {**_track(track, fight), "dc": track_dc(foes, track, levels, Danger.at(step))}
        if track
        else None,
        "notes": situation.notes,
        "order": [
            {**_turn(turn), "initiative": turn.initiative, "done": turn not in left}
            for turn in turn_order(fight)
        ],
        "by_initiative": has_initiative(fight),
        "danger": real_danger(foes, lineup, levels),
        "meant": Danger.at(step).value,
        "cost": cost_of(foes, lineup, levels),
        "budget": budget_of(foes, lineup.plan, levels, lineup.shift),
        "danger_reason": danger_reason(foes, lineup, levels),
        "fixed": fight.is_fixed,
        "remarks": [*no_level, *lineup.remarks],
        "last_blow": cast(types.BlowView | None, fight.last_blow and fight.last_blow.model_dump(mode="json")),
        "next_round": situation.next_round,
        "success": _ending(situation.success),
        "failure": _ending(situation.failure),
        "offer": _offer(situation, fight),
    }


def _figure(number: float) -> str:
    return f"{number:,.1f}".removesuffix(".0")
