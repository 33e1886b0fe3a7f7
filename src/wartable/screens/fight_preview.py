"""A fight of a draft, fitted as it would be if the whole party joined it."""

from collections import Counter
from collections.abc import Iterator

from wartable.dice.notation import dice_in
from wartable.foes.attacks import attacks_in
from wartable.foes.fight import Plan
from wartable.foes.fitting import budget_of, fit, mean_of, real_danger
from wartable.foes.keys import FightKeys, mean_count
from wartable.foes.reference import Reference
from wartable.foes.scenario import ScenarioWithFoes
from wartable.foes.stats import Source
from wartable.foes.views import danger_reason, track_dc
from wartable.markdown_tree import markdown_tree
from wartable.screens.fight_preview_types import BandPreview, FightPreview, RankRange, TrackPreview

_BELOW_ANY_RANK = -100


def preview_fight(
    scenario: ScenarioWithFoes, reference: Reference, keys: FightKeys, plan: Plan
) -> FightPreview:
    foes = scenario.with_copies(reference).foes_at_start()
    game, levels = foes.game, foes.levels_of(scenario.pc_names)
    lineup = fit(foes, plan, levels, mean_of)
    sizes = Counter(each.band for each in lineup.creatures)
    budget = budget_of(foes, plan, levels)
    # Fitted foes give way to a monster, so only the others use up its room.
    settled = {
        band.id: sizes[band.id] * game.cost(band.stats.value, levels)
        for band in lineup.bands
        if band.stats.source is not Source.FITTED
    }
    room = budget - sum(settled.values())

    def fits(cost: float) -> RankRange | None:
        ranks = game.ranks_for(levels)
        affordable = (row.value for row in ranks if game.cost(row.value, levels) <= cost)
        lowest = ranks[0].value if game.cost_by_difference else _BELOW_ANY_RANK
        highest = max(affordable, default=_BELOW_ANY_RANK)
        return {"lowest": lowest, "highest": highest} if game.has_numbers else None

    bands: list[BandPreview] = [
        {
            "name": band.name,
            "role": band.role.value,
            "count": sizes[band.id],
            "written_count": written,
            "is_common": wanted.common,
            "rank": band.stats.rank,
            "ac": band.stats.ac,
            "hp": band.stats.hp,
            "boxes": band.stats.boxes,
            "source": band.stats.source.value,
            "attack": _first_attack(band.stats.text),
            "text": markdown_tree(band.stats.text),
            "fits": fits((room + settled.get(band.id, 0)) / max(sizes[band.id] if written else 1, 1)),
        }
        for band, wanted, written in zip(lineup.bands, plan.foes, _written_counts(plan), strict=True)
    ]
    track: TrackPreview | None = None
    if race := keys.track_in_use:
        dc = track_dc(foes, race, levels, plan.danger)
        track = {"successes": race.successes, "failures": race.failures, "dc": dc}
    return {
        "game": game.name,
        "rank_called": game.rank_called,
        "meant": plan.danger.value,
        "danger": real_danger(foes, lineup, levels) if lineup.creatures else None,
        "danger_reason": danger_reason(foes, lineup, levels),
        "remarks": list(lineup.remarks),
        "bands": bands,
        "track": track,
        "fits": fits(room),
    }


def _first_attack(text: str) -> str | None:
    for name, bonus, damage in attacks_in(text):
        return f"{name} {damage}" if bonus is None else f"{name} {bonus:+}, {damage}"
    return None


def _written_counts(plan: Plan) -> Iterator[str | None]:
    """A foe that is counted in its row's text has the first of the dice there that have its mean."""
    dice = [
        (max(mean_count(each.expression), 1), plan.scene[each.start : each.end])
        for each in dice_in(plan.scene if any(foe.mean for foe in plan.foes) else "")
    ]
    for foe in plan.foes:
        if foe.count or not foe.mean:
            yield foe.count
        elif same := next((each for each in dice if each[0] == foe.mean), None):
            dice.remove(same)
            yield same[1]
        else:
            yield str(foe.rolled)
