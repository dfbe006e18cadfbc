"""What a game's Python reads of its tables. Its names are its own, and the header says what they mean."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, ClassVar, NamedTuple
from weakref import WeakKeyDictionary

from pandemic_spec.model.errors import BadInput, Faults, Place, known, quoted, suggest
from pandemic_spec.model.language import ir, types
from pandemic_spec.model.language.values import State, Table, Value
from pandemic_spec.model.text.words import seats

_GAMES = "pandemic_spec.model.per_game"
_SHAPES = {
    types.BoolType: "truth",
    types.IntType: "number",
    types.SymbolType: "name",
    types.SetType: "set",
    types.BagType: "bag",
    types.ListType: "list",
    types.PilesType: "piles",
}


class Module:
    """A helper or a picture."""

    needs: ClassVar[Mapping[str, str]] = {}
    """Each kind of thing, such as "variable table of bag", and the names of those that it reads."""
    wants: ClassVar[Mapping[str, str]] = {}
    """Likewise, what it reads only of a game whose header names it."""

    def __init__(self, spec: ir.Spec, names: Mapping[str, str]) -> None:
        self.spec = spec
        self.names = names

    def constant(self, name: str) -> Value:
        return self.spec.constants[self.names[name]].value

    def type_of(self, name: str) -> Any:
        """A named type, or a variable's."""
        return (self.spec.types.get(self.names[name]) or self.spec.state[self.names[name]]).type

    def members(self, name: str) -> list[Value]:
        return list(self.type_of(name).members)

    def named(self, state: State) -> Named:
        return Named(self, state)


@dataclass(frozen=True)
class Named:
    """A state, read and changed by a module's own names."""

    module: Module
    whole: Table

    def __getitem__(self, name: str) -> Any:
        return self.whole[self.module.names[name]]

    def __setitem__(self, name: str, value: Value) -> None:
        self.whole[self.module.names[name]] = value

    def but(self, **values: Value) -> Named:
        changes = {self.module.names[name]: value for name, value in values.items()}
        return Named(self.module, Table({**self.whole, **changes}))

    @property
    def seats(self) -> list[str]:
        return seats(self.module.spec, self.whole)


class Binding(NamedTuple):
    kind: Any = None
    names: Mapping[str, str] = {}
    notice: str = ""
    """Why the module is done without."""


_bound: WeakKeyDictionary[ir.Spec, dict[str, Binding]] = WeakKeyDictionary()


def bind(spec: ir.Spec, job: str) -> Binding:
    """The class that does a job, `helper` or `picture`, for a game."""
    bound = _bound.setdefault(spec, {})
    if job not in bound:
        try:
            bound[job] = _binding(spec, job) if getattr(spec.modules, job) else Binding()
        except BadInput as error:
            if spec.modules.binding:
                raise
            lost = "short forms and defaults are" if job == "helper" else "picture is"
            bound[job] = Binding(notice=f"The game's {lost} off, as {error.cause}.")
    return bound[job]


def _binding(spec: ir.Spec, job: str) -> Binding:
    declared, module = spec.modules, getattr(spec.modules, job)

    def place(key: str = "") -> Place:
        return Place(declared.file, declared.lines.get(key, declared.lines[""]))

    try:
        known(module, [found.name for found in iter_modules(import_module(_GAMES).__path__)], "module")
    except BadInput as error:
        raise error.within(place(), f"game.modules.{job}") from None
    kind = getattr(import_module(f"{_GAMES}.{module}.{job}"), job.capitalize())
    names, faults = {}, []
    needs, wants = (
        [(k, own) for k, listed in it.items() for own in listed.split()] for it in (kind.needs, kind.wants)
    )
    for wanted, own in [*needs, *(pair for pair in wants if pair[1].upper() in declared.reads)]:
        key = own.upper()
        names[own] = name = declared.reads.get(key, "")
        if wanted not in (found := list(_kinds(spec, name))):
            actual = f"{quoted(name)} is a {found[0]}" if found else f"there is no {quoted(name)}"
            cause = f"the {job} reads a {wanted} as {key}, and {actual if name else 'none is named'}"
            hint = (
                "" if found or not name else suggest(name, [*spec.state, *spec.constants, *spec.definitions])
            )
            faults.append(BadInput(cause, place(key), hint=hint, subject="game.modules.reads"))
    if faults:
        raise Faults(faults)
    return Binding(kind, names)


def _kinds(spec: ir.Spec, name: str) -> Iterator[str]:
    if name in spec.state:
        yield f"variable {_shape(spec.state[name].type)}"
    if name in spec.constants:
        yield f"constant {_shape(spec.constants[name].type)}"
    if definition := spec.definitions.get(name):
        yield f"definition {'table of ' * len(definition.parameters)}{_shape(definition.body.type)}"
    for kind, items in (("type", spec.types), ("row", spec.rows), ("name", spec.symbols)):
        if name in items:
            yield kind


def _shape(type_: types.Type) -> str:
    return f"table of {_shape(type_.value)}" if isinstance(type_, types.TableType) else _SHAPES[type(type_)]
