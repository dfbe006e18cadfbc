"""What the conformance kit must know of a game besides its rules."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from pandemic_spec.model.schema.base import Format, Refers, Schema, Words


class Deck(Schema):
    """A deck that the tables keep unshuffled and that engines hold in order."""

    drawn_by: Annotated[Words, Refers("verb")] = Field(
        description="The verbs of the chance steps that draw from it."
    )
    shuffled_by: Annotated[Words, Refers("row")] = Field(
        default=[], description="For piles: the rows that shuffle a new pile onto it."
    )
    looked_at_by: Annotated[Words, Refers("verb")] = Field(
        default=[], description="For piles: the verbs that see cards in no set order."
    )
    pool: Annotated[str | None, Refers("field")] = Field(
        default=None, description="For a list of pile sizes: the variable with its cards."
    )
    marker: str = Field(default="", description="With a pool: the card that each pile has one of.")
    markers_left: Annotated[str, Refers("id")] = Field(
        default="", description="With a pool: the definition that counts those not drawn."
    )


class Need(Schema):
    """Steps that are sent only to an engine that declares a ruling, role or capability.

    A ruling with one reading and no entry holds back every row that refers to it.
    """

    name: str
    rows: Annotated[Words, Refers("pattern")] = []
    refusals: Annotated[Words, Refers("pattern")] = Field(default=[], description="Patterns for ROW/GUARD.")
    when: Annotated[str | None, Refers("row-test")] = Field(
        default=None, description="A condition on the state before, and the parameters."
    )


class Suspect(Schema):
    """A rule that may explain a difference."""

    rule: Annotated[str, Refers("id")]
    fields: Words = Field(description="One must differ. 'error' is a crash; {name} is the row's parameter.")
    fired: Annotated[Words | None, Refers("id")] = Field(
        default=None, description="What the step must involve, if not the rule itself."
    )
    when: Annotated[str | None, Refers("expression")] = Field(
        default=None, description="A condition on the right state after the step."
    )
    got: Annotated[dict[str, str | int], Refers("field", keys=True)] = Field(
        default={}, description="What the engine must have answered."
    )
    spoils: Annotated[Words, Refers("field")] = Field(
        default=[], description="In set-up: other fields that are then bound to be wrong."
    )


class Sweep(Schema):
    """One small case for each entry of a fact, such as the map."""

    fact: Annotated[str, Refers("id")]
    each: Annotated[str, Refers("type")] = Field(description="The type that {a} goes through.")
    other: Annotated[str | None, Refers("type")] = Field(
        default=None, description="The type that {b} goes through."
    )
    given: Annotated[dict[str, Any], Refers("field", keys=True)]
    step: str
    unless: str | None = Field(
        default=None, description="A capability with which an earlier sweep settles the fact."
    )
    through: Annotated[Words, Refers("row")] = Field(
        default=[], description="Rows that a wrong entry leads astray, given it as a parameter."
    )


class Smoke(Schema):
    """The first case: a position with something in most fields, and the simplest of steps."""

    given: Annotated[dict[str, Any], Refers("field", keys=True)] = {}
    when: Annotated[Words, Refers("step")] = []


class Profile(Schema):
    format: Format = 1
    required: Annotated[Words, Refers("field")] = Field(
        default=[], description="The fields that every engine reports."
    )
    optional: Annotated[Words, Refers("field")] = Field(
        default=[], description="The fields that are compared if it reports them."
    )
    ordered: Annotated[Words, Refers("field")] = Field(
        default=[], description="Fields other than decks whose lists are in order."
    )
    only_in: Annotated[dict[str, Words], Refers("field", keys=True), Refers("phase")] = Field(
        default={}, description="Fields that are compared only in some phases."
    )
    ignored: Annotated[dict[str, Words], Refers("field", keys=True)] = Field(
        default={}, description="Items that a field may list or not."
    )
    out_of_game: Annotated[dict[str, Words], Refers("field", keys=True), Refers("field")] = Field(
        default={}, description="A variable with the cards in none of some fields."
    )
    counted: Annotated[Words, Refers("field")] = Field(
        default=[], description="Fields whose events bear on a deck's size, so that none can be left out."
    )
    decks: Annotated[dict[str, Deck], Refers("field", keys=True)] = {}
    events: Annotated[str | None, Refers("type")] = Field(
        default=None, description="The type of the cards that an engine may lack."
    )
    starts: Annotated[Words, Refers("layer")] = Field(
        default=[], description="The layers at which an engine can be set up."
    )
    stops: Annotated[Words, Refers("window")] = Field(
        default=[], description="The windows at which every engine stops."
    )
    windows: Annotated[Words, Refers("window")] = Field(
        default=[], description="The windows at which every engine can be asked to stop."
    )
    lead_in: Annotated[dict[str, Any], Refers("field", keys=True)] = Field(
        default={}, description="Turns any other position into one that can be set up."
    )
    fillers: Annotated[Words, Refers("row")] = Field(
        default=[], description="Rows that move play on, the most harmless first."
    )
    quiet_roles: Annotated[Words, Refers("name")] = Field(
        default=[], description="Roles for a player who has none, the most harmless first."
    )
    role_dice: bool = Field(default=False, description="Whether a position can be impossible for some roles.")
    needs: list[Need] = []
    settled: Annotated[Words, Refers("ruling")] = Field(
        default=[], description="Rulings that only spell out the text, or that no case depends on."
    )
    unknown_at_setup: Annotated[Words, Refers("field")] = Field(
        default=[], description="Fields whose first value no source gives."
    )
    open_at_setup: Annotated[dict[str, str], Refers("field", keys=True), Refers("ruling")] = Field(
        default={}, description="Fields whose first value rests on a ruling."
    )
    suspects: list[Suspect] = Field(default=[], description="The first that fits a failure is blamed for it.")
    kin: Annotated[list[list[str]], Refers("pattern")] = Field(
        default=[], description="Rules that, broken in the same way, make one finding."
    )
    smoke: Smoke = Smoke()
    sweeps: list[Sweep] = []

    @property
    def fields(self) -> list[str]:
        return [*self.required, *self.optional]
