"""An ordinary run takes a sample of each sweep and property. `pytest --soak` takes them whole."""

import pytest
from hypothesis import settings

SAMPLE_EXAMPLES, SOAK_EXAMPLES = 10, 40
"""How many examples Hypothesis tries, unless a test says."""
ONE_OF_EACH = ("first-battle", "breach-at-harrowgate", "the-halcyon-job", "the-drowned-king")
"""A sample of the bundled scenarios, with every system in it."""


def examples(in_a_soak):
    """In place of `@settings(max_examples=…)`. An ordinary run tries a quarter of them."""
    return settings(max_examples=max(in_a_soak * settings().max_examples // SOAK_EXAMPLES, 3))


def sweep(values, *sample):
    """Values for `parametrize`, of which an ordinary run takes only the `sample`."""
    values = list(values)
    assert sample and all(each in values for each in sample)
    return [pytest.param(each, marks=() if each in sample else pytest.mark.soak) for each in values]
