"""A right engine passes, whatever it lacks and however it reads an open point."""

import random

import planted
import pytest

from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.properties.conformance import api, formats
from pandemic_spec.properties.conformance.abilities import windows_of
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.cases import lacking
from pandemic_spec.properties.conformance.profile import matches
from pandemic_spec.properties.conformance.protocol import Greeting
from support import write

GRANT = """
id: grant
games: [pandemic-2013]
given: {players: [{hand: [government-grant]}, {}], stations: [atlanta, lima, cairo, tokyo, paris, delhi]}
when: [government-grant osaka from=lima]
"""
EPIDEMIC = """
id: epidemic
games: [pandemic-2013]
given: {phase: draw, infection_discard: [DISCARDS]}
when: [draw epidemic, draw osaka, epidemic lima, infect lima]
"""


def case(given, when):
    return f"{{id: case, games: [pandemic-2013], given: {given}, when: {when}}}"


def check(tmp_path, scenario, engine):
    return api.check(engine, scenarios=[write(tmp_path / "case.yaml", scenario)])


@pytest.mark.slow
def test_an_undeclared_reading_is_never_failed_and_a_declared_one_is(tmp_path):
    other = {"grant-with-six-stations": "unplayable"}
    silent = check(tmp_path, GRANT, planted.engine(readings=other, declared={}))
    assert not silent.findings and silent.held_back == {"grant-with-six-stations": 1}
    lying = check(tmp_path, GRANT, planted.engine(readings=other, declared={"*": "default"}))
    assert [finding.rule for finding in lying.findings] == ["event.government-grant-moves"]


@pytest.mark.slow
def test_a_window_that_only_another_reading_opens_excuses_no_fault(tmp_path):
    scenario = (
        "{id: waste, games: [rapid-response],"
        " given: {players: [{at: power}, {}], rooms: {power: [p2, p2, p2]}},"
        " when: [activate, roll food food power]}"
    )
    late = {"timer-between-actions": "before-waste"}
    for declared in ({}, late):
        report = check(tmp_path, scenario, planted.engine("rapid-response", readings=late, declared=declared))
        assert not report.findings and report.counts["passed"] == 1
    clean = {"replace": {"rows": [{"id": "waste.advance", "let": {"reached": "waste"}}]}}
    report = check(tmp_path, scenario, planted.engine("rapid-response", overlay=clean, declared={}))
    assert report.findings and not report.held_back


@pytest.mark.slow
@pytest.mark.parametrize(("declared", "rules"), [({}, []), ({"idle-steps": "default"}, ["action.build"])])
def test_a_ruling_with_one_reading_binds_only_an_engine_that_declares_it(tmp_path, declared, rules):
    row = {"id": "action.build", "require": {"no-station": None}, "do": ["actions_left -= 1"]}
    engine = planted.engine(overlay={"replace": {"rows": [row]}}, declared=declared)
    scenario = case("{players: [{hand: [atlanta]}, {}]}", "[refused: build, pass]")
    assert [finding.rule for finding in check(tmp_path, scenario, engine).findings] == rules


@pytest.mark.parametrize(("discards", "outcome"), [("", "passed"), ("paris, cairo", "unsupported")])
def test_an_engine_with_no_shuffle_hook_gets_the_epidemics_that_need_none(tmp_path, discards, outcome):
    reference = planted.engine(capabilities=[])

    def shuffles_alone(request):
        return reference({**request, "shuffles": [cards[::-1] for cards in request["shuffles"]]})

    def answer(request):
        return shuffles_alone(request) if request["type"] == "step" else reference(request)

    report = check(tmp_path, EPIDEMIC.replace("DISCARDS", discards), answer)
    assert not report.findings and report.counts[outcome] == 1


def test_after_a_loss_only_the_outcome_is_compared(tmp_path):
    reference = planted.engine()

    def answer(request):
        reply = reference(request)
        if reply.get("position", {}).get("result") == "lost-outbreaks":
            reply["position"] |= {"result": "lost", "outbreaks": 11, "cubes": {}}
        return reply

    scenario = case("{phase: infect, outbreaks: 7, cubes: {lima: 3}}", "[infect lima]")
    assert check(tmp_path, scenario, answer).counts["passed"] == 1


def test_printed_names_nulls_and_any_order_are_understood(tmp_path):
    reference = planted.engine()

    def answer(request):
        reply = reference(request)
        for player in reply.get("position", {}).get("players", ()):
            player |= {"at": player["at"].replace("sao-paulo", "São Paulo"), "stored": None}
            player["hand"] = [card.replace("montreal", "Toronto") for card in reversed(player["hand"])]
        return reply

    scenario = case("{players: [{at: sao-paulo, hand: [montreal, lima]}, {}]}", "[pass]")
    assert check(tmp_path, scenario, answer).ok


def test_an_engine_may_leave_its_missing_events_out_of_a_new_game():
    engine = planted.engine(events=[])
    events = list(engine.bench.spec.types["Event"].type.members)

    def answer(request):
        options = {**request.get("options", {}), "boxed_cards": events}
        return engine({**request, "options": options} if request["type"] == "setup" else request)

    with planted.lighter(["sweeps", "scenarios", "generated"]):
        report = api.check(answer, shard="1/20")
    assert report.ok and report.counts["passed"] == 2, formats.text(report)


@pytest.mark.thorough(sample=8)
@pytest.mark.parametrize("game", catalogue())
@pytest.mark.parametrize("shards", [24, pytest.param(5, marks=pytest.mark.slow)])
def test_a_partial_engine_with_readings_of_its_own_has_no_finding(game, shards):
    bench, chance = planted.bench(game), random.Random(shards)
    readings = {id: list(r.readings)[-1] for id, r in bench.spec.rulings.items() if r.readings}
    roles = chance.sample(bench.engine.roles, 4)
    declared = {
        "declared": {},
        "roles": roles,
        "events": [],
        "windows": [],
        "capabilities": ["refusals", "legal"],
    }
    reference, sent = planted.engine(game, None, readings, **declared), []
    with planted.lighter(["sweeps"]):
        report = api.check(
            lambda asked: sent.append(asked) or reference(asked), shard=f"1/{shards}", cases=100
        )
    assert report.ok, formats.text(report)
    seated = {
        p["role"] for request in sent if request["type"] == "load" for p in request["position"]["players"]
    }
    stops = {request["stop"]["window"] for request in sent if request.get("stop")}
    assert seated <= set(roles) and stops <= set(bench.profile.windows) and "'airlift'" not in str(sent)


@pytest.mark.parametrize("game", catalogue())
def test_a_profile_names_only_what_the_game_has(game):
    bench = planted.bench(game)
    spec, profile = bench.spec, bench.profile
    editions = [
        planted.bench(id).spec for id, entry in catalogue().items() if entry.folder == bench.entry.folder
    ]
    rules = {id for other in editions for id in (*other.rows, *other.exceptions, *other.constants)}
    rulings = {id for other in editions for id in other.rulings}
    guards = {f"{row.id}/{clause.name}" for row in spec.rows.values() for clause in row.clauses}
    state = bench.quick_reader.read({}).state
    assert {*profile.settled, *profile.open_at_setup.values()} <= rulings
    assert {*profile.stops, *profile.windows} <= {*windows_of(spec)} and {*profile.starts} <= {*spec.layers}
    for need in profile.needs:
        assert need.name in {*rulings, *bench.engine.roles, "legal"}
        assert all(any(matches(id, [pattern]) for id in rules) for pattern in need.rows), need
        assert all(any(matches(id, [pattern]) for id in guards) for pattern in need.refusals), need
        for id, row in spec.rows.items():
            if matches(id, need.rows) or any(matches(f"{id}/{c.name}", need.refusals) for c in row.clauses):
                bench.condition(need.when or "true", id)
    for suspect in profile.suspects:
        assert {suspect.rule, *(suspect.fired or ())} <= rules
        assert {field.split(".")[0] for field in suspect.fields} <= {*profile.fields, "error"}
        assert bench.holds(suspect.when, state) in (True, False)


@pytest.mark.parametrize("field", ["player_discard", "boxed_cards"])
def test_an_event_that_the_deck_s_size_counts_is_not_left_out_for_an_engine_that_lacks_it(field):
    whole = planted.bench("on-the-brink")
    bench = Bench(whole.entry, whole.spec, Greeting(id=0, format=1, game=whole.spec.id, events=["forecast"]))
    assert lacking(bench, {field: ["airlift"]}) == "airlift"
    assert lacking(bench, {field: ["forecast"]}) is None
