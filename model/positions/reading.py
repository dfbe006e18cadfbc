"""From the fields of a `given` to a whole state, or to what is wrong with them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.data import inside
from pandemic_spec.model.language.forms import PHASE, RESULT
from pandemic_spec.model.language.names import Names
from pandemic_spec.model.language.types import IntType, cell_type
from pandemic_spec.model.language.values import filled, fits
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.notation.written import Written
from pandemic_spec.model.positions.comparing import differences
from pandemic_spec.model.positions.contract import bind
from pandemic_spec.model.positions.draft import Draft
from pandemic_spec.model.positions.fields import PLAYERS, Fields
from pandemic_spec.model.positions.helper import helper_for
from pandemic_spec.model.positions.possible import check_limits
from pandemic_spec.model.positions.shortcuts import ShortcutReader
from pandemic_spec.model.text.words import roles


class PositionReader:
    """Reads names as its referee does. Only if `checked` must a position keep the game's limits."""

    def __init__(self, referee: Referee, *, checked: bool = True) -> None:
        self.checked = checked
        self.referee = referee
        self.machine: Machine = referee.machine
        self.spec = self.machine.spec
        self.names = referee.vocabulary.names
        self.fields = Fields(self.spec, prefixes=self.names.prefixes)
        self.helper = helper_for(self.spec)
        self._phases = Names(self.spec.phases, prefixes=self.names.prefixes)

    def read(
        self,
        given: Any,
        components: Any = None,
        steps: Sequence[Written] = (),
        expected: Any = None,
        figures: dict[str, int] | None = None,
    ) -> Draft:
        """The whole position before any forced row, filled in clear of `steps` and `expected`."""
        given = self.fields.named(given, self.fields.of_position)
        reader = ShortcutReader(self.names)
        draft = Draft(self.machine, reader, given, self.machine.initial(), figures=figures)
        draft.steps = [(step.verb, frozenset(self._names_in([step.words, step.keys]))) for step in steps]
        draft.mentioned = frozenset(self._names_in([given, expected])).union(*(n for _, n in draft.steps))
        self._seat(draft)
        draft.given = self.helper.lengthen(given, draft.reader, comparing=False)
        phase = self._phase(draft)
        self._read_components(draft, components or {})
        self._read_fields(draft)
        draft.assumed += filter(None, [bind(self.spec, "helper").notice])
        self._fill_in(draft)
        if self.checked:
            check_limits(draft)
        self._check_shown(draft, phase)
        return draft

    def _names_in(self, raw: Any) -> Iterator[str]:
        if isinstance(raw, dict | list | tuple):
            for part in [*raw, *raw.values()] if isinstance(raw, dict) else raw:
                if type(part) is str and part in self.names.ids:
                    yield part
                else:
                    yield from self._names_in(part)
        elif isinstance(raw, str):
            for word in re.split("[,:]", raw):
                if (name := self.names.exact(word)) is not None:
                    yield name
                elif self.names.prefixes and word not in self.fields.types and len(word) > 2:
                    started = self.names.starting(word)
                    yield from started if len(started) == 1 else ()

    def _seat(self, draft: Draft) -> None:
        """The number of players and their roles come first, as other fields may name a player by role."""
        seating, given, state = self.spec.seating, draft.given, draft.state
        if seating is not None and PLAYERS in given:
            with inside(given, PLAYERS):
                players = self.fields.players(given[PLAYERS])
                size = len(self.fields.seats)
                sizes = self.spec.state[seating.count].type if seating.count else IntType(size, size)
                assert isinstance(sizes, IntType)
                if len(players) not in sizes.members:
                    hint = "Write {} for a player of whom nothing matters."
                    raise BadInput(
                        f"the game is for {sizes.low} to {sizes.high}, not {len(players)}", hint=hint
                    )
                if seating.count:
                    state[seating.count] = len(players)
                self._read_players(draft, players, [seating.role])
        draft.reader.stand_ins = {**roles(self.spec, state), **self.referee.stand_ins}

    def _read_players(self, draft: Draft, players: list[Any], names: Sequence[str | None]) -> None:
        for seat, player in zip(self.fields.seats, players, strict=False):
            for name in player:
                if name in names and name in draft.state:
                    with inside(None, seat), inside(player, name):
                        table = draft.state[name]
                        value = draft.reader.read(player[name], self.fields.of_player[name], table[seat])
                    draft.state[name] = table.replace(seat, value)
                    draft.stated.add(name)

    def _phase(self, draft: Draft) -> ir.Phase | None:
        """Start from the phase's fields. Returns the phase that the whole position must turn out to be in."""
        phases, given = self.spec.phases, draft.given
        if PHASE in given:
            with inside(given, PHASE):
                named = phases[self._phases.find(str(given[PHASE]), "phase")]
            draft.state.update(named.given)
            return named
        usual = next((phase for phase in phases.values() if phase.default), None)
        if usual is None:
            return None
        draft.state.update(usual.given)
        return None if given.keys() & {RESULT, *usual.given} else usual

    def _read_components(self, draft: Draft, components: Any) -> None:
        parts = {variable.component: id for id, variable in self.spec.state.items() if variable.component}
        for component, raw in components.items():
            with inside(components, component):
                name = Names({part.split(".")[0] for part in parts}).find(component, "component")
                mine = {part.split(".")[1]: id for part, id in parts.items() if part.startswith(f"{name}.")}
                raw = self.fields.named(raw, mine)
                for part, id in mine.items():
                    if part not in raw and self.spec.state[id].otherwise is not None:
                        continue
                    with inside(raw, part):
                        if part not in raw or id in draft.given:
                            raise BadInput("this part of the component must be given, and only once")
                        draft.state[id] = draft.reader.read(raw[part], self.spec.state[id].type)
                        draft.stated.add(id)

    def _read_fields(self, draft: Draft) -> None:
        given, count = draft.given, self.spec.seating and self.spec.seating.count
        for name, raw in given.items():
            with inside(given, name):
                if name == PLAYERS:
                    self._read_players(draft, self.fields.players(raw), list(self.fields.of_player))
                elif name in draft.state:
                    draft.state[name] = draft.reader.read(raw, self.fields.types[name], draft.state[name])
                    draft.stated.add(name)
                if name == count and PLAYERS in given and draft.state[name] != len(given[PLAYERS]):
                    raise BadInput(f"{len(given[PLAYERS])} players are listed, not {quoted(raw)}")

    def _fill_in(self, draft: Draft) -> None:
        """The helper may need an option that follows from what is given, so it is shown each beforehand."""
        unstated = [each for id, each in self.spec.state.items() if each.otherwise and id not in draft.stated]
        options = {
            each.id: draft.state[each.id] for each in unstated if each.option and self.spec.modules.helper
        }
        self._fill_otherwise(draft, [each for each in unstated if each.id in options])
        self.helper.fill(self.helper.sheet(draft))
        draft.state.update(options)
        self._fill_otherwise(draft, unstated)
        for name, variable in self.spec.state.items():
            is_new = draft.state[name] is not draft.initial[name]
            if is_new and not fits(draft.state[name], variable.type):
                cause = f"what is given puts this outside {variable.type}"
                raise draft.fault(name, cause, "Check the fields that it follows from.")

    def _fill_otherwise(self, draft: Draft, variables: list[ir.StateVariable]) -> None:
        for variable in variables:
            if variable.otherwise is not None and variable.id not in draft.stated:
                value = self.machine.value(variable.otherwise, draft.state)
                draft.state[variable.id] = filled(variable.type, value, cell_type(variable.type))

    def _check_shown(self, draft: Draft, phase: ir.Phase | None) -> None:
        """A field that follows from the others may be given, but must agree with them."""
        if phase is not None and (actual := draft.defined(PHASE)) != phase.id:
            why = next(
                (
                    layer.says
                    for layer in self.spec.layers.values()
                    if layer.phase and self.machine.value(layer.when, draft.state)
                ),
                "",
            )
            cause = f"this position is in the phase '{actual}', not '{phase.id}'"
            raise draft.fault(PHASE, cause, f"{why} Change the position, or give 'phase: {actual}'.".strip())
        shown = {
            name: raw for name, raw in draft.given.items() if name in self.fields.shown and name != PHASE
        }
        for difference in differences(self.referee, draft.state, shown):
            cause = f"the other fields make this {difference.actual}, not {difference.expected}"
            raise draft.fault(difference.path.split(".")[0], cause, "Leave it out, or change them.")
