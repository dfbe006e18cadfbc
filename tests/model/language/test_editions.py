"""A new edition or expansion is YAML alone."""

import re
import shutil

import pytest

from pandemic_spec.model import BadInput, games, load
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.rulebook.generate import generate
from support import ROOT, cli, copy_of, rewrite, write

EXPANSION = ROOT / "docs" / "examples" / "fifth-colour.yaml"
HEIR = """\
title: Long cures
extends: pandemic-2013
replace: {constants: [{id: cure_size, value: 6}]}
excludes:
  scenarios: {share: It is left out for the test.}
  questions: {how-to-win: So is this.}
  claims: {quarantine-protects: And this.}
  records: {earliest-win: And this.}
"""


@pytest.fixture
def spec(tmp_path):
    return copy_of(tmp_path, "pandemic")


def edition(spec, id, text):
    return write(spec / "pandemic" / "editions" / f"{id}.yaml", text)


def answers(spec, *arguments):
    ran = cli("ask", "--json", "--spec", spec, *arguments)
    assert ran.status == 0, ran.err
    return ran.json["answers"]


@pytest.mark.thorough
def test_an_edition_has_what_each_of_its_forebears_changed(spec):
    edition(spec, "short", HEIR)
    write(
        spec / "pandemic/editions/a-shorter/1.yaml",
        "extends: short\ngame: {difficulties: {easy: {epidemics: 4}}}",
    )
    write(spec / "pandemic/editions/a-shorter/2.yaml", "replace: {constants: [{id: hand_limit, value: 4}]}")
    tables = load("a-shorter", spec=spec).spec
    assert (tables.constants["hand_limit"].value, tables.constants["cure_size"].value) == (4, 6)
    assert "role.quarantine-specialist.protect" in tables.exceptions and "easy" in tables.difficulties
    assert "quarantine-protects" not in tables.invariants and "cubes-conserved" in tables.invariants
    assert cli("lint", "--spec", spec).status == 0


@pytest.mark.slow
def test_an_edition_inherits_scenarios_and_questions_but_for_those_it_excludes(spec):
    edition(spec, "short", HEIR)

    def played(game):
        roles = [spec / "pandemic" / "scenarios" / name for name in ("actions.yaml", "roles.yaml")]
        results = cli("run", "--json", "--spec", spec, *roles).json["results"]
        return {each["id"] for each in results if each["game"] == game}

    def found(game, id):
        return id in [
            each["id"] for each in cli("rule", "--json", "--spec", spec, "-g", game, id).json["matches"]
        ]

    assert played("pandemic-2013") - played("short") == {"share"} and played("short") < played(
        "pandemic-2013"
    )
    assert found("pandemic-2013", "how-to-win") and not found("short", "how-to-win")
    assert found("short", "epidemic-is-not-replaced")


@pytest.mark.slow
def test_a_users_scenario_is_run_on_an_heir_only_if_that_is_asked_for(spec, tmp_path):
    edition(spec, "short", HEIR)
    mine = write(tmp_path / "mine.yaml", "{id: mine, games: pandemic-2013, when: [drive miami]}")
    for options, game in (((), "pandemic-2013"), (("--game", "short"), "short")):
        ran = cli("run", "--json", "--spec", spec, *options, mine)
        assert [each["game"] for each in ran.json["results"]] == [game]


def test_a_house_rule_for_an_edition_fits_its_heir(spec):
    edition(spec, "short", HEIR)
    rules = load("short", spec=spec, overlays=[ROOT / "docs" / "examples" / "bigger-hands.yaml"])
    assert rules.spec.constants["hand_limit"].value == 8


@pytest.mark.thorough
def test_adding_a_file_or_a_game_changes_no_bare_command(spec):
    edition(spec, "zzz", HEIR)
    edition(spec, "aaa", "title: From scratch\nreplace: {constants: [{id: hand_limit, value: 9}]}")
    shutil.copytree(ROOT / "tests" / "toy" / "orchard", spec / "orchard")
    assert [each["game"] for each in answers(spec, "? drive miami")] == ["pandemic-2008", "pandemic-2013"]
    assert cli("simulate", "--json", "--games", 1, "--spec", spec).json["game"] == "pandemic-2013"
    assert cli("rule", "--json", "--spec", spec, "hand_limit").json["matches"][0]["game"] == "pandemic-2013"
    assert set(games(spec)) == {"aaa", "zzz", "orchard", "pandemic-2008", "pandemic-2013", "on-the-brink"}


@pytest.mark.thorough(sample=6)
@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("title: T\nextends: pandemic-2031", 2, "Did you mean 'pandemic-2013'?"),
        ("title: T\nextends: short", 2, "short cannot extend short"),
        (
            "extends: pandemic-2013\nexcludes:\n  scenarios:\n    shaer: No reason.",
            4,
            "Did you mean 'share'?",
        ),
        ("extends: pandemic-2013\nexcludes:\n  claims:\n    nothing: No reason.", 4, "has no 'nothing'"),
        ("extends: pandemic-2013\ngame:\n  turn: {ends: turn.nxt}", 3, "Did you mean 'turn.next'?"),
    ],
)
def test_a_wrong_edition_is_a_fault_at_its_line(spec, text, line, message):
    path = edition(spec, "short", text)
    ran = cli("lint", "--spec", spec)
    assert ran.status == 2 and f"{path}:{line}: " in ran.out and message in ran.out


def test_a_house_rule_extends_nothing(tmp_path):
    with pytest.raises(BadInput, match="only an edition has 'extends'"):
        load("pandemic-2013", overlays=[write(tmp_path / "rule.yaml", HEIR)])


@pytest.mark.slow
def test_one_colour_may_have_fewer_cubes(spec):
    (spec / "pandemic" / "claims-figures.yaml").write_text("format: 1")
    rewrite(spec, r"\{cubes_per_colour\}", "so many")
    rewrite(
        spec,
        r"(?<!id: )(?<!OUR: )\bcubes_per_colour\b",
        "cubes_per_colour[colour]",
        "*.yaml",
        "tables/*",
    )
    counts = "type: Colour -> 1..48\n    value: {blue: 24, yellow: 12, black: 24, red: 24}"
    rewrite(spec, r"type: 1..48\n    value: 24", counts, "components.yaml")
    (answer,) = answers(spec, "-g", "2013", "kinshasa=3 ? infect kinshasa")
    assert answer["position"]["supply"] == {"blue": 24, "yellow": 6, "black": 24, "red": 24}
    assert "The game has 12." in cli("ask", "--spec", spec, "lima=3 supply.yellow=10").err


@pytest.mark.slow
def test_a_fifth_colour_is_asked_about(spec):
    shutil.copy(EXPANSION, spec / "pandemic" / "editions")
    assert cli("lint", "--spec", spec).status == 0
    (answer,) = answers(spec, "-g", "fifth-colour", "sydney=3 ? infect sydney")
    assert answer["position"]["cubes"]["los-angeles"]["purple"] == answer["position"]["outbreaks"] == 1
    (answer,) = answers(spec, "-g", "fifth-colour", "cured=blue,yellow,black,red ? pass")
    assert answer["position"]["result"] == "playing"


@pytest.mark.thorough
def test_a_fifth_colour_is_proved(spec):
    shutil.copy(EXPANSION, spec / "pandemic" / "editions")
    assert cli("prove", "--spec", spec, "-g", "fifth-colour", "--out", spec / "out").status == 0


@pytest.mark.thorough
def test_a_fifth_colour_has_its_own_book(spec):
    shutil.copy(EXPANSION, spec / "pandemic" / "editions")
    site = generate(spec)
    pages = {name: text for name, text in site.files.items() if name.startswith("fifth-colour/")}
    assert site.problems == [] and list(catalogue(spec))[2:] == ["fifth-colour", "on-the-brink"]
    assert "There are 5 diseases" in pages["fifth-colour/components.md"]
    assert "purple a pentagon" in pages["fifth-colour/components.md"]
    assert re.search(r'class="piece purple" fill="purple"', pages["fifth-colour/components.md"])
    assert [name for name in pages if "against" in name] == ["fifth-colour/against-pandemic-2013.md"]
