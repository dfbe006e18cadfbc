"""Whole games that show something. Each is replayed on the reference interpreter before it is believed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pandemic_spec.model.compiler import FastMachine
from pandemic_spec.model.errors import BadInput, RuleFault
from pandemic_spec.model.interpreter.evaluator import Consulted
from pandemic_spec.model.interpreter.machine import Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import PHASE, RESULT, SETUP
from pandemic_spec.model.language.ir.usage import Usage
from pandemic_spec.model.language.values import State, Table
from pandemic_spec.model.notation.log import written_steps
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.notation.refusals import Refused
from pandemic_spec.model.positions.reading import PositionReader
from pandemic_spec.model.positions.writing import write_position
from pandemic_spec.model.scenarios.files import Case, read_cases
from pandemic_spec.model.scenarios.header import new_scenario
from pandemic_spec.model.scenarios.starts import Start, placeholders
from pandemic_spec.properties.search.quest import Quest


@dataclass(frozen=True)
class Witness:
    scenario: dict[str, Any]
    value: int
    """Of the goal, at its best; 1 for a condition that holds."""
    turn: int
    lasts: bool
    """Whether the goal still has that value where the scenario ends."""
    placeholders: list[str]
    stored: str | None = None
    """The scenario that it was taken from, unless search has just found it."""


def found(quest: Quest, goal: ir.Expression, start: Start, moves: Sequence[Move], title: str) -> Witness:
    machine = FastMachine(quest.spec, quest.readings)
    state, trace = machine.settle(start.state)
    for move in moves:
        state, fired = machine.advance(state, move)
        trace += fired
    witness = replayed(quest, goal, start.given, written_steps(Referee(machine), trace), title)
    if witness is None:
        raise RuleFault(
            "the game that search found does not replay from its written steps", subject=quest.spec.id
        )
    return witness


def replayed(
    quest: Quest,
    goal: ir.Expression,
    given: Mapping[str, Any],
    steps: Sequence[str],
    title: str,
    engine: type[Machine] = Machine,
) -> Witness | None:
    """The steps up to the best moment. None if they are no game from set-up, or no moment of it counts."""
    machine = engine(quest.spec, quest.readings)
    referee, counts = Referee(machine), quest.counts()
    state = PositionReader(referee).read(given).state
    if all(state != start.state for start in quest.starts):
        return None
    machine.consulted = Consulted()
    best: tuple[int, int, int, State] | None = None
    rows: set[str] = set()
    moments = [state]
    for played, step in enumerate([None, *steps]):
        try:
            state, trace = machine.settle(state) if step is None else referee.play(state, step)
        except Refused:
            break
        rows.update(fired.move.row for fired in trace)
        for moment in [*moments, *(fired.after for fired in trace)]:
            value = value_of(machine, goal, moment)
            if value is not None and (best is None or value > best[0]) and machine.value(counts, moment):
                best = value, moment[quest.turn], played, state
        moments = []
    if best is None:
        return None
    value, turn, played, state = best
    stand_ins = placeholders(quest.spec, machine.consulted.variables | machine.consulted.constants | rows)
    then, lasts = outcome(quest, goal, referee, state, value)
    body = {"given": dict(given), "when": list(steps[:played]), "then": then}
    header = new_scenario(quest.spec, quest.readings, "witness", title)
    return Witness(header | body, value, turn, lasts, stand_ins)


def outcome(
    quest: Quest, goal: ir.Expression, referee: Referee, state: State, value: int
) -> tuple[dict[str, Any], bool]:
    """The `then` of a scenario whose steps end here, and whether the goal still has its `value` there."""
    machine = referee.machine
    state = referee.pass_windows(state)[0]
    lasts = value_of(Machine(quest.spec, quest.readings), goal, Table({quest.turn: 1, **state})) == value
    shown = {RESULT, *(Usage(quest.spec).of(goal).variables if lasts else ())} - {quest.turn}
    then = {name: field for name, field in write_position(machine, state).items() if name in shown}
    return then, lasts


def stored(quest: Quest, goal: ir.Expression, title: str) -> Witness | None:
    """The best of the whole games kept with the tables, among the records and the scenarios."""
    best: tuple[tuple[int, int], Case, list[str]] | None = None
    for case in _whole_games(quest):
        steps = [step for step in case.scenario.when if isinstance(step, str)]
        with suppress(BadInput):  # house rules and readings may make nonsense of it
            witness = replayed(quest, goal, case.scenario.given, steps, title, FastMachine)
            if witness and (best is None or (witness.value, -witness.turn) > best[0]):
                best = (witness.value, -witness.turn), case, witness.scenario["when"]
    witness = best and replayed(quest, goal, best[1].scenario.given, best[2], title)
    return replace(witness, stored=best[1].scenario.id) if best and witness else None


def _whole_games(quest: Quest) -> Iterator[Case]:
    entry = quest.guide.entry
    for case in read_cases([*entry.files("witnesses"), *filter(Path.is_dir, [entry.scenarios])]):
        if isinstance(case, Case) and case.is_for(quest.spec) and case.scenario.given.get(PHASE) == SETUP:
            yield case


def value_of(machine: Machine, goal: ir.Expression, state: State) -> int | None:
    with suppress(RuleFault):
        return int(machine.value(goal, state))
    return None
