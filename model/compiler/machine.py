"""The reference interpreter's interface, on compiled code."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from operator import is_
from typing import Any

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import FAULTS, Choice
from pandemic_spec.model.compiler.layout import Packed, TooLarge
from pandemic_spec.model.compiler.python.engine import PythonEngine, engine_of
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter import invariants
from pandemic_spec.model.interpreter.evaluator import Bindings
from pandemic_spec.model.interpreter.machine import Fired, Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BOOL, SetType
from pandemic_spec.model.language.values import State, Value, fits

_DECLINED = (*FAULTS, TooLarge)


class FastMachine(Machine):
    """Gives the same states, moves, traces and faults as `Machine`, but does not keep `consulted`.

    Whenever compiled code meets a fault, the reference takes the call again and raises its own.
    """

    def __init__(self, spec: ir.Spec, readings: Mapping[str, str] | None = None) -> None:
        super().__init__(spec, readings)
        self._values: tuple[Value, ...] = (None,) * len(spec.state)
        self._packed: list[int] = []
        """The last state seen, as its variables' values and packed. The next is seldom far from it."""
        self._weights: tuple[Packed, dict[Move, int]] = (), {}
        self._claims: dict[int, tuple[ir.Invariant, Callable[..., Any]]] = {}

    @cached_property
    def engine(self) -> PythonEngine:
        return engine_of(self)

    def owner(self, state: State) -> ir.Layer:
        try:
            return self.engine.layers[self.engine.owner(self._pack(state))]
        except _DECLINED:
            return super().owner(state)

    def forced(self, state: State) -> Move | None:
        try:
            choice = self._forced(self._pack(state))
        except _DECLINED:
            return super().forced(state)
        return choice and self.engine.move(*choice)

    def moves(self, state: State) -> list[Move]:
        try:
            engine, packed = self.engine, self._pack(state)
            offers = engine.offers(engine.owner(packed), packed)
        except _DECLINED:
            return super().moves(state)
        weights = {engine.move(*choice): weight for choice, weight in engine.choices(offers)}
        self._weights = packed, weights
        return list(weights)

    def weight(self, state: State, move: Move) -> int:
        try:
            packed, weights = self._weights
            return weights[move] if self._pack(state) is packed else super().weight(state, move)
        except _DECLINED:
            return super().weight(state, move)

    def fire(self, state: State, move: Move) -> Fired:
        try:
            types = [choice.type for choice in self.spec.rows[move.row].parameters.values()]
            if len(types) == len(move.arguments) and all(map(fits, move.arguments, types)):
                return self._fire(state, self._pack(state), move, self.engine.choice(move))
        except _DECLINED:
            pass
        return super().fire(state, move)

    def breach(
        self, invariant: ir.Invariant, state: State, old: State | None = None, move: Move | None = None
    ) -> Bindings | None:
        """As `interpreter.invariants.breach`, and much faster where the invariant holds."""
        if not invariants.applies(self, invariant, state, old, move):
            return None
        if invariant.parameters:
            return invariants.breach(self, invariant, state, old, move)
        with suppress(*_DECLINED):
            if id(invariant) not in self._claims:
                self._claims[id(invariant)] = invariant, self.engine.function(_for_all(invariant))
            before = self._pack(old if invariant.about_steps and old is not None else state)
            if self._claims[id(invariant)][1](self._pack(state), before):
                return None
        return invariants.breach(self, invariant, state, old, move)

    def _run(self, state: State, first: Move | None) -> tuple[State, list[Fired]]:
        with suppress(RuleFault, *_DECLINED):
            trace = [] if first is None else [self.fire(state, first)]
            packed = self._pack(now := trace[0].after if trace else state)
            while len(trace) < limits.FORCED_STEPS:
                if (choice := self._forced(packed)) is None:
                    return now, trace
                trace.append(self._fire(now, packed, self.engine.move(*choice), choice))
                now, packed = trace[-1].after, self._packed
        return super()._run(state, first)

    def _forced(self, packed: Packed) -> Choice | None:
        return self.engine.forced(self.engine.owner(packed), packed)

    def _fire(self, state: State, packed: list[int], move: Move, choice: Choice) -> Fired:
        engine, changed = self.engine, list(packed)
        applied: dict[int, int] = {}
        engine.traced[choice[0]](changed, applied, *choice[1])
        after = engine.layout.updated(state, packed, changed, engine.writes[choice[0]])
        self._values, self._packed = tuple(map(after.__getitem__, self.spec.state)), changed
        exceptions = tuple(list(self.spec.exceptions)[number] for number in applied)
        return Fired(move, exceptions, state, after)

    def _pack(self, state: State) -> list[int]:
        values = tuple(map(state.__getitem__, self.spec.state))
        if not all(map(is_, values, self._values)):
            layout = self.engine.layout
            packed = list(self._packed)
            for (name, cells), value, last in zip(layout.cells.items(), values, self._values, strict=True):
                if value is not last:
                    packed[cells.start : cells.stop] = layout.pack_variable(name, value)
            self._values, self._packed = values, packed
        return self._packed


def _for_all(invariant: ir.Invariant) -> ir.Expression:
    loops = tuple(
        ir.Loop(name, ir.Fixed(SetType(type_), frozenset(type_.members)), None)
        for name, type_ in invariant.each
    )
    return ir.Fold(BOOL, "all", loops, invariant.holds, None) if loops else invariant.holds
