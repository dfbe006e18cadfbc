"""The files of a game's `questions` folder."""

from __future__ import annotations

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from pandemic_spec.model.schema.base import Editions, Expression, Format, Id, Refers, Schema, Sentence, Words
from pandemic_spec.model.schema.standings import QuestionStanding


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


Phrases = Annotated[list[Sentence], BeforeValidator(_split, json_schema_input_type=str | list[str])]


class Odds(Schema):
    """What `odds ASK --of CONDITION` must answer."""

    ask: Sentence
    of: Annotated[Expression, Refers("expression")]
    probability: Sentence = Field(alias="is")


class Check(Schema):
    """What the tests rerun to confirm a verdict, or why there is nothing to rerun."""

    scenarios: Annotated[Words, Refers("scenario")] = []
    inevitable: Annotated[Words, Refers("scenario")] = Field(
        [], description="Scenarios that end the same whatever is done for 'end-actions'."
    )
    invariants: Annotated[Words, Refers("claim")] = []
    records: Annotated[Words, Refers("record")] = []
    odds: list[Odds] = []
    holds: Annotated[Words, Refers("expression")] = Field(
        [], description="Conditions over the constants, each of which must be true."
    )
    outside: Sentence | None = Field(None, description="Why the tables cannot show it.")
    open: Sentence | None = Field(None, description="Why nobody knows.")

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not any(value for _, value in self):
            raise ValueError("give something to rerun, or say why it is 'outside' the model or 'open'")
        return self


class SummaryError(Schema):
    summary: Id = Field(description="One of the file's 'summaries'.")
    says: Sentence = Field(description="What it has wrong, in our words.")


class QuestionItem(Schema):
    id: Id
    question: Annotated[Sentence, Refers("prose")]
    verdict: Annotated[Sentence, Refers("prose")] = Field(
        description="A statement that is true whatever was asked, with no yes or no. {name} shows a constant."
    )
    why: Annotated[Sentence, Refers("prose")]
    games: Editions = Field([], description="The editions that it is for; all of them if left out.")
    rules: Annotated[Words, Refers("id")] = Field(
        [], description="The ids of the rules and rulings that the verdict rests on."
    )
    see: Annotated[Words, Refers("id")] = Field(
        [], description="The ids of related rules, rulings and questions."
    )
    source: Annotated[dict[Id, Sentence], Refers("source", keys=True)] = Field(
        {}, description="If left out, the sources of its rules."
    )
    standing: QuestionStanding | None = Field(None, description="If left out, the weakest among its rules.")
    check: Check
    misplayed: Sentence | None = Field(None, description="The mistake that tables commonly make.")
    summary_error: SummaryError | None = None
    asked: Words = Field([], description="Other wordings, for the search alone.")

    @model_validator(mode="after")
    def _has_standing(self) -> Self:
        if not self.rules and self.standing is None:
            raise ValueError("a question with no 'rules' needs a 'standing'")
        return self


class Vocabulary(Schema):
    """Players' words for the things of one game."""

    names: Phrases = Field([], description="What players call the game.")
    editions: Annotated[dict[Id, Phrases], Refers("edition", keys=True)] = Field(
        {}, description="What players call each edition."
    )
    marks: Annotated[dict[Id, Phrases], Refers("edition", keys=True)] = Field(
        {}, description="Words that point to an expansion, besides the names of its own roles and cards."
    )
    hints: Phrases = Field([], description="Words that suggest this game rather than another.")
    examples: Annotated[Words, Refers("type")] = Field(
        [], description="Types whose members, in a question, are mere examples."
    )
    same: dict[Sentence, Phrases] = Field({}, description="Each word, and others that mean the same.")
    near: list[Phrases] = Field([], description="Groups of words that are close in meaning.")


Names = Annotated[Phrases, Field(min_length=1)]


class Uncovered(Schema):
    """A game or expansion that players ask about. Each name counts only while no edition has it."""

    names: Names = Field(description="Its title, and then what else players call it.")
    parts: list[Names] = Field([], description="Its roles, cards and challenges, each with its other names.")
    everyday: Phrases = Field(
        [],
        description="Those of the names that are everyday words too, and count only when written as names.",
    )


class QuestionsFile(Schema):
    format: Format = 1
    topic: Sentence = "Questions"
    summaries: dict[Id, Sentence] = Field({}, description="The title of each third-party summary.")
    questions: list[QuestionItem] = []
    asked: Annotated[dict[str, Words], Refers("id", keys=True)] = Field(
        {}, description="Other wordings of the tables' own items."
    )
    uncovered: list[Uncovered] | None = Field(
        None, description="What the tables lack, for the search to say so."
    )
    words: Vocabulary = Vocabulary.model_validate({})
