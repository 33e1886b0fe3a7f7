"""How much the party matters: the chance of victory by its size in groups and its skill at scenes."""

from wartable.core.words import count
from wartable.systems.flashpoints.forecast.figures import Chance, PartyEffect, PartyVerdict, TotalFigures
from wartable.systems.flashpoints.forecast.margins import chance
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.state import State

GROUPS = (1, 2, 3, 4)
SKILLS = (0.5, 0.7, 0.9)
USUAL_SKILL = 0.7
RUNS = 2000
"""For each point of the curve."""
IRRELEVANT, DECISIVE = 0.1, 0.5
"""The least that a party adds to the chance of victory if it matters, and if it is decisive."""


def usual_groups(state: State) -> int:
    return min(max(len(state.party) // 2, GROUPS[0]), GROUPS[-1])


def own_skill(state: State) -> float | None:
    """The share of scenes that this table wins, if that is known."""
    return state.scenario.pace.scenes_won if state.scenario.pace else None


def usual_skill(state: State) -> float:
    return USUAL_SKILL if (own := own_skill(state)) is None else own


def measure_party_effect(sampler: Sampler, totals: TotalFigures) -> PartyEffect | None:
    """`totals` are the figures without the party. None, if the PCs act for no side or for all."""
    layout = sampler.layout
    if len(set(layout.arena.is_partys)) == 1:
        return None
    runs, side = min(totals["runs"], RUNS), layout.favoured[0]
    without: Chance = {"chance": totals["wins"][side], "margin": totals["margins"]["wins"][side]}
    usual = usual_skill(layout.state)
    nearest = min(SKILLS, key=lambda skill: abs(skill - usual))
    curve = {
        (groups, skill): chance(sampler.wins(range(runs), layout.party(groups, skill)), runs)
        for skill in (usual if each == nearest else each for each in SKILLS)
        for groups in GROUPS
    }
    groups = usual_groups(layout.state)
    verdict, text = _verdict(without["chance"], curve[groups, usual]["chance"], groups, layout.state)
    return {
        "sides": layout.favoured,
        "runs": runs,
        "without": without,
        "curve": [{"groups": groups, "skill": skill, **point} for (groups, skill), point in curve.items()],
        "usual": {"groups": groups, "skill": usual},
        "verdict": verdict,
        "text": text,
    }


def _verdict(without: float, helped: float, groups: int, state: State) -> tuple[PartyVerdict, str]:
    whose = "" if own_skill(state) is None else " as your table does"
    shift = (
        f"In {count(groups, 'group')}, winning {usual_skill(state):.0%} of their scenes{whose}, the PCs take"
        f" the chance of victory from {without:.0%} to {helped:.0%}."
    )
    if helped - without >= DECISIVE:
        return "decisive", f"The party is decisive. {shift} The armies hardly count."
    if helped - without >= IRRELEVANT:
        return "sweet_spot", f"This is the sweet spot. {shift} They matter, and do not decide everything."
    if without > 0.8:
        cure = "Their side wins without them: strengthen the enemy."
    elif helped < 0.2:
        cure = "Their side loses whatever they do: even up the armies."
    else:
        cure = "Start them nearer the fighting, or use fewer and stronger units."
    return "irrelevant", f"The party is irrelevant. {shift} {cure}"
