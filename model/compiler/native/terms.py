"""Terms as WebAssembly text. Every value is an `i64`, and every test an `i32`."""

from __future__ import annotations

from functools import reduce

from pandemic_spec.model.compiler.layout import BITS, Layout
from pandemic_spec.model.compiler.lowering.form import Load, Op, Temp, Term
from pandemic_spec.model.compiler.native.memory import WORD, Memory

_INSTRUCTIONS = {
    "+": "add",
    "-": "sub",
    "*": "mul",
    "//": "div_u",
    "%": "rem_u",
    "|": "or",
    "&": "and",
    "<<": "shl",
    ">>": "shr_u",
}
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt_s", "<=": "le_s"}
_CHEAP = 8
"""A term of at most so many nodes is worked out whether or not it is needed: a branch would cost more."""


class Terms:
    """`$x` and `$y` hold values that one operator needs twice."""

    def __init__(self, layout: Layout, memory: Memory) -> None:
        self.memory = memory
        width, ones = layout.width, layout.ones
        fields = range(BITS // width)
        pairs = sum(1 << field * width for field in fields[::2])
        last_pair, gathered = fields[::2][-1] * width, (len(fields) - 1) * width

        def flags(word: str) -> str:
            """The top bit of each count that is not nought."""
            padded = _i64("add", word, (ones << width - 1) - ones)
            return _i64("and", padded, ones << width - 1)

        def half(word: str) -> str:
            return _i64("and", word, pairs * ((1 << width) - 1))

        # Each multiplication adds up shifted copies of a word, of which those wanted meet in one place.
        gather = sum(1 << gathered - field * (width - 1) for field in fields)
        diagonal = sum(1 << field * (width + 1) for field in fields)
        held = _i64("shr_u", _i64("mul", _i64("shr_u", flags("{}"), width - 1), gather), gathered)
        halves = _i64("add", half("(local.tee $x {})"), half(_i64("shr_u", "(local.get $x)", width)))
        total = _i64("shr_u", _i64("mul", halves, pairs), last_pair)
        self._templates = {
            "bits": "(i64.popcnt {})",
            "lowest": "(i64.ctz {})",
            "&~": "(i64.and {} (i64.xor {} (i64.const -1)))",
            "held": _i64("and", held, (1 << len(fields)) - 1),
            "ones": _i64("shr_u", flags(_i64("and", _i64("mul", "{}", ones), diagonal)), width - 1),
            "total": _i64("and", total, (1 << min(2 * width, BITS)) - 1),
        }
        both = "(local.get $x) (local.get $y)"
        for name, test in ("min", "lt_s"), ("max", "gt_s"):
            chosen = f"(select {both} (i64.{test} {both}))"
            self._templates[name] = f"(block (result i64) {{}} {{}} (local.set $y) (local.set $x) {chosen})"

    def value(self, term: Term) -> str:
        if isinstance(term, int):
            return _constant(term)
        if isinstance(term, Temp):
            return f"(local.get {term.number:d})"
        if isinstance(term, Load):
            return f"(i64.load {self.address(term)})"
        if term.name in _INSTRUCTIONS:
            return reduce(lambda a, b: _i64(_INSTRUCTIONS[term.name], a, b), map(self.value, term.operands))
        if term.name in self._templates:
            return self._templates[term.name].format(*map(self.value, term.operands))
        if term.name != "if":
            return f"(i64.extend_i32_u {self.test(term)})"
        test, (then, otherwise) = self.test(term.operands[0]), map(self.value, term.operands[1:])
        if _nodes(term.operands[1]) + _nodes(term.operands[2]) <= _CHEAP:
            return f"(select {then} {otherwise} {test})"
        return f"(if (result i64) {test} (then {then}) (else {otherwise}))"

    def test(self, term: Term) -> str:
        if isinstance(term, Op) and term.name in _COMPARISONS:
            return _i64(_COMPARISONS[term.name], *map(self.value, term.operands))
        if not isinstance(term, Op) or term.name not in ("and", "or"):
            return _i64("ne", self.value(term), 0)
        words = [
            each.operands[0]
            for each in term.operands
            if isinstance(each, Op) and each == Op("!=", (each.operands[0], 0))
        ]
        if term.name == "or" and len(words) == len(term.operands) and max(map(_nodes, words)) <= _CHEAP:
            return self.test(Op("|", tuple(words)))
        text = self.test(term.operands[0])
        for operand in term.operands[1:]:
            test = self.test(operand)
            if _nodes(operand) <= _CHEAP:
                text = f"(i32.{'and' if term.name == 'and' else 'or'} {text} {test})"
            else:
                then, otherwise = (test, "(i32.const 0)") if term.name == "and" else ("(i32.const 1)", test)
                text = f"(if (result i32) {text} (then {then}) (else {otherwise}))"
        return text

    def address(self, place: Load) -> str:
        start = self.memory.at[place.space] + place.offset * WORD
        if isinstance(place.at, int):
            return f"(i32.const {start + place.at * WORD:d})"
        return f"(i32.wrap_i64 {_i64('add', _i64('shl', self.value(place.at), 3), start)})"


def _constant(number: int) -> str:
    return f"(i64.const {number % 2**64:d})"


def _i64(instruction: str, *operands: str | int) -> str:
    texts = (_constant(each) if isinstance(each, int) else each for each in operands)
    return f"(i64.{instruction} {' '.join(texts)})"


def _nodes(term: Term) -> int:
    if isinstance(term, Op):
        return 1 + sum(map(_nodes, term.operands))
    return 1 + _nodes(term.at) if isinstance(term, Load) else 0
