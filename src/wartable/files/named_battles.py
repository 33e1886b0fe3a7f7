"""The battles that a scenario names rather than writes out: bundled ones, or files beside it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wartable.core.errors import Refusal, ScenarioError
from wartable.core.scenario import MAX_NESTING, Scenario
from wartable.core.words import fold, match, nearest, quote
from wartable.files.yaml_tree import Node
from wartable.library import bundled

_ENDINGS = (".yaml", ".yml")


@dataclass(slots=True)
class _Read(Node):
    scenario: Scenario | None = None

    def plain(self) -> Scenario | None:
        return self.scenario


class NamedBattles:
    """Finds battles by name, in `folders` and then among the bundled ones. Each file is read once."""

    def __init__(self, folders: Sequence[Path], read: Callable[[Path, "NamedBattles"], Scenario]) -> None:
        self._folders, self._read = folders, read
        self._found: dict[Path, Scenario | Refusal] = {}
        self._reading: list[Path] = []

    def battle(self, name: str) -> Scenario:
        path = _path(name, self._folders)
        if path in self._reading or len(self._reading) >= MAX_NESTING:
            raise Refusal(f"{quote(name)} lies within itself, or too deep in other battles. Name another.")
        if path not in self._found:
            self._reading.append(path)
            try:
                self._found[path] = self._read(path, self)
            except ScenarioError as error:
                more = f" `wartable check` on it finds {len(error.faults) - 1} more." * (
                    len(error.faults) > 1
                )
                self._found[path] = Refusal(f"{quote(name)} needs mending. {error.faults[0]}{more}")
            finally:
                self._reading.pop()
        if isinstance(found := self._found[path], Refusal):
            raise found
        return found

    def put_into(self, root: Node) -> list[tuple[int, str]]:
        """Put each named battle in place of its name. Returns the line and message of each fault."""
        faults = []
        for holder, key, node in list(_named_in(root)):
            name = str(node.value)
            try:
                battle = self.battle(name)
            except Refusal as refusal:
                faults.append((node.line, str(refusal)))
                # An empty stand-in, so that the rest can be checked and this stays one fault.
                battle = Scenario.model_construct(system="", title=" ".join(name.split())[:200])
            holder.value[key] = _Read(node.line, None, scenario=battle)  # type: ignore[index]
        return faults


def battle_names(scenario: Node) -> list[str]:
    return [str(node.value) for _, _, node in _named_in(scenario)]


def leads_to(name: str, path: Path, folders: Sequence[Path]) -> bool:
    """Whether a battle's name stands for that file."""
    try:
        return _path(name, folders).resolve() == path.resolve()
    except Refusal:
        return False


def _path(name: str, folders: Sequence[Path]) -> Path:
    """Only a folder's own files are looked at, so no name can lead out of it."""
    files = [
        path
        for folder in folders
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix.lower() in _ENDINGS and path.is_file()
    ]
    library = bundled()
    by_file_name = next((path for path in files if fold(path.name) == fold(name)), None)
    if path := by_file_name or library.get(match(name, library) or ""):
        return path
    if path := next((path for path in files if fold(path.stem) == fold(name)), None):
        return path
    close = nearest(name, [*library, *(path.name for path in files)])
    cure = f"Did you mean {quote(close)}?" if close else "See `wartable list`, or put the file there."
    raise Refusal(f"There is no battle called {quote(name)}, bundled or in this scenario's folder. {cure}")


def _named_in(scenario: Node) -> Iterator[tuple[Node, str | int, Node]]:
    """Each name of a battle, with the node that holds it and its key there."""
    for listed in ("battles", "inner_battles"):
        if (entries := scenario.child(listed)) is None:
            continue
        if isinstance(entries.value, str) and listed == "battles":
            yield scenario, scenario.key_for(listed) or "", entries
        for place, entry in enumerate(entries.value if isinstance(entries.value, list) else [entries]):
            if isinstance(entry.value, str) and listed == "battles" and entry is not entries:
                yield entries, place, entry
            elif (battle := entry.child("battle")) and isinstance(battle.value, str):
                yield entry, entry.key_for("battle") or "", battle
            elif battle:
                yield from _named_in(battle)
