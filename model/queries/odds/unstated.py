"""The figures that a question leaves out, and the positions that it could then be about."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from functools import cache

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.positions.helper import helper_for
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.question import Question


class Unstated:
    """`consulted` is all that the turn reads, and `read` what the condition does."""

    def __init__(self, question: Question, consulted: Collection[str], read: Collection[str]) -> None:
        self.question, self.read = question, read
        self.helper = helper_for(question.machine.spec)
        self.guesses = list(self.helper.guesses(self.helper.sheet(question.draft), consulted))
        self._played = cache(self._play)

    def attempts(self, *, likely: bool) -> list[Attempt]:
        """Enough of the likely positions, or of all, to span their odds. None if there is no choice."""
        found = self.every(likely=likely)
        return [found[n] for n in self.helper.telling([each.stopped for each in found], self.read)]

    def every(self, *, likely: bool) -> list[Attempt]:
        numbers = [n for n, guess in enumerate(self.guesses) if guess.is_likely or not likely]
        return list(filter(None, map(self._played, numbers))) if len(numbers) > 1 else []

    def varying(self, *, likely: bool) -> list[str]:
        """The figures that differ among them, but for those that follow from the ones before."""
        rows = [guess.figures for guess in self.guesses if guess.is_likely or not likely]
        names: list[str] = []

        def kinds(*more: str) -> int:
            return len({tuple(row[name] for name in (*names, *more)) for row in rows})

        for name in rows[0] if rows else ():
            if kinds(name) > kinds():
                names.append(name)
        return names

    def taken(self) -> dict[str, int]:
        """The figures that only unlikely positions vary, as the first likely one has them."""
        likely = next((guess.figures for guess in self.guesses if guess.is_likely), {})
        varied = set(self.varying(likely=False)) - set(self.varying(likely=True))
        return {name: count for name, count in likely.items() if name in varied}

    def as_in(self, attempt: Attempt) -> dict[str, int]:
        """The figures that could be others, as the question's own position has them."""
        names = self.varying(likely=False)
        order = sorted(range(len(self.guesses)), key=lambda number: not self.guesses[number].is_likely)
        for number in order if names else ():
            if (other := self._played(number)) and other.stopped == attempt.stopped:
                return {name: self.guesses[number].figures[name] for name in names}
        return {}

    def _play(self, number: int) -> Attempt | None:
        """The steps were made, so a position that refuses one is not the one meant."""
        guess = self.guesses[number]
        with suppress(BadInput):
            attempt = Attempt.of(self.question.varied(guess.given, figures=guess.figures))
            return None if attempt.refusal else attempt
        return None
