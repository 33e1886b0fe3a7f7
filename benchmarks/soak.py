"""Kill `wartable play --data` at random moments, 200 times, and check the record after each."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.record.killing import survive_kills

KILLS = 200

if __name__ == "__main__":
    with TemporaryDirectory() as data:
        tally = survive_kills(Path(data), KILLS, Random())
    print(f"{KILLS} kills, {tally.mid_write} of them in the middle of a write.")
    print(f"All {tally.acknowledged} acknowledged commands were kept, and every file stayed sound.")
