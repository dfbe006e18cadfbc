"""The turns that a question is about, with optional steps on offer."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from contextlib import suppress
from typing import NamedTuple

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import FAULTS, Choice, Offer
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.queries.odds.rest import Course
from pandemic_spec.model.queries.odds.turn import Turn

ACTIONS = frozenset(["decision", "chance"])
PLAY = ACTIONS | {"event"}
ANYTHING = PLAY | {"clock"}
"""The kinds of optional row: what the players do, with their events, and with what may befall them."""


class Landing(NamedTuple):
    """Where a move leads."""

    verdict: bool | None
    """True if the condition comes to hold, and False if play is over without that."""
    layer: int
    state: Packed
    passed: tuple[Choice, ...] = ()
    """The windows on the way that offered nothing else."""


class Horizon(Turn):
    """If it is `lenient`, a condition with no value does not hold, and is no fault."""

    def __init__(
        self,
        course: Course,
        readings: Mapping[str, str],
        state: State,
        condition: ir.Expression,
        *,
        lenient: bool = False,
    ) -> None:
        self.lenient = lenient
        super().__init__(course, readings, state, condition)
        spec, rows = self.engine.spec, self.engine.rows
        self.is_chance = self._is_chance
        self.declines = [row.id in course.declines for row in rows]
        self.may_decline = [any(r.id in course.declines for r in spec.rows_of[id]) for id in spec.layers]
        self.read: set[str] = set()
        """The variables, constants and rulings that an argument has used without a row being tried."""
        self.made: dict[Hashable, ir.Expression | None] = {}
        """Tests that its outlooks have made up, each of which is compiled once."""

    def holds(self, state: Packed) -> bool:
        if not self.lenient:
            return super().holds(state)
        try:
            return bool(self._holds(state))
        except FAULTS:
            return False

    def consulted(self) -> set[str]:
        return super().consulted() | self.read

    def opening(self) -> Landing:
        layer = self.engine.owner(self.start)
        verdict = True if self.holds(self.start) else False if self.engine.layers[layer].ends else None
        return Landing(verdict, layer, self.start)

    def offers(self, layer: int, state: Packed) -> list[Offer]:
        self.owners.add(layer)
        try:
            return self.engine.offers(layer, state)
        except FAULTS:
            self.engine.explain(state)

    def is_optional(self, layer: int, row: int) -> bool:
        kind = self.engine.rows[row].kind
        return kind in ("event", "clock") or (self.may_decline[layer] and not self.declines[row])

    def land(self, layer: int, before: Packed, first: Choice) -> Landing:
        engine, state = self.engine, list(before)
        choice: Choice | None = first
        passes, passed = self.is_chance[layer], list[Choice]()
        with suppress(*FAULTS):
            for _ in range(limits.FORCED_STEPS + 2):
                if choice is None:
                    return Landing(
                        False if engine.layers[layer].ends else None, layer, tuple(state), tuple(passed)
                    )
                self.owners.add(layer)
                if self._ends_turn[row := choice[0]] and self.is_last_turn(state):
                    return Landing(False, layer, tuple(state), tuple(passed))
                layer = engine.fire(layer, state, choice)
                if self._may_settle[row] and self.holds(state):
                    return Landing(True, layer, tuple(state), tuple(passed))
                choice = engine.forced(layer, state)
                if choice is None and passes and (choice := self._only_pass(layer, state)):
                    passed.append(choice)
        return engine.explain(before, first)

    def _only_pass(self, layer: int, state: Packed) -> Choice | None:
        if self.engine.layers[layer].window is None or len(offers := self.engine.offers(layer, state)) != 1:
            return None
        row = self.engine.rows[offers[0][1]]
        return offers[0][1:3] if row.kind == "pass" and not row.parameters else None
