"""Proofs that a condition never holds."""

from __future__ import annotations

from dataclasses import dataclass, replace
from time import monotonic, process_time
from typing import TYPE_CHECKING

from pandemic_spec.model.language import ir
from pandemic_spec.model.language.ir.usage import Usage
from pandemic_spec.model.queries.odds.counting import conjunction, negation
from pandemic_spec.properties.search.quest import Quest

if TYPE_CHECKING:
    from pandemic_spec.properties.prover.api import Verdict

_CONDITION = "(condition)"
_LEMMA = "lemma:"
_WORTH_RESUMING = 1.0
"""Seconds of processor time."""


@dataclass(frozen=True)
class Argument:
    """An attempt at a proof by induction over the rows."""

    proved: bool
    assumes: tuple[str, ...] = ()
    """The invariants and lemmas that it uses, each proved along with it."""
    obligations: int = 0
    reason: str = ""
    """Why it is not proved. The condition may be impossible all the same."""


def impossible(quest: Quest, condition: ir.Expression, seconds: float) -> Argument:
    """The game's own invariants are tried first, and then the guide's lemmas and the count of turns too."""
    deadline = process_time() + seconds
    argument = None
    if quest.turn not in Usage(quest.spec).of(condition).variables:
        argument = _prove(quest, quest.tables, quest.counts(timed=False), condition, deadline)
        if argument.proved:
            return argument
    lemmas = {
        _LEMMA + id: _claim(_LEMMA + id, holds) for id, holds in quest.guide.lemmas(quest.scope).items()
    }
    if argument is None or ((lemmas or quest.turns) and process_time() < deadline):
        spec = replace(quest.spec, invariants=quest.spec.invariants | lemmas)
        argument = _prove(quest, spec, quest.counts(), condition, deadline)
    return argument


def _claim(id: str, holds: ir.Expression) -> ir.Invariant:
    return ir.Invariant(id, "It holds.", (), None, (), "", 0, (), holds, (), False, True, None)


def _prove(
    quest: Quest, spec: ir.Spec, counts: ir.Expression, condition: ir.Expression, deadline: float
) -> Argument:
    claim = _claim(_CONDITION, negation(conjunction(counts, condition)))
    wider = replace(spec, invariants={**spec.invariants, _CONDITION: claim})
    verdicts = _attempt(quest, wider, {_CONDITION}, deadline)
    if verdicts[_CONDITION].status != "proved":
        failed = next((v for v in verdicts.values() if v.status == "refuted"), verdicts[_CONDITION])
        if failed.status == "refuted" and failed.id == _CONDITION:
            return Argument(False, reason=f"the invariants do not rule it out at {failed.failures[0].about}")
        about = "" if failed.id == _CONDITION else f"it needs {failed.id}, which is not proved: "
        return Argument(False, reason=about + failed.reason)
    used = [*verdicts.values()]
    ids = sorted({verdict.id for verdict in used} - {_CONDITION})
    return Argument(True, tuple(ids), sum(len(verdict.outcomes) for verdict in used))


def _attempt(quest: Quest, spec: ir.Spec, claims: set[str], deadline: float) -> dict[str, Verdict]:
    """The prover goes by the clock, so on a busy machine it is started again, from what it has cached."""
    from pandemic_spec.properties.prover.api import Settings, prove

    while True:
        left, began = max(deadline - process_time(), 0.001), monotonic()
        proof = prove(
            spec,
            claims,
            readings=quest.readings,
            stop_early=True,
            seconds=left,
            settings=Settings(smallest=False),
        )
        in_time = monotonic() - began < left
        if in_time or proof.proved or deadline - process_time() < _WORTH_RESUMING:
            return proof.claims
