"""Every reduction of the look-ahead, held to a plain search that has none."""

import json
from random import Random

import pytest
from plain_search import Plain, TooMany, card_game, random_test

from pandemic_spec.model.compiler import FastMachine
from pandemic_spec.model.game import load
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language.conditions import read_expression
from pandemic_spec.model.queries.ahead.answer import played_odds
from pandemic_spec.model.queries.ahead.budget import Budget
from pandemic_spec.model.queries.ahead.graph import Graph, how_likely, whether_possible, whether_sure
from pandemic_spec.model.queries.ahead.horizon import PLAY, Horizon
from pandemic_spec.model.queries.ahead.plan import Plan
from pandemic_spec.model.queries.ahead.sketch import Sketch
from pandemic_spec.model.queries.ask.question import read_question
from pandemic_spec.model.queries.odds.rest import Course, played
from pandemic_spec.model.queries.odds.turn import Turn
from pandemic_spec.model.queries.saved.game import known_state
from support import write

ENOUGH, CLOSE = 10**7, 1e-9


def check_search(horizon, plain):
    best, worst = plain.best(), plain.worst()
    for avoid, truth in ((False, best), (True, 1 - worst)):
        graph = Graph(horizon, Budget(ENOUGH), avoid=avoid)
        for stop in (700, 1500, 3000, ENOUGH):
            graph.search(how_likely, stop)
            assert graph.root.low - CLOSE <= truth <= graph.root.high + CLOSE
        assert graph.root.low == graph.root.high
        list(Plan(graph).branches())  # which raises if a merged state cannot follow it
    graph = Graph(horizon, Budget(ENOUGH))
    assert graph.search(whether_sure, ENOUGH)
    assert (graph.root.low == 1) == (best > 1 - CLOSE)
    if not whether_possible((graph := Graph(horizon, Budget(100_000))).root):
        graph.use_sketch(60_000)
    assert graph.search(whether_possible, ENOUGH)
    assert (graph.root.low > 0) == (best > 0)
    if best:
        position = plain.root
        for move in Plan(graph).line():
            position = plain.after(position, move)
        assert position is True


def check_sketch(horizon, plain):
    """Gives the number of positions that it rules out."""
    sketch = Sketch(horizon, Budget(ENOUGH))
    sketch.draw(60_000)
    ruled_out = 0
    for position, chance in plain.chances(True).items():
        if not isinstance(position, bool):
            state = position[0].replace("turn", position[1])
            if sketch.is_hopeless(tuple(horizon.engine.layout.pack_state(state))):
                assert chance == 0
                ruled_out += 1
    return ruled_out


def check_random_game(seed, folder, horizons=(1, 1, 2)):
    write(folder / "cards" / "game.yaml", json.dumps(card_game(seed)))
    machine, random = Machine(load("cards", spec=folder).spec), Random(seed)
    state, ruled_out = machine.initial(), 0
    for turns in horizons:
        test = read_expression(machine.spec, random_test(random), "")
        while machine.value(test, state):
            test = read_expression(machine.spec, random_test(random), "")
        course = Course.of(machine.spec).lasting(turns)
        passive = Plain(machine, state, test, turns, kinds=())
        if exact := Turn(course, {}, state, test).exact(20_000):
            assert exact == (
                pytest.approx(passive.worst(), abs=CLOSE),
                pytest.approx(passive.best(), abs=CLOSE),
            )
        try:
            plain = Plain(machine, state, test, turns, most=1500)
        except TooMany:
            continue
        horizon = Horizon(course._replace(kinds=PLAY), {}, state, test)
        check_search(horizon, plain)
        ruled_out += check_sketch(horizon, plain)
    return ruled_out


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_one_turn_of_a_random_game(seed, tmp_path):
    assert check_random_game(seed, tmp_path, horizons=(1, 1))


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(200))
def test_many_random_games(seed, tmp_path):
    check_random_game(seed, tmp_path)


LAST_PILE = "epidemics_drawn=5 player_deck=4 unseen_cards=one-quiet-night,paris,tokyo,resilient-population"
PILE = "infection_deck=lima+santiago+bogota,essen,milan,cairo,delhi,osaka infection_discard=none"
LATE = f"{LAST_PILE} {PILE}"


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("game", "text", "condition", "turns"),
    [
        ("pandemic-2013", f"{LATE} actions_left=1 me@lima lima=3 santiago=2", "outbreaks >= 1", 1),
        ("pandemic-2008", f"{LATE} actions_left=1 medic@lima lima=3 bogota=3", "outbreaks >= 2", 1),
        ("pandemic-2013", f"{LATE} actions_left=2 qs@miami lima=3 outbreaks=7", "lost", 1),
        ("pandemic-2013", f"phase=infect {PILE} qs@paris:airlift lima=3 bogota=3", "outbreaks >= 1", 1),
        ("pandemic-2013", f"{LATE} actions_left=2 cured=yellow me@bogota lima=2", "yellow in eradicated", 1),
        ("pandemic-2013", f"{LATE} actions_left=1 me@london:london you@paris", "paris in hand[p1]", 1),
        ("rapid-response", "me@power:power,power,food rooms.power=p2 rerolls_left=1 waste=9", "lost", 1),
        ("rapid-response", "me@power:power,water,food rerolls_left=1", "cargo[power] > 0", 1),
    ],
)  # fmt: skip
def test_real_games(game, text, condition, turns):
    machine = load(game).machine
    attempt, test = played(read_question(machine, text)), read_expression(machine.spec, condition, "")
    state = known_state(attempt, attempt.stopped)
    plain = Plain(FastMachine(machine.spec), state, test, turns, most=30_000)
    for play, truth in (("best", plain.best()), ("worst", plain.worst())):
        chance = played_odds(machine, text, condition, play, turns=turns).chance
        assert chance.low == chance.high == pytest.approx(truth, abs=CLOSE)
    course = Course.of(machine.spec).lasting(turns)._replace(kinds=PLAY)
    check_sketch(Horizon(course, machine.readings, state, test), plain)
