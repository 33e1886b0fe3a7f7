"""What the tests of every system lean on."""

import io
import json
import re
import subprocess
import sys
from contextlib import chdir
from textwrap import dedent
from unittest.mock import patch

import pytest

from wartable.api import Battle
from wartable.cli import main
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


def mentions(text, *facts):
    """Whether the text holds these names, numbers and key words in this order, however it is worded."""
    return bool(re.search(".*".join(rf"(?<!\w){re.escape(fact)}(?!\w)" for fact in facts), text, re.I | re.S))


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


def cli(*arguments, stdin=b"", cwd="."):
    """Run the command line in this process. The result is like that of `subprocess.run`."""
    streams = {
        name: io.TextIOWrapper(io.BytesIO(data), encoding="utf-8", newline="", write_through=True)
        for name, data in (("stdin", stdin), ("stdout", b""), ("stderr", b""))
    }
    argv = ["wartable", *map(str, arguments)]
    with patch.multiple(sys, argv=argv, **streams), chdir(cwd), pytest.raises(SystemExit) as raised:
        main()
    status, out, err = (
        raised.value.code,
        *(streams[n].buffer.getvalue().decode() for n in ("stdout", "stderr")),
    )
    if isinstance(status, str):
        status, err = 1, f"{err}{status}\n"
    return subprocess.CompletedProcess(argv, status or 0, out, err)


def wartable(*arguments, **options):
    """Run the command line in a process of its own, which costs a second: `cli` is for most tests."""
    command = [sys.executable, "-m", "wartable", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)
