"""Checks a new game that an engine has dealt in its own way: the tables must be able to deal the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random

from pandemic_spec.model.errors import listing
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import SETUP
from pandemic_spec.model.language.values import Value
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.model.positions.writing import write_position
from pandemic_spec.model.scenarios.starts import as_written, before_setup, option_values
from pandemic_spec.model.text.words import roles as roles_in
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import Case
from pandemic_spec.properties.conformance.channels import Breakdown
from pandemic_spec.properties.conformance.deals import Deal, nearest_deal
from pandemic_spec.properties.conformance.findings import Example, Finding, expectations, shown
from pandemic_spec.properties.conformance.first_turn import FirstTurn
from pandemic_spec.properties.conformance.ledger import Ledger
from pandemic_spec.properties.conformance.positions import Difference
from pandemic_spec.properties.conformance.protocol import Json
from pandemic_spec.properties.conformance.session import both_ends

_TELLING = 4


def options_of(spec: ir.Spec) -> dict[str, Sequence[Value]]:
    """As the protocol writes them."""
    count = spec.seating and spec.seating.count
    return {
        name: [as_written(spec, {name: value})[name] for value in values]
        for name, values in option_values(spec, components=True).items()
        if name != count
    }


def request(bench: Bench, random: Random) -> Json:
    role = bench.role
    size = random.choice(bench.engine.players)
    players = [{role: name} for name in random.sample(bench.engine.roles, size)] if role else [{}] * size
    options = {name: random.choice(values) for name, values in options_of(bench.spec).items()}
    return {"type": "setup", "players": players, "options": options}


class SetupCheck:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.bench = ledger.trials.bench
        self.has_broken_down = False
        self._first_turn = FirstTurn(ledger)
        self._always: dict[str, set[str]] = {}
        """For each broken rule, the roles that were in every game in which it was."""
        self._times: Counter[str] = Counter()

    def run(self, asked: Json) -> None:
        ledger = self.ledger
        try:
            reply = ledger.trials.session.ask(asked)
        except Breakdown as breakdown:
            return self._broke_down(asked, str(breakdown))
        if reply.error is not None:
            return self._broke_down(asked, f"it reported an error: {both_ends(reply.error)}")
        if reply.position is None:
            return ledger.unsupported(f"{str(reply.unsupported)[:80]} (its own answer)")
        ledger.trials.check(asked, reply.position)
        deal = nearest_deal(self.bench, asked, reply.position)
        rulings = (self.bench.profile.open_at_setup.get(difference.field) for difference in deal.wrong)
        if ruling := next((id for id in rulings if id and not self.bench.has(id)), None):
            return ledger.unsupported(ruling)
        found = [
            ledger.findings.of_entries(wrong) or self._blame(rule, deal, wrong)
            for rule, wrong in deal.faults(reply.position)
        ]
        if found:
            ledger.count(min(found, key=ledger.excuses.excuses), "differs")
        else:
            ledger.stage["passed"] += 1
            self._first_turn.play(deal)
        broken = {finding.rule for finding in found}
        return ledger.cover(list({fired.move.row for fired in deal.trace} - broken))

    def _blame(self, rule: str, deal: Deal, wrong: list[Difference]) -> Finding:
        findings = self.ledger.findings
        if rule not in self._always:
            problem = "A new game is not one that the rules can deal. The nearest that they can is shown."
            scenario = deal.case(rule.replace(".", "-")).scenario(self.bench, title=problem)
            scenario["then"] = expectations(write_position(self.bench.machine, deal.state), wrong)
            findings.add(rule, Example(problem, shown(wrong), scenario, replays=False))
        finding, roles = findings.by_rule[rule], set(roles_in(self.bench.spec, deal.state))
        always = self._always[rule] = self._always.get(rule, roles) & roles
        self._times[rule] += 1
        is_telling = always and self._times[rule] >= _TELLING and len(self.bench.engine.roles) > len(roles)
        names = listing(self.bench.spec.symbols[role] for role in sorted(always))
        finding.note = f"All {self._times[rule]} such games had the {names}." if is_telling else ""
        return finding

    def _broke_down(self, asked: Json, detail: str) -> None:
        self.has_broken_down = True
        spec = self.bench.spec
        layers = {id for id, layer in spec.layers.items() if layer.phase == SETUP}
        rule = next(id for id, row in spec.rows.items() if layers.intersection(row.layers))
        case = Case("setup", before_setup(asked[PLAYERS], asked["options"]))
        problem = f"The engine breaks down on 'setup': {detail}"
        example = Example(problem, [], case.scenario(self.bench), replays=False)
        self.ledger.count(self.ledger.findings.add(rule, example, errored=True), "error")
