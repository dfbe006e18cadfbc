"""The play that earns a search's lower bound."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from pandemic_spec.model.compiler.engine import Choice
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.queries.ahead.graph import Graph
from pandemic_spec.model.queries.ahead.nodes import Edge, Node

_LOOKED_AT = 1_000
"""Positions, once there is something to tell."""


class Branch(NamedTuple):
    """Every move from the start. Those from `chosen` on are what the players do once the others are made."""

    moves: tuple[Move, ...]
    chosen: int


class _Place(NamedTuple):
    """A node stands for many states, so the one that play has really come to goes with it."""

    node: Node
    state: Packed
    moves: tuple[Move, ...] = ()


class Plan:
    def __init__(self, graph: Graph) -> None:
        self.horizon = graph.horizon
        self.start = _Place(graph.root, graph.horizon.start)
        self._next = _shortest_ways(graph.root)

    def rows(self) -> set[int]:
        """Those that it uses."""
        waiting, seen = [self.start.node], {self.start.node}
        while waiting:
            found = set(self._followers(waiting.pop())) - seen
            seen |= found
            waiting += found
        return {self._next[node].choice[0] for node in seen & self._next.keys()}

    def line(self) -> tuple[Move, ...]:
        """One way to what is wanted, with whatever luck that takes."""
        place = self.start
        while edge := self._next.get(place.node):
            place = self._after(place, edge)
        return place.moves

    def branches(self) -> Iterator[Branch]:
        """What to do at first, and after each piece of luck that calls for something new, likeliest first."""
        order, seen, busy = count(), set[Node](), self._busy()
        waiting: list[tuple[Fraction, int, _Place, Edge | None]] = [(Fraction(-1), -1, self.start, None)]
        told: set[tuple[Move, ...]] = set()
        while waiting and (len(seen) < _LOOKED_AT or len(told) < 2):
            share, _, place, edge = heappop(waiting)
            if edge and edge.node in seen:
                continue
            place = self._after(place, edge) if edge else place
            seen.add(place.node)
            chosen, acts = len(place.moves), False
            while not place.node.is_chance and (edge := self._next.get(place.node)):
                acts |= self._is_a_choice(place.node, edge)
                place = self._after(place, edge)
            if (acts or not chosen) and place.moves[chosen:] not in told:
                told.add(place.moves[chosen:])
                yield Branch(place.moves, chosen)
            if place.node.is_chance and (edges := place.node.edges):
                total = sum(edge.weight for edge in edges)
                for edge in edges:
                    if edge.node in busy:
                        heappush(waiting, (share * edge.weight / total, next(order), place, edge))

    def _followers(self, node: Node) -> Iterable[Node]:
        edge = self._next.get(node)
        return node.children() if node.is_chance else [edge.node] if edge and edge.node else []

    def _is_a_choice(self, node: Node, edge: Edge) -> bool:
        """An optional step, or one of several that must be chosen from and that are not all as good."""
        if edge.is_optional:
            return True
        return any(not (it.is_optional or (it.node and it.node.low >= node.low)) for it in node.edges or ())

    def _busy(self) -> set[Node]:
        """The nodes after which the plan has something to say."""
        before, busy = defaultdict(list), set()
        for node, edge in self._next.items():
            for child in self._followers(node):
                before[child].append(node)
            if not node.is_chance and self._is_a_choice(node, edge):
                busy.add(node)
        waiting = list(busy)
        while waiting:
            found = set(before[waiting.pop()]) - busy
            busy |= found
            waiting += found
        return busy

    def _after(self, place: _Place, edge: Edge) -> _Place:
        horizon, (node, state, moves) = self.horizon, place
        assert node.view and edge.node
        offered = (choice for choice, _ in horizon.engine.choices(horizon.offers(node.layer, state)))
        kind = node.view.kind(edge.choice)
        choice: Choice | None = next((each for each in offered if node.view.kind(each) == kind), None)
        if choice is None:
            raise RuleFault("the plan that search found cannot be followed", subject=horizon.engine.spec.id)
        landing = horizon.land(node.layer, state, choice)
        made = (horizon.engine.move(*each) for each in (choice, *landing.passed))
        return _Place(edge.node, landing.state, (*moves, *made))


def _shortest_ways(root: Node) -> dict[Node, Edge]:
    """Of the moves that keep a node's chance, the one with the fewest optional steps to what is wanted.

    Any of them would do but for circles, in which one could keep the chance for ever and never take it.
    """
    into: dict[Node, list[tuple[Node, Edge]]] = defaultdict(list, {root: []})
    waiting, order = [root], count()
    ready: list[tuple[int, int, int, Node, Edge | None]] = []
    while waiting:
        if not (node := waiting.pop()).edges:
            ready.append((0, 0, next(order), node, None))
        for edge in node.edges or ():
            if (child := edge.node) and child.low > 0 and (node.is_chance or child.low >= node.low):
                waiting += [child] * (child not in into)
                into[child].append((node, edge))
    found: dict[Node, Edge | None] = {}
    while ready:
        optional, length, _, node, way = heappop(ready)
        if node not in found:
            found[node] = way
            for parent, edge in into[node]:
                heappush(ready, (optional + edge.is_optional, length + 1, next(order), parent, edge))
    return {node: edge for node, edge in found.items() if edge}
