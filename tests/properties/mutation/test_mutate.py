import shutil

import pytest

from pandemic_spec.model import limits
from pandemic_spec.model.language.catalogue import catalogue
from support import TOY, cli, write


def mutate(*arguments, spec=TOY):
    return cli("mutate", "--spec", spec, "--jobs", 1, *arguments)


def verdicts(ran):
    return {
        result["id"]: (result["status"], result["by"], result["detail"]) for result in ran.json["results"]
    }


def toy_with_reasons(folder, text):
    shutil.copytree(TOY, folder / "spec")
    write(folder / "spec" / "orchard" / "mutation" / "equivalent.yaml", text)
    return folder / "spec"


def reason_for(id):
    return f"format: 1\nequivalent:\n  - why: Nobody can tell.\n    mutants: ['{id}']\n"


@pytest.mark.thorough(sample=2)
@pytest.mark.parametrize(
    ("check", "killer"),
    [(None, "scenarios"), pytest.param("stateful", "stateful", marks=pytest.mark.slow), ("proofs", "proofs")],
)
def test_the_cheapest_check_asked_for_is_the_killer(check, killer):
    ran = mutate("--rule", "pick", "--json", *(["--check", check] if check else []))
    status, by, detail = verdicts(ran)["pick/do without basket += taken"]
    assert (status, by) == ("killed", killer)
    assert check is None or detail == "fruit-conserved"


def test_the_counts_add_up_and_survivors_fail_the_run():
    ran = mutate("--check", "scenarios", "--json")
    report = ran.json
    apart = report["equivalent"] + report["ill_typed"] + report["timed_out"]
    assert report["mutants"] == len(report["results"]) == report["killed"] + report["survived"] + apart
    assert report["score"] == report["killed"] / (report["killed"] + report["survived"]) < 0.98
    assert (ran.status, report["passed"]) == (1, False)
    assert verdicts(ran)["lose/arrived dropped"] == ("equivalent", "proof", "")
    assert verdicts(ran)["take-dice/do dice_due = 2 => dice_due = 3"][0] == "ill-typed"
    survivor = next(id for id, verdict in verdicts(ran).items() if verdict[0] == "survived")
    shown = mutate("--check", "scenarios", "--target", 10)
    assert shown.status == 0 and survivor in shown.out.partition("Survived")[2]


def test_a_sample_follows_its_seed():
    first, again, other = (
        mutate("--check", "scenarios", "--sample", 6, "--seed", s, "--json") for s in (1, 1, 2)
    )
    assert first.json["mutants"] == 6 and first.json == again.json
    assert verdicts(first).keys() != verdicts(other).keys()


@pytest.mark.slow
def test_workers_give_the_same_verdicts(monkeypatch):
    monkeypatch.setattr("pandemic_spec.properties.mutation.running._WORTH_A_WORKER", 1)
    asked = ("mutate", "--spec", TOY, "--check", "scenarios", "--rule", "pick", "--json")
    assert cli(*asked, "--jobs", 2).json == cli(*asked, "--jobs", 1).json


def test_meeting_a_limit_is_no_kill_but_a_true_loop_is(monkeypatch):
    asked, id = ("--check", "scenarios", "--rule", "win", "--json"), "win/do without result = won"
    assert verdicts(mutate(*asked))[id][:2] == ("killed", "scenarios")
    monkeypatch.setattr(limits, "FORCED_STEPS", 20)
    ran = mutate(*asked)
    assert verdicts(ran)[id][0] == "timed-out" and ran.json["timed_out"] >= 1


def test_a_scenario_that_the_real_tables_fail_kills_nothing(tmp_path):
    spec = toy_with_reasons(tmp_path, "format: 1\nequivalent: []\n")
    wrong = "id: wrong\ngames: [orchard]\nwhen: [pick]\nthen: {basket: 5}\n"
    write(spec / "orchard" / "scenarios" / "orchard.yaml", wrong)
    ran = mutate("--check", "scenarios", "--rule", "pick", "--json", spec=spec)
    assert ran.json["killed"] == 0
    assert ran.json["unusable_scenarios"] == [{"game": "orchard", "id": "wrong"}]


def test_a_house_rule_is_mutated_too(tmp_path):
    overlay = write(
        tmp_path / "bold.yaml", "replace:\n  rows:\n    - {id: scare, require: {unused: {test: crow < 2}}}\n"
    )
    ran = mutate("--overlay", overlay, "--rule", "scare", "--check", "scenarios", "--json")
    assert "scare/unused crow < 2 => crow <= 2" in verdicts(ran)


def test_a_written_reason_makes_a_survivor_equivalent(tmp_path):
    asked = ("--check", "proofs", "--rule", "sides", "--json")
    assert verdicts(mutate(*asked))["sides[sun] 4 => 5"][0] == "survived"
    ran = mutate(*asked, spec=toy_with_reasons(tmp_path, reason_for("sides[sun] 4 => 5")))
    assert verdicts(ran)["sides[sun] 4 => 5"] == ("equivalent", "reason", "Nobody can tell.")


@pytest.mark.parametrize(
    ("id", "cause"),
    [("pick/ladder dropped", "no such mutant"), ("pick/do without basket += taken", "killed")],
)
def test_a_stale_reason_fails_the_run(tmp_path, id, cause):
    spec = toy_with_reasons(tmp_path, reason_for(id))
    ran = mutate("--check", "scenarios", "--rule", "pick", "--target", 0, spec=spec)
    assert ran.status == 1 and "equivalent.yaml:4" in ran.out and cause in ran.out.partition("Stale")[2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\nequivalent: []\n", "format 2 is newer"),
        ("format: 1\nequivalent:\n  - mutants: [a]\n", "why' is missing"),
        ("format: 1\nequivalent:\n  - {why: So., mutants: [a, a]}\n", "is also at"),
        ("format: 1\nequivalent:\n  - {why: So., games: orchid, mutants: a}\n", "Did you mean 'orchard'"),
        ("- a\n", "equivalent.yaml"),
    ],
)
def test_bad_reasons(tmp_path, text, cause):
    ran = mutate(spec=toy_with_reasons(tmp_path, text))
    assert ran.status == 2 and cause in ran.err


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [(("--rule", "pik"), "'pick'"), (("--check", "prof"), "'proofs'"), (("--sample", 0), "0")],
)
def test_bad_options(arguments, hint):
    ran = mutate(*arguments)
    assert ran.status == 2 and hint in ran.err


@pytest.mark.thorough
def test_a_seeded_sample_of_every_game_dies():
    ran = cli("mutate", "--sample", 400, "--seed", 1, "--check", "scenarios", "--check", "stateful", "--json")
    assert [result["id"] for result in ran.json["results"] if result["status"] == "timed-out"] == []
    assert ran.json["games"].keys() == catalogue().keys() and ran.json["stale"] == []
    assert ran.json["score"] >= 0.98 and ran.status == 0


@pytest.mark.thorough
def test_the_conformance_kit_catches_a_mutant():
    ran = cli(
        "mutate",
        "-g",
        "pandemic-2013",
        "--rule",
        "role.scientist.cure",
        "--check",
        "conformance",
        "--jobs",
        1,
        "--json",
    )
    assert verdicts(ran)["role.scientist.cure removed"][:2] == ("killed", "conformance")
