"""Random games on the fastest engine at hand. A seed gives the games that `RandomPlayer` plays."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from random import Random
from typing import Literal, NoReturn, TypeAlias

from pandemic_spec.model.compiler.engine import FAULTS, Engine
from pandemic_spec.model.compiler.layout import Packed, TooLarge
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.compiler.tally import UNFINISHED, Policy, Tally, game_seed
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.chance import PER_CLOCK, RandomPlayer
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State, Value

__all__ = ["STEPS", "UNFINISHED", "Playouts", "Tally", "game_seed"]

STEPS = 100_000
"""Decisions and chance steps in one game. Past this it counts as unfinished."""

Wanted: TypeAlias = Literal["fastest", "native", "python"]


class Playouts:
    """From `start`, or from any other state with its options."""

    def __init__(
        self,
        spec: ir.Spec,
        readings: Mapping[str, str],
        start: State,
        turn_ends: Collection[str] = (),
        per_clock: int = PER_CLOCK,
        engine: Wanted = "fastest",
    ) -> None:
        options = {name: start[name] for name, variable in spec.state.items() if variable.option}
        self.why_not_native: str | None = None
        self.engine: Engine
        try:
            self.engine = (PythonEngine if engine == "python" else _native)(spec, readings, options)
        except BadInput as error:
            if engine != "fastest":
                raise
            self.engine, self.why_not_native = PythonEngine(spec, readings, options), error.cause
        self.policy = Policy(frozenset(turn_ends), per_clock, STEPS)
        self._start = self.engine.layout.pack_state(start)

    def tally(
        self, seed: int, numbers: Iterable[int], start: Packed | None = None, per_clock: int | None = None
    ) -> Tally:
        start = self._start if start is None else start
        policy = self.policy if per_clock is None else self.policy._replace(per_clock=per_clock)
        if isinstance(numbers, range) and numbers.step == 1:
            return self._play(start, policy, seed, numbers)
        tally = Tally()
        for number in numbers:
            tally.add(self._play(start, policy, seed, range(number, number + 1)))
        return tally

    def _play(self, start: Packed, policy: Policy, seed: int, numbers: range) -> Tally:
        with suppress(*FAULTS):
            return self.engine.play(list(start), policy, seed, numbers)
        while len(numbers) > 1:  # the first game at fault is in the first half, or else in the second
            self._play(start, policy, seed, numbers[: len(numbers) // 2])
            numbers = numbers[len(numbers) // 2 :]
        return self._explain(start, policy, game_seed(seed, numbers[0]))

    def _explain(self, start: Packed, policy: Policy, seed: int) -> NoReturn:
        """Play the same game on the reference interpreter, which names the fault."""
        machine = self.engine.reference
        player = RandomPlayer(machine, Random(seed), policy.per_clock)
        state = machine.settle(self.engine.layout.unpack_state(start))[0]
        for _ in range(policy.steps):
            if machine.owner(state).ends:
                break
            state = machine.advance(state, player.move(state))[0]
        raise TooLarge("a row has too many ways to choose its parameters", subject=machine.spec.id)


def _native(spec: ir.Spec, readings: Mapping[str, str], options: Mapping[str, Value]) -> Engine:
    try:
        from pandemic_spec.model.compiler.native.engine import NativeEngine
    except (ImportError, OSError, RuntimeError) as error:  # wasmtime has no build for some machines
        raise BadInput(f"wasmtime cannot be loaded here ({error})") from None
    return NativeEngine(spec, readings, options)
