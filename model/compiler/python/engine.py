"""One game as generated functions over packed states. Each is compiled when it is first needed.

Rows and layers go by their numbers, in declared order. A fault of the tables is raised as one of
`runtime.FAULTS`, with no detail: `PythonEngine.explain` has the reference interpreter name it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from typing import Any

from pandemic_spec.model.compiler.clauses import Ways, checked
from pandemic_spec.model.compiler.effects import Block
from pandemic_spec.model.compiler.engine import Engine
from pandemic_spec.model.compiler.expressions import Translator
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.compiler.runtime import Memo, fault
from pandemic_spec.model.compiler.source import Code, Frame, Module, guarded
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import written
from pandemic_spec.model.language.values import Value


class PythonEngine(Engine):
    def __init__(
        self, spec: ir.Spec, readings: Mapping[str, str], options: Mapping[str, Value] | None = None
    ) -> None:
        super().__init__(spec, readings, options)
        self.module = Module(self.layout)
        shared = self.module, self.usage, self.reference.readings, options or {}
        self.plain, self._tracing = Translator(*shared), Translator(*shared, traced=True)

        self.forced_in = Memo(self._forced)
        """By layer: `f(state)` gives the forced `Choice` that comes next, or None."""
        self.offers_in = Memo(self._offers)
        """By layer: `f(state)` gives the `Offer`s of the other rows."""
        self.fire_in = [Memo(partial(self._fire, layer)) for layer in range(len(self.layers))]
        """By owning layer and row: `f(state, *arguments)` makes a legal move and gives the next owner."""
        self.force = Memo(self._force)
        """By layer: `f(state, tally)` makes the forced move and gives the next owner, or gives None."""
        self.traced = Memo(self._traced)
        """By row: `f(state, exceptions, *arguments)` checks a move, makes it, and notes what applied."""

    def owner(self, state):
        return self._owner(state)

    def forced(self, layer, state):
        return self.forced_in[layer](state)

    def offers(self, layer, state):
        return self.offers_in[layer](state)

    def fire(self, layer, state, choice):
        return self.fire_in[layer][choice[0]](state, *choice[1])

    def settle(self, layer: int, state: list[int]) -> int:
        for _ in range(5002):
            if (choice := self.forced(layer, state)) is None:
                return layer
            layer = self.fire(layer, state, choice)
        return fault()

    @cached_property
    def _owner(self) -> Callable[[Packed], int]:
        return self.module.function(["s"], self._next_owner(self.plain.start))

    def function(self, expression: ir.Expression) -> Callable[..., Any]:
        """`f(state)`, or `f(state, old)`, for an expression without free names. Its result is packed."""
        if self.layout.covers(expression):
            return self.module.function(
                ["s", "o=None"], [f"return {self.plain.value(expression, self.plain.start)}"]
            )

        def slowly(state: Packed, old: Packed | None = None) -> Any:
            evaluator = self.reference.evaluator(*map(self.layout.unpack_state, filter(None, (state, old))))
            try:
                return self.layout.pack(evaluator.value(expression, {}), expression.type)
            except RuleFault:
                fault()

        return slowly

    # Generating

    def _rows(self, layer: int, *, forced: bool) -> list[ir.Row]:
        return [row for row in self.spec.rows_of[self.layers[layer].id] if (row.kind == "forced") == forced]

    def _each_forced(self, layer: int, found: Callable[[ir.Row, Frame], list[str]]) -> list[str]:
        rows = self._rows(layer, forced=True)
        return [line for row in rows for line in Ways(self.plain, row).each(partial(found, row))]

    def _forced(self, layer: int) -> Callable[..., Any]:
        def found(row: ir.Row, frame: Frame) -> list[str]:
            arguments = "".join(f"{frame.locals[name]}, " for name in row.parameters)
            return [f"return {self.numbers[row.id]:d}, ({arguments})"]

        return self.module.function(["s"], self._each_forced(layer, found))

    def _force(self, layer: int) -> Callable[..., Any] | None:
        def found(row: ir.Row, frame: Frame) -> list[str]:
            count = f"c[{self.numbers[row.id]:d}] += 1"
            return [count, *self._carry_out(layer, row, Block(self.plain, frame))]

        lines = self._each_forced(layer, found)
        return self.module.function(["s", "c"], lines) if lines else None

    def _offers(self, layer: int) -> Callable[..., Any]:
        rows = self._rows(layer, forced=False)
        lines = [line for row in rows for line in Ways(self.plain, row).offered(self.numbers[row.id])]
        return self.module.function(["s"], ["n = 0", "w = []", *lines, "return w"])

    def _parameters(self, row: ir.Row) -> Frame:
        return Frame({name: Code(self.module.fresh()) for name in row.parameters}, self.plain.start.known)

    def _fire(self, layer: int, number: int) -> Callable[..., Any]:
        row = self.rows[number]
        frame = self._parameters(row)
        needed = set(self.usage.of_all(row.effects).locals)
        lets = [clause for clause in row.clauses if isinstance(clause, ir.Let)]
        for let in reversed(lets):
            if let.name in needed:
                needed |= self.usage.of(let).locals
        block = Block(self.plain, frame)
        for let in lets:
            if let.name in needed:
                block.let(let)
        return self.module.function(
            ["s", *map(str, frame.locals.values())], self._carry_out(layer, row, block)
        )

    def _traced(self, number: int) -> Callable[..., Any]:
        row = self.rows[number]
        frame = self._parameters(row)
        block = checked(self._tracing, row, frame).perform(row.effects)
        return self.module.function(["s", "x", *map(str, frame.locals.values())], block.lines)

    def _carry_out(self, layer: int, row: ir.Row, block: Block) -> list[str]:
        block.perform(row.effects)
        return block.lines + self._next_owner(block.frame, layer, written(row.effects))

    def _next_owner(self, frame: Frame, last: int = -1, changed: frozenset[str] = frozenset()) -> list[str]:
        """The layers above the last owner were quiet and it was active, and so they stay unless changed."""
        lines: list[str] = []
        for number, layer in enumerate(self.layers):
            if number <= last and changed.isdisjoint(self.usage.of(layer.when).variables):
                active = Code("", number == last)
            else:
                active = self.plain.test(layer.when, frame)
            lines += guarded(active, [f"return {number:d}"])
            if active.value:
                return lines
        return [*lines, "fault()"]


@lru_cache(maxsize=16)
def _shared(spec: ir.Spec, readings: tuple[tuple[str, str], ...]) -> PythonEngine:
    return PythonEngine(spec, dict(readings))


def engine_of(machine: Machine) -> PythonEngine:
    """Machines with the same tables and readings share their code."""
    return _shared(machine.spec, tuple(machine.readings.items()))
