"""How far a state is from meeting a condition, as a number for search to bring down. It is only a hint."""

from __future__ import annotations

from dataclasses import replace

from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BagType, IntType, SetType
from pandemic_spec.model.queries.odds.counting import OPPOSITE, number

_ANY = IntType(-(10**9), 10**9)
_DEPTH = 6
"""Definitions followed within one another."""


def distance(spec: ir.Spec, test: ir.Expression, wanted: bool = True, depth: int = 0) -> ir.Expression:
    match test:
        case ir.Call(_, definition, ()) if depth < _DEPTH:
            return distance(spec, spec.definitions[definition].body, wanted, depth + 1)
        case ir.Operation(_, "not", (operand,)):
            return distance(spec, operand, not wanted, depth)
        case ir.Operation(_, "and" | "or" as word, operands):
            each = [distance(spec, operand, wanted, depth) for operand in operands]
            return _sum(each) if (word == "and") == wanted else _operation("min", *each)
        case ir.Fold(_, "any" | "all" as word):
            element = distance(spec, test.element, wanted, depth)
            if (word == "all") == wanted:
                return replace(test, type=_ANY, kind="sum", element=element)
            return replace(test, type=_ANY, kind="min", element=element, extra=number(100))
        case ir.Operation(_, sign, (left, right)):
            if (gap := _gap(sign if wanted else OPPOSITE.get(sign, ""), left, right)) is not None:
                return gap
    return _operation("if", test, number(int(not wanted)), number(int(wanted)))


def _gap(sign: str, left: ir.Expression, right: ir.Expression) -> ir.Expression | None:
    if isinstance(left.type, IntType) and sign in ("<", "<=", ">", ">=", "=="):
        excess = _operation("-", *((left, right) if sign[0] == "<" else (right, left)))
        if sign == "==":
            return _operation("abs", excess)
        return _operation("max", number(0), _sum([excess, number(2 - len(sign))]))
    if isinstance(left.type, SetType | BagType) and sign in ("==", "subset", "sub-bag"):
        less: ir.Operator = "difference" if isinstance(left.type, SetType) else "bag-minus"
        pairs = [(left, right), (right, left)] if sign == "==" else [(left, right)]
        return _sum([_operation("len", ir.Operation(pair[0].type, less, pair)) for pair in pairs])
    return None


def _operation(operator: ir.Operator, *operands: ir.Expression) -> ir.Expression:
    return ir.Operation(_ANY, operator, operands)


def _sum(terms: list[ir.Expression]) -> ir.Expression:
    half = len(terms) // 2
    return _operation("+", _sum(terms[:half]), _sum(terms[half:])) if half else terms[0]


def landmarks(spec: ir.Spec, expression: ir.Expression, depth: int = 0) -> set[object]:
    """The variables, definitions and names in an expression, for telling how alike two are."""
    found: set[object] = set()
    for node in ir.walk(expression):
        if isinstance(node, ir.Variable):
            found.add(node.name)
        elif isinstance(node, ir.Fixed) and isinstance(node.value, str):
            found.add((node.value,))
        elif isinstance(node, ir.Call) and depth < 2:
            found |= landmarks(spec, spec.definitions[node.definition].body, depth + 1)
    return found
