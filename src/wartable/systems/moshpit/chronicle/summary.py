"""A Moshpit's result, and the summary that follows its story."""

from collections.abc import Iterator, Sequence

from wartable.chronicle.common import pc_actions
from wartable.chronicle.prose import counted, in_words, number, paragraph
from wartable.chronicle.story import PRISONERS, SummarySection
from wartable.chronicle.turning_points import Measure
from wartable.core.errors import Refusal
from wartable.core.words import capital
from wartable.forecast import Sampling
from wartable.systems.moshpit.chronicle.encounters import EncounterLog
from wartable.systems.moshpit.chronicle.pc_actions import actions_of
from wartable.systems.moshpit.chronicle.types import Account
from wartable.systems.moshpit.rules.events import ObjectiveSet
from wartable.systems.moshpit.rules.state import How, Phase, State

_MOST_FORECASTS = 40
_SAMPLING = Sampling(runs=2000)
_CUSTODY = {"held": "Still held", "ransomed": "Ransomed", "freed": "Set free", "escaped": "Escaped"}


def result(account: Account) -> str:
    left = (logged.before.view for logged in account.log if isinstance(logged.event, ObjectiveSet))
    if not (late := [view["late"] for view in left if view["reached"]]):
        return _last_objective(account)
    goals = counted(len(late), "goal")
    when = " too late" if all(late) else ", not all in time" if any(late) else ""
    return paragraph(f"The party reached {goals}{when}, and pressed on to another.", _last_objective(account))


def _last_objective(account: Account) -> str:
    view = account.end.view
    rounds, spare = counted(view["round"], "round"), view["rounds_to_deadline"]
    if view["dead"]:
        return f"The party fell after {rounds}, {'at' if view['reached'] else 'short of'} its goal."
    if not view["reached"]:
        state = "had not got through, and there it ended" if account.end.is_over else "has yet to get through"
        return f"After {rounds} the party {state}."
    if spare is None:
        return f"The party got through in {rounds}."
    if spare < 0:
        return f"The party got through in {rounds}, {number(-spare)} too late."
    return f"The party got through in {rounds}, with {number(spare) if spare else 'not one'} to spare."


def measure(account: Account, sections: Sequence[EncounterLog]) -> Measure | None:
    """The forecast as the opener begins, and after each encounter."""
    if not account.is_for_gm or not 0 < len(sections) <= _MOST_FORECASTS:
        return None
    states = [sections[0].met.after.state, *(each.end.state for each in sections)]
    try:
        chances, lengths = zip(*map(_forecast, states), strict=True)
    except Refusal:  # too long a road to forecast
        return None
    if None not in chances:
        return Measure("the chance of arriving in time", chances)
    name, full = "the likely length of the whole crossing", max(*lengths, 1) * 1.2
    return Measure(name, lengths, full=full, notable=1, written=lambda rounds: f"{rounds:.0f} rounds")


def _forecast(state: State) -> tuple[float | None, float]:
    """The chance of being in time, if there is a deadline, and the rounds in all."""
    from wartable.systems.moshpit.forecast.figures import in_brief
    from wartable.systems.moshpit.forecast.options import as_it_stands, by_opener, solve

    if state.is_over:
        return None if state.rules.deadline is None else float(state.reached and not state.late), state.round
    is_open = state.phase is Phase.OPENING
    ways = [by_opener(state, opener) for opener in state.openers] if is_open else [as_it_stands(state)]
    figures = (in_brief(state, *each) for each in zip(ways, solve(state, ways, _SAMPLING), strict=True))
    quickest = min(figures, key=lambda each: each["mean_rounds"])
    return quickest["p_deadline"], quickest["mean_rounds"]


def extremes(sections: Sequence[EncounterLog]) -> Iterator[SummarySection]:
    """The turning points that anyone at the table could see."""
    fought = [(each.ending.rounds, each.foe) for each in sections if each.ending]
    if len({rounds for rounds, _ in fought}) > 1:
        ends = (
            ("Nothing held the party up longer", max(fought)),
            ("Nothing was passed quicker", min(fought)),
        )
        told = [
            (capital(in_words(foe)), f"{why}: {counted(rounds, 'round')}.") for why, (rounds, foe) in ends
        ]
        yield SummarySection("Turning points", told)


def sections_of(account: Account, sections: Sequence[EncounterLog]) -> Iterator[SummarySection]:
    view = account.end.view
    yield from pc_actions(
        account, {pc["name"]: actions_of(pc["name"], account, sections) for pc in view["party"]}
    )
    for heading, hows in (("The fallen", [How.DEFEATED]), ("Left behind", [How.EVADED, How.PARLEYED])):
        past = [
            (capital(in_words(each.foe)), _passed(each.ending.how, each.ending.rounds))
            for each in sections
            if each.ending and each.ending.how in hows and not each.encounter["event"]
        ]
        if past:
            yield SummarySection(heading, past)
    if ledger := view["prisoners"]:
        worths = (f", worth {each['ransom']:,} {view['coin']}." if each["ransom"] else "." for each in ledger)
        entries = zip(ledger, worths, strict=True)
        yield SummarySection(
            PRISONERS, [(capital(in_words(p["name"])), _CUSTODY[p["status"]] + w) for p, w in entries]
        )


def _passed(how: How, rounds: int) -> str:
    verb = {How.DEFEATED: "Beaten", How.EVADED: "Given the slip", How.PARLEYED: "Talked round"}[how]
    return f"{verb} in {counted(rounds, 'round')}."
