"""How a search sees a state: whether the condition can still come true, and what else matters to that."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pandemic_spec.model.compiler.engine import FAULTS, Choice
from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BoolType, SymbolType
from pandemic_spec.model.queries.ahead.bearing import Bearing
from pandemic_spec.model.queries.ahead.budget import Budget
from pandemic_spec.model.queries.ahead.certain import Certain
from pandemic_spec.model.queries.ahead.horizon import Horizon
from pandemic_spec.model.queries.ahead.trends import Trends
from pandemic_spec.model.queries.odds.outlook import Outlook, Possible

_ANALYSIS, _LOOK_UP = 400, 1
"""The steps that could be followed in the time."""

_FEW = 32


class View:
    """Good for a state and for all that can follow it. States with one `key` have the same prospects."""

    def __init__(self, bearing: Bearing, horizon: Horizon) -> None:
        self.bearing, self.engine = bearing, horizon.engine
        self.key = bearing.key_among(self.engine.layout.unpack_state(horizon.start))
        self._kinds: dict[Choice, Hashable] = {}

    def kind(self, choice: Choice) -> Hashable:
        """Moves of one kind do as well as one another."""
        if (found := self._kinds.get(choice)) is None:
            move, marked = self.engine.move(*choice), self.bearing.marked
            pairs = zip(move.arguments, self.bearing.telling[move.row], strict=True)
            found = self._kinds[choice] = (
                move.row,
                *(v if tells or v in marked else None for v, tells in pairs),
            )
        return found


@dataclass(slots=True)
class _Fork:
    """What an outlook asks of its state next. If nothing, the answers so far lead to the `view`."""

    question: Callable[[Packed], Any] | None = None
    answers: dict[Any, _Fork] = field(default_factory=dict)
    view: View | None = None


class Views:
    """An outlook is slow to work out, but is the same for all states that answer its questions alike."""

    def __init__(self, horizon: Horizon, budget: Budget) -> None:
        self.horizon, self.budget, self.certain = horizon, budget, Certain(horizon)
        self._roots: dict[bool, _Fork] = {}
        self._by_rows: dict[Hashable, View] = {}

    def of(self, state: Packed) -> View | None:
        """None if the condition cannot come true from here."""
        self.budget.spent += _LOOK_UP
        fork = self._roots.get(is_last := self.horizon.is_last_turn(state))
        while fork and fork.question:
            fork = fork.answers.get(_answer(fork.question, state))
        return (fork or self._analyse(state, is_last=is_last)).view

    def _analyse(self, state: Packed, *, is_last: bool) -> _Fork:
        horizon = self.horizon
        self.budget.spent += _ANALYSIS / 4
        outlook = _Asking(self.certain, state, is_last=is_last)
        may_hold = outlook.may_hold(horizon.condition)
        fork = self._roots.setdefault(is_last, _Fork())
        for node in outlook.asked:
            fork.question = horizon.function(node)
            fork = fork.answers.setdefault(_answer(fork.question, state), _Fork())
        fork.view = self._view(outlook) if may_hold else None
        return fork

    def _view(self, outlook: Outlook) -> View:
        horizon = self.horizon
        live = frozenset(outlook.rows), frozenset(layer.id for layer in outlook.layers)
        if live not in self._by_rows:
            self.budget.spent += _ANALYSIS
            tests = [horizon.condition, horizon.goes_on, *(layer.when for layer in outlook.layers)]
            self._by_rows[live] = View(Bearing(self.certain, tests, outlook.rows.values()), horizon)
        return self._by_rows[live]


class _Asking(Trends):
    """Notes what it asks of its state, and does not ask what has many answers."""

    def __init__(self, certain: Certain, state: Packed, *, is_last: bool) -> None:
        horizon = certain.horizon
        self.certain, self.asked = certain, list[ir.Expression]()
        ends = horizon.course.turn_ends if is_last else ()
        super().__init__(horizon, state, ends)

    def _values(self, node: ir.Expression, bound: Mapping[str, Possible]) -> Possible:
        if isinstance(node.type, BoolType) and (truth := self.certain.truth(node)) is not None:
            return frozenset([truth])
        return super()._values(node, bound)

    def _present_values(self, node: ir.Expression) -> Possible:
        if id(node) not in self._fixed and not self.engine.usage.of(node).variables <= self.certain.frozen:
            is_few = isinstance(node.type, SymbolType) and len(node.type.members) <= _FEW
            if not (is_few or isinstance(node.type, BoolType)):
                return None
            self.asked.append(node)
        return super()._present_values(node)


def _answer(question: Callable[[Packed], Any], state: Packed) -> Any:
    try:
        return question(state)
    except FAULTS:
        return None
