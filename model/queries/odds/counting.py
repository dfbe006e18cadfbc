"""The tables with a count of turns, and the few expressions that questions add to them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BOOL, IntType

LAST_TURN = 10**6
"""The count of turns stops here, as every type is finite."""

OPPOSITE: dict[str, ir.Operator] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


def number(value: int) -> ir.Expression:
    return ir.Fixed(IntType(value, value), value)


def at_most(expression: ir.Expression, bound: int) -> ir.Expression:
    return ir.Operation(BOOL, "<=", (expression, number(bound)))


def negation(test: ir.Expression) -> ir.Expression:
    return ir.Operation(BOOL, "not", (test,))


def conjunction(*tests: ir.Expression) -> ir.Expression:
    return ir.Operation(BOOL, "and", tests) if len(tests) > 1 else tests[0] if tests else ir.Fixed(BOOL, True)


def check_turns(spec: ir.Spec, turn_ends: Collection[str]) -> None:
    if not turn_ends:
        hint = "Name the rows that end one as 'turn.ends' in its game.yaml."
        raise BadInput(f"{spec.id} has no turns", hint=hint, subject="--turns")


def turn_name(spec: ir.Spec, name: str = "turn") -> str:
    taken = any(name in names for names in (spec.state, spec.constants, spec.definitions, spec.symbols))
    return turn_name(spec, f"{name}_number") if taken else name


def counting_turns(spec: ir.Spec, turn_ends: Collection[str]) -> ir.Spec:
    """The same game with one more variable, which no rule reads."""
    name, type_ = turn_name(spec), IntType(1, LAST_TURN)
    says = "The number of the turn, counting every player's."
    variable = ir.StateVariable(name, says, (), None, (), "", 0, type_, number(1), None, False, None, False)
    turn = ir.Variable(type_, name)
    following = ir.Operation(IntType(2, LAST_TURN + 1), "+", (turn, number(1)))
    count = ir.Assign(turn, ir.Operation(IntType(2, LAST_TURN), "min", (following, number(LAST_TURN))))
    rows = {
        id: replace(row, effects=(*row.effects, count)) if id in turn_ends else row
        for id, row in spec.rows.items()
    }
    return replace(spec, state={**spec.state, name: variable}, rows=rows)
