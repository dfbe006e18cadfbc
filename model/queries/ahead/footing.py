"""What an answer about the next turns rests on that its question did not say."""

from __future__ import annotations

from typing import Any, NamedTuple

from pandemic_spec.model.errors import listing
from pandemic_spec.model.queries.ahead.horizon import Horizon
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.odds.assumptions import assumptions, cautions, not_compared
from pandemic_spec.model.queries.odds.unstated import Unstated
from pandemic_spec.model.scenarios.starts import placeholders


class Footing(NamedTuple):
    assumed: list[str]
    warnings: list[str]
    placeholders: list[str]
    taken: dict[str, int]
    """The counts that were left out and may matter, as the position that was searched has them."""

    @staticmethod
    def of(attempt: Attempt, horizon: Horizon) -> Footing:
        question, read = attempt.question, horizon.consulted()
        machine, earlier = question.machine, attempt.consulted
        assumed = assumptions(attempt, horizon, at_random=False)
        if any(horizon.state[name] != attempt.stopped[name] for name in read & horizon.state.keys()):
            assumed.append("A card whose place was filled in is not in play, but may still be drawn.")
        if rulings := [id for id in machine.readings if id in read | earlier.rulings]:
            assumed.append(not_compared(machine, rulings))
        used = (read | earlier.variables | earlier.constants) - question.draft.stated
        taken = Unstated(question, read, ()).as_in(attempt)
        return Footing(assumed, cautions(attempt, read), placeholders(machine.spec, used), taken)

    def notices(self) -> list[str]:
        """What goes right under the headline."""
        stand_ins = [f"This rests on placeholder values: {listing(self.placeholders)}."]
        return self.warnings + stand_ins * bool(self.placeholders)

    def as_json(self) -> dict[str, Any]:
        return self._asdict()
