"""A case is a scenario without its `then`: the tables say what must happen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language.forms import PHASE
from pandemic_spec.model.language.types import NONE
from pandemic_spec.model.language.values import State
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.model.scenarios.header import new_scenario
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.positions import as_given, only, words_in
from pandemic_spec.properties.conformance.protocol import Json


class Line(NamedTuple):
    text: str
    refused: bool = False


@dataclass(frozen=True)
class Case:
    id: str
    given: Json
    lines: tuple[Line, ...] = ()
    components: Json = field(default_factory=dict)
    lists: bool = False
    """Whether the engine is also asked for its legal steps."""

    def scenario(self, bench: Bench, title: str = "") -> Json:
        parts = {"components": self.components, "given": self.given}
        when = [{"refused": line.text} if line.refused else line.text for line in self.lines]
        return new_scenario(bench.spec, bench.engine.readings, self.id, title, **parts) | {"when": when}


class Unsupported(Exception):
    """The engine lacks what a case needs. Its text names that."""


def start_of(bench: Bench, case: Case, *, checked: bool = False) -> State:
    """The first state, read as a scenario's is. Only if `checked` must it keep the game's limits."""
    steps = [bench.referee.vocabulary.parse(line.text) for line in case.lines]
    reader = bench.reader if checked else bench.quick_reader
    return bench.machine.settle(reader.read(case.given, case.components, steps).state)[0]


def fitted(bench: Bench, case: Case, state: State) -> tuple[Case, State]:
    """A case for the position nearest to a state that the engine can take up. Roles are left as they are."""
    given = as_given(bench, state)
    start_needed = f"a start in the phase '{given[PHASE]}'" if PHASE in given else "such a start"
    if not bench.can_start(state):
        given |= bench.profile.lead_in
    for way in _without_missing_events(bench, given):
        with suppress(BadInput):
            found = replace(case, given=way)
            if bench.can_start(start := start_of(bench, found)):
                return found, start
    raise Unsupported(start_needed)


def _without_missing_events(bench: Bench, given: Json) -> Iterator[Json]:
    missing = bench.missing_events
    if not missing or not bench.profile.out_of_game:
        yield given
        return

    def stripped(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: stripped(part) for key, part in value.items()}
        if isinstance(value, list):
            return [stripped(part) for part in value if part not in missing]
        return NONE if value in missing else value

    given = stripped(given)
    # Only an event could have put any other card in the box.
    box, *other_boxes = bench.profile.out_of_game
    given |= {box: missing} | {name: [] for name in other_boxes}
    pools = {name: deck.pool for name, deck in bench.profile.decks.items() if deck.pool}
    given = {name: value for name, value in given.items() if name not in pools.values()}
    yield given
    yield {name: value for name, value in given.items() if name not in pools}


def lacking(bench: Bench, given: Json) -> str | None:
    """What stops the engine from taking up a position, if anything does."""
    role = bench.role
    players = given.get(PLAYERS, [])
    if players and len(players) not in bench.engine.players:
        return f"{len(players)} players"
    if role and any(player.get(role, NONE) == NONE for player in players):
        return "a role for each player"
    pools = [deck.pool for deck in bench.profile.decks.values() if deck.pool]
    places = [*bench.fields.of_player, *pools, *(f for fs in bench.profile.out_of_game.values() for f in fs)]
    held = only(given, [*places, *bench.profile.counted])
    words = words_in([*(list(player.values()) for player in held.pop(PLAYERS, [])), *held.values()])
    return next((word for word in words if isinstance(word, str) and not bench.has(word)), None)


def cast(bench: Bench, given: Json, turn: int = 0) -> Json:
    """With a role that the engine has for each player who has none, and enough players."""
    role = bench.role
    if PLAYERS not in given:
        return given
    players: list[Json] = [*given[PLAYERS], *[Json()] * (min(bench.engine.players) - len(given[PLAYERS]))]
    if role:
        liked = [*bench.profile.quiet_roles, *bench.engine.roles]
        taken = [player.get(role) for player in players]
        free = [name for name in dict.fromkeys(liked) if name in bench.engine.roles and name not in taken]
        spare = iter(free[turn:] + free[:turn])
        players = [
            {**player, role: next(spare, NONE)} if player.get(role, NONE) == NONE else player
            for player in players
        ]
    return {**given, PLAYERS: players}
