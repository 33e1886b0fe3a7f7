"""Finding and reading packs and places: the bundled ones, and a GM's own in the data folder."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import Any, TypeVar

from pydantic import ValidationError, create_model

from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal, ScenarioError
from wartable.core.explain import causes, explain
from wartable.core.model import Model
from wartable.core.words import quote, suggest
from wartable.dealing.pack import Pack, Place
from wartable.dealing.view_types import DealChoice
from wartable.files.scenario_file import decode, read_to_limit
from wartable.files.yaml_tree import Node, NotYaml, parse

PACKS = "packs"
"""The folder of packs, here and in the data folder."""
BLANKS = ("leader", "enemy", "folk", "friends", "site", "stronghold", "place", "mark")
"""What `$leader` and the like may be, in any text."""
_HERE = Path(__file__).parent
_MOST_FAULTS = 20
M = TypeVar("M", bound=Model)


def pack_paths(data_folder: Path | None) -> dict[str, Path]:
    """By name. A GM's own takes the place of a bundled one of the same name."""
    return _files_in(_HERE / PACKS) | (_files_in(data_folder / PACKS) if data_folder else {})


def place_paths() -> dict[str, Path]:
    return _files_in(_HERE / "places")


def is_bundled(path: Path) -> bool:
    return path.parent.parent == _HERE


def read_pack(path: Path, system: str = "", section: type[M] | None = None) -> tuple[Pack, M]:
    """A pack and its section for one system, with the stock pack's keys for those that it leaves out."""
    (stock, usual), (pack, own) = (
        _read(each, Pack, system, section) for each in (_HERE / "stock.yaml", path)
    )
    pack = _over(stock, pack).but(title=pack.title or path.stem)
    return pack, _over(usual, own) if own else usual


def read_place(path: Path, system: str = "", section: type[M] | None = None) -> tuple[Place, M]:
    return _read(path, Place, system, section)


def choices(paths: Mapping[str, Path]) -> list[DealChoice]:
    """One that cannot be read is listed all the same. Dealing it says what is wrong."""
    return [_choice(name, path) for name, path in paths.items()]


def _choice(name: str, path: Path) -> DealChoice:
    try:
        data = _bytes_of(path)
        # A bundled file has both keys above its first empty line. The rest would take a tenth of a second.
        root = _tree(data.replace(b"\r", b"").partition(b"\n\n")[0] if is_bundled(path) else data, path)
    except Refusal:
        return {"name": name, "title": name, "about": "Its file needs mending."}
    title, about = (node.value if (node := root.child(key)) else None for key in ("title", "about"))
    return {
        "name": name,
        "title": title if isinstance(title, str) else name,
        "about": about if isinstance(about, str) else "",
    }


def _files_in(folder: Path) -> dict[str, Path]:
    paths = []
    with suppress(OSError):
        paths = sorted(folder.glob("[!.]*"))
    return {path.stem: path for path in paths if path.suffix.lower() in (".yaml", ".yml")}


def _over(stock: M, own: M) -> M:
    return stock.but(**{key: getattr(own, key) for key in own.model_fields_set})


def _bytes_of(path: Path) -> bytes:
    try:
        return read_to_limit(path)
    except OSError as error:
        raise Refusal(f"{path}:1: This cannot be opened as a file ({error.strerror}).") from None


@lru_cache(maxsize=64)
def _tree(data: bytes, path: Path) -> Node:
    try:
        root, faults = parse(decode(data))
    except NotYaml as error:
        raise ScenarioError([f"{path}:{error.line}: {error}"]) from None
    if not isinstance(root.value, dict):
        faults = [(1, "A pack is a set of keys, such as 'troops: [Spearmen, Archers]'.")]
    if faults := sorted([*faults, *_unknown_blanks(root)]):
        raise ScenarioError([f"{path}:{line}: {message}" for line, message in faults[:_MOST_FAULTS]])
    return root


def _unknown_blanks(node: Node) -> list[tuple[int, str]]:
    if isinstance(node.value, str):
        unknown = (each for each in Template(node.value).get_identifiers() if each not in BLANKS)
        return [
            (node.line, f"{quote('$' + each)} is not a blank that can be filled. {suggest(each, BLANKS)}")
            for each in unknown
        ]
    children = node.value.values() if isinstance(node.value, dict) else node.value or ()
    return [fault for child in children for fault in _unknown_blanks(child)]


@cache
def _with_sections(base: type[Model], system: str, section: type[Model] | None) -> type[Model]:
    """Only the section of the system that is being dealt is looked into, so no other system is loaded."""
    fields: dict[str, Any] = {name: (section if name == system else Any, None) for name in SYSTEMS}
    return create_model(base.__name__, __base__=base, **fields)


def _read(path: Path, base: type[Model], system: str, section: type[Model] | None) -> tuple[Any, Any]:
    root = _tree(_bytes_of(path), path)
    try:
        whole = _with_sections(base, system, section).model_validate(root.plain())
    except ValidationError as error:
        faults = [f"{path}:{root.trail(each['loc'])[-1].line}: {explain(each)}" for each in causes(error)]
        raise ScenarioError(faults[:_MOST_FAULTS]) from None
    return whole, getattr(whole, system, None)
