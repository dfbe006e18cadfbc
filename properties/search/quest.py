"""A question about whole games: the tables with a count of turns, and the ways a game may start."""

from __future__ import annotations

from functools import cached_property
from itertools import islice, product
from pathlib import Path

from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.expressions import Checker
from pandemic_spec.model.language.forms import PHASE, SETUP
from pandemic_spec.model.language.guide import Guide
from pandemic_spec.model.language.scope import Scope
from pandemic_spec.model.language.types import BOOL, SymbolType
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.queries.odds.counting import (
    at_most,
    check_turns,
    conjunction,
    counting_turns,
    negation,
    turn_name,
)
from pandemic_spec.model.scenarios.starts import Start, chosen_options, option_values, start

_STARTS = 64


class Quest:
    """`turns` leaves out later turns. Moments of set-up itself count only `with_setup`.

    With a `position`, play starts there, in turn 1.
    """

    def __init__(
        self,
        machine: Machine,
        root: Path | None = None,
        *,
        players: int | None = None,
        difficulty: str | None = None,
        turns: int | None = None,
        with_setup: bool = False,
        position: State | None = None,
    ) -> None:
        self.tables, self.readings = machine.spec, machine.readings
        self.guide = Guide(machine.spec, root)
        if turns is not None:
            check_turns(self.tables, self.guide.turn_ends)
        self.turns, self.with_setup, self.position = turns, with_setup, position
        self.options = chosen_options(self.tables, players, difficulty)
        self.turn = turn_name(self.tables)
        self.spec = counting_turns(self.tables, self.guide.turn_ends)
        self.scope = Scope.of(self.spec)

    @cached_property
    def starts(self) -> list[Start]:
        """Every choice of the options that are numbers, names or switches. Components keep their defaults."""
        if self.position is not None:
            return [Start({}, self.position.replace(self.turn, 1))]
        machine = Machine(self.spec, self.readings)
        free = option_values(self.spec)
        choices = {
            name: [self.options[name]] if name in self.options else free[name][:_STARTS]
            for name in self.spec.state
            if name in self.options or free.get(name)
        }
        every = islice(product(*choices.values()), _STARTS)
        return [start(machine, dict(zip(choices, values, strict=True))) for values in every]

    def counts(self, *, timed: bool = True) -> ir.Expression:
        """Whether a moment is one of those asked about."""
        tests = [
            _equal(ir.Variable(self.spec.state[name].type, name), value)
            for name, value in self.options.items()
        ]
        if SETUP in self.spec.phases and not self.with_setup:
            tests.append(negation(_equal(Checker(self.scope).name(PHASE), SETUP)))
        if timed and self.turns is not None:
            tests.append(at_most(Checker(self.scope).name(self.turn), self.turns))
        return conjunction(*tests)


def _equal(expression: ir.Expression, value: Value) -> ir.Expression:
    type_ = SymbolType((value,)) if isinstance(value, str) else expression.type
    return ir.Operation(BOOL, "==", (expression, ir.Fixed(type_, value)))
