"""Cases for the mutants that a scenario kills and the kit's fixed cases do not.

A scenario may look at anything. An engine shows only what the protocol reports, so more play is needed.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from math import inf
from random import Random

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.chance import is_chance
from pandemic_spec.model.interpreter.machine import Machine, Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.refusals import Refused
from pandemic_spec.properties.conformance import scenarios
from pandemic_spec.properties.conformance.api import fixed_plans
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case, Unsupported
from pandemic_spec.properties.conformance.generating import Generator, Player
from pandemic_spec.properties.conformance.plans import Plan, up_to
from pandemic_spec.properties.conformance.reference import Reference
from pandemic_spec.properties.conformance.rehearsal import Rehearsal, lines_of
from pandemic_spec.properties.conformance.shrinking import Shrinker
from pandemic_spec.properties.conformance.trials import Failure, Trials
from pandemic_spec.properties.mutation.conforming import Sieve, trials_of
from pandemic_spec.properties.mutation.mutants import Mutant, TimedOut, affected
from pandemic_spec.properties.mutation.planting import plant
from pandemic_spec.properties.mutation.replaying import Replayer
from pandemic_spec.properties.stateful.states import Sample

_LEADS = 30
"""Cases in which a mutant made some difference, from which to play on."""
_DECISIONS = (1, 1, 2, 3, 5, 8, 14)
_CHOICES = 200


class Trapper:
    def __init__(self, generator: Generator, cases: list[Case]) -> None:
        self.generator, self.bench = generator, (bench := generator.bench)
        self.themes = {case.id: case for case in generator.scenarios}
        self.sieve = Sieve(bench, fixed_plans(bench, [*generator.scenarios, *cases]))
        # The kit supplies chance itself, so no case could show wrong odds.
        usual = (c for c in generator.source.cases if not (c.scenario.readings or c.scenario.odds))
        self.replayer = Replayer(bench.spec, (case for case in usual if case.scenario.id in self.themes))

    def snares(self, tries: int) -> Iterator[Case]:
        """With so many tries for each mutant. A case that is found for one may do for others."""
        for mutant in plant(self.bench.spec, self.bench.entry):
            with suppress(BadInput, TimedOut, Unsupported):
                if plan := self.snare(mutant, tries):
                    self.sieve.add(plan)
                    yield plan.case

    def snare(self, mutant: Mutant, tries: int) -> Plan | None:
        """None if no scenario kills it, a case already does, or none is found."""
        bench, mutated = self.bench, mutant.build()
        if (killer := self.replayer.killer(mutated)) is None:
            return None
        engine = Reference(bench.entry, mutated, kind=Machine)
        trials, touched, leads = trials_of(bench, engine), self.sieve.touched(mutated), []
        for plan in islice(touched, _LEADS):
            if trials.run(plan).failure:
                return None
            leads.append(plan.rehearsal)
        told = scenarios.planned(bench, self.themes[killer]).rehearsal
        rows = {*affected(bench.spec, mutated, "rows"), *(f.move.row for b in told.beats for f in b.trace)}
        random = Random(f"{self.generator.seed}/{mutant.id}")
        for _ in range(tries):
            with suppress(BadInput, Unsupported):
                lead = random.choice(leads) if leads and random.random() < 1 / 2 else told
                case = self._played_on(lead, engine.bench, rows, random)
                if failure := trials.run(scenarios.planned(bench, case)).failure:
                    is_caught = any(trials.run(plan).failure for plan in touched)
                    return None if is_caught else _smallest(trials, failure)
        return None

    def _played_on(self, lead: Rehearsal, faulty: Bench, rows: Collection[str], random: Random) -> Case:
        """By the real tables or by the mutant's, which alone come upon a step that only they allow."""
        bench, state = self.bench, lead.start
        seeds = [random.getrandbits(32) for _ in range(random.choice([0, 0, 2, 5]))]
        aim = random.choice(sorted(rows)) if rows else None
        varied = self.generator.source.varied(Sample(bench.machine, state), seeds, aim)
        case, start = self.generator.suited(Case("snare", {}), bench.machine.settle(varied.state)[0])
        own, other = random.sample([bench, faulty], 2)
        lines = lines_of(bench, lead.beats[: random.choice([None, random.randint(0, len(lead.beats))])])
        played = Rehearsal(own, start).follow((line._replace(refused=False) for line in lines), finish=False)
        player = _Stalker(played, random, other.machine, rows)
        with suppress(BadInput):  # the mutant's tables may break down
            for _ in range(random.choice(_DECISIONS)):
                player.decide(False)
            player.run_on()
        real = Rehearsal(bench, start)
        for beat in played.beats:
            try:
                real.play(beat.step)
            except Refused:
                real.refuse(beat.step)
                break
        return replace(case, lines=lines_of(bench, real.beats))


def _smallest(trials: Trials, failure: Failure) -> Plan:
    """Of those that still fail as `conform` would plan them."""
    shrunk = Shrinker(trials, failure, lambda _: True, inf).run()
    cases = (up_to(each.plan, each.exchange) for each in (shrunk, failure))
    plans = (scenarios.planned(trials.bench, case) for case in cases)
    whole = (plan for plan in plans if not plan.rehearsal.dropped)
    return next(chain((plan for plan in whole if trials.run(plan).failure), [failure.plan]))


class _Stalker(Player):
    """Takes a move that the other tables lack, if there is one, and otherwise favours some rows."""

    def __init__(self, rehearsal: Rehearsal, random: Random, other: Machine, rows: Collection[str]) -> None:
        super().__init__(rehearsal, random)
        self.other, self.rows = other, rows

    def move(self, state: State) -> Move:
        machine, random = self.bench.machine, self.random
        if is_chance(machine, state):
            return super().move(state)
        offered = machine.spec.rows_of[machine.owner(state).id]
        liked = (row for row in offered if row.id in self.rows and row.kind != "forced")
        ways = [moves for row in liked if (moves := list(islice(machine.enabled(state, row), _CHOICES)))]
        if lacking := [move for moves in ways for move in self._lacking(state, moves)]:
            return random.choice(lacking)
        return random.choice(random.choice(ways)) if ways and random.random() < 2 / 3 else super().move(state)

    def _lacking(self, state: State, moves: list[Move]) -> list[Move]:
        row: ir.Row = self.other.spec.rows[moves[0].row]
        is_timely = self.other.owner(state).id in row.layers
        others = set(islice(self.other.enabled(state, row), 2 * _CHOICES)) if is_timely else set()
        return [move for move in moves if move not in others]
