"""Taking pieces from a set, a bag or piles in the state, and putting them in."""

from __future__ import annotations

from typing import NamedTuple

from pandemic_spec.model.compiler.lowering import pieces
from pandemic_spec.model.compiler.lowering.body import Body, Held, Words
from pandemic_spec.model.compiler.lowering.fitting import falls_short, fitted, overfull
from pandemic_spec.model.compiler.lowering.form import Operator, Term
from pandemic_spec.model.compiler.lowering.terms import junction, negated, op, some
from pandemic_spec.model.language.types import BagType, PilesType, SetType


class Several(NamedTuple):
    """Of one item. Only a bag is given other than one."""

    item: Held
    times: Term


def take(body: Body, holder: Held, moved: Held | Several) -> None:
    if isinstance(holder.type, BagType) and isinstance(moved, Several):
        word, shift, held = _count(body, holder, moved)
        body.fault_if(op("<", held, moved.times))
        body.set(word, op("-", word, op("<<", moved.times, shift)))
        return
    whole = holder if isinstance(holder.type, BagType) else pieces.as_set(body, holder)
    part = _like(body, whole, moved)
    body.fault_if(falls_short(body, whole, part))
    _change(body, whole.words, "-", part.words)
    if isinstance(holder.type, PilesType):
        body.when(pieces.has_any(part), lambda: _take_from_piles(body, holder, part))


def put(body: Body, holder: Held, moved: Held | Several) -> None:
    if isinstance(holder.type, BagType):
        if isinstance(moved, Several):
            word, shift, held = _count(body, holder, moved)
            body.fault_if(op("<", op("-", holder.type.most, moved.times), held))
            body.set(word, op("+", word, op("<<", moved.times, shift)))
        else:
            _change(body, holder.words, "+", _like(body, holder, moved).words)
            body.fault_if(overfull(body, holder, holder.type))
        return
    whole = pieces.as_set(body, holder)
    part = _like(body, whole, moved)
    body.fault_if(some(op("&", *pair) for pair in zip(whole.words, part.words, strict=True)))
    _change(body, whole.words, "|", part.words)

    def stack() -> None:
        body.set(holder.word, op("+", holder.word, 1))
        _change(body, body.cell(holder.words[1:], body.keep(holder.word), len(part.words)), "|", part.words)

    if isinstance(holder.type, PilesType):
        body.when(pieces.has_any(part), stack)


def _count(body: Body, bag: Held, moved: Several) -> tuple[Term, Term, Term]:
    """The word that holds an item's count, its shift, and the count."""
    slot = pieces.slot(body, moved.item, bag.type)
    body.fault_if(junction("and", (negated(slot.belongs), op("!=", moved.times, 0))))
    word, shift = body.cell(bag.words, body.keep(slot.word))[0], body.keep(slot.shift)
    return word, shift, op("&", op(">>", word, shift), (1 << body.layout.width) - 1)


def _like(body: Body, holder: Held, moved: Held | Several) -> Held:
    """The pieces in the type of their holder, after a fault if it could not hold them."""
    if isinstance(moved, Several):
        assert isinstance(holder.type, SetType)
        item = fitted(body, moved.item, holder.type.item)
        return body.kept(Held(pieces.several(body, item, 1, holder.type), holder.type))
    is_bag = isinstance(holder.type, BagType)
    return body.kept(fitted(body, pieces.as_bag(body, moved) if is_bag else moved, holder.type))


def _change(body: Body, words: Words, name: Operator, changes: Words) -> None:
    for word, change in zip(words, changes, strict=True):
        body.set(word, op(name, word, change))


def _take_from_piles(body: Body, piles: Held, cards: Held) -> None:
    size, count = len(cards.words), body.keep(piles.word)
    top = Held(body.cell(piles.words[1:], count, size), cards.type)

    def from_top() -> None:
        _change(body, top.words, "-", cards.words)
        body.when(negated(pieces.has_any(top)), lambda: body.set(piles.word, op("-", count, 1)))

    def close_up(number: Term) -> None:
        pile = body.cell(piles.words[1 + size :], number, size)
        left = [body.keep(op("&~", *pair)) for pair in zip(pile, cards.words, strict=True)]
        for word in pile:
            body.set(word, 0)
        _change(body, body.cell(piles.words[1 + size :], body.keep(piles.word), size), "|", left)
        body.set(piles.word, op("+", piles.word, some(left)))

    def from_any() -> None:
        body.set(piles.word, 0)
        body.repeat(count, close_up)

    body.when(falls_short(body, top, cards), from_any, from_top)
