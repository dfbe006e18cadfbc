"""Shows that a condition cannot come true by searching a looser game, which has far fewer positions.

If the looser game has a way, what that way ignores is taken into account, and the search is made again.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from math import log2
from operator import itemgetter
from typing import NamedTuple

from pandemic_spec.model.compiler.engine import FAULTS, Engine
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import written
from pandemic_spec.model.language.types import BagType, BoolType, ListType, Scalar, TableType, Type
from pandemic_spec.model.queries.ahead.budget import Budget
from pandemic_spec.model.queries.ahead.horizon import Horizon
from pandemic_spec.model.queries.ahead.relaxing import Relaxed
from pandemic_spec.model.queries.ahead.trends import Trends
from pandemic_spec.model.queries.odds.counting import negation

_COMPILING = 1_500
"""The steps that could be followed in the time."""

_SMALL = 12
"""Bits. Variables with no more are taken into account first."""

_FAILURES = 2
_NARROW = 80
_GOAL: Hashable = "goal"


class _Step(NamedTuple):
    state: Packed
    layer: ir.Layer
    row: ir.Row


class Place(NamedTuple):
    """A position from which the looser game can meet the condition."""

    distance: int
    nearer: set[str]
    """The rows that begin a shortest way."""
    useless: set[str]
    """Those that begin no way."""


class _Survey(NamedTuple):
    key: Callable[[Packed], Hashable]
    hopeful: dict[Hashable, Place]
    idle: set[str]
    """The rows that are useless everywhere."""
    way: list[_Step]
    """A shortest one."""


class Sketch:
    def __init__(self, horizon: Horizon, budget: Budget) -> None:
        self.horizon, self.budget, self.engine = horizon, budget, horizon.engine
        self.tracked: set[str] = set()
        """The variables of the closest game that was searched."""
        self._survey = _Survey(lambda _: (), {(): Place(0, set(), set())}, set(), [])

    def is_hopeless(self, state: Packed) -> bool:
        """For a state that play can reach."""
        return self._survey.key(state) not in self._survey.hopeful

    def place(self, state: Packed) -> Place:
        """Of a state that is not hopeless."""
        return self._survey.hopeful[self._survey.key(state)]

    def draw(self, stop: float) -> bool:
        """Say whether the condition is ruled out from the start."""
        horizon, turn = self.horizon, self.engine.spec.turn
        asked = self.engine.usage.of_all([horizon.condition, horizon.goes_on]).variables
        closer, failures = [self._relaxer()(asked.union(filter(None, [turn.stage, turn.current])))], 0
        while closer and failures < _FAILURES and self.budget.lasts(stop):
            game = closer.pop(0)
            survey = None
            # A game is worth much of the budget only if the last left little open.
            part = 2 / 3 if self.tracked and len(self._survey.hopeful) <= _NARROW else 1 / 6
            with suppress(*FAULTS, BadInput):  # a guard that was let go may have protected something
                survey = self._search(game, self.budget.spent + (stop - self.budget.spent) * part)
            if survey is None:
                failures += 1
                continue
            self._survey, self.tracked = survey, game.tracked
            if not survey.way:
                return True
            closer = self._closer(game, survey.way)
        return False

    def _relaxer(self) -> Callable[[frozenset[str]], Relaxed]:
        """Only the rows on a way to the condition count, and what none of those changes is known for free."""
        horizon, idle = self.horizon, self._survey.idle
        outlook = Trends(horizon, horizon.start, idle)
        rows = [row for id, row in outlook.rows.items() if id not in idle]
        frozen = set(self.engine.spec.state) - outlook.changing
        return lambda tracked: Relaxed(self.engine.usage, rows, tracked, frozen)

    def _closer(self, game: Relaxed, way: list[_Step]) -> list[Relaxed]:
        """Games that may not have this way: those with small additions first, then with what it uses up."""
        relax, ranks = self._relaxer(), dict[frozenset[str], bool]()
        for state, layer, row in reversed(way):
            tests: list[ir.Expression | ir.Clause] = [*row.clauses]
            for test in (layer.when, *map(negation, game.rivals(layer.id, row))):
                with suppress(*FAULTS):
                    if game.unknown(test) and self.horizon.function(game.may(test, False))(state):
                        tests.append(test)
            for names in filter(None, map(game.unknown, tests)):
                ranks[names] = ranks.get(names, True) and names.isdisjoint(written(row.effects))
        found = {}
        for names, is_only_read in ranks.items():
            closer = relax(names | game.tracked)
            bits = sum(_bits(self.engine.spec.state[name].type) for name in closer.tracked - game.tracked)
            is_new = closer.tracked - game.tracked or closer.frozen != game.frozen
            if is_new:
                found[frozenset(closer.tracked)] = (
                    (bits > _SMALL, bits > _SMALL and is_only_read, bits),
                    closer,
                )
        games = [closer for _, closer in sorted(found.values(), key=itemgetter(0))]
        # To know only a little more can make for more positions than to know much more.
        return [*games[:1], relax(frozenset(game.tracked).union(*ranks))] if len(games) > 1 else games

    def _search(self, game: Relaxed, stop: float) -> _Survey | None:
        horizon, budget = self.horizon, self.budget
        budget.spent += _COMPILING
        moves = _Moves(horizon, game)
        if not moves.has_same_layout:
            return None
        key = itemgetter(slice(0), *(n for name in game.tracked for n in self.engine.layout.cells[name]))
        first: dict[Hashable, _Step | None] = {key(horizon.start): None}
        into: dict[Hashable, set[tuple[Hashable, str]]] = defaultdict(set)
        waiting = deque([horizon.start])
        while waiting:
            if not budget.lasts(stop):
                return None
            here = key(state := waiting.popleft())
            budget.spent += 2
            for layer, row, after in moves.of(state, self.place(state).useless):
                budget.spent += 1 / 6
                if (there := _GOAL if horizon.holds(after) else key(after)) not in first:
                    if there != _GOAL and self.is_hopeless(after):
                        continue
                    first[there] = _Step(state, layer, row)
                    waiting += [after] * (there != _GOAL)
                into[there].add((here, row.id))
        rows = {row.id for row in moves.rows.values()}
        hopeful, behind = {_GOAL: Place(0, set(), rows)}, deque([_GOAL])
        while behind:
            distance = hopeful[there := behind.popleft()].distance + 1
            for here, id in into[there]:
                if here not in hopeful:
                    hopeful[here] = Place(distance, set(), set(rows))
                    behind.append(here)
                hopeful[here].useless.discard(id)
                if hopeful[here].distance == distance:
                    hopeful[here].nearer.add(id)
        idle = self._survey.idle | rows.intersection(*(place.useless for place in hopeful.values()))
        way, step = list[_Step](), first.get(_GOAL)
        while step:
            way.insert(0, step)
            step = first[key(step.state)]
        horizon.read |= moves.read
        return _Survey(key, hopeful, idle, way)


class _Moves:
    """Those of a looser game, in which any layer may own play unless one above it surely does."""

    def __init__(self, horizon: Horizon, game: Relaxed) -> None:
        real, self.horizon = horizon.engine, horizon
        self.engine: Engine = PythonEngine(game.tables(horizon.course.turn_ends), real.reference.readings)
        start = self.engine.layout.pack_state(real.layout.unpack_state(horizon.start))
        self.has_same_layout = tuple(start) == horizon.start and self.engine.layout.cells == real.layout.cells
        loose = {number: row for number, row in enumerate(self.engine.rows) if row.layers}
        self.rows = {number: real.spec.rows[row.id.rpartition(" ")[0]] for number, row in loose.items()}
        tests = [(game.may(layer.when), game.may(layer.when, False)) for layer in real.layers]
        self._tests = [tuple(map(self.engine.function, pair)) for pair in tests]
        uses = self.engine.usage.of_all([*loose.values(), *(test for pair in tests for test in pair)])
        self.read = uses.variables | uses.facts

    def of(self, state: Packed, useless: set[str]) -> Iterator[tuple[ir.Layer, ir.Row, Packed]]:
        engine, horizon = self.engine, self.horizon
        for number, (may_own, may_not) in enumerate(self._tests):
            offers = engine.offers(number, state) if may_own(state) else []
            for choice, _ in engine.choices(it for it in offers if self.rows[it[1]].id not in useless):
                row, after = self.rows[choice[0]], list(state)
                if row.id not in horizon.course.turn_ends or not horizon.is_last_turn(state):
                    try:
                        engine.fire(number, after, choice)
                    except FAULTS:
                        continue  # such as drawing a card that is in the hand, which real play never does
                    yield horizon.engine.layers[number], row, tuple(after)
            if not may_not(state):
                return


def _bits(type_: Type) -> float:
    if isinstance(type_, TableType):
        return len(type_.key.members) * _bits(type_.value)
    if isinstance(type_, BoolType | Scalar):
        return 1 if isinstance(type_, BoolType) else log2(len(type_.members))
    if isinstance(type_, ListType):
        return type_.longest * _bits(type_.item)
    return len(type_.item.members) * (log2(type_.most + 1) if isinstance(type_, BagType) else 1)
