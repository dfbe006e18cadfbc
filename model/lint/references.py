"""Follows the fields that a schema marks as naming something."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import filter as matching
from typing import Any

from pydantic import BaseModel

from pandemic_spec.model.drawing.painter import Painter
from pandemic_spec.model.errors import BadInput, known, quoted, suggest
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.conditions import read_expression
from pandemic_spec.model.language.expressions import Checker
from pandemic_spec.model.language.forms import PHASE
from pandemic_spec.model.language.ir.claims import BUILT_IN
from pandemic_spec.model.language.names import Names
from pandemic_spec.model.language.scope import Scope
from pandemic_spec.model.language.types import IntType
from pandemic_spec.model.notation.written import Vocabulary
from pandemic_spec.model.positions.fields import Fields
from pandemic_spec.model.schema.base import Refers
from pandemic_spec.model.schema.files import SECTIONS
from pandemic_spec.model.text.marks import MARKS, spliced_value

_EVERYWHERE = ("prose", "expression", "column")
"""These must make sense in each edition that they are for. Any other name need only be in one."""


class Directory:
    """All that can be named in one edition. `written` has the ids of its scenarios, questions and so on."""

    def __init__(self, painter: Painter, written: Mapping[str, Collection[str]]) -> None:
        self.painter, self.spec = painter, (spec := painter.spec)
        self.vocabulary, fields = Vocabulary(spec), Fields(spec)
        rules = [id for section in SECTIONS for id in getattr(spec, section)]
        guards = (clause for row in spec.rows.values() for clause in row.clauses)
        self.names: dict[str, Collection[str]] = {
            **written,
            "id": {*rules, *BUILT_IN, spec.id}.union(
                *(ids for kind, ids in written.items() if kind not in ("chapter", "scenario or witness"))
            ),
            "guard": {clause.name for clause in guards},
            "edition": spec.editions.all,
            "source": spec.sources,
            "difficulty": spec.difficulties,
            "name": spec.symbols,
            "type": spec.types,
            "phase": spec.phases,
            "layer": spec.layers,
            "window": [layer.window for layer in spec.layers.values() if layer.window],
            "stage": [*spec.symbols, *spec.layers],
            "row": spec.rows,
            "verb": [*self.vocabulary.rows, *self.vocabulary.long_steps],
            "claim": [*spec.invariants, *BUILT_IN],
            "ruling": spec.rulings,
            "field": [*fields.types, *fields.of_position, PHASE],
            "column": [*spec.constants, "key"],
        }

    def check(self, kind: str, text: str) -> None:
        spec = self.spec
        match kind:
            case "prose" | "comparison":
                self._prose(text)
            case "expression":
                Checker(Scope.of(spec)).expression(text)
            case "goal":
                turn = ir.StateVariable(
                    "turn", "", (), None, (), "", 0, IntType(0, 9999), None, None, False, None, False
                )
                read_expression(replace(spec, state={"turn": turn, **spec.state}), text, "", number=None)
            case "step":
                self.vocabulary.parse(text)
            case "part":
                known(text.split("/")[0].split(" ")[0], self.names["id"], "rule")
            case "pattern":
                for pattern, what in zip(text.split("/", 1), ("id", "guard"), strict=False):
                    if not matching(self.names[what], pattern):
                        raise BadInput(
                            f"no {what} fits {quoted(pattern)}", hint=suggest(pattern, self.names[what])
                        )
            case "picture":
                if text != "turn" and self.painter.picture(text) is None:
                    raise BadInput(f"there is no picture {quoted(text)}")
            case "field" | "ruling" | "game":
                Names(self.names.get(kind, [spec.family, *spec.editions.all])).find(text, kind)
            case _:
                known(text, self.names[kind], kind)

    def check_test(self, text: str, patterns: Sequence[str]) -> None:
        """A condition that may name the parameters of the rows that fit some patterns."""
        rows = [id for pattern in patterns for id in matching(self.spec.rows, pattern.split("/")[0])]
        bound = {name: each.type for id in rows for name, each in self.spec.rows[id].parameters.items()}
        Checker(Scope.of(self.spec), bound).condition(text)

    def _prose(self, text: str) -> None:
        for found in MARKS.finditer(text):
            self._prose(found["words"] or found["stress"] or "")
            if target := found["target"]:
                # An item that shares its id with another is known as KIND.ID.
                if target.partition(".")[2] not in self.names["id"]:
                    self.check("chapter" if target.endswith("/") else "id", target.removesuffix("/"))
            elif (name := found["name"] or "").startswith("says:"):
                self.check("id", name.removeprefix("says:"))
            elif name and name not in self.spec.types:
                try:
                    spliced_value(self.spec, name)
                except LookupError:
                    hint = suggest(name, self.spec.constants)
                    raise BadInput(f"{quoted(found[0])} names nothing in {self.spec.id}", hint=hint) from None


def broken(
    item: Any,
    family: Sequence[Directory],
    within: Sequence[Directory] | None = None,
    path: tuple[Any, ...] = (),
) -> Iterator[tuple[tuple[Any, ...], BadInput]]:
    """The path and the fault of each reference in an item that leads nowhere."""
    within = family if within is None else within
    if isinstance(item, dict | list):
        for key, part in item.items() if isinstance(item, dict) else enumerate(item):
            yield from broken(part, family, within, (*path, key))
    elif isinstance(item, BaseModel):
        games = getattr(item, "only", None) or getattr(item, "games", ())
        kind = type(item).__name__.removesuffix("Item").lower() + "s"
        within = [each for each in within if each.spec.inherits(games, kind, getattr(item, "id", ""))]
        for name, field in type(item).model_fields.items():
            if name in item.model_fields_set:
                here, value = (*path, field.alias or name), getattr(item, name)
                for mark in (mark for mark in field.metadata if isinstance(mark, Refers)):
                    for inner, text in _texts(value, mark.keys):
                        if fault := _fault(
                            item, mark.kind, text, within if mark.kind in _EVERYWHERE else family
                        ):
                            yield (*here, *inner), fault
                yield from broken(value, family, within, here)


def _texts(value: Any, keys: bool) -> Iterator[tuple[tuple[Any, ...], str]]:
    if isinstance(value, str):
        yield (), value
    elif isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            for inner, text in [((), str(key))] if keys else _texts(part, keys):
                yield (key, *inner), text


def _fault(item: Any, kind: str, text: str, directories: Sequence[Directory]) -> BadInput | None:
    if kind not in _EVERYWHERE and any(text in each.names.get(kind, ()) for each in directories):
        return None  # before an edition that lacks it spends long on a suggestion
    faults = []
    for each in directories:
        try:
            each.check_test(text, [*item.rows, *item.refusals]) if kind == "row-test" else each.check(
                kind, text
            )
        except BadInput as fault:
            faults.append(fault)
        else:
            if kind not in _EVERYWHERE:
                return None
    return next(iter(faults), None)
