"""The kit from Python, for an engine that is a function from a request to its reply."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from itertools import chain, islice, tee
from math import inf
from numbers import Integral, Real
from os import PathLike
from random import Random

from pandemic_spec.model.arguments import as_path, as_paths, check_type
from pandemic_spec.model.errors import BadInput, as_bad_input, listing, quoted
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry, find_games
from pandemic_spec.model.language.forms import SETUP
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.selection import Selection
from pandemic_spec.properties.conformance import kit, scenarios, setups, sweeps
from pandemic_spec.properties.conformance.abilities import everything
from pandemic_spec.properties.conformance.aimed import aimed_cases
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case, Unsupported
from pandemic_spec.properties.conformance.channels import Breakdown, Function
from pandemic_spec.properties.conformance.deals import nearest_deal
from pandemic_spec.properties.conformance.generating import Generator, recipes
from pandemic_spec.properties.conformance.known import read_known
from pandemic_spec.properties.conformance.plans import Plan
from pandemic_spec.properties.conformance.protocol import Greeting, Json
from pandemic_spec.properties.conformance.reference import Reference
from pandemic_spec.properties.conformance.report import Report
from pandemic_spec.properties.conformance.session import Diagnosis, Session
from pandemic_spec.properties.conformance.trials import Trials

__all__ = ["Catcher", "Report", "check"]


@as_bad_input()
def check(
    engine: Callable[[Json], Json],
    *,
    seed: int = 0,
    cases: int = kit.CASES,
    seconds: float = inf,
    shard: str = "1/1",
    timeout: float = kit.TIMEOUT,
    known: str | PathLike[str] | None = None,
    scenarios: Iterable[str | PathLike[str]] | PathLike[str] = (),
    overlays: Iterable[str | PathLike[str]] | PathLike[str] = (),
    spec: str | PathLike[str] | None = None,
) -> Report:
    """A whole run. The options are those of `conform`; a reply may leave out its id."""
    check_type("engine", engine, Callable)
    check_type("seed", seed, Integral)
    check_type("shard", shard, str)
    check_type("cases", cases, Integral, None)
    for name, amount in (("cases", cases or 0), ("seconds", seconds), ("timeout", timeout)):
        check_type(name, amount, Real)
        if not amount >= 0:  # nor is nan
            raise BadInput("expected a number of 0 or more", subject=name)
    entries = read_known(path) if (path := as_path("known", known)) else []
    only = as_paths("scenarios", scenarios)
    settings = kit.Settings(seed, cases, seconds, shard_of(shard), timeout, entries, only)
    selection = Selection(None, as_path("spec", spec), as_paths("overlays", overlays))
    return kit.run(Function(engine), lambda greeting: bench_for(selection, greeting), settings)


def shard_of(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise BadInput(f"the shard {quoted(text)} is not I/N with I from 1 to N", hint="Write it as in 2/4.")
    return int(found[1]), int(found[2])


def bench_for(selection: Selection, greeting: Greeting) -> Bench:
    """The game that an engine names, under the user's options. Their readings win over its own."""
    wanted = [entry.id for entry in selection.entries(every=True)]
    try:
        entries = find_games(greeting.game, selection.root)
        if len(entries) > 1:
            raise BadInput("it must name an edition", hint=f"Write {listing([e.id for e in entries], 'or')}.")
        if selection.game and entries[0].id not in wanted:
            raise BadInput(f"it plays {entries[0].id}, not {listing(wanted, 'or')}")
    except BadInput as error:
        raise Diagnosis(f"The reply to 'hello' does not fit: {error}") from None
    spec = load_spec(entries[0], selection.overlays or ())
    selection.check_readings([spec])
    readings = greeting.readings | selection.readings_for(spec)
    return Bench(entries[0], spec, greeting.model_copy(update={"readings": readings}))


def all_plans(bench: Bench, seed: int, cases: int) -> Iterator[Plan]:
    """The cases of a run that need no answer to be made: all but the set-ups."""
    themes = scenarios.own_cases(bench)
    yield from fixed_plans(bench, chain(themes, aimed_cases(bench)))
    generator = Generator(bench, themes, seed)
    for number, recipe in enumerate(islice(recipes(seed), cases)):
        with suppress(Unsupported):
            yield generator.plan(number, recipe)


def fixed_plans(bench: Bench, cases: Iterable[Case]) -> Iterator[Plan]:
    """Of these cases, and of the map."""
    for case in cases:
        with suppress(Unsupported):
            yield scenarios.planned(bench, case)
    for sweep in bench.profile.sweeps:
        for entry in sweeps.entries(bench, sweep.each):
            yield from sweeps.plans_for(bench, sweep, entry)


class Catcher:
    """Tries changed tables as the engine, on the cases of a default run. Those are made once, and kept."""

    def __init__(
        self,
        entry: Entry,
        *,
        seed: int = 0,
        cases: int = kit.CASES,
        readings: Mapping[str, str] | None = None,
    ) -> None:
        spec = load_spec(entry)
        self.bench = Bench(entry, spec, everything(spec, dict(readings or {})))
        self._seed = seed
        (self._plans,) = tee(all_plans(self.bench, seed, cases), 1)

    def catches(
        self, mutant: ir.Spec, machine: type[Machine] = Machine, among: Iterable[Plan] | None = None
    ) -> str | None:
        """The id of the first case that the mutant fails; None if it passes them all."""
        engine = Reference(self.bench.entry, mutant, self.bench.engine.readings, machine)
        trials = Trials(self.bench, session := Session(Function(engine), kit.TIMEOUT))
        if not self._deals_rightly(session, range(1)):
            return SETUP
        plans = self.plans() if among is None else among
        failed = next((plan.case.id for plan in plans if trials.run(plan).failure), None)
        return failed or (None if self._deals_rightly(session, range(1, kit.SETUPS)) else SETUP)

    def plans(self) -> Iterator[Plan]:
        return copy(self._plans)

    def _deals_rightly(self, session: Session, numbers: range) -> bool:
        for number in numbers if SETUP in self.bench.spec.phases else ():
            asked = setups.request(self.bench, Random(f"{self._seed}/{number}"))
            try:
                position = session.ask(asked).position
            except Breakdown:
                return False
            if position is None or nearest_deal(self.bench, asked, position).wrong:
                return False
        return True
