"""The functions that make up a game. Each is lowered when it is asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pandemic_spec.model.compiler.engine import Engine
from pandemic_spec.model.compiler.lowering import clauses, form
from pandemic_spec.model.compiler.lowering.body import Constants
from pandemic_spec.model.compiler.lowering.effects import perform
from pandemic_spec.model.compiler.lowering.expressions import Frame, Translator
from pandemic_spec.model.compiler.lowering.form import Function, Load, Term
from pandemic_spec.model.compiler.lowering.terms import op
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import Type

WAITS = -1
"""In place of the next owner, where no forced row can fire."""


class Program:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.constants = engine, Constants()
        shared = engine.layout, self.constants, engine.usage, engine.reference.readings, engine.options
        self._plain, self._tracing = Translator(*shared), Translator(*shared, traced=True)

    def owner(self) -> Function:
        return self._plain.function(("state",), (), 1, self._next_owner)

    def expression(self, node: ir.Expression) -> Function:
        def build(frame: Frame) -> None:
            frame.body.add(form.Return(self._plain.value(node, frame).words))

        return self._plain.function(("state", "old"), (), self.engine.layout.size(node.type), build)

    def forced(self, layer: int) -> Function:
        """Finds the forced move that comes next."""

        def found(number: int, frame: Frame) -> None:
            frame.body.add(form.Found(number, clauses.arguments(self.engine.rows[number], frame)))

        return self._plain.function(("state",), (), "move", partial(self._each_forced, layer, found))

    def force(self, layer: int) -> Function:
        """Makes that move, counts it, and gives the next owner; or else gives `WAITS`."""

        def found(number: int, frame: Frame) -> None:
            frame.body.set(count := Load("fired", 0, number), op("+", count, 1))
            self._carry_out(number, [layer], frame)

        def build(frame: Frame) -> None:
            self._each_forced(layer, found, frame)
            frame.body.add(form.Return([WAITS]))

        return self._plain.function(("state", "fired"), (), 1, build)

    def offers(self, layer: int) -> Function:
        def build(frame: Frame) -> None:
            frame = self._plain.assuming(self.engine.layers[layer].when, frame)
            for number in self.rows(layer, forced=False):
                clauses.Ways(self._plain, self.engine.rows[number]).offer(frame, number)

        return self._plain.function(("state",), (), "offers", build)

    def fire(self, number: int, owners: Sequence[int]) -> Function:
        """Makes a legal move in one of these layers, and gives the next owner."""
        row, usage = self.engine.rows[number], self.engine.usage
        needed = set(usage.of_all(row.effects).locals)
        lets = [clause for clause in row.clauses if isinstance(clause, ir.Let)]
        for let in reversed(lets):
            if let.name in needed:
                needed |= usage.of(let).locals

        def build(frame: Frame) -> None:
            for test in [
                *row.guards,
                *(self.engine.layers[layer].when for layer in owners if len(owners) == 1),
            ]:
                frame = self._plain.assuming(test, frame)
            for let in lets:
                frame = clauses.let(self._plain, let, frame) if let.name in needed else frame
            self._carry_out(number, owners, frame)

        return self._plain.function(("state",), _parameters(row), 1, build)

    def traced(self, number: int) -> Function:
        """Checks a move, makes it, and marks the exceptions that applied."""
        row, tracing = self.engine.rows[number], self._tracing

        def build(frame: Frame) -> None:
            perform(tracing, row.effects, clauses.checked(tracing, row, frame))

        return tracing.function(("state",), _parameters(row), 0, build)

    def rows(self, layer: int, *, forced: bool) -> list[int]:
        rows = self.engine.spec.rows_of[self.engine.layers[layer].id]
        return [self.engine.numbers[row.id] for row in rows if (row.kind == "forced") == forced]

    def _each_forced(self, layer: int, found: Callable[[int, Frame], None], frame: Frame) -> None:
        frame = self._plain.assuming(self.engine.layers[layer].when, frame)
        for number in self.rows(layer, forced=True):
            clauses.Ways(self._plain, self.engine.rows[number]).each(frame, partial(found, number))

    def _carry_out(self, number: int, owners: Sequence[int], frame: Frame) -> None:
        after = perform(self._plain, self.engine.rows[number].effects, frame)
        self._next_owner(after, owners, self.engine.writes[number])

    def _next_owner(
        self, frame: Frame, owners: Sequence[int] = (), changed: frozenset[str] = frozenset()
    ) -> None:
        """The layers above the last owner were quiet and it was active, and so they stay unless changed."""
        body, highest = frame.body, min(owners, default=0)
        for number, layer in enumerate(self.engine.layers):
            was_known = number < highest or list(owners) == [number]
            active: Term
            if was_known and changed.isdisjoint(self.engine.usage.of(layer.when).variables):
                active = int(number == highest)
            else:
                active = self._plain.word(layer.when, frame)
            body.when(active, partial(body.add, form.Return([number])))
            if active == 1:
                return
        body.add(form.Fault())


def _parameters(row: ir.Row) -> list[tuple[str, Type]]:
    return [(name, choice.type) for name, choice in row.parameters.items()]
