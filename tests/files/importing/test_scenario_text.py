from textwrap import dedent

from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from wartable.files.scenario_text import scenario_text
from wartable.files.yaml_tree import parse


def test_short_entries_take_one_line_and_the_grid_is_a_block():
    scenario = {
        "system": "flashpoints",
        "title": "1066",
        "pitch": None,
        "map": {"grid": "# . f\n. ~ .\n", "legend": {"s": "sea", "%": {"name": "mud", "slow": True}}},
        "sides": [{"name": "Us", "units": [{"name": "Pikes, left", "abilities": ["charge"], "at": "A2"}]}],
    }
    assert scenario_text(scenario, {"sides": "Name them."}) == dedent("""\
        system: flashpoints
        title: "1066"

        map:
          grid: |
            # . f
            . ~ .
          legend:
            s: sea
            "%": {name: mud, slow: true}

        # Name them.
        sides:
          - name: Us
            units:
              - {name: "Pikes, left", abilities: [charge], at: A2}
        """)


TEXT = st.text(st.sampled_from("ab1 \n\t:#-,?[]{}'\"\\|>&*!%~.=<é\x85\u2028\x7f"), max_size=8) | st.text()
KEYS = st.text("abc#:. ~1", min_size=1, max_size=1)
VALUES = st.recursive(
    TEXT, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=8
)


@given(st.dictionaries(KEYS, VALUES, min_size=1, max_size=3))
def test_whatever_is_written_reads_back_the_same(scenario):
    text = scenario_text(scenario)
    assert parse(text)[0].plain() == scenario
    assert YAML(typ="safe", pure=True).load(text) == scenario
