"""A position, as Python programs use it. Applying a step makes a new one."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from pandemic_spec.model.arguments import check_type
from pandemic_spec.model.interpreter.chance import is_chance, outcomes
from pandemic_spec.model.interpreter.machine import Fired, Machine, Move
from pandemic_spec.model.language.forms import PHASE, RESULT
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.arguments import write
from pandemic_spec.model.notation.log import written_steps
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.notation.refusals import Refusal, Refused
from pandemic_spec.model.notation.trace import TraceLine
from pandemic_spec.model.positions.writing import write_position
from pandemic_spec.model.scenarios.header import new_scenario


@dataclass(frozen=True, order=True)
class Step:
    """A decision or a chance outcome."""

    text: str
    rule: str
    by: str | None = None
    """Who decides, where the rule says."""

    def __str__(self) -> str:
        return self.text

    @staticmethod
    def of(machine: Machine, state: State, move: Move) -> Step:
        row = machine.spec.rows[move.row]
        by = None if row.by is None else machine.value(row.by, state, machine.bindings(state, move))
        return Step(str(write(machine, state, move)), row.id, by)


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    """A moment at which the game waits. `Game` makes the first one."""

    referee: Referee
    state: State
    fired: tuple[Fired, ...]
    origin: Mapping[str, Any] = field(default_factory=dict)
    previous: Position | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self.state)

    def __repr__(self) -> str:
        return f"<Position in {self._machine.spec.id}: {self.phase}, {self.result}>"

    def __getitem__(self, name: str) -> Any:
        """A field, in its longest form."""
        check_type("name", name, str)
        return deepcopy(self._fields[name])

    @property
    def phase(self) -> str:
        return str(self._machine.field(PHASE, self.state))

    @property
    def result(self) -> str:
        """`playing`, `won`, or a kind of loss."""
        return str(self.state.get(RESULT, "over" if self.is_over else "playing"))

    @property
    def is_over(self) -> bool:
        return self._machine.owner(self.state).ends

    @property
    def is_chance(self) -> bool:
        return is_chance(self._machine, self.state)

    @property
    def window(self) -> str | None:
        """The window that is open, which the step `continue` passes."""
        return self._machine.owner(self.state).window

    @property
    def trace(self) -> list[TraceLine]:
        """The rows that the last step fired."""
        return [TraceLine.of(self._machine, fired) for fired in self.fired]

    def legal_steps(self) -> list[Step]:
        """Every step that is possible exactly here, in the order of the tables."""
        return [Step.of(self._machine, self.state, move) for move in self._machine.moves(self.state)]

    def chance_outcomes(self) -> dict[Step, Fraction]:
        """Each outcome's exact probability; empty where the game waits for a decision."""
        return {
            Step.of(self._machine, self.state, move): odds
            for move, odds in outcomes(self._machine, self.state).items()
        }

    def apply(self, step: Step | str) -> Position:
        """The position after a step. Raises `Refused` if it is illegal, and `BadInput` if it is nonsense."""
        return self._next(*self.referee.play(self.state, str(step)))

    def after(self, move: Move) -> Position:
        """The position after one of the machine's own moves."""
        check_type("move", move, Move)
        if not any(
            move.row == row.id for row in self._machine.spec.rows_of[self._machine.owner(self.state).id]
        ):
            raise ValueError(f"{move} is not on offer")
        return self._next(*self._machine.advance(self.state, move))

    def explain(self, step: Step | str) -> Refusal | None:
        """Why a step would be refused; None if it is legal."""
        try:
            self.apply(step)
        except Refused as refused:
            return refused.refusal
        return None

    def fields(self) -> dict[str, Any]:
        """Every field, in its longest form."""
        return deepcopy(self._fields)

    def save(self) -> dict[str, Any]:
        """Plain data for `Game.restore`: a scenario with no steps."""
        return {**self._heading("position"), "given": self.fields()}

    def log(self) -> dict[str, Any]:
        """Plain data for `Game.replay`: a scenario with the steps that led here."""
        steps: list[tuple[Fired, ...]] = []
        position = self
        while position.previous is not None:
            steps.append(position.fired)
            position = position.previous
        trace = [fired for step in reversed(steps) for fired in step]
        origin = {key: deepcopy(value) for key, value in position.origin.items() if value}
        return {**self._heading("log"), **origin, "when": written_steps(self.referee, trace)}

    @property
    def _machine(self) -> Machine:
        return self.referee.machine

    @property
    def _identity(self) -> tuple[Any, ...]:
        return self._machine.spec.id, self._machine.readings, self.state

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return write_position(self._machine, self.state)

    def _next(self, state: State, trace: list[Fired]) -> Position:
        return Position(self.referee, state, tuple(trace), previous=self)

    def _heading(self, id: str) -> dict[str, Any]:
        return new_scenario(self._machine.spec, self._machine.readings, id)
