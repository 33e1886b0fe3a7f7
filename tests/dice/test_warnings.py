import pytest

from tests.sampling import sweep
from tests.support import cli
from wartable.core.scenario import all_warnings
from wartable.files.scenario_file import read_scenario
from wartable.library import bundled

MOSHPIT = (
    "system: moshpit\nobjective: Go\nopeners: [2-8 wolves, B]\ntable:\n  - 2d6 rats\n  - 1d6+level imps\n"
)


def test_check_warns_at_the_line_and_does_not_fail(tmp_path):
    (path := tmp_path / "pit.yaml").write_text(MOSHPIT)
    done = cli("check", path)
    (warning,) = done.stderr.splitlines()
    assert done.returncode == 0
    assert warning.startswith(f"{path}:6: warning: '1d6+level'")


@pytest.mark.parametrize("name", sweep(bundled(), "breach-at-harrowgate", "night-of-the-barricades"))
def test_no_bundled_scenario_has_a_warning(name):
    assert list(all_warnings(read_scenario(name))) == []
