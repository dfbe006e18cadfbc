"""Random games a second, memory against the number of games, and the cost of an agent's calls.

python tests/benchmarks/simulate.py [PYTHON]

PYTHON is that of an environment with another release, whose `simulate` is then run in turn with ours.
"""

import sys
from random import Random
from statistics import median
from time import perf_counter

from measure import once

from pandemic_spec.model import load
from pandemic_spec.model.agents import FastState

GAMES = {  # the easiest level, and how many games take native code a few seconds
    "pandemic-2013": ("introductory", 200_000),
    "pandemic-2008": ("introductory", 200_000),
    "the-cure": ("intro", 80_000),
    "rapid-response": ("easy", 32_000),
}


def simulate(game, games, *more, python=sys.executable):
    table = "--game", game, "--players", 2, "--difficulty", GAMES[game][0]
    return once("simulate", *table, "--games", games, *more, python=python)


def speed(game, games, *more, python=sys.executable):
    """Games a second, from the difference between a short run and a long one; and with start-up counted."""
    short, long = (simulate(game, n, *more, python=python).seconds for n in (games // 20, games))
    return (games - games // 20) / (long - short), games / long


def engines(game, other):
    games = GAMES[game][1]
    runs = {
        "native": lambda: speed(game, games),
        "native, two cores": lambda: speed(game, 2 * games, "--jobs", 2),
        "python": lambda: speed(game, games // 100, "--engine", "python"),
    }
    if other:
        runs["other release"] = lambda: speed(game, games // 100, python=other)
    rounds = [[run() for run in runs.values()] for _ in range(3)]
    for name, figures in zip(runs, zip(*rounds, strict=True), strict=True):
        playing, whole = map(median, zip(*figures, strict=True))
        print(f"{game:16}{name:20}{playing:8.0f} games a second,{whole:8.0f} with start-up", flush=True)


def steps_a_second(seconds=3):
    """Each is listed, chosen at random and applied to a copy."""
    first, random = FastState(load("pandemic-2013").setup(2, seed=0)), Random(0)
    began, steps, state = perf_counter(), 0, first
    while (spent := perf_counter() - began) < seconds:
        state, steps = (first if state.is_over else state).copy(), steps + 1
        state.apply(state.sample_chance(random) if state.is_chance else random.choice(state.legal_steps()))
    return steps / spent


if __name__ == "__main__":
    for game in GAMES:
        engines(game, sys.argv[1] if sys.argv[1:] else None)
    for games in (1, 10_000, 1_000_000):
        print(f"simulate --games {games:<9}", simulate("pandemic-2013", games))
    print(f"FastState: {steps_a_second():.0f} steps a second")
