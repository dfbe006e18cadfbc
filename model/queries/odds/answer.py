"""The chance that a condition comes true before this turn ends, or one of the next."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import takewhile
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.conditions import read_expression
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.question import Question, read_question
from pandemic_spec.model.queries.odds.assumptions import assumptions, cautions, not_compared
from pandemic_spec.model.queries.odds.rest import Course, played
from pandemic_spec.model.queries.odds.turn import Bounds, Progress, Turn
from pandemic_spec.model.queries.odds.unstated import Unstated
from pandemic_spec.model.queries.odds.what_if import WhatIf, optional_moves
from pandemic_spec.model.queries.saved.game import known_state
from pandemic_spec.model.scenarios.starts import placeholders

LIMIT = 250_000
"""Steps followed for an exact answer."""

SAMPLES = 10_000

_OTHER_READINGS = 30_000
"""Steps followed, in all, to see whether another reading changes an answer."""

_Z = 1.96


class Estimate(NamedTuple):
    hits: int
    samples: int
    most_hits: int = 0
    """Where several positions fit the question, `hits` are the fewest in any of them."""

    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""

        def end(hits: int, side: int) -> float:
            half = _Z * sqrt(hits * (self.samples - hits) / self.samples + _Z**2 / 4)
            return (hits + _Z**2 / 2 + side * half) / (self.samples + _Z**2)

        return max(end(self.hits, -1), 0), min(end(max(self.hits, self.most_hits), 1), 1)


@dataclass
class Odds:
    game: str
    attempt: Attempt = field(compare=False, repr=False)
    chance: Bounds | Estimate
    assumed: list[str]
    placeholders: list[str]
    other_readings: dict[str, Bounds] = field(default_factory=dict)
    """Each RULING=READING that changes the answer."""
    missing: list[str] = field(default_factory=list)
    """The figures that the question leaves out and that `chance` ranges over."""
    taken: dict[str, int] = field(default_factory=dict)
    """Those that it was taken to imply, where others are possible and may change the answer."""
    otherwise: Bounds | None = None
    """The odds whatever those are, if that was quick to work out."""
    warnings: list[str] = field(default_factory=list)
    declines: bool = False
    """Whether an optional step is on offer and the condition does not hold yet."""
    what_if: WhatIf = field(default_factory=WhatIf)
    turns: int = 1

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            **chance_json(self.chance),
            "turns": self.turns,
            "missing": self.missing,
            "taken": self.taken,
            "otherwise": self.otherwise and [str(end) for end in self.otherwise],
            "warnings": self.warnings,
            "assumed": self.assumed,
            "placeholders": self.placeholders,
            "other_readings": [
                {"reading": id, **chance_json(each)} for id, each in self.other_readings.items()
            ],
            **{
                key: [{name: words, **chance_json(each)} for words, each in changes.items()]
                for key, name, changes in (
                    ("other_steps", "steps", self.what_if.steps),
                    ("other_facts", "given", self.what_if.facts),
                )
            },
        }


def chance_json(chance: Bounds | Estimate) -> dict[str, Any]:
    """`probability` is there only if it is exact and no choice changes it."""
    if isinstance(chance, Estimate):
        interval = [round(end, 6) for end in chance.interval()]
        estimate = {"value": chance.hits / chance.samples, "interval": interval, "samples": chance.samples}
        return {"probability": None, "exact": False, "estimate": estimate | {"confidence": 0.95}}
    if chance.low != chance.high:
        return {"probability": None, "exact": True, "range": [str(chance.low), str(chance.high)]}
    return {"probability": str(chance.low), "exact": True, "percent": round(float(chance.low * 100), 6)}


def odds(
    machine: Machine,
    text: str,
    condition: str,
    root: Path | None = None,
    *,
    limit: int = LIMIT,
    samples: int = SAMPLES,
    seed: int = 0,
    what_if: bool = True,
    subject: str = "--of",
    turns: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """`text` is a one-line question, and `root` the spec folder if it is not the package's.

    With `what_if`, the optional steps and other values of what was not given are tried too, for one turn.
    """
    test = read_expression(machine.spec, condition, subject)
    course, question = Course.of(machine.spec, root).lasting(turns), read_question(machine, text)
    turn = _turn(course, attempt := played(question), test)
    chance, question = _chance([turn], limit, samples, seed, progress), attempt.question
    cost = min(turn.steps, limit)
    consulted = turn.consulted() | attempt.consulted.variables | attempt.consulted.constants
    stand_ins = placeholders(machine.spec, consulted - question.draft.stated)
    answer = Odds(machine.spec.id, attempt, chance, _assumptions(attempt, turn, chance), stand_ins)

    unstated = Unstated(question, turn.consulted(), turn.engine.usage.of(test).variables)
    answer.turns = turns or 1
    if answer.turns > 1:
        # A few decks span the odds of one turn, but not of several, so the answer is for the one assumed.
        answer.taken = unstated.as_in(attempt)
    elif likely := [_turn(course, each, test) for each in unstated.attempts(likely=True)]:
        answer.chance = _chance(likely, limit if isinstance(chance, Bounds) else 0, samples, seed, progress)
        answer.missing = unstated.varying(likely=True) if answer.chance != chance else []
    if answer.turns == 1 and (taken := unstated.taken()):
        possible = unstated.attempts(likely=False) if cost * 4 <= _OTHER_READINGS else []
        if possible and cost * len(possible) <= limit and isinstance(answer.chance, Bounds):
            whole = _chance([_turn(course, each, test) for each in possible], limit, 1, seed)
            answer.otherwise = whole if isinstance(whole, Bounds) else None
        if answer.otherwise == answer.chance:
            answer.otherwise = None
        else:
            answer.taken = taken

    rulings = [id for id in machine.readings if id in consulted | attempt.consulted.rulings]
    if isinstance(chance, Bounds) and not answer.missing and cost * len(rulings) <= _OTHER_READINGS:
        rulings = [id for id in rulings if not _try_readings(answer, course, question, test, id)]
    if rulings:
        answer.assumed.append(not_compared(machine, rulings))
    answer.warnings = cautions(attempt, turn.consulted())
    answer.declines = not turn.holds(turn.start) and any(optional_moves(attempt, turn))
    if what_if and answer.turns == 1 and not turn.holds(turn.start):
        answer.what_if = WhatIf.of(attempt, turn, chance if isinstance(chance, Bounds) else None, limit // 5)
    return answer


def _chance(
    turns: list[Turn], limit: int, samples: int, seed: int, progress: Progress | None = None
) -> Bounds | Estimate:
    """From the least to the greatest odds of any of the turns."""
    exact = list(takewhile(bool, (turn.exact(limit, progress) for turn in turns)))
    if len(exact) == len(turns):
        ends = [end for bounds in exact for end in bounds or ()]
        return Bounds(min(ends), max(ends))
    random = Random(seed)
    hits = [0] * len(turns)
    for done in range(samples * len(turns)):
        hits[done // samples] += turns[done // samples].sample(random)
        if progress:
            progress(done, samples * len(turns), "samples")
    return Estimate(min(hits), samples, max(hits))


def _turn(course: Course, attempt: Attempt, test: ir.Expression) -> Turn:
    return Turn(course, attempt.question.machine.readings, known_state(attempt, attempt.stopped), test)


def _try_readings(answer: Odds, course: Course, question: Question, test: ir.Expression, ruling: str) -> bool:
    """Note each other reading of a ruling that changes the answer; say whether all could be worked out."""
    machine, settled = question.machine, True
    for reading in machine.spec.rulings[ruling].readings:
        if reading != machine.readings[ruling]:
            chance = None
            with suppress(BadInput):
                other = question.under({ruling: reading})
                chance = _turn(course, played(other), test).exact(_OTHER_READINGS)
            if chance is None:
                settled = False
            elif chance != answer.chance:
                answer.other_readings[f"{ruling}={reading}"] = chance
    return settled


def _assumptions(attempt: Attempt, turn: Turn, chance: Bounds | Estimate) -> list[str]:
    if turn.holds(turn.start):
        return ["The condition holds already.", *attempt.question.draft.assumed]
    chooses = any(row.kind == "decision" and row.id not in turn.course.declines for row in turn.tried())
    return assumptions(attempt, turn, at_random=chooses and isinstance(chance, Estimate))


def percent(share: Fraction | float) -> str:
    """Three figures, and never 0% or 100% for what is only nearly so."""
    text = f"{float(share) * 100:.3g}"
    if text == "100" and share != 1:
        return "over 99.9%"
    return "under 0.0001%" if "e" in text else f"{text}%"
