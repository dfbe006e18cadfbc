"""Every fault in a game's folder that lies outside its tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from pandemic_spec.model.drawing.painter import painter_for
from pandemic_spec.model.errors import BadInput, Place
from pandemic_spec.model.interpreter.machine import Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import PLACES, SUFFIXES, Entry
from pandemic_spec.model.language.folder import KINDS, Document, document, load_book
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.language.tables import Collector
from pandemic_spec.model.lint.references import Directory, broken
from pandemic_spec.model.notation.referee import Referee
from pandemic_spec.model.positions.contract import bind
from pandemic_spec.model.positions.reading import PositionReader
from pandemic_spec.model.queries.lookup.register import Register
from pandemic_spec.model.scenarios.files import Case, read_cases, scenario_files
from pandemic_spec.model.scenarios.records import load_records
from pandemic_spec.model.schema.book import Book
from pandemic_spec.model.schema.files import OverlayFile
from pandemic_spec.model.schema.reader import read_documents


def check_modules(spec: ir.Spec) -> list[str]:
    """Raises what breaks a game's contract with its Python. Returns a notice for each module done without."""
    machine, notices = Machine(spec), [bind(spec, job).notice for job in ("helper", "picture")]
    machine.initial()
    if spec.modules.helper and spec.modules.binding:
        try:
            PositionReader(Referee(machine)).read({})
        except BadInput as error:
            raise error.within(
                Place(spec.modules.file, spec.modules.lines[""]), "the usual position"
            ) from None
    return list(filter(None, notices))


def book_faults(entry: Entry) -> list[BadInput]:
    folder = Folder(entry)
    folder.follow(file for file in folder.files if isinstance(file.content, Book))
    return folder.faults


class Folder(Collector):
    """It is that of all a game's editions, without house rules."""

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.entry = entry
        self.files: list[Document[Any]] = []
        self.seen = {*entry.files("tables")}
        editions = [(path, OverlayFile) for id in entry.editions for path in entry.edition_files(id)]
        for path, schema in editions + [
            (p, schema) for schema, kind in KINDS.items() for p in entry.files(kind)
        ]:
            self.seen.add(path)
            with self.collecting(Place(str(path))):
                self.files.append(document(path, schema))
        self.scenarios = self._read(filter(Path.is_dir, [entry.scenarios, entry.kit_scenarios]))
        self.witnesses = self._read(entry.files("witnesses"))
        self.files += self.scenarios + self.witnesses

    def check(self) -> list[str]:
        """Fills `faults`, and returns a notice for each file that nothing reads."""
        others = [
            path
            for path in sorted(self.entry.folder.rglob("*"))
            if path.suffix.lower() in SUFFIXES and path not in self.seen and not path.name.startswith(".")
        ]
        for path in filter(Path.is_file, others):
            with self.collecting():
                list(read_documents(path))
        # With a file missing, references to what it holds would be echoes.
        if not self.faults:
            self.follow(self.files)
            for each in self.directories:
                self._check_edition(each)
        homes = ", ".join(place for places in PLACES.values() for place in places if place != "*")
        return [
            f"Nothing reads {path}. A game's files are scenarios/*, editions/*, {homes}." for path in others
        ]

    def follow(self, files: Iterable[Document[Any]]) -> None:
        for file in files if self.directories else ():
            self.faults += [
                fault.within(file.place(*path), getattr(file.content, "id", ""))
                for path, fault in broken(file.content, self.directories)
            ]
            placed: Counter[str] = Counter()
            for number, chapter in enumerate(getattr(file.content, "chapters", ())):
                for index, block in enumerate(chapter.body):
                    placed.update(ids := [*(block.rules or block.bookkeeping or ())])
                    place = file.place("chapters", number, "body", index)
                    self.faults += [
                        BadInput(f"the book places '{id}' twice", place) for id in ids if placed[id] > 1
                    ]

    @cached_property
    def directories(self) -> list[Directory]:
        def ids(section: str) -> set[str]:
            lists = (getattr(file.content, section, ()) for file in self.files)
            return {item.id for items in lists if isinstance(items, list) for item in items}

        written = {kind: ids(f"{kind}s") for kind in ("question", "record", "chapter")}
        written["scenario"] = {file.content.id for file in self.scenarios}
        written["scenario or witness"] = written["scenario"] | {file.content.id for file in self.witnesses}
        layout = load_book(self.entry).board
        with self.collecting():
            machines = [Machine(load_spec(self.entry.sibling(id))) for id in self.entry.editions]
            painters = [painter_for(machine, layout) for machine in machines]
            try:
                for painter in painters:
                    painter.picture("board")
            except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
                place = next(
                    file.place("board") for file in self.files if getattr(file.content, "board", None)
                )
                raise BadInput(f"the picture cannot be drawn from this board: {error!r}", place) from None
            return [Directory(painter, written) for painter in painters]
        return []

    def _read(self, paths: Iterable[Path]) -> list[Document[Any]]:
        found = []
        for path in scenario_files(paths):
            self.seen.add(path)
            for case in read_cases([path]):
                if isinstance(case, Case):
                    found.append(Document(case.scenario, case.raw, path))
                else:
                    self.faults.append(case)
        return found

    def _check_edition(self, directory: Directory) -> None:
        spec, entry = directory.spec, self.entry.sibling(directory.spec.id)
        with self.collecting():
            load_records(entry, spec)
        with self.collecting():
            Register(entry).questions(spec)
        for ruling in spec.rulings.values() if self.scenarios else ():
            for id in ruling.scenarios:
                with self.collecting(Place(str(entry.folder.parent / ruling.file), ruling.line), ruling.id):
                    directory.check("scenario", id)
