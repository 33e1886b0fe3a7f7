"""A forecast for a person to read."""

from collections.abc import Iterable, Iterator

from wartable.core.words import count, listing, sentence
from wartable.systems.flashpoints.forecast.figures import ExampleBattle, Figures, PartyEffect, Tuning
from wartable.systems.flashpoints.rules.hexes import Hex, column_letters
from wartable.systems.flashpoints.rules.state import State

_WIDEST_MAP = 52


def in_words(state: State, figures: Figures) -> str:
    parts = [
        _results(state, figures),
        _events(figures),
        _survival(state, figures),
        _heat(state, figures["heat"]),
    ]
    parts.append(_typical(figures["typical"]))
    parts.append(_party(figures["party"]) if "party" in figures else iter(()))
    parts.append(_tuning(figures["tuning"]) if "tuning" in figures else iter(()))
    if "party" not in figures and "tuning" not in figures:
        parts.append(
            iter(["Add --party to see how much the PCs matter, or --tune 40 to balance the armies."])
        )
    return "\n\n".join(filter(None, map("\n".join, parts)))


def _rows(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    rows = list(rows)
    width = max(len(name) for name, _ in rows)
    return (f"  {name:{width}}  {figure}" for name, figure in rows)


def _chance(chance: float, margin: float) -> str:
    return f"{chance:6.1%} +/- {100 * margin:.1f}"


def _results(state: State, figures: Figures) -> Iterator[str]:
    margins, turns = figures["margins"], figures["turns"]
    yield f"{state.scenario.title}, if the party stays out ({figures['runs']:,} battles, margins at 95%)"
    wins = [(f"{side} wins", _chance(won, margins["wins"][side])) for side, won in figures["wins"].items()]
    yield from _rows([*wins, ("Undecided", _chance(figures["undecided"], margins["undecided"]))])
    yield (
        f"It lasts {figures['mean_turns']:.1f} turns on average,"
        f" and {turns['shortest']} to {turns['longest']} nine times in ten."
    )
    if figures["left_out"]:
        yield f"Left out, being text for the GM to apply: {listing(figures['left_out'])}."


def _events(figures: Figures) -> Iterator[str]:
    if figures["events"]:
        yield "Events"
        yield from (f"  {each['text']}" for each in figures["events"].values())


def _survival(state: State, figures: Figures) -> Iterator[str]:
    yield f"Still fighting at the end (+/- {100 * figures['margins']['survives']:.1f} at most)"
    left = {name: f" (withdraws alive in {chance:.0%})" for name, chance in figures["withdraws"].items()}
    yield from _rows(
        (name, f"{chance:4.0%}  {state.roster[name].side}{left.get(name, '')}")
        for name, chance in figures["survives"].items()
    )


def _heat(state: State, heat: dict[str, float]) -> Iterator[str]:
    if not heat:
        yield "The armies never meet. Check their orders, and that there is a way between them."
        return
    hottest, field = sorted(heat, key=lambda at: -heat[at])[:5], state.field
    yield f"Where the fighting falls, from 1 to 9: most at {listing(hottest)}"
    if field.columns <= _WIDEST_MAP:
        yield "     " + "".join(f"{column_letters(column):2}" for column in range(field.columns)).rstrip()
        for row, symbols in enumerate(field.grid):
            levels = (
                round(9 * heat.get(str(Hex(n, row)), 0) / heat[hottest[0]]) for n in range(field.columns)
            )
            yield f"{row + 1:4} " + " ".join(
                str(level or each) for level, each in zip(levels, symbols, strict=True)
            )


def _typical(battle: ExampleBattle) -> Iterator[str]:
    yield "A typical battle"
    for turn in battle["turns"]:
        lost = [name for name, power in turn["powers"].items() if not power]
        named = listing(lost) if len(lost) <= 5 else count(len(lost), "unit")
        fell = f"; {named} fell" if lost else ""
        yield from (f"  Turn {turn['turn']}: {sentence(name)}" for name in turn["events"])
        if turn["combats"]:
            yield f"  Turn {turn['turn']}: {count(len(turn['combats']), 'combat')}{fell}."
    yield f"  {listing(battle['winners'])} won." if battle["winners"] else "  It ended undecided."


def _party(party: PartyEffect | None) -> Iterator[str]:
    if party is None:
        yield "To weigh the party, mark its side, and not the enemy's, with 'party: true'."
        return
    curve, most = party["curve"], max(point["margin"] for point in party["curve"])
    yield f"The chance of {listing(party['sides'])} with the party (+/- {100 * most:.1f} at most)"
    yield "  scenes won  no party" + "".join(
        f"{count(n, 'group'):>10}" for n in sorted({p["groups"] for p in curve})
    )
    for skill in sorted({point["skill"] for point in curve}):
        chances = [
            party["without"]["chance"],
            *(point["chance"] for point in curve if point["skill"] == skill),
        ]
        yield f"  {skill:10.0%}" + "".join(f"{chance:10.0%}" for chance in chances)
    yield party["text"]


def _tuning(tuning: Tuning) -> Iterator[str]:
    aim = f"{listing(tuning['sides'])} a chance of {tuning['target']:.0%} without the party"
    reached = tuning["proposals"][0]["reaches"]
    yield f"To give {aim}" if reached else f"No small change gives {aim}. The nearest:"
    for each in tuning["proposals"]:
        yield f"  {_chance(each['chance'], each['margin'])}  {each['text']}"
