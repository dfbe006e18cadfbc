"""Tests whose outcome is the same in every state of a search, such as those for a role that nobody has."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress

from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import Value
from pandemic_spec.model.queries.ahead.horizon import Horizon
from pandemic_spec.model.queries.ahead.trends import Trends


class Certain:
    def __init__(self, horizon: Horizon) -> None:
        self.horizon, self.engine = horizon, horizon.engine
        ends = horizon.course.turn_ends if horizon.is_last_turn(horizon.start) else ()
        self.frozen = frozenset(self.engine.spec.state) - Trends(horizon, horizon.start, ends).changing
        """The variables that nothing will change."""
        self._state = self.engine.layout.unpack_state(horizon.start)
        self._found: dict[int, tuple[ir.Expression, bool | None]] = {}

    def truth(self, test: ir.Expression) -> bool | None:
        """Whatever its local names stand for; None if that may matter, or the state may."""
        if id(test) not in self._found:
            self._found[id(test)] = test, self._value(test, {})
        return self._found[id(test)][1]

    def _value(self, node: ir.Expression, bound: Mapping[str, Value]) -> Value | None:
        uses = self.engine.usage.of(node)
        is_sure = self.horizon.doubtful.isdisjoint(uses.variables | uses.facts)
        if is_sure and uses.variables <= self.frozen and uses.locals <= bound.keys():
            with suppress(RuleFault):
                return self.engine.reference.value(node, self._state, dict(bound))
            return None
        match node:
            case ir.Operation(_, "not", (operand,)):
                return None if (truth := self._value(operand, bound)) is None else not truth
            case ir.Operation(_, "and" | "or" as word, operands):
                return _joined((self._value(each, bound) for each in operands), deciding=word == "or")
            case ir.Fold(_, "any" | "all" as word, (ir.Loop(name, over, None),)):
                if (members := self._value(over, bound)) is not None:
                    each = (self._value(node.element, {**bound, name: member}) for member in members)
                    return _joined(each, deciding=word == "any")
            case ir.Call():
                definition = self.engine.spec.definitions[node.definition]
                given = zip(definition.parameters, node.arguments, strict=True)
                values = {name: self._value(argument, bound) for (name, _), argument in given}
                return self._value(definition.body, {k: v for k, v in values.items() if v is not None})
            case ir.Excepted() if all(self._value(each.when, bound) is False for each in node.overrides):
                return self._value(node.base, bound)
        return None


def _joined(truths: Iterable[bool | None], *, deciding: bool) -> bool | None:
    found = set(truths)
    return deciding if deciding in found else None if None in found else not deciding
