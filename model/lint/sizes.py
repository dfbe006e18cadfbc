"""The limits that the checker cannot see, as they are met only in compiling or in play."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import dropwhile
from random import Random

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.layout import Layout
from pandemic_spec.model.errors import BadInput, Faults
from pandemic_spec.model.interpreter.chance import RandomPlayer
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import Usage
from pandemic_spec.model.scenarios.starts import start


def check_sizes(spec: ir.Spec) -> list[str]:
    """Raises for a limit that play meets. Returns a notice for each row that may meet one."""
    Layout(spec)
    machine, usage = Machine(spec), Usage(spec)
    faults: list[BadInput] = []
    doubts: list[BadInput] = []
    with _noting(faults):
        state = machine.settle(start(machine, {}).state)[0]
        for row in spec.rows.values():
            # Guards before the first parameter say only when the row is reached.
            first = tuple(dropwhile(lambda clause: not isinstance(clause, ir.Choose), row.clauses))
            lets = [it for it in row.clauses[: len(row.clauses) - len(first)] if isinstance(it, ir.Let)]
            clauses = (*lets, *first) if first else ()
            with _noting(doubts if usage.of_all(clauses).variables else faults):
                list(machine.attempts(state, replace(row, clauses=clauses, weight=None), {}))
        player = RandomPlayer(machine, Random(0))
        for _ in range(limits.FORCED_STEPS if doubts and not faults else 0):
            if machine.owner(state).ends:
                break
            state = machine.advance(state, player.move(state))[0]
    if faults:
        raise Faults(faults)
    return [f"{doubt} That is at the start of a game; one random game did not meet it." for doubt in doubts]


@contextmanager
def _noting(found: list[BadInput]) -> Iterator[None]:
    """Any other fault is for scenarios and proofs to find, as it may come of trying a row out of turn."""
    try:
        yield
    except BadInput as error:
        if "over the limit" in error.cause:
            found.append(error)
