"""The lowered form as Python: fixed templates, numbers and numbered names. Nothing of it is ever stored."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pandemic_spec.model.compiler.layout import TooLarge
from pandemic_spec.model.compiler.lowering import form
from pandemic_spec.model.compiler.lowering.form import Block, Function, Load, Op, Statement, Temp, Term
from pandemic_spec.model.compiler.lowering.program import Program
from pandemic_spec.model.compiler.python.runtime import codes, helpers

_SPACES = {"state": "s", "old": "o", "constants": "K", "fired": "c", "applied": "x"}
_TEMPLATES = {
    "if": "({1} if {0} else {2})",
    "&~": "({} & ~{})",
    "min": "min({}, {})",
    "max": "max({}, {})",
    "bits": "({}).bit_count()",
    "lowest": "LOWEST[{}]",
    "held": "HELD[{}]",
    "ones": "ONES[{}]",
    "total": "TOTAL[{}]",
}


class Module:
    """The namespace of one game's generated functions."""

    def __init__(self, program: Program) -> None:
        self.game = program.engine.spec.id
        self.names: dict[str, Any] = helpers(program.engine.layout.width) | {"K": program.constants.words}
        self.sources: list[str] = []
        self._called: dict[Function, str] = {}

    def function(self, function: Function) -> Callable[..., Any]:
        return self.names[self._define(function)]  # type: ignore[no-any-return]

    def _define(self, function: Function) -> str:
        try:
            body = list(self._block(function.body))
            if function.gives == "offers":
                body = [" n = 0", " w = []", *body, " return w"]
            spaces = [
                _SPACES[space] + "=None" * (space == "old" != function.spaces[0]) for space in function.spaces
            ]
            parameters = [*spaces, *(f"t{n:d}" for n in range(function.parameters))]
            name = f"f{len(self.sources):d}"
            source = "\n".join([f"def {name}({', '.join(parameters)}):", *body])
            code = compile(source, "<generated>", "exec")
        except (SyntaxError, RecursionError, MemoryError):
            raise TooLarge("a rule is nested too deeply to compile", subject=self.game) from None
        exec(code, self.names)  # noqa: S102
        self.sources.append(source)
        return name

    def _block(self, block: Block) -> Iterator[str]:
        lines = [line for statement in block for line in self._statement(statement)]
        return (f" {line}" for line in lines or ["pass"])

    def _statement(self, statement: Statement) -> Iterable[str]:
        match statement:
            case form.Set(target, value):
                return [f"{_term(target)} = {_term(value)}"]
            case form.If(test, then, otherwise):
                rest = ["else:", *self._block(otherwise)] if otherwise else []
                return [f"if {_test(test)}:", *self._block(then), *rest]
            case form.Each(item, words, body):
                members = " + ".join(self._codes(first, word) for first, word in words.items())
                return [f"for {_term(item)} in {members}:", *self._block(body)]
            case form.EachPart(part, whole, field, least, most, body):
                return [
                    f"for {_tuple(part)} in parts{_tuple([field, least, most, *whole])}:",
                    *self._block(body),
                ]
            case form.Repeat(counter, times, body):
                return [f"for {_term(counter)} in range({_term(times)}):", *self._block(body)]
            case form.Call(results, function, arguments):
                if function not in self._called:
                    self._called[function] = self._define(function)
                passed = ", ".join([*(_SPACES[space] for space in function.spaces), *map(_term, arguments)])
                return [f"{_words(results)} = {self._called[function]}({passed})"]
            case form.Return(words):
                return [f"return {_words(words)}"]
            case form.Found(row, arguments):
                return [f"return {row:d}, {_tuple(arguments)}"]
            case form.Offer(row, arguments, weight, lasts, first):
                listed = "()" if lasts is None else "m"
                share = "1" if lasts is None else "len(m)"
                return [
                    *([] if lasts is None else [f"m = {self._codes(first, lasts)}"]),
                    f"n += {share}" if weight == 1 else f"n += {share} * {_term(weight)}",
                    f"w.append((n, {row:d}, {_tuple(arguments)}, {listed}, {_term(weight)}))",
                ]
        return ["break" if isinstance(statement, form.Break) else "fault()"]

    def _codes(self, first: int, word: Term) -> str:
        name = f"M{first:d}" if first >= 0 else f"N{-first:d}"
        self.names[name] = codes(first)
        return f"{name}[{_term(word)}]"


def _term(term: Term) -> str:
    if isinstance(term, int):
        return f"{term:d}" if term >= 0 else f"({term:d})"
    if isinstance(term, Temp):
        return f"t{term.number:d}"
    if isinstance(term, Load):
        if isinstance(term.at, int):
            return f"{_SPACES[term.space]}[{term.at + term.offset:d}]"
        return f"{_SPACES[term.space]}[{_term(term.at)}{f' + {term.offset:d}' * bool(term.offset)}]"
    if term.name == "if":
        return _TEMPLATES["if"].format(_test(term.operands[0]), *map(_term, term.operands[1:]))
    if term.name in ("and", "or"):
        return f"(not not {_test(term)})"
    if term.name in _TEMPLATES:
        return _TEMPLATES[term.name].format(*map(_term, term.operands))
    return "(" + f" {term.name} ".join(map(_term, term.operands)) + ")"


def _test(term: Term) -> str:
    """Only truthy or falsy, which is quicker."""
    match term:
        case Op("and" | "or" as name, operands):
            return "(" + f" {name} ".join(map(_test, operands)) + ")"
        case Op("!=", (word, 0)):
            return _test(word)
        case Op("==", (word, 0)):
            return f"(not {_test(word)})"
    return _term(term)


def _tuple(terms: Iterable[Term]) -> str:
    return f"({''.join(f'{_term(term)}, ' for term in terms)})"


def _words(terms: Iterable[Term]) -> str:
    listed = list(terms)
    return _term(listed[0]) if len(listed) == 1 else _tuple(listed)
