"""In docs/limits.md, a comment after a figure names the constant that sets it."""

import re
from pathlib import Path
from pkgutil import resolve_name

import wartable

PAGE = Path(__file__).parent.parent / "docs" / "limits.md"
STATED = re.compile(r"([\d,]+)<!--(\S+?)-->( MB| million)?")


def in_the_code(name):
    script, _, constant = name.rpartition(":")
    if not script:
        return resolve_name(f"wartable.{name}")
    source = (Path(wartable.__file__).parent / script).read_text(encoding="utf-8")
    return int(re.search(rf"const {constant} = (\d+);", source)[1])


def test_each_stated_limit_is_the_one_in_the_code():
    text = PAGE.read_text(encoding="utf-8")
    stated = [
        (name, int(figure.replace(",", "")) * (10**6 if millions else 1))
        for figure, name, millions in STATED.findall(text)
    ]
    assert len(stated) == len(re.findall(r"<!--\S", text)) > 0
    assert stated == [(name, in_the_code(name)) for name, _ in stated]
