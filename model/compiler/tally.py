"""How random games are played, and what is kept of them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

UNFINISHED = "unfinished"


class Policy(NamedTuple):
    """Every legal decision is equally likely."""

    turn_ends: frozenset[str]
    """The rows by which turns are counted."""
    per_clock: int
    """Decisions before a `clock` row fires."""
    steps: int
    """Decisions and chance steps, past which a game is unfinished."""


@dataclass
class Tally:
    """Its size does not grow with the number of games."""

    results: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    """How many games ended in each turn."""
    decisions: Counter[int] = field(default_factory=Counter)
    """How many games had each number of decisions. Passing a window is not one."""
    rows: Counter[str] = field(default_factory=Counter)

    def add(self, other: Tally) -> None:
        self.results += other.results
        self.turns += other.turns
        self.decisions += other.decisions
        self.rows += other.rows


def game_seed(seed: int, number: int) -> int:
    """Each game has its own, so that results do not depend on how games are shared out."""
    return (abs(seed) << 1 | (seed < 0)) << 64 | number
