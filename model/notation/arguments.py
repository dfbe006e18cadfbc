"""Between the words of a step and the parameters of a row."""

from __future__ import annotations

from collections.abc import Mapping

from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.interpreter.machine import Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.data import DataReader, whole_number
from pandemic_spec.model.language.forms import usage
from pandemic_spec.model.language.names import Names, plain
from pandemic_spec.model.language.types import NONE, BagType, Collection, IntType, Scalar, noun
from pandemic_spec.model.language.values import Bag, State, Value
from pandemic_spec.model.notation.written import Written


class Misfit(BadInput):
    """The words do not have the shape of this form, though they may have that of another."""


def fit(form: ir.Form, step: Written, names: Names) -> dict[str, list[str]]:
    """The words for each parameter that the step states."""

    def misfit(cause: str = "the step is not written this way") -> Misfit:
        return Misfit(cause, hint=f"Write: {usage(form)}.")

    words, keys, stated = list(step.words), dict(step.keys), {}
    for slot in form.slots:
        if slot.key is not None:
            mine = keys.pop(slot.key).split(",") if slot.key in keys else []
        else:
            mine, words = (words, []) if slot.many else (words[:1], words[1:])
        if mine and (slot.many or (len(mine) == 1 and slot.parameters and len(slot.parts) == 1)):
            stated[slot.parameters[0]] = mine
        elif mine:
            parts = mine[0].split(":")
            if len(mine) > 1 or len(parts) > len(slot.parts):
                raise misfit()
            for expected, part in zip(slot.parts, parts, strict=False):
                if expected.startswith("{"):
                    stated[expected[1:-1]] = [part]
                elif not _spells(part, expected, names):
                    raise misfit()
    if words or keys:
        raise misfit(f"{quoted(words[0] if words else next(iter(keys)) + '=')} has no place in this step")
    return stated


def _spells(word: str, literal: str, names: Names) -> bool:
    if (known := names.exact(word)) is not None:
        return known == literal
    return plain(word) == literal or (
        names.prefixes and bool(plain(word)) and literal.startswith(plain(word))
    )


def values(row: ir.Row, words: Mapping[str, list[str]], reader: DataReader) -> dict[str, Value]:
    """The stated parameters. A name of the wrong kind is kept: the row refuses it."""
    stated: dict[str, Value] = {}
    for name, mine in words.items():
        type_ = row.parameters[name].type
        if not isinstance(type_, Collection):
            assert isinstance(type_, Scalar)
            stated[name] = _value(mine[0], type_, reader)
            continue
        items = (
            [] if list(map(plain, mine)) == [NONE] else [_value(word, type_.item, reader) for word in mine]
        )
        stated[name] = (
            Bag.counting(items) if isinstance(type_, BagType) else frozenset(reader.once_each(mine, items))
        )
    return stated


def _value(word: str, type_: Scalar, reader: DataReader) -> Value:
    if isinstance(type_, IntType):
        number = whole_number(word)
        # A named range, such as the regions, is a list of names: any other number names nothing.
        return reader.scalar(word, type_) if number is None or type_.name else number
    if word in type_.members:
        return word
    standing_in = {name: seat for name, seat in reader.stand_ins.items() if seat in type_.members}
    if plain(word) in standing_in and plain(word) not in type_.members:
        return standing_in[plain(word)]
    symbol = reader.names.find(word, noun(type_) or "name", [*type_.members, *standing_in])
    return symbol if symbol in type_.members else standing_in.get(symbol, symbol)


def write(machine: Machine, state: State, move: Move) -> Written:
    """A move as a step, without the keys that have their default."""
    row = machine.spec.rows[move.row]
    assert row.form is not None
    chosen = dict(zip(row.parameters, move.arguments, strict=True))

    def text(part: str) -> list[str]:
        value = chosen.get(part[1:-1]) if part.startswith("{") else part
        if not isinstance(value, frozenset | Bag):
            return [str(value)]
        counts = value if isinstance(value, Bag) else Bag.counting(value)
        return [str(item) for item in machine.spec.ordered(counts) for _ in range(counts[item])] or [NONE]

    def is_default(name: str) -> bool:
        default = row.parameters[name].default
        if default is None:
            return False
        needs_row = any(isinstance(node, ir.Local) for node in ir.walk(default))
        return bool(
            chosen[name] == machine.value(default, state, machine.bindings(state, move) if needs_row else {})
        )

    words, keys = [], {}
    for slot in row.form.slots:
        mine = text(slot.parts[0]) if slot.many else [":".join(text(part)[0] for part in slot.parts)]
        if slot.key is None:
            words += mine
        elif not (slot.parameters and all(map(is_default, slot.parameters))):
            keys[slot.key] = ",".join(mine)
    return Written(row.form.verb, tuple(words), keys)
