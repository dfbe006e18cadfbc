"""Values and states as fixed numbers of words: signed 64-bit numbers, of which sets and bags use 63 bits.

| Type                | Words                                                                |
|---------------------|----------------------------------------------------------------------|
| bool, range, symbol | one code: 0 or 1, the number, or the name's rank                     |
| set                 | one for each run of codes that it can hold, with a bit for each code |
| bag                 | likewise, with `width` bits for each count                           |
| list                | its length, then its items' codes                                    |
| piles               | how many, the set of all their cards, then each from the bottom up   |
| table               | its cells, in the order of their keys' codes                         |

Unused words and bits are nought, so equal values have equal words.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, TypeAlias

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.effects import replaced
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import descendants
from pandemic_spec.model.language.types import (
    BagType,
    BoolType,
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

Packed: TypeAlias = Sequence[int]
"""A whole state: a list while it changes, a tuple when it is kept."""

BITS = 63
_NARROWEST = 8
"""With no more fields in a word than bits in a field, one multiplication can gather a bit from each."""


class TooLarge(BadInput):
    """The tables are past a limit of the compiler. The reference interpreter still runs them."""


class Layout:
    """Where each value of one game lives, and how it is packed."""

    def __init__(self, spec: ir.Spec) -> None:
        self.spec = spec
        self.symbols = list(spec.symbols)
        declared = [cell_type(each.type) for part in (spec.state, spec.constants) for each in part.values()]
        logic = [*spec.rows.values(), *(layer.when for layer in spec.layers.values())]
        logic += [definition.body for definition in spec.definitions.values()]
        span, width = _extent([*declared, *_types_in(logic)])
        if span > limits.NUMBER_SPAN or width > BITS:
            limit = f"{limits.NUMBER_SPAN:,} apart" if width <= BITS else f"{BITS - 2} bits for a count"
            raise TooLarge(f"the numbers in a set or bag are over the limit of {limit}", subject=spec.id)
        self.width = max(width, _NARROWEST)
        self.ones = sum(1 << field * self.width for field in range(BITS // self.width))
        """The lowest bit of every count in a word."""
        held = [type_.item for type_ in declared if isinstance(type_, SetType | BagType | PilesType)]
        groups = Counter([*held * 4, *(named.type for named in spec.types.values())])
        self._starts = {bits: self._cuts(groups, BITS // bits) for bits in (1, self.width)}
        self.codes, self.runs, self.slots = cache(self._codes), cache(self._runs), cache(self._slots)
        self.labels, self.size = cache(self._labels), cache(self._size)

        self.cells: dict[str, range] = {}
        self._holders: dict[str, tuple[Type, int, list[tuple[Value, ...]]]] = {}
        self.words = 0
        for name, variable in spec.state.items():
            self.cells[name] = range(self.words, end := self.words + self.size(variable.type))
            type_, self.words = cell_type(variable.type), end
            self._holders[name] = type_, self.size(type_), self._paths(variable.type)

    def covers(self, expression: ir.Expression) -> bool:
        """Whether an expression from outside the tables can be worked out on packed values."""
        span, width = _extent(_types_in([expression]))
        return span <= limits.NUMBER_SPAN and width <= self.width

    def code(self, item: Value) -> int:
        return self.spec.rank[item] if isinstance(item, str) else int(item)

    def field(self, type_: Type) -> int:
        """The bits that each member has."""
        return self.width if isinstance(type_, BagType) else 1

    def _codes(self, type_: Scalar) -> Sequence[int]:
        return type_.members if isinstance(type_, IntType) else sorted(map(self.code, type_.members))

    def _runs(self, item: Scalar, bits: int) -> dict[int, int]:
        """For each word, the first code of its run, and a bit for each member from there on."""
        runs: dict[int, int] = {}
        for code in self.codes(item):
            if isinstance(item, IntType):
                first = code - code % (BITS // bits)
            else:
                first = self._starts[bits][bisect_right(self._starts[bits], code) - 1]
            runs[first] = runs.get(first, 0) | 1 << code - first
        return runs

    def _slots(self, item: Scalar, bits: int) -> dict[Value, tuple[int, int]]:
        """Each member's word, and how far its field is shifted."""
        firsts, slots = list(self.runs(item, bits)), {}
        for member in self.spec.ordered(item.members):
            word = bisect_right(firsts, code := self.code(member)) - 1
            slots[member] = word, (code - firsts[word]) * bits
        return slots

    def _labels(self, type_: Type) -> Sequence[Hashable]:
        """One for each word. Words with the same label mean the same in a wider or narrower type."""
        match type_:
            case SetType() | BagType():
                return list(self.runs(type_.item, self.field(type_)))
            case PilesType():
                piles = range(-1, len(type_.item.members))
                return [None, *((pile, first) for pile in piles for first in self.runs(type_.item, 1))]
        return range(self.size(type_))

    def _size(self, type_: Type) -> int:
        match type_:
            case TableType():
                return len(type_.key.members) * self.size(type_.value)
            case ListType():
                return 1 + type_.longest
            case SetType() | BagType() | PilesType():
                return len(self.labels(type_))
        return 1

    def _cuts(self, groups: Counter[Scalar], longest: int) -> list[int]:
        """The first rank of each run of names, chosen to keep the members of most types in one word."""
        splits = [1] * (len(self.symbols) + 1)
        for type_, weight in groups.items():
            if isinstance(type_, SymbolType) and (ranks := self._codes(type_)):
                for rank in range(ranks[0] + 1, ranks[-1] + 1):
                    splits[rank] += weight * (1 + (len(ranks) <= longest) * 4)
        best = [(0, 0)]
        for end in range(1, len(splits)):
            starts = range(max(end - longest, 0), end)
            best.append(min((best[start][0] + splits[start], start) for start in starts))
        cuts = [len(self.symbols)]
        while cuts[-1]:
            cuts.append(best[cuts[-1]][1])
        return cuts[:0:-1]

    def _paths(self, type_: Type) -> list[tuple[Value, ...]]:
        if not isinstance(type_, TableType):
            return [()]
        inner = self._paths(type_.value)
        return [(key, *rest) for key in self.spec.ordered(type_.key.members) for rest in inner]

    # Packing

    def pack(self, value: Value, type_: Type) -> list[int]:
        match type_:
            case SetType() | BagType():
                words, is_bag = [0] * self.size(type_), isinstance(type_, BagType)
                slots = self.slots(type_.item, self.field(type_)) if value else {}
                for item in value:
                    word, shift = slots[item]
                    words[word] += (value[item] if is_bag else 1) << shift
                return words
            case ListType():
                words = [len(value), *map(self.code, value)]
            case PilesType():
                piles, pile = [frozenset().union(*value), *reversed(value)], SetType(type_.item)
                words = [len(value), *(word for cards in piles for word in self.pack(cards, pile))]
            case TableType():
                keys = self.spec.ordered(type_.key.members)
                return [word for key in keys for word in self.pack(value[key], type_.value)]
            case _:
                return [self.code(value)]
        return words + [0] * (self.size(type_) - len(words))

    def unpack(self, packed: int | Sequence[int], type_: Type) -> Value:
        """One word may come bare."""
        words = (packed,) if isinstance(packed, int) else packed
        match type_:
            case IntType():
                return int(words[0])
            case SymbolType():
                return self.symbols[words[0]]
            case BoolType():
                return bool(words[0])
            case SetType():
                return frozenset(self._counts(words, type_.item, 1))
            case BagType():
                return Bag(self._counts(words, type_.item, self.width))
            case ListType():
                return tuple(self.unpack(code, type_.item) for code in words[1 : 1 + words[0]])
            case PilesType():
                size = len(self.runs(type_.item, 1))
                piles = (words[1 + size * n : 1 + size * (n + 1)] for n in range(words[0], 0, -1))
                return tuple(frozenset(self._counts(pile, type_.item, 1)) for pile in piles)
        size, cells = self.size(type_.value), {}
        for n, key in enumerate(self.spec.ordered(type_.key.members)):
            cells[key] = self.unpack(words[n * size : (n + 1) * size], type_.value)
        return Table({key: cells[key] for key in type_.key.members})

    def _counts(self, words: Sequence[int], item: Scalar, bits: int) -> dict[Value, int]:
        found: dict[Value, int] = {}
        if any(words):
            is_number = isinstance(item, IntType)
            for first, word in zip(self.runs(item, bits), words, strict=True):
                for field, count in fields(word, bits):
                    found[first + field if is_number else self.symbols[first + field]] = count
        return found

    def pack_variable(self, name: str, value: Value) -> list[int]:
        """Raises ValueError for a value outside its type, which compiled code takes for granted."""
        type_, size, paths = self._holders[name]
        words, may_be_empty = [], isinstance(type_, SetType | BagType)
        for path in paths:
            cell = value
            for key in path:
                cell = cell[key]
            if may_be_empty and not cell:
                words += [0] * size
            elif fits(cell, type_):
                words += self.pack(cell, type_)
            else:
                raise ValueError(name)
        return words

    def pack_state(self, state: State) -> list[int]:
        return [word for name in self.cells for word in self.pack_variable(name, state[name])]

    def unpack_variable(self, name: str, packed: Packed) -> Value:
        cells = self.cells[name]
        return self.unpack(packed[cells.start : cells.stop], self.spec.state[name].type)

    def unpack_state(self, packed: Packed) -> State:
        return Table({name: self.unpack_variable(name, packed) for name in self.cells})

    def updated(self, state: State, before: list[int], after: list[int], names: Iterable[str]) -> State:
        """`state`, which packs to `before`, with the cells of these variables that differ in `after`."""
        for name in names:
            cells, (type_, size, paths) = self.cells[name], self._holders[name]
            changed = {(index - cells.start) // size for index in cells if before[index] != after[index]}
            for cell in changed:
                start = cells.start + cell * size
                state = replaced(state, (name, *paths[cell]), self.unpack(after[start : start + size], type_))
        return state


def fields(word: int, bits: int) -> Iterator[tuple[int, int]]:
    """Which fields of a word are not nought, least first, each with its count."""
    while word:
        field = ((word & -word).bit_length() - 1) // bits
        count = word >> field * bits & (1 << bits) - 1
        yield field, count
        word -= count << field * bits


def _types_in(nodes: Iterable[Any]) -> Iterator[Type]:
    return (part.type for node in nodes for part in descendants(node) if hasattr(part, "type"))


def _extent(types: Iterable[Type]) -> tuple[int, int]:
    """The widest range of numbers in any set, bag or piles, and the bits that a count needs."""
    span, most = 0, 1
    for type_ in map(cell_type, types):
        if isinstance(type_, SetType | BagType | PilesType) and isinstance(type_.item, IntType):
            span = max(span, type_.item.high - type_.item.low)
        if isinstance(type_, BagType):
            most = max(most, type_.most)
    # Two counts can be added without reaching the top bit of a field, which is left to catch borrows.
    return span, most.bit_length() + 2
