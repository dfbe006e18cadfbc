"""Reads a position faster where it is written in plain ids and numbers, as programs write it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from pandemic_spec.model.language.data import DataReader
from pandemic_spec.model.language.types import BagType, IntType, PilesType, Scalar
from pandemic_spec.model.language.values import Bag, Value


class ShortcutReader(DataReader):
    """Gives the same values as `DataReader`, which takes over at any other spelling and any mistake."""

    def scalar(self, raw: Any, type_: Scalar) -> Value:
        is_exact = type(raw) is (int if isinstance(type_, IntType) else str) and raw in type_.members
        return raw if is_exact else super().scalar(raw, type_)

    def items(self, raw: Any, type_: Scalar) -> list[Value]:
        return list(raw) if isinstance(raw, list) and _are_ids(raw, type_) else super().items(raw, type_)

    def bag(self, raw: Any, type_: BagType) -> Bag:
        is_exact = isinstance(raw, dict) and _are_ids(list(raw), type_.item)
        if is_exact and all(type(count) is int and 0 <= count <= type_.most for count in raw.values()):
            return Bag({item: count for item, count in raw.items() if count})
        return super().bag(raw, type_)

    def piles(self, raw: Any, type_: PilesType) -> Value:
        if isinstance(raw, list) and all(isinstance(pile, list) for pile in raw):
            cards = [card for pile in raw for card in pile]
            if _are_ids(cards, type_.item) and len(set(cards)) == len(cards):
                return tuple(map(frozenset, filter(None, raw)))
        return super().piles(raw, type_)

    @staticmethod
    def once_each(raw: Any, items: list[Value]) -> list[Value]:
        return items if len(set(items)) == len(items) else DataReader.once_each(raw, items)


def _are_ids(words: list[Any], type_: Scalar) -> bool:
    return set(map(type, words)) <= {str} and _members(type_).issuperset(words)


@lru_cache(maxsize=256)
def _members(type_: Scalar) -> frozenset[Value]:
    return frozenset(type_.members)
