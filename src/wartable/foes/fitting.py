"""From a fight's plan to its creatures (S1 to S7)."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil

from wartable.core.words import fold, quote
from wartable.dice.expression import Expression
from wartable.dice.notation import parse
from wartable.foes.fight import Band, Creature, Fight, Foes, Lineup, Plan, Wanted, kind_key
from wartable.foes.game import STOCK_GAMES, RankRow, mean_level, rank_value
from wartable.foes.keys import MAX_CREATURES, Danger, Role, mean_count
from wartable.foes.monsters import Monster
from wartable.foes.names import is_common, is_plural, singular
from wartable.foes.spending import DOZEN, Slot, can_afford, spend
from wartable.foes.stats import Stats, fitted_stats, overlaid, own_stats

Roller = Callable[[Expression, str], int]
"""Gives the total of a count's dice, and the same again for the same band."""

_WEIGHT = {Role.MINION: 0.3, Role.SOLDIER: 1, Role.ARCHER: 1, Role.BRUTE: 2, Role.CASTER: 2, Role.BOSS: 8}
_FOR_EACH_PC = {Role.MINION: 1.75, Role.SOLDIER: 1, Role.ARCHER: 0.75, Role.BRUTE: 0.5, Role.CASTER: 0.35}
_BEYOND_DEADLY = 1.2
"""Of the deadly budget."""
_HORDE = 8
"""Goblins and the like spend a budget on numbers before rank."""
_STAND_IN = {Role.BOSS: "champion", Role.MINION: "follower"}


def mean_of(dice: Expression, band: str = "") -> int:
    """A `Roller` for a fight that is only being looked at."""
    return ceil(mean_count(dice))


@dataclass(frozen=True)
class _Entry:
    """A wanted foe, with what is settled of it."""

    wanted: Wanted
    id: str
    stats: Stats | None
    ranks: Sequence[RankRow]
    """What it may be, if it has no `stats`."""
    is_borrowed: bool = False
    """Whether its stats are those of namesakes in another scene, which it can do without."""

    @property
    def mean(self) -> float | None:
        """The count that it is fitted at, unless that is open."""
        wanted = self.wanted
        if wanted.mean is None and wanted.count:
            return max(mean_count(parse(wanted.count)), 0.5)
        is_lone = wanted.role is Role.BOSS or (wanted.unique and not is_plural(wanted.name))
        return wanted.mean or (1 if is_lone else None)


def fit(
    foes: Foes, plan: Plan, levels: tuple[int, ...], roll: Roller, shift: int = 0, before: Fight | None = None
) -> Lineup:
    """Foes for PCs of these levels. Those of the fight `before` keep their names and their wounds."""
    others = [each for each in foes.fights.values() if not before or each.id != before.id]
    remarks: list[str] = []
    entries = list(_entries(foes, plan, levels, others, remarks))
    budget = budget_of(foes, plan, levels, shift)
    entries, slots = _affordable(foes, entries, levels, budget)
    if not can_afford(slots, budget):
        is_ours = any(each.stats is None for each in entries)
        why = "Nothing fits, so the lowest rank is used" if is_ours else "These foes keep their numbers"
        remarks.append(f"{why}: the fight is over its budget.")
    bands, numbers = [], []
    for entry, slot, choice in zip(entries, slots, spend(slots, budget), strict=True):
        wanted = entry.wanted
        stats = entry.stats or fitted_stats(foes.game, entry.ranks[choice.rank], wanted.role, levels)
        bands.append(band_of(wanted, entry.id, overlaid(stats, wanted)))
        rolled = roll(parse(wanted.count), entry.id) if wanted.count else int(slot.counts[choice.size])
        numbers.append(max(rolled if wanted.rolled is None else wanted.rolled, 0))
    if sum(numbers) > MAX_CREATURES:
        remarks.append(f"Of {sum(numbers):,} foes, the first {MAX_CREATURES} are listed.")
    creatures = [
        each.but(damage=foes.wounds.get(f"{plan.scene}/{each.id}", 0))
        for each in _creatures(entries, numbers)
    ]
    if before:
        bands += [band for band in before.lineup.bands if band.added]
        creatures = _as_they_were(creatures, before)
    return Lineup(
        plan=plan,
        game=foes.game.name if foes.is_said else None,
        levels=levels,
        shift=shift,
        bands=tuple(bands),
        creatures=named(creatures, bands, (each.name for fight in others for each in fight.creatures)),
        remarks=tuple(remarks),
    )


def band_of(wanted: Wanted, id: str, stats: Stats) -> Band:
    kept = wanted.model_dump(include={"name", "role", "notes", "carries_over"})
    return Band(id=id, stats=stats, unique=wanted.is_unique, **kept)


def monster_for(foes: Foes, wanted: Wanted) -> Monster | None:
    return next(
        filter(None, (foes.bestiary.find(name, foes.game.name) for name in wanted.bestiary_names)), None
    )


def _entries(
    foes: Foes, plan: Plan, levels: tuple[int, ...], others: Sequence[Fight], remarks: list[str]
) -> Iterator[_Entry]:
    elsewhere = {fold(band.name) for fight in others for band in fight.lineup.bands if band.unique}
    seen, is_stock = Counter[str](), foes.game.has_numbers and foes.game.name in STOCK_GAMES
    for wanted in plan.foes:
        monster = monster_for(foes, wanted)
        if wanted.like and not foes.bestiary.namesakes(wanted.like):
            remarks.append(f"The bestiary has no {quote(wanted.like)}, for {wanted.name}.")
        if monster and is_stock and monster.game not in (None, foes.game.name):
            remarks.append(f"{monster.name} has its numbers from the bestiary, which are for {monster.game}.")
        if wanted.is_unique and fold(wanted.name) in foes.gone | elsewhere:
            why = "was beaten" if fold(wanted.name) in foes.gone else "is in another fight"
            remarks.append(f"{wanted.name} {why}, so another takes the part.")
            name = f"Another {_STAND_IN.get(wanted.role, wanted.role)}"
            lone = {"mean": 1, "rolled": 1} if not (wanted.count or wanted.mean) else {}
            wanted = wanted.but(name=name, unique=False, **lone)
        key = kind_key(wanted.name, wanted.role)
        seen[key] += 1
        entry = _Entry(wanted, f"{key}/{seen[key]}", None, _ranks(foes, wanted, levels))
        if stats := own_stats(foes.game, wanted, monster, levels):
            yield replace(entry, stats=stats)
        elif known := foes.known.get(f"{plan.scene}/{entry.id}"):
            yield replace(entry, stats=known)
        elif known := foes.known.get(key):
            yield replace(entry, stats=known, is_borrowed=not wanted.is_unique)
        else:
            yield entry


def _ranks(foes: Foes, wanted: Wanted, levels: tuple[int, ...]) -> Sequence[RankRow]:
    game = foes.game
    ranks = game.ranks_for(levels)
    if wanted.band and game.has_numbers:
        ranks = [row for row in ranks if row.value < sum(levels) / len(levels)] or ranks[:1]
    highest = game.common_rank if wanted.common else None
    if wanted.role is Role.MINION:
        highest = game.at_level(mean_level(levels)).minion
    if (value := rank_value(highest)) is not None:
        ranks = [row for row in ranks if row.value <= value] or [game.at_rank(value)]
    return ranks


def _affordable(
    foes: Foes, entries: list[_Entry], levels: tuple[int, ...], budget: float
) -> tuple[list[_Entry], list[Slot]]:
    """Where the budget is short, bands give up their size, and then the numbers that they borrowed."""
    afresh = [replace(each, stats=None) if each.is_borrowed else each for each in entries]
    for tried in (entries, afresh):
        for fewest in (3, 2, 1):
            slots = [_slot(foes, each, tried, levels, fewest) for each in tried]
            if can_afford(slots, budget) and (fewest == 1 or _leave_room(slots, budget)):
                return tried, slots
    return afresh, slots


def _leave_room(slots: Sequence[Slot], budget: float) -> bool:
    """Whether the smallest bands keep to a dozen, and leave a boss half of the budget."""
    followers = [slot for slot in slots if not slot.leads]
    has_boss = any(slot.leads and len(slot.costs) > 1 for slot in slots)
    return sum(slot.counts[0] for slot in slots) <= DOZEN and (
        not has_boss or can_afford(followers, budget / 2)
    )


def _slot(foes: Foes, entry: _Entry, among: Sequence[_Entry], levels: tuple[int, ...], fewest: int) -> Slot:
    role = entry.wanted.role
    values = [entry.stats.value] if entry.stats else [row.value for row in entry.ranks]
    costs = [foes.game.cost(value, levels) for value in values]
    if entry.mean:
        return Slot(costs, [entry.mean], entry.mean, _WEIGHT[role], leads=role is Role.BOSS)
    if fewest > 2 and len(among) == 1 and not entry.stats and is_common(entry.wanted.name, is_band=True):
        fewest = _HORDE
    elif not (role is Role.MINION or is_plural(entry.wanted.name)):
        fewest = min(fewest, 2 if role in (Role.SOLDIER, Role.ARCHER) and not entry.stats else 1)
    usual = _FOR_EACH_PC[role] * len(levels) / sum(each.mean is None for each in among) ** 0.5
    return Slot(costs, range(fewest, DOZEN + 1), min(max(usual, fewest), DOZEN), _WEIGHT[role])


def _creatures(entries: Sequence[_Entry], numbers: Sequence[int]) -> Iterator[Creature]:
    """In a text's bands, each dozen comes a round after the last (S6)."""
    heads = count()
    for entry, number in zip(entries, numbers, strict=True):
        for ordinal, place in zip(range(number), heads, strict=False):
            if place >= MAX_CREATURES:
                return
            wave = place // DOZEN if entry.wanted.band else 0
            yield Creature(
                id=f"{entry.id}/{ordinal}", band=entry.id, name="", from_round=entry.wanted.from_round + wave
            )


def _as_they_were(creatures: Sequence[Creature], before: Fight) -> list[Creature]:
    old = {each.id: each for each in before.creatures}
    kept = []
    for each in creatures:
        if was := old.get(each.id):
            name = was.name if was.renamed or before.is_fixed or before.removed else ""
            from_round = was.from_round if was.rescheduled else each.from_round
            each = was.but(name=name, from_round=from_round)
        if each.id not in before.removed:
            kept.append(each)
    return [*kept, *(each for each in before.creatures if before.bands[each.band].added)]


def named(
    creatures: Sequence[Creature], bands: Collection[Band], taken: Iterable[str]
) -> tuple[Creature, ...]:
    """Each with no name gets one that is not `taken`. Numbers go by arrival, and so hint at nobody."""
    names = {band.id: band.name for band in bands}
    used = {fold(name) for name in (*taken, *(each.name for each in creatures))}
    sizes, made = Counter(each.band for each in creatures), []
    for each in sorted(creatures, key=lambda each: each.from_round):
        if not each.name:
            name, is_lone = names[each.band], sizes[each.band] == 1
            one = name if is_lone and not is_plural(name) else singular(name)[:190]
            if not is_lone or {fold(one), fold(f"{one} 1")} & used:
                numbers = count(2 if fold(one) in used else 1)
                one = next(f"{one} {number}" for number in numbers if fold(f"{one} {number}") not in used)
            used.add(fold(one))
            each = each.but(name=one)
        made.append(each)
    return tuple(made)


def budget_of(foes: Foes, plan: Plan, levels: Sequence[int], shift: int = 0) -> float:
    return foes.game.budget(levels, plan.danger.step + shift) * plan.share


def cost_of(foes: Foes, lineup: Lineup, levels: Sequence[int]) -> float:
    costs = {band.id: foes.game.cost(band.stats.value, levels) for band in lineup.bands}
    return round(sum(costs[each.band] for each in lineup.creatures), 6)


def real_danger(foes: Foes, lineup: Lineup, levels: Sequence[int]) -> str:
    """The least danger whose budget pays for the foes (S4). Those who outnumber the party are not trivial."""
    cost = cost_of(foes, lineup, levels) / lineup.plan.share
    if len(lineup.creatures) <= len(levels) and cost <= foes.game.budget(levels, Danger.EASY.step) / 2:
        return "trivial"
    if cost > foes.game.budget(levels, Danger.DEADLY.step) * _BEYOND_DEADLY:
        return "beyond deadly"
    return next((each for each in Danger if cost <= foes.game.budget(levels, each.step)), Danger.DEADLY).value
