"""Builds terms, working out at once whatever is known."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import reduce

from pandemic_spec.model.compiler.lowering.form import Op, Operator, Term

_MEANINGS: dict[Operator, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
    "|": operator.or_,
    "&": operator.and_,
    "&~": lambda one, other: one & ~other,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
}


def op(name: Operator, left: Term, right: Term) -> Term:
    if isinstance(left, int) and isinstance(right, int):
        return int(_MEANINGS[name](left, right))
    if name == "+" or name == "|":
        return joined(name, (left, right))
    if name == "-" and isinstance(right, int):
        return joined("+", (left, -right))
    if right == 0 and name in ("&~", "<<", ">>"):
        return left
    if (left == 0 and name in ("*", "&", "&~", "<<", ">>")) or (right == 0 and name in ("*", "&")):
        return 0
    if name == "*" and 1 in (left, right):
        return left if right == 1 else right
    return Op(name, (left, right))


def joined(name: Operator, terms: Iterable[Term]) -> Term:
    """`+` or `|` of any number of terms. The known part comes last."""
    flat = _flat(name, terms)
    known = reduce(_MEANINGS[name], (term for term in flat if isinstance(term, int)), 0)
    kept: list[Term] = [term for term in flat if not isinstance(term, int)]
    kept += [known] if known or not kept else []
    return kept[0] if len(kept) == 1 else Op(name, tuple(kept))


def junction(name: Operator, tests: Iterable[Term]) -> Term:
    """`and` or `or`."""
    deciding, flat = int(name == "or"), _flat(name, tests)
    if deciding in flat:
        return deciding
    kept = [test for test in flat if not isinstance(test, int)]
    return Op(name, tuple(kept)) if len(kept) > 1 else kept[0] if kept else 1 - deciding


def _flat(name: Operator, terms: Iterable[Term]) -> list[Term]:
    flat: list[Term] = []
    for term in terms:
        flat += term.operands if isinstance(term, Op) and term.name == name else [term]
    return flat


def negated(test: Term) -> Term:
    match test:
        case Op("==" | "!=" as name, operands):
            return Op("!=" if name == "==" else "==", operands)
        case Op("<" | "<=" as name, operands):
            return Op("<=" if name == "<" else "<", operands[::-1])
    return op("==", test, 0)


def some(words: Iterable[Term]) -> Term:
    """Whether any is not nought."""
    return junction("or", (op("!=", word, 0) for word in words))


def select(test: Term, then: Term, otherwise: Term) -> Term:
    if isinstance(test, int) or then == otherwise:
        return then if test else otherwise
    if (then, otherwise) == (1, 0):
        return test
    return Op("if", (test, then, otherwise))


def shifted(word: Term, places: int) -> Term:
    return op("<<", word, places) if places >= 0 else op(">>", word, -places)


def bits(word: Term) -> Term:
    return word.bit_count() if isinstance(word, int) else Op("bits", (word,))


def lowest(word: Term) -> Term:
    return (word & -word).bit_length() - 1 if isinstance(word, int) else Op("lowest", (word,))
