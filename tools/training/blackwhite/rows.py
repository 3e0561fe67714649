"""A row: one number for each of the 20 balances behind a lamp, kept in SIMD registers.

numba won't vectorise loops this short by itself. Nothing here checks its bounds.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from game.modes.blackwhite.book import BAND

Row = Any
kernel = njit(cache=True, error_model="numpy")
inner = njit(cache=True, error_model="numpy", _nrt=False, forceinline=True)
"""For what makes no array: counting references would cost more than its work."""

_VECTOR = ir.VectorType(ir.FloatType(), BAND)
_INDEX = ir.IntType(32)


class _RowType(types.Type):  # type: ignore[misc]
    pass


_ROW = _RowType("Row")
register_model(_RowType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    offset = ir.IntType(64)(0)
    for axis, kind in enumerate(signature.args[1]):
        index = context.cast(builder, builder.extract_value(arguments[1], axis), kind, types.int64)
        offset = builder.add(builder.mul(offset, builder.extract_value(array.shape, axis)), index)
    return builder.bitcast(builder.gep(array.data, [offset]), _VECTOR.as_pointer())


def _fits(array: Any, index: Any) -> bool:
    return bool(array.dtype == types.float32 and array.layout == "C" and array.ndim == len(index))


@intrinsic
def _load(_: Any, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return (_ROW(array, index), build) if _fits(array, index) else None


@intrinsic
def _store(_: Any, array: Any, index: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return (types.void(array, index, row), build) if _fits(array, index) else None


@intrinsic
def _same(_: Any, number: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        value = context.cast(builder, arguments[0], number, types.float32)
        first = builder.insert_element(_VECTOR(None), value, _INDEX(0))
        return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, BAND)(None))

    return _ROW(number), build


@intrinsic
def _total(_: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def four(start: int) -> Any:
            picks = ir.VectorType(_INDEX, 4)(list(range(start, start + 4)))
            return builder.shuffle_vector(arguments[0], arguments[0], picks)

        add = builder.fadd
        sums = add(add(add(four(0), four(4)), add(four(8), four(12))), four(16))
        a, b, c, d = (builder.extract_element(sums, _INDEX(lane)) for lane in range(4))
        return add(add(a, b), add(c, d))

    return types.float32(row), build


@intrinsic
def _positive(_: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        above = builder.fcmp_ordered(">", arguments[0], _VECTOR(None))
        return builder.select(above, arguments[0], _VECTOR(None))

    return _ROW(row), build


def _define(operation: Any, instruction: str) -> None:
    type_callable(operation)(lambda _: lambda a, b: _ROW if a == b == _ROW else None)
    lower_builtin(operation, _RowType, _RowType)(
        lambda context, builder, signature, arguments: getattr(builder, instruction)(*arguments)
    )


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")

load: Any = _load
"""`load(array, index)`: the 20 numbers from that index on."""
store: Any = _store
"""`store(array, index, row)`."""
same: Any = _same
"""`same(number)`: a row that holds it 20 times."""
total: Any = _total
positive: Any = _positive
"""The row, with 0 in place of what is negative."""
