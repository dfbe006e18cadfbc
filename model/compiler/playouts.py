"""Random games on packed states. With the same seed, each is the game that `RandomPlayer` plays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from operator import add
from random import Random
from typing import Any, NoReturn

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import Offer
from pandemic_spec.model.compiler.layout import TooLarge
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.compiler.runtime import FAULTS, fault
from pandemic_spec.model.interpreter.chance import PER_CLOCK, RandomPlayer
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import RESULT
from pandemic_spec.model.language.values import State

STEPS = 100_000
"""Decisions and chance steps in one game. Past this it counts as unfinished."""

UNFINISHED = "unfinished"


@dataclass
class Tally:
    """Its size does not grow with the number of games."""

    results: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    """How many games ended in each turn."""
    decisions: Counter[int] = field(default_factory=Counter)
    """How many games had each number of decisions. Passing a window is not one."""
    rows: Counter[str] = field(default_factory=Counter)

    def add(self, other: Tally) -> None:
        self.results += other.results
        self.turns += other.turns
        self.decisions += other.decisions
        self.rows += other.rows


def game_seed(seed: int, number: int) -> int:
    """Each game has its own, so that results do not depend on how games are shared among processes."""
    return (abs(seed) << 1 | (seed < 0)) << 64 | number


class Playouts:
    def __init__(
        self,
        spec: ir.Spec,
        readings: Mapping[str, str],
        start: State,
        turn_ends: Collection[str] = (),
        per_clock: int = PER_CLOCK,
    ) -> None:
        options = {name: start[name] for name, variable in spec.state.items() if variable.option}
        self.engine = engine = PythonEngine(spec, readings, options)
        self.start, self.per_clock = start, per_clock
        self._packed = engine.layout.pack_state(start)
        self._turn_ends = [engine.numbers[id] for id in turn_ends]
        self._is_decision = [row.kind in ("decision", "event") for row in engine.rows]
        kinds = [{row.kind for row in spec.rows_of[id]} for id in spec.layers]
        self._is_chance = ["chance" in found for found in kinds]
        self._has_clock = ["clock" in found for found in kinds]

    def tally(self, seed: int, numbers: Iterable[int]) -> Tally:
        tally, random, engine = Tally(), Random(), self.engine
        total = [0] * len(engine.rows)
        for number in numbers:
            random.seed(game_seed(seed, number))
            fired = [0] * len(total)
            try:
                state, layer, decisions = self.play(random, fired)
            except FAULTS:
                self._explain(game_seed(seed, number))
            tally.results[self._result(state) if engine.layers[layer].ends else UNFINISHED] += 1
            tally.turns[1 + sum(fired[row] for row in self._turn_ends)] += 1
            tally.decisions[decisions] += 1
            total = list(map(add, total, fired))
        tally.rows.update(dict(zip(engine.spec.rows, total, strict=True)))
        return tally

    def play(self, random: Random, fired: list[int]) -> tuple[list[Any], int, int]:
        """One game's last state, its owner, and the decisions made. It is one function, for speed."""
        engine, state = self.engine, list(self._packed)
        force, offers_in, fire, members = (
            engine.force,
            engine.offers_in,
            engine.fire_in,
            engine.layout.members,
        )
        is_chance, has_clock, is_decision = self._is_chance, self._has_clock, self._is_decision
        uniform, random_bits = random.random, random.getrandbits
        layer, decisions, last_clock = engine.owner(state), 0, 0
        for _ in range(STEPS):
            run = 0
            while (forced := force[layer]) is not None and (owner := forced(state, fired)) is not None:
                layer, run = owner, run + 1
                if run > limits.FORCED_STEPS:
                    fault()
            offers = offers_in[layer](state)
            if not offers:
                return (state, layer, decisions) if engine.layers[layer].ends else fault()
            if has_clock[layer]:
                offers, is_clock = self._clock_or_not(offers, decisions - last_clock >= self.per_clock)
                last_clock = decisions if is_clock else last_clock
            total = offers[-1][0]
            if is_chance[layer]:
                point = int(uniform() * total)
            else:  # as Random.choice does it
                while (point := random_bits(total.bit_length())) >= total:
                    pass
            for end, row, arguments, mask, weight in offers:  # noqa: B007
                if point < end:
                    break
            fired[row] += 1
            decisions += is_decision[row]
            if mask:
                # Decks seldom recur, and would crowd out of the memo the small sets that do.
                values = mask
                layer = fire[layer][row](state, *arguments, values[(point - end) // weight])
            else:
                layer = fire[layer][row](state, *arguments)
        return state, layer, decisions

    def _clock_or_not(self, offers: list[Offer], is_due: bool) -> tuple[list[Offer], bool]:
        kinds: dict[bool, list[Offer]] = {False: [], True: []}
        for _, row, arguments, mask, weight in offers:
            same = kinds[self.engine.rows[row].kind == "clock"]
            same.append(((same[-1][0] if same else 0) + (len(mask) or 1), row, arguments, mask, weight))
        is_clock = bool(kinds[True]) and (is_due or not kinds[False])
        return kinds[is_clock], is_clock

    def _result(self, state: list[Any]) -> str:
        layout, variable = self.engine.layout, self.engine.spec.state.get(RESULT)
        return str(layout.unpack(state[layout.cells[RESULT].start], variable.type)) if variable else "over"

    def _explain(self, seed: int) -> NoReturn:
        """Play the same game on the reference interpreter, which names the fault."""
        machine = self.engine.reference
        player, state = RandomPlayer(machine, Random(seed), self.per_clock), machine.settle(self.start)[0]
        while not machine.owner(state).ends:
            state = machine.advance(state, player.move(state))[0]
        raise TooLarge("a row has too many ways to choose its parameters", subject=machine.spec.id)
