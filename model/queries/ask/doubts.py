"""What an answer depends on: readings of the rules, and facts that the question left out."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from pandemic_spec.model.errors import BadInput, listing
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.language.forms import PHASE, SETUP, UNTIL
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.arguments import write
from pandemic_spec.model.notation.refusals import Refused
from pandemic_spec.model.notation.written import Written
from pandemic_spec.model.positions.helper import Hindsight, helper_for
from pandemic_spec.model.queries.ask.ahead import later_window
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.question import Question
from pandemic_spec.model.queries.ask.typed_steps import Typed
from pandemic_spec.model.queries.lookup.stages import Stages
from pandemic_spec.model.queries.saved.game import known_state
from pandemic_spec.model.text.words import narrated

_READINGS_TRIED = 256
_STEPS_SHOWN = 6


@dataclass(frozen=True)
class Alternative:
    """An outcome under other readings."""

    readings: dict[str, str]
    """Those that differ from the ones in force."""
    attempt: Attempt


def other_readings(usual: Attempt, pinned: Collection[str]) -> list[Alternative]:
    """The least changes of reading that change the outcome. Only a ruling that was consulted can."""
    machine = usual.question.machine
    found: list[Alternative] = []
    queue = [Alternative({}, usual)]
    tried: list[dict[str, str]] = []
    for known in islice(queue, _READINGS_TRIED):
        for ruling in sorted(known.attempt.consulted.rulings - {*pinned, *known.readings}):
            for reading in machine.spec.rulings[ruling].readings.keys() - {machine.readings[ruling]}:
                readings = {**known.readings, ruling: reading}
                if readings in tried or any(other.readings.items() <= readings.items() for other in found):
                    continue
                tried.append(readings)
                # A position or a step that makes no sense under a reading has no outcome to compare.
                with suppress(BadInput):
                    other = Alternative(readings, Attempt.of(usual.question.under(readings)))
                    (found if other.attempt.differs(usual) else queue).append(other)
    return sorted(found, key=lambda other: list(other.readings.items()))


def unless(usual: Attempt) -> list[str]:
    """Each unstated fact that was tried and changes the outcome, with how."""
    question = usual.question
    if question.draft.defined(PHASE) == SETUP:
        return []  # before the deal there is nothing to leave out
    hindsight = Hindsight(usual.state, usual.consulted, usual.refusal is not None)
    found: dict[str, str] = {}
    helper = helper_for(question.machine.spec)
    for doubt in helper.doubts(helper.sheet(question.draft), hindsight):
        if doubt.fact not in found:
            with suppress(BadInput):
                other = Attempt.of(question.varied(doubt.given, figures=doubt.figures))
                # Of a refusal, a fact that would only bring an earlier one tells nothing.
                if other.differs(usual) and (usual.refusal is None or len(other.played) > len(usual.played)):
                    found[doubt.fact] = other.summary(usual)
    return [f"unless {fact}: then {outcome}" for fact, outcome in found.items()]


def _known_moves(attempt: Attempt, state: State) -> list[Move]:
    """Not those that take a card which was put somewhere only to fill the position."""
    machine, known = attempt.question.machine, known_state(attempt, state)
    moves = machine.moves(state)
    if known == state:
        return moves
    still = set(machine.moves(known))
    return [move for move in moves if move in still or machine.spec.rows[move.row].kind == "chance"]


def remedies(attempt: Attempt) -> Iterator[str]:
    """What would be legal in place of a refused step."""
    question = attempt.question
    machine, step = question.machine, question.steps[len(attempt.played)]
    for other in step.others if isinstance(step, Typed) else ():
        try:
            question.referee.play(attempt.stopped, other)
        except (Refused, BadInput) as error:
            if (
                isinstance(error, Refused)
                and attempt.refusal
                and error.refusal.reason != attempt.refusal.reason
            ):
                yield f"Nor is '{question.referee.spelt_out(other)}' legal. {error.refusal.reason}"
    if (later := later_window(attempt)) is not None:
        when = "once the steps before it are given, " if later.awaited else ""
        steps = f"{UNTIL} {later.layer.window}; {question.referee.spelt_out(step)}"
        yield f"It is allowed later this turn: {when}write '{steps}'."
    waits = list(question.referee.waits(attempt.stopped))
    legal = [write(machine, state, move) for state, _ in waits for move in _known_moves(attempt, state)]
    end, passed = waits[-1]
    if attempt.refusal and attempt.refusal.rule == machine.owner(end).id and passed:
        meanwhile = " ".join(narrated(machine, fired) for fired in passed[:_STEPS_SHOWN])
        yield f"Play goes on before the step is tried. {meanwhile}"
        legal = [write(machine, end, move) for move in _known_moves(attempt, end)]
    alike = list(dict.fromkeys(str(other) for other in legal if other.verb == step.verb))
    if alike and later is None:
        yield f"Legal instead: {the_first_few(alike)}."
    elif later is None and legal and attempt.refusal and attempt.refusal.guard is None:
        usual = {long.runs[0].form.verb: long.form.verb for long in machine.spec.steps.values()}
        verbs = [usual.get(other.verb, other.verb) for other in legal]
        yield f"What can come next: {', '.join(dict.fromkeys(verbs))}."
        if windows := _windows_of(question, step):
            yield f"'{step.verb}' has its moment at {listing(windows)}, which is past or yet to come."


def the_first_few(steps: list[str]) -> str:
    more = len(steps) - _STEPS_SHOWN
    return "; ".join(steps[:_STEPS_SHOWN]) + f"; and {more} more" * (more > 0)


def _windows_of(question: Question, step: Written) -> list[str]:
    """Less those that only another reading opens."""
    machine, rows = question.machine, question.referee.vocabulary.opening_rows(step.verb)
    stages = Stages(machine.spec, machine.readings)
    shut = {layer.id for stage, layer in stages.owners.items() if not stages.entrances[stage]}
    offered = (machine.spec.layers[id] for row in rows for id in row.layers if id not in shut)
    return list(dict.fromkeys(layer.window for layer in offered if layer.window))
