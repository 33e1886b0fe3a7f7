"""Battles stored by earlier releases open, and hold what they did."""

import json
import shutil

import pytest

from tests.record.store_battles import STORED, facts_of, views_of
from wartable import resume
from wartable.copies import import_battle

pytestmark = pytest.mark.parametrize("path", sorted(STORED.glob("*.wartable")), ids=lambda path: path.stem)


def as_far_as(kept, view):
    """The view without the fields that were added since `kept` was."""
    if isinstance(kept, dict) and isinstance(view, dict):
        return {key: as_far_as(kept[key], value) for key, value in view.items() if key in kept}
    if isinstance(kept, list) and isinstance(view, list) and len(kept) == len(view):
        return list(map(as_far_as, kept, view))
    return view


@pytest.mark.parametrize("imported", [False, True])
def test_a_stored_battle_opens_as_it_was_left(path, folder, imported):
    if imported:
        import_battle(folder, path.read_bytes())
    else:
        shutil.copy(path, folder.path / "battles")
    kept = json.loads(path.with_suffix(".json").read_text())
    with resume(data=folder.path) as battle:
        views = views_of(battle)
        assert as_far_as(kept, facts_of(views)) == kept
        assert all(view["log"] and all(line["text"] for line in view["log"]) for view in views.values())
        assert battle.do({"do": "redo"})["step"] == kept["gm"]["steps"]
        assert battle.do({"do": "rewind", "step": 0})["log"] == []
