"""Cases that are made from others, for what no variation of a position comes upon by chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Fired
from pandemic_spec.model.language import types
from pandemic_spec.model.language.forms import CONTINUE
from pandemic_spec.model.language.values import Bag, State, Table, Value
from pandemic_spec.model.notation.refusals import Refused
from pandemic_spec.model.notation.written import Written
from pandemic_spec.model.text.words import seats
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case, Line, Unsupported
from pandemic_spec.properties.conformance.generating import Generator
from pandemic_spec.properties.conformance.rehearsal import Beat, Rehearsal, lines_of
from pandemic_spec.properties.conformance.steps import attempt, spelled
from pandemic_spec.properties.stateful.states import Sample, is_legal

STEPS = 300
"""The probes that are kept take as long as about so many steps."""
_LOAD = 3
"""A load takes as long as so many steps."""
_TRIES = 4


class Probe(NamedTuple):
    case: Case
    rehearsal: Rehearsal
    marks: frozenset[Hashable]
    """What it tests."""
    cost: int


class Workshop:
    """Where probes are put together."""

    def __init__(self, generator: Generator, random: Random) -> None:
        self.generator, self.bench, self.random = generator, generator.bench, random

    def rehearse(self, state: State, lines: Iterable[Line]) -> tuple[Case, Rehearsal] | None:
        """From the position as an engine is told it. None if it is not valid, or a step does not fit."""
        with suppress(BadInput, Unsupported):
            if self.generator.source.is_valid(Sample(self.bench.machine, state)):
                case, start = self.generator.suited(Case("probe", {}), state)
                rehearsal = Rehearsal(self.bench, start).follow(lines, finish=False)
                return None if rehearsal.dropped else (case, rehearsal)
        return None

    def elsewhere(self, state: State, lines: tuple[Line, ...]) -> tuple[Case, Rehearsal] | None:
        """If the steps allow it, with the players moved together. One edit at a time would part them."""
        spec = self.bench.spec
        if (name := spec.seating and spec.seating.place) and name in spec.state:
            type_ = types.cell_type(spec.state[name].type)
            assert isinstance(type_, types.Scalar)
            here = state[name][state[spec.turn.current] if spec.turn.current else self.bench.fields.seats[0]]
            others = [place for place in type_.members if place not in (here, types.NONE)]
            for there in self.random.sample(others, min(_TRIES, len(others))):
                moved = {seat: there for seat in seats(spec, state) if state[name][seat] == here}
                if found := self.rehearse(state.replace(name, Table(state[name] | moved)), lines):
                    return found
        return self.rehearse(state, lines)

    def probe(self, case: Case, rehearsal: Rehearsal, marks: Iterable[Hashable]) -> Probe:
        case = replace(case, lines=lines_of(self.bench, rehearsal.beats))
        return Probe(case, rehearsal, frozenset(marks), cost_of(rehearsal))


def cost_of(rehearsal: Rehearsal) -> int:
    """In steps that are sent."""
    return _LOAD + sum(bool(beat.refusal) or rehearsal.bench.rests(beat.before) for beat in rehearsal.beats)


def decisions(bench: Bench, sources: list[Rehearsal]) -> Iterator[tuple[Fired, State, list[Beat]]]:
    """Each step that a player takes, with the last start before it and the beats from there to its own."""
    rows, long_steps = bench.spec.rows, bench.referee.vocabulary.long_steps
    for beats in (source.beats for source in sources):
        first = 0
        for at, beat in enumerate(beats):
            first = at if bench.can_start(beat.before) else first
            taken = (fired for fired in beat.trace if rows[fired.move.row].kind in ("decision", "event"))
            if beat.step.verb not in long_steps and (fired := next(taken, None)):
                yield fired, beats[first].before, beats[first : at + 1]


def strays(workshop: Workshop, sources: list[Rehearsal]) -> Iterator[Probe]:
    """A legal step with a name of another kind for an argument, which is put where that argument was."""
    bench, met = workshop.bench, set[Hashable]()
    for fired, start, beats in decisions(bench, sources):
        for at, name, others in _other_kinds(bench, fired):
            if (mark := (fired.move.row, fired.exceptions, at, _kind(bench, others[0]))) in met:
                continue
            for other in islice(others, _TRIES):
                pair, arguments = {name: other, other: name}, list(fired.move.arguments)
                if is_legal(bench.machine, _exchanged(bench, fired.before, pair), fired.move):
                    continue  # it names no card or die, and no engine would take the other for one
                arguments[at] = other if isinstance(arguments[at], str) else _swapped(arguments[at], pair)
                step = spelled(bench.spec, fired.move._replace(arguments=tuple(arguments)))
                lines = (*lines_of(bench, beats[:-1]), Line(str(step), refused=True))
                if found := workshop.rehearse(_exchanged(bench, start, pair), lines):
                    met.add(mark)
                    yield workshop.probe(*found, [mark])
                    break


def _kind(bench: Bench, name: Value) -> frozenset[str]:
    return frozenset(id for id, declared in bench.spec.types.items() if name in declared.type.members)


def _other_kinds(bench: Bench, fired: Fired) -> Iterator[tuple[int, str, list[str]]]:
    """An argument's number, a name in it, and the names of one other kind that the protocol allows there."""
    row = bench.spec.rows[fired.move.row]
    assert row.form is not None
    for form in (form for form in bench.forms.get(row.form.verb, ()) if form.rule == row.id):
        for slot, argument in zip(row.form.slots, form.arguments, strict=True):
            if not slot.parameters or len(slot.parts) > 1:
                continue
            value = fired.move.arguments[at := list(row.parameters).index(slot.parameters[0])]
            name = next(iter(bench.spec.ordered(value)), None) if slot.many else value
            kinds: dict[frozenset[str], list[str]] = {}
            for word in argument.words if isinstance(name, str) else ():
                if word != types.NONE and _kind(bench, word) != _kind(bench, name):
                    kinds.setdefault(_kind(bench, word), []).append(str(word))
            yield from ((at, str(name), others) for others in kinds.values())


def _exchanged(bench: Bench, state: State, pair: dict[str, str]) -> State:
    """With two names in each other's place, in each hand or pile that could hold both."""

    def holds_both(type_: types.Type) -> bool:
        cell = types.cell_type(type_)
        return isinstance(cell, types.SetType | types.BagType) and pair.keys() <= {*cell.item.members}

    names = (name for name, variable in bench.spec.state.items() if holds_both(variable.type))
    return State(state | {name: _swapped(state[name], pair) for name in names})


def _swapped(value: Value, pair: dict[str, str]) -> Value:
    if isinstance(value, Bag):
        return Bag({pair.get(item, item): count for item, count in value.items()})
    if isinstance(value, Table):
        return Table({key: _swapped(cell, pair) for key, cell in value.items()})
    return frozenset(pair.get(item, item) for item in value)


def bystanders(workshop: Workshop, sources: list[Rehearsal]) -> Iterator[Probe]:
    """A step that used a power, with the mover's role passed to another player, if that shows."""
    bench, met = workshop.bench, set[Hashable]()
    if not (role := bench.role) or not (current := bench.spec.turn.current):
        return
    for fired, start, beats in decisions(bench, sources):
        mover, mark = start[current], (fired.move.row, fired.exceptions)
        other = next((seat for seat in seats(bench.spec, start) if seat != mover), None)
        if not fired.exceptions or mark in met or other is None:
            continue
        dealt = start[role].replace(mover, start[role][other]).replace(other, start[role][mover])
        if found := workshop.rehearse(start.replace(role, dealt), lines_of(bench, beats)):
            before, after = beats[-1].trace[-1].after, found[1].state
            if any(before.get(name) != after.get(name) for name in bench.profile.fields if name != role):
                met.add(mark)
                yield workshop.probe(*found, [mark])


def stops(workshop: Workshop, sources: list[Rehearsal]) -> Iterator[Probe]:
    """A case again, with a refused event at each window. Only so is an engine asked to wait there."""
    bench, met = workshop.bench, Counter[Hashable]()
    for source in sources:
        marks = set(_windows(bench, [fired for beat in source.beats for fired in beat.trace]))
        if any(met[mark] < _TRIES for mark in marks) and (found := workshop.rehearse(source.start, ())):
            with suppress(BadInput, Refused):
                _stopping(found[1], source)
                met.update(marks)
                if any(beat.refusal for beat in found[1].beats):
                    yield workshop.probe(*found, marks)


def _windows(bench: Bench, trace: list[Fired]) -> Iterator[Hashable]:
    """Each row that passes a window, with the row that opened it."""
    for opener, fired in pairwise(trace):
        if bench.spec.rows[fired.move.row].kind == "pass" and not bench.rests(fired.before):
            yield opener.move.row, fired.move.row


def _stopping(rehearsal: Rehearsal, source: Rehearsal) -> None:
    bench, rows = rehearsal.bench, rehearsal.bench.spec.rows
    events = [row for row in rows.values() if row.kind == "event" and row.form]
    for beat in source.beats:
        kinds = [kind for fired in beat.trace if (kind := rows[fired.move.row].kind) != "forced"]
        for kind in kinds:
            if kind != "pass":
                rehearsal.play(beat.step)
                break
            for row in () if bench.rests(rehearsal.state) else events:
                if rehearsal.refuse(spelled(bench.spec, attempt(bench, rehearsal.state, row, {}).move)):
                    break
            rehearsal.play(Written(CONTINUE))


def covering(probes: Iterable[Probe], steps: int = STEPS) -> Iterator[Probe]:
    """Greedily, by the marks that each adds for what it costs."""
    left, met = list(probes), set[Hashable]()
    while steps > 0 and (left := [probe for probe in left if probe.marks - met]):
        best = max(left, key=lambda probe: len(probe.marks - met) / probe.cost)
        met, steps = met | best.marks, steps - best.cost
        yield best
