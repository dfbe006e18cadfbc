"""What bears on a condition while the players are free to act: a finer `Relevance`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from operator import itemgetter
from typing import Any

from pandemic_spec.model.compiler.layout import Packed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import is_cell
from pandemic_spec.model.language.types import BoolType, SetType, SymbolType, cell_type
from pandemic_spec.model.language.values import State, filled
from pandemic_spec.model.queries.ahead.certain import Certain
from pandemic_spec.model.queries.odds.relevance import Relevance

_FEW = 8


class Bearing(Relevance):
    """A counted set is also known to have or lack each `marked` member, as a hand is each event card."""

    def __init__(self, certain: Certain, tests: Iterable[ir.Expression], rows: Iterable[ir.Row]) -> None:
        self.certain, self.marked = certain, set[str]()
        self.telling: dict[str, tuple[bool, ...]] = {}
        """For each row, the parameters that matter even if they are not marked."""
        rows, before = list(rows), None
        super().__init__(certain.engine, tests, rows, ())
        while before != (before := (len(self.exact), len(self.counted), len(self.marked))):
            for row in rows:
                self._needed(row)

    def key_among(self, example: State) -> Callable[[Packed], Hashable]:
        layout, spec = self.engine.layout, self.engine.spec
        counted = self.counted - self.exact - self.certain.frozen
        for name in counted:
            cell = cell_type(type_ := spec.state[name].type)
            assert isinstance(cell, SetType)
            marks = frozenset(self.marked).intersection(cell.item.members)
            example = example.replace(name, filled(type_, marks, cell))
        masks = layout.pack_state(example)
        loose = [(cell, masks[cell]) for name in counted for cell in layout.cells[name]]
        cells = (cell for name in self.exact - self.certain.frozen for cell in layout.cells[name])
        exact = itemgetter(slice(0), *cells)
        return lambda state: (exact(state), *[(state[n].bit_count(), state[n] & mask) for n, mask in loose])

    def _needed(self, row: ir.Row) -> frozenset[str]:
        self._row = row
        needed = super()._needed(self._without_escapable(row))
        self.telling[row.id] = tuple(name in needed for name in row.parameters)
        return needed

    def _without_escapable(self, row: ir.Row) -> ir.Row:
        """A player who may name any city but one always has a city to name, if it does not matter which."""
        for guard in row.clauses if row.kind in ("decision", "event") else ():
            match guard:
                case ir.Require(_, ir.Operation(_, "!=", (ir.Local(_, name), other))) if (
                    name in row.parameters
                ):
                    choice = row.parameters[name]
                    if choice.size or not isinstance(choice.among, ir.Fixed) or len(choice.among.value) < 2:
                        continue
                    looser = replace(row, clauses=tuple(each for each in row.clauses if each is not guard))
                    matters = self.engine.usage.of(other).locals | super()._needed(looser)
                    if name not in matters and self.marked.isdisjoint(choice.among.value):
                        return looser
        return row

    def _need_size(self, node: ir.Expression) -> frozenset[str]:
        match node:
            case ir.Operation(_, "difference", (ir.Fixed(_, whole), part)) if _is_large(part):
                assert isinstance(part.type, SetType)
                if whole.issuperset(part.type.item.members):
                    return super()._need_size(part)
        return super()._need_size(node)

    def _only_counts(self, pieces: ir.Expression) -> bool:
        if not super()._only_counts(pieces):
            return False
        assert isinstance(pieces, ir.Operation) and isinstance(pieces.type, SetType)
        is_chosen = isinstance(item := pieces.operands[0], ir.Local) and item.name in self._row.parameters
        return is_chosen or self.marked.isdisjoint(pieces.type.item.members)

    def _need(self, node: Any) -> frozenset[str]:
        if isinstance(getattr(node, "type", None), BoolType) and isinstance(node, ir.Expression):
            if self.certain.truth(node) is not None:
                return frozenset()
            if isinstance(node, ir.Operation) and node.operator in ("in", "not in"):
                item, among = node.operands
                if isinstance(item.type, SymbolType) and len(item.type.members) <= _FEW and _is_large(among):
                    self.marked.update(item.type.members)
                    return self._need(item) | self._need_size(among)
        return super()._need(node)


def _is_large(node: ir.Expression) -> bool:
    return is_cell(node) and isinstance(node.type, SetType) and len(node.type.item.members) > _FEW
