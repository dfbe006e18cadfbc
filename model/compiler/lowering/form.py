"""The lowered form: structured statements over words. It holds numbers alone, and no text of a spec.

A term has no effect and cannot fail, so an emitter may work it out early, late or not at all.
A truth value is 0 or 1.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Space: TypeAlias = Literal["state", "old", "constants", "fired", "applied"]
"""An array of words. `fired` counts each row's moves, and `applied` marks the exceptions that a move met."""

Operator: TypeAlias = Literal[
    "+", "-", "*", "//", "%", "min", "max",  # `//` and `%` are of a number from 0 by one from 1
    "|", "&", "&~", "<<", ">>",
    "==", "!=", "<", "<=", "and", "or", "if",
    "bits",  # how many are set
    "lowest",  # the place of the lowest that is set
    "held",  # of a bag's word: a bit for each count that is not nought
    "ones",  # the reverse: a count of one for each bit
    "total",  # of a bag's word: the sum of its counts
]  # fmt: skip


class Temp(NamedTuple):
    number: int


class Op(NamedTuple):
    name: Operator
    operands: tuple[Term, ...]


class Load(NamedTuple):
    space: Space
    at: Term
    offset: int


Term: TypeAlias = int | Temp | Op | Load


class Set(NamedTuple):
    target: Temp | Load
    value: Term


class If(NamedTuple):
    test: Term
    then: Block
    otherwise: Block = ()


class Each(NamedTuple):
    """Goes through a set's codes, least first. Its words come by the first code of each."""

    item: Temp
    words: dict[int, Term]
    body: Block


class EachPart(NamedTuple):
    """Goes through the parts of a set or bag: the smallest first, then those with most of the least member.

    More of them than `limits.CHOICES` are a fault.
    """

    part: Sequence[Temp]
    whole: Sequence[Term]
    field: int
    least: Term
    most: Term
    body: Block


class Repeat(NamedTuple):
    """Counts from 0."""

    counter: Temp
    times: Term
    body: Block


class Break(NamedTuple):
    """Leaves the innermost loop."""


class Fault(NamedTuple):
    """The tables ask for the impossible."""


class Call(NamedTuple):
    results: Sequence[Temp]
    function: Function
    arguments: Sequence[Term]


class Return(NamedTuple):
    words: Sequence[Term]


class Offer(NamedTuple):
    """Lists a move. With `lasts`, which is never empty, one for each code there as a last argument."""

    row: int
    arguments: Sequence[Term]
    weight: Term
    lasts: Term | None = None
    first: int = 0


class Found(NamedTuple):
    """Ends the function with this move."""

    row: int
    arguments: Sequence[Term]


Statement: TypeAlias = Set | If | Each | EachPart | Repeat | Break | Fault | Call | Return | Offer | Found
Block: TypeAlias = Sequence[Statement]


@dataclass(frozen=True, eq=False)
class Function:
    """Its parameters are the first of its temporaries. No function calls itself."""

    spaces: tuple[Space, ...]
    """Those that it uses, besides the constants."""
    parameters: int
    temps: int
    gives: int | Literal["offers", "move"]
    """So many words; all that it offers; or the move that it finds, if any."""
    body: Block
