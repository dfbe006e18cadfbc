"""A position that changes in place, on compiled code."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from numbers import Integral
from random import Random
from typing import Any, NoReturn

from pandemic_spec.model.arguments import check_type
from pandemic_spec.model.compiler.engine import FAULTS, Choice, Engine, Offer, choice_at
from pandemic_spec.model.compiler.playouts import Playouts
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.compiler.tally import Tally
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.chance import PER_CLOCK
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.conditions import read_expression
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.position import Position, Step


class _Compiled:
    """What the states of one game, with the same readings and options, share."""

    def __init__(self, spec: ir.Spec, readings: dict[str, str], options: dict[str, Value]) -> None:
        self.steps = PythonEngine(spec, readings, options)
        self.number = lru_cache(maxsize=256)(self._number)

    @cached_property
    def playouts(self) -> Playouts:
        spec, machine = self.steps.spec, self.steps.reference
        return Playouts(
            spec, machine.readings, State({**machine.initial(), **self.steps.options}), spec.turn.ends
        )

    def _number(self, text: str) -> tuple[ir.Expression, Callable[..., Any]]:
        node = read_expression(self.steps.spec, text, "expression", number=True)
        return node, self.steps.function(node)


@lru_cache(maxsize=16)
def _compiled(spec: ir.Spec, readings: tuple[Any, ...], options: tuple[Any, ...]) -> _Compiled:
    return _Compiled(spec, dict(readings), dict(options))


class FastState:
    """A moment at which the game waits. Its steps are small tuples, which `describe` puts into words."""

    __slots__ = ("_compiled", "_layer", "_offers", "_referee", "_words", "engine")

    def __init__(self, position: Position) -> None:
        check_type("position", position, Position)
        machine, self._referee = position.referee.machine, position.referee
        options = tuple((id, position.state[id]) for id, each in machine.spec.state.items() if each.option)
        self._compiled = _compiled(machine.spec, tuple(machine.readings.items()), options)
        self.engine: Engine = self._compiled.steps
        self._words = self.engine.layout.pack_state(position.state)
        self._layer = self.engine.owner(self._words)
        self._offers: list[Offer] | None = None

    def __repr__(self) -> str:
        return f"<FastState in {self.engine.spec.id}: {self.result}>"

    def copy(self) -> FastState:
        other = object.__new__(FastState)
        other._compiled, other._referee, other.engine = self._compiled, self._referee, self.engine
        other._words, other._layer, other._offers = (
            self._words,
            self._layer,
            self._offers,
        )  # none is changed in place
        return other

    def key(self) -> tuple[int, ...]:
        """Equal for equal states of one game, as a transposition table needs. It is not for storing."""
        return tuple(self._words)

    @property
    def is_over(self) -> bool:
        return self.engine.layers[self._layer].ends

    @property
    def is_chance(self) -> bool:
        return self.engine.is_chance[self._layer]

    @property
    def result(self) -> str:
        """`playing`, `won`, or a kind of loss."""
        return self.engine.result(self._layer, self._words) if self.is_over else "playing"

    @property
    def offers(self) -> list[Offer]:
        if self._offers is None:
            try:
                self._offers = self.engine.offers(self._layer, self._words)
            except FAULTS:
                self.engine.explain(self._words)
        return self._offers

    def legal_steps(self) -> list[Choice]:
        """In the order of `Position.legal_steps`."""
        return [step for step, _ in self.engine.choices(self.offers)]

    def chance_outcomes(self) -> dict[Choice, Fraction]:
        """Each outcome's exact probability; empty where the game waits for a decision."""
        offers = self.offers if self.is_chance else []
        return {step: Fraction(weight, offers[-1][0]) for step, weight in self.engine.choices(offers)}

    def sample_chance(self, random: Random) -> Choice:
        """An outcome, by its probability. It is not yet applied."""
        if not (self.is_chance and (offers := self.offers)):
            raise BadInput("nothing is left to chance here", hint="Ask is_chance first.")
        return choice_at(offers, random.randrange(offers[-1][0]))

    def apply(self, step: Choice) -> None:
        """Take a step, and run the forced rules. After an error the state is as it was."""
        if not self._is_legal(step):
            self._refuse(step)
        engine, words = self.engine, self._words[:]
        try:
            self._layer = engine.settle(engine.fire(self._layer, words, step), words)
        except FAULTS:
            engine.explain(self._words, step)
        self._words, self._offers = words, None

    def playouts(self, games: int, seed: int = 0, *, per_clock: int = PER_CLOCK) -> Tally:
        """Play on at random to the end, so many times, in native code if that can run."""
        for name, number in ("games", games), ("seed", seed), ("per_clock", per_clock):
            check_type(name, number, Integral)
            if number < 0 and name != "seed":
                raise BadInput(f"expected 0 or more, not {number}", subject=name)
        return self._compiled.playouts.tally(int(seed), range(games), self._words, int(per_clock))

    @property
    def playout_engine(self) -> str:
        """`native` or `python`."""
        return self._compiled.playouts.engine.name

    def value(self, expression: str) -> int:
        """A number in the rule language, such as `len(cured) - outbreaks`. It is compiled once."""
        check_type("expression", expression, str)
        node, function = self._compiled.number(expression)
        try:
            return int(function(self._words))
        except FAULTS:
            return int(self.engine.reference.value(node, self.engine.layout.unpack_state(self._words)))

    def position(self) -> Position:
        """The same moment, with its fields, words and reasons."""
        state = self.engine.layout.unpack_state(self._words)
        return Position(self._referee, state, (), {"given": Position(self._referee, state, ()).fields()})

    def describe(self, step: Choice) -> Step:
        """A legal step as `Position` has it."""
        if not self._is_legal(step):
            self._refuse(step)
        return Step.of(
            self._referee.machine, self.engine.layout.unpack_state(self._words), self.engine.move(*step)
        )

    def _is_legal(self, step: Choice) -> bool:
        match step:
            case (int() as row, tuple() as arguments):
                for _, number, fixed, lasts, _ in self.offers:
                    if number == row and (
                        arguments[:-1] == fixed and arguments[-1:] != () and arguments[-1] in lasts
                        if lasts
                        else arguments == fixed
                    ):
                        return True
        return False

    def _refuse(self, step: object) -> NoReturn:
        hint = "To play a step by its text, or learn why it is refused, use position()."
        raise BadInput(f"{step!r:.60} is not one of legal_steps() here", hint=hint, subject="step")
