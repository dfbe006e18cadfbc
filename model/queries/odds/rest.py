"""The rest of a turn with optional steps declined, on compiled rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from pandemic_spec.model.compiler.engine import FAULTS, Choice, Engine, Offer, choice_at
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.interpreter.machine import blamed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.implied import understood
from pandemic_spec.model.queries.ask.question import Question
from pandemic_spec.model.queries.odds.outlook import Outlook
from pandemic_spec.model.queries.odds.relevance import Relevance
from pandemic_spec.model.scenarios.starts import placeholders
from pandemic_spec.model.text.words import sentence

DEPTH = 150
"""Waits in a row that exact odds follow. A turn that can go round in circles has no end of them."""


class Course(NamedTuple):
    """How a turn goes when nobody does more than they must."""

    spec: ir.Spec
    turn_ends: frozenset[str]
    declines: frozenset[str]
    allowed: str = ""
    """An optional row that stays on offer."""

    @staticmethod
    def of(spec: ir.Spec, root: Path | None = None) -> Course:
        """`root` is the spec folder if it is not the package's, whose headers say it all."""
        if root is not None:
            from pandemic_spec.model.language.guide import Guide  # the browser has no pydantic

            guide = Guide(spec, root)
            return Course(spec, guide.turn_ends, guide.declines)
        passes = (row.id for row in spec.rows.values() if row.kind == "pass")
        return Course(spec, frozenset(spec.turn.ends), frozenset([*passes, *spec.turn.declines]))

    def unavoidable(self) -> dict[str, ir.Row]:
        """The rows, each in only those layers where it cannot be declined."""
        layers = defaultdict(list)
        for layer, rows in self.spec.rows_of.items():
            declining = [row for row in rows if row.id in self.declines]
            compulsory = [row for row in rows if row.kind in ("decision", "chance")]
            for row in (declining or compulsory) + [
                r for r in rows if r.kind == "forced" or r.id == self.allowed
            ]:
                layers[row.id].append(layer)
        return {
            id: replace(row, layers=tuple(layers[id])) for id, row in self.spec.rows.items() if id in layers
        }


@lru_cache(maxsize=8)
def _compiled(course: Course, readings: tuple[tuple[str, str], ...]) -> tuple[Engine, dict[int, Any]]:
    """A question is put to many positions, which share their code."""
    return PythonEngine(replace(course.spec, rows=course.unavoidable()), dict(readings)), {}


class Rest:
    """The values of the `asked` expressions are wanted on the way, and the arguments of the `named` rows."""

    def __init__(
        self,
        course: Course,
        readings: Mapping[str, str],
        state: State,
        asked: Sequence[ir.Expression],
        named: Collection[str] = (),
    ) -> None:
        spec = course.spec
        self.engine, self._functions = _compiled(course, tuple(readings.items()))
        self.course, self.state, self.asked, self.named = course, state, asked, named
        self.start = tuple(self.engine.layout.pack_state(state))
        self.steps = 0
        self.owners: set[int] = set()
        """The layers whose rows have been tried."""
        self._ends_turn = [row.id in course.turn_ends for row in self.engine.rows]
        self._is_chance = [any(row.kind == "chance" for row in spec.rows_of[id]) for id in spec.layers]
        self._doubtful = frozenset(placeholders(spec, {*spec.state, *spec.constants}))
        self._is_passed = [all(map(self._is_plain, self.engine.spec.rows_of[id])) for id in spec.layers]
        """The windows that need no state of their own."""

    def tried(self) -> list[ir.Row]:
        engine = self.engine
        return [row for owner in self.owners for row in engine.spec.rows_of[engine.layers[owner].id]]

    def consulted(self) -> set[str]:
        """The variables, constants, rulings and rows that the answer so far may rest on."""
        engine, rows = self.engine, self.tried()
        tests = [layer.when for layer in engine.layers[: max(self.owners, default=0) + 1]]
        uses = engine.usage.of_all([*self.asked, *rows, *tests])
        return {*uses.variables, *uses.facts, *(row.id for row in rows)}

    def outlook(self, states: Sequence[Packed]) -> Outlook:
        return Outlook(self.engine, self.function, states, self.course.turn_ends, self._doubtful)

    def relevance(self, outlook: Outlook) -> Relevance:
        tests = [*self.asked, *(each.when for each in outlook.layers)]
        return Relevance(self.engine, tests, outlook.rows.values(), self.named)

    def function(self, node: ir.Expression) -> Callable[[Packed], Any]:
        if id(node) not in self._functions:
            self._functions[id(node)] = node, self.engine.function(node)  # the node keeps its id its own
        function: Callable[[Packed], Any] = self._functions[id(node)][1]
        return function

    def _is_plain(self, row: ir.Row) -> bool:
        """A placeholder is read only after the outlook has shown that the condition may still come true."""
        uses = self.engine.usage.of(row)
        is_sure = self._doubtful.isdisjoint(uses.variables | uses.facts)
        return row.kind == "forced" or (row.kind == "pass" and not row.parameters and is_sure)

    def _offers(self, layer: int, state: Packed, anonymous: Collection[int] = ()) -> list[Offer]:
        """In the `anonymous` rows, one value of the last parameter stands for all."""
        self.owners.add(layer)
        try:
            offers = self.engine.offers(layer, state)
        except FAULTS:
            self.engine.explain(state)
        owner = self.engine.layers[layer]
        if not offers and self.engine.spec.rows_of[owner.id]:
            raise blamed(BadInput("no step is possible here once the optional ones are declined"), owner)
        return [_one_for_all(offer) if offer[1] in anonymous else offer for offer in offers]

    def _at_random(self, offers: list[Offer], random: Random) -> Choice:
        return choice_at(offers, random.randrange(offers[-1][0]))

    def _next(self, layer: int, state: Packed) -> Choice | None:
        """The move that follows with no wait."""
        choice = self.engine.forced(layer, state)
        if choice is None and self._is_passed[layer] and len(offers := self.engine.offers(layer, state)) == 1:
            choice = offers[0][1:3]
        return choice


def played(question: Question) -> Attempt:
    """There are no odds after a step that is refused, nor after one that had to be guessed."""
    attempt = understood(question)
    if any(each.is_guess for each in attempt.question.supposed):
        attempt = Attempt.of(question)
    question = attempt.question
    question.draft.assumed += [sentence(each.text) for each in question.supposed if each.kind != "turn"]
    if attempt.refusal is not None:
        step = question.steps[len(attempt.played)]
        raise BadInput(f"it is refused: {attempt.refusal}", subject=f"step {quoted(step)}")
    return attempt


def count(offers: Iterable[Offer]) -> int:
    """Of their moves."""
    return sum(len(offer[3]) or 1 for offer in offers)


def _one_for_all(offer: Offer) -> Offer:
    end, row, arguments, lasts, weight = offer
    return end, row, arguments, lasts[:1], weight * (len(lasts) or 1)
