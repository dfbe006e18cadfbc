"""`pandemic-spec odds`."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from pandemic_spec.model.cli.options import shared_options
from pandemic_spec.model.cli.output import columns, emit_answers, progress_bar, say, say_unanswered
from pandemic_spec.model.cli.saved import Progress, progress_options
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.queries.ahead import telling as plan_telling
from pandemic_spec.model.queries.ahead.answer import PlayedOdds, played_odds
from pandemic_spec.model.queries.each_game import for_each_game
from pandemic_spec.model.queries.odds import telling
from pandemic_spec.model.queries.odds.answer import LIMIT, SAMPLES, Estimate, Odds, odds
from pandemic_spec.model.selection import Selection


class Play(StrEnum):
    BEST = "best"
    WORST = "worst"


@progress_options
@shared_options
def command(
    selection: Selection,
    as_json: bool,
    progress: Progress,
    of: Annotated[str, typer.Option("--of", metavar="CONDITION", help="In the rule language.")],
    words: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="POSITION ? STEP; STEP")] = None,
    turns: Annotated[
        int | None, typer.Option(metavar="N", help="Within N turns, counting this one and every player's.")
    ] = None,
    play: Annotated[
        Play | None, typer.Option(help="The players act to make it likeliest (best) or least likely (worst).")
    ] = None,
    limit: Annotated[
        int, typer.Option(min=0, metavar="STEPS", help="The most steps to follow for an exact answer.")
    ] = LIMIT,
    samples: Annotated[
        int, typer.Option(min=1, metavar="N", help="Turns to play for an estimate.")
    ] = SAMPLES,
    seed: Annotated[int, typer.Option(metavar="S", help="For an estimate.")] = 0,
    quick: Annotated[bool, typer.Option("--quick", help="Do not try what would change the answer.")] = False,
) -> None:
    """Give the exact chance that a condition comes true before this turn ends.

    The position and steps are written as for `ask`. Optional steps are declined from there on. Where a
    choice that must be made matters, the answer is a range; past --limit it is a sampled estimate.

    With --play, the players use actions and events for the condition or against it, and the plan is
    shown. Past --limit that answer is unknown, with bounds, and exits with 1.

    \b
    Example:
      pandemic-spec odds "phase=infect atlanta=3" --of "outbreaks >= 1"
      pandemic-spec odds --game the-cure "me.samples.red=4 ? cure red" --of "red in cured"
      pandemic-spec odds "phase=infect me:one-quiet-night atlanta=3" --of "outbreaks >= 1" --play worst
    """
    selection, text = progress.open(selection, " ".join(words or []), of)

    def answer(machine: Machine) -> Odds | PlayedOdds:
        root = selection.root
        with progress_bar(machine.spec.id) as bar:
            if play:
                return played_odds(
                    machine, text, of, play.value, root, turns=turns, limit=limit, progress=bar
                )
            return odds(
                machine,
                text,
                of,
                root,
                limit=limit,
                samples=samples,
                seed=seed,
                what_if=not quick,
                turns=turns,
                progress=bar,
            )

    answers, unanswered = for_each_game(selection.machines(), answer)
    progress.save([each.attempt for each in answers])
    if as_json:
        emit_answers((each.as_json() for each in answers), unanswered)
    else:
        _show_all(answers, unanswered)
    progress.finish(quiet=as_json)
    if any(isinstance(each, PlayedOdds) and not each.is_exact for each in answers):
        raise typer.Exit(1)


def _show_all(answers: list[Odds | PlayedOdds], unanswered: dict[str, BadInput]) -> None:
    agree = not unanswered and all(replace(each, game="") == replace(answers[0], game="") for each in answers)
    for number, answer in enumerate(answers[:1] if agree else answers):
        if number:
            say()
        label = "" if agree else f"{answer.game}: "
        if isinstance(answer, Odds):
            _show(answer, label)
        else:
            _show_played(answer, label)
    say_unanswered(unanswered)


def _show(answer: Odds, label: str) -> None:
    say((label + telling.headline(answer), "bold"))
    for warning in telling.warnings(answer):
        say((warning, "yellow"))
    if isinstance(answer.chance, Estimate):
        say("A higher --limit follows more of the turn.")
    for reading, chance in answer.other_readings.items():
        say(f"With --reading {reading}: {telling.in_words(chance)}")
    title, changes = telling.what_would_change(answer)
    if changes:
        say()
        say(f"{title}:")
        columns(changes)
    if answer.what_if.is_cut_short:
        say(telling.CUT_SHORT)
    _show_assumed(answer.assumed, answer.warnings)


def _show_played(answer: PlayedOdds, label: str) -> None:
    say((label + plan_telling.headline(answer), "bold"))
    for warning in plan_telling.warnings(answer):
        say((warning, "yellow"))
    if not answer.holds_already:
        say(plan_telling.other_play(answer))
        title, lines = plan_telling.plan(answer)
        say()
        say(title)
        for line in lines:
            say(line, indent=2, hang=2)
    _show_assumed(answer.footing.assumed, answer.footing.warnings)


def _show_assumed(assumed: list[str], said: list[str]) -> None:
    say()
    say("Assumed:")
    for sentence in assumed:
        if sentence not in said:
            say(sentence, indent=2)
