"""Failures grouped by their cause, each with its smallest examples."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from pandemic_spec.model.language.catalogue import packaged
from pandemic_spec.model.language.forms import RESULT
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.model.positions.writing import write_position
from pandemic_spec.model.queries.pointers import pointer
from pandemic_spec.model.text.links import link
from pandemic_spec.model.text.plain import brief
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.blame import suspects
from pandemic_spec.properties.conformance.causes import Causes, Symptom
from pandemic_spec.properties.conformance.plans import beats_to, up_to
from pandemic_spec.properties.conformance.positions import Difference, only, words_in
from pandemic_spec.properties.conformance.profile import matches
from pandemic_spec.properties.conformance.protocol import Json
from pandemic_spec.properties.conformance.trials import Failure

BREAKDOWN = "The engine breaks down on"
_EXAMPLES = 6
_DIFFERENCES = 12
_LONG_LIST = 8
_REASONS = 3
"""A rule's wrong refusals are told apart by so many reasons at most, in case each is worded anew."""


@dataclass
class Example:
    problem: str
    differences: list[Json]
    scenario: Json
    """It holds on the tables."""
    replays: bool = True
    """Not so for a set-up, which the engine deals in its own way."""
    file: str | None = None
    reproduce: str | None = None


@dataclass
class Finding:
    rule: str
    says: str
    standing: str | None
    link: str | None
    examples: list[Example] = field(default_factory=list)
    note: str = ""
    cases: int = 0
    errored: bool = True
    """Whether all its examples are crashes, not wrong answers."""
    known: bool = False
    pointer: str = ""
    """What people are shown in place of `link`."""
    answers: set[str] = field(default_factory=set)
    """The fingerprints of its wrong answers in the cases that no seed changes."""


class Findings:
    """One rule may have several: a finding accounts only for failures that look like its own."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.causes = Causes(bench)
        self.all: list[Finding] = []
        self.by_rule: dict[str, Finding] = {}
        """The first of each."""
        self._explained: dict[tuple[object, str], list[tuple[frozenset[str], Finding]]] = {}
        """By rule or kin, and kind of symptom: the fields that each finding accounts for."""
        self._wrong_entries: dict[str, set[frozenset[str]]] = {}
        """By fact: each wrong entry, or the two ends of each wrong link."""
        self._sorts: dict[int, object] = {}
        self._detours: Counter[tuple[str, Symptom]] = Counter()

    def add(self, rule: str, example: Example, *, errored: bool = False) -> Finding:
        """To the first finding about the rule."""
        finding = self.by_rule.get(rule) or self.new(rule)
        finding.errored &= errored
        if len(finding.examples) < _EXAMPLES:
            finding.examples.append(example)
        return finding

    def new(self, rule: str) -> Finding:
        known, spec, folder = self.bench.rules.get(rule), self.bench.spec, self.bench.entry.folder
        root = None if folder.parent == packaged() else folder
        finding = (
            Finding(
                rule, known.says, known.standing, link(spec, rule), pointer=pointer(spec.id, rule, root, spec)
            )
            if known
            else Finding(rule, "An engine reports a position just as it was given.", None, None)
        )
        self.all.append(finding)
        self.by_rule.setdefault(rule, finding)
        return finding

    def blame(self, rule: str, failure: Failure) -> Finding:
        symptom = self.causes.symptom(failure)
        if finding := self._alike(rule, symptom):
            return finding
        finding = self._other_side(rule, symptom, _sort(failure)) or self.new(rule)
        self._sorts[id(finding)] = _sort(failure)
        finding.errored = failure.kind == "error"
        finding.examples.append(example_of(self.bench, rule, failure))
        self._explain(rule, symptom, finding)
        return finding

    def blame_entries(self, fact: str, entries: set[frozenset[str]]) -> None:
        self._wrong_entries.setdefault(fact, set()).update(entries)

    def led_to(self, failure: Failure, finding: Finding) -> None:
        """Failures of a kind that keep shrinking to one finding are no longer shrunk."""
        key = suspects(self.bench, failure)[0], self.causes.symptom(failure)
        self._detours[key] += 1
        if self._detours[key] == 3:
            self._explain(*key, finding)

    def covering(self, failure: Failure, *, loosely: bool = False) -> Finding | None:
        """A finding that could account for a failure; if `loosely`, whichever fields are wrong."""
        for fact in self._wrong_entries:
            if self._goes_through(fact, failure):
                return self.by_rule[fact]
        symptom = self.causes.symptom(failure)
        symptom = Symptom(symptom.kind) if loosely else symptom
        rules = [*suspects(self.bench, failure), *_powers_under_way(failure)]
        return next(filter(None, (self._alike(rule, symptom) for rule in rules)), None)

    def _keys(self, rule: str, symptom: Symptom) -> list[tuple[object, str]]:
        """A crash that says where it happened is one, whatever the rule."""
        if symptom.kind.startswith("error "):
            return [(None, symptom.kind)]
        kin = (tuple(group) for group in self.bench.profile.kin if matches(rule, group))
        return [(rule, symptom.kind), *((group, symptom.kind) for group in kin)]

    def _explain(self, rule: str, symptom: Symptom, finding: Finding) -> None:
        for key in self._keys(rule, symptom):
            self._explained.setdefault(key, []).append((symptom.fields, finding))

    def _alike(self, rule: str, symptom: Symptom) -> Finding | None:
        """Two rules of one kin, such as giving and taking, have to be wrong in the same fields."""
        own, *kin = self._keys(rule, symptom)
        earlier = self._explained.get(own, [])
        accounted = frozenset().union(*(fields for fields, _ in earlier))
        is_refusal = symptom.kind == "refused"
        is_full = is_refusal and len(accounted) >= _REASONS
        if earlier and (symptom.fields <= accounted or not accounted or is_full):
            return max(earlier, key=lambda each: len(each[0] & symptom.fields))[1]
        others = (each for key in kin for each in self._explained.get(key, ()))
        if is_refusal:  # each verb has words of its own for one cause
            return None if earlier else next((finding for _, finding in others), None)
        is_telling = symptom.fields or symptom.kind != "differs"
        return next((finding for fields, finding in others if is_telling and fields == symptom.fields), None)

    def _other_side(self, rule: str, symptom: Symptom, sort: object) -> Finding | None:
        """One wrong condition often both allows and refuses the wrong steps, of one sort."""
        wanted = {"refused": "accepted", "accepted": "refused"}.get(symptom.kind.split()[0])
        for (key, kind), [(_, finding), *_] in self._explained.items():
            is_opposite = key == rule and kind.split()[0] == wanted
            if is_opposite and len(finding.examples) == 1 and self._sorts.get(id(finding)) == sort:
                return finding
        return None

    def of_entries(self, wrong: list[Difference]) -> Finding | None:
        """The finding about a fact, if one of these differences is at an entry that it has wrong."""
        names = {part for difference in wrong for part in difference.path.split(".")}
        facts = (fact for fact, entries in self._wrong_entries.items() if any(at & names for at in entries))
        return next((self.by_rule[fact] for fact in facts), None)

    def _goes_through(self, fact: str, failure: Failure) -> bool:
        """Whether a wrong entry of a fact could be all that is wrong."""
        profile, entries, exchange = self.bench.profile, self._wrong_entries[fact], failure.exchange
        sweeps = [sweep for sweep in profile.sweeps if sweep.fact == fact]
        if failure.kind in ("accepted", "refused"):
            if not any(sweep.step.split()[0] == _verb(failure) for sweep in sweeps):
                return False
            named = set(words_in(exchange.request["step"]["args"]))
            near = named.union(words_in(write_position(self.bench.machine, exchange.before).get(PLAYERS, [])))
            return any(entry & named and entry <= near for entry in entries)
        # A map does not decide which cards are drawn.
        if failure.kind != "differs" or any(each.field in profile.decks for each in failure.differences):
            return False
        names: set[Any] = {part for difference in failure.differences for part in difference.path.split(".")}
        rows = {row for sweep in sweeps for row in sweep.through}
        names.update(
            name for fired in exchange.trace if fired.move.row in rows for name in fired.move.arguments
        )
        return any(entry & names for entry in entries)


def _verb(failure: Failure) -> str:
    return failure.exchange.text.partition(" ")[0]


def _sort(failure: Failure) -> tuple[str, bool]:
    """A step's verb, and whether it names the seat that takes it, as a move of one's own pawn does."""
    step = failure.exchange.request.get("step", {})
    return _verb(failure), step.get("by") in step.get("options", {}).values()


def _powers_under_way(failure: Failure) -> list[str]:
    """The exceptions of a step that stopped at a window, and whose effects show only after it."""
    pairs = pairwise(exchange for exchange in failure.plan.exchanges if not exchange.is_illegal)
    stopped = [before for before, this in pairs if this is failure.exchange and before.request.get("stop")]
    return [id for exchange in stopped for fired in exchange.trace for id in fired.exceptions]


def example_of(bench: Bench, rule: str, failure: Failure) -> Example:
    case, problem = up_to(failure.plan, failure.exchange), _problem(failure)
    beats = beats_to(failure.plan, failure.exchange)
    state = next(
        (beat.trace[-1].after for beat in reversed(beats) if beat.trace), failure.plan.rehearsal.start
    )
    right = write_position(bench.machine, bench.referee.pass_windows(state)[0])
    scenario = case.scenario(bench, title=problem.splitlines()[0]) | {"id": rule.replace(".", "-")}
    if then := expectations(right, failure.differences):
        scenario["then"] = then
    return Example(problem, shown(failure.differences), scenario)


def expectations(right: Json, wrong: tuple[Difference, ...] | list[Difference]) -> Json:
    """A `then` for the fields that the engine got wrong."""
    then = only(right, {difference.field for difference in wrong} - {PLAYERS})
    if not any(then.get(PLAYERS, ())):
        then.pop(PLAYERS, None)
    for name, value in list(then.items()):
        paths = [difference.path.split(".") for difference in wrong if difference.field == name]
        if isinstance(value, dict) and (keys := {path[1] for path in paths if len(path) > 1}):
            then[name] = {key: part for key, part in value.items() if key in keys}
        elif isinstance(value, list) and name != PLAYERS and len(list(words_in(value))) > 2 * _LONG_LIST:
            del then[name]  # a deck, whose order the scenario does not fix
    return then


def _problem(failure: Failure) -> str:
    step, beat = f"'{failure.exchange.text}'", failure.exchange.beat
    if failure.kind == "error":
        return f"{BREAKDOWN} {step}: {failure.detail}"
    if failure.kind == "accepted" and beat and beat.refusal:
        verb = "lists" if failure.in_list else "accepts"
        problem = f"The engine {verb} {step}, which is illegal. {beat.refusal.reason}"
        if not beat.implied:
            return problem
        whole = beats_to(failure.plan, failure.exchange)[-1].step
        return f"{problem} A scenario cannot write that refusal, so it is sent before the legal '{whole}'."
    if failure.kind == "refused":
        reason = f" It says: {failure.detail}" if failure.detail else ""
        return (
            f"The engine {'does not list' if failure.in_list else 'refuses'} {step}, which is legal.{reason}"
        )
    if failure.exchange.is_illegal:
        return f"The engine refuses {step}, as it should, but the position changes."
    rows = failure.plan.rehearsal.bench.spec.rows
    goes_on = any(rows[fired.move.row].kind == "pass" for fired in failure.exchange.trace[1:])
    what = "outcome" if failure.differences[0].field == RESULT else "position"
    return f"The {what} is wrong after {step}{' and the play that follows' * goes_on}."


def shown(wrong: tuple[Difference, ...] | list[Difference]) -> list[Json]:
    """Each difference, with a line that says it for people."""
    return [
        {"path": d.path[:200], "expected": d.expected, "got": d.got, "text": f"{d.path[:80]}: {_contrast(d)}"}
        for d in wrong[:_DIFFERENCES]
    ]


def _contrast(difference: Difference) -> str:
    right, said = difference.expected, difference.got
    if isinstance(right, list) and isinstance(said, list) and max(len(right), len(said)) > _LONG_LIST:
        lacks, extra = [x for x in right if x not in said], [x for x in said if x not in right]
        if lacks or extra:
            parts = [
                f"{words} {_short(items)}"
                for words, items in (("lacks", lacks), ("also has", extra))
                if items
            ]
            return f"it {' and '.join(parts)}"
        at = next((at for at, pair in enumerate(zip(right, said, strict=False)) if pair[0] != pair[1]), 0)
        sizes = f"{len(right)} items expected, got {len(said)}; " * (len(right) != len(said))
        return f"{sizes}from item {at + 1}, expected {_short(right[at:])}, got {_short(said[at:])}"
    return f"expected {_short(right)}, got {_short(said)}"


def _short(value: Any) -> str:
    if isinstance(value, list) and len(value) > _LONG_LIST:
        return brief([*value[:4], "..."])[:200]
    return brief(value)[:200]
