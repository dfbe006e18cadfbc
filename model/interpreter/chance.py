"""Exact odds for a chance step, and random play."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.machine import Machine, Move, blamed
from pandemic_spec.model.language.values import State

PER_CLOCK = 30
"""Decisions between two clock steps in random play, unless another number is asked for."""


def is_chance(machine: Machine, state: State) -> bool:
    return any(row.kind == "chance" for row in machine.spec.rows_of[machine.owner(state).id])


def outcomes(machine: Machine, state: State) -> dict[Move, Fraction]:
    """Each outcome's probability; nothing where the game waits for a decision."""
    moves = machine.moves(state) if is_chance(machine, state) else []
    weights = {move: machine.weight(state, move) for move in moves}
    total = sum(weights.values())
    return {move: Fraction(weight, total) for move, weight in weights.items()}


def random_move(machine: Machine, state: State, random: Random) -> Move:
    """A chance outcome by its weight, or any decision with equal odds."""
    return random_moves(machine, state, random, 1)[0]


def random_moves(machine: Machine, state: State, random: Random, count: int) -> list[Move]:
    """Several such, each drawn afresh."""
    moves = machine.moves(state)
    if not moves:
        raise blamed(RuleFault("no step is possible here"), machine.owner(state))
    weights = [machine.weight(state, move) if machine.spec.rows[move.row].weight else 1 for move in moves]
    return random.choices(moves, weights, k=count)


class RandomPlayer:
    """Plays at random. A `clock` row fires once `per_clock` decisions have been made since the last."""

    def __init__(self, machine: Machine, random: Random, per_clock: int = PER_CLOCK) -> None:
        self.machine = machine
        self.random = random
        self.per_clock = per_clock
        self.since_clock = 0

    def move(self, state: State) -> Move:
        rows = self.machine.spec.rows
        if is_chance(self.machine, state) or not (moves := self.machine.moves(state)):
            return random_move(self.machine, state, self.random)
        clocks = [move for move in moves if rows[move.row].kind == "clock"]
        others = [move for move in moves if rows[move.row].kind != "clock"]
        if clocks and (self.since_clock >= self.per_clock or not others):
            self.since_clock = 0
            return self.random.choice(clocks)
        move = self.random.choice(others)
        self.since_clock += rows[move.row].kind != "pass"
        return move
