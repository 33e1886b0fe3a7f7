"""No event, scenario key or command changes so that a stored battle or a user's program would break."""

from typing import Literal

import pytest
from pydantic import Field, create_model

from tests.record.shapes import breaks, pinned_shapes, present_shapes, shapes_of
from wartable.core.catalog import SYSTEMS, system_named


def test_every_pinned_shape_is_still_read():
    assert [*breaks(pinned_shapes(), present_shapes())] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_event_and_command_states_a_name_of_its_own(system):
    rules = system_named(system)
    for names in ([each.stored_as for each in rules.events], [each.verb for each in rules.commands]):
        assert all(names) and len(set(names)) == len(names)


def moved(name="moved", **changes):
    fields = {
        "who": (str, ...),
        "hexes": (int, Field(1, ge=0, le=9)),
        "pace": (Literal["walk", "run"], "walk"),
        "path": (list[create_model("Step", to=(str, ...))], []),
    } | changes
    return shapes_of({name: create_model("Moved", **{key: each for key, each in fields.items() if each})})


@pytest.mark.parametrize(
    "change",
    [
        {"name": "marched"},
        {"who": None, "unit": (str, "")},
        {"who": (int, ...)},
        {"who": (str, Field(max_length=5))},
        {"why": (str, ...)},
        {"hexes": (int, Field(ge=0, le=9))},
        {"hexes": (int, Field(2, ge=0, le=9))},
        {"hexes": (int, Field(1, ge=1, le=9))},
        {"hexes": (int, Field(1, ge=0, le=8))},
        {"pace": (Literal["walk", "sprint"], "walk")},
        {"path": (list[create_model("Step", to=(str, ...), cost=(int, ...))], [])},
    ],
)
def test_a_change_that_breaks_a_stored_event_is_found(change):
    assert [*breaks(moved(), moved(**change))]


@pytest.mark.parametrize(
    "change",
    [
        {"why": (str, "")},
        {"who": (str | None, None)},
        {"hexes": (float, Field(1, le=20))},
        {"pace": (Literal["walk", "run", "fly"], "walk")},
        {"escort": (create_model("Escort", name=(str, ...)) | None, None)},
    ],
)
def test_an_addition_passes(change):
    assert [*breaks(moved(), moved(**change) | moved("fled"))] == []
