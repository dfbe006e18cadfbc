"""Which parts of a state can bear on a condition. States that agree on those have the same odds."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable
from operator import itemgetter
from typing import Any

from pandemic_spec.model.compiler.engine import Engine
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import is_cell, parts, places
from pandemic_spec.model.language.types import SetType


class Relevance:
    """For the `tests` that steer play or are asked about, and the `rows` that may fire.

    The arguments of the `named` rows are asked about too.
    """

    def __init__(
        self, engine: Engine, tests: Iterable[ir.Expression], rows: Iterable[ir.Row], named: Collection[str]
    ) -> None:
        self.engine, self.named = engine, named
        self.exact: set[str] = set()
        self.counted: set[str] = set()
        """Sets of which the size matters, such as a hand that is only held against its limit."""
        self.anonymous: set[str] = set()
        """The rows in which every value of the last parameter does as well as any other."""
        self._seen: set[int] = set()
        for test in tests:
            self._need(test)
        rows, before = list(rows), None
        while before != (before := (len(self.exact), len(self.counted))):
            self.anonymous = {row.id for row in rows if self._is_anonymous(row)}

    def key(self) -> Callable[[Packed], Hashable]:
        cells = self.engine.layout.cells
        exact = itemgetter(slice(0), *(cell for name in self.exact for cell in cells[name]))
        counted = [cell for name in self.counted - self.exact for cell in cells[name]]
        return (
            (lambda state: (exact(state), *[state[cell].bit_count() for cell in counted]))
            if counted
            else exact
        )

    def _is_anonymous(self, row: ir.Row) -> bool:
        needed = self._needed(row)
        return bool(row.parameters) and list(row.parameters)[-1] not in needed

    def _needed(self, row: ir.Row) -> frozenset[str]:
        """Note the variables that a row needs, and give its own names that it does."""
        needed = self._effects(row.effects) | self._need(row.weight)
        needed |= frozenset(row.parameters if row.id in self.named else ())
        for clause in reversed(row.clauses):
            if isinstance(clause, ir.Choose) and clause.name not in needed and clause.size is None:
                needed |= self._need_size(clause.among)
            elif not isinstance(clause, ir.Let) or clause.name in needed:
                needed |= self._need(clause)
        return needed

    def _effects(self, effects: Iterable[ir.Effect]) -> frozenset[str]:
        needed: frozenset[str] = frozenset()
        for effect in effects:
            for place in places([effect]):
                variable, keys = ir.path_of(place)
                if variable.name not in self.exact and variable.name not in self.counted:
                    continue
                if isinstance(effect, ir.ForEach):
                    needed |= self._need(effect.loop) | self._effects(effect.effects)
                    break
                needed = needed.union(*map(self._need, keys))
                if isinstance(effect, ir.Assign):
                    needed |= self._need(effect.value)
                elif variable.name in self.exact or not self._only_counts(effect.pieces):
                    needed |= self._need(effect.pieces)
        return needed

    def _need_size(self, node: ir.Expression) -> frozenset[str]:
        if not (isinstance(node.type, SetType) and is_cell(node)):
            return self._need(node)
        variable, keys = ir.path_of(node)
        self.counted.add(variable.name)
        return frozenset[str]().union(*map(self._need, keys))

    def _need(self, node: Any) -> frozenset[str]:
        """Note the variables that a node reads, and give the local names."""
        if node is None:
            return frozenset()
        if id(node) not in self._seen:
            self._seen.add(id(node))
            if isinstance(node, ir.Variable):
                self.exact.add(node.name)
            elif isinstance(node, ir.Operation) and node.operator == "len":
                self._need_size(node.operands[0])
            else:
                if isinstance(node, ir.Call):
                    self._need(self.engine.spec.definitions[node.definition].body)
                for part in parts(node):
                    self._need(part)
        return self.engine.usage.of(node).locals

    def _only_counts(self, pieces: ir.Expression) -> bool:
        """Whether it is all one to a counted set which pieces these are."""
        return isinstance(pieces, ir.Operation) and pieces.operator == "set" and len(pieces.operands) == 1
