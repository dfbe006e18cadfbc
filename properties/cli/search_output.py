"""What `ever` and `max` share on the command line."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from pathlib import Path
from time import process_time
from typing import Annotated, Any

import typer

from pandemic_spec.model.cli.output import emit_answers, say, say_unanswered
from pandemic_spec.model.errors import BadInput, listing
from pandemic_spec.model.files import Outputs
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.queries.each_game import for_each_game
from pandemic_spec.model.scenarios.files import as_yaml
from pandemic_spec.model.selection import Selection
from pandemic_spec.model.text.plain import clean, count
from pandemic_spec.properties.search.answers import SECONDS, Answer, Inquiry
from pandemic_spec.properties.search.proving import Argument
from pandemic_spec.properties.search.quest import Quest
from pandemic_spec.properties.search.witness import Witness

_STEPS_SHOWN = 60


@dataclass
class Search:
    """The options of a search."""

    turns: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only the first N turns, counting every player's.")
    ] = None
    players: Annotated[int | None, typer.Option(metavar="N", help="By default, any number.")] = None
    difficulty: Annotated[str | None, typer.Option(metavar="LEVEL", help="By default, any.")] = None
    with_setup: Annotated[
        bool, typer.Option("--with-setup", help="Also count the moments of set-up itself.")
    ] = False
    seconds: Annotated[float, typer.Option(metavar="S", help="How long to try, in all.")] = SECONDS
    seed: Annotated[int, typer.Option(metavar="S", help="Another seed finds other games.")] = 0
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the games found, for `run`.")] = (
        None
    )

    def run(
        self,
        selection: Selection,
        text: str,
        show: Callable[[Answer, Search, Quest], None] | None,
        summary: Callable[[Answer], dict[str, Any]],
        *,
        number: bool = False,
    ) -> list[Answer]:
        """Asks each game, and prints its answer: with no `show`, as JSON that starts with its `summary`."""
        selection = selection.with_words(text)

        def read(machine: Machine) -> Inquiry:
            quest = Quest(
                machine,
                selection.root,
                difficulty=self.difficulty,
                with_setup=self.with_setup,
                players=self.players,
                turns=self.turns,
            )
            return Inquiry(quest, text, number=number, seed=self.seed)

        outputs = self.outputs(selection)
        inquiries, unanswered = for_each_game(selection.machines(), read)
        answers, deadline = [], process_time() + self.seconds
        for done, inquiry in enumerate(inquiries):
            share = (deadline - process_time()) / (len(inquiries) - done)
            answers.append(inquiry.most(share) if number else inquiry.ever(share))
            if show:
                show(answers[-1], self, inquiry.quest)
        shown = None if show else [{"game": it.game} | summary(it) | it.as_json() for it in answers]
        games = [answer.witness.scenario for answer in answers if answer.witness]
        self.finish(selection, outputs, games, shown, unanswered)
        return answers

    def outputs(self, selection: Selection, *inputs: Path) -> Outputs:
        """Checks the options too."""
        if not 0 < self.seconds < inf:
            raise BadInput("it must be a number above 0", subject="--seconds")
        outputs = selection.outputs(*inputs)
        outputs.declare("--save", self.save, new=True)
        return outputs

    def finish(
        self,
        selection: Selection,
        outputs: Outputs,
        games: list[dict[str, Any]],
        as_json: list[dict[str, Any]] | None,
        unanswered: dict[str, BadInput],
    ) -> None:
        """Saves the games, and prints the answers `as_json`, or else what follows them."""
        save = self.save
        texts = [as_yaml(game | {"id": save.stem}) for game in games if save]
        saved = save and texts and outputs.write(save, "---\n".join(texts), new=True)
        if as_json is not None:
            emit_answers(as_json, unanswered)
        else:
            say_unanswered(unanswered, spaced=False)
            if save:
                replay = shlex.join(["pandemic-spec", "run", str(save), *selection.flags()])
                say(f"Saved. Replay it with: {replay}" if saved else f"There is no game to save as {save}.")
        outputs.finish()


def show_game(found: Witness, *, in_full: bool) -> None:
    steps = count(len(found.scenario["when"]), "step")
    if found.stored:
        say(f"A stored game shows it, as search found none in time: {steps} of '{found.stored}'.", indent=2)
    else:
        say(f"Search found a game of {steps} from set-up.", indent=2)
    if not found.lasts:
        say("It is so for a moment at the last step, and no longer once play has gone on.", indent=2)
    if found.placeholders:
        say((f"This game rests on placeholder values: {listing(found.placeholders)}.", "yellow"), indent=2)
    if in_full and len(found.scenario["when"]) <= _STEPS_SHOWN:
        print(clean("".join(f"    {line}\n" for line in as_yaml(found.scenario).splitlines())), end="")
    elif in_full:
        say("Add --save FILE to keep it for `run`.", indent=2)


def show_proof(argument: Argument) -> None:
    support = f", using {listing(argument.assumes)}" * bool(argument.assumes)
    say(
        f"Proved by induction over the rows ({count(argument.obligations, 'obligation')}){support}.", indent=2
    )


def show_limits(answer: Answer) -> None:
    limits = answer.limits
    tried = f"{count(limits['states'], 'position')} in {limits['search_seconds']} s"
    say(f"Search tried {tried}, with a beam of up to {limits['beam']}. --seconds gives it longer.", indent=2)
    if answer.argument and not answer.argument.proved:
        say(f"No proof: {answer.argument.reason.rstrip('.')}.", indent=2)
