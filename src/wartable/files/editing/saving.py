"""A draft, written into the text of the file that it came from."""

from contextlib import suppress

from wartable.files.draft import Draft
from wartable.files.editing.opening import BYTE_ORDER_MARK, draft_in, normalized, read_tree, without_empty
from wartable.files.editing.origins import Origins, traced
from wartable.files.editing.patching import Change, Patcher
from wartable.files.scenario_text import scenario_text
from wartable.files.yaml_tree import NotYaml, as_read, as_typed

_MOST_PASSES = 4


def saved(text: str, draft: Draft, origins: Origins | None = None) -> str:
    """Text that reads as `draft`, in which all that has not changed is as it was in `text`.

    Comments follow the entries of lists by their `origins`. Without those, each entry is where it was.

    A change can reach further than its own line, through an alias or a `like`. So the result is read back,
    and patched again until it is right. Where that fails, the comments are kept above a fresh text.
    """
    wanted, spelt, patched = normalized(draft), without_empty(draft), text
    with suppress(NotYaml):
        for done in range(_MOST_PASSES):
            if draft_in(patched) == wanted:
                return patched
            patched = _patched(patched, wanted, spelt if done or origins is None else traced(draft, origins))
    return _comments(text) + scenario_text(spelt)


def _patched(text: str, wanted: Draft, spelt: Draft) -> str:
    root, found = read_tree(text)
    body = text.removeprefix(BYTE_ORDER_MARK)
    source = as_read(body)
    change = Change(root, found, wanted, spelt)
    whole = Patcher(source, change).patched(change, 0, len(source))
    return text.removesuffix(body) + as_typed(source if whole is None else whole, body)


def _comments(text: str) -> str:
    """Whatever follows a `#` outside every value."""
    if not text:
        return ""
    source = as_read(text.removeprefix(BYTE_ORDER_MARK))
    letters, nodes = list(source), [read_tree(text)[0]]
    while nodes:
        node = nodes.pop()
        if isinstance(node.value, dict | list):
            nodes += node.value.values() if isinstance(node.value, dict) else node.value
        elif node.span:
            start = source.index("\n", node.span[0]) if node.is_block else node.span[0]
            letters[start : node.span[1]] = ["\n"] * (node.span[1] - start)
    lines = (f" {line}".partition(" #") for line in as_typed("".join(letters), text).splitlines())
    return "".join(f"#{comment}\n" for _, mark, comment in lines if mark)
