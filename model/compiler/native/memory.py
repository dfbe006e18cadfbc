"""Where everything lies in the memory of a game's WebAssembly. Pages that are never touched cost nothing."""

from __future__ import annotations

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import Engine
from pandemic_spec.model.compiler.layout import BITS, TooLarge
from pandemic_spec.model.compiler.lowering.clauses import most_ways
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import IntType

WORD = 8
GAMES = 1_024
"""In one call."""
KEY_WORDS = 623
"""Of 32 bits, in a seed."""
END, ROW, LASTS, WEIGHT, ARGUMENTS = range(5)
"""An offer's words. Its arguments come last first, and one that `LASTS` leaves open holds the first code."""

_MOST_BYTES = 2**30


class Memory:
    def __init__(self, engine: Engine) -> None:
        layout, spec = engine.layout, engine.spec
        self.arguments = [
            sum(layout.size(each.type) for each in row.parameters.values()) for row in engine.rows
        ]
        self.offer = ARGUMENTS + max(self.arguments, default=0)
        ways = {row.id: min(most_ways(row), limits.CHOICES) for row in engine.rows}
        offered = [[row for row in rows if row.kind != "forced"] for rows in spec.rows_of.values()]
        if any(sum(ways[row.id] * _heaviest(row) for row in rows) >> BITS for rows in offered):
            raise TooLarge("the weights of a layer can add up to more than a word holds", subject=spec.id)
        parts = [[layout.size(c.type) for c in row.parameters.values() if c.size] for row in engine.rows]
        widest = max((size for row in parts for size in row), default=0)
        self.parts = (limits.CHOICES + 1) * widest
        """Words for each level of loops over parts."""
        sizes = {
            "state": layout.words,
            "fired": len(engine.rows),
            "old": layout.words,
            "layers": len(engine.layers),
            "rows": len(engine.rows),
            "turn_ends": len(engine.rows),
            "twister": 624 * 4,
            "first_twister": 624 // 2,
            "key": KEY_WORDS * 4,
            "part": widest,
            "whole": widest,
            "members": 4 * (BITS * widest + 1),
            "outcomes": 4 * GAMES,
            "offers": self.offer
            * (1 + max((sum(ways[row.id] for row in rows) for rows in offered), default=0)),
            "parts": self.parts * max(map(len, parts), default=0),
            "constants": 0,  # last, as lowering is still adding to them
        }
        self.at: dict[str, int] = {}
        end = 0
        for name, words in sizes.items():
            self.at[name], end = end, end + (words + 7) // 8 * 8 * WORD
        if end > _MOST_BYTES:
            raise TooLarge("its rows could need too much memory", subject=spec.id)


def _heaviest(row: ir.Row) -> int:
    return max(row.weight.type.high, 0) if row.weight and isinstance(row.weight.type, IntType) else 1
