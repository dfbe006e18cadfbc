"""The chance that one condition comes true in the rest of a turn."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, TypeAlias

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import FAULTS, Choice
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.queries.odds.rest import DEPTH, Course, Rest, count

_NO, _YES = 0, 1
_STEPS_A_STATE = 3
"""The limit on steps sets that on states, and so on memory."""

Progress: TypeAlias = Callable[[int, int, str], None]
"""Is told how much is done, how much may be, and of what."""

Waiting: TypeAlias = dict[tuple[int, bool], list[tuple[int, Packed]]]
"""Numbered states, by the layer that owns them and whether theirs is the last turn."""


class Bounds(NamedTuple):
    """The odds if every choice is made against the condition, and if every one is made for it."""

    low: Fraction
    high: Fraction


class _Branching(NamedTuple):
    total: int | None
    """The weight of all outcomes; None at a choice."""
    weights: dict[int, int]


class Turn(Rest):
    def __init__(
        self, course: Course, readings: Mapping[str, str], state: State, condition: ir.Expression
    ) -> None:
        super().__init__(course, readings, state, [condition])
        self.condition, self._holds = condition, self.function(condition)
        read = self.engine.usage.of(condition).variables
        self._may_settle = [not read.isdisjoint(writes) for writes in self.engine.writes]

    def holds(self, state: Packed) -> bool:
        try:
            return bool(self._holds(state))
        except FAULTS:
            try:
                return bool(
                    self.engine.reference.value(self.condition, self.engine.layout.unpack_state(state))
                )
            except BadInput as error:
                raise error.within(subject="--of") from None

    def exact(self, limit: int, progress: Progress | None = None) -> Bounds | None:
        """None if it would take more than `limit` steps."""
        if self.holds(self.start):
            return Bounds(Fraction(1), Fraction(1))
        self._limit, self._numbered = limit, _YES + 1
        self._graph: dict[int, _Branching] = {}
        self._twins: dict[int, int] = {}
        waiting: Waiting = {
            (self.engine.owner(self.start), self.is_last_turn(self.start)): [
                (root := self._numbered, self.start)
            ]
        }
        for _ in range(DEPTH * (self.course.turns or 1)):
            later: Waiting = defaultdict(list)
            if not all(self._expand(layer, nodes, later) for (layer, _), nodes in waiting.items()):
                break
            if progress:
                progress(self.steps, limit, "steps")
            if not (waiting := later):
                return self._bounds(root)
        return None

    def sample(self, random: Random) -> bool:
        """Play the turn out once, with any choice made at random."""
        state, outcome = list(self.start), self.engine.owner(self.start)
        for _ in range(limits.FORCED_STEPS * (self.course.turns or 1)):
            if not (offers := self._offers(outcome, state)):
                return False
            self.steps += 1
            outcome, state = self._play(outcome, state, self._at_random(offers, random))
            if isinstance(outcome, bool):
                return outcome
        raise BadInput(
            f"the turn is over the limit of {limits.FORCED_STEPS:,} steps", subject=self.engine.spec.id
        )

    def _expand(self, layer: int, nodes: list[tuple[int, Packed]], later: Waiting) -> bool:
        """Take one step from each of the states that a layer owns, unless that is over the limit."""
        engine = self.engine
        outlook = self.outlook([state for _, state in nodes])
        if not outlook.may_hold(self.condition):
            return True
        relevance = self.relevance(outlook)
        key, anonymous = relevance.key(), {engine.numbers[id] for id in relevance.anonymous}
        firsts: dict[Hashable, int] = {}
        work = []
        for number, state in nodes:
            if (first := firsts.setdefault(key(state), number)) != number:
                self._twins[number] = first
                continue
            offers = self._offers(layer, state, anonymous)
            self.steps += count(offers)
            if self.steps > self._limit:
                return False
            work.append((number, state, offers))
        firsts = {}
        for number, state, offers in work:
            weights: dict[int, int] = defaultdict(int)
            for choice, weight in engine.choices(offers):
                outcome, after = self._play(layer, state, choice)
                if not isinstance(outcome, bool):
                    kept, fresh = tuple(after), self._numbered + 1
                    if (child := firsts.setdefault((outcome, key(kept)), fresh)) == fresh:
                        self._numbered = fresh
                        later[outcome, self.is_last_turn(kept)].append((child, kept))
                    outcome = child
                weights[outcome] += weight
            if offers:
                self._graph[number] = _Branching(offers[-1][0] if self._is_chance[layer] else None, weights)
            if len(firsts) * _STEPS_A_STATE > self._limit:
                return False
        return True

    def _play(self, layer: int, before: Packed, first: Choice) -> tuple[int, list[Any]]:
        """True if the condition comes to hold, False if the turn ends, or else the layer that then waits."""
        engine, state = self.engine, list(before)
        choice: Choice | None = first
        with suppress(*FAULTS):
            for _ in range(limits.FORCED_STEPS + 2):
                if choice is None:
                    return layer, state
                self.owners.add(layer)
                if self._ends_turn[row := choice[0]] and self.is_last_turn(state):
                    return False, state
                layer = engine.fire(layer, state, choice)
                if self._may_settle[row] and self.holds(state):
                    return True, state
                choice = self._next(layer, state)
        return engine.explain(before, first)

    def _bounds(self, root: int) -> Bounds:
        nought = Bounds(Fraction(0), Fraction(0))
        found = {_YES: Bounds(Fraction(1), Fraction(1))}
        for number in sorted(self._graph, reverse=True):
            total, weights = self._graph[number]
            children = [found.get(self._twins.get(child, child), nought) for child in weights]
            if total is None:
                found[number] = Bounds(
                    min(each.low for each in children), max(each.high for each in children)
                )
            elif likely := [
                (w, each) for w, each in zip(weights.values(), children, strict=True) if each is not nought
            ]:
                low = high = Fraction(sum(weight * each.low for weight, each in likely), total)
                if any(each.low != each.high for _, each in likely):
                    high = Fraction(sum(weight * each.high for weight, each in likely), total)
                found[number] = Bounds(low, high)
        return found.get(root, nought)
