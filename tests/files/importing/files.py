"""Small files of each foreign kind, made to order."""

import base64
import gzip
import io
import struct

import openpyxl

from tests.support import scenario_from
from wartable.files.foreign import ForeignFile
from wartable.files.importing.findings import findings_in, importers


def drafted(data, name="file", kind=None, **choices):
    file = (
        data
        if isinstance(data, ForeignFile)
        else ForeignFile(name, data if type(data) is bytes else data.encode())
    )
    found = findings_in(file, [importers()[kind]] if kind else ())[0]
    return found.draft(found.choices(**choices))


def imported(data, name="file", **choices):
    return scenario_from(drafted(data, name, **choices).text())


def tileset(*names):
    return "".join(f'<tile id="{number}" type="{name}"/>' for number, name in enumerate(names))


def layer(rows, pack=None, compression="", more=""):
    ids = [gid for row in rows for gid in row]
    data = f'<data encoding="csv">{",".join(map(str, ids))}</data>'
    if pack:
        packed = base64.b64encode(pack(struct.pack(f"<{len(ids)}I", *ids))).decode()
        data = f'<data encoding="base64" compression="{compression}">\n {packed}\n</data>'
    return f'<layer width="{len(rows[0])}" height="{len(rows)}" {more}>{data}</layer>'


def tmx(*layers, axis="x", index="odd", tiles=("Grass", "Forest", "River", "Road"), source=None):
    tiles = (
        f'<tileset firstgid="1" source="{source}"/>' if source else f"<tileset>{tileset(*tiles)}</tileset>"
    )
    return (
        f'<?xml version="1.0"?><map orientation="hexagonal" staggeraxis="{axis}" staggerindex="{index}"'
        f' tilewidth="40" tileheight="40" hexsidelength="20">{tiles}{"".join(layers)}</map>'
    )


def wxx(columns, more="", orientation="COLUMNS"):
    """Each hex is a terrain's number, with a `!` if it is for the GM only."""
    lines = [
        "".join(f"{str(h).strip('!')}\t1\t0\t{int('!' in str(h))}\t0\tZ\n" for h in each) for each in columns
    ]
    xml = (
        f"<?xml version='1.1' encoding='utf-16'?><map type=\"WORLD\" hexOrientation=\"{orientation}\">"
        "<terrainmap>Blank\t1\tClassic/Water Sea\t0\tClassic/Hills Forest\t2\tFlat Swamp\t3</terrainmap>"
        f'<tiles viewLevel="WORLD" tilesWide="{len(columns)}" tilesHigh="{len(columns[0])}">'
        + "".join(f"<tilerow>\n{each}</tilerow>" for each in lines)
        + f"</tiles>{more}</map>"
    )
    return gzip.compress(f"\ufeff{xml}".encode("utf-16-be"))


def workbook(**pages):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in pages.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book.save(saved)
    return saved.getvalue()
