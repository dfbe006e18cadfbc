"""Odds as people read them, in the terminal and on the ask page."""

from __future__ import annotations

from collections.abc import Iterator

from pandemic_spec.model.errors import listing
from pandemic_spec.model.queries.odds.answer import Estimate, Odds, percent
from pandemic_spec.model.queries.odds.turn import Bounds

CUT_SHORT = "Other steps, and other facts that were not given, may change it too."


def warnings(answer: Odds) -> Iterator[str]:
    """What goes right under the headline."""
    if answer.taken:
        whatever = f"is {in_words(answer.otherwise, '').lower()}" if answer.otherwise else "may differ"
        yield f"At other values of {listing(answer.taken)} it {whatever}."
    if wanted := [f"{name}=N" for name in (*answer.missing, *answer.taken)]:
        yield f"Give {listing(wanted)} for the odds at your table."
    yield from answer.warnings
    if answer.placeholders:
        yield f"This rests on placeholder values: {listing(answer.placeholders)}."
    if isinstance(answer.chance, Estimate):
        subject = "turn has" if answer.turns == 1 else "turns have"
        yield f"This is not exact: the {subject} too many ways to go."


def within(turns: int | None) -> str:
    return {None: "in the rest of the game", 1: "this turn"}.get(turns, f"within {turns} turns")


def what_would_change(answer: Odds) -> tuple[str, list[list[str]]]:
    """A title, and each step or fact with the odds that it leads to."""
    what_if = answer.what_if
    changes = {f"'{steps}'": chance for steps, chance in what_if.steps.items()} | what_if.facts
    one = f", from {in_words(what_if.usual)} in the position assumed" if what_if.usual else ""
    title = f"What would change it{one * (what_if.usual != answer.chance)}"
    return title, [[words, in_words(chance)] for words, chance in changes.items()]


def headline(answer: Odds) -> str:
    """A figure that rests on doing nothing says so before anything else."""
    if answer.missing:
        figure = in_words(answer.chance, "figures that the question leaves out")
    else:
        taken = listing(f"{name}={count}" for name, count in answer.taken.items())
        figure = in_words(answer.chance, turns=answer.turns) + f", if {taken}" * bool(answer.taken)
    if answer.turns > 1:
        return f"If no optional step is taken in {answer.turns} turns: {_lower(figure)}."
    for fact in answer.what_if.facts:
        if (name := fact.partition("=")[0]) in answer.attempt.question.draft.stated:
            figure += f", if {name} is in the order given"
    if not answer.what_if.steps and not (
        answer.declines and set(answer.chance) in ({0}, {1}) and isinstance(answer.chance, Bounds)
    ):
        return figure
    line = f"If no optional step is taken: {_lower(figure)}."
    for steps, chance in list(answer.what_if.steps.items())[:1]:
        changed = _lower(in_words(chance))
        line += f" '{steps}' would change it." if answer.missing else f" With '{steps}': {changed}."
    return line


def _lower(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def in_words(chance: Bounds | Estimate, cause: str = "what the players choose", turns: int = 1) -> str:
    if isinstance(chance, Estimate):
        low, high = map(percent, chance.interval())
        hits = f"{chance.hits:,}" + f" to {chance.most_hits:,}" * (chance.most_hits > chance.hits)
        seen = f"it came true in {hits} of {chance.samples:,} {'sampled turns' if turns == 1 else 'samples'}"
        return f"Estimate: {low} to {high} at 95% confidence; {seen}"
    low, high = (f"{end} ({percent(end)})" for end in chance)
    return low if low == high else f"From {low} to {high}" + f", depending on {cause}" * bool(cause)
