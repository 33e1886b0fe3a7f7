"""Changed copies of immutable values, cheap enough to make at each of a large battle's events."""

from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")


def replaced(value: T, changes: dict[str, Any], keeping: tuple[str, ...] = ()) -> T:
    """As `dataclasses.replace`, but several times quicker, for a class with no slots or `__post_init__`.

    What its cached properties hold is left behind, but for those that it is `keeping`.
    """
    parts, fields = value.__dict__.copy(), len(value.__dataclass_fields__)  # type: ignore[attr-defined]
    if len(parts) > fields:
        for name in [*parts][fields:]:  # the fields were set first
            if name not in keeping:
                del parts[name]
    size = len(parts)
    parts |= changes
    if len(parts) > size:
        raise TypeError(f"{type(value).__name__} has no field {[*parts][size]!r}.")
    twin = object.__new__(type(value))
    object.__setattr__(twin, "__dict__", parts)
    return twin


def with_item(mapping: Mapping[K, V], key: K, value: V) -> Mapping[K, V]:
    """As `{**mapping, key: value}`, but sharing the other items. `mapping` must never change."""
    if type(mapping) is not _Overlay:
        return _Overlay(mapping, {key: value})
    if mapping.merged is not None:
        return _Overlay(mapping.merged, {key: value})
    changes = {**mapping.changes, key: value}
    # At the square root, copying the changes and merging them cost about the same.
    if len(changes) ** 2 > len(mapping.base):
        return _Overlay({**mapping.base, **changes}, {})
    return _Overlay(mapping.base, changes)


class _Overlay(Mapping[K, V]):
    """A few `changes` over a `base` that others share. They are `merged` once it is looked through."""

    __slots__ = ("base", "changes", "merged")

    def __init__(self, base: Mapping[K, V], changes: dict[K, V]) -> None:
        self.base, self.changes = base, changes
        self.merged: dict[K, V] | None = None

    def __getitem__(self, key: K) -> V:
        return self.changes[key] if key in self.changes else self.base[key]

    def get(self, key: K, default: Any = None) -> Any:
        return self.changes[key] if key in self.changes else self.base.get(key, default)

    def __contains__(self, key: object) -> bool:
        return key in self.changes or key in self.base

    def __len__(self) -> int:
        return len(self._whole())

    def __iter__(self) -> Iterator[K]:
        return iter(self._whole())

    def keys(self) -> KeysView[K]:
        return self._whole().keys()

    def values(self) -> ValuesView[V]:
        return self._whole().values()

    def items(self) -> ItemsView[K, V]:
        return self._whole().items()

    def __repr__(self) -> str:
        return repr(self._whole())

    def _whole(self) -> dict[K, V]:
        if self.merged is None:
            self.merged = {**self.base, **self.changes}
        return self.merged
