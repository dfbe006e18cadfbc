"""Many random games, on one core or several."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from pandemic_spec.model.compiler.playouts import Playouts, Tally, Wanted
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.workers import Workers, in_threads

_BATCH = {"python": 100, "native": 2_048}
_BATCHES = 2_000


@dataclass(frozen=True)
class Simulation:
    """It can be sent to another process, which compiles the game for itself."""

    spec: ir.Spec
    readings: Mapping[str, str]
    start: State
    turn_ends: frozenset[str]
    per_clock: int
    seed: int
    engine: Wanted = "fastest"

    @cached_property
    def playouts(self) -> Playouts:
        return Playouts(self.spec, self.readings, self.start, self.turn_ends, self.per_clock, self.engine)

    def run(self, games: int, jobs: int = 1) -> Iterator[Tally]:
        """The tally of each batch of games."""
        name = self.playouts.engine.name
        size = max(_BATCH[name], games // _BATCHES) if name == "python" else _BATCH[name]
        firsts = range(0, games, size)
        batches = (range(first, min(first + size, games)) for first in firsts)
        if name == "native":
            yield from in_threads(self._play, batches, jobs)
        elif jobs == 1 or len(firsts) == 1:
            yield from map(self._play, batches)
        else:
            with Workers(replace(self, engine="python")._play, jobs) as workers:
                yield from (tally for _, tally in workers.run(list(batches)))

    def _play(self, batch: range) -> Tally:
        return self.playouts.tally(self.seed, batch)
