"""Lists and sheets as GMs type them, from `pastes.txt`.

Each starts with `=== title | file name | kind`, and ends with `--- Name: key=value, key=value / Next name`.
A key must hold its value, or with `==` be equal to it.
"""

import re
from pathlib import Path

import pytest

from tests.files.importing.files import drafted

PASTES = Path(__file__).with_name("pastes.txt").read_text("utf-8").split("=== ")[1:]


@pytest.mark.parametrize("paste", PASTES, ids=lambda paste: re.match(r"[^|\n]*", paste)[0].strip())
def test_a_paste_is_read_as_it_was_meant(paste):
    header, text, meant = re.fullmatch(r"(?s)(.*?)\n(.*)\n--- (.*)\n", paste).groups()
    _, name, kind, *_ = [*map(str.strip, header.split("|")), "", ""]
    results = [keys for _, keys in drafted(text, name, kind).results]
    entries = [re.split(r"(?:: |, )(\w+)=", each) for each in meant.split(" / ")]
    assert [keys["name"] for keys in results] == [each[0] for each in entries]
    for keys, (_, *pairs) in zip(results, entries, strict=True):
        for key, value in zip(pairs[::2], pairs[1::2], strict=True):
            assert keys[key] == value[1:] if value[0] == "=" else value in str(keys[key])
