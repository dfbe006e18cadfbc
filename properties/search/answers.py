"""Can it ever happen, and how far can it go? Search finds a game, and induction shows that there is none."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from time import process_time
from typing import Any, Literal

from pandemic_spec.model.language import ir
from pandemic_spec.model.language.conditions import read_expression
from pandemic_spec.model.language.types import IntType
from pandemic_spec.model.queries.odds.counting import at_most, negation
from pandemic_spec.properties.search import witness
from pandemic_spec.properties.search.beam import Search
from pandemic_spec.properties.search.proving import Argument, impossible
from pandemic_spec.properties.search.quest import Quest
from pandemic_spec.properties.search.witness import Witness

SECONDS = 50.0
"""For a whole command, shared among its games."""

# Shares of a game's time.
_FIRST_SEARCH, _PROOF, _BEFORE_STORED = 0.12, 0.8, 0.5

_SOON = 2.0
"""Seconds of search before a proof is tried, at most."""


@dataclass(frozen=True)
class Answer:
    game: str
    witness: Witness | None
    argument: Argument | None
    """The proof, or the last attempt at one."""
    limits: dict[str, Any]
    """How far the search went."""
    bound: int | None = None

    @property
    def verdict(self) -> Literal["yes", "never", "unknown"]:
        return "yes" if self.witness else "never" if self.argument and self.argument.proved else "unknown"

    def as_json(self) -> dict[str, Any]:
        found, argument = self.witness, self.argument
        proof = argument and {"assumes": argument.assumes, "obligations": argument.obligations}
        return {
            "scenario": found and found.scenario,
            "turn": found and found.turn,
            "origin": found and ("stored" if found.stored else "search"),
            "stored": found and found.stored,
            "placeholders": found.placeholders if found else [],
            "proof": proof if argument and argument.proved else None,
            "limits": self.limits | ({"proof": argument.reason} if argument and not argument.proved else {}),
        }


class Inquiry:
    """One condition or number about one game. Making one checks the text."""

    def __init__(self, quest: Quest, text: str, *, number: bool = False, seed: int = 0) -> None:
        self.quest, self.text, self.seed = quest, " ".join(text.split()), seed
        self.goal = read_expression(quest.spec, text, "expression" if number else "condition", number=number)
        self._searched = 0.0

    @cached_property
    def search(self) -> Search:
        return Search(self.quest, self.goal, self.seed)

    def ever(self, seconds: float) -> Answer:
        began, argument, kept = process_time(), None, None
        title = f"A game in which {self.text}"
        if not self._search_until(1, began + min(seconds * _FIRST_SEARCH, _SOON)):
            kept = witness.stored(self.quest, self.goal, title)
            kept = kept if kept and kept.value else None
            if kept is None:
                argument = impossible(self.quest, self.goal, seconds * _PROOF)
            if not (argument and argument.proved):
                self._search_until(1, began + seconds * (_BEFORE_STORED if kept else 1))
        if self.search.value:
            return self._answer(self._found(title), None)
        return self._answer(kept, argument)

    def most(self, seconds: float) -> Answer:
        assert isinstance(self.goal.type, IntType)
        began, top = process_time(), self.goal.type.high
        title = f"A game that brings {self.text} as high as was found"
        self._search_until(top, began + 2 * min(seconds * _FIRST_SEARCH, _SOON))
        kept = witness.stored(self.quest, self.goal, title)
        values = [value for value in (self.search.value, kept and kept.value) if isinstance(value, int)]
        least = max(values, default=self.goal.type.low)
        bound, argument = self._least_bound(least, top, began + seconds * _PROOF)
        is_settled = kept is not None and kept.value == bound
        self._search_until(
            top if bound is None else bound, began + seconds * (_BEFORE_STORED if is_settled else 1)
        )
        if self.search.value is not None and (kept is None or self.search.value >= kept.value):
            kept = self._found(title)
        return self._answer(kept, argument, bound)

    def _least_bound(self, least: int, top: int, deadline: float) -> tuple[int | None, Argument | None]:
        """Tries the best value found, then the greatest that the types allow, then halves what is between."""
        bound, best, tried = None, None, least
        while (left := deadline - process_time()) > 0:
            argument = impossible(self.quest, _over(self.goal, tried), left)
            if argument.proved:
                bound, best = tried, argument
            else:
                least, best = tried + 1, best if bound is not None else argument
            if least > top or (bound is not None and least >= bound):
                break
            tried = (
                top
                if bound is None
                else min((least + bound) // 2, least * 2 + 1 if least >= 0 else bound - 1)
            )
        return bound, best

    def _search_until(self, target: int, deadline: float) -> bool:
        search, began = self.search, process_time()
        while (search.value is None or search.value < target) and process_time() < deadline:
            next(search.steps)
        self._searched += process_time() - began
        return search.value is not None and search.value >= target

    def _found(self, title: str) -> Witness:
        best = self.search.best()
        assert best is not None
        return witness.found(self.quest, self.goal, best.start, best.moves, title)

    def _answer(self, found: Witness | None, argument: Argument | None, bound: int | None = None) -> Answer:
        search = self.search
        limits = {"states": search.states, "beam": search.width, "search_seconds": round(self._searched, 1)}
        return Answer(self.quest.spec.id, found, argument, limits | {"turns": self.quest.turns}, bound)


def _over(number: ir.Expression, bound: int) -> ir.Expression:
    return negation(at_most(number, bound))
