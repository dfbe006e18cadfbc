"""Whole files: part of a game's tables, or an overlay on them."""

from __future__ import annotations

from typing import Annotated, Any, get_args

from pydantic import Field

from pandemic_spec.model.schema.base import Format, Id, Refers, Schema, Sentence, Words
from pandemic_spec.model.schema.claims import InvariantItem
from pandemic_spec.model.schema.components import ConstantItem, Item, PhaseItem, TypeItem, VariableItem
from pandemic_spec.model.schema.header import Header
from pandemic_spec.model.schema.rules import DefinitionItem, ExceptionItem, LayerItem, RowItem, StepItem
from pandemic_spec.model.schema.rulings import RulingItem


class Sections(Schema):
    types: list[TypeItem] = []
    constants: list[ConstantItem] = []
    state: list[VariableItem] = []
    phases: list[PhaseItem] = []
    definitions: list[DefinitionItem] = []
    layers: list[LayerItem] = []
    rows: list[RowItem] = []
    exceptions: list[ExceptionItem] = []
    steps: list[StepItem] = []
    invariants: list[InvariantItem] = []
    rulings: list[RulingItem] = []


SECTIONS: dict[str, type[Item]] = {
    name: get_args(field.annotation)[0] for name, field in Sections.model_fields.items()
}


class TablesFile(Sections):
    """Part of a game's tables."""

    format: Format = 1
    game: Header | None = None


class Exclusions(Schema):
    """What an edition does not inherit: each id, and why not."""

    scenarios: Annotated[dict[str, Sentence], Refers("scenario or witness", keys=True)] = {}
    questions: Annotated[dict[str, Sentence], Refers("question", keys=True)] = {}
    records: Annotated[dict[str, Sentence], Refers("record", keys=True)] = {}
    claims: dict[str, Sentence] = {}
    chapters: Annotated[dict[str, Sentence], Refers("chapter", keys=True)] = {}


class OverlayFile(Schema):
    """An edition or a house rule."""

    format: Format = 1
    title: Sentence | None = None
    games: Words = Field([], description="The games it is meant for; any if left out.")
    extends: Id | None = Field(None, description="For an edition: the one that it starts from.")
    excludes: Exclusions = Exclusions()
    game: dict[str, Any] = Field({}, description="Changes to the game's header, merged as by 'replace'.")
    add: dict[str, list[dict[str, Any]]] = Field({}, description="New items, by section.")
    replace: dict[str, list[dict[str, Any]]] = Field(
        {}, description="Changed fields of items, by section. Mappings merge, and null deletes a key."
    )
    extend: dict[str, list[dict[str, Any]] | dict[str, Any]] = Field(
        {}, description="More for the lists of items, by section, or of the header, under 'game'."
    )
    remove: dict[str, list[str]] = Field({}, description="Ids, by section.")
