"""A game's Python reads its tables only through the names that the header declares."""

import re
import shutil
from pathlib import Path

import pytest

from pandemic_spec.model import cache, load
from pandemic_spec.model.drawing.painter import Scene, painter_for
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.folder import load_book
from pandemic_spec.model.queries.ask.answer import answer
from support import ROOT, cli, copy_of, rewrite, write

QUESTIONS = {
    "pandemic-2013": [
        "kinshasa=3 cured=red ? infect kinshasa",
        "epidemics_drawn=2 ? draw epidemic",
        "? build",
    ],
    "the-cure": ["regions.1.red=3 me.samples.red=1 ? infect red:1 red:1 blue:x", "? airlift 3 pawn=me"],
    "rapid-response": [
        "rooms.recycling=skipped,p1:water me@recycling:food ? assign food",
        "crises=true ? timer",
    ],
}


def internal(spec):
    """The names in the tables that no word of the language, a step or a question is spelt like."""
    schemas = "".join(path.read_text("utf-8") for path in (ROOT / "docs" / "schemas").iterdir())
    taken = {
        *re.findall(r'"(\w+)": \{', schemas),
        "phase",
        "result",
        "players",
        "bag",
        "top",
        "bottom",
        "rest",
    }
    words = " ".join([*spec.symbols, *spec.layers, *spec.rows, *QUESTIONS[spec.id]])
    return {*spec.state, *spec.constants, *spec.definitions} - taken - set(re.findall(r"\w+", words))


@pytest.mark.thorough(sample=3)
@pytest.mark.parametrize("game", QUESTIONS)
def test_renaming_what_is_internal_needs_no_python(tmp_path, game):
    usual = load(game)
    names, folder = internal(usual.spec), copy_of(tmp_path, usual.spec.family)
    assert len(names & set(usual.spec.modules.reads.values())) >= 10
    tables = "*.yaml", "tables/*", "editions/**/*.yaml"
    rewrite(folder, rf"(?<!\w-)\b({'|'.join(names)})\b(?!-\w)", r"\1zz", *tables)
    renamed, board = load(game, spec=folder), load_book(catalogue()[game]).board

    def told(rules, text):
        found = answer(rules.machine, text)
        scene = Scene(found.question.draft.state, found.attempt.state, found.attempt.trace)
        return repr((found.as_json(), painter_for(rules.machine, board).scene(scene))).replace("zz", "")

    for text in QUESTIONS[game]:
        assert told(renamed, text) == told(usual, text) and "<svg" in told(usual, text)


@pytest.mark.thorough(sample=4)
@pytest.mark.parametrize("name", ["stage", "current", "unseen_cards", "outbroken"])
def test_a_variable_renamed_throughout_passes_lint_and_answers(tmp_path, name):
    spec = copy_of(tmp_path, "pandemic")
    rewrite(spec, rf"(?<![\w-]){name}(?![\w-])", "renamed")
    assert cli("lint", "--spec", spec).status == 0
    assert cli("ask", "--spec", spec, "kinshasa=3 ? infect kinshasa").out.startswith(
        "Yes. The step is legal. Outbreaks"
    )
    assert "before-intensify" in cli("when", "--spec", spec, "resilient population").out


@pytest.mark.thorough(sample=8)
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "SHOWN: shown",
            "SHOWN: showm",
            "reads a variable name as SHOWN, and there is no 'showm'. Did you mean 'shown'?",
        ),
        (
            "OUTBROKEN: outbroken",
            "OUTBROKEN: due",
            "picture reads a variable set as OUTBROKEN, and 'due' is a variable bag",
        ),
        ("helper: pandemic", "helper: os", "there is no module 'os'"),
        (
            "stage_variable: stage",
            "stage_variable: outbreaks",
            "no variable that holds a name, called 'outbreaks'",
        ),
        ("headline: .cured", "headline: [cure", "Did you mean 'cured'?"),
        (r"cubes in \{0\}", "cubes in {city}", "'cubes' has no key {city}"),
        (r"editions: .pandemic-2008", "editions: [pandemic-2009", "there is no edition 'pandemic-2009'"),
    ],
)
def test_a_broken_contract_is_a_fault_in_the_header(tmp_path, old, new, message):
    spec = copy_of(tmp_path, "pandemic")
    rewrite(spec, old, new, "game.yaml")
    ran = cli("lint", "--spec", spec)
    assert ran.status == 2 and message in ran.out and re.search(r"game\.yaml:[0-9]+: ", ran.out)


@pytest.mark.slow
def test_a_house_rule_that_takes_away_what_a_module_reads_gets_a_notice(tmp_path):
    rule = "replace: {state: [{id: infections_aside, type: 'bag[City, 1]'}]}\ngames: pandemic-2013"
    options = ("--overlay", write(tmp_path / "rule.yaml", rule))
    ran = cli("lint", *options)
    assert ran.status == 0 and "short forms and defaults are off" in ran.out
    assert "short forms and defaults are off" in cli("ask", *options, "kinshasa=3").err


@pytest.mark.slow
def test_an_old_copy_that_has_drifted_gets_a_notice(tmp_path):
    shutil.unpack_archive(ROOT / "tests" / "samples" / "format-1" / "folders.zip", tmp_path)
    rewrite(tmp_path / "spec", r"\bunseen_cards\b", "renamed")
    ran = cli("lint", "--spec", tmp_path / "spec", "--game", "pandemic")
    assert (
        ran.status == 0 and "defaults are off, as the helper reads a variable set as UNSEEN_CARDS" in ran.out
    )


def test_only_the_games_folder_names_a_role():
    roles = {name for id in catalogue() for name in load(id).spec.types["Role"].type.members}
    sources = [path for top in ("model", "properties") for path in (ROOT / top).rglob("*.py")]
    naming = {path.name for path in sources for role in roles if f'"{role}"' in path.read_text("utf-8")}
    assert naming <= {"english.py"}  # as words that the stemmer must not cut


def test_the_version_of_the_code_changes_with_any_source_file(tmp_path):
    def version(number, changed=None):
        copy = shutil.copytree(ROOT / "model", tmp_path / str(number), ignore=shutil.ignore_patterns("*.pyc"))
        if changed:
            write(copy / changed, "changed")
        return cache.code_version(Path(copy))

    files = ["limits.py", "text/links.py", "queries/lookup/words.py", "language/released_headers.yaml"]
    assert version(0) == cache.code_version()
    assert len({version(number, file) for number, file in enumerate(files, 1)} - {cache.code_version()}) == 4
