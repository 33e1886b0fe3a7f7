"""A battle in play: commands go through the rules to the record, and views come out."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NotRequired

from typing_extensions import TypedDict

from wartable.core.catalog import system_named
from wartable.core.errors import Refusal
from wartable.core.garbage import collector_paused
from wartable.core.model import Model
from wartable.core.nest import EventReader, Level, Nest, write_event
from wartable.core.nest_commands import Begin, resolve
from wartable.core.nest_view import for_the_gm, outer_battles
from wartable.core.play import Command, check_cancelled
from wartable.core.requests import LOG_LINES, NewDice, Redo, Rewind, TakeUp, Undo, View, read_command
from wartable.core.scenario import Scenario, packed
from wartable.core.system import Audience, Json, System
from wartable.core.timeline import Line, Step, Timeline, in_steps
from wartable.core.view_types import CommonGmView, CommonPlayersView, CommonView, GmLogLine, PlayersLogLine
from wartable.core.wording import progress_of
from wartable.core.words import count, match
from wartable.dice.rolling import Dice, new_seed
from wartable.files.draft import scenario_from_draft
from wartable.files.scenario_file import battles_in
from wartable.foes.reference import Reference
from wartable.foes.scenario import ScenarioWithFoes
from wartable.gm_files import reference_in, with_saved_game
from wartable.record.battle_file import BattleFile, Contents, StoredStep
from wartable.record.data_folder import DataFolder
from wartable.record.errors import damaged
from wartable.set_aside import REPLAY_ERRORS, SetAside


class Reply(TypedDict):
    """What an accepted command returns."""

    ok: bool
    view: Json
    warning: NotRequired[str]


class Referee:
    """Holds one record. `system`, `scenario` and `state` are those of its innermost battle.

    Only one thread may use it. Its `timeline` can be handed to others.
    """

    dice: Dice

    def __init__(self, file: BattleFile) -> None:
        self.file = file
        self._reference = reference_in(file.path.parent.parent) if file.path else None
        self._load()

    @classmethod
    def start(
        cls, scenario: Scenario, seed: int | None = None, folder: DataFolder | None = None
    ) -> "Referee":
        """A new battle, stored in `folder`, or with none kept in memory."""
        scenario = packed(scenario)
        assert isinstance(scenario, ScenarioWithFoes)
        scenario = with_saved_game(scenario, folder) if folder else scenario
        scenario = scenario.with_copies(reference_in(folder.path) if folder else Reference())
        progress = Level.of(scenario).progress
        seed = new_seed() if seed is None else seed
        opening = scenario.model_dump(mode="json"), seed, progress
        referee = cls.open(folder.create(*opening)) if folder else cls(BattleFile.in_memory(*opening))
        referee.carry_out(Begin())
        return referee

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

    def do(self, command: object) -> Reply:
        """Carry out a command, and return the reply. It is on the disk by then. Raises `Refusal`."""
        self.catch_up()
        request = self.read(command)
        if isinstance(request, View):
            return reply(self.view(request.audience, request.lines))
        warning = self.carry_out(request)
        return reply(self.view(), warning)

    def read(self, command: object, folders: Sequence[Path] = ()) -> Model:
        """A command for the innermost battle. Its `battle` may name a bundled one, or a file in `folders`."""
        if isinstance(command, Mapping) and (key := match("battle", map(str, command))):
            if isinstance(battle := command[key], str):
                command = {**command, key: battles_in(folders).battle(battle)}
            elif battle is not None:
                command = {**command, key: scenario_from_draft(battle, folders)}
        return read_command(self.system, command)

    def carry_out(self, request: object, *, past_asides: bool = False) -> str | None:
        """Do what a command that has been read asks for. Returns a warning for the GM, if there is one.

        With `past_asides`, undo and redo mean something that was done, and not a vote that came in since.
        """
        position, steps = self.timeline.position, len(self.timeline.steps)
        match request:
            case Undo() if position <= self.timeline.first_position:
                raise Refusal("There is nothing to undo: this is the start of the battle.")
            case Undo():
                return self._go_to(self.timeline.before_last_command(past_asides=past_asides))
            case Redo() if position == steps:
                raise Refusal("There is nothing to redo.")
            case Redo():
                return self._go_to(self.timeline.after_next_command(past_asides=past_asides))
            case Rewind(step=step) if step > steps:
                raise no_such_step(step, steps)
            case Rewind(step=step):
                return self._go_to(step)
            case TakeUp():
                return self._take_up(request.id)
            case NewDice():
                seed = self.dice.roll(2**63, "new dice")
                self.file.reseed(seed)
                self.dice = Dice(seed)
            case Command():
                return self._play(request)
        return None

    def view(self, audience: Audience = Audience.GM, lines: int = LOG_LINES) -> Json:
        if audience is Audience.PLAYERS:
            return _players_view(self.timeline, lines)
        common: CommonGmView = {
            **_common_view(self.timeline, audience),
            **for_the_gm(self.nest),
            "notes": self.scenario.notes,
            "without_the_party": self.scenario.without_the_party,
            "log": gm_log(self.timeline, lines),
            "step": self.timeline.position,
            "steps": len(self.timeline.steps),
            "set_aside": self._set_aside.view(self.timeline),
        }
        return {**self.system.gm_view(self.state), **common}

    def catch_up(self) -> bool:
        """Read the file again if another program has written to it, and say whether one had."""
        if is_behind := self.file.is_overtaken() or self._is_unread:
            self._load()
        return is_behind

    def close(self) -> None:
        self.file.close()

    def _load(self) -> None:
        self._is_unread = True
        contents = self.file.read()
        self._follow(self._replay(contents))
        self.dice, self._is_unread = Dice(contents.seed), False

    @collector_paused()
    def _replay(self, contents: Contents) -> Timeline:
        try:
            scenario = system_named(contents.scenario["system"]).scenario.model_validate(contents.scenario)
            reader = EventReader(scenario.system)
            steps = [
                Step(tuple(reader.read(*event) for event in step.events), step.override, step.continues)
                for step in contents.steps
            ]
            return Timeline(Nest((Level.of(scenario),)), steps, contents.position)
        except REPLAY_ERRORS as error:
            raise damaged(self.file.path) from error

    def _follow(self, timeline: Timeline) -> None:
        self.timeline, self._set_aside = timeline, SetAside(self.file)

    def _play(self, command: Command[Any]) -> str | None:
        play, timeline = resolve(self.nest, command, self.dice, self._reference), self.timeline
        if not (steps := in_steps(play.events, command.overrides)):
            return None
        asked = {"do": command.verb, **command.model_dump(mode="json", exclude_unset=True)}
        undone, listed = len(timeline.steps) - timeline.position, {line.id for line in self.file.side_lines}
        is_aside = all(step.is_aside for step in steps)
        after = timeline.after(steps, keep_undone=is_aside)
        summary = progress_of(after.nest), after.nest.is_over
        self.file.append(timeline.position, asked, map(_stored, steps), *summary, keep_undone=is_aside)
        self.timeline = after
        if not is_aside and any(line.id not in listed for line in self.file.side_lines):
            return f"What you had undone is set aside ({count(undone, 'step')}). The log can take it up."
        return None

    def _take_up(self, line: int) -> str | None:
        if all(each.id != line for each in self.file.side_lines):
            raise Refusal(f"No line of play with the id {line} is set aside.")
        timeline, had_steps = self._replay(self.file.read(line)), bool(self.timeline.steps)
        self.file.take_up(line, progress_of(timeline.nest), timeline.nest.is_over)
        self._follow(timeline)
        return "The line of play that you have left is set aside in its turn." if had_steps else None

    def _go_to(self, position: int) -> str | None:
        position = max(position, self.timeline.first_position)
        before, after = self.timeline, self.timeline.at(position)
        seen, now = _players_view(before), _players_view(after)
        self.file.move_to(position, progress_of(after.nest), after.nest.is_over)
        self.timeline = after
        if position < before.position and seen != now:
            lost = before.log[Audience.PLAYERS][now["log_length"] :]
            more = f" and {count(len(lost) - 1, 'line')} after it." if lost[1:] else ""
            return "The players had seen what was taken back" + (f": “{lost[0].text}”{more}" if lost else ".")
        return None


def reply(view: Json, warning: str | None = None) -> Reply:
    return {"ok": True, "view": view, "warning": warning} if warning else {"ok": True, "view": view}


def gm_log(timeline: Timeline, lines: int) -> list[GmLogLine]:
    """Its last lines."""
    log = timeline.log[Audience.GM]
    return list(map(_gm_line, log[max(len(log) - lines, 0) :]))


def _gm_line(line: Line) -> GmLogLine:
    shown: GmLogLine = {"step": line.step, "when": line.when, "text": line.text, "override": line.override}
    if line.blows:
        shown["blows"] = [{"step": blow.step, "text": blow.text} for blow in line.blows]
    return shown


def players_log(timeline: Timeline, lines: int) -> list[PlayersLogLine]:
    """Its last lines. They have no step numbers, which would count the GM's secret moves."""
    log = timeline.log[Audience.PLAYERS]
    return [{"when": line.when, "text": line.text} for line in log[max(len(log) - lines, 0) :]]


def _common_view(timeline: Timeline, audience: Audience) -> CommonView:
    level = timeline.nest.inner
    return {
        "system": level.system.name,
        "title": level.scenario.title,
        "within": outer_battles(timeline.nest),
        "log_length": len(timeline.log[audience]),
    }


def _players_view(timeline: Timeline, lines: int = LOG_LINES) -> Json:
    level, log = timeline.nest.inner, players_log(timeline, lines)
    common: CommonPlayersView = {**_common_view(timeline, Audience.PLAYERS), "log": log}
    return {**level.system.players_view(level.state), **common}


def _stored(step: Step) -> StoredStep:
    check_cancelled()
    return StoredStep([*map(write_event, step.events)], step.override, step.continues)


def no_such_step(step: int, steps: int) -> Refusal:
    return Refusal(f"The log has no step {step}: it runs from 0, the start, to {steps}.")
