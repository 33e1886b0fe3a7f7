"""From a tree of text to a scenario, or to all of its faults at once.

A scenario's own checks (a unit in a river) need a scenario to look at. So each value that the model
rejects is reported and then set aside, until what is left can be built and checked in its turn. Where an
entry cannot do without the value, a stand-in takes its place, so that the rest of the entry is checked too.
"""

from collections.abc import Callable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from wartable.core.errors import Fault
from wartable.core.explain import causes, explain
from wartable.core.model import UnknownKey
from wartable.core.scenario import Scenario, all_faults
from wartable.core.words import nearest, quote, squash
from wartable.files.named_battles import NamedBattles
from wartable.files.yaml_tree import MAX_DEPTH, Node

MAX_FAULTS = 200
_STAND_INS = {"name": "This entry", "objective": "Unknown", "at": "ZZZ9999", "power": "4", "speed": "1"}
"""For the keys that some entry requires. The hex is off every map, and so in nobody's way."""


def validate(
    root: Node, model: type[Scenario], named: NamedBattles, word: Callable[[ErrorDetails], str] = explain
) -> tuple[Scenario | None, list[tuple[int, str]]]:
    """The scenario, unless the model rejects any of it, and each fault's line and message. Changes `root`."""
    salvage = _Salvage(root, word)
    salvage.faults += named.put_into(root)
    for _ in range(MAX_DEPTH):
        try:
            scenario = model.model_validate(root.plain())
        except ValidationError as error:
            if not salvage.report_and_set_aside(causes(error)):
                break
        else:
            is_whole = not salvage.faults
            for fault in all_faults(scenario):
                salvage.report(fault)
                if len(salvage.faults) > MAX_FAULTS:
                    break
            return scenario if is_whole else None, salvage.faults
    return None, salvage.faults


class _Salvage:
    def __init__(self, root: Node, word: Callable[[ErrorDetails], str]) -> None:
        self._root, self._word = root, word
        self.faults: list[tuple[int, str]] = []
        self._damaged: dict[int, Node] = {}
        """The nodes that have lost a part, by `id`. What they then lack is no fault of the file's."""
        self._lost_names = {squash(_STAND_INS["name"])}
        self._stood_in: set[tuple[int, str]] = set()
        """Each entry's `id`, with a key that has had its one stand-in."""

    def report(self, fault: Fault) -> None:
        node = self._root.trail(fault.location)[-1]
        if id(node) in self._damaged or (fault.missing and squash(fault.missing) in self._lost_names):
            return
        if fault.missing and quote(_STAND_INS["name"]) in fault.message:
            return  # the entry without a name may be the very one that was meant
        below = 1 + fault.row if node.is_block and fault.row is not None else 0
        self.faults.append((node.line + below, fault.message))

    def report_and_set_aside(self, errors: list[ErrorDetails]) -> bool:
        """Returns whether anything is left to try again with."""
        trails = [(error, self._root.trail(error["loc"])) for error in errors[: MAX_FAULTS + 1]]
        # Misspelt keys go first: `nmae` is one fault, not also a missing `name`.
        respelt = {id(trail[-2]) for error, trail in trails if self._respell(error, trail)}
        doomed = []
        for error, trail in trails:
            if respelt.intersection(map(id, trail[-2:])):
                continue
            if id(trail[-1]) not in self._damaged:
                self.faults.append((trail[-1].line, self._word(error)))
            if not self._stand_in(error, trail):
                doomed.append(trail)
        for trail in doomed:
            if len(trail) > 1:
                self._remove(trail[-2], trail[-1])
        return len(self.faults) <= MAX_FAULTS and all(len(trail) > 1 for trail in doomed)

    def _respell(self, error: ErrorDetails, trail: list[Node]) -> bool:
        unknown, typed = error["input"], str(error["loc"][-1]) if error["loc"] else ""
        if not isinstance(unknown, UnknownKey) or len(trail) <= len(error["loc"]):
            return False
        parent, meant = trail[-2], nearest(typed, unknown.known, cutoff=0.7)
        if meant is None or parent.key_for(meant) or not isinstance(parent.value, dict):
            return False
        self.faults.append((trail[-1].line, self._word(error)))
        parent.value[meant] = parent.value.pop(typed)
        return True

    def _stand_in(self, error: ErrorDetails, trail: list[Node]) -> bool:
        key = str(error["loc"][-1]) if error["loc"] else ""
        if key not in _STAND_INS or isinstance(error["input"], UnknownKey) or len(trail) < len(error["loc"]):
            return False
        entry = trail[len(error["loc"]) - 1]
        if not isinstance(entry.value, dict) or (id(entry), key) in self._stood_in:
            return False
        if key == "name" and (name := entry.child(key)) and isinstance(name.value, str):
            self._lost_names.add(squash(name.value))
        self._stood_in.add((id(entry), key))
        node = entry.value[entry.key_for(key) or key] = Node(entry.line, _STAND_INS[key])
        self._damaged[id(node)] = node
        return True

    def _remove(self, parent: Node, node: Node) -> None:
        self._damaged[id(parent)] = parent
        self._note_names(node)
        if isinstance(parent.value, list):
            parent.value = [each for each in parent.value if each is not node]
        elif isinstance(parent.value, dict):
            self._lost_names.update(squash(key) for key, each in parent.value.items() if each is node)
            parent.value = {key: each for key, each in parent.value.items() if each is not node}

    def _note_names(self, node: Node) -> None:
        if (name := node.child("name")) and isinstance(name.value, str):
            self._lost_names.add(squash(name.value))
        if isinstance(node.value, list | dict):
            for child in node.value.values() if isinstance(node.value, dict) else node.value:
                self._note_names(child)
