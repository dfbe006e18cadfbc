"""A run, from the smoke test to the generated games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from math import inf
from pathlib import Path
from random import Random
from time import monotonic
from typing import TypeVar

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language.forms import SETUP
from pandemic_spec.model.scenarios import files
from pandemic_spec.properties.conformance import scenarios, setups, sweeps
from pandemic_spec.properties.conformance.aimed import aimed_cases
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.blame import culprit, suspects
from pandemic_spec.properties.conformance.cases import Case, Line, Unsupported
from pandemic_spec.properties.conformance.channels import Channel
from pandemic_spec.properties.conformance.findings import BREAKDOWN, shown
from pandemic_spec.properties.conformance.generating import Generator, recipes
from pandemic_spec.properties.conformance.known import Known, check_rules, is_for, suite_of
from pandemic_spec.properties.conformance.ledger import Ledger
from pandemic_spec.properties.conformance.plans import Plan
from pandemic_spec.properties.conformance.profile import matches
from pandemic_spec.properties.conformance.protocol import Greeting, Json
from pandemic_spec.properties.conformance.report import Report
from pandemic_spec.properties.conformance.session import Diagnosis, Session
from pandemic_spec.properties.conformance.trials import Failure, Trials

CASES = 120
"""Generated cases in a run, unless another number is asked for."""
SETUPS = 40
TIMEOUT = 10.0

_T = TypeVar("_T")


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    cases: int | None = CASES
    """None for as many as there is time for."""
    seconds: float = inf
    shard: tuple[int, int] = (1, 1)
    timeout: float = TIMEOUT
    known: list[Known] = field(default_factory=list)
    scenarios: Sequence[Path] = ()
    """If any, these are run and nothing else."""
    game: str | None = None


class _OutOfTime(Exception):
    pass


def run(channel: Channel, bench_for: Callable[[Greeting], Bench], settings: Settings) -> Report:
    """`bench_for` raises `Diagnosis` for a greeting that makes no sense."""
    began, report = monotonic(), Report(settings.seed, "/".join(map(str, settings.shard)))
    try:
        session = Session(channel, settings.timeout, settings.game)
        bench = bench_for(session.greet())
        _Run(Trials(bench, session), settings, report, began + settings.seconds).everything()
    except Diagnosis as diagnosis:
        report.diagnosis = str(diagnosis)
        found = {finding.rule for finding in report.findings}
        report.not_replayed = sorted({entry.rule for entry in settings.known} - found)
    finally:
        channel.close()
    report.seconds = monotonic() - began
    return report


def smoke_plan(bench: Bench) -> Plan:
    """The profile's, or the barest position if a house rule or the engine rules that out."""
    smoke, components = bench.profile.smoke, bench.engine.components
    with suppress(Unsupported):
        return scenarios.planned(bench, Case("smoke", smoke.given, tuple(map(Line, smoke.when)), components))
    try:
        return scenarios.planned(bench, Case("components", {}, (), components), checked=True)
    except (Unsupported, BadInput) as error:
        raise Diagnosis(f"No position fits the reply to 'hello': {error}") from None


class _Run:
    def __init__(self, trials: Trials, settings: Settings, report: Report, deadline: float) -> None:
        self.trials = trials
        self.bench = bench = trials.bench
        self.settings = settings
        self.report = report
        self.ledger = Ledger(trials, report, deadline)
        check_rules(bench, settings.known)
        self.suite = suite_of(bench)
        for entry in settings.known:
            self.ledger.excuses.rules.add(entry.rule)
            if entry.suite == self.suite:
                self.ledger.excuses.answers.setdefault(entry.rule, set()).update(entry.answers.split())
        report.game, report.engine = bench.spec.id, bench.engine.name
        rows = (id for id, row in bench.spec.rows.items() if not row.fallback)
        report.coverage = dict.fromkeys([*rows, *bench.spec.exceptions], 0)

    def everything(self) -> None:
        report, settings, findings = self.report, self.settings, self.ledger.findings.by_rule
        try:
            self._smoke()
            if settings.scenarios:
                self._scenarios(list(scenarios.cases_in(self.bench, settings.scenarios)), checked=True)
            else:
                self._sweeps()
                self._known()
                self._setups()
                self._scenarios(own := scenarios.own_cases(self.bench))
                self._aimed()
                report.suite = self.suite * (settings.shard[1] == 1 and not self.ledger.has_withheld)
                self._generated(own)
        except _OutOfTime:
            report.out_of_time = True
        finally:
            report.findings = self.ledger.findings.all
            for finding in report.findings:
                finding.known = self.ledger.excuses.excuses(finding)
        report.unreported = [name for name in self.bench.profile.fields if name not in self.trials.reported]
        for rule in dict.fromkeys(entry.rule for entry in settings.known):
            if rule not in findings:
                passes = all(self._passes(entry) for entry in settings.known if entry.rule == rule)
                (report.fixed if passes else report.not_replayed).append(rule)

    def _passes(self, entry: Known) -> bool:
        report, settings = self.report, self.settings
        if entry.scenarios:
            return all(scenario in report.cleared for scenario in entry.scenarios)
        # Without a scenario of its own, an entry may just not have come up in a part of a run.
        generated = sum(report.stages.get("generated", {}).values())
        in_time = not report.out_of_time or (settings.cases is None and generated >= CASES)
        return settings.shard[1] == 1 and not settings.scenarios and in_time and self._was_tested(entry.rule)

    def _was_tested(self, rule: str) -> bool:
        if any(sweep.fact == rule for sweep in self.bench.profile.sweeps):
            stage = self.report.stages.get("map", Counter())
            return bool(stage["passed"] and not stage["errored"])
        return self.report.coverage.get(rule, self.report.counts["passed"]) > 0

    def _mine(self, items: Iterable[_T]) -> Iterator[_T]:
        index, shards = self.settings.shard
        return self._in_time(islice(items, index - 1, None, shards))

    def _in_time(self, items: Iterable[_T]) -> Iterator[_T]:
        for item in items:
            if monotonic() > self.ledger.deadline:
                raise _OutOfTime
            yield item

    def _smoke(self) -> None:
        verdict = self.trials.run(smoke_plan(self.bench))
        failure = verdict.failure
        if failure and failure.kind == "error":
            raise Diagnosis(f"The adapter fails on its first '{failure.exchange.text}': {failure.detail}")
        if failure and failure.exchange.beat is None:
            lines = "".join(f"\n  {difference['text']}" for difference in shown(failure.differences[:3]))
            if any(difference.field in self.bench.components for difference in failure.differences):
                lines += "\nAn engine with components of its own declares them in its reply to 'hello'."
            raise Diagnosis(f"The reply to 'load' is not the position that was sent.{lines}")
        if not verdict.passed:
            raise Diagnosis(f"The adapter cannot take up the first position: {verdict.unsupported}.")

    def _sweeps(self) -> None:
        """Every shard runs them, as a wrong map would mislead it, but counts only its own share."""
        index, shards = self.settings.shard
        for sweep in self.bench.profile.sweeps:
            survey = sweeps.Survey(self.ledger, sweep)
            with suppress(_OutOfTime):  # what has failed so far is still reported
                for number, entry in enumerate(self._in_time(sweeps.entries(self.bench, sweep.each))):
                    self.ledger.begin("map", counted=number % shards == index - 1, fixed=True)
                    survey.visit(entry)
            survey.conclude()

    def _known(self) -> None:
        """Not counted as cases: they only show whether each entry is still true."""
        self.ledger.begin("known", counted=False, fixed=True)
        excuses, unreplayed = self.ledger.excuses, set[str]()
        of_the_map = list(self.ledger.findings.all)
        for entry in self._in_time(self.settings.known):
            replayed = [self._replay(entry, each) for each in self._in_time(entry.scenarios)]
            if not (replayed and all(replayed)):
                unreplayed.add(entry.rule)
        # What the map showed before now is told apart by its wrong answers alone.
        excuses.shown += (each for each in of_the_map if each.rule in excuses.rules)
        excuses.rules = unreplayed

    def _replay(self, entry: Known, scenario: Json) -> bool:
        """Whether it showed the failure, or that it is gone."""
        findings = self.ledger.findings
        if not is_for(self.bench, scenario):
            return False
        try:
            case = scenarios.case_of(self.bench, files.Case.of(scenario))
            plan = scenarios.planned(self.bench, case, checked=True)
        except Unsupported:
            return False
        except BadInput as error:
            error.subject = f"known failures: {entry.rule}"
            raise
        verdict = self.trials.run(plan)
        own = [each for each in verdict.failures if self._is_about(entry, scenario, each)]
        self.ledger.excuses.shown += (findings.blame(entry.rule, failure) for failure in own)
        if own:
            self.report.confirmed.add(entry.rule)
        elif verdict.failure:
            self.ledger.explain(verdict.failure)
        refusals = sum(exchange.is_illegal for exchange in verdict.passed)
        was_sent = plan.is_whole and refusals >= sum(line.refused for line in case.lines)
        is_cleared = was_sent and not verdict.unsupported and all(each.in_list for each in verdict.failures)
        if is_cleared and not own:
            self.report.cleared.append(scenario)
        return bool(own) or is_cleared

    def _is_about(self, entry: Known, scenario: Json, failure: Failure) -> bool:
        """A crash that was accepted is the same one wherever the blame for it now falls."""
        rules = [*suspects(self.bench, failure), culprit(self.bench, failure)]
        if failure.kind == "error":
            return entry.rule in rules or str(scenario.get("title")).startswith(BREAKDOWN)
        kin = [id for group in self.bench.profile.kin if matches(entry.rule, group) for id in group]
        return any(matches(rule, [entry.rule, *kin]) for rule in rules)

    def _setups(self) -> None:
        self.ledger.begin("set-up")
        if SETUP not in self.bench.spec.phases:
            return
        check = setups.SetupCheck(self.ledger)
        for number in self._mine(range(SETUPS)):
            if self.bench.has("setup") and not check.has_broken_down:
                check.run(setups.request(self.bench, Random(f"{self.settings.seed}/{number}")))
            else:
                self.ledger.unsupported("setup")

    def _scenarios(self, cases: list[Case], *, checked: bool = False) -> None:
        """The simplest first, so that a basic rule is blamed before the cases that build on it."""
        self.ledger.begin("scenarios", fixed=not checked)
        plans = []
        for case in self._mine(cases):
            try:
                plans.append(scenarios.planned(self.bench, case, checked=checked))
            except Unsupported as lack:
                self.ledger.unsupported(str(lack))
        plans.sort(key=self._intricacy)
        for plan in self._in_time(plans):
            self.ledger.check(plan)

    def _intricacy(self, plan: Plan) -> tuple[bool, int]:
        """A game that ends comes last, as a wrong outcome says least about its cause."""
        ends = self.bench.machine.owner(plan.exchanges[-1].after).ends
        return ends, max(len(set(exchange.rules)) for exchange in plan.exchanges)

    def _aimed(self) -> None:
        self.ledger.begin("aimed", fixed=True)
        for case in self._mine(aimed_cases(self.bench)):
            try:
                self.ledger.check(replace(scenarios.planned(self.bench, case), is_whole=True))
            except Unsupported as lack:
                self.ledger.unsupported(str(lack))

    def _generated(self, themes: list[Case]) -> None:
        self.ledger.begin("generated")
        generator = Generator(self.bench, themes, self.settings.seed)
        for number, recipe in self._mine(islice(enumerate(recipes(self.settings.seed)), self.settings.cases)):
            try:
                self.ledger.check(replace(generator.plan(number, recipe), is_whole=True))
            except Unsupported as lack:
                self.ledger.unsupported(str(lack))
