"""What playouts, odds and search ask of a compiled game, whichever emitter made its code.

Rows and layers go by their numbers, in declared order. A fault of the tables is raised as one of `FAULTS`,
with no detail: `Engine.explain` has the reference interpreter name it.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NoReturn, Protocol, TypeAlias

from pandemic_spec.model.compiler.layout import Layout, Packed, TooLarge
from pandemic_spec.model.compiler.tally import UNFINISHED, Policy, Tally
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.machine import Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import RESULT
from pandemic_spec.model.language.ir.usage import Usage, written
from pandemic_spec.model.language.values import Value

FAULTS = (LookupError, ValueError)

Choice: TypeAlias = tuple[int, tuple[int, ...]]
"""A packed `Move`: a row, and the words of its arguments."""

Offer: TypeAlias = tuple[int, int, tuple[int, ...], tuple[int, ...], int]
"""The total weight up to and including this offer, a row, arguments, last arguments, and each move's weight.

There is one move for each last argument, or just one if there are none.
"""


class Engine(Protocol):
    """One game under one choice of readings. With `options`, it is only for states that have those values."""

    name: str
    spec: ir.Spec
    options: Mapping[str, Value]
    reference: Machine
    layout: Layout
    usage: Usage
    rows: list[ir.Row]
    layers: list[ir.Layer]
    numbers: dict[str, int]
    writes: list[frozenset[str]]
    is_decision: list[bool]
    """By row. Passing a window is none, nor is a timer."""
    is_chance: list[bool]
    has_clock: list[bool]
    """By layer."""

    def __init__(
        self, spec: ir.Spec, readings: Mapping[str, str], options: Mapping[str, Value] | None = None
    ) -> None:
        self.spec, self.options, self.reference = spec, options or {}, Machine(spec, readings)
        self.layout, self.usage = Layout(spec), Usage(spec)
        self.rows, self.layers = list(spec.rows.values()), list(spec.layers.values())
        self.numbers = {id: number for number, id in enumerate(spec.rows)}
        self.writes = [written(row.effects) for row in self.rows]
        self.is_decision = [row.kind in ("decision", "event") for row in self.rows]
        kinds = [{row.kind for row in spec.rows_of[id]} for id in spec.layers]
        self.is_chance = ["chance" in found for found in kinds]
        self.has_clock = ["clock" in found for found in kinds]

    @abstractmethod
    def owner(self, state: Packed) -> int:
        """The first active layer."""

    @abstractmethod
    def forced(self, layer: int, state: Packed) -> Choice | None:
        """The forced move that comes next, in a state that `layer` owns."""

    @abstractmethod
    def offers(self, layer: int, state: Packed) -> list[Offer]:
        """The moves of the layer's other rows."""

    @abstractmethod
    def fire(self, layer: int, state: list[int], choice: Choice) -> int:
        """Make a legal move in place, unchecked, and give the next owner."""

    @abstractmethod
    def settle(self, layer: int, state: list[int]) -> int:
        """Run forced rows in place, and give the layer that then waits."""

    @abstractmethod
    def play(self, state: list[int], policy: Policy, seed: int, numbers: range) -> Tally:
        """Play these games of a seed at random, each from `state`, and leave there the end of the last."""

    @abstractmethod
    def compiled(self, expression: ir.Expression) -> Callable[..., Any]:
        """As `function`, for an expression that the layout covers."""

    def function(self, expression: ir.Expression) -> Callable[..., Any]:
        """`f(state)`, or `f(state, old)`, for an expression without free names: a word, or several."""
        if self.layout.covers(expression):
            with suppress(TooLarge):
                return self.compiled(expression)

        def slowly(state: Packed, old: Packed | None = None) -> Any:
            evaluator = self.reference.evaluator(*map(self.layout.unpack_state, filter(None, (state, old))))
            try:
                words = self.layout.pack(evaluator.value(expression, {}), expression.type)
            except RuleFault:
                fault()
            return words[0] if len(words) == 1 else tuple(words)

        return slowly

    def result(self, layer: int, state: Packed) -> str:
        """How a game stands that has stopped in this layer."""
        if not self.layers[layer].ends:
            return UNFINISHED
        return str(self.layout.unpack_variable(RESULT, state)) if RESULT in self.spec.state else "over"

    def choices(self, offers: Iterable[Offer]) -> Iterator[tuple[Choice, int]]:
        """Each move, with its weight."""
        for _, row, arguments, lasts, weight in offers:
            if lasts:
                yield from (((row, (*arguments, last)), weight) for last in lasts)
            else:
                yield (row, arguments), weight

    def move(self, number: int, arguments: Sequence[int]) -> Move:
        row, words, layout = self.rows[number], iter(arguments), self.layout
        types = [choice.type for choice in row.parameters.values()]
        return Move(row.id, tuple(layout.unpack([*islice(words, layout.size(each))], each) for each in types))

    def choice(self, move: Move) -> Choice:
        types = [choice.type for choice in self.spec.rows[move.row].parameters.values()]
        return self.numbers[move.row], tuple(chain(*map(self.layout.pack, move.arguments, types)))

    def explain(self, packed: Packed, choice: Choice | None = None) -> NoReturn:
        """Raise the fault that compiled code met in running on from a state, or in listing moves there."""
        state = self.layout.unpack_state(packed)
        if choice is not None:
            state = self.reference.fire(state, self.move(*choice)).after
        self.reference.moves(self.reference.settle(state)[0])
        raise TooLarge("a row has too many ways to choose its parameters", subject=self.spec.id)


def fault() -> NoReturn:
    raise ValueError("the tables ask for the impossible")


def choice_at(offers: Iterable[Offer], point: int) -> Choice:
    """The move whose share of the total weight holds `point`."""
    for end, row, arguments, lasts, weight in offers:
        if point < end:
            return row, (*arguments, lasts[(point - end) // weight]) if lasts else arguments
    raise IndexError(point)
