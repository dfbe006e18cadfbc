"""What generated code may call. It has no built-ins but those in `helpers`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import fault
from pandemic_spec.model.compiler.layout import BITS, fields

REMEMBERED = 4_096
_CHUNK = 9


class Memo(dict[Any, Any]):
    """A function as a table, which is quicker than a call. It forgets when full, so memory stays flat."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.function = function

    def __missing__(self, key: Any) -> Any:
        if len(self) >= REMEMBERED:
            self.clear()
        value = self[key] = self.function(key)
        return value


@cache
def codes(first: int) -> Memo:
    """From a set's word to its codes, least first."""

    def chunk(start: int) -> Memo:
        return Memo(lambda part: tuple(start + bit for bit in range(_CHUNK) if part >> bit & 1))

    chunks, full = [chunk(start) for start in range(first, first + BITS, _CHUNK)], (1 << _CHUNK) - 1

    def of(word: int) -> tuple[int, ...]:
        found: tuple[int, ...] = ()
        for table in chunks:
            if not word:
                break
            found += table[word & full]
            word >>= _CHUNK
        return found

    return Memo(of)


@lru_cache(maxsize=512)
def parts(field: int, least: int, most: int, *whole: int) -> list[tuple[int, ...]]:
    members = [(n, 1 << at * field, held) for n, word in enumerate(whole) for at, held in fields(word, field)]
    part = [0] * len(whole)

    def of_size(size: int, start: int, left: int) -> Iterator[tuple[int, ...]]:
        if size == 0:
            yield tuple(part)
            return
        for next_, (word, unit, held) in enumerate(members[start:], start + 1):
            left -= held
            for count in range(min(size, held), max(size - left, 1) - 1, -1):
                part[word] += unit * count
                yield from of_size(size - count, next_, left)
                part[word] -= unit * count

    total = sum(held for _, _, held in members)
    every = (each for size in range(max(least, 0), min(most, total) + 1) for each in of_size(size, 0, total))
    found = list(islice(every, limits.CHOICES + 1))
    return found if len(found) <= limits.CHOICES else fault()


def helpers(width: int) -> dict[str, Any]:
    return {
        "__builtins__": {},
        **{function.__name__: function for function in (fault, len, max, min, parts, range)},
        "HELD": Memo(lambda word: sum(1 << field for field, _ in fields(word, width))),
        "ONES": Memo(lambda word: sum(1 << field * width for field, _ in fields(word, 1))),
        "TOTAL": Memo(lambda word: sum(count for _, count in fields(word, width))),
        "LOWEST": Memo(lambda word: (word & -word).bit_length() - 1),
    }
