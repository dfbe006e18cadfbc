"""A looser game in which only some variables are known. It can do all that the real one can, and more."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import Usage
from pandemic_spec.model.language.types import BOOL, BoolType, SetType, SymbolType, TableType
from pandemic_spec.model.queries.odds.counting import conjunction, negation, number

_TRUE = ir.Fixed(BOOL, True)
_GUESS = "(guess)"


class Relaxed:
    """The `rows` change only the `tracked` variables, and whatever those are worked out from.

    The `frozen` variables keep their values. A test of any other may go either way.
    """

    def __init__(
        self, usage: Usage, rows: Iterable[ir.Row], tracked: Iterable[str], frozen: set[str]
    ) -> None:
        self.usage, self.spec, self.frozen = usage, usage.spec, frozen
        self.rows, self.tracked = {row.id: row for row in rows}, set(tracked) - frozen
        before = None
        while before != (before := len(self.tracked)):
            for row in self.rows.values():
                self.tracked |= self._sources(self._guessing(row))[0] - frozen

    def unknown(self, node: Any) -> frozenset[str]:
        return self.usage.of(node).variables - self.tracked - self.frozen

    def may(self, test: ir.Expression, wanted: bool = True, lost: Iterable[str] = ()) -> ir.Expression:
        """Holds if the test may come out as wanted. The `lost` local names are unknown too."""
        if not self.unknown(test) and self.usage.of(test).locals.isdisjoint(lost):
            return test if wanted else negation(test)
        match test:
            case ir.Operation(_, "not", (operand,)):
                return self.may(operand, not wanted, lost)
            case ir.Operation(_, "and" | "or" as word, operands):
                each = tuple(self.may(operand, wanted, lost) for operand in operands)
                return ir.Operation(BOOL, "and" if (word == "and") == wanted else "or", each)
            case ir.Call(BoolType(), definition, ()):
                return self.may(self.spec.definitions[definition].body, wanted)
        return _TRUE

    def rivals(self, layer: str, row: ir.Row) -> Iterator[ir.Expression]:
        """Tests under which a forced row comes before this one."""
        for other in self.spec.rows_of[layer]:
            if other.id == row.id and row.kind == "forced":
                return
            if other.kind == "forced" and len(other.guards) == len(other.clauses):
                yield conjunction(*other.guards)

    def tables(self, always: frozenset[str]) -> ir.Spec:
        """Each row, once for each layer, as a decision. One with no effect is left out, unless `always`."""
        rows = {id: replace(row, layers=()) for id, row in self.spec.rows.items()}  # which keeps the layout
        for row in map(self._guessing, self.rows.values()):
            if (effects := self._effects(row.effects)) or row.id in always:
                clauses = tuple(self._clauses(row))
                for layer in row.layers:
                    first = [ir.Require("", self.may(it, False), None) for it in self.rivals(layer, row)]
                    loose = replace(row, clauses=(*first, *clauses), effects=effects, weight=None)
                    id = f"{row.id} {layer}"
                    rows[id] = replace(loose, id=id, kind="decision", layers=(layer,))
        layers = {id: replace(layer, when=_TRUE) for id, layer in self.spec.layers.items()}
        return replace(self.spec, rows=rows, layers=layers)

    def _guessing(self, row: ir.Row) -> ir.Row:
        """Where a row starts by taking a few pieces that an unknown table decides, it may take any few."""
        first = row.effects[0] if row.effects else None
        if not (isinstance(first, ir.Transfer) and first.source and isinstance(first.source.type, SetType)):
            return row
        read = self._sources(replace(row, effects=(first,)))[0] - self.tracked - self.frozen
        most = self._most(first.pieces)
        if most is None or not any(isinstance(self.spec.state[name].type, TableType) for name in read):
            return row
        type_, least = first.source.type, int(isinstance(first.pieces, ir.Operation) and most > 0)
        guess = ir.Choose(_GUESS, type_, first.source, (number(least), number(most)), None, None)
        effects = replace(first, pieces=ir.Local(type_, _GUESS)), *row.effects[1:]
        return replace(row, clauses=(*row.clauses, guess), effects=effects)

    def _most(self, pieces: ir.Expression) -> int | None:
        """The greatest size of a set, if its form shows that."""
        match pieces:
            case ir.Operation(_, "set", items):
                return len(items)
            case ir.Fixed(SetType(), items):
                return len(items)
            case ir.Call():
                return self._most(self.spec.definitions[pieces.definition].body)
            case ir.Excepted():
                sizes = [self._most(it) for it in (pieces.base, *(each.value for each in pieces.overrides))]
                return None if None in sizes else max(size or 0 for size in sizes)
        return None

    def _effects(self, effects: Iterable[ir.Effect]) -> tuple[ir.Effect, ...]:
        def kept(place: ir.Expression | None) -> ir.Expression | None:
            return place if place and ir.path_of(place)[0].name in self.tracked else None

        found: list[ir.Effect] = []
        for effect in effects:
            if isinstance(effect, ir.ForEach):
                found += [replace(effect, effects=inner)] if (inner := self._effects(effect.effects)) else []
            elif isinstance(effect, ir.Assign):
                found += [effect] if kept(effect.place) else []
            elif kept(effect.source) or kept(effect.target):
                found.append(ir.Transfer(effect.pieces, kept(effect.source), kept(effect.target)))
        return tuple(found)

    def _sources(self, row: ir.Row) -> tuple[frozenset[str], frozenset[str]]:
        """The variables and local names without which a row's effects cannot be worked out."""
        variables, names, *_ = self.usage.of_all(self._effects(row.effects))
        for clause in reversed(row.clauses):
            if not isinstance(clause, ir.Require) and clause.name in names and not _is_a_name(clause):
                uses = self.usage.of(clause)
                variables, names = variables | uses.variables, names | uses.locals
        return variables, names

    def _clauses(self, row: ir.Row) -> Iterator[ir.Clause]:
        needed, lost = self._sources(row)[1], set[str]()
        for clause in row.clauses:
            if isinstance(clause, ir.Require):
                yield replace(clause, test=self.may(clause.test, lost=lost))
            elif self.unknown(clause) or not lost.isdisjoint(self.usage.of(clause).locals):
                if clause.name in needed:
                    assert isinstance(clause, ir.Choose) and isinstance(clause.type, SymbolType)
                    yield replace(
                        clause, among=ir.Fixed(SetType(clause.type), frozenset(clause.type.members))
                    )
                else:
                    lost.add(clause.name)
            elif clause.name not in needed and isinstance(getattr(clause, "among", None), ir.Fixed):
                lost.add(clause.name)  # or there would be a move for each city, all to the same effect
            else:
                yield clause


def _is_a_name(clause: ir.Clause) -> bool:
    """Such a parameter can be let range over its whole type."""
    return isinstance(clause, ir.Choose) and isinstance(clause.type, SymbolType)
