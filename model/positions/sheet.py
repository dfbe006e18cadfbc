"""A draft as a game's helper sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language.data import written
from pandemic_spec.model.language.forms import PHASE
from pandemic_spec.model.language.values import Value
from pandemic_spec.model.positions.contract import Module, Named
from pandemic_spec.model.positions.draft import Draft
from pandemic_spec.model.positions.fields import PLAYERS, Fields


class Supposing(list[str]):
    """A field that the steps imply. Unlike one that was written, it may grow."""


class Sheet(Module):
    """Every field and definition goes by the helper's own name for it."""

    def __init__(self, draft: Draft, names: Mapping[str, str]) -> None:
        super().__init__(draft.spec, {PLAYERS: PLAYERS, PHASE: PHASE, **names})
        self.draft, self.state, self.seats = draft, self.named(draft.state), draft.seats
        self.steps, self.mentioned, self.figures = draft.steps, draft.mentioned, draft.figures
        self.assumed, self.anywhere = draft.assumed, draft.anywhere
        self.stated = {own for own, name in names.items() if name in draft.stated}
        self.machine = Machine(draft.spec, draft.machine.readings)
        """One of its own, so that filling in is nothing that an answer rests on."""

    def defined(self, name: str, *arguments: Value, at: Named | None = None) -> Value:
        definition = self.spec.definitions[self.names[name]]
        bound = {
            parameter: value for (parameter, _), value in zip(definition.parameters, arguments, strict=True)
        }
        return self.machine.value(definition.body, (at or self.state).whole, bound)

    def defined_or(self, name: str, usual: Value) -> Value:
        """One of the definitions that a game need not have."""
        return self.defined(name) if name in self.names else usual

    def initial(self, name: str) -> Value:
        """A variable before set-up."""
        return self.draft.initial[self.names[name]]

    def written(self, name: str, default: Any) -> Any:
        return self.draft.given.get(self.names[name], default)

    def stated_keys(self, name: str) -> set[Value]:
        return self.draft.stated_keys(self.names[name])

    def seats_stating(self, name: str) -> set[str]:
        fields = Fields(self.spec, prefixes=self.draft.reader.names.prefixes)
        players = zip(fields.seats, fields.players(self.written(PLAYERS, [])), strict=False)
        return {seat for seat, player in players if self.names[name] in player}

    def supposed(self, name: str) -> list[str] | None:
        """What a field has been supposed to hold so far; None if the question says."""
        so_far = self.written(name, Supposing())
        return so_far if isinstance(so_far, Supposing) else None

    def supposed_things(self, seat: str) -> list[str] | None:
        """The same for a player's cards or dice."""
        players = self.written(PLAYERS, [{}] * len(self.seats))
        so_far = (players[self.seats.index(seat)] or {}).get(
            self.spec.seating and self.spec.seating.things, Supposing()
        )
        return so_far if isinstance(so_far, Supposing) else None

    def fault(self, name: str, cause: str, hint: str = "") -> BadInput:
        return self.draft.fault(self.names[name], cause, hint)

    def guess(self, name: str, value: Value) -> None:
        """Fill a field in otherwise than a scenario would."""
        self.state[name] = value
        self.draft.guessed[self.names[name]] = written(value, self.type_of(name), self.spec.ordered)

    def given_with(self, seat: str = "", **fields: Any) -> dict[str, Any]:
        """The `given` with more fields. With a `seat`, they are that player's."""
        given, fields = (
            self.draft.given,
            {self.names.get(name, name): value for name, value in fields.items()},
        )
        if not seat:
            return {**given, **fields}
        players = [dict(player or {}) for player in given.get(PLAYERS, [{}] * len(self.seats))]
        players[self.seats.index(seat)] |= fields
        return {**given, PLAYERS: players}
