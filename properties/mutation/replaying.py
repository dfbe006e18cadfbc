"""Plays a game's scenarios on its mutants, but only those in which a mutant can make a difference."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Fired, Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.scenarios.files import Case
from pandemic_spec.model.scenarios.running import Prepared, play, prepare
from pandemic_spec.properties.mutation.mutants import TimedOut, changed, is_limit
from pandemic_spec.properties.mutation.noting import Notes, Noting, changed_items

_PATIENCE = 50
"""Rows in a row that nobody chooses, before they are watched for a loop."""


class _Loops(Exception):
    """Play has come back to the same state with nobody choosing, so it never goes on."""


class _Record(NamedTuple):
    prepared: Prepared
    length: int
    notes: Notes


class Replayer:
    """`failing` lists the scenarios that the real tables do not pass; these can kill nothing."""

    def __init__(
        self, spec: ir.Spec, cases: Iterable[Case], readings: Mapping[str, str] | None = None
    ) -> None:
        self.spec = spec
        self.readings = readings
        self.failing: list[str] = []
        self._records: list[_Record] = []
        for case in cases:
            self._record(case)
        self._records.sort(key=lambda record: record.length)

    def killer(self, mutated: ir.Spec) -> str | None:
        """The id of the shortest scenario that the mutant fails. May raise `TimedOut`."""
        items = changed_items(self.spec, mutated)
        has_new_start = bool(changed(self.spec, mutated, "state"))
        refill = has_new_start or bool(changed(self.spec, mutated, "constants"))
        machines: dict[Any, Machine] = {}
        timed_out = False
        for record in self._records:
            readings = record.prepared.referee.machine.readings
            if (key := tuple(readings.values())) not in machines:
                machines[key] = Machine(mutated, readings)
            if has_new_start or record.notes.differ(items, machines[key]):
                try:
                    if self._fails(record.prepared, mutated, refill):
                        return record.prepared.case.scenario.id
                except TimedOut:
                    timed_out = True
        if timed_out:
            raise TimedOut
        return None

    def _record(self, case: Case) -> None:
        try:
            prepared = prepare(case, self.spec, self.readings)
            noting = Noting(self.spec, prepared.referee.machine.readings)
            noting.initial()
            outcome = play(prepared, Referee(noting))
        except BadInput:
            outcome = None
        if outcome is None or not outcome.passed:
            self.failing.append(case.scenario.id)
        else:
            self._records.append(_Record(prepared, len(outcome.trace), noting.take_notes()))

    def _fails(self, prepared: Prepared, mutated: ir.Spec, refill: bool) -> bool:
        readings = prepared.referee.machine.readings
        if refill:
            try:
                prepared = prepare(prepared.case, mutated, readings)
            except BadInput:
                return False  # a position that can no longer be given has tested nothing
        try:
            outcome = play(prepared, Referee(_Impatient(mutated, readings)))
        except (_Loops, BadInput):  # the second is a step that has come to mean several moves
            return True
        if (
            outcome.problem
            and outcome.problem.startswith("the tables break down")
            and is_limit(outcome.problem)
        ):
            raise TimedOut
        return not outcome.passed


class _Impatient(Machine):
    """Tells a loop from a long run, well before the interpreter's limit."""

    def __init__(self, spec: ir.Spec, readings: Mapping[str, str]) -> None:
        super().__init__(spec, readings)
        self._unchosen = 0
        self._last: State | None = None
        self._met: set[State] = set()

    def fire(self, state: State, move: Move) -> Fired:
        if state is not self._last or self.spec.rows[move.row].kind not in ("forced", "pass"):
            self._unchosen, self._met = 0, set()
        self._unchosen += 1
        if self._unchosen > _PATIENCE:
            if state in self._met:
                raise _Loops
            self._met.add(state)
        if self._unchosen >= limits.FORCED_STEPS:
            raise TimedOut
        fired = super().fire(state, move)
        self._last = fired.after
        return fired
