"""The lowered form as WebAssembly text: fixed templates and numbers, and never a spec's words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

from pandemic_spec.model.compiler.lowering import form
from pandemic_spec.model.compiler.lowering.form import Block, Function, Statement, Temp, Term
from pandemic_spec.model.compiler.native.memory import ARGUMENTS, END, LASTS, ROW, WEIGHT, WORD, Memory
from pandemic_spec.model.compiler.native.terms import Terms


class Functions:
    """The functions of one module. One that lists or finds moves writes offers, and gives where they end."""

    def __init__(self, memory: Memory, terms: Terms) -> None:
        self.memory, self.terms = memory, terms
        self.texts: list[str] = []
        self._names: dict[Function, str] = {}

    def name(self, function: Function) -> str:
        if function not in self._names:
            self._names[function] = name = f"$f{len(self._names):d}"
            self.texts.append(_Writer(self, function).text(name))
        return self._names[function]


class _Writer:
    def __init__(self, functions: Functions, function: Function) -> None:
        self.functions, self.function, self.memory = functions, function, functions.memory
        self.value, self.test = functions.terms.value, functions.terms.test
        self._temps, self._addresses, self._parts = function.temps, 0, 0

    def text(self, name: str) -> str:
        function, body = self.function, self._block(self.function.body)
        if isinstance(function.gives, int):
            results, end = " i64" * function.gives, "(unreachable)" * bool(function.gives)
        else:
            start = f"(local.set $offer (i32.const {self.memory.at['offers']:d}))"
            results, body, end = " i32", f"{start}\n{body}", "(local.get $offer)"
        addresses = "".join(f" (local $a{n:d} i32)" for n in range(self._addresses))
        return (
            f"(func {name} (param{' i64' * function.parameters}) (result{results})"
            f" (local{' i64' * (self._temps - function.parameters)})"
            f" (local $x i64) (local $y i64) (local $total i64) (local $offer i32){addresses}\n{body}\n{end})"
        )

    def _temp(self) -> Temp:
        self._temps += 1
        return Temp(self._temps - 1)

    def _address(self) -> str:
        self._addresses += 1
        return f"$a{self._addresses - 1:d}"

    def _block(self, block: Block) -> str:
        return "\n".join(map(self._statement, block))

    def _values(self, terms: Iterable[Term]) -> str:
        return " ".join(map(self.value, terms))

    def _statement(self, statement: Statement) -> str:
        match statement:
            case form.Set(Temp(number), value):
                return f"(local.set {number:d} {self.value(value)})"
            case form.Set(form.Load() as place, value):
                return f"(i64.store {self.functions.terms.address(place)} {self.value(value)})"
            case form.If(test, then, otherwise):
                return f"(if {self.test(test)} (then {self._block(then)}) (else {self._block(otherwise)}))"
            case form.Each():
                return self._each(statement)
            case form.EachPart():
                return self._each_part(statement)
            case form.Repeat(counter, times, body):
                last = self._temp()
                start = self._block([form.Set(last, times), form.Set(counter, 0)])
                step = form.Set(counter, form.Op("+", (counter, 1)))
                return start + _while(self.test(form.Op("<", (counter, last))), self._block([*body, step]))
            case form.Call(results, function, arguments):
                stores = "".join(f"(local.set {result.number:d})" for result in reversed(results))
                return f"(call {self.functions.name(function)} {self._values(arguments)}) {stores}"
            case form.Return(words):
                return f"(return {self._values(words)})"
            case form.Found(row, arguments):
                return f"{self._offer(form.Offer(row, arguments, 1))} (return (local.get $offer))"
            case form.Offer():
                return self._offer(statement)
        return "(br $out)" if isinstance(statement, form.Break) else "(unreachable)"

    def _each(self, loop: form.Each) -> str:
        left = {first: self._temp() for first in loop.words}
        start = self._block([form.Set(left[first], word) for first, word in loop.words.items()])

        def taking(first: int) -> Block:
            word = left[first]
            least = form.Op("+", (form.Op("lowest", (word,)), first))
            return [form.Set(loop.item, least), form.Set(word, form.Op("&", (word, form.Op("-", (word, 1)))))]

        last, *earlier = reversed(left)
        take = reduce(lambda later, f: [form.If(left[f], taking(f), later)], earlier, taking(last))
        any_left = self.test(form.Op("|", (0, *left.values())))
        return start + _while(any_left, self._block([*take, *loop.body]))

    def _each_part(self, loop: form.EachPart) -> str:
        part, end = self._address(), self._address()
        first = self.memory.at["parts"] + self._parts * self.memory.parts * WORD
        whole = f"(i32.const {self.memory.at['whole']:d})"
        stores = "".join(_store(whole, n, self.value(word)) for n, word in enumerate(loop.whole))
        loads = "".join(
            f"(local.set {word.number:d} (i64.load offset={n * WORD:d} (local.get {part})))"
            for n, word in enumerate(loop.part)
        )
        self._parts += 1
        body = self._block(loop.body)
        self._parts -= 1
        size = max(len(loop.whole), 1)  # a type with no members has one part, of no words
        stores = stores or _store(whole, 0, self.value(0))
        return (
            f"{stores}(local.set {end} (call $parts (local.tee {part} (i32.const {first:d}))"
            f" (i32.const {size * WORD:d}) {self._values([loop.field, loop.least, loop.most])}))"
        ) + _while(f"(i32.lt_u (local.get {part}) (local.get {end}))", loads + _onwards(part, size) + body)

    def _offer(self, offer: form.Offer) -> str:
        share, arguments = offer.weight, [*offer.arguments]
        if offer.lasts is not None:
            share, arguments = (
                form.Op("*", (form.Op("bits", (offer.lasts,)), share)),
                [*arguments, offer.first],
            )
        words = {ROW: offer.row, LASTS: offer.lasts or 0, WEIGHT: offer.weight}
        words |= enumerate(reversed(arguments), ARGUMENTS)
        values = {place: self.value(word) for place, word in words.items()}
        values[END] = f"(local.tee $total (i64.add (local.get $total) {self.value(share)}))"
        stores = "".join(_store("(local.get $offer)", place, value) for place, value in values.items())
        return stores + _onwards("$offer", self.memory.offer)


def switch(index: str, cases: Sequence[str]) -> str:
    """Code that runs one of the cases, each of which must return."""
    labels = " ".join(f"{n:d}" for n in range(len(cases) + 1))
    ends = "".join(f" end {case}" for case in [*cases, "(unreachable)"])
    return f"{'block ' * (len(cases) + 1)}(br_table {labels} {index}){ends}"


def _while(test: str, body: str) -> str:
    return f"(block $out (br_if $out (i32.eqz {test})) (loop $again\n{body}\n(br_if $again {test})))"


def _store(address: str, word: int, value: str) -> str:
    return f"(i64.store offset={word * WORD:d} {address} {value})"


def _onwards(address: str, words: int) -> str:
    return f"(local.set {address} (i32.add (local.get {address}) (i32.const {words * WORD:d})))"
