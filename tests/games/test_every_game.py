"""What must be true of every game in the spec."""

from functools import cache

import pytest

from pandemic_spec.model import games, load
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.scenarios.files import cases
from pandemic_spec.model.scenarios.running import run_case
from support import random_game

pytestmark = pytest.mark.parametrize("id", games())


@cache
def outcomes(id):
    spec = load(id).spec
    return [run_case(case, spec) for case in cases(catalogue()[id].scenarios) if case.is_for(spec)]


def test_scenarios_pass_and_fire_every_row_and_exception(id):
    spec = load(id).spec
    failures = {o.case.scenario.id: o.problem or o.differences for o in outcomes(id) if not o.passed}
    assert failures == {}
    trace = [fired for outcome in outcomes(id) for fired in outcome.trace]
    assert spec.rows.keys() - {fired.move.row for fired in trace} == set()
    applied = {name for outcome in outcomes(id) for name in outcome.machine.consulted.exceptions}
    assert spec.exceptions.keys() - applied == set()
    from_setup = [o for o in outcomes(id) if o.case.scenario.given.get("phase") == "setup"]
    assert "won" in {outcome.state["result"] for outcome in from_setup}


def test_scenario_ids_are_unique(id):
    ids = [outcome.case.scenario.id for outcome in outcomes(id)]
    assert sorted(name for name in set(ids) if ids.count(name) > 1) == []


def test_every_row_cites_a_source(id):
    spec = load(id).spec
    assert [rule.id for rule in (*spec.rows.values(), *spec.exceptions.values()) if not rule.source] == []


@pytest.mark.slow
def test_a_random_game_ends_and_its_log_and_positions_read_back(id):
    game = load(id)
    positions = random_game(game, seed=1, players=3)
    assert positions[-1].result != "playing"
    assert game.replay(positions[-1].log()) == positions[-1]
    for position in positions[::7]:
        assert game.restore(position.save()) == position
