"""One game as generated Python. Each function is compiled when it is first needed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from random import Random
from typing import Any

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import Choice, Engine, Offer, choice_at, fault
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.compiler.lowering.program import WAITS, Program
from pandemic_spec.model.compiler.python.emitter import Module
from pandemic_spec.model.compiler.python.runtime import Memo
from pandemic_spec.model.compiler.tally import Policy, Tally, game_seed
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import Value


class PythonEngine(Engine):
    name = "python"

    def __init__(
        self, spec: ir.Spec, readings: Mapping[str, str], options: Mapping[str, Value] | None = None
    ) -> None:
        super().__init__(spec, readings, options)
        self.program = program = Program(self)
        self.module = module = Module(program)
        self._forced = Memo(lambda layer: module.function(program.forced(layer)))
        self._force = Memo(lambda layer: module.function(program.force(layer)))
        self._offers = Memo(lambda layer: module.function(program.offers(layer)))
        self._fire = [Memo(partial(self._firing, layer)) for layer in range(len(self.layers))]
        self.traced = Memo(lambda row: module.function(program.traced(row)))
        """By row: `f(state, exceptions, *arguments)` checks a move, makes it, and notes what applied."""
        self._fired = [0] * len(self.rows)

    def _firing(self, layer: int, row: int) -> Callable[..., int]:
        return self.module.function(self.program.fire(row, [layer]))

    @cached_property
    def _owner(self) -> Callable[[Packed], int]:
        return self.module.function(self.program.owner())

    def owner(self, state: Packed) -> int:
        return self._owner(state)

    def forced(self, layer: int, state: Packed) -> Choice | None:
        return self._forced[layer](state)  # type: ignore[no-any-return]

    def offers(self, layer: int, state: Packed) -> list[Offer]:
        return self._offers[layer](state)  # type: ignore[no-any-return]

    def fire(self, layer: int, state: list[int], choice: Choice) -> int:
        return self._fire[layer][choice[0]](state, *choice[1])  # type: ignore[no-any-return]

    def settle(self, layer: int, state: list[int]) -> int:
        force, fired, run = self._force, self._fired, 0
        while (owner := force[layer](state, fired)) != WAITS:
            layer, run = owner, run + 1
            if run > limits.FORCED_STEPS:
                fault()
        return layer

    def compiled(self, expression: ir.Expression) -> Callable[..., Any]:
        return self.module.function(self.program.expression(expression))

    def play(self, state: list[int], policy: Policy, seed: int, numbers: range) -> Tally:
        tally, random, start = Tally(), Random(), state[:]
        fired = self._fired = [0] * len(self.rows)
        turn_ends, turns = [self.numbers[id] for id in policy.turn_ends], 0
        for number in numbers:
            random.seed(game_seed(seed, number))
            state[:] = start
            layer, decisions = self._game(state, policy, random)
            tally.results[self.result(layer, state)] += 1
            tally.turns[1 - turns + (turns := sum(fired[row] for row in turn_ends))] += 1
            tally.decisions[decisions] += 1
        tally.rows.update(dict(zip(self.spec.rows, fired, strict=True)))
        return tally

    def _game(self, state: list[int], policy: Policy, random: Random) -> tuple[int, int]:
        """The last owner, and the decisions made."""
        offers_in, fire, fired = self._offers, self._fire, self._fired
        is_chance, has_clock, is_decision = self.is_chance, self.has_clock, self.is_decision
        uniform, random_bits = random.random, random.getrandbits
        layer, decisions, last_clock = self.owner(state), 0, 0
        for _ in range(policy.steps):
            layer = self.settle(layer, state)
            if not (offers := offers_in[layer](state)):
                return (layer, decisions) if self.layers[layer].ends else fault()
            if has_clock[layer]:
                offers, is_clock = self._clock_or_not(offers, decisions - last_clock >= policy.per_clock)
                last_clock = decisions if is_clock else last_clock
            total = offers[-1][0]
            if is_chance[layer]:
                point = int(uniform() * total)
            else:  # as Random.choice does it
                while (point := random_bits(total.bit_length())) >= total:
                    pass
            row, arguments = choice_at(offers, point)
            fired[row] += 1
            decisions += is_decision[row]
            layer = fire[layer][row](state, *arguments)
        return layer, decisions

    def _clock_or_not(self, offers: list[Offer], is_due: bool) -> tuple[list[Offer], bool]:
        kinds: dict[bool, list[Offer]] = {False: [], True: []}
        for _, row, arguments, lasts, weight in offers:
            same = kinds[self.rows[row].kind == "clock"]
            same.append(((same[-1][0] if same else 0) + (len(lasts) or 1), row, arguments, lasts, weight))
        is_clock = bool(kinds[True]) and (is_due or not kinds[False])
        return kinds[is_clock], is_clock


@lru_cache(maxsize=16)
def _shared(spec: ir.Spec, readings: tuple[tuple[str, str], ...]) -> PythonEngine:
    return PythonEngine(spec, dict(readings))


def engine_of(machine: Machine) -> PythonEngine:
    """Machines with the same tables and readings share their code."""
    return _shared(machine.spec, tuple(machine.readings.items()))
