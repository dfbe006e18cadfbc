"""The files in a game's `book` folder: prose, titles, phrases, the glossary, coverage and the board."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from pandemic_spec.model.schema.base import Editions, Format, Refers, Schema, Sentence, Words

Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]


class Text(Schema):
    """Plain text with `{constant}`, `{constant.key}`, `{Type}`, `{#Type}`, `{says:id}`, `[words](id)`
    and `*stress*`."""

    text: Annotated[Sentence, Refers("prose")]
    only: Editions = Field([], description="The editions that have it; all, if left out.")


class Difference(Text):
    """Its links need only lead somewhere in one edition."""

    text: Annotated[Sentence, Refers("comparison")]


_AS_TEXT = BeforeValidator(
    lambda value: {"text": value} if isinstance(value, str) else value, json_schema_input_type=str | Text
)
Prose = Annotated[Text, _AS_TEXT]


class Block(Schema):
    """One piece of a chapter."""

    only: Editions = []
    text: Annotated[Sentence | None, Refers("prose")] = None
    heading: Sentence | None = None
    note: Annotated[Sentence | None, Refers("prose")] = None
    points: list[Prose] | None = None
    steps: list[Prose] | None = None
    table: Annotated[dict[str, Sentence] | None, Refers("column", keys=True)] = Field(
        None, description="A title for the key, then each constant."
    )
    picture: Annotated[Sentence | None, Refers("picture")] = Field(
        None, description="'board', 'turn', or one that the board offers."
    )
    example: Annotated[Sentence | None, Refers("scenario")] = Field(None, description="A scenario's id.")
    rules: Annotated[dict[str, Sentence] | None, Refers("id", keys=True)] = Field(
        None, description="The title of each rule placed here."
    )
    bookkeeping: Annotated[dict[str, Sentence] | None, Refers("id", keys=True)] = Field(
        None, description="Likewise, in small print."
    )

    @model_validator(mode="before")
    @classmethod
    def _one_thing(cls, data: Any) -> Any:
        if isinstance(data, dict) and len(data.keys() - {"only"}) != 1:
            raise ValueError("a block holds one thing; quote a paragraph that has ': ' in it")
        return {"text": data} if isinstance(data, str) else data


class Chapter(Schema):
    id: Slug
    title: Sentence
    summary: Annotated[str, Refers("prose")] = ""
    intro: Annotated[str, Refers("prose")] = Field(
        default="", description="A paragraph that leads into the body."
    )
    only: Editions = []
    body: list[
        Annotated[Block, BeforeValidator(lambda block: block, json_schema_input_type=str | Block)]
    ] = []


PhraseKey = Literal[
    "is", "not", "place", "has", "lacks", "count", "size", "one", "many",
    "add", "remove", "becomes", "equals", "differs", "key", "first", "total", "none", "some",
]  # fmt: skip
Phrase = Annotated[
    dict[PhraseKey, Sentence],
    BeforeValidator(
        lambda value: {"is": value} if isinstance(value, str) else value,
        json_schema_input_type=str | dict[PhraseKey, str],
    ),
]


class Term(Schema):
    term: Sentence
    means: Annotated[Sentence, Refers("prose")]
    see: Annotated[Words, Refers("id")] = []
    only: Editions = []


class Section(Schema):
    """A section of a source that states rules. Those that cite it are counted without being listed."""

    section: Sentence
    cited_as: Words = Field([], description="Other names under which rules cite it.")
    rules: Annotated[Words, Refers("id")] = Field(
        [], description="Rules that it states, but that cite another section."
    )
    outside: Sentence | None = Field(None, description="What the model leaves out, and why.")


class Book(Schema):
    format: Format = 1
    only: Editions = Field([], description="The editions that read this file; all, if left out.")
    about: Annotated[str, Refers("prose")] = ""
    short_titles: Annotated[dict[str, Sentence], Refers("edition", keys=True)] = Field(
        {}, description="For each edition, a name that fits a tab."
    )
    chapters: list[Chapter] = []
    compared: list[Annotated[Difference, _AS_TEXT]] = Field(
        [], description="How its editions differ, in short."
    )
    examples: Annotated[dict[str, Sentence], Refers("id", keys=True), Refers("scenario")] = Field(
        {}, description="A rule's scenario, where the choice matters."
    )
    questions: dict[Sentence, Sentence] = Field({}, description="One-line questions for the ask page.")
    phrases: Annotated[dict[str, Phrase], Refers("id", keys=True)] = Field(
        {}, description="How to speak of a variable, constant or definition."
    )
    names: dict[str, Sentence] = Field({}, description="Better words for the names of parameters.")
    values: Annotated[dict[str, Sentence], Refers("name", keys=True)] = Field(
        {}, description="Words for members with no printed name, such as stages, within a sentence."
    )
    moments: Annotated[dict[str, Sentence], Refers("stage", keys=True)] = Field(
        {}, description="Words for stages, in the diagram of a turn."
    )
    glossary: list[Term] = []
    coverage: Annotated[dict[str, list[Section]], Refers("source", keys=True)] = Field(
        {}, description="By source."
    )
    board: dict[str, Any] = Field({}, description="Where the game's picture puts things.")
