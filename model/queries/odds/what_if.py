"""The optional steps, and the other values of what a question leaves out, that would change its odds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import Any

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Fired, Move
from pandemic_spec.model.language.types import (
    BagType,
    BoolType,
    IntType,
    PilesType,
    SetType,
    SymbolType,
    TableType,
    Type,
)
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.notation.log import written_steps
from pandemic_spec.model.positions.fields import Fields
from pandemic_spec.model.positions.helper import helper_for
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.shorthand import as_question
from pandemic_spec.model.queries.odds.assumptions import ordered_piles, unstated
from pandemic_spec.model.queries.odds.rest import Course, played
from pandemic_spec.model.queries.odds.turn import Bounds, Turn
from pandemic_spec.model.queries.saved.game import known_state

_OVERHEAD = 1_000
"""The steps that could be followed in the time that a position takes to set up."""

_FEW = 8
"""A type with no more members has all of them tried, and a row no more moves."""


@dataclass
class WhatIf:
    usual: Bounds | None = None
    """The odds in the one position that these vary."""
    steps: dict[str, Bounds] = field(default_factory=dict)
    """Of each row, the move that changes them most; the greatest change first."""
    facts: dict[str, Bounds] = field(default_factory=dict)
    """Of each field, the first value found to change them."""
    is_cut_short: bool = False

    @staticmethod
    def of(attempt: Attempt, turn: Turn, usual: Bounds | None, limit: int) -> WhatIf:
        """Half of the `limit` on steps is for each kind. An estimate has no `usual` odds to compare with."""
        if usual is None:
            return WhatIf(is_cut_short=True)
        steps, facts = (_Trials(attempt, turn, usual, limit // 2) for _ in range(2))
        return WhatIf(usual, steps.steps(), facts.facts(), steps.is_cut_short or facts.is_cut_short)


def optional_moves(attempt: Attempt, turn: Turn) -> Iterator[tuple[list[Fired], State, Move]]:
    """Each move that is declined before the next chance step, with the way to where it is on offer."""
    machine, course, state = attempt.question.machine, turn.course, turn.state
    way: list[Fired] = []
    for _ in range(limits.STEP_WORDS):
        moves = list(machine.moves(state))
        decline = next((move for move in moves if move.row in course.declines), None)
        kinds = ("event", "clock", "decision") if decline else ("event", "clock")
        for move in moves:
            if machine.spec.rows[move.row].kind in kinds and move.row not in course.declines:
                yield way, state, move
        if decline is None:
            return
        state, fired = machine.advance(state, decline)
        if any(each.move.row in course.turn_ends for each in fired):
            return
        way = [*way, *fired]


class _Trials:
    def __init__(self, attempt: Attempt, turn: Turn, usual: Bounds, budget: int) -> None:
        self.attempt, self.turn, self.usual, self.budget = attempt, turn, usual, budget
        self.question, self.spec = attempt.question, turn.course.spec
        self.is_cut_short = False

    def steps(self) -> dict[str, Bounds]:
        machine, turn = self.question.machine, self.turn
        by_row = defaultdict(list)
        for option in optional_moves(self.attempt, turn):
            by_row[option[2].row].append(option)
        named = self.question.draft.mentioned
        for options in by_row.values():
            options.sort(key=lambda option: named.isdisjoint(map(str, option[2].arguments)))
            self.is_cut_short |= len(options) > _FEW
        traces = [
            [*way, *machine.advance(state, move)[1]]
            for one_of_each in islice(zip_longest(*by_row.values()), _FEW)
            for way, state, move in filter(None, one_of_each)
        ]
        # A move that changes what the condition reads is the likeliest to matter.
        read = turn.engine.usage.of(turn.condition).variables
        traces.sort(key=lambda trace: all(trace[-1].after[name] == turn.state[name] for name in read))
        packed = [tuple(turn.engine.layout.pack_state(trace[-1].after)) for trace in traces]
        key = turn.relevance(turn.outlook([turn.start, *packed])).key()
        seen, best = {key(turn.start)}, dict[str, tuple[Bounds, list[Fired]]]()
        for trace, state in zip(traces, packed, strict=True):
            row = next(each.move.row for each in trace if each.move.row in by_row)
            if key(state) not in seen and not any(each.move.row in turn.course.turn_ends for each in trace):
                seen.add(key(state))
                chance = self._changed(trace[-1].after)
                if chance and (row not in best or self._size(chance) > self._size(best[row][0])):
                    best[row] = chance, trace
        found = {"; ".join(written_steps(self.question.referee, way)): odds for odds, way in best.values()}
        found |= self._later_steps(set(by_row))
        return dict(sorted(found.items(), key=lambda item: -self._size(item[1])))

    def _later_steps(self, tried: set[str]) -> Iterator[tuple[str, Bounds]]:
        """A step whose only window comes after some luck. The odds run from its worst use to its best."""
        course = self.turn.course
        for layer in self.turn.outlook([self.turn.start]).layers:
            for row in self.spec.rows_of[layer.id] if layer.window else ():
                if row.kind != "decision" or not row.form or len(row.layers) > 1 or row.id in tried:
                    continue
                if chance := self._changed(self.turn.state, course._replace(allowed=row.id)):
                    yield f"{row.form.verb} ...", chance

    def facts(self) -> dict[str, Bounds]:
        draft, read = self.question.draft, self.turn.consulted()
        sheet, of_player = helper_for(self.spec).sheet(draft), Fields(self.spec).of_player
        queues = [
            [(as_question({name: pile}), {**draft.given, name: pile})]
            for name, piles in ordered_piles(draft, read).items()
            for pile in [[[card for each in piles for card in each]]]
        ]
        seat = draft.state[self.spec.turn.current] if self.spec.turn.current else next(iter(draft.seats), "")
        for name in unstated(draft, read):
            who = seat if name in of_player else ""
            type_ = of_player[name] if who else self.spec.state[name].type
            values = self._others(type_, draft.state[name][who] if who else draft.state[name])
            queues.append(
                [
                    (
                        as_question({who: {name: value}} if who else {name: value}),
                        sheet.given_with(who, **{name: value}),
                    )
                    for value in values
                ]
            )
        found: dict[int, tuple[str, Bounds]] = {}
        for one_of_each in zip_longest(*queues):
            for number, trial in enumerate(one_of_each):
                if trial and number not in found and self._can_afford():
                    with suppress(BadInput):  # there is no such position, or the steps rule it out
                        attempt = played(self.question.varied(trial[1]))
                        state = known_state(attempt, attempt.stopped)
                        is_moot = self.question.machine.value(self.turn.condition, state)
                        if not is_moot and (chance := self._changed(state)):
                            found[number] = trial[0], chance
        return dict(found[number] for number in sorted(found))

    def _others(self, type_: Type, value: Value) -> list[Any]:
        """A few other values, as a position writes them: the near and the extreme, and those named."""
        match type_:
            case BoolType():
                return [not value]
            case IntType():
                numbers = (value + 1, type_.high - 1, type_.low)
                return [n for n in dict.fromkeys(numbers) if n != value and type_.low <= n <= type_.high]
            case SymbolType():
                return [member for member in self._likely(type_) if member != value]
            case SetType():
                return [[*self.spec.ordered(value), it] for it in self._likely(type_.item) if it not in value]
            case PilesType():
                return [[[card]] for card in self._likely(type_.item)]
            case BagType():
                return [
                    {str(item): 0 if value[item] else min(type_.most, 3)} for item in self._likely(type_.item)
                ]
            case TableType():
                keys = self._likely(type_.key)[:2]
                return [{str(key): other} for key in keys for other in self._others(type_.value, value[key])]
        return []

    def _likely(self, type_: Any) -> list[Value]:
        members, named = list(type_.members), self.question.draft.mentioned
        members.sort(key=lambda member: member not in named)
        return members if len(members) <= _FEW else members[:2]

    def _can_afford(self) -> bool:
        self.is_cut_short |= (is_spent := self.budget < _OVERHEAD + self.turn.steps)
        return not is_spent

    def _changed(self, state: State, course: Course | None = None) -> Bounds | None:
        """The odds from another state, if they are others."""
        if not self._can_afford():
            return None
        turn = Turn(course or self.turn.course, self.question.machine.readings, state, self.turn.condition)
        chance = None
        with suppress(BadInput):
            chance = turn.exact(self.budget)
        self.budget -= _OVERHEAD + min(turn.steps, self.budget // 2)
        self.is_cut_short |= chance is None
        return None if chance == self.usual else chance

    def _size(self, chance: Bounds) -> float:
        return float(max(abs(new - old) for new, old in zip(chance, self.usual, strict=True)))
