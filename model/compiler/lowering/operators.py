"""The operators that read all their operands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce

from pandemic_spec.model.compiler.layout import BITS, TooLarge
from pandemic_spec.model.compiler.lowering import pieces
from pandemic_spec.model.compiler.lowering.body import Body, Held, Words
from pandemic_spec.model.compiler.lowering.fitting import falls_short, field_tops
from pandemic_spec.model.compiler.lowering.form import Term
from pandemic_spec.model.compiler.lowering.terms import joined, junction, lowest, negated, op, select
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import BagType, IntType, ListType, Type

_LONGEST_JOIN = 20_000
"""The product of the greatest lengths of two lists that are joined."""


def operate(body: Body, node: ir.Operation, operands: Sequence[Held]) -> Words:
    one, other, type_ = operands[0], operands[-1], node.type
    match node.operator:
        case "==" | "!=":
            return [_equal(body, one, other) if node.operator == "==" else negated(_equal(body, one, other))]
        case "<" | "<=" | "+" | "-" | "*" | "min" | "max" as name:
            return [reduce(partial(op, name), (operand.word for operand in operands))]
        case ">" | ">=":
            return [op("<" if node.operator == ">" else "<=", other.word, one.word)]
        case "//" | "%":
            return [_divided(body, one, other)[node.operator == "%"]]
        case "abs":
            return [op("max", number := body.share(one.word), op("-", 0, number))]
        case "in" | "not in":
            return [_has(body, other, one) if node.operator == "in" else negated(_has(body, other, one))]
        case "len":
            return [pieces.size(body, one)]
        case "distinct":
            return pieces.as_set(body, one).words
        case "counted":
            return pieces.as_bag(body, one).words
        case "subset" | "sub-bag":
            return [negated(falls_short(body, other, one))]
        case "list" | "concat" | "rest" | "total":
            return _of_lists(body, node, operands)
        case "top":  # with no pile this is the set of all the cards, which is then empty
            words = body.shared(one).words
            return body.cell(words[1:], words[0], body.layout.size(type_))
        case "bottom":
            size = body.layout.size(type_)
            return one.words[1 + size : 1 + 2 * size]
        case "first":
            return [_first(body, body.shared(one))]
    return _collected(body, node, operands)


def at_least(body: Body, least: int, number: Held) -> Term:
    if not isinstance(number.type, IntType) or number.type.low < least:
        number = body.shared(number)
        body.fault_if(op("<", number.word, least))
    return number.word


def _equal(body: Body, one: Held, other: Held) -> Term:
    left, right = body.labelled(one), body.labelled(other)
    return junction("and", (op("==", left.get(label, 0), right.get(label, 0)) for label in left | right))


def _divided(body: Body, number: Held, divisor: Held) -> tuple[Term, Term]:
    """The quotient, rounded down, and the remainder."""
    by = at_least(body, 1, divisor)
    if isinstance(number.type, IntType) and number.type.low >= 0:
        return op("//", number.word, by), op("%", number.word, by)
    whole, by = body.share(number.word), body.share(by)
    below = op("-", 0, op("//", op("-", op("-", by, 1), whole), by))
    quotient = select(op("<", whole, 0), below, op("//", whole, by))
    return quotient, op("-", whole, op("*", quotient, by))


def _has(body: Body, whole: Held, item: Held) -> Term:
    if isinstance(whole.type, ListType):
        (length, *items), code = body.shared(whole).words, body.share(item.word)
        places = (junction("and", (op("<", n, length), op("==", each, code))) for n, each in enumerate(items))
        return junction("or", places)
    if isinstance(whole.type, BagType):
        return op("!=", pieces.count(body, whole, item), 0)
    return pieces.count(body, pieces.as_set(body, whole), item)


def _first(body: Body, members: Held) -> Term:
    body.fault_if(negated(pieces.has_any(members)))
    *earlier, (first, word) = pieces.by_first(body, members).items()
    least = op("+", lowest(word), first)
    for first, word in reversed(earlier):
        least = select(op("!=", word, 0), op("+", lowest(word), first), least)
    return least


def _of_lists(body: Body, node: ir.Operation, operands: Sequence[Held]) -> Words:
    if node.operator == "list":
        return [len(operands), *(operand.word for operand in operands)]
    length, *items = body.shared(operands[0]).words
    if node.operator == "total":
        return [joined("+", items)]
    if node.operator == "rest":
        return [op("max", op("-", length, 1), 0), *items[1:], 0][: 1 + len(items)]
    more, *others = body.shared(operands[1]).words
    if len(items) * len(others) > _LONGEST_JOIN:
        raise TooLarge("two lists that are joined are too long to compile", subject=body.layout.spec.id)
    places: list[list[Term]] = [[item] for item in items] + [[] for _ in others]
    for start in range(len(items) + 1):
        for n, item in enumerate(others):
            places[start + n].append(select(op("==", length, start), item, 0))
    return [op("+", length, more), *(joined("+", place) for place in places)]


def _collected(body: Body, node: ir.Operation, operands: Sequence[Held]) -> Words:
    """The operators that give a set or a bag."""
    type_, size = node.type, body.layout.size(node.type)
    if node.operator == "set":
        return pieces.merged("|", [pieces.several(body, item, 1, type_) for item in operands], size)
    if node.operator == "bag":
        pairs = zip(operands[::2], operands[1::2], strict=True)
        return pieces.merged(
            "+", [pieces.several(body, i, at_least(body, 0, n), type_) for i, n in pairs], size
        )
    if node.operator == "range":
        start, stop = (body.share(operand.word) for operand in operands)
        return [
            op("&~", *ends)
            for ends in zip(_below(body, stop, type_), _below(body, start, type_), strict=True)
        ]
    words = zip(*(body.converted(operand, type_).words for operand in operands), strict=True)
    match node.operator:
        case "union":
            return [op("|", *pair) for pair in words]
        case "intersection":
            return [op("&", *pair) for pair in words]
        case "difference":
            return [op("&~", *pair) for pair in words]
        case "bag-plus":
            return [op("+", *pair) for pair in words]
    assert node.operator == "bag-minus"
    return [_less(body, *pair) for pair in words]


def _below(body: Body, number: Term, type_: Type) -> Words:
    """The set of all lesser numbers."""
    firsts = body.layout.runs(pieces.item_type(type_), 1)
    return [op("-", op("<<", 1, op("min", op("max", op("-", number, f), 0), BITS)), 1) for f in firsts]


def _less(body: Body, counts: Term, others: Term) -> Term:
    """Each count stops at nought: one that would not has borrowed its field's top bit, and is masked out."""
    tops = field_tops(body)
    left = body.share(op("-", op("|", counts, tops), others))
    kept = body.share(op("&", left, tops))
    return op("&", left, op("-", kept, op(">>", kept, body.layout.width - 1)))
