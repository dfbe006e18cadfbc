"""Small bad tables, with their exact diagnostics."""

import pytest

from support import cli, toy_with, write


def line_of(folder, text):
    lines = (folder / "orchard" / "game.yaml").read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    layer: picking", "    layr: picking", "walk: there is no field 'layr'. Did you mean 'layer'?"),
        ("layer: picking", "layer: piking", "walk: there is no layer 'piking'. Did you mean 'picking'?"),
        ("kind: event", "kind: evnt", "scare: kind cannot be 'evnt'. Did you mean 'event'?"),
        ("not scared", "not scred", "scare: there is no name 'scred'. Did you mean 'scared'?"),
        ("basket += taken", "basket = plum", "pick: expected 0..6, not plum."),
        ("basket += taken", "crop += taken", "pick: 'crop' cannot change. Only state variables can."),
        ("step: walk {to}", "step: walk {too}", "walk: there is no parameter 'too'. Did you mean 'to'?"),
        (
            "{leaflet: The scarecrow}",
            "{leaflt: x}",
            "scare: there is no source 'leaflt'. Did you mean 'leaflet'?",
        ),
        ("type: Face -> 1..6", "type: Fase -> 1..6", "sides: there is no type 'Fase'. Did you mean 'Face'?"),
        ("{sun: 4, wing: 2}", "{sun: 4}", "sides: the table has nothing for wing. Add it."),
        ("time., is: 1", "time., is: reach", "reach: 'reach' is defined in terms of itself."),
        ("overrides: reach", "overrides: raech", "giant.reach: there is no definition or guard 'raech'. Did"),
        ("how_far_back.home", "how_far_back.hom", "scare: there is no reading 'hom', in"),
        (
            "default: one-step",
            "default: step",
            "how-far-back: there is no reading 'step'. Did you mean 'one-step'?",
        ),
        ("{id: lose, says", "{id: win,  says", "win: this id is also at "),
        ("format: 1", "format: 2", "format: format 2 is newer than format 1"),
        ("type: 0..4}", "type: 4..0}", "crow: the range 4..0 is empty."),
        ("{crop} fruit", "{crp} fruit", "crop: there is no constant 'crp'. Did you mean 'crop'?"),
        (
            "choose: {face: Face}",
            "choose: {face: {sun}}",
            "roll-die: choose.face: an expression that starts with",
        ),
    ],
)
def test_one_fault_is_reported_once_with_its_line(tmp_path, old, new, message):
    ran = cli("lint", "--spec", toy_with(tmp_path, old, new))
    assert ran.status == 2
    assert f"game.yaml:{line_of(tmp_path, new)}: {message}" in ran.out
    assert ran.out.endswith("\n1 fault\n")


def test_every_fault_is_reported_in_one_pass(tmp_path):
    path = toy_with(tmp_path, "not scared", "not scred") / "orchard" / "game.yaml"
    write(
        path,
        path.read_text().replace("basket += taken", "baskt += taken").replace("kind: chance", "knd: chance"),
    )
    errors = cli("lint", "--spec", tmp_path, "--json").json["errors"]
    assert [error["subject"] for error in errors] == ["pick", "scare", "roll-die"]
    assert all(error["line"] and error["hint"] for error in errors)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("window: before-roll, ", "", "a layer is a window exactly when"),
        ("kind: event\n    layer: resting", "kind: event\n    layer: rolling", "mixes chance with decisions"),
        (", else: the scarecrow has been used", "", "the guard 'unused' does not say why it refuses"),
    ],
)
def test_faults_of_structure(tmp_path, old, new, message):
    assert message in cli("lint", "--spec", toy_with(tmp_path, old, new)).out


@pytest.mark.parametrize("header", ["3", "Orchard", "[Orchard]"])
def test_a_header_that_is_no_mapping_is_named(tmp_path, header):
    write(tmp_path / "orchard" / "game.yaml", f"format: 1\ngame: {header}\n")
    ran = cli("lint", "--spec", tmp_path)
    assert ran.status == 2
    assert "game.yaml" in ran.out
    assert "mapping" in ran.out


@pytest.mark.parametrize(
    ("old", "new", "question", "message"),
    [
        (
            "basket += taken",
            "basket += 6",
            "apple=2 ? pick",
            "pick: basket would become 7, outside its declared 0..6",
        ),
        ("stage = picking]", "stage = rolling]", "? pick; roll sun sun", "forced rows are over the limit"),
        ("when: stage == resting", "when: False", "? pick", "no layer is active"),
    ],
)
def test_tables_that_break_down_in_play_name_the_rule(tmp_path, old, new, question, message):
    ran = cli("ask", "--spec", toy_with(tmp_path, old, new), question)
    assert ran.status == 2 and message in ran.err


def test_a_parameters_refusal_may_show_a_let(tmp_path):
    spec = toy_with(
        tmp_path, 'at the {to} already"}', 'at the {here} already"}\n    let: {here: "at[current]"}'
    )
    assert "Player 1 is at the Apple Tree already." in cli("ask", "--spec", spec, "? walk apple").out
