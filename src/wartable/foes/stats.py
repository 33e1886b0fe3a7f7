"""The line that a foe fights with: fitted from a rank and a role (S3), or the GM's own (S4)."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from wartable.core.model import Keyword
from wartable.foes.game import Game, RankRow, RoleRow, mean_level, rank_value
from wartable.foes.keys import FoeEntry, Role
from wartable.foes.monsters import Monster


class Stored(BaseModel):
    """A value inside an event, and so in users' files."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Source(Keyword):
    FITTED = "fitted"
    OWN = "own"
    BESTIARY = "bestiary"


class Stats(Stored):
    source: Source
    value: float
    """The rank that it is priced at."""
    rank: str | None
    hp: int
    ac: int | None
    text: str
    boxes: bool = False
    """Whether its hit points are boxes of harm."""


def dice_for(mean: float) -> str:
    """Dice and a number that come to about this much."""
    sides = 4 if mean < 3.25 else 6 if mean < 6.25 else 8 if mean < 20 else 10
    each = (sides + 1) / 2
    number = max(round(0.7 * mean / each), 1)
    return f"{number}d{sides}{max(round(mean - number * each), 0):+}".removesuffix("+0")


def fitted_stats(game: Game, row: RankRow, role: Role, levels: Sequence[int]) -> Stats:
    shift = game.roles.get(role, RoleRow())
    hp = max(round(row.hp * shift.hp), 1)
    return Stats(
        source=Source.FITTED,
        value=row.value,
        rank=row.rank if game.has_numbers else None,
        hp=min(hp, game.at_level(mean_level(levels)).minion_hp) if role is Role.MINION else hp,
        ac=None if row.ac is None else row.ac + shift.ac,
        text=_text(row, role, shift),
        boxes=not game.has_numbers,
    )


def _text(row: RankRow, role: Role, shift: RoleRow) -> str:
    lines, in_a_round = [], (row.damage or 0) * row.attacks
    if row.attack is not None and row.damage:
        attacks = 1 if role is Role.MINION else row.attacks  # a dozen of them must be quick to roll
        times = f", {attacks} attacks" if attacks > 1 else ""
        damage = dice_for(in_a_round * shift.damage / attacks)
        lines.append(f"**{shift.weapon}** {row.attack + shift.attack:+}, {damage}{times}")
    # Against one attack a round the blast is a whole hit, and against several, half of them all.
    blast = dice_for(max(in_a_round / 2, row.damage or 0))
    lines.append(shift.trick.replace("{dc}", str((row.dc or 10) + shift.dc)).replace("{blast}", blast))
    lines.append(f"Saves {row.saves}" if row.saves else "")
    return "\n\n".join(filter(None, lines))


def own_stats(game: Game, entry: FoeEntry, monster: Monster | None, levels: Sequence[int]) -> Stats | None:
    """Those of a foe whose strength is not ours to choose. What is not given comes from the nearest rank."""
    hp = entry.hp or (monster.hp if monster else None)
    rank = entry.rank or (monster.rank if monster else None)
    is_our_scale = game.has_numbers and (entry.rank or not monster or monster.game in (None, game.name))
    if (value := rank_value(rank) if is_our_scale else None) is None:
        if not hp:
            return None
        value = game.nearest_in_hp(hp).value
    stats = fitted_stats(game, game.at_rank(value), entry.role, levels)
    given = {"source": Source.OWN, "value": value, "boxes": stats.boxes and not hp}
    if monster:
        given |= {"source": Source.BESTIARY, **monster.model_dump(include={"hp", "ac", "rank"})}
        given |= {"text": monster.text or stats.text}
    return overlaid(stats.but(**given), entry)


def overlaid(stats: Stats, entry: FoeEntry) -> Stats:
    """With whatever the GM wrote."""
    own = entry.model_dump(include={"hp", "ac", "rank", "text"})
    return stats.but(**{key: value for key, value in own.items() if value not in (None, "")})
