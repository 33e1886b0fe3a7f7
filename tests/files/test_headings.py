import json

import pytest

from wartable.core.errors import Refusal
from wartable.files.headings import heading_of

MEANT = {"system": "moshpit", "title": "Gate: No. 2", "pitch": "Hold it. Then run.", "minutes": "45"}
TEXT = """system: moshpit
title: "Gate: No. 2"
pitch: >-
  Hold it.
  Then run.
minutes: 45
notes: |
  title: no
"""


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("minutes: 45", "Minutes : 45  # or so").replace('"', "'").encode("utf-8-sig"),
        json.dumps(MEANT).encode(),
    ],
)
def test_a_heading_is_the_same_however_the_file_is_written(data):
    assert heading_of(data, "gate.yaml") == MEANT


def test_a_file_with_no_heading_to_find_is_refused_with_its_line():
    with pytest.raises(Refusal, match=r"gate\.yaml:1"):
        heading_of(b"\xff\xfe\xfd", "gate.yaml")
