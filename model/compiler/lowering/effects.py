"""Effects, which change the state in place. Each function gives the frame that holds after it."""

from __future__ import annotations

from collections.abc import Iterable

from pandemic_spec.model.compiler.lowering import pieces, transfers
from pandemic_spec.model.compiler.lowering.body import Held, Stretch
from pandemic_spec.model.compiler.lowering.expressions import Frame, Translator
from pandemic_spec.model.compiler.lowering.fitting import fitted
from pandemic_spec.model.compiler.lowering.folds import looping
from pandemic_spec.model.compiler.lowering.operators import at_least
from pandemic_spec.model.compiler.lowering.terms import negated, op
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import written
from pandemic_spec.model.language.types import BagType


def perform(translator: Translator, effects: Iterable[ir.Effect], frame: Frame) -> Frame:
    for effect in effects:
        if isinstance(effect, ir.Assign):
            frame = _assign(translator, effect.place, effect.value, frame)
            continue
        if isinstance(effect, ir.Transfer):
            _transfer(translator, effect, frame)
        else:
            _for_each(translator, effect, frame)
        frame = frame.forgetting(written([effect]))
    return frame


def _place(translator: Translator, place: ir.Expression, frame: Frame) -> Held:
    """Its address is fixed now, whatever is stored later."""
    if isinstance(place, ir.Variable):
        return Held(translator.variable(place.name, "state"), place.type)
    assert isinstance(place, ir.Index)
    base = _place(translator, place.base, frame)
    words = translator.index(frame.body, base, translator.value(place.key, frame))
    assert isinstance(words, Stretch)
    return Held(Stretch("state", frame.body.keep(words.at), words.offset, len(words)), place.type)


def _assign(translator: Translator, place: ir.Expression, node: ir.Expression, frame: Frame) -> Frame:
    body = frame.body

    def evaluated() -> Held:
        found = translator.value(node, frame)
        return fitted(body, body.kept(found) if len(found.words) > 1 else found, place.type)

    if isinstance(place, ir.Index) and isinstance(place.base.type, BagType):
        bag = _place(translator, place.base, frame)
        slot = pieces.slot(body, translator.value(place.key, frame), bag.type)
        body.fault_if(negated(slot.belongs))
        word, shift, value = body.cell(bag.words, body.keep(slot.word))[0], body.keep(slot.shift), evaluated()
        others = op("&~", word, op("<<", (1 << translator.layout.width) - 1, shift))
        body.set(word, op("|", others, op("<<", value.word, shift)))
    else:
        cell, value = _place(translator, place, frame), evaluated()
        for word, new in zip(cell.words, value.words, strict=True):
            body.set(word, new)
    frame = frame.forgetting([ir.path_of(place)[0].name])
    if isinstance(place, ir.Variable) and value.is_known:
        return frame._replace(known={**frame.known, place.name: body.known(value)})
    return frame


def _transfer(translator: Translator, effect: ir.Transfer, frame: Frame) -> None:
    body = frame.body
    moved: Held | transfers.Several
    match effect.pieces:
        case ir.Operation(_, "set", (only,)):
            moved = transfers.Several(body.kept(translator.value(only, frame)), 1)
        case ir.Operation(_, "bag", (only, count)):
            item = body.kept(translator.value(only, frame))
            moved = transfers.Several(item, body.keep(at_least(body, 0, translator.value(count, frame))))
        case _:
            moved = body.kept(translator.value(effect.pieces, frame))
    source, target = (end and _place(translator, end, frame) for end in (effect.source, effect.target))
    if source:
        transfers.take(body, source, moved)
    if target:
        transfers.put(body, target, moved)


def _for_each(translator: Translator, effect: ir.ForEach, frame: Frame) -> None:
    body, loop = frame.body, effect.loop
    if loop.where is None:
        chosen = body.kept(translator.value(loop.over, frame))
    else:
        chosen = Held([body.temp(0) for _ in translator.layout.labels(loop.over.type)], loop.over.type)

        def choose(inner: Frame) -> None:
            one = pieces.several(body, inner.locals[loop.name], 1, chosen.type)
            for word, more in zip(chosen.words, one, strict=True):
                body.set(word, op("|", word, more))

        looping(translator, (loop,), frame, choose)
    during = frame.forgetting(written(effect.effects))
    pieces.each(
        body, chosen, lambda item: perform(translator, effect.effects, during.binding(loop.name, item))
    )
