"""Comprehensions: a short one is written out round by round, and a long one is a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import prod
from typing import TYPE_CHECKING

from pandemic_spec.model.compiler.lowering import form, pieces
from pandemic_spec.model.compiler.lowering.body import Held, Words
from pandemic_spec.model.compiler.lowering.form import Term
from pandemic_spec.model.compiler.lowering.operators import at_least
from pandemic_spec.model.compiler.lowering.terms import negated, op, select
from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.evaluator import Evaluator
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import parts
from pandemic_spec.model.language.types import Scalar
from pandemic_spec.model.language.values import Table

if TYPE_CHECKING:
    from pandemic_spec.model.compiler.lowering.expressions import Frame, Translator

UNROLLED = 8
"""The most rounds that are written out."""

_SIFTED = 512
"""The most tests that are worked out before play for one comprehension."""


def rounds(node: ir.Fold) -> int:
    return prod(max(len(pieces.item_type(loop.over.type).members), 1) for loop in node.loops)


def is_written_out(translator: Translator, node: ir.Fold) -> bool:
    size = sum(map(translator.size, parts(node))) * rounds(node)
    return node.kind not in ("min", "max") and rounds(node) <= UNROLLED and size <= translator.inline


def fold(translator: Translator, node: ir.Fold, frame: Frame) -> Words:
    if (words := _sifted(translator, node, frame)) is not None:
        return words
    if is_written_out(translator, node):
        return _written_out(translator, node, node.loops, frame)
    return (_extreme if node.kind in ("min", "max") else _looped)(translator, node, frame)


def looping(
    translator: Translator,
    loops: tuple[ir.Loop, ...],
    frame: Frame,
    build: Callable[[Frame], object],
    is_over: Term = 0,
) -> None:
    """Run what `build` adds in each round. If it breaks once `is_over`, the outer loops end too."""
    body, (loop, *later) = frame.body, loops

    def onwards(inner: Frame) -> None:
        looping(translator, tuple(later), inner, build, is_over)
        body.when(is_over, lambda: body.add(form.Break()))

    def round_(item: Held) -> None:
        inner = frame.binding(loop.name, item)
        wanted = 1 if loop.where is None else translator.word(loop.where, inner)
        body.when(wanted, partial(onwards if later else build, inner))

    pieces.each(body, translator.value(loop.over, frame), round_)


def _sifted(translator: Translator, node: ir.Fold, frame: Frame) -> Words | None:
    """`{x for x in S if TEST}` as an intersection, where the test reads only constants and one other name."""
    body, loop = frame.body, node.loops[0]
    is_plain = isinstance(node.element, ir.Local) and node.element.name == loop.name
    if node.kind != "set" or len(node.loops) > 1 or not is_plain or loop.where is None or translator.traced:
        return None
    uses = translator.usage.of(loop.where)
    if not frame.known.keys() >= uses.variables or uses.old or len(uses.locals - {loop.name}) != 1:
        return None
    (name,), layout = uses.locals - {loop.name}, translator.layout
    other, every = frame.locals[name], frozenset(pieces.item_type(loop.over.type).members)
    if not isinstance(other.type, Scalar) or not 0 < len(other.type.members) * len(every) <= _SIFTED:
        return None
    whole = replace(node, loops=(replace(loop, over=ir.Fixed(loop.over.type, every)),))
    evaluator = Evaluator(translator.spec, translator.readings, Table(frame.known))
    try:
        sets = {
            c: evaluator.value(whole, {name: layout.unpack(c, other.type)}) for c in layout.codes(other.type)
        }
    except RuleFault:
        return None
    packed = {code: layout.pack(members, node.type) for code, members in sets.items()}
    return [
        op("&", word, body.look_up(other.word, {code: words[n] for code, words in packed.items()}))
        for n, word in enumerate(translator.words(loop.over, frame, node.type))
    ]


def _term(translator: Translator, node: ir.Fold, frame: Frame) -> Words:
    """What one round adds."""
    element = translator.value(node.element, frame)
    if node.kind not in ("set", "bag"):
        return element.words
    times = 1 if node.extra is None else at_least(frame.body, 0, translator.value(node.extra, frame))
    return pieces.several(frame.body, element, times, node.type)


def _written_out(translator: Translator, node: ir.Fold, loops: tuple[ir.Loop, ...], frame: Frame) -> Words:
    if not loops:
        return _term(translator, node, frame)
    body, loop, size = frame.body, loops[0], translator.layout.size(node.type)
    over, type_ = body.shared(translator.value(loop.over, frame)), pieces.item_type(loop.over.type)

    def counts(item: Held) -> Term:
        inner = frame.binding(loop.name, item)
        tests = [partial(translator.word, loop.where, inner)] if loop.where else []
        return body.junction("and", [partial(pieces.count, body, over, item), *tests])

    def term(item: Held) -> Words:
        return _written_out(translator, node, loops[1:], frame.binding(loop.name, item))

    def decides(item: Held) -> Term:
        wanted = (lambda: term(item)[0]) if node.kind == "any" else (lambda: negated(term(item)[0]))
        return body.junction("and", [partial(counts, item), wanted])

    items: Iterator[Held] = (Held([code], type_) for code in translator.layout.codes(type_))
    if node.kind in ("any", "all"):
        decided = body.junction("or", (partial(decides, item) for item in items))
        return [decided if node.kind == "any" else negated(decided)]
    terms = [body.either(counts(item), partial(term, item), lambda: [0] * size) for item in items]
    return pieces.merged("|" if node.kind == "set" else "+", terms, size)


def _looped(translator: Translator, node: ir.Fold, frame: Frame) -> Words:
    body = frame.body
    results = [body.temp(0) for _ in range(translator.layout.size(node.type))]

    def stop() -> None:
        body.set(results[0], 1)
        body.add(form.Break())

    def round_(inner: Frame) -> None:
        words = _term(translator, node, inner)
        if node.kind in ("any", "all"):
            body.when(words[0] if node.kind == "any" else negated(words[0]), stop)
            return
        for result, word in zip(results, words, strict=True):
            body.set(result, op("|" if node.kind == "set" else "+", result, word))

    looping(translator, node.loops, frame, round_, results[0] if node.kind in ("any", "all") else 0)
    return [negated(results[0])] if node.kind == "all" else results


def _extreme(translator: Translator, node: ir.Fold, frame: Frame) -> Words:
    body = frame.body
    best, found = body.temp(0), body.temp(0)

    def round_(inner: Frame) -> None:
        number = body.share(translator.word(node.element, inner))
        body.set(best, select(found, op("min" if node.kind == "min" else "max", best, number), number))
        body.set(found, 1)

    looping(translator, node.loops, frame, round_)
    default = body.fault if node.extra is None else partial(translator.words, node.extra, frame, node.type)
    return body.either(found, lambda: [best], default)
