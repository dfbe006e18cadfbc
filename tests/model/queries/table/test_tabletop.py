from functools import cache
from random import Random

import pytest

from pandemic_spec.model.drawing.painter import painter_for
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.folder import load_book
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.queries.saved.game import resting
from pandemic_spec.model.queries.table.controls import Controls
from pandemic_spec.model.queries.table.offers import forms, legal_steps, put_together
from pandemic_spec.model.queries.table.tabletop import Tabletop

NEW, OLD, CURE, PLANE = "pandemic-2013", "pandemic-2008", "the-cure", "rapid-response"
STARTS = {
    NEW: "players=2 dispatcher@lima:lima,airlift,paris medic@cairo:forecast lima=3 bogota=3 cards_left=38",
    OLD: "operations-expert@lima:lima,one-quiet-night researcher@lima:tokyo,essen lima=3 cards_left=38",
    CURE: "phase=roll medic@1 dispatcher@2 regions.1.red=3 regions.2.blue=2 centre.red=2 cdc.black=2",
    PLANE: "phase=roll recycler@recycling engineer@food crises=true",
}


@cache
def controls(game):
    return Controls(Machine(load_spec(catalogue()[game])))


def table(games, text):
    games = games.split()
    return Tabletop([Machine(controls(id).spec) for id in games], text, {id: controls(id) for id in games})


def shown(tabletop, frame=None):
    return tabletop.values(tabletop.scene(len(tabletop.moments) if frame is None else frame).after)


def offered(tabletop):
    rows = legal_steps(tabletop.question.referee, tabletop.waiting)
    return [[each["step"] for each in row["steps"]] for row in rows]


@pytest.mark.parametrize(
    ("game", "text", "field", "value", "expected"),
    [
        (NEW, "", "cubes.lima.yellow", 3, "lima=3"),
        (NEW, "lima=3", "cubes.lima.red", 1, "lima=3 lima.red=1"),
        (NEW, "Lima has 3 cubes, Paris 2", "cubes.lima.yellow", 0, "paris=2"),
        (NEW, "", "p1.role", "medic", "medic p2"),
        (NEW, "medic p2", "p1.at", "lima", "medic@lima"),
        (NEW, "medic@lima", "p2.hand", ["paris", "airlift"], "medic@lima p2:paris,airlift"),
        (NEW, "me@lima", "p1.role", "medic", "me@lima me.role=medic"),
        (NEW, "medic@lima", "players", 3, "players=3 medic@lima"),
        (NEW, "medic@lima p2 scientist@cairo", "players", 2, "players=2 medic@lima"),
        (NEW, "", "stations", [], "stations=none"),
        (NEW, "cured=red lima=1", "cured", [], "lima=1"),
        (NEW, "", "infection_deck", [["lima", "paris"], ["tokyo"]], "infection_deck=lima+paris,tokyo"),
        (NEW, "player_deck=9,9,9,9,9", "cards_left", 40, "cards_left=40"),
        (NEW, "cards_left=40", "cards_left", None, ""),
        (
            NEW,
            "me@london:paris you@london ? give paris",
            "p2.at",
            "lima",
            "me@london:paris you@lima ? give paris",
        ),
        (CURE, "", "regions.2.red", 3, "regions.2.red=3"),
        (CURE, "", "p1.dice", ["fly", "sail"], "p1:fly,sail p2"),
        (PLANE, "", "cargo.food", 2, "cargo.food=2"),
        (PLANE, "rooms.recycling=p1:water", "recycled.food", "p2", "recycled.water=p1 recycled.food=p2"),
    ],
)
def test_a_tap_writes_what_a_player_would_type(game, text, field, value, expected):
    assert table(game, text).with_value(field, value) == expected


def test_an_eighth_card_brings_on_the_discard_and_its_loss_ends_it():
    cards = ["atlanta", "chicago", "essen", "london", "madrid", "milan", "montreal", "paris"]
    over = table(NEW, table(NEW, "").with_value("p1.hand", cards))
    assert shown(over)["phase"] == "discard"
    assert shown(table(NEW, over.with_value("p1.hand", cards[:7])))["phase"] == "actions"


def test_an_impossible_tap_names_the_cause():
    with pytest.raises(BadInput, match="both in p1's hand and in p2's hand"):
        table(NEW, "p1:paris").with_value("p2.hand", ["paris"])
    with pytest.raises(BadInput, match="role"):
        table(NEW, "medic@lima").with_value("p2.role", "medic")


def test_a_tap_changes_the_board_that_is_shown():
    played = table(NEW, "lima=3 ? infect lima")
    after = shown(table(NEW, played.with_value("cubes.bogota.yellow", 2)))
    assert (after["outbreaks"], after["cubes.bogota.yellow"], after["cubes.santiago.yellow"]) == (1, 2, 1)
    assert played.with_value("cubes.bogota.yellow", 2, at_start=True) == "lima=3 bogota=2 ? infect lima"


def test_a_refused_step_is_tried_again_after_a_tap_and_dropped_for_another_step():
    refused = table(NEW, "p1@atlanta:paris p2@miami ? drive miami; give paris")
    assert refused.attempt.refusal
    assert not table(NEW, refused.with_value("p1.role", "researcher")).attempt.refusal
    assert refused.with_step("pass").endswith("? drive miami; pass")


@pytest.mark.parametrize(
    ("game", "position", "refused"),
    [
        (NEW, "infection_discard=lima", "infect lima"),
        (NEW, "p2@miami", "give atlanta"),
        (CURE, "outbreaks=1", "cure blue"),
    ],
)
def test_a_refused_step_leaves_the_board_and_the_legal_steps_as_they_were(game, position, refused):
    before, after = table(game, position), table(game, f"{position} ? {refused}")
    assert after.attempt.refusal
    assert (shown(after.on_board), offered(after.on_board)) == (shown(before), offered(before))
    assert after.saved() == before.saved()


def test_a_tap_on_a_game_that_is_over_may_let_it_go_on():
    lost = table(NEW, "outbreaks=7 lima=3 ? infect lima")
    assert shown(table(NEW, lost.with_value("p1.role", "medic")))["phase"] == "over"
    going = table(NEW, lost.with_value("outbreaks", 3))
    assert (shown(going)["phase"], shown(going)["cubes.bogota.yellow"]) == ("infect", 1)
    assert shown(table(NEW, going.with_value("cubes.bogota.yellow", 2)))["cubes.bogota.yellow"] == 2


def test_an_airlift_is_offered_for_each_of_four_pawns_to_every_other_city():
    assert len(offered(table(NEW, "players=4 p1:airlift"))[-1]) == 4 * 47


def test_a_chain_is_shown_outbreak_by_outbreak():
    chain = table(NEW, "kinshasa=3 johannesburg=3 lagos=1 ? infect kinshasa")
    frames = [shown(chain, frame) for frame in range(len(chain.moments) + 1)]
    assert list(dict.fromkeys(each.get("outbreaks", 0) for each in frames)) == [0, 1, 2]
    assert [frames[at].get("cubes.khartoum.yellow", 0) for at in (0, -1)] == [0, 2]


def test_the_board_agrees_with_the_answer_while_a_window_is_open():
    assert shown(table(OLD, "paris=1 ? infect paris"))["cubes.paris.blue"] == 2
    assert shown(table(CURE, "me.samples.red=3 ? cure red; roll 6 6 1"))["cured"] == ["red"]


def test_a_card_that_is_tapped_into_a_hand_can_be_played_in_the_window_that_is_open():
    text = table(NEW, "phase=epidemic ? epidemic lima").with_value("p2.hand", ["resilient-population"])
    assert ["resilient-population lima"] in offered(table(NEW, text))


def test_editions_that_differ_are_not_merged_in_silence():
    with pytest.raises(BadInput, match="editions come to different positions"):
        table(f"{OLD} {NEW}", "paris=3 ? infect paris; until before-placing").with_value(
            "cubes.paris.blue", 1
        )


def test_where_editions_differ_a_tap_on_what_the_steps_left_alone_changes_the_start():
    both = table(f"{OLD} {NEW}", "lima=3 ? infect lima")
    assert both.with_value("p1.hand", ["airlift"]) == "p1:airlift lima=3 ? infect lima"
    for field, value in (("cubes.bogota.yellow", 2), ("cubes.lima.yellow", 1)):
        with pytest.raises(BadInput, match="editions come to different positions"):
            both.with_value(field, value)


def test_what_was_only_guessed_is_not_on_the_board():
    values = shown(table(NEW, "epidemics_drawn=3"))
    assert not values.keys() & {"player_discard", "cards_left", "infection_deck"}
    assert "events" not in shown(table(CURE, ""))


def test_a_step_is_put_together_from_its_form():
    spec = controls(CURE).spec
    assert str(put_together(spec, "infect.number", {"colour": "red", "side": "1"})) == "infect-one red:1"
    assert str(put_together(spec, "roll.reroll", {"faces": ["fly", "fly"]})) == "reroll fly fly"
    assert str(put_together(spec, "action.sail", {"to": 3, "die": None})) == "sail 3"


@pytest.mark.parametrize("game", STARTS)
def test_every_control_is_on_a_sheet_and_every_verb_has_a_form(game):
    mine = controls(game)
    spots = painter_for(Machine(mine.spec), load_book(catalogue()[game]).board).spots()
    on_sheets = {control["field"] for sheet in mine.sheets(spots) for control in sheet["controls"]}
    assert mine.by_field.keys() - on_sheets <= {"rooms.recycling"}  # which `recycled` tells in full
    verbs = {row.form.verb for row in mine.spec.rows.values() if row.kind in ("decision", "event")}
    assert verbs - {form["verb"] for form in forms(mine.spec)} <= {"start"}


def seeds(quick):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(quick, 6))]


@pytest.mark.slow
@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("game", STARTS)
def test_a_game_of_taps_is_the_game_that_the_interpreter_plays(game, seed):
    """However often its steps are written into the position."""
    random, tabletop = Random(seed), table(game, STARTS[game])
    referee, state = tabletop.question.referee, tabletop.waiting
    for _ in range(90 if seed else 24):
        if not (rows := offered(tabletop)):
            break
        step = random.choice(random.choice(rows))
        tabletop = table(game, tabletop.with_step(step))
        assert not tabletop.attempt.refusal, tabletop.text
        state, fired = referee.play(state, step)
        state = resting(referee, state, [fired])
        expected = controls(game).values(referee.pass_windows(state)[0])
        assert controls(game).values(referee.pass_windows(tabletop.waiting)[0]) == expected, tabletop.text
        assert len(tabletop.question.steps) <= 8


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("game", STARTS)
def test_a_field_that_is_set_has_that_value_or_is_refused(game, seed):
    random, tabletop, taken = Random(seed), table(game, ""), 0
    kinds = {}
    for field, control in controls(game).by_field.items():
        kinds.setdefault(field.split(".")[control.get("seat") is not None], []).append(control)
    for _ in range(taps := 80 if seed else 25):
        control = random.choice(random.choice(list(kinds.values())))
        names = [name for name, _ in control.get("options", ())]
        some = [name for name in names if random.random() < 1.2 / len(names)]
        value = {
            "truth": lambda: random.random() < 0.5,
            "number": lambda c=control: random.randint(c["low"], min(c["low"] + 2, c["high"])),
            "figure": lambda: 40,
            "name": lambda names=names: random.choice(names),
            "piles": lambda some=some: [some] * bool(some),
        }.get(control["kind"], lambda some=some: some)()
        try:
            text = tabletop.with_value(control["field"], value)
        except BadInput:
            continue
        tabletop, taken = table(game, text), taken + 1
        now = tabletop.values(tabletop.scene(0).after).get(control["field"])
        assert (now or None) == (value or None) or control["field"] == "cured", (text, control["field"])
    assert taken > taps / 3


@pytest.mark.parametrize("said", ["", "distracted=p1"])
def test_a_field_that_is_emptied_is_not_filled_in_again(said):
    tabletop = table(PLANE, f"phase=roll crises=true active_crisis=distraction {said}")
    assert shown(tabletop)["distracted"]
    assert not shown(table(PLANE, tabletop.with_value("distracted", []))).get("distracted")
