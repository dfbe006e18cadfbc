"""The values of the rule language, made of terms. None is changed in place.

| Type   | Value                                                            |
|--------|------------------------------------------------------------------|
| bool   | `Term`                                                           |
| range  | `Term`, built by `numbers`                                       |
| symbol | `Choice`: a test for each name, of which exactly one holds       |
| set    | `Members`: a test for each member, and perhaps a carried size    |
| bag    | `Counts`                                                         |
| list   | `Items`: a length, and padding after the last item               |
| piles  | `Stack`: a set, and for each card a rank that its pile shares    |
| table  | `Cells`                                                          |
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, zip_longest
from typing import Any, TypeAlias

from pandemic_spec.model.language import types
from pandemic_spec.model.language.types import Scalar, Type
from pandemic_spec.model.language.values import Value
from pandemic_spec.properties.prover import numbers
from pandemic_spec.properties.prover.numbers import ZERO, at_most, between, gate, number, total
from pandemic_spec.properties.prover.terms import (
    FALSE,
    TRUE,
    Term,
    all_,
    and_,
    any_,
    if_,
    iff,
    implies,
    is_plain,
    not_,
    or_,
    truth,
)

Symbolic: TypeAlias = Any


@dataclass(eq=False)
class Choice:
    tests: dict[Value, Term]


@dataclass(eq=False)
class Members:
    tests: dict[Value, Term]
    carried: Term | None = None
    """Its size as a number that each change updates: solvers are very slow to count."""

    def has(self, member: Value) -> Term:
        return self.tests.get(member, FALSE)

    @property
    def size(self) -> Term:
        return self.carried or total(map(gate, self.tests.values()))


@dataclass(eq=False)
class Counts:
    counts: dict[Value, Term]

    def of(self, item: Value) -> Term:
        return self.counts.get(item, ZERO)


@dataclass(eq=False)
class Items:
    length: Term
    items: list[Symbolic]


@dataclass(eq=False)
class Stack:
    cards: Members
    ranks: dict[Value, Term]
    """The higher, the nearer the top. The rank of a card that is not there means nothing."""


@dataclass(eq=False)
class Cells:
    cells: dict[Value, Symbolic]


def members(tests: Iterable[tuple[Value, Term]], size: Term | None = None) -> Members:
    return Members({member: test for member, test in tests if test is not FALSE}, size)


def counts(pairs: Iterable[tuple[Value, Term]]) -> Counts:
    return Counts({item: count for item, count in pairs if count is not ZERO})


@cache
def name(symbol: str | None) -> Choice:
    return Choice({symbol: TRUE})


def scalar(value: Value) -> Symbolic:
    return number(value) if isinstance(value, int) else name(value)


def padding(item: Symbolic) -> Symbolic:
    """What stands after the last item of a list of such things. With nought, a list sums as it stands."""
    return name(None) if isinstance(item, Choice) else ZERO


def constant(value: Value, type_: Type) -> Symbolic:
    match type_:
        case types.BoolType():
            return truth(value)
        case types.SetType(item):
            return members((member, TRUE) for member in item.members if member in value)
        case types.BagType(item):
            return counts((member, number(value[member])) for member in item.members)
        case types.ListType():
            return Items(number(len(value)), [scalar(item) for item in value])
        case types.PilesType():
            ranks = {card: number(-depth) for depth, pile in enumerate(value) for card in sorted(pile)}
            return Stack(members((card, TRUE) for card in ranks), ranks)
        case types.TableType(_, inner):
            return Cells({key: constant(cell, inner) for key, cell in value.items()})
    return scalar(value)


def cases(value: Symbolic, type_: Type) -> dict[Value, Term]:
    """A test for each member of `type_` that a scalar can be. Exactly one holds, even out of range."""
    if isinstance(value, Choice):
        found = value.tests
    elif not value.args:
        return {value.low: TRUE}
    else:
        assert isinstance(type_, types.IntType)
        low = min(max(type_.low, value.low), type_.high)
        high = max(min(type_.high, value.high), low)
        up_to = [FALSE, *(at_most(value, number(k)) for k in range(low, high)), TRUE]
        tests = ((low + k, and_(not_(up_to[k]), up_to[k + 1])) for k in range(high - low + 1))
        found = {k: test for k, test in tests if test is not FALSE}
    if len(set(found.values())) == len(found):
        numbers.partition(found.values())
    return found


def is_(value: Symbolic, member: Value) -> Term:
    if isinstance(value, Choice):
        return value.tests.get(member, FALSE)
    return numbers.equal(value, number(member)) if isinstance(member, int) else FALSE


def select(branches: Sequence[tuple[Term, Symbolic]]) -> Symbolic:
    """The value whose test holds. Exactly one must."""
    branches = [branch for branch in branches if branch[0] is not FALSE] or branches[:1]
    first = branches[0][1]
    if all(value is first for _, value in branches):
        return first
    match first:
        case Term() if first.op == "sum":
            return numbers.pick(branches)
        case Term():
            if len(branches) == 2:
                return if_(branches[0][0], first, branches[1][1])
            return any_(and_(test, value) for test, value in branches)
        case Choice():
            return Choice(_select_tests(branches))
        case Members():
            sized = all(v.carried or all(t is TRUE for t in v.tests.values()) for _, v in branches)
            size = numbers.pick((test, value.size) for test, value in branches) if sized else None
            return Members(_select_tests(branches), size)
        case Counts():
            return counts(_select_numbers([(test, value.counts) for test, value in branches]).items())
        case Items():
            rows = zip(*padded(*(value for _, value in branches)), strict=True)
            items = [select([(t, item) for (t, _), item in zip(branches, row, strict=True)]) for row in rows]
            return Items(numbers.pick((test, value.length) for test, value in branches), items)
        case Stack():
            cards = select([(test, value.cards) for test, value in branches])
            return Stack(cards, _select_numbers([(test, value.ranks) for test, value in branches]))
    return Cells({key: select([(test, v.cells[key]) for test, v in branches]) for key in first.cells})


def either(test: Term, then: Symbolic, otherwise: Symbolic) -> Symbolic:
    return select([(test, then), (not_(test), otherwise)])


def _select_tests(branches: Sequence[tuple[Term, Symbolic]]) -> dict[Value, Term]:
    ways: dict[Value, list[tuple[Term, Term]]] = defaultdict(list)
    for test, value in branches:
        for key, inner in value.tests.items():
            ways[key].append((test, inner))
    found = {}
    for key, its in ways.items():
        if len(its) == len(branches):
            found[key] = select(its)
        else:
            found[key] = any_(and_(test, inner) for test, inner in its)
    return {key: test for key, test in found.items() if test is not FALSE}


def _select_numbers(branches: Sequence[tuple[Term, Mapping[Value, Term]]]) -> dict[Value, Term]:
    keys = dict.fromkeys(key for _, cells in branches for key in cells)
    return {key: numbers.pick((test, cells.get(key, ZERO)) for test, cells in branches) for key in keys}


def padded(*lists: Items) -> list[list[Symbolic]]:
    """The items of each list, all as long as the longest."""
    longest = max((each.items for each in lists), key=len)
    pad = padding(longest[0]) if longest else ZERO
    return [[item or pad for item, _ in zip_longest(each.items, longest)] for each in lists]


def _keys(one: Mapping[Value, Term], other: Mapping[Value, Term]) -> Iterable[Value]:
    return {**one, **other}.keys()


def equal(one: Symbolic, other: Symbolic) -> Term:
    if one is other and not is_plain():
        return TRUE
    match one:
        case Term():
            return numbers.equal(one, other) if one.op == "sum" else iff(one, other)
        case Choice():
            if one.tests == other.tests and not is_plain():
                return TRUE
            return any_(and_(test, is_(other, symbol)) for symbol, test in one.tests.items())
        case Members():
            return all_(iff(one.has(key), other.has(key)) for key in _keys(one.tests, other.tests))
        case Counts():
            return all_(numbers.equal(one.of(key), other.of(key)) for key in _keys(one.counts, other.counts))
        case Items():
            return and_(numbers.equal(one.length, other.length), *map(equal, *padded(one, other)))
        case Stack():
            return and_(equal(one.cards, other.cards), _same_order(one, other))
    return all_(equal(cell, other.cells[key]) for key, cell in one.cells.items())


def _same_order(one: Stack, other: Stack) -> Term:
    cards = [card for card in one.cards.tests if card in other.cards.tests]
    if all(one.ranks[card] is other.ranks[card] for card in cards):
        return TRUE
    return all_(
        implies(
            and_(one.cards.has(a), one.cards.has(b)),
            iff(at_most(one.ranks[a], one.ranks[b]), at_most(other.ranks[a], other.ranks[b])),
        )
        for a, b in permutations(cards, 2)
    )


def fits(value: Symbolic, type_: Type) -> Term:
    match type_:
        case types.IntType(low, high):
            return between(low, value, high)
        case types.SymbolType() | types.SetType() | types.PilesType():
            allowed = type_ if isinstance(type_, types.SymbolType) else type_.item
            tests = (value.cards if isinstance(value, Stack) else value).tests
            return not_(any_(test for key, test in tests.items() if key not in allowed.members))
        case types.BagType(item, most):
            limits = ((n, most if key in item.members else 0) for key, n in value.counts.items())
            return all_(at_most(count, number(limit)) for count, limit in limits)
        case types.ListType(item, longest):
            there = (or_(at_most(value.length, number(k)), fits(v, item)) for k, v in enumerate(value.items))
            return and_(at_most(value.length, number(longest)), *there)
    return TRUE


def confined(value: Symbolic, type_: Type) -> Symbolic:
    """A value that is to fit `type_`, in a form that does so even where it would not have."""
    match value, type_:
        case Choice(tests), types.SymbolType(allowed):
            inside = {symbol: test for symbol, test in tests.items() if symbol in allowed}
            if len(inside) == len(tests) or not allowed:  # a type with no members is never reached
                return value
            spare = next(iter(inside), allowed[0])
            stray = (test for symbol, test in tests.items() if symbol == spare or symbol not in allowed)
            return Choice({**inside, spare: any_(stray)}) if len(inside) > 1 else name(spare)
        case Term(), types.IntType(low, high) if value.low > high or value.high < low:
            return number(low)
        case Members(tests, size), types.SetType(item) if not tests.keys() <= set(item.members):
            return members(((key, test) for key, test in tests.items() if key in item.members), size)
        case Counts(held), types.BagType(item) if not held.keys() <= set(item.members):
            return counts((key, count) for key, count in held.items() if key in item.members)
        case Items(length, items), types.ListType(_, longest) if len(items) > longest:
            return Items(length, items[:longest])
    return value


def blank(type_: Type) -> Symbolic:
    """Any value of a scalar type, for where the interpreter would have raised a fault."""
    assert isinstance(type_, Scalar)
    return scalar(next(iter(type_.members), None))
