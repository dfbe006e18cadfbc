"""Odds under the best or the worst play, as people read them."""

from __future__ import annotations

from collections.abc import Iterator

from pandemic_spec.model.errors import listing
from pandemic_spec.model.queries.ahead.answer import PlayedOdds
from pandemic_spec.model.queries.odds.answer import percent
from pandemic_spec.model.queries.odds.telling import in_words, within

_AIMS = {"best": "bring it about", "worst": "prevent it"}


def headline(answer: PlayedOdds) -> str:
    """It says what the players are after, since the best play for a condition may be the worst for them."""
    if answer.holds_already:
        return "It holds already: 1 (100%). To keep it so, ask for its opposite with --play worst."
    trying = f"the players do all they can to {_AIMS[answer.play]}"
    taken = listing(f"{name}={count}" for name, count in answer.footing.taken.items())
    given, span = f", if {taken}" * bool(answer.footing.taken), within(answer.turns)
    if any(row.kind == "clock" for row in answer.attempt.question.machine.spec.rows.values()):
        trying += " and the timer does not run out"
    if answer.is_exact:
        return f"If {trying}: {in_words(answer.chance)} {span}{given}."
    if answer.chance.high - answer.chance.low == 1:
        return f"Unknown: nothing was settled about the chance {span}."
    low, high = map(percent, answer.chance)
    return f"Unknown: if {trying}, it is between {low} and {high} {span}{given}."


def warnings(answer: PlayedOdds) -> Iterator[str]:
    if not answer.is_exact:
        yield f"The search stopped at its limit of {answer.limit:,} steps. A higher --limit follows more."
    if (plain := answer.without_events) is not None:
        yield f"If they play no event, it is exactly {plain} ({percent(plain)})."
    if wanted := [f"{name}=N" for name in answer.footing.taken]:
        yield f"Give {listing(wanted)} for the odds at your table."
    yield from answer.footing.notices()


def other_play(answer: PlayedOdds) -> str:
    other = next(play for play in _AIMS if play != answer.play)
    return f"With --play {other}, they try to {_AIMS[other]}."


def plan(answer: PlayedOdds) -> tuple[str, list[str]]:
    """A title and its lines."""
    earned = answer.chance.low if answer.play == "best" else answer.chance.high
    if earned == (answer.play == "worst"):
        return ("No plan helps." if answer.is_exact else "No plan was found."), []
    lines = ["; ".join(answer.plan) or "Take no optional step" + " yet." * bool(answer.later)]
    lines += [f"After '{'; '.join(after)}': {'; '.join(steps)}" for after, steps in answer.later]
    if answer.later:
        lines.append("Those are examples of luck. Once yours is known, add its steps and ask again.")
    bound = f", which makes it at {'least' if answer.play == 'best' else 'most'} {percent(earned)}"
    return f"Plan{bound * (not answer.is_exact)}:", lines
