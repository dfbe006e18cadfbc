import sys

import pytest

from pandemic_spec.model.compiler import playouts
from support import ROOT, cli, write

TOY = ("--spec", ROOT / "tests" / "toy")


def simulated(*arguments):
    ran = cli("simulate", "--json", *arguments)
    assert ran.status == 0, ran.err
    assert ran.json["seconds"] >= 0
    return {key: value for key, value in ran.json.items() if key != "seconds"}


@pytest.mark.slow
def test_a_seed_gives_the_same_report_on_any_engine_and_number_of_workers():
    report = simulated("--games", 120, "--seed", 5)
    slowly = simulated("--games", 120, "--seed", 5, "--jobs", 2, "--engine", "Python")
    assert (report["engine"], slowly) == ("native", report | {"engine": "python"})
    assert simulated(*TOY, "--games", 20_000, "--jobs", 2) == simulated(*TOY, "--games", 20_000)
    assert simulated(*TOY, "--seed", 5)["coverage"] != simulated(*TOY, "--seed", -5)["coverage"]
    assert report["games"] == sum(report["outcomes"].values()) == 120
    assert report["coverage"]["setup.seed"] == 9 * 120


@pytest.mark.slow
def test_players_and_difficulty_reach_the_set_up():
    coverage = simulated("--games", 3, "--players", 3, "--difficulty", "heroic")["coverage"]
    assert (coverage["setup.deal"], coverage["setup.stack-pile"]) == (3 * 9, 3 * 6)


@pytest.mark.parametrize(
    "arguments",
    [
        ("--players", 5),
        ("--difficulty", "impossible"),
        ("--games", 0),
        ("--game", "chess"),
        ("--engine", "c"),
    ],
)
def test_bad_input(arguments):
    assert cli("simulate", *arguments).status == 2


@pytest.mark.parametrize("engine", ["native", "python"])
def test_a_game_past_the_limit_is_unfinished(monkeypatch, engine):
    monkeypatch.setattr(playouts, "STEPS", 1)
    assert simulated(*TOY, "--games", 2, "--engine", engine)["outcomes"] == {"unfinished": 2}


def test_python_plays_where_native_code_cannot_and_the_report_says_why(monkeypatch):
    native = simulated(*TOY, "--games", 5)
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    for name in ("engine", "module"):
        monkeypatch.delitem(sys.modules, f"pandemic_spec.model.compiler.native.{name}")
    report = simulated(*TOY, "--games", 5)
    assert report["engine"] == "python" and "wasmtime cannot be loaded" in report["why_not_native"]
    assert report["coverage"] == native["coverage"]
    assert "on generated Python" in cli("simulate", *TOY, "--games", 5).out
    assert cli("simulate", *TOY, "--engine", "native").status == 2


@pytest.mark.slow
def test_a_fault_is_named(tmp_path):
    overlay = write(
        tmp_path / "greedy.yaml",
        "title: Greedy\nreplace: {rows: [{id: action.pass, do: ['remove(paris, stations)']}]}",
    )
    ran = cli("simulate", "--games", 20, "--overlay", overlay)
    assert ran.status == 2 and "action.pass" in ran.err and "stations is short of paris" in ran.err
