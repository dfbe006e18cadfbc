"""Notes all that some play on the real tables asks of each row, definition, layer and constant.

A mutant that gives the same answers would play the same, and asking is far quicker.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.clauses import Stopped
from pandemic_spec.model.interpreter.evaluator import Bindings, Evaluator
from pandemic_spec.model.interpreter.machine import Fired, Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import PHASE
from pandemic_spec.model.language.types import TableType
from pandemic_spec.model.language.values import State, Value
from pandemic_spec.properties.mutation.mutants import changed

Item: TypeAlias = tuple[str, str]
"""A section of the tables, and an id in it."""
_Question: TypeAlias = tuple[Any, ...]
"""What is asked of an item: its kind, then the state and whatever else it needs."""

_SECTIONS = ("constants", "definitions", "layers", "rows", "steps")


def changed_items(spec: ir.Spec, mutated: ir.Spec) -> list[Item]:
    items = [(section, id) for section in _SECTIONS for id in changed(spec, mutated, section)]
    return [item for item in items if item != ("definitions", PHASE)]  # which only repeats the layers


@dataclass
class Notes:
    real: Machine
    questions: dict[Item, dict[Any, _Question]] = field(default_factory=dict)
    answers: dict[Any, Any] = field(default_factory=dict)
    """The real tables' answers, worked out when first needed."""

    def differ(self, items: Iterable[Item], mutant: Machine) -> bool:
        for item in items:
            for key, question in self.questions.get(item, {}).items():
                if (item, key) not in self.answers:
                    self.answers[item, key] = _answer(self.real, item[1], question)
                if _answer(mutant, item[1], question) != self.answers[item, key]:
                    return True
        return False


def _answer(machine: Machine, id: str, question: _Question) -> Any:
    spec = machine.spec
    try:
        match question:
            case ("constants", *keys):
                return spec.constants[id].value[keys[0]] if keys else spec.constants[id].value
            case (("definitions" | "layers" | "steps") as section, state, bound):
                return machine.value(_expression(getattr(spec, section)[id]), state, bound)
            case ("moves", state, stated, defaults):
                found = machine.attempts(state, spec.rows[id], stated, defaults=defaults)
                moves = [move for move in found if isinstance(move, Move)]
                return (
                    moves,
                    spec.rows[id].weight and [machine.weight(state, move) for move in moves],
                    spec.rows[id].layers,
                )
            case ("effect", state, move):
                return machine.fire(state, move).after
    except (RuleFault, ValueError):
        pass
    return object()


def _expression(item: ir.Definition | ir.Layer | ir.LongStep) -> ir.Expression:
    return (
        item.body
        if isinstance(item, ir.Definition)
        else item.when
        if isinstance(item, ir.Layer)
        else item.complete
    )


class Noting(Machine):
    """Notes every question. States are told apart by identity, which the notes keep alive."""

    def __init__(self, spec: ir.Spec, readings: Mapping[str, str] | None = None) -> None:
        super().__init__(spec, readings)
        self.notes = Notes(Machine(spec, readings))
        self.roots: dict[int, list[Item]] = {}
        for section in ("definitions", "layers", "steps"):
            for name, item in getattr(spec, section).items():
                self.roots.setdefault(id(_expression(item)), []).append((section, name))

    def take_notes(self) -> Notes:
        """All since they were last taken."""
        notes, self.notes = self.notes, Notes(self.notes.real)
        return notes

    def note(self, item: Item, key: Any, question: _Question) -> None:
        self.notes.questions.setdefault(item, {})[key] = question

    def evaluator(self, state: State, old: State | None = None) -> Evaluator:
        return _NotingEvaluator(self.spec, self.readings, state, old=old, machine=self)

    def attempts(
        self, state: State, row: ir.Row, stated: Bindings | None = None, *, defaults: bool = False
    ) -> Iterator[Move | Stopped]:
        key = (id(state), *(stated or {}).items(), defaults)
        self.note(("rows", row.id), key, ("moves", state, stated, defaults))
        return super().attempts(state, row, stated, defaults=defaults)

    def fire(self, state: State, move: Move) -> Fired:
        self.note(("rows", move.row), (move, id(state)), ("effect", state, move))
        return super().fire(state, move)


@dataclass(kw_only=True)
class _NotingEvaluator(Evaluator):
    machine: Noting

    def value(self, expression: ir.Expression, bound: Bindings) -> Value:
        for item in self.machine.roots.get(id(expression), ()):
            self.machine.note(item, (id(self.state), *bound.items()), (item[0], self.state, bound))
        match expression:
            case ir.Index(_, ir.Constant(TableType(), name), key):
                cell = self.value(key, bound)
                self.machine.note(("constants", name), cell, ("constants", cell))
                return self.spec.constants[name].value[cell]
            case ir.Constant(_, name):
                self.machine.note(("constants", name), None, ("constants",))
        return super().value(expression, bound)
