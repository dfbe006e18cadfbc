"""One game as native code. Whole games run inside it; a single step costs more to call than to make."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from pandemic_spec.model.compiler.engine import Choice, Engine, Offer
from pandemic_spec.model.compiler.layout import Packed, TooLarge, fields
from pandemic_spec.model.compiler.lowering.form import Function
from pandemic_spec.model.compiler.lowering.program import WAITS, Program
from pandemic_spec.model.compiler.native.emitter import Functions, switch
from pandemic_spec.model.compiler.native.memory import ARGUMENTS, GAMES, KEY_WORDS, WORD, Memory
from pandemic_spec.model.compiler.native.module import Module, Sandbox
from pandemic_spec.model.compiler.native.terms import Terms
from pandemic_spec.model.compiler.tally import Policy, Tally, game_seed
from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import RESULT
from pandemic_spec.model.language.values import Value

_HALF = 2**32
_LONGEST = 2**63 - 1


class NativeEngine(Engine):
    """Several threads can play on it at once. Raises `TooLarge` for tables that only Python can run."""

    name = "native"

    def __init__(
        self, spec: ir.Spec, readings: Mapping[str, str], options: Mapping[str, Value] | None = None
    ) -> None:
        super().__init__(spec, readings, options)
        self.program, self.memory = Program(self), Memory(self)
        self._terms = Terms(self.layout, self.memory)
        self.module = self._module(self._game, "twister", "playing")

    def _module(self, entries: Callable[[Functions], list[str]], *fixed: str) -> Module:
        functions = Functions(self.memory, self._terms)
        try:
            exported = entries(functions)
        except RecursionError:
            raise TooLarge("a rule is nested too deeply to compile", subject=self.spec.id) from None
        return Module(self.program, self.memory, [*functions.texts, *exported], "parts", *fixed)

    def _by_layer(
        self, functions: Functions, name: str, lowered: Callable[[int], Function], *, forced: bool
    ) -> str:
        """One function that takes the layer."""
        result, nothing = (
            ("i64", f"(i64.const {WAITS:d})") if name == "force" else ("i32", "(global.get $offers)")
        )
        cases = [
            f"(call {functions.name(lowered(layer))})" if self.program.rows(layer, forced=forced) else nothing
            for layer in range(len(self.layers))
        ]
        body = switch("(i32.wrap_i64 (local.get 0))", [f"(return {case})" for case in cases])
        return f'(func ${name} (export "{name}") (param i64) (result {result}) {body})'

    def _game(self, functions: Functions) -> list[str]:
        program, moves = self.program, []
        for number, row in enumerate(self.rows):
            owners = [n for n, layer in enumerate(self.layers) if layer.id in row.layers]
            places = reversed(range(ARGUMENTS, ARGUMENTS + self.memory.arguments[number]))
            arguments = "".join(f" (i64.load offset={place * WORD:d} (local.get 0))" for place in places)
            moves.append(f"(return (call {functions.name(program.fire(number, owners))}{arguments}))")
        fire = switch("(i32.load offset=8 (local.get 0))", moves)
        return [
            f'(func $owner (export "owner") (result i64) (call {functions.name(program.owner())}))',
            f'(func $fire (export "fire") (param i32) (result i64) {fire})',
            self._by_layer(functions, "force", program.force, forced=True),
            self._by_layer(functions, "offers", program.offers, forced=False),
        ]

    @cached_property
    def _finding(self) -> Module:
        return self._module(lambda made: [self._by_layer(made, "forced", self.program.forced, forced=True)])

    def _at(self, state: Packed, module: Module | None = None) -> Sandbox:
        sandbox = (module or self.module).sandbox
        sandbox.write("state", state)
        return sandbox

    def _changing(self, state: list[int], name: str, argument: int) -> int:
        sandbox = self._at(state)
        owner: int = sandbox.call(name, argument)
        state[:] = sandbox.read("state", len(state))
        return owner

    def _listed(self, sandbox: Sandbox, name: str, layer: int) -> Iterator[Offer]:
        words = sandbox.read("offers", (sandbox.call(name, layer) - self.memory.at["offers"]) // WORD)
        for start in range(0, len(words), self.memory.offer):
            end, row, lasts, weight, *rest = words[start : start + self.memory.offer]
            arguments = tuple(reversed(rest[: self.memory.arguments[row]]))
            codes = tuple(arguments[-1] + place for place, _ in fields(lasts, 1))
            yield end, row, arguments[:-1] if lasts else arguments, codes, weight

    def owner(self, state: Packed) -> int:
        return self._at(state).call("owner")  # type: ignore[no-any-return]

    def forced(self, layer: int, state: Packed) -> Choice | None:
        return next(
            (offer[1:3] for offer in self._listed(self._at(state, self._finding), "forced", layer)), None
        )

    def offers(self, layer: int, state: Packed) -> list[Offer]:
        return list(self._listed(self._at(state), "offers", layer))

    def fire(self, layer: int, state: list[int], choice: Choice) -> int:
        self.module.sandbox.write("offers", [0, choice[0], 0, 0, *reversed(choice[1])])
        return self._changing(state, "fire", self.memory.at["offers"])

    def settle(self, layer: int, state: list[int]) -> int:
        return self._changing(state, "settle", layer)

    def compiled(self, expression: ir.Expression) -> Callable[..., Any]:
        lowered = self.program.expression(expression)
        module = self._module(lambda functions: [f'(export "value" (func {functions.name(lowered)}))'])

        def function(state: Packed, old: Packed = ()) -> Any:
            module.sandbox.write("old", old)
            words = self._at(state, module).call("value")
            return words if isinstance(words, int) else tuple(words or ())

        return function

    def play(self, state: list[int], policy: Policy, seed: int, numbers: range) -> Tally:
        tally, sandbox = Tally(), self.module.sandbox
        kinds = zip(self.is_chance, self.has_clock, self.layers, strict=True)
        sandbox.write("layers", [chance | clock << 1 | layer.ends << 2 for chance, clock, layer in kinds])
        rows = zip(self.is_decision, self.rows, strict=True)
        sandbox.write("rows", [decision | (row.kind == "clock") << 1 for decision, row in rows])
        sandbox.write("turn_ends", [self.numbers[id] for id in policy.turn_ends])
        sandbox.write("fired", [0] * len(self.rows))
        sandbox.write("old", state)
        limits = len(policy.turn_ends), min(policy.per_clock, _LONGEST), min(policy.steps, _LONGEST)
        ends = Counter[tuple[int, int]]()
        for first, games in _batches(numbers):
            if len(key := _key(game_seed(seed, first))) > KEY_WORDS:
                raise BadInput(f"it is over the limit of {(KEY_WORDS - 3) * 32:,} bits", subject="seed")
            sandbox.write("key", [(word + n) % _HALF for n, word in enumerate(key) for _ in range(8)], "I")
            sandbox.call("play", first % _HALF, games, len(key), *limits)
            outcomes = sandbox.read("outcomes", 4 * games)
            ends.update(zip(outcomes[::4], outcomes[1::4], strict=True))
            tally.turns.update(outcomes[2::4])
            tally.decisions.update(outcomes[3::4])
            state[:] = sandbox.read("state", len(state))
        for (layer, result), games in ends.items():
            ended = [result if n in self.layout.cells.get(RESULT, ()) else 0 for n in range(len(state))]
            tally.results[self.result(layer, ended)] += games
        tally.rows.update(dict(zip(self.spec.rows, sandbox.read("fired", len(self.rows)), strict=True)))
        return tally


def _batches(numbers: range) -> Iterator[tuple[int, int]]:
    """The first game of each, and how many. Their numbers share their high half."""
    first = numbers.start
    while first < numbers.stop:
        yield first, (games := min(numbers.stop - first, GAMES, _HALF - first % _HALF))
        first += games


def _key(seed: int) -> Sequence[int]:
    """As Python's `random` cuts a seed into words."""
    return [seed >> shift & _HALF - 1 for shift in range(0, max(seed.bit_length(), 1), 32)]
