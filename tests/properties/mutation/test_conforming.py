"""Mutants as engines: which cases are tried on them, and the cases that are made for them."""

from contextlib import suppress

import pytest

from pandemic_spec.model import BadInput
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.properties.conformance.aiming import Search
from pandemic_spec.properties.conformance.api import Catcher
from pandemic_spec.properties.mutation.conforming import Sieve
from pandemic_spec.properties.mutation.planting import plant
from pandemic_spec.properties.mutation.snares import Trapper
from support import TOY, cli, toy_with, write

SCARE = "id: scare\ngames: [orchard]\ngiven: {phase: roll, crow: 2}\nwhen: [scare]\n"
PROFILE = """
required: [role, at, current, phase, result, fruit, crow]
starts: [picking, resting]
stops: before-roll
"""


def toy_with_scenario(folder, more):
    write(toy_with(folder) / "orchard" / "scenarios" / "scare.yaml", SCARE + more)
    return folder


@pytest.mark.slow
def test_the_sieve_drops_no_case_that_a_mutant_fails():
    catcher, verdicts = Catcher(entry := catalogue(TOY)["orchard"], cases=10), []
    sieve = Sieve(catcher.bench, catcher.plans())
    for mutant in plant(catcher.bench.spec, entry):
        with suppress(BadInput):
            mutated = mutant.build()
            verdicts.append(
                (catcher.catches(mutated), catcher.catches(mutated, among=sieve.touched(mutated)))
            )
    assert len(verdicts) > 100 and [pair for pair in verdicts if pair[0] != pair[1]] == []
    assert list(sieve.touched(catcher.bench.spec)) == []


def test_a_fault_in_another_reading_is_tried_under_that_reading(tmp_path):
    spec = toy_with_scenario(tmp_path, "readings: {how-far-back: home}\nthen: {crow: 0}")
    ran = cli("mutate", "--spec", spec, "--rule", "scare", "--check", "conformance", "--jobs", 1, "--json")
    found = next(each for each in ran.json["results"] if "never reading" in each["id"])
    assert found["status"] == "killed" and found["detail"].endswith("under how-far-back=home")


def test_a_snare_shows_what_an_engine_does_not_report(tmp_path):
    spec = toy_with_scenario(tmp_path, "then: {scared: true}")
    write(spec / "orchard" / "conformance" / "profile.yaml", PROFILE)
    tables = Catcher(entry := catalogue(spec)["orchard"]).bench.spec
    forgetful = next(each for each in plant(tables, entry) if each.id == "scare/do without scared = True")
    trapper = Trapper(Search(entry, tables).generator, [])
    plan = trapper.snare(forgetful, 100)
    assert [line.refused for line in plan.case.lines if line.text == "scare"] == [False, True]
    trapper.sieve.add(plan)
    assert trapper.snare(forgetful, 100) is None
