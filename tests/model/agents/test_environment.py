import warnings
from copy import copy

import pytest

from pandemic_spec.model import BadInput, games

gymnasium = pytest.importorskip("gymnasium", reason="needs the extra 'gym'")
pytestmark = pytest.mark.slow


def made(**settings):
    return gymnasium.make("pandemic_spec.model.agents.environment:PandemicSpec-v0", **settings).unwrapped


@pytest.mark.thorough(sample=3)
@pytest.mark.parametrize("game", games())
def test_it_passes_gymnasiums_checker_and_a_masked_game_is_lost(game):
    from gymnasium.utils.env_checker import check_env

    env = made(game=game, players=3)
    with warnings.catch_warnings(action="error"):
        check_env(env)
    env.action_space.seed(1)
    (observation, info), rewards, is_over = env.reset(seed=1), [], False
    while not is_over:
        assert info["action_mask"].sum() > 1 and observation in env.observation_space
        observation, reward, is_over, is_cut, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not is_cut and not info["illegal"]
        rewards.append(reward)
    assert info["result"].startswith("lost") and not info["action_mask"].any()
    assert rewards[-1] == sum(rewards) == -1


@pytest.mark.parametrize("game", ["pandemic-2013", "the-cure"])
def test_the_mask_leads_to_every_legal_step_once(game, monkeypatch):
    env = made(game=game)
    _, info = env.reset(seed=3)
    for _ in range(6):
        while env._said:
            info = env.step(env.action_masks().argmax())[-1]
        taken, waiting = [], [env]
        with monkeypatch.context() as patch:
            patch.setattr(type(env.state), "apply", lambda _, step: taken.append(step))  # noqa: B023
            patch.setattr(type(env), "_wait", lambda _: None)
            for each in waiting:
                for word in each.action_masks().nonzero()[0]:
                    count, other = len(taken), copy(each)
                    other.step(word)
                    waiting += [other] * (len(taken) == count)
        assert sorted(taken) == sorted(env.state.legal_steps())
        env.step(info["action_mask"].argmax())
        info = {"action_mask": env.action_masks()}


def test_the_observation_shows_the_board_and_a_forbidden_word_changes_nothing():
    env = made(players=2, reward="-len(hand[p1]) - len(hand[p2])")
    observation, info = env.reset(seed=0)
    while not info["action_mask"][fly := env.action_names.index("move.direct-flight")]:
        observation, *_, info = env.step(info["action_mask"].argmax())
    seen = dict(zip(env.observation_names, observation, strict=True))
    assert seen["at.p1=atlanta"] == seen["stations.atlanta"] == 1 and seen["at.p1=lima"] == 0
    cubes = [round(3 * number) for name, number in seen.items() if name.startswith("cubes.") and number]
    assert sorted(cubes) == [1, 1, 1, 2, 2, 2, 3, 3, 3]

    same, reward, *_, refused = env.step(env.action_names.index("done"))
    assert refused["illegal"] and reward == 0 and (same == observation).all()
    with pytest.raises(BadInput, match="action"):
        env.step(10_000)

    _, reward, *_, info = env.step(fly)
    while env._said:
        _, reward, *_, info = env.step(info["action_mask"].argmax())
    assert reward == 1  # the flight cost a card
