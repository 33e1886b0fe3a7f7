"""Teaches Numba to read an arena straight from its memory.

Numba's own arrays carry a shape, and test every index for being negative. Here `board.power[unit]` is one
load at a fixed offset from one pointer, which is quicker both to run and to compile. No index is checked.
"""

import operator
from typing import Any, get_type_hints

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)

from wartable.systems.flashpoints.forecast.kernel.arena import Arena

_BYTE, _WORD = ir.IntType(8), ir.IntType(64)


def _field(name: str, hint: Any) -> tuple[Any, ...]:
    capacity = None if hint is int else hint.__metadata__[0]
    return (name, f"i{capacity.bytes}", capacity.shape) if capacity else (name, "i8")


RECORD: Any = np.dtype(
    [_field(*each) for each in get_type_hints(Arena, include_extras=True).items()], align=True
)
"""How an arena lies in memory."""


class Part(types.Type):
    """The address of the arena, or of one of its lists or their rows."""

    def __init__(self, field: str = "", depth: int = 0) -> None:
        self.field, self.depth = field, depth
        super().__init__(f"Arena.{field}{'[]' * depth}")

    @property
    def is_number(self) -> bool:
        return self.depth == len(RECORD[self.field].shape)

    @property
    def as_read(self) -> Any:
        return types.int64 if self.is_number else self


@register_model(Part)
class _Address(models.PrimitiveModel):
    def __init__(self, manager: Any, part: Part) -> None:
        super().__init__(manager, part, _BYTE.as_pointer())


def _number_at(builder: Any, part: Part, address: Any) -> Any:
    return builder.bitcast(address, ir.IntType(8 * RECORD[part.field].base.itemsize).as_pointer())


def _no_alias(builder: Any, part: Part, access: Any) -> Any:
    """Tell LLVM that no field overlaps another, so that after a write it need not read the rest again."""
    module = builder.module
    kind = module.add_metadata([part.field, module.add_metadata(["arena"]), _WORD(0)])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, _WORD(0)]))
    return access


def _read(builder: Any, part: Part, address: Any) -> Any:
    if not part.is_number:
        return address
    return builder.sext(_no_alias(builder, part, builder.load(_number_at(builder, part, address))), _WORD)


def _write(builder: Any, part: Part, address: Any, value: Any) -> None:
    number = builder.trunc(value, ir.IntType(8 * RECORD[part.field].base.itemsize))
    _no_alias(builder, part, builder.store(number, _number_at(builder, part, address)))


def _field_at(builder: Any, arena: Any, field: str) -> Any:
    return builder.gep(arena, [_WORD(RECORD.fields[field][1])], inbounds=True)


def _item_at(builder: Any, part: Part, address: Any, index: Any) -> Any:
    field = RECORD[part.field]
    size = field.base.itemsize * int(np.prod(field.shape[part.depth + 1 :]))
    return builder.gep(address, [builder.mul(index, _WORD(size), flags=["nsw"])], inbounds=True)


@infer_getattr
class _Fields(AttributeTemplate):
    key = Part

    def generic_resolve(self, arena: Part, field: str) -> Any:
        return Part(field).as_read


@lower_getattr_generic(Part)
def _get_field(context: Any, builder: Any, part: Part, arena: Any, field: str) -> Any:
    return _read(builder, Part(field), _field_at(builder, arena, field))


@lower_setattr_generic(Part)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, field: str) -> None:
    value = context.cast(builder, args[1], signature.args[1], types.int64)
    _write(builder, Part(field), _field_at(builder, args[0], field), value)


@infer_global(operator.getitem)
class _Items(AbstractTemplate):
    def generic(self, args: Any, keywords: Any) -> Any:
        part = args[0]
        return Part(part.field, part.depth + 1).as_read(part, types.int64) if isinstance(part, Part) else None


@infer_global(operator.setitem)
class _NewItems(AbstractTemplate):
    def generic(self, args: Any, keywords: Any) -> Any:
        return types.void(args[0], types.int64, types.int64) if isinstance(args[0], Part) else None


@lower_builtin(operator.getitem, Part, types.int64)
def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    part = signature.args[0]
    return _read(builder, Part(part.field, part.depth + 1), _item_at(builder, part, *args))


@lower_builtin(operator.setitem, Part, types.int64, types.int64)
def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    _write(builder, signature.args[0], _item_at(builder, signature.args[0], *args[:2]), args[2])
    return context.get_dummy_value()


@intrinsic
def arena_at(typing: Any, address: Any) -> Any:
    def cast(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.inttoptr(args[0], _BYTE.as_pointer())

    return Part()(types.int64), cast
