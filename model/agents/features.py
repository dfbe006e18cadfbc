"""A state as numbers from 0 to 1, from its types alone."""

from __future__ import annotations

from collections.abc import Iterator

from pandemic_spec.model.language.types import (
    BagType,
    BoolType,
    IntType,
    ListType,
    PilesType,
    SetType,
    SymbolType,
    Type,
)
from pandemic_spec.model.language.values import Value


def features(name: str, value: Value, type_: Type) -> Iterator[tuple[str, float]]:
    """Each with its name. They are the same in number for every value, and None gives noughts."""
    match type_:
        case BoolType():
            yield name, float(bool(value))
        case IntType(low, high):
            yield name, 0 if value is None else (value - low) / max(high - low, 1)
        case SymbolType(members):
            yield from ((f"{name}={member}", float(value == member)) for member in members)
        case SetType(item):
            yield from ((f"{name}.{member}", float(member in value)) for member in item.members)
        case BagType(item, most):
            yield from ((f"{name}.{member}", value[member] / max(most, 1)) for member in item.members)
        case ListType(item, longest):
            yield f"{name}.length", len(value) / max(longest, 1)
            for place in range(longest):
                yield from features(f"{name}.{place}", value[place] if place < len(value) else None, item)
        case PilesType(item):
            depths = {card: depth for depth, pile in enumerate(value, 1) for card in pile}
            yield from (
                (f"{name}.{card}", 1 / depths[card] if card in depths else 0) for card in item.members
            )
        case _:
            for key in type_.key.members:
                yield from features(f"{name}.{key}", value[key], type_.value)
