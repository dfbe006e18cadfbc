"""States as flat lists of numbers.

| Type          | Packed                                        |
|---------------|-----------------------------------------------|
| bool, range   | itself                                        |
| symbol        | its rank                                      |
| set           | one bit for each member, at the member's slot |
| bag           | `width` bits for each member's count          |
| list, piles   | a tuple of packed items, or of packed sets    |
| table         | in a state, one entry a cell; else a `dict`   |
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.runtime import Memo, bits
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.effects import replaced
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import descendants
from pandemic_spec.model.language.types import (
    BagType,
    IntType,
    ListType,
    PilesType,
    Scalar,
    SetType,
    SymbolType,
    TableType,
    Type,
    cell_type,
)
from pandemic_spec.model.language.values import Bag, State, Table, Value, fits

Packed: TypeAlias = Sequence[Any]
"""A whole state: a list while it changes, a tuple when it is kept."""

SPAN = limits.NUMBER_SPAN
"""The greatest distance between two numbers that sets and bags hold."""


class TooLarge(BadInput):
    """The tables are past a limit of the compiler. The reference interpreter still runs them."""


class Layout:
    """Where each value of one game lives, and how it is packed."""

    def __init__(self, spec: ir.Spec) -> None:
        self.spec = spec
        self.symbols = list(spec.symbols)
        declared = [each.type for part in (spec.state, spec.constants) for each in part.values()]
        logic = [*spec.rows.values(), *(layer.when for layer in spec.layers.values())]
        logic += [definition.body for definition in spec.definitions.values()]
        self.base, top, most = _extent([*declared, *_types_in(logic)])
        if top - self.base > SPAN:
            raise TooLarge(
                f"the numbers in sets and bags are over the limit of {SPAN:,} apart", subject=spec.id
            )
        self.slots = max(len(self.symbols), top - self.base + 1)
        # Two counts can be added without reaching the top bit of a field, which is left to catch borrows.
        self.width = most.bit_length() + 2
        self.members = Memo(bits)
        self.cells: dict[str, range] = {}
        end = 0
        for name, variable in spec.state.items():
            self.cells[name] = range(end, end := end + cell_count(variable.type))
        self._holders = [(name, path) for name in spec.state for path in _paths(spec.state[name].type)]
        self._types = [cell_type(spec.state[name].type) for name, _ in self._holders]

    def covers(self, expression: ir.Expression) -> bool:
        """Whether an expression from outside the tables can be worked out on packed values."""
        base, top, most = _extent(_types_in([expression]))
        return base >= self.base and top - self.base < self.slots and most.bit_length() + 2 <= self.width

    def slot(self, item: Value) -> int:
        return self.spec.rank[item] if isinstance(item, str) else int(item - self.base)

    def mask(self, items: Iterable[Value]) -> int:
        return sum(1 << self.slot(item) for item in items)

    def each_count(self, items: Iterable[Value], count: int) -> int:
        """A packed bag with this many of each item."""
        return sum(count << self.slot(item) * self.width for item in items)

    def counts(self, bag: int) -> Iterator[tuple[int, int]]:
        """The slots of a packed bag's members, least first, each with its count."""
        while bag:
            slot = ((bag & -bag).bit_length() - 1) // self.width
            count = bag >> slot * self.width & (1 << self.width) - 1
            yield slot, count
            bag -= count << slot * self.width

    def pack(self, value: Value, type_: Type) -> Any:
        match type_:
            case SymbolType():
                return self.spec.rank[value]
            case SetType():
                return self.mask(value)
            case BagType():
                return sum(count << self.slot(item) * self.width for item, count in value.items())
            case ListType():
                return tuple(self.pack(item, type_.item) for item in value)
            case PilesType():
                return tuple(map(self.mask, value))
            case TableType():
                return {
                    self.pack(key, type_.key): self.pack(cell, type_.value) for key, cell in value.items()
                }
        return value

    def unpack(self, packed: Any, type_: Type) -> Value:
        match type_:
            case SymbolType():
                return self.symbols[packed]
            case SetType():
                return frozenset(map(self._item(type_.item), self.members[packed]))
            case BagType():
                item = self._item(type_.item)
                return Bag({item(slot): count for slot, count in self.counts(packed)})
            case ListType():
                return tuple(self.unpack(item, type_.item) for item in packed)
            case PilesType():
                return tuple(self.unpack(pile, SetType(type_.item)) for pile in packed)
            case TableType():
                return Table(
                    {self.unpack(k, type_.key): self.unpack(v, type_.value) for k, v in packed.items()}
                )
        return packed

    def _item(self, type_: Scalar) -> Callable[[int], Value]:
        return self.base.__add__ if isinstance(type_, IntType) else self.symbols.__getitem__

    def pack_variable(self, name: str, value: Value) -> list[Any]:
        """Raises ValueError for a value outside its type, which compiled code takes for granted."""
        type_, cells = self.spec.state[name].type, [value]
        while isinstance(type_, TableType):
            cells = [table[key] for table in cells for key in type_.key.members]
            type_ = type_.value
        if not all(fits(cell, type_) for cell in cells if cell or not isinstance(type_, SetType | BagType)):
            raise ValueError(name)
        return [self.pack(cell, type_) if cell != {} else 0 for cell in cells]

    def pack_state(self, state: State) -> list[Any]:
        return [cell for name in self.cells for cell in self.pack_variable(name, state[name])]

    def unpack_state(self, packed: Packed) -> State:
        state = Table()
        for (name, path), type_, cell in zip(self._holders, self._types, packed, strict=True):
            *keys, last = name, *path
            table = state
            for key in keys:
                table = table.setdefault(key, Table())
            table[last] = self.unpack(cell, type_)
        return state

    def updated(self, state: State, before: Packed, after: Packed, names: Iterable[str]) -> State:
        """`state`, which packs to `before`, with the cells of these variables that differ in `after`."""
        for name in names:
            for index in self.cells[name]:
                if before[index] != after[index]:
                    cell = self.unpack(after[index], self._types[index])
                    state = replaced(state, (name, *self._holders[index][1]), cell)
        return state


def cell_count(type_: Type) -> int:
    return len(type_.key.members) * cell_count(type_.value) if isinstance(type_, TableType) else 1


def _paths(type_: Type) -> list[tuple[Value, ...]]:
    if not isinstance(type_, TableType):
        return [()]
    return [(key, *rest) for key in type_.key.members for rest in _paths(type_.value)]


def _types_in(nodes: Iterable[Any]) -> Iterator[Type]:
    return (part.type for node in nodes for part in descendants(node) if hasattr(part, "type"))


def _extent(types: Iterable[Type]) -> tuple[int, int, int]:
    """The least and greatest number in any set, bag or piles, and the greatest count in any bag."""
    low, high, most = 0, 0, 1
    for type_ in map(cell_type, types):
        if isinstance(type_, SetType | BagType | PilesType) and isinstance(type_.item, IntType):
            low, high = min(low, type_.item.low), max(high, type_.item.high)
        if isinstance(type_, BagType):
            most = max(most, type_.most)
    return low, high, most
