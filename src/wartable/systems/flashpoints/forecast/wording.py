"""A forecast for a person to read."""

from collections.abc import Iterable, Iterator

from wartable.core.words import count, listing, out_by, percent, sentence
from wartable.systems.flashpoints.forecast.figures import ExampleBattle, Figures, PartyEffect, Tuning
from wartable.systems.flashpoints.rules.hexes import Hex, column_letters
from wartable.systems.flashpoints.rules.state import State

_WIDEST_MAP = 52


def in_words(state: State, figures: Figures) -> str:
    parts = [
        _results(state, figures),
        _party(figures["party"]) if "party" in figures else ["Add --party to see how much the PCs matter."],
        _events(figures),
        _survival(state, figures),
        _heat(state, figures["heat"]),
        _typical(figures["typical"]),
        _tuning(figures["tuning"]) if "tuning" in figures else ["Add --tune 40 to balance the armies."],
        _method(figures),
    ]
    return "\n\n".join(filter(None, map("\n".join, parts)))


def _rows(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    rows = list(rows)
    width = max(len(name) for name, _ in rows)
    return (f"  {name:{width}}  {figure}" for name, figure in rows)


def _method(figures: Figures) -> Iterator[str]:
    margins, party = figures["margins"], figures.get("party")
    most = out_by(max(margins["survives"], *margins["wins"].values()))
    yield f"From {figures['runs']:,} trial battles by the units' orders, so a chance may be out by {most}."
    if party:
        yield f"With the party, it may be out by {out_by(max(point['margin'] for point in party['curve']))}."


def _results(state: State, figures: Figures) -> Iterator[str]:
    turns = figures["turns"]
    yield f"{state.scenario.title}, if the party stays out"
    wins = [(f"Victory to {side}", won) for side, won in figures["wins"].items()]
    yield from _rows(
        (name, f"{percent(won):>4}") for name, won in [*wins, ("Undecided", figures["undecided"])]
    )
    shortest, longest, mean = turns["shortest"], turns["longest"], round(figures["mean_turns"])
    usual = (
        count(longest, "turn")
        if shortest == longest
        else f"{shortest} to {longest} turns, and {mean} on average"
    )
    yield f"It usually lasts {usual}."
    if figures["left_out"]:
        yield f"Left out, being text for the GM to apply: {listing(figures['left_out'])}."


def _events(figures: Figures) -> Iterator[str]:
    if figures["events"]:
        yield "Events"
        yield from (f"  {each['text']}" for each in figures["events"].values())


def _survival(state: State, figures: Figures) -> Iterator[str]:
    yield "Still fighting at the end"
    left = {name: f" (off the field alive in {chance:.0%})" for name, chance in figures["withdraws"].items()}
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
    curve = party["curve"]
    yield party["text"]
    yield f"The chance of {listing(party['sides'])}, by how the PCs split up and how many scenes they win"
    yield "  scenes won  no party" + "".join(
        f"{count(n, 'group'):>10}" for n in sorted({p["groups"] for p in curve})
    )
    for skill in sorted({point["skill"] for point in curve}):
        chances = [
            party["without"]["chance"],
            *(point["chance"] for point in curve if point["skill"] == skill),
        ]
        yield f"  {skill:10.0%}" + "".join(f"{chance:10.0%}" for chance in chances)


def _tuning(tuning: Tuning) -> Iterator[str]:
    aim = f"{listing(tuning['sides'])} a chance of {tuning['target']:.0%} without the party"
    reached = tuning["proposals"][0]["reaches"]
    yield f"To give {aim}" if reached else f"No small change gives {aim}. The nearest:"
    for each in tuning["proposals"]:
        yield f"  {percent(each['chance']):>4}  {each['text']}"
