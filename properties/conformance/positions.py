"""Positions as the protocol writes them: the public fields only, and every deck in order."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from pandemic_spec.model.errors import BadInput, quoted, suggest
from pandemic_spec.model.language.data import whole_number
from pandemic_spec.model.language.forms import PHASE, RESULT
from pandemic_spec.model.language.names import plain
from pandemic_spec.model.language.types import NONE
from pandemic_spec.model.language.types import Collection as CollectionType
from pandemic_spec.model.language.values import State
from pandemic_spec.model.positions.comparing import LOST
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.decks import unshuffled
from pandemic_spec.properties.conformance.protocol import Json

PLAYING = "playing"


@dataclass(frozen=True)
class Difference:
    field: str
    path: str
    expected: Any
    got: Any


def only(position: Json, fields: Collection[str]) -> Json:
    """Some of the fields, those of the players among them."""
    kept = {name: value for name, value in position.items() if name in fields}
    if PLAYERS not in position:
        return kept
    return {PLAYERS: [only(player, fields) for player in position[PLAYERS]], **kept}


def sparse(value: Any) -> Any:
    """A table without its empty cells, such as the cubes on the board."""
    if not isinstance(value, dict) or not all(isinstance(inner, dict | list) for inner in value.values()):
        return value
    inners = {
        key: {item: n for item, n in inner.items() if n} if isinstance(inner, dict) else inner
        for key, inner in value.items()
    }
    return {key: inner for key, inner in inners.items() if inner}


def only_declared(bench: Bench, position: Json) -> Json:
    """Without any event that the engine lacks, as among The Cure's face-up ones."""
    missing = bench.missing_events
    return {
        name: [item for item in value if item not in missing]
        if missing and isinstance(value, list)
        else value
        for name, value in position.items()
    }


def public(bench: Bench, state: State, decks: Json) -> Json:
    position = only(bench.writer.write(state, decks), {*bench.profile.fields})
    return only_declared(bench, {name: sparse(value) for name, value in position.items()})


def as_given(bench: Bench, state: State) -> Json:
    """As much of a state as an engine is told, for a scenario's `given`."""
    profile = bench.profile
    pools = [deck.pool for deck in profile.decks.values() if deck.pool]
    fields = {*profile.fields, *profile.out_of_game, *pools} - bench.fields.shown.keys() - {*bench.components}
    written = only(bench.writer.write(state), fields | {PHASE})
    return {name: sparse(value) for name, value in written.items()}


def state_of(bench: Bench, position: Json) -> State:
    """Reads what `public` wrote. Raises `BadInput`."""
    check_shape(bench, position, bench.profile.fields)
    derived = bench.fields.shown.keys() - {PHASE}
    given = {name: value for name, value in position.items() if name not in {*derived, *bench.profile.decks}}
    for name in bench.profile.decks.keys() & position.keys():
        if not isinstance(position[name], list):
            raise BadInput(f"{name} must be a list of cards")
        given |= unshuffled(bench.profile.decks[name], name, position[name])
    for name, places in bench.profile.out_of_game.items():
        type_, present = bench.spec.state[name].type, set(words_in(only(position, places)))
        assert isinstance(type_, CollectionType)
        given[name] = [card for card in type_.item.members if card not in present]
    return bench.machine.settle(bench.whole_reader.read(given).state)[0]


def words_in(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for part in value.items() if isinstance(value, dict) else value:
            yield from words_in(list(part) if isinstance(part, tuple) else part)
    else:
        yield value


def fields_in(position: Json) -> set[str]:
    players = position.get(PLAYERS, [])
    return {*position, *(name for player in players for name in player)} - {PLAYERS}


def check_shape(bench: Bench, position: Json, required: Collection[str]) -> None:
    """A misspelt or missing field must not pass for one that is right."""
    players = position.get(PLAYERS, [])
    if not isinstance(players, list) or not all(isinstance(player, dict) for player in players):
        raise BadInput(f"'{PLAYERS}' must be a list of objects, one for each seat")
    personal = [name for name in bench.profile.fields if name in bench.fields.of_player]
    shared = [PLAYERS, *(name for name in bench.profile.fields if name not in personal)]
    for fields, known in ((position, shared), *((player, personal) for player in players)):
        for name in fields:
            if name not in known:
                raise BadInput(f"a position has no field {quoted(name)} there", hint=suggest(name, known))
    if absent := [name for name in required if name not in fields_in(position)]:
        raise BadInput(f"the position lacks '{absent[0]}'")


def tidy(bench: Bench, value: Any) -> Any:
    """With ids for printed names, numbers for quoted ones, and no entry that says 'nothing'."""
    if isinstance(value, dict):
        parts = ((str(tidy(bench, key)), tidy(bench, part)) for key, part in value.items())
        return {key: part for key, part in parts if part not in _NOTHING}
    if isinstance(value, list):
        return [tidy(bench, part) for part in value]
    if not isinstance(value, str) or value in bench.spec.symbols:
        return NONE if value is None else value
    if (number := whole_number(value)) is not None:
        return number
    return ":".join(bench.referee.vocabulary.names.exact(part) or plain(part) for part in value.split(":"))


_NOTHING: tuple[Any, ...] = (0, NONE, [], {})


def outcome(result: Any) -> str:
    """Engines may name a kind of loss, but which comes first can depend on an order that is left open."""
    return LOST if plain(str(result)).startswith(LOST) else plain(str(result))


def differences(bench: Bench, expected: Json, got: Json, unordered: Collection[str] = ()) -> list[Difference]:
    """Of the fields that the engine reports. Once the game is over, only the outcome counts."""
    if RESULT in expected:
        right, said = outcome(expected[RESULT]), outcome(got.get(RESULT))
        if right != PLAYING or said != PLAYING:
            return [] if right == said else [Difference(RESULT, RESULT, expected[RESULT], got.get(RESULT))]
    profile = bench.profile
    got = only_declared(bench, got)
    ordered = {*profile.decks, *profile.ordered} - {*unordered}

    def within(field: str, path: str, right: Any, said: Any) -> Iterator[Difference]:
        if isinstance(right, dict) and isinstance(said, dict):
            for key in {**right, **said}:
                other = right.get(key, said.get(key))
                blank = type(other)() if isinstance(other, dict | list | int) else NONE
                yield from within(field, f"{path}.{key}", right.get(key, blank), said.get(key, blank))
        elif isinstance(right, list) and isinstance(said, list):
            said = [item for item in said if item not in profile.ignored.get(field, ()) or item in right]
            if right != said and (field in ordered or sorted(map(repr, right)) != sorted(map(repr, said))):
                yield Difference(field, path, right, said)
        elif right != said and not (right in _NOTHING and said in _NOTHING):
            yield Difference(field, path, right, said)

    def of(prefix: str, right: Json, said: Json) -> Iterator[Difference]:
        for field, value in right.items():
            phases = profile.only_in.get(field)
            if (
                field != PLAYERS
                and said.get(field, value) != value
                and (not phases or expected[PHASE] in phases)
            ):
                yield from within(field, prefix + field, tidy(bench, value), tidy(bench, said[field]))

    players, seated = expected.get(PLAYERS, []), got.get(PLAYERS, [])
    if len(players) != len(seated):
        return [Difference(PLAYERS, PLAYERS, f"{len(players)} players", f"{len(seated)} players")]
    found = list(of("", expected, got))
    for seat, right_player, said_player in zip(bench.fields.seats, players, seated, strict=False):
        found += of(f"{seat}.", right_player, said_player)
    return found
