"""The positions that a search has met, each with bounds on the chance that the players get what they want."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from pandemic_spec.model.compiler.engine import Choice
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.queries.ahead.views import View

Share: TypeAlias = Fraction | int


@dataclass(slots=True, eq=False)
class Edge:
    """One kind of move."""

    choice: Choice
    weight: int
    is_optional: bool
    node: Node | None = None
    """None until it is followed."""


@dataclass(slots=True, eq=False)
class Node:
    """A wait, or with no `view` an end."""

    view: View | None = None
    layer: int = -1
    state: Packed = ()
    is_chance: bool = False
    low: Share = 0
    high: Share = 1
    edges: list[Edge] | None = None
    visit: tuple[int, int] = (0, 0)
    """The latest round that came here, and the most optional steps that it had left."""

    def children(self) -> Iterator[Node]:
        return (edge.node for edge in self.edges or () if edge.node)

    def back_up(self) -> None:
        """A move that has not been followed may be worth anything."""
        if not self.edges:
            return
        nodes = [edge.node or OPEN for edge in self.edges]
        if not self.is_chance:
            low, high = max(node.low for node in nodes), max(node.high for node in nodes)
        else:
            weights: dict[Node, int] = defaultdict(int)
            for edge, node in zip(self.edges, nodes, strict=True):
                weights[node] += edge.weight
            low = high = _mean([(weight, node.low) for node, weight in weights.items()])
            if any(node.low != node.high for node in weights):
                high = _mean([(weight, node.high) for node, weight in weights.items()])
        self.low, self.high = max(low, self.low), min(high, self.high)


OPEN, GAINED, MISSED = Node(), Node(low=1), Node(high=0)


def _mean(weighted: list[tuple[int, Share]]) -> Share:
    """Whole numbers stay whole, as fractions are slow."""
    sums: dict[int, int] = defaultdict(int)
    for weight, share in weighted:
        sums[share.denominator] += weight * share.numerator
    total = sum(weight for weight, _ in weighted)
    if len(sums) == 1 and sums.get(1) in (0, total):
        return sums[1] // total
    return sum(Fraction(part, denominator * total) for denominator, part in sums.items())
