"""The changes that a 5etools creature makes to the one that it copies."""

import re
from contextlib import suppress
from typing import Any

from wartable.bestiary.formats.fields import Fields, at, labelled, listed, mapping, records, whole, words

MAX_CHANGES = 100
_TEXTS = ("trait", "action", "bonus", "reaction", "legendary", "mythic", "variant", "spellcasting")
_MAX_LENGTH = 10_000


def copied(original: Fields, record: Fields, remarks: list[str]) -> Fields:
    result = original | record
    changes = [
        (key, change)
        for target, listing in mapping(at(record, "_copy._mod")).items()
        for change in listed(listing)
        for key in (_TEXTS if target == "*" else [target])
    ]
    skipped = [f"the template {words(each.get('name'))}" for each in records(at(record, "_copy._templates"))]
    for number, (key, change) in enumerate(changes):
        if change == "remove":
            result.pop(key, None)
        elif (
            number < MAX_CHANGES
            and (changed := _changed(listed(result.get(key)), mapping(change))) is not None
        ):
            result[key] = changed
        else:
            skipped.append(labelled(words(at(change, "mode"))).lower())
    if skipped:
        names = ", ".join(dict.fromkeys(skipped))
        remarks.append(f"It copies {words(original.get('name'))}, but without these changes: {names}.")
    return result


def _changed(entries: list[Any], change: Fields) -> list[Any] | None:
    items = listed(change.get("items"))
    match change.get("mode"):
        case "appendArr":
            return entries + items
        case "appendIfNotExistsArr":
            return entries + [each for each in items if each not in entries]
        case "prependArr":
            return items + entries
        case "insertArr":
            index = whole(change.get("index")) or 0
            return entries[:index] + items + entries[index:]
        case "removeArr":
            return [each for each in entries if _name(each) not in listed(change.get("names")) + items]
        case "replaceArr" | "replaceOrAppendArr":
            names = [_name(each) for each in entries]
            old = change.get("replace")
            place = names.index(old) if old in names else whole(at(old, "index"))
            return entries + items if place is None else entries[:place] + items + entries[place + 1 :]
        case "renameArr":
            new = {words(each.get("rename")): each.get("with") for each in records(change.get("renames"))}
            return [
                each | {"name": new[words(_name(each))]} if words(at(each, "name")) in new else each
                for each in records(entries)
            ]
        case "replaceTxt" if pattern := _pattern(change):
            return [_replaced(each, pattern, str(change.get("with", ""))[:100]) for each in entries]
    return None


def _name(entry: Any) -> Any:
    return at(entry, "name") or entry


def _pattern(change: Fields) -> re.Pattern[str] | None:
    """Only one that is sure to be quick: it repeats nothing, and has few choices."""
    source = change.get("replace")
    if isinstance(source, str) and not re.search(r"(?<!\\)[*+{]|\\\\", source) and 0 < len(source) < 200:
        with suppress(re.error, FutureWarning):
            if len(re.findall(r"[?|]", source)) <= 6:
                return re.compile(source, re.IGNORECASE if "i" in words(change.get("flags")) else 0)
    return None


def _replaced(entry: Any, pattern: re.Pattern[str], new: str) -> Any:
    """Names, and the insides of tags, are left alone."""
    if isinstance(entry, list):
        return [_replaced(each, pattern, new) for each in entry]
    if isinstance(entry, dict):
        return {k: v if k in ("name", "type") else _replaced(v, pattern, new) for k, v in entry.items()}
    if not isinstance(entry, str) or len(entry) > _MAX_LENGTH:
        return entry

    def replacement(found: re.Match[str]) -> str:
        groups = dict(enumerate(found.groups(""), 1))
        return re.sub(r"\$(\d)", lambda number: groups.get(int(number[1]), ""), new)

    pieces = re.split(r"(\{@[^{}]*\})", entry)
    return "".join(each if each.startswith("{@") else pattern.sub(replacement, each) for each in pieces)
