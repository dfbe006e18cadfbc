"""Plays mutants as engines on the kit's cases, but only on those in which a mutant can make a difference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from pandemic_spec.model.errors import listing
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.properties.conformance import kit
from pandemic_spec.properties.conformance.api import Catcher
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.channels import Function
from pandemic_spec.properties.conformance.plans import Plan
from pandemic_spec.properties.conformance.reference import Reference
from pandemic_spec.properties.conformance.session import Session
from pandemic_spec.properties.conformance.trials import Trials
from pandemic_spec.properties.mutation.mutants import changed
from pandemic_spec.properties.mutation.noting import Notes, Noting, changed_items


def caught(entry: Entry, mutated: ir.Spec, readings: Mapping[str, str]) -> str | None:
    """The case that a mutant fails. If none, it plays again as an engine that declares `readings`."""
    catcher, sieve = _usual(entry)
    if (found := catcher.catches(mutated, among=sieve.touched(mutated))) or not readings:
        return found
    declared = listing(f"{ruling}={reading}" for ruling, reading in readings.items())
    return (found := Catcher(entry, readings=readings).catches(mutated)) and f"{found}, under {declared}"


@lru_cache(maxsize=1)  # a game's notes take some 300 MB
def _usual(entry: Entry) -> tuple[Catcher, Sieve]:
    return (catcher := Catcher(entry)), Sieve(catcher.bench, catcher.plans())


def trials_of(bench: Bench, engine: Reference) -> Trials:
    return Trials(bench, Session(Function(engine), kit.TIMEOUT))


class Sieve:
    """Each plan is made and noted when a mutant first gets that far."""

    def __init__(self, bench: Bench, plans: Iterable[Plan]) -> None:
        self.bench = bench
        self._more = iter(plans)
        self._noted: list[tuple[Plan, Notes]] = []
        reference = Reference(bench.entry, bench.spec, bench.engine.readings, Noting)
        assert isinstance(reference.bench.machine, Noting)
        self._noting = reference.bench.machine
        self._trials = trials_of(bench, reference)

    def add(self, plan: Plan) -> None:
        self._trials.run(plan)
        self._noted.append((plan, self._noting.take_notes()))

    def touched(self, mutated: ir.Spec) -> Iterator[Plan]:
        spec = self.bench.spec
        items, mutant = changed_items(spec, mutated), Machine(mutated, self.bench.engine.readings)
        has_new_start = bool(changed(spec, mutated, "state"))
        return (plan for plan, notes in self._all() if has_new_start or notes.differ(items, mutant))

    def _all(self) -> Iterator[tuple[Plan, Notes]]:
        yield from self._noted
        for plan in self._more:
            self.add(plan)
            yield self._noted[-1]
