"""Steps from a position that show something. They are replayed on the reference interpreter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pandemic_spec.model.errors import BadInput, RuleFault
from pandemic_spec.model.interpreter.evaluator import Consulted
from pandemic_spec.model.interpreter.machine import Fired, Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.log import written_steps
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.model.positions.reading import PositionReader
from pandemic_spec.model.positions.writing import write_position
from pandemic_spec.model.queries.ahead.horizon import Horizon
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.question import read_question
from pandemic_spec.model.queries.ask.shorthand import as_question
from pandemic_spec.model.queries.saved.game import filled, known_state
from pandemic_spec.model.scenarios.header import new_scenario
from pandemic_spec.properties.search.quest import Quest
from pandemic_spec.properties.search.witness import outcome, value_of

_SHORTENED = 100
"""The most moves in a way that is worth the time to shorten."""


@dataclass(frozen=True)
class Way:
    steps: list[str]
    turn: int
    luck: bool
    """Whether a step is a chance outcome."""
    clock: bool
    question: str | None
    """The position and the steps, for `ask`."""
    is_spelt_out: bool
    """Whether the steps rest on something that was filled in, which the `question` has to say."""
    scenario: dict[str, Any] | None
    consulted: set[str]

    @staticmethod
    def of(
        attempt: Attempt, position: str, quest: Quest, goal: ir.Expression, text: str, moves: Sequence[Move]
    ) -> Way:
        """The `moves` follow the `attempt`, which came of the one-line `position`. `text` is the goal's."""
        machine, start = Machine(quest.tables, quest.readings), known_state(attempt, attempt.stopped)
        state, trace = start, list[Fired]()
        for move in moves:
            state, fired = machine.advance(state, move)
            trace += fired
        steps = written_steps(referee := Referee(machine), trace)
        machine.consulted = Consulted()
        state, trace = start, []
        for step in steps:
            state, fired = referee.play(state, step)
            trace += fired
        if (turn := _turn_met(quest, goal, start, trace)) is None:
            raise RuleFault("the steps that search found do not replay", subject=quest.spec.id)
        rows, used = {fired.move.row for fired in trace}, machine.consulted
        kinds = {machine.spec.rows[id].kind for id in rows}
        consulted = rows | used.variables | used.constants | used.rulings
        line = scenario = None
        is_spelt_out = False
        for each in _questions(attempt, position, start, steps):
            if pasted := _pasted(quest, goal, each, len(steps)):
                line, scenario = each, _scenario(quest, goal, text, *pasted, steps)
                break
            is_spelt_out = True
        return Way(steps, turn, "chance" in kinds, "clock" in kinds, line, is_spelt_out, scenario, consulted)


def shortened(horizon: Horizon, moves: Sequence[Move]) -> tuple[Move, ...]:
    """Without the optional steps that it does not need."""
    best = tuple(moves)
    if len(moves) <= _SHORTENED:
        rows, declines = horizon.engine.spec.rows, horizon.course.declines
        needed = [move for move in moves if move.row not in declines]
        for place in reversed(range(len(needed))):
            end = place + 1
            while end < len(needed) and rows[needed[end].row].kind == "chance":
                end += 1
            if rows[needed[place].row].kind != "chance":
                for fewer in (needed[:place] + needed[place + 1 :], needed[:place] + needed[end:]):
                    if (whole := _completed(horizon, fewer)) is not None:
                        needed, best = fewer, whole
                        break
    return best


def _completed(horizon: Horizon, moves: Sequence[Move]) -> tuple[Move, ...] | None:
    """The way to the condition, if these moves lead there when all else is declined."""
    engine, at, made = horizon.engine, horizon.opening(), list[Move]()
    due = [engine.choice(move) for move in reversed(moves)]
    while at.verdict is None and len(made) < 4 * _SHORTENED:
        offered = [choice for choice, _ in engine.choices(horizon.offers(at.layer, at.state))]
        declining = (choice for choice in offered if horizon.declines[choice[0]])
        if (choice := due.pop() if due and due[-1] in offered else next(declining, None)) is None:
            return None
        at = horizon.land(at.layer, at.state, choice)
        made += (engine.move(*each) for each in (choice, *at.passed))
    return tuple(made) if at.verdict else None


def _turn_met(quest: Quest, goal: ir.Expression, start: State, trace: Sequence[Fired]) -> int | None:
    machine, turn = Machine(quest.spec, quest.readings), 1
    for row, state in [("", start), *((fired.move.row, fired.after) for fired in trace)]:
        turn += row in quest.guide.turn_ends
        if turn <= (quest.turns or turn) and value_of(machine, goal, state.replace(quest.turn, turn)):
            return turn
    return None


def _questions(attempt: Attempt, position: str, start: State, steps: list[str]) -> Iterator[str]:
    """The asker's own words first. Steps can change how a position is filled in, so next it is spelt out."""
    question, joint = attempt.question, "; " if attempt.question.steps else " ? "
    yield (position.strip().rstrip("?; ") + (joint + "; ".join(steps)) * bool(steps)).strip()
    given = {k: n for k, n in (question.draft.figures or {}).items() if k != PLAYERS} | question.given
    earlier = [question.referee.spelt_out(step) for step in question.steps]
    for name, field in write_position(question.machine, question.draft.state).items():
        if isinstance(field, dict) and filled(field):
            yield as_question(given | {name: filled(field)}, earlier + steps, question.components)
    whole, placed = (write_position(question.machine, it) for it in (start, attempt.stopped))
    for left_out in [name for name in whole if whole[name] != placed[name]]:
        yield as_question({name: field for name, field in whole.items() if name != left_out}, steps)
    yield as_question(placed, steps)


def _pasted(quest: Quest, goal: ir.Expression, line: str, count: int) -> tuple[Attempt, State] | None:
    """What `ask` makes of a line, and the state before its last `count` steps, if those meet the goal."""
    with suppress(BadInput):
        attempt = Attempt.of(read_question(Machine(quest.tables, quest.readings), line))
        trace = [fired for step in attempt.played[len(attempt.played) - count :] for fired in step]
        start = trace[0].before if trace else attempt.stopped
        if attempt.refusal is None and _turn_met(quest, goal, start, trace):
            return attempt, start
    return None


def _scenario(
    quest: Quest, goal: ir.Expression, text: str, attempt: Attempt, start: State, steps: list[str]
) -> dict[str, Any]:
    """A scenario fills its position in otherwise than a question, so it is spelt out unless that is moot."""
    question, machine = attempt.question, attempt.question.machine
    referee, given = Referee(machine), write_position(machine, start)
    parsed = [referee.vocabulary.parse(step) for step in steps]
    then = outcome(quest, goal, referee, attempt.stopped, 1)[0]
    with suppress(BadInput):
        short = question.given | question.draft.guessed
        if machine.settle(PositionReader(referee).read(short, {}, parsed, then).state)[0] == start:
            given = short
    header = new_scenario(quest.spec, quest.readings, "witness", f"A way to {text}")
    return header | {"given": given, "when": steps, "then": then}
