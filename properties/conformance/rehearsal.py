"""Plays a case on the tables. Steps that no longer fit are dropped, and gaps are filled harmlessly."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeAlias

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput, RuleFault
from pandemic_spec.model.interpreter.chance import is_chance
from pandemic_spec.model.interpreter.clauses import Stopped
from pandemic_spec.model.interpreter.machine import Fired, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import CONTINUE, UNTIL
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.referee import Ambiguous
from pandemic_spec.model.notation.refusals import Refusal, Refused, at_clause
from pandemic_spec.model.notation.written import Written
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Line
from pandemic_spec.properties.conformance.steps import Attempt, completed, joined, long_in_full, spelled

Chooser: TypeAlias = Callable[[State], Move]

_GAP = 16
"""The most steps that are filled in before one of the case's own."""


@dataclass(frozen=True)
class Beat:
    """One written step, played or refused."""

    step: Written
    before: State
    trace: tuple[Fired, ...] = ()
    refusal: Refusal | None = None
    attempt: Attempt | None = None
    """Of a refused step."""
    filled_in: bool = False
    implied: bool = False
    """The next step, less an argument that it needs here. Scenarios have no way to write this refusal."""


def lines_of(bench: Bench, beats: Sequence[Beat]) -> tuple[Line, ...]:
    """Without the passing of windows that a chance step implies."""
    lines: list[Line] = []
    for beat in beats:
        if any(row.kind == "chance" for row in _opening_rows(bench, beat.step)):
            while lines and lines[-1] == Line(CONTINUE):
                lines.pop()
        if not beat.implied:
            lines.append(Line(str(beat.step), beat.refusal is not None))
    return tuple(lines)


def _opening_rows(bench: Bench, step: Written) -> list[ir.Row]:
    """The rows that a step can be, or begin with."""
    vocabulary = bench.referee.vocabulary
    verbs = [long.runs[0].form.verb for long in vocabulary.long_steps.get(step.verb, ())] or [step.verb]
    return vocabulary.rows.get(verbs[0], [])


class Rehearsal:
    def __init__(self, bench: Bench, start: State) -> None:
        self.bench = bench
        self.start = self.state = start
        self.beats: list[Beat] = []
        self.dropped: list[Line] = []
        self._avoided: set[str] = set()

    def follow(self, lines: Iterable[Line], *, finish: bool = True) -> Rehearsal:
        parse = self.bench.referee.vocabulary.parse
        steps = [(line, parse(line.text)) for line in lines]
        for _, step in steps:
            self._avoided.update(step.words, ",".join(step.keys.values()).split(","))
        for line, step in steps:
            rows = self.bench.referee.vocabulary.rows.get(step.verb, ())
            if any(row.id in self.bench.profile.fillers and not self.bench.has(row.id) for row in rows[:1]):
                continue  # another way to move play on will take its place
            if step.verb in self.bench.inner_verbs or not (
                self.refuse(step) if line.refused else self._reach(step)
            ):
                self.dropped.append(line)
        if finish:
            self.finish()
        return self

    def finish(self) -> None:
        """Play on to a point at which the engine is compared."""
        for _ in range(limits.FORCED_STEPS):
            if self.bench.rests(self.state):
                return
            self.choose(self.harmless)
        raise RuleFault("play never comes to rest")

    def play(self, step: Written) -> None:
        state, trace = self.bench.referee.play(self.state, step)
        if step.keys and len(self.bench.referee.vocabulary.rows.get(step.verb, ())) > 1:
            self._cut_short(Written(step.verb, step.words))
        if trace:  # 'until' the window that is open does nothing
            self.beats.append(Beat(step, self.state, tuple(trace)))
        self.state = state

    def _cut_short(self, step: Written) -> None:
        """Before `build from=lima`, an engine must refuse plain `build`: it would be a seventh station."""
        bench, state = self.bench, self.state
        attempt = completed(bench, state, step)
        if attempt is None or spelled(bench.spec, attempt.move) != step or not bench.rests(state):
            return
        try:
            bench.referee.play(state, step)
        except Refused:
            pass
        except Ambiguous:
            row = bench.spec.rows[attempt.move.row]
            stated = dict(zip(row.parameters, attempt.move.arguments, strict=True))
            if isinstance(stopped := next(bench.machine.attempts(state, row, stated)), Stopped):
                refusal = at_clause(bench.machine, state, stopped)
                self.beats.append(Beat(step, state, (), refusal, attempt, implied=True))

    def refuse(self, step: Written) -> bool:
        """Whether a step is illegal here, and one that an engine could be asked to take."""
        bench = self.bench
        layer = bench.machine.owner(self.state)
        try:
            attempt = completed(bench, self.state, step) if step.verb != UNTIL else None
            step = spelled(bench.spec, attempt.move) if attempt else long_in_full(bench, self.state, step)
            rows = [row for row in _opening_rows(bench, step) if row.kind not in ("chance", "pass")]
            # Any other step would first pass the window, where the engine may have no way to wait.
            timely = bench.rests(self.state) or any(r.kind == "event" or layer.id in r.layers for r in rows)
            timely = timely or any(map(self._was_taken_on_the_way, rows))
            if rows and timely and bench.can_stop(self.state):
                bench.referee.play(self.state, step)
        except Refused as refused:
            self.beats.append(Beat(step, self.state, (), refused.refusal, attempt))
            return True
        except BadInput:
            pass
        return False

    def _was_taken_on_the_way(self, row: ir.Row) -> bool:
        """At a window since the last rest, so that it is no step for which an engine must play on."""
        trace = (fired for beat in reversed(self.beats) for fired in reversed(beat.trace))
        waits = (fired for fired in trace if self.bench.spec.rows[fired.move.row].kind != "forced")
        since = takewhile(lambda fired: not self.bench.rests(fired.before), waits)
        return any(fired.move.row == row.id for fired in since)

    def choose(self, chooser: Chooser) -> None:
        """Make a move, and the further ones that make it a whole written step."""
        bench, before = self.bench, self.state
        moves = [chooser(before)]
        state, trace = bench.machine.advance(before, moves[0])
        step = spelled(bench.spec, moves[0])
        long = [s for s in bench.spec.steps.values() if s.runs[0].form.verb == step.verb]
        while long and self._goes_on(long, state):
            moves.append(chooser(state))
            state, more = bench.machine.advance(state, moves[-1])
            trace += more
        whole = joined(bench, moves, long) if long else step
        if whole is None:
            raise RuleFault("these moves do not make a whole written step", subject=step.verb)
        self.beats.append(Beat(whole, before, tuple(trace), filled_in=True))
        self.state = state

    def harmless(self, state: State) -> Move:
        bench = self.bench
        layer = bench.machine.owner(state)
        liked = bench.profile.fillers
        rows = [row for row in bench.spec.rows_of[layer.id] if row.kind != "forced" and bench.has(row.id)]
        rows.sort(
            key=lambda row: (row.kind != "pass", liked.index(row.id) if row.id in liked else len(liked))
        )
        every = bench.machine.moves(state) if is_chance(bench.machine, state) else None
        for row in rows:
            moves = list(bench.machine.enabled(state, row)) if every is None else every
            if moves := [move for move in moves if move.row == row.id]:
                quiet = (move for move in reversed(moves) if self._avoided.isdisjoint(move.arguments))
                return next(quiet, moves[-1])
        if moves := bench.machine.moves(state):
            return moves[0]
        raise RuleFault("no step is possible", subject=layer.id)

    def _goes_on(self, long: list[ir.LongStep], state: State) -> bool:
        machine = self.bench.machine
        verbs = {run.form.verb for step in long for run in step.runs[1:] or step.runs}
        rows = machine.spec.rows_of[machine.owner(state).id]
        return any(row.form and row.form.verb in verbs for row in rows) and not any(
            machine.value(step.complete, state) for step in long
        )

    def _reach(self, step: Written) -> bool:
        """Play a step, after whatever has to come before it in this turn or to end it."""
        state, count, left = self.state, len(self.beats), False
        with suppress(BadInput):
            for _ in range(_GAP):
                try:
                    self.play(step)
                    return True
                except Refused as refused:
                    if refused.refusal.guard or self.bench.machine.owner(self.state).ends:
                        break
                if left and self.bench.can_start(self.state):
                    break
                left = left or not self.bench.can_start(self.state)
                self.choose(self.harmless)
        self.state = state
        del self.beats[count:]
        return False
