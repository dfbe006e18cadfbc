"""`--from` and `--to`: the game in progress that a command reads and writes."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pandemic_spec.model.cli.options import with_options
from pandemic_spec.model.cli.output import say
from pandemic_spec.model.errors import BadInput, Place, listing
from pandemic_spec.model.files import Outputs
from pandemic_spec.model.language.catalogue import find_games
from pandemic_spec.model.language.names import plain
from pandemic_spec.model.queries.ask.attempt import Attempt
from pandemic_spec.model.queries.ask.question import is_sentence
from pandemic_spec.model.queries.each_game import for_each_game
from pandemic_spec.model.selection import Selection

if TYPE_CHECKING:
    from pandemic_spec.model.queries.saved.file import Stored

FromOption = Annotated[
    Path | None, typer.Option("--from", metavar="FILE", help="Start from this saved game or scenario.")
]
ToOption = Annotated[
    Path | None, typer.Option("--to", metavar="FILE", help="Save the game as the steps leave it.")
]
_CHOOSE = "Choose one with --game."


class Progress:
    """Call `open` before the work, `save` after it, and `finish` once its results are printed."""

    def __init__(self, source: FromOption = None, target: ToOption = None) -> None:
        self.source, self.target = source, target
        self._earlier: Stored | None = None
        self._is_saved_game = False
        self._outputs = Outputs()
        self._note = ""

    def open(self, selection: Selection, text: str, condition: str = "") -> tuple[Selection, str]:
        """The game and readings that the file or the words add, and the whole question."""
        if self.source is not None:
            selection, text = self._load(self.source, selection, text)
        selection = selection.with_words(f"{text} {condition}")
        if self.target is not None:
            self._outputs = selection.outputs(*filter(None, [None if self._in_place() else self.source]))
            self._outputs.declare("--to", self.target, new=not self._in_place())
        return selection, text

    def save(self, attempts: Sequence[Attempt]) -> None:
        if self.target is None:
            return
        from pandemic_spec.model.queries.saved.file import saved_text
        from pandemic_spec.model.queries.saved.game import SavedGame

        machines = [attempt.question.machine for attempt in attempts]
        try:
            first, *others = map(SavedGame.after, attempts)
            if any(other != first for other in others):
                raise BadInput("the editions come to different positions, so nothing is saved", hint=_CHOOSE)
        except BadInput as error:
            self._outputs.failures.append(error.within(Place(str(self.target))))
            return
        if self._outputs.write(
            self.target, saved_text(first, machines, self._earlier), new=not self._in_place()
        ):
            self._note = f"The game is saved in {self.target}."

    def finish(self, *, quiet: bool) -> None:
        if self._note and not quiet:
            say()
            say(self._note)
        self._outputs.finish()

    def _in_place(self) -> bool:
        """Only a saved game is replaced, and only by its own sequel. A scenario would lose its steps."""
        source, target = self.source, self.target
        return bool(self._is_saved_game and source and target and realpath(source) == realpath(target))

    def _load(self, path: Path, selection: Selection, text: str) -> tuple[Selection, str]:
        from pandemic_spec.model.queries.saved.amending import amended
        from pandemic_spec.model.queries.saved.file import read_saved

        stored: dict[str, Stored] = {}
        documents = read_saved(path)
        self._is_saved_game = len(documents) == 1 and documents[0].content.position is not None
        for each in documents:
            try:
                stored |= {
                    e.id: each for name in each.content.games for e in find_games(name, selection.root)
                }
            except BadInput as error:
                raise error.within(each.case.place("games")) from None
        first = next(iter(stored))
        game = selection.game or (
            first if len(stored) == 1 else find_games(first, selection.root)[0].folder.name
        )
        ids = [entry.id for entry in find_games(game, selection.root) if entry.id in stored]
        if not ids or (selection.game is None and len(ids) < len(stored)):
            hint = _CHOOSE if ids else "Leave --game out."
            raise BadInput(f"this game is {listing(stored, 'or')}", Place(str(path)), hint=hint)
        self._earlier = stored[ids[-1]]
        asked = set(map(plain, selection.readings()))
        kept = [f"{id}={to}" for id, to in self._earlier.content.readings.items() if plain(id) not in asked]
        selection = replace(selection, game=ids[0] if len(ids) == 1 else game)
        specs = selection.specs()
        # A reading may be for an edition other than the one chosen.
        kept = [each for each in kept if len(ids) == len(stored) or each.split("=")[0] in specs[0].rulings]
        try:
            replace(selection, reading_options=kept).check_readings(specs)
        except BadInput as error:
            error.subject = "readings"
            raise error.within(self._earlier.case.place("readings")) from None
        selection.reading_options = [*kept, *(selection.reading_options or ())]
        lines = [(m.spec, stored[m.spec.id].game(m).line()) for m in selection.machines()]
        if len({line for _, line in lines}) > 1:
            raise BadInput("the editions have different positions here", Place(str(path)), hint=_CHOOSE)
        spec, line = lines[-1]
        if is_sentence(spec, text):
            with suppress(BadInput):
                return selection, amended(spec, line, text)
            return selection, text  # it is looked up in this game's rules
        return selection, for_each_game(selection.machines(), lambda m: amended(m.spec, line, text))[0][-1]


progress_options = with_options(progress=Progress)
"""For a command with the parameter `progress`."""
