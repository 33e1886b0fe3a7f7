"""The replay's list of encounters, drawn from a view and nothing else."""

from functools import cache

from wartable.chronicle.markup import Html, bar, el, image
from wartable.chronicle.prose import counted
from wartable.chronicle.story import Picture, Piece, milestone
from wartable.core.words import capital
from wartable.systems.moshpit.art.backdrop import backdrop_svg
from wartable.systems.moshpit.chronicle.types import Moment
from wartable.systems.moshpit.rules.scenario import Backdrop

_MOST_BEHIND = 7


def draw(moment: Moment) -> Picture:
    view = moment.view
    steps = [
        milestone(
            each["how"],
            str(each["rounds"]),
            each["text"],
            _passed(each["how"], each["rounds"], each["event"]),
        )
        for each in view["track"]
    ]
    left = view["encounters_left"] or 0
    if here := view["encounter"]:
        steps.append(milestone("here", "!", here["title"], "In the way"))
        left -= here["clears"]
    steps += [milestone("ahead", "?", opener["name"], "A way in") for opener in view["openers"]]
    if left > 0 and not moment.is_over:
        steps.append(milestone("ahead", "?", f"{capital(counted(left, 'encounter'))} still ahead"))
    if view["reached"]:
        steps.append(milestone("here", "★", "Through, too late" if view["late"] else "Through"))
    deadline = view["deadline"]
    clock = (
        f"{view['round']} of {deadline} rounds gone"
        if deadline
        else f"{counted(view['round'], 'round')} gone"
    )
    clock_bar = deadline and bar(view["round"] / deadline, "#f28c7f" if view["late"] else "#e6bd68")
    first = max(len(view["track"]) - _MOST_BEHIND, 0)
    return [
        Piece("backdrop", "backdrop", _backdrop(view["backdrop"])),
        Piece("goal", "goal", el("div", el("b", view["objective"]), capital(clock), clock_bar)),
        *(Piece(f"step {at}", "road", step) for at, step in enumerate(steps) if at >= first),
    ]


def _passed(how: str, rounds: int, is_event: bool) -> str:
    words = "Weathered" if is_event and how == "defeated" else capital(how.replace("_", " "))
    return f"{words} · {counted(rounds, 'round')}"


@cache
def _backdrop(backdrop: Backdrop) -> Html:
    return image(backdrop_svg(backdrop))
