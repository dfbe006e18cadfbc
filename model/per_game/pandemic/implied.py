"""What the steps of a question about Pandemic take for granted. `ask` tries each on the tables."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from pandemic_spec.model.language import ir
from pandemic_spec.model.per_game.pandemic.deck import decks_at_a_seam
from pandemic_spec.model.positions.helper import Doubt, Hindsight
from pandemic_spec.model.positions.sheet import Sheet, Supposing
from pandemic_spec.model.text.words import spoken


def cards_wanted(draft: Sheet, hindsight: Hindsight) -> Iterator[tuple[list[str], str]]:
    (verb, names), end, symbols = (
        draft.steps[hindsight.played],
        draft.named(hindsight.end),
        draft.spec.symbols,
    )
    free, colour_of = draft.state["unseen_cards"] | draft.anywhere, draft.constant("colour_of")
    free -= {name for each, cards in draft.steps if each == "draw" for name in cards}
    if any(row.kind == "chance" and row.form and row.form.verb == verb for row in draft.spec.rows.values()):
        return
    named = [verb] if verb in draft.members("Card") else draft.spec.ordered(names)
    places = [end["at"][seat] for seat in (end["current"], *draft.seats)] * (verb not in named)
    for card in dict.fromkeys([*named, *places]):
        if card in free:
            yield [card], f"holds the {symbols[card]} card"
    if len(cards := [card for card in named if card in free]) > 1:
        yield cards, "holds those cards"
    if verb == "cure" and not cards:
        for colour in names.intersection(draft.members("Colour")):
            spare = [
                city for city in draft.spec.ordered(free - draft.mentioned) if colour_of.get(city) == colour
            ]
            yield from ((spare[:n], f"holds {n} {colour} cards") for n in range(2, len(spare) // 2 + 1))


def place_implied(draft: Sheet, hindsight: Hindsight) -> Iterator[Doubt]:
    """Whoever treats, and is said to be nowhere, is in the one city that is said to have cubes."""
    seat, infected = draft.state["current"], draft.stated_keys("cubes")
    if (
        draft.steps[0][0] == "treat"
        and not hindsight.played
        and len(infected) == 1
        and seat not in draft.seats_stating("at")
    ):
        who, (city,) = spoken(draft.spec, hindsight.end, seat), infected
        yield Doubt.about(f"{who} is in {draft.spec.symbols[city]}", draft, seat, at=city)


def piles_implied(draft: Sheet, hindsight: Hindsight) -> Iterator[Doubt]:
    (verb, names), symbols = draft.steps[hindsight.played], draft.spec.symbols
    if verb == "draw":
        if "epidemic" in names:
            for guess in islice(decks_at_a_seam(draft), 1):
                fact = "the first epidemic is the last card of its pile"
                yield Doubt(fact, guess.given, guess.figures, is_guess=True)
        return
    is_reshuffled = any(each == "epidemic" for each, _ in draft.steps[: hindsight.played])
    for field, kind, pile in (
        ("infection_discard", "City", "infection"),
        ("player_discard", "Card", "player"),
    ):
        is_apt = _takes_from(draft, verb, field) or (kind == "City" and is_reshuffled)
        if is_apt and (so_far := draft.supposed(field)) is not None:
            for card in sorted(names.intersection(draft.members(kind))) or _own_city(draft, hindsight, kind):
                fact = f"{symbols[card]} was in the {pile} discard pile"
                yield Doubt.about(fact, draft, "", **{field: Supposing([*so_far, card])})


def _takes_from(draft: Sheet, verb: str, field: str) -> bool:
    rows = (row for row in draft.spec.rows.values() if row.form and row.form.verb == verb)
    sources = (effect.source for row in rows for effect in row.effects if isinstance(effect, ir.Transfer))
    return any(source and ir.path_of(source)[0].name == draft.names[field] for source in sources)


def _own_city(draft: Sheet, hindsight: Hindsight, kind: str) -> list[str]:
    """A step that names no card may mean that of the player's city."""
    end = draft.named(hindsight.end)
    return [end["at"][end["current"]]] * (kind == "Card")
