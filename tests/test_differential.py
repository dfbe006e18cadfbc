"""The interpreter, generated Python, native code and Z3 have the same moves, weights, steps and faults.

They are tried on the real games, on random small ones, and on random rows over every type and operator.
"""

import ast
import json
import re
from dataclasses import replace
from random import Random

import pytest
from grammar import Writer, any_state, is_modest, random_row, roomy_workbench, workbench

from backends import FAULT, Backends, outcome
from pandemic_spec.model.compiler.engine import FAULTS
from pandemic_spec.model.compiler.tally import Policy
from pandemic_spec.model.game import games, load
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import types
from pandemic_spec.model.scenarios.starts import chosen_options, start
from pandemic_spec.properties.stateful.states import StateSource
from small_games import Author
from support import ROOT, write


def sizes(quick, slow, thorough):
    tiers = [(0, quick, ()), (quick, slow, pytest.mark.slow), (slow, thorough, pytest.mark.thorough)]
    cases = [pytest.param(range(low, high), marks=mark, id=f"{low}-{high}") for low, high, mark in tiers]
    return pytest.mark.parametrize("seeds", cases[not quick :])


@pytest.fixture(scope="module")
def states():
    random = Random(0)
    return [any_state(random) for _ in range(6)]


# The grammar

CORNERS = ["worth[rest([a])[small]]", "owner[rest([1])[signed] - 1]"]


@pytest.mark.parametrize("bench", [workbench, roomy_workbench])
@sizes(0, 300, 3000)
def test_expressions(bench, states, seeds):
    """Z3 meets the same ones in the prover's own tests."""
    spec = bench()
    expressions = Writer(seeds[0] + (bench is workbench)).expressions(len(seeds), _can_be_packed)
    expressions |= {text: Writer(0).checker.expression(text) for text in CORNERS}
    # The layout must allow for the expressions' types, as it does for those in the tables.
    idle = spec.definitions["price"]
    more = {text: replace(idle, body=node) for text, node in expressions.items() if is_modest(node)}
    backends, seen = Backends(replace(spec, definitions=spec.definitions | more)), set()
    for engine in backends.engines:
        packed = [engine.layout.pack_state(state) for state in states]
        for text, node in expressions.items():
            function = (engine.compiled if text in more else engine.function)(node)
            for state, words in zip(states, packed, strict=True):
                expected = outcome(backends.reference.value, node, state)
                found = outcome(function, words, faults=FAULTS)
                wanted = FAULT if expected == FAULT else engine.layout.pack(expected, node.type)
                assert wanted == (
                    found if found == FAULT else [found] if isinstance(found, int) else [*found]
                ), text
                seen.add(expected == FAULT)
    assert seen == {True, False}
    _assert_no_text_is_code(backends)


def _can_be_packed(node):
    return is_modest(node) or not isinstance(node.type, types.Collection)


@sizes(12, 100, 1200)
def test_rows(states, seeds):
    afters = []
    for seed in seeds:
        spec, random = [workbench, roomy_workbench][seed % 2](), Random(seed)
        if is_modest(row := random_row(spec.rows["idle"], seed)):
            backends = Backends(replace(spec, rows={"idle": row}))
            for number, state in enumerate(random.sample(states, 4)):
                afters += backends.agree(
                    state, random, z3=number == 0 and _is_narrow(backends, state)
                ).values()
    assert 0.1 < afters.count(FAULT) / len(afters) < 0.9 and len(afters) > len(seeds)


def _is_narrow(backends, state):
    """Z3 is asked about each legal move in turn."""
    return len(outcome(backends.reference.moves, state)) < 100


# Small games


@sizes(2, 20, 400)
def test_small_games(tmp_path, seeds):
    positions = 0
    for seed in seeds:
        write(tmp_path / str(seed) / "small" / "game.yaml", json.dumps(Author(seed).game()))
        spec, random = load("small", spec=tmp_path / str(seed)).spec, Random(seed)
        backends = Backends(spec, {"point": ["tight", "loose"][seed % 2]})
        waiting = [backends.reference.initial().replace("size", 1 + seed % 3 % 2)]
        for state in waiting:
            afters = backends.agree(state, random, tried=10, z3=len(waiting) < 8).values()
            waiting += {after: None for after in afters if after != FAULT and after not in waiting}
            if len(waiting) > 40:
                break
        for state in random.choices(waiting, k=3):
            if outcome(_is_brief, backends.reference, state) is True:
                backends.settle_alike(state)
                backends.play_alike(state, seed, 0, steps=1)
        positions += len(waiting)
    assert positions > 1.5 * len(seeds)


def _is_brief(machine, state):
    """Forced rows that never stop take the interpreter long to refuse."""
    for _ in range(50):
        if (move := machine.forced(state)) is None:
            return True
        state = machine.fire(state, move).after
    return False


# The real games


def seated(game, readings, players):
    spec = load(game).spec
    first = start(Machine(spec, readings), chosen_options(spec, players, None)).state
    return Backends(spec, readings, {id: first[id] for id, v in spec.state.items() if v.option}), first


@pytest.mark.slow
@pytest.mark.parametrize(("players", "game"), [(2 + n % 3, game) for n, game in enumerate(games())])
def test_a_whole_game(game, players):
    (backends, first), random = seated(game, {}, players), Random(players)
    trace = backends.play_alike(first, 1, players)
    assert backends.reference.owner(trace[-1].after).ends
    for number, step in enumerate(random.sample(trace, 40)):
        backends.agree(step.before, random, z3=number < 2)
    python, native = (
        engine.play(engine.layout.pack_state(first), _policy(backends), 7, range(40))
        for engine in backends.engines
    )
    assert python == native
    _assert_no_text_is_code(backends)


def _policy(backends):
    return Policy(frozenset(backends.spec.turn.ends), 9, 100_000)


@pytest.mark.thorough
@pytest.mark.parametrize("game", games())
def test_whole_games_under_every_reading(game):
    rulings = load(game).spec.rulings.values()
    others = [{r.id: reading} for r in rulings for reading in r.readings if reading != r.default]
    for seed, readings in enumerate(others):
        backends, first = seated(game, readings, 2 + seed % 3)
        assert backends.play_alike(first, seed, 0) != FAULT


@pytest.mark.thorough
@pytest.mark.parametrize("game", games())
def test_a_position_for_every_row(game):
    """Random play never reaches some rows, such as a win."""
    spec, random = load(game).spec, Random(0)
    source, backends, fired = StateSource(spec), Backends(spec), set()
    for id in spec.rows:
        if found := source.firing(id, random):
            fired |= {move.row for move in backends.agree(found.state, random, tried=400, z3=False)}
            backends.agree(found.state, random, tried=2)
            backends.settle_alike(found.state)
    assert len(fired) > 0.9 * len(spec.rows)


@pytest.mark.parametrize("seed", [0, 1, -1, 2**31, 2**64 + 5, -(10**400)])
def test_any_seed_gives_the_games_of_pythons_random(orchard, seed):
    """A large number of a game takes another word of the key."""
    first = start(orchard.reference, {}).state
    for numbers in (range(19), range(2**32 - 3, 2**32 + 3)):
        python, native = (
            e.play(e.layout.pack_state(first), _policy(orchard), seed, numbers) for e in orchard.engines
        )
        assert python == native and python.results.total() == len(numbers)
    assert orchard.play_alike(first, seed, 2**32) != FAULT


@pytest.fixture(scope="module")
def orchard():
    folder = ROOT / "tests" / "toy"
    return Backends(load(games(folder)[0], spec=folder).spec)


def _assert_no_text_is_code(backends):
    python, native = backends.engines
    for source in python.module.sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Constant):
                assert not isinstance(node.value, str | bytes), source
            elif isinstance(node, ast.Name):
                assert re.fullmatch(r"[a-z]\d*", node.id) or node.id in python.module.names, source
            elif isinstance(node, ast.Attribute):
                assert node.attr in ("append", "bit_count"), source
    assert "(import" not in native.module.text
    ids = {id for id in [*backends.spec.rows, *backends.spec.symbols] if "-" in id or "." in id}
    assert ids.isdisjoint(re.findall(r"[\w.-]+", native.module.text))
