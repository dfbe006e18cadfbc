"""Searches for a few short cases that meet many aims. It is run when the tables change, not by `conform`."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.chance import is_chance
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.language.forms import PHASE, SETUP
from pandemic_spec.model.language.values import State
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.properties.conformance import scenarios
from pandemic_spec.properties.conformance.abilities import everything
from pandemic_spec.properties.conformance.aims import Circumstances, Sighting, Tally
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case, Line, Unsupported, start_of
from pandemic_spec.properties.conformance.generating import Generator, Player
from pandemic_spec.properties.conformance.memory import Recalls, repeats
from pandemic_spec.properties.conformance.open_points import refusal_needs, trace_needs
from pandemic_spec.properties.conformance.probes import Workshop, bystanders, cost_of, covering, stops, strays
from pandemic_spec.properties.conformance.rehearsal import Rehearsal, lines_of
from pandemic_spec.properties.conformance.steps import attempt, spelled
from pandemic_spec.properties.stateful.states import Sample

REQUESTS = 1400
"""The cases that are kept take as long as about so many steps."""
_MOVES, _MISSES = 10, 10
"""Legal and illegal steps that are weighed for each one played."""
_PLAIN = "plain "
"""Marks an aim that was met before any event, window or ruling, which many engines lack."""


class Candidate(NamedTuple):
    case: Case
    start: State
    sightings: list[Sighting]
    cost: int


class Search:
    def __init__(self, entry: Entry, spec: ir.Spec, seed: int = 0) -> None:
        whole = everything(spec, {})
        self.bench = bench = Bench(entry, spec, whole)
        self.plain = Bench(
            entry, spec, whole.model_copy(update={"readings": {}, "windows": [], "events": []})
        )
        self.random = Random(seed)
        self.themes = scenarios.own_cases(bench)
        self.generator = Generator(bench, self.themes, seed)
        self.circumstances, self.tally = Circumstances(bench), Tally()
        self._bare = bench.machine.initial()
        self.found: list[Candidate] = []
        self._leading: dict[str, list[Candidate]] = {}

    def run(self, tries: int) -> None:
        """Every scenario; each step with its arguments elsewhere; then variations, on the least met first."""
        for theme in self.themes:
            with suppress(BadInput, Unsupported):
                self._try(start_of(self.bench, theme), theme.lines, None)
        for row in self.bench.spec.rows.values():
            for state, line in self._arguments_elsewhere(row):
                with suppress(BadInput, Unsupported):
                    self._try(state, (line,), None)
        for _ in range(tries):
            with suppress(BadInput, Unsupported):
                aims = self.random.choices(list(self._leading) or [""], k=3)
                aim = min(aims, key=lambda aim: len(self._leading.get(aim, ())))
                if not aim or self.random.random() < 1 / 12:
                    self._try(self._later_in_a_game(), (), None)
                else:
                    parent = self.random.choice(self._leading[aim][-6:])
                    self._try(self._varied(parent, aim), parent.case.lines, aim)

    def best(self, requests: int = REQUESTS) -> tuple[list[Case], Tally]:
        """Greedily, by what each adds for what it costs."""
        tally, chosen = Tally(), list[Case]()
        queue = [(-tally.gain(each.sightings) / each.cost, n) for n, each in enumerate(self.found)]
        heapq.heapify(queue)
        while queue and requests > 0:
            candidate = self.found[number := heapq.heappop(queue)[1]]
            worth = tally.gain(candidate.sightings) / candidate.cost
            if queue and worth < -queue[0][0]:
                heapq.heappush(queue, (-worth, number))
            elif worth:
                tally.add(candidate.sightings)
                requests -= candidate.cost
                case = self._brief(candidate.case, candidate.start)
                chosen.append(replace(case, id=f"aimed/{len(chosen)}"))
        return chosen, tally

    def probes(self, cases: list[Case], tries: int) -> list[Case]:
        """More cases, made from these and the scenarios: see `probes` and `memory`."""
        workshop, sources = Workshop(self.generator, Random(self.generator.seed)), []
        for case in [*self.themes, *cases]:
            with suppress(Unsupported):
                sources.append(scenarios.planned(self.bench, case).rehearsal)
        found = [*strays(workshop, sources), *stops(workshop, sources), *repeats(workshop, sources)]
        found += Recalls(workshop, sources).search(tries)
        kept = [*covering(found), *bystanders(workshop, sources)]
        return [self._brief(probe.case, probe.rehearsal.start) for probe in kept]

    def score(self, tally: Tally) -> tuple[int, list[str]]:
        """How many of the rows after set-up, their clauses and the exceptions are met, and which are not."""
        spec, met = self.bench.spec, {name for aim in tally.beside for name in (aim, aim.partition("/")[2])}
        rows = [row for row in spec.rows.values() if any(spec.layers[id].phase != SETUP for id in row.layers)]
        aims = [*(row.id for row in rows if not row.fallback), *spec.exceptions]
        for row in rows:
            if row.by and row.form and row.form.verb not in self.bench.inner_verbs:
                aims += [f"{row.id}/{each.name}" for each in row.clauses if _can_refuse(each)]
        return sum(aim in met for aim in aims), [aim for aim in aims if aim not in met]

    def _arguments_elsewhere(self, row: ir.Row) -> Iterator[tuple[State, Line]]:
        """Such as a flight to a city whose card is in each hand in turn."""
        bench, source = self.bench, self.generator.source
        beats = (
            (beat, fired.move)
            for parent in list(self._leading.get(row.id, ()))
            for beat in Rehearsal(bench, parent.start).follow(parent.case.lines, finish=False).beats
            for fired in beat.trace[:1]
            if fired.move.row == row.id and bench.can_start(beat.before)
        )
        for beat, move in islice(beats if row.by else (), 1):
            for name in (each for each in move.arguments if isinstance(each, str)):
                for sample in source.placings(Sample(bench.machine, beat.before), self.random, name):
                    yield bench.machine.settle(sample.state)[0], Line(str(beat.step))

    def _later_in_a_game(self) -> State:
        bench, random = self.bench, self.random
        if SETUP not in bench.spec.phases:
            return self.generator.source.draw(random).state
        player = Player(Rehearsal(bench, self.generator.new_game(random)), random)
        for _ in range(random.choice([0, 10, 25])):
            player.decide(False)
        states = [player.rehearsal.start, *(beat.before for beat in player.rehearsal.beats)]
        return next(filter(bench.can_start, reversed(states)), states[0])

    def _varied(self, parent: Candidate, aim: str) -> State:
        source, random = self.generator.source, self.random
        row = next((part for part in aim.split("/") if part in self.bench.spec.rows), None)
        seeds = [random.getrandbits(32) for _ in range(random.randint(1, 5))]
        sample = Sample(self.bench.machine, parent.start)
        if random.random() < 1 / 2:
            # A rule that is hard to reach is otherwise met only on the bare board of its scenario.
            shown = [name for name in self.bench.profile.fields if name in parent.start]
            bare = [name for name in shown if parent.start[name] == self._bare[name]]
            names = random.sample(bare, (len(bare) + 1) // 2)
            return self.bench.machine.settle(source.crowded(sample, random, names).state)[0]
        sample = source.varied(sample, seeds, row)
        words = [word for line in parent.case.lines for word in line.text.split()[1:]]
        return self.bench.machine.settle(source.coinciding(sample, random, words).state)[0]

    def _try(self, state: State, lines: tuple[Line, ...], aim: str | None) -> None:
        """The old steps as far as the one that met the aim, which is chosen anew; and then some more."""
        bench, random = self.bench, self.random
        case, start = self.generator.suited(Case("aimed", {}), state)
        rehearsal = Rehearsal(bench, start).follow(lines, finish=False)
        row = aim and aim.split("/")[0]
        met = (n for n, beat in enumerate(rehearsal.beats) if any(f.move.row == row for f in beat.trace))
        if (at := next(met, None)) is not None:
            at += not bench.spec.rows[str(row)].by or random.random() < 1 / 2
            rehearsal.state = next((beat.before for beat in rehearsal.beats[at:]), rehearsal.state)
            del rehearsal.beats[at:]
        elif aim and random.random() < 1 / 2:
            rehearsal = Rehearsal(bench, start)
        player = _Aimer(rehearsal, random, self, row)
        for _ in range(random.choice([1, 1, 1, 2, 2, 5])):
            player.decide(True)
        player.run_on()
        case = replace(case, lines=lines_of(bench, rehearsal.beats))
        sightings = list(self._sightings(rehearsal))
        if self.tally.gain(sightings):
            self.tally.add(sightings)
            self.found.append(candidate := Candidate(case, start, sightings, cost_of(rehearsal)))
            for met_aim in dict.fromkeys(name.removeprefix(_PLAIN) for name, _ in sightings):
                self._leading.setdefault(met_aim, []).append(candidate)

    def _sightings(self, rehearsal: Rehearsal) -> Iterator[Sighting]:
        """What has been played so far is a circumstance too, since engines remember it."""
        bench, seen = self.bench, self.circumstances
        is_plain, this_turn, last_turn = True, list[str](), list[str]()
        for beat in rehearsal.beats:
            past = seen.mask(
                [*(("after", row) for row in this_turn), *(("last turn", row) for row in last_turn)]
            )
            around, found = seen.of_state(beat.before) | past, []
            if beat.attempt and beat.refusal:
                # A step that several rows share is refused by each of them.
                for meant in bench.referee.meanings(beat.before, beat.step):
                    move = attempt(bench, beat.before, meant.row, meant.stated).move
                    found += self.refused(beat.before, move, around)
            for fired in {fired.move.row + str(fired.exceptions): fired for fired in beat.trace}.values():
                mask = around | seen.of_move(fired.before, fired.move)
                found += [
                    (name, mask)
                    for name in (fired.move.row, *(f"{fired.move.row}/{id}" for id in fired.exceptions))
                ]
            needs = refusal_needs(self.plain, beat) if beat.refusal else trace_needs(self.plain, beat.trace)
            yield from found
            if is_plain and not needs and (bench.rests(beat.before) or beat.filled_in):
                yield from ((_PLAIN + name, mask) for name, mask in found)
            is_plain &= not needs or bool(beat.refusal)
            for row in (fired.move.row for fired in beat.trace):
                if row in bench.spec.turn.ends:
                    this_turn, last_turn = [], this_turn
                elif bench.spec.rows[row].by:
                    this_turn.append(row)

    def refused(self, state: State, move: Move, around: int) -> list[Sighting]:
        """Only a clause that decides alone shows whether an engine has it."""
        clause, is_alone = self.circumstances.refusing(state, move) or ("", False)
        return [(f"{move.row}/{clause}", around | self.circumstances.of_move(state, move))] * is_alone

    def _brief(self, case: Case, start: State) -> Case:
        """Without the fields that go without saying."""
        for name in sorted(
            case.given.keys() - {PLAYERS, PHASE}, key=lambda name: -len(str(case.given[name]))
        ):
            value = case.given[name]
            for fewer in ({}, *([{name: value[:-1]}] if isinstance(value, list) and value else [])):
                other = replace(case, given={k: v for k, v in case.given.items() if k != name} | fewer)
                with suppress(BadInput):
                    if start_of(self.bench, other) == start:
                        case = other
                        break
        return case


def _can_refuse(clause: ir.Clause) -> bool:
    is_free = isinstance(clause, ir.Choose) and isinstance(clause.among, ir.Fixed) and not clause.size
    return not (is_free or isinstance(clause, ir.Let))


class _Aimer(Player):
    """Of a few steps, takes the one that meets the most aims."""

    def __init__(self, rehearsal: Rehearsal, random: Random, search: Search, row: str | None) -> None:
        super().__init__(rehearsal, random)
        self.search, self.row = search, row

    def move(self, state: State) -> Move:
        machine, random, seen = self.bench.machine, self.random, self.search.circumstances
        if is_chance(machine, state):
            return super().move(state)
        rows = [row for row in machine.spec.rows_of[machine.owner(state).id] if row.kind != "forced"]
        ways = {row.id: moves for row in rows if (moves := list(islice(machine.enabled(state, row), 200)))}
        if not ways:
            return super().move(state)
        ids = [self.row] if self.row in ways and random.random() < 3 / 4 else list(ways)
        some = dict.fromkeys(random.choice(ways[random.choice(ids)]) for _ in range(_MOVES))
        around = seen.of_state(state)
        return max(some, key=lambda m: self.search.tally.gain([(m.row, around | seen.of_move(state, m))]))

    def try_illegal(self) -> None:
        state, search, rows = self.rehearsal.state, self.search, self.rows_to_miss()
        offered = self.bench.spec.rows_of[self.bench.machine.owner(state).id]
        rows += [row for row in offered if row.kind == "decision" and row not in rows]
        around, worth = search.circumstances.of_state(state), dict[Move, int]()
        for row in [row for row in rows if row.id == self.row] * 4 + self.random.choices(
            rows, k=_MISSES * bool(rows)
        ):
            move = attempt(self.bench, state, row, {}, self.random).move
            worth[move] = search.tally.gain(search.refused(state, move, around))
        if worth and worth[best := max(worth, key=worth.__getitem__)]:
            self.rehearsal.refuse(spelled(self.bench.spec, best))
