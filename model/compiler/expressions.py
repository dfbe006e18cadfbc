"""Code for expressions. It evaluates what the reference interpreter does, in the same order.

Whatever is known before play (constants, readings, options) is worked out now, by the reference itself.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pandemic_spec.model.compiler import folds
from pandemic_spec.model.compiler.layout import cell_count
from pandemic_spec.model.compiler.operators import emptiness, operate
from pandemic_spec.model.compiler.pieces import Pieces
from pandemic_spec.model.compiler.source import Code, Frame, Module, either, junction, negated
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.evaluator import Evaluator
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import Usage, parts
from pandemic_spec.model.language.types import BagType, ListType, TableType, Type
from pandemic_spec.model.language.values import Table, Value

INLINE = 200
"""The most nodes that a definition or a loop is written out to. A larger one becomes a function."""


class Translator:
    def __init__(
        self,
        module: Module,
        usage: Usage,
        readings: Mapping[str, str],
        options: Mapping[str, Value],
        *,
        traced: bool = False,
    ) -> None:
        self.module, self.usage, self.readings = module, usage, readings
        self.layout, self.spec = module.layout, module.layout.spec
        self.pieces = Pieces(module)
        self.start = Frame(known=options)
        self.inline = INLINE * (4 if options else 1)
        """Known options, such as the number of players, fold much of what is written out."""
        self.traced = traced
        """Whether each exception that applies is noted, by its number, in the dictionary `x`."""
        self._functions: dict[str, str] = {}
        self._sizes: dict[int, tuple[Any, int]] = {}

    def value(self, node: ir.Expression, frame: Frame) -> Code:
        code = self.test(node, frame)
        return Code(f"(not not {code})") if code.loose else code

    def test(self, node: ir.Expression, frame: Frame) -> Code:
        """Like `value`, but a truth value may come out only truthy or falsy."""
        if isinstance(node, ir.Local):
            return frame.locals[node.name]
        if (known := self._foreseen(node, frame)) is not None:
            return known
        match node:
            case ir.Variable() | ir.Index() if self.in_state(node):
                return self._read(node.type, self.address(node, frame), frame)
            case ir.Index():
                return self._index(node, frame)
            case ir.Operation():
                return self._operation(node, frame)
            case ir.Call():
                return self._call(node, frame)
            case ir.Fold():
                return folds.fold(self, node, frame)
            case ir.Excepted():
                return self._excepted(node.overrides, node.base, frame)
            case ir.Narrow():
                return self._narrow(node, frame)
        assert isinstance(node, ir.Old)
        return self.test(node.operand, Frame(frame.locals, self.start.known, "o"))

    def _foreseen(self, node: ir.Expression, frame: Frame) -> Code | None:
        uses = self.usage.of(node)
        if uses.old or not frame.known.keys() >= uses.variables:
            return None
        if not all(frame.locals[name].known for name in uses.locals):
            return None
        evaluator = Evaluator(self.spec, self.readings, Table(frame.known))
        try:
            value = evaluator.value(node, {name: frame.locals[name].value for name in uses.locals})
        except RuleFault:
            return Code("fault()")
        return None if self.traced and evaluator.exceptions else self.module.constant(value, node.type)

    # Places

    def in_state(self, node: ir.Expression) -> bool:
        """Whether this is a variable or a cell of one, and so has entries of its own in a packed state."""
        if isinstance(node, ir.Index):
            return isinstance(node.base.type, TableType) and self.in_state(node.base)
        return isinstance(node, ir.Variable)

    def address(self, node: ir.Expression, frame: Frame) -> str:
        variable, keys = ir.path_of(node)
        offset, terms, type_ = self.layout.cells[variable.name].start, [], variable.type
        for key in keys:
            assert isinstance(type_, TableType)
            stride, code = cell_count(type_.value), self.value(key, frame)
            packed = [self.layout.pack(member, type_.key) for member in type_.key.members]
            if code.known:
                offset += type_.key.members.index(code.value) * stride
            elif packed == list(range(packed[0], packed[0] + len(packed))):
                offset -= packed[0] * stride
                terms.append(code.text if stride == 1 else f"{code} * {stride:d}")
            else:
                steps = {member: index * stride for index, member in enumerate(packed)}
                terms.append(f"{self.module.data(steps, (type_.key, stride))}[{code}]")
            type_ = type_.value
        return " + ".join([*terms, self.module.number(offset)] if offset or not terms else terms)

    def _read(self, type_: Type, address: str, frame: Frame) -> Code:
        if not isinstance(type_, TableType):
            return Code(f"{frame.state}[{address}]")

        def table(type_: Type, state: Sequence[Any], start: int) -> Any:
            if not isinstance(type_, TableType):
                return state[start]
            stride, pack = cell_count(type_.value), self.layout.pack
            keys = enumerate(type_.key.members)
            return {pack(key, type_.key): table(type_.value, state, start + n * stride) for n, key in keys}

        return Code(f"{self.module.data(table)}({self.module.data(type_)}, {frame.state}, {address})")

    def _index(self, node: ir.Index, frame: Frame) -> Code:
        base, key = self.value(node.base, frame), node.key
        if isinstance(node.base.type, BagType):
            return Code(self.pieces.count(base, self.value(key, frame), key.type))
        if isinstance(node.base.type, ListType):
            return Code(f"{base}[{self.pieces.at_least(0, self.value(key, frame), key.type)}]")
        # A key that is not of the table's type is not in its dictionary, which is check enough.
        return Code(f"{base}[{self.value(key.operand if isinstance(key, ir.Narrow) else key, frame)}]")

    def _narrow(self, node: ir.Narrow, frame: Frame) -> Code:
        name, code = self.module.fresh(), self.value(node.operand, frame)
        misfit = self.pieces.misfit(name, node.operand.type, node.type) or "False"
        return Code(f"(fault() if ({name} := {code}) is None or {misfit} else {name})")

    # Logic

    def _operation(self, node: ir.Operation, frame: Frame) -> Code:
        operands = node.operands
        if node.operator in ("and", "or"):
            word = "and" if node.operator == "and" else "or"
            return junction(word, (self.test(operand, frame) for operand in operands))
        if node.operator == "not":
            return negated(self.test(operands[0], frame))
        if node.operator == "if":
            test, then, otherwise = operands
            return either(
                self.test(test, frame), lambda: self.test(then, frame), lambda: self.test(otherwise, frame)
            )
        if tested := emptiness(node):
            whole = self.value(tested[0], frame)
            return Code(f"(not {whole})") if tested[1] else Code(whole.text, loose=True)
        return operate(self.pieces, node, [self.value(operand, frame) for operand in operands])

    def _excepted(self, overrides: Sequence[ir.Override], base: ir.Expression, frame: Frame) -> Code:
        if not overrides:
            return self.test(base, frame)
        applies = self.test(overrides[0].when, frame)
        if self.traced:
            number = list(self.spec.exceptions).index(overrides[0].id)
            applies = junction("and", [applies, Code(f"x.setdefault({number:d}, True)")])
        return either(
            applies,
            lambda: self.test(overrides[0].value, frame),
            lambda: self._excepted(overrides[1:], base, frame),
        )

    # Definitions

    def _call(self, node: ir.Call, frame: Frame) -> Code:
        definition = self.spec.definitions[node.definition]
        names = [name for name, _ in definition.parameters]
        arguments = [self.value(argument, frame) for argument in node.arguments]
        if self.size(definition.body) <= self.inline:
            return self.naming(
                arguments,
                lambda codes: self.test(
                    definition.body, replace(frame, locals=dict(zip(names, codes, strict=True)))
                ),
            )
        if definition.id not in self._functions:
            inner = replace(self.start, locals={name: Code(self.module.fresh()) for name in names})
            parameters = [*self.context("s"), *map(str, inner.locals.values())]
            body = [f"return {self.value(definition.body, inner)}"]
            self._functions[definition.id] = self.module.define(parameters, body)
        passed = ", ".join([*self.context(frame.state), *map(str, arguments)])
        return Code(f"{self._functions[definition.id]}({passed})")

    def context(self, *states: str) -> list[str]:
        """What every generated function is passed."""
        return [*states, "x"] if self.traced else list(states)

    def naming(self, codes: Sequence[Code], body: Callable[[list[Code]], Code]) -> Code:
        """Evaluate some values once each, in order, and then a body that uses them."""
        atoms = [code if code.is_atom else Code(self.module.fresh()) for code in codes]
        pairs = zip(atoms, codes, strict=True)
        stores = [f"({atom} := {code}) is None" for atom, code in pairs if atom is not code]
        result = body(atoms)
        return Code(f"(0 if {' or '.join(stores)} else {result})", loose=result.loose) if stores else result

    def size(self, node: Any) -> int:
        """About how many nodes the code for this one has."""
        if id(node) not in self._sizes:
            size = 1 + sum(map(self.size, parts(node)))
            if isinstance(node, ir.Call):
                body = self.size(self.spec.definitions[node.definition].body)
                size += body if body <= self.inline else 0
            elif isinstance(node, ir.Fold):
                rounds = folds.rounds(node)
                size = size * rounds if rounds <= folds.UNROLLED and size * rounds <= self.inline else 1
            self._sizes[id(node)] = node, size
        return self._sizes[id(node)][1]
