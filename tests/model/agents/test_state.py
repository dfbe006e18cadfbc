import runpy
from fractions import Fraction
from random import Random

import pytest

from pandemic_spec.model import BadInput, games, load
from pandemic_spec.model.agents import FastState
from support import ROOT, write


@pytest.fixture(scope="module")
def game():
    return load("pandemic-2013")


def step_called(state, text):
    return next(step for step in state.legal_steps() if state.describe(step).text == text)


@pytest.mark.parametrize(
    "id", [id if id == "pandemic-2013" else pytest.param(id, marks=pytest.mark.thorough) for id in games()]
)
def test_it_plays_as_a_position_does(id):
    game, random = load(id), Random(2)
    position = game.setup(3, seed=2)
    state = FastState(position)
    for _ in range(40):
        assert (state.is_chance, state.is_over, state.result) == (
            position.is_chance,
            position.is_over,
            position.result,
        )
        if state.is_over:
            break
        steps, expected = state.legal_steps(), position.legal_steps()
        assert len(steps) == len(expected)
        assert list(state.chance_outcomes().values()) == list(position.chance_outcomes().values())
        step = state.sample_chance(random) if state.is_chance else random.choice(steps)
        assert state.describe(step) == expected[steps.index(step)]
        position = position.after(state.engine.move(*step))
        state.apply(step)
    assert state.position() == position == game.replay(state.position().log())


def test_a_copy_goes_its_own_way(game):
    state = FastState(game.position())
    copy = state.copy()
    copy.apply(step_called(copy, "drive miami"))
    assert (state.value("actions_left"), copy.value("actions_left")) == (4, 3)
    assert copy.key() != state.key() == FastState(game.position()).key()


def test_an_illegal_step_is_refused_and_changes_nothing(game):
    state = FastState(game.position())
    drive = step_called(state, "drive miami")
    state.apply(drive)
    before = state.key()
    for step in (drive, "drive atlanta", (drive[0], ()), None, (10**6, ())):
        with pytest.raises(BadInput, match="is not one of legal_steps"):
            state.apply(step)
    with pytest.raises(BadInput, match="nothing is left to chance"):
        state.sample_chance(Random(0))
    assert state.key() == before


def test_chance_is_sampled_by_its_weights(game):
    """The top pile has four cards, one of them an epidemic."""
    state = FastState(game.position({"phase": "draw", "player_deck": [4, 4, 4, 4, 4]}).apply("continue"))
    epidemic, random = step_called(state, "draw epidemic"), Random(0)
    assert state.chance_outcomes()[epidemic] == Fraction(1, 4)
    assert 430 < sum(state.sample_chance(random) == epidemic for _ in range(2000)) < 570


@pytest.mark.slow
def test_playouts_go_on_from_the_state(game):
    """With no card to draw, the game is lost in this turn, whatever is done."""
    state = FastState(game.position({"player_deck": []}))
    tally = state.playouts(30, seed=1)
    assert (tally.results, tally.turns, state.playout_engine) == ({"lost-cards": 30}, {1: 30}, "native")
    assert tally == state.playouts(30, seed=1) != state.playouts(30, seed=2)
    assert state.playouts(0).results == {} and state.result == "playing"
    for wrong in (-1, 1.5, "3"):
        with pytest.raises(BadInput, match="games"):
            state.playouts(wrong)


@pytest.mark.thorough
def test_a_fault_is_named_and_changes_nothing(tmp_path):
    effects = ["at[current] = lima", "remove(paris, stations)"]
    text = f"title: Greedy\nreplace: {{rows: [{{id: action.pass, do: {effects}}}]}}"
    state = FastState(load("pandemic-2013", overlays=write(tmp_path / "greedy.yaml", text)).position())
    with pytest.raises(BadInput, match="stations is short of paris"):
        state.apply(step_called(state, "pass"))
    assert state.position()["players"][0]["at"] == "atlanta"


@pytest.mark.thorough
def test_the_monte_carlo_agent_beats_random_play():
    example, game = runpy.run_path(str(ROOT / "docs" / "examples" / "monte_carlo.py")), load("pandemic-2013")
    careless, careful = (
        sum(example["turns_survived"](game, example[agent], seed) for seed in range(4))
        for agent in ("at_random", "monte_carlo")
    )
    assert careful > 1.3 * careless
