"""Probes of what an engine must remember between steps, since no position says it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import islice

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.chance import is_chance
from pandemic_spec.model.interpreter.machine import Fired
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.refusals import Refused
from pandemic_spec.model.notation.written import Written
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case, Line, start_of
from pandemic_spec.properties.conformance.generating import Player
from pandemic_spec.properties.conformance.positions import as_given
from pandemic_spec.properties.conformance.probes import Probe, Workshop, decisions
from pandemic_spec.properties.conformance.rehearsal import Beat, Rehearsal, lines_of
from pandemic_spec.properties.conformance.steps import spelled
from pandemic_spec.properties.stateful.states import Sample, is_legal

_REFUSALS = 3
_DECISIONS = 5


def repeats(workshop: Workshop, sources: list[Rehearsal]) -> Iterator[Probe]:
    """A decision again, at each stop up to the next rest, where only the engine's memory forbids it."""
    bench = workshop.bench
    for fired, start, beats in decisions(bench, sources):
        row = bench.spec.rows[fired.move.row]
        is_worth_it = not bench.rests(fired.before) or _barred(bench, beats[-1].trace[-1].after, fired, row)
        if row.kind == "decision" and is_worth_it:
            with suppress(BadInput):
                if found := workshop.elsewhere(start, lines_of(bench, beats)):
                    yield workshop.probe(*found, _repeat(Player(found[1], workshop.random), fired, row))


def _repeat(player: Player, taken: Fired, row: ir.Row) -> list[Hashable]:
    """Each refusal is marked by the rows on either side of it."""
    bench, rehearsal, marks = player.bench, player.rehearsal, list[Hashable]()
    while True:
        state, last = rehearsal.state, rehearsal.beats[-1].trace[-1].move.row
        is_refused = any(rehearsal.refuse(step) for step in _barred(bench, state, taken, row))
        if bench.rests(state):
            return [*marks, *[(row.id, taken.exceptions)] * (is_refused and bench.can_start(state))]
        rehearsal.choose(player.move if is_chance(bench.machine, state) else rehearsal.harmless)
        marks += [(row.id, last, rehearsal.beats[-1].trace[0].move.row)] * is_refused


def _barred(bench: Bench, state: State, taken: Fired, row: ir.Row) -> list[Written]:
    """Steps of a row that are illegal, but would be legal if what no position shows were as before."""
    told = bench.profile.fields
    forgetful = State({name: (state if name in told else taken.before)[name] for name in state})
    with suppress(BadInput):
        moves = islice(bench.machine.enabled(forgetful, row), _REFUSALS)
        return [spelled(bench.spec, move) for move in moves if not is_legal(bench.machine, state, move)]
    return []


class Recalls:
    """Looks for cases in which a variable is set, some row fires, and then play depends on the variable.

    Each pair of a variable and a row is a mark. Play goes on at random from those that were tried least.
    """

    def __init__(self, workshop: Workshop, sources: list[Rehearsal]) -> None:
        self.workshop, self.bench = workshop, workshop.bench
        self.names = sorted({name for source in sources for name in self._unloaded(source)})
        self.found: list[Probe] = []
        self._leads: dict[Hashable, tuple[State, tuple[Line, ...]]] = {}
        """For each mark, the way to a moment at which its variable is still set."""
        self._met: set[Hashable] = set()
        for source in sources:
            self._met.update(self._marks(source))

    def search(self, tries: int) -> list[Probe]:
        random, source, tried = self.workshop.random, self.workshop.generator.source, Counter[Hashable]()
        for _ in range(tries if self._leads else 0):
            mark = min(self._leads, key=lambda mark: tried[mark] * (1 + 3 * (mark in self._met)))
            tried[mark] += 1
            start, lines = self._leads[mark]
            with suppress(BadInput):
                if random.random() < 1 / 2:
                    seeds = [random.getrandbits(32) for _ in range(4)]
                    start = source.varied(Sample(self.bench.machine, start), seeds).state
                if found := self.workshop.rehearse(start, lines):
                    self._play_on(*found)
        return self.found

    def _play_on(self, case: Case, rehearsal: Rehearsal) -> None:
        player = Player(rehearsal, self.workshop.random)
        for _ in range(_DECISIONS):
            player.run_on()
            if not (held := self._held(rehearsal.start, rehearsal.state)):
                break
            self._try_forgetting(rehearsal, held)
            player.decide(False)
        player.run_on()
        if marks := {mark: n for mark, n in self._marks(rehearsal).items() if mark not in self._met}:
            self._met.update(marks)
            del rehearsal.beats[max(marks.values()) :]
            self.found.append(self.workshop.probe(case, rehearsal, marks))

    def _try_forgetting(self, rehearsal: Rehearsal, held: list[str]) -> None:
        """Tries a step that an engine would allow if it had forgotten."""
        machine, state = self.bench.machine, rehearsal.state
        for name in held:
            legal = set(machine.moves(state))
            moves = machine.moves(state.replace(name, rehearsal.start[name]))
            if barred := [move for move in moves if move not in legal]:
                rehearsal.refuse(spelled(self.bench.spec, self.workshop.random.choice(barred)))

    def _unloaded(self, rehearsal: Rehearsal) -> Iterator[str]:
        """The variables that an engine would lose, if it were given its own position again."""
        bench = self.bench
        states = (beat.before for beat in rehearsal.beats[1:] if bench.can_start(beat.before))
        for state in islice(states, 2):
            with suppress(BadInput):
                loaded = start_of(bench, Case("", as_given(bench, state)))
                yield from (name for name in state if state[name] != loaded[name] == rehearsal.start[name])

    def _held(self, start: State, state: State) -> list[str]:
        return [name for name in self.names if state[name] != start[name]]

    def _marks(self, rehearsal: Rehearsal) -> dict[Hashable, int]:
        """The beats that it takes to meet each. It also becomes the lead for any that it comes to soonest."""
        start, found = rehearsal.start, dict[Hashable, int]()
        since: dict[str, set[Hashable]] = {name: set() for name in self.names}
        for count, beat in enumerate(rehearsal.beats, 1):
            for name in self._held(start, beat.before) if beat.refusal else ():
                if self._is_accepted(beat, beat.before.replace(name, start[name])):
                    found = dict.fromkeys(since[name], count) | found
            for fired in beat.trace:
                for name in self.names:
                    is_open = not since[name] <= found.keys()
                    if is_open and self._differs(fired, fired.before.replace(name, start[name])):
                        found = dict.fromkeys(since[name], count) | found
                    is_held = fired.after[name] != start[name]
                    since[name] = since[name] | {(name, fired.move.row)} if is_held else set()
            for mark in sorted(set().union(*since.values()), key=str):
                if mark not in self._leads or count < len(self._leads[mark][1]):
                    played = [each for each in rehearsal.beats[:count] if not each.refusal]
                    self._leads[mark] = start, lines_of(self.bench, played)
        return found

    def _is_accepted(self, beat: Beat, state: State) -> bool:
        with suppress(Refused, BadInput):
            return bool(self.bench.referee.play(state, beat.step))
        return False

    def _differs(self, fired: Fired, state: State) -> bool:
        """Whether a move could not be made in another state, or would show otherwise."""
        machine, move = self.bench.machine, fired.move
        with suppress(BadInput):
            is_forced = self.bench.spec.rows[move.row].kind == "forced"
            if machine.forced(state) == move if is_forced else is_legal(machine, state, move):
                after = machine.fire(state, move).after
                return any(after.get(name) != fired.after.get(name) for name in self.bench.profile.fields)
        return True
