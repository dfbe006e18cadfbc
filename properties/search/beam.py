"""Search over decisions and chance alike: a beam, turn by turn, that starts again wider each time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import count
from random import Random
from typing import Any, NamedTuple

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import FAULTS, Choice, fault
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BoolType
from pandemic_spec.model.scenarios.starts import Start
from pandemic_spec.properties.search.distance import distance, landmarks
from pandemic_spec.properties.search.quest import Quest

WIDEST = 512
_PER_ROW = 60
"""The most moves of one row that are tried in a state."""

_STEPS_A_TURN = 400
_IDLE_STEPS = 14
_IDLE_TURNS = 30
"""A turn, or a game, is given up after this long without a better score."""

_NO_VALUE = -(10**18)

Score = Callable[[Packed], tuple[int, int]]


class Node(NamedTuple):
    rank: tuple[float, ...]
    state: Packed
    layer: int
    path: Any
    """A `Start`, or an earlier path and a `Choice`."""


class Best(NamedTuple):
    value: int
    start: Start
    moves: list[Move]


class Search:
    """Looks for the moment with the greatest `goal`, which is a number or a condition."""

    def __init__(self, quest: Quest, goal: ir.Expression, seed: int = 0) -> None:
        self.quest, self.random = quest, Random(seed)
        first, *others = (start.state for start in quest.starts)
        options = [name for name, variable in quest.spec.state.items() if variable.option]
        shared = {
            name: first[name] for name in options if all(other[name] == first[name] for other in others)
        }
        self.engine = engine = PythonEngine(quest.spec, quest.readings, shared)
        self.value: int | None = None
        """The best so far."""
        self.states = self.width = 0
        self._path: Any = None
        self._goal, self._counts = _lenient(engine.function(goal)), engine.function(quest.counts())
        self._nearness = self._goal
        if isinstance(goal.type, BoolType):
            far = engine.function(distance(quest.spec, goal))
            self._nearness = _lenient(lambda state: -far(state))
        self._turn = engine.layout.cells[quest.turn].start
        self._measures = self._measures_for(goal)
        self.steps = self._run()
        """The search itself, a little at a time. It never ends."""

    def best(self) -> Best | None:
        moves, path = [], self._path
        if self.value is None:
            return None
        while not isinstance(path, Start):
            path, choice = path
            moves.append(self.engine.move(*choice))
        return Best(self.value, path, moves[::-1])

    def _run(self) -> Iterator[None]:
        """The likeliest measure gets the widest beam."""
        likeliest, *others = self._measures
        for doubling in count():
            self.width = width = min(2**doubling, WIDEST)
            yield from self._games(_both(self._nearness, likeliest), width)
            if width >= 4:
                yield from self._games(_both(likeliest, self._nearness), width // 4)
                for measure in others:
                    yield from self._games(_both(self._nearness, measure), width // 4)

    def _measures_for(self, goal: ir.Expression) -> list[Callable[[Packed], int]]:
        spec, wanted = self.quest.spec, landmarks(self.quest.spec, goal)

        def likeness(expression: ir.Expression) -> float:
            marks = landmarks(spec, expression)
            return len(marks & wanted) / max(len(marks | wanted), 1)

        measures = self.quest.guide.measures(self.quest.scope)
        measures.sort(key=lambda measure: -likeness(measure.towards or measure.value))
        return [*(_lenient(self.engine.function(measure.value)) for measure in measures), lambda state: 0]

    def _games(self, score: Score, width: int) -> Iterator[None]:
        beam = []
        for start in self.quest.starts:
            state = self.engine.layout.pack_state(start.state)
            try:
                layer = self._settle(self.engine.owner(state), state, start)
            except FAULTS:
                self.engine.explain(self.engine.layout.pack_state(start.state))
            beam.append(Node((*score(state), self.random.random()), state, layer, start))
        record, idle = None, 0
        yield
        while beam and idle < _IDLE_TURNS:
            following: list[Node] = []
            yield from self._one_turn(nlargest(width, beam), score, width, following)
            if beam := following:
                best = max(beam).rank[:2]
                record, idle = (best, 0) if record is None or best > record else (record, idle + 1)

    def _one_turn(self, beam: list[Node], score: Score, width: int, following: list[Node]) -> Iterator[None]:
        """Each layer keeps its own best, since scores from different points of a turn do not compare."""
        turn, idle = beam[0].state[self._turn], 0
        seen: set[int] = set()
        records: dict[int | None, tuple[float, ...]] = {}
        for _ in range(_STEPS_A_TURN):
            found: dict[int | None, list[Node]] = defaultdict(list)
            for node in beam:
                for layer, state, path in self._successors(node):
                    if (key := hash(tuple(state))) not in seen and not self.engine.layers[layer].ends:
                        seen.add(key)
                        group = found[layer if state[self._turn] == turn else None]
                        group.append(Node((*score(state), self.random.random()), state, layer, path))
                        if len(group) > 8 * width + _PER_ROW:
                            group[:] = nlargest(width, group)
                yield
            kept = {place: nlargest(width, group) for place, group in found.items()}
            better = {
                p: g[0].rank[:2] for p, g in kept.items() if p not in records or g[0].rank[:2] > records[p]
            }
            records |= better
            ended = kept.pop(None, [])
            if self.quest.turns is None or turn < self.quest.turns:
                following[:] = nlargest(width, [*following, *ended])
            idle = 0 if better or None not in records else idle + 1
            if not (beam := [node for group in kept.values() for node in group]) or idle > _IDLE_STEPS:
                return

    def _successors(self, node: Node) -> Iterator[tuple[int, list[Any], Any]]:
        engine, choice = self.engine, None
        try:
            by_row: dict[int, list[Choice]] = defaultdict(list)
            for offered, _ in engine.choices(engine.offers(node.layer, node.state)):
                by_row[offered[0]].append(offered)
            for choices in by_row.values():
                for choice in choices if len(choices) <= _PER_ROW else self.random.sample(choices, _PER_ROW):
                    state, path = list(node.state), (node.path, choice)
                    self.states += 1
                    yield (
                        self._settle(engine.fire(node.layer, state, choice), state, path),
                        state,
                        path,
                    )
        except FAULTS:
            engine.explain(node.state, choice)

    def _settle(self, layer: int, state: list[Any], path: Any) -> int:
        """Run the forced rows. The goal counts at every moment, also between two of them."""
        engine = self.engine
        for _ in range(limits.FORCED_STEPS + 2):
            value = self._goal(state)
            if value > (_NO_VALUE if self.value is None else self.value) and self._counts(state):
                self.value, self._path = int(value), path
            if (choice := engine.forced(layer, state)) is None:
                return layer
            layer = engine.fire(layer, state, choice)
        return fault()


def _both(first: Callable[[Packed], int], second: Callable[[Packed], int]) -> Score:
    return lambda state: (first(state), second(state))


def _lenient(function: Callable[[Packed], int]) -> Callable[[Packed], int]:
    """A question may have no value in some states, as `player_deck[0]` has none for an empty deck."""

    def value(state: Packed) -> int:
        try:
            return function(state)
        except FAULTS:
            return _NO_VALUE

    return value
