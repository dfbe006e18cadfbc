"""The chance of a condition when the players do all they can for it, or against it."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from pandemic_spec.model.interpreter.machine import Fired, Machine, Move
from pandemic_spec.model.language.conditions import read_expression
from pandemic_spec.model.notation.log import written_steps
from pandemic_spec.model.queries.ahead.budget import Budget
from pandemic_spec.model.queries.ahead.footing import Footing
from pandemic_spec.model.queries.ahead.graph import Graph, how_likely, whether_possible
from pandemic_spec.model.queries.ahead.horizon import ACTIONS, PLAY, Horizon
from pandemic_spec.model.queries.ahead.nodes import Share
from pandemic_spec.model.queries.ahead.plan import Plan
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.question import read_question
from pandemic_spec.model.queries.odds.answer import LIMIT, chance_json
from pandemic_spec.model.queries.odds.rest import Course, played
from pandemic_spec.model.queries.odds.turn import Bounds, Progress
from pandemic_spec.model.queries.saved.game import known_state

Play: TypeAlias = Literal["best", "worst"]
"""For the condition, which need not be so for the game: `best` makes it likeliest."""

_LATER = 6
"""Branches of a plan that are written out."""


class Later(NamedTuple):
    after: list[str]
    """What has happened since the plan's first steps."""
    steps: list[str]


@dataclass
class PlayedOdds:
    game: str
    attempt: Attempt = field(compare=False, repr=False)
    play: Play
    turns: int | None
    """None in a game that has no turns."""
    chance: Bounds
    """They differ if the search was stopped. The plan is sure of the one that suits the players less."""
    without_events: Fraction | None
    """The exact chance if no event is played, where only that was found."""
    holds_already: bool
    plan: list[str]
    later: list[Later]
    footing: Footing
    limit: int
    steps: int = field(compare=False)

    @property
    def is_exact(self) -> bool:
        return self.chance.low == self.chance.high

    def as_json(self) -> dict[str, Any]:
        unknown = {"probability": None, "exact": False}
        return {
            "game": self.game,
            **(chance_json(self.chance) if self.is_exact else unknown),
            "bounds": [str(end) for end in self.chance],
            "without_events": None if self.without_events is None else str(self.without_events),
            "play": self.play,
            "turns": self.turns,
            "plan": self.plan,
            "later": [branch._asdict() for branch in self.later],
            **self.footing.as_json(),
            "limits": {"steps": self.steps, "limit": self.limit},
        }


def played_odds(
    machine: Machine,
    text: str,
    condition: str,
    play: Play,
    root: Path | None = None,
    *,
    turns: int | None = None,
    limit: int = LIMIT,
    progress: Progress | None = None,
) -> PlayedOdds:
    """`text` is a one-line question, and `root` the spec folder if it is not the package's."""
    test = read_expression(machine.spec, condition, "--of")
    course = Course.of(machine.spec, root).lasting(turns)
    attempt = played(read_question(machine, text))
    state, budget = known_state(attempt, attempt.stopped), Budget(limit, progress=progress)

    def graph_of(kinds: frozenset[str], only: set[int] | None = None) -> Graph:
        horizon = Horizon(course._replace(kinds=kinds), machine.readings, state, test)
        return Graph(horizon, budget, avoid=play == "worst", only=only)

    def of_condition(low: Share, high: Share) -> Bounds:
        return Bounds(*map(Fraction, (low, high) if play == "best" else (1 - high, 1 - low)))

    graphs, without_events = [whole := graph_of(PLAY)], None
    # With fewer kinds of step there are far fewer positions, and a plan that needs no more is still a plan.
    if not _solve(whole) and any(row.kind == "event" for row in machine.spec.rows.values()):
        graphs.append(plain := graph_of(ACTIONS))
        if plain.search(how_likely, budget.share(0.6)):
            without_events = of_condition(plain.root.low, plain.root.high).low
    elif not how_likely(whole.root) and whole.search(whether_possible, budget.share(0.7)) and whole.root.low:
        graphs.append(graph_of(PLAY, Plan(whole).rows()))
        graphs[-1].search(how_likely, budget.share(0.9))
    if graphs[-1].root.low < whole.root.high:
        whole.search(how_likely, limit)
    planned = max(graphs, key=lambda graph: graph.root.low)
    whole.horizon.read |= graphs[-1].horizon.consulted()
    first, later = _written(attempt, Plan(planned))
    return PlayedOdds(
        machine.spec.id,
        attempt,
        play,
        course.turns if course.turn_ends else None,
        of_condition(planned.root.low, whole.root.high),
        None if planned.root.low == whole.root.high else without_events,
        whole.horizon.holds(whole.horizon.start),
        first,
        later,
        Footing.of(attempt, whole.horizon),
        limit,
        budget.steps,
    )


def _solve(graph: Graph) -> bool:
    """With some of the budget left over."""
    budget = graph.budget
    if graph.search(how_likely, budget.share(0.1)):
        return True
    if not graph.has_met:
        graph.use_sketch(budget.share(0.7))
    return graph.search(how_likely, budget.share(0.3))


def _written(attempt: Attempt, plan: Plan) -> tuple[list[str], list[Later]]:
    """Each branch is played on the reference interpreter."""
    referee, rows = attempt.question.referee, attempt.question.machine.spec.rows

    def steps(moves: tuple[Move, ...], start: int, end: int) -> list[str]:
        while end > start and rows[moves[end - 1].row].kind == "pass":
            end -= 1
        state, trace = plan.horizon.state, list[Fired]()
        for number, move in enumerate(moves[:end]):
            state, fired = referee.machine.advance(state, move)
            trace += fired if number >= start else []
        return written_steps(referee, trace)

    first, later, opening = list[str](), list[Later](), 0
    for moves, chosen in islice(plan.branches(), _LATER + 1):
        if chosen:
            later.append(Later(steps(moves, opening, chosen), steps(moves, chosen, len(moves))))
        else:
            first, opening = steps(moves, 0, len(moves)), len(moves)
    return first, later[:_LATER]
