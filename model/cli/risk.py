"""`pandemic-spec risk`."""

from __future__ import annotations

from typing import Annotated

import typer

from pandemic_spec.model.cli.options import shared_options
from pandemic_spec.model.cli.output import Span, columns, emit_answers, heading, say, say_unanswered
from pandemic_spec.model.cli.saved import Progress, progress_options
from pandemic_spec.model.errors import BadInput, listing
from pandemic_spec.model.queries.each_game import for_each_game
from pandemic_spec.model.queries.risk import telling
from pandemic_spec.model.queries.risk.answer import LIMIT, SAMPLES, Risks, risk
from pandemic_spec.model.selection import Selection


@progress_options
@shared_options
def command(
    selection: Selection,
    as_json: bool,
    progress: Progress,
    words: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="POSITION ? STEP; STEP")] = None,
    plan: Annotated[
        list[str] | None, typer.Option(metavar="STEPS", help="Steps to weigh; '' for none. May be repeated.")
    ] = None,
    limit: Annotated[
        int, typer.Option(min=0, metavar="STEPS", help="The most steps to follow for exact figures.")
    ] = LIMIT,
    samples: Annotated[
        int, typer.Option(min=1, metavar="N", help="An estimate is as good as one from this many turns.")
    ] = SAMPLES,
    seed: Annotated[int, typer.Option(metavar="S", help="For an estimate.")] = 0,
) -> None:
    """Tabulate what can go wrong before this turn ends, under one plan or several side by side.

    The position and steps are written as for `ask`. Optional steps are declined from there on.

    \b
    Example:
      pandemic-spec risk -g 2013 "phase=infect players=2 epidemics=5 cards_left=48 lima=3"
      pandemic-spec risk -g the-cure "me@1:treat regions.1.red=3" --plan "" --plan "treat red"
    """
    if plan and progress.target:
        raise BadInput("a plan is only weighed, not saved", hint="With --to, write the steps after a '?'.")
    selection, text = progress.open(selection, " ".join(words or []))
    answers, unanswered = for_each_game(
        selection.machines(),
        lambda machine: risk(
            machine, text, plan or (), selection.root, limit=limit, samples=samples, seed=seed
        ),
    )
    progress.save([answer.plans[0].attempt for answer in answers])
    if as_json:
        emit_answers((answer.as_json() for answer in answers), unanswered)
    else:
        groups = telling.agreeing(answers)
        for number, group in enumerate(groups):
            if number:
                say()
            _show(group)
        say_unanswered(unanswered)
    progress.finish(quiet=as_json)


def _show(group: list[Risks]) -> None:
    """Editions whose figures agree."""
    answer, plans = group[-1], group[-1].plans
    games = listing(each.spec.id for each in group)
    say((f"{telling.HEADLINE} ({games})", "bold"))
    for note in answer.notes():
        say((note, "yellow"))
    names = [f"Plan {number}" for number in range(1, len(plans) + 1)]
    if len(plans) > 1 or plans[0].steps:
        say()
        columns(
            [(name, "bold"), plan.steps or "nothing more"] for name, plan in zip(names, plans, strict=True)
        )
    say()
    rows: list[list[Span]] = [["", *((name, "bold") for name in names)]] * (len(plans) > 1)
    columns([*rows, *telling.lines(answer)])
    for table in answer.tables():
        say()
        titles, lines, crowds = telling.table(answer, table)
        columns([[(title, "bold") for title in titles], *lines])
        for crowd in crowds:
            say(crowd, indent=2)
    heading("Assumed:")
    for sentence in telling.assumed(group):
        say(sentence, indent=2)
