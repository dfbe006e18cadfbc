"""The shortcuts that make mutation cheap agree with the long way round."""

from functools import cache
from random import Random

import pytest

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import codec
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.scenarios.running import run_case
from pandemic_spec.properties.mutation.equivalence import Comparer
from pandemic_spec.properties.mutation.judging import Judge, Trial
from pandemic_spec.properties.mutation.mutants import FAULTS
from pandemic_spec.properties.mutation.reasons import read_reasons
from support import TOY, toy_with


@cache
def judge(game="orchard"):
    return Judge(Trial(catalogue(TOY if game == "orchard" else None)[game]))


@cache
def well_typed():
    built = {}
    for id, mutant in judge().mutants.items():
        try:
            built[id] = mutant.build()
        except BadInput:
            continue
    return built


@pytest.mark.parametrize(
    ("id", "old", "new"),
    [
        ("pick/has-fruit dropped", "test: taken > 0", "test: true"),
        ("win/full negated", "{full: basket == 2 * crop}", "{full: not basket == 2 * crop}"),
        ("lose/arrived crow >= 3 => crow > 3", "{arrived: crow >= 3}", "{arrived: crow > 3}"),
        ("pick/do without basket += taken", "basket += taken, ", ""),
        ("take-dice/do stage = rolling => stage = picking", "2, stage = rolling", "2, stage = picking"),
        ("ending/when without dice_due == 0", "dice_due == 0 and (basket", "(basket"),
        ("giant.reach/is 2 => 3", 'giant", is: 2', 'giant", is: 3'),
        ("sides[sun] 4 => 5", "sun: 4", "sun: 5"),
    ],
)
def test_a_mutant_is_what_the_whole_checker_makes_of_the_changed_text(tmp_path, id, old, new):
    by_hand = load_spec(catalogue(toy_with(tmp_path, old, new))["orchard"])
    assert codec.encode(well_typed()[id]) == codec.encode(by_hand) != codec.encode(judge().spec)


def test_no_mutant_is_the_original():
    assert codec.encode(judge().spec) not in map(codec.encode, well_typed().values())


def test_the_shortcut_kills_just_the_mutants_that_fail_a_scenario():
    def passes_all(spec):
        try:
            return all(run_case(case, spec).passed for case in judge().source.cases)
        except BadInput:
            return False

    # A forced loop takes `run` thousands of rows to give up on, so a sample will do.
    sample = Random(0).sample(sorted(well_typed()), 40)
    killed = {id for id in sample if judge().replayer.killer(well_typed()[id])}
    assert killed == {id for id in sample if not passes_all(well_typed()[id])}
    assert 0 < len(killed) < len(sample)


def test_no_mutant_that_a_scenario_kills_is_proved_equivalent():
    comparer = Comparer(judge().spec)
    proved = {id for id, spec in well_typed().items() if comparer.is_equivalent(spec)}
    assert "lose/arrived dropped" in proved
    assert [id for id in proved if judge().replayer.killer(well_typed()[id])] == []


def test_pandemic_has_every_kind_of_fault():
    mutants = judge("pandemic-2013").mutants
    assert {mutant.fault for mutant in mutants.values()} == set(FAULTS)
    assert sum(mutant.fault == "link-cut" for mutant in mutants.values()) == 93
    links = mutants["neighbours without atlanta to miami"].build().constants["neighbours"].value
    assert links["atlanta"] == {"chicago", "washington"} and "atlanta" not in links["miami"]
    assert "before-draw" not in mutants["before-draw closed"].build().rows["event.airlift"].layers


@pytest.mark.parametrize("game", [id for id, entry in catalogue().items() if read_reasons(entry)])
def test_every_written_reason_names_a_mutant(game):
    assert judge(game).reasons and judge(game).reasons.keys() <= judge(game).mutants.keys()
