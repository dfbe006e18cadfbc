"""Sets and bags: where an item lies in one, and each kind of collection as either."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pandemic_spec.model.compiler.layout import fields
from pandemic_spec.model.compiler.lowering import form, terms
from pandemic_spec.model.compiler.lowering.body import Body, Held, Words
from pandemic_spec.model.compiler.lowering.form import Op, Operator, Term
from pandemic_spec.model.compiler.lowering.terms import joined, junction, op, select, shifted
from pandemic_spec.model.language.types import (
    BagType,
    Collection,
    IntType,
    ListType,
    PilesType,
    Scalar,
    SetType,
    SymbolType,
    Type,
)
from pandemic_spec.model.language.values import contents


class Slot(NamedTuple):
    """Where an item lies in a set or bag. If it `belongs` in none of that type, this is some other slot."""

    belongs: Term
    word: Term
    shift: Term


def item_type(type_: Type) -> Scalar:
    assert isinstance(type_, Collection)
    return type_.item


def belongs(body: Body, item: Held, wanted: Scalar) -> Term:
    given, layout = item.type, body.layout
    if isinstance(given, IntType) and isinstance(wanted, IntType):
        tests = [op("<=", wanted.low, item.word)] if given.low < wanted.low else []
        return junction("and", tests + [op("<=", item.word, wanted.high)] * (given.high > wanted.high))
    assert isinstance(given, Scalar)
    if not wanted.members:
        return 0
    codes, allowed = layout.codes(given), set(layout.codes(wanted))
    if len(strangers := [code for code in codes if code not in allowed]) <= 1:
        return junction("and", (op("!=", item.word, code) for code in strangers))
    return body.look_up(item.word, {code: int(code in allowed) for code in codes})


def slot(body: Body, item: Held, holder: Type) -> Slot:
    layout, wanted = body.layout, item_type(holder)
    slots = layout.slots(wanted, layout.field(holder))
    if isinstance(item.word, int):
        found = slots.get(layout.unpack(item.word, item.type))
        return Slot(1, *found) if found else Slot(0, 0, 0)
    assert isinstance(item.type, Scalar)
    if not any(member in item.type.members for member in slots):
        return Slot(0, 0, 0)
    if len(layout.labels(holder)) > 1 or not all(member in slots for member in item.type.members):
        item = body.shared(item)
    inside, code = belongs(body, item, wanted), item.word
    assert isinstance(item.type, Scalar)
    if isinstance(item.type, IntType):
        table = {number: place for number, place in slots.items() if number in item.type.members}
        inside = body.share(inside)
        code = code if inside == 1 else body.share(select(inside, code, next(iter(table))))
    else:
        table = {code: slots.get(layout.symbols[code], (0, 0)) for code in layout.codes(item.type)}
    word, shift = (body.look_up(code, {each: place[n] for each, place in table.items()}) for n in (0, 1))
    return Slot(inside, word, shift)


def count(body: Body, whole: Held, item: Held) -> Term:
    """How many of an item a set or bag has."""
    if isinstance(item.type, SymbolType) and whole.is_known and not item.is_known:
        counts = contents(body.known(whole), whole.type)
        return body.look_up(
            item.word, {c: counts[body.layout.symbols[c]] for c in body.layout.codes(item.type)}
        )
    found = slot(body, item, whole.type)
    if found.belongs == 0:
        return 0
    word, full = body.cell(whole.words, found.word)[0], (1 << body.layout.field(whole.type)) - 1
    if isinstance(found.shift, int) and full == 1:
        return junction("and", (found.belongs, op("!=", op("&", word, 1 << found.shift), 0)))
    field = op("&", op(">>", word, found.shift), full)
    return junction("and", (found.belongs, field)) if full == 1 else select(found.belongs, field, 0)


def several(body: Body, item: Held, times: Term, type_: Type) -> Words:
    """A set or bag of one item. It is empty if the item does not belong."""
    found, words = slot(body, item, type_), range(body.layout.size(type_))
    word, value = found.word, select(found.belongs, op("<<", times, found.shift), 0)
    if not isinstance(word, int):
        word, value = body.share(word), body.share(value)
    return [select(op("==", word, n), value, 0) for n in words]


def merged(name: Operator, values: Iterable[Words], size: int = 1) -> Words:
    """The sum or union of some values of one type."""
    return [joined(name, column) for column in zip([0] * size, *values, strict=True)]


def as_set(body: Body, whole: Held) -> Held:
    layout, type_ = body.layout, SetType(item_type(whole.type))
    match whole.type:
        case PilesType():
            return Held(whole.words[1 : 1 + layout.size(type_)], type_)
        case ListType():
            return _listed(body, whole, type_)
        case BagType():
            held = [_of_counts(body, "held", word) for word in whole.words]
            return Held(_regrouped(body, held, type_.item, layout.width, 1), type_)
    return whole


def as_bag(body: Body, whole: Held) -> Held:
    item = item_type(whole.type)
    if isinstance(whole.type, BagType):
        return whole
    if isinstance(whole.type, ListType):
        return _listed(body, whole, BagType(item, whole.type.longest))
    words = _regrouped(body, as_set(body, whole).words, item, 1, body.layout.width)
    return Held([_of_counts(body, "ones", word) for word in words], BagType(item, 1))


def size(body: Body, whole: Held) -> Term:
    if isinstance(whole.type, ListType):
        return whole.word
    if isinstance(whole.type, BagType):
        return joined("+", (_of_counts(body, "total", word) for word in whole.words))
    return joined("+", map(terms.bits, as_set(body, whole).words))


def has_any(whole: Held) -> Term:
    return terms.some(whole.words[:1] if isinstance(whole.type, ListType | PilesType) else whole.words)


def by_first(body: Body, members: Held) -> dict[int, Term]:
    """A set's words, by the first code of each, less those known to be empty."""
    pairs = zip(body.layout.runs(item_type(members.type), 1), members.words, strict=True)
    return {first: word for first, word in pairs if word != 0}


def each(body: Body, members: Held, build: Callable[[Held], object]) -> None:
    """Run what `build` adds for each member of a set."""
    if words := by_first(body, members):
        item = body.temp()
        if inner := body.nested(lambda: build(Held([item], item_type(members.type))))[0]:
            body.add(form.Each(item, words, inner))


def each_listed(body: Body, items: Held, build: Callable[[Held], object]) -> None:
    words = body.shared(items).words
    if len(words) > 1:
        type_ = item_type(items.type)
        body.repeat(words[0], lambda n: build(body.shared(Held(body.cell(words[1:], n), type_))))


def _listed(body: Body, items: Held, type_: SetType | BagType) -> Held:
    words = [body.temp(0) for _ in body.layout.labels(type_)]

    def add(item: Held) -> None:
        for word, more in zip(words, several(body, item, 1, type_), strict=True):
            body.set(word, op("|" if isinstance(type_, SetType) else "+", word, more))

    each_listed(body, items, add)
    return Held(words, type_)


def _regrouped(body: Body, words: Words, item: Scalar, bits: int, other_bits: int) -> Words:
    """A bit for each member, taken from the runs of one width of field to those of another."""
    runs, wanted = body.layout.runs(item, bits), body.layout.runs(item, other_bits)
    parts: dict[int, list[Term]] = {start: [] for start in wanted}
    for (first, members), word in zip(runs.items(), words, strict=True):
        near = {
            start: shifted(mask, start - first) for start, mask in wanted.items() if abs(start - first) < 64
        }
        common = {start: both for start, mask in near.items() if (both := op("&", mask, members))}
        word = body.share(word) if len(common) > 1 else word
        for start, mask in common.items():
            parts[start].append(shifted(word if mask == members else op("&", word, mask), first - start))
    return [joined("|", found) for found in parts.values()]


def _of_counts(body: Body, name: Operator, word: Term) -> Term:
    if not isinstance(word, int):
        return Op(name, (word,))
    width = body.layout.width
    if name == "ones":
        return sum(1 << field * width for field, _ in fields(word, 1))
    return sum(1 << field if name == "held" else held for field, held in fields(word, width))
