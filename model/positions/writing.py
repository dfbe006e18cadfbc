"""A state as the fields of a position, and what changed between two of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language.data import written
from pandemic_spec.model.language.types import PilesType, Type
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.model.positions.draft import Draft
from pandemic_spec.model.positions.fields import PLAYERS, Fields
from pandemic_spec.model.positions.helper import helper_for
from pandemic_spec.model.text.words import seats

LONGEST_LIST = 8
"""A longer one is told by its length."""


def write_position(machine: Machine, state: State) -> dict[str, Any]:
    """Every field in its longest form, as plain data that reads back to the same state."""
    return PositionWriter(machine).write(state)


def plain_fields(machine: Machine, state: State) -> dict[str, Any]:
    """The same, before the game puts any in a form of its own."""
    return PositionWriter(machine).plain(state, {})


class PositionWriter:
    """For many states of one game."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.spec, self.fields = machine, machine.spec, Fields(machine.spec)

    def write(self, state: State, ready: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """`ready` has any fields that the caller has written in a way of its own."""
        return helper_for(self.spec).present(self.plain(state, ready or {}))

    def plain(self, state: State, ready: Mapping[str, Any]) -> dict[str, Any]:
        fields = self.fields
        values = {
            name: ready[name] if name in ready else self.field(name, self.machine.field(name, state), type_)
            for name, type_ in fields.types.items()
        }
        playing = seats(self.spec, state)
        values[PLAYERS] = [{name: values[name][seat] for name in fields.of_player} for seat in playing]
        return {name: values[name] for name in fields.of_position}

    def field(self, name: str, value: Value, type_: Type) -> Any:
        spec = self.spec
        return written(value, type_, spec.ordered, name in spec.state and spec.state[name].listed)


@dataclass(frozen=True)
class Change:
    path: str
    before: Any
    after: Any


def changes(before: dict[str, Any], after: dict[str, Any]) -> list[Change]:
    """The smallest parts in which two written positions differ. A player's fields start with the seat."""

    def between(path: tuple[str, ...], old: Any, new: Any) -> Iterator[Change]:
        if path == (PLAYERS,):
            for number, pair in enumerate(zip(old, new, strict=False), 1):
                yield from between((f"p{number}",), *pair)
        elif isinstance(old, dict) and isinstance(new, dict):
            for key in {**old, **new}:
                yield from between((*path, key), old.get(key), new.get(key))
        elif old != new:
            yield Change(".".join(path), old, new)

    return list(between((), before, after))


def moved(before: Any, after: Any) -> tuple[Counter[str], Counter[str]] | None:
    if not (isinstance(before, list) and isinstance(after, list)):
        return None
    old, new = Counter(map(str, before)), Counter(map(str, after))
    return new - old, old - new


def gained_and_lost(change: Change) -> list[list[str]]:
    """The names that came into a list of names, and those that left it. For any other change, none."""
    both = moved(change.before, change.after)
    if both and all(isinstance(item, str) for item in change.before + change.after):
        return [list(names.elements()) for names in both]
    return [[], []]


def field_at(position: dict[str, Any], path: str) -> Any:
    """The part of a written position that a change's path names."""
    found: Any = {**position, **{f"p{n}": player for n, player in enumerate(position.get(PLAYERS, []), 1)}}
    return reduce(lambda part, key: part.get(key) if isinstance(part, dict) else None, path.split("."), found)


def changed_fields(machine: Machine, before: State, after: State) -> dict[str, Any]:
    """A `then` that lists what a player would see change."""
    backstage = machine.spec.answers.backstage
    old, new = (write_position(machine, state) for state in (before, after))
    return {name: part for name, part in _unlike(old, new).items() if name not in backstage}


def stated_fields(draft: Draft) -> dict[str, Any]:
    """A `given` with the fields that a draft states, in their own names."""
    whole = write_position(draft.machine, draft.state)
    fields = Fields(draft.spec, prefixes=True)
    stated: dict[str, Any] = {}
    for name, raw in draft.given.items():
        if name == PLAYERS:
            pairs = zip(fields.players(raw), whole[name], strict=True)
            stated[name] = [{part: _without_blanks(player[part]) for part in mine} for mine, player in pairs]
        elif isinstance(raw, dict) and name in draft.state and isinstance(whole.get(name), dict):
            keys = set(map(str, draft.stated_keys(name)))
            stated[name] = {key: _without_blanks(part) for key, part in whole[name].items() if key in keys}
        elif isinstance(fields.types.get(name), PilesType) and isinstance(raw, list):
            stated[name] = whole[name][: len(raw)]
        else:
            stated[name] = _without_blanks(whole.get(name, raw))
    return stated


def _without_blanks(value: Any) -> Any:
    return (
        {key: _without_blanks(part) for key, part in value.items() if part}
        if isinstance(value, dict)
        else value
    )


def _unlike(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _unlike(old.get(key), part) for key, part in new.items() if old.get(key) != part}
    if isinstance(new, list) and new and all(isinstance(player, dict) for player in new):
        return list(map(_unlike, old, new))
    return new
