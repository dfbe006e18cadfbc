"""A game's table of risks for the rest of this turn, under each of some plans. A browser can run it too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from pandemic_spec.model.errors import BadInput, listing, quoted
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import RESULT
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.question import read_position, read_question
from pandemic_spec.model.queries.odds.answer import percent
from pandemic_spec.model.queries.odds.assumptions import assumptions, cautions
from pandemic_spec.model.queries.odds.rest import Course, played
from pandemic_spec.model.queries.odds.unstated import Unstated
from pandemic_spec.model.queries.risk.survey import Cell, Chance, Survey
from pandemic_spec.model.queries.saved.game import known_state, resting
from pandemic_spec.model.scenarios.starts import placeholders

LIMIT = 40_000
"""Steps followed for exact figures."""

SAMPLES = 10_000


class Figure(NamedTuple):
    """A chance or a count. Its ends differ if it turns on figures that the question leaves out."""

    low: Fraction | int
    high: Fraction | int
    margin: float | None = None
    """Of an estimate, at 95%."""

    def __str__(self) -> str:
        ends = (str(end) if isinstance(end, int) else percent(end) for end in (self.low, self.high))
        return "~" * (self.margin is not None) + " to ".join(dict.fromkeys(ends))

    def as_json(self) -> dict[str, Any]:
        if isinstance(self.low, int):
            return {"count": self.low} if self.low == self.high else {"count": None, "range": self[:2]}
        if self.margin is not None:
            ends = [round(float(end), 6) for end in (self.low, self.high)]
            estimate = {"range": ends, "margin": round(self.margin, 6), "confidence": 0.95}
            return {"probability": None, "exact": False, "estimate": estimate}
        if self.low != self.high:
            return {"probability": None, "exact": True, "range": [str(self.low), str(self.high)]}
        return {"probability": str(self.low), "exact": True, "percent": round(float(self.low * 100), 6)}


@dataclass
class Plan:
    steps: str
    attempt: Attempt = field(compare=False, repr=False)
    figures: dict[Cell, Figure]
    """A cell of a table is left out if it never came up."""
    unseen: dict[str, float]
    """For each risk that was sampled, the margin of those cells."""
    assumed: list[str]
    warnings: list[str]
    """What must be read before the figures."""
    missing: list[str]
    taken: dict[str, int]
    placeholders: list[str]

    def figure(self, id: str, key: Value = None) -> Figure:
        return self.figures.get((id, key), Figure(Fraction(), Fraction(), self.unseen.get(id)))


class Table(NamedTuple):
    title: str
    columns: dict[str, ir.Risk]
    keys: dict[Value, str]
    """Its lines with their printed names, the likeliest first."""


@dataclass
class Risks:
    spec: ir.Spec = field(compare=False)
    plans: list[Plan]

    def lines(self) -> dict[str, ir.Risk]:
        """The risks that are one figure each."""
        return {id: risk for id, risk in self.spec.risks.items() if not risk.table}

    def tables(self) -> Iterator[Table]:
        """Only the lines that can come up, ordered by the last column and then by those before it."""
        for title in dict.fromkeys(risk.table for risk in self.spec.risks.values() if risk.table):
            columns = {id: risk for id, risk in self.spec.risks.items() if risk.table == title}
            keys = self.spec.ordered(
                {key for plan in self.plans for id, key in plan.figures if id in columns}
            )
            for id in columns if all(isinstance(key, str) for key in keys) else ():
                worst = {key: max(plan.figure(id, key).high for plan in self.plans) for key in keys}
                keys.sort(key=worst.__getitem__, reverse=True)
            if keys:
                yield Table(title, columns, {key: self.spec.symbols.get(key, str(key)) for key in keys})

    def notes(self) -> list[str]:
        """Said before the figures."""
        found = self._of_each([plan.warnings for plan in self.plans])
        margins = [figure.margin for plan in self.plans for figure in plan.figures.values()]
        margins += [margin for plan in self.plans for margin in plan.unseen.values()]
        if any(margin is not None for margin in margins):
            widest = max(margin or 0 for margin in margins) * 100
            found.append(
                f"~ marks an estimate, within {widest:.2g} points at 95% confidence, so a smaller gap "
                "between two lines means nothing. What has ~0% or is not listed may still happen. The other "
                "figures are exact."
            )
        return found

    def assumed(self) -> list[str]:
        return self._of_each(
            [[line for line in plan.assumed if line not in plan.warnings] for plan in self.plans]
        )

    def as_json(self) -> dict[str, Any]:
        tables = list(self.tables())

        def whole(plan: Plan) -> dict[str, Any]:
            cells = {
                id: {str(key): plan.figure(id, key).as_json() for key in table.keys}
                for table in tables
                for id in table.columns
            }
            return {
                "steps": plan.steps,
                "figures": {id: plan.figure(id).as_json() for id in self.lines()},
                "tables": {id: cells.get(id, {}) for id, risk in self.spec.risks.items() if risk.table},
                **{
                    key: getattr(plan, key)
                    for key in ("missing", "taken", "placeholders", "warnings", "assumed")
                },
            }

        titles = {id: {"says": risk.says, "table": risk.table} for id, risk in self.spec.risks.items()}
        return {"game": self.spec.id, "risks": titles, "plans": list(map(whole, self.plans))}

    def _of_each(self, lists: list[list[str]]) -> list[str]:
        """What holds of all the plans is said once."""
        shared = [line for line in lists[0] if all(line in each for each in lists)]
        own = ((number, line) for number, each in enumerate(lists, 1) for line in each if line not in shared)
        return shared + [f"Plan {number}: {line}" for number, line in own]


def risk(
    machine: Machine,
    text: str,
    plans: Sequence[str] = (),
    root: Path | None = None,
    *,
    limit: int = LIMIT,
    samples: int = SAMPLES,
    seed: int = 0,
) -> Risks:
    """`text` is a one-line question. Each plan is steps that follow its own, and may be empty."""
    spec = machine.spec
    if not spec.risks:
        hint = "Declare 'risks' in its header, or use odds."
        raise BadInput(f"{spec.title} has no table of risks", hint=hint)
    course, (_, position, steps) = Course.of(spec, root), read_position(spec, text)
    attempts = []
    for plan in plans or [""]:
        try:
            both = "; ".join(filter(str.strip, (steps, plan.strip().removeprefix("?"))))
            attempts.append(played(read_question(machine, f"{position} ? {both}" if plan.strip() else text)))
        except BadInput as error:
            if plan.strip():
                read_question(machine, text)  # a fault in the position is none of the plan's
                error.subject = ": ".join(filter(None, (f"plan {quoted(plan)}", error.subject)))
            raise
    pairs = zip(plans or [""], attempts, strict=True)
    return Risks(
        spec, [_plan(course, plan.strip(), attempt, limit, samples, seed) for plan, attempt in pairs]
    )


def _known(attempt: Attempt) -> State:
    return known_state(attempt, resting(attempt.question.referee, attempt.stopped, attempt.played))


def _plan(course: Course, steps: str, attempt: Attempt, limit: int, samples: int, seed: int) -> Plan:
    spec, question = course.spec, attempt.question
    machine, state = question.machine, _known(attempt)
    surveys = [first := Survey(course, machine.readings, state)]
    counts = {id: risk.count for id, risk in spec.risks.items() if risk.count}
    counted = first.engine.usage.of_all(counts.values()).variables
    ahead = first.relevance(first.outlook([first.start]))
    unstated = Unstated(question, ahead.exact | ahead.counted | counted, ())
    states = [_known(each) for each in unstated.every(likely=True)] or [state]
    if likely := unstated.attempts(likely=True):
        surveys = [Survey(course, machine.readings, _known(each)) for each in likely]
    found = [each.chances(limit // len(surveys), max(samples // len(surveys), 1), seed) for each in surveys]

    figures, unseen = dict[Cell, Figure](), dict[str, float]()
    for _, margins in found:
        unseen |= {id: max(margin, unseen.get(id, 0)) for id, margin in margins.items()}
    for cell in {cell for chances, _ in found for cell in chances}:
        each = [chances.get(cell, Chance(Fraction(), margins.get(cell[0]))) for chances, margins in found]
        values, errors = [it.value for it in each], [it.margin for it in each if it.margin is not None]
        figures[cell] = Figure(min(values), max(values), max(errors, default=None))
    for id, count in counts.items():
        numbers = [int(machine.value(count, each)) for each in states]
        figures[id, None] = Figure(min(numbers), max(numbers))

    first.owners = {owner for each in surveys for owner in each.owners}
    consulted = first.consulted() | counted | attempt.consulted.variables | attempt.consulted.constants
    has_choices = any(each.has_choices for each in surveys)
    assumed = assumptions(attempt, first, at_random=has_choices)
    if rulings := [id for id in machine.readings if id in consulted | attempt.consulted.rulings]:
        readings = listing(f"{id}={machine.readings[id]}" for id in rulings)
        assumed.append(f"The rules are read as {readings}; other readings were not compared.")
    is_range = any(figure.low != figure.high for figure in figures.values())
    missing = unstated.varying(likely=True) if is_range else []
    stand_ins = placeholders(spec, consulted - question.draft.stated)
    plan = Plan(steps, attempt, figures, unseen, assumed, [], missing, unstated.taken(), stand_ins)
    plan.warnings += _warnings(plan, state, has_choices=has_choices)
    plan.warnings += cautions(attempt, consulted)
    return plan


def _warnings(plan: Plan, state: State, *, has_choices: bool) -> Iterator[str]:
    machine = plan.attempt.question.machine
    if machine.owner(state).ends:
        yield f"The game is {machine.spec.symbols[state[RESULT]] if RESULT in state else 'over'} already."
    if plan.taken and plan.missing:
        yield f"These figures hold for the likeliest {listing(plan.taken)} only."
    elif plan.taken:
        yield f"These figures hold if {listing(f'{name}={count}' for name, count in plan.taken.items())}."
    if wanted := [f"{name}=N" for name in (*plan.missing, *plan.taken)]:
        why = "A range is over figures that were left out. " * bool(plan.missing)
        yield f"{why}Give {listing(wanted)} for the odds at your table."
    if plan.placeholders:
        yield f"This rests on placeholder values: {listing(plan.placeholders)}."
    if has_choices:
        yield "A choice that must be made changes these figures, and is taken to be made at random."
