"""Checks that a value is of a narrower type than is known."""

from __future__ import annotations

from pandemic_spec.model.compiler.lowering import pieces
from pandemic_spec.model.compiler.lowering.body import Body, Held
from pandemic_spec.model.compiler.lowering.form import Term
from pandemic_spec.model.compiler.lowering.terms import negated, op, some
from pandemic_spec.model.language.types import BagType, ListType, Scalar, SetType, Type, within
from pandemic_spec.model.language.values import fits


def fitted(body: Body, value: Held, wanted: Type) -> Held:
    """The value in the wanted type, after a fault if it is outside."""
    if not within(value.type, wanted):
        value = body.shared(value)
        body.fault_if(int(value.is_known and not fits(body.known(value), wanted)))
        if isinstance(wanted, Scalar):
            body.fault_if(negated(pieces.belongs(body, value, wanted)))
        elif isinstance(wanted, ListType):
            body.fault_if(op("<", wanted.longest, value.word))
            if not within(pieces.item_type(value.type), wanted.item):
                pieces.each_listed(body, value, lambda item: fitted(body, item, wanted.item))
        elif isinstance(wanted, BagType):
            body.fault_if(overfull(body, value, wanted))
        else:
            members, layout = pieces.as_set(body, value), body.layout
            assert isinstance(members.type, SetType)
            allowed, given = layout.runs(pieces.item_type(wanted), 1), layout.runs(members.type.item, 1)
            strangers = [mask & ~allowed.get(first, 0) for first, mask in given.items()]
            body.fault_if(some(op("&", *pair) for pair in zip(members.words, strangers, strict=True)))
    return body.converted(value, wanted)


def overfull(body: Body, counts: Held, wanted: BagType) -> Term:
    """Each count is padded so that one too many reaches its field's top bit."""
    layout, tops = body.layout, field_tops(body)
    limits = body.labelled(Held(layout.pack(dict.fromkeys(wanted.item.members, wanted.most), wanted), wanted))
    return some(
        op("&", op("+", word, op("-", tops - layout.ones, limits.get(label, 0))), tops)
        for label, word in body.labelled(counts).items()
    )


def field_tops(body: Body) -> int:
    """The top bit of every count in a word."""
    return body.layout.ones << body.layout.width - 1


def falls_short(body: Body, whole: Held, part: Held) -> Term:
    """Whether a set or bag lacks something of another."""
    held, tops = body.labelled(whole), field_tops(body)
    pairs = [(held.get(label, 0), word) for label, word in body.labelled(part).items() if word != 0]
    if isinstance(part.type, BagType):  # a count that falls short borrows its field's top bit
        return some(op("&~", tops, op("-", op("|", has, tops), needs)) for has, needs in pairs)
    return some(op("&~", needs, has) for has, needs in pairs)
