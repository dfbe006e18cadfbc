"""`pandemic-spec ever`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import process_time
from typing import Annotated

import typer

from pandemic_spec.model.cli.options import shared_options, with_options
from pandemic_spec.model.cli.output import progress_bar, say
from pandemic_spec.model.cli.saved import Progress
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.queries.each_game import for_each_game
from pandemic_spec.model.queries.odds.answer import LIMIT
from pandemic_spec.model.selection import Selection
from pandemic_spec.model.text.plain import count
from pandemic_spec.properties.cli import onward_output
from pandemic_spec.properties.cli import search_output as showing
from pandemic_spec.properties.search.answers import Answer
from pandemic_spec.properties.search.onward import Onward, Prospect
from pandemic_spec.properties.search.quest import Quest


@shared_options
@with_options(search=showing.Search)
def command(
    selection: Selection,
    as_json: bool,
    search: showing.Search,
    words: Annotated[list[str], typer.Argument(metavar="CONDITION", help="In the rule language.")],
    position: Annotated[
        str | None,
        typer.Option("--from", metavar="POSITION", help="Start here: as for `ask`, or a saved game's file."),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(
            min=0, metavar="STEPS", help=f"The most steps to follow with --from; {LIMIT:,} by default."
        ),
    ] = None,
) -> None:
    """Say whether a condition can ever hold: yes with a game, never with a proof, or unknown.

    Any players, decisions and luck are allowed. The condition may read `turn`. Unknown exits with 1.
    With --from, turn 1 is the position's own, a yes says whether it needs luck, and a never comes of
    searching every way.

    \b
    Example:
      pandemic-spec ever lost --turns 1
      pandemic-spec ever --game rapid-response "waste >= 5" --players 2
      pandemic-spec ever "lima in stations" --from "me@miami:lima" --turns 1
    """
    answers: Sequence[Answer | Prospect]
    text = " ".join(words)
    if position is not None:
        answers = _onward(
            selection, search, position, text, LIMIT if limit is None else limit, as_json=as_json
        )
    elif limit is not None:
        raise BadInput("it goes with --from", subject="--limit", hint="From set-up, the budget is --seconds.")
    else:
        answers = search.run(selection, text, None if as_json else _show, lambda it: {"verdict": it.verdict})
    if any(answer.verdict == "unknown" for answer in answers):
        raise typer.Exit(1)


def _onward(
    selection: Selection, search: showing.Search, position: str, text: str, limit: int, *, as_json: bool
) -> list[Prospect]:
    for_setup = {
        "--players": search.players,
        "--difficulty": search.difficulty,
        "--with-setup": search.with_setup or None,
    }
    for option in (option for option, value in for_setup.items() if value is not None):
        raise BadInput(
            "it is for a search from set-up", subject=option, hint="With --from, the position says it."
        )
    source = _file(position)
    selection, line = Progress(source).open(selection, "" if source else position, text)
    outputs = search.outputs(selection, *filter(None, [source]))
    questions, unanswered = for_each_game(
        selection.machines(),
        lambda machine: Onward(machine, line, text, selection.root, search.turns, search.seed),
    )
    answers, deadline = [], process_time() + search.seconds
    for done, question in enumerate(questions):
        with progress_bar(question.quest.spec.id) as bar:
            answers.append(question.answer(limit, (deadline - process_time()) / (len(questions) - done), bar))
        if not as_json:
            onward_output.show(answers[-1], replace(selection, game=answers[-1].game).flags())
    games = [answer.way.scenario for answer in answers if answer.way and answer.way.scenario]
    search.finish(
        selection, outputs, games, [it.as_json() for it in answers] if as_json else None, unanswered
    )
    return answers


def _file(position: str) -> Path | None:
    with suppress(OSError):  # a position can be too long for a file's name
        if Path(position).is_file() or position.lower().endswith((".yaml", ".yml", ".json")):
            return Path(position)
    return None


def _show(answer: Answer, search: showing.Search, quest: Quest) -> None:
    label = (f"{answer.game}: ", "bold")
    if answer.witness:
        when = f", in turn {answer.witness.turn}" * bool(quest.guide.turn_ends)
        say(label, ("Yes", "bold green"), f"{when}.")
        showing.show_game(answer.witness, in_full=search.save is None)
    elif answer.argument and answer.argument.proved:
        within = f" within {count(quest.turns, 'turn')}" if quest.turns else ""
        say(label, ("Never", "bold red"), within, "." if quest.with_setup else ", once set-up is over.")
        showing.show_proof(answer.argument)
    else:
        say(
            label, ("Unknown", "bold yellow"), ": no game was found, and it is not proved that there is none."
        )
        showing.show_limits(answer)
