"""Cases that nobody wrote: a seed picks a position and the kinds of step, and the tables play them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from pandemic_spec.model.compiler import FastMachine
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.chance import is_chance, random_move, random_moves
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import PHASE, SETUP
from pandemic_spec.model.language.types import NONE
from pandemic_spec.model.language.values import State
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case, Unsupported, cast, fitted, lacking, start_of
from pandemic_spec.properties.conformance.open_points import trace_needs
from pandemic_spec.properties.conformance.plans import Plan, plan
from pandemic_spec.properties.conformance.positions import as_given
from pandemic_spec.properties.conformance.rehearsal import Rehearsal
from pandemic_spec.properties.conformance.steps import attempt, spelled
from pandemic_spec.properties.stateful.states import EDITS, Sample, StateSource

_GAME_EVERY = 40
_GAME_DECISIONS = 120
_CHOICES = 200
_TRIES = 8


def recipes(seed: int) -> Iterator[list[bool]]:
    """For each case, without end: whether an illegal step is tried before each of its decisions."""
    random = Random(str(seed))
    while True:
        yield [random.random() < 1 / 2 for _ in range(random.randint(2, 12))]


class Generator:
    def __init__(self, bench: Bench, scenarios: list[Case], seed: int) -> None:
        self.bench = bench
        self.scenarios = scenarios
        self.seed = seed
        self.source = StateSource(bench.spec, bench.entry.scenarios, bench.machine.readings, FastMachine)

    def plan(self, number: int, recipe: list[bool]) -> Plan:
        """Raises `Unsupported` if no position that suits the engine turns up."""
        bench, random = self.bench, Random(f"{self.seed}/{number}")
        is_game = number % _GAME_EVERY == _GAME_EVERY - 1 and SETUP in bench.spec.phases
        for _ in range(_TRIES):
            with suppress(BadInput, Unsupported):
                case = Case(
                    f"generated/{number}", {}, components=bench.engine.components, lists=number % 4 == 0
                )
                case, state = (case, self.new_game(random)) if is_game else self._position(case, random)
                case, start = self.suited(case, state)
                player = Player(Rehearsal(bench, start).follow(case.lines, finish=False), random)
                for illegal in islice(cycle(recipe), _GAME_DECISIONS) if is_game else recipe:
                    player.decide(illegal)
                player.run_on()
                return plan(bench, case, player.rehearsal)
        raise Unsupported("a position that suits it")

    def _position(self, case: Case, random: Random) -> tuple[Case, State]:
        """Half are variations on a scenario, whose steps come first."""
        if not self.scenarios or random.random() < 1 / 2:
            return case, self.source.draw(random).state
        theme = random.choice(self.scenarios)
        seeds = [random.getrandbits(32) for _ in range(random.randint(1, EDITS))]
        state = self.source.varied(Sample(self.bench.machine, start_of(self.bench, theme)), seeds).state
        return replace(case, lines=theme.lines), self.bench.machine.settle(state)[0]

    def new_game(self, random: Random) -> State:
        machine = self.bench.machine
        state = machine.settle(self.source.setup(random).state)[0]
        while machine.field(PHASE, state) == SETUP:
            state = machine.advance(state, random_move(machine, state, random))[0]
        return state

    def suited(self, case: Case, state: State) -> tuple[Case, State]:
        """With the engine's own roles in place of others."""
        bench = self.bench
        case, start = fitted(bench, case, state)
        given = case.given
        if role := bench.role:
            players = [p if bench.has(p[role]) else {**p, role: NONE} for p in case.given[PLAYERS]]
            turn = len(str(case.given)) % len(bench.engine.roles)
            case = replace(case, given=cast(bench, {**case.given, PLAYERS: players}, turn))
        if case.given != given or bench.profile.role_dice:
            start = start_of(bench, case, checked=bench.profile.role_dice)
        if lacking(bench, as_given(bench, start)) or not bench.can_start(start):
            raise Unsupported
        return case, start


class Player:
    """Plays at random, giving each rule the same chance however many ways there are to use it."""

    def __init__(self, rehearsal: Rehearsal, random: Random) -> None:
        self.rehearsal = rehearsal
        self.bench = rehearsal.bench
        self.random = random

    def decide(self, illegal_first: bool) -> None:
        self.run_on(stopping=True)
        if illegal_first and self.bench.has("refusals"):
            self.try_illegal()
        if not self.bench.machine.owner(self.rehearsal.state).ends:
            self.rehearsal.choose(self.move)

    def run_on(self, *, stopping: bool = False) -> None:
        """To a point of rest; if `stopping`, sometimes only to a window at which there is something to do."""
        bench, rehearsal = self.bench, self.rehearsal
        while not bench.rests(state := rehearsal.state):
            if is_chance(bench.machine, state):
                rehearsal.choose(self.move)
            elif stopping and bench.can_stop(state) and self.random.random() < 1 / 2 and self._tempts(state):
                return
            else:
                rehearsal.choose(rehearsal.harmless)

    def _tempts(self, state: State) -> bool:
        offered = self.bench.machine.owner(state).id
        rows = (r for r in self._rows() if r.kind == "event" or offered in r.layers)
        return any(next(self.bench.machine.enabled(state, row), None) for row in rows)

    def _rows(self) -> list[ir.Row]:
        rows = self.bench.spec.rows.values()
        return [row for row in rows if row.kind in ("decision", "event", "clock") and self.bench.has(row.id)]

    def move(self, state: State) -> Move:
        bench, machine, random = self.bench, self.bench.machine, self.random
        if is_chance(machine, state):
            # Of two outcomes, the one that sets more off: outbreaks are where engines go wrong.
            pair = random_moves(machine, state, random, 2)
            return max(pair, key=lambda move: self._interest(state, move))
        rows = [row for row in machine.spec.rows_of[machine.owner(state).id] if row.kind != "forced"]
        for row in random.sample(rows, len(rows)):
            moves = list(islice(machine.enabled(state, row), _CHOICES)) if bench.has(row.id) else []
            if moves and self._interest(state, move := random.choice(moves)):
                return move
        return self.rehearsal.harmless(state)

    def _interest(self, state: State, move: Move) -> int:
        """Nought for a move that the engine cannot be held to."""
        trace = self.bench.machine.advance(state, move)[1]
        return 0 if trace_needs(self.bench, trace) else len(trace)

    def try_illegal(self) -> None:
        """A near miss: a step that is like a legal one, or that would be legal at another time."""
        bench, state, rows = self.bench, self.rehearsal.state, self.rows_to_miss()
        for _ in range(_TRIES if rows else 0):
            move = attempt(bench, state, self.random.choice(rows), {}, self.random).move
            if self.rehearsal.refuse(spelled(bench.spec, move)):
                return

    def rows_to_miss(self) -> list[ir.Row]:
        bench, state = self.bench, self.rehearsal.state
        setup = {id for id, layer in bench.spec.layers.items() if layer.phase == SETUP}
        rows = [
            r
            for r in self._rows()
            if r.form and r.form.verb not in bench.inner_verbs and not setup.issuperset(r.layers)
        ]
        if not bench.rests(state):
            rows = [
                row for row in rows if row.kind == "event" and any(bench.machine.enabled(state, row))
            ] or rows
        return rows
