"""The dice to bring, and how to roll the sizes that no shop sells."""

from collections.abc import Iterable

from wartable.core.words import listing

_SOLD = (4, 6, 8, 10, 12, 20, 100)
_MOST_EXPLAINED = 8


def dice_to_bring(sizes: Iterable[int]) -> list[str]:
    """A line that lists the real dice, then one on how to roll each other size with them."""
    wanted = sorted(set(sizes) - {1})
    real = sorted({_stand_in(size) for size in wanted})
    if not real:
        return ["None."]
    names = dict.fromkeys(f"d{10 if size > 100 else size}" for size in real)
    odd = [size for size in wanted if size not in _SOLD]
    lines = [f"Bring: {listing(names)}.", " ".join(map(_how_to_roll, odd[:_MOST_EXPLAINED]))]
    if odd[_MOST_EXPLAINED:]:
        lines.append(
            f"For other sizes up to a d{odd[-1]}, roll the next larger die until it shows a face that fits."
        )
    return lines


def _stand_in(size: int) -> int:
    """A die whose faces share out evenly, or else the next larger: d10s, one for each digit, above a d100."""
    even = (each for each in _SOLD if each % size == 0 and each <= 2 * size)
    return next(even, next((each for each in _SOLD if each > size), 10 ** len(str(size - 1))))


def _how_to_roll(size: int) -> str:
    die = _stand_in(size)
    if die == 2 * size:
        return f"For a d{size}, halve a d{die}, rounding up."
    rolled = f"a d{die}" if die <= 100 else f"a d10 for each of {len(str(die)) - 1} digits"
    again = f", and again on {size + 1}{' or more' * (die > size + 1)}" if die > size else ""
    return f"For a d{size}, roll {rolled}{again}."
