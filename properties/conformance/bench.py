"""One game, set up for one engine."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pandemic_spec.model.errors import BadInput, RuleFault
from pandemic_spec.model.interpreter.chance import is_chance
from pandemic_spec.model.interpreter.machine import Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.language.expressions import Checker
from pandemic_spec.model.language.scope import Scope
from pandemic_spec.model.language.types import Collection, TableType, Type
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.positions.fields import Fields
from pandemic_spec.model.positions.reading import PositionReader
from pandemic_spec.model.positions.writing import PositionWriter
from pandemic_spec.properties.conformance.abilities import abilities, events_of, has_a_role_each
from pandemic_spec.properties.conformance.machine import NotingMachine, RememberingMachine
from pandemic_spec.properties.conformance.profile import load_profile, needs_of
from pandemic_spec.properties.conformance.protocol import Greeting
from pandemic_spec.properties.conformance.session import Diagnosis
from pandemic_spec.properties.conformance.verbs import Form, forms_of


class _WholeReader(PositionReader):
    """For positions that leave nothing to be placed away from the names in them."""

    def _names_in(self, raw: Any) -> Iterator[str]:
        return iter(())


class _SparseWriter(PositionWriter):
    """Does not write out the empty cells of a table, which the protocol leaves out."""

    def field(self, name: str, value: Value, type_: Type) -> Any:
        is_own = name in self.fields.of_player
        if is_own or not isinstance(type_, TableType) or not isinstance(type_.value, Collection):
            return super().field(name, value, type_)
        cell = super().field
        return {str(key): cell(name, value[key], type_.value) for key in type_.key.members if value[key]}


class Bench:
    def __init__(
        self, entry: Entry, spec: ir.Spec, greeting: Greeting, kind: type[Machine] = RememberingMachine
    ) -> None:
        self.entry = entry
        self.spec = spec
        self.profile = load_profile(entry, spec)
        try:
            self.engine = abilities(greeting, spec, self.profile)
        except BadInput as error:
            raise Diagnosis(f"The reply to 'hello' does not fit: {error}") from None
        self.needs = [need for need in needs_of(self.profile, spec) if not self.has(need.name)]
        self.machine = kind(spec, self.engine.readings)
        self.referee = Referee(self.machine)
        self.fields = Fields(spec)
        self.reader = PositionReader(self.referee)
        self.quick_reader = PositionReader(self.referee, checked=False)
        self.whole_reader = _WholeReader(self.referee, checked=False)
        self.writer = _SparseWriter(self.machine)
        self._conditions: dict[tuple[str, str | None], ir.Expression] = {}
        self._referees: dict[frozenset[tuple[str, str]], Referee] = {}

    def referee_under(self, readings: dict[str, str]) -> Referee:
        """With some readings changed, on the interpreter, which notes the rulings that it consults."""
        if (key := frozenset(readings.items())) not in self._referees:
            self._referees[key] = Referee(NotingMachine(self.spec, self.engine.readings | readings))
        return self._referees[key]

    def has(self, name: str) -> bool:
        return name not in self.engine.missing

    def condition(self, text: str, row: str | None = None) -> ir.Expression:
        """A condition from the profile, which may name the parameters of a row."""
        if (text, row) not in self._conditions:
            parameters = self.spec.rows[row].parameters if row else {}
            checker = Checker(Scope.of(self.spec), {name: choice.type for name, choice in parameters.items()})
            try:
                self._conditions[text, row] = checker.condition(text)
            except BadInput as error:
                raise error.within(subject="conformance/profile.yaml") from None
        return self._conditions[text, row]

    def holds(self, text: str | None, state: State, move: Move | None = None) -> bool:
        if text is None:
            return True
        condition = self.condition(text, move.row if move else None)
        bound = dict(zip(self.spec.rows[move.row].parameters, move.arguments, strict=True)) if move else {}
        try:
            return bool(self.machine.value(condition, state, bound))
        except RuleFault:
            return False

    def rests(self, state: State) -> bool:
        """Whether every engine stops here, and is compared."""
        window = self.machine.owner(state).window
        return window in self.profile.stops if window else not is_chance(self.machine, state)

    def can_stop(self, state: State) -> bool:
        """Whether this engine stops here, if only when asked to."""
        window = self.machine.owner(state).window
        return self.has(window) if window else self.rests(state)

    def can_start(self, state: State) -> bool:
        layer = self.machine.owner(state)
        return (
            layer.id in self.profile.starts if self.profile.starts else self.rests(state) and not layer.ends
        )

    @cached_property
    def components(self) -> list[str]:
        """The variables that stand for parts of the box."""
        return [id for id, variable in self.spec.state.items() if variable.component]

    @cached_property
    def missing_events(self) -> list[str]:
        return [event for event in events_of(self.spec, self.profile) if not self.has(event)]

    @cached_property
    def role(self) -> str | None:
        """The field of a player's role, if the game has enough for every player to get one."""
        return self.spec.seating.role if self.spec.seating and has_a_role_each(self.spec) else None

    @cached_property
    def forms(self) -> dict[str, list[Form]]:
        return forms_of(self.spec, self.profile)

    @cached_property
    def inner_verbs(self) -> set[str]:
        """Parts of longer steps, which an engine is only ever sent whole."""
        return {run.form.verb for step in self.spec.steps.values() for run in step.runs}

    @cached_property
    def rules(self) -> dict[str, ir.Rule]:
        spec = self.spec
        return {**spec.constants, **spec.layers, **spec.steps, **spec.exceptions, **spec.rows}
