"""Reading a scenario file."""

import json
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.errors import Refusal, ScenarioError
from wartable.core.scenario import Scenario, all_warnings
from wartable.core.words import listing, match, nearest, quote
from wartable.files.named_battles import NamedBattles
from wartable.files.validation import MAX_FAULTS, validate
from wartable.files.yaml_tree import Node, NotYaml, parse
from wartable.library import bundled

MAX_BYTES = 1_000_000


def locate(source: str | Path) -> Path:
    """The file that `source` names: a path, or else a bundled scenario."""
    library = bundled()
    name = match(str(source), library)
    return library[name] if name and not Path(source).is_file() else Path(source)


def battles_in(folders: Sequence[Path] = ()) -> NamedBattles:
    """The bundled battles, and the files of these folders."""
    return NamedBattles(folders, read_scenario)


def read_to_limit(path: Path) -> bytes:
    """At most one byte more than is allowed, by which `decode` knows to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_scenario(source: str | Path, named: NamedBattles | None = None) -> Scenario:
    """The scenario in a file, or the bundled one of that name. Raises `ScenarioError` with every fault."""
    path = locate(source)
    try:
        data = read_to_limit(path)
    except FileNotFoundError:
        close = nearest(str(source), bundled())
        cure = f"Did you mean {quote(close)}?" if close else "Check the path, or see `wartable list`."
        raise ScenarioError([f"{source}:1: There is no such file or bundled scenario. {cure}"]) from None
    except OSError as error:
        raise ScenarioError([f"{source}:1: This cannot be opened as a file ({error.strerror})."]) from None
    return parse_scenario(data, str(path), named or battles_in([path.parent]))


def parse_scenario(data: bytes, file_name: str, named: NamedBattles | None = None) -> Scenario:
    """The scenario in a file's bytes. `file_name` is for the default title, and for the faults."""
    try:
        root, faults = parse(decode(data))
        model = model_for(root, default_title=Path(file_name).stem)
    except NotYaml as error:
        raise ScenarioError([f"{file_name}:{error.line}: {error}"]) from None
    scenario, invalid = validate(root, model, named or battles_in())
    faults = sorted(dict.fromkeys(faults + invalid), key=lambda fault: fault[0])
    if scenario is None or faults:
        if len(faults) > MAX_FAULTS:
            faults[MAX_FAULTS:] = [
                (faults[MAX_FAULTS][0], "More faults follow. Mend these, then check again.")
            ]
        raise ScenarioError([f"{file_name}:{line}: {message}" for line, message in faults])
    return scenario


def warnings_in(source: str | Path) -> list[str]:
    """Each as `file:line: warning: …`. Raises `ScenarioError` if the file has faults."""
    path = locate(source)
    if not (warnings := list(islice(all_warnings(read_scenario(source)), MAX_FAULTS))):
        return []
    root, _ = parse(decode(path.read_bytes()))
    lines = sorted((root.trail(each.location)[-1].line, each.message) for each in warnings)
    return [f"{path}:{line}: warning: {message}" for line, message in lines]


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise NotYaml(1, f"The file is over {MAX_BYTES:,} bytes, which is the most that a scenario may be.")
    try:
        return data.decode(json.detect_encoding(data))  # YAML has JSON's encodings, and Notepad's "Unicode"
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise NotYaml(line, "This is not UTF-8 text. Save the file again with the encoding UTF-8.") from None


def model_for(root: Node, default_title: str) -> type[Scenario]:
    named = root.child("system")
    if named is None or not isinstance(named.value, str) or not isinstance(root.value, dict):
        choices = listing((f"'system: {name}'" for name in SYSTEMS), "or")
        raise NotYaml(
            named.line if named else 1, f"The file does not name its system. Add the line {choices}."
        )
    try:
        system = system_named(named.value)
    except Refusal as refusal:
        raise NotYaml(named.line, str(refusal)) from None
    named.value = system.name
    title = root.child("title")
    if (title is None or title.value is None) and not nearest("title", set(root.value) - {"title"}, 0.7):
        root.value[root.key_for("title") or "title"] = Node(1, default_title[:200].strip() or None)
    return system.scenario
