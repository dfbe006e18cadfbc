"""The ways a row can fire."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import NamedTuple

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.lowering import form, pieces
from pandemic_spec.model.compiler.lowering.body import Held
from pandemic_spec.model.compiler.lowering.expressions import Frame, Translator
from pandemic_spec.model.compiler.lowering.fitting import falls_short
from pandemic_spec.model.compiler.lowering.form import Term
from pandemic_spec.model.compiler.lowering.terms import junction, negated, op
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BagType, Scalar, SetType


class _Unopened(NamedTuple):
    """A last parameter that is still a set of values, which no clause has told apart."""

    name: str
    values: Held


class Ways:
    """Goes through the ways one row can fire, least first."""

    def __init__(self, translator: Translator, row: ir.Row) -> None:
        self.translator, self.row = translator, row
        self._number: int | None = None
        self._tried: form.Temp | None = None
        """Counts the values tried, where the types alone do not keep them under the limit."""

    def each(self, frame: Frame, found: Callable[[Frame], object]) -> None:
        """Run what `found` adds for each way."""
        self._found = found
        if most_ways(self.row) > limits.CHOICES:
            self._tried = frame.body.temp(0)
        self._onwards(self.row.clauses, frame, None)

    def offer(self, frame: Frame, number: int) -> None:
        """Offer each way, or each run of them."""
        self._number = number
        self.each(frame, lambda _: None)

    def _onwards(self, clauses: Sequence[ir.Clause], frame: Frame, unopened: _Unopened | None) -> None:
        translator, body = self.translator, frame.body
        clause, later = clauses[0] if clauses else None, clauses[1:]
        if unopened and unopened.name in translator.usage.of_all([clause or self.row.weight]).locals:
            if (barred := self._barred(clause, unopened.name, frame)) is None:
                self._open(unopened, clauses, frame)
            else:
                values = unopened.values
                one = pieces.several(body, translator.value(barred, frame), 1, values.type)
                left = Held([op("&~", *pair) for pair in zip(values.words, one, strict=True)], values.type)
                self._unless_empty(_Unopened(unopened.name, left), later, frame)
            return
        match clause:
            case ir.Let():
                self._onwards(later, let(translator, clause, frame), unopened)
            case ir.Require():
                onwards = partial(self._onwards, later, translator.assuming(clause.test, frame), unopened)
                body.when(translator.word(clause.test, frame), onwards)
            case ir.Choose():
                self._choose(clause, later, frame)
            case None:
                weight = 1 if self.row.weight is None else body.share(translator.word(self.row.weight, frame))
                body.when(op("<", 0, weight), partial(self._arrive, frame, weight, unopened))

    def _arrive(self, frame: Frame, weight: Term, unopened: _Unopened | None) -> None:
        body = frame.body
        if self._number is None:
            self._found(frame)
            return
        offer = form.Offer(self._number, arguments(self.row, frame, unopened and unopened.name), weight)
        if unopened is None:
            body.add(offer)
            return
        words = pieces.by_first(body, unopened.values)
        for first, word in words.items():
            is_held = op("!=", word, 0) if len(words) > 1 else 1
            body.when(is_held, partial(body.add, offer._replace(lasts=word, first=first)))

    def _choose(self, choice: ir.Choose, later: Sequence[ir.Clause], frame: Frame) -> None:
        translator, body = self.translator, frame.body
        among = translator.value(choice.among, frame)
        if choice.size is None:
            is_last = not any(isinstance(clause, ir.Choose) for clause in later)
            may_wait = self._number is not None and is_last and self._tried is None
            (self._unless_empty if may_wait else self._open)(_Unopened(choice.name, among), later, frame)
            return
        among = body.shared(body.converted(among, choice.type))
        least, most = (body.share(translator.word(size, frame)) for size in choice.size)
        part = [body.temp() for _ in among.words]
        inner = body.nested(partial(self._try, choice.name, later, frame, Held(part, choice.type)))[0]
        loop = form.EachPart(part, among.words, translator.layout.field(choice.type), least, most, inner)
        body.when(op("<=", least, pieces.size(body, among)), partial(body.add, loop))

    def _unless_empty(self, unopened: _Unopened, later: Sequence[ir.Clause], frame: Frame) -> None:
        unopened = unopened._replace(values=frame.body.kept(unopened.values))
        frame.body.when(pieces.has_any(unopened.values), partial(self._onwards, later, frame, unopened))

    def _open(self, unopened: _Unopened, later: Sequence[ir.Clause], frame: Frame) -> None:
        pieces.each(frame.body, unopened.values, partial(self._try, unopened.name, later, frame))

    def _try(self, name: str, later: Sequence[ir.Clause], frame: Frame, value: Held) -> None:
        if self._tried is not None:
            frame.body.set(self._tried, op("+", self._tried, 1))
            frame.body.fault_if(op("<", limits.CHOICES, self._tried))
        self._onwards(later, frame.binding(name, value), None)

    def _barred(self, clause: ir.Clause | None, name: str, frame: Frame) -> ir.Expression | None:
        """The one value that a guard such as `to != here` rules out, once unused readings are left aside."""
        test = clause.test if isinstance(clause, ir.Require) else None
        if isinstance(test, ir.Operation) and test.operator == "or":
            live = [
                each
                for each in test.operands
                if not isinstance(each, ir.Reading) or self.translator.word(each, frame) != 0
            ]
            test = live[0] if len(live) == 1 else None
        sides = test.operands if isinstance(test, ir.Operation) and test.operator == "!=" else ()
        for one, other in zip(sides, reversed(sides), strict=True):
            if (
                isinstance(one, ir.Local)
                and one.name == name
                and name not in self.translator.usage.of(other).locals
            ):
                return other
        return None


def let(translator: Translator, clause: ir.Let, frame: Frame) -> Frame:
    return frame.binding(clause.name, frame.body.kept(translator.value(clause.value, frame)))


def arguments(row: ir.Row, frame: Frame, but: str | None = None) -> list[Term]:
    return [word for name in row.parameters if name != but for word in frame.locals[name].words]


def checked(translator: Translator, row: ir.Row, frame: Frame) -> Frame:
    """Fault unless the row can fire with the parameters in `frame`."""
    body = frame.body
    for clause in row.clauses:
        if isinstance(clause, ir.Let):
            frame = let(translator, clause, frame)
        elif isinstance(clause, ir.Require):
            body.fault_if(negated(translator.word(clause.test, frame)))
        elif clause.size is None:
            body.fault_if(
                negated(pieces.count(body, translator.value(clause.among, frame), frame.locals[clause.name]))
            )
        else:
            part = frame.locals[clause.name]
            body.fault_if(falls_short(body, translator.value(clause.among, frame), part))
            least, most = (translator.word(size, frame) for size in clause.size)
            size = body.share(pieces.size(body, part))
            body.fault_if(junction("or", (op("<", size, least), op("<", most, size))))
    if row.weight is not None:
        body.fault_if(op("<=", translator.word(row.weight, frame), 0))
    return frame


def most_ways(row: ir.Row) -> int:
    """As far as its types tell."""
    return prod(map(_most_values, row.parameters.values()))


def _most_values(choice: ir.Choose) -> int:
    if isinstance(choice.type, Scalar):
        return len(choice.type.members)
    assert isinstance(choice.type, SetType | BagType)
    each = choice.type.most + 1 if isinstance(choice.type, BagType) else 2
    return int(each ** len(choice.type.item.members))
