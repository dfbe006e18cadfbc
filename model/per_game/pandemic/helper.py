"""Pandemic's short forms, and where the pieces go that a position does not mention."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from pandemic_spec.model.errors import BadInput, listing
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.language.data import DataReader, inside
from pandemic_spec.model.language.types import NONE
from pandemic_spec.model.language.values import Bag, State
from pandemic_spec.model.per_game.pandemic.deck import (
    CARDS_LEFT,
    deck_cautions,
    fill_deck,
    keep_decks,
    other_decks,
    telling_decks,
)
from pandemic_spec.model.per_game.pandemic.doubts import pandemic_doubts
from pandemic_spec.model.per_game.pandemic.implied import cards_wanted, piles_implied, place_implied
from pandemic_spec.model.positions.helper import BARE, Doubt, Guess, Hindsight, PlainHelper
from pandemic_spec.model.positions.sheet import Sheet
from pandemic_spec.model.schema.located import changed
from pandemic_spec.model.text.words import in_words

_FAR_AWAY = "far away, in"


class Helper(PlainHelper):
    needs = {
        "type": "Colour Card City",
        "definition truth": "setting_up",
        "definition number": "epidemics_left",
        "definition list": "deck_less_one",
        "constant number": "city_limit cards_per_draw outbreak_limit",
        "constant table of name": "colour_of",
        "constant table of set": "neighbours",
        "variable number": "player_count epidemics draws_left outbreaks epidemics_drawn epidemics_pending",
        "variable table of name": "role at stored",
        "variable table of set": "hand",
        "variable name": "current stage shown",
        "variable table of bag": "cubes",
        "variable bag": "supply",
        "variable set": "cured eradicated stations unseen_cards player_discard boxed_cards "
        "infection_discard infections_aside boxed_infections forecast_cards",
        "variable list": "player_deck",
        "variable piles": "infection_deck",
        "row": "stack_pile",
    }
    wants = {
        "definition number": "deck_cards",
        "definition set": "player_cards infection_cards",
        "definition bag": "cubes_aside",
    }
    figures = frozenset({CARDS_LEFT})
    stand_for = {CARDS_LEFT: "player_deck"}

    def lengthen(self, fields: Any, reader: DataReader, *, comparing: bool) -> Any:
        """A bare count in a city is of the city's own colour."""
        cubes = fields.get(field := self.names["cubes"])
        if not isinstance(cubes, dict):
            return fields
        with inside(fields, field):
            cities = reader.keys(cubes, self.type_of("City"))
        longer = {}
        for written, city in cities.items():
            counts, own = cubes[written], self.constant("colour_of")[city]
            if isinstance(counts, dict) and BARE in counts:
                if own in counts:
                    raise BadInput(f"the {own} cubes of {city} are given twice", hint="Keep one count.")
                longer[written] = {own if colour == BARE else colour: n for colour, n in counts.items()}
            elif not isinstance(counts, dict | list) and str(counts).lower() != NONE:
                longer[written] = {own: counts}
        return changed(fields, {field: changed(cubes, longer)})

    def bare(self, cell: str) -> str | None:
        field, _, city = cell.partition(".")
        return self.constant("colour_of").get(city) if field == self.names["cubes"] else None

    def figure(self, name: str, state: State) -> int:
        return sum(self.named(state)["player_deck"])

    def fill(self, draft: Sheet) -> None:
        draft.state["cured"] |= draft.state["eradicated"]
        _fill_cubes(draft)
        _fill_player_cards(draft)
        _fill_infection_cards(draft)
        _say_defaults(draft)

    def doubts(self, draft: Sheet, hindsight: Hindsight) -> Iterator[Doubt]:
        roles, free = self.unstated_roles(draft, hindsight), self.without_role(draft)
        return pandemic_doubts(draft, hindsight, roles, free)

    def implied(self, draft: Sheet, hindsight: Hindsight) -> Iterator[Doubt]:
        yield from super().implied(draft, hindsight)
        yield from place_implied(draft, hindsight)
        yield from piles_implied(draft, hindsight)

    def wanted(self, draft: Sheet, hindsight: Hindsight) -> Iterator[tuple[list[str], str]]:
        return cards_wanted(draft, hindsight)

    def harmless(self, draft: Sheet, moves: Sequence[Move]) -> Move | None:
        """A player card that the question does not speak of."""
        spare = self.constant("colour_of").keys() - draft.mentioned
        drawn = (move for move in moves if (form := self.spec.rows[move.row].form) and form.verb == "draw")
        return next((move for move in drawn if spare.intersection(move.arguments)), None)

    def guesses(self, draft: Sheet, consulted: Collection[str]) -> Iterator[Guess]:
        return other_decks(draft) if self.names["player_deck"] in consulted else iter(())

    def cautions(self, draft: Sheet, consulted: Collection[str]) -> Iterator[str]:
        yield from deck_cautions(draft, consulted)
        if self.names["cubes"] in consulted:
            yield from (note for note in draft.assumed if _FAR_AWAY in note)

    def telling(self, states: Sequence[State], read: Collection[str]) -> Iterable[int]:
        return telling_decks(self, states, read)

    def as_known(self, draft: Sheet, state: State) -> State:
        """A card that was discarded only to be somewhere is as likely to be drawn as any other."""
        known = self.named(state)
        unknown = known["player_discard"] & draft.anywhere
        discard, unseen = known["player_discard"] - unknown, known["unseen_cards"] | unknown
        return known.but(player_discard=discard, unseen_cards=unseen).whole

    def to_keep(self, draft: Sheet, fields: dict[str, Any], whole: dict[str, Any]) -> dict[str, Any]:
        return keep_decks(draft, fields, whole)


def _say_defaults(draft: Sheet) -> None:
    state = draft.state
    if plain := [seat for seat in draft.seats if state["role"][seat] == NONE]:
        draft.assumed.append(
            f"{len(draft.seats)} players; no role for {in_words(draft.spec, frozenset(plain))}."
        )
    if not {"at", "hand", "stations"} <= draft.stated:
        draft.assumed.append("Unless given: pawns and the one station where they start, and empty hands.")
    draft.assumed.append("No other cubes" + ("." if state["cured"] else ", and no cure."))
    if not {"epidemics", "epidemics_drawn"} <= draft.stated:
        draft.assumed.append(f"{state['epidemics']} epidemics, of which {state['epidemics_drawn']} drawn.")


def _fill_cubes(draft: Sheet) -> None:
    state, given = draft.state, draft.stated_keys("supply")
    aside = draft.defined_or("cubes_aside", Bag())
    for colour in draft.members("Colour"):
        total = draft.initial("supply")[colour] - aside[colour]
        placed = sum(counts[colour] for counts in state["cubes"].values())
        spare = state["supply"][colour] if colour in given else 0
        if placed + spare > total:
            cause = f"{placed} {colour} cubes on the board" + f" and {spare} in the supply" * bool(spare)
            raise draft.fault(
                "cubes" if placed else "supply",
                f"{cause} are too many",
                f"The game has {total + aside[colour]}"
                + f", of which {aside[colour]} are elsewhere" * bool(aside[colour])
                + ".",
            )
        if colour in given:
            missing = total - placed - spare
        else:
            missing = int(placed == 0 and colour in state["cured"] - state["eradicated"])
        if missing and colour not in state["eradicated"]:
            _place_far_away(draft, colour, missing)
        state["supply"] = state["supply"].replace(colour, total - placed - missing)


def _place_far_away(draft: Sheet, colour: str, count: int) -> None:
    state, neighbours = draft.state, draft.constant("neighbours")

    def around(names: frozenset[str]) -> set[str]:
        named = (names & neighbours.keys()) | {state["at"][seat] for seat in draft.seats}
        return set(named).union(*(neighbours[city] for city in named))

    # A city that is named only as a card lying somewhere is spared if there is room, and else it is not.
    cards = state["player_discard"].union(state["infection_discard"], *state["hand"].values())
    in_play = frozenset(draft.stated_keys("cubes")).union(*(names for _, names in draft.steps))
    near, spared = around(draft.mentioned - cards | in_play), around(draft.mentioned)
    colour_of = draft.constant("colour_of")
    cities = sorted(draft.members("City"), key=lambda city: (city in spared, colour_of[city] != colour))
    used, left = [], count
    for city in cities:
        if left and city not in near:
            here = min(left, draft.constant("city_limit"))
            state["cubes"] = state["cubes"].replace(city, state["cubes"][city].replace(colour, here))
            used.append(draft.spec.symbols[city])
            left -= here
    if left:
        cause = f"there is no room for {count} more {colour} cubes away from the cities named"
        raise draft.fault("supply", cause, "Say where they are, in 'cubes'.")
    draft.assumed.append(f"{count} {colour} cube{'s' * (count > 1)} {_FAR_AWAY} {listing(used)}.")


def _each_once(draft: Sheet, kind: str, places: Iterable[tuple[str, str, Iterable[str]]]) -> set[str]:
    """The cards in some places, each given as its field, its name and its cards."""
    homes: dict[str, str] = {}
    for field, place, cards in places:
        for card in sorted(set(cards) - {NONE}):
            if homes.setdefault(card, place) != place:
                cause = f"the {card} {kind} card is both in {homes[card]} and in {place}"
                raise draft.fault(field, cause, "The game has one of each.")
    return set(homes)


def _fill_player_cards(draft: Sheet) -> None:
    state = draft.state
    if "unseen_cards" not in draft.stated:
        state["unseen_cards"] = frozenset()
    places = [("hand", f"{seat}'s hand", state["hand"][seat]) for seat in draft.seats]
    places += [("stored", f"{seat}'s role card", [state["stored"][seat]]) for seat in draft.seats]
    places += [
        (name, draft.names[name], state[name]) for name in ("player_discard", "boxed_cards", "unseen_cards")
    ]
    placed = _each_once(draft, "player", places)
    others = draft.defined_or("player_cards", frozenset(draft.members("Card"))) - placed
    state["player_discard" if "unseen_cards" in draft.stated else "unseen_cards"] |= others
    if not draft.defined("setting_up"):
        fill_deck(draft)


def _fill_infection_cards(draft: Sheet) -> None:
    state = draft.state
    in_deck = frozenset().union(*state["infection_deck"])
    names = ("infection_discard", "infections_aside", "boxed_infections", "forecast_cards")
    places = [("infection_deck", "infection_deck", in_deck), ("shown", "shown", frozenset([state["shown"]]))]
    placed = _each_once(
        draft, "infection", [*places, *((name, draft.names[name], state[name]) for name in names)]
    )
    others = draft.defined_or("infection_cards", frozenset(draft.members("City"))) - placed
    if others and state["stage"] != draft.initial("stage"):
        state["infection_deck"] += (others,)
        draft.assumed.append("Infection cards not given are shuffled together, at the bottom of their deck.")
