"""How much a search may do. Steps are counted, so that the same question gets the same answer."""

from __future__ import annotations

from math import inf
from time import process_time

from pandemic_spec.model.queries.odds.turn import Progress

_OFTEN = 1_000


class Budget:
    """Work that is not a step is charged as so many. The `deadline` is in processor time."""

    def __init__(self, limit: int, deadline: float = inf, progress: Progress | None = None) -> None:
        self.limit, self.deadline, self.progress = limit, deadline, progress
        self.spent = 0.0
        self.is_late = False
        self._looked = 0.0

    @property
    def steps(self) -> int:
        return min(round(self.spent), self.limit)

    def share(self, part: float) -> float:
        """Where to stop, after this part of what is left."""
        return self.spent + (self.limit - self.spent) * part

    def lasts(self, stop: float) -> bool:
        if self.spent - self._looked >= _OFTEN:
            self._looked, self.is_late = self.spent, process_time() > self.deadline
            if self.progress:
                self.progress(self.steps, self.limit, "steps")
        return self.spent < stop and not self.is_late
