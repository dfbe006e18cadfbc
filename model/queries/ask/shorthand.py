"""The position of a one-line question, word by word."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.names import Names, plain
from pandemic_spec.model.language.types import (
    NONE,
    Collection,
    IntType,
    PilesType,
    SymbolType,
    TableType,
    Type,
)
from pandemic_spec.model.positions.fields import PLAYERS, Fields
from pandemic_spec.model.positions.helper import BARE, helper_for

ME = "me"
PRONOUNS = (ME, "you")
PILE = "+"
"""Joins the cards of one pile, as commas part the piles."""

_HINT = "Write FIELD=VALUE or WHO@PLACE:THING,THING, and put '?' before the steps."


class Shorthand:
    """Gathers the words of a position into the fields of a scenario's `given`."""

    def __init__(self, spec: ir.Spec) -> None:
        self.spec = spec
        self.fields = Fields(spec, prefixes=True)
        self.values: dict[str, Any] = {}
        self.components: dict[str, Any] = {}
        self.counts = helper_for(spec).figures
        self.players: dict[str, dict[str, Any]] = {}
        """By the word that names each, in the order first named."""
        role = spec.seating and spec.seating.role
        role_type = self.fields.of_player[role] if role else None
        self.roles = (
            [name for name in role_type.members if name != NONE] if isinstance(role_type, SymbolType) else []
        )
        self.who = [*PRONOUNS, *self.fields.seats, *self.roles] if spec.seating else []
        self.parts = {v.component.partition(".")[0] for v in spec.state.values() if v.component}
        # `atlanta=3` is short for a cell of the first table that has that key.
        self.cells: dict[str, str] = {}
        for name in self.fields.of_position:
            table = self.fields.types.get(name)
            if isinstance(table, TableType) and (isinstance(table.key, SymbolType) or spec.answers.places):
                self.cells = dict.fromkeys(map(str, table.key.members), name) | self.cells

    def is_player(self, word: str) -> bool:
        return self._names(self.who).exact(word) is not None

    def add(self, word: str) -> None:
        path, is_field, value = word.partition("=")
        if not is_field:
            self._add_player(word)
            return
        if not value or not path:
            raise BadInput("a field needs a name and a value", hint="Write none for nothing.")
        head, *keys = path.split(".")
        if len(keys) > limits.NESTING:
            raise BadInput(f"the path is over the limit of {limits.NESTING} levels")
        meant = self._head(head, bool(keys))
        if meant in self.parts:
            _put(
                self.components,
                [meant, *keys],
                [] if plain(value) == NONE else list(filter(None, value.split(","))),
            )
        elif meant in self.counts:
            if keys or not re.fullmatch("[0-9]{1,9}", value):
                raise BadInput(f"{quoted(value)} is not a count", hint=f"Write {meant}=N.")
            _put(self.values, [meant], int(value))
        elif meant in self.fields.of_position:
            self._put_field(self.values, meant, keys, value, self.fields.types.get(meant))
        elif meant in self.cells:
            name = self.cells[meant]
            self._put_field(self.values, name, [meant, *keys], value, self.fields.types[name])
        elif not keys:
            raise BadInput(f"{quoted(head)} is a player", hint=f"Write {head}@PLACE or {head}.FIELD=VALUE.")
        else:
            name = self.fields.name(keys[0], self.fields.of_player)
            self._put_field(self._player(meant), name, keys[1:], value, self.fields.of_player[name])

    def given(self) -> dict[str, Any]:
        values = {name: value for name, value in self.values.items() if name not in self.counts}
        count = values.pop(PLAYERS, None)
        seated = self.seats()
        if seated or count is not None:
            least = max(
                [self.fewest_players(), *(self.fields.seats.index(seat) + 1 for seat in seated.values())]
            )
            if count is not None and not (
                re.fullmatch(r"\d{1,9}", str(count)) and least <= int(count) <= len(self.fields.seats)
            ):
                hint = f"Expected {least} to {len(self.fields.seats)}."
                raise BadInput(f"there cannot be {quoted(count)} players", subject=PLAYERS, hint=hint)
            by_seat: dict[str, dict[str, Any]] = {
                seat: {} for seat in self.fields.seats[: int(count or least)]
            }
            for who, seat in seated.items():
                by_seat[seat] |= self.players[who]
            values[PLAYERS] = list(by_seat.values())
        return values

    def figures(self) -> dict[str, int]:
        """The counts given. To name some players is not to say how many there are."""
        return {name: int(n) for name, n in self.values.items() if name in (PLAYERS, *self.counts)}

    def stand_ins(self) -> dict[str, str]:
        """The seats of `me` and `you`. If one is not in the position, it is the first seat left to it."""
        seats = {who: seat for who, seat in self.seats().items() if who in PRONOUNS}
        free = [seat for seat in self.fields.seats if seat not in seats.values()]
        return dict(zip([who for who in PRONOUNS if who not in seats], free, strict=False)) | seats

    def seats(self) -> dict[str, str]:
        free = [seat for seat in self.fields.seats if seat not in self.players]
        others = [who for who in self.players if who not in self.fields.seats]
        if len(others) > len(free):
            raise BadInput(f"the game is for at most {len(self.fields.seats)} players")
        return {who: who for who in self.players} | dict(zip(others, free, strict=False))

    def seat_of(self, word: str) -> str:
        return self.seats()[self._names(self.who).find(word, "player or role")]

    def fewest_players(self) -> int:
        count = self.spec.seating and self.spec.seating.count
        sizes = self.spec.state[count].type if count else None
        return sizes.low if isinstance(sizes, IntType) else len(self.fields.seats)

    def _names(self, ids: list[str]) -> Names:
        aliases = {alias: id for alias, id in self.spec.aliases.items() if id in ids}
        return Names(ids, aliases, prefixes=True)

    def _head(self, word: str, has_keys: bool) -> str:
        heads = [*self.fields.of_position, *self.parts, *self.cells, *self.who, *self.counts]
        if (found := self._names(heads).exact(word)) is not None:
            return found
        self._check_edition(word)
        if Names(self.fields.of_player).exact(word):
            raise BadInput(f"{quoted(word)} belongs to a player", hint=f"Write me.{word}=VALUE.")
        try:
            return self._names(heads).find(word, "field", heads if has_keys else set(heads) - set(self.who))
        except BadInput as error:
            error.cause = error.cause.replace("no field", "no field or place")
            raise

    def _check_edition(self, word: str) -> None:
        if plain(word) in self.spec.elsewhere.names and plain(word) not in self.spec.aliases:
            raise BadInput(f"{self.spec.title} has no {quoted(word)}")
        for id, words in self.spec.elsewhere.expansions:
            if plain(word) in words:
                raise BadInput(f"{self.spec.title} has no {quoted(word)}", hint=f"The game {id} has.")

    def _player(self, who: str) -> dict[str, Any]:
        assert self.spec.seating is not None
        role = {str(self.spec.seating.role): who} if who in self.roles else {}
        return self.players.setdefault(who, role)

    def _add_player(self, word: str) -> None:
        found = re.fullmatch(r"([^@:]+)(?:@([^@:]+))?(?::([^@]*))?", word)
        seating = self.spec.seating
        self._check_edition(re.split("[@:]", word)[0])
        if found is None or seating is None or (found.lastindex == 1 and not self.is_player(word)):
            raise BadInput("this is not part of a position", hint=_HINT)
        player = self._player(self._names(self.who).find(found[1], "player or role"))
        for name, value in ((seating.place, found[2]), (seating.things, found[3])):
            if value and name is None:
                raise BadInput("this game's players are not written that way", hint="Write me.FIELD=VALUE.")
            if value and name:
                self._put_field(player, name, [], value, self.fields.of_player[name])

    def _put_field(
        self, fields: dict[str, Any], name: str, keys: list[str], text: str, type_: Type | None
    ) -> None:
        for _ in keys:
            type_ = type_.value if isinstance(type_, TableType) else None
        items: list[Any] = list(filter(None, text.split(",")))
        if isinstance(type_, PilesType) and plain(text) != NONE:
            items = [pile.split(PILE) for pile in items]
        is_list = "," in text or (
            isinstance(type_, Collection) and not text.isdecimal() and plain(text) != NONE
        )
        symbols = Names(self.spec.symbols, self.spec.aliases)
        value = items if is_list else int(text) if re.fullmatch("[0-9]{1,9}", text) else text
        _put(fields, [name, *(symbols.exact(key) or key for key in keys)], value)


def _put(tree: dict[str, Any], path: list[str], value: Any) -> None:
    for key in path[:-1]:
        if not isinstance(tree.setdefault(key, {}), dict):
            tree[key] = {BARE: tree[key]}
        tree = tree[key]
    key = path[-1]
    if isinstance(tree.get(key), dict):
        tree, key = tree[key], BARE
    if key in tree:
        raise BadInput(f"{'.'.join(path)} is given twice", hint="Keep one.")
    tree[key] = value


def as_question(
    given: Mapping[str, Any], steps: Iterable[str] = (), components: Mapping[str, Any] | None = None
) -> str:
    """A scenario's position and steps on one line."""

    def words(path: str, value: Any) -> Iterator[str]:
        if isinstance(value, Mapping) and value:
            for key, part in value.items():
                yield from words(f"{path}.{key}", part)
        elif isinstance(value, list | Mapping):
            items = [PILE.join(map(str, item)) if isinstance(item, list) else str(item) for item in value]
            yield f"{path}={','.join(filter(None, items)) or NONE}"
        else:
            yield f"{path}={NONE if value is None else str(value).lower()}"

    players = given.get(PLAYERS) or []
    fields = {
        **(components or {}),
        **given,
        **{f"p{number}": player for number, player in enumerate(players, 1) if player},
    }
    if players:
        fields[PLAYERS] = len(players)
    position = " ".join(word for name, value in fields.items() for word in words(name, value))
    moves = "; ".join(steps)
    return f"{position} ? {moves}".strip() if moves else position
