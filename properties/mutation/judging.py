"""Puts a game's mutants before its checks, cheapest first."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.properties.mutation.mutants import Mutant, TimedOut
from pandemic_spec.properties.mutation.planting import plant
from pandemic_spec.properties.mutation.reasons import Reason, read_reasons
from pandemic_spec.properties.mutation.replaying import Replayer
from pandemic_spec.properties.stateful.states import StateSource

if TYPE_CHECKING:
    from pandemic_spec.properties.mutation.equivalence import Comparer

SCENARIOS, STATEFUL, PROOFS, CONFORMANCE = CHECKS = ("scenarios", "stateful", "proofs", "conformance")
USUAL_CHECKS = (SCENARIOS, STATEFUL, PROOFS)
PROVED, WRITTEN = "proof", "reason"


class Judgement(NamedTuple):
    status: Literal["killed", "equivalent", "survived", "ill-typed", "timed-out"]
    by: str = ""
    """The check that killed it or timed out; for an equivalent mutant, `proof` or `reason`."""
    detail: str = ""
    """The scenario or claim that failed, the reason, or the type error."""


@dataclass(frozen=True)
class Trial:
    """What to judge. It is plain data, so that each worker can set up a judge of its own."""

    entry: Entry
    overlays: tuple[Path, ...] = ()
    checks: tuple[str, ...] = USUAL_CHECKS
    seconds: float = 600
    """For the proofs of one mutant."""


class Judge:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.spec = load_spec(trial.entry, trial.overlays)
        self.mutants = {mutant.id: mutant for mutant in plant(self.spec, trial.entry, trial.overlays)}
        # The reasons were written of the tables as they are, and a house rule may make any of them false.
        self.reasons: dict[str, Reason] = {} if trial.overlays else read_reasons(trial.entry)
        self.source = StateSource(self.spec, trial.entry.scenarios)

    @cached_property
    def replayer(self) -> Replayer:
        return Replayer(self.spec, self.source.cases)

    def verdict(self, mutant: Mutant) -> Judgement:
        """Scenarios come before equivalence, so that one which disproves a written reason shows it."""
        try:
            mutated = mutant.build()
        except BadInput as error:
            return Judgement("ill-typed", detail=error.cause)
        first = self._tried(mutated, [SCENARIOS])
        if first.status == "killed":
            return first
        if mutant.id in self.reasons:
            return Judgement("equivalent", WRITTEN, self.reasons[mutant.id].why)
        if first.status == "survived" and self._comparer.is_equivalent(mutated):
            return Judgement("equivalent", PROVED)
        later = self._tried(mutated, CHECKS[1:])
        return first if later.status == "survived" else later

    def _tried(self, mutated: ir.Spec, checks: Sequence[str]) -> Judgement:
        verdict = Judgement("survived")
        for check in (check for check in checks if check in self.trial.checks):
            try:
                if (killer := self._killer(check)(mutated)) is not None:
                    return Judgement("killed", check, killer)
            except TimedOut:
                verdict = Judgement("timed-out", check)
        return verdict

    def _killer(self, check: str) -> Callable[[ir.Spec], str | None]:
        # Each is imported when a mutant first gets that far.
        if check == SCENARIOS:
            return self.replayer.killer
        if check == STATEFUL:
            from pandemic_spec.properties.mutation.fuzzing import broken_claim

            return lambda mutated: broken_claim(self.source, mutated)
        if check == PROOFS:
            from pandemic_spec.properties.mutation.proving import refuted_claim

            return lambda mutated: refuted_claim(self.spec, mutated, self.trial.seconds)
        from pandemic_spec.properties.mutation.conforming import caught

        return lambda mutated: caught(self.trial.entry, mutated, self._telling_readings(mutated))

    def _telling_readings(self, mutated: ir.Spec) -> dict[str, str]:
        """A fault in another reading is no fault of an engine that declares the usual one."""
        with suppress(TimedOut):
            killer = self.replayer.killer(mutated)
            return next((c.scenario.readings for c in self.source.cases if c.scenario.id == killer), {})
        return {}

    @cached_property
    def _comparer(self) -> Comparer:
        from pandemic_spec.properties.mutation.equivalence import Comparer

        return Comparer(self.spec)
