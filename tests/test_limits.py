import re
from pathlib import Path
from pkgutil import resolve_name

PAGE = Path(__file__).parent.parent / "docs" / "limits.md"


def test_each_stated_limit_is_the_one_in_the_code():
    rows = re.findall(r"\| ([\d,]+) \| `([\w.]+)` \|", PAGE.read_text(encoding="utf-8"))
    assert rows
    assert rows == [(f"{resolve_name(f'wartable.{name}'):,}", name) for _, name in rows]
