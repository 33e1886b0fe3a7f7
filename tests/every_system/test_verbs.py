import pytest

from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.requests import COMMON


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_command_of_a_system_hides_one_that_all_share(system):
    assert system_named(system).verbs.keys() & COMMON.keys() == set()
