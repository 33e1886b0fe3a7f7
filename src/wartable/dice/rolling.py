"""Rolls that depend on what they are for, and on nothing else."""

import hashlib
import secrets
from dataclasses import dataclass


def new_seed() -> int:
    return secrets.randbits(63)


@dataclass(frozen=True, slots=True)
class Dice:
    """A battle's dice.

    There is no stream to use up: a face follows from the seed and the roll's purpose. So an undone roll
    comes up the same again, in whatever order things are redone, and no roll gives away another.
    """

    seed: int

    def roll(self, sides: int, purpose: str) -> int:
        digest = hashlib.blake2b(f"{self.seed}/{purpose}".encode(), digest_size=8).digest()
        return (int.from_bytes(digest) * sides >> 64) + 1
