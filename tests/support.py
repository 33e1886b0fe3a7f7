"""What the tests of every system lean on."""

import json
import subprocess
import sys
from textwrap import dedent

import pytest

from wartable.api import Battle
from wartable.core.errors import Refusal, ScenarioError
from wartable.files.scenario_file import parse_scenario
from wartable.referee import Referee


def scenario_from(source):
    """A scenario from YAML text, or from the same as a dict."""
    text = dedent(source) if isinstance(source, str) else json.dumps(source)
    return parse_scenario(text.encode(), "test.yaml")


def faults_in(source):
    with pytest.raises(ScenarioError) as raised:
        scenario_from(source)
    return raised.value.faults


class ScriptedBattle(Battle):
    """A battle whose commands are methods: `table.move(who="Pikes", to="B2")`."""

    def __init__(self, source, seed=1, folder=None):
        self.referee = Referee.start(scenario_from(source), seed, folder)
        super().__init__(self.referee)

    def __getattr__(self, verb):
        return lambda **fields: self.do({"do": verb, **fields})

    def accepts(self, verb, **fields):
        try:
            self.do({"do": verb, **fields})
        except Refusal:
            return False
        return True

    def refuses(self, verb, **fields):
        """The reason given for refusing a command, which must have changed nothing."""
        before = self.view()
        with pytest.raises(Refusal) as raised:
            self.do({"do": verb, **fields})
        assert self.view() == before
        return str(raised.value)


def wartable(*arguments, **options):
    """Run the command line in a process of its own."""
    command = [sys.executable, "-m", "wartable", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)
