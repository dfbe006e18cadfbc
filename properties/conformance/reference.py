"""The tables as an engine. Like any other, it goes only by what the protocol tells it."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput, RuleFault, quoted, suggest
from pandemic_spec.model.interpreter.chance import is_chance, random_move
from pandemic_spec.model.interpreter.machine import Fired, Machine
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.language.forms import CONTINUE, PHASE, SETUP
from pandemic_spec.model.language.values import State
from pandemic_spec.model.notation.referee import Ambiguous
from pandemic_spec.model.notation.refusals import Refused
from pandemic_spec.model.notation.written import Written
from pandemic_spec.model.scenarios.starts import before_setup
from pandemic_spec.properties.conformance import protocol
from pandemic_spec.properties.conformance.abilities import everything
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.decks import Ordering
from pandemic_spec.properties.conformance.machine import RememberingMachine
from pandemic_spec.properties.conformance.positions import public, state_of
from pandemic_spec.properties.conformance.protocol import Json
from pandemic_spec.properties.conformance.steps import spelled, written_out


class Reference:
    """Call it with a request for the reply."""

    def __init__(
        self,
        entry: Entry,
        spec: ir.Spec,
        readings: dict[str, str] | None = None,
        kind: type[Machine] = RememberingMachine,
    ) -> None:
        self.greeting = everything(spec, readings or {})
        self.bench = Bench(entry, spec, self.greeting, kind)
        self._state: State | None = None
        self._pools: Json = {}
        """The order of each deck that the state does not fix."""
        self._random = Random(0)

    def __call__(self, request: Json) -> Json:
        try:
            kind = protocol.REQUESTS.get(str(request.get("type")))
            if kind is None:
                word = str(request.get("type"))
                raise BadInput(f"there is no request {quoted(word)}", hint=suggest(word, protocol.REQUESTS))
            answer = self._answer(protocol.read(kind, request))
        except BadInput as error:
            answer = {"error": str(error)}
        return {**answer, "id": request.get("id")}

    def _answer(self, request: protocol.Request) -> Json:
        if isinstance(request, protocol.Hello):
            return self.greeting.model_dump(exclude_defaults=True)
        if isinstance(request, protocol.Load | protocol.Setup):
            self._state = None
            position = request.position if isinstance(request, protocol.Load) else self._new_game(request)
            self._state = state_of(self.bench, position)
            self._pools = {
                name: position[name] for name, deck in self.bench.profile.decks.items() if deck.pool
            }
        elif self._state is None:
            raise BadInput("no position is loaded")
        elif isinstance(request, protocol.Legal):
            return {"steps": self._legal(self._state, request.verbs)}
        elif isinstance(request, protocol.Play):
            try:
                state, _ = self.bench.referee.play(self._state, written_out(self.bench, request.step))
            except Refused as refused:
                return {"refused": str(refused.refusal)}
            except Ambiguous as error:
                return {"refused": str(error)}
            self._state, self._pools = _Course(self.bench, request, self._pools).run(state)
        return {"position": self._position(self._state, self._pools)}

    def _position(self, state: State, pools: Json) -> Json:
        piles = (name for name, deck in self.bench.profile.decks.items() if not deck.pool)
        spec = self.bench.spec
        decks = {name: [card for pile in state[name] for card in _in_order(spec, pile)] for name in piles}
        return public(self.bench, state, decks | pools)

    def _legal(self, state: State, verbs: list[str]) -> list[str]:
        spec, machine = self.bench.spec, self.bench.machine
        rows = (row for row in spec.rows_of[machine.owner(state).id] if row.form and row.form.verb in verbs)
        return [str(spelled(spec, move)) for row in rows for move in machine.enabled(state, row)]

    def _new_game(self, request: protocol.Setup) -> Json:
        machine = self.bench.machine
        given = before_setup(request.players, request.options)
        state, _ = machine.settle(self.bench.quick_reader.read(given).state)
        for _ in range(limits.FORCED_STEPS):
            if machine.field(PHASE, state) != SETUP:
                return public(self.bench, state, Ordering(self.bench, state, [], self._random).decks(0))
            state, _ = machine.advance(state, random_move(machine, state, self._random))
        raise RuleFault("set-up does not end")


def _in_order(spec: ir.Spec, pile: frozenset[str]) -> Iterable[str]:
    return pile if len(pile) == 1 else spec.ordered(pile)


class _Course:
    """From one step to the next point of rest."""

    def __init__(self, bench: Bench, request: protocol.Play, pools: Json) -> None:
        self.bench = bench
        self.pools = dict(pools)
        self.shuffles = list(request.shuffles)
        self.chance = list(request.chance)
        self.stop = request.stop

    def run(self, state: State) -> tuple[State, Json]:
        bench, passed = self.bench, 0
        for _ in range(limits.FORCED_STEPS):
            state = self._shuffle(state)
            layer = bench.machine.owner(state)
            if self.stop and layer.window == self.stop.window:
                passed += 1
            if bench.rests(state) or (self.stop and passed > self.stop.skip):
                return state, self.pools
            try:
                state, _ = self._onwards(state, layer)
            except Refused as refused:
                raise BadInput(f"the cards or dice given do not fit: {refused.refusal.reason}") from None
        raise RuleFault("play never comes to rest")

    def _onwards(self, state: State, layer: ir.Layer) -> tuple[State, list[Fired]]:
        machine, referee = self.bench.machine, self.bench.referee
        if not is_chance(machine, state):
            return referee.play(state, Written(CONTINUE))
        verbs = {row.form.verb for row in machine.spec.rows_of[layer.id] if row.form}
        for name, deck in self.bench.profile.decks.items():
            for verb in sorted(verbs.intersection(deck.drawn_by)):
                if not deck.pool and (moves := machine.moves(state)):
                    return machine.advance(state, moves[0])
                if not self.pools.get(name):
                    raise BadInput(f"{name} has no card to draw")
                top, *self.pools[name] = self.pools[name]
                return referee.play(state, Written(verb, (str(top),)))
        if not self.chance:
            raise BadInput(f"a chance outcome is due and none is given. {layer.says}")
        return referee.play(state, written_out(self.bench, self.chance.pop(0)))

    def _shuffle(self, state: State) -> State:
        """Put each new pile in order, as piles of one."""
        for name, deck in self.bench.profile.decks.items():
            if not deck.pool and any(len(pile) > 1 for pile in state[name]):
                cards = []
                for pile in state[name]:
                    order = self._next_shuffle(pile) if len(pile) > 1 else []
                    cards += [*order, *_in_order(self.bench.spec, pile.difference(order))]
                state = state.replace(name, tuple(frozenset([card]) for card in cards))
        return state

    def _next_shuffle(self, pile: frozenset[str]) -> list[protocol.Word]:
        while self.shuffles:
            order = self.shuffles.pop(0)
            if len(order) > 1:
                return [card for card in dict.fromkeys(order) if card in pile]
        return []
