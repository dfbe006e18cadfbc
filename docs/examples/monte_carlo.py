"""A Monte Carlo agent beside a random one, on the same deals: python monte_carlo.py [GAMES]"""

import sys
from random import Random
from statistics import mean

from pandemic_spec.model import load
from pandemic_spec.model.agents import FastState


def monte_carlo(state, random, playouts=200):
    """Try each step, play on at random, and take the one after which most player cards are drawn."""
    seed = random.getrandbits(32)

    def cards_drawn(step):
        after = state.copy()
        after.apply(step)
        return after.playouts(playouts, seed).rows["draw.card"]

    steps = state.legal_steps()
    return max(random.sample(steps, min(len(steps), 20)), key=cards_drawn)  # an event has too many to try


def at_random(state, random):
    return random.choice(state.legal_steps())


def turns_survived(game, agent, seed):
    state, random = FastState(game.setup(2, difficulty="introductory", seed=seed)), Random(seed)
    deck = state.value("sum(player_deck)")
    while not state.is_over:
        steps = [state.sample_chance(random)] if state.is_chance else state.legal_steps()
        state.apply(steps[0] if len(steps) == 1 else agent(state, random))
    return (deck - state.value("sum(player_deck)")) // 2


if __name__ == "__main__":
    game, games = load("pandemic-2013"), int(sys.argv[1]) if sys.argv[1:] else 5
    for agent in (at_random, monte_carlo):
        turns = [turns_survived(game, agent, seed) for seed in range(games)]
        print(f"{agent.__name__}: {mean(turns):.1f} turns a game {turns}")
