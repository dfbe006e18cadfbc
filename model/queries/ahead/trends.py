"""An outlook that also knows which sets and bags can only fill, or only empty, from here on."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BOOL, BagType, BoolType, IntType, SetType, TableType, cell_type
from pandemic_spec.model.queries.ahead.horizon import Horizon
from pandemic_spec.model.queries.odds.counting import OPPOSITE
from pandemic_spec.model.queries.odds.outlook import Outlook, Possible

_UP, _DOWN = "+", "-"
_BOTH = frozenset([_UP, _DOWN])
_RISING = ("len", "distinct", "union", "intersection", "+", "min", "max")
_BRINGS_ABOUT = {">": _UP, ">=": _UP, "in": _UP, "<": _DOWN, "<=": _DOWN, "not in": _DOWN}
_OPPOSITE: dict[str, ir.Operator] = {**OPPOSITE, "in": "not in", "not in": "in"}


class Trends(Outlook):
    """A way that a variable may go is kept among the changes, as its name after a sign."""

    def __init__(self, horizon: Horizon, state: Packed, ends: Collection[str]) -> None:
        self.made = horizon.made
        super().__init__(horizon.engine, horizon.function, [state], ends, horizon.doubtful)

    def _perform(self, effects: Iterable[ir.Effect], bound: Mapping[str, Possible]) -> None:
        for effect in effects:
            if (test := self._if_it_changes(effect)) is None or self.may_hold(test):
                super()._perform([effect], bound)
                self._note(effect)

    def _if_it_changes(self, effect: ir.Effect) -> ir.Expression | None:
        """To clear a cell of a table does nothing while they are all clear."""
        match effect:
            case ir.Assign(ir.Index(_, ir.Variable(TableType(key, _), _)) as cell, ir.Fixed() as value):
                keys = ir.Loop("key", ir.Fixed(SetType(key), frozenset(key.members)), None)
                differs = ir.Operation(BOOL, "!=", (replace(cell, key=ir.Local(key, "key")), value))
                return self.made.setdefault(id(effect), ir.Fold(BOOL, "any", (keys,), differs, None))
        return None

    def _note(self, effect: ir.Effect) -> None:
        if isinstance(effect, ir.ForEach):
            for inner in effect.effects:
                self._note(inner)
        else:
            ends = (effect.place,) * 2 if isinstance(effect, ir.Assign) else (effect.target, effect.source)
            for sign, place in zip((_UP, _DOWN), ends, strict=True):
                if place:
                    self._changed[sign + ir.path_of(place)[0].name] = None

    def _values(self, node: ir.Expression, bound: Mapping[str, Possible]) -> Possible:
        found = super()._values(node, bound)
        if found is not None or not isinstance(node.type, BoolType):
            return found
        uses = self.engine.usage.of(node)
        if not uses.locals and self.doubtful.isdisjoint(uses.variables | uses.facts):
            ways = frozenset(
                self._changed.keys() & (sign + name for sign in _BOTH for name in uses.variables)
            )
            for wanted in (True, False):
                if (key := (id(node), wanted, ways)) not in self.made:
                    self.made[key] = self._hope(node, wanted)
                if (hope := self.made[key]) and self._present_values(hope) == frozenset([False]):
                    return frozenset([not wanted])
        return None

    def _hope(self, test: ir.Expression, wanted: bool) -> ir.Expression | None:
        """A test that must hold now if this one is ever to come out as wanted."""
        match test:
            case ir.Fold(_, "any" | "all" as word) if self._stay(test.loops):
                element = self._hope(test.element, wanted)
                kind = "any" if (word == "any") == wanted else "all"
                return element and replace(test, kind=kind, element=element)  # type: ignore[arg-type]
            case ir.Operation(_, sign, (left, right)) if sign in _OPPOSITE:
                sign = sign if wanted else _OPPOSITE[sign]
                if sign in ("in", "not in") and self._stay([left]):
                    ways = self._ways(right)
                elif sign not in ("in", "not in") and isinstance(left.type, IntType):
                    ways = self._ways(left) | _turned(self._ways(right))
                else:
                    return None
                if sign == "==" and ways != _BOTH:
                    return ir.Operation(BOOL, "<=" if _UP in ways else ">=", (left, right))
                if sign in _BRINGS_ABOUT and _BRINGS_ABOUT[sign] not in ways:
                    return ir.Operation(BOOL, sign, (left, right))
        return None

    def _stay(self, nodes: Iterable[object]) -> bool:
        return self.engine.usage.of_all(nodes).variables.isdisjoint(self._changed)

    def _ways(self, node: ir.Expression) -> frozenset[str]:
        if self._stay([node]):
            return frozenset()
        match node:
            case ir.Variable(type_, name) if isinstance(cell_type(type_), SetType | BagType):
                return frozenset(sign for sign in _BOTH if sign + name in self._changed)
            case ir.Index(_, base, key) if isinstance(base.type, TableType | BagType) and self._stay([key]):
                return self._ways(base)
            case ir.Operation(_, operator, operands) if operator in _RISING:
                return frozenset[str]().union(*map(self._ways, operands))
            case ir.Operation(_, "-" | "difference", (whole, part)):
                return self._ways(whole) | _turned(self._ways(part))
            case ir.Fold(_, "sum") if self._stay(node.loops):
                return self._ways(node.element)
        return _BOTH


def _turned(ways: frozenset[str]) -> frozenset[str]:
    return frozenset(_DOWN if way == _UP else _UP for way in ways)
