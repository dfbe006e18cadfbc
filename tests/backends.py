"""Holds generated Python, native code and Z3 to the reference interpreter, a position at a time."""

from collections import Counter
from functools import cached_property
from random import Random

from pandemic_spec.model.compiler import FastMachine
from pandemic_spec.model.compiler.engine import FAULTS
from pandemic_spec.model.compiler.native.engine import NativeEngine
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.compiler.tally import Policy, game_seed
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.chance import RandomPlayer
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.properties.prover.encoding import Encoding
from pandemic_spec.properties.prover.terms import all_, not_
from pandemic_spec.properties.prover.unknowns import pinned
from solution import Solution

FAULT = "fault"


def outcome(function, *arguments, faults=RuleFault):
    try:
        return function(*arguments)
    except faults:
        return FAULT


class Backends:
    def __init__(self, spec, readings=None, options=None):
        self.spec, self.reference = spec, Machine(spec, readings)
        self.engines = [kind(spec, self.reference.readings, options) for kind in (PythonEngine, NativeEngine)]
        self.traced = FastMachine(spec, readings)
        self.traced.engine = self.engines[0]

    @cached_property
    def encoding(self):
        return Encoding(self.spec)

    def agree(self, state, random, *, tried=3, z3=True):
        """On the owner, every legal move and its weight, and what some moves do, which is returned."""
        reference = self.reference
        owner, forced = outcome(reference.owner, state), outcome(reference.forced, state)
        offered = outcome(reference.moves, state)
        moves = offered if forced is None else forced if forced == FAULT else [forced]
        weights = {} if offered == FAULT else {move: reference.weight(state, move) for move in offered}
        some = [] if moves == FAULT else random.sample(moves, min(tried, len(moves)))
        fired = {move: outcome(reference.fire, state, move) for move in some}
        afters = {move: FAULT if step == FAULT else step.after for move, step in fired.items()}
        for engine in self.engines:
            packed = engine.layout.pack_state(state)
            assert engine.layout.unpack_state(packed) == state
            layer = outcome(engine.owner, packed, faults=FAULTS)
            assert owner == (FAULT if layer == FAULT else engine.layers[layer]), engine.name
            if layer == FAULT:
                continue
            choice = outcome(engine.forced, layer, packed, faults=FAULTS)
            assert forced == (engine.move(*choice) if isinstance(choice, tuple) else choice), engine.name
            offers = outcome(engine.offers, layer, packed, faults=FAULTS)
            assert (offers == FAULT) == (offered == FAULT), engine.name
            if offers != FAULT:
                listed = [(engine.move(*choice), weight) for choice, weight in engine.choices(offers)]
                assert listed == list(weights.items()), engine.name
                assert not offers or offers[-1][0] == sum(weights.values()), engine.name
            for move, after in afters.items():
                self._lead_to(engine, after, packed[:], engine.fire, layer, engine.choice(move))
        for move, step in fired.items():
            assert outcome(self.traced.fire, state, move) == step
        if z3 and moves != FAULT:
            self._z3_agrees(state, owner, moves, weights, afters)
        return afters

    def _lead_to(self, engine, after, packed, function, layer, *arguments):
        """Compiled code finds the next owner in the same call, and so also meets a fault in that."""
        owner = FAULT if after == FAULT else outcome(self.reference.owner, after)
        found = outcome(function, layer, packed, *arguments, faults=FAULTS)
        assert owner == (FAULT if found == FAULT else engine.layers[found]), engine.name
        assert owner == FAULT or packed == engine.layout.pack_state(after), engine.name

    def settle_alike(self, state):
        settled = outcome(lambda: self.reference.settle(state)[0])
        for engine in self.engines:
            packed = engine.layout.pack_state(state)
            self._lead_to(engine, settled, packed, engine.settle, engine.owner(packed))

    def _z3_agrees(self, state, owner, moves, weights, afters):
        encoding, readings = self.encoding, self.reference.readings
        rows = self.spec.rows_of[owner.id]
        solution = Solution(encoding, state, readings, [encoding.owner[owner.id], *map(encoding.fires, rows)])
        assert solution(encoding.owner[owner.id])
        for row in rows:
            unknowns = encoding.firing(row).arguments.values()
            pairs = {m: list(zip(unknowns, m.arguments, strict=True)) for m in moves if m.row == row.id}
            chosen = {move: all_(t for pair in each for t in pinned(*pair)) for move, each in pairs.items()}
            for move, test in chosen.items():
                assert solution.solver.check([encoding.fires(row), test]) == "sat", move
            # The prover leaves open which of several parts a forced row takes.
            if row.kind != "forced" or not any(choice.size for choice in row.parameters.values()):
                others = all_(map(not_, chosen.values()))
                assert solution.solver.check([encoding.fires(row), others]) == "unsat", row.id
            for move in afters.keys() & pairs.keys():
                firing = encoding.firing(row)
                changed = {id: value for id, value in firing.after.items() if value is not encoding.state[id]}
                wanted = [changed, firing.effect_fault, firing.weight]
                solved = Solution(encoding, state, readings, wanted, pairs[move])
                assert solved(firing.effect_fault) == (afters[move] == FAULT), move
                assert firing.weight is None or solved(firing.weight) == weights[move], move
                if afters[move] != FAULT:
                    assert {**state, **{id: solved(value) for id, value in changed.items()}} == afters[move]

    def play_alike(self, start, seed, number, *, per_clock=7, steps=100_000):
        """One whole random game. Returns its moves as the interpreter made them, or the fault."""
        played = outcome(self._play, start, Random(game_seed(seed, number)), per_clock, steps)
        policy = Policy(frozenset(self.spec.turn.ends), per_clock, steps)
        for engine in self.engines:
            packed = engine.layout.pack_state(start)
            tally = outcome(engine.play, packed, policy, seed, range(number, number + 1), faults=FAULTS)
            assert (tally == FAULT) == (played == FAULT), engine.name
            if tally != FAULT:
                rows = [self.spec.rows[step.move.row] for step in played]
                assert engine.layout.unpack_state(packed) == (played[-1].after if played else start)
                assert +tally.rows == Counter(row.id for row in rows), engine.name
                assert tally.decisions == {sum(row.kind in ("decision", "event") for row in rows): 1}
                assert tally.turns == {1 + sum(row.id in policy.turn_ends for row in rows): 1}
        return played

    def _play(self, state, random, per_clock, steps):
        reference, trace = self.reference, []
        player = RandomPlayer(reference, random, per_clock)
        for _ in range(steps):
            state, forced = reference.settle(state)
            trace += forced
            if reference.owner(state).ends:
                break
            trace.append(reference.fire(state, player.move(state)))
            reference.owner(state := trace[-1].after)
        return trace
