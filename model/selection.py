"""The games, house rules and readings that a user asks for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput, Faults, WrongGame, quoted
from pandemic_spec.model.files import Outputs
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry, catalogue, find_games, packaged
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.language.names import Names, plain
from pandemic_spec.model.queries.ask.named_game import game_named


def _games_of(overlay: Path) -> list[str]:
    from pandemic_spec.model.schema.reader import read_document

    document = read_document(overlay) if overlay.is_file() else None
    games = document.get("games") if isinstance(document, dict) else None
    return games if isinstance(games, list) else [str(games)]


def _words_of(spec: ir.Spec) -> set[str]:
    forms = [row.form for row in spec.rows.values()] + [step.form for step in spec.steps.values()]
    return {*spec.symbols, *spec.aliases, *map(plain, spec.state), *(form.verb for form in forms if form)}


@dataclass
class Selection:
    """What `--game`, `--spec`, `--overlay` and `--reading` ask for."""

    game: str | None = None
    root: Path | None = None
    overlays: list[Path] | None = None
    reading_options: list[str] | None = None
    lean: bool = False
    """Whether the claims can be done without."""
    _loaded: dict[str, ir.Spec | None] = field(default_factory=dict, init=False)

    def entries(self, *, every: bool = False) -> list[Entry]:
        """Without `--game`: the games that the overlays name; else every game, or the default ones.

        An overlay that names no game is taken to be for the default ones.
        """
        if self.game is not None:
            return find_games(self.game, self.root)
        entries = list(catalogue(self.root).values())
        named = [
            entry for entry in entries if any(entry.id in _games_of(path) for path in self.overlays or ())
        ]
        return named or (entries if every and not self.overlays else find_games(None, self.root))

    def with_game_in(self, question: str) -> tuple[Selection, str]:
        """For the game that a question names, if any, and the question without that name."""
        named, rest = game_named(question, list(catalogue(self.root)))
        if named is None or not rest.strip(" ?"):
            return self, question
        if self.game is not None and named not in (entry.id for entry in self.entries()):
            if not re.search(r"[=@]|\?\s*\w", rest):
                return self, question  # mere words, perhaps about the cure
            raise BadInput(
                f"the question is about {named}, and --game is {quoted(self.game)}", hint="Keep one."
            )
        return replace(self, game=named), rest

    def with_words(self, text: str) -> Selection:
        """For an expansion, if no game is asked for and the text has a word that only that one has."""
        if self.game is not None:
            return self
        entry, said = self.entries()[-1], f"-{plain(text[: limits.QUESTION_LENGTH])}-"
        spec = self.spec(entry) if len(entry.editions) > 1 else None
        for id, words in spec.elsewhere.expansions if spec else ():
            if spec and (own := {word for word in words if f"-{word}-" in said}):
                own |= {symbol for symbol in spec.symbols if f"-{symbol}-" in said}
                others = (other for other in catalogue(self.root).values() if other.folder != entry.folder)
                if not any(own <= _words_of(load_spec(other, lean=True)) for other in others):
                    return replace(self, game=id)
        return self

    def spec(self, entry: Entry) -> ir.Spec | None:
        """None if an overlay says that it is for other games, and none was asked for by name."""
        if entry.id not in self._loaded:
            try:
                self._loaded[entry.id] = load_spec(entry, self.overlays or (), lean=self.lean)
            except Faults as faults:
                if not isinstance(faults.faults[0], WrongGame) or self.game == entry.id:
                    raise
                self._loaded[entry.id] = None
        return self._loaded[entry.id]

    def specs(self, *, every: bool = False) -> list[ir.Spec]:
        entries = self.entries(every=every)
        specs = [spec for entry in entries if (spec := self.spec(entry))]
        return specs or [load_spec(entries[0], self.overlays or ())]

    def checked_specs(self, *, every: bool = False) -> list[ir.Spec]:
        """The same, once the readings are known to fit them."""
        specs = self.specs(every=every)
        self.check_readings(specs)
        return specs

    def machines(self, *, every: bool = False) -> list[Machine]:
        return [Machine(spec, self.readings_for(spec)) for spec in self.checked_specs(every=every)]

    def entry(self, spec: ir.Spec) -> Entry:
        return catalogue(self.root)[spec.id]

    def outputs(self, *inputs: Path) -> Outputs:
        """A writer that spares the spec, the overlays and these further inputs."""
        return Outputs([self.root or packaged(), *(self.overlays or ()), *inputs])

    def flags(self) -> list[str]:
        """The options again, for a command that reproduces a result."""
        pairs = [("--game", self.game), ("--spec", self.root)]
        pairs += [("--overlay", path) for path in self.overlays or ()]
        pairs += [("--reading", option) for option in self.reading_options or ()]
        return [word for flag, value in pairs if value is not None for word in (flag, str(value))]

    def readings(self) -> dict[str, str]:
        readings: dict[str, str] = {}
        for option in self.reading_options or ():
            ruling, _, reading = option.partition("=")
            if not reading or readings.setdefault(ruling, reading) != reading:
                raise BadInput(
                    f"{quoted(option)} must be RULING=READING, once for a ruling", subject="--reading"
                )
        return readings

    def readings_for(self, spec: ir.Spec) -> dict[str, str]:
        """The readings asked for, of the rulings that this game has."""
        rulings = Names(spec.rulings)
        return {id: reading for word, reading in self.readings().items() if (id := rulings.exact(word))}

    def check_readings(self, specs: Iterable[ir.Spec]) -> None:
        """Each reading asked for must apply to at least one of the games."""
        specs = list(specs)
        rulings = {id: ruling for spec in specs for id, ruling in spec.rulings.items()}
        try:
            for word in self.readings():
                Names(rulings).find(word, "ruling", [id for id, ruling in rulings.items() if ruling.readings])
            for spec in specs:
                Machine(spec, self.readings_for(spec))
        except BadInput as error:
            raise error.within(subject="--reading") from None
