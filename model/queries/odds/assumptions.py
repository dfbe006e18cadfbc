"""What a chance rests on that the question did not say. It goes by the types of the fields alone."""

from __future__ import annotations

from pandemic_spec.model.errors import listing
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language.data import written
from pandemic_spec.model.language.forms import RESULT
from pandemic_spec.model.language.types import PilesType
from pandemic_spec.model.positions.draft import Draft
from pandemic_spec.model.positions.fields import Fields
from pandemic_spec.model.positions.helper import helper_for
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.shorthand import PILE, as_question
from pandemic_spec.model.queries.odds.rest import Rest
from pandemic_spec.model.queries.saved.game import filled, set_by_phases

_LONGEST = 40


def assumptions(attempt: Attempt, rest: Rest, *, at_random: bool) -> list[str]:
    """With `at_random`, a choice that must be made was left to chance."""
    course, draft = rest.course, attempt.question.draft
    found = [f"House rule: {title}." for title in course.spec.overlays]
    is_plain = course.turns == 1 and not course.kinds
    if course.kinds:
        found.append(
            "The players act together, know all that is face up, and see no card before it is drawn."
        )
    elif is_plain:
        found.append("Every optional step is declined: no further action is taken and no event is played.")
    else:
        found.append("Every optional step is declined, in every turn: nobody acts, and no event is played.")
    if any(row.kind == "clock" for row in course.spec.rows.values()):
        found.append(
            f"The timer {'may run out at any time' if 'clock' in course.kinds else 'does not run out'}."
        )
    if at_random:
        found.append("A choice that must be made is made at random.")
    if not course.turn_ends:
        found.append("This game has no turns, so the odds are for the rest of the game.")
    elif any(fired.move.row in course.turn_ends for step in attempt.played for fired in step) or _has_passed(
        attempt, rest
    ):
        counted = "the odds are for" if is_plain else "turn 1 is"
        found.append(f"The steps end a turn, so {counted} the turn that follows them.")
    elif course.turns != 1:
        found.append("Turn 1 is what is left of the present turn, and every player's turn counts.")
    read = rest.consulted()
    for name, piles in ordered_piles(draft, read).items():
        sizes = listing(str(len(pile)) for pile in piles)
        found.append(
            f"{name} is in order: piles of {sizes}, top first, over any other cards. "
            f"Commas part piles, and '{PILE}' joins cards that are shuffled together."
        )
    if names := unstated(draft, read):
        reader = "this turn" if course.turns == 1 else "these turns"
        found.append(f"Not given, but read by {reader}: {', '.join(_as_taken(draft, n) for n in names)}.")
    return [*found, *draft.assumed]


def not_compared(machine: Machine, rulings: list[str]) -> str:
    readings = listing(f"{id}={machine.readings[id]}" for id in rulings)
    return f"The rules are read as {readings}; other readings were not compared."


def cautions(attempt: Attempt, consulted: set[str]) -> list[str]:
    """The defaults that a real table is unlikely to have."""
    helper = helper_for(attempt.question.machine.spec)
    return list(helper.cautions(helper.sheet(attempt.question.draft), consulted))


def _has_passed(attempt: Attempt, rest: Rest) -> bool:
    """Whether the windows that were left of a turn have been passed."""
    current = rest.course.spec.turn.current
    return current is not None and attempt.stopped[current] != rest.state[current]


def unstated(draft: Draft, among: set[str]) -> list[str]:
    """The fields that a table can see, and that were left to their defaults."""
    spec = draft.spec
    told = {RESULT, spec.seating and spec.seating.count, *draft.stated, *draft.guessed, *set_by_phases(spec)}
    return [
        name
        for name, variable in spec.state.items()
        if name in among - told - spec.answers.backstage - {*spec.turn.fleeting} and not variable.component
    ]


def ordered_piles(draft: Draft, among: set[str]) -> dict[str, list[list[str]]]:
    """The decks that are given as more than one pile, with those piles."""
    found = {}
    for name, raw in draft.given.items():
        type_ = draft.spec.state[name].type if name in among & draft.spec.state.keys() else None
        if isinstance(type_, PilesType) and isinstance(raw, list) and len(raw) > 1:
            found[name] = written(draft.state[name], type_, draft.spec.ordered)[: len(raw)]
    return found


def _as_taken(draft: Draft, name: str) -> str:
    variable, value = draft.spec.state[name], draft.state[name]
    if isinstance(variable.type, PilesType):
        return f"{name} ({len(value)} shuffled pile{'s' * (len(value) != 1)})"
    if name in Fields(draft.spec).of_player:
        return f"each player's '{name}'"
    data = written(value, variable.type, draft.spec.ordered)
    words = as_question({name: filled(data)})
    return words if len(words) <= _LONGEST else f"{name} (all the rest)"
