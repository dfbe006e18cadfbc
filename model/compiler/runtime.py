"""What generated code may call. It has no built-ins but those in `helpers`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import combinations, islice
from typing import TYPE_CHECKING, Any, NoReturn

from pandemic_spec.model import limits

if TYPE_CHECKING:
    from pandemic_spec.model.compiler.layout import Layout

FAULTS = (LookupError, ValueError)
"""How compiled code reports any fault of the tables. The reference interpreter then says which it is."""

REMEMBERED = 4_096
_CHUNK = 10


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
def _chunk(start: int) -> Memo:
    return Memo(lambda part: tuple(start + bit for bit in range(_CHUNK) if part >> bit & 1))


_CHUNKS = [_chunk(start) for start in range(0, 200, _CHUNK)]


def bits(mask: int) -> tuple[int, ...]:
    """The slots of a packed set's members, least first."""
    found: tuple[int, ...] = ()
    for chunk in _CHUNKS:
        if not mask:
            return found
        found += chunk[mask & 1023]
        mask >>= _CHUNK
    return found + tuple(200 + bit for bit, digit in enumerate(reversed(bin(mask))) if digit == "1")


def fault() -> NoReturn:
    raise ValueError("the tables ask for the impossible")


def cards(piles: tuple[int, ...]) -> int:
    return sum(piles)  # no card is in two piles


def without(piles: tuple[int, ...], taken: int) -> tuple[int, ...]:
    if piles and piles[0] & taken == taken:
        top = piles[0] ^ taken
        return (top, *piles[1:]) if top else piles[1:]
    if sum(piles) & taken != taken:
        fault()
    return tuple(left for pile in piles if (left := pile & ~taken))


def replaced(items: tuple[int, ...], index: int, item: int) -> tuple[int, ...]:
    if not 0 <= index < len(items):
        fault()
    return (*items[:index], item, *items[index + 1 :])


def _limited(parts: Iterator[int]) -> list[int]:
    found = list(islice(parts, limits.CHOICES + 1))
    return found if len(found) <= limits.CHOICES else fault()


def helpers(layout: Layout) -> dict[str, Any]:
    width, members = layout.width, layout.members
    bit = [1 << slot for slot in range(layout.slots + 1)]
    unit = [1 << slot * width for slot in range(layout.slots + 1)]

    def subsets(among: int, least: int, most: int) -> list[int]:
        if among.bit_count() < least:
            return []
        singles = [bit[slot] for slot in members[among]]
        sizes = range(max(least, 0), min(most, len(singles)) + 1)
        return _limited(sum(part) for size in sizes for part in combinations(singles, size))

    def of_size(counts: list[tuple[int, int]], size: int) -> Iterator[int]:
        if size == 0:
            yield 0
        elif sum(count for _, count in counts) >= size:
            slot, held = counts[0]
            for count in range(min(size, held), -1, -1):
                yield from (unit[slot] * count + rest for rest in of_size(counts[1:], size - count))

    @lru_cache(maxsize=512)
    def sub_bags(among: int, least: int, most: int) -> list[int]:
        counts = list(layout.counts(among))
        sizes = range(max(least, 0), min(most, sum(count for _, count in counts)) + 1)
        return _limited(part for size in sizes for part in of_size(counts, size))

    def minus(bag: int, other: int, tops: int) -> int:
        left = (bag | tops) - other
        kept = left & tops
        return left & kept - (kept >> width - 1)

    def slot_of(number: int) -> int:
        """A number that no set can hold gets a slot that is always empty."""
        return number - layout.base if 0 <= number - layout.base < layout.slots else layout.slots

    return {
        "__builtins__": {},
        **{function.__name__: function for function in (abs, len, max, min, sum)},
        **{function.__name__: function for function in (cards, fault, replaced, without)},
        **{function.__name__: function for function in (minus, slot_of, sub_bags, subsets)},
        "BIT": bit,
        "UNIT": unit,
        "MEMBERS": members,
        "NUMBERS": Memo(lambda mask: tuple(slot + layout.base for slot in bits(mask))),
        "DISTINCT": Memo(lambda bag: sum(bit[slot] for slot, _ in layout.counts(bag))),
        "TOTAL": Memo(lambda bag: sum(count for _, count in layout.counts(bag))),
        "COUNTED": Memo(lambda mask: sum(unit[slot] for slot in bits(mask))),
        "LISTED": Memo(lambda key: sum(unit[item - key[1]] for item in key[0])),
    }
