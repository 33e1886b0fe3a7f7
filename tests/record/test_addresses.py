from pathlib import PurePosixPath, PureWindowsPath

import pytest

from wartable.record.schema import address_of


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PurePosixPath("/my games/100%?#/é"), "file:///my%20games/100%25%3F%23/%C3%A9"),
        (PureWindowsPath(r"C:\Games\a"), "file:///C:/Games/a"),
        (PureWindowsPath(r"\\attic\games\a"), "file:////attic/games/a"),
    ],
)
def test_a_battles_address_never_names_a_host(path, address):
    assert address_of(path) == f"{address}?mode=rw"
