"""Feed spoilt input to every reader, and to every system's commands. Only a `Refusal` may come of it.

python -m benchmarks.fuzz [ROUNDS [SEED]]
"""

import json
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from io import StringIO
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support import ScriptedBattle
from wartable import library
from wartable.cli.importing import import_file
from wartable.core.errors import Refusal
from wartable.core.requests import COMMON
from wartable.dice.notation import BadDice, parse
from wartable.files.scenario_file import parse_scenario
from wartable.systems.flashpoints.rules.hexes import Hex

SCRAPS = [*"\0\t\n\r \"'#&*:,-+|[]{}<>%!?\\/.0d²٣ß–\ufeff\u2028", "9" * 5000, "1e999", "-1", "\n\n", "d0"]
VALUES = [
    None,
    True,
    0,
    -1,
    1.5,
    1e308,
    10**30,
    "",
    " ",
    "²",
    "\ud800",
    "\0",
    "x" * 999,
    "ZZ99",
    [],
    [[]],
    {},
]
TRIALS = [
    f"tests.systems.{path.parent.name}.trial" for path in sorted(Path("tests/systems").glob("*/trial.py"))
]
SCENARIOS = list(library.bundled().values())
FOREIGN = [
    ("map.txt", '0101 forest "Mill"\n0102 water\n0201 hill\n0202 grass\n0101-0202 river\n'),
    ("list.txt", "d6 Encounters\n1-2. 2d6 goblins\n3. An ogre: it is hungry\n4-6. Wolves (1d4)\n"),
    (
        "note.md",
        "# Foes\n\n| d4 | Foe |\n|---|---|\n| 1-3 | 2d4 orcs |\n| 4 | A troll |\n",
    ),
    ("army.csv", "Side,Name,Type,Power,Speed,At\nRed,Pikes,pikemen,6,2,A1\nBlue,Horse,cavalry,8,4,C3\n"),
]


def spoil_text(text, rng):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        put = rng.choice([rng.choice(SCRAPS), text[other : other + 9], ""])
        text = text[:at] + put + text[at + rng.choice([0, 1, 4]) :]
    return text


def spoil(value, rng):
    """The same JSON, with one part of it wrong."""
    if value and isinstance(value, dict | list) and rng.random() < 0.9:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = spoil(value[key], rng)
        return copy
    return spoil_text(value, rng) if isinstance(value, str) and rng.random() < 0.5 else rng.choice(VALUES)


def notations(rng):
    for _ in range(20):
        yield parse, spoil_text(rng.choice(["2d6+1", "d%", "1d4 - d8", "12"]), rng)
        yield read_hex, spoil_text(rng.choice(["C4", "aa12", "0304"]), rng)


def read_hex(text):
    with suppress(ValueError):  # which the model that holds the hex words as a refusal
        Hex.parse(text)


def scenarios(rng):
    text = spoil_text(rng.choice(SCENARIOS).read_text("utf-8"), rng)
    yield lambda data: parse_scenario(data, "spoilt.yaml"), text.encode()
    for trial in map(import_module, TRIALS):
        yield lambda text: ScriptedBattle(text).view(), json.dumps(spoil(trial.scenario(rng, 0), rng))


def imports(rng):
    for name, text in FOREIGN:
        yield take_in, (name, spoil_text(text, rng))


def take_in(file):
    with TemporaryDirectory() as folder, redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        (path := Path(folder, file[0])).write_bytes(file[1].encode())
        import_file(path, Path(folder, "made.yaml"))


def commands(rng):
    for trial in map(import_module, TRIALS):
        table = ScriptedBattle(trial.scenario(rng, 0))
        system = table.referee.system
        for _ in range(15):
            if table.referee.system is not system:
                break
            command = trial.command(table.view(), rng)
            verb, model = rng.choice(list({**COMMON, **table.referee.system.verbs}.items()))
            pool = [*VALUES, *command.values()]
            guess = {"do": verb} | {key: rng.choice(pool) for key in model.model_fields if rng.random() < 0.6}
            for each in (spoil(command, rng), guess, command):
                yield table.do, each


def faults(rounds, seed):
    """One example of each crash, by where it happened."""
    seen = set()
    for number in range(rounds):
        rng = Random(f"{seed}/{number}")
        for read, given in chain(notations(rng), scenarios(rng), imports(rng), commands(rng)):
            try:
                read(given)
            except (Refusal, BadDice):
                pass
            except Exception as error:
                where = traceback.extract_tb(error.__traceback__)[-1][:2]
                if where not in seen:
                    seen.add(where)
                    yield f"round {number}: {given!a:.200}\n{traceback.format_exc(-4)}"


if __name__ == "__main__":
    rounds, seed = [*map(int, sys.argv[1:]), *(1000, 0)[len(sys.argv) - 1 :]]
    crashes = 0
    for fault in faults(rounds, seed):
        crashes += 1
        print(fault, flush=True)
    print(f"{rounds} rounds from seed {seed}: {crashes} kinds of crash.")
    sys.exit(bool(crashes))
