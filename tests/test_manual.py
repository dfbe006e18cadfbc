"""The examples in the README, the manual and `--help` really run."""

import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from pandemic_spec.model import limits
from pandemic_spec.model.cli.main import COMMANDS
from support import ROOT, cli, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LONG_RUNNING = {"prove", "fuzz", "mutate", "vectors", "aim", "max"}
AGAINST_THE_CLOCK = {"ever", "max"}


def blocks(language):
    for page in PAGES:
        for block in re.findall(
            rf"^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S
        ):
            yield page.stem, block


def case(command, *more, id):
    verb = shlex.split(command)[1]
    return pytest.param(command, *more, id=id, marks=[pytest.mark.thorough] * (verb in LONG_RUNNING))


def sessions():
    for page, block in blocks("console"):
        for number, session in enumerate(re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.M)[1:]):
            command, _, shown = session.partition("\n")
            if command.startswith("pandemic-spec "):
                yield case(command, shown, id=f"{page}-{number}")


def help_examples():
    for name, module in COMMANDS.items():
        text = import_module(f"pandemic_spec.{module}").command.__doc__
        examples = re.findall(r"^ +(pandemic-spec .*)$", text, re.M)
        assert examples, f"{name} --help has no example"
        if name != "rulebook":  # it serves until it is stopped, so its own tests run its examples
            yield from (case(example, id=f"{name}-{number}") for number, example in enumerate(examples))


@pytest.fixture
def beside_the_manual(tmp_path, monkeypatch):
    """A scratch folder in which the paths that examples name exist."""
    for name in ("docs", "spec"):
        shutil.copytree(ROOT / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.mark.slow
@pytest.mark.parametrize(("command", "shown"), list(sessions()))
def test_a_session_prints_what_the_page_shows(beside_the_manual, command, shown):
    """`...` stands for any text, and line breaks count as spaces, as a terminal wraps."""
    ran = cli(*shlex.split(command, comments=True)[1:])
    printed, start = " ".join((ran.out + ran.err).split()), 0
    for piece in " ".join(shown.split()).split("..."):
        assert piece.strip() in printed[start:]
        start = printed.index(piece.strip(), start) + len(piece.strip())
    assert ran.status != 2 or "error" in shown


@pytest.mark.slow
@pytest.mark.parametrize("command", list(help_examples()))
def test_a_help_example_runs(beside_the_manual, command):
    done = subprocess.run(
        shlex.split(command), stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )
    # A slow machine may get no answer in the time allowed.
    unsettled = command.split()[1] in AGAINST_THE_CLOCK and done.returncode == 1 and not done.stderr
    assert done.returncode == 0 or unsettled, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("page", "code"),
    [
        pytest.param(page, code, marks=[pytest.mark.slow] * (page == "agents"))
        for page, code in blocks("python")
        if page in ("README", "api", "agents")
    ],
    ids=lambda t: t[:6],
)
def test_a_python_example_runs(tmp_path, page, code):
    runpy.run_path(str(write(tmp_path / f"{page}.py", code)))


def test_the_scenario_and_the_house_rule_in_the_manual_are_real(tmp_path):
    first = {}
    for page, block in blocks("yaml"):
        first.setdefault(page, block)
    assert cli("run", write(tmp_path / "s.yaml", first["scenarios"])).status == 0
    assert first["house-rules"] in (ROOT / "docs" / "examples" / "bigger-hands.yaml").read_text(
        encoding="utf-8"
    )


def test_every_command_is_in_the_manual():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if not re.search(f"`{name}[ `]", page)] == []


def test_the_limits_page_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"^\| `([A-Z_]+)` \| ([0-9,]+) ", page, re.M))
    assert stated == {
        name: f"{value:,}" for name, value in vars(limits).items() if name.isupper() and name != "FORMAT"
    }
