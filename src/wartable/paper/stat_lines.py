"""The foes of each fight in the GM's pack, fitted to the whole party, with boxes for their hit points."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from wartable.core.words import count
from wartable.dice.expression import Expression
from wartable.foes.fight import Band, Foes, Lineup, Plan
from wartable.foes.fitting import fit, mean_of, real_danger
from wartable.foes.keys import FightKeys, Role, Win
from wartable.foes.scenario import ScenarioWithFoes
from wartable.foes.spending import DOZEN
from wartable.foes.views import party_words, track_dc
from wartable.markdown_tree import MarkdownNode, markdown_tree
from wartable.paper.blocks import Block, aside, lead_in, stat_line, strong
from wartable.paper.export_options import ExportOptions

Total = Callable[[Expression], int]
"""What dice are taken to come to."""

_TOTALS: Sequence[Total] = (lambda dice: dice.lowest, mean_of, lambda dice: dice.highest)
_STEPS = [first * 10**power for power in range(7) for first in (1, 2, 5)]
_MOST_TRACKS = 2 * DOZEN
_WINS = {
    Win.BOSS: "Won when no boss stands.",
    Win.HALF: "Won when half are down.",
    Win.HOLD: "Won by lasting until the clock runs out.",
}
_INLINE = {"em", "s", "code"}


@dataclass(frozen=True)
class StatLines:
    foes: Foes
    levels: tuple[int, ...]

    @classmethod
    def of(cls, scenario: ScenarioWithFoes, options: ExportOptions) -> "StatLines":
        foes = scenario.with_copies(options.reference()).foes_at_start()
        return cls(foes, foes.levels_of(scenario.pc_names))

    def key(self, advice: str) -> Block:
        """What the foes are fitted to, and how to read them."""
        game, party = self.foes.game, party_words(self.foes.game, self.levels)
        use = "cross one off for each harm"
        if game.has_numbers:
            party += f", in {game.title}"
            use = "cross off those above the hit points that it has left"
        words = f"Foes are for {party}. Each creature has a run of boxes: {use}. {advice}"
        if not self.foes.is_said:
            words += (
                " For numbers that fit, give the game and level in the scenario or with your saved party."
            )
        return lead_in(aside(words))

    def for_fight(self, keys: FightKeys, plan: Plan) -> Block:
        return self.for_rolled_fight(keys, lambda total: plan)

    def for_rolled_fight(self, keys: FightKeys, plan_with: Callable[[Total], Plan]) -> Block:
        """A count in dice is given as its range, and has boxes for the most that there can be."""
        plan = plan_with(mean_of)
        has_dice = any(each.count and not each.count.isdecimal() for each in plan.foes)
        if has_dice or plan != plan_with(_TOTALS[0]):
            fewest, usual, most = (self._lineup(plan_with(total), total) for total in _TOTALS)
        else:
            fewest = usual = most = self._lineup(plan, mean_of)
        terms = " ".join(self._terms(keys, usual))
        return [
            stat_line(terms, ()) if terms else None,
            [self._band(band, fewest, most) for band in most.bands],
        ]

    def _lineup(self, plan: Plan, total: Total) -> Lineup:
        return fit(self.foes, plan, self.levels, lambda dice, band: total(dice))

    def _terms(self, keys: FightKeys, lineup: Lineup) -> Iterator[str]:
        if lineup.creatures:
            yield f"Danger: {real_danger(self.foes, lineup, self.levels)}."
        if track := keys.track_in_use:
            dc = track_dc(self.foes, track, self.levels, lineup.plan.danger)
            race = (
                f"{count(track.successes, 'success', 'successes')} before {count(track.failures, 'failure')}"
            )
            yield f"Won by {race}{f', at DC {dc}' if dc else ''}."
        elif keys.win in _WINS:
            yield _WINS[keys.win]
        yield from lineup.remarks

    def _band(self, band: Band, fewest: Lineup, most: Lineup) -> Block:
        low, rounds = (
            Counter(c.from_round for c in each.creatures if c.band == band.id) for each in (fewest, most)
        )
        stats, number = band.stats, rounds.total()
        if not number:
            return None
        size = f" ×{low.total()}–{number}" if low.total() < number else f" ×{number}" * (number > 1)
        waves = [
            f"{f'{heads} ' * (len(rounds) > 1)}from round {at}" for at, heads in rounds.items() if at > 1
        ]
        facts = [
            band.role.value,
            *waves,
            stats.rank and f"{self.foes.game.rank_called or 'Rank'} {stats.rank}",
            stats.ac is not None and f"AC {stats.ac}",
            not stats.boxes and f"{stats.hp} hp",
        ]
        head = [strong(band.name + size), f" ({', '.join(fact for fact in facts if fact)}). "]
        track = [""] * stats.hp if stats.boxes else _hit_points(stats.hp, band.role, number)
        return stat_line(
            [head, _run_in(stats.text), _run_in(band.notes)], [track] * min(number, _MOST_TRACKS)
        )


def _hit_points(hp: int, role: Role, creatures: int) -> list[str]:
    """Counting down in round steps. The more creatures there are, the fewer boxes each has."""
    boxes = 3 if role is Role.MINION else 7 if creatures > 1 else 24
    step = next(each for each in _STEPS if each * boxes >= hp)
    return [str(hp), *map(str, range((hp - 1) // step * step, 0, -step))]


def _run_in(markdown: str) -> Block:
    """As one paragraph, in which only bold type is kept."""
    return _blocks(markdown_tree(markdown))


def _blocks(nodes: Sequence[MarkdownNode | str]) -> list[Block]:
    blocks: list[Block] = []
    for node in nodes:
        if isinstance(node, str):
            blocks.append(node)
        elif node["tag"] == "strong":
            blocks.append(strong(_words(node)))
        elif node["tag"] in _INLINE:
            blocks.append(_blocks(node["children"]))
        elif node["tag"] == "table":
            blocks.append(_table(node))
        elif words := _words(node).strip():
            body = strong(words) if node["tag"] == "h4" else _blocks(node["children"])
            blocks.append(
                [body, " " if words[-1] in ".!?:" or node["tag"] not in ("p", "li", "h4") else ". "]
            )
        else:
            blocks.append(" ")
    return blocks


def _words(node: MarkdownNode | str) -> str:
    return node if isinstance(node, str) else "".join(map(_words, node["children"]))


def _table(node: MarkdownNode) -> str:
    """Each cell after its heading, as in `STR 17, DEX 15`."""
    head, *rows = ([_words(cell) for cell in _parts(row)] for group in _parts(node) for row in _parts(group))
    lines = ([f"{name} {cell}".strip() for name, cell in zip(head, row, strict=False)] for row in rows)
    return "".join(f"{', '.join(line)}. " for line in (lines if rows else [head]))


def _parts(node: MarkdownNode) -> list[MarkdownNode]:
    return [each for each in node["children"] if not isinstance(each, str)]
