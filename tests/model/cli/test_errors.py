"""Whatever goes wrong around a command ends in a message and a status, never a traceback."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pandemic_spec.model.cli.main import application
from tests.support import TOY, cli, toy_with, write

LONG = "x" * 300
FLOATS = [
    (name, option.opts[0])
    for name, command in application([]).commands.items()
    for option in command.params
    if option.type.name.startswith("float")
]


@pytest.mark.parametrize(
    "words",
    [
        ("run", LONG),
        ("lint", "--spec", LONG),
        ("ask", "? pass", "--overlay", LONG),
        ("diff", f"{LONG}.yaml"),
        ("fuzz", "--spec", TOY, "--out", LONG),
        ("conform", "--known", LONG, "--accept", "--json", "--", "true"),
    ],
    ids=lambda words: words[0],
)
def test_a_name_that_is_too_long_is_named(words):
    ran = cli(*words)
    assert ran.status == 2 and LONG in ran.out + ran.err
    assert os.strerror(errno.ENAMETOOLONG) in ran.out + ran.err


@pytest.mark.parametrize("words", [("run",), ("lint", "--spec"), ("rule", "medic", "--spec")])
def test_a_folder_that_cannot_be_read_is_named(tmp_path, monkeypatch, words):
    def iterdir(path, original=Path.iterdir):  # root may read anything, so a mode is not enough
        if path == tmp_path:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return original(path)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    ran = cli(*words, tmp_path, "--json")
    (error,) = ran.json["errors"]
    assert (ran.status, error["file"], error["cause"]) == (
        2,
        str(tmp_path),
        "cannot be read: Permission denied",
    )


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("redirection", "said"),
    [(">/dev/full", "No space left on device"), (">&-", "it is closed"), (">/dev/full 2>&1", "")],
)
def test_output_that_cannot_be_written(redirection, said):
    script = f'"$0" -m pandemic_spec.model ask "? pass" {redirection}'
    ran = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (2, said and f"error: the output cannot be written: {said}.\n")


@pytest.mark.parametrize(("command", "flag"), [*FLOATS, ("conform", "--time")])
def test_nan_is_no_number(command, flag):
    ran = cli(command, flag, "nan")
    assert ran.status == 2 and flag in ran.err and "nan is not" in ran.err


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (("lint", "--nope"), "--nope"),
        (("rule", "x", "-n", "0"), "--limit"),
        (("odds",), "--of"),
        (("nope",), "nope"),
    ],
)
def test_a_bad_option_is_json_too(words, named):
    ran = cli(*words, "--json")
    assert ran.status == 2 and named in ran.json["errors"][0]["cause"] and named in ran.err
    assert cli(*words).out == ""


def test_json_after_the_dashes_is_the_adapters_own():
    assert cli("conform", "--nope", "--", "engine", "--json")[:2] == (2, "")


@pytest.mark.parametrize("head", ["cubes", "me.hand", "atlanta"])
def test_a_dotted_path_has_a_limit(head):
    ran = cli("ask", head + ".a" * 3000 + "=1")
    assert ran.status == 2 and "over the limit of 40 levels" in ran.err


@pytest.mark.parametrize("words", [("ask", "players=" + "9" * 5000), ("vectors", "v", "--cases", "9" * 30)])
def test_a_huge_number_is_bad_input(words):
    ran = cli(*words)
    assert ran.status == 2 and "9999" in ran.err


def wide_row(folder, among, guard="true"):
    row = (
        "rows:\n  - {id: wide, says: Three numbers., standing: printed, layer: picking,"
        " step: 'wide {a} {b} {c}',"
        f" require: {{due: {{test: '{guard}', else: not yet}}}},"
        f" choose: {{a: '{among}', b: '{among}', c: '{among}'}}, do: [stage = resting]}}\n"
    )
    return toy_with(folder, "rows:\n", row)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("among", "guard"), [("range(48)", "true"), ("range(48)", "crow == 2"), ("range(48 + crow)", "true")]
)
def test_lint_refuses_a_row_with_too_many_choices(tmp_path, among, guard):
    ran = cli("lint", "--spec", wide_row(tmp_path, among, guard))
    assert ran.status == 2 and "wide: the ways to choose are over the limit of 100,000" in ran.out


def test_lint_counts_the_choices_that_there_are_and_not_those_of_the_type(tmp_path):
    assert cli("lint", "--spec", wide_row(tmp_path, "{n for n in range(48) if n < crow}")).status == 0


def test_lint_refuses_numbers_too_far_apart_to_compile(tmp_path):
    far = "state:\n  - {id: far, says: Far numbers., type: 'set[9000..9001]'}\n"
    far += "  - {id: near, says: Near., type: 'set[0..1]'}\n"
    spec = toy_with(tmp_path, "state:\n", far)
    either = "definitions: [{id: either, says: Either., is: 'far if len(far) > 0 else near'}]\n"
    assert cli("lint", "--spec", spec).status == 0
    write(next(spec.glob("*/game.yaml")).with_name("either.yaml"), either)
    ran = cli("lint", "--spec", spec)
    assert ran.status == 2 and "over the limit of 4,096" in ran.out


def test_a_file_that_is_not_text_names_its_line(tmp_path):
    path = write(tmp_path / "s.yaml", "")
    path.write_bytes("id: x\ntitle: São Paulo\n".encode("cp1252"))
    assert f"{path}:2: this is not UTF-8 or UTF-16 text" in cli("run", path, "--spec", TOY).err
