"""Sends a plan to an engine, and finds the first answer that is wrong."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.written import Written
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case, Line
from pandemic_spec.properties.conformance.channels import Breakdown
from pandemic_spec.properties.conformance.open_points import deciding_rulings
from pandemic_spec.properties.conformance.plans import Exchange, Plan, plan, up_to
from pandemic_spec.properties.conformance.positions import Difference, check_shape, differences, fields_in
from pandemic_spec.properties.conformance.protocol import Json, Reply
from pandemic_spec.properties.conformance.rehearsal import Rehearsal
from pandemic_spec.properties.conformance.session import Session, both_ends, nonsense
from pandemic_spec.properties.conformance.steps import completed, spelled

_LONGEST_LIST = 600
"""A verb with more legal steps than this is not asked for."""
_MEMORY = 40
"""Another reading shows within this many steps, which is over two turns."""
_DOUBTS = 3
"""Wrong entries of one verb in a list that are looked into."""


@dataclass(frozen=True)
class Failure:
    kind: Literal["differs", "accepted", "refused", "error"]
    plan: Plan
    exchange: Exchange
    differences: tuple[Difference, ...] = ()
    got: Json = field(default_factory=dict)
    detail: str = ""
    """The engine's own words, or how it broke down."""
    hung: bool = False
    in_list: bool = False
    """The step was wrongly in its list of legal steps, or missing from it."""


@dataclass
class TrialResult:
    failures: list[Failure] = field(default_factory=list)
    """A wrong list of legal steps does not end a case, so there may be several."""
    passed: list[Exchange] = field(default_factory=list)
    unsupported: str | None = None

    @property
    def failure(self) -> Failure | None:
        return next(iter(self.failures), None)


class Trials:
    def __init__(self, bench: Bench, session: Session) -> None:
        self.bench = bench
        self.session = session
        self.reported: set[str] = set()
        """The fields that the engine has reported."""
        self.breakdowns = 0

    def run(self, plan: Plan) -> TrialResult:
        verdict = self._run(plan)
        return replace(verdict, failures=list(map(self._with_reason, verdict.failures)))

    def _with_reason(self, failure: Failure) -> Failure:
        """A step that is missing from a list is sent too, as its refusal tells one cause from another."""
        if not failure.in_list or failure.kind != "refused" or self.breakdowns:
            return failure
        sent = self._run(replace(failure.plan, case=replace(failure.plan.case, lists=False))).failure
        is_refused = sent and sent.kind == "refused" and sent.exchange is failure.exchange
        return replace(failure, detail=sent.detail) if sent and is_refused else failure

    def _run(self, plan: Plan) -> TrialResult:
        verdict, doubted = TrialResult(), set[str]()
        for exchange in plan.exchanges:
            failure = None
            try:
                reply = self.session.ask(exchange.request)
                if reply.unsupported is None:
                    failure = self._judge(plan, exchange, reply)
                elif not exchange.is_illegal:
                    return replace(verdict, unsupported=f"{reply.unsupported[:80]} (its own answer)")
                if failure is None and reply.unsupported is None:
                    verdict.passed.append(exchange)
                    if plan.case.lists and not exchange.is_illegal:
                        verdict.failures += self._judge_list(plan, exchange, doubted)
            except Breakdown as breakdown:
                self.breakdowns += 1
                failure = Failure("error", plan, exchange, detail=str(breakdown), hung=breakdown.hung)
            if failure:
                if rulings := self._open(failure):
                    return replace(verdict, unsupported=rulings[0])
                verdict.failures.append(failure)
                break
        return verdict

    def check(self, request: Json, position: Json) -> None:
        try:
            check_shape(self.bench, position, self.bench.profile.required)
        except BadInput as error:
            raise nonsense(request, error) from None
        self.reported |= fields_in(position)

    def _open(self, failure: Failure) -> list[str]:
        rehearsal = failure.plan.rehearsal
        beats = rehearsal.beats[: failure.exchange.beats][-_MEMORY:]
        return deciding_rulings(self.bench, beats[0].before if beats else rehearsal.start, beats)

    def _judge(self, plan: Plan, exchange: Exchange, reply: Reply) -> Failure | None:
        if reply.error is not None:
            return Failure("error", plan, exchange, detail=f"it reported an error: {both_ends(reply.error)}")
        if exchange.is_illegal != (reply.refused is not None):
            kind: Literal["accepted", "refused"] = "accepted" if exchange.is_illegal else "refused"
            return Failure(kind, plan, exchange, detail=(reply.refused or "")[:200])
        if reply.position is None:
            return None
        self.check(exchange.request, reply.position)
        found = differences(self.bench, exchange.expected, reply.position, exchange.unordered)
        return Failure("differs", plan, exchange, tuple(found), reply.position) if found else None

    def _judge_list(self, plan: Plan, exchange: Exchange, doubted: set[str]) -> Iterator[Failure]:
        """A verb that has been found wrong is added to `doubted`, and not looked at again."""
        bench, state = self.bench, exchange.after
        if (
            not bench.has("legal")
            or not bench.rests(state)
            or bench.machine.owner(state).window
            or "" in doubted
        ):
            return
        if not (legal := _legal_steps(bench, state)):
            return
        request = {"type": "legal", "verbs": list(legal)}
        reply = self.session.ask(request)
        if reply.error is not None:
            doubted.add("")
            yield Failure(
                "error", plan, exchange, detail=f"asked for its legal steps: {both_ends(reply.error)}"
            )
        if reply.steps is None:
            return
        try:
            listed = _read_list(bench, state, reply.steps, legal)
        except BadInput as error:
            raise nonsense(request, error) from None
        for verb in (verb for verb in legal if verb not in doubted):
            for texts, refused in ((listed[verb] - legal[verb], True), (legal[verb] - listed[verb], False)):
                lines = (Line(text, refused) for text in sorted(texts)[:_DOUBTS])
                found = filter(None, (self._doubt(up_to(plan, exchange), plan, line) for line in lines))
                if failure := next((each for each in found if not self._open(each)), None):
                    doubted.add(verb)
                    yield failure

    def _doubt(self, case: Case, original: Plan, line: Line) -> Failure | None:
        """A wrong entry of a list, as the failure of a case that ends with that step."""
        case = replace(case, lines=(*case.lines, line))
        rehearsal = Rehearsal(self.bench, original.rehearsal.start).follow(case.lines)
        longer = plan(self.bench, case, rehearsal)
        if rehearsal.dropped or not rehearsal.beats:
            return None
        beat = next(beat for beat in reversed(rehearsal.beats) if not beat.filled_in)
        exchange = next((exchange for exchange in longer.exchanges if exchange.beat is beat), None)
        if exchange is None:
            return None
        return Failure("accepted" if line.refused else "refused", longer, exchange, in_list=True)


def _legal_steps(bench: Bench, state: State) -> dict[str, set[str]]:
    """By verb, of those that the engine lists."""
    layer, legal = bench.machine.owner(state).id, {}
    for verb in bench.engine.listed:
        rows = (row for row in bench.referee.vocabulary.rows[verb] if layer in row.layers)
        moves = (move for row in rows for move in bench.machine.enabled(state, row))
        if len(found := list(islice(moves, _LONGEST_LIST))) < _LONGEST_LIST:
            legal[verb] = {str(spelled(bench.spec, move)) for move in found}
    return legal


def _read_list(
    bench: Bench, state: State, texts: list[str], legal: dict[str, set[str]]
) -> dict[str, set[str]]:
    listed: dict[str, set[str]] = {verb: set() for verb in legal}
    for text in dict.fromkeys(texts):
        verb = text.partition(" ")[0]
        if text in legal.get(verb, ()):
            listed[verb].add(text)
            continue
        if verb in bench.forms and verb not in legal:
            continue  # not asked for, so it may be written in any way
        try:
            step = bench.referee.vocabulary.parse(text)
            if step.verb in legal:
                listed[step.verb].update(_meant(bench, state, step))
        except BadInput as error:
            raise error.within(subject=f"the listed step {quoted(text)}") from None
    return listed


def _meant(bench: Bench, state: State, step: Written) -> Iterator[str]:
    """An entry that leaves an argument out stands for each legal value of it."""
    layer, found = bench.machine.owner(state).id, False
    for meaning in bench.referee.meanings(state, step):
        if layer in meaning.row.layers:
            for move in bench.machine.attempts(state, meaning.row, meaning.stated, defaults=True):
                if isinstance(move, Move):
                    found = True
                    yield str(spelled(bench.spec, move))
    if not found and (attempt := completed(bench, state, step)):
        yield str(spelled(bench.spec, attempt.move))
