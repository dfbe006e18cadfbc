"""The chances of all of a game's risks, in one pass through the rest of a turn.

Each state carries its chance and a bit for each thing that has happened on the way to it. When there are too
many states, the likely ones are still followed, and only the others are sampled.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import ceil, lcm
from random import Random
from typing import Any, NamedTuple, TypeAlias

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import FAULTS, Choice, Offer
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.queries.odds.answer import Estimate
from pandemic_spec.model.queries.odds.rest import DEPTH, Course, Rest, count

Cell: TypeAlias = tuple[str, Value]
"""A risk, and the value of its `each`, or None."""
_Mark: TypeAlias = Callable[[Packed, tuple[Any, ...]], int]

_FEWEST_SAMPLES = 200


class Chance(NamedTuple):
    value: Fraction
    margin: float | None = None
    """Of an estimate, at 95%."""


class _Node(NamedTuple):
    layer: int
    state: Packed
    seen: int
    mass: int
    """Its chance, over the denominator of its level."""


class Survey(Rest):
    def __init__(self, course: Course, readings: Mapping[str, str], state: State) -> None:
        self.risks = {id: risk for id, risk in course.spec.risks.items() if risk.count is None}
        keyed = {row: each for risk in self.risks.values() for row, each in risk.rows if each}
        asked = [risk.when for risk in self.risks.values() if risk.when]
        asked += [each for risk in self.risks.values() for _, each in risk.rows if each]
        super().__init__(course, readings, state, asked, keyed)
        engine = self.engine
        self.has_choices = False
        """Whether a choice that matters was made at random."""
        self._bits: dict[Cell, int] = {}
        self._marks: list[list[_Mark]] = [[] for _ in engine.rows]
        self._tests: list[list[tuple[int, Callable[[Packed], Any]]]] = [[] for _ in engine.rows]
        for id, risk in self.risks.items():
            for row, each in risk.rows:
                if row in engine.numbers:
                    self._marks[engine.numbers[row]].append(self._mark(id, engine.numbers[row], each))
            for number, writes in enumerate(engine.writes):
                if risk.when and not writes.isdisjoint(engine.usage.of(risk.when).variables):
                    self._tests[number].append((self._bit(id), self.function(risk.when)))

    def chances(self, limit: int, samples: int, seed: int) -> tuple[dict[Cell, Chance], dict[str, float]]:
        """Of each cell that came up, and the margin of the others in each risk that was sampled."""
        whens = ((id, risk.when) for id, risk in self.risks.items() if risk.when)
        seen = sum(self._bit(id) for id, when in whens if self.engine.reference.value(when, self.state))
        sure: dict[Cell, Fraction] = defaultdict(Fraction, dict.fromkeys(self._cells(seen), Fraction(1)))
        self._limit, self._samples, self._whole = limit, samples, 1
        self._left: list[tuple[_Node, Fraction]] = []
        self._inexact: set[str] = set()
        level = [_Node(self.engine.owner(self.start), self.start, seen, 1)]
        for depth in range(DEPTH + 1):
            if not level:
                break
            level, gained = self._follow(level, is_last=depth == DEPTH)
            for cell, mass in self._by_cell(gained).items():
                sure[cell] += Fraction(mass, self._whole)

        rest = sum((share for _, share in self._left), Fraction())
        plays = max(ceil(samples * rest), min(samples, _FEWEST_SAMPLES))
        hits = self._by_cell(Counter(self._sample(plays, Random(seed))))

        def margin(times: int) -> float:
            return max(abs(end - times / plays) for end in Estimate(times, plays).interval()) * float(rest)

        found = {
            cell: Chance(
                sure[cell] + rest * hits[cell] / plays,
                margin(hits[cell]) if cell[0] in self._inexact and sure[cell] < 1 else None,
            )
            for cell in {*sure, *hits}
        }
        return found, dict.fromkeys(self._inexact, margin(0))

    def _follow(self, level: list[_Node], *, is_last: bool) -> tuple[list[_Node], Counter[int]]:
        """The states one step on, and the chance of each set of things that first happens on the way."""
        work = []
        for layer in dict.fromkeys(node.layer for node in level):
            nodes = [node for node in level if node.layer == layer]
            outlook = self.outlook([node.state for node in nodes])
            live = {
                id
                for id, risk in self.risks.items()
                if (
                    outlook.may_hold(risk.when) if risk.when else any(r in outlook.rows for r, _ in risk.rows)
                )
            }
            if live:
                relevance = self.relevance(outlook)
                key, anonymous = relevance.key(), {self.engine.numbers[id] for id in relevance.anonymous}
                work += [(n, self._offers(layer, n.state, anonymous), key, live) for n in _merged(nodes, key)]
        if is_last or self.steps + sum(count(offers) for _, offers, _, _ in work) > self._limit:
            # From here on, a state is followed only if that takes fewer steps than to sample it.
            self._limit, every, work = 0, work, []
            for node, offers, key, live in every:
                if not is_last and node.mass * self._samples >= count(offers) * self._whole:
                    work.append((node, offers, key, live))
                elif offers:
                    self._left.append((node, Fraction(node.mass, self._whole)))
                    self._inexact |= {id for id in live if not node.seen & self._bits.get((id, None), 0)}
        scale = lcm(*{offers[-1][0] for _, offers, _, _ in work if offers})
        self._whole *= scale
        later: dict[Hashable, _Node] = {}
        gained = Counter[int]()
        for node, offers, key, _ in work:
            self.steps += count(offers)
            ends = set()
            for choice, weight in self.engine.choices(offers):
                mass = node.mass * weight * (scale // offers[-1][0])
                owner, after, seen = self._play(node.layer, node.state, choice, node.seen)
                gained[seen & ~node.seen] += mass
                same: Hashable = seen
                if owner is not None:
                    same = node.layer, owner, seen, key(kept := tuple(after))
                    later[same] = _Node(owner, kept, seen, mass + (later[same].mass if same in later else 0))
                if not self._is_chance[node.layer]:
                    ends.add(same)
            if len(ends) > 1:
                self.has_choices = True
        return list(later.values()), gained

    def _sample(self, plays: int, random: Random) -> Iterator[int]:
        """What first happens in each play from a state that was not followed."""
        nodes, shares = [node for node, _ in self._left], [float(share) for _, share in self._left]
        for node in random.choices(nodes, shares, k=plays) if nodes else ():
            layer: int | None = node.layer
            state, seen = node.state, node.seen
            for _ in range(limits.FORCED_STEPS):
                offers: list[Offer] = [] if layer is None else self._offers(layer, state)
                if layer is None or not offers:
                    break
                layer, state, seen = self._play(layer, state, self._at_random(offers, random), seen)
            else:
                cause = f"the turn is over the limit of {limits.FORCED_STEPS:,} steps"
                raise BadInput(cause, subject=self.engine.spec.id)
            yield seen & ~node.seen

    def _play(self, layer: int, before: Packed, first: Choice, seen: int) -> tuple[int | None, Packed, int]:
        """The layer that next waits, or None if the turn ends; the state then; and all that has happened."""
        engine, state = self.engine, list(before)
        choice: Choice | None = first
        with suppress(*FAULTS):
            for _ in range(limits.FORCED_STEPS + 2):
                if choice is None:
                    return layer, state, seen
                self.owners.add(layer)
                row, arguments = choice
                if self._ends_turn[row]:
                    return None, state, seen
                for mark in self._marks[row]:
                    seen |= mark(state, arguments)
                layer = engine.fire(layer, state, choice)
                for bit, test in self._tests[row]:
                    seen |= bit if test(state) else 0
                choice = self._next(layer, state)
        return engine.explain(before, first)

    def _mark(self, id: str, row: int, each: ir.Expression | None) -> _Mark:
        """The bit that a row sets as it fires."""
        engine = self.engine
        if each is None:
            bit = self._bit(id)
            return lambda *_: bit
        uses = engine.usage.of(each)

        def value(state: State, arguments: tuple[Any, ...]) -> Value:
            bound = zip(engine.rows[row].parameters, engine.move(row, arguments).arguments, strict=True)
            return engine.reference.value(each, state, dict(bound))

        if not uses.variables:
            by_arguments = cache(lambda arguments: self._bit(id, value(self.state, arguments)))
            return lambda _, arguments: by_arguments(arguments)
        if not uses.locals:
            packed = self.function(each)
            return lambda state, _: self._bit(id, engine.layout.unpack(packed(state), each.type))
        return lambda state, arguments: self._bit(id, value(engine.layout.unpack_state(state), arguments))

    def _bit(self, id: str, key: Value = None) -> int:
        return self._bits.setdefault((id, key), 1 << len(self._bits))

    def _cells(self, bits: int) -> list[Cell]:
        return [cell for cell, bit in self._bits.items() if bits & bit]

    def _by_cell(self, amounts: Counter[int]) -> Counter[Cell]:
        found = Counter[Cell]()
        for bits, amount in amounts.items():
            for cell in self._cells(bits):
                found[cell] += amount
        return found


def _merged(nodes: list[_Node], key: Callable[[Packed], Hashable]) -> list[_Node]:
    found: dict[Hashable, _Node] = {}
    for node in nodes:
        twin = found.get(same := (node.seen, key(node.state)))
        found[same] = twin._replace(mass=twin.mass + node.mass) if twin else node
    return list(found.values())
