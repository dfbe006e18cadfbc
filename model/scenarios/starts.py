"""Games about to be set up: the options, table sizes and roles that they can have."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.data import DataReader
from pandemic_spec.model.language.forms import PHASE, SETUP
from pandemic_spec.model.language.names import Names, plain
from pandemic_spec.model.language.types import NONE, BoolType, IntType, Scalar, SetType, Type, cell_type
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.model.positions.reading import PositionReader

_SMALL_SET = 4
"""The most members of a set whose every value is tried."""


class Start(NamedTuple):
    given: dict[str, Any]
    """As a scenario has it."""
    state: State


def option_values(spec: ir.Spec, *, components: bool = False) -> dict[str, Sequence[Value]]:
    """What each option can be, of those that are switches, numbers, names or small sets."""
    return {
        name: values
        for name, variable in spec.state.items()
        if variable.option and (components or not variable.component)
        if (values := _values(variable.type))
    }


def _values(type_: Type) -> Sequence[Value]:
    if isinstance(type_, SetType) and len(members := type_.item.members) <= _SMALL_SET:
        return [frozenset(part) for size in range(len(members) + 1) for part in combinations(members, size)]
    return (
        (False, True) if isinstance(type_, BoolType) else type_.members if isinstance(type_, Scalar) else ()
    )


def as_written(spec: ir.Spec, options: Mapping[str, Value]) -> dict[str, Any]:
    return {
        name: spec.ordered(value) if isinstance(value, frozenset) else value
        for name, value in options.items()
    }


def table_sizes(spec: ir.Spec) -> list[int]:
    if spec.seating is None:
        return [0]
    if spec.seating.count is None:
        return [len(spec.types[spec.seating.type].type.members)]
    sizes = spec.state[spec.seating.count].type
    assert isinstance(sizes, Scalar)
    return [int(size) for size in sizes.members]


def roles_of(spec: ir.Spec) -> list[str]:
    if spec.seating is None or spec.seating.role is None:
        return []
    type_ = cell_type(spec.state[spec.seating.role].type)
    assert isinstance(type_, Scalar)
    return [str(role) for role in type_.members if role != NONE]


def chosen_options(spec: ir.Spec, players: int | None, difficulty: str | None) -> dict[str, Value]:
    """The option variables that these settle."""
    options: dict[str, Value] = {}
    if difficulty is not None:
        if not spec.difficulties:
            raise BadInput(f"{spec.id} has no levels of difficulty", subject="--difficulty")
        options |= spec.difficulties[Names(spec.difficulties).find(difficulty, "difficulty")]
    if players is not None:
        count = spec.seating.count if spec.seating else None
        if count is None or not isinstance(seats := spec.state[count].type, IntType):
            raise BadInput(f"{spec.id} has no choice of the number of players", subject="--players")
        if players not in seats.members:
            raise BadInput(f"{spec.id} is for {seats.low} to {seats.high} players", subject="--players")
        options[count] = players
    return options


def typed_options(spec: ir.Spec, typed: Iterable[str]) -> dict[str, Value]:
    """From `NAME=VALUE`, with commas between the members of a set."""
    options: dict[str, Value] = {}
    known = Names(id for id, variable in spec.state.items() if variable.option and not variable.component)
    try:
        for text in typed:
            word, has_value, value = text.partition("=")
            if not has_value:
                raise BadInput(f"{quoted(text)} must be NAME=VALUE")
            if (name := known.find(word, "option")) in options:
                raise BadInput(f"{name} is given twice", hint="Put commas between the members of a set.")
            type_, words = spec.state[name].type, [part.strip() for part in value.split(",") if part.strip()]
            is_list = isinstance(type_, SetType) and list(map(plain, words)) != [NONE]
            options[name] = DataReader(Names(spec.symbols, spec.aliases)).read(
                words if is_list else value.strip(), type_
            )
    except BadInput as error:
        raise error.within(subject="--option") from None
    return options


def before_setup(players: Sequence[Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """The position that a game is dealt from."""
    return {PHASE: SETUP, **({PLAYERS: players} if players else {}), **options}


def start(machine: Machine, options: Mapping[str, Value], *, checked: bool = True) -> Start:
    spec = machine.spec
    given: dict[str, Any] = {PHASE: SETUP} if SETUP in spec.phases else {}
    for name, value in as_written(spec, options).items():
        is_count = spec.seating and name == spec.seating.count
        given |= {PLAYERS: [{} for _ in range(value)]} if is_count else {name: value}
    return Start(given, PositionReader(Referee(machine), checked=checked).read(given).state)


def placeholders(spec: ir.Spec, names: frozenset[str] | set[str]) -> list[str]:
    """Those of some variables, constants and rows that stand in for facts which could not be found."""
    items: list[ir.Rule] = [*spec.state.values(), *spec.constants.values(), *spec.rows.values()]
    return [item.id for item in items if item.id in names and item.standing == "placeholder"]
