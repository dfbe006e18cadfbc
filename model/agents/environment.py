"""Any game as a Gymnasium environment, in which one agent makes every player's decisions.

A game has too many steps to number, so an action is one word of a step: its rule, then each argument.
A set or bag is named member by member and closed with `done`. Chance, timers and a word that is the only one
possible play themselves.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from pandemic_spec.model.agents.features import features
from pandemic_spec.model.agents.state import FastState
from pandemic_spec.model.compiler.engine import Choice
from pandemic_spec.model.compiler.playouts import STEPS
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.game import Game, load
from pandemic_spec.model.interpreter.chance import PER_CLOCK
from pandemic_spec.model.language.types import Collection, Scalar, Type
from pandemic_spec.model.language.values import blank, contents
from pandemic_spec.model.scenarios.starts import chosen_options, start

Observation: TypeAlias = NDArray[np.float32]
_DONE = ("done", "done")


class Environment(gymnasium.Env[Observation, np.int64]):
    """A win is worth 1 and a loss -1. Each change in `reward`, a number in the rule language, is added."""

    metadata = {"render_modes": []}

    def __init__(
        self,
        game: str | Game = "pandemic-2013",
        players: int | None = None,
        difficulty: str | None = None,
        reward: str = "0",
        per_clock: int = PER_CLOCK,
        **options: Any,
    ) -> None:
        game = game if isinstance(game, Game) else load(game)
        spec, self._reward, self._per_clock = game.spec, reward, per_clock
        given = start(game.machine, chosen_options(spec, players, difficulty) | options).given
        self._start = FastState(game.position(given))
        self._start.value(reward)
        self.state = self._start.copy()
        rows = [row for row in spec.rows.values() if row.kind in ("decision", "event", "pass")]
        types = [choice.type for row in rows for choice in row.parameters.values()]
        items = {member for type_ in types for member in _items(type_).members}
        numbers, names = ([item for item in items if isinstance(item, kind)] for kind in (int, str))
        words = [
            *(("rule", row.id) for row in rows),
            *(("item", i) for i in [*spec.ordered(names), *sorted(numbers)]),
            _DONE,
        ]
        self._numbers = {word: number for number, word in enumerate(words)}
        self.action_names = [str(text) for _, text in words]

        self._variable = lru_cache(maxsize=4_096)(self._features)
        self.observation_names = [
            *(
                name
                for id, each in spec.state.items()
                for name, _ in features(id, blank(each.type), each.type)
            ),
            *(f"said.{name}" for name in self.action_names),
            "timer",
        ]
        self.action_space = gymnasium.spaces.Discrete(len(words))
        self.observation_space = gymnasium.spaces.Box(0, 1, (len(self.observation_names),), np.float32)
        self._said: list[int] = []
        self._choices: dict[int, list[tuple[Choice, list[int]]] | None] = {}
        """By each word that may come next, the steps that it leads to, once they have been listed."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._random = Random(int(self.np_random.integers(2**63)))
        self.state, self._since_clock, self._steps = self._start.copy(), 0, 0
        self._wait()
        return self._observation(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A word that the mask forbids changes nothing, and `info["illegal"]` says so."""
        if not self.action_space.contains(action):
            raise BadInput(
                f"expected a number below {len(self.action_names)}, not {action!r}", subject="action"
            )
        reward, is_legal = 0, int(action) in self._choices
        self._steps += 1
        if is_legal:
            before = self.state.value(self._reward)
            if self._say(int(action)):
                self._wait()
            result = self.state.result
            reward = self.state.value(self._reward) - before + (result == "won") - result.startswith("lost")
        is_over, info = self.state.is_over, self._info() | {"illegal": not is_legal}
        return self._observation(), float(reward), is_over, not is_over and self._steps >= STEPS, info

    def action_masks(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(self._choices)] = 1
        return mask

    def _wait(self) -> None:
        """Play on until there is a word to choose."""
        state, rows = self.state, self.state.engine.rows
        while True:
            self._said, self._choices = [], {}
            if state.is_over or self._steps >= STEPS:
                return
            self._steps += 1
            if state.is_chance:
                state.apply(state.sample_chance(self._random))
                continue
            clocks = [offer for offer in state.offers if rows[offer[1]].kind == "clock"]
            if not state.offers:
                raise BadInput("no step is possible here", subject=state.engine.spec.id)
            if clocks and (self._since_clock >= self._per_clock or len(clocks) == len(state.offers)):
                self._since_clock = 0
                state.apply(self._random.choice([step for step, _ in state.engine.choices(clocks)]))
                continue
            ids = (rows[offer[1]].id for offer in state.offers if rows[offer[1]].kind != "clock")
            self._choices = dict.fromkeys(self._numbers["rule", id] for id in ids)
            if len(self._choices) > 1 or not self._say(next(iter(self._choices))):
                return

    def _say(self, word: int) -> bool:
        """Whether that, with the words that must follow it, completes a step."""
        state, engine = self.state, self.state.engine
        if (steps := self._choices[word]) is None:
            offers = [offer for offer in state.offers if engine.rows[offer[1]].id == self.action_names[word]]
            steps = [(step, [word, *self._arguments(step)]) for step, _ in engine.choices(offers)]
        if len(steps) == 1:
            self._since_clock += engine.is_decision[steps[0][0][0]]
            state.apply(steps[0][0])
            return True
        words = steps[0][1]
        said = next(n for n, each in enumerate(words) if any(other[n] != each for _, other in steps))
        following: dict[int, list[tuple[Choice, list[int]]]] = {}
        for step in steps:
            following.setdefault(step[1][said], []).append(step)
        self._said, self._choices = words[:said], {**following}
        return False

    def _arguments(self, step: Choice) -> Iterator[int]:
        engine = self.state.engine
        for value, choice in zip(
            engine.move(*step).arguments, engine.rows[step[0]].parameters.values(), strict=True
        ):
            if choice.size is None:
                yield self._numbers["item", value]
            else:
                counts = contents(value, choice.type)
                yield from (
                    self._numbers["item", i] for i in engine.spec.ordered(counts) for _ in range(counts[i])
                )
                yield self._numbers[_DONE]

    def _features(self, id: str, words: tuple[int, ...]) -> Observation:
        type_ = self.state.engine.spec.state[id].type
        value = self.state.engine.layout.unpack(words, type_)
        return np.array([number for _, number in features(id, value, type_)], np.float32)

    def _observation(self) -> Observation:
        words, cells = self.state.key(), self.state.engine.layout.cells
        parts = [self._variable(id, words[each.start : each.stop]) for id, each in cells.items()]
        times = np.bincount(np.array(self._said, np.int64), minlength=len(self.action_names))
        timer = min(self._since_clock / max(self._per_clock, 1), 1) * any(self.state.engine.has_clock)
        return np.concatenate([*parts, times / (times + 1), [timer]], dtype=np.float32)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "result": self.state.result}


def _items(type_: Type) -> Scalar:
    assert isinstance(type_, Collection | Scalar)
    return type_.item if isinstance(type_, Collection) else type_


gymnasium.register("PandemicSpec-v0", f"{__name__}:Environment")
