"""The few keys that a list of scenario files shows, found without reading the whole of each as YAML.

Reading one takes a tenth of a second, and a GM may have hundreds.
"""

import re
from functools import lru_cache

from wartable.core.errors import Refusal
from wartable.files.editing.opening import BYTE_ORDER_MARK, draft_in, text_of
from wartable.files.scenario_file import decode
from wartable.files.yaml_tree import NotYaml

_KEYS = ("system", "title", "pitch", "minutes")
_ENTRY = re.compile(rf"\n({'|'.join(_KEYS)}) *:(.*(?:\n[ \t].*)*)", re.IGNORECASE)
_PLAIN = re.compile(
    r" +(?:>-?\s+(?P<folded>.+)|(?P<plain>[^\W_][^#\n]*)|\"(?P<quoted>[^\"\\\n]*)\")\s*", re.DOTALL
)


def heading_of(data: bytes, file_name: str) -> dict[str, str]:
    """Raises `Refusal` if they cannot be found because the file cannot be read."""
    try:
        entries = _ENTRY.findall("\n" + decode(data).removeprefix(BYTE_ORDER_MARK).replace("\r", ""))
        found = {key.lower(): words for key, value in entries if (words := _words(value))}
    except (NotYaml, Refusal):
        found = {}
    return found if "system" in found else _read_in_full(data, file_name)


def _words(value: str) -> str:
    if simple := _PLAIN.fullmatch(value):
        return " ".join(simple[str(simple.lastgroup)].split())
    return _read_in_full(f"system: none\ntitle:{value}".encode(), "").get("title", "")


@lru_cache(maxsize=1024)
def _read_in_full(data: bytes, file_name: str) -> dict[str, str]:
    draft = draft_in(text_of(data, file_name))
    return {key: str(draft[key]) for key in _KEYS if isinstance(draft.get(key), str | int)}
