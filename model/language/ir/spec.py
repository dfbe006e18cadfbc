"""A whole game."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from pandemic_spec.model.language.ir.claims import Invariant
from pandemic_spec.model.language.ir.expressions import Expression
from pandemic_spec.model.language.ir.rules import (
    Definition,
    Fact,
    Layer,
    LongStep,
    NamedType,
    Phase,
    Row,
    RuleException,
    Ruling,
    StateVariable,
)
from pandemic_spec.model.language.nodes import frozen
from pandemic_spec.model.language.values import Value


@frozen
class Seating:
    type: str
    count: str | None
    role: str | None
    place: str | None
    things: str | None


@frozen
class Elsewhere:
    """Words that only other editions have: a step that uses one is refused, and is not bad input."""

    verbs: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    windows: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    expansions: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Each edition that extends another, with the words that it brings. Those are not in the lists above."""


@frozen
class Editions:
    all: tuple[str, ...]
    lineage: tuple[str, ...]
    """This edition, last, after those that it extends."""
    defaults: tuple[str, ...]
    excluded: dict[str, dict[str, str]]
    """By kind of item: each id that it does not inherit, and the edition that leaves it out."""

    @property
    def others(self) -> set[str]:
        return set(self.all) - set(self.lineage)


@frozen
class Turn:
    stage: str | None = None
    current: str | None = None
    ends: tuple[str, ...] = ()
    declines: tuple[str, ...] = ()
    fleeting: tuple[str, ...] = ()


@frozen
class Risk:
    says: str
    table: str | None
    rows: tuple[tuple[str, Expression | None], ...]
    """Each with what names its line of the table, if there is one."""
    when: Expression | None
    count: Expression | None


@frozen
class Answers:
    backstage: frozenset[str]
    headline: frozenset[str]
    pieces: dict[str, str]
    labels: dict[str, str]
    outcomes: tuple[str, ...]
    reminders: dict[str, str]
    verbs: dict[str, tuple[str, ...]]
    places: dict[str, int]


@frozen
class Modules:
    """The Python that serves a game, and what the tables call the things that it reads."""

    helper: str | None
    picture: str | None
    reads: dict[str, str]
    file: str
    lines: dict[str, int]
    binding: bool
    """If not, as under a house rule, a module whose needs are not met is done without, with a notice."""


@dataclass(frozen=True, eq=False, repr=False)
class Spec:
    """One game. Each mapping is by id, in declared order."""

    id: str
    family: str
    title: str
    overlays: tuple[str, ...]
    """The titles of the house rules applied."""
    sources: dict[str, str]
    seating: Seating | None
    difficulties: dict[str, dict[str, Value]]
    symbols: dict[str, str]
    """Every name, in declared order, with its printed form."""
    aliases: dict[str, str]
    elsewhere: Elsewhere
    editions: Editions
    turn: Turn
    answers: Answers
    risks: dict[str, Risk]
    modules: Modules
    owners: dict[str, tuple[str, ...]]
    """The roles, events and other names that each rule belongs to."""
    types: dict[str, NamedType]
    constants: dict[str, Fact]
    state: dict[str, StateVariable]
    phases: dict[str, Phase]
    definitions: dict[str, Definition]
    layers: dict[str, Layer]
    rows: dict[str, Row]
    exceptions: dict[str, RuleException]
    steps: dict[str, LongStep]
    invariants: dict[str, Invariant]
    rulings: dict[str, Ruling]

    @cached_property
    def rank(self) -> dict[str, int]:
        return {symbol: rank for rank, symbol in enumerate(self.symbols)}

    def inherits(self, games: Collection[str], kind: str = "", id: str = "") -> bool:
        """Whether something that is written for some editions, or for all, is this one's too."""
        lineage = self.editions.lineage
        if cut := self.editions.excluded.get(kind, {}).get(id):
            return any(game in games for game in lineage[lineage.index(cut) :])
        return not games or any(game in games for game in (self.family, *lineage))

    def ordered(self, items: Iterable[Value]) -> list[Value]:
        """Symbols in declared order, numbers from the least."""
        rank = self.rank
        return sorted(items, key=lambda item: rank.get(item, item))

    @cached_property
    def rows_of(self) -> dict[str, tuple[Row, ...]]:
        """The rows of each layer."""
        return {id: tuple(row for row in self.rows.values() if id in row.layers) for id in self.layers}

    def __repr__(self) -> str:
        return f"<Spec {self.id}>"
