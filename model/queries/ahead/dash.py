"""A quick look for one way to the condition, led by the way that a looser game takes."""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count

from pandemic_spec.model.compiler.engine import Choice
from pandemic_spec.model.queries.ahead.horizon import Landing
from pandemic_spec.model.queries.ahead.sketch import Sketch


def dash(sketch: Sketch, stop: float) -> tuple[Choice, ...] | None:
    """The nearest position first. Its other moves are tried only once none of its like can get nearer."""
    horizon, budget, order = sketch.horizon, sketch.budget, count()
    engine, seen = horizon.engine, {horizon.start}
    waiting: list[tuple[float, bool, int, Landing, tuple[Choice, ...]]] = [
        (0, False, -1, horizon.opening(), ())
    ]
    while waiting and budget.lasts(stop):
        _, is_aside, _, at, way = heappop(waiting)
        distance, nearer, useless = sketch.place(at.state)
        if not is_aside:
            heappush(waiting, (distance, True, next(order), at, way))
        budget.spent += 2
        for choice, _ in engine.choices(horizon.offers(at.layer, at.state)):
            row = engine.rows[choice[0]].id
            if (row not in nearer) == is_aside and row not in useless:
                budget.spent += 1
                if (to := horizon.land(at.layer, at.state, choice)).verdict:
                    return *way, choice
                if to.verdict is None and to.state not in seen and not sketch.is_hopeless(to.state):
                    seen.add(to.state)
                    heappush(
                        waiting, (sketch.place(to.state).distance, False, next(order), to, (*way, choice))
                    )
    return None
