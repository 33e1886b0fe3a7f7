"""A Control Points battle's result, and the summary that follows its story."""

from collections.abc import Iterator, Sequence

from wartable.chronicle.common import pc_actions
from wartable.chronicle.prose import counted, number, paragraph, some
from wartable.chronicle.story import SummarySection
from wartable.chronicle.turning_points import Measure
from wartable.core.words import capital, sentence
from wartable.systems.control_points.chronicle.pc_actions import actions_by_pc, named
from wartable.systems.control_points.chronicle.types import Account, LoggedEvent
from wartable.systems.control_points.rules.view_types import ObjectiveView

_FATES = {"captured": "Taken prisoner there.", "lost": "Did not come back."}


def result(account: Account) -> str:
    view = account.end.view
    won, total = view["won"], len(view["objectives"])
    if not account.end.is_over:
        if not won:
            return "The party’s allies have won nothing yet."
        return f"So far the party’s allies have won {number(len(won))} of {counted(total, 'objective')}."
    if not won:
        return "The party’s allies won nothing."
    if len(won) == total:
        return "The party’s allies won everything that was asked of them."
    lost = some(named(each["name"]) for each in view["objectives"] if not each["won"])
    return sentence(
        f"The party’s allies won {number(len(won))} of {counted(total, 'objective')}, and lost {lost}"
    )


def measure(account: Account, reveals: Sequence[Sequence[LoggedEvent]]) -> Measure | None:
    if not (account.is_for_gm and reveals and (worth := account.end.view["worth"])):
        return None
    from wartable.systems.control_points.forecast.odds import odds

    moments = [reveals[0][0].before, *(log[-1].after for log in reveals)]
    ruled = account.end.state.reveals  # a later ruling counts where its objective is told
    states = (moment.state for moment in moments)
    as_ruled = (state.but(reveals={name: ruled[name] for name in state.reveals}) for state in states)
    shares = [min(odds(state)["expected_worth"] / worth, 1) for state in as_ruled]
    return Measure("the allies’ likely share of the stakes", shares)


def close_calls(account: Account) -> Iterator[SummarySection]:
    """The turning points that anyone at the table could see."""
    words: dict[tuple[int | None, str | None], str] = {
        (0, "success"): "One point fewer, and it would have fallen short.",
        (-1, "costly_success"): "One point more would have made it a clean win.",
        **{
            (-1, lost): "One point more would have been enough."
            for lost in ("setback", "failure", "disaster")
        },
    }
    attended = (each for each in account.end.view["objectives"] if each["team"])
    if close := [(e["name"], told) for e in attended if (told := words.get((e["margin"], e["result"])))]:
        yield SummarySection("Turning points", close)


def sections_of(account: Account) -> Iterator[SummarySection]:
    view = account.end.view
    objectives = {each["name"]: each for each in view["objectives"]}
    yield from pc_actions(account, actions_by_pc(account))
    served = [
        (
            card["name"],
            paragraph(
                sentence(card["about"]), _service(objectives[card["team"]]), _FATES.get(card["fate"] or "")
            ),
        )
        for card in view["roster"]
        if card["team"] and objectives[card["team"]]["result"]
    ]
    if served:
        yield SummarySection("Those who answered", served)
    beaten = [
        (foe["name"], each["name"])
        for each in objectives.values()
        if each["won"]
        for foe in each["opposition"] or ()
    ]
    if beaten:
        yield SummarySection(
            "The defeated",
            [(capital(foe), sentence(f"Overcome at {named(at)}")) for foe, at in beaten],
            groups=True,
        )


def _service(objective: ObjectiveView) -> str:
    verb = {"success": "Won at", "costly_success": "Paid dearly for", "disaster": "Met disaster at"}
    return sentence(f"{verb.get(objective['result'] or '', 'Fell short at')} {named(objective['name'])}")
