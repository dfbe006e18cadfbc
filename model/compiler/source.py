"""Generated source. It is made of fixed templates, numbers and numbered names, and never of a spec's text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from pandemic_spec.model.compiler.layout import Layout, TooLarge
from pandemic_spec.model.compiler.runtime import helpers
from pandemic_spec.model.language.types import Type
from pandemic_spec.model.language.values import Value


class Code(NamedTuple):
    """A Python expression that needs no brackets round it."""

    text: str
    value: Value = None
    """Its value, unpacked, if that is known before the game is played."""
    loose: bool = False
    """It is only truthy or falsy, not a `bool`."""

    def __str__(self) -> str:
        return self.text

    @property
    def known(self) -> bool:
        return self.value is not None

    @property
    def is_atom(self) -> bool:
        """Whether it can be repeated or left out at no cost and to no effect."""
        return self.known or self.text.isalnum()


TRUE, FALSE = Code("True", True), Code("False", False)


@dataclass(frozen=True)
class Frame:
    """What the code at one point can see."""

    locals: Mapping[str, Code] = field(default_factory=dict)
    known: Mapping[str, Value] = field(default_factory=dict)
    """The state variables whose values are certain here."""
    state: str = "s"
    """`s` is the packed state, and `o` the one before the step."""

    def binding(self, name: str, code: Code) -> Frame:
        return Frame({**self.locals, name: code}, self.known, self.state)

    def forgetting(self, names: Iterable[str]) -> Frame:
        gone = set(names)
        return replace(self, known={name: value for name, value in self.known.items() if name not in gone})


class Module:
    """The namespace of one game's generated functions. Nothing of it is ever stored."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.names = helpers(layout)
        self.sources: list[str] = []
        self._numbers = count()
        self._data: dict[Any, str] = {}

    def fresh(self, letter: str = "t") -> str:
        return f"{letter}{next(self._numbers)}"

    def data(self, value: Any, key: Any = None) -> str:
        """A name for a value, which so reaches the code as data."""
        key = (type(value), value) if key is None else key
        if key not in self._data:
            self._data[key] = self.fresh("K")
            self.names[self._data[key]] = value
        return self._data[key]

    def constant(self, value: Value, type_: Type) -> Code:
        packed = self.layout.pack(value, type_)
        if isinstance(packed, bool):
            return TRUE if packed else FALSE
        if isinstance(packed, int):
            return Code(self.number(packed), value)
        return Code(self.data(packed, (value, type_)), value)

    def number(self, number: int) -> str:
        return f"({number:d})" if number < 0 else f"{number:d}" if number < 2**64 else f"{number:#x}"

    def define(self, parameters: Iterable[str], body: Iterable[str]) -> str:
        name = self.fresh("f")
        source = "\n".join([f"def {name}({', '.join(parameters)}):", *indented(body)])
        try:
            code = compile(source, "<generated>", "exec")
        except (SyntaxError, RecursionError, MemoryError):
            raise TooLarge("a rule is nested too deeply to compile", subject=self.layout.spec.id) from None
        exec(code, self.names)  # noqa: S102
        self.sources.append(source)
        return name

    def function(self, parameters: Iterable[str], body: Iterable[str]) -> Callable[..., Any]:
        return self.names[self.define(parameters, body)]  # type: ignore[no-any-return]


def indented(lines: Iterable[str]) -> list[str]:
    return [f" {line}" for line in lines] or [" pass"]


def guarded(test: Code, lines: list[str]) -> list[str]:
    if test.known:
        return lines if test.value else []
    return [f"if {test}:", *indented(lines)]


def negated(test: Code) -> Code:
    return (FALSE if test.value else TRUE) if test.known else Code(f"(not {test})")


def junction(word: str, operands: Iterable[Code]) -> Code:
    """`and` or `or`. Operands after a deciding one are never asked for; those before it may still fault."""
    deciding, kept = word == "or", []
    for operand in operands:
        if not operand.known or operand.value == deciding:
            kept.append(operand)
            if operand.known:
                break
    if len(kept) <= 1:
        return kept[0] if kept else FALSE if deciding else TRUE
    return Code("(" + f" {word} ".join(map(str, kept)) + ")", loose=any(operand.loose for operand in kept))


def either(test: Code, then: Callable[[], Code], otherwise: Callable[[], Code]) -> Code:
    if test.known:
        return then() if test.value else otherwise()
    one, other = then(), otherwise()
    return Code(f"({one} if {test} else {other})", loose=one.loose or other.loose)
