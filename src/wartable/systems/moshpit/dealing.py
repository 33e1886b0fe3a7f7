"""Dealing a Moshpit from a pack and a place, with a deadline that gives the odds that were asked for."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import inf
from typing import NamedTuple

from wartable.core.model import Model, Name, Text
from wartable.core.system import Json
from wartable.dealing.dealer import Dealer, Dealt, Progress
from wartable.dealing.inputs import DealInputs, Part, joined, written
from wartable.dealing.pack import Choices, Pack, Twist
from wartable.dealing.pack_files import pack_paths, read_pack
from wartable.files.draft import scenario_from_draft
from wartable.forecast import Sampling
from wartable.systems.moshpit.forecast import from_the_openers
from wartable.systems.moshpit.rules.scenario import Backdrop, Line, LineWithDice, Moshpit, Opener, Row
from wartable.systems.moshpit.rules.state import setup

NEAR_ENOUGH = 0.03
_ROW_ROUNDS = ("d3", "d3", "d3+1", "d3+1", "d4+1", "d4+1", "d4+2", "d4+2")
"""Guesses for rows that give none, from the bottom of a table to the top."""
_OPENER_ROUNDS = {"easy": "d3", "fair": "d3+1", "hard": "d4+2"}
_DANGERS = (("fair", "hard"), ("easy", "hard"), ("easy", "fair"), ("fair", "fair"))
_ROADS = ((2, -1), (1, -1), (1, -2), (1, 0))
"""Each pair is for the way round and the straight way."""


class Objective(Model):
    titles: Choices[Name]
    """Titles for the battle."""
    objective: Line
    final_scene: Text = ""
    ending: Text = ""
    """What happens if nobody gets there."""


class PlaceSection(Model):
    openers: Choices[Opener] = ()
    """A place's are the way round, and a pack's the straight way. One of each is dealt."""
    objectives: Choices[Objective] = ()
    table: Choices[Row] = ()
    """From weakest to worst. One of a place's rows is dealt, and as many of a pack's as there is time for."""
    backdrop: Backdrop | None = None
    """A pack's outranks a place's."""


class PackSection(PlaceSection):
    stray_table: Choices[LineWithDice] = ()
    coin: Name | None = None


class Size(NamedTuple):
    rows: int
    """From the pack."""
    rounds: float
    """On the clock, on average, by the quicker opener. The fight at the objective comes after them."""
    divisors: tuple[float, ...]
    extra_encounters: tuple[int, ...]


SIZES = {
    60: Size(4, 7.5, (2, 3, 1.5), (0, -1, 1)),
    120: Size(6, 12.5, (1.5, 1, 2), (0, 1, -1)),
    180: Size(8, 20, (1,), (1, 0, 2, 3)),
    240: Size(9, 26, (1,), (3, 2, 4, 5)),
}
MoshpitInputs = DealInputs[PackSection, PlaceSection]


class _Trial(NamedTuple):
    cost: float
    chance: float
    draft: Json


def deal(inputs: MoshpitInputs, progress: Progress) -> Dealt:
    goal = inputs.pick(Part.GOAL, (*inputs.pack_section.objectives, *inputs.place_section.objectives))
    leader, table = inputs.leader, _table(inputs)
    draft = inputs.story(goal.titles, goal.objective, goal.ending) | {
        "notes": "A quick opening fight means fewer encounters, and every slow fight calls a worse one."
        " A foe who is bluffed, bought or outrun is as cleared as a dead one.",
        "objective": goal.objective,
        "final_scene": goal.final_scene,
        "final_fight": {
            "name": leader.title or "$leader",
            "read_aloud": leader.hook,
            "danger": "fair" if inputs.minutes <= min(SIZES) else "hard",
            "win": "boss",
            "foes": inputs.leader_and_followers(),
            "notes": joined(leader.notes, leader.success and f"If the PCs win: {leader.success}"),
        },
        **_table_keys(
            inputs.pack_section.but(backdrop=inputs.pack_section.backdrop or inputs.place_section.backdrop)
        ),
        "party": list(inputs.pack.heroes),
        "openers": [],
        "table": table,
    }
    best = _Trial(inf, 0, {})
    for variant in _variants(inputs, draft):
        best = min(best, _with_best_deadline(inputs, inputs.filled(variant)), key=lambda trial: trial.cost)
        if best.cost <= NEAR_ENOUGH:
            break
    if (with_cast := inputs.campaign.bring(best.draft)) != best.draft:
        best = _with_best_deadline(inputs, with_cast)
    rules, openers = best.draft["house_rules"], (each["name"] for each in best.draft["openers"])
    parts = {
        Part.GOAL: (f"Get there by round {rules['deadline']}.", goal.final_scene),
        Part.GROUND: ("$place", "They choose between: " + "; or ".join(openers) + "."),
        Part.FORCES: ("$enemy", "; ".join(row["name"] for row in table if not row.get("event")) + "."),
    }
    return Dealt(draft=best.draft, chance=best.chance, parts=parts)


def _table_keys(section: PackSection) -> Json:
    """The keys of a scenario that go with a pack's table."""
    return written(section, "openers", "objectives", "table")


def _with_lengths(rows: list[Json]) -> list[Json]:
    """Each fight that has no guess at its length gets one, by its place in the table."""
    guesses = (_ROW_ROUNDS[at * len(_ROW_ROUNDS) // len(rows)] for at in range(len(rows)))
    return [
        row if row.get("event") else {"name": row["name"], "rounds": guess} | row
        for row, guess in zip(rows, guesses, strict=True)
    ]


def _table(inputs: MoshpitInputs) -> list[Json]:
    """One row from each stretch of the pack's table, with the place's and the twist among them."""
    rows = list(map(written, inputs.pack_section.table)) or _rows_of_troops(inputs)
    number, dice = min(SIZES[inputs.minutes].rows, len(rows)), inputs.dice(Part.FORCES, "rows")
    cuts = (round(at * len(rows) / number) for at in range(number + 1))
    table = [dice.choice(rows[start:end]) for start, end in pairwise(cuts)]
    table.insert((number + 1) // 2, _event(inputs.twist))
    table.insert(1 + (number > 4), written(inputs.pick(Part.GROUND, inputs.place_section.table, "row")))
    return _with_lengths(table)


def _event(twist: Twist) -> Json:
    return {"name": twist.name, "event": True, "read_aloud": twist.read_aloud, "notes": twist.for_the_party}


def _rows_of_troops(inputs: MoshpitInputs) -> list[Json]:
    troops = sorted(inputs.pack.troops, key=lambda troop: troop.power)
    bands = ("Stragglers from", "A band from", "The pick of")[: 1 + 8 // len(troops)]
    return [
        {"name": f"{band} {troop.name}", "read_aloud": troop.about, "foes": [{"name": troop.name}]}
        for band in (bands if len(bands) > 1 else ("A band from",))
        for troop in troops
    ]


def _variants(inputs: MoshpitInputs, draft: Json) -> Iterator[Json]:
    """The draft with each way of opening and counting that suits its length, the most usual first."""
    size = SIZES[inputs.minutes]
    ways = [
        written(inputs.pick(Part.GROUND, each.openers, "opener"))
        for each in (inputs.place_section, inputs.pack_section)
    ]
    choices = product(
        enumerate(size.divisors), enumerate(size.extra_encounters), enumerate(_DANGERS), enumerate(_ROADS)
    )
    by_rank = sorted(choices, key=lambda choice: sum(rank for rank, _ in choice))
    for (_, divisor), (_, extra), (_, dangers), (_, roads) in by_rank:
        openers = [
            {"name": way["name"], "rounds": _OPENER_ROUNDS[danger], "danger": danger, "road": road} | way
            for way, danger, road in zip(ways, dangers, roads, strict=True)
        ]
        rules: Json = {"round_divisor": divisor} if divisor > 1 else {}
        rules |= (
            {"stray_fire": "1 in 6"}
            if inputs.pack_section.stray_table and inputs.minutes > min(SIZES)
            else {}
        )
        yield draft | {"openers": openers, "extra_encounters": extra, "house_rules": rules}


def _with_best_deadline(inputs: MoshpitInputs, draft: Json) -> _Trial:
    """Its cost is the miss of the odds, and more if the length is wrong or one opener is plainly better."""
    scenario = scenario_from_draft(draft)
    assert isinstance(scenario, Moshpit)
    figures = from_the_openers(setup(scenario), Sampling())
    openers = figures["openers"].values()
    chances = {
        deadline: max(
            sum(p for took, p in each["rounds"].items() if int(took) <= deadline) for each in openers
        )
        for deadline in range(1, max(int(took) for each in openers for took in each["rounds"]) + 1)
    }
    deadline = min(chances, key=lambda each: abs(chances[each] - inputs.odds))
    stretch = abs(min(each["mean_rounds"] for each in openers) / SIZES[inputs.minutes].rounds - 1)
    is_no_choice = any(each["kind"] == "better_opener" for each in figures["warnings"])
    cost = abs(chances[deadline] - inputs.odds) + 0.2 * max(stretch - 0.15, 0) + 0.035 * is_no_choice
    return _Trial(
        cost, chances[deadline], draft | {"house_rules": draft["house_rules"] | {"deadline": deadline}}
    )


def stock_tables() -> Iterator[tuple[Pack, Json]]:
    """Each bundled pack, with the keys for a table of as many of its rows as the dice can reach."""
    for path in pack_paths(None).values():
        pack, section = read_pack(path, "moshpit", PackSection)
        rows = [written(section.table[round(at * (len(section.table) - 1) / 7)]) for at in range(8)]
        rows.insert(4, _event(pack.twists[0]))
        yield pack, {"table": _with_lengths(rows), **_table_keys(section)}


DEALER = Dealer(
    pack_section=PackSection,
    place_section=PlaceSection,
    deal=deal,
    lengths=tuple(SIZES),
    odds=(0.85, 0.65, 0.45, 0.25),
    chance_of="to be in time, by the better opener",
)
