"""Every entry of the register is well founded, and its check is rerun."""

from functools import cache

import pytest

from pandemic_spec.model import games, load
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.expressions import Checker
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.language.scope import Scope
from pandemic_spec.model.notation.referee import Ambiguous
from pandemic_spec.model.queries.lookup.articles import Shelf, items
from pandemic_spec.model.queries.lookup.register import Register
from pandemic_spec.model.scenarios.files import Case, cases
from pandemic_spec.model.scenarios.records import load_records
from pandemic_spec.model.scenarios.running import run_case
from support import cli

every_game = pytest.mark.parametrize("game", games())


@cache
def spec_of(game):
    return load(game).spec


@cache
def asked(game):
    return Register(catalogue()[game]).questions(spec_of(game))


@cache
def scenarios(game):
    spec = load(game).spec
    return {case.scenario.id: case for case in cases(catalogue()[game].scenarios) if case.is_for(spec)}


def checks(game, kind):
    return [(question["id"], check) for question in asked(game) for check in question["check"].get(kind, ())]


@every_game
def test_no_question_has_the_id_of_a_rule(game):
    assert Register(catalogue()[game]).written.keys() & items(spec_of(game)).keys() == set()


@every_game
def test_every_entry_has_a_reason_a_standing_a_source_and_a_check_for_this_edition(game):
    lacking, family = [], catalogue()[game].editions
    for entry in [*asked(game), *(a for a in Shelf(spec_of(game)).articles() if a["kind"] == "ruling")]:
        check = entry["check"]
        named = [*check.get("scenarios", ()), *check.get("inevitable", ())]
        # A ruling that the editions share may be one that only some of them can bring about.
        editions = family if entry["kind"] == "ruling" else [game]
        shown = any(id in scenarios(edition) for id in named for edition in editions)
        checked = shown or check.keys() - {"scenarios", "inevitable"}
        parts = {
            "why": entry["why"],
            "standing": entry["standing"],
            "source": entry["sources"] or entry["id"] == "expansions",
            "check": checked,
            "constants filled in": "{" not in entry["title"] + entry["answer"] + entry["why"],
        }
        lacking += [(entry["id"], name) for name, present in parts.items() if not present]
    assert lacking == []


@pytest.mark.slow
@every_game
def test_the_scenarios_of_the_questions_pass(game):
    ids = {id for kind in ("scenarios", "inevitable") for _, id in checks(game, kind)} & set(scenarios(game))
    assert ids
    assert [id for id in sorted(ids) if not run_case(scenarios(game)[id], spec_of(game)).passed] == []
    assert {id for id in scenarios(game) if id.startswith("faq-")} - ids == set()


@every_game
def test_the_records_that_questions_cite_are_kept(game):
    """The records' own tests replay and prove them."""
    kept = {record.id for record in load_records(catalogue()[game], load_spec(catalogue()[game]))}
    assert {id for _, id in checks(game, "records")} - kept == set()


@every_game
def test_the_conditions_over_the_components_hold(game):
    machine, checker = load(game).machine, Checker(Scope.of(spec_of(game)))
    conditions = checks(game, "holds")
    assert conditions
    assert [c for c in conditions if not machine.value(checker.condition(c[1]), machine.initial())] == []


@pytest.mark.thorough
@every_game
def test_the_odds_are_what_the_command_computes(game):
    stated = [odds for _, odds in checks(game, "odds")]
    computed = [
        cli("odds", odds["ask"], "--of", odds["of"], "--game", game, "--json").json for odds in stated
    ]
    assert stated
    assert [found["answers"][0]["probability"] for found in computed] == [odds["is"] for odds in stated]


@pytest.mark.parametrize(
    ("players", "percentages"), [(2, [2.0, 0, 5.7]), (3, [0, 0, 1.2]), (4, [2.0, 0, 5.7])]
)
def test_the_odds_of_two_epidemics_in_one_draw_over_a_whole_deck(players, percentages):
    found = []
    for epidemics in (4, 5, 6):
        # The chances of no such draw so far, with the latest pile's epidemic on its last card or elsewhere.
        last, elsewhere, above = 0, 1, 0
        for size in load("pandemic-2013").setup(players, epidemics=epidemics, seed=0)["player_deck"]:
            doubled = last / size if above % 2 else 0
            last, elsewhere = (last + elsewhere) / size, (last + elsewhere) * (size - 1) / size - doubled
            above += size
        found.append(round(100 * (1 - last - elsewhere), 1))
    assert found == percentages


def choices(position):
    """Every position that the current player's actions can end in."""
    seen, waiting, ends = {position}, [position], []
    while waiting:
        here = waiting.pop()
        if here.phase != "actions":
            ends.append(here)
            continue
        fresh = {here.after(move) for move in here.referee.machine.moves(here.state)} - seen
        seen |= fresh
        waiting += fresh
    return ends


def results_of_every_choice(game, id):
    scenario = scenarios(game)[id].scenario
    steps = [step for step in scenario.when if isinstance(step, str)]
    cut = steps.index("end-actions")
    position = load(game).position(scenario.given)
    for step in steps[:cut]:
        position = position.apply(step)
    ends, results = choices(position), set()
    for end in ends:
        for step in steps[cut + 1 :]:
            end = end.apply(step)
        while end.window:
            end = end.apply("continue")
        results.add(end.result)
    assert len(ends) > 50
    return results


@pytest.mark.thorough
def test_no_choice_of_actions_changes_an_inevitable_result():
    claims = [(game, id) for game in games() for _, id in checks(game, "inevitable") if id in scenarios(game)]
    assert claims
    for game, id in claims:
        assert results_of_every_choice(game, id) == {scenarios(game)[id].scenario.then["result"]}


def passes_under(case, spec, ruling, reading):
    readings = {**case.scenario.readings, ruling: reading}
    try:
        return run_case(Case.of({**case.raw, "readings": readings}), spec).passed
    except Ambiguous:  # a step that the scenario has refused is legal here, in several ways
        return False


@pytest.mark.slow
@every_game
def test_each_reading_has_a_scenario_that_holds_under_it_and_fails_under_each_other(game):
    spec, unseparated = spec_of(game), []
    for ruling in (ruling for ruling in spec.rulings.values() if ruling.readings):
        shown = [scenarios(game)[id] for id in ruling.scenarios if id in scenarios(game)]
        holding = [{r for r in ruling.readings if passes_under(case, spec, ruling.id, r)} for case in shown]
        unseparated += [
            (ruling.id, one, other)
            for one in ruling.readings
            for other in ruling.readings
            if one != other and not any(one in held and other not in held for held in holding)
        ]
    assert any(ruling.readings for ruling in spec.rulings.values())
    assert unseparated == []


@pytest.mark.slow
def test_eight_outbreaks_from_one_card_need_both_the_medic_and_the_quarantine_specialist():
    """The first seven may touch no city but the eighth and those shielded, as no cube is left for one."""
    neighbours = spec_of("pandemic-2013").constants["neighbours"].value
    chains = {frozenset([city]) for city in neighbours}
    for _ in range(6):
        chains = {chain | {next_} for chain in chains for city in chain for next_ in neighbours[city] - chain}
    edges = {chain: set().union(*(neighbours[city] for city in chain)) - chain for chain in chains}
    assert min(map(len, edges.values())) > 2
    zones = [neighbours[city] | {city} for city in neighbours]
    assert min(len(edges[chain] - zone) for chain in chains for zone in zones if not zone & chain) == 2
