"""What the first release wrote still opens and means the same, and what it documented is still there.

The samples are never regenerated. Only the command line and documented names may be used here.
"""

import inspect
import json
import re
import shutil
import subprocess
import sysconfig
import unittest
from functools import reduce
from importlib import import_module
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import Phase, find, settings

from pandemic_spec.model import BadInput, Refused, load
from pandemic_spec.model.compiler import FastMachine
from pandemic_spec.model.game import Game
from pandemic_spec.model.rulebook.generate import generate
from pandemic_spec.properties.stateful.machines import state_machine
from pandemic_spec.properties.stateful.states import StateSource, states
from support import ROOT, cli

SAMPLES = ROOT / "tests" / "samples" / "format-1"
GAMES = ["pandemic-2008", "pandemic-2013", "rapid-response", "the-cure"]


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def recorded(name):
    lines = (SAMPLES / "results" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def narrowed(now, then):
    """`now` without the keys that were added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def answer(*arguments, status=0):
    ran = cli(arguments[0], "--json", *arguments[1:])
    assert ran.status == status, ran.out + ran.err
    return ran.json


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """Users' copies of the released `spec/` and of the toy game."""
    folder = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(SAMPLES / "folders.zip", folder)
    return folder


@pytest.fixture(params=["packaged", pytest.param("copied", marks=pytest.mark.slow)])
def spec(request, folders):
    """The games that come with the package, and then the old copy of them."""
    return folders / "spec" if request.param == "copied" else None


def option(spec):
    return ["--spec", spec] if spec else []


# Scenarios, overlays, questions and seeds


def commands(name):
    def param(case):
        words = case["command"]
        # These check the tables afresh, index them, or compile them.
        slow = name == "answers" and bool({"--overlay", "lint", "rule", "when", "odds"} & set(words))
        return pytest.param(case, id=" ".join(words)[:70], marks=[pytest.mark.slow] * slow)

    return pytest.mark.parametrize("case", list(map(param, recorded(name))))


def answers_as_released(case, spec):
    now = answer(*case["command"], *option(spec))
    if "matches" in now:  # only the best is promised
        del now["matches"][1:]
    if case["command"] == ["lint"]:  # a game may be added
        now["games"] = [game for game in now["games"] if game in case["gives"]["games"]]
    for line in now.get("timelines", ()):  # a moment that only a newer reading opens
        line["moments"] = [m for m in line["moments"] if m["id"] not in ("between-draws", "before-waste")]
    assert narrowed(now, case["gives"]) == case["gives"]


@commands("answers")
def test_a_command_answers_as_it_did(case, spec, monkeypatch):
    monkeypatch.chdir(SAMPLES)
    answers_as_released(case, spec)


@commands("orchard-answers")
def test_a_users_own_game_answers_as_it_did(case, folders):
    answers_as_released(case, folders / "toy")


@pytest.mark.parametrize("path", sorted((SAMPLES / "games").iterdir()), ids=lambda path: path.stem)
def test_a_seed_a_saved_position_and_a_log_mean_what_they_did(path, spec):
    stored = read(path)
    game = load(stored["game"], readings=stored["readings"], spec=spec)
    for engine in (game, Game(FastMachine(game.spec, stored["readings"]))):
        assert engine.setup(**stored["setup"]) == engine.restore(stored["start"])
    assert game.replay(stored["log"]) == game.restore(stored["end"])
    assert sorted(step.text for step in game.restore(stored["middle"]).legal_steps()) == stored["legal"]
    for moment in ("start", "middle", "end"):
        given = stored[moment]["given"]
        assert narrowed(game.restore(stored[moment]).fields(), given) == given


@pytest.mark.slow
def test_the_released_scenarios_hold(folders, spec):
    paths = [] if spec else sorted((folders / "spec").glob("*/scenarios"))
    ran = answer("run", *paths, *option(spec))
    assert (ran["passed"], ran["failed"]) == (1107, 0)


# Proofs


def claims(report):
    return {(claim["game"], claim["id"], claim["status"]) for claim in report["claims"]}


def test_a_users_own_game_is_proved_as_it_was(folders):
    then = read(SAMPLES / "reports" / "orchard-proofs.json")
    now = answer("prove", "--spec", folders / "toy", "--jobs", 1)
    assert claims(now) >= claims(then)
    assert now.keys() >= then.keys() and now["claims"][0].keys() >= then["claims"][0].keys()


def test_the_site_reads_a_proof_report(folders, tmp_path):
    """A report vouches only for the checker that wrote it, so this one gets today's fingerprint."""
    report = read(SAMPLES / "reports" / "orchard-proofs.json")
    today = answer("prove", "--spec", folders / "toy", "--jobs", 1)
    report["games"][0]["fingerprint"] = today["games"][0]["fingerprint"]
    (tmp_path / "proofs.json").write_text(json.dumps(report))

    def page(path):
        return generate(folders / "toy", path).files["orchard/verification.md"]

    assert page(tmp_path / "proofs.json").count("✓") >= page(None).count("✓") + len(report["claims"])


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("game", "claim"),
    [
        ("pandemic-2008", "cubes-conserved"),
        ("pandemic-2013", "cubes-conserved"),
        ("rapid-response", "crates-conserved"),
        ("the-cure", "infection-dice-conserved"),
    ],
)
def test_a_claim_of_the_old_copy_is_proved(folders, game, claim):
    report = answer("prove", "--spec", folders / "spec", "--game", game, "--claim", claim, "--jobs", 1)
    assert (game, claim, "proved") in claims(report)


# Other engines


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(each) for key, each in value.items()}
    return sorted(map(unordered, value), key=json.dumps) if isinstance(value, list) else value


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_tables_agree_with_the_vectors(game, spec):
    folder = SAMPLES / "vectors" / game
    index = read(folder / "index.json")
    exchanges = [({"type": "hello", "format": 1, "game": game}, {})]
    for case in (read(folder / name) for name in index["cases"]):
        exchanges.append(({"type": "load", "position": case["position"]}, {}))
        for step in case["steps"]:
            request = {key: step[key] for key in ("step", "shuffles", "chance", "stop")}
            exchanges.append(({"type": "step", **request}, step))
    done = subprocess.run(
        [
            shutil.which("pandemic-spec", path=sysconfig.get_path("scripts")),
            "adapter",
            "--game",
            game,
            *option(spec),
        ],
        input="".join(json.dumps({"id": id, **request}) + "\n" for id, (request, _) in enumerate(exchanges)),
        capture_output=True,
        text=True,
        check=True,
    )
    for reply, (_, step) in zip(map(json.loads, done.stdout.splitlines()), exchanges, strict=True):
        assert ("refused" in reply) == ("refused" in step) and not reply.keys() & {"error", "unsupported"}
        expected = step.get("expect", {})
        for name, value in narrowed(reply.get("position", {}), expected).items():
            seen = (lambda value: value) if name in index["ordered"] else unordered
            assert seen(value) == seen(expected[name]), name
        assert reply.get("position", {}).keys() >= expected.keys()


@pytest.mark.slow
def test_a_known_failure_still_excuses_its_engine(tmp_path, monkeypatch, spec):
    monkeypatch.chdir(shutil.copytree(SAMPLES / "conformance", tmp_path / "engine"))
    (finding,) = (SAMPLES / "conformance" / "findings").iterdir()
    assert answer("run", finding, *option(spec))["passed"] == 1
    conform, engine = ["conform", "--scenario", finding, *option(spec)], ["--", "node", "adapter.js"]
    for known, status in (([], 1), (["--known", "known-failures.yaml"], 0)):
        report = answer(*conform, *known, *engine, status=status)
        assert [found["rule"] for found in report["findings"]] == ["action.treat"]


# The site


@pytest.mark.slow
@pytest.mark.parametrize("case", recorded("ask-addresses"), ids=lambda case: case["address"][5:70])
def test_the_question_in_an_address_has_the_same_verdict(case):
    query = parse_qs(urlsplit(case["address"]).query)
    readings = [f"--reading={reading}" for reading in query.get("reading", [])]
    answers = answer("ask", "--game", *query["game"], *readings, *query["question"])["answers"]
    assert {each["game"]: each["verdict"] for each in answers} == case["verdicts"]


def lost_rule_ids(index):
    now = {(rule["game"], rule["id"]) for rule in json.loads(index)["rules"]}
    return {(each["game"], id) for each in recorded("rule-ids") for id in each["ids"].split()} - now


@pytest.mark.slow
def test_every_page_anchor_and_rule_id_is_still_there(built):
    pages = {
        page.parent.relative_to(built).as_posix(): page.read_text(encoding="utf-8")
        for page in built.rglob("index.html")
    }
    ids = {page: set(re.findall(r' id="([^"]+)"', text)) for page, text in pages.items()}
    for each in recorded("pages"):
        page, anchors = each["page"].rstrip("/") or ".", set(each["anchors"].split())
        assert anchors - ids[page] == set(), page
        # GAME/#ID, which the front page sends on
        assert anchors - ids[page.partition("/")[0]] == set(), page
    assert lost_rule_ids((built / "rules.json").read_bytes()) == set()


@pytest.mark.thorough
def test_the_old_copy_still_makes_a_site_with_its_pictures(folders):
    site = generate(folders / "spec")
    assert site.problems == []
    assert lost_rule_ids(site.files["rules.json"]) == set()
    for then in recorded("pictures"):
        pages = (text for name, text in site.files.items() if re.fullmatch(rf"{then['game']}/.*\.md", name))
        pictures = re.findall(r"<svg.*?</svg>", "".join(pages), re.S)
        assert len(pictures) >= then["pictures"], then["game"]
        assert set(then["labels"]) - set(re.findall(r">([^<>]+)</text>", "".join(pictures))) == set()


# Names


@pytest.mark.parametrize("then", recorded("commands"), ids=lambda then: "".join(then["command"]) or "root")
def test_a_command_keeps_its_flags(then):
    ran = cli(*then["command"], "--help")
    listed = re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)", ran.out, re.M)
    assert ran.status == 0 and set(then["flags"]) - set(", ".join(listed).split(", ")) == set()


@pytest.mark.parametrize("then", recorded("names"), ids=lambda then: f"{then['module']}.{then['name']}")
def test_a_python_name_keeps_its_arguments(then):
    found = reduce(getattr, then["name"].split("."), import_module(then["module"]))
    if "positional" in then:
        signature, positional = inspect.signature(found), then["positional"]
        keywords = {name: name for name in then["keywords"]}
        assert signature.bind(*positional, **keywords).arguments == {n: n for n in [*positional, *keywords]}
        signature.bind(**dict.fromkeys(then["required"]))


def test_the_documented_attributes_are_there():
    game = load("pandemic-2013")
    position = game.setup(2, seed=1).apply("drive miami")
    with pytest.raises(Refused) as refused:
        position.apply("drive tokyo")
    with pytest.raises(BadInput) as bad:
        position.apply("drive nowhere")
    documented = [
        (game, "id readings spec"),
        (position, "phase result window is_chance is_over trace"),
        (position.legal_steps()[0], "text rule by"),
        (position.trace[0], "rule kind text exceptions"),
        (refused.value.refusal, "reason rule guard"),
        (bad.value, "place subject cause hint"),
    ]
    assert [name for value, names in documented for name in names.split() if not hasattr(value, name)] == []


def test_the_documented_calls_of_the_other_tools_work(folders):
    spec = load("orchard", spec=folders / "toy").spec
    source = StateSource(spec)
    assert issubclass(state_machine(source).TestCase, unittest.TestCase)
    sample = find(states(source), lambda _: True, settings=settings(database=None, phases=[Phase.generate]))
    assert sample.machine.owner(sample.state).ends or sample.machine.moves(sample.state)


def test_the_pytest_plugin_keeps_its_fixture_and_options(conform, pytestconfig):
    assert callable(conform)
    for name in ("seed", "cases", "seconds", "shard"):
        pytestconfig.getoption(f"--conform-{name}")  # raises for an unknown one
