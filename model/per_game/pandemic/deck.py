"""The player deck of a position that does not give one. Set-up's own rows make its piles."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from pandemic_spec.model import cache, limits
from pandemic_spec.model.errors import BadInput, listing
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.data import written
from pandemic_spec.model.language.forms import PHASE, SETUP
from pandemic_spec.model.language.loader import key_of
from pandemic_spec.model.language.values import State
from pandemic_spec.model.positions.contract import Module, Named
from pandemic_spec.model.positions.fields import PLAYERS
from pandemic_spec.model.positions.helper import Guess
from pandemic_spec.model.positions.sheet import Sheet

CARDS_LEFT = "cards_left"
_NO_TURN = "No turn of"
_stacks: WeakKeyDictionary[ir.Spec, dict[object, list[tuple[int, ...]]]] = WeakKeyDictionary()
"""What a deck goes through, card by card. One answer reads its position many times."""


class Deck(NamedTuple):
    players: int
    epidemics: int
    drawn: int
    """Epidemics, that is."""
    piles: tuple[int, ...]
    cards_drawn: int


def fill_deck(draft: Sheet) -> None:
    state, stated = draft.state, draft.stated
    if draft.figures and CARDS_LEFT in draft.figures and "player_deck" in stated:
        raise draft.fault("player_deck", f"{CARDS_LEFT} is given too", "Keep one of the two.")
    if sum(state["player_deck"]) < 2 and stated & {"player_deck", "epidemics_drawn"} == {"player_deck"}:
        # No more cards will be drawn, so it cannot matter which one is left.
        state["epidemics_drawn"] = state["epidemics"]
    if draft.defined("epidemics_left") < 0:
        raise draft.fault("epidemics_drawn", f"the game has only {state['epidemics']} epidemics")
    if "player_deck" in stated:
        if surplus := _discard_surplus(draft):
            draft.anywhere.update(surplus)
            draft.assumed.append(
                f"The {len(surplus)} player cards that do not fit the deck are in the discard pile."
            )
    elif draft.figures is None or not _fill_as_at_a_table(draft):
        state["player_deck"] = _restacked(draft)
        if draft.figures is not None:
            draft.guess("player_deck", state["player_deck"])


def keep_decks(draft: Sheet, fields: dict[str, Any], whole: dict[str, Any]) -> dict[str, Any]:
    """Each deck as the table knows it: cards that are named nowhere are the rest, and piles no guess."""
    names, fields = draft.names, dict(fields)
    if whole[PHASE] == SETUP:
        return fields
    fields.pop(names["unseen_cards"], None)
    if "unseen_cards" in draft.stated:
        fields[names["player_discard"]] = whole[names["player_discard"]]
    if names["player_deck"] in draft.draft.guessed:
        fields.pop(names["player_deck"], None)
        if CARDS_LEFT in (draft.figures or {}):
            fields[CARDS_LEFT] = sum(whole[names["player_deck"]])
    fields.pop(names["infection_deck"], None)
    if (piles := whole[names["infection_deck"]][:-1]) or "infection_deck" in draft.stated:
        fields[names["infection_deck"]] = piles
    return fields


def deck_cautions(draft: Sheet, consulted: Collection[str]) -> Iterator[str]:
    if draft.names["player_deck"] in consulted:
        yield from (note for note in draft.assumed if note.startswith(_NO_TURN))
    deck, discard = draft.names["infection_deck"], draft.names["infection_discard"]
    if deck in consulted and "infection_discard" not in draft.stated:
        yield f"The infection discard pile is taken to be empty. Give {discard}=A,B for your table's."
    if deck in consulted and "infection_deck" not in draft.stated and draft.state["epidemics_drawn"]:
        yield (
            "No card that an epidemic put back is taken to be on top of the infection deck. "
            f"Give {deck}=A+B for those that are, or {deck}=none."
        )


def _restacked(draft: Sheet) -> tuple[int, ...]:
    """A scenario's default: every card that is nowhere else, stacked for the epidemics that are left."""
    if not (left := draft.defined("epidemics_left")):
        return tuple(filter(None, [_deck_cards(draft)]))
    state, row = draft.state.but(epidemics=left).whole, draft.spec.rows[draft.names["stack_pile"]]
    for _ in range(left):
        if move := next(draft.machine.enabled(state, row), None):
            state = draft.machine.fire(state, move).after
    return tuple(draft.named(state)["player_deck"])


def _discard_surplus(draft: Sheet) -> frozenset[str]:
    """Discard the cards that the piles have no room for."""
    state, left = draft.state, draft.defined("epidemics_left")
    piles, unseen = state["player_deck"], state["unseen_cards"]
    if len(piles) - left not in (0, 1):
        drawn = min(max(state["epidemics"] - len(piles) + 1, 0), state["epidemics"])
        cause = f"{left} epidemics are left, so there are as many piles or one more, not {len(piles)}"
        raise draft.fault("player_deck", cause, f"Change the piles, or make epidemics_drawn {drawn}.")
    if (count := _deck_cards(draft) + left - sum(piles)) < 0:
        cause = f"the piles hold {sum(piles)} cards, but only {_deck_cards(draft) + left} are left"
        raise draft.fault("player_deck", cause)
    if "unseen_cards" in draft.stated:
        return frozenset()
    to_draw = {name for verb, names in draft.steps if verb == "draw" for name in names}
    order, cities = draft.spec.ordered(unseen)[::-1], draft.constant("colour_of")
    # Events go last of all the unnamed cards, as one in the discard pile could be retrieved.
    order.sort(key=lambda card: (card in to_draw, card in draft.mentioned, card not in cities))
    if "deck_cards" in draft.names:  # then an unseen card need not be in the deck at all
        order = list(_each_lessening(draft, order))
    surplus = frozenset(order[:count])
    state["unseen_cards"] -= surplus
    state["player_discard"] |= surplus
    return surplus


def _each_lessening(draft: Sheet, cards: Sequence[str]) -> Iterator[str]:
    """Those that each leave the deck smaller, if they are discarded in turn."""
    unseen = draft.state["unseen_cards"]
    size = _deck_cards(draft)
    for card in cards:
        if _deck_cards(draft, unseen - {card}) < size:
            unseen, size = unseen - {card}, size - 1
            yield card


def _deck_cards(draft: Sheet, unseen: frozenset[str] | None = None) -> int:
    """How many cards the deck has, its epidemics apart, if these are the ones that nobody has seen."""
    unseen = draft.state["unseen_cards"] if unseen is None else unseen
    if "deck_cards" not in draft.names:
        return len(unseen)
    return int(draft.defined("deck_cards", at=draft.state.but(unseen_cards=unseen)))


def _fill_as_at_a_table(draft: Sheet) -> bool:
    """A question's default: a deck that set-up and play leave. False if no game fits the position."""
    state, figures = draft.state, draft.figures or {}
    players, epidemics, drawn = state["player_count"], state["epidemics"], state["epidemics_drawn"]
    if not (decks := list(_decks(draft, players, epidemics))):
        if CARDS_LEFT in figures:
            raise _no_such_deck(draft)
        draft.assumed.append(
            "No game has these cards out of the player deck with these epidemics drawn, so the deck is all "
            "the other cards, in a pile for each epidemic left."
        )
        return False
    # Either card can then be drawn next, as long as any epidemic is left.
    deck = min(decks, key=lambda one: (abs(one.drawn - drawn), len(one.piles) > epidemics - one.drawn > 0))
    if deck.drawn != drawn:
        draft.guess("epidemics_drawn", deck.drawn)
    draft.guess("player_deck", deck.piles)
    draft.anywhere.update(_discard_surplus(draft))
    draft.guess("player_discard", state["player_discard"])
    gone = ", of which the top one's epidemic is gone" * (len(deck.piles) > epidemics - deck.drawn)
    piles = f"is in piles of {listing(map(str, deck.piles))}, top first{gone}" if deck.piles else "is empty"
    draft.assumed.append(
        f"The player deck {piles}: {sum(deck.piles)} cards left, {deck.cards_drawn} drawn since set-up. "
        "Cards that are out of it and not given count as discarded."
    )
    if not _is_between_draws(draft, deck):
        draft.assumed.append(
            f"{_NO_TURN} {players} players and {epidemics} epidemics leaves {sum(deck.piles)} cards: "
            "check the count, or give players=N and epidemics=N."
        )
    return True


def _no_such_deck(draft: Sheet) -> BadInput:
    state, count = draft.state, (draft.figures or {})[CARDS_LEFT]
    players, epidemics = state["player_count"], state["epidemics"]
    sizes = [sum(deck.piles) for deck in _decks(draft, players, epidemics, any_size=True)]
    drawn = f", {state['epidemics_drawn']} of them drawn," * ("epidemics_drawn" in draft.stated)
    cause = f"no game of {players} players and {epidemics} epidemics{drawn} has {count} cards left here"
    hint = f"Expected {min(sizes)} to {max(sizes)}, or give players=N and epidemics=N." if sizes else ""
    return BadInput(cause, subject=CARDS_LEFT, hint=f"{_why_not(draft, count)} {hint}".strip())


def _why_not(draft: Sheet, count: int) -> str:
    state = draft.state
    first = _piles_of(draft, state["player_count"], state["epidemics"])[1]
    if count > sum(first):
        return f"Its deck starts with {sum(first)}."
    fewest = sum(sum(first[pile + 1 :]) >= count for pile in range(len(first)))
    most = sum(sum(first[pile:]) > count for pile in range(len(first)))
    if "epidemics_drawn" in draft.stated and not fewest <= state["epidemics_drawn"] <= most:
        drawn = listing(map(str, range(fewest, most + 1)), "or")
        sizes = listing(map(str, first))
        return f"Its piles of {sizes} have an epidemic each, so by then it has drawn {drawn}."
    return "That leaves no room for the cards that are drawn, in hands or discarded."


def _piles_of(draft: Sheet, players: int, epidemics: int) -> tuple[Named, list[int]]:
    """Such a game before set-up, and the piles that it gets."""
    options = {id: draft.state.whole[id] for id, variable in draft.spec.state.items() if variable.option}
    start = draft.named(State({**draft.draft.initial, **options})).but(
        player_count=players, epidemics=epidemics
    )
    readings = tuple(draft.machine.readings.items())
    return start, _first_piles(draft.spec, readings, start.whole, draft.names["player_deck"])


@lru_cache(maxsize=64)
def _first_piles(spec: ir.Spec, readings: tuple[tuple[str, str], ...], start: State, deck: str) -> list[int]:
    def set_up() -> list[int]:
        machine = Machine(spec, dict(readings))
        state, _ = machine.settle(start)
        for _ in range(limits.FORCED_STEPS):
            rows = spec.rows_of[layer.id] if (layer := machine.owner(state)).phase == SETUP else ()
            if (move := next((move for row in rows for move in machine.enabled(state, row)), None)) is None:
                break
            state, _ = machine.advance(state, move)
        return list(state[deck])

    options = [written(start[id], each.type, spec.ordered) for id, each in spec.state.items() if each.option]
    key = key_of(spec)
    return list(
        cache.remembered("piles", cache.key([key, repr((readings, options))]), set_up) if key else set_up()
    )


def _decks(draft: Sheet, players: int, epidemics: int, *, any_size: bool = False) -> Iterator[Deck]:
    """The decks that such a game goes through and that fit the position, fullest first."""
    state, (start, first) = draft.state, _piles_of(draft, players, epidemics)
    size = None if any_size else (draft.figures or {}).get(CARDS_LEFT)
    cards, pending = _deck_cards(draft, state["unseen_cards"] | draft.anywhere), state["epidemics_pending"]
    this_turn = _drawn_this_turn(draft)
    known = _stacks.setdefault(draft.spec, {})
    stacks = known.setdefault((repr(draft.machine.readings), *first), [tuple(first)])
    while stacks[-1]:
        stacks.append(draft.defined("deck_less_one", at=start.but(player_deck=stacks[-1])))
    for count, piles in enumerate(stacks[this_turn:], this_turn):
        finished = epidemics - len(piles)
        is_begun = bool(piles) and piles[0] < stacks[0][finished]
        for drawn in (finished, finished + 1)[: 1 + is_begun]:
            deck, room = Deck(players, epidemics, drawn, piles, count), sum(piles) - (epidemics - drawn)
            if (
                (drawn == state["epidemics_drawn"] or "epidemics_drawn" not in draft.stated)
                and (room == cards if "unseen_cards" in draft.stated else room <= cards)
                and (not pending or drawn - pending >= epidemics - len(stacks[count - this_turn]))
                and (_is_between_draws(draft, deck) if size is None else sum(piles) == size)
            ):
                yield deck


def _drawn_this_turn(draft: Sheet) -> int:
    state = draft.state
    has_drawn = state["draws_left"] or state["epidemics_pending"] or draft.defined(PHASE) == "infect"
    return max(draft.constant("cards_per_draw") - state["draws_left"], 0) if has_drawn else 0


def _is_between_draws(draft: Sheet, deck: Deck) -> bool:
    return not (deck.cards_drawn + draft.state["draws_left"]) % draft.constant("cards_per_draw")


def other_decks(draft: Sheet, *, other_games: bool = True) -> Iterator[Guess]:
    """Every game and deck that fits a question whose deck was filled in."""
    state, figures = draft.state, draft.figures or {}
    if draft.names["player_deck"] not in draft.draft.guessed:
        return

    def values(name: str) -> list[int]:
        return [state[name]] if name in draft.stated or not other_games else draft.members(name)

    seated = list(draft.written(PLAYERS, []))
    counts = [len(seated)] if PLAYERS in figures else [n for n in values("player_count") if n >= len(seated)]
    for players, epidemics in ((n, e) for n in counts for e in values("epidemics")):
        decks = list(_decks(draft, players, epidemics))
        if CARDS_LEFT not in figures:
            decks = [deck for deck in decks if deck.drawn == state["epidemics_drawn"]]
        for deck in decks:
            if CARDS_LEFT not in figures:
                # With no epidemic drawn, a question is taken to be about the first turn that fits it.
                is_likely = bool(deck.drawn) or deck is decks[0]
            else:
                is_likely = (players, epidemics) == (state["player_count"], state["epidemics"])
            fields = {draft.names["epidemics"]: epidemics, draft.names["epidemics_drawn"]: deck.drawn}
            given = draft.given_with(players=seated + [{}] * (players - len(seated))) | fields
            if is_likely or _is_between_draws(draft, deck):
                yield Guess(given, {PLAYERS: players, **fields, CARDS_LEFT: sum(deck.piles)}, is_likely)


def decks_at_a_seam(draft: Sheet) -> Iterator[Guess]:
    """Games that fit a question and whose next card is both an epidemic and the last of its pile."""
    state, seated = draft.state, list(draft.written(PLAYERS, []))
    if draft.names["player_deck"] not in draft.draft.guessed or CARDS_LEFT in (draft.figures or {}):
        return
    counts = [n for n in draft.members("player_count") if n >= len(seated)]
    levels = [state["epidemics"], *([] if "epidemics" in draft.stated else draft.members("epidemics"))]
    for players in counts[: 1 if PLAYERS in (draft.figures or {}) else None]:
        for deck in (
            deck for epidemics in dict.fromkeys(levels) for deck in _decks(draft, players, epidemics)
        ):
            if deck.piles[:1] == (1,) and len(deck.piles) == deck.epidemics - deck.drawn > 1:
                fields = {
                    draft.names["epidemics"]: deck.epidemics,
                    draft.names["epidemics_drawn"]: deck.drawn,
                }
                given = draft.given_with(players=seated + [{}] * (players - len(seated))) | fields
                yield Guess(given, {PLAYERS: players, CARDS_LEFT: sum(deck.piles)}, True)


def telling_decks(helper: Module, states: Sequence[State], read: Collection[str]) -> list[int]:
    """Odds move one way with the size of the last pile that a draw reaches, so two sizes of it are enough."""
    if any(helper.names[name] in read for name in ("player_deck", "player_count", "epidemics")):
        return list(range(len(states)))
    alike: dict[object, dict[int, int]] = {}
    for number, state in enumerate(map(helper.named, states)):
        piles, due = state["player_deck"], state["draws_left"] or helper.constant("cards_per_draw")
        used_up = next((n for n in range(len(piles)) if sum(piles[: n + 1]) >= due), len(piles))
        has_epidemic = len(piles) == state["epidemics"] - state["epidemics_drawn"]
        kind = (
            piles[:used_up],
            used_up < len(piles),
            has_epidemic,
            state["epidemics_drawn"],
            state["current"],
        )
        size = piles[used_up] if used_up < len(piles) and (has_epidemic or used_up) else 0
        alike.setdefault(kind, {}).setdefault(size, number)
    return sorted({sizes[end(sizes)] for sizes in alike.values() for end in (min, max)})
