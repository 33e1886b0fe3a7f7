import pickle
from dataclasses import dataclass
from functools import cached_property

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from wartable.core.immutable import replaced, with_item


@examples(40)
@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 40), st.booleans()), max_size=60))
def test_every_version_of_a_mapping_stays_as_a_copied_dict_would(changes):
    start = dict.fromkeys(range(20, 0, -1), "first")
    versions = [(start, dict(start))]
    for number, (back, key, is_looked_through) in enumerate(changes):
        shared, copied = versions[-1 if back > 20 else back % len(versions)]
        if is_looked_through:
            assert list(shared) == list(copied)
        versions.append((with_item(shared, key, number), {**copied, key: number}))
    for shared, copied in versions:
        assert all((shared.get(key), key in shared) == (copied.get(key), key in copied) for key in range(42))
        assert list(shared.items()) == [(key, shared[key]) for key in copied] == list(copied.items())
        assert shared == copied == pickle.loads(pickle.dumps(shared))


@dataclass(frozen=True)
class Square:
    side: int
    name: str = ""

    @cached_property
    def area(self):
        return self.side**2


def test_a_changed_copy_keeps_only_the_cached_properties_that_are_named():
    square = Square(2)
    assert square.area == 4
    assert replaced(square, {"side": 3}).area == 9
    assert vars(replaced(square, {"name": "B"}, keeping=("area",))) == {"side": 2, "name": "B", "area": 4}
    assert square == Square(2)
    with pytest.raises(TypeError, match="area"):
        replaced(square, {"area": 1})
