"""Code for the ways a row can fire."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.effects import Block
from pandemic_spec.model.compiler.expressions import Translator
from pandemic_spec.model.compiler.source import Code, Frame, guarded, indented, negated
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BagType, Collection, IntType, Scalar, SetType

ONE = Code("1", 1)


class Ways:
    """Statements that go through the ways one row can fire, least first."""

    def __init__(self, translator: Translator, row: ir.Row) -> None:
        self.translator, self.module, self.row = translator, translator.module, row
        most = prod(_most_values(choice) for choice in row.parameters.values())
        self.tried = self.module.fresh() if most > limits.CHOICES else None
        """Counts the values tried, where the types alone do not keep them under the limit."""

    def each(self, found: Callable[[Frame], list[str]]) -> list[str]:
        """Run `found` for each way."""
        return self._from_start(lambda frame, _: found(frame), None)

    def offered(self, number: int) -> list[str]:
        """Add an `Offer` to the list `w` for each way or run of ways, keeping their total weight in `n`."""

        def offer(frame: Frame, weight: Code, mask: str = "0") -> list[str]:
            names = list(self.row.parameters)[: None if mask == "0" else -1]
            fixed = "".join(f"{frame.locals[name]}, " for name in names)
            share = weight.text if mask == "0" else f"{mask}.bit_count()" + f" * {weight}" * (weight != ONE)
            return [f"n += {share}", f"w.append((n, {number:d}, ({fixed}), MEMBERS[{mask}], {weight}))"]

        return self._from_start(offer, offer)

    def _from_start(
        self, found: Callable[[Frame, Code], list[str]], run: Callable[[Frame, Code, str], list[str]] | None
    ) -> list[str]:
        self._found, self._run = found, run
        lines = self._onwards(self.row.clauses, self.translator.start, None)
        return [f"{self.tried} = 0", *lines] if self.tried and lines else lines

    def _onwards(
        self, clauses: Sequence[ir.Clause], frame: Frame, unopened: tuple[ir.Choose, str] | None
    ) -> list[str]:
        """A parameter is `unopened` while it is still a set of values, which no clause has told apart."""
        block = Block(self.translator, frame)
        clause = clauses[0] if clauses else None
        if unopened is not None:
            choice, mask = unopened
            if (barred := self._barred(clause, choice.name)) is not None:
                bit = self.translator.pieces.bit(self.translator.value(barred, frame), barred.type)
                return [
                    f"{mask} &= ~{bit}",
                    f"if {mask}:",
                    *indented(self._onwards(clauses[1:], frame, unopened)),
                ]
            if choice.name in self.translator.usage.of_all([clause or self.row.weight]).locals:
                return self._loop(choice, f"MEMBERS[{mask}]", clauses, frame)
        match clause:
            case ir.Let():
                block.let(clause)
                return block.lines + self._onwards(clauses[1:], block.frame, unopened)
            case ir.Require():
                test = self.translator.test(clause.test, frame)
                return (
                    [] if test.value is False else guarded(test, self._onwards(clauses[1:], frame, unopened))
                )
            case ir.Choose():
                return self._choose(clause, clauses[1:], block)
        weight = ONE if self.row.weight is None else block.evaluated(self.row.weight)
        possible = Code("", weight.value > 0) if weight.known else Code(f"{weight} > 0")
        if unopened is None or self._run is None:
            return block.lines + guarded(possible, self._found(frame, weight))
        return block.lines + guarded(possible, self._run(frame, weight, unopened[1]))

    def _choose(self, choice: ir.Choose, later: Sequence[ir.Clause], block: Block) -> list[str]:
        among, frame = self.translator.value(choice.among, block.frame), block.frame
        if choice.size is not None:
            least, most = (self.translator.value(size, frame) for size in choice.size)
            values = (
                f"{'sub_bags' if isinstance(choice.type, BagType) else 'subsets'}({among}, {least}, {most})"
            )
            return self._loop(choice, values, later, frame)
        assert isinstance(choice.type, Scalar)
        is_last = not any(isinstance(clause, ir.Choose) for clause in later)
        shifted = isinstance(choice.type, IntType) and self.module.layout.base
        if self._run is None or not is_last or shifted or self.tried:
            return self._loop(choice, self.translator.pieces.members(among, choice.type), later, frame)
        mask = self.module.fresh()
        return [f"{mask} = {among}", f"if {mask}:", *indented(self._onwards(later, frame, (choice, mask)))]

    def _loop(self, choice: ir.Choose, values: str, later: Sequence[ir.Clause], frame: Frame) -> list[str]:
        name = self.module.fresh()
        body = self._onwards(later, frame.binding(choice.name, Code(name)), None)
        if self.tried:
            body = [f"if ({self.tried} := {self.tried} + 1) > {limits.CHOICES:d}: fault()", *body]
        return [f"for {name} in {values}:", *indented(body)]

    def _barred(self, clause: ir.Clause | None, name: str) -> ir.Expression | None:
        """The one value that a guard such as `to != here` rules out."""
        if isinstance(clause, ir.Require) and isinstance(clause.test, ir.Operation):
            sides = clause.test.operands if clause.test.operator == "!=" else ()
            for one, other in zip(sides, reversed(sides), strict=True):
                is_parameter = isinstance(one, ir.Local) and one.name == name
                if is_parameter and name not in self.translator.usage.of(other).locals:
                    return other
        return None


def checked(translator: Translator, row: ir.Row, frame: Frame) -> Block:
    """Statements that fault unless the row can fire with the parameters in `frame`."""
    block, pieces = Block(translator, frame), translator.pieces
    for clause in row.clauses:
        if isinstance(clause, ir.Let):
            block.let(clause)
        elif isinstance(clause, ir.Require):
            block.fault_if(negated(translator.test(clause.test, block.frame)).text)
        elif clause.size is None:
            among = block.evaluated(clause.among)
            block.fault_if(f"not {among} & {pieces.bit(frame.locals[clause.name], clause.type)}")
        else:
            part, among, type_ = frame.locals[clause.name], block.evaluated(clause.among), clause.among.type
            least, most = map(block.evaluated, clause.size)
            assert isinstance(type_, Collection)
            block.fault_if(f"not {least} <= {pieces.size(part, type_)} <= {most}")
            block.fault_if(
                f"{part} & ~{among}"
                if isinstance(type_, SetType)
                else f"{among} - {part} & {pieces.tops(type_)}"
            )
    if row.weight is not None:
        block.fault_if(f"{block.evaluated(row.weight)} <= 0")
    return block


def _most_values(choice: ir.Choose) -> int:
    if isinstance(choice.type, Scalar):
        return len(choice.type.members)
    assert isinstance(choice.type, SetType | BagType)
    each = choice.type.most + 1 if isinstance(choice.type, BagType) else 2
    return int(each ** len(choice.type.item.members))
