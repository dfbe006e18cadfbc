"""How `ever --from` tells its answer."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence

from pandemic_spec.model.cli.output import say
from pandemic_spec.model.errors import listing
from pandemic_spec.model.queries.odds.telling import within
from pandemic_spec.properties.search.onward import Prospect
from pandemic_spec.properties.search.way import Way

_STYLES = {"yes": "bold green", "never": "bold red", "unknown": "bold yellow"}


def show(answer: Prospect, flags: Sequence[str]) -> None:
    """`flags` are those that choose its game and readings."""
    is_lucky = answer.way is not None and not answer.is_forced
    say((f"{answer.game}: ", "bold"), (_headline(answer), _STYLES["unknown" if is_lucky else answer.verdict]))
    for line in _evidence(answer):
        say(line, indent=2)
    if answer.way and answer.way.steps and answer.way.question:
        words = ["pandemic-spec", "ask", *flags, answer.way.question]
        say(f"Replay it with: {shlex.join(words)}", indent=2)
    for notice in answer.footing.notices():
        say((notice, "yellow"), indent=2)
    say("Assumed:", indent=2)
    for sentence in answer.footing.assumed:
        if sentence not in answer.footing.warnings:
            say(sentence, indent=4)


def _headline(answer: Prospect) -> str:
    span = within(answer.turns)
    if answer.way:
        return _yes(answer, answer.way)
    if answer.verdict == "never":
        return f"Never {span}, with what the position leaves out taken as below."
    return f"Unknown: no way was found {span}, and the search did not finish."


def _yes(answer: Prospect, way: Way) -> str:
    if not way.steps:
        return "Yes, it holds already."
    when = "this turn" if way.turn == 1 else f"in turn {way.turn}, counting this one as 1"
    when = within(answer.turns) if answer.is_forced and way.luck else when
    when += ", if what the position leaves out is as below" * way.is_spelt_out
    if answer.is_forced:
        return (
            f"Yes, {when}, with no need of luck{', if the timer does not run out first' * answer.has_clock}."
        )
    if way.clock:
        only = "but only " * answer.needs_clock
        return f"Yes, {only}if the timer runs out{', and it may take luck' * way.luck}: {when}."
    if answer.is_forced is False:
        return f"Yes, but only with luck: it can happen {when}, and cannot be forced."
    return f"Yes, with luck: it can happen {when}. No sure way was found, though there may be one."


def _evidence(answer: Prospect) -> Iterator[str]:
    way, budget = answer.way, answer.budget
    if way and way.steps:
        yield f"{'One way that it can go' if way.luck else 'Steps'}: {'; '.join(way.steps)}"
        if way.luck and not way.clock:
            wanted = "a plan for other luck" if answer.is_forced else "its chance"
            yield f"`odds --play best` looks for {wanted}."
    elif answer.ruled_out_by is not None:
        yield (
            f"It is impossible even in a looser game, which follows only {listing(answer.ruled_out_by)} "
            "and lets any test of what else may change go either way. All of that game was searched."
        )
    elif answer.verdict == "never":
        yield "Every choice and all luck were followed, as far as the condition could still come true."
    elif answer.verdict == "unknown":
        limit = "its time. --seconds" if budget.is_late else f"its limit of {budget.limit:,} steps. --limit"
        yield f"It may be possible or not. The search stopped at the end of {limit} gives it longer."
        if answer.needs_clock:
            yield "It cannot happen unless the timer runs out."
