"""Machines for a kit that comes back to each state of a case several times."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from pandemic_spec.model.compiler import FastMachine
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.evaluator import Consulted
from pandemic_spec.model.interpreter.machine import Fired, Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State, Table

_STATES = 100


class _Answers:
    def __init__(self, state: State, owner: ir.Layer) -> None:
        self.state = state  # held, so that its id is not used again
        self.owner = owner
        self.moves: list[Move] | None = None
        self.ends: dict[Move, tuple[State, list[Fired]]] = {}


class RememberingMachine(FastMachine):
    """Keeps its answers about the last few states, so none may be changed in place once it is asked about."""

    _is_listing = False

    def initial(self) -> State:
        return Table(self._initial)

    def owner(self, state: State) -> ir.Layer:
        return self._about(state).owner

    def moves(self, state: State) -> list[Move]:
        if (known := self._about(state)).moves is None:
            self._is_listing = True  # where compiled code declines, the interpreter comes back to `enabled`
            try:
                known.moves = super().moves(state)
            finally:
                self._is_listing = False
        return list(known.moves)

    def enabled(self, state: State, row: ir.Row) -> Iterator[Move]:
        """Compiled code lists all moves sooner than the interpreter goes through a few rows' parameters."""
        if row.parameters and row.kind != "forced" and not self._is_listing:
            with suppress(RuleFault):  # which may be another row's
                if self.owner(state).id in row.layers:
                    return (move for move in self.moves(state) if move.row == row.id)
        return super().enabled(state, row)

    def advance(self, state: State, move: Move) -> tuple[State, list[Fired]]:
        if move not in (ends := self._about(state).ends):
            ends[move] = super().advance(state, move)
        after, trace = ends[move]
        return after, list(trace)

    @cached_property
    def _initial(self) -> State:
        return super().initial()

    @cached_property
    def _known(self) -> dict[int, _Answers]:
        return {}

    def _about(self, state: State) -> _Answers:
        if (known := self._known.get(id(state))) is None:
            if len(self._known) == _STATES:
                self._known.clear()
            known = self._known[id(state)] = _Answers(state, super().owner(state))
        return known


class NotingMachine(Machine):
    """The interpreter, less a second search for the last state's owner while its notes are the same."""

    _last: tuple[State, Consulted, ir.Layer] | None = None

    def owner(self, state: State) -> ir.Layer:
        if self._last is None or self._last[0] is not state or self._last[1] is not self.consulted:
            self._last = state, self.consulted, super().owner(state)
        return self._last[2]
