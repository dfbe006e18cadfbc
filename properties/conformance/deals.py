"""Finds the set-up by the tables that comes nearest to one that an engine has dealt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Fired, Move
from pandemic_spec.model.language.data import DataReader
from pandemic_spec.model.language.forms import PHASE, SETUP
from pandemic_spec.model.language.types import Collection, SetType, Type, cell_type
from pandemic_spec.model.language.values import Bag, State, Value
from pandemic_spec.model.notation.log import written_steps
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.model.scenarios.starts import before_setup
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.blame import fitting
from pandemic_spec.properties.conformance.cases import Case, Line
from pandemic_spec.properties.conformance.decks import Ordering, misdealt
from pandemic_spec.properties.conformance.positions import (
    Difference,
    differences,
    only,
    public,
    tidy,
    words_in,
)
from pandemic_spec.properties.conformance.protocol import Json


@dataclass
class Deal:
    """The set-up by the tables that comes nearest to the engine's."""

    bench: Bench
    given: Json
    trace: list[Fired]
    state: State
    wrong: list[Difference]

    def case(self, id: str) -> Case:
        lines = tuple(map(Line, written_steps(self.bench.referee, self.trace)))
        return Case(id, self.given, lines, self.bench.engine.components)

    def faults(self, got: Json) -> Iterator[tuple[str, list[Difference]]]:
        """Each rule that is broken, with the differences that show it."""
        wrong = self.wrong
        while wrong:
            suspect = next(fitting(self.bench, self.trace, self.state, wrong, got), None)
            if suspect is None:
                name = wrong[0].field
                writers = (f for f in self.trace if f.before.get(name) != f.after.get(name))
                yield next(writers, self.trace[-1]).move.row, wrong
                return
            yield suspect.rule, [difference for difference in wrong if difference.field in suspect.fields]
            wrong = [d for d in wrong if d.field not in (*suspect.fields, *suspect.spoils)]


def nearest_deal(bench: Bench, asked: Json, got: Json) -> Deal:
    """The engine may seat the players in any order, as when it puts whoever starts first."""
    machine, role = bench.machine, bench.role
    seated = [tidy(bench, only(player, [role or ""])) for player in got.get(PLAYERS, [])]
    is_same = sorted(map(str, seated)) == sorted(map(str, asked[PLAYERS]))
    given = before_setup(seated if is_same else asked[PLAYERS], asked["options"])
    # An engine may deal an event that it cannot play, or leave it in the box.
    dealt = set(map(str, words_in(tidy(bench, got))))
    absent = [event for event in bench.missing_events if event not in dealt]
    given |= {box: absent for box in list(bench.profile.out_of_game)[:1] if absent}
    state, trace = machine.settle(bench.quick_reader.read(given, bench.engine.components).state)
    target = _target(bench, got)
    for _ in range(limits.STEP_WORDS):
        if machine.field(PHASE, state) != SETUP:
            break
        state, fired = machine.advance(state, _closest(bench, state, target))
        trace += fired
    decks = Ordering(bench, state, []).decks(0)
    skipped = {*decks, *bench.profile.unknown_at_setup}
    expected = {name: value for name, value in public(bench, state, decks).items() if name not in skipped}
    wrong = differences(bench, expected, got)
    for name in sorted(decks.keys() & got.keys()):
        if contrast := misdealt(bench, name, state, tidy(bench, got[name])):
            wrong.append(Difference(name, name, *contrast))
    return Deal(bench, given, trace, state, wrong)


def _target(bench: Bench, got: Json) -> dict[str, Counter[Any]]:
    """The parts of each variable that the engine reports, as far as they can be read."""
    reader, seats = DataReader(bench.referee.vocabulary.names), bench.fields.seats
    target = {}
    for name, variable in bench.spec.state.items():
        cells = {seat: p[name] for seat, p in zip(seats, got.get(PLAYERS, []), strict=False) if name in p}
        if name not in bench.profile.decks and (raw := cells or got.get(name)) is not None:
            with suppress(BadInput):
                if cells:  # without any card that has no place there, which is found wrong later
                    type_ = cell_type(variable.type)
                    raw = {seat: _known(bench, cell, type_) for seat, cell in cells.items()}
                target[name] = Counter(_parts(reader.read(raw, variable.type)))
    return target


def _known(bench: Bench, cell: Any, type_: Type) -> Any:
    if not isinstance(cell, list) or not isinstance(type_, Collection):
        return cell
    items = [item for item in tidy(bench, cell) if item in type_.item.members]
    return list(dict.fromkeys(items)) if isinstance(type_, SetType) else items


def _parts(value: Value, path: tuple[Value, ...] = ()) -> Iterator[tuple[Value, ...]]:
    if isinstance(value, Bag):
        yield from ((*path, item) for item, count in value.items() for _ in range(count))
    elif isinstance(value, dict):
        yield from (part for key, cell in value.items() if cell for part in _parts(cell, (*path, key)))
    else:
        yield from ((*path, item) for item in (value if isinstance(value, frozenset) else [value]))


def _closest(bench: Bench, state: State, target: dict[str, Counter[Any]]) -> Move:
    def distance(name: str, value: Value) -> int:
        parts = Counter(_parts(value))
        return (parts - target[name]).total() + (target[name] - parts).total()

    now: dict[str, int] = {}

    def change(move: Move) -> int:
        after = bench.machine.fire(state, move).after
        changed = [name for name in target if after[name] is not state[name]]
        now.update({name: distance(name, state[name]) for name in changed if name not in now})
        return sum(distance(name, after[name]) - now[name] for name in changed)

    moves = bench.machine.moves(state)
    named = {word for parts in target.values() for part in parts for word in part}
    likely = {move: change(move) for move in moves if named.issuperset(move.arguments[:1])}
    if likely and likely[best := min(likely, key=likely.__getitem__)] <= 0:
        return best
    # Where nothing fits, a card that is named nowhere spares one that a later step needs.
    return min(moves, key=lambda move: (likely.get(move) or change(move), move in likely))
