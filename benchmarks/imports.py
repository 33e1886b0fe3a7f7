"""`wartable import`, from starting the command to the checked scenario, on generated files."""

import json
import random
import tempfile
import zlib
from pathlib import Path

from benchmarks.timing import baseline, median_seconds, show
from tests.files.importing.files import layer, tmx, workbook, wxx
from tests.support import wartable

BUDGET = 2.0


def files():
    chance = random.Random(1)

    def ground(side, kinds):
        return [chance.choices(kinds, k=side) for _ in range(side)]

    foes = [f"2d6 raiders of the {number}th warband, with a banner" for number in range(1, 101)]
    results = [{"range": [n, n], "description": f"<p>[[/r 1d4]] {foe}</p>"} for n, foe in enumerate(foes, 1)]
    hexes = ground(60, ["light-green fir-forest", "grey swamp", "white mountain", "soil village"])
    lines = [
        f"{x:02}{y:02} {words}" for x, column in enumerate(hexes, 1) for y, words in enumerate(column, 1)
    ]
    units = [[f"Company {number}", f"Side {number % 2}", 6, 2] for number in range(240)]
    return {
        "Tiled, 120 by 120, three layers.tmx": tmx(
            *[layer(ground(120, [1, 2, 3]), zlib.compress, "zlib")] * 3
        ),
        "Text Mapper, 60 by 60, 60 rivers.txt": "\n".join(
            lines + [f"01{y:02}-6030 river" for y in range(60)]
        ),
        "Worldographer, 100 by 100.wxx": wxx(ground(100, range(4))),
        "Foundry, 100 results.json": json.dumps({"name": "Foes", "results": results}),
        "Markdown, 100 rows.md": "|d100|Foe|\n|-|-|\n"
        + "".join(f"|{n}|**{f}**|\n" for n, f in enumerate(foes, 1)),
        "Army, 240 units.xlsx": workbook(Army=[["Name", "Side", "Power", "Speed"], *units]),
    }


def main():
    baseline()
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files().items():
            path = Path(folder, name)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
            seconds = median_seconds(lambda path=path: wartable("import", path, check=True))
            show(f"import: {path.stem}", seconds, BUDGET)


if __name__ == "__main__":
    main()
