"""The one loader of the files that lie beside a game's tables. A game needs none of them."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pandemic_spec.model.errors import Place
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.schema.base import Schema, validated
from pandemic_spec.model.schema.book import Book
from pandemic_spec.model.schema.located import place_of
from pandemic_spec.model.schema.profile import Profile
from pandemic_spec.model.schema.questions import QuestionsFile
from pandemic_spec.model.schema.reader import read_document
from pandemic_spec.model.schema.reasons import ReasonsFile
from pandemic_spec.model.schema.records import GuideFile, RecordsFile

KINDS: dict[type[Schema], str] = {
    Book: "book",
    QuestionsFile: "questions",
    GuideFile: "guide",
    RecordsFile: "records",
    Profile: "profile",
    ReasonsFile: "reasons",
}

_S = TypeVar("_S", bound=Schema)


class Document(NamedTuple, Generic[_S]):
    content: _S
    raw: Any
    path: Path

    def place(self, *path: str | int) -> Place:
        return place_of(self.raw, path) or Place(str(self.path))


def document(path: Path, schema: type[_S]) -> Document[_S]:
    raw = read_document(path)
    return Document(validated(schema, {} if raw is None else raw, place=Place(str(path), 1)), raw, path)


def documents(entry: Entry, schema: type[_S]) -> list[Document[_S]]:
    return [document(path, schema) for path in entry.files(KINDS[schema])]


def load_book(entry: Entry) -> Book:
    """All of an edition's files as one book, in order of name."""
    whole: dict[str, Any] = {}
    for part, _, _ in documents(entry, Book):
        if part.only and set(part.only).isdisjoint(entry.lineage):
            continue
        for name in part.model_fields_set - {"only"}:
            value, earlier = getattr(part, name), whole.get(name)
            if isinstance(earlier, list):
                value = earlier + value
            elif isinstance(earlier, dict):
                value = earlier | value
            whole[name] = value
    return Book.model_validate({}).model_copy(update=whole)
