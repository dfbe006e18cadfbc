"""The stored cases still play, and find faults that they were not made from."""

from functools import cache

import planted
import pytest

from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.selection import Selection
from pandemic_spec.properties.conformance import scenarios
from pandemic_spec.properties.conformance.aimed import aimed_cases
from pandemic_spec.properties.conformance.api import Catcher
from support import ROOT, TOY, cli, toy_with

FAULTS = sorted((ROOT / "tests" / "faults").glob("*/*.yaml"))
catcher = cache(lambda game: Catcher(catalogue()[game]))


@pytest.mark.parametrize("every", [30, pytest.param(1, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("game", catalogue())
def test_no_step_of_a_stored_case_has_ceased_to_fit(game, every):
    bench = planted.bench(game)
    cases = list(aimed_cases(bench))
    assert len(cases) > 100
    assert [case.id for case in cases[::every] if scenarios.planned(bench, case).rehearsal.dropped] == []


@pytest.mark.thorough
@pytest.mark.parametrize("path", FAULTS, ids=lambda path: path.stem)
def test_a_realistic_fault_is_found_on_any_seed(path):
    spec = Selection(None, None, [path]).specs()[-1]
    found = catcher(spec.id).catches(spec)
    assert found and not found.startswith("generated")


@pytest.mark.slow
def test_aim_writes_cases_for_a_new_game(tmp_path):
    toy_with(tmp_path)
    for _ in range(2):  # the second replaces the first
        (game,) = cli("aim", "--spec", tmp_path, "--tries", 40, "--json").json["games"]
    assert game["cases"] > 2 and "pick" not in game["missed"]
    assert '"not ' in (tmp_path / "orchard/conformance/aimed/orchard.jsonl").read_text()


def test_aim_writes_nothing_into_the_package():
    assert "--spec" in cli("aim").err
    assert cli("aim", "--spec", TOY, "--reading", "how-far-back=home").status == 2
