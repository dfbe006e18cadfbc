"""Two bugs are two findings, one crash is one, and an accepted bug excuses no other."""

import planted
import pytest
import yaml

from pandemic_spec.properties.conformance import scenarios
from pandemic_spec.properties.conformance.api import check
from pandemic_spec.properties.conformance.cases import Case, Line, cast
from pandemic_spec.properties.conformance.causes import Causes
from pandemic_spec.properties.conformance.deals import nearest_deal
from pandemic_spec.properties.conformance.findings import Findings
from pandemic_spec.properties.conformance.known import KnownFile, known_text
from pandemic_spec.properties.conformance.positions import Difference
from pandemic_spec.properties.conformance.trials import Failure
from support import write

GAME = "pandemic-2013"
DISCARD, ARRIVE, PAY = "move(to, hand[current], player_discard)", "at[pawn] = to", "actions_left -= 1"
FREE, FREE_TO_PARIS = "actions_left -= 0", "actions_left -= 0 if to == paris else 1"
KEPT_FOR_PARIS = "move({to} - {paris}, hand[current], player_discard)"
FREE_TO_LIMA = "actions_left -= 0 if to == lima else 1"
FREE_TO_BOTH = "actions_left -= 0 if to in {lima, paris} else 1"
CASES = """
- {id: own, games: pandemic, given: {players: [{hand: [lima]}, {}]}, when: [direct-flight lima]}
- id: other
  games: pandemic
  given: {players: [{hand: [paris]}, {}]}
  when: [direct-flight paris]
- id: long
  games: pandemic
  given: {players: [{hand: [lima, santiago]}, {}], cubes: {santiago: 2}}
  when: [direct-flight lima, drive santiago, treat yellow, build]
"""


def flights(*effects, **others):
    rows = [{"id": "move.direct-flight", "do": list(effects)}]
    rows += [{"id": f"action.{verb}", "do": do} for verb, do in others.items()]
    return planted.engine(GAME, {"replace": {"rows": rows}})


@pytest.fixture
def run(tmp_path, monkeypatch):
    own = list(scenarios.cases_in(planted.bench(GAME), [write(tmp_path / "cases.yaml", CASES)]))

    def run(engine, known="", **settings):
        entries = KnownFile(**(yaml.safe_load(known) or {})).known
        skip = ["sweeps", "setups", "aimed"]
        return planted.run(GAME, engine, skip, own, known=entries, **({"cases": 0} | settings))

    return run


def found(report):
    return [(finding.rule, finding.known) for finding in report.findings]


def test_two_bugs_in_one_rule_are_two_findings(run):
    report = run(flights(KEPT_FOR_PARIS, ARRIVE, FREE))
    wrong = [{each["path"] for each in finding.examples[0].differences} for finding in report.findings]
    assert found(report) == [("move.direct-flight", False)] * 2
    assert wrong[0] == {"actions_left"} and "p1.hand" in wrong[1]


@pytest.mark.slow
def test_a_case_goes_on_after_its_first_failure(run):
    report = run(flights(DISCARD, ARRIVE, FREE, treat=[PAY]))
    assert [rule for rule, _ in found(report)] == ["move.direct-flight", "action.treat"]
    assert report.counts["failed"] == 3


@pytest.mark.slow
def test_one_crash_is_one_finding_and_hides_no_wrong_answer(run):
    engine = flights(DISCARD, ARRIVE, FREE_TO_PARIS)

    def answer(request):
        step = request.get("step", {})
        if step.get("args") in (["lima"], ["santiago"], ["yellow"]):
            return {"error": f"TypeError: no {step['args'][0]} at 3\n    at look (engine.js:12:5)"}
        return engine(request)

    assert [finding.errored for finding in run(answer).findings] in ([True, False], [False, True])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "both"),
    [
        ((DISCARD, ARRIVE, FREE), (KEPT_FOR_PARIS, ARRIVE, FREE)),
        ((DISCARD, ARRIVE, FREE_TO_LIMA), (DISCARD, ARRIVE, FREE_TO_BOTH)),
        ((DISCARD, ARRIVE, FREE), (ARRIVE, FREE)),
    ],
    ids=["another field", "another case", "the same case"],
)
def test_a_second_bug_in_an_accepted_rule_fails_the_run(run, first, both):
    known = known_text(run(flights(*first)))
    assert run(flights(*first), known).ok
    report = run(flights(*both), known)
    assert found(report) == [("move.direct-flight", True), ("move.direct-flight", False)]
    assert run(flights(*both), known_text(report, known)).ok


def test_an_entry_with_no_scenario_excuses_its_whole_rule(run):
    assert run(flights(KEPT_FOR_PARIS, ARRIVE, FREE), "known: [{rule: move.direct-flight}]").ok


@pytest.mark.slow
def test_an_accepted_bug_stays_accepted_on_other_seeds(run):
    engine = flights(ARRIVE, PAY)
    known = known_text(run(engine))
    reports = [run(engine, known, seed=seed, cases=12) for seed in (1, 2)]
    assert all(report.ok for report in reports)
    assert sum(report.stages["generated"]["known"] for report in reports)


@pytest.mark.slow
@pytest.mark.parametrize("keeps_its_games", [True, False])
def test_a_power_that_a_new_game_lacks_is_found(keeps_its_games):
    """An adapter that throws its new games away is not blamed for that."""
    engine, other = (planted.engine(GAME, roles=["operations-expert", "medic"]) for _ in range(2))
    is_new = False

    def answer(request):
        nonlocal is_new
        is_new = {"setup": True, "load": False}.get(request["type"], is_new)
        if request["type"] == "setup" and not keeps_its_games:
            return other(request)
        if is_new and request.get("step", {}).get("verb") == "operations-flight":
            return {"refused": "used already"}
        return engine(request)

    with planted.lighter(["sweeps", "scenarios", "generated"]):
        report = check(answer, shard="1/4")
    assert found(report) == [("role.operations-expert.fly", False)] * keeps_its_games


def test_a_long_traceback_keeps_its_last_lines_and_is_one_finding(run):
    engine = planted.shared_engine(GAME)

    def answer(request):
        if "step" not in request:
            return engine(request)
        city = "".join(request["step"]["args"])
        callers = f'  File "engine.py", line {len(city)}, in play\n    turn()\n' * 40
        end = f'  File "cards.py", line 67, in pay\nTypeError: {city.title()}Card.pay() needs a hand'
        return engine(request) if city == "chicago" else {"error": f"Traceback:\n{callers}{end}"}

    [finding] = run(answer).findings
    assert finding.cases == 3 and finding.examples[0].problem.endswith("needs a hand")


def findings_in(tmp_path, cases, answer):
    own = list(scenarios.cases_in(planted.bench(GAME), [write(tmp_path / "own.yaml", cases)]))
    return planted.run(GAME, answer, ["sweeps", "setups", "aimed"], own, cases=0).findings


def case(given, *steps):
    return yaml.safe_dump([{"id": f"c{len(str(steps))}", "games": GAME, "given": given, "when": list(steps)}])


def lax(accepts, refuses=lambda step: False):
    """The tables, but for the steps that it lets pass or turns down. An event must still be held."""
    engine = planted.shared_engine(GAME)

    def answer(request):
        step = request.get("step")
        if step and refuses(step):
            return {"refused": "no"}
        reply = engine(request)
        is_held = "refused" in reply and not reply["refused"].startswith("Nobody")
        return {"position": {}} if is_held and accepts(step) else reply

    return answer


def test_a_forecast_that_is_not_checked_is_one_finding(tmp_path):
    given = {"players": [{"hand": ["forecast"]}, {}], "infection_deck": [["tokyo"]]}
    orders = ["forecast tokyo", "forecast lima osaka cairo delhi essen paris"]
    cases = "".join(case(given, {"refused": order}) for order in orders)
    engine = lax(lambda step: step["verb"] == "forecast")
    assert [finding.cases for finding in findings_in(tmp_path, cases, engine)] == [2]


def test_a_wrong_refusal_of_another_sort_of_step_is_a_second_finding(tmp_path):
    given = {"players": [{"role": "dispatcher", "hand": ["atlanta"]}, {"at": "lima"}]}
    cases = case(given, {"refused": "charter-flight tokyo pawn=p2"}) + case(given, "charter-flight tokyo")

    def moves(pawn):
        return lambda step: step["verb"] == "charter-flight" and step["options"]["pawn"] == pawn

    problems = [
        each.examples[0].problem for each in findings_in(tmp_path, cases, lax(moves("p2"), moves("p1")))
    ]
    assert sorted(problem.split()[2] for problem in problems) == ["accepts", "refuses"]


@pytest.mark.slow
def test_a_wrong_epidemic_is_not_blamed_on_a_full_hand(tmp_path):
    hand = ["essen", "london", "paris", "lima", "cairo", "tokyo", "delhi"]
    given = {"players": [{"hand": hand}, {}], "actions_left": 1}
    engine = planted.shared_engine(GAME)

    def answer(request):
        reply = engine(request)
        if "step" in request and "position" in reply:
            reply["position"]["cubes"].pop("lagos", None)
        return reply

    cases = case(given, "pass", "draw epidemic", "draw osaka", "epidemic lagos")
    assert [finding.rule for finding in findings_in(tmp_path, cases, answer)] == ["epidemic.infect"]


@pytest.mark.parametrize(
    ("given", "steps", "kind", "field", "is_the_map"),
    [
        ({"players": [{"at": "osaka"}, {}]}, ["drive tokyo"], "refused", None, True),
        ({"players": [{"at": "seoul"}, {}]}, ["drive tokyo"], "refused", None, False),
        ({"players": [{}, {}], "actions_left": 1}, ["pass"], "differs", "supply", True),
        ({"players": [{}, {}], "actions_left": 1}, ["pass"], "differs", "infection_deck", False),
    ],
)
def test_a_wrong_link_excuses_only_what_it_could_cause(given, steps, kind, field, is_the_map):
    bench = planted.bench(GAME)
    findings = Findings(bench)
    findings.new("neighbours")
    findings.blame_entries("neighbours", {frozenset(["osaka", "tokyo"])})
    plan = scenarios.planned(bench, Case("link", cast(bench, given), tuple(map(Line, steps))))
    exchange = next(each for each in plan.exchanges[1:] if not each.is_illegal)
    wrong = (Difference("cubes", "cubes.tokyo.red", 1, 0), Difference(field, field, 1, 0)) if field else ()
    assert bool(findings.covering(Failure(kind, plan, exchange, wrong))) == is_the_map


def test_playing_on_too_soon_is_one_symptom_whatever_is_drawn():
    bench = planted.bench(GAME)
    plan = scenarios.planned(bench, Case("on", cast(bench, {"players": [{}, {}]}), (Line("drive miami"),)))

    def symptom(*fields):
        wrong = tuple(Difference(field, field, 1, 0) for field in fields)
        return Causes(bench).symptom(Failure("differs", plan, plan.exchanges[-1], wrong))

    assert symptom("player_deck", "hand") == symptom("player_deck", "cubes") != symptom("hand")


@pytest.mark.parametrize("lists", [True, False])
def test_wrong_refusals_in_one_rule_are_told_apart_by_their_reasons(tmp_path, lists):
    reasons = {"lima": "p1 has 1 card, Lima", "new-york": "p1 has 2 cards, New York", "tokyo": "too far"}
    engine = planted.shared_engine(GAME)

    def answer(request):
        if (step := request.get("step")) and step["verb"] == "direct-flight":
            return {"refused": reasons[step["args"][0]]}
        reply = engine(request)
        if lists and "steps" in reply:
            reply["steps"] = [text for text in reply["steps"] if not text.startswith("direct-flight")]
        return reply

    cases = "".join(case({"players": [{"hand": [to]}, {}]}, f"direct-flight {to}") for to in reasons)
    found = [(finding.rule, finding.cases) for finding in findings_in(tmp_path, cases, answer)]
    assert found == [("move.direct-flight", 2), ("move.direct-flight", 1)]


def test_a_seventh_station_says_why_its_scenario_has_another_step(tmp_path):
    stations = ["atlanta", "lima", "cairo", "tokyo", "delhi", "essen"]
    given = {"players": [{"at": "paris", "hand": ["paris"]}, {}], "stations": stations}
    engine = lax(lambda step: step["text"] == "build")
    [example] = findings_in(tmp_path, case(given, "build from=lima"), engine)[0].examples
    assert example.scenario["title"].startswith("The engine accepts 'build', which is illegal.")
    assert example.scenario["title"].endswith(f"before the legal '{example.scenario['when'][-1]}'.")


@pytest.mark.parametrize("stray", ["epidemic", "a second copy"])
def test_the_nearest_deal_keeps_the_cards_that_were_dealt_rightly(stray):
    asked = {"type": "setup", "id": 1, "players": [{"role": "medic"}, {"role": "scientist"}], "options": {}}
    position = planted.shared_engine(GAME)(asked)["position"]
    first, second = (player["hand"] for player in position["players"])
    first[0] = stray if stray == "epidemic" else first[1]
    hands = nearest_deal(planted.bench(GAME), asked, position).state["hand"]
    assert hands["p1"] > set(first[1:]) and hands["p2"] == set(second)
