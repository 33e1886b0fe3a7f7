"""A battle in play: commands go through the rules to the record, and views come out."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wartable.core.catalog import system_named
from wartable.core.crossing import resolve
from wartable.core.errors import Refusal
from wartable.core.model import Model
from wartable.core.nest import EventReader, Level, Nest, write_event
from wartable.core.play import Command, word_for
from wartable.core.requests import LOG_LINES, NewDice, Redo, Rewind, Undo, View, read_command
from wartable.core.scenario import Scenario, packed
from wartable.core.system import Audience, Json, System
from wartable.core.timeline import Step, Timeline
from wartable.core.whereabouts import for_the_gm, whereabouts
from wartable.core.words import match
from wartable.dice.rolling import Dice, new_seed
from wartable.formats.draft import scenario_from_draft
from wartable.formats.scenario_file import battles_in
from wartable.record.battle_file import BattleFile, StoredStep
from wartable.record.data_folder import DataFolder
from wartable.record.errors import damaged

NONSENSE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, ArithmeticError)
"""What the rules can raise when they are fed events that they did not make."""


class Referee:
    """Holds one record. `system`, `scenario` and `state` are those of its innermost battle.

    Not safe to share between threads.
    """

    dice: Dice

    def __init__(self, file: BattleFile) -> None:
        self.file = file
        self._load()

    @classmethod
    def start(
        cls, scenario: Scenario, seed: int | None = None, folder: DataFolder | None = None
    ) -> "Referee":
        """A new battle, stored in `folder`, or with none kept in memory."""
        scenario = packed(scenario)
        progress = Level.of(scenario).progress
        seed = new_seed() if seed is None else seed
        opening = scenario.model_dump(mode="json"), seed, progress
        return cls.open(folder.create(*opening)) if folder else cls(BattleFile.in_memory(*opening))

    @classmethod
    def open(cls, path: Path) -> "Referee":
        """The battle at a path that a `DataFolder` gave."""
        file = DataFolder.holding(path).open(path)
        try:
            return cls(file)
        except Refusal:
            file.close()
            raise

    @property
    def id(self) -> str | None:
        return self.file.path.stem if self.file.path else None

    @property
    def nest(self) -> Nest:
        return self.timeline.nest

    @property
    def system(self) -> System[Any]:
        return self.nest.inner.system

    @property
    def scenario(self) -> Scenario:
        return self.nest.inner.scenario

    @property
    def state(self) -> Any:
        return self.nest.inner.state

    def do(self, command: object) -> Json:
        """Carry out a command, and return the reply. It is on the disk by then. Raises `Refusal`."""
        self.catch_up()
        request = self.read(command)
        if isinstance(request, View):
            return {"ok": True, "view": self.view(request.audience, request.lines)}
        warning = self.carry_out(request)
        return {"ok": True, "view": self.view(), **({"warning": warning} if warning else {})}

    def read(self, command: object, folders: Sequence[Path] = ()) -> Model:
        """A command for the innermost battle. Its `battle` may name a bundled one, or a file in `folders`."""
        if isinstance(command, Mapping) and (key := match("battle", map(str, command))):
            if isinstance(battle := command[key], str):
                command = {**command, key: battles_in(folders).battle(battle)}
            elif battle is not None:
                command = {**command, key: scenario_from_draft(battle, folders)}
        return read_command(self.system, command)

    def carry_out(self, request: object) -> str | None:
        """Do what a command that has been read asks for. Returns a warning for the GM, if there is one."""
        position, steps = self.timeline.position, len(self.timeline.steps)
        match request:
            case Undo() if position == 0:
                raise Refusal("There is nothing to undo: this is the start of the battle.")
            case Undo():
                return self._go_to(position - 1)
            case Redo() if position == steps:
                raise Refusal("There is nothing to redo.")
            case Redo():
                return self._go_to(position + 1)
            case Rewind(step=step) if step > steps:
                raise no_such_step(step, steps)
            case Rewind(step=step):
                return self._go_to(step)
            case NewDice():
                seed = self.dice.roll(2**63, "new dice")
                self.file.reseed(seed)
                self.dice = Dice(seed)
            case Command():
                self._play(request)
        return None

    def view(self, audience: Audience = Audience.GM, lines: int = LOG_LINES) -> Json:
        log = self.timeline.log[audience]
        last = log[max(len(log) - lines, 0) :]
        about = {"system": self.system.name, "title": self.scenario.title, "within": whereabouts(self.nest)}
        if audience is Audience.PLAYERS:
            # No step numbers: they would count the GM's secret moves.
            told = [{"when": line.when, "text": line.text} for line in last]
            return {**about, **self.system.players_view(self.state), "log": told, "log_length": len(log)}
        return {
            **about,
            **self.system.gm_view(self.state),
            "notes": self.scenario.notes,
            "without_the_party": self.scenario.without_the_party,
            **for_the_gm(self.nest),
            "log": [line._asdict() for line in last],
            "log_length": len(log),
            "step": self.timeline.position,
            "steps": len(self.timeline.steps),
        }

    def catch_up(self) -> None:
        """Read the file again if another program has written to it."""
        if self.file.is_overtaken():
            self._load()

    def close(self) -> None:
        self.file.close()

    def _load(self) -> None:
        contents = self.file.read()
        try:
            scenario = system_named(contents.scenario["system"]).scenario.model_validate(contents.scenario)
            reader = EventReader(scenario.system)
            steps = [
                Step(tuple(reader.read(*event) for event in step.events), step.override)
                for step in contents.steps
            ]
            self.timeline = Timeline(Nest((Level.of(scenario),)), steps, contents.position)
        except NONSENSE as error:
            raise damaged(self.file.path) from error
        self.dice = Dice(contents.seed)

    def _play(self, command: Command[Any]) -> None:
        play = resolve(self.nest, command, self.dice)
        if not play.events:
            return
        asked: Mapping[str, Any] = command.model_dump(mode="json", exclude_unset=True)
        stored = StoredStep([write_event(event) for event in play.events], command.overrides)
        summary = play.state.progress, play.state.is_over
        self.file.append(self.timeline.position, {"do": word_for(type(command)), **asked}, stored, *summary)
        self.timeline.append(Step(tuple(play.events), command.overrides))

    def _go_to(self, position: int) -> str | None:
        before, seen = self.timeline.position, self.view(Audience.PLAYERS)
        self.timeline.go_to(position)
        try:
            self.file.move_to(position, self.nest.progress, self.nest.is_over)
        except Refusal:
            self.timeline.go_to(before)
            raise
        if position < before and seen != (now := self.view(Audience.PLAYERS)):
            lost = f": “{seen['log'][-1]['text']}”" if seen["log_length"] > now["log_length"] else "."
            return f"The players had seen what was taken back{lost}"
        return None


def no_such_step(step: int, steps: int) -> Refusal:
    return Refusal(f"The log has no step {step}: it runs from 0, the start, to {steps}.")
