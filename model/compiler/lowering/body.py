"""One function of the lowered form, as it is being built."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar

from pandemic_spec.model.compiler.layout import Layout
from pandemic_spec.model.compiler.lowering import form
from pandemic_spec.model.compiler.lowering.form import Load, Op, Operator, Space, Statement, Temp, Term
from pandemic_spec.model.compiler.lowering.terms import joined, junction, negated, op, select
from pandemic_spec.model.language.types import Type
from pandemic_spec.model.language.values import Value

_T = TypeVar("_T")
Words: TypeAlias = Sequence[Term]


@dataclass(frozen=True)
class Stretch(Sequence[Any]):
    """Words that lie side by side in a space, so that one can be picked by its address."""

    space: Space
    at: Term
    offset: int
    length: int

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Load]:
        return (Load(self.space, self.at, self.offset + n) for n in range(self.length))

    def __getitem__(self, index: int | slice) -> Any:
        chosen = range(self.offset, self.offset + self.length)[index]
        if isinstance(chosen, range):
            return Stretch(self.space, self.at, chosen.start, len(chosen))
        return Load(self.space, self.at, chosen)


class Held(NamedTuple):
    """A value."""

    words: Words
    type: Type

    @property
    def word(self) -> Term:
        return self.words[0]

    @property
    def is_known(self) -> bool:
        return all(isinstance(word, int) for word in self.words)


class Constants:
    """The tables that a game's functions share."""

    def __init__(self) -> None:
        self.words: list[int] = []
        self._starts: dict[tuple[int, ...], int] = {}

    def stretch(self, words: Iterable[int]) -> Stretch:
        if (table := tuple(words)) not in self._starts:
            self._starts[table] = len(self.words)
            self.words += table
        return Stretch("constants", 0, self._starts[table], len(table))


class _Unreachable(Exception):
    """Whatever would follow a certain fault is never built."""


class Body:
    def __init__(self, layout: Layout, constants: Constants) -> None:
        self.layout, self.constants = layout, constants
        self.statements: list[Statement] = []
        self.temps = 0

    def add(self, statement: Statement) -> None:
        self.statements.append(statement)

    def temp(self, value: Term | None = None) -> Temp:
        temp, self.temps = Temp(self.temps), self.temps + 1
        if value is not None:
            self.set(temp, value)
        return temp

    def set(self, target: Term, value: Term) -> None:
        assert isinstance(target, Temp | Load)
        if target != value:
            self.add(form.Set(target, value))

    def keep(self, term: Term) -> Term:
        """Its value now, whatever is stored later."""
        return term if isinstance(term, int | Temp) else self.temp(term)

    def share(self, term: Term) -> Term:
        """Fit to be used several times before anything is stored."""
        return term if isinstance(term, Load) and not isinstance(term.at, Op | Load) else self.keep(term)

    def kept(self, held: Held) -> Held:
        return Held([self.keep(word) for word in held.words], held.type)

    def shared(self, held: Held) -> Held:
        if isinstance(words := held.words, Stretch) and len(words) > 1:
            return Held(Stretch(words.space, self.keep(words.at), words.offset, len(words)), held.type)
        return Held([self.share(word) for word in words], held.type)

    # Control

    def fault(self) -> NoReturn:
        self.add(form.Fault())
        raise _Unreachable

    def fault_if(self, test: Term) -> None:
        self.when(test, self.fault)

    def nested(self, build: Callable[[], _T]) -> tuple[list[Statement], _T | None]:
        """What `build` adds, apart, and its result unless it is sure to fault."""
        outer, self.statements = self.statements, []
        try:
            return self.statements, build()
        except _Unreachable:
            return self.statements, None
        finally:
            self.statements = outer

    def when(self, test: Term, then: Callable[[], object], otherwise: Callable[[], object] = tuple) -> None:
        if isinstance(test, int):
            (then if test else otherwise)()
        elif any(blocks := (self.nested(then)[0], self.nested(otherwise)[0])):
            self.add(form.If(test, *blocks))

    def repeat(self, times: Term, each: Callable[[Term], object]) -> None:
        if times != 0:
            counter = self.temp()
            self.add(form.Repeat(counter, times, self.nested(lambda: each(counter))[0]))

    def either(self, test: Term, then: Callable[[], Words], otherwise: Callable[[], Words]) -> Words:
        if isinstance(test, int):
            return then() if test else otherwise()
        arms = (before_one, one), (before_other, other) = self.nested(then), self.nested(otherwise)
        if one is not None and other is not None and not before_one and not before_other:
            test = self.share(test) if len(one) > 1 else test
            return [select(test, *pair) for pair in zip(one, other, strict=True)]
        if one is None and other is None:
            self.fault()
        results = [self.temp() for _ in one or other or ()]
        for statements, words in arms:
            statements += map(form.Set, results, words or ())
        self.add(form.If(test, before_one, before_other))
        return results

    def junction(self, name: Operator, operands: Iterable[Callable[[], Term]]) -> Term:
        """`and` or `or`. An operand after a deciding one does not run, and so cannot fault."""
        result: Term = int(name == "and")
        for operand in operands:
            if isinstance(result, int):
                if result == (name == "or"):
                    break
                result = operand()
                continue
            statements, test = self.nested(operand)
            if statements:
                result = flag = self.temp(result)
                statements += [] if test is None else [form.Set(flag, test)]
                self.add(form.If(flag if name == "and" else negated(flag), statements))
            elif test is not None:
                result = junction(name, (result, test))
        return result

    # Picking

    def cell(self, words: Words, index: Term, size: int = 1) -> Words:
        """Of some cells of `size` words, the one at an index that is in range."""
        if isinstance(index, int) or len(words) <= size:
            start = index * size if isinstance(index, int) else 0
            return words[start : start + size]
        if all(isinstance(word, int) for word in words):
            words = self.constants.stretch(word for word in words if isinstance(word, int))
        if isinstance(words, Stretch):
            index, known = _parted(index)
            at = op("+", words.at, op("*", index, size))
            return Stretch(words.space, self.keep(at) if size > 1 else at, words.offset + known * size, size)
        index, cells = self.share(index), range(len(words) // size)
        return [
            joined("+", (select(op("==", index, n), words[n * size + word], 0) for n in cells))
            for word in range(size)
        ]

    def look_up(self, code: Term, table: Mapping[int, int]) -> Term:
        """`table` has every code that there can be, least first."""
        if isinstance(code, int):
            return table[code]
        low, high = next(iter(table)), max(table)
        slope = (table[high] - table[low]) // max(high - low, 1)
        is_small = max(map(abs, table.values())) >> 32 == 0  # or the product might not fit a word
        if is_small and all(value == table[low] + slope * (each - low) for each, value in table.items()):
            return op("+", op("*", code, slope), table[low] - slope * low)
        return self.cell([table.get(each, 0) for each in range(low, high + 1)], op("-", code, low))[0]

    def known(self, held: Held) -> Value:
        return self.layout.unpack([word for word in held.words if isinstance(word, int)], held.type)

    def labelled(self, held: Held) -> dict[Hashable, Term]:
        return dict(zip(self.layout.labels(held.type), held.words, strict=True))

    def converted(self, held: Held, type_: Type) -> Held:
        """The same value, in a type that it fits."""
        labels = self.layout.labels
        if held.type is type_ or labels(held.type) == labels(type_):
            return Held(held.words, type_)
        words = self.labelled(held)
        return Held([words.get(label, 0) for label in labels(type_)], type_)


def _parted(term: Term) -> tuple[Term, int]:
    """As a sum of an unknown and a known part."""
    if isinstance(term, Op) and term.name == "+" and isinstance(known := term.operands[-1], int):
        return joined("+", term.operands[:-1]), known
    return term, 0
