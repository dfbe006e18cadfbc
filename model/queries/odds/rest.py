"""The rest of a turn, or of the next few, on compiled rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import FAULTS, Choice, Engine, Offer, choice_at
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.compiler.python.engine import PythonEngine
from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.interpreter.machine import blamed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BOOL
from pandemic_spec.model.language.values import State
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.implied import understood
from pandemic_spec.model.queries.ask.question import Question
from pandemic_spec.model.queries.odds.counting import at_most, check_turns, counting_turns, turn_name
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
    kinds: frozenset[str] = frozenset()
    """The kinds of optional row that do."""
    turns: int | None = 1
    """How many are played, the present one first; None for the rest of the game."""

    @staticmethod
    def of(spec: ir.Spec, root: Path | None = None) -> Course:
        """`root` is the spec folder if it is not the package's, whose headers say it all."""
        if root is not None:
            from pandemic_spec.model.language.guide import Guide  # the browser has no pydantic

            guide = Guide(spec, root)
            return Course(spec, guide.turn_ends, guide.declines)
        passes = (row.id for row in spec.rows.values() if row.kind == "pass")
        return Course(spec, frozenset(spec.turn.ends), frozenset([*passes, *spec.turn.declines]))

    def lasting(self, turns: int | None) -> Course:
        """For `--turns`, if it is given."""
        if turns is None:
            return self
        check_turns(self.spec, self.turn_ends)
        if not 1 <= turns <= limits.TURNS:
            raise BadInput(f"it must be from 1 to the limit of {limits.TURNS}", subject="--turns")
        return self._replace(turns=turns)

    def unavoidable(self) -> dict[str, ir.Row]:
        """The rows, each in only those layers where it cannot be declined."""
        layers: dict[str, list[str]] = defaultdict(list)
        for layer, rows in self.spec.rows_of.items():
            declining = [row for row in rows if row.id in self.declines]
            compulsory = [row for row in rows if row.kind in ("decision", "chance")]
            for row in (declining or compulsory) + [
                r for r in rows if r.kind in ("forced", *self.kinds) or r.id == self.allowed
            ]:
                layers[row.id] += [layer] * (layer not in layers[row.id])
        return {
            id: replace(row, layers=tuple(layers[id])) for id, row in self.spec.rows.items() if id in layers
        }


@lru_cache(maxsize=8)
def _compiled(course: Course, readings: tuple[tuple[str, str], ...]) -> tuple[Engine, dict[int, Any]]:
    """A question is put to many positions, which share their code."""
    spec = replace(course.spec, rows=course.unavoidable())
    if course.kinds or course.turns != 1:
        spec = counting_turns(spec, course.turn_ends if course.turns else ())
    return PythonEngine(spec, dict(readings)), {}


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
        self.start = self.packed(state)
        self.goes_on: ir.Expression = ir.Fixed(BOOL, course.turns is None)
        """Whether another turn follows this one."""
        if course.turns not in (1, None):
            turn = self.engine.spec.state[turn_name(spec)]
            self.goes_on = at_most(ir.Variable(turn.type, turn.id), (course.turns or 0) - 1)
        self.steps = 0
        self.owners: set[int] = set()
        """The layers whose rows have been tried."""
        self._ends_turn = [row.id in course.turn_ends for row in self.engine.rows]
        self._is_chance = [any(row.kind == "chance" for row in spec.rows_of[id]) for id in spec.layers]
        self.doubtful = frozenset(placeholders(spec, {*spec.state, *spec.constants}))
        self._is_passed = [all(map(self._is_plain, self.engine.spec.rows_of[id])) for id in spec.layers]
        """The windows that need no state of their own."""

    def packed(self, state: State) -> Packed:
        """A state of the present turn."""
        return tuple(self.engine.layout.pack_state(state.replace(turn_name(self.course.spec), 1)))

    def is_last_turn(self, state: Packed) -> bool:
        return self.course.turns == 1 or not self.function(self.goes_on)(state)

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
        """Of states that are all in the last turn, or all before it."""
        ends = self.course.turn_ends if self.is_last_turn(states[0]) else ()
        return Outlook(self.engine, self.function, states, ends, self.doubtful)

    def relevance(self, outlook: Outlook) -> Relevance:
        tests = [*self.asked, self.goes_on, *(each.when for each in outlook.layers)]
        return Relevance(self.engine, tests, outlook.rows.values(), self.named)

    def function(self, node: ir.Expression) -> Callable[[Packed], Any]:
        if id(node) not in self._functions:
            self._functions[id(node)] = node, self.engine.function(node)  # the node keeps its id its own
        function: Callable[[Packed], Any] = self._functions[id(node)][1]
        return function

    def _is_plain(self, row: ir.Row) -> bool:
        """A placeholder is read only after the outlook has shown that the condition may still come true."""
        uses = self.engine.usage.of(row)
        is_sure = self.doubtful.isdisjoint(uses.variables | uses.facts)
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
