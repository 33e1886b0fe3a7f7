"""The `wartable` command with a fourth system. `register` is the one line that `registry.py` would gain."""

from tests.fourth_system import tug_of_war
from wartable.cli import main
from wartable.core.catalog import register

register(tug_of_war.PACKAGE)
main()
