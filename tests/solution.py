"""Evaluates the prover's formulas in a concrete state."""

from pandemic_spec.properties.prover.solver import Solver
from pandemic_spec.properties.prover.terms import Term
from pandemic_spec.properties.prover.unknowns import decoded, pinned
from pandemic_spec.properties.prover.values import Cells, Members, Stack


def _terms_in(value):
    if isinstance(value, Term):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _terms_in(part)
    elif value is not None:
        yield from _terms_in(vars(value))


class Solution:
    """What Z3 makes of some symbolic values, once the state and other unknowns are given concrete ones."""

    def __init__(self, encoding, state, readings, wanted, others=()):
        pairs = [(value, state[id]) for id, value in encoding.state.items()]
        pairs += [(encoding.language.readings[id], reading) for id, reading in readings.items()]
        self.solver = solver = Solver(
            (test for pair in [*pairs, *others] for test in pinned(*pair)), exact=True
        )
        mask = 0
        for term in _terms_in(wanted):
            mask |= term.mask
        solver.know(mask)
        assert solver.check() == "sat", "the axioms rule out a real state"
        self.solved = solver.model()

    def __call__(self, value):
        """The interpreter's value. Every size that it carries must be the true count."""
        if isinstance(value, Cells):
            return {key: self(cell) for key, cell in value.cells.items()}
        cards = value.cards if isinstance(value, Stack) else value
        if isinstance(cards, Members) and cards.carried:
            assert self.solved(cards.carried) == len(decoded(cards, self.solved))
        return decoded(value, self.solved)
