"""Can it still happen, from a position? Search finds a way, or goes through all that there are."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from time import process_time
from typing import Any, Literal

from pandemic_spec.model.interpreter.machine import Machine, Move
from pandemic_spec.model.language.conditions import read_expression
from pandemic_spec.model.language.ir.usage import Usage
from pandemic_spec.model.queries.ahead.budget import Budget
from pandemic_spec.model.queries.ahead.footing import Footing
from pandemic_spec.model.queries.ahead.graph import Graph, whether_possible, whether_sure
from pandemic_spec.model.queries.ahead.horizon import ANYTHING, PLAY, Horizon
from pandemic_spec.model.queries.ahead.plan import Plan
from pandemic_spec.model.queries.ask.question import read_question
from pandemic_spec.model.queries.odds.counting import LAST_TURN
from pandemic_spec.model.queries.odds.rest import Course, played
from pandemic_spec.model.queries.odds.turn import Progress
from pandemic_spec.model.queries.saved.game import known_state
from pandemic_spec.properties.search.beam import Search
from pandemic_spec.properties.search.quest import Quest
from pandemic_spec.properties.search.way import Way, shortened

_BEAM_STEP = 2
"""The steps that could be followed in the time of one of the beam's, which scores each position."""

_FIRST = 0.08


@dataclass(frozen=True)
class Prospect:
    game: str
    verdict: Literal["yes", "never", "unknown"]
    turns: int | None
    way: Way | None
    is_forced: bool | None
    """Whether the players can have it whatever chance brings, if no timer runs out. None if not known."""
    has_clock: bool
    needs_clock: bool
    """Whether it is known not to happen unless a timer runs out."""
    ruled_out_by: list[str] | None
    """The variables that show a `never`, unless every way was followed."""
    footing: Footing
    budget: Budget

    def as_json(self) -> dict[str, Any]:
        way, budget = self.way, self.budget
        proof = {"by": "search" if self.ruled_out_by is None else "looser game", "reads": self.ruled_out_by}
        return {
            "game": self.game,
            "verdict": self.verdict,
            "forced": self.is_forced,
            "steps": way and way.steps,
            "question": way and way.question,
            "scenario": way and way.scenario,
            "turn": way and way.turn,
            "origin": way and "search",
            "stored": None,
            "proof": proof if self.verdict == "never" else None,
            **self.footing.as_json(),
            "limits": {"steps": budget.steps, "limit": budget.limit, "turns": self.turns},
        }


class Onward:
    """One condition about one position, a one-line question. Making one checks both."""

    def __init__(
        self, machine: Machine, position: str, text: str, root: Path | None, turns: int | None, seed: int = 0
    ) -> None:
        self.position, self.text, self.turns, self.seed = position, " ".join(text.split()), turns, seed
        self.course = Course.of(machine.spec, root).lasting(turns)
        self.attempt = played(read_question(machine, position))
        self.state = known_state(self.attempt, self.attempt.stopped)
        self.quest = Quest(machine, root, turns=turns, with_setup=True, position=self.state)
        self.goal = read_expression(self.quest.spec, text, "condition")
        if turns is None:
            is_counted = self.quest.turn in Usage(self.quest.spec).of(self.goal).variables
            self.course = self.course._replace(turns=LAST_TURN if is_counted else None)

    def answer(self, limit: int, seconds: float, progress: Progress | None = None) -> Prospect:
        spec, budget = self.course.spec, Budget(limit, process_time() + seconds, progress)
        has_clock = any(row.kind == "clock" for row in spec.rows.values())
        play = self._graph(PLAY, budget)
        anything = self._graph(ANYTHING, budget) if has_clock else play
        play.search(whether_sure, budget.share(0.04))
        moves = self._find(play, anything)
        if moves is not None and any(spec.rows[move.row].kind in ("chance", "clock") for move in moves):
            play.search(whether_sure, budget.share(0.3))
        if play.root.low == 1:
            moves = Plan(play).line()
        way = (
            None
            if moves is None
            else Way.of(self.attempt, self.position, self.quest, self.goal, self.text, moves)
        )
        is_forced = True if play.root.low == 1 or (way and not way.luck and not way.clock) else None
        is_never = anything.root.high == 0
        anything.horizon.read |= play.horizon.consulted() | (way.consulted if way else set())
        if way and not way.luck and not way.clock:  # then it rests on nothing but its own steps
            anything.horizon.owners, anything.horizon.read = set(), way.consulted
        return Prospect(
            spec.id,
            "yes" if way else "never" if is_never else "unknown",
            self.turns,
            way,
            False if play.root.high < 1 else is_forced,
            has_clock,
            has_clock and play.root.high == 0,
            sorted(anything.sketch.tracked) if anything.sketch.is_hopeless(anything.horizon.start) else None,
            Footing.of(self.attempt, anything.horizon),
            budget,
        )

    def _graph(self, kinds: frozenset[str], budget: Budget) -> Graph:
        course = self.course._replace(kinds=kinds)
        return Graph(Horizon(course, self.quest.readings, self.state, self.goal, lenient=True), budget)

    def _find(self, play: Graph, anything: Graph) -> tuple[Move, ...] | None:
        """Each method gets a little of the budget, and then more."""
        budget = play.budget
        if play.search(whether_possible, budget.share(0.06)) and play.root.low:
            return Plan(play).line()
        if anything is not play:
            anything.search(whether_possible, budget.share(0.05))
        for share in (_FIRST, 0.5):
            if whether_possible(anything.root):
                break
            if moves := self._by_beam(anything.horizon, budget, budget.share(share)):
                return moves
            if share == _FIRST:
                anything.use_sketch(budget.share(0.8))
            anything.search(whether_possible, budget.share(2 * share))
        return Plan(anything).line() if anything.root.low else None

    @cached_property
    def _beam(self) -> Search:
        return Search(self.quest, self.goal, self.seed)

    def _by_beam(self, horizon: Horizon, budget: Budget, stop: float) -> tuple[Move, ...] | None:
        beam = self._beam
        while not beam.value and budget.lasts(stop):
            before = beam.states
            next(beam.steps)
            budget.spent += _BEAM_STEP * (beam.states - before + 1)
        best = beam.best()
        return shortened(horizon, best.moves) if best and best.value else None
