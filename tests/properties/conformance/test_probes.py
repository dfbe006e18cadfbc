"""Each kind of probe, made from one small case."""

from functools import cache
from random import Random

import planted
import pytest

from pandemic_spec.properties.conformance import scenarios
from pandemic_spec.properties.conformance.cases import Case, Line, cast
from pandemic_spec.properties.conformance.generating import Generator
from pandemic_spec.properties.conformance.memory import Recalls, repeats
from pandemic_spec.properties.conformance.probes import Workshop, stops, strays

generator = cache(lambda game: Generator(planted.bench(game), [], 0))


def source(game, given, *steps):
    bench = planted.bench(game)
    plan = scenarios.planned(bench, Case("source", cast(bench, given), tuple(map(Line, steps))))
    return Workshop(generator(game), Random(0)), [plan.rehearsal]


def refusals(probe):
    """As they are sent: each step, and the window at which the engine was told to wait for it."""
    exchanges = scenarios.planned(probe.rehearsal.bench, probe.case).exchanges
    owner = probe.rehearsal.bench.machine.owner
    return [(each.text, owner(each.before).window) for each in exchanges if each.is_illegal]


def test_a_researcher_is_asked_to_give_an_event_that_she_holds_but_nobody_to_fly_to_one():
    given = {"players": [{"role": "researcher", "hand": ["lima", "atlanta"]}, {}]}
    [probe] = strays(*source("pandemic-2013", given, "give lima to=p2"))
    assert refusals(probe) == [("give airlift to=p2", None)]
    assert probe.rehearsal.start["hand"]["p1"] == {"airlift", "atlanta"}
    assert list(strays(*source("pandemic-2013", given, "charter-flight tokyo"))) == []


def test_an_engine_is_stopped_before_the_draw_and_before_the_infections():
    [probe] = stops(*source("pandemic-2013", {"players": [{}, {}], "actions_left": 1}, "pass"))
    assert {"before-draw", "before-infect"} <= {window for _, window in refusals(probe)}


def test_a_failed_cure_is_tried_again_away_from_the_first_region():
    given = {"players": [{"role": "medic", "samples": {"red": 1}}, {}]}
    [*_, probe] = repeats(*source("the-cure", given, "end-actions", "cure red"))
    assert ("cure red", "before-infect") in refusals(probe)
    assert probe.rehearsal.start["at"]["p1"] == probe.rehearsal.start["at"]["p2"] != 1


@pytest.mark.thorough
def test_a_second_operations_flight_is_tried_after_some_other_step():
    player = {"role": "operations-expert", "hand": ["lima", "paris", "cairo"]}
    given = {"players": [player, {}], "stations": ["atlanta", "tokyo", "osaka"]}
    found = Recalls(*source("pandemic-2013", given, "operations-flight tokyo card=lima", "pass")).search(100)
    assert any(
        ("flight_used", "action.pass") in probe.marks
        and refusals(probe)[-1][0].startswith("operations-flight")
        for probe in found
    )
