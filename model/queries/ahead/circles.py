"""Exact bounds where play can go round in circles, as it does when dice are rolled again and again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from heapq import heapify, heappop, heappush
from operator import attrgetter

from pandemic_spec.model.queries.ahead.budget import Budget
from pandemic_spec.model.queries.ahead.nodes import OPEN, Node, Share

_TERM = 0.2
"""The steps that could be followed in the time of one sum of fractions."""


def tighten(root: Node, endless: Node, budget: Budget, stop: float) -> None:
    """Bring the bounds of all that has been met up to date. A circle with no way out is worth `endless`."""
    for group in _groups(root):
        if len(group) == 1 and group[0] not in group[0].children():
            group[0].back_up()
            continue
        inside = set(group)
        exits = {edge.node or OPEN for node in group for edge in node.edges or ()} - inside or {endless}
        lows = _values(group, exits, attrgetter("low"), budget, stop)
        highs = lows
        if any(node.low != node.high for node in exits):
            highs = _values(group, exits, attrgetter("high"), budget, stop)
        least = min(node.low for node in exits)
        most = max(node.high for node in exits)
        for node in group:
            node.low = max(node.low, lows[node] if lows else least)
            node.high = min(node.high, highs[node] if highs else most)


def _groups(root: Node) -> Iterator[list[Node]]:
    """The open nodes that lead to one another, later groups first (Tarjan's algorithm)."""
    number: dict[Node, float] = {root: 0}
    lowest, held, path = dict(number), [root], [(root, root.children(), 0)]
    while path:
        node, children, place = path[-1]
        for child in children:
            if child.low == child.high:
                continue
            if child not in number:
                number[child] = lowest[child] = len(number)
                path.append((child, child.children(), len(held)))
                held.append(child)
                break
            lowest[node] = min(lowest[node], number[child])
        else:
            path.pop()
            if lowest[node] == number[node]:
                group, held[place:] = held[place:][::-1], []
                number.update(dict.fromkeys(group, float("inf")))
                yield group
            else:
                lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[node])


def _values(
    group: list[Node], exits: set[Node], bound: Callable[[Node], Share], budget: Budget, stop: float
) -> dict[Node, Share] | None:
    """Under the best play, found by improving a plan until nothing does. None if the budget runs out."""
    values = {node: bound(node) for node in exits}
    if len(ends := set(values.values())) == 1:
        return dict.fromkeys(group, ends.pop())
    options = {node: [edge.node or OPEN for edge in node.edges or ()] for node in group if not node.is_chance}
    plan = {node: max(among, key=lambda it: values.get(it, 0)) for node, among in options.items()}
    while (solved := _followed(group, plan, values, budget, stop)) is not None:
        worth = values | solved
        best = {node: max(among, key=worth.__getitem__) for node, among in options.items()}
        if not (better := {node: to for node, to in best.items() if worth[to] > worth[node]}):
            return solved
        plan |= better
    return None


def _followed(
    group: list[Node], plan: dict[Node, Node], known: dict[Node, Share], budget: Budget, stop: float
) -> dict[Node, Share] | None:
    """Under one plan, by Gaussian elimination. Going round for ever is worth nothing."""
    place = {node: n for n, node in enumerate(group)}
    rest = len(group)  # the place of the constant term
    rows: list[dict[int, Share]] = []
    for own, node in enumerate(group):
        row: dict[int, Share] = {}
        for child, share in _shares(node, plan):
            at = place.get(child, rest)
            row[at] = row.get(at, 0) + share * known.get(child, 1)
        earlier = [at for at in row if at < own]
        heapify(earlier)
        while earlier:
            share = row.pop(done := heappop(earlier))
            budget.spent += _TERM * len(rows[done])
            for at, part in rows[done].items():
                if at < own and at not in row:
                    heappush(earlier, at)
                row[at] = row.get(at, 0) + share * part
        if again := row.pop(own, 0):
            row = {} if again == 1 else {at: Fraction(share) / (1 - again) for at, share in row.items()}
        rows.append(row)
        budget.spent += _TERM * len(row)
        if not budget.lasts(stop):
            return None
    values: list[Share] = [*[0] * rest, 1]
    for own in reversed(range(rest)):
        values[own] = sum(share * values[at] for at, share in rows[own].items())
    return dict(zip(group, values, strict=False))


def _shares(node: Node, plan: dict[Node, Node]) -> list[tuple[Node, Share]]:
    if not node.is_chance:
        return [(plan[node], 1)]
    total = sum(edge.weight for edge in node.edges or ())
    return [(edge.node or OPEN, Fraction(edge.weight, total)) for edge in node.edges or ()]
