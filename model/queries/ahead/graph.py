"""Search over what the players choose and what chance brings. It can be stopped at any time.

A state holds only what the players know, and a card is a chance step when it is drawn, so no choice can
rest on what has not been seen. Each round allows one more optional step, which puts short plans first.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Iterable
from math import sqrt
from typing import TypeAlias

from pandemic_spec.model.compiler.engine import Choice
from pandemic_spec.model.queries.ahead.budget import Budget
from pandemic_spec.model.queries.ahead.circles import tighten
from pandemic_spec.model.queries.ahead.dash import dash
from pandemic_spec.model.queries.ahead.horizon import Horizon, Landing
from pandemic_spec.model.queries.ahead.nodes import GAINED, MISSED, Edge, Node
from pandemic_spec.model.queries.ahead.sketch import Sketch
from pandemic_spec.model.queries.ahead.views import Views

Aim: TypeAlias = Callable[[Node], bool]
"""Whether enough is known of a node."""

_ROUNDS = (0, 1, 2, 3, 4, 5, 6, 8, 12)
_DEEPEST = 400
_EVENT = 100
"""The steps that an event is given in the first round, and twice as many for each step that one allows."""

_GLANCE = 0.05
"""The steps that could be followed in the time of a look at an edge."""


def how_likely(node: Node) -> bool:
    return node.low == node.high


def whether_sure(node: Node) -> bool:
    return node.low == 1 or node.high < 1


def whether_possible(node: Node) -> bool:
    return node.low > 0 or node.high == 0


class Graph:
    """The players want the condition to come true, or with `avoid` to see the turns out without that.

    Their optional steps may be limited to `only` some rows.
    """

    def __init__(
        self, horizon: Horizon, budget: Budget, *, avoid: bool = False, only: Collection[int] | None = None
    ) -> None:
        self.only = range(len(horizon.engine.rows)) if only is None else only
        self.horizon, self.budget, self.views = horizon, budget, Views(horizon, budget)
        self.ends = {True: MISSED, False: GAINED} if avoid else {True: GAINED, False: MISSED}
        self.sketch = Sketch(horizon, budget)
        """It rules nothing out until it is drawn."""
        self.has_met = False
        """Whether the condition has come true on any way so far."""
        self._nodes: dict[Hashable, Node] = {}
        self._round = 0
        self._rounds: Counter[Aim] = Counter()
        """How many have been finished."""
        self._overruns: Counter[tuple[int, int]] = Counter()
        self.root = self._node(horizon.opening(), None)

    def search(self, aim: Aim, stop: float) -> bool:
        """Go on until enough is known of the root, and say if it is, or until the budget is at `stop`."""
        budget, self._aim = self.budget, aim
        last = stop - (stop - budget.spent) / 10
        while not aim(self.root) and budget.lasts(last):
            if self._rounds[aim] == len(_ROUNDS):
                self._sweep(last)
                break
            steps = _ROUNDS[self._rounds[aim]]
            self._round, self._event = self._round + 1, _EVENT * 2**steps
            self._overruns.clear()
            self._visit(self.root, steps, last)
            self._rounds[aim] += budget.lasts(last)
            if aim is how_likely:  # whose rounds leave out nothing
                self._rounds[whether_possible] = max(self._rounds[whether_possible], self._rounds[aim])
        if not aim(self.root):
            tighten(self.root, self.ends[False], budget, stop)
        return aim(self.root)

    def use_sketch(self, stop: float) -> None:
        """Leave out what a looser game shows to be hopeless, and follow up any way that it points to."""
        if (sketch := self.sketch).draw(stop):
            self._edges(self.root)
        elif sketch.tracked and self.ends[True] is GAINED and (way := dash(sketch, self.budget.share(0.6))):
            self._take(way)

    def _take(self, way: Iterable[Choice]) -> None:
        nodes = [self.root]
        for choice in way:
            if view := (node := nodes[-1]).view:
                edge = next(it for it in self._edges(node) if view.kind(it.choice) == view.kind(choice))
                nodes.append(self._follow(node, edge))
        for node in reversed(nodes):
            node.back_up()

    def _node(self, landing: Landing, parent: Node | None) -> Node:
        verdict, layer, state, _ = landing
        if verdict is not None or self.sketch.is_hopeless(state):
            self.has_met |= bool(verdict)
            return self.ends[bool(verdict)]
        view = parent.view if parent and parent.layer == layer else self.views.of(state)
        if view is None:
            return self.ends[False]
        if (node := self._nodes.get(key := (view, layer, view.key(state)))) is None:
            node = self._nodes[key] = Node(view, layer, state, self.horizon.is_chance[layer])
        return node

    def _edges(self, node: Node) -> list[Edge]:
        """Whatever declines comes first, and events last. A node with none is settled here."""
        horizon, engine = self.horizon, self.horizon.engine
        if node.edges is None and node.view:
            kinds: dict[Hashable, Edge] = {}
            for choice, weight in engine.choices(horizon.offers(node.layer, node.state)):
                self.budget.spent += _GLANCE
                if edge := kinds.get(kind := node.view.kind(choice)):
                    edge.weight += weight
                else:
                    kinds[kind] = Edge(choice, weight, horizon.is_optional(node.layer, choice[0]))
            edges = (it for it in kinds.values() if not it.is_optional or it.choice[0] in self.only)
            node.edges = sorted(edges, key=lambda it: (it.is_optional, self._is_event(it)))
            self.budget.spent += 1
        if not node.edges or self.sketch.is_hopeless(node.state):
            node.low = node.high = self.ends[False].low
            node.edges = []
        return node.edges

    def _is_event(self, edge: Edge) -> bool:
        return self.horizon.engine.rows[edge.choice[0]].kind == "event"

    def _follow(self, node: Node, edge: Edge) -> Node:
        if edge.node is None:
            self.budget.spent += 1
            edge.node = self._node(self.horizon.land(node.layer, node.state, edge.choice), node)
        return edge.node

    def _visit(self, node: Node, steps: int, stop: float, depth: int = 0, share: float = 1) -> None:
        """With up to so many optional `steps` on any one way. `share` is the chance of the way here.

        An event, or a rare run of luck, may open so many ways that it would starve the rest. So it has an
        allowance, which shrinks each time that one of its kind has used it up.
        """
        budget, aim, overruns = self.budget, self._aim, self._overruns
        node.visit = self._round, steps
        stops: dict[int, float] = {}
        edges = self._edges(node)
        total = sum(edge.weight for edge in edges) if node.is_chance else 0
        budget.spent += _GLANCE * len(edges)
        for edge in edges:
            if (left := steps - edge.is_optional) < 0 or not budget.lasts(stop):
                break
            until, kind = stop, (node.layer, row := edge.choice[0])
            if edge.is_optional and self._is_event(edge):
                until = stops.setdefault(row, min(stop, budget.spent + self._event / (1 + overruns[kind])))
                if budget.spent >= until:
                    continue
            child = self._follow(node, edge)
            if not aim(child) and child.visit < (self._round, left) and depth < _DEEPEST:
                part = share * edge.weight / total if total else share
                if until == stop and child.is_chance and child.layer != node.layer:
                    kind = child.layer, -1
                    allowed = budget.limit * sqrt(part) if aim is how_likely or part == 1 else self._event
                    until = min(stop, budget.spent + allowed / (1 + overruns[kind]))
                self._visit(child, left, until, depth + 1, part)
            if until < stop and budget.spent >= until:
                overruns[kind] += 1
            if self._is_enough(node, child):
                break
        node.back_up()

    def _is_enough(self, node: Node, child: Node) -> bool:
        """Whether this round can skip the node's other children."""
        if self._aim is whether_possible:
            return child.low > 0
        return self._aim is whether_sure and child.low < 1 if node.is_chance else child.low == 1

    def _sweep(self, stop: float) -> None:
        """Follow every move that may still matter, however far."""
        seen, waiting = {self.root}, deque([self.root])
        while waiting:
            node = waiting.popleft()
            for edge in self._edges(node):
                if not self.budget.lasts(stop):
                    return
                child = self._follow(node, edge)
                if self._aim is whether_possible and child.low > 0:
                    return
                if child not in seen and not self._aim(child):
                    seen.add(child)
                    waiting.append(child)
