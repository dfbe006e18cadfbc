"""What can still happen this turn from some states, worked out without playing it.

Every answer errs on the safe side: a row that is left out cannot fire, whatever chance and choices bring.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from math import prod
from typing import Any, TypeAlias

from pandemic_spec.model.compiler.engine import FAULTS, Engine
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import written
from pandemic_spec.model.language.types import BoolType, IntType, Scalar
from pandemic_spec.model.language.values import Table, Value, fits

Possible: TypeAlias = frozenset[Value] | None
"""The values that something may have, now or later; None if they are not known."""

_FEW = 32
_EITHER = frozenset([True, False])


class Outlook:
    """`compiled` gives an expression's function. Nothing is concluded from the `doubtful` names."""

    def __init__(
        self,
        engine: Engine,
        compiled: Callable[[ir.Expression], Callable[[Packed], Any]],
        states: Sequence[Packed],
        turn_ends: Collection[str],
        doubtful: frozenset[str],
    ) -> None:
        self.engine, self.compiled, self.states, self.doubtful = engine, compiled, states, doubtful
        self.layers: list[ir.Layer] = []
        """Those that may come to own play."""
        self.rows: dict[str, ir.Row] = {}
        """Those that may fire."""
        self._changed: dict[str, Possible] = {}
        self._fixed: dict[int, Possible] = {}
        before = None
        while before != self._changed:
            before = dict(self._changed)
            self.layers = list(self._active_layers())
            for row in (row for layer in self.layers for row in engine.spec.rows_of[layer.id]):
                if (bound := self._bindings(row)) is not None:
                    self.rows[row.id] = row
                    if row.id not in turn_ends:
                        self._perform(row.effects, bound)

    @property
    def changing(self) -> set[str]:
        return set(self._changed)

    def may_hold(self, test: ir.Expression, bound: Mapping[str, Possible] | None = None) -> bool:
        return True in self._truths(test, bound or {})

    def _active_layers(self) -> Iterable[ir.Layer]:
        for layer in self.engine.layers:
            truths = self._truths(layer.when, {})
            if True in truths:
                yield layer
            if False not in truths:
                return

    def _bindings(self, row: ir.Row) -> dict[str, Possible] | None:
        bound: dict[str, Possible] = {}
        for clause in row.clauses:
            if isinstance(clause, ir.Require):
                if not self.may_hold(clause.test, bound):
                    return None
            else:
                bound[clause.name] = self._values(clause.value, bound) if isinstance(clause, ir.Let) else None
        return bound

    def _perform(self, effects: Iterable[ir.Effect], bound: Mapping[str, Possible]) -> None:
        for effect in effects:
            if isinstance(effect, ir.Assign) and isinstance(place := effect.place, ir.Variable):
                held, stored = self._values(place, bound), self._values(effect.value, bound)
                values = _union([held, stored and frozenset(v for v in stored if fits(v, place.type))])
                # A counter would otherwise take a round of the search for each of its values.
                is_counter = isinstance(place.type, IntType) and len(values or ()) > 2
                self._changed[place.name] = None if is_counter else values
            else:
                self._changed |= dict.fromkeys(written([effect]))

    def _truths(self, test: ir.Expression, bound: Mapping[str, Possible]) -> frozenset[Value]:
        return self._values(test, bound) or _EITHER

    def _values(self, node: ir.Expression, bound: Mapping[str, Possible]) -> Possible:
        uses = self.engine.usage.of(node)
        is_sure = self.doubtful.isdisjoint(uses.variables) and self.doubtful.isdisjoint(uses.facts)
        if isinstance(node, ir.Fixed):
            return frozenset([node.value])
        if is_sure and not uses.locals and uses.variables.isdisjoint(self._changed):
            return self._present_values(node)
        match node:
            case ir.Variable():
                return self._changed.get(node.name)
            case ir.Local():
                return bound.get(node.name)
            case ir.Call(_, definition, ()):
                return self._values(self.engine.spec.definitions[definition].body, {})
            case ir.Excepted():
                values = [each.value for each in node.overrides if self.may_hold(each.when, bound)]
                return _union(self._values(value, bound) for value in (*values, node.base))
            case ir.Operation():
                return self._outcomes(node, bound)
        return None

    def _present_values(self, node: ir.Expression) -> Possible:
        """Of an expression that nothing will change."""
        if id(node) not in self._fixed:
            self._fixed[id(node)] = None
            with suppress(*FAULTS):
                if isinstance(node.type, BoolType | Scalar) or not self.engine.usage.of(node).variables:
                    packed = map(self.compiled(node), self.states)
                    found = set(packed) if isinstance(node.type, BoolType | Scalar) else [next(packed)]
                    self._fixed[id(node)] = frozenset(self.engine.layout.unpack(v, node.type) for v in found)
        return self._fixed[id(node)]

    def _outcomes(self, node: ir.Operation, bound: Mapping[str, Possible]) -> Possible:
        if node.operator in ("and", "or"):
            deciding, found = node.operator == "or", set[bool]()
            for operand in node.operands:
                found |= (truths := self._truths(operand, bound)) & {deciding}
                if truths == {deciding}:
                    return truths
            return frozenset([*found, not deciding])
        if node.operator == "if":
            truths = self._truths(node.operands[0], bound)
            return _union(self._values(node.operands[1 if truth else 2], bound) for truth in truths)
        operands = [values for operand in node.operands if (values := self._values(operand, bound))]
        if len(operands) < len(node.operands) or prod(map(len, operands)) > _FEW:
            return None
        types, results = [operand.type for operand in node.operands], set()
        for chosen in product(*operands):
            with suppress(RuleFault):
                settled = replace(node, operands=tuple(map(ir.Fixed, types, chosen)))
                results.add(self.engine.reference.value(settled, Table()))
        return frozenset(results) or None


def _union(parts: Iterable[Possible]) -> Possible:
    whole: frozenset[Value] = frozenset()
    for part in parts:
        if part is None:
            return None
        whole |= part
    return whole if len(whole) <= _FEW else None
