"""Expressions. Their code evaluates what the reference interpreter does, and so has the same faults.

Whatever is known before play (constants, readings, options) is worked out now, by the reference itself.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from pandemic_spec.model.compiler.layout import Layout, TooLarge
from pandemic_spec.model.compiler.lowering import folds, form, pieces
from pandemic_spec.model.compiler.lowering.body import Body, Constants, Held, Stretch, Words
from pandemic_spec.model.compiler.lowering.fitting import fitted
from pandemic_spec.model.compiler.lowering.form import Function, Load, Space, Term
from pandemic_spec.model.compiler.lowering.operators import at_least, operate
from pandemic_spec.model.compiler.lowering.terms import negated, op
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.evaluator import Evaluator
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import Usage, parts
from pandemic_spec.model.language.types import BagType, IntType, ListType, TableType, Type
from pandemic_spec.model.language.values import Table, Value, fits

INLINE = 200
"""The most nodes that a definition or a loop is written out to."""


class Frame(NamedTuple):
    """Where code is being added, and what it can see."""

    body: Body
    locals: Mapping[str, Held]
    known: Mapping[str, Value]
    """The state variables whose values are certain here."""
    space: Space = "state"

    def binding(self, name: str, held: Held) -> Frame:
        return self._replace(locals={**self.locals, name: held})

    def forgetting(self, names: Iterable[str]) -> Frame:
        gone = set(names)
        return self._replace(known={name: value for name, value in self.known.items() if name not in gone})


class Translator:
    def __init__(
        self,
        layout: Layout,
        constants: Constants,
        usage: Usage,
        readings: Mapping[str, str],
        options: Mapping[str, Value],
        *,
        traced: bool = False,
    ) -> None:
        self.layout, self.constants, self.usage = layout, constants, usage
        self.spec, self.readings, self.options = layout.spec, readings, options
        self.inline = INLINE * (4 if options else 1)
        """Known options, such as the number of players, fold much of what is written out."""
        self.traced = traced
        """Whether each exception that applies is marked, by its number."""
        self._functions: dict[tuple[str, Space], Function] = {}
        self._sizes: dict[int, tuple[Any, int]] = {}
        self._fixed: dict[int, tuple[Any, Held]] = {}

    def function(
        self,
        spaces: tuple[Space, ...],
        parameters: Iterable[tuple[str, Type]],
        gives: int | Literal["offers", "move"],
        build: Callable[[Frame], object],
    ) -> Function:
        body = Body(self.layout, self.constants)
        bound = {name: Held([body.temp() for _ in range(self.layout.size(t))], t) for name, t in parameters}
        count, frame = body.temps, Frame(body, bound, self.options, spaces[0])
        try:
            statements = body.nested(lambda: build(frame))[0]
        except RecursionError:
            raise TooLarge("a rule is nested too deeply to compile", subject=self.spec.id) from None
        return Function((*spaces, "applied") if self.traced else spaces, count, body.temps, gives, statements)

    def word(self, node: ir.Expression, frame: Frame) -> Term:
        return self.value(node, frame).word

    def words(self, node: ir.Expression, frame: Frame, type_: Type) -> Words:
        return frame.body.converted(self.value(node, frame), type_).words

    def value(self, node: ir.Expression, frame: Frame) -> Held:
        if isinstance(node, ir.Local):
            return frame.body.converted(frame.locals[node.name], node.type)
        return self._foreseen(node, frame) or Held(self._unforeseen(node, frame), node.type)

    def _unforeseen(self, node: ir.Expression, frame: Frame) -> Words:
        match node:
            case ir.Operation():
                return self._operation(node, frame)
            case ir.Variable():
                return self.variable(node.name, frame.space)
            case ir.Index():
                return self.index(frame.body, self.value(node.base, frame), self.value(node.key, frame))
            case ir.Call():
                return self._call(node, frame)
            case ir.Fold():
                return folds.fold(self, node, frame)
            case ir.Excepted():
                return self._excepted(node, node.overrides, frame)
            case ir.Narrow():
                return fitted(frame.body, self.value(node.operand, frame), node.type).words
        assert isinstance(node, ir.Old)
        return self.words(node.operand, frame._replace(known=self.options, space="old"), node.type)

    def _foreseen(self, node: ir.Expression, frame: Frame) -> Held | None:
        if fixed := self._fixed.get(id(node)):
            return fixed[1]
        uses = self.usage.of(node)
        if uses.old or not frame.known.keys() >= uses.variables:
            return None
        if not all(frame.locals[name].is_known for name in uses.locals):
            return None
        bound = {name: frame.body.known(frame.locals[name]) for name in uses.locals}
        evaluator = Evaluator(self.spec, self.readings, Table(frame.known))
        try:
            value = evaluator.value(node, bound)
        except RuleFault:
            frame.body.fault()
        if self.traced and evaluator.exceptions:
            return None
        held = Held(self.layout.pack(value, node.type), node.type)
        if not bound and self.options.keys() >= uses.variables:
            self._fixed[id(node)] = node, held  # the node keeps its id its own
        return held

    def assuming(self, test: ir.Expression, frame: Frame) -> Frame:
        """The frame where a test has passed, which may settle a variable."""
        match test:
            case ir.Operation(_, "and", operands):
                for operand in operands:
                    frame = self.assuming(operand, frame)
            case ir.Operation(_, "==", (ir.Variable(type_, name), ir.Fixed(_, value))) if fits(value, type_):
                return frame._replace(known={name: value, **frame.known})
        return frame

    def variable(self, name: str, space: Space) -> Stretch:
        cells = self.layout.cells[name]
        return Stretch(space, 0, cells.start, len(cells))

    def index(self, body: Body, base: Held, key: Held) -> Words:
        if isinstance(base.type, BagType):
            return [pieces.count(body, base, key)]
        if isinstance(base.type, ListType):
            words, place = body.shared(base).words, body.share(at_least(body, 0, key))
            body.fault_if(op("<=", words[0], place) if len(words) > 1 else 1)
            body.fault_if(int(isinstance(place, int) and place >= base.type.longest))
            (item,) = cell = body.cell(words[1:], place)
            # An unused place may be all that is left to read, and its nought need not be of the type.
            body.fault_if(int(isinstance(item, int) and item not in self.layout.codes(base.type.item)))
            return cell
        assert isinstance(base.type, TableType)
        order = {code: n for n, code in enumerate(self.layout.codes(base.type.key))}
        return body.cell(base.words, body.look_up(key.word, order), self.layout.size(base.type.value))

    def _operation(self, node: ir.Operation, frame: Frame) -> Words:
        body = frame.body
        match node.operator, node.operands:
            case (("and" | "or") as name, operands):
                return [body.junction(name, (partial(self.word, operand, frame) for operand in operands))]
            case "not", (operand,):
                return [negated(self.word(operand, frame))]
            case "if", (test, *arms):
                then, otherwise = (partial(self.words, arm, frame, node.type) for arm in arms)
                return body.either(self.word(test, frame), then, otherwise)
            case ((">" | "!=" | "=="), (ir.Operation(_, "len", (whole,)), ir.Fixed(IntType(), 0))):
                found = pieces.has_any(self.value(whole, frame))
                return [negated(found) if node.operator == "==" else found]
        return operate(body, node, [self.value(operand, frame) for operand in node.operands])

    def _excepted(self, node: ir.Excepted, overrides: Sequence[ir.Override], frame: Frame) -> Words:
        if not overrides:
            return self.words(node.base, frame, node.type)

        def applied() -> Words:
            if self.traced:
                frame.body.set(Load("applied", 0, list(self.spec.exceptions).index(overrides[0].id)), 1)
            return self.words(overrides[0].value, frame, node.type)

        otherwise = partial(self._excepted, node, overrides[1:], frame)
        return frame.body.either(self.word(overrides[0].when, frame), applied, otherwise)

    def _call(self, node: ir.Call, frame: Frame) -> Words:
        body, definition = frame.body, self.spec.definitions[node.definition]
        pairs = zip(definition.parameters, node.arguments, strict=True)
        bound = {name: Held(self.words(given, frame, type_), type_) for (name, type_), given in pairs}
        if self.size(definition.body) <= self.inline:
            inner = frame._replace(locals={name: body.shared(held) for name, held in bound.items()})
            return self.words(definition.body, inner, node.type)
        type_ = definition.body.type
        if (key := (definition.id, frame.space)) not in self._functions:
            self._functions[key] = self.function(
                (frame.space,),
                definition.parameters,
                self.layout.size(type_),
                lambda inner: inner.body.add(form.Return(self.value(definition.body, inner).words)),
            )
        results = [body.temp() for _ in range(self.layout.size(type_))]
        body.add(form.Call(results, self._functions[key], [w for held in bound.values() for w in held.words]))
        return body.converted(Held(results, type_), node.type).words

    def size(self, node: Any) -> int:
        """About how many nodes the code for this one has."""
        if id(node) not in self._sizes:
            size = 1 + sum(map(self.size, parts(node)))
            if isinstance(node, ir.Call):
                body = self.size(self.spec.definitions[node.definition].body)
                size += body if body <= self.inline else 0
            elif isinstance(node, ir.Fold) and folds.is_written_out(self, node):
                size *= folds.rounds(node)
            self._sizes[id(node)] = node, size
        return self._sizes[id(node)][1]
